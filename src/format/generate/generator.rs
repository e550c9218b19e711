//! Random values for a walk. Each is drawn freely, then moved to the nearest one that the rest of
//! the description can still live with.

use super::distribution::{self, Distribution, Spot};
use super::extreme::Extreme;
use super::letters::{self, Spelling};
use super::plan::{self, Plan};
use super::probe::Probe;
use super::routes;
use super::style::Style;
use crate::format::maze::Route;
use crate::format::syntax::{Block, Class, Description, Fold, Id, Measure, Shape, Side};
use crate::format::walk::{Cause, Interval, Pin, State, ValueSource, measured};
use crate::random::Random;

/// How far a count, and any other number, go where the description sets no limit.
const OPEN_COUNT: i128 = 100;
const OPEN_VALUE: i128 = 1_000_000_000;
const TRIES_PER_ROUND: usize = 24;
/// Before more rounds than this, it is worth looking ahead to see whether they can fit.
const MANY_ROUNDS: i128 = 1000;

pub struct Generator<'r> {
    random: &'r mut Random,
    style: Style,
    max_bytes: usize,
    /// By site.
    habits: Vec<Habit>,
    /// Through the newest maze.
    route: Option<Route>,
    previous: i128,
    retries: u128,
    /// A count stayed under its limit for want of room.
    fell_short: bool,
    has_open_count: bool,
}

#[derive(Default)]
struct Habit {
    distribution: Option<Distribution>,
    pool: Vec<i128>,
    /// A value for each round of the repeat around the site, where they must be chosen together.
    plan: Option<Plan>,
    spelling: Option<Spelling>,
}

impl<'r> Generator<'r> {
    pub fn new(
        description: &Description,
        style: Style,
        max_bytes: usize,
        random: &'r mut Random,
    ) -> Self {
        let habits = description.sites.iter().map(|_| Habit::default()).collect();
        let (fell_short, has_open_count) = (!style.is_largest(), false);
        Self {
            random,
            style,
            max_bytes,
            habits,
            route: None,
            previous: 0,
            retries: 0,
            fell_short,
            has_open_count,
        }
    }

    pub fn is_full_size(&self) -> Option<bool> {
        (!self.has_open_count).then_some(!self.fell_short)
    }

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
    fn count(&mut self, id: Id, range: Interval, pins: &[Pin], state: &mut State) -> i128 {
        if range.is_point() {
            return range.low;
        }
        let (stated, range) = (range, Self::closed(id, range, OPEN_COUNT, state));
        let (style, counts_tests) = (self.style, state.description.variable(id).role.counts_tests);
        let has_cap = state.description.totals.iter().any(|total| total.fold == Fold::Sum);
        let reach = match self.random.below(8) {
            _ if style.is_largest() && counts_tests && has_cap && !style.many_tests => 0,
            _ if style.is_largest() => u128::MAX,
            pick if counts_tests && !style.many_tests => style.reach.min(pick as u128 / 3),
            // Dense graphs need more edges than vertices, and square grids fewer rows than cells.
            0 if !counts_tests => style.reach.saturating_mul(style.reach) / 2,
            1 => style.reach.min(style.bulk.isqrt() / 2),
            _ => style.reach,
        };
        // From the lowest count that can work, or a connected graph would seldom be more than a tree.
        let mut probe = Probe { state, id, pins: pins.to_vec(), bulk: u128::MAX };
        let range = Interval::new(probe.nearest(range, range.low), range.high);
        let top = range.simplest_part(reach);
        let wanted = match self.random.below(8) {
            _ if style.is_largest() => top.high,
            _ if style.reach == u128::MAX && !self.random.one_in(4) => top.high,
            0 | 1 => top.high,
            2 => distribution::hard(top, self.random),
            _ => self.random.within(top),
        };
        let needed = probe.least_bulk(Interval::point(range.low)).unwrap_or(0);
        let room = style.bulk.saturating_sub(needed);
        // A count leaves some room for the counts after it, and its share to each later test.
        let room = if style.is_largest() { room } else { room / 4 * 3 };
        let sharers =
            if style.many_tests && !style.is_largest() { rounds_to_go(probe.state) } else { 1 };
        probe.bulk = needed.saturating_add(room.min(room / sharers * 2));
        let value = probe.nearest(range, wanted);
        let was_held = value < stated.high && (value < wanted || value == range.high);
        if style.is_largest() && was_held && probe.least_bulk(Interval::point(value + 1)).is_some()
        {
            let is_of_tests = counts_tests || probe.state.description[id].repeat().is_some();
            self.fell_short |= value < range.high;
            self.has_open_count |= value == range.high && !is_of_tests;
        }
        self.shared(value, range, &mut probe)
    }

