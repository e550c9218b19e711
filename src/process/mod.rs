//! Runs a job under limits, and measures it.
//!
//! This is the platform boundary. A platform's folder offers the names that are exported from it
//! below, and nothing above this folder knows which one it has. Those that matter are:
//!
//! - [`Session`], which starts a fresh process for each job. [`Session::spawn`] and the wait for its
//!   end are apart, and a job's streams may be [`Pipes`].
//! - [`Server`], which starts a warm runtime once and hands it one job after another.
//! - [`converse`], in which two [`Speaker`]s of either kind hold a [`Dialogue`].

mod cancel;
mod dialogue;
mod job;
mod run;
mod scratch;
#[cfg(test)]
mod tests;
#[cfg(unix)]
mod unix;

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
compile_error!("banrye runs on Linux and macOS. On Windows, install it inside WSL.");

pub use cancel::Cancel;
pub use dialogue::{Dialogue, Side, Transcript, Turn};
pub use job::{Interactor, Job, Launch, Limits, MIB, OUTPUT_LIMIT, Pipes};
pub use platform::{
    CpuPin, HAS_WARM_DIALOGUES, Server, Session, Speaker, UTF8_LOCALE, caps_file_size, converse,
    guard_gap, inherited_limits, is_executable, make_executable, supervise_if_asked,
};
pub use run::{Crash, CrashKind, Ending, Run};
pub use scratch::remove_tree;
#[cfg(unix)]
use unix as platform;
