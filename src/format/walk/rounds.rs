//! Walking a repeat, with the rules that span its rounds: `distinct`, `sorted` and those of graphs.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, Hasher};

use super::{Cause, Frame, Interval, Outcome, ValueSource, Walk};
use crate::format::graph::{self, Flaw};
use crate::format::input::Node;
use crate::format::syntax::{Description, Graph, Id, Repeat, Shape, Undefined};

/// The rounds of one repeat so far.
#[derive(Default)]
struct Rounds {
    nodes: Vec<Node>,
    count: usize,
    /// From a hash of the distinct columns to the round that has them.
    seen: HashMap<u64, usize>,
    /// Where each edge of a graph starts in the source.
    starts: Vec<usize>,
}

impl<'a, S: ValueSource> Walk<'a, S> {
    pub(super) fn repeat(&mut self, id: Id, repeat: &'a Repeat) -> Outcome<Node> {
        let description = self.state.description;
        let allowed = self.range(id, &repeat.count, Interval::COUNT)?;
        let wanted = self.source.rounds(id, allowed, &mut self.state);
        let wanted = wanted.map_err(|cause| self.reject_at(id, cause))?;
        let first =
            repeat.index.as_ref().map_or(Ok(0), |(_, first)| self.state.env.evaluate(first));
        let first = first.map_err(|why| self.reject_at(id, Cause::Undefined(why)))?;

        let mut rounds = Rounds::default();
        while (rounds.count as i128) < wanted.high {
            self.check_limits(&description[id].span)?;
            let (mark, rounds_left) = (self.mark(), wanted.low - rounds.count as i128 - 1);
            let outcome = self.tries(id, repeat, first, rounds_left.max(0), &mut rounds);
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
            rounds.nodes.truncate(rounds.count * repeat.width());
            self.back_to(mark);
            break;
        }
        self.source.leave();
        self.groups += 1;
        if repeat.sorted && S::SORTS {
            rounds.nodes.sort_by(|a, b| rising(description, a, b));
        }
        if let Some(graph) = repeat.graph() {
            self.check_graph(id, repeat, graph, &rounds)?;
        }
        Ok(Node::Group(id as u32, rounds.nodes))
    }

    /// Takes one round, in as many tries as the source wants.
    fn tries(
        &mut self,
        id: Id,
        repeat: &'a Repeat,
        first: i128,
        rounds_left: i128,
        rounds: &mut Rounds,
    ) -> Outcome {
        let (mark, round) = (self.mark(), rounds.count);
        let number = first.checked_add(round as i128);
        let number =
            number.ok_or_else(|| self.reject_at(id, Cause::Undefined(Undefined::Overflow)))?;
        let index = repeat.index.as_ref().map(|(index, _)| (*index, number));
        let mut frame =
            Frame { repeat: Some(repeat), round, rounds_left, ..Frame::once(&repeat.body) };
        loop {
            let outcome = self.round(frame, index, &mut rounds.nodes).and_then(|()| {
                let span = &self.state.description[id].span;
                let admitted = self.admit(repeat, rounds, mark.position);
                admitted.map_err(|cause| self.blame(span, cause, mark.position))
            });
            let Err(reject) = outcome else { return Ok(()) };
            frame.failed += 1;
            if reject.cause.is_final()
                || !self.source.retries(&reject.cause, frame.failed, &self.state)
            {
                return Err(reject);
            }
            rounds.nodes.truncate(round * repeat.width());
            self.back_to(mark);
        }
    }

    /// Checks the newest round against those before it.
    fn admit(&self, repeat: &Repeat, rounds: &mut Rounds, start: usize) -> Result<(), Cause> {
        let (earlier, newest) = rounds.nodes.split_at(rounds.count * repeat.width());
        if let Some(graph) = repeat.graph() {
            if !graph.properties.allow_loops() && newest[0].number() == newest[1].number() {
                return Err(Cause::Graph(Flaw::Loop(rounds.count)));
            }
            rounds.starts.push(start);
        }
        if repeat.sorted && !S::SORTS {
            return match earlier.last().map(|last| rising(self.state.description, last, &newest[0]))
            {
                Some(Ordering::Greater) => Err(Cause::Unsorted),
                Some(Ordering::Equal) if !repeat.distinct.is_empty() => {
                    Err(Cause::Duplicate(rounds.count - 1))
                }
                _ => Ok(()),
            };
        }
        if repeat.distinct.is_empty() {
            return Ok(());
        }
        let mut hasher = rounds.seen.hasher().build_hasher();
        repeat.distinct.iter().for_each(|column| newest[*column].hash(&mut hasher));
        let mut key = hasher.finish();
        loop {
            let other = *rounds.seen.entry(key).or_insert(rounds.count);
            if other == rounds.count {
                return Ok(());
            }
            let twin = &earlier[other * repeat.width()..];
            if repeat.distinct.iter().all(|column| twin[*column] == newest[*column]) {
                return Err(Cause::Duplicate(other));
            }
            key = key.wrapping_add(1);
        }
    }

    fn check_graph(&mut self, id: Id, repeat: &Repeat, graph: &Graph, rounds: &Rounds) -> Outcome {
        let vertices = self.state.env.evaluate(&graph.vertices);
        let vertices = vertices.map_err(|why| self.reject_at(id, Cause::Undefined(why)))?;
        let edges = graph::edges(graph, &rounds.nodes, repeat.width());
        graph.properties.check(vertices, &edges).map_err(|flaw| {
            let culprit = match flaw {
                Flaw::Loop(edge) | Flaw::Repeated(edge) | Flaw::Cycle(edge) => rounds.starts[edge],
                Flaw::Disconnected => self.line_start,
            };
            self.blame(&self.state.description[id].span, Cause::Graph(flaw), culprit)
        })
    }
}

/// The order of `sorted`: numbers by value, words by their characters' codes.
fn rising(description: &Description, a: &Node, b: &Node) -> Ordering {
    match description[a.site()].shape {
        Shape::Number { .. } => a.number().cmp(&b.number()),
        _ => a.word(description).cmp(&b.word(description)),
    }
}
