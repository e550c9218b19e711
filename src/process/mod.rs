//! Runs a job under limits, and measures it.
//!
//! This is the platform boundary. A platform's folder offers the names that are exported from it
//! below, and nothing above this folder knows which one it has. The two that matter are:
//!
//! - [`Session`], which starts a fresh process for each job. [`Session::spawn`] and
//!   the wait for its end are apart, and a job's streams may be [`Pipes`], so that two programs can
//!   talk to each other.
//! - [`Server`], which starts a warm runtime once and hands it one job after another.

mod cancel;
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
pub use job::{Job, Launch, Limits, MIB, OUTPUT_LIMIT, Pipes};
pub use platform::{
    CpuPin, Server, Session, UTF8_LOCALE, caps_file_size, guard_gap, inherited_limits,
    is_executable, make_executable, supervise_if_asked,
};
pub use run::{Crash, CrashKind, Ending, Run};
pub use scratch::remove_tree;
#[cfg(unix)]
use unix as platform;
