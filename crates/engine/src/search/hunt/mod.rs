//! The hunt for the legal input that takes most time, memory or recursion.
//!
//! A large input is seldom the slow one, and each costs much to make. So a [`Survey`] tries many
//! shapes small. The costliest are tried three times as large, which tells how fast they grow, and
//! only those that may come near a limit are made at full size and judged.
//!
//! The first survey counts steps, and so finds the same input each time. A second one times runs and
//! weighs their memory, for what no counter sees.

mod probe;
mod survey;

use banrye_base::clock::Timer;
use banrye_base::fault::Result;
use banrye_exec::parallel::map;
use banrye_format::{Axis, Blueprint, Scale};
pub use probe::Prober;
use survey::{Probe, Quota, Survey};

use super::pace::Pace;
use super::tally::Tally;
use crate::budget::{Budget, Effort, Phase};
use crate::judge::{Failure, Runner};

const SLOWEST: usize = 4;
const HUNGRIEST: usize = 2;
/// A shape that is expected to use so much of a limit is made at full size.
const WORTH_A_RUN: f64 = 0.2;
const MOST_FULL_RUNS: usize = 3;
/// Differences below this are noise.
const LEAST_BYTES: u64 = 1 << 20;

pub fn hunt<'a>(
    prober: Prober<'_, 'a>,
    budget: Budget,
    pace: &Pace,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let quota = |phase| match budget.allowance.search {
        Effort::Cases(cases) => Quota::Shapes(cases),
        _ => Quota::Time(budget.time_for(phase)),
    };
    let counted = counted_build(prober, budget)?;
    let timer = budget.start(Phase::Hunt(prober.judge.limits().cpu));
    let mut hunt = Hunt { prober, timer, pace, tally, followed: Vec::new() };
    if let Some(counted) = &counted {
        let mut survey = Survey::new(prober, Some(counted), quota(Phase::Survey))?;
        if let Some(failure) = hunt.pursue(&mut survey)? {
            return Ok(Some(failure));
        }
    }
    if counted.is_some() && !pace.has_time_for(budget.time_for(Phase::SecondSurvey)) {
        return Ok(None);
    }
    let phase = if counted.is_some() { Phase::SecondSurvey } else { Phase::Survey };
    let mut survey = Survey::new(prober, None, quota(phase))?;
    if counted.is_some() {
        // The full size has had the extremes, and counters see little of a trap.
        survey.prefer(|it| it.trap().is_some());
    }
    hunt.pursue(&mut survey)
}

/// None unless it can tell the steps of the least input.
fn counted_build<'h>(prober: Prober<'h, '_>, budget: Budget) -> Result<Option<Runner<'h>>> {
    let (judge, least) = (prober.judge, (&Blueprint::UNIFORM, Scale::default()));
    let may_count = budget.allowance.counts && judge.jury().task.interactor().is_none();
    let Some(counted) =
        may_count.then(|| judge.twins().counted(judge.jury())).transpose()?.flatten()
    else {
        return Ok(None);
    };
    let Ok(least) = prober.described.description.scaled(prober.seed, least, usize::MAX) else {
        return Ok(Some(counted));
    };
    let (_, counts) = counted.count(&prober.case(least.text))?;
    Ok(counts.is_some_and(|it| !it.was_cut).then_some(counted))
}

struct Hunt<'h, 'a> {
    prober: Prober<'h, 'a>,
    timer: Timer<'h>,
    pace: &'h Pace<'h>,
    tally: &'h mut Tally,
    /// The shapes that have passed at full size.
    followed: Vec<Blueprint>,
}

