//! A program reads one input and prints one output.

use banrye_base::fault::Result;
use banrye_exec::process::{Job, Run};
use banrye_exec::program::{Program, Start};

use super::{Feature, Task};
use crate::judge::crash::fault_in_running;
use crate::judge::{Case, Rejection, Runner};

pub struct Batch;

impl Task for Batch {
    fn features(&self) -> &'static [Feature] {
        &[Feature::UsesStreams, Feature::ReadsInput, Feature::PrintsAnswer]
    }

    fn run(&self, solution: &Runner, case: &Case, job: Job, start: Start) -> Result<Run> {
        let executor = solution.executor(&case.rules.arguments, None)?;
        executor.run(&Job { input: case.input.as_bytes(), ..job }, start)
    }

    fn rejection(&self, solution: &Program, _: &Case, run: &Run) -> Result<Option<Rejection>> {
        Ok(fault_in_running(solution, run))
    }

    fn output<'r>(&self, run: &'r Run) -> &'r [u8] {
        &run.stdout
    }
}
