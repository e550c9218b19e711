//! Looking ahead through updates. A bag is known only by its size.
//!
//! A block is run once with its carried values unknown, which bounds their growth in any round.
//! That times the count bounds them after any number of rounds.

use super::{Ahead, Least, Pin};
use crate::syntax::{Action, Block, Id, Operator, SiteKind, Update};
use crate::walk::Interval;

/// What is known of a carried value.
#[derive(Clone, Copy)]
pub struct Known {
    range: Interval,
    growth: Option<Interval>,
}

impl Known {
    fn hull(self, other: Self) -> Self {
        let growth = self.growth.zip(other.growth).map(|(a, b)| a.hull(b));
        Self { range: self.range.hull(other.range), growth }
    }

    fn grown(self, more: Interval) -> Self {
        let add = |it: Interval| it.apply(Operator::Add, more);
        Self { range: add(self.range), growth: self.growth.map(add) }
    }

    /// After so many rounds, each of which ends as `round` does.
    fn after(self, round: Self, rounds: Interval) -> Self {
        match round.growth {
            Some(growth) => self.grown(growth.apply(Operator::Multiply, rounds)),
            None if rounds.low > 0 => round,
            None => round.hull(self),
        }
    }
}

impl Ahead<'_> {
    fn value_of(&self, id: Id) -> Known {
        Known { range: self.scratch.numbers[id], growth: self.scratch.growths[id] }
    }

    fn set_value(&mut self, id: Id, known: Known) {
        self.work += 1;
        (self.scratch.numbers[id], self.scratch.growths[id]) = (known.range, known.growth);
    }

    pub(super) fn values_of(&self, ids: &[Id]) -> Vec<Known> {
        ids.iter().map(|id| self.value_of(*id)).collect()
    }

    pub(super) fn set_values(&mut self, ids: &[Id], values: &[Known]) {
        ids.iter().zip(values).for_each(|(id, known)| self.set_value(*id, *known));
    }

    /// Widens the values, which may be none yet, to hold the current ones.
    pub(super) fn include_values(&self, ids: &[Id], values: &mut Vec<Known>) {
        if values.is_empty() {
            *values = self.values_of(ids);
        }
        values.iter_mut().zip(ids).for_each(|(known, id)| *known = known.hull(self.value_of(*id)));
    }

    pub(super) fn update(&mut self, Update { target, action, .. }: &Update) -> Option<()> {
        let old = self.value_of(*target);
        let mut new = match action {
            Action::Set(value) => Known { range: self.evaluate(value), growth: None },
            Action::Clear => Known { range: Interval::point(0), growth: None },
            Action::Add(value) => old.grown(self.evaluate(value)),
            Action::Insert(_) => old.grown(Interval::point(1)),
            Action::InsertAll(_) => old.grown(Interval::COUNT),
            Action::Remove(_) => old.grown(Interval::point(-1)),
        };
        if let SiteKind::Bag = self.syntax[*target].kind {
            new.range = new.range.intersect(Interval::COUNT)?;
        }
        self.set_value(*target, new);
        Some(())
    }

    /// As [`Self::block`], for rounds that change carried values.
    pub(super) fn carrying_block(
        &mut self,
        block: &Block,
        rounds: Interval,
        index: Option<Pin>,
    ) -> Option<Least> {
        let (ids, before) = (&block.changes, self.values_of(&block.changes));
        let unknown = Known { range: Interval::ANY, growth: Some(Interval::point(0)) };
        ids.iter().for_each(|id| self.set_value(*id, unknown));
        let least = self.block(block, rounds, index);
        if least.is_none() {
            self.set_values(ids, &before);
            return None;
        }
        let round = self.values_of(ids);
        let set_after = |this: &mut Self, rounds| {
            for ((id, before), round) in ids.iter().zip(&before).zip(&round) {
                this.set_value(*id, before.after(*round, rounds));
            }
        };
        // A cap inside the block is tightest in the last round. Run 0 times, that round adds to no
        // total; and its inner blocks go without such a run, or the work would double at each level.
        if rounds.low > 0 && !self.is_in_last_round {
            set_after(self, Interval::new(rounds.low - 1, rounds.high - 1));
            self.is_in_last_round = true;
            let last = self.block(block, Interval::point(0), index);
            self.is_in_last_round = false;
            last?;
        }
        set_after(self, rounds);
        least
    }
}
