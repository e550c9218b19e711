//! The inputs on which solutions are tried.
//!
//! The answer steps up just after each n² and each n² + n and nowhere else, so those are the
//! edges on which a solution is likeliest to slip.

use std::collections::BTreeSet;

use banrye_base::random::Random;

use super::trips::{FARTHEST, Trip};

/// A right solution may take 50 ms for one largest distance, and must not time out.
pub const MOST_TRIPS: u64 = 30;
/// The last n whose square is a legal distance, and fits 32 bits.
pub const LAST_ROOT: u64 = FARTHEST.isqrt();

/// The distances on both sides of the two steps that follow n².
pub fn edges(root: u64) -> [u64; 4] {
    let square = root * root;
    [square, square + 1, square + root, square + root + 1]
}

pub fn from_zero(distances: impl IntoIterator<Item = u64>) -> Vec<Trip> {
    distances.into_iter().map(|distance| Trip::new(0, distance)).collect()
}

pub fn fixed() -> Vec<(&'static str, Vec<Trip>)> {
    let to_the_limit = |distance| Trip::new(FARTHEST - distance, distance);
    vec![
        ("a single jump", from_zero([1])),
        ("a distance of n*n + n", from_zero([2])),
        ("every distance up to 30", from_zero(1..=MOST_TRIPS)),
        ("a short trip after a long one", vec![Trip::new(7, 90), Trip::new(3, 5), Trip::new(3, 5)]),
        ("both sides of each step", from_zero([31, 100, 181, 256, 1000].map(edges).concat())),
        ("roots beyond a float", from_zero([4_196_352, 9_440_257, 16_777_217, 16_785_407])),
        ("short trips far from zero", (1..=10).map(to_the_limit).collect()),
        ("the last square in 32 bits", from_zero([LAST_ROOT * LAST_ROOT + 1])),
        ("the longest trips", from_zero(FARTHEST - MOST_TRIPS + 1..=FARTHEST)),
    ]
}

/// After an opening of varied cases, three in four sweep the edges of every n upwards.
pub fn search(random: &mut Random, case: u64) -> Vec<Trip> {
    const OPENING: u64 = 200;
    const ROOTS_A_CASE: u64 = MOST_TRIPS / 4;
    let swept = case.checked_sub(OPENING).filter(|later| later % 4 != 3).map(|n| n - n / 4);
    let mut distances: Vec<u64> = match swept {
        Some(sweep) if sweep < LAST_ROOT.div_ceil(ROOTS_A_CASE) => {
            let first = sweep * ROOTS_A_CASE + 1;
            (first..=LAST_ROOT).take(ROOTS_A_CASE as usize).flat_map(edges).collect()
        }
        _ if case < OPENING && case.is_multiple_of(2) => {
            (case / 2 * MOST_TRIPS + 1..).take(MOST_TRIPS as usize).collect()
        }
        _ => {
            let count = random.pick(&[1, 2, 5, 12, MOST_TRIPS, MOST_TRIPS, MOST_TRIPS]);
            let mut distances: Vec<u64> = (0..count).map(|_| varied_distance(random)).collect();
            if count > 2 {
                distances[0] = distances[1];
            }
            distances
        }
    };
    random.shuffle(&mut distances);
    distances.into_iter().map(|distance| place(random, distance)).collect()
}

fn varied_distance(random: &mut Random) -> u64 {
    let root = match random.between(0..=11) {
        0 => return random.between(1..=FARTHEST),
        1 | 2 => return random.any_scale(FARTHEST),
        3 | 4 => return random.landmark(FARTHEST),
        5 => random.between(1..=LAST_ROOT),
        6 => random.landmark(LAST_ROOT),
        _ => random.any_scale(LAST_ROOT),
    };
    let beside = random.pick(&[0, 0, 0, 0, -1, 1, -2, 2]);
    random.pick(&edges(root)).saturating_add_signed(beside).max(1)
}

fn place(random: &mut Random, distance: u64) -> Trip {
    let latest = FARTHEST - distance;
    let from = match random.between(0..=7) {
        0 | 1 => 0,
        2 => latest,
        3 => random.landmark(FARTHEST).min(latest),
        4 => random.landmark(FARTHEST).saturating_sub(distance),
        5 => random.any_scale(FARTHEST).min(latest),
        _ => random.between(0..=latest),
    };
    Trip::new(from, distance)
}

/// Delicate distances in rising order: around every n up to 256, then around 64 n for each
/// doubling. That ends within 4 % of the smallest failure, after thousands of runs where every n
/// would take hundreds of thousands. The round n that it keeps are also where a float gives out.
pub fn suspects() -> impl Iterator<Item = u64> {
    let is_kept = |&root: &u64| {
        let nears_a_power_of_two =
            (root * root).leading_zeros() != (root + 1).pow(2).leading_zeros();
        root <= 256 || root.ilog2() - root.trailing_zeros() <= 6 || nears_a_power_of_two
    };
    let around = |root: u64| {
        let (edges, next_square) = (edges(root), (root + 1).pow(2));
        BTreeSet::from_iter(edges.into_iter().chain([next_square - 2, next_square - 1]))
    };
    (1..=LAST_ROOT).filter(is_kept).flat_map(around).take_while(|&distance| distance <= FARTHEST)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_search_meets_every_edge_and_keeps_to_thirty_trips() {
        let mut met = HashSet::new();
        for case in 0..9100 {
            let trips = search(&mut Random::new(0, case), case);
            assert!(trips.len() as u64 <= MOST_TRIPS);
            met.extend(trips.iter().map(|trip| trip.distance()));
        }
        assert!((1..=LAST_ROOT).flat_map(edges).chain(1..=3000).all(|edge| met.contains(&edge)));
    }

    #[test]
    fn suspects_rise_and_hold_the_first_failures_of_floats_and_of_32_bits() {
        let suspects: Vec<u64> = suspects().collect();
        assert!(suspects.is_sorted_by(|earlier, later| earlier < later));
        for first in [1, 2, 4_196_352, 9_440_257, 16_777_217, 16_785_407, 2_147_395_601] {
            assert!(suspects.contains(&first), "{first}");
        }
    }
}
