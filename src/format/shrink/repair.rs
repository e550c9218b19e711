//! Turns edited values into a legal input. Numbers are moved into their bounds, and lists and words
//! are cut or padded to their counts, so a pass need not know what depends on what it changes.

use std::slice;

use crate::format::builder::Builder;
use crate::format::input::{Input, Node};
use crate::format::read::settle;
use crate::format::syntax::{Block, Description, Id};
use crate::format::walk::{Cause, Discard, Interval, MAX_INPUT_BYTES, State, ValueSource, Walk};

/// `None` if a rule is still broken, or the input has more than `max_values`.
pub fn repair(description: &Description, draft: &[Node], max_values: u128) -> Option<Input> {
    let mut walk = Walk::new(
        description,
        Draft::new(draft, max_values, None),
        Builder::new(),
        MAX_INPUT_BYTES,
    );
    settle(description, walk.run().ok()?)
}

/// The range of each number and choice of a legal input, in reading order.
pub fn ranges(description: &Description, input: &Input) -> Vec<Interval> {
    let draft = Draft::new(&input.nodes, u128::MAX, Some(Vec::new()));
    let mut walk = Walk::new(description, draft, Discard, MAX_INPUT_BYTES);
    walk.run().ok().and(walk.source.ranges).unwrap_or_default()
}

struct Draft<'a> {
    /// What is left of each group that the walk is in.
    groups: Vec<slice::Iter<'a, Node>>,
    max_values: u128,
    ranges: Option<Vec<Interval>>,
}

impl<'a> Draft<'a> {
    fn new(nodes: &'a [Node], max_values: u128, ranges: Option<Vec<Interval>>) -> Self {
        Self { groups: vec![nodes.iter()], max_values, ranges }
    }

    fn next(&mut self) -> Option<&'a Node> {
        self.groups.last_mut()?.next()
    }
}

/// Padding a word by more than this is no way to a smaller input.
const MAX_PADDING: usize = 1 << 16;

impl ValueSource for Draft<'_> {
    const SORTS: bool = true;

    fn number(&mut self, _: Id, range: Interval, state: &mut State) -> Result<i128, Cause> {
        if state.size.values >= self.max_values {
            return Err(Cause::Abandoned);
        }
        if let Some(ranges) = &mut self.ranges {
            ranges.push(range);
        }
        Ok(range.clamp(self.next().and_then(Node::number).unwrap_or(0)))
    }

    fn choice(&mut self, id: Id, options: &[String], state: &mut State) -> Result<usize, Cause> {
        Ok(self.number(id, Interval::new(0, options.len() as i128 - 1), state)? as usize)
    }

    fn word(
        &mut self,
        _: Id,
        pieces: &[Id],
        lengths: &[Interval],
        state: &mut State,
    ) -> Result<Vec<String>, Cause> {
        let mut drafts = self.next().map_or(&[][..], Node::children).iter();
        let piece = |(&piece, range): (&Id, &Interval)| {
            let class = state.description[piece].class().ok_or(Cause::Abandoned)?;
            let draft = match drafts.next() {
                Some(Node::Letters(_, letters)) => letters.as_str(),
                _ => "",
            };
            let length = range.clamp(draft.chars().count() as i128);
            if length > (draft.len() + MAX_PADDING) as i128 || state.size.values >= self.max_values
            {
                return Err(Cause::Abandoned);
            }
            let letters = draft.chars().filter(|letter| class.contains(*letter));
            Ok(letters.chain(std::iter::repeat(class.letter(0))).take(length as usize).collect())
        };
        pieces.iter().zip(lengths).map(piece).collect()
    }

    fn rounds(&mut self, id: Id, count: Interval, state: &mut State) -> Result<Interval, Cause> {
        let nodes = self.next().map_or(&[][..], Node::children);
        let width = state.description[id].repeat().map_or(1, |repeat| repeat.width());
        self.groups.push(nodes.iter());
        Ok(Interval::point(count.clamp((nodes.len() / width) as i128)))
    }

    fn branch(&mut self, branches: &[Id], failed: usize, _: &mut State) -> Option<Id> {
        if failed > 0 {
            return None;
        }
        let node = self.next();
        self.groups.push(node.map_or(&[][..], Node::children).iter());
        Some(node.map(Node::site).filter(|site| branches.contains(site)).unwrap_or(branches[0]))
    }

    fn leave(&mut self, _: &Block) {
        self.groups.pop();
    }
}
