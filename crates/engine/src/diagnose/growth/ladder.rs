//! Finds the sizes at which a run is long enough to time and short enough to wait for.

use std::collections::BTreeMap;
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_exec::program::Start;
use banrye_format::{Axis, Blueprint, Scale};

use crate::budget::run::growth::{self, VISIBLE};
use crate::search::Prober;

pub const MOST_POINTS: usize = 4;
/// Each size is to take so many times as long as the one before.
const STEP: f64 = 2.3;
const MOST_RUNS: usize = 40;
const MOST_TIME_OUTS: usize = 3;

/// CPU time above the program's start, by size.
pub type Times = BTreeMap<u128, Duration>;

pub struct Ladder<'a> {
    prober: Prober<'a, 'a>,
    blueprint: &'a Blueprint,
    axis: Axis,
    least: u128,
    full: u128,
    pub startup: Duration,
    /// The climb ends at a size that takes this long.
    top: Duration,
}

enum Rung {
    Took(u128, Duration),
    TooSlow,
    /// There is no legal input of that size, or the program crashes on it.
    Missing,
}

impl<'a> Ladder<'a> {
    /// None if even the least size takes a third of the `limit`.
    pub fn new(
        prober: Prober<'a, 'a>,
        (blueprint, axis): (&'a Blueprint, Axis),
        full: u128,
        limit: Duration,
    ) -> Result<Option<Self>> {
        let ladder = Self {
            prober,
            blueprint,
            axis,
            least: 0,
            full,
            startup: Duration::ZERO,
            top: limit / 9,
        };
        let Rung::Took(least, first) = ladder.rung(0)? else { return Ok(None) };
        let Rung::Took(_, second) = ladder.rung(0)? else { return Ok(None) };
        let startup = first.min(second);
        let top = growth::top(limit, startup);
        Ok(Some(Self { least, startup, top, ..ladder }))
    }

    /// The largest few sizes that were timed.
    pub fn measure(&self) -> Result<Times> {
        let mut times = self.climb()?;
        self.descend(&mut times)?;
        times.retain(|_, time| *time >= self.least_time());
        let mut times = Times::from_iter(times.into_iter().rev().take(MOST_POINTS));
        // Other work on the machine only ever adds time, and comes in spells.
        let is_cheap = times.values().sum::<Duration>() < growth::CHEAP;
        for _ in 0..if is_cheap { 2 } else { 1 } {
            for (size, time) in &mut times {
                if let Rung::Took(_, again) = self.rung(*size)? {
                    *time = again.min(*time);
                }
            }
        }
        Ok(times)
    }

    fn least_time(&self) -> Duration {
        growth::least(self.top, self.startup)
    }

    fn climb(&self) -> Result<Times> {
        let (mut times, full) = (Times::new(), self.full);
        let (mut below, mut above, mut time_outs) = (self.least.max(1), full.saturating_add(1), 0);
        let mut next = (full / 256).min(full.isqrt() * 8).max(below + 1);
        for _ in 0..MOST_RUNS {
            if next >= above || time_outs == MOST_TIME_OUTS {
                break;
            }
            match self.rung(next)? {
                Rung::Took(size, time) => {
                    below = next;
                    times.insert(size, time);
                    if time >= self.top {
                        break;
                    }
                }
                Rung::TooSlow => (above, time_outs) = (next, time_outs + 1),
                Rung::Missing => below = next,
            }
            let halfway =
                if above > full { full } else { (below as f64 * above as f64).sqrt() as u128 };
            next = ((below as f64 * stride(&times)) as u128).min(halfway).max(below + 1);
        }
        Ok(times)
    }

    /// A first try that was slow already leaves the smaller sizes to be measured.
    fn descend(&self, times: &mut Times) -> Result<()> {
        for _ in 0..MOST_POINTS {
            let mut points = times.iter().filter(|(_, time)| **time >= self.least_time());
            let Some((&size, &time)) = points.next() else { break };
            let smaller = ((size as f64 / stride(times)) as u128).min(size.saturating_sub(1));
            let is_enough = points.count() + 1 >= MOST_POINTS;
            if is_enough || time < 2 * self.least_time() || smaller <= self.least {
                break;
            }
            let Rung::Took(size, time) = self.rung(smaller)? else { break };
            times.insert(size, time);
        }
        Ok(())
    }

    /// The rules of the input may move the size a little.
    fn rung(&self, size: u128) -> Result<Rung> {
        let scale = Scale::FULL.times(size as f64 / self.full as f64, &[self.axis]);
        let Some(made) = self.prober.make_to_measure((self.blueprint, scale))? else {
            return Ok(Rung::Missing);
        };
        let run = self.prober.run(&made.text, self.startup + 3 * self.top, Start::Fresh)?;
        let size = made.extents[self.axis].as_ref().map_or(0, |extent| extent.size);
        Ok(match run.succeeded() {
            true => Rung::Took(size, run.cpu.saturating_sub(self.startup)),
            false if run.timed_out() => Rung::TooSlow,
            false => Rung::Missing,
        })
    }
}

/// By how much the size has to rise for the time to rise by a [`STEP`], going by the last two.
fn stride(times: &Times) -> f64 {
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
