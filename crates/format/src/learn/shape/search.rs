//! Finds the outlines that cover all the samples. The cheapest to state are the likeliest.
//!
//! It is a best-first search over the beginnings of outlines. A step either adds a line, alone or
//! repeated, or makes the last few sections the first round of a repeat.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

use super::count::{Count, MAX_VARIABLES, Variables};
use super::describe::describe;
use super::lines::Line;
use super::outline::{MAX_FIELDS, Rounds, Row, Section, Walk};

const MAX_OUTLINES: usize = 10;
/// The most lines in an outline, and sections in a round.
const MAX_LINES: usize = 20;
const MAX_BODY: usize = 8;
/// Of the beginnings that end at one place, only so many are continued.
const BEAM: usize = 24;
/// Steps in all: some for any samples, and more for each of their lines.
const EFFORT: usize = 1_500_000;
const EFFORT_PER_LINE: usize = 40;
/// An outline that costs this much more than the best is not worth offering.
const MAX_EXTRA_COST: i32 = 12;
/// So many values of a column are enough to judge an outline by.
const JUDGED_VALUES: usize = 64;

const LINE: i32 = 4;
const FIELD: i32 = 3;
const LIST: i32 = 8;
const REPEAT: i32 = 3;

#[derive(Clone)]
pub struct Found {
    pub outline: Vec<Section>,
    pub cost: i32,
}

pub fn likeliest(samples: &[&[Line]]) -> Vec<Found> {
    let lines: usize = samples.iter().map(|lines| lines.len()).sum();
    let start = State { places: vec![(0, Vec::new()); samples.len()], ..State::default() };
    let mut search = Search {
        samples,
        states: vec![start],
        queue: BinaryHeap::from([Reverse((0, 0))]),
        found: Vec::new(),
        effort: EFFORT + EFFORT_PER_LINE * lines,
    };
    let mut continued: HashMap<usize, usize> = HashMap::new();
    while let Some(Reverse((cost, id))) = search.queue.pop() {
        if search.effort == 0 || cost > search.cost_limit() {
            break;
        }
        let taken = search.states[id].places.iter().map(|(at, _)| at).sum();
        let times = continued.entry(taken).or_default();
        *times += 1;
        if taken == lines {
            search.judge(id);
        }
        if *times <= BEAM {
            search.repeat_last_sections(id);
            search.add_lines(id);
        }
    }
    let limit = search.cost_limit();
    search.found.retain(|found| found.cost <= limit);
    search.found
}

/// The beginning of an outline.
#[derive(Clone, Default)]
struct State {
    /// The state before the last section, and that section.
    last: Option<(usize, Section)>,
    /// In each sample, the next line and the variables.
    places: Vec<(usize, Variables)>,
    cost: i32,
    lines: usize,
    /// By variable: what is gained if it turns out to be a count, and so has an explanation.
    gains: [i32; MAX_VARIABLES],
}

impl State {
    fn variables(&self) -> usize {
        self.places.first().map_or(0, |(_, variables)| variables.len())
    }

    fn count_by(&mut self, count: Count) {
        self.cost += count.cost;
        for variable in count.variables() {
            self.cost -= std::mem::take(&mut self.gains[variable]);
        }
    }
}

struct Search<'a> {
    samples: &'a [&'a [Line<'a>]],
    states: Vec<State>,
    queue: BinaryHeap<Reverse<(i32, usize)>>,
    found: Vec<Found>,
    effort: usize,
}

impl<'a> Search<'a> {
    fn cost_limit(&self) -> i32 {
        let near_best = self.found.first().map_or(i32::MAX, |best| best.cost + MAX_EXTRA_COST);
        self.found.get(MAX_OUTLINES - 1).map_or(near_best, |last| last.cost.min(near_best))
    }

    fn spend(&mut self, steps: usize) {
        self.effort = self.effort.saturating_sub(steps);
    }

    /// The sections of a state from the last to the first, each with the state before it.
    fn sections(&self, id: usize) -> impl Iterator<Item = &(usize, Section)> {
        let last = |id: usize| self.states[id].last.as_ref();
        std::iter::successors(last(id), move |(before, _)| last(*before))
    }

