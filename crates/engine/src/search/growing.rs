//! Where no input at full size could be drawn, one is grown from those that are known to be legal.

use banrye_base::clock::Timer;
use banrye_base::fault::Result;
use banrye_exec::program::Start;
use banrye_format::Drawn;

use super::inputs::Inputs;
use super::source::Described;
use crate::budget::{Effort, run};
use crate::judge::{Ask, Judge, Origin};

/// Where a search is counted and not timed, each of its cases allows so many steps to be tried.
/// A list that cannot reach its bound would otherwise be tried with every value in every gap.
const STEPS_PER_CASE: u64 = 100;

/// The longest that it comes to with this `effort`, and before the `timer` is up.
/// None if there is none to start from.
pub fn grow(
    judge: &Judge,
    inputs: &Inputs,
    described: Described,
    effort: Effort,
    timer: Timer,
) -> Result<Option<Drawn>> {
    let jury = judge.jury();
    let accepts = |text: &str| -> Result<bool> {
        jury.context.cancel.check()?;
        if inputs.draft().is_none() {
            return described.is_legal(text, Start::Warm);
        }
        // No validator knows a draft's rules, and a reference that breaks is the sign of one.
        let case = inputs.case(text.to_owned(), Origin::Grown(described.producer()));
        Ok(matches!(jury.answer(&case, Start::Warm, Ask::WithinCapacity(run::ANSWER)), Ok(Some(_))))
    };
    let mut known = Vec::from_iter(inputs.known_to_be_legal()?);
    known.retain(|it| described.description.read(it).is_ok() && accepts(it).unwrap_or(false));
    // Each holds other values, and what is added is made of those.
    let starts = [known.len() / 2, 0, known.len().saturating_sub(1), known.len() / 4];
    let mut best = None::<Drawn>;
    let mut steps = match effort {
        Effort::Cases(cases) => 0..cases.saturating_mul(STEPS_PER_CASE),
        _ => 0..u64::MAX,
    };
    for start in starts.into_iter().filter_map(|at| described.description.read(known.get(at)?).ok())
    {
        let asked =
            |text: &str| steps.next().filter(|_| !timer.is_up()).and_then(|_| accepts(text).ok());
        let mut grown = described.description.grow(
            start,
            inputs.learned().is_none_or(|it| it.most_tests.is_none()),
            asked,
        );
        grown.is_full_size = described.is_full_size(&grown);
        let is_done = grown.is_full_size == Some(true);
        best = best.filter(|it| !is_done && it.text.len() >= grown.text.len()).or(Some(grown));
        if is_done || steps.is_empty() || timer.is_up() {
            break;
        }
    }
    jury.context.cancel.check()?;
    match best {
        Some(best) if described.is_legal(&best.text, Start::Fresh)? => Ok(Some(best)),
        _ => Ok(None),
    }
}
