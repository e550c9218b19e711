//! Runs one process under limits and measures it. This is the only home of OS code.
//!
//! # How this works
//!
//! ```text
//! banrye ── request ──▶ supervisor ── fork, exec ──▶ program
//!        ◀── reply ────            ◀── wait4 ───────
//! ```
//!
//! A [`Session`] starts a *supervisor*: a second, idle copy of this executable. It has three jobs.
//!
//! - It is small. A child's peak memory starts at its parent's size, so only a small parent can
//!   report the program's own.
//! - It adopts orphans, so that it can end whatever a program leaves behind, `setsid` or not.
//! - It holds one end of a pipe, the lifeline. When banrye goes, however it goes, the pipe closes,
//!   and the supervisor ends every process below it and removes the scratch folder.
//!
//! Input and output are files in memory, rewound for each run, so no pipe can fill up and block.
//! Only stderr is a pipe, which banrye drains while it waits, keeping the end. Every few
//! milliseconds it also samples time, memory and output, and ends a run that is over a limit.
//!
//! A *resident* program is a warm runtime. It starts once and answers the requests itself, in
//! the same protocol.

mod affinity;
mod interrupt;
#[allow(unsafe_code)]
mod os;
mod protocol;
mod run;
mod scratch;
mod session;
mod supervisor;

pub use affinity::CpuPin;
pub use interrupt::{Interruption, catch_interrupts, interrupt, interruption, take_interruption};
pub use os::{UTF8_LOCALE, guard_gap, is_executable, make_executable, signal_name};
pub use run::{Ending, Job, Launch, Limits, MIB, Run};
pub use scratch::remove_tree;
pub use session::Session;
pub use supervisor::supervise_if_asked;
