//! Moving a value to the nearest one that looking ahead does not rule out.

use crate::bisect::last_good;
use crate::syntax::Id;
use crate::walk::{Interval, Pin, State};

/// Asks whether a value leaves the input a way to be finished within a size.
pub struct Fitter<'s, 'a> {
    pub state: &'s mut State<'a>,
    pub id: Id,
    pub pins: Vec<Pin>,
    pub bulk: u128,
}

impl Fitter<'_, '_> {
    pub fn least_bulk(&mut self, range: Interval) -> Option<u128> {
        self.pins.push((self.id, range));
        let least = self.state.lookahead(&self.pins);
        self.pins.pop();
        least.map(|least| least.bulk)
    }

    fn allows(&mut self, low: i128, high: i128) -> bool {
        self.least_bulk(Interval::new(low, high)).is_some_and(|bulk| bulk <= self.bulk)
    }

    fn round_allows(&mut self, low: i128, high: i128) -> bool {
        self.pins.push((self.id, Interval::new(low, high)));
        let allows = self.state.may_end_round(&self.pins);
        self.pins.pop();
        allows
    }

    /// `wanted` if it may do, else the highest below it that may, else the lowest above it.
    pub fn nearest(&mut self, range: Interval, wanted: i128) -> i128 {
        if self.allows(wanted, wanted) {
            return wanted;
        }
        // A condition in a round may move every value of a long input, so the cheap search is first.
        if self.state.frames.len() > 1
            && !self.round_allows(wanted, wanted)
            && let Some(near) = other_than(wanted, range, |low, high| self.round_allows(low, high))
            && self.allows(near, near)
        {
            return near;
        }
        other_than(wanted, range, |low, high| self.allows(low, high)).unwrap_or(range.low)
    }
}

/// The highest value below `wanted` that is not ruled out, or else the lowest above it.
fn other_than(
    wanted: i128,
    range: Interval,
    mut allows: impl FnMut(i128, i128) -> bool,
) -> Option<i128> {
    if wanted > range.low && allows(range.low, wanted - 1) {
        Some(last_good(range.low, wanted, |low| allows(low, wanted - 1)))
    } else if wanted < range.high && allows(wanted + 1, range.high) {
        Some(last_good(range.high, wanted, |high| allows(wanted + 1, high)))
    } else {
        None
    }
}
