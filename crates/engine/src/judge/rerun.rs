//! Runs a program again and again on one input, to see whether it always does the same.

use banrye_base::fault::Result;
use banrye_exec::parallel::sweep;
use banrye_exec::program::Program;

use crate::budget::{Phase, Reruns};
use crate::context::Context;

/// Repeats `attempt`, which runs `program`, until it gives something.
pub fn rerun<T: Send>(
    reruns: Reruns,
    program: &Program,
    context: &Context,
    jobs: usize,
    attempt: impl Fn() -> Result<Option<T>> + Sync,
) -> Result<Option<T>> {
    let timer = context.budget.start(Phase::Unlimited);
    let mut found = sweep(jobs, 0, |run| reruns.allow(run, timer.elapsed()), |_| attempt()).found?;
    for pause in Reruns::PAUSES {
        if found.is_none() && reads_whole_seconds(program) {
            context.cancel.check()?;
            context.budget.clock.sleep(pause);
            found = attempt()?;
        }
    }
    Ok(found)
}

/// `srand(time(0))` makes the same choices in all the runs of one second.
fn reads_whole_seconds(program: &Program) -> bool {
    let calls = ["time(0)", "time(NULL)", "time(nullptr)", "int(time.time())"];
    calls.iter().any(|call| program.code().contains(call))
}
