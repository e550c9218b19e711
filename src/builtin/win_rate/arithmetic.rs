//! The ways in which programs work out a rate, reproduced to the bit.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    Exact,
    /// `(double) y / x * 100`
    Double,
    /// `y / (x / 100.0)`
    DoubleByHundredth,
    /// `100.0 / x * y`
    DoubleByReciprocal,
    /// `(long double) y / x * 100` on x86
    LongDouble,
    /// `(float) y / x * 100`
    Float,
    /// `(float) y / x * 100.0`
    FloatThenDouble,
    /// `(float) y * 100 / x`
    FloatMultipliedFirst,
    /// `(float) (y * 100) / x`
    FloatOfTheProduct,
    /// `float ratio = (double) y / x`, times 100
    RatioInFloat,
    /// `float rate = 100.0 * y / x`
    StoredInFloat,
    /// `y * 100 / x` in `int`
    Wrapped,
    /// `y * 100 / x` in `unsigned`
    WrappedUnsigned,
    /// `(200 * y + x) / (2 * x)`
    Rounded,
    /// `round((double) y / x * 100)`
    RoundedDouble,
    /// Python's `round(y * 100 / x)`
    RoundedToEven,
    /// Python's `round(y / x * 100)`
    RoundedDoubleToEven,
}

impl Arithmetic {
    pub const FLOATING: [Self; 10] = [
        Self::Double,
        Self::DoubleByHundredth,
        Self::DoubleByReciprocal,
        Self::LongDouble,
        Self::Float,
        Self::FloatThenDouble,
        Self::FloatMultipliedFirst,
        Self::FloatOfTheProduct,
        Self::RatioInFloat,
        Self::StoredInFloat,
    ];
    pub const WRAPPING: [Self; 2] = [Self::Wrapped, Self::WrappedUnsigned];
    pub const ROUNDING: [Self; 4] =
        [Self::Rounded, Self::RoundedDouble, Self::RoundedToEven, Self::RoundedDoubleToEven];

    /// The whole percentage that a program arrives at. Both numbers must be below 2⁵⁵.
    pub fn rate(self, played: i64, won: i64) -> i64 {
        let (x, y) = (played as f64, won as f64);
        let exact = 100 * won / played;
        match self {
            Self::LongDouble if 100 * won % played == 0 => {
                exact - i64::from(long_double_falls_short(exact as u128))
            }
            Self::Wrapped => i64::from((100 * won) as i32) / played,
            Self::WrappedUnsigned => i64::from((100 * won) as u32) / played,
            Self::Rounded => (200 * won + played) / (2 * played),
            Self::RoundedDouble => (y / x * 100.0).round() as i64,
            Self::RoundedToEven => (y * 100.0 / x).round_ties_even() as i64,
            Self::RoundedDoubleToEven => (y / x * 100.0).round_ties_even() as i64,
            _ => self.untruncated(x, y).map_or(exact, |rate| rate as i64),
        }
    }

    /// The floating-point rate before it is cut to a whole number, where Rust can compute it.
    pub fn untruncated(self, x: f64, y: f64) -> Option<f64> {
        let (short_x, short_y) = (x as f32, y as f32);
        Some(match self {
            Self::Double => y / x * 100.0,
            Self::DoubleByHundredth => y / (x / 100.0),
            Self::DoubleByReciprocal => 100.0 / x * y,
            Self::Float => (short_y / short_x * 100.0).into(),
            Self::FloatThenDouble => f64::from(short_y / short_x) * 100.0,
            Self::FloatMultipliedFirst => (short_y * 100.0 / short_x).into(),
            Self::FloatOfTheProduct => ((y * 100.0) as f32 / short_x).into(),
            Self::RatioInFloat => ((y / x) as f32 * 100.0).into(),
            Self::StoredInFloat => ((100.0 * y / x) as f32).into(),
            _ => return None,
        })
    }
}

/// Whether `percent / 100 * 100` comes out below `percent` with a 64-bit significand. Only whole
/// percentages can: any other rate is at least 1/X away from one, far more than the error.
pub fn long_double_falls_short(percent: u128) -> bool {
    const SIGNIFICAND: u32 = 64;
    const POINT: u32 = 100;
    let rounded = |value: u128| {
        let unit = 1 << (u128::BITS - value.leading_zeros()).saturating_sub(SIGNIFICAND);
        let (units, rest) = (value / unit, value % unit);
        (units + u128::from(2 * rest > unit || (2 * rest == unit && units % 2 == 1))) * unit
    };
    rounded(rounded((percent << POINT) / 100) * 100) < percent << POINT
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percentages_missed(arithmetic: Arithmetic) -> Vec<i64> {
        (0..=100).filter(|&percent| arithmetic.rate(100, percent) != percent).collect()
    }

    #[test]
    fn each_width_misses_the_percentages_that_the_hardware_misses() {
        assert_eq!(percentages_missed(Arithmetic::Double), [29, 57, 58]);
        assert_eq!(percentages_missed(Arithmetic::Float), [53, 59]);
        assert_eq!(percentages_missed(Arithmetic::LongDouble), [53, 59]);
    }
}
