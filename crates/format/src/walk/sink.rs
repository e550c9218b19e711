//! What becomes of the values of a walk.

use crate::order::Size;
use crate::syntax::{Gap, Id};

/// Gets the values in reading order. No rule of a description depends on what a sink keeps, and
/// by default it keeps nothing.
pub trait Sink {
    type Output;
    type Mark: Copy;

    /// A number, or the position of a choice among its options.
    fn number(&mut self, _id: Id, _value: i128) {}

    fn word(&mut self, _id: Id, _pieces: &[Id], _texts: Vec<String>) {}

    /// Fixed text, in place of a space.
    fn sign(&mut self, _sign: &str, _place: Gap) {}

    fn end_line(&mut self) {}

    /// A repeat or a branch begins, for which the description asks so many sites.
    fn open(&mut self, _sites: usize) {}

    /// The one that began last is complete.
    fn close(&mut self, _id: Id) {}

    /// The values of a block's gauges, at the end of a round.
    fn gauged(&mut self, _values: Vec<Option<i128>>) {}

    fn is_full(&self) -> bool {
        false
    }

    fn mark(&self) -> Self::Mark;

    /// Forgets all that came after the mark. What was open then is still open.
    fn rewind(&mut self, mark: Self::Mark);

    fn finish(&mut self, size: Size) -> Self::Output;
}

/// For a walk that only checks.
pub struct Discard;

impl Sink for Discard {
    type Output = ();
    type Mark = ();

    fn mark(&self) {}

    fn rewind(&mut self, (): ()) {}

    fn finish(&mut self, _: Size) {}
}
