//! System calls that Linux and macOS share.

use std::fs::File;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use super::{Guard, Pid, native};
use crate::process::protocol::Reply;

/// Turns the -1 of a failed call into its error.
pub(super) fn checked<T: PartialEq + From<i8>>(result: T) -> io::Result<T> {
    if result == T::from(-1) { Err(io::Error::last_os_error()) } else { Ok(result) }
}

pub fn this_executable_as(name: &str) -> io::Result<Command> {
    let mut path = native::this_executable()?;
    if cfg!(test) {
        // A unit test is another executable, in `deps/` below the one that Cargo built for `tests/`.
        path = path.canonicalize()?.with_file_name("../banrye");
    }
    let mut command = Command::new(path);
    command.arg0(name);
    Ok(command)
}

/// The first descriptor after stdin, stdout and stderr.
const FIRST_FREE: RawFd = 3;

/// Starts `command` away from the terminal and its signals, with only its three streams.
pub fn spawn_detached(mut command: Command) -> io::Result<Child> {
    let processors = native::processors();
    let detach = move || {
        // The thread that starts it may be held to one of them.
        native::pin(0, processors);
        native::close_on_exec_from(FIRST_FREE);
        // SAFETY: takes no arguments and touches no memory.
        checked(unsafe { libc::setsid() }).map(drop)
    };
    // SAFETY: `detach` makes only async-signal-safe calls and does not allocate.
    unsafe { command.pre_exec(detach) }.spawn()
}

/// What a program is started under.
pub struct Confinement {
    pub guard: Option<Guard>,
    pub stack_bytes: Option<u64>,
    pub file_bytes: u64,
}

impl Confinement {
    /// A warm runtime gets its `channel` as the two descriptors after stderr.
    pub fn spawn(&self, mut command: Command, channel: Option<[OwnedFd; 2]>) -> io::Result<Pid> {
        let enter_guard = self.guard.as_ref().map(Guard::entrance);
        let (stack_bytes, file_bytes) = (self.stack_bytes, self.file_bytes);
        // Moved out of the way first, since one may sit at the number that is meant for the other.
        let moved =
            channel.iter().flatten().map(|it| rustix::io::fcntl_dupfd_cloexec(it, FIRST_FREE + 2));
        let moved: Vec<OwnedFd> = moved.collect::<Result<_, _>>()?;
        let confine = move || {
            // One byte, not none: only that also keeps a crash from a system's crash reporter.
            set_limit(libc::RLIMIT_CORE, 1)?;
            set_limit(libc::RLIMIT_FSIZE, file_bytes)?;
            stack_bytes.map_or(Ok(()), |bytes| set_limit(libc::RLIMIT_STACK, bytes))?;
            enter_guard.as_ref().map_or(Ok(()), |enter| enter())?;
            for (descriptor, number) in moved.iter().zip(FIRST_FREE..) {
                // SAFETY: the closure keeps `descriptor` open. What `number` held is not used
                // again, as this process is about to exec.
                checked(unsafe { libc::dup2(descriptor.as_raw_fd(), number) })?;
            }
            // A warm runtime must see the orphans of its runs, to know that it has to go.
            if moved.is_empty() { Ok(()) } else { native::adopt_orphans() }
        };
        // SAFETY: `confine` makes only async-signal-safe calls and does not allocate.
        let child = unsafe { command.process_group(0).pre_exec(confine) }.spawn()?;
        Ok(child.id() as Pid)
    }
}

fn limit(resource: native::Resource) -> io::Result<libc::rlimit> {
    let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: `limit` is valid to write to.
    checked(unsafe { libc::getrlimit(resource, &mut limit) })?;
    Ok(limit)
}

/// Sets a limit, as far as the hard limit allows.
fn set_limit(resource: native::Resource, value: u64) -> io::Result<()> {
    let rlim_max = limit(resource)?.rlim_max;
    let wanted = libc::rlimit { rlim_cur: value.min(rlim_max), rlim_max };
    // SAFETY: `wanted` is valid to read.
    checked(unsafe { libc::setrlimit(resource, &wanted) }).map(drop)
}

