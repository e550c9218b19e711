//! What to run, under which limits, and what came of it.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

pub const MIB: u64 = 1 << 20;

/// The most that a program may print, or write to any one file.
pub const OUTPUT_LIMIT: u64 = 128 * MIB;

/// What stays the same for all runs of a session.
#[derive(Clone, Debug)]
pub struct Launch {
    pub command: Vec<OsString>,
    /// The whole environment, but for `TMPDIR`, which is the scratch folder.
    pub environment: Vec<(OsString, OsString)>,
    /// Where a build tool works. Any other program works in the scratch folder.
    pub build_folder: Option<PathBuf>,
    pub guarded: bool,
    pub stack_bytes: Option<u64>,
    /// The command is a warm runtime, which starts once and answers requests itself.
    pub resident: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
}

impl Limits {
    /// A busy machine stretches wall time, so that limit only catches programs that wait.
    pub fn new(cpu: Duration, memory_bytes: u64) -> Self {
        Self { cpu, wall: 2 * cpu + Duration::from_secs(1), memory_bytes }
    }

    pub fn with_cpu(self, cpu: Duration) -> Self {
        Self::new(cpu, self.memory_bytes)
    }
}

/// One run.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub input: &'a [u8],
    /// Replaces the command's last argument.
    pub seed: Option<u64>,
    /// Put in the scratch folder first, by relative path.
    pub files: &'a [(&'a str, &'a [u8])],
    pub limits: Limits,
}

impl<'a> Job<'a> {
    pub fn new(input: &'a [u8], limits: Limits) -> Self {
        Self { input, seed: None, files: &[], limits }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    Signalled(i32),
    OverCpuTime,
    OverWallTime,
    OverMemory,
    OverOutput,
    TooManyProcesses,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    /// All of it, unless the run was over a limit.
    pub stdout: Vec<u8>,
    /// The end of it.
    pub stderr: Vec<u8>,
    pub cpu: Duration,
    pub wall: Duration,
    pub peak_bytes: u64,
    /// The name and the start of each new file in the scratch folder.
    pub files: Vec<(String, Vec<u8>)>,
    /// False if a warm runtime ran it, whose time and memory are not the program's own.
    pub fresh: bool,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }

    pub fn timed_out(&self) -> bool {
        matches!(self.ending, Ending::OverCpuTime | Ending::OverWallTime)
    }
}
