//! A program is in time here, and yet its steps grow faster than a reference's. A judge's machine may
//! be slower, and some judges do not tell their limits.

use std::time::Duration;

use banrye_base::fault::Result;
use banrye_exec::program::Start;
use banrye_format::{Axis, Blueprint, Extent, Scale, Unmade};

use super::{Cause, Finding, hot_line};
use crate::budget::run;
use crate::judge::{Case, Judge, Runner};
use crate::search::{Inputs, Prober, Tally};

const POINTS: usize = 3;
const MOST_BYTES: usize = 60_000;
/// Reading and printing are seldom counted, so every program is charged a step for so many bytes.
const BYTES_IN_A_STEP: usize = 8;
/// A logarithm adds about 0.15 to an exponent.
const LEAST_GAP: f64 = 0.45;
/// At full size, as the curves have it.
const LEAST_RATIO: f64 = 10.0;
/// The same for a curve that is no steeper, as where each query or test does what could be done once.
const FAR_RATIO: f64 = 100.0;
/// Each further reference costs a build, which is worth it only against a curve this steep.
const STEEP: f64 = 1.5;
const MOST_REFERENCES: usize = 3;

#[derive(Clone, Debug)]
pub struct Slower {
    pub extent: Extent,
    pub sizes: Vec<u128>,
    /// The solution's and the reference's.
    pub steps: [Vec<u64>; 2],
    /// None if the solution's curve is no steeper, and only lies far above.
    pub exponents: Option<[f64; 2]>,
    pub reference: String,
    /// The solution's, at full size.
    pub time: Duration,
}

struct Rung<'a> {
    size: u128,
    case: Case<'a>,
}

pub fn diagnose(judge: &Judge, inputs: &Inputs, tally: &Tally) -> Result<Option<Finding>> {
    let jury = judge.jury();
    let (Some(prober), Some(blueprint)) = (Prober::new(judge, inputs), &tally.costliest) else {
        return Ok(None);
    };
    let may_compare = jury.panel.gives_answers() && !jury.problem.has_peers;
    let Some(counted) = judge.twins().counted(jury)?.filter(|_| may_compare) else {
        return Ok(None);
    };
    // Where the number of tests was held down, the judge may well have some times as many.
    let noticeable = run::NOTICEABLE
        / if inputs.learned().is_some_and(|it| it.most_tests.is_some()) { 4 } else { 1 };
    for axis in blueprint.axes() {
        let Some(extent) = prober.extent(blueprint, axis) else { continue };
        let (rungs, own) = climb(prober, (blueprint, axis), extent.full, &counted)?;
        let sizes = Vec::from_iter(rungs.iter().map(|it| it.size));
        let Some((exponent, at_full_size)) = fit(&sizes, &own, extent.full) else { continue };
        // Counted steps are seldom ten times as dear as they are taken to be.
        if exponent < LEAST_GAP || counted.program.time_of(at_full_size as u64) < noticeable / 10 {
            continue;
        }
        let references = if exponent < STEEP { 1 } else { MOST_REFERENCES };
        for member in
            jury.panel.members().take(references).filter(|it| jury.is_fit(it).unwrap_or(false))
        {
            let Some(reference) = judge.counted_reference(member)? else { continue };
            let theirs = rungs.iter().map(|it| steps(&reference, &it.case));
            let Some(theirs) = theirs.collect::<Result<Option<Vec<u64>>>>()? else { continue };
            let Some((flatter, less)) = fit(&sizes, &theirs, extent.full) else { continue };
            let less = less.max(straight_on(&sizes, &theirs, extent.full));
            let is_steeper = exponent - flatter >= LEAST_GAP;
            if at_full_size < less * if is_steeper { LEAST_RATIO } else { FAR_RATIO } {
                continue;
            }
            let Some((time, largest)) = time_at_full_size(prober, blueprint, noticeable)? else {
                return Ok(None);
            };
            let line = hot_line::profile(judge, &largest)?.map(|it| it.line);
            let (steps, exponents) = ([own, theirs], is_steeper.then_some([exponent, flatter]));
            let reference = member.program.source.short_name();
            let slower = Slower { extent, sizes, steps, exponents, reference, time };
            return Ok(Some(Cause::SlowerThanReference(slower).quoting(judge.solution(), line)));
        }
    }
    Ok(None)
}

