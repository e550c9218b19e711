//! A time-out that size does not explain.

use banrye_base::fault::Result;

use super::{Cause, Diagnoser, Evidence, Finding};

pub struct EndlessLoop;

impl Diagnoser for EndlessLoop {
    /// No run can prove that a program never ends, so this says what it has seen.
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        const SHORT_BYTES: usize = 200;
        let (input, run) = (&evidence.failure.case.input, &evidence.failure.run);
        // A slow method would have been shrunk to where it just takes the trials' short time, and
        // would then have ended within the real limit.
        let is_abrupt = evidence.is_shrunk_fully && input.len() <= SHORT_BYTES;
        let is_shown = run.is_over_cpu_time()
            && evidence.causes.growth.is_none()
            && (is_tiny(input) || is_abrupt);
        Ok(is_shown.then(|| Cause::EndlessLoop.into()))
    }
}

/// Too small for even a factorial to take long on.
pub fn is_tiny(input: &str) -> bool {
    let is_small =
        |word: &str| word.len() <= 8 && word.parse::<i64>().map_or(true, |it| it.abs() <= 8);
    input.len() <= 32 && input.split_whitespace().all(is_small)
}
