//! Turns edited values into a legal input. Numbers are moved into their bounds, and lists and words
//! are cut or padded to their counts, so a pass need not know what depends on what it changes.
//! Brackets are balanced again, and a maze gets back its path.

use std::slice;

use crate::builder::Builder;
use crate::input::{Input, Node};
use crate::maze::{Route, cell_of};
use crate::read::settle;
use crate::syntax::{Block, Id, Maze, Repeat, Syntax};
use crate::walk::{Cause, Discard, Interval, MAX_INPUT_BYTES, State, ValueSource, Walk};

/// `None` if a rule is still broken, or the input has more than `max_values`.
pub fn repair(syntax: &Syntax, draft: &[Node], max_values: u128) -> Option<Input> {
    let mut walk =
        Walk::new(syntax, Draft::new(draft, max_values, None), Builder::new(), MAX_INPUT_BYTES);
    settle(syntax, walk.run().ok()?)
}

/// The range of each number and choice of a legal input, in reading order.
pub fn ranges(syntax: &Syntax, input: &Input) -> Vec<Interval> {
    let draft = Draft::new(&input.nodes, u128::MAX, Some(Vec::new()));
    let mut walk = Walk::new(syntax, draft, Discard, MAX_INPUT_BYTES);
    walk.run().ok().and(walk.source.ranges).unwrap_or_default()
}

struct Draft<'a> {
    /// What is left of each group that the walk is in.
    groups: Vec<slice::Iter<'a, Node>>,
    max_values: u128,
    ranges: Option<Vec<Interval>>,
    /// Through the newest maze.
    route: Option<Route>,
}

impl<'a> Draft<'a> {
    fn new(nodes: &'a [Node], max_values: u128, ranges: Option<Vec<Interval>>) -> Self {
        Self { groups: vec![nodes.iter()], max_values, ranges, route: None }
    }

    fn next(&mut self) -> Option<&'a Node> {
        self.groups.last_mut()?.next()
    }
}

/// Padding a word by more than this is no way to a smaller input.
const MAX_PADDING: usize = 1 << 16;

/// The route that changes the fewest cells of the drafted rows, once they have this height and width.
fn route(maze: &Maze, rows: &[Node], height: i128, width: i128) -> Option<Route> {
    let cells_of = |row: &Node| match row.children() {
        [Node::Letters(_, letters)] => letters.chars().map(cell_of).collect(),
        values => values.iter().filter_map(Node::number).collect(),
    };
    let rows: Vec<Vec<i128>> = rows.iter().map(cells_of).collect();
    let (height, width) = (usize::try_from(height).ok()?, usize::try_from(width).ok()?);
    if height.checked_mul(width.max(1))? > rows.iter().map(Vec::len).sum::<usize>() + MAX_PADDING {
        return None;
    }
    let mut grid = maze.grid();
    for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
        grid.push(*rows.get(row).and_then(|row| row.get(column)).unwrap_or(&maze.open[0]));
    }
    grid.cheapest_route(width)
}

impl ValueSource for Draft<'_> {
    const SORTS: bool = true;

    fn number(&mut self, id: Id, range: Interval, state: &mut State) -> Result<i128, Cause> {
        if state.size.values >= self.max_values {
            return Err(Cause::Abandoned);
        }
        if let Some(ranges) = &mut self.ranges {
            ranges.push(range);
        }
        let value = range.clamp(self.next().and_then(Node::number).unwrap_or(0));
        let value = self.route.as_ref().map_or(value, |it| range.clamp(it.number(value, state)));
        Ok(state.env.nearest_allowed(id, value, range))
    }

    fn choice(&mut self, id: Id, options: &[String], state: &mut State) -> Result<usize, Cause> {
        Ok(self.number(id, Interval::new(0, options.len() as i128 - 1), state)? as usize)
    }

    fn word(
        &mut self,
        id: Id,
        pieces: &[Id],
        lengths: &[Interval],
        state: &mut State,
    ) -> Result<Vec<String>, Cause> {
        let mut drafts = self.next().map_or(&[][..], Node::children).iter();
        let piece = |(&piece, range): (&Id, &Interval)| {
            let class = state.syntax[piece].class().ok_or(Cause::Abandoned)?;
            let draft = match drafts.next() {
                Some(Node::Letters(_, letters)) => letters.as_str(),
                _ => "",
            };
            let brackets = state.syntax[id].brackets();
            let is_even = brackets.is_some_and(|it| it.filler.is_none());
            // Where brackets are all there is, one that is cut takes its partner along.
            let pairs = brackets.filter(|_| is_even && draft.chars().count() % 2 == 1);
            let matched = pairs.map(|brackets| brackets.matched(draft));
            let draft = matched.as_deref().unwrap_or(draft);
            let range = range.even_part().filter(|_| is_even).unwrap_or(*range);
            let length = range.clamp(draft.chars().count() as i128);
            if length > (draft.len() + MAX_PADDING) as i128 || state.size.values >= self.max_values
            {
                return Err(Cause::Abandoned);
            }
            let letters = draft.chars().filter(|letter| class.contains(*letter));
            let word: String =
                letters.chain(std::iter::repeat(class.letter(0))).take(length as usize).collect();
            Ok(if let Some(brackets) = brackets { brackets.balanced(&word) } else { word })
        };
        let mut texts = pieces.iter().zip(lengths).map(piece).collect::<Result<Vec<_>, _>>()?;
        self.route.iter().for_each(|route| route.word(&mut texts, state));
        Ok(texts)
    }

    fn rounds(&mut self, id: Id, count: Interval, state: &mut State) -> Result<Interval, Cause> {
        let nodes = self.next().map_or(&[][..], Node::children);
        let width = state.syntax[id].repeat().map_or(1, |repeat| repeat.width());
        self.groups.push(nodes.iter());
        let rounds = count.clamp((nodes.len() / width) as i128);
        if let Some(maze) = state.syntax[id].repeat().and_then(Repeat::maze) {
            let width = state.env.evaluate(&maze.width).map_err(Cause::Undefined)?;
            self.route = Some(route(maze, nodes, rounds, width).ok_or(Cause::Abandoned)?);
        }
        Ok(Interval::point(rounds))
    }

    fn branch(&mut self, _: Id, branches: &[Id], failed: usize, _: &mut State) -> Option<Id> {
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
