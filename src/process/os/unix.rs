//! System calls that Linux and macOS share.

use std::fs::{self, File};
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd, RawFd};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use super::{Guard, Pid, native};
use crate::process::protocol::Reply;

/// Turns the -1 of a failed call into its error.
pub(super) fn checked<T: PartialEq + From<i8>>(result: T) -> io::Result<T> {
    if result == T::from(-1) { Err(io::Error::last_os_error()) } else { Ok(result) }
}

pub fn this_executable_as(name: &str) -> io::Result<Command> {
    let mut command = Command::new(native::this_executable()?);
    command.arg0(name);
    Ok(command)
}

/// Starts `command` away from the terminal and its signals, with each descriptor at its number.
pub fn spawn_detached<const N: usize>(
    mut command: Command,
    descriptors: [(RawFd, OwnedFd); N],
) -> io::Result<Child> {
    let first_free = descriptors.iter().map(|&(number, _)| number + 1).max().unwrap_or(0);
    let processors = native::processors();
    let place = move || {
        // The thread that starts it may be held to one of them.
        native::pin(0, processors);
        // Moved out of the way first, since one may sit at the number that is meant for another.
        let mut moved = [0; N];
        for (spare, (_, descriptor)) in moved.iter_mut().zip(&descriptors) {
            // SAFETY: `descriptor` is open, as the closure owns it.
            *spare = checked(unsafe {
                libc::fcntl(descriptor.as_raw_fd(), libc::F_DUPFD_CLOEXEC, first_free)
            })?;
        }
        for (spare, (number, _)) in moved.into_iter().zip(&descriptors) {
            // SAFETY: what `number` held is not used again, as this process is about to exec.
            checked(unsafe { libc::dup2(spare, *number) })?;
        }
        native::close_on_exec_from(first_free);
        // SAFETY: takes no arguments and touches no memory.
        checked(unsafe { libc::setsid() }).map(drop)
    };
    // SAFETY: `place` makes only async-signal-safe calls and does not allocate.
    unsafe { command.pre_exec(place) }.spawn()
}

/// Takes a descriptor that [`spawn_detached`] placed. Call it once for each.
pub fn inherit(number: RawFd, pass_on: bool) -> io::Result<File> {
    let flags = if pass_on { 0 } else { libc::FD_CLOEXEC };
    // SAFETY: only sets a flag, and fails if `number` is not open.
    checked(unsafe { libc::fcntl(number, libc::F_SETFD, flags) })?;
    // SAFETY: it is open, and nothing else in this process knows of it.
    Ok(unsafe { File::from_raw_fd(number) })
}

/// What a program is started under.
pub struct Confinement {
    pub guard: Option<Guard>,
    pub stack_bytes: Option<u64>,
    pub file_bytes: u64,
}

impl Confinement {
    pub fn spawn(&self, command: &mut Command) -> io::Result<Pid> {
        let enter_guard = self.guard.as_ref().map(Guard::entrance);
        let (stack_bytes, file_bytes) = (self.stack_bytes, self.file_bytes);
        let confine = move || {
            // One byte, not none: only that also keeps a crash from a system's crash reporter.
            set_limit(libc::RLIMIT_CORE, 1)?;
            set_limit(libc::RLIMIT_FSIZE, file_bytes)?;
            stack_bytes.map_or(Ok(()), |bytes| set_limit(libc::RLIMIT_STACK, bytes))?;
            // A warm runtime must see the orphans of its runs, to know that it has to go.
            native::adopt_orphans()?;
            enter_guard.as_ref().map_or(Ok(()), |enter| enter())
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

/// Whether the limits that this process was given allow a child a file of this size.
pub fn may_write(bytes: u64) -> bool {
    limit(libc::RLIMIT_FSIZE).is_ok_and(|limit| limit.rlim_max > bytes)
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

/// Which of the descriptors can be read without blocking, waiting up to `patience` for one.
pub fn readable<const N: usize>(
    descriptors: [BorrowedFd; N],
    patience: Duration,
) -> io::Result<[bool; N]> {
    let mut polled =
        descriptors.map(|fd| libc::pollfd { fd: fd.as_raw_fd(), events: libc::POLLIN, revents: 0 });
    let millis = patience.as_millis() as libc::c_int;
    // SAFETY: `polled` holds exactly `N` entries.
    match checked(unsafe { libc::poll(polled.as_mut_ptr(), N as libc::nfds_t, millis) }) {
        Err(error) if error.kind() != io::ErrorKind::Interrupted => Err(error),
        _ => Ok(polled.map(|entry| entry.revents != 0)),
    }
}

/// Makes every write go to the end, also through copies of the descriptor.
pub fn append_always(file: &File) -> io::Result<()> {
    // SAFETY: `file` is open.
    checked(unsafe { libc::fcntl(file.as_raw_fd(), libc::F_SETFL, libc::O_APPEND) }).map(drop)
}

pub fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

/// Gives the owner every right to a file or folder.
pub fn make_executable(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, fs::Permissions::from_mode(0o700))
}

pub fn signal_name(signal: i32) -> Option<&'static str> {
    signal_hook::low_level::signal_name(signal)
}
