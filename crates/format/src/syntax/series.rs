//! The values of a field that expressions take by position.

use super::{Bounds, Expr, Id, Operator, Side};

#[derive(Debug)]
pub struct Series {
    pub site: Id,
    /// The serial numbers of the blocks whose rounds the positions count, outermost first.
    pub blocks: Vec<usize>,
    /// No value lies outside these two.
    pub limits: (i128, i128),
}

impl Series {
    pub fn limit_by(&mut self, bounds: &Bounds) {
        let high = bounds.high.as_ref().map_or(i128::MAX, |high| self.limit(high, Side::High));
        self.limits = (self.limit(&bounds.low, Side::Low), high);
    }

    /// The bound is no farther out than this or than an earlier value of the field. So, by
    /// induction, no value is farther out than this.
    fn limit(&self, bound: &Expr, side: Side) -> i128 {
        let (outermost, innermost) = match side {
            Side::Low => (i128::MIN, i128::MAX),
            Side::High => (i128::MAX, i128::MIN),
        };
        let limit = |part| self.limit(part, side);
        match (bound, side) {
            (Expr::Constant(value), _) => *value,
            (Expr::Element(element), _) if element.site == self.site => innermost,
            (Expr::Binary(Operator::Min, a, b), _) | (Expr::Else(a, b), Side::Low) => {
                limit(a).min(limit(b))
            }
            (Expr::Binary(Operator::Max, a, b), _) | (Expr::Else(a, b), Side::High) => {
                limit(a).max(limit(b))
            }
            (Expr::Binary(Operator::Add, a, step), Side::Low)
            | (Expr::Binary(Operator::Subtract, a, step), Side::High)
                if matches!(**step, Expr::Constant(0..)) =>
            {
                limit(a)
            }
            _ => outermost,
        }
    }
}
