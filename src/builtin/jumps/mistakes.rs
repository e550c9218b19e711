//! Models of the ways in which solutions go wrong.

use banrye_base::random::Random;
use banrye_engine::problem::builtin::Diagnosis;

use super::cases::{LAST_ROOT, MOST_TRIPS, edges, from_zero};
use super::float::FloatProgram;
use super::lessons::{Mistake, lesson};
use super::solver::{jumps_for, reach};
use super::trips::{self, FARTHEST, Trip};
use crate::builtin::diagnosis::{Case, Model, Prediction};

/// A program with up to two flaws: one on an edge, and one in its arithmetic.
#[derive(Clone, Copy, Debug, Default)]
pub struct Program {
    slip: Option<Slip>,
    arithmetic: Option<Arithmetic>,
}

/// A wrong branch taken on one kind of edge.
#[derive(Clone, Copy, Debug)]
struct Slip {
    mistake: Mistake,
    /// Many solutions answer the first few distances by hand.
    right_up_to: u64,
    /// The jumps too many; `None` if no branch is taken and nothing is printed.
    surplus: Option<i64>,
}

#[derive(Clone, Copy, Debug)]
enum Arithmetic {
    Float(FloatProgram),
    /// A product or a running sum wraps for every distance from this one on. What follows is
    /// undefined in C, so the model only says that the answer is far off or never comes.
    WrapsFrom(u64),
    /// `d <= n * n` with n the nearest root, which can be 46,341.
    WrappedNearestSquare,
    /// `d <= n * n - n` with n = ⌈√d⌉, widened only after the product.
    WrappedNextSquare,
    /// Adds the jumps to x until it is at least y, and goes astray if x wraps first.
    WrappedPosition,
    /// `d <= (n * n + (n + 1) * (n + 1)) / 2`
    WrappedMeanOfSquares,
    /// A decoy: goes astray from a distance at which nothing wraps.
    StraysFrom(u64),
}

/// The first distances at which a common 32-bit expression wraps: (n + 1)² for n jumps, 4d, 2d,
/// n² and n² + n. Each also counts from one later, as tests are written with `<` or `<=`.
const WRAPS: [u64; 5] = {
    let square = LAST_ROOT * LAST_ROOT;
    [square / 4, 1 << 29, 1 << 30, square, square + LAST_ROOT]
};

pub fn models() -> Vec<Program> {
    use Arithmetic::*;
    let mut slips = vec![None];
    for mistake in [Mistake::Square, Mistake::Midpoint] {
        for right_up_to in [0, 1, 3, 4] {
            for surplus in [Some(1), Some(2), None] {
                slips.push(Some(Slip { mistake, right_up_to, surplus }));
            }
        }
    }
    let mut arithmetics = vec![None];
    arithmetics.extend([WrappedNearestSquare, WrappedNextSquare, WrappedMeanOfSquares].map(Some));
    arithmetics
        .extend(FloatProgram::all().into_iter().map(Float).chain([WrappedPosition]).map(Some));
    let wraps = WRAPS.map(|at| [WrapsFrom(at), WrapsFrom(at + 1), StraysFrom(at - 1)]);
    arithmetics.extend(wraps.concat().into_iter().map(Some));
    let with_every_slip = |arithmetic| slips.iter().map(move |&slip| Program { slip, arithmetic });
    arithmetics.into_iter().flat_map(with_every_slip).collect()
}

/// Batches that stop short of every wrap, so that none of them hangs, and single trips around
/// each wrap.
pub fn probes() -> Vec<Vec<Trip>> {
    let mut random = Random::new(0, 0);
    let mut batch = |roots: std::ops::RangeInclusive<u64>| -> Vec<Trip> {
        let around =
            |root| edges(root).into_iter().chain([root * root - 1, root * root + root / 2]);
        let roots: Vec<u64> = (0..MOST_TRIPS / 6).map(|_| random.between(roots.clone())).collect();
        let distances = roots.into_iter().flat_map(around);
        distances.map(|distance| Trip::new(random.any_scale(1 << 30), distance)).collect()
    };
    let mut probes = vec![from_zero(1..=MOST_TRIPS), batch(6..=100), batch(100..=2047)];
    probes.extend([2048..=4095, 4096..=8191, 8192..=23_000, 4096..=23_000].map(&mut batch));
    probes
        .extend([3, 4, 1000, 1024].map(|distance| vec![Trip::new(FARTHEST - distance, distance)]));
    let single = |distance| from_zero([distance]);
    probes.extend(WRAPS.into_iter().flat_map(|at| at - 1..=at + 1).map(single));
    probes.extend([2_147_000_000, 1_500_000_000, 2_147_400_000, 2_147_450_000].map(single));
    probes
}

impl Case for Vec<Trip> {
    fn input(&self) -> String {
        trips::write(self)
    }

    fn right(&self) -> String {
        words(self.iter().map(|trip| jumps_for(trip.distance()) as i64))
    }
}

