//! The counterexamples of earlier checks, which are the likeliest to fail a changed solution.

use banrye_base::fault::Result;
use banrye_exec::program::Start;

use super::inputs::Inputs;
use super::tally::Tally;
use crate::judge::{Failure, Judge, Largeness, Origin, Producer, Purpose, Trial};

/// They are answered and doubted anew, as the references and the description may have changed. One
/// that needs a guess is left to the search, which first looks for a failure that needs none.
pub fn try_earlier<'a>(
    judge: &Judge,
    inputs: &Inputs<'a>,
    earlier: &[String],
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let jury = judge.jury();
    // A followed file may have gone on to another problem, so something has to vouch for them.
    let can_be_validated = inputs.draft().is_some()
        || jury.problem.description.is_some()
        || !jury.problem.validators.is_empty()
        || jury.problem.builtin.is_some();
    for input in earlier.iter().filter(|_| can_be_validated && jury.runs_new_inputs()) {
        jury.choose_a_shape()?;
        let is_legal = match inputs.draft() {
            Some(draft) => draft.surest.validate(input).is_ok(),
            None => jury.validators.objection(input, inputs.rules(), Start::Fresh)?.is_none(),
        };
        if !is_legal {
            continue;
        }
        let origin = Origin::Earlier(inputs.draft().map(|_| Producer::Draft));
        let purpose = Purpose::Large(Largeness { is_full_size: false, is_validated: true });
        match judge.trial(&mut inputs.case(input.clone(), origin), purpose)? {
            Trial::Failed(failure) => return Ok(Some(*failure)),
            Trial::Passed(_) => tally.earlier += 1,
            _ => {}
        }
    }
    Ok(None)
}
