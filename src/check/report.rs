//! What a check found, as plain data.

use std::path::PathBuf;
use std::time::Duration;

use crate::builtin::Diagnosis;
use crate::fault::Result;
use crate::judge::{Rejection, Verdict};
use crate::problem::Problem;
use crate::process::{Limits, Run};
use crate::program::{CompileError, Source};
use crate::text::Message;

pub struct Report {
    pub source: PathBuf,
    pub problem: Option<String>,
    pub title: Option<Message>,
    /// The language's id.
    pub language: Option<String>,
    pub language_label: String,
    pub limits: Option<Limits>,
    pub tally: Tally,
    pub outcome: Result<Outcome>,
}

impl Report {
    pub fn of(source: &Source, problem: Option<&Problem>, outcome: Result<Outcome>) -> Self {
        Self {
            source: source.path.clone(),
            problem: problem.and_then(|problem| problem.name.clone()),
            title: problem.and_then(|problem| problem.title.clone()),
            language: None,
            language_label: String::new(),
            limits: None,
            tally: Tally::default(),
            outcome,
        }
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.outcome {
            Ok(Outcome::Failed(counterexample)) => Some(counterexample),
            _ => None,
        }
    }

    pub fn exit_code(&self) -> u8 {
        match &self.outcome {
            Ok(Outcome::Accepted) => 0,
            Ok(_) => 1,
            Err(fault) => fault.kind.exit_code(),
        }
    }
}

pub enum Outcome {
    Accepted,
    Uncompiled(CompileError),
    Failed(Box<Counterexample>),
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match self {
            Outcome::Accepted => Verdict::Accepted,
            Outcome::Uncompiled(_) => Verdict::CompileError,
            Outcome::Failed(counterexample) => counterexample.rejection.verdict,
        }
    }

    pub fn reason(&self) -> Option<&Message> {
        match self {
            Outcome::Accepted => None,
            Outcome::Uncompiled(error) => error.reason.as_ref(),
            Outcome::Failed(counterexample) => counterexample.rejection.reason.as_ref(),
        }
    }
}

pub struct Counterexample {
    pub rejection: Rejection,
    pub input: String,
    /// None where the reference could not answer.
    pub expected: Option<Vec<u8>>,
    pub actual: Vec<u8>,
    pub stderr: String,
    /// Where the first failure came from, and how long its input was.
    pub origin: Origin,
    pub first_bytes: usize,
    pub minimality: Minimality,
    pub diagnosis: Option<Diagnosis>,
    /// What to give `banrye explain` to see the input worked out.
    pub explain_arguments: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Test(String),
    Search(u64),
    Largest,
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Minimality {
    /// Every smaller legal input was run, and passed.
    Smallest,
    SmallestFound,
    /// Nothing could tell a legal input from an illegal one, so none was cut.
    Uncut,
    /// There was no attempt to shrink it.
    AsFound,
}

#[derive(Default)]
pub struct Tally {
    pub fixed: u64,
    pub searched: u64,
    /// Inputs that the reference could not answer.
    pub skipped: u64,
    /// The longest generated input on which the answers were compared.
    pub longest_compared: usize,
    pub search_time: Duration,
    pub seed: u64,
    pub shrink_runs: u64,
    pub shrink_time: Duration,
    /// Of the fresh runs, or of the failing one.
    pub slowest: Option<Duration>,
    pub peak_bytes: Option<u64>,
}

impl Tally {
    pub(super) fn measure(&mut self, run: &Run) {
        self.slowest = self.slowest.max(Some(run.cpu));
        self.peak_bytes = self.peak_bytes.max(Some(run.peak_bytes));
    }
}
