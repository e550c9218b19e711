//! How the time grows: fresh runs on ever larger inputs of one shape, and the curve through them.

mod curve;

use std::collections::BTreeMap;
use std::time::Duration;

pub use curve::Curve;

use crate::fault::Result;
use crate::format::{Axis, Blueprint, Extent, Scale};
use crate::judge::{Failure, Judge};
use crate::program::Start;
use crate::search::{Inputs, Prober, slowest_shape};

/// Each size is to take so many times as long as the one before.
const STEP: f64 = 2.3;
const MOST_POINTS: usize = 4;
/// A shorter time is mostly noise.
const LEAST_TIME: Duration = Duration::from_millis(6);
const MOST_RUNS: usize = 40;
const MOST_TIME_OUTS: usize = 3;

pub struct Growth {
    /// What the size is of: a field's name, or empty.
    pub name: String,
    /// The sizes and CPU times that the curve is fitted to.
    pub points: Vec<(u128, Duration)>,
    pub curve: Curve,
    pub full_size: u128,
    /// The seconds that the curve gives there. It may be more than a `Duration` holds.
    pub estimate: f64,
}

/// None unless the points fit a curve, and that curve accounts for a time-out.
pub fn measure(judge: &dyn Judge, inputs: &Inputs, failure: &Failure) -> Option<Growth> {
    inputs.learn().ok()?;
    let prober = Prober::new(judge, inputs)?;
    let blueprint = failure.case.origin.blueprint().or_else(|| slowest_shape(prober).ok()?)?;
    let limit = judge.limits().cpu;
    let ladder = |axis| Ladder { prober, blueprint: &blueprint, axis, limit }.climb().ok()?;
    blueprint
        .axes()
        .into_iter()
        .filter_map(ladder)
        .find(|it| it.estimate > limit.as_secs_f64() / 2.0)
}

struct Ladder<'a> {
    prober: Prober<'a>,
    blueprint: &'a Blueprint,
    axis: Axis,
    limit: Duration,
}

enum Rung {
    Took(Duration),
    TooSlow,
    /// There is no legal input of that size, or the program crashes on it.
    Missing,
}

impl Ladder<'_> {
    fn climb(&self) -> Result<Option<Growth>> {
        let scale = |fraction| Scale::FULL.times(fraction, &[self.axis]);
        let Some(Extent { name, full, .. }) = self.prober.extent(self.blueprint, self.axis) else {
            return Ok(None);
        };
        let (least, Rung::Took(startup)) = self.rung(scale(0.0), self.limit / 3, Duration::ZERO)?
        else {
            return Ok(None);
        };
        let top =
            (self.limit / 10).max(10 * startup).max(Duration::from_millis(150)).min(self.limit / 3);
        let telling = LEAST_TIME.max(startup).min(top / 8);

        // The time above the start, by size.
        let mut times = BTreeMap::<u128, Duration>::new();
        let (mut below, mut above, mut time_outs) = (least.max(1), full.saturating_add(1), 0);
        let mut next = (full / 256).min(full.isqrt() * 8).max(below + 1);
        for _ in 0..MOST_RUNS {
            if next >= above || time_outs == MOST_TIME_OUTS {
                break;
            }
            let at = scale(next as f64 / full as f64);
            match self.rung(at, startup + 3 * top, startup + telling)? {
                (size, Rung::Took(time)) => {
                    below = next;
                    times.insert(size, time.saturating_sub(startup));
                    if time >= startup + top {
                        break;
                    }
                }
                (_, Rung::TooSlow) => (above, time_outs) = (next, time_outs + 1),
                (_, Rung::Missing) => below = next,
            }
            let halfway =
                if above > full { full } else { (below as f64 * above as f64).sqrt() as u128 };
            next = ((below as f64 * stride(&times)) as u128).min(halfway).max(below + 1);
        }
        // A first try that was slow already leaves the smaller sizes to be measured.
        for _ in 0..MOST_POINTS {
            let mut points = times.iter().filter(|(_, time)| **time >= telling);
            let Some((&size, &time)) = points.next() else { break };
            let smaller = ((size as f64 / stride(&times)) as u128).min(size - 1);
            if points.count() + 1 >= MOST_POINTS || time < 2 * telling || smaller <= least {
                break;
            }
            let at = scale(smaller as f64 / full as f64);
            let (size, Rung::Took(time)) = self.rung(at, startup + 3 * top, startup + telling)?
            else {
                break;
            };
            times.insert(size, time.saturating_sub(startup));
        }
        times.retain(|_, time| *time >= telling);
        Ok(fitted(&times, startup, name, full))
    }

    /// The size that the scale gives, and what that takes. A time over `telling` is the lesser of two.
    fn rung(&self, scale: Scale, patience: Duration, telling: Duration) -> Result<(u128, Rung)> {
        let Ok(made) = self.prober.make((self.blueprint, scale), usize::MAX, Start::Warm)? else {
            return Ok((0, Rung::Missing));
        };
        let run = || self.prober.run(&made.text, patience, Start::Fresh);
        let rung = match run()? {
            first if first.timed_out() => Rung::TooSlow,
            first if !first.succeeded() => Rung::Missing,
            first if first.cpu < telling => Rung::Took(first.cpu),
            first => Rung::Took(first.cpu.min(run()?.cpu)),
        };
        Ok((made.extents[self.axis].as_ref().map_or(0, |it| it.size), rung))
    }
}

/// By how much the size has to rise for the time to rise by a [`STEP`], going by the last two.
fn stride(times: &BTreeMap<u128, Duration>) -> f64 {
    const VISIBLE: Duration = Duration::from_millis(2);
    let mut last = times.iter().rev().map(|(size, time)| (*size as f64, *time));
    match (last.next(), last.next()) {
        (Some((size, time)), _) if time < VISIBLE => (size / 16.0).clamp(1.25, 2.5),
        (Some((size, time)), Some((before, earlier))) => {
            let exponent = time.div_duration_f64(earlier.max(VISIBLE / 4)).log(size / before);
            STEP.powf(1.0 / exponent.max(0.5))
        }
        (Some((size, _)), None) => (size / 16.0).clamp(1.1, 1.5),
        (None, _) => 4.0,
    }
}

/// The largest sizes tell most, since reading the input still shows in the smaller ones.
fn fitted(
    times: &BTreeMap<u128, Duration>,
    startup: Duration,
    name: String,
    full_size: u128,
) -> Option<Growth> {
    let all = Vec::from_iter(times.iter().map(|(size, time)| (*size, *time)));
    let (points, curve) = (3..=MOST_POINTS).rev().find_map(|count| {
        let points = &all[all.len().checked_sub(count)?..];
        let plotted = points.iter().map(|(size, time)| (*size as f64, time.as_secs_f64()));
        Some((points, Curve::through(&Vec::from_iter(plotted))?))
    })?;
    let &(size, time) = points.last()?;
    let estimate = time.as_secs_f64() * curve.factor(size as f64, full_size as f64);
    let points = points.iter().map(|(size, time)| (*size, *time + startup)).collect();
    Some(Growth { name, points, curve, full_size, estimate: estimate + startup.as_secs_f64() })
}