/// The limits that this process was given, and so its children. None stands for no limit.
pub struct Inherited {
    pub stack_bytes: Option<u64>,
    pub file_bytes: Option<u64>,
    pub address_space_bytes: Option<u64>,
    pub cpu_seconds: Option<u64>,
}

impl Inherited {
    pub fn read() -> Self {
        let finite = |value| Some(value).filter(|&value| value != libc::RLIM_INFINITY);
        let soft = |resource| finite(limit(resource).ok()?.rlim_cur);
        // A child's soft limit is raised as far as the hard one.
        let hard = |resource| finite(limit(resource).ok()?.rlim_max);
        Self {
            stack_bytes: hard(libc::RLIMIT_STACK),
            file_bytes: hard(libc::RLIMIT_FSIZE),
            address_space_bytes: soft(libc::RLIMIT_AS),
            cpu_seconds: soft(libc::RLIMIT_CPU),
        }
    }
}

/// Waits for a child to end, and ends what is left of its process group.
pub fn wait_for(child: Pid) -> io::Result<Reply> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: `status` and `usage` are valid to write to.
    while let Err(error) = checked(unsafe { libc::wait4(child, &mut status, 0, &mut usage) }) {
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    // SAFETY: takes no pointers. A number is not given out again while a group still bears it.
    unsafe { libc::killpg(child, libc::SIGKILL) };
    let time = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    Ok(Reply {
        status: status.into(),
        cpu_micros: (time(usage.ru_utime) + time(usage.ru_stime)).as_micros() as i64,
        peak_kib: usage.ru_maxrss / native::MAXRSS_UNITS_PER_KIB,
    })
}

/// Collects the children that have ended, and says whether any other is left.
pub fn reap_and_see_children() -> bool {
    loop {
        // SAFETY: a null status is allowed.
        match unsafe { libc::waitpid(-1, std::ptr::null_mut(), libc::WNOHANG) } {
            0 => return true,
            -1 => return false,
            _ => {}
        }
    }
}

/// Ends a process, and the group that it leads if it leads one.
pub(super) fn kill_with_group(process: Pid) {
    // SAFETY: neither takes a pointer. `process` is positive, so it names no wider set.
    unsafe {
        libc::killpg(process, libc::SIGKILL);
        libc::kill(process, libc::SIGKILL);
    }
}

#[derive(Clone, Copy)]
pub enum Awaited<'a> {
    Readable(BorrowedFd<'a>),
    Writable(BorrowedFd<'a>),
    Nothing,
}

/// Which of what each of some runs awaits has come, waiting up to `patience` for any.
pub fn ready<const RUNS: usize, const N: usize>(
    awaited: [[Awaited; N]; RUNS],
    patience: Duration,
) -> io::Result<[[bool; N]; RUNS]> {
    let entry = |awaited| match awaited {
        Awaited::Readable(it) => {
            libc::pollfd { fd: it.as_raw_fd(), events: libc::POLLIN, revents: 0 }
        }
        Awaited::Writable(it) => {
            libc::pollfd { fd: it.as_raw_fd(), events: libc::POLLOUT, revents: 0 }
        }
        Awaited::Nothing => libc::pollfd { fd: -1, events: 0, revents: 0 },
    };
    let mut polled = awaited.map(|of_run| of_run.map(entry));
    let (all, millis) = (polled.as_flattened_mut(), patience.as_millis() as libc::c_int);
    // SAFETY: the pointer and the length are those of one slice.
    match checked(unsafe { libc::poll(all.as_mut_ptr(), all.len() as libc::nfds_t, millis) }) {
        Err(error) if error.kind() != io::ErrorKind::Interrupted => Err(error),
        _ => Ok(polled.map(|of_run| of_run.map(|entry| entry.revents != 0))),
    }
}

/// Makes every write go to the end, also through copies of the descriptor.
pub fn append_always(file: &File) -> io::Result<()> {
    // SAFETY: `file` is open.
    checked(unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETFL, libc::O_APPEND) }).map(drop)
}
