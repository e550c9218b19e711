//! Whether a number is near enough to the answer, decided exactly.

use bigdecimal::BigDecimal;

use crate::problem::Tolerance;

/// Digits, or a power of ten, beyond which exact arithmetic would take too long.
const MOST_DIGITS: u64 = 100_000;

/// False unless both words are numbers.
pub fn is_within(tolerance: Tolerance, given: &[u8], right: &[u8]) -> bool {
    let (Some((given, near_given)), Some((right, near_right))) = (number(given), number(right))
    else {
        return false;
    };
    let error = (near_given - near_right).abs();
    let bound = tolerance.absolute.max(tolerance.relative * near_right.abs());
    // Each of the few roundings above is off by at most 2⁻⁵³ of one of these, or underflows.
    let doubt = 1e-14 * (near_given.abs() + near_right.abs() + bound) + f64::MIN_POSITIVE;
    if (error - bound).abs() > doubt {
        return error < bound;
    }
    is_exactly_within(tolerance, given, right).unwrap_or(false)
}

fn number(word: &[u8]) -> Option<(&str, f64)> {
    let text = str::from_utf8(word).ok()?;
    Some((text, text.parse().ok()?))
}

/// None for `inf` and `nan` too.
fn is_exactly_within(tolerance: Tolerance, given: &str, right: &str) -> Option<bool> {
    let exact = |text: &str| {
        let number: BigDecimal =
            (text.len() as u64 <= MOST_DIGITS).then(|| text.parse().ok())??;
        (number.fractional_digit_count().unsigned_abs() <= MOST_DIGITS).then_some(number)
    };
    // The shortest decimal that reads as a bound is the one that its user wrote.
    let [absolute, relative] =
        [tolerance.absolute, tolerance.relative].map(|it| exact(&format!("{it:e}")));
    let (given, right) = (exact(given)?, exact(right)?);
    Some((given - &right).abs() <= absolute?.max(relative? * right.abs()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_double_cannot_tell_apart_is_still_told_apart() {
        let (huge, nearly_huge) = ("9".repeat(400), "9".repeat(399) + "8");
        for (absolute, relative, given, right, expected) in [
            (0.0, 0.0, "1000000000000000001", "1000000000000000000", false),
            (0.5, 0.0, "9007199254740993", "9007199254740992", false),
            (1.0, 0.0, "9007199254740993", "9007199254740992", true),
            (0.0, 1e-6, "1000000000000000001", "1e18", true),
            (0.0, 0.0, "0.10000000000000000001", "0.1", false),
            (0.0, 0.0, "+.50", "5.e-1", true),
            (0.0, 0.0, "-0.0", "0", true),
            (0.0, 0.0, "1e-400", "0", false),
            (0.01, 0.0, "0.31", "0.3", true),
            (0.01, 0.0, "0.31000000000000000001", "0.3", false),
            (0.0, 1e-9, &nearly_huge, &huge, true),
            (0.0, 0.0, &nearly_huge, &huge, false),
            (1.0, 1.0, "1e999999999999", "1", false),
            (1.0, 1.0, "inf", "INF", false),
        ] {
            let tolerance = Tolerance { absolute, relative };
            assert_eq!(
                is_within(tolerance, given.as_bytes(), right.as_bytes()),
                expected,
                "{given}"
            );
        }
    }
}
