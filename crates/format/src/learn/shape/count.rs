//! How a number of lines, values or letters follows from the values before it.

use crate::Operator::{Add, Divide, Multiply, Power, Subtract};
use crate::learn::sketch::{FieldId, Term};

/// Only so many of the first single values are taken for counts or bounds.
pub const MAX_VARIABLES: usize = 16;
/// Only so many of the last are tried in pairs.
const MAX_PAIRED: usize = 5;

/// The single values in scope, as far as they can be counts. A variable is a position in it.
pub type Variables = Vec<Option<usize>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Base {
    One,
    Variable(usize),
    PowerOfTwo(usize),
    /// n(n − 1)/2.
    Pairs(usize),
    Sum(usize, usize),
    Product(usize, usize),
}

/// A base, times a factor, plus an offset.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Count {
    base: Base,
    factor: usize,
    offset: isize,
    /// How unusual it is.
    pub cost: i32,
}

/// The factor, offset and cost of each way to count by one variable.
const LINEAR: [(usize, isize, i32); 9] = [
    (1, 0, 0),
    (1, -1, 4),
    (1, 1, 8),
    (2, 0, 7),
    (1, -2, 12),
    (2, -1, 12),
    (2, 1, 12),
    (3, 0, 12),
    (2, -2, 14),
];

impl Count {
    pub fn constant(value: usize, cost: i32) -> Self {
        Self { base: Base::One, factor: value, offset: 0, cost }
    }

    /// Every count that is tried after so many variables.
    pub fn all(variables: usize) -> Vec<Self> {
        let mut all = Vec::new();
        let mut add = |base, factor, offset, cost| all.push(Self { base, factor, offset, cost });
        for variable in 0..variables {
            for (factor, offset, cost) in LINEAR {
                add(Base::Variable(variable), factor, offset, cost);
            }
            add(Base::PowerOfTwo(variable), 1, 0, 11);
            add(Base::PowerOfTwo(variable), 1, -1, 13);
            add(Base::Pairs(variable), 1, 0, 13);
            add(Base::Product(variable, variable), 1, 0, 12);
        }
        for first in variables.saturating_sub(MAX_PAIRED)..variables {
            for second in first + 1..variables {
                add(Base::Product(first, second), 1, 0, 15);
                add(Base::Sum(first, second), 1, 0, 15);
            }
        }
        all
    }

    pub fn of(self, variables: &[Option<usize>]) -> Option<usize> {
        let value = |variable: usize| *variables.get(variable)?;
        let base = match self.base {
            Base::One => 1,
            Base::Variable(n) => value(n)?,
            Base::PowerOfTwo(n) => 1usize.checked_shl(value(n)?.try_into().ok()?)?,
            Base::Pairs(n) => value(n)?.checked_mul(value(n)?.saturating_sub(1))? / 2,
            Base::Sum(n, m) => value(n)?.checked_add(value(m)?)?,
            Base::Product(n, m) => value(n)?.checked_mul(value(m)?)?,
        };
        base.checked_mul(self.factor)?.checked_add_signed(self.offset)
    }

    pub fn variables(self) -> impl Iterator<Item = usize> {
        let (first, second) = match self.base {
            Base::One => (None, None),
            Base::Variable(n) | Base::PowerOfTwo(n) | Base::Pairs(n) => (Some(n), None),
            Base::Sum(n, m) | Base::Product(n, m) => (Some(n), Some(m)),
        };
        first.into_iter().chain(second)
    }

    /// Whether it is too common to need more evidence than that it fits.
    pub fn is_common(self) -> bool {
        self.cost <= 8
    }

    /// `scope` has the field of each variable.
    pub fn term(self, scope: &[FieldId]) -> Term {
        let field = |variable: usize| Term::Field(scope[variable]);
        let base = match self.base {
            Base::One => Term::Constant(1),
            Base::Variable(n) => field(n),
            Base::PowerOfTwo(n) => Term::Constant(2).with(Power, field(n)),
            Base::Pairs(n) => field(n).with(Multiply, field(n).with(Subtract, 1)).with(Divide, 2),
            Base::Sum(n, m) => field(n).with(Add, field(m)),
            Base::Product(n, m) => field(n).with(Multiply, field(m)),
        };
        Term::Constant(self.factor as i128).with(Multiply, base).with(Add, self.offset as i128)
    }
}
