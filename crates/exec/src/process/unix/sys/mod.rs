//! All `unsafe`, and most system calls. `posix` holds what Linux and macOS share, and each of
//! those has a file that offers the same few names.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "linux")]
mod linux_guard;
#[cfg(target_os = "macos")]
mod macos;
mod posix;

#[cfg(target_os = "linux")]
use linux as native;
#[cfg(target_os = "macos")]
use macos as native;
pub use native::{
    Guard, REOPENS_PIPES, UTF8_LOCALE, adopt_orphans, children, guard_gap, guards_files,
    memory_file, new_writer, pin, processors,
};
pub use posix::*;

use crate::process::usage::{Activity, Usage};

pub type Pid = libc::pid_t;

pub fn usage_below(root: Pid) -> Usage {
    let each = descendants(root).into_iter().filter_map(native::usage);
    each.fold(Usage::default(), |sum, one| Usage {
        cpu: sum.cpu + one.cpu,
        resident_bytes: sum.resident_bytes + one.resident_bytes,
        processes: sum.processes + one.processes,
        queued: sum.queued.max(one.queued),
    })
}

pub fn activity_below(root: Pid) -> Activity {
    descendants(root).into_iter().map(native::activity).max().unwrap_or(Activity::Other)
}

pub fn kill_below(root: Pid) {
    descendants(root).into_iter().for_each(posix::kill_with_group);
}

pub fn pin_below(root: Pid, processor: usize) {
    let threads = descendants(root).into_iter().flat_map(native::threads);
    threads.for_each(|thread| pin(thread, &[processor]));
}

fn descendants(root: Pid) -> Vec<Pid> {
    let mut found = children(root);
    let mut visited = 0;
    while let Some(&parent) = found.get(visited) {
        found.extend(children(parent));
        visited += 1;
    }
    found
}
