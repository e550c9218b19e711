//! Values that carry across rounds: numbers, and bags of integers.

use super::{Expr, Id, Span};

#[derive(Debug)]
pub struct Update {
    pub target: Id,
    pub action: Action,
    pub span: Span,
}

#[derive(Debug)]
pub enum Action {
    Set(Expr),
    /// Apart from `Set`, so that looking ahead can multiply it by a count of rounds.
    Add(Expr),
    Clear,
    Insert(Expr),
    /// All the values of this series.
    InsertAll(usize),
    /// One copy, which must be there.
    Remove(Expr),
}

impl Action {
    pub fn operand(&self) -> Option<&Expr> {
        match self {
            Self::Set(it) | Self::Add(it) | Self::Insert(it) | Self::Remove(it) => Some(it),
            Self::Clear | Self::InsertAll(_) => None,
        }
    }
}

/// Of a number: `in bag` or `not in bag`.
#[derive(Clone, Copy, Debug)]
pub struct Membership {
    pub bag: Id,
    pub is_member: bool,
}

/// What an expression asks of a bag, besides its size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Min,
    Max,
    Copies(Box<Expr>),
}
