//! From a case to a verdict.
//!
//! A [`Judge`] runs the solution on one [`Case`], as the problem's [`Task`] wants: in batch, or in a
//! dialogue. The [`Jury`] is the problem's side: what gives answers, checks outputs and validates
//! inputs. A failure that any warm run had a part in is only a suspicion, until
//! [`confirm()`] has seen it in fresh ones.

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
mod rerun;
mod ruling;
mod runner;
mod task;
mod tolerance;
mod validator;
mod verdict;
mod witnesses;

pub use answers::{Answers, TIME_AN_INPUT};
pub use case::{Answer, Case, Failure, Judged, Origin, Producer};
pub use checker::Checkers;
pub use compare::{Difference, compare, word_at};
pub use confirm::{confirm, confirm_or_rerun};
pub use crash::{fault_in_running, line_of_error, what_the_guard_forbids, with_line};
pub use doubt::{is_beyond_doubt, judge_unless_doubted, references_hold};
pub use fairness::is_as_costly_for_the_reference;
pub use judging::{Conditions, Judge};
pub use jury::Jury;
pub use jury_program::{JuryProgram, PATIENCE};
pub use rerun::Reruns;
pub use runner::Runner;
pub use task::{Batch, Feature, Interactive, Task, task_of};
pub use validator::Validators;
pub use verdict::{Rejection, RuntimeError, Verdict};
