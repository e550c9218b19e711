//! Ranges of integers, and arithmetic on them that never leaves out a possible result.

use std::ops::RangeInclusive;

use crate::syntax::Operator;

/// Both ends are included. The ends of `i128` stand for "no bound".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub low: i128,
    pub high: i128,
}

impl From<Interval> for RangeInclusive<i128> {
    fn from(interval: Interval) -> Self {
        interval.low..=interval.high
    }
}

impl Interval {
    pub const ANY: Self = Self::new(i128::MIN, i128::MAX);
    pub const COUNT: Self = Self::new(0, i128::MAX);
    pub const TRUTH: Self = Self::new(0, 1);

    pub const fn new(low: i128, high: i128) -> Self {
        Self { low, high }
    }

    pub const fn point(value: i128) -> Self {
        Self::new(value, value)
    }

    pub fn is_empty(self) -> bool {
        self.low > self.high
    }

    pub fn is_point(self) -> bool {
        self.low == self.high
    }

    pub fn contains(self, value: i128) -> bool {
        (self.low..=self.high).contains(&value)
    }

    /// The distance between the ends.
    pub fn span(self) -> u128 {
        self.high.abs_diff(self.low)
    }

    pub fn clamp(self, value: i128) -> i128 {
        value.min(self.high).max(self.low)
    }

    /// The member nearest to zero.
    pub fn simplest(self) -> i128 {
        self.clamp(0)
    }

    /// The members within `distance` of the simplest.
    pub fn simplest_part(self, distance: u128) -> Self {
        let centre = self.simplest();
        let low = centre.saturating_sub_unsigned(distance).max(self.low);
        Self::new(low, centre.saturating_add_unsigned(distance).min(self.high))
    }

    /// From the lowest even member to the highest.
    pub fn even_part(self) -> Option<Self> {
        self.intersect(Self::new(self.low.checked_add(self.low & 1)?, self.high & !1))
    }

    pub fn intersect(self, other: Self) -> Option<Self> {
        Some(Self::new(self.low.max(other.low), self.high.min(other.high)))
            .filter(|both| !both.is_empty())
    }

    pub fn abs(self) -> Self {
        let farthest = self.low.saturating_abs().max(self.high.saturating_abs());
        Self::new(self.simplest().saturating_abs(), farthest)
    }

    /// The least interval that holds both.
    pub fn hull(self, other: Self) -> Self {
        Self::new(self.low.min(other.low), self.high.max(other.high))
    }

    /// It is at most any argument that is not 0, and it is 0 only if both are.
    fn gcd(self, other: Self) -> Self {
        let (a, b) = (self.abs(), other.abs());
        let cap = |it: Self| if it.low > 0 { it.high } else { a.high.max(b.high) };
        Self::new(a.low.max(b.low).min(1), cap(a).min(cap(b)))
    }

    pub fn apply(self, operator: Operator, other: Self) -> Self {
        if self.is_point() && other.is_point() {
            return operator.apply(self.low, other.low).map_or(Self::ANY, Self::point);
        }
        // Where it has a value, each of these operators is monotone in each argument.
        let corners = |apply: &dyn Fn(i128, i128) -> i128| {
            let [a, b] = [other.low, other.high].map(|right| apply(self.low, right));
            let [c, d] = [other.low, other.high].map(|right| apply(self.high, right));
            Self::new(a.min(b).min(c).min(d), a.max(b).max(c).max(d))
        };
        let exact = |left, right| operator.apply(left, right).unwrap_or(i128::MAX);
        match operator {
            Operator::Add => {
                Self::new(self.low.saturating_add(other.low), self.high.saturating_add(other.high))
            }
            Operator::Subtract => corners(&i128::saturating_sub),
            Operator::Multiply => corners(&i128::saturating_mul),
            Operator::Divide if !other.contains(0) => corners(&exact),
            Operator::Power if self.low < 0 && other.is_point() && other.low % 2 == 0 => {
                self.abs().apply(operator, other)
            }
            Operator::Power if self.low >= 1 && other.low >= 0 => corners(&exact),
            Operator::Power if self.low >= 0 && other.low >= 1 => corners(&exact),
            Operator::Gcd => self.gcd(other),
            Operator::Remainder if other.low > 0 => Self::new(0, other.high - 1),
            Operator::Divide | Operator::Power | Operator::Remainder => Self::ANY,
            Operator::Equal | Operator::NotEqual => match self.intersect(other) {
                Some(_) => Self::TRUTH,
                None => Self::point((operator == Operator::NotEqual).into()),
            },
            Operator::And => Self::new(self.low.min(other.low), self.high.min(other.high)),
            Operator::Or => Self::new(self.low.max(other.low), self.high.max(other.high)),
            _ => corners(&exact),
        }
    }
}
