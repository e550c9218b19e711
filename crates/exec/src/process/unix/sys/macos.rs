//! macOS. It has no guard, and a process that leaves both its parent and its group escapes.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::RawFd;
use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_base::text::{Message, message};

use super::{Activity, Pid, Usage};

pub const UTF8_LOCALE: &str = "en_US.UTF-8";
pub const MAXRSS_UNITS_PER_KIB: i64 = 1024;
pub const REOPENS_PIPES: bool = false;

pub type Resource = libc::c_int;

pub fn this_executable() -> io::Result<PathBuf> {
    std::env::current_exe()
}

pub fn memory_file() -> io::Result<File> {
    tempfile::tempfile()
}

pub fn new_writer(_pipe: &PipeReader) -> io::Result<PipeWriter> {
    Err(io::ErrorKind::Unsupported.into())
}

/// macOS does not say what a thread waits for.
pub fn activity(_process: Pid) -> Activity {
    Activity::Unknown
}

/// macOS gives every orphan to `launchd`.
pub fn adopt_orphans() -> io::Result<()> {
    Ok(())
}

pub fn close_on_exec_from(first: RawFd) {
    const USUAL_LIMIT: RawFd = 256;
    for descriptor in first..USUAL_LIMIT {
        // SAFETY: only sets a flag, and fails if the descriptor is not open.
        unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
}

/// macOS holds no thread to a processor.
pub fn processors() -> &'static [usize] {
    &[]
}

pub fn pin(_thread: Pid, _processors: &[usize]) {}

pub fn threads(_process: Pid) -> impl Iterator<Item = Pid> {
    std::iter::empty()
}

pub fn children(parent: Pid) -> Vec<Pid> {
    let mut found: [Pid; 1024] = [0; 1024];
    let bytes = size_of_val(&found) as libc::c_int;
    // SAFETY: `found` is valid to write to for `bytes` bytes.
    unsafe { libc::proc_listchildpids(parent, found.as_mut_ptr().cast(), bytes) };
    found.into_iter().filter(|&child| child > 0).collect()
}

pub fn usage(process: Pid) -> Option<Usage> {
    // SAFETY: the structure is plain integers, for which zero is valid.
    let mut task: libc::proc_taskinfo = unsafe { std::mem::zeroed() };
    let bytes = size_of_val(&task) as libc::c_int;
    // SAFETY: `task` is valid to write to for `bytes` bytes.
    let written = unsafe {
        libc::proc_pidinfo(process, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), bytes)
    };
    (written == bytes).then(|| Usage {
        cpu: from_ticks(task.pti_total_user + task.pti_total_system),
        resident_bytes: task.pti_resident_size,
        processes: 1,
        ..Usage::default()
    })
}

/// A tick is a nanosecond on Intel, but not on Apple silicon.
fn from_ticks(ticks: u64) -> Duration {
    unsafe extern "C" {
        fn mach_timebase_info(numerator_and_denominator: *mut [u32; 2]) -> libc::c_int;
    }
    let mut ratio = [1, 1];
    // SAFETY: the structure that it fills is two `u32`s.
    unsafe { mach_timebase_info(&mut ratio) };
    Duration::from_nanos(ticks) * ratio[0] / ratio[1]
}

pub struct Guard;

impl Guard {
    pub fn raise(_scratch: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    pub(super) fn entrance(&self) -> impl Fn() -> io::Result<()> + Send + Sync + use<> {
        || Ok(())
    }
}

pub fn guards_files() -> bool {
    false
}

pub fn guard_gap() -> Option<Message> {
    Some(message!(
        "On macOS programs run without the guard: they can write files and use the network.",
        "macOS에서는 보호 장치 없이 실행합니다. 프로그램이 파일을 쓰거나 네트워크를 쓸 수 있습니다."
    ))
}
