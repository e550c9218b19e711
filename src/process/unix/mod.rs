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
//! stderr is a pipe, which banrye drains while it waits, keeping the end. Every few milliseconds it
//! also samples time, memory and output, and ends a run that is over a limit.
//!
//! A warm runtime is one long run of a supervisor's. It answers requests itself, in the same
//! protocol, and its files are rewound between them.
//!
//! In a dialogue the streams are pipes, and banrye passes each side's words on to the other.

mod affinity;
mod dialogue;
mod inherited;
mod protocol;
mod running;
mod server;
mod session;
mod speaker;
mod streams;
mod supervisor;
mod supervisor_main;
#[allow(unsafe_code)]
mod sys;

use std::io;
pub use std::os::unix::fs::symlink;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub use affinity::CpuPin;
pub use dialogue::converse;
pub use inherited::{caps_file_size, inherited_limits};
pub use server::Server;
pub use session::Session;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
pub use speaker::Speaker;
pub use supervisor_main::supervise_if_asked;
pub use sys::{
    REOPENS_PIPES as HAS_WARM_DIALOGUES, UTF8_LOCALE, guard_gap, is_executable, make_executable,
};

/// Has each request to quit set `flag`, and do nothing else.
pub fn set_on_quit(flag: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register(signal, flag.clone())?;
    }
    // With a handler, a write past the shell's file size limit is an error that we can report.
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}