impl<'a> Hunt<'_, 'a> {
    fn has_time(&self) -> bool {
        !self.timer.is_up() && self.pace.has_time_for_inputs(1)
    }

    /// One unfair trap has said all that they can, and the others are not to crowd out a fair shape.
    fn is_spent(&self, blueprint: &Blueprint) -> bool {
        self.followed.contains(blueprint)
            || self.tally.trap.is_some() && self.prober.unfair_trap(blueprint).is_some()
    }

    fn follow(&mut self, blueprint: &Blueprint) -> Result<Option<Failure<'a>>> {
        self.followed.push(blueprint.clone());
        self.pace.timing(|| self.prober.try_shape((blueprint, Scale::FULL), self.tally))
    }

    fn pursue(&mut self, survey: &mut Survey) -> Result<Option<Failure<'a>>> {
        let (prober, mut runs) = (self.prober, 0);
        while let Some(mut broken) = survey.advance()? {
            broken.retain(|it| !self.is_spent(&it.blueprint));
            broken.sort_by_key(|it| prober.unfair_trap(&it.blueprint).is_some());
            // One that has broken needs no comparing. Those beside it mostly have the same cause.
            let is_wanted = |_: &&Probe| runs == 0 || runs < MOST_FULL_RUNS && self.has_time();
            let Some(probe) = broken.first().filter(is_wanted) else { continue };
            // A crash needs no larger input, and the full size may be illegal where this one is not.
            if !probe.has_timed_out
                && probe.scale != Scale::FULL
                && let Some(failure) =
                    prober.try_shape((&probe.blueprint, probe.scale), self.tally)?
            {
                return Ok(Some(failure));
            }
            if let Some(failure) = self.follow(&probe.blueprint)? {
                return Ok(Some(failure));
            }
            runs += usize::from(
                self.tally.trap.is_none() || prober.unfair_trap(&probe.blueprint).is_none(),
            );
        }
        if survey.is_counted() {
            let fair = survey.probes.iter().find(|it| it.blueprint.trap().is_none());
            self.tally.costliest = fair.map(|it| it.blueprint.clone());
        }
        survey.probes.retain(|it| !self.is_spent(&it.blueprint));
        for (rank, (share, blueprint)) in
            finalists(prober, survey)?.iter().take(MOST_FULL_RUNS).enumerate()
        {
            if !self.is_spent(blueprint)
                && (rank == 0 && *share >= 1.0 || self.has_time())
                && let Some(failure) = self.follow(blueprint)?
            {
                return Ok(Some(failure));
            }
        }
        // A rule that the description lacks may hold in some shape, where random values break it.
        let mut legal = Vec::from_iter(survey.probes.iter().map(|probe| &probe.blueprint));
        legal.retain(|it| prober.described.description.keeps_counts(it) && !self.is_spent(it));
        for blueprint in legal.into_iter().take(MOST_FULL_RUNS) {
            if self.tally.full_size == Some(false)
                && self.has_time()
                && let Some(failure) = self.follow(blueprint)?
            {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }
}

/// The shape that seems slowest after a short survey, for a program that is known to be slow.
pub fn slowest_shape(prober: Prober) -> Result<Option<Blueprint>> {
    let time = prober.judge.jury().context.budget.time_for(Phase::QuickSurvey);
    let mut survey = Survey::new(prober, None, Quota::Time(time))?;
    if survey.is_plainly_slow {
        return Ok(Some(Blueprint::UNIFORM));
    }
    while let Some(broken) = survey.advance()? {
        if let Some(probe) = broken.into_iter().find(|probe| probe.has_timed_out) {
            return Ok(Some(probe.blueprint));
        }
    }
    Ok(survey.probes.into_iter().find(|probe| !probe.has_broken).map(|probe| probe.blueprint))
}

/// The shapes that may come near a limit at full size, the nearest first, each with its share of that limit.
fn finalists(prober: Prober, survey: &Survey) -> Result<Vec<(f64, Blueprint)>> {
    let mut probes = Vec::from_iter(survey.probes.iter());
    let least_bytes = probes.iter().map(|probe| probe.peak_bytes).min().unwrap_or(0);
    let mut others = probes.split_off(SLOWEST.min(probes.len()));
    others.retain(|probe| probe.peak_bytes > least_bytes + LEAST_BYTES);
    others.sort_by_key(|probe| std::cmp::Reverse(probe.peak_bytes));
    probes.extend(others.into_iter().take(HUNGRIEST));

    let limits = prober.judge.limits();
    let time = |probe: &Probe| {
        probe
            .cost
            .saturating_sub(survey.startup)
            .max(survey.gauge.noise)
            .div_duration_f64(limits.cpu)
    };
    let memory = |probe: &Probe| {
        probe.peak_bytes.saturating_sub(least_bytes).max(LEAST_BYTES) as f64
            / limits.memory_bytes as f64
    };
    let expected = |small: &&Probe| {
        let large = survey.enlarged(small)?.unwrap_or_else(|| Probe::clone(small));
        let (step, rest) = (ratio(large.scale, small.scale), ratio(Scale::FULL, large.scale));
        let at_full_size = |cost: &dyn Fn(&Probe) -> f64| {
            let exponent = (cost(&large) / cost(small)).log(step.max(1.5));
            cost(&large) * rest.powf(exponent.clamp(0.0, 3.0))
        };
        let share = at_full_size(&time).max(at_full_size(&memory));
        Ok((if large.has_broken { share.max(1.0) } else { share }, small.blueprint.clone()))
    };
    let mut shares = map(prober.judge.jury().context.jobs, &probes, expected)?;
    shares.retain(|(share, _)| *share >= WORTH_A_RUN);
    shares.sort_by(|one, other| other.0.total_cmp(&one.0));
    Ok(shares)
}

fn ratio(large: Scale, small: Scale) -> f64 {
    Axis::ALL.map(|axis| large[axis] / small[axis]).into_iter().fold(1.0, f64::max)
}
