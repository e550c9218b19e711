//! Linux and macOS.
//!
//! # How this works
//!
//! ```text
//! banrye ── request, streams ──▶ supervisor ── fork, exec ──▶ program
//!        ◀── reply ─────────────            ◀── wait4 ───────
//! ```
//!
//! Every program runs below a *supervisor*: a second, idle copy of this executable. It has three
//! jobs.
//!
//! - It is small. A child's peak memory starts at its parent's size, so only a small parent can
//!   report the program's own.
//! - It adopts orphans, so that it can end whatever a program leaves behind, `setsid` or not.
//! - It holds one end of a pipe, the lifeline. When banrye goes, however it goes, the pipe closes,
//!   and the supervisor ends every process below it and removes the scratch folder.
//!
//! Input and output are files in memory, as a judge's are files, and a fresh run gets new ones. Only
//! stderr is a pipe, which banrye drains while it waits, keeping the end.
//!
//! A warm runtime is one long run of a supervisor's. It answers requests itself, in the same
//! protocol, and its files are rewound between them.

mod affinity;
mod files;
mod host;
mod inherited;
mod line;
mod socket;
mod streams;
mod supervisor;
#[allow(unsafe_code)]
mod sys;

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use affinity::CpuPin;
pub use files::*;
pub use host::{Channel, Host};
pub use inherited::{caps_file_size, inherited_limits};
pub use line::Line;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
pub use streams::Streams;
pub use supervisor::supervise_if_asked;
pub use sys::{
    Awaited, REOPENS_PIPES as HAS_WARM_DIALOGUES, UTF8_LOCALE, guard_gap, guards_files, ready,
};

pub const TEMPORARY_VARIABLE: &str = "TMPDIR";
/// What finds a program's runtime and libraries.
pub const NEEDED_VARIABLES: &[&str] = &["PATH", "HOME", "LD_LIBRARY_PATH"];
/// macOS inspects each new program before it runs.
pub const HAS_SLOW_FIRST_STARTS: bool = cfg!(target_os = "macos");

/// Has each request to quit set `flag`, and do nothing else.
pub fn set_on_quit(flag: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register(signal, flag.clone())?;
    }
    // With a handler, a write past the shell's file size limit is an error that we can report.
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}