fn words(answers: impl Iterator<Item = i64>) -> String {
    answers.map(|answer| answer.to_string()).collect::<Vec<_>>().join(" ")
}

impl Model for Program {
    type Case = Vec<Trip>;
    type Mistake = Mistake;

    fn predict(&self, trips: &Vec<Trip>) -> Prediction {
        if let Some(strays) = trips.iter().find_map(|&trip| self.strays(trip)) {
            return if trips.len() == 1 { strays } else { Prediction::Fails };
        }
        let distances = trips.iter().map(|trip| trip.distance());
        Prediction::Prints(words(distances.filter_map(|distance| self.answer(distance))))
    }

    fn mistakes(&self) -> Vec<(Mistake, Self)> {
        let in_arithmetic = match self.arithmetic {
            Some(Arithmetic::StraysFrom(_)) => return Vec::new(),
            Some(Arithmetic::Float(..)) => Some(Mistake::FloatSqrt),
            other => other.map(|_| Mistake::Overflow),
        };
        let slip = self.slip.map(|slip| (slip.mistake, Self { slip: None, ..*self }));
        let arithmetic = in_arithmetic.map(|mistake| (mistake, Self { arithmetic: None, ..*self }));
        slip.into_iter().chain(arithmetic).collect()
    }

    fn diagnosis(&self, mistake: Mistake, trips: &Vec<Trip>) -> Diagnosis {
        let is_failed = |trip: &&Trip| {
            let alone = vec![**trip];
            !self.predict(&alone).is_right(&alone.right())
        };
        let failed = trips.iter().filter(is_failed).map(|trip| trip.distance());
        let is_edge = |&distance: &u64| edge_at(distance) == Some(mistake);
        let distance = failed.clone().find(is_edge).or(failed.max()).unwrap_or(1);
        lesson(mistake, distance)
    }
}

/// The mistake that can be made at this distance, if it is n² or n² + n.
fn edge_at(distance: u64) -> Option<Mistake> {
    let root = distance.isqrt();
    match distance - root * root {
        0 => Some(Mistake::Square),
        rest => (rest == root).then_some(Mistake::Midpoint),
    }
}

impl Program {
    fn strays(&self, trip: Trip) -> Option<Prediction> {
        let jumps = jumps_for(trip.distance());
        let right = jumps as i64;
        let (wraps, overshoots) = match self.arithmetic? {
            Arithmetic::WrapsFrom(at) | Arithmetic::StraysFrom(at) => {
                (trip.distance() >= at, at >= LAST_ROOT * LAST_ROOT)
            }
            Arithmetic::WrappedPosition => {
                (trip.from as u128 + reach(jumps) > FARTHEST.into(), true)
            }
            _ => return None,
        };
        // A loop whose test has wrapped runs on. One that gives up with 0 or -1 there is too short,
        // which is another bug.
        let least = if overshoots { -1 } else { right - 2 };
        wraps.then_some(Prediction::Strays(least..=right + 2))
    }

    fn answer(&self, distance: u64) -> Option<i64> {
        let right = jumps_for(distance) as i64;
        let (d, n) = (distance as i64, distance.isqrt() as i64);
        let wrapped = |value: i64| i64::from(value as i32);
        let slipped =
            |slip: &Slip| distance > slip.right_up_to && edge_at(distance) == Some(slip.mistake);
        if let Some(slip) = self.slip.filter(slipped) {
            return Some(right + slip.surplus?);
        }
        Some(match self.arithmetic {
            Some(Arithmetic::Float(program)) => program.answer(d),
            Some(Arithmetic::WrappedNextSquare) => {
                let above = n + i64::from(d > n * n);
                2 * above - 1 - i64::from(d <= wrapped(above * above) - above)
            }
            Some(Arithmetic::WrappedNearestSquare) => {
                let nearest = n + i64::from(d > n * n + n);
                2 * nearest - i64::from(d <= wrapped(nearest * nearest))
            }
            Some(Arithmetic::WrappedMeanOfSquares) if d > n * n => {
                2 * n + i64::from(d > wrapped(n * n + (n + 1) * (n + 1)) / 2)
            }
            _ => right,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::builtin::diagnosis::diagnose_model;
    use crate::builtin::jumps::Jumps;

    #[test]
    fn models_with_one_mistake_are_named_for_it_and_decoys_are_not_named() {
        let probes = probes();
        let simple = models().into_iter().filter(|it| it.slip.is_none() || it.arithmetic.is_none());
        let (floats, others): (Vec<_>, Vec<_>) =
            simple.partition(|model| matches!(model.arithmetic, Some(Arithmetic::Float(_))));
        for model in floats.into_iter().step_by(7).chain(others) {
            let id = model.mistakes().first().map(|&(mistake, _)| lesson(mistake, 1).id);
            if let Some(named) = diagnose_model(&Jumps, &model, &probes) {
                assert_eq!(named, id, "{model:?}");
            }
        }
    }
}
