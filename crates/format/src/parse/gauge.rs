//! Expressions that are no part of a description, to be worked out on its inputs.

use super::Parser;
use super::cursor::Cursor;
use super::expression::Typed;
use crate::syntax::Expr;

/// They are read as a `require` would be at the end of the block with this serial number.
#[derive(Clone, Copy, Default)]
pub struct Gauges<'a> {
    pub block: usize,
    pub expressions: &'a [String],
}

impl Parser<'_> {
    /// Those of the block that is about to end. One that is not legal there is `None`.
    pub(super) fn gauges(&mut self) -> Vec<Option<Expr>> {
        let Gauges { block, expressions } = self.wanted;
        if self.scopes.last().is_none_or(|scope| scope.serial != block) {
            return Vec::new();
        }
        let (cursor, nesting) = (self.cursor, self.nesting);
        let mut gauges = Vec::new();
        for source in expressions {
            (self.cursor, self.operators) = (Cursor { source, at: 0 }, 0);
            gauges.push(match self.inner().map(|it| it.value) {
                Ok(Typed::Number(number)) => Some(number.units),
                Ok(Typed::Truth(truth)) => Some(truth),
                _ => None,
            });
            (self.gathered, self.in_total, self.nesting) = (None, false, nesting);
        }
        self.cursor = cursor;
        gauges
    }
}
