//! The closed forms as they come out in 32-bit floating point, reproduced to the bit.

#[derive(Clone, Copy, Debug)]
pub struct FloatProgram {
    root: Root,
    /// Whether the distance is a float too, which makes floats of what it is compared with.
    is_distance_float: bool,
    formula: Formula,
}

/// Where a square root is cut to 32 bits.
#[derive(Clone, Copy, Debug)]
enum Root {
    Throughout,
    Result,
    Argument,
}

/// The ways from a root r = √d to the answer.
#[derive(Clone, Copy, Debug)]
enum Formula {
    /// `(int) sqrt(4d - k)`
    FourDLess(i64),
    /// `ceil(2r) - 1`
    TwiceTheRoot,
    /// With n = ⌊r⌋: a square, else the lower or the upper half of the way to the next.
    ThreeCases(Square, LowerHalf),
    /// `d <= n * n`, with n the nearest root
    Nearest,
    /// `r <= n`, with n the nearest root
    NearestByRoot,
    /// `d <= n * n - n`, with n = ⌈r⌉
    Ceiling,
    /// `d <= n * n`, with n = ⌈(√(4d + 1) − 1) / 2⌉
    Quadratic,
}

#[derive(Clone, Copy, Debug)]
enum Square {
    /// `r == n`
    WholeRoot,
    /// `d == n * n`
    Equal,
    /// `d <= n * n`
    AtMost,
}

#[derive(Clone, Copy, Debug)]
enum LowerHalf {
    /// `d <= n * n + n`
    AtMost,
    /// `n * n < d && d <= n * n + n`
    Between,
    /// `r - n < 0.5`
    BelowAHalf,
    /// `r - n <= 0.5`
    UpToAHalf,
}

impl FloatProgram {
    pub fn all() -> Vec<Self> {
        use {Formula::*, LowerHalf::*};
        let mut formulas = vec![TwiceTheRoot, Nearest, NearestByRoot, Ceiling, Quadratic];
        formulas.extend([1, 2, 3].map(FourDLess));
        for square in [Square::WholeRoot, Square::Equal, Square::AtMost] {
            formulas
                .extend([AtMost, Between, BelowAHalf, UpToAHalf].map(|it| ThreeCases(square, it)));
        }
        let mut programs = Vec::new();
        for root in [Root::Throughout, Root::Result, Root::Argument] {
            for is_distance_float in [false, true] {
                programs.extend(formulas.iter().map(|&formula| Self {
                    root,
                    is_distance_float,
                    formula,
                }));
            }
        }
        programs
    }

    pub fn answer(self, distance: i64) -> i64 {
        let held = |value: i64| if self.is_distance_float { value as f32 as i64 } else { value };
        let d = held(distance);
        let r = self.root.of(d);
        let odd_up_to_the_square = |n: i64| 2 * n - i64::from(d <= held(n * n));
        match self.formula {
            Formula::FourDLess(k) => self.root.of(4 * d - k) as i64,
            Formula::TwiceTheRoot => (2.0 * r).ceil() as i64 - 1,
            Formula::ThreeCases(square, lower_half) => {
                let n = r as i64;
                let is_square = match square {
                    Square::WholeRoot => r.fract() == 0.0,
                    Square::Equal => d == held(n * n),
                    Square::AtMost => d <= held(n * n),
                };
                let is_lower = match lower_half {
                    LowerHalf::AtMost => d <= held(n * n + n),
                    LowerHalf::Between => held(n * n) < d && d <= held(n * n + n),
                    LowerHalf::BelowAHalf => r.fract() < 0.5,
                    LowerHalf::UpToAHalf => r.fract() <= 0.5,
                };
                if is_square { 2 * n - 1 } else { 2 * n + i64::from(!is_lower) }
            }
            Formula::Nearest => odd_up_to_the_square(r.round() as i64),
            Formula::NearestByRoot => 2 * r.round() as i64 - i64::from(r <= r.round()),
            Formula::Ceiling => {
                let n = r.ceil() as i64;
                2 * n - 1 - i64::from(d <= held(n * n - n))
            }
            Formula::Quadratic => {
                odd_up_to_the_square(((self.root.of(4 * d + 1) - 1.0) / 2.0).ceil() as i64)
            }
        }
    }
}

impl Root {
    fn of(self, value: i64) -> f64 {
        match self {
            Root::Throughout => (value as f32).sqrt().into(),
            Root::Result => ((value as f64).sqrt() as f32).into(),
            Root::Argument => f64::from(value as f32).sqrt(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::builtin::jumps::{cases::suspects, solver::jumps_for};

    #[test]
    fn the_formulas_first_fail_where_real_programs_do() {
        for (formula, first) in [
            (Formula::FourDLess(1), 4_196_352),
            (Formula::TwiceTheRoot, 9_440_257),
            (Formula::ThreeCases(Square::WholeRoot, LowerHalf::AtMost), 16_777_217),
            (Formula::ThreeCases(Square::Equal, LowerHalf::AtMost), 16_785_407),
        ] {
            let program =
                FloatProgram { root: Root::Throughout, is_distance_float: false, formula };
            let fails = |&d: &u64| program.answer(d as i64) != jumps_for(d) as i64;
            assert_eq!(suspects().find(fails), Some(first), "{formula:?}");
        }
    }
}
