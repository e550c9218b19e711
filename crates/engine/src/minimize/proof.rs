//! "The smallest" rests on passes, most of them warm. Before it is said, fresh runs repeat them.

use std::time::{Duration, Instant};

use super::trials::Trials;

/// Up to so many smaller inputs are all run fresh. Of more, at least so many are.
const FEW: usize = 32;
/// For as many more as fit.
const TIME: Duration = Duration::from_secs(1);

/// Whether the `smaller` inputs, which are in order and have passed, pass fresh as well.
pub fn holds_fresh(smaller: &[String], trials: &mut Trials) -> bool {
    let (order, deadline) = (sample_order(smaller.len()), Instant::now() + TIME);
    let texts: Vec<&str> = order.into_iter().map(|position| smaller[position].as_str()).collect();
    trials.all_pass_fresh(&texts, |index| index < FEW || Instant::now() < deadline)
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
