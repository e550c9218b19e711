//! What to run, and under which limits.

use std::ffi::OsString;
use std::fmt::Display;
use std::io::{PipeReader, PipeWriter};
use std::path::PathBuf;
use std::time::Duration;

use banrye_base::fault::{Fault, Kind};
use banrye_base::text::message;

use super::Run;

pub const MIB: u64 = 1 << 20;

/// The most that a program may print, or write to any one file.
pub const OUTPUT_LIMIT: u64 = 128 * MIB;

/// What stays the same for all runs of a program.
#[derive(Clone, Debug)]
pub struct Launch {
    pub command: Vec<OsString>,
    /// The whole environment, but for the temporary folder, which is the scratch folder.
    pub environment: Vec<(OsString, OsString)>,
    /// Where a build tool works. Any other program works in the scratch folder.
    pub build_folder: Option<PathBuf>,
    pub guarded: bool,
    pub stack_bytes: Option<u64>,
    /// What its runtime holds with no program in it, if that runtime bounds its own heap.
    pub runtime_bytes: Option<u64>,
}

impl Launch {
    /// The part of `resident` bytes that counts against the `limit`. A heap fills up with garbage
    /// before it is collected, and the runtime's code and tables grow as it works. So only the runtime
    /// can tell when the heap is too small, and this catches what lies outside it.
    pub(super) fn charge(&self, resident: u64, limit: u64) -> u64 {
        let Some(runtime) = self.runtime_bytes else { return resident };
        let (own, growth) = (resident.saturating_sub(runtime).max(MIB), 28 * MIB + limit / 16);
        if own <= limit.saturating_add(growth) { own.min(limit) } else { own }
    }

    pub(super) fn unstartable(&self, cause: impl Display) -> Fault {
        let program = self.program();
        let message =
            message!("cannot start {program}: {cause}", "{program}: 실행할 수 없습니다. {cause}");
        Fault::new(Kind::System, message)
    }

    /// What was to tell of a run has gone without a reply.
    pub(super) fn lost(&self) -> Fault {
        let program = self.program();
        let message = message!(
            "the process that supervises {program} ended early",
            "{program} 실행을 지켜보던 프로세스가 도중에 끝났습니다"
        );
        Fault::new(Kind::System, message)
    }

    fn program(&self) -> String {
        self.command.first().map(|path| path.display().to_string()).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub cpu: Duration,
    pub wall: Duration,
    pub memory_bytes: u64,
    /// On stdout. At most [`OUTPUT_LIMIT`].
    pub output_bytes: u64,
}

impl Limits {
    /// A busy machine stretches wall time, so that limit only catches programs that wait.
    pub fn new(cpu: Duration, memory_bytes: u64) -> Self {
        Self {
            cpu,
            wall: 2 * cpu + Duration::from_secs(1),
            memory_bytes,
            output_bytes: OUTPUT_LIMIT,
        }
    }

    /// Whether a run that had other limits has kept to these.
    pub fn admit(self, run: &Run) -> bool {
        run.cpu <= self.cpu && run.peak_bytes <= self.memory_bytes
    }

    pub fn with_cpu(self, cpu: Duration) -> Self {
        Self { output_bytes: self.output_bytes, ..Self::new(cpu, self.memory_bytes) }
    }
}

/// One run.
#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub input: &'a [u8],
    /// The right one, for a driver that [needs it](crate::program::Driver::needs_the_answer).
    pub answer: Option<&'a [u8]>,
    /// Replaces the command's last argument.
    pub seed: Option<u64>,
    /// Put in the scratch folder first, by relative path.
    pub files: &'a [(&'a str, &'a [u8])],
    /// How much the run is to tell of each file that the program leaves there.
    pub file_bytes: u64,
    /// Its stdout is given with the system's own line ends.
    pub is_verbatim: bool,
    pub limits: Limits,
    /// What the other side of a dialogue is to do.
    pub interactor: Option<&'a Interactor<'a>>,
}

pub struct Interactor<'a> {
    /// Its wall time counts only while it keeps the solution waiting, and does not compute.
    pub job: Job<'a>,
    /// Any other end of its ends the dialogue.
    pub accepting_code: i32,
    /// For an experiment: it hears a newline after whatever the solution sends without one.
    pub ends_lines: bool,
}

impl<'a> Job<'a> {
    pub fn new(input: &'a [u8], limits: Limits) -> Self {
        Self {
            input,
            answer: None,
            seed: None,
            files: &[],
            file_bytes: 4096,
            is_verbatim: false,
            limits,
            interactor: None,
        }
    }
}

/// Streams for a job in place of its bytes. Whoever holds the other ends feeds and bounds them.
#[derive(Default)]
pub struct Pipes {
    /// Replaces [`Job::input`].
    pub stdin: Option<PipeReader>,
    /// Leaves the run's `stdout` empty.
    pub stdout: Option<PipeWriter>,
}
