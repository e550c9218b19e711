//! From a case to a verdict.
//!
//! A [`Judge`] holds a [`Trial`] of the solution on one [`Case`], and runs it as the problem's
//! [`Task`] wants: in batch, or in a dialogue. The [`Jury`] is the problem's side: what gives answers,
//! checks outputs and validates inputs.

mod answers;
mod capacity;
mod case;
mod checker;
mod compare;
mod confirm;
mod crash;
mod doubt;
mod fairness;
mod judging;
mod jury;
mod jury_program;
mod memory;
mod rerun;
mod ruling;
mod runner;
mod task;
mod tolerance;
mod trial;
mod validator;
mod verdict;
mod witnesses;

pub use answers::Answers;
pub use case::{Answer, Case, Failure, Judged, Origin, Producer};
pub use checker::Checkers;
pub use compare::{Difference, compare, word_at};
pub use crash::{fault_in_running, line_of_error, what_the_guard_forbids, with_line};
pub use judging::{Conditions, Judge};
pub use jury::Jury;
pub use jury_program::JuryProgram;
pub use memory::Known;
pub use rerun::rerun;
pub use runner::Runner;
pub use task::{Batch, Feature, Interactive, Task, task_of};
pub use trial::{Purpose, Retry, Trial};
pub use validator::Validators;
pub use verdict::{Rejection, RuntimeError, Verdict};