    /// Holds a term of a capped sum to about its share, so that the first do not use it all up.
    fn shared(&mut self, value: i128, range: Interval, probe: &mut Probe) -> i128 {
        let sharers = rounds_to_go(probe.state);
        let variable = probe.state.description.variable(probe.id);
        let is_term = !variable.feeds.is_empty() || variable.role.accrues;
        let shares = self.style.many_tests && !self.style.is_largest();
        if !is_term || sharers == 1 || !shares || range.low < 0 {
            return value;
        }
        let claim =
            (value - range.low).saturating_mul(sharers as i128 / 2).saturating_add(range.low);
        let claim = range.clamp(claim);
        let granted = probe.nearest(range, claim);
        if granted >= claim {
            return value;
        }
        let share = self.random.share((granted - range.low) as u128, sharers);
        let share = self.random.up_to(share.saturating_mul(2));
        probe.nearest(range, value.min(range.low.saturating_add_unsigned(share)))
    }

    fn value(&mut self, id: Id, range: Interval, state: &State) -> i128 {
        let distribution = match self.habits[id].distribution {
            _ if state.frame().failed > 2 => Distribution::Uniform,
            _ if state.frame().failed > 0 => Distribution::Mixed,
            _ if let Some(extreme) = self.style.extreme => extreme.distribution(id, range, state),
            Some(distribution) => distribution,
            None => {
                // Positions that are all small or all alike would test little of a long list.
                let spreads =
                    state.description[id].role.points_into.is_some() && !self.random.one_in(3);
                let shared =
                    if spreads { Some(Distribution::Uniform) } else { self.style.distribution };
                *self.habits[id]
                    .distribution
                    .insert(shared.unwrap_or_else(|| Distribution::draw(self.random)))
            }
        };
        let frame =
            state.frames.iter().rfind(|frame| frame.repeat.is_some()).unwrap_or(state.frame());
        let (round, pool) = (frame.round as u128, &mut self.habits[id].pool);
        let rounds = round + frame.rounds_left as u128 + 1;
        distribution
            .value(Spot { range, previous: self.previous, round, rounds, pool }, self.random)
    }

    /// A number, but for what a route or a bag asks of it.
    fn free_number(&mut self, id: Id, range: Interval, state: &mut State) -> i128 {
        let role = state.description.variable(id).role;
        if let Some(value) = self.planned(id, state) {
            return range.clamp(value);
        }
        if role.sizes {
            return self.count(id, range, &[], state);
        }
        let open = OPEN_VALUE.saturating_mul(10_i128.pow(state.description[id].decimals()));
        let range = Self::closed(id, range, open, state);
        let mut value = match state.description[id].role.ratchet {
            Some(side) => self.step(id, range, side, state),
            None => self.value(id, range, state),
        };
        if role.used && !range.is_point() {
            let mut probe = Probe { state, id, pins: Vec::new(), bulk: u128::MAX };
            let drawn = value;
            value = probe.nearest(range, drawn);
            // Else a tight condition would put nearly every value right on its edge.
            if value != drawn && !self.style.is_largest() && !self.random.one_in(4) {
                let (low, high) =
                    if value < drawn { (range.low, value) } else { (value, range.high) };
                let redrawn = self.value(id, Interval::new(low, high), probe.state);
                value = probe.nearest(range, redrawn);
            }
            value = self.shared(value, range, &mut probe);
        }
        self.previous = value;
        value
    }

