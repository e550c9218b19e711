//! Walking a repeat, with the rules that span its rounds: `distinct`, `sorted`, and those of graphs
//! and mazes.
//!
//! The values that those rules need go on the walk's tape, and leave it when their repeat ends.

use std::cmp::Ordering;

use super::key_set::KeySet;
use super::sorting::{column, order};
use super::tape::Tape;
use super::{Cause, Frame, Interval, Mark, Outcome, Sink, ValueSource, Walk};
use crate::graph::Flaw;
use crate::maze::cell_of;
use crate::syntax::{Gap, Graph, Id, Maze, Repeat, SiteKind, Step, Undefined};

/// The rounds of one repeat so far.
#[derive(Default)]
struct Rounds {
    count: usize,
    /// The distinct columns of each round.
    seen: KeySet,
    /// Copies of those columns, where the tape has others between them.
    keys: Tape,
    /// Where on the tape the round before the newest starts.
    previous: usize,
    /// Of a list that is yet to be sorted: where on the tape each value starts.
    unsorted: Vec<u32>,
    /// Where each edge of a graph starts in the text that is read.
    edge_starts: Vec<u32>,
}

impl<'a, S: ValueSource, K: Sink> Walk<'a, S, K> {
    pub(super) fn repeat(&mut self, id: Id, repeat: &'a Repeat) -> Outcome {
        let site = &self.state.syntax[id];
        let allowed = self.range(id, &repeat.count, Interval::COUNT)?;
        let wanted = self.source.rounds(id, allowed, &mut self.state);
        let wanted = wanted.map_err(|cause| self.reject_at(id, cause))?;
        let first =
            repeat.index.as_ref().map_or(Ok(1), |(_, first)| self.state.env.evaluate(first));
        let first = first.map_err(|why| self.reject_at(id, Cause::Undefined(why)))?;
        self.state.env.each_table(&repeat.body, |table, level| table.open(level, first));

        if site.role.compared {
            // Only a list can be, and its length is exact.
            self.tape.push_number(wanted.low);
        }
        self.sink.open(usize::try_from(wanted.low).unwrap_or(0).saturating_mul(repeat.width()));
        self.list_sign(id, repeat, Gap::Before)?;
        let (start, mut rounds) = (self.mark(), Rounds::default());
        while (rounds.count as i128) < wanted.high {
            self.check_limits(&site.span)?;
            let (mark, rounds_left) = (self.mark(), wanted.low - rounds.count as i128 - 1);
            let outcome = self.tries(id, repeat, first, rounds_left.max(0), &mark, &mut rounds);
            match outcome {
                // A round that may be left out is, if it takes nothing from the source.
                Ok(()) if rounds_left >= 0 || self.source.position() > mark.position => {
                    rounds.count += 1;
                    continue;
                }
                Ok(()) => {}
                Err(reject) if rounds_left >= 0 || reject.cause.is_final() => return Err(reject),
                Err(reject) => {
                    let further = self.furthest.take().filter(|old| old.position > reject.position);
                    self.furthest = further.or(Some(reject));
                }
            }
            self.back_to(&mark);
            break;
        }
        self.source.leave(&repeat.body);
        self.keep_rounds(&repeat.body, rounds.count);
        self.blanks += u128::from(self.state.bytes == start.bytes);
        drop((rounds.seen, rounds.keys));
        if repeat.sorted.is_some() && S::SORTS {
            self.keep_rounds(&repeat.body, 0);
            self.sort(repeat, &start, rounds.unsorted);
        }
        self.list_sign(id, repeat, Gap::After)?;
        if let Some(maze) = repeat.maze() {
            self.check_maze(id, maze, repeat.body.sites[0], &start)?;
        }
        if let Some(graph) = repeat.graph() {
            self.check_graph(id, graph, &start, &rounds.edge_starts)?;
        }
        if !site.role.compared {
            self.tape.truncate(start.tape);
        }
        self.sink.close(id);
        Ok(())
    }

    fn list_sign(&mut self, id: Id, repeat: &Repeat, place: Gap) -> Outcome {
        let rule = &self.state.syntax[id].span;
        repeat.sign(place).map_or(Ok(()), |sign| self.sign(sign, place, rule))
    }

    /// Takes one round, in as many tries as the source wants.
    fn tries(
        &mut self,
        id: Id,
        repeat: &'a Repeat,
        first: i128,
        rounds_left: i128,
        mark: &Mark<K>,
        rounds: &mut Rounds,
    ) -> Outcome {
        let round = rounds.count;
        let number = first.checked_add(round as i128);
        let number =
            number.ok_or_else(|| self.reject_at(id, Cause::Undefined(Undefined::Overflow)))?;
        let index = repeat.index.as_ref().map(|(index, _)| (*index, number));
        let mut frame =
            Frame { repeat: Some(repeat), round, rounds_left, ..Frame::once(&repeat.body) };
        loop {
            if round > 0 {
                self.list_sign(id, repeat, Gap::Between)?;
            }
            let start = self.source.position();
            let outcome = self.round(frame, index).and_then(|()| {
                let span = &self.state.syntax[id].span;
                let admitted = self.admit(repeat, rounds, mark);
                admitted.map_err(|cause| self.blame(span, cause, start))
            });
            let Err(reject) = outcome else { return Ok(()) };
            frame.failed += 1;
            if reject.cause.is_final()
                || !self.source.retries(&reject.cause, frame.failed, &self.state)
            {
                return Err(reject);
            }
            self.back_to(mark);
        }
    }

