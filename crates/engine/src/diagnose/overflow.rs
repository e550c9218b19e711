//! An integer overflows where no sanitizer looks: in Java, in node, or on its way into a narrower
//! variable. The solution must pass with wider integers.

use banrye_base::fault::Result;
use banrye_code::{line_of_overflow, telling_of_overflow};

use super::{Cause, Diagnoser, Evidence, Finding};
use crate::judge::{Case, MANY_DIGITS, Twin, has_digits};

pub struct Overflow;

impl Diagnoser for Overflow {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        // Wider variables lie elsewhere in memory, which may hide any of these.
        let may_be_hidden = |it: &Cause| {
            use Cause::{Flaky, Precision, Uninitialised, WindowsFormat};
            it.is_out_of_bounds()
                || matches!(it, Flaky(_) | Uninitialised(_) | WindowsFormat | Precision { .. })
        };
        let causes = evidence.causes;
        if causes.any(|it| it.is_an_overflow() || may_be_hidden(it))
            || causes.growth.is_some()
            || !is_plausible(evidence)
        {
            return Ok(None);
        }
        if !evidence.is_mended_in(Twin::Wider)? {
            return Ok(None);
        }
        let (solution, limits) = (evidence.judge.solution(), evidence.judge.limits());
        let copy = evidence.code.and_then(telling_of_overflow);
        let run = copy.map(|it| evidence.judge_copy(&it, limits)).transpose()?.flatten();
        let line = run.and_then(|it| line_of_overflow(&String::from_utf8_lossy(&it.run().stderr)));
        Ok(Some(Cause::Overflow(solution.language().family).quoting(solution, line)))
    }
}

/// The experiment costs a build, so it wants a large number somewhere, or a type that needs none.
fn is_plausible(evidence: &Evidence) -> bool {
    const SMALL_TYPES: [&str; 4] = ["short ", "byte ", "unsigned ", "Int8Array"];
    let code = evidence.judge.solution().code();
    has_a_large_number(&evidence.failure.case)
        || has_digits(evidence.result(), MANY_DIGITS)
        || SMALL_TYPES.iter().any(|word| code.contains(word))
}

/// In its input or its answer.
pub fn has_a_large_number(case: &Case) -> bool {
    has_digits(case.input.as_bytes(), MANY_DIGITS)
        || case.answer.as_ref().is_some_and(|answer| has_digits(answer.text(), MANY_DIGITS))
}
