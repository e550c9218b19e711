//! Following a blueprint, at a scale.

use super::Generator;
use crate::generate::blueprint::Blueprint;
use crate::generate::form::{Cell, Form, Round};
use crate::generate::probe::Probe;
use crate::generate::scale::{Axis, Extent, Scale, ceiling};
use crate::syntax::{Id, Shape, Site};
use crate::walk::{Interval, State};

/// A bound on later values that is no higher than this is taken for a number of things.
const MOST_THINGS: i128 = 2_000_000;

impl<'r> Generator<'r> {
    pub fn following(self, blueprint: &'r Blueprint, scale: Scale) -> Self {
        Self { blueprint: Some(blueprint), scale, ..self }
    }

    pub(super) fn form(&self, id: Id) -> Option<Form> {
        self.blueprint?.form(id)
    }

    /// None if the blueprint leaves this field be, or its value has just been refused.
    pub(super) fn formed(&mut self, id: Id, range: Interval, state: &State) -> Option<i128> {
        let form = self.form(id).filter(|_| state.frame().failed == 0)?;
        let cell = Cell { column: Round::of(state, 0), row: Round::of(state, 1) };
        Some(form.value(cell, range, &mut self.habits[id].pool, self.random))
    }

    /// One piece of the word `id`.
    pub(super) fn formed_letters(
        &mut self,
        [id, piece]: [Id; 2],
        length: u128,
        state: &State,
    ) -> Option<String> {
        let (form, site) = (self.form(id)?, &state.description[piece]);
        let (class, is_row) = (site.class()?, site.count()?.exact().is_some());
        let row = if is_row { Round::of(state, 0) } else { Round::ONLY };
        let ranks = Interval::new(0, i128::from(class.size()) - 1);
        let letter = |index| {
            let cell = Cell { column: Round { index, count: length }, row };
            class.letter(form.value(cell, ranks, &mut self.habits[piece].pool, self.random) as u32)
        };
        Some((0..length).map(letter).collect())
    }

    /// What a count is to be, where `highest` is what the base shape wants at full size.
    pub(super) fn scaled_count(
        &mut self,
        range: Interval,
        highest: i128,
        probe: &mut Probe,
    ) -> i128 {
        let site = &probe.state.description[probe.id];
        let bounds = match &site.shape {
            Shape::Number { bounds, .. } => Some(bounds),
            _ => site.count(),
        };
        self.fell_short |= self.form(probe.id).is_some() || self.scale != Scale::FULL;
        let at_level = |high: i128| match self.form(probe.id) {
            Some(Form::Level(level)) => level.of(Interval::new(range.low.min(high), high)),
            _ => high,
        };
        let Some(ceiling) = bounds.and_then(ceiling).filter(|_| self.blueprint.is_some()) else {
            return at_level(highest);
        };
        let (at_ceiling, at_highest) = (at_level(ceiling), at_level(highest));
        let allowed = probe.nearest(range, at_highest);
        // Earlier values are scaled already, so a bound made of them must not be scaled again.
        let is_bound_by_earlier = allowed == at_highest && highest == range.high;
        let full = if is_bound_by_earlier && ceiling < i128::MAX { at_ceiling } else { allowed };
        let axis = if site.role.counts_tests { Axis::Tests } else { Axis::Counts };
        let count = self.scale.apply(axis, full).min(allowed).max(range.low);
        self.note_extent(axis, site, count.unsigned_abs(), full.unsigned_abs());
        count
    }

    /// The part of a number's range that the scale leaves.
    pub(super) fn scaled_range(&mut self, site: &Site, range: Interval) -> Interval {
        let Shape::Number { bounds, decimals: 0 } = &site.shape else { return range };
        if self.blueprint.is_none() || ceiling(bounds).is_none() || site.role.points_into.is_some()
        {
            return range;
        }
        let full = range.abs().high;
        // As the number of vertices does where only the edges are listed.
        let is_a_count = site.role.caps && full <= MOST_THINGS;
        let axis = if is_a_count { Axis::Counts } else { Axis::Values };
        let part = range.simplest_part(self.scale.apply(axis, full).unsigned_abs());
        self.note_extent(axis, site, part.abs().high.unsigned_abs(), full.unsigned_abs());
        part
    }

    fn note_extent(&mut self, axis: Axis, site: &Site, size: u128, full: u128) {
        if self.extents[axis].as_ref().is_none_or(|largest| full > largest.full) {
            self.extents[axis] = Some(Extent { name: site.name.clone(), size, full });
        }
    }
}
