//! Whole lists that make a sort, a stack or a hash table do its worst.

use super::distribution::Direction;
use crate::walk::Interval;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// In even steps over the whole range.
    Sorted(Direction),
    /// Rising by one from the lower bound.
    Consecutive,
    /// Rising, and then falling.
    Peak,
    /// The lowest, the highest, the second lowest and so on.
    Zigzag,
    /// A quicksort that takes the middle value as its pivot always gets the highest.
    AgainstMiddlePivot,
    /// Musser's sequence, on which the median of three is always the second lowest.
    AgainstMedianPivot,
    /// Keys that share a bucket in libstdc++'s `unordered_map` and `unordered_set`.
    SameBucket,
    /// Keys that fill the slots which CPython's `dict` probes for one more, and then that one.
    SameProbes,
}

/// The numbers of buckets that a table of libstdc++ goes through. It grows when it is full.
const BUCKETS: [i128; 17] = [
    13, 29, 59, 127, 257, 541, 1109, 2357, 5087, 10273, 20753, 42043, 85229, 172_933, 351_061,
    712_697, 1_447_153,
];

impl Arrangement {
    /// But for the colliding keys, they all differ if the range has room for that.
    pub fn values(self, count: usize, range: Interval) -> Vec<i128> {
        let by_rank = |rank: &dyn Fn(usize) -> usize| {
            (0..count).map(|at| spread(rank(at), count, range)).collect::<Vec<_>>()
        };
        let (last, half) = (count.saturating_sub(1), count / 2);
        match self {
            Self::Sorted(way) => by_rank(&|at| way.rank(at as u128, count as u128) as usize),
            Self::Consecutive => {
                (0..count).map(|at| range.simplest().saturating_add(at as i128)).collect()
            }
            Self::Peak => by_rank(&|at| (2 * at).min(2 * (last - at) + 1)),
            Self::Zigzag => by_rank(&|at| if at % 2 == 0 { at / 2 } else { last - at / 2 }),
            Self::AgainstMiddlePivot => {
                let mut values = by_rank(&|at| at);
                (2..count).for_each(|at| values.swap(at, at / 2));
                values
            }
            Self::AgainstMedianPivot => {
                let half = half & !1;
                by_rank(&|at| match at {
                    _ if at >= 2 * half => at,
                    _ if at >= half => 2 * (at - half) + 1,
                    _ if at % 2 == 0 => at,
                    _ => half + at - 1,
                })
            }
            Self::SameBucket => same_bucket(count, range),
            Self::SameProbes => same_probes(count, range),
        }
    }
}

/// The value of this rank, among `count` that lie evenly over the range.
fn spread(rank: usize, count: usize, range: Interval) -> i128 {
    let (rank, count, size) = (rank as u128, count as u128, range.span().saturating_add(1));
    range.low.saturating_add_unsigned(size / count * rank + size % count * rank / count)
}

/// Enough multiples of a number of buckets to make the table grow to it, and no further.
fn same_bucket(count: usize, range: Interval) -> Vec<i128> {
    let multiples = |buckets: i128| (range.high / buckets).clamp(1, buckets);
    let is_reached = |pair: &&[i128]| pair[0] < multiples(pair[1]).min(count as i128 * 2 / 3);
    let buckets = BUCKETS.windows(2).rfind(is_reached).map_or(BUCKETS[0], |pair| pair[1]);
    (0..count).map(|at| (at as i128 % multiples(buckets) + 1) * buckets).collect()
}

/// A key under 32 is looked for in slot `key`, and after slot `i` in slot `5i + 1`. A table that
/// is two fifths full has its last size, since it doubles at two thirds.
fn same_probes(count: usize, range: Interval) -> Vec<i128> {
    let slots = (count as i128 * 3 / 2).min(range.high - 1).max(8);
    let slots = 1_i128 << slots.ilog2();
    let path = std::iter::successors(Some(6), |slot| Some((5 * slot + 1) % slots));
    let filling = path.filter(|slot| *slot > 1).take(slots as usize * 2 / 5);
    [slots + 1].into_iter().chain(filling).chain(std::iter::repeat(1)).take(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_arrangement_of_a_range_that_just_holds_it_is_a_permutation() {
        use Arrangement::*;
        let arrangements = [
            Sorted(Direction::Rising),
            Sorted(Direction::Falling),
            Consecutive,
            Peak,
            Zigzag,
            AgainstMiddlePivot,
            AgainstMedianPivot,
        ];
        for (arrangement, count) in
            arrangements.into_iter().flat_map(|it| (1..40).map(move |n| (it, n)))
        {
            let mut values = arrangement.values(count as usize, Interval::new(1, count));
            values.sort_unstable();
            assert_eq!(values, Vec::from_iter(1..=count), "{arrangement:?}");
        }
    }

    #[test]
    fn colliding_keys_fill_the_largest_table_that_their_range_allows() {
        let keys = Arrangement::SameBucket.values(100_000, Interval::new(1, 1_000_000_000));
        assert!(keys.iter().all(|key| key % 42043 == 0 && *key <= 1_000_000_000));
        assert!(std::collections::HashSet::<i128>::from_iter(keys).len() > 20753);
    }
}
