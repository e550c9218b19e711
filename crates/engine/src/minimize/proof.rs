//! "The smallest" rests on passes, most of them warm. Before it is said, fresh runs repeat them.

use super::trials::Trials;
use crate::budget::Phase;

/// Up to so many smaller inputs are all run fresh. Of more, at least so many are.
const FEW: usize = 32;

/// Whether the `smaller` inputs, which are in order and have passed, pass fresh as well.
pub fn holds_fresh(smaller: &[String], trials: &mut Trials) -> bool {
    let (order, timer) = (sample_order(smaller.len()), trials.time().start(Phase::Proof));
    let texts: Vec<&str> = order.into_iter().map(|position| smaller[position].as_str()).collect();
    trials.all_pass_fresh(&texts, |index| index < FEW || !timer.is_up())
}

/// All the positions, so that any start of them is a fair sample: both ends, and then the rest
/// ever more densely.
fn sample_order(count: usize) -> Vec<usize> {
    const END: usize = FEW / 4;
    let mut order: Vec<usize> = (0..count).collect();
    order
        .sort_by_key(|&at| (at >= END && at + END < count, std::cmp::Reverse(at.trailing_zeros())));
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_sample_holds_both_ends_and_leaves_no_wide_gap() {
        let mut sample = sample_order(1000)[..FEW].to_vec();
        sample.sort_unstable();
        assert_eq!((sample[7], sample[FEW - 8]), (7, 992));
        assert!(sample.windows(2).all(|pair| pair[1] - pair[0] <= 64), "{sample:?}");
    }
}