    /// Adds what the columns say for or against an outline that covers the samples.
    fn judge(&mut self, id: usize) {
        let mut outline: Vec<Section> = self.sections(id).map(|(_, it)| it.clone()).collect();
        outline.reverse();
        self.spend(2_000 + 2 * self.samples.iter().map(|lines| lines.len()).sum::<usize>());
        if let Some(shape) = describe(&outline, self.samples, JUDGED_VALUES) {
            let cost = self.states[id].cost + shape.cost;
            let place = self.found.partition_point(|other| other.cost <= cost);
            self.found.insert(place, Found { outline, cost });
            self.found.truncate(MAX_OUTLINES);
        }
    }

    /// The state after `section`, at the cost of the one before, if it fits every sample. With it
    /// comes the number of rounds that it found, if that is the same in all.
    fn after(&mut self, id: usize, section: Section) -> Option<(State, Option<usize>)> {
        let (mut places, mut rounds) = (Vec::new(), Vec::new());
        for (sample, lines) in self.samples.iter().enumerate() {
            let (at, variables) = self.states[id].places[sample].clone();
            let mut walk = Walk::new(lines, at, variables);
            let fits = walk.take(&section);
            self.spend(4 + walk.steps);
            fits.filter(|_| self.effort > 0)?;
            rounds.push(walk.rounds);
            places.push((walk.at, walk.variables));
        }
        rounds.dedup();
        let State { cost, lines, gains, .. } = self.states[id];
        let state = State { last: Some((id, section)), places, cost, lines, gains };
        Some((state, rounds.pop().filter(|_| rounds.is_empty())))
    }

    fn offer(&mut self, state: State) {
        if state.cost <= self.cost_limit() {
            self.spend(20);
            self.queue.push(Reverse((state.cost, self.states.len())));
            self.states.push(state);
        }
    }

