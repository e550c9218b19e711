//! Following a blueprint, at a scale.

use super::Generator;
use crate::generate::distribution::{Distribution, Round, Spot};
use crate::generate::fitter::Fitter;
use crate::generate::scale::{Axis, Extent, Scale, ceiling};
use crate::syntax::{Id, Site, SiteKind};
use crate::walk::{Interval, State};

/// A bound on later values that is no higher than this is taken for a number of things.
const MOST_THINGS: i128 = 2_000_000;

impl Generator<'_> {
    pub(super) fn base(&self) -> Option<Distribution> {
        Some(self.request.blueprint?.base)
    }

    pub(super) fn field(&self, id: Id) -> Option<Distribution> {
        self.request.blueprint?.field(id)
    }

    /// None if the blueprint leaves this field be, or its value has just been refused.
    pub(super) fn asked(&self, id: Id, state: &State) -> Option<Distribution> {
        self.field(id).filter(|_| state.refusals() == 0)
    }

    /// One piece of the word `id`.
    pub(super) fn asked_letters(
        &mut self,
        [id, piece]: [Id; 2],
        length: u128,
        state: &State,
    ) -> Option<String> {
        let (distribution, site) = (self.asked(id, state)?, &state.syntax[piece]);
        let (class, is_row) = (site.class()?, site.count()?.exact().is_some());
        let row = if is_row { Round::of(state, 0) } else { Round::ONLY };
        let range = Interval::new(0, i128::from(class.size()) - 1);
        let letter = |index| {
            let (column, memory) = (Round { index, count: length }, &mut self.habits[piece].memory);
            let spot = Spot { range, previous: range.low, column, row, memory };
            class.letter(distribution.value(spot, self.random) as u32)
        };
        Some((0..length).map(letter).collect())
    }

    /// What a count is to be, where `highest` is what the base wants at full size.
    pub(super) fn scaled_count(
        &mut self,
        range: Interval,
        highest: i128,
        fitter: &mut Fitter,
    ) -> i128 {
        let site = &fitter.state.syntax[fitter.id];
        let bounds = match &site.kind {
            SiteKind::Number { bounds, .. } => Some(bounds),
            _ => site.count(),
        };
        let (asked, scale) = (self.field(fitter.id), self.request.scale);
        self.fell_short |= asked.is_some() || scale.is_some_and(|it| it != Scale::FULL);
        let at_level = |high: i128| match asked {
            Some(Distribution::At(level)) => level.of(Interval::new(range.low.min(high), high)),
            _ => high,
        };
        let Some((ceiling, scale)) = bounds.and_then(ceiling).zip(scale) else {
            return at_level(highest);
        };
        let (at_ceiling, at_highest) = (at_level(ceiling), at_level(highest));
        let allowed = fitter.nearest(range, at_highest);
        // Earlier values are scaled already, so a bound made of them must not be scaled again.
        let is_bound_by_earlier = allowed == at_highest && highest == range.high;
        let full = if is_bound_by_earlier && ceiling < i128::MAX { at_ceiling } else { allowed };
        let axis = if site.role.counts_tests { Axis::Tests } else { Axis::Counts };
        let count = scale.apply(axis, full).min(allowed).max(range.low);
        self.note_extent(axis, site, count.unsigned_abs(), full.unsigned_abs());
        count
    }

    /// The part of a number's range that the scale leaves.
    pub(super) fn scaled_range(&mut self, site: &Site, range: Interval) -> Interval {
        let SiteKind::Number { bounds, decimals: 0 } = &site.kind else { return range };
        let is_scaled = ceiling(bounds).is_some() && site.role.points_into.is_none();
        let Some(scale) = self.request.scale.filter(|_| is_scaled) else { return range };
        let full = range.abs().high;
        // As the number of vertices does where only the edges are listed.
        let is_a_count = site.role.caps && full <= MOST_THINGS;
        let axis = if is_a_count { Axis::Counts } else { Axis::Values };
        let part = range.simplest_part(scale.apply(axis, full).unsigned_abs());
        self.note_extent(axis, site, part.abs().high.unsigned_abs(), full.unsigned_abs());
        part
    }

    fn note_extent(&mut self, axis: Axis, site: &Site, size: u128, full: u128) {
        let own = || Extent { name: site.name.clone(), others: Vec::new(), size, full };
        let largest = self.extents[axis].get_or_insert_with(own);
        let mut other = &site.name;
        let former;
        if full > largest.full {
            former = std::mem::replace(largest, own());
            (largest.others, other) = (former.others.clone(), &former.name);
            largest.others.retain(|it| *it != site.name);
        }
        if size < full && *other != largest.name && !largest.others.contains(other) {
            largest.others.push(other.clone());
        }
    }
}