    /// A value that bounds those after it. Of many rounds, each takes only a share of the room.
    fn step(&mut self, id: Id, range: Interval, side: Side, state: &mut State) -> i128 {
        const FEW_ROUNDS: u128 = 16;
        // The bound may stand in a condition.
        let mut probe = Probe { state, id, pins: Vec::new(), bulk: u128::MAX };
        let range = match side {
            Side::Low => Interval::new(probe.nearest(range, range.low), range.high),
            Side::High => Interval::new(range.low, probe.nearest(range, range.high)),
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
        match self.style.extreme {
            Some(Extreme::Highest) => near.high,
            Some(Extreme::Lowest) => near.low,
            Some(_) => self.random.within(near),
            None => self.value(id, near, state),
        }
    }

    fn on_route(&self, value: i128, state: &State) -> i128 {
        self.route.as_ref().map_or(value, |route| route.number(value, state))
    }

    /// The planned value. A second try turns an edge round, and later ones draw freely.
    fn planned(&self, id: Id, state: &State) -> Option<i128> {
        let frame = state.frame();
        let ends = frame
            .repeat
            .filter(|repeat| repeat.graph().is_some())
            .map(|repeat| &repeat.body.sites[..2]);
        let site = match ends.filter(|ends| ends.contains(&id)) {
            Some(ends) if frame.failed % 2 == 1 && frame.failed < TRIES_PER_ROUND / 2 => {
                ends[0] + ends[1] - id
            }
            Some(_) if frame.failed < TRIES_PER_ROUND / 2 => id,
            _ if frame.failed < 2 => id,
            _ => return None,
        };
        self.habits[site].plan.as_ref()?.value(frame.round)
    }

    /// Makes each counted letter, as in `count(row, "S")`, occur as often as the conditions allow.
    fn plant(
        &mut self,
        id: Id,
        texts: &mut [String],
        classes: &[&Class],
        pins: Vec<Pin>,
        state: &mut State,
    ) {
        let description = state.description;
        let counted = description.variable(id).measures.iter().filter_map(|measure| {
            let Shape::Measure(Measure::Occurrences(text)) = &description[*measure].shape else {
                return None;
            };
            Some((*measure, text.parse::<char>().ok()?))
        });
        let (measures, spared): (Vec<Id>, Vec<char>) = counted.unzip();
        let mut probe = Probe { state, id, pins, bulk: u128::MAX };
        for (&measure, &letter) in measures.iter().zip(&spared) {
            let word = texts.concat();
            let range = Interval::new(0, word.chars().count() as i128);
            let present = measured(description, id, measure, &word);
            drop(word);
            probe.id = measure;
            let mut wanted = probe.nearest(range, present);
            if wanted < present || wanted == 0 {
                // The letter is scarce. Each round gets its share, or the first would have them all.
                let (fewest, most) = (probe.nearest(range, 0), probe.nearest(range, range.high));
                let spare = if most < range.high { most.abs_diff(fewest) } else { 0 };
                wanted = fewest + self.random.share(spare, rounds_to_go(probe.state)) as i128;
            }
            if wanted != present {
                letters::plant(texts, classes, (letter, wanted as usize), &spared, self.random);
            }
            probe.pins.push((measure, Interval::point(wanted)));
        }
    }

    fn has_patience(&self, failed: usize, state: &State) -> bool {
        failed < TRIES_PER_ROUND && self.retries < 200 + 16 * state.size.values
    }

    fn refuse_if_over(&self, count: i128, bytes_each: usize, state: &State) -> Result<(), Cause> {
        let room = self.max_bytes.saturating_sub(state.bytes) as i128;
        if count.saturating_mul(bytes_each as i128) > room { Err(Cause::TooLarge) } else { Ok(()) }
    }
}

impl ValueSource for Generator<'_> {
    const GENERATES: bool = true;
    const SORTS: bool = true;

    fn number(&mut self, id: Id, range: Interval, state: &mut State) -> Result<i128, Cause> {
        let range = state.env.allowed_part(id, range)?;
        let value = self.free_number(id, range, state);
        Ok(state.env.nearest_allowed(id, range.clamp(self.on_route(value, state)), range))
    }

    fn choice(&mut self, id: Id, options: &[String], state: &mut State) -> Result<usize, Cause> {
        let (description, all) = (state.description, Interval::new(0, options.len() as i128 - 1));
        let drawn = self.planned(id, state).unwrap_or_else(|| self.value(id, all, state)) as usize;
        let measures = &description.variable(id).measures;
        let mut is_viable = |position: &usize| {
            let pin = |&measure: &Id| {
                (measure, Interval::point(measured(description, id, measure, &options[*position])))
            };
            measures.is_empty()
                || state.lookahead(&measures.iter().map(pin).collect::<Vec<_>>()).is_some()
        };
        let position = (drawn..options.len()).chain(0..drawn).find(&mut is_viable).unwrap_or(drawn);
        Ok(self.on_route(position as i128, state) as usize)
    }

