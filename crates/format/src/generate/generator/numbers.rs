//! Drawing one count or one value.

use super::{Generator, rounds_to_go};
use crate::generate::distribution::{self, Distribution, Round, Spot};
use crate::generate::fitter::Fitter;
use crate::syntax::{Fold, Id, Side};
use crate::walk::{Interval, Pin, State};

/// How far a count, and any other number, go where the description sets no limit.
const OPEN_COUNT: i128 = 100;
const OPEN_VALUE: i128 = 1_000_000_000;

impl Generator<'_> {
    /// Gives an end to a range that neither its bounds nor a condition limit.
    fn closed(id: Id, range: Interval, reach: i128, state: &mut State) -> Interval {
        if range.high < i128::MAX {
            return range;
        }
        let far = range.low.max(0).saturating_add(1 << 64);
        let is_limited = state.lookahead(&[(id, Interval::new(far, i128::MAX))]).is_none();
        Interval::new(
            range.low,
            if is_limited { far } else { range.low.max(0).saturating_add(reach) },
        )
    }

    /// A number of rounds, letters or vertices.
    pub(super) fn count(
        &mut self,
        id: Id,
        range: Interval,
        pins: &[Pin],
        state: &mut State,
    ) -> i128 {
        if range.is_point() {
            return range.low;
        }
        let (stated, range) = (range, Self::closed(id, range, OPEN_COUNT, state));
        let (request, counts_tests) = (self.request, state.syntax.variable(id).role.counts_tests);
        // One test takes all of a capped sum, unless that is a sum of this very count.
        let is_a_sum = |total: &usize| state.syntax.totals[*total].fold == Fold::Sum;
        let has_cap = (0..state.syntax.totals.len()).any(|it| is_a_sum(&it))
            && !state.syntax.variable(id).feeds.iter().any(is_a_sum);
        let reach = match self.random.below(8) {
            _ if request.is_largest() && counts_tests && has_cap && !request.many_tests => 0,
            _ if request.is_largest() => u128::MAX,
            pick if counts_tests && !request.many_tests => request.reach.min(pick as u128 / 3),
            // Dense graphs need more edges than vertices, and square grids fewer rows than cells.
            0 if !counts_tests => request.reach.saturating_mul(request.reach) / 2,
            1 => request.reach.min(request.bulk.isqrt() / 2),
            _ => request.reach,
        };
        // From the lowest count that can work, or a connected graph would seldom be more than a tree.
        let mut fitter = Fitter { state, id, pins: pins.to_vec(), bulk: u128::MAX };
        let range = Interval::new(fitter.nearest(range, range.low), range.high);
        let top = range.simplest_part(reach);
        let wanted = match self.random.below(8) {
            _ if request.is_largest() => self.scaled_count(range, top.high, &mut fitter),
            _ if request.reach == u128::MAX && !self.random.one_in(4) => top.high,
            0 | 1 => top.high,
            2 => distribution::hard(top, self.random),
            _ => self.random.within(top),
        };
        let needed = fitter.least_bulk(Interval::point(range.low)).unwrap_or(0);
        let room = request.bulk.saturating_sub(needed);
        // A count leaves some room for the counts after it, and its share to each later test.
        let room = if request.is_largest() { room } else { room / 4 * 3 };
        let sharers = if request.shares_room() { rounds_to_go(fitter.state) } else { 1 };
        fitter.bulk = needed.saturating_add(room.min(room / sharers * 2));
        let value = fitter.nearest(range, wanted);
        let was_held = value < stated.high && (value < wanted || value == range.high);
        if request.is_largest()
            && was_held
            && fitter.least_bulk(Interval::point(value + 1)).is_some()
        {
            let is_of_tests = counts_tests || fitter.state.syntax[id].repeat().is_some();
            self.fell_short |= value < range.high;
            self.has_open_count |= value == range.high && !is_of_tests;
        }
        self.shared(value, range, &mut fitter)
    }

    /// Holds a term of a capped sum to about its share, so that the first do not use it all up.
    fn shared(&mut self, value: i128, range: Interval, fitter: &mut Fitter) -> i128 {
        let sharers = rounds_to_go(fitter.state);
        let variable = fitter.state.syntax.variable(fitter.id);
        let is_term = !variable.feeds.is_empty() || variable.role.accrues;
        if !is_term || sharers == 1 || !self.request.shares_room() || range.low < 0 {
            return value;
        }
        let claim =
            (value - range.low).saturating_mul(sharers as i128 / 2).saturating_add(range.low);
        let claim = range.clamp(claim);
        let granted = fitter.nearest(range, claim);
        if granted >= claim {
            return value;
        }
        let share = self.random.share((granted - range.low) as u128, sharers);
        let share = self.random.up_to(share.saturating_mul(2));
        fitter.nearest(range, value.min(range.low.saturating_add_unsigned(share)))
    }

    pub(super) fn value(&mut self, id: Id, range: Interval, state: &State) -> i128 {
        let distribution = match self.habits[id].distribution {
            _ if let Some(distribution) = self.asked(id, state) => distribution,
            _ if state.refusals() > 2 => Distribution::Uniform,
            _ if state.refusals() > 0 => Distribution::Mixed,
            _ if let Some(it) = self.request.blueprint => it.base_for(id, range, state),
            Some(distribution) => distribution,
            None => {
                // Positions that are all small or all alike would test little of a long list.
                let spreads = state.syntax[id].role.points_into.is_some() && !self.random.one_in(3);
                let shared =
                    if spreads { Some(Distribution::Uniform) } else { self.request.distribution };
                *self.habits[id]
                    .distribution
                    .insert(shared.unwrap_or_else(|| Distribution::draw(self.random)))
            }
        };
        let (column, row) = (Round::of(state, 0), Round::of(state, 1));
        let (previous, memory) = (self.previous, &mut self.habits[id].memory);
        distribution.value(Spot { range, previous, column, row, memory }, self.random)
    }

    /// A number, but for what a route or a bag asks of it.
    pub(super) fn free_number(&mut self, id: Id, range: Interval, state: &mut State) -> i128 {
        let role = state.syntax.variable(id).role;
        if let Some(value) = self.scheduled(id, state) {
            return range.clamp(value);
        }
        if role.sizes {
            return self.count(id, range, &[], state);
        }
        let open = OPEN_VALUE.saturating_mul(10_i128.pow(state.syntax[id].decimals()));
        let range = self.scaled_range(&state.syntax[id], Self::closed(id, range, open, state));
        let mut value = match state.syntax[id].role.ratchet {
            Some(side) => self.step(id, range, side, state),
            None => self.value(id, range, state),
        };
        // A parameter, such as how many steps to take, is as much a part of the size as a count.
        let is_a_parameter =
            state.frames.len() == 1 && !role.floors && role.points_into.is_none() && !role.vertex;
        self.fell_short |= is_a_parameter && value < range.high;
        if role.used && !range.is_point() {
            let mut fitter = Fitter { state, id, pins: Vec::new(), bulk: u128::MAX };
            let drawn = value;
            value = fitter.nearest(range, drawn);
            // Else a tight condition would put nearly every value right on its edge.
            if value != drawn && !self.request.is_largest() && !self.random.one_in(4) {
                let (low, high) =
                    if value < drawn { (range.low, value) } else { (value, range.high) };
                let redrawn = self.value(id, Interval::new(low, high), fitter.state);
                value = fitter.nearest(range, redrawn);
            }
            value = self.shared(value, range, &mut fitter);
        }
        self.previous = value;
        value
    }

    /// A value that bounds those after it. Of many rounds, each takes only a share of the room.
    fn step(&mut self, id: Id, range: Interval, side: Side, state: &mut State) -> i128 {
        const FEW_ROUNDS: u128 = 16;
        // The bound may stand in a condition.
        let mut fitter = Fitter { state, id, pins: Vec::new(), bulk: u128::MAX };
        let range = match side {
            Side::Low => Interval::new(fitter.nearest(range, range.low), range.high),
            Side::High => Interval::new(range.low, fitter.nearest(range, range.high)),
        };
        let frame = state.frames.iter().rfind(|it| it.repeat.is_some()).unwrap_or(state.frame());
        let later = frame.rounds_left as u128;
        if later == 0 || later + (frame.round as u128) < FEW_ROUNDS && self.random.one_in(2) {
            return self.value(id, range, state);
        }
        let share = range.span() / (later + 1) / frame.block.sites.len() as u128;
        let near = match side {
            Side::Low => Interval::new(range.low, range.low.saturating_add_unsigned(share)),
            Side::High => Interval::new(range.high.saturating_sub_unsigned(share), range.high),
        };
        match self.base() {
            Some(Distribution::HIGHEST) => near.high,
            Some(Distribution::LOWEST) => near.low,
            Some(_) => self.random.within(near),
            None => self.value(id, near, state),
        }
    }
}
