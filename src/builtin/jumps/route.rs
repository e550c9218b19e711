//! One best sequence of jumps, any part of which is known without listing the rest.
//!
//! If n jumps are needed, it is the farthest-reaching hill of n − 1 jumps, with one more jump for
//! what that leaves. The extra jump goes on the way down, beside a jump of its own length.

use super::solver::{jumps_for, reach};

pub struct Route {
    pub distance: u64,
    pub jumps: u64,
    /// The longest jump. The first `peak` jumps are 1, 2, …, `peak`.
    pub peak: u64,
    extra: u64,
}

impl Route {
    /// `distance >= 1`
    pub fn new(distance: u64) -> Self {
        let jumps = jumps_for(distance);
        Self { distance, jumps, peak: distance.isqrt(), extra: distance - reach(jumps - 1) as u64 }
    }

    /// The distance covered by the first `count` jumps.
    pub fn covered(&self, count: u64) -> u64 {
        let staircase = |top: u64| (u128::from(top) * u128::from(top + 1) / 2) as u64;
        match self.jumps - count {
            _ if count <= self.peak => staircase(count),
            left if left <= self.extra => self.distance - staircase(left),
            left => self.distance - staircase(left - 1) - self.extra,
        }
    }

    /// The length of a jump, counted from 1.
    pub fn length(&self, number: u64) -> u64 {
        self.covered(number) - self.covered(number - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_route_is_legal_and_adds_up() {
        for distance in 1..=3000 {
            let route = Route::new(distance);
            let lengths: Vec<u64> = (1..=route.jumps).map(|number| route.length(number)).collect();
            assert_eq!((lengths[0], lengths[lengths.len() - 1]), (1, 1), "{distance}");
            assert!(lengths.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1), "{distance}");
            assert_eq!(lengths.iter().sum::<u64>(), distance);
            assert_eq!(lengths.iter().max(), Some(&route.peak));
        }
    }
}
