//! Tries inputs at full size, in fresh runs, so that the solution's own time and memory show.

use std::collections::HashSet;

use banrye_base::clock::Timer;
use banrye_base::fault::Result;
use banrye_base::text::fingerprint;
use banrye_format::Scale;

use super::hunt::{Prober, hunt};
use super::inputs::Inputs;
use super::tally::Tally;
use crate::budget::{Budget, Phase};
use crate::event::Stage;
use crate::judge::{Case, Failure, Judge, Origin, Purpose, Trial};

/// So many shapes are tried however short the search is, and more until one is legal.
const LEAST_SHAPES: usize = 3;
const MOST_MIXED: u64 = 16;

/// Those that nothing could answer are left to the solution's own twins, once all else has passed.
pub fn try_large<'a>(
    judge: &Judge,
    inputs: &Inputs<'a>,
    longest: Option<(String, Origin)>,
    budget: Budget,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let mut failure = try_each_kind(judge, inputs, longest, budget, tally)?;
    // A guess may make every large input one that the references refuse.
    if let Some(sure) =
        inputs.without_guesses().filter(|_| failure.is_none() && tally.full_size == Some(false))
        && let Some(prober) = Prober::new(judge, &sure)
    {
        failure = try_extremes(prober, budget, tally)?;
    }
    if inputs.learned().is_some_and(|it| !it.reaches_the_bounds) && tally.full_size == Some(true) {
        (tally.full_size, tally.is_full_size_compared) = (None, false);
    }
    failure.map_or_else(|| judge.examine_unanswered(inputs.rules()), |it| Ok(Some(it)))
}

/// The full size, then the hunt, and then the full size with other parameters. Where no source knows
/// the limits, the `longest` input of the search stands in.
fn try_each_kind<'a>(
    judge: &Judge,
    inputs: &Inputs<'a>,
    longest: Option<(String, Origin)>,
    budget: Budget,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let mixing = budget.start(Phase::Mixed);
    tally.full_size = inputs.knows_bounds().then_some(false);
    let prober = Prober::new(judge, inputs);
    if let Some(prober) = prober
        && let Some(failure) = try_extremes(prober, budget, tally)?
    {
        return Ok(Some(failure));
    }
    if let Some((input, origin)) =
        longest.filter(|_| tally.full_size != Some(true) || !inputs.needs_a_hunt())
        && let Some(failure) =
            try_one(judge, inputs.case(input, origin), tally.full_size.map(|_| false), tally)?
    {
        return Ok(Some(failure));
    }
    let left = mixing.left();
    // Where even the reference is too slow for the full size, no shape could count.
    let is_futile = judge.jury().panel.excused() > 0 && !tally.is_full_size_compared;
    let Some(prober) = prober.filter(|_| inputs.needs_a_hunt() && !is_futile) else {
        return Ok(None);
    };
    judge.jury().context.begin(Stage::Hunting);
    let (hunting, found) = (budget.start(Phase::Unlimited), hunt(prober, budget, tally)?);
    tally.hunt_time = hunting.elapsed();
    found.map_or_else(
        || try_mixed(prober, Timer::start(budget.clock, left), tally),
        |it| Ok(Some(it)),
    )
}

fn try_extremes<'a>(
    prober: Prober<'_, 'a>,
    budget: Budget,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let [first, further] = [Phase::FirstFullSize, Phase::FullSize].map(|it| budget.start(it));
    let (Prober { judge, described, .. }, mut tried) = (prober, HashSet::new());
    for (position, extreme) in described.extremes.iter().enumerate() {
        let is_owed = position < LEAST_SHAPES || tally.full_size == Some(false);
        let timer = if is_owed && judge.jury().panel.excused() == 0 { first } else { further };
        if timer.is_up() {
            break;
        }
        if let Some(drawn) =
            prober.largest(extreme)?.filter(|it| tried.insert(fingerprint(&it.text)))
            && let Some(failure) = prober.try_drawn(
                drawn,
                Origin::Largest(described.producer(), extreme.clone()),
                tally,
            )?
        {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

/// Inputs at full size whose parameters are anywhere in their ranges.
fn try_mixed<'a>(
    prober: Prober<'_, 'a>,
    timer: Timer,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let draws = if tally.is_full_size_compared { MOST_MIXED } else { 0 };
    let mixed = (0..draws).map_while(|draw| prober.described.description.mixed(prober.seed, draw));
    for blueprint in mixed.take_while(|_| !timer.is_up()) {
        if let Some(failure) = prober.try_shape((&blueprint, Scale::FULL), tally)? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

pub(super) fn try_one<'a>(
    judge: &Judge,
    mut case: Case<'a>,
    is_full_size: Option<bool>,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let trial =
        judge.trial(&mut case, Purpose::Large { is_full_size: is_full_size == Some(true) })?;
    match &trial {
        Trial::Passed(run) | Trial::Unanswered(Some(run)) => tally.note_memory(run),
        Trial::Failed(_) => {}
        _ => return Ok(None),
    }
    let compared = judge.jury().judges(&case).then_some(case.input.len());
    tally.longest_compared = tally.longest_compared.max(compared.unwrap_or(0));
    tally.is_full_size_compared |= compared.is_some() && is_full_size == Some(true);
    if tally.full_size != Some(true) {
        tally.full_size = is_full_size;
    }
    Ok(trial.failure())
}
