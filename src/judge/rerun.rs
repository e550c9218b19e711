//! Runs a program again and again on one input, to see whether it always does the same.

use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::fault::Result;
use crate::parallel::sweep;
use crate::program::{Context, Program};

/// How many reruns an experiment is worth.
#[derive(Clone, Copy)]
pub struct Reruns {
    least: u64,
    most: u64,
    /// For those beyond the least.
    time: Duration,
}

impl Reruns {
    /// For a result that is about to be shown.
    pub const TO_DOUBT: Self = Self { least: 2, most: 100, time: Duration::from_millis(500) };
    /// For a failure that was seen, and is about to be dismissed.
    pub const TO_REPRODUCE: Self = Self { least: 3, most: 500, time: Duration::from_secs(2) };

    /// Repeats `attempt`, which runs `program`, until it gives something.
    pub fn until_one<T: Send>(
        self,
        program: &Program,
        context: &Context,
        jobs: usize,
        attempt: impl Fn() -> Result<Option<T>> + Sync,
    ) -> Result<Option<T>> {
        const TICKS: usize = 4;
        let deadline = Instant::now() + self.time;
        let wanted = |run| run < self.least || (run < self.most && Instant::now() < deadline);
        let mut found = sweep(jobs, 0, wanted, |_| attempt()).found?;
        for _ in (0..TICKS).filter(|_| reads_whole_seconds(program)) {
            if found.is_none() {
                context.cancel.check()?;
                sleep(Duration::from_secs(1));
                found = attempt()?;
            }
        }
        Ok(found)
    }
}

/// `srand(time(0))` makes the same choices in all the runs of one second.
fn reads_whole_seconds(program: &Program) -> bool {
    let calls = ["time(0)", "time(NULL)", "time(nullptr)", "int(time.time())"];
    calls.iter().any(|call| program.code().contains(call))
}
