//! What an experiment has shown, as plain data. The report words it.

use banrye_base::text::Message;
use banrye_code::Cure;
use banrye_exec::program::{Family, Program};
use banrye_format::Trap;

use super::{Change, Slip, Slower};
use crate::judge::{Dispute, Flaw, Sighting, Verdict};

#[derive(Clone, Debug)]
pub struct Finding {
    pub cause: Cause,
    /// Of the solution.
    pub line: Option<u32>,
    /// That line, if it is to be shown.
    pub code: Option<String>,
}

/// docs/why.md says what earns each.
#[derive(Clone, Debug)]
pub enum Cause {
    Unguarded,
    Flaky(Disagreement),
    /// With the statement that flushes in its language.
    NoFlush(&'static str),
    NoNewline,
    LocalImport(String),
    /// With the run's own reason.
    Guard(Message),
    OpensFile(String),
    MissesFile(String),
    WritesFile(String),
    StraySpace {
        input_line: usize,
    },
    /// By a sanitizer. It `is_cause` if it is the crash itself, or a twin without it acts otherwise.
    Sighted {
        sighting: Sighting,
        family: Family,
        is_cause: bool,
    },
    /// By the program's own runtime.
    OutOfBounds,
    /// It passes with wider integers.
    Overflow(Family),
    LanguageStandard,
    /// It had not ended after so long.
    EndlessLoop {
        seconds: f64,
    },
    /// It ends after so long, even on a tiny input.
    FixedCost {
        seconds: f64,
    },
    /// `profile` has each line that the profiler saw, with its percentage of the samples.
    HotLine {
        share: usize,
        seconds: f64,
        profile: Vec<(u32, usize)>,
        /// With the milliseconds that a copy takes which has it.
        cure: Option<(Cure, Family, u128)>,
    },
    SlowIo {
        family: Family,
        millis: u128,
    },
    /// `is_deep`: within the lists of the list too.
    OtherOrder {
        is_deep: bool,
    },
    LetterCase {
        given: String,
        right: String,
    },
    NegativeZero {
        given: String,
        right: String,
    },
    Precision {
        given: String,
        right: String,
        has_tolerance: bool,
    },
    WindowsFormat,
    RecursionDepth(Family),
    /// With the variable, or what allocates.
    Uninitialised(String),
    ExtraOutput {
        other_lines: Vec<u32>,
    },
    StaleState {
        tests: usize,
    },
    StaticMemory {
        bytes: u64,
        limit: u64,
    },
    /// With the share of the limit that a run used.
    NearTimeLimit(f64),
    NearMemoryLimit(f64),
    SlowReference,
    SlowerThanReference(Slower),
    Disputed(Dispute),
    /// With the verdict that a judge with such a test would give.
    Trap(Trap, Verdict),
    /// `edits` make up the change, with which it passes so many `stored` and `generated` inputs.
    Edit {
        change: Change,
        slips: Vec<Slip>,
        edits: usize,
        stored: u64,
        generated: u64,
        /// Its output was right at the full size too.
        has_full_size: bool,
        other_lines: Vec<u32>,
    },
    /// It mends so many inputs, the counterexample among them, and another failure remains.
    PartialEdit {
        change: Change,
        slips: Vec<Slip>,
        mended: usize,
    },
    /// Forcing the condition mends all the failing inputs, of which there are so many.
    SuspectCondition {
        mended: usize,
    },
    SuspectLine {
        mended: usize,
    },
}

/// What another run on the same input did.
#[derive(Clone, Copy, Debug)]
pub enum Disagreement {
    Passed,
    Crashed,
    DidNotCrash,
    OtherResult,
}

impl Cause {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Unguarded => "unguarded",
            Self::Flaky(_) => "flaky",
            Self::NoFlush(_) => "no-flush",
            Self::NoNewline => "no-newline",
            Self::LocalImport(_) => "local-import",
            Self::Guard(_) => "guard",
            Self::OpensFile(_) => "opens-file",
            Self::MissesFile(_) => "misses-file",
            Self::WritesFile(_) => "writes-file",
            Self::StraySpace { .. } => "stray-space",
            Self::Sighted { sighting, .. } => match sighting.flaw {
                Flaw::Overflow { .. } => "overflow",
                Flaw::BadIndex => "out-of-bounds",
                Flaw::Other => "sanitizer",
            },
            Self::OutOfBounds => "out-of-bounds",
            Self::Overflow(_) => "overflow",
            Self::LanguageStandard => "language-standard",
            Self::EndlessLoop { .. } => "endless-loop",
            Self::FixedCost { .. } => "fixed-cost",
            Self::HotLine { .. } => "hot-line",
            Self::SlowIo { .. } => "slow-io",
            Self::OtherOrder { .. } => "other-order",
            Self::LetterCase { .. } => "letter-case",
            Self::NegativeZero { .. } => "negative-zero",
            Self::Precision { .. } => "precision",
            Self::WindowsFormat => "windows-format",
            Self::RecursionDepth(_) => "recursion-depth",
            Self::Uninitialised(_) => "uninitialised",
            Self::ExtraOutput { .. } => "extra-output",
            Self::StaleState { .. } => "stale-state",
            Self::StaticMemory { .. } => "static-memory",
            Self::NearTimeLimit(_) | Self::NearMemoryLimit(_) => "near-limit",
            Self::SlowReference => "slow-reference",
            Self::SlowerThanReference(_) => "slower-than-reference",
            Self::Disputed(_) => "disputed",
            Self::Trap(..) => "trap",
            Self::Edit { .. } => "edit",
            Self::PartialEdit { .. } => "partial-edit",
            Self::SuspectLine { .. } | Self::SuspectCondition { .. } => "suspect-line",
        }
    }

    pub(super) fn is_an_overflow(&self) -> bool {
        self.id() == "overflow"
    }

    pub(super) fn is_out_of_bounds(&self) -> bool {
        self.id() == "out-of-bounds"
    }

    /// At a line that is named, and not shown.
    pub(super) fn at(self, line: Option<u32>) -> Finding {
        Finding { cause: self, line, code: None }
    }

    pub(super) fn quoting(self, program: &Program, line: Option<u32>) -> Finding {
        let code = line.and_then(|it| program.code().lines().nth((it as usize).wrapping_sub(1)));
        Finding { cause: self, line, code: code.map(|it| it.trim().to_owned()) }
    }
}

impl From<Cause> for Finding {
    fn from(cause: Cause) -> Self {
        cause.at(None)
    }
}

impl Finding {
    /// Whether it comes from the search for an edit.
    pub fn is_a_hint(&self) -> bool {
        self.change().is_some() || self.cause.id() == "suspect-line"
    }

    pub fn change(&self) -> Option<&Change> {
        match &self.cause {
            Cause::Edit { change, .. } | Cause::PartialEdit { change, .. } => Some(change),
            _ => None,
        }
    }

    pub fn slower(&self) -> Option<&Slower> {
        match &self.cause {
            Cause::SlowerThanReference(slower) => Some(slower),
            _ => None,
        }
    }

    /// What its change undoes, as far as that is of a known kind.
    pub fn slips(&self) -> &[Slip] {
        match &self.cause {
            Cause::Edit { slips, .. } | Cause::PartialEdit { slips, .. } => slips,
            _ => &[],
        }
    }
}
