//! From a case to a verdict.
//!
//! A [`Judge`] holds a [`Trial`] of the solution on one [`Case`], and runs it as the problem's
//! [`Task`] wants: in batch, as a function, or in a dialogue. The [`Jury`] is the problem's side: its [`Panel`] of
//! references, its checkers and its validators. [`doubt`] has what a failure must withstand.

mod answers;
mod capacity;
mod case;
mod checker;
mod compare;
mod compare_values;
mod confirm;
mod controls;
mod counting;
mod crash;
mod cross_examination;
mod dispute;
mod doubt;
mod drafted;
mod fairness;
mod gloss;
mod judging;
mod jury;
mod jury_program;
mod memory;
mod panel;
mod peers;
mod rerun;
mod rounding;
mod ruling;
mod runner;
mod seating;
mod self_examination;
mod shaping;
mod sighting;
mod stored;
mod task;
mod tolerance;
mod trial;
mod twins;
mod validator;
mod verdict;
mod vote;

pub use answers::Ask;
pub use case::{Answer, Case, Failure, Judged, Origin, Producer};
pub use checker::Checkers;
pub use compare::{Difference, compare, words};
pub use counting::Screening;
pub use crash::{fault_in_running, line_of_error, what_the_guard_forbids, with_line};
pub use dispute::{Dispute, Dissent};
pub use drafted::Drafted;
pub use judging::{Conditions, Judge};
pub use jury::{Jury, with_jury};
pub use jury_program::JuryProgram;
pub use memory::Known;
pub use panel::Panel;
pub use rerun::rerun;
pub use runner::Runner;
pub use sighting::{Flaw, Sighting, Violation};
pub use stored::stored_case;
pub use task::{Batch, Feature, Function, Interactive, Task, task_of};
pub use trial::{Largeness, Purpose, Retry, Trial};
pub use twins::{MANY_DIGITS, Twin, has_digits};
pub use validator::Validators;
pub use verdict::{Rejection, RuntimeError, Verdict};
