//! The closed form.

/// Why a trip has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TripError {
    /// The trip ends before it starts, and jumps only go forwards.
    #[error("the trip ends before it starts")]
    Backwards,
}

/// The fewest jumps from `from` to `to`, when the first and the last jump have length 1 and each
/// differs from the one before it by at most 1. This is problem 1011.
///
/// # Constraints
///
/// `from <= to`. A trip of no distance takes no jump.
///
/// # Errors
///
/// [`TripError::Backwards`] if `to < from`.
///
/// # Complexity
///
/// O(1)
///
/// # Examples
///
/// ```
/// use banrye::{TripError, fewest_jumps};
///
/// assert_eq!(fewest_jumps(45, 50), Ok(4)); // 1, 2, 1, 1
/// assert_eq!(fewest_jumps(i64::MIN, i64::MAX), Ok(8_589_934_591));
/// assert_eq!(fewest_jumps(3, 0), Err(TripError::Backwards));
/// ```
pub fn fewest_jumps(from: i64, to: i64) -> Result<u64, TripError> {
    if to < from {
        return Err(TripError::Backwards);
    }
    Ok(jumps_for(to.abs_diff(from)))
}

/// n jumps are enough when d ≤ ⌊(n + 1)²/4⌋ (see [`reach`]), that is when 4d − 1 < (n + 1)². The
/// least such n is ⌊√(4d − 1)⌋, which is below 2³³.
#[inline]
pub(super) fn jumps_for(distance: u64) -> u64 {
    #[cold]
    fn in_128_bits(distance: u64) -> u64 {
        (4 * u128::from(distance)).saturating_sub(1).isqrt() as u64
    }
    if !(1..1 << 50).contains(&distance) {
        return in_128_bits(distance);
    }
    // The hardware's root is several times as fast, and exact here. A number below 2⁵² converts
    // without loss, and its root is either whole or more than 2⁻²⁷ below the next whole number,
    // which is too far to be rounded up to it.
    u64::from(((4 * distance as i64 - 1) as f64).sqrt() as u32)
}

/// The farthest that so many jumps go. Jump i is at most i, counted from either end, and those
/// bounds add up to ⌊(n + 1)²/4⌋.
pub(super) fn reach(jumps: u64) -> u128 {
    (u128::from(jumps) + 1).pow(2) / 4
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use super::*;

    #[test]
    fn it_agrees_with_a_breadth_first_search_of_the_rules() {
        const FARTHEST: i64 = 2000;
        let mut seen = HashSet::from([(1, 1)]);
        let mut queue = VecDeque::from([(1, 1, 1)]);
        let mut arrivals = 0;
        while let Some((position, last, jumps)) = queue.pop_front() {
            if last == 1 {
                assert_eq!(fewest_jumps(0, position), Ok(jumps));
                arrivals += 1;
            }
            for next in (last - 1..=last + 1).filter(|&next| next > 0) {
                if position + next <= FARTHEST && seen.insert((position + next, next)) {
                    queue.push_back((position + next, next, jumps + 1));
                }
            }
        }
        assert_eq!(arrivals, FARTHEST);
    }

    #[test]
    fn the_answer_steps_up_just_past_each_reach_at_every_scale() {
        for jumps in (1..33).flat_map(|bits| [(1 << bits) - 1, 1 << bits, (2 << bits) - 2]) {
            let farthest = u64::try_from(reach(jumps)).unwrap();
            assert_eq!((jumps_for(farthest), jumps_for(farthest + 1)), (jumps, jumps + 1));
        }
    }
}
