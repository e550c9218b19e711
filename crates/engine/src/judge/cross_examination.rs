//! A reference's twins are asked for their answers too. Only another answer counts against it, so an
//! overflow in a table that it never reads hides nothing.

use banrye_base::fault::Result;
use banrye_exec::process::Run;
use banrye_exec::program::Start;

use super::Judge;
use super::case::Failure;
use super::dispute::Dissent;
use super::panel::Member;
use super::twins::{MANY_DIGITS, Twin, has_digits};

/// A number that an `int` may not hold.
const TOO_MANY_DIGITS: usize = 10;

impl Judge<'_> {
    /// Whether the member's answer in the failing case is the same in its other builds.
    pub(super) fn cross_examine(&self, member: &Member, failure: &Failure) -> Result<bool> {
        let (jury, case, twins) = (self.jury(), &failure.case, member.twins()?);
        let time = jury.time_for_a_twin(member)?;
        let texts = [
            case.input.as_bytes(),
            jury.task.result(&failure.run),
            case.answer.as_ref().map_or(b"", |it| it.text()),
        ];
        let shows = |digits| texts.iter().any(|it| has_digits(it, digits));
        let other = |run: &Run| match run.succeeded() {
            true => jury.other(failure, jury.task.output(run), Start::Fresh),
            false => Ok(None),
        };
        use Twin::{Older, Rewrapped, Roomier, Sanitized, Saturated, Wider};
        let suspects: &[Twin] = match twins.sanitize(jury, case, time)? {
            // It has stopped at its first sighting, or run out of time, so anything may follow.
            Some((run, _)) if !run.succeeded() => &[Wider, Rewrapped, Roomier, Older, Saturated],
            Some((run, _)) if other(&run)?.is_some() => &[Older, Sanitized],
            // MinGW has no address sanitizer, so a clean run does not rule out a bad index.
            Some(_) if cfg!(windows) => &[Roomier, Wider],
            // No sanitizer sees a value put into too narrow a variable.
            // A draft may also allow an input whose answer is too large for the judge's type.
            Some(_) if shows(TOO_MANY_DIGITS) || jury.drafted().is_some() && shows(MANY_DIGITS) => {
                &[Wider]
            }
            None if shows(MANY_DIGITS) => &[Wider],
            _ => &[],
        };
        for &twin in suspects {
            let Some(run) = twins.run(jury, twin, case, time)? else { continue };
            let Some(other) = other(&run)? else { continue };
            let sides_with_the_solution = || other.text == jury.task.output(&failure.run);
            if (twin != Saturated || sides_with_the_solution())
                && self.controls.clear(jury, twins, twin)?
            {
                let dissent = Dissent::Twin(member.program.source.path.clone(), twin);
                jury.panel.disputes.lock().note(&case.input, dissent, other.words);
                return Ok(false);
            }
        }
        Ok(true)
    }
}
