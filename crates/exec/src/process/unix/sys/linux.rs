//! Linux.

use std::fs::{self, File};
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd, RawFd};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;

pub use super::linux_guard::{Guard, guard_gap, guards_files};
use super::posix::checked;
use super::{Activity, Pid, Usage};

pub const UTF8_LOCALE: &str = "C.UTF-8";
pub const MAXRSS_UNITS_PER_KIB: i64 = 1;
/// Whether [`new_writer`] works.
pub const REOPENS_PIPES: bool = true;

#[cfg(target_env = "gnu")]
pub type Resource = libc::__rlimit_resource_t;
#[cfg(not(target_env = "gnu"))]
pub type Resource = libc::c_int;

/// Stays this very executable, even if a newer one is installed meanwhile.
pub fn this_executable() -> io::Result<PathBuf> {
    fs::metadata("/proc/self/exe").map(|_| "/proc/self/exe".into())
}

/// A file without a name that takes no disk, so a full disk cannot spoil a program's output.
pub fn memory_file() -> io::Result<File> {
    // SAFETY: the name is a valid C string.
    let descriptor = checked(unsafe { libc::memfd_create(c"banrye".as_ptr(), libc::MFD_CLOEXEC) })?;
    // SAFETY: the descriptor is new, so it has no other owner.
    Ok(unsafe { File::from_raw_fd(descriptor) })
}

/// Another writing end for a pipe, whether or not it has one left.
pub fn new_writer(pipe: &PipeReader) -> io::Result<PipeWriter> {
    let path = format!("/proc/self/fd/{}", pipe.as_raw_fd());
    Ok(OwnedFd::from(File::options().write(true).open(path)?).into())
}

/// Makes this process the parent of any process below it that loses its own.
pub fn adopt_orphans() -> io::Result<()> {
    // SAFETY: this option takes no pointers.
    checked(unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }).map(drop)
}

/// Keeps descriptors that the user's shell left open from a program. Needs Linux 5.11.
pub fn close_on_exec_from(first: RawFd) {
    // SAFETY: only sets a flag on descriptors.
    unsafe { libc::syscall(libc::SYS_close_range, first, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
}

/// The processors that banrye was given. The first call must come before any [`pin`].
pub fn processors() -> &'static [usize] {
    static GIVEN: LazyLock<Vec<usize>> = LazyLock::new(|| {
        // SAFETY: a set is plain integers, the call gets its true size, and each index is within it.
        unsafe {
            let mut set: libc::cpu_set_t = std::mem::zeroed();
            libc::sched_getaffinity(0, size_of_val(&set), &mut set);
            (0..8 * size_of_val(&set)).filter(|&index| libc::CPU_ISSET(index, &set)).collect()
        }
    });
    &GIVEN
}

/// Holds a thread, or this one for 0, to some of the [`processors`]. A refusal costs only speed.
pub fn pin(thread: Pid, processors: &[usize]) {
    // SAFETY: a set is plain integers, each index came from one, and the call gets its true size.
    unsafe {
        let mut set: libc::cpu_set_t = std::mem::zeroed();
        processors.iter().for_each(|&index| libc::CPU_SET(index, &mut set));
        libc::sched_setaffinity(thread, size_of_val(&set), &set);
    }
}

pub fn threads(process: Pid) -> impl Iterator<Item = Pid> {
    numbered_entries(&format!("/proc/{process}/task"))
}

pub fn children(parent: Pid) -> Vec<Pid> {
    static KERNEL_LISTS_THEM: LazyLock<bool> =
        LazyLock::new(|| Path::new("/proc/thread-self/children").exists());
    if !*KERNEL_LISTS_THEM {
        let is_child =
            |&process: &Pid| status(process).is_some_and(|of| of[PARENT] == parent as u64);
        return numbered_entries("/proc").filter(is_child).collect();
    }
    let lists = threads(parent)
        .filter_map(|thread| {
            fs::read_to_string(format!("/proc/{parent}/task/{thread}/children")).ok()
        })
        .collect::<String>();
    lists.split_whitespace().filter_map(|child| child.parse().ok()).collect()
}

pub fn usage(process: Pid) -> Option<Usage> {
    let status = status(process)?;
    // SAFETY: `sysconf` takes no pointers.
    let [ticks_a_second, page_bytes] =
        [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) } as u64);
    let ticks: u64 = status[OWN_AND_CHILDREN_TICKS].iter().sum();
    Some(Usage {
        cpu: Duration::from_millis(ticks * 1000 / ticks_a_second),
        resident_bytes: status[RESIDENT_PAGES] * page_bytes,
        processes: 1,
        queued: queued(process).unwrap_or_default(),
    })
}

/// By the kernel function that each thread sleeps in. A kernel that names none says `0`, as it
/// does of a thread that runs.
pub fn activity(process: Pid) -> Activity {
    let of_thread = |thread| {
        let function = fs::read_to_string(format!("/proc/{process}/task/{thread}/wchan"));
        match function.as_deref().unwrap_or("0") {
            name if name.contains("pipe_read") => Activity::Reading,
            name if name == "0"
                || ["poll", "select", "pipe_wait"].iter().any(|it| name.contains(it)) =>
            {
                Activity::Unknown
            }
            _ => Activity::Other,
        }
    };
    threads(process).map(of_thread).max().unwrap_or(Activity::Other)
}

fn queued(process: Pid) -> Option<Duration> {
    let statistics = fs::read_to_string(format!("/proc/{process}/schedstat")).ok()?;
    statistics.split(' ').nth(1)?.parse().ok().map(Duration::from_nanos)
}

// Fields of /proc/PID/stat, numbered as in proc_pid_stat(5).
const PARENT: usize = 4;
const OWN_AND_CHILDREN_TICKS: std::ops::RangeInclusive<usize> = 14..=17;
const RESIDENT_PAGES: usize = 24;

fn status(process: Pid) -> Option<[u64; RESIDENT_PAGES + 1]> {
    let bytes = fs::read(format!("/proc/{process}/stat")).ok()?;
    let line = String::from_utf8_lossy(&bytes);
    // Field 2 is the program's name in brackets, and may hold anything.
    let (_, from_third) = line.rsplit_once(") ")?;
    let mut fields = [0; RESIDENT_PAGES + 1];
    for (field, text) in fields[3..].iter_mut().zip(from_third.split(' ')) {
        *field = text.parse().unwrap_or(0);
    }
    Some(fields)
}

fn numbered_entries(folder: &str) -> impl Iterator<Item = Pid> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}
