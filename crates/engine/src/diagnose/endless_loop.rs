//! A time-out that size does not explain.

use banrye_base::fault::Result;
use banrye_exec::program::Start;

use super::{Cause, Diagnoser, Evidence, Finding};
use crate::budget::run;
use crate::judge::Conditions;

pub struct EndlessLoop;

impl Diagnoser for EndlessLoop {
    /// No run can prove that a program never ends, so this says what it has seen.
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        const ABRUPT_BYTES: usize = 200;
        let (input, run) = (&evidence.failure.case.input, &evidence.failure.run);
        // A slow method would have been shrunk to where it just takes the trials' short time, and
        // would then have ended within the real limit.
        let is_abrupt = evidence.is_shrunk_fully && input.len() <= ABRUPT_BYTES;
        if !run.is_over_cpu_time()
            || evidence.causes.growth.is_some()
            || !(is_tiny(input) || is_abrupt)
        {
            return Ok(None);
        }
        // A table that is filled whatever the input takes long too.
        let limits = evidence.judge.limits();
        let limits = limits.with_cpu(run::to_see_the_end(limits.cpu));
        let longer =
            evidence.judge.run(&evidence.failure.case, Conditions::new(Start::Fresh, limits))?;
        let seconds = longer.cpu.as_secs_f64();
        Ok(match longer.kept_its_limits() {
            true => is_tiny(input).then(|| Cause::FixedCost { seconds }.into()),
            false => Some(Cause::EndlessLoop { seconds }.into()),
        })
    }
}

/// Too small for even a factorial to take long on.
pub fn is_tiny(input: &str) -> bool {
    let is_small =
        |word: &str| word.len() <= 8 && word.parse::<i64>().map_or(true, |it| it.abs() <= 8);
    input.len() <= 32 && input.split_whitespace().all(is_small)
}