/// None unless the run ends well, and is counted to its end.
fn steps(counted: &Runner, case: &Case) -> Result<Option<u64>> {
    let (run, counts) = counted.count(case)?;
    let bytes = (case.input.len() + run.stdout.len()) / BYTES_IN_A_STEP;
    Ok(counts.filter(|_| run.succeeded()).map(|it| it.steps + bytes as u64 + 1))
}

/// The largest few sizes at which the solution's steps can be counted, and those steps.
fn climb<'a>(
    prober: Prober<'_, 'a>,
    (blueprint, axis): (&Blueprint, Axis),
    full: u128,
    counted: &Runner,
) -> Result<(Vec<Rung<'a>>, Vec<u64>)> {
    let base = match axis {
        // Large values alone are to show, on a list that is short.
        Axis::Values => Scale::FULL.times(0.001, &[Axis::Counts]).times(0.0, &[Axis::Tests]),
        Axis::Counts => Scale::FULL.times(0.0, &[Axis::Tests]),
        Axis::Tests => Scale::FULL,
    };
    let (mut rungs, mut size) = (Vec::<(Rung, u64)>::new(), 1);
    while size <= full {
        let scale = base.times(size as f64 / full as f64, &[axis]);
        match prober.make((blueprint, scale), MOST_BYTES, Start::Warm)? {
            Ok(made) => {
                let size = made.extents[axis].as_ref().map_or(0, |it| it.size);
                let case = prober.case(made.text);
                if rungs.last().is_none_or(|(last, _)| last.size < size) {
                    let Some(steps) = steps(counted, &case)? else { break };
                    rungs.push((Rung { size, case }, steps));
                }
            }
            Err(Unmade::TooLarge) => break,
            Err(_) => {}
        }
        let is_flat = matches!(rungs[..], [.., (_, less), (_, more)] if more < less + less / 50);
        size = match full <= 64 {
            // An exponential cost is soon too much to count.
            true => size / 2 * 2 + 2,
            false => size.saturating_mul(if is_flat { 8 } else { 2 }),
        };
    }
    Ok(rungs.split_off(rungs.len().saturating_sub(POINTS)).into_iter().unzip())
}

/// The exponent from the first point to the last, and the steps that it gives at full size.
fn fit(sizes: &[u128], steps: &[u64], full: u128) -> Option<(f64, f64)> {
    let (&[small, _, large], &[few, _, many]) = (sizes, steps) else { return None };
    let exponent = (many as f64 / few as f64).log(large as f64 / small as f64).max(0.0);
    Some((exponent, many as f64 * (full as f64 / large as f64).powf(exponent)))
}

/// The steps at full size on the line through the last two points. A fixed cost flattens a power, and
/// leaves that line's slope as it is.
fn straight_on(sizes: &[u128], steps: &[u64], full: u128) -> f64 {
    let (&[.., small, large], &[.., few, many]) = (sizes, steps) else { return 0.0 };
    let slope = many.saturating_sub(few) as f64 / (large - small) as f64;
    many as f64 + slope * full.saturating_sub(large) as f64
}

/// With that input. None unless the time is enough to notice.
fn time_at_full_size<'a>(
    prober: Prober<'_, 'a>,
    blueprint: &Blueprint,
    noticeable: Duration,
) -> Result<Option<(Duration, Case<'a>)>> {
    let time = |scale| -> Result<_> {
        let Some(made) = prober.make_to_measure((blueprint, scale))? else {
            return Ok(None);
        };
        let run = prober.run(&made.text, Duration::MAX, Start::Fresh)?;
        Ok(run.succeeded().then(|| (run.cpu, prober.case(made.text))))
    };
    let startup = time(Scale::default())?.map_or(Duration::ZERO, |(time, _)| time);
    Ok(time(Scale::FULL)?.filter(|(time, _)| *time >= startup + noticeable))
}
