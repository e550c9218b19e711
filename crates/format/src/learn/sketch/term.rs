//! The expressions of a sketch.

use super::FieldId;
use crate::Operator;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Constant(i128),
    Field(FieldId),
    Word(String),
    Binary(Operator, Box<Term>, Box<Term>),
    /// Of one of the language's functions.
    Call(&'static str, Vec<Term>),
    /// The field's value at these positions, or else the last term if there is one.
    Earlier(FieldId, Vec<Term>, Option<Box<Term>>),
}

impl From<i128> for Term {
    fn from(value: i128) -> Self {
        Term::Constant(value)
    }
}

impl Term {
    /// `self operator other`, with constants worked out and neutral ones left out.
    pub fn with(self, operator: Operator, other: impl Into<Term>) -> Term {
        use Operator::{Add, Multiply, Subtract};
        match (self, operator, other.into()) {
            (Term::Constant(a), _, Term::Constant(b)) if let Ok(value) = operator.apply(a, b) => {
                Term::Constant(value)
            }
            (term, Add | Subtract, Term::Constant(0))
            | (term, Multiply, Term::Constant(1))
            | (Term::Constant(1), Multiply, term) => term,
            (term, Add, Term::Constant(b @ -1_000_000..0)) => term.with(Subtract, -b),
            (a, _, b) => Term::Binary(operator, Box::new(a), Box::new(b)),
        }
    }

    pub fn call(function: &'static str, argument: Term) -> Term {
        Term::Call(function, vec![argument])
    }

    /// The condition that it is one. None unless those up to `most` are few enough to be hit by chance.
    pub fn among_powers_of_two(self, most: i128) -> Option<Term> {
        let powers =
            (0..=12).map(|exponent| 1 << exponent).filter(|it| *it <= most && most <= 1 << 12);
        powers
            .map(|it| self.clone().with(Operator::Equal, it))
            .reduce(|all, next| all.with(Operator::Or, next))
    }

    pub fn constant(&self) -> Option<i128> {
        match self {
            Term::Constant(value) => Some(*value),
            _ => None,
        }
    }

    pub fn fields(&self) -> Vec<FieldId> {
        match self {
            Term::Constant(_) | Term::Word(_) => Vec::new(),
            Term::Field(id) => vec![*id],
            Term::Binary(_, left, right) => [left.fields(), right.fields()].concat(),
            Term::Call(_, arguments) => arguments.iter().flat_map(Term::fields).collect(),
            Term::Earlier(id, positions, otherwise) => {
                let parts = positions.iter().chain(otherwise.as_deref());
                parts.flat_map(Term::fields).chain([*id]).collect()
            }
        }
    }

    /// With other fields in the place of its own. None if one has none.
    pub fn renamed(&self, other: &dyn Fn(FieldId) -> Option<FieldId>) -> Option<Term> {
        Some(match self {
            Term::Field(id) => Term::Field(other(*id)?),
            Term::Binary(operator, left, right) => {
                left.renamed(other)?.with(*operator, right.renamed(other)?)
            }
            _ => self.clone(),
        })
    }

    /// `value` gives a number's value, and a word's length.
    pub fn evaluate(&self, value: &impl Fn(FieldId) -> Option<i128>) -> Option<i128> {
        match self {
            Term::Constant(constant) => Some(*constant),
            Term::Field(id) => value(*id),
            Term::Binary(operator, left, right) => {
                operator.apply(left.evaluate(value)?, right.evaluate(value)?).ok()
            }
            Term::Call("len", word) => word.first()?.evaluate(value),
            Term::Word(_) | Term::Call(..) | Term::Earlier(..) => None,
        }
    }
}
