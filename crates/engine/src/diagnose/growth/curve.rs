//! The curve through a few points of size and time, by least squares on the logarithms.

/// No point may be further from the curve than by this factor.
const TOLERANCE: f64 = 1.25;
/// Flatter is no growth, and what is steeper over a few points is more likely exponential.
const EXPONENTS: std::ops::RangeInclusive<f64> = 0.35..=5.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Curve {
    /// The time is in proportion to the size to this power.
    Power(f64),
    /// The time doubles whenever the size rises by so much.
    Doubling(f64),
}

impl Curve {
    /// None for fewer than three points, and for points that fit neither kind.
    pub fn through(points: &[(f64, f64)]) -> Option<Self> {
        match slope(points, f64::ln) {
            Some(exponent) if EXPONENTS.contains(&exponent) => Some(Curve::Power(exponent)),
            _ => {
                let (first, last) = (points.first()?, points.last()?);
                let is_steep = (last.1 / first.1).log(last.0 / first.0) > *EXPONENTS.end();
                let slope = slope(points, |size| size).filter(|_| is_steep)?;
                Some(Curve::Doubling(std::f64::consts::LN_2 / slope))
            }
        }
    }

    /// How many times as long the size `to` takes as the size `from`.
    pub fn factor(self, from: f64, to: f64) -> f64 {
        match self {
            Curve::Power(exponent) => (to / from).powf(exponent),
            Curve::Doubling(step) => ((to - from) / step).exp2(),
        }
    }
}

/// Of the logarithm of the time, against `measure` of the size.
fn slope(points: &[(f64, f64)], measure: fn(f64) -> f64) -> Option<f64> {
    let plotted = points.iter().map(|&(size, time)| (measure(size), time.ln()));
    let count = points.len() as f64;
    let (mean_x, mean_y) =
        plotted.clone().fold((0.0, 0.0), |sum, (x, y)| (sum.0 + x / count, sum.1 + y / count));
    let mut centred = plotted.map(|(x, y)| (x - mean_x, y - mean_y));
    let slope = centred.clone().map(|(x, y)| x * y).sum::<f64>()
        / centred.clone().map(|(x, _)| x * x).sum::<f64>();
    (points.len() >= 3 && centred.all(|(x, y)| (y - slope * x).abs() <= TOLERANCE.ln()))
        .then_some(slope)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn through(sizes: &[f64], time: impl Fn(f64) -> f64) -> Option<Curve> {
        Curve::through(&Vec::from_iter(sizes.iter().map(|&size| (size, time(size)))))
    }

    #[test]
    fn a_power_is_found_through_noise() {
        for exponent in [0.5, 1.0, 2.0, 3.0] {
            let noisy = |n: f64| n.powf(exponent) * if n == 200.0 { 1.2 } else { 1.0 };
            let Some(Curve::Power(found)) = through(&[100.0, 200.0, 400.0, 800.0], noisy) else {
                panic!("no power of {exponent}")
            };
            assert!((found - exponent).abs() < 0.05, "{found}");
        }
    }

    #[test]
    fn doubling_is_told_from_a_power() {
        let curve = through(&[22.0, 24.0, 26.0, 28.0], |n| (n / 2.0).exp2()).unwrap();
        assert!(matches!(curve, Curve::Doubling(step) if (step - 2.0).abs() < 1e-9));
        assert!((curve.factor(28.0, 40.0) - 64.0).abs() < 1e-6);
    }

    #[test]
    fn a_step_a_level_line_and_two_points_fit_nothing() {
        let sizes = [100.0, 200.0, 400.0, 800.0];
        assert_eq!(through(&sizes, |n| if n < 500.0 { 5.0 } else { 400.0 }), None);
        assert_eq!(through(&sizes, |_| 50.0), None);
        assert_eq!(through(&sizes[..2], |n| n * n), None);
    }
}
