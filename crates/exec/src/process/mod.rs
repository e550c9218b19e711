//! Runs a job under limits, and measures it.
//!
//! - A [`Session`] starts a fresh process for each job. [`Session::spawn`] and the wait for its end
//!   are apart, and a job's streams may be [`Pipes`].
//! - A [`Server`] starts a warm runtime once, and hands it one job after another.
//! - In [`converse`], two [`Speaker`]s of either kind hold a [`Dialogue`].
//!
//! While it waits, each samples time, memory and output every few milliseconds, and ends a run that
//! is over a limit. Below that is the platform boundary: `unix/` and `windows/` offer the same
//! names. Their `Host` starts, samples and ends one program's processes, `Streams` are a run's input
//! and output, and a `Line` is the pipes to one side of a dialogue.

mod cancel;
mod dialogue;
mod job;
mod protocol;
mod run;
mod running;
mod scratch;
mod server;
mod session;
mod speaker;
mod talk;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;
mod usage;
#[cfg(windows)]
mod windows;

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
compile_error!("banrye runs on Linux, macOS and Windows.");

pub use cancel::Cancel;
pub use dialogue::{Dialogue, Side, Transcript, Turn};
pub use job::{Interactor, Job, Launch, Limits, MIB, OUTPUT_LIMIT, Pipes};
pub use platform::{
    CpuPin, HAS_SLOW_FIRST_STARTS, HAS_WARM_DIALOGUES, NEEDED_VARIABLES, UTF8_LOCALE,
    caps_file_size, guard_gap, guards_files, hold_folder, inherited_limits, is_executable,
    make_executable, patiently, supervise_if_asked, tool_folder, unless_held,
};
pub use run::{Crash, CrashKind, Ending, Run, as_on_a_judge};
pub use scratch::{private_folder, remove_tree, temporary_folder};
pub use server::Server;
pub use session::Session;
pub use speaker::Speaker;
pub use talk::converse;
#[cfg(unix)]
use unix as platform;
#[cfg(windows)]
use windows as platform;
