//! What came of a job.

use std::time::Duration;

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
    DivisionByZero,
    Abort,
    Other,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    /// All of it if the program exited, and else its start.
    pub stdout: Vec<u8>,
    /// The end of it.
    pub stderr: Vec<u8>,
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_bytes: u64,
    /// The name and the start of the first few new files in the scratch folder.
    pub files: Vec<(String, Vec<u8>)>,
    /// False if a warm runtime ran it, whose time and memory are not the program's own.
    pub fresh: bool,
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
        (self.ending, &self.stdout, &self.files) == (other.ending, &other.stdout, &other.files)
    }

    pub fn is_over_cpu_time(&self) -> bool {
        self.ending == Ending::OverCpuTime
    }

    pub fn timed_out(&self) -> bool {
        matches!(self.ending, Ending::OverCpuTime | Ending::OverWallTime)
    }
}
