//! What a check tells of while it runs, as plain data.

use banrye_base::fault::Fault;
use banrye_base::text::Message;
use banrye_format::Description;
use banrye_format::learn::Draft;

use crate::check::{Counterexample, Part, Report};

pub enum Event {
    Began(Stage),
    /// The solution was run once more, or one more variant of it was tried.
    Stepped,
    /// What is legal in the problem, but probably not meant.
    Warned(Message),
    Noted(Note),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Compiling,
    Testing,
    Learning,
    Searching,
    Hunting,
    Shrinking,
    Sampling,
    Diagnosing,
    Editing,
    Tracing,
}

impl Stage {
    /// Whether [`Event::Stepped`] shows how far it has come.
    pub fn counts_runs(self) -> bool {
        !matches!(self, Self::Compiling | Self::Learning | Self::Diagnosing)
    }
}

/// What the user should know, though it is no part of the result.
#[derive(Debug)]
pub enum Note {
    /// From the problem's reader, a build or the system, which word their own as they do a fault.
    Remark(Message),
    /// Of the program of this name.
    WarmRunsRevoked(String),
    /// The check starts again.
    CacheDisturbed,
    NoReference,
    NoReferenceBuilds(Fault),
    ReferenceDropped {
        name: String,
        why: Fault,
    },
    /// These accepted solutions do not run here, and have no part in the time limit.
    Untimed(Vec<String>),
    CheckerNeedsAnswers,
    InteractorNeedsAnswers,
    AnswersAreHints,
    IllegalInputs {
        illegal: u64,
        all: u64,
        first: Fault,
    },
    RepeatingGenerator {
        name: String,
        runs: u64,
        distinct: usize,
    },
    IllegalTest {
        name: String,
        objection: Fault,
    },
    /// The solution needs those of this test, and the description writes none. So nothing is searched.
    BlankLinesMatter(String),
    ShrinkingStopped(Fault),
    EditingStopped(Fault),
}

pub trait Listener: Send + Sync {
    fn hear(&self, event: Event);

    /// The report has no outcome yet. It will be this counterexample, unless the check starts again.
    fn see(&self, _report: &Report, _so_far: &Counterexample, _up_to: Part) {}

    /// The one that the check has worked with. It may have learned it, or chosen that draft's shape.
    fn see_description(&self, _description: &Description, _draft: Option<&Draft>) {}
}

impl<F: Fn(Event) + Send + Sync> Listener for F {
    fn hear(&self, event: Event) {
        self(event);
    }
}
