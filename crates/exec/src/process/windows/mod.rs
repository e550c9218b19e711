//! Windows.
//!
//! # How this works
//!
//! A program is created suspended, put in a Job Object of its own, and then resumed, so all that it
//! starts is in that job too. The job gives their CPU time, and ends them together: when the program
//! ends, when it breaks a limit, and when the job's last handle closes, however banrye goes.
//!
//! Its streams are three files, `dev/stdin` and its kin in the scratch folder, so that a program
//! can also open them by name. Line ends are made LF as output is read.
//!
//! A warm runtime's channel and a dialogue's lines are named pipes, since only those can be waited
//! for.

mod files;
mod host;
mod line;
mod status;
mod streams;
#[allow(unsafe_code)]
mod sys;

use banrye_base::text::{Message, message};
pub use files::*;
pub use host::{Channel, Host};
pub use line::Line;
pub use streams::Streams;
pub use sys::{Awaited, ready, set_on_quit};

use super::Limits;

pub const TEMPORARY_VARIABLE: &str = "TMP";
/// What finds a program's runtime and libraries. Without `SystemRoot`, Windows's own do not load.
pub const NEEDED_VARIABLES: &[&str] = &["PATH", "SystemRoot", "SystemDrive", "USERPROFILE"];
/// For the tools that come from Unix.
pub const UTF8_LOCALE: &str = "C.UTF-8";
/// The end of a pipe's input is for good.
pub const HAS_WARM_DIALOGUES: bool = false;
/// A virus scanner may hold up a new program for many seconds.
pub const HAS_SLOW_FIRST_STARTS: bool = true;

pub fn guards_files() -> bool {
    false
}

pub fn guard_gap() -> Option<Message> {
    Some(message!(
        "On Windows programs run without the guard: they can change your files and use the network.",
        "Windows에서는 보호 장치 없이 실행합니다. 프로그램이 내 파일을 바꾸거나 네트워크를 쓸 수 있습니다."
    ))
}

/// The job does a supervisor's work.
pub fn supervise_if_asked() {}

/// No shell sets limits here.
pub fn inherited_limits(_: Option<Limits>) -> Vec<Message> {
    Vec::new()
}

pub fn caps_file_size() -> bool {
    false
}

/// Threads are left to the scheduler.
pub enum CpuPin {}

impl CpuPin {
    pub fn enter(_worker: usize, _workers: usize) -> Option<Self> {
        None
    }

    pub(super) fn current() -> Option<usize> {
        None
    }
}