    /// In each sample, the lines that are left and the variables.
    fn rests(&self, id: usize) -> impl Iterator<Item = (&'a [Line<'a>], &Variables)> {
        let places = self.samples.iter().zip(&self.states[id].places);
        places.map(|(lines, (at, variables))| (&lines[*at..], variables))
    }

    /// The counts that leave room for their rounds in every sample, and are not 0 in all.
    fn counts(&mut self, id: usize) -> Vec<Count> {
        let mut counts = Count::all(self.states[id].variables());
        self.spend(counts.len());
        counts.retain(|count| {
            self.rests(id).all(|(rest, it)| count.of(it).is_some_and(|count| count <= rest.len()))
                && self.rests(id).any(|(_, variables)| count.of(variables) > Some(0))
        });
        counts
    }

    fn add_lines(&mut self, id: usize) {
        if self.states[id].lines == MAX_LINES {
            return;
        }
        let mut counts = self.counts(id);
        // A rare count must also end where its kind of line does.
        counts.retain(|count| {
            let ends_run = |(rest, variables): (&[Line], &Variables)| {
                let runs = rest.first().map_or([0; 3], |it| [it.as_wide, it.alike, rest.len()]);
                count.of(variables).is_some_and(|count| count == 0 || runs.contains(&count))
            };
            count.is_common() || self.rests(id).all(ends_run)
        });
        for run in [|line: &Line| line.alike, |line: &Line| line.as_wide] {
            let shortest = self.rests(id).map(|(rest, _)| rest.first().map_or(0, run)).min();
            let count = shortest.filter(|lines| *lines >= 3).map(|it| Count::constant(it, 11));
            counts.extend(count.filter(|count| !counts.contains(count)));
        }
        for (row, cost) in self.rows(id) {
            let line = Section::Line { number: self.states[id].lines, row };
            let needs_rounds = matches!(row, Row::Triangle { .. });
            let alone = (!needs_rounds).then_some(None);
            for count in alone.into_iter().chain(counts.iter().copied().map(Some)) {
                let section = match count.map(Rounds::Stated) {
                    Some(rounds) => Section::Repeat { rounds, body: vec![line.clone()] },
                    None => line.clone(),
                };
                let Some((mut state, _)) = self.after(id, section) else { continue };
                state.lines += 1;
                state.cost += LINE + cost;
                if let Some(count) = count {
                    state.cost += REPEAT + self.doubt_of_rounds(id, count, row);
                    state.count_by(count);
                }
                if let Row::List { length, .. } = row {
                    state.cost += self.doubt_of_list(id, length, count);
                    state.count_by(length);
                }
                self.declare(id, row, &mut state);
                self.offer(state);
            }
        }
    }

    /// The value of the count, if it is the same in all the samples.
    fn steady(&self, id: usize, count: Count) -> Option<usize> {
        let mut values = self.rests(id).map(|(_, variables)| count.of(variables));
        let first = values.next()?;
        first.filter(|_| values.all(|other| other == first))
    }

    /// Two or three lines agree with some count or other by accident.
    fn doubt_of_rounds(&self, id: usize, count: Count, row: Row) -> i32 {
        let equals_next = |at: usize| self.rests(id).all(|(_, it)| it.get(at) == it.get(at + 1));
        match (self.steady(id, count), row) {
            // Where `n m` are equal, it is the second that counts edges or queries.
            (_, Row::Fields(2 | 3)) if count.variables().any(equals_next) => 2,
            _ if count.cost == 0 => 0,
            (Some(..=2), Row::Fields(2 | 3)) => 2,
            (Some(..=2), _) => 8,
            _ => 0,
        }
    }

    /// So do a few values on a line, unless they are the usual list or matrix.
    fn doubt_of_list(&self, id: usize, length: Count, rounds: Option<Count>) -> i32 {
        let is_reversed = |rounds: Count| rounds.variables().gt(length.variables());
        let Some(width @ ..=4) = self.steady(id, length) else {
            return i32::from(rounds.is_some_and(is_reversed));
        };
        match rounds {
            _ if length.cost > 0 => 3 + 4 * i32::from(rounds.is_some()),
            Some(rounds) if is_reversed(rounds) => 7,
            Some(rounds) if rounds == length && width <= 3 => 2,
            _ => 0,
        }
    }

    /// Sets the gains of the variables that `state` has added.
    fn declare(&self, before: usize, row: Row, state: &mut State) {
        let first = self.states[before].variables();
        for variable in first..state.variables() {
            // A 1 fits any single line or value, and so says little.
            let is_telling = state.places.iter().any(|(_, it)| it[variable] > Some(1));
            state.gains[variable] = match (row, variable - first) {
                (Row::Fields(1), _) => 5 + i32::from(is_telling),
                _ if !is_telling => 2,
                (Row::Fields(_), 0) => 5,
                (Row::Fields(_), 1) => 4,
                _ => 3,
            };
        }
    }

    /// What the next line may be, with its cost. A sample may lack it, if its count is 0 there.
    fn rows(&mut self, id: usize) -> Vec<(Row, i32)> {
        let counts = Count::all(self.states[id].variables());
        self.spend(counts.len() * self.samples.len());
        let mut rows = Vec::new();
        let mut add = |row: Row, cost: i32| {
            if !rows.contains(&(row, cost)) {
                rows.push((row, cost));
            }
        };
        for (rest, variables) in self.rests(id) {
            let Some(Line { tokens, alike, .. }) = rest.first() else { continue };
            let width = tokens.len();
            if width <= MAX_FIELDS {
                add(Row::Fields(width), FIELD * width as i32);
            }
            if width == 0 {
                continue;
            }
            let constant = (width >= 5).then(|| Count::constant(width, 8));
            for length in counts.iter().copied().chain(constant) {
                match length.of(variables).and_then(|length| width.checked_sub(length)) {
                    Some(0) => add(Row::List { fields: 0, length }, LIST),
                    Some(fields @ 1..=2) if length.cost == 0 && fields + 1 < width => {
                        add(Row::List { fields, length }, LIST + 6 + FIELD * fields as i32);
                    }
                    _ => {}
                }
            }
            for (counter, token) in tokens.iter().enumerate().take(3) {
                let Ok(count) = token.parse::<usize>() else { continue };
                for (fields, factor) in [(1, 1), (2, 1), (3, 1), (4, 1), (1, 2), (2, 2), (1, 3)] {
                    if counter < fields && count.checked_mul(factor) == width.checked_sub(fields) {
                        let unusual = 3 * (factor - 1) + 2 * (fields - 1 - counter);
                        let cost = LIST + FIELD * fields as i32 + unusual as i32;
                        add(Row::Counted { fields, counter, factor }, cost);
                    }
                }
            }
            if rest.get(1).is_some_and(|next| next.tokens.len().abs_diff(width) == 1) {
                add(Row::Triangle { falls: width > 1 }, LIST + 3);
            }
            if *alike < rest.len() {
                add(Row::Tagged(0), 12);
                add(Row::Tagged(1), 18);
                add(Row::Tagged(2), 20);
                add(Row::Ragged, 28);
            }
            add(Row::Text, 14);
        }
        rows
    }

    fn repeat_last_sections(&mut self, id: usize) {
        let sections: Vec<(usize, Section)> = self.sections(id).take(MAX_BODY).cloned().collect();
        let is_open = |it: &Section| matches!(it, Section::Repeat { rounds, .. } if !matches!(rounds, Rounds::Stated(_)));
        let mut body = Vec::new();
        for (before, section) in sections.into_iter().take_while(|(_, it)| !is_open(it)) {
            body.insert(0, section);
            let mut counts = self.counts(before);
            // A single line has been tried with every count already.
            counts.retain(|it| it.is_common() && !matches!(body[..], [Section::Line { .. }]));
            let stated = counts.into_iter().map(Rounds::Stated);
            for rounds in stated.chain([Rounds::ToTheEnd, Rounds::ToAnEnding]) {
                self.repeat(id, before, rounds, &body);
            }
        }
    }

    /// Offers the state `id` with `body`, its sections since `before`, repeated.
    fn repeat(&mut self, id: usize, before: usize, rounds: Rounds, body: &[Section]) {
        let ending = self.ending_cost();
        if rounds == Rounds::ToAnEnding && ending.is_none() {
            return;
        }
        let section = Section::Repeat { rounds, body: body.to_vec() };
        let Some((mut state, times)) = self.after(before, section) else { return };
        let State { cost, lines, gains, .. } = self.states[id];
        (state.cost, state.lines, state.gains) = (cost + REPEAT, lines, gains);
        let is_over = self.samples.iter().zip(&state.places).all(|(it, (at, _))| it.len() == *at);
        let has_head = i32::from(before > 0);
        match rounds {
            Rounds::Stated(count) => {
                state.cost += if is_over { 0 } else { 3 };
                // Nothing would tell where one round of such a block ends.
                state.cost += if matches!(body, [Section::Repeat { .. }]) { 10 } else { 0 };
                state.count_by(count);
            }
            Rounds::ToAnEnding => {
                state.cost += ending.unwrap_or(0) + 6 * has_head + 6 * i32::from(times == Some(1));
            }
            Rounds::ToTheEnd if times == Some(1) => return,
            Rounds::ToTheEnd => {
                if let Some(times) = times.filter(|_| !matches!(body, [Section::Line { .. }])) {
                    let cost = if self.samples.len() > 1 { 12 } else { 16 };
                    let count = Count::constant(times, cost);
                    self.repeat(id, before, Rounds::Stated(count), body);
                }
                state.cost += 14 + 6 * has_head;
            }
        }
        self.offer(state);
    }

    /// None unless all the samples end in the same short line.
    fn ending_cost(&self) -> Option<i32> {
        let last = self.samples.first()?.last().filter(|it| it.tokens.len() <= MAX_FIELDS)?;
        let is_same = |lines: &&[Line]| lines.last().is_some_and(|it| it.tokens == last.tokens);
        self.samples.iter().all(is_same).then_some(if last.is_usual_ending() { 3 } else { 20 })
    }
}
