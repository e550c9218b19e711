//! Random values for a walk. Each is drawn freely, then moved to the nearest one that the rest of
//! the description can still live with.

mod following;
mod numbers;

use banrye_base::random::Random;

use super::branching::Branching;
use super::distribution::Distribution;
use super::fitter::Fitter;
use super::letters::{self, Lettering};
use super::request::Request;
use super::routes;
use super::scale::{ByAxis, Extent};
use super::schedule::{self, Schedule};
use crate::maze::Route;
use crate::syntax::{Block, Class, Id, Layout, Measure, SiteKind, Syntax};
use crate::walk::{Cause, Interval, Pin, State, ValueSource, measured};

const TRIES_PER_ROUND: usize = 24;
/// Before more rounds than this, it is worth looking ahead to see whether they can fit.
const MANY_ROUNDS: i128 = 1000;

pub struct Generator<'r> {
    random: &'r mut Random,
    request: Request<'r>,
    /// Noted only at a scale.
    pub extents: ByAxis<Option<Extent>>,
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
    memory: Vec<i128>,
    /// A value for each round of the repeat around the site, where they must be chosen together.
    schedule: Option<Schedule>,
    lettering: Option<Lettering>,
}

impl<'r> Generator<'r> {
    pub fn new(
        syntax: &Syntax,
        request: Request<'r>,
        max_bytes: usize,
        random: &'r mut Random,
    ) -> Self {
        let habits = syntax.sites.iter().map(|_| Habit::default()).collect();
        let (fell_short, has_open_count) = (!request.is_largest(), false);
        Self {
            random,
            request,
            extents: ByAxis::default(),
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

    fn on_route(&self, value: i128, state: &State) -> i128 {
        self.route.as_ref().map_or(value, |route| route.number(value, state))
    }

    /// The scheduled value. A second try turns an edge round, and later ones draw freely.
    fn scheduled(&self, id: Id, state: &State) -> Option<i128> {
        if let Some(Distribution::List(_)) = self.field(id) {
            return None;
        }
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
        self.habits[site].schedule.as_ref()?.value(frame.round)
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
        let syntax = state.syntax;
        let counted = syntax.variable(id).measures.iter().filter_map(|measure| {
            let SiteKind::Measure(Measure::Occurrences(text)) = &syntax[*measure].kind else {
                return None;
            };
            Some((*measure, text.parse::<char>().ok()?))
        });
        let (measures, spared): (Vec<Id>, Vec<char>) = counted.unzip();
        let mut fitter = Fitter { state, id, pins, bulk: u128::MAX };
        for (&measure, &letter) in measures.iter().zip(&spared) {
            let word = texts.concat();
            let range = Interval::new(0, word.chars().count() as i128);
            let present = measured(syntax, id, measure, &word);
            drop(word);
            fitter.id = measure;
            let mut wanted = fitter.nearest(range, present);
            if wanted < present || wanted == 0 {
                // The letter is scarce. Each round gets its share, or the first would have them all.
                let (fewest, most) = (fitter.nearest(range, 0), fitter.nearest(range, range.high));
                let spare = if most < range.high { most.abs_diff(fewest) } else { 0 };
                wanted = fewest + self.random.share(spare, rounds_to_go(fitter.state)) as i128;
            }
            if wanted != present {
                letters::plant(texts, classes, (letter, wanted as usize), &spared, self.random);
            }
            fitter.pins.push((measure, Interval::point(wanted)));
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
        let (syntax, all) = (state.syntax, Interval::new(0, options.len() as i128 - 1));
        let drawn =
            self.scheduled(id, state).unwrap_or_else(|| self.value(id, all, state)) as usize;
        let measures = &syntax.variable(id).measures;
        let mut is_viable = |position: &usize| {
            let pin = |&measure: &Id| {
                (measure, Interval::point(measured(syntax, id, measure, &options[*position])))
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
        let syntax = state.syntax;
        let classes: Vec<&Class> =
            pieces.iter().filter_map(|piece| syntax[*piece].class()).collect();
        let (mut texts, mut pins) = (Vec::with_capacity(pieces.len()), Vec::new());
        for ((&piece, &range), class) in pieces.iter().zip(lengths).zip(&classes) {
            let length = self.count(piece, range, &pins, state);
            let before: usize = texts.iter().map(String::len).sum();
            let bytes = length.saturating_mul(class.narrowest() as i128);
            self.refuse_if_over(bytes.saturating_add(before as i128), 1, state)?;
            pins.push((piece, Interval::point(length)));
            if let Some(text) = self.asked_letters([id, piece], length as u128, state) {
                texts.push(text);
                continue;
            }
            let is_retry = state.refusals() > 0;
            let mut fixed = Lettering::of(self.base().filter(|_| !is_retry), class);
            let spelling = match is_retry || self.request.is_largest() {
                true => &mut fixed,
                false => self.habits[piece]
                    .lettering
                    .get_or_insert_with(|| Lettering::draw(class, self.random)),
            };
            texts.push(spelling.spell(class, length as usize, self.random));
        }
        self.plant(id, &mut texts, &classes, pins, state);
        if let (Some(brackets), [word]) = (syntax[id].brackets(), texts.as_mut_slice()) {
            *word = brackets.balanced(word);
        }
        self.route.iter().for_each(|route| route.word(&mut texts, state));
        Ok(texts)
    }

    fn rounds(&mut self, id: Id, count: Interval, state: &mut State) -> Result<Interval, Cause> {
        let syntax = state.syntax;
        let Some(repeat) = syntax[id].repeat() else { return Ok(count) };
        let (count, base) = (self.count(id, count, &[], state), self.base());
        let is_written = |id: &&Id| {
            matches!(syntax[**id].kind, SiteKind::Number { .. } | SiteKind::Choice(_))
                && syntax[**id].spelling.code.is_written()
        };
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
            let (rows, width) = (count as usize, width as usize);
            self.route = (rows > 0 && width > 0)
                .then(|| routes::route(maze, rows, width, base, self.random));
        }
        // The rows of a table mostly keep one distribution, and tests mostly get their own.
        let keeps_distribution = !self.random.one_in(4);
        for &site in &repeat.body.sites {
            let habit = &mut self.habits[site];
            habit.schedule = None;
            habit.distribution = habit.distribution.filter(|_| keeps_distribution);
        }
        if let (Layout::Lifts, &[lift]) = (&repeat.layout, repeat.body.sites.as_slice()) {
            let branching = match self.field(lift) {
                Some(Distribution::Tree(asked)) => asked,
                _ => Branching::of(base, self.random),
            };
            let lifts = branching.lifts(count as usize, self.random);
            self.habits[lift].schedule = Some(Schedule::Listed(lifts));
        }
        let of_topology = self.request.blueprint.and_then(|blueprint| {
            let column = schedule::ends(syntax, repeat)?;
            let Distribution::Graph(it) = blueprint.field(repeat.body.sites[column])? else {
                return None;
            };
            schedule::of_topology(it, (repeat, column), count as usize, self.random, state)
        });
        let usual = || schedule::schedule(repeat, count as usize, base, self.random, state);
        for (site, schedule) in of_topology.unwrap_or_else(usual) {
            self.habits[site].schedule = Some(schedule);
        }
        Ok(Interval::point(count))
    }

    fn branch(&mut self, id: Id, branches: &[Id], failed: usize, state: &mut State) -> Option<Id> {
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
        let drawn = match failed {
            0 if self.asked(id, state).is_some() => self.value(id, all, state),
            0 => self.value(branches[0], all, state),
            _ => self.random.within(all),
        };
        self.retries += u128::from(failed > 0);
        let (later, earlier) = (&branches[drawn as usize..], &branches[..drawn as usize]);
        let is_viable = |branch: &&Id| {
            state.syntax.carried.is_empty()
                || state.lookahead(&[(**branch, Interval::ANY)]).is_some()
        };
        let branch = *later.iter().chain(earlier).find(is_viable).unwrap_or(&later[0]);
        (failed == 0 || self.has_patience(failed, state)).then_some(branch)
    }

    fn leave(&mut self, block: &Block) {
        block.sites.iter().for_each(|site| self.habits[*site].schedule = None);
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