    fn word(
        &mut self,
        id: Id,
        pieces: &[Id],
        lengths: &[Interval],
        state: &mut State,
    ) -> Result<Vec<String>, Cause> {
        let description = state.description;
        let classes: Vec<&Class> =
            pieces.iter().filter_map(|piece| description[*piece].class()).collect();
        let (mut texts, mut pins) = (Vec::with_capacity(pieces.len()), Vec::new());
        for ((&piece, &range), class) in pieces.iter().zip(lengths).zip(&classes) {
            let length = self.count(piece, range, &pins, state);
            let before: usize = texts.iter().map(String::len).sum();
            let bytes = length.saturating_mul(class.narrowest() as i128);
            self.refuse_if_over(bytes.saturating_add(before as i128), 1, state)?;
            pins.push((piece, Interval::point(length)));
            let is_retry = state.frame().failed > 0;
            let mut fixed = Spelling::of(self.style.extreme.filter(|_| !is_retry), class);
            let spelling = match is_retry || self.style.is_largest() {
                true => &mut fixed,
                false => self.habits[piece]
                    .spelling
                    .get_or_insert_with(|| Spelling::draw(class, self.random)),
            };
            texts.push(spelling.spell(class, length as usize, self.random));
        }
        self.plant(id, &mut texts, &classes, pins, state);
        if let (Some(brackets), [word]) = (description[id].brackets(), texts.as_mut_slice()) {
            *word = brackets.balanced(word);
        }
        self.route.iter().for_each(|route| route.word(&mut texts, state));
        Ok(texts)
    }

    fn rounds(&mut self, id: Id, count: Interval, state: &mut State) -> Result<Interval, Cause> {
        let description = state.description;
        let Some(repeat) = description[id].repeat() else { return Ok(count) };
        let count = self.count(id, count, &[], state);
        let is_written =
            |id: &&Id| matches!(description[**id].shape, Shape::Number { .. } | Shape::Choice(_));
        self.refuse_if_over(
            count,
            (2 * repeat.body.sites.iter().filter(is_written).count()).max(1),
            state,
        )?;
        if count > MANY_ROUNDS {
            let least = state.lookahead(&[(id, Interval::point(count))]);
            if least.is_some_and(|least| least.bytes > self.max_bytes as u128) {
                return Err(Cause::TooLarge);
            }
        }
        if let Some(maze) = repeat.maze() {
            let width = state.env.evaluate(&maze.width).map_err(Cause::Undefined)?.max(0);
            self.refuse_if_over(width.saturating_mul(count), 1, state)?;
            let (rows, width, extreme) = (count as usize, width as usize, self.style.extreme);
            self.route = (rows > 0 && width > 0)
                .then(|| routes::route(maze, rows, width, extreme, self.random));
        }
        // The rows of a table mostly keep one distribution, and tests mostly get their own.
        let keeps_distribution = !self.random.one_in(4);
        for &site in &repeat.body.sites {
            let habit = &mut self.habits[site];
            habit.plan = None;
            habit.distribution = habit.distribution.filter(|_| keeps_distribution);
        }
        for (site, plan) in
            plan::plan(repeat, count as usize, self.style.extreme, self.random, state)
        {
            self.habits[site].plan = Some(plan);
        }
        Ok(Interval::point(count))
    }

    fn branch(&mut self, branches: &[Id], failed: usize, state: &mut State) -> Option<Id> {
        let all = Interval::new(0, branches.len() as i128 - 1);
        // The distribution of the branches makes all updates come before all queries, and the like.
        let distribution = &mut self.habits[branches[0]].distribution;
        distribution.get_or_insert_with(|| {
            if self.random.one_in(4) {
                Distribution::draw(self.random)
            } else {
                Distribution::Uniform
            }
        });
        let drawn =
            if failed == 0 { self.value(branches[0], all, state) } else { self.random.within(all) };
        self.retries += u128::from(failed > 0);
        let (later, earlier) = (&branches[drawn as usize..], &branches[..drawn as usize]);
        let is_viable = |branch: &&Id| {
            state.description.carried.is_empty()
                || state.lookahead(&[(**branch, Interval::ANY)]).is_some()
        };
        let branch = *later.iter().chain(earlier).find(is_viable).unwrap_or(&later[0]);
        (failed == 0 || self.has_patience(failed, state)).then_some(branch)
    }

    fn leave(&mut self, block: &Block) {
        block.sites.iter().for_each(|site| self.habits[*site].plan = None);
    }

    fn retries(&mut self, cause: &Cause, failed: usize, state: &State) -> bool {
        self.retries += 1;
        // The last free values among many that are taken need about as many tries as there are.
        self.has_patience(if matches!(cause, Cause::Duplicate(_)) { 0 } else { failed }, state)
    }
}

/// This round and those after it, in all the repeats that the walk is in.
fn rounds_to_go(state: &State) -> u128 {
    let rounds = state.frames.iter().map(|frame| frame.rounds_left as u128 + 1);
    rounds.fold(1, u128::saturating_mul).min(1 << 64)
}
