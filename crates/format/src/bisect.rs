//! Binary search over all of `i128`.

/// The value nearest to `bad` that is still good, if goodness changes once between the two.
/// Neither end is tested.
pub fn last_good(mut good: i128, mut bad: i128, mut is_good: impl FnMut(i128) -> bool) -> i128 {
    // The neighbour first: once a sum has reached its cap, that settles it for every later value.
    let mut middle = good + (bad.cmp(&good) as i128);
    while good.abs_diff(bad) > 1 {
        *(if is_good(middle) { &mut good } else { &mut bad }) = middle;
        middle = good.midpoint(bad);
    }
    good
}
