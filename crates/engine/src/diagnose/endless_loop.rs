//! A time-out that size does not explain.

use banrye_base::fault::Result;
use banrye_base::text::message;

use super::{Diagnoser, Evidence, Finding};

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
        Ok(is_shown.then(|| {
            let message = message!(
                "An input this small should take no time, so this looks like an endless loop and \
                 not a slow method. See whether each loop's condition can become false.",
                "이렇게 작은 입력에서도 끝나지 않으니, 느린 것이 아니라 무한 루프로 보입니다. \
                 반복문의 조건이 언젠가 거짓이 되는지 확인하세요."
            );
            Finding::new("endless-loop", message)
        }))
    }
}

/// Too small for even a factorial to take long on.
pub fn is_tiny(input: &str) -> bool {
    let is_small =
        |word: &str| word.len() <= 8 && word.parse::<i64>().map_or(true, |it| it.abs() <= 8);
    input.len() <= 32 && input.split_whitespace().all(is_small)
}
