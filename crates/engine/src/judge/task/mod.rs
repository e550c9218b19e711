//! How a solution meets a case: it reads the input, is called with it, or talks to an interactor that has read it.

mod batch;
mod function;
mod interactive;

use banrye_base::fault::Result;
use banrye_base::text::Message;
use banrye_exec::process::{Job, Run};
use banrye_exec::program::{Program, Start};
pub use batch::Batch;
pub use function::{Function, returned_nothing};
pub use interactive::Interactive;

use super::case::Case;
use super::jury_program::JuryProgram;
use super::runner::Runner;
use super::verdict::Rejection;
use crate::context::Context;
use crate::problem::Problem;

/// What the solution of some tasks does, and an experiment may rely on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Feature {
    /// It reads and prints for itself.
    UsesStreams,
    /// It parses the case's text itself.
    ReadsInput,
    /// All that it prints is held against the answer.
    PrintsAnswer,
    /// Another program waits for what it prints.
    Converses,
}

pub trait Task: Sync {
    fn features(&self) -> &'static [Feature];

    /// `job` has the limits and the files, and as yet no input.
    fn run(&self, solution: &Runner, case: &Case, job: Job, start: Start) -> Result<Run>;

    /// What is wrong with a run, whatever its output.
    fn rejection(&self, solution: &Program, case: &Case, run: &Run) -> Result<Option<Rejection>>;

    /// A mistake in how the solution meets the task, which says why a run of it was rejected.
    fn reason(&self, _solution: &Program, _case: &Case, _run: &Run) -> Option<Message> {
        None
    }

    /// What is left of a run for a checker, and serves as an answer if the run is a reference's.
    fn output<'r>(&self, run: &'r Run) -> &'r [u8];

    /// What the solution itself has given for an answer.
    fn result<'r>(&self, run: &'r Run) -> &'r [u8] {
        self.output(run)
    }

    fn interactor(&self) -> Option<&JuryProgram<'_>> {
        None
    }
}

pub fn task_of<'a>(problem: &'a Problem, context: &'a Context) -> Box<dyn Task + 'a> {
    match &problem.interactor {
        Some(interactor) => Box::new(Interactive::new(interactor, problem, context)),
        None if problem.is_of_functions() => Box::new(Function),
        None => Box::new(Batch),
    }
}
