//! Moving a value to the nearest one that looking ahead does not rule out.

use crate::format::bisect::last_good;
use crate::format::syntax::Id;
use crate::format::walk::{Interval, Pin, State};

/// Asks whether a value leaves the input a way to be finished within a size.
pub struct Probe<'s, 'a> {
    pub state: &'s mut State<'a>,
    pub id: Id,
    pub pins: Vec<Pin>,
    pub bulk: u128,
}

impl Probe<'_, '_> {
    pub fn least_bulk(&mut self, range: Interval) -> Option<u128> {
        self.pins.push((self.id, range));
        let least = self.state.lookahead(&self.pins);
        self.pins.pop();
        least.map(|least| least.bulk)
    }

    fn allows(&mut self, low: i128, high: i128) -> bool {
        self.least_bulk(Interval::new(low, high)).is_some_and(|bulk| bulk <= self.bulk)
    }

    /// `wanted` if it may do, else the highest below it that may, else the lowest above it.
    pub fn nearest(&mut self, range: Interval, wanted: i128) -> i128 {
        if self.allows(wanted, wanted) {
            wanted
        } else if wanted > range.low && self.allows(range.low, wanted - 1) {
            last_good(range.low, wanted, |low| self.allows(low, wanted - 1))
        } else if wanted < range.high && self.allows(wanted + 1, range.high) {
            last_good(range.high, wanted, |high| self.allows(wanted + 1, high))
        } else {
            range.low
        }
    }
}
