//! Why a walk gave no input. Cheap to make, as most are never shown.

use super::Interval;
use crate::brackets::Imbalance;
use crate::graph::Flaw;
use crate::maze::MazeFlaw;
use crate::syntax::{Id, Membership, Span, Undefined};

#[derive(Clone, Debug)]
pub struct Reject {
    pub cause: Cause,
    /// The part of the description that was not met.
    pub rule: Span,
    /// How far the source had come.
    pub position: usize,
    /// Where in the source the values at fault start.
    pub culprit: usize,
}

#[derive(Clone, Debug)]
pub enum Cause {
    /// The source has no value that suits this site.
    Number(Id, Interval),
    /// An unwritten number is measured as this, which is out of its range.
    Length(Id, Interval, i128),
    Word(Id, Vec<Interval>),
    Choice(Id),
    NoBranch(Id),
    /// The source lacks this sign of a list.
    Sign(String),
    /// The source has more than the line or the description takes.
    Surplus {
        on_line: bool,
    },
    EmptyRange(Interval),
    Undefined(Undefined),
    Condition,
    /// This value is not as wanted.
    Membership(Membership, i128),
    /// The same as the round of this number.
    Duplicate(usize),
    Unsorted,
    Graph(Flaw),
    Maze(MazeFlaw),
    Unbalanced(Imbalance),
    /// Over a limit on size. No other try can mend that.
    TooLarge,
    TooSlow,
    /// More values than the sink holds.
    SinkFull,
    /// The source wants no input from this walk.
    Abandoned,
}

impl Cause {
    pub fn is_limit(&self) -> bool {
        matches!(self, Cause::TooLarge | Cause::TooSlow | Cause::SinkFull)
    }

    pub fn is_final(&self) -> bool {
        self.is_limit() || matches!(self, Cause::Abandoned)
    }
}
