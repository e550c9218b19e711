//! From a case to a verdict.
//!
//! A [`Judge`] runs the solution on one [`Case`]. The [`Jury`] is the problem's side: what gives
//! answers, checks outputs and validates inputs. A failure that any warm run had a part in is only
//! a suspicion, until [`confirm()`] has seen it in fresh ones.

mod answers;
mod batch;
mod capacity;
mod case;
mod checker;
mod compare;
mod confirm;
mod crash;
mod doubt;
mod fairness;
mod jury;
mod jury_program;
mod rerun;
mod tolerance;
mod validator;
mod verdict;
mod witnesses;

pub use answers::{Answers, TIME_AN_INPUT};
pub use batch::Batch;
pub use case::{Answer, Case, Failure, Judged, Origin, Producer};
pub use checker::Checkers;
pub use compare::{Difference, compare, word_at};
pub use confirm::{confirm, confirm_or_rerun};
pub use crash::{line_of_error, what_the_guard_forbids, with_line};
pub use doubt::{is_beyond_doubt, references_hold};
pub use fairness::is_as_costly_for_the_reference;
pub use jury::Jury;
pub use jury_program::{JuryProgram, PATIENCE};
pub use rerun::Reruns;
pub use validator::Validators;
pub use verdict::{Rejection, RuntimeError, Verdict};

use crate::fault::Result;
use crate::process::{Limits, Run};
use crate::program::{Program, Start};

pub trait Judge: Sync {
    fn jury(&self) -> &Jury<'_>;

    fn solution(&self) -> &Program;

    /// The problem's, with the bonus for the solution's language.
    fn limits(&self) -> Limits;

    /// The same judge, with the same limits, of a changed copy.
    fn of_copy<'c>(&self, copy: &'c Program, jury: &'c Jury<'c>) -> Result<Box<dyn Judge + 'c>>;

    fn judge_under<'c>(&self, case: Case<'c>, conditions: Conditions) -> Result<Judged<'c>>;

    /// Judges a run that was made before, with fresh runs of the jury.
    fn review<'c>(&self, case: Case<'c>, run: Run) -> Result<Judged<'c>>;

    fn judge<'c>(&self, case: Case<'c>, start: Start) -> Result<Judged<'c>> {
        self.judge_under(case, Conditions::new(start, self.limits()))
    }
}

/// How the solution is to be run.
#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub start: Start,
    pub limits: Limits,
    /// Put in its scratch folder first.
    pub files: &'a [(&'a str, &'a [u8])],
}

impl Conditions<'_> {
    pub fn new(start: Start, limits: Limits) -> Self {
        Self { start, limits, files: &[] }
    }
}
