//! What came of a job.

use std::time::Duration;

use super::Dialogue;

/// Enough to hold the first line of the longest stack trace that a JVM prints.
pub(super) const STDERR_KEPT: usize = 256 * 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Exited(i32),
    /// The system ended it.
    Crashed(Crash),
    OverCpuTime,
    OverWallTime,
    OverMemory,
    OverOutput,
    TooManyProcesses,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Crash {
    pub kind: CrashKind,
    /// What the system calls it, such as `SIGSEGV`.
    pub name: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CrashKind {
    BadAccess,
    /// Only Windows tells it from a bad access.
    StackOverflow,
    DivisionByZero,
    Abort,
    Other,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    /// All of it if the program exited, and else its start.
    pub stdout: Vec<u8>,
    /// What a function has printed. Its `stdout` is what it has returned.
    pub printed: Vec<u8>,
    /// The end of it.
    pub stderr: Vec<u8>,
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_bytes: u64,
    /// The name and the start of the first few new files in the scratch folder.
    pub files: Vec<(String, Vec<u8>)>,
    /// False if a warm runtime ran it, whose time and memory are not the program's own.
    pub fresh: bool,
    /// If it talked to an interactor.
    pub dialogue: Option<Box<Dialogue>>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    /// Whether it came to its end, good or bad, before any limit.
    pub fn kept_its_limits(&self) -> bool {
        matches!(self.ending, Ending::Exited(_) | Ending::Crashed(_))
    }

    pub fn acts_like(&self, other: &Run) -> bool {
        match (self.is_refused(), other.is_refused()) {
            // How far it gets before the interactor's end is seen is a race.
            (true, true) => {
                self.stdout.starts_with(&other.stdout) || other.stdout.starts_with(&self.stdout)
            }
            (false, false) => {
                (self.ending, &self.stdout, &self.files)
                    == (other.ending, &other.stdout, &other.files)
            }
            _ => false,
        }
    }

    /// Whether an interactor has ended without accepting it.
    pub fn is_refused(&self) -> bool {
        self.dialogue.as_ref().is_some_and(|it| !it.is_accepted)
    }

    pub fn is_deadlocked(&self) -> bool {
        self.dialogue.as_ref().is_some_and(|it| it.is_deadlocked)
    }

    pub fn is_over_cpu_time(&self) -> bool {
        self.ending == Ending::OverCpuTime
    }

    pub fn timed_out(&self) -> bool {
        matches!(self.ending, Ending::OverCpuTime | Ending::OverWallTime)
    }
}

/// Output without the CR that Windows's libraries put before each LF.
pub fn as_on_a_judge(mut output: Vec<u8>) -> Vec<u8> {
    if cfg!(windows) && memchr::memchr(b'\r', &output).is_some() {
        let mut kept = 0;
        for at in 0..output.len() {
            output[kept] = output[at];
            kept += usize::from(!output[at..].starts_with(b"\r\n"));
        }
        output.truncate(kept);
    }
    output
}
