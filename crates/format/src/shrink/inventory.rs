//! What there is to change in an input: its cells, its dimensions and its groups.

use std::ops::Range;

use super::repair;
use crate::input::{Input, Node, visit_mut};
use crate::syntax::{Code, Expr, Id, SiteKind, Syntax};
use crate::walk::Interval;

#[derive(Default)]
pub struct Inventory {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// Outer and earlier ones first, so cutting one leaves the places of those before it alone.
    pub dimensions: Vec<Dimension>,
    /// The repeats and branches.
    pub groups: Vec<Path>,
}

/// The positions among their siblings of a node's ancestors, and then of the node.
pub type Path = Vec<usize>;

/// A number, or the rank of a choice or of one letter.
#[derive(Clone, Copy)]
pub struct Cell {
    pub site: Id,
    pub kind: CellKind,
    pub value: i128,
    pub range: Interval,
    /// The simplest value that it could have if the values in its lower bound went down with it.
    pub floor: i128,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CellKind {
    Count,
    Number,
    Vertex,
    Choice,
    Letter,
}

impl Cell {
    pub fn is_simplest(&self) -> bool {
        self.value == self.range.simplest()
    }

    /// The value that is `distance` nearer to zero.
    pub fn lowered(&self, distance: u128) -> i128 {
        match self.value < 0 {
            true => self.value.saturating_add_unsigned(distance),
            false => self.value.saturating_sub_unsigned(distance),
        }
    }
}

/// Positions that can be cut out. For a count, these run through every list, block, word and graph
/// that the count sizes; else through one block or word whose length the input does not state.
#[derive(Clone)]
pub struct Dimension {
    /// To the group that holds the count or the block.
    pub path: Path,
    /// The nodes of that group that the dimension runs through.
    pub scope: Range<usize>,
    /// The count's slot.
    pub count: Option<Id>,
    pub length: usize,
    /// How many positions the lower bound lets go.
    pub spare: usize,
    /// How many more the upper bound has room for, where that is known.
    pub room: Option<usize>,
}

impl Inventory {
    pub fn of(syntax: &Syntax, input: &Input) -> Self {
        let ranges = repair::ranges(syntax, input).into_iter();
        let mut collector =
            Collector { syntax, ranges, path: Vec::new(), inventory: Self::default() };
        collector.group(&input.nodes, input.nodes.len());
        collector.inventory
    }
}

struct Collector<'a> {
    syntax: &'a Syntax,
    ranges: std::vec::IntoIter<Interval>,
    path: Path,
    inventory: Inventory,
}

impl Collector<'_> {
    fn group(&mut self, nodes: &[Node], width: usize) {
        for (at, node) in nodes.iter().enumerate() {
            let (id, site) = (node.site(), &self.syntax[node.site()]);
            match node {
                Node::Number(_, value) => {
                    let cell = self.number(id, *value);
                    if cell.kind == CellKind::Count && *value > 0 {
                        let round = at / width * width;
                        self.dimension(round..round + width, Some(site.slot), *value, cell.range);
                    }
                    self.inventory.cells.push(cell);
                }
                Node::Letters(_, letters) => {
                    let Some(class) = site.class() else { continue };
                    self.unstated_dimension(id, at, letters.chars().count());
                    let range = Interval::new(0, i128::from(class.size()) - 1);
                    let ranks =
                        letters.chars().map(|letter| class.rank(letter).unwrap_or(0).into());
                    let cell =
                        |value| Cell { site: id, kind: CellKind::Letter, value, range, floor: 0 };
                    self.inventory.cells.extend(ranks.map(cell));
                }
                Node::Group(_, children) => {
                    let width = site.repeat().map_or(children.len(), |repeat| repeat.width());
                    self.unstated_dimension(id, at, children.len() / width);
                    self.path.push(at);
                    if !matches!(site.kind, SiteKind::Word { .. }) {
                        self.inventory.groups.push(self.path.clone());
                    }
                    self.group(children, width);
                    self.path.pop();
                }
            }
        }
    }

    fn number(&mut self, site: Id, value: i128) -> Cell {
        let range = self.ranges.next().unwrap_or(Interval::point(value));
        let SiteKind::Number { bounds, .. } = &self.syntax[site].kind else {
            return Cell { site, kind: CellKind::Choice, value, range, floor: 0 };
        };
        let kind = match self.syntax.variable(site).role {
            // These numbers are no amounts, so they are not lowered together with those that are.
            _ if !matches!(self.syntax[site].spelling.code, Code::Itself | Code::Length(_)) => {
                CellKind::Choice
            }
            role if role.vertex => CellKind::Vertex,
            role if role.counts => CellKind::Count,
            _ => CellKind::Number,
        };
        let is_fixed = matches!(bounds.low, Expr::Constant(_));
        Cell { site, kind, value, range, floor: if is_fixed { range.simplest() } else { 0 } }
    }

    fn unstated_dimension(&mut self, id: Id, at: usize, length: usize) {
        if let Some(count) = self.syntax[id].count().filter(|count| count.exact().is_none()) {
            let least = if let Expr::Constant(least) = count.low { least } else { 0 };
            let most = if let Some(Expr::Constant(most)) = count.high { most } else { i128::MAX };
            self.dimension(at..at + 1, None, length as i128, Interval::new(least, most));
        }
    }

    fn dimension(&mut self, scope: Range<usize>, count: Option<Id>, length: i128, range: Interval) {
        let size = |amount: i128| amount.clamp(0, isize::MAX as i128 / 2) as usize;
        let room = (range.high < i128::MAX).then(|| size(range.high - length));
        let (length, spare) = (size(length), size(length - range.low.max(0)));
        self.inventory.dimensions.push(Dimension {
            path: self.path.clone(),
            scope,
            count,
            length,
            spare,
            room,
        });
    }
}

/// The nodes of the group at the end of the path.
pub fn children<'n>(nodes: &'n [Node], path: &[usize]) -> &'n [Node] {
    path.iter().fold(nodes, |nodes, at| nodes[*at].children())
}

pub fn children_mut<'n>(nodes: &'n mut [Node], path: &[usize]) -> &'n mut [Node] {
    path.iter().fold(nodes, |nodes, at| match nodes.get_mut(*at) {
        Some(Node::Group(_, children)) => children,
        _ => &mut [],
    })
}

/// A new value for the cell at a position.
pub type Change = (usize, i128);

/// The nodes with some cells changed. The changes come in the order of their cells.
pub fn changed(syntax: &Syntax, nodes: &[Node], changes: &[Change]) -> Vec<Node> {
    let (mut nodes, mut changes, mut next) = (nodes.to_vec(), changes.iter().peekable(), 0);
    visit_mut(&mut nodes, &mut |node| match node {
        Node::Number(_, value) => {
            *value = changes.next_if(|change| change.0 == next).map_or(*value, |change| change.1);
            next += 1;
        }
        Node::Letters(site, letters) => {
            let cells = next..next + letters.chars().count();
            next = cells.end;
            let is_touched = changes.peek().is_some_and(|change| cells.contains(&change.0));
            let Some(class) = syntax[*site as Id].class().filter(|_| is_touched) else {
                return;
            };
            let letter = |(cell, old): (usize, char)| {
                let change = changes.next_if(|change| change.0 == cell);
                change.map_or(old, |change| class.letter(change.1.clamp(0, u32::MAX.into()) as u32))
            };
            *letters = cells.zip(letters.chars()).map(letter).collect();
        }
        Node::Group(..) => {}
    });
    nodes
}
