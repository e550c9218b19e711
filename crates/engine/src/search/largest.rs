//! Tries inputs at full size, in fresh runs, so that the solution's own time and memory show.

use std::cell::LazyCell;
use std::collections::HashSet;

use banrye_base::clock::Timer;
use banrye_base::fault::Result;
use banrye_base::text::fingerprint;
use banrye_format::{Blueprint, Scale};

use super::growing::grow;
use super::hunt::{Prober, hunt};
use super::inputs::Inputs;
use super::pace::Pace;
use super::tally::Tally;
use crate::budget::{Budget, Phase};
use crate::event::Stage;
use crate::judge::{Case, Failure, Judge, Largeness, Origin, Purpose, Trial};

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
    let pace = Pace::new(budget.deadline(judge.limits().cpu));
    tally.full_size = inputs.knows_bounds().then_some(false);
    let failure = Large { judge, inputs, budget, pace: &pace, tally }.try_each_kind(longest)?;
    tally.has_met_the_deadline = pace.has_refused();
    failure.map_or_else(|| judge.examine_unanswered(inputs.rules()), |it| Ok(Some(it)))
}

struct Large<'l, 'a> {
    judge: &'l Judge<'l>,
    inputs: &'l Inputs<'a>,
    budget: Budget<'l>,
    pace: &'l Pace<'l>,
    tally: &'l mut Tally,
}

impl<'a> Large<'_, 'a> {
    /// The full size, then the hunt, and then the full size with other parameters. Where no source
    /// knows the limits, the `longest` input of the search stands in.
    fn try_each_kind(&mut self, longest: Option<(String, Origin)>) -> Result<Option<Failure<'a>>> {
        let Self { judge, inputs, budget, .. } = *self;
        let mixing = budget.start(Phase::Mixed);
        let prober = Prober::new(judge, inputs);
        if let Some(prober) = prober
            && let Some(failure) = self.try_the_full_size(prober)?
        {
            return Ok(Some(failure));
        }
        let tally = &mut *self.tally;
        if let Some((input, origin)) =
            longest.filter(|_| tally.full_size != Some(true) || !inputs.needs_a_hunt())
            && let Some(failure) = try_one(
                judge,
                inputs.case(input, origin),
                (tally.full_size.map(|_| false), true),
                tally,
            )?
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
        let (hunting, found) =
            (budget.start(Phase::Unlimited), hunt(prober, budget, self.pace, tally)?);
        tally.hunt_time = hunting.elapsed();
        found.map_or_else(
            || self.try_mixed(prober, Timer::start(budget.clock, left)),
            |it| Ok(Some(it)),
        )
    }

    /// Drawn if that can be done, and else grown.
    fn try_the_full_size(&mut self, prober: Prober<'_, 'a>) -> Result<Option<Failure<'a>>> {
        let mut failure = self.try_extremes(prober)?;
        // A guess may make every large input one that the references refuse.
        if failure.is_none()
            && self.tally.full_size == Some(false)
            && let Some(sure) = self.inputs.without_guesses()
            && let Some(prober) = Prober::new(self.judge, &sure)
        {
            failure = self.try_extremes(prober)?;
        }
        let falls_short = self.tally.full_size == Some(false)
            || self.tally.full_size.is_none() && self.inputs.learned().is_some();
        let is_wanted = failure.is_none() && falls_short && self.judge.jury().panel.excused() == 0;
        let Some(described) = self.inputs.to_mutate().filter(|_| is_wanted) else {
            return Ok(failure);
        };
        let time = self.budget.time_for(Phase::Growing).min(self.pace.left() / 2);
        let (effort, timer) = (self.budget.allowance.search, Timer::start(self.budget.clock, time));
        let Some(grown) = grow(self.judge, self.inputs, described, effort, timer)? else {
            return Ok(None);
        };
        let case = self.inputs.case(grown.text, Origin::Grown(described.producer()));
        let is_full_size = grown.is_full_size.filter(|it| *it || self.tally.full_size.is_some());
        self.pace.timing(|| try_one(self.judge, case, (is_full_size, true), self.tally))
    }

    fn try_extremes(&mut self, prober: Prober<'_, 'a>) -> Result<Option<Failure<'a>>> {
        let [first, further] =
            [Phase::FirstFullSize, Phase::FullSize].map(|it| self.budget.start(it));
        let (jury, described, mut tried) = (self.judge.jury(), prober.described, HashSet::new());
        let mut extremes = Vec::from_iter(described.extremes);
        extremes.retain(|it| **it != Blueprint::MANY_TESTS || described.description.has_tests());
        // There may be time for only a few, so under a rule that was not learned the likely ones go first.
        let asked =
            |it| (LazyCell::new(move || prober.is_legal_when_small(it).unwrap_or(true)), it);
        let mut extremes = Vec::from_iter(extremes.into_iter().map(asked));
        if extremes.first().is_some_and(|(is_likely, _)| !**is_likely) {
            extremes.sort_by_key(|(is_likely, _)| !**is_likely);
        }
        for (position, (is_likely, extreme)) in extremes.into_iter().enumerate() {
            // Where each try takes long and none has been legal, growing one is the better way.
            let is_owed = match self.tally.full_size {
                Some(false) => !self.pace.is_slow(),
                _ => position < LEAST_SHAPES,
            };
            let timer = if is_owed && jury.panel.excused() == 0 { first } else { further };
            // The hunt is to have time for one as well.
            if timer.is_up() || position > 0 && !self.pace.has_time_for_inputs(2) {
                break;
            }
            if self.pace.is_slow() && !*is_likely {
                continue;
            }
            let is_compared = self.tally.is_full_size_compared;
            let failure = self.pace.timing(|| {
                let drawn = prober
                    .largest(extreme, is_compared && *is_likely)?
                    .filter(|(it, _)| tried.insert(fingerprint(&it.text)));
                let origin = Origin::Largest(described.producer(), extreme.clone());
                drawn.map_or(Ok(None), |it| prober.try_drawn(it, origin, self.tally))
            })?;
            if failure.is_some() {
                return Ok(failure);
            }
        }
        Ok(None)
    }

    /// Inputs at full size whose parameters are anywhere in their ranges.
    fn try_mixed(&mut self, prober: Prober<'_, 'a>, timer: Timer) -> Result<Option<Failure<'a>>> {
        let (pace, draws) =
            (self.pace, if self.tally.is_full_size_compared { MOST_MIXED } else { 0 });
        let mixed =
            (0..draws).map_while(|draw| prober.described.description.mixed(prober.seed, draw));
        for blueprint in mixed.take_while(|_| !timer.is_up() && pace.has_time_for_inputs(1)) {
            if let Some(failure) = prober.try_shape((&blueprint, Scale::FULL), self.tally)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }
}

pub(super) fn try_one<'a>(
    judge: &Judge,
    mut case: Case<'a>,
    (is_full_size, is_validated): (Option<bool>, bool),
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let trial = judge.trial(
        &mut case,
        Purpose::Large(Largeness { is_full_size: is_full_size == Some(true), is_validated }),
    )?;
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
