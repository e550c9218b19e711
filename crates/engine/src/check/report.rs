//! What a check found, as plain data.

use std::path::PathBuf;
use std::sync::Arc;

use banrye_base::fault::{Kind, Result};
use banrye_base::text::Message;
use banrye_code::signature::Signature;
use banrye_exec::process::{Limits, Transcript};
use banrye_exec::program::{CompileError, Source};
use banrye_format::Figure;

use super::Walkthrough;
use crate::diagnose::{Causes, Circumstances, EditSearch, Finding};
use crate::judge::{Origin, Rejection, Twin, Verdict};
use crate::minimize::Shrinking;
use crate::problem::{OnlineJudge, Problem};
use crate::search::Tally;

pub struct Report {
    pub source: PathBuf,
    pub problem: Option<String>,
    pub title: Option<Message>,
    /// Whose rules hold.
    pub judge: Option<OnlineJudge>,
    /// The language's id.
    pub language: Option<String>,
    pub language_label: String,
    /// What was called, if the solution is a function.
    pub function: Option<Arc<Signature>>,
    pub limits: Option<Limits>,
    pub seed: u64,
    /// The other sources stood in for references.
    pub has_peers: bool,
    pub tally: Tally,
    pub outcome: Result<Outcome>,
    pub walkthrough: Option<Walkthrough>,
}

impl Report {
    pub fn of(source: &Source, problem: Option<&Problem>, outcome: Result<Outcome>) -> Self {
        Self {
            source: source.path.clone(),
            problem: problem.and_then(|problem| problem.name.clone()),
            title: problem.and_then(|problem| problem.title.clone()),
            judge: problem.map(|problem| problem.judge),
            language: None,
            language_label: String::new(),
            function: source.function.clone(),
            limits: None,
            seed: 0,
            has_peers: problem.is_some_and(|problem| problem.has_peers),
            tally: Tally::default(),
            outcome,
            walkthrough: None,
        }
    }

    pub fn counterexample(&self) -> Option<&Counterexample> {
        match &self.outcome {
            Ok(Outcome::Failed(counterexample)) => Some(counterexample),
            _ => None,
        }
    }

    /// Whether some program may have ended early: the solution, a compiler, or one of the jury.
    pub(super) fn has_a_crash(&self) -> bool {
        use Kind::{Checker, Generator, Interactor, Reference, Toolchain, Validator};
        match &self.outcome {
            Ok(outcome) => {
                matches!(outcome.verdict(), Verdict::RuntimeError | Verdict::MemoryLimit)
            }
            Err(fault) => {
                matches!(
                    fault.kind,
                    Toolchain | Reference | Generator | Validator | Checker | Interactor
                )
            }
        }
    }

    pub fn exit_code(&self) -> u8 {
        match &self.outcome {
            Ok(Outcome::Accepted(_)) => 0,
            Ok(_) => 1,
            Err(fault) => fault.kind.exit_code(),
        }
    }
}

pub enum Outcome {
    Accepted(Vec<Finding>),
    Uncompiled(CompileError),
    Failed(Box<Counterexample>),
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match self {
            Outcome::Accepted(_) => Verdict::Accepted,
            Outcome::Uncompiled(_) => Verdict::CompileError,
            Outcome::Failed(counterexample) => counterexample.rejection.verdict,
        }
    }

    pub fn findings(&self) -> &[Finding] {
        match self {
            Outcome::Accepted(findings) => findings,
            Outcome::Uncompiled(_) => &[],
            Outcome::Failed(counterexample) => &counterexample.causes.findings,
        }
    }

    pub fn reason(&self) -> Option<&Message> {
        match self {
            Outcome::Accepted(_) => None,
            Outcome::Uncompiled(error) => error.reason.as_ref(),
            Outcome::Failed(counterexample) => counterexample.rejection.reason.as_ref(),
        }
    }
}

pub struct Counterexample {
    pub rejection: Rejection,
    pub input: String,
    /// Empty if no description reads the input.
    pub figures: Vec<Figure>,
    /// None where the reference could not answer.
    pub expected: Option<Vec<u8>>,
    pub answerer: Option<Answerer>,
    /// The references that give `expected`.
    pub agreeing: Vec<PathBuf>,
    /// The guesses that its being a legal input rests on.
    pub assumes: Vec<Message>,
    pub actual: Vec<u8>,
    /// They are a function's results, and compared as values.
    pub is_of_values: bool,
    /// By a function, which is not judged by it.
    pub printed: Vec<u8>,
    /// Of an interactive problem, whose `input` is the interactor's.
    pub dialogue: Option<Transcript>,
    /// What the solution got beside its input: its arguments, and the names of files.
    pub arguments: Vec<String>,
    pub files: Vec<String>,
    pub stderr: String,
    /// It ran out of time without computing.
    pub was_waiting: bool,
    /// Of the first failing input.
    pub origin: Origin,
    /// The input is another than that one.
    pub is_shrunk: bool,
    pub shrinking: Shrinking,
    pub circumstances: Circumstances,
    pub causes: Causes,
    pub edit_search: Option<EditSearch>,
    /// Whether an edit could be looked for, and was not.
    pub is_editable: bool,
    /// The id of the built-in problem, which can work the input out.
    pub builtin: Option<&'static str>,
}

/// How much of a counterexample is final. Each comes after those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// With its outputs, and what it assumes.
    Input,
    Circumstances,
    Causes,
    Edit,
}

/// What gave the expected output.
pub enum Answerer {
    /// The test's file, or `--expected`.
    Stored,
    Builtin,
    Reference(PathBuf),
    /// Of the solution itself, where nothing else could.
    Twin(Twin),
}
