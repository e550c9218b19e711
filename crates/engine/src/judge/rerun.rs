//! Runs a program again and again on one input, to see whether it always does the same.

use std::thread::sleep;
use std::time::{Duration, Instant};

use banrye_base::fault::Result;
use banrye_exec::parallel::sweep;
use banrye_exec::program::Program;

use crate::context::Context;

/// How many reruns an experiment is worth: each entry allows so many, within so much time.
#[derive(Clone, Copy)]
pub struct Reruns(&'static [(u64, Duration)]);

impl Reruns {
    /// For a result that is about to be shown.
    pub const TO_DOUBT: Self =
        Self(&[(2, Duration::MAX), (6, Duration::from_secs(3)), (100, Duration::from_millis(500))]);
    /// For a failure that was seen, and is about to be dismissed.
    pub const TO_REPRODUCE: Self = Self(&[(3, Duration::MAX), (500, Duration::from_secs(2))]);

    /// Repeats `attempt`, which runs `program`, until it gives something.
    pub fn until_one<T: Send>(
        self,
        program: &Program,
        context: &Context,
        jobs: usize,
        attempt: impl Fn() -> Result<Option<T>> + Sync,
    ) -> Result<Option<T>> {
        const TICKS: usize = 4;
        let began = Instant::now();
        let wanted = |run| self.0.iter().any(|&(runs, time)| run < runs && began.elapsed() < time);
        let mut found = sweep(jobs, 0, wanted, |_| attempt()).found?;
        let mut ticks = if reads_whole_seconds(program) { TICKS } else { 0 };
        while found.is_none() && ticks > 0 {
            context.cancel.check()?;
            sleep(Duration::from_secs(1));
            (found, ticks) = (attempt()?, ticks - 1);
        }
        Ok(found)
    }
}

/// `srand(time(0))` makes the same choices in all the runs of one second.
fn reads_whole_seconds(program: &Program) -> bool {
    let calls = ["time(0)", "time(NULL)", "time(nullptr)", "int(time.time())"];
    calls.iter().any(|call| program.code().contains(call))
}