    /// Checks the round that began at the mark against those before it.
    fn admit(&self, repeat: &Repeat, rounds: &mut Rounds, mark: &Mark<K>) -> Result<(), Cause> {
        if let Some(graph) = repeat.graph().filter(|graph| graph.properties.restrict()) {
            let mut ends = self.tape.cursor(mark.tape);
            if !graph.properties.allow_loops() && ends.number() == ends.number() {
                return Err(Cause::Graph(Flaw::Loop(rounds.count)));
            }
            rounds.edge_starts.extend(S::READS.then_some(mark.position as u32));
        }
        let (syntax, round) = (self.state.syntax, mark.tape..self.tape.len());
        if let Some(sorting) = repeat.sorted.as_ref().filter(|_| !S::SORTS) {
            let previous = std::mem::replace(&mut rounds.previous, mark.tape);
            let are_neighbours = sorting.columns == repeat.distinct;
            match (rounds.count > 0).then(|| order(syntax, repeat, &self.tape, previous, mark.tape))
            {
                Some(Ordering::Greater) => return Err(Cause::Unsorted),
                Some(Ordering::Equal) if are_neighbours => {
                    return Err(Cause::Duplicate(rounds.count - 1));
                }
                _ if are_neighbours => return Ok(()),
                _ => {}
            }
        }
        if !repeat.distinct.is_empty() {
            let twin = if repeat.sorted.is_some() && repeat.distinct.len() < repeat.width() {
                let start = rounds.keys.len();
                for &number in &repeat.distinct {
                    let at = |number| column(syntax, repeat, &self.tape, round.start, number);
                    rounds.keys.push_bytes(self.tape.bytes(at(number)..at(number + 1)));
                }
                rounds.seen.number(&rounds.keys, start..rounds.keys.len())
            } else {
                rounds.seen.number(&self.tape, round)
            };
            if twin < rounds.count {
                return Err(Cause::Duplicate(twin));
            }
        }
        rounds.unsorted.extend((S::SORTS && repeat.sorted.is_some()).then_some(mark.tape as u32));
        Ok(())
    }

    /// Takes back the rounds of a list, and puts them again in order.
    fn sort(&mut self, repeat: &Repeat, start: &Mark<K>, mut rounds: Vec<u32>) {
        let (syntax, drawn) = (self.state.syntax, self.tape.split_off(start.tape));
        let place = |round: u32| round as usize - start.tape;
        rounds.sort_unstable_by(|a, b| {
            order(syntax, repeat, &drawn, place(*a), place(*b)).then(a.cmp(b))
        });
        self.sink.rewind(start.sink);
        for (number, round) in rounds.into_iter().enumerate() {
            if let Some(sign) = repeat.sign(Gap::Between).filter(|_| number > 0) {
                self.sink.sign(sign, Gap::Between);
            }
            let mut values = drawn.cursor(place(round));
            for step in &repeat.body.steps {
                match *step {
                    Step::Site(id) if let SiteKind::Word { pieces, .. } = &syntax[id].kind => {
                        self.put_word(id, pieces, values.word(pieces.len()));
                    }
                    Step::Site(id) => self.put_number(id, values.number()),
                    Step::Sign(ref sign) => self.sink.sign(&sign.text, Gap::Between),
                    _ => {}
                }
            }
        }
    }

    fn check_maze(&mut self, id: Id, maze: &Maze, row: Id, start: &Mark<K>) -> Outcome {
        let (syntax, mut tape) = (self.state.syntax, self.tape.cursor(start.tape));
        let (mut grid, mut width) = (maze.grid(), 0);
        while tape.at < self.tape.len() {
            if syntax[row].is_text() {
                let letters = String::from_utf8_lossy(tape.text());
                width = letters.chars().count();
                letters.chars().for_each(|letter| grid.push(cell_of(letter)));
            } else {
                width = tape.number() as usize;
                (0..width).for_each(|_| grid.push(tape.number()));
            }
        }
        let blame = |flaw| self.blame(&syntax[id].span, Cause::Maze(flaw), start.position);
        grid.check(width).map_err(blame)
    }

    fn check_graph(
        &mut self,
        id: Id,
        graph: &Graph,
        start: &Mark<K>,
        edge_starts: &[u32],
    ) -> Outcome {
        let vertices = self.state.env.evaluate(&graph.vertices);
        let vertices = vertices.map_err(|why| self.reject_at(id, Cause::Undefined(why)))?;
        let (edges, labels) = dense_edges(&self.tape, start.tape, vertices);
        graph.properties.check(vertices, labels, &edges).map_err(|flaw| {
            let culprit = match flaw {
                Flaw::Loop(edge) | Flaw::Repeated(edge) | Flaw::Cycle(edge) => {
                    edge_starts.get(edge).map_or(0, |start| *start as usize)
                }
                Flaw::Disconnected if self.state.syntax.arguments.is_some() => start.position,
                Flaw::Disconnected => self.line_start,
            };
            self.blame(&self.state.syntax[id].span, Cause::Graph(flaw), culprit)
        })
    }
}

/// The edges on the tape from `start` on, and a bound on their ends that arrays can be sized by.
/// If the vertices are many for the edges, those that have one are numbered anew.
fn dense_edges(tape: &Tape, start: usize, vertices: i128) -> (Vec<(u32, u32)>, usize) {
    // Else an array of 32 bits for each vertex is no longer than the edges are on the tape.
    let is_sparse = vertices > ((tape.len() - start) / 4) as i128;
    let (mut cursor, mut labels, mut edges) = (tape.cursor(start), KeySet::default(), Vec::new());
    while cursor.at < tape.len() {
        let mut end = || {
            let (start, label) = (cursor.at, cursor.number());
            if is_sparse { labels.number(tape, start..cursor.at) as u32 } else { label as u32 }
        };
        edges.push((end(), end()));
    }
    (edges, if is_sparse { labels.len() } else { vertices.max(0) as usize + 1 })
}
