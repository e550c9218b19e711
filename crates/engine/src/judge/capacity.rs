//! Learns which inputs are too large for a slow reference, so that few have to be waited for.

use std::time::Duration;

/// The two ways in which an input can be large: a brute force loops over its values, or up to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// One for a number, and one for each character of any other word.
    values: usize,
    /// Of the longest number.
    digits: usize,
}

impl Size {
    pub fn of(input: &str) -> Self {
        // Longer than a 64-bit integer, it is a string of digits.
        const LONGEST_NUMBER: usize = 20;
        let mut size = Self { values: 0, digits: 0 };
        for word in input.split_ascii_whitespace().map(|word| word.trim_start_matches('-')) {
            if word.len() <= LONGEST_NUMBER && word.bytes().all(|byte| byte.is_ascii_digit()) {
                size = Self { values: size.values + 1, digits: size.digits.max(word.len()) };
            } else {
                size.values += word.len();
            }
        }
        size
    }
}

#[derive(Default)]
pub struct Capacity {
    /// An input at least as large as one of these, in both ways, is skipped.
    frontier: Vec<Size>,
    most_values_done: usize,
    /// How many values a quadratic reference could do, going by its runs so far.
    values_within_capacity: usize,
}

impl Capacity {
    pub fn admits(&self, size: Size) -> bool {
        !self.frontier.iter().any(|edge| size.values >= edge.values && size.digits >= edge.digits)
    }

    /// No longer input is admitted, so none need be made.
    pub fn max_bytes(&self) -> usize {
        const MOST_BYTES_A_VALUE: usize = 22;
        let by_length = self.frontier.iter().filter(|edge| edge.digits == 0);
        by_length
            .map(|edge| edge.values.saturating_mul(MOST_BYTES_A_VALUE))
            .min()
            .unwrap_or(usize::MAX)
    }

    pub fn note_done(&mut self, size: Size, took: Duration, allowed: Duration) {
        let room = allowed.div_duration_f64(took.max(Duration::from_millis(1))).sqrt();
        self.most_values_done = self.most_values_done.max(size.values);
        self.values_within_capacity =
            self.values_within_capacity.max((size.values as f64 * room) as usize);
    }

    /// The edge is set well below the input, so that a few time-outs close in on the true one.
    pub fn note_too_slow(&mut self, size: Size) {
        let fewer_values = size.values * 2 / 3;
        self.frontier.push(if size.values > self.most_values_done && self.most_values_done > 0 {
            let values =
                fewer_values.min(self.values_within_capacity).max(self.most_values_done + 1);
            Size { values, digits: 0 }
        } else {
            // It has done inputs as long, so the numbers in this one are to blame as well.
            // The very smallest inputs are never barred, whatever it hung on.
            let least_digits = if fewer_values < 8 { 2 } else { 1 };
            Size { values: fewer_values, digits: (size.digits * 3).div_ceil(4).max(least_digits) }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn list(length: usize, value: u64) -> Size {
        Size::of(&format!("{value} ").repeat(length))
    }

    #[test]
    fn a_long_input_that_times_out_bars_long_ones_but_not_large_numbers() {
        let mut capacity = Capacity::default();
        capacity.note_done(list(100, 7), SECOND / 100, SECOND);
        capacity.note_too_slow(list(100_000, 7));
        assert!(capacity.admits(list(500, 1_000_000_000)));
        assert!(!capacity.admits(list(2000, 0)));
        assert!(capacity.max_bytes() < 100_000);
    }

    #[test]
    fn a_short_input_that_times_out_bars_large_numbers() {
        let mut capacity = Capacity::default();
        capacity.note_done(list(2, 7), SECOND / 100, SECOND);
        capacity.note_too_slow(list(2, 1_000_000_000));
        assert!(capacity.admits(list(2, 1_000_000)));
        assert!(!capacity.admits(list(2, 100_000_000)));
    }
}
