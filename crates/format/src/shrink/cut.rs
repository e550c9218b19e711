//! Cutting positions out of a dimension, and out of everything that it runs through.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::dimension::Along;
use super::edges::{self, Dense, Edge};
use crate::binary_tree::{self, BinaryTree};
use crate::graph::DisjointSets;
use crate::input::{Node, visit_mut};
use crate::syntax::{Expr, Graph, Id, Layout, Repeat, Site, SiteKind, Syntax};

/// What becomes of the values that a cut leaves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mend {
    /// Numbers that name positions follow them, and a vertex merges with a neighbour.
    Renumber,
    /// Numbers stay as they are, a permutation keeps its pattern, and a vertex takes its edges along.
    Keep,
    /// What is cut joins a neighbour: lists are joined and numbers added.
    Merge,
    /// The numbers that are left go to their bounds, to make up for those that are gone.
    Raise,
}

impl Along<'_> {
    pub fn cut(&self, nodes: &[Node], gone: Range<usize>, mend: Mend) -> Vec<Node> {
        let mut nodes = nodes.to_vec();
        let scope = self.scope(&mut nodes);
        let mut cut = Cut { along: self, gone, mend, heirs: HashMap::new() };
        if self.dimension.count.is_none() {
            scope.iter_mut().for_each(|node| cut.shorten(node));
            return nodes;
        }
        cut.through(scope);
        visit_mut(scope, &mut |node| {
            let site = node.site();
            let Node::Number(_, value) = node else { return };
            if Some(self.syntax[site].slot) == self.dimension.count {
                *value -= cut.gone.len() as i128;
            } else if mend != Mend::Keep || self.syntax[site].role.vertex {
                self.rename(site, value, |position| cut.new_position(position));
            }
        });
        nodes
    }
}

struct Cut<'a> {
    along: &'a Along<'a>,
    gone: Range<usize>,
    mend: Mend,
    /// For a position that is gone, the one that takes its place.
    heirs: HashMap<u128, u128>,
}

impl Cut<'_> {
    fn is_gone(&self, position: u128) -> bool {
        (self.gone.start as u128..self.gone.end as u128).contains(&position)
    }

    fn heir(&self, position: u128) -> u128 {
        if self.is_gone(position) {
            *self.heirs.get(&position).unwrap_or(&position)
        } else {
            position
        }
    }

    fn new_position(&self, position: u128) -> u128 {
        match self.heir(position) {
            orphan if self.is_gone(orphan) => (self.gone.start as u128).saturating_sub(1),
            later if later >= self.gone.end as u128 => later - self.gone.len() as u128,
            earlier => earlier,
        }
    }

    fn through(&mut self, nodes: &mut [Node]) {
        let syntax = self.along.syntax;
        for at in 0..nodes.len() {
            let (earlier, rest) = nodes.split_at_mut(at);
            let (site, node) = (rest[0].site(), &mut rest[0]);
            if self.along.follows[site] {
                self.shorten(node);
            }
            let Node::Group(_, children) = node else { continue };
            if let Some(repeat) = syntax[site].repeat().filter(|_| self.along.has_vertices[site]) {
                repeat
                    .graph()
                    .into_iter()
                    .for_each(|graph| self.remove_vertices(graph, repeat.width(), children));
                let states_count =
                    |node: &&mut Node| repeat.count.low == Expr::Variable(syntax[node.site()].slot);
                if let Some(Node::Number(_, count)) = earlier.iter_mut().rfind(states_count)
                    && repeat.count.low
                        != Expr::Variable(self.along.dimension.count.unwrap_or(Id::MAX))
                {
                    *count = (children.len() / repeat.width()) as i128;
                }
            }
            self.through(children);
        }
    }

    /// Tells which of `length` rounds or letters go, whether they are as many as the positions,
    /// a multiple of that, or a few more or less.
    fn goes(&self, length: usize) -> impl Fn(usize) -> bool + use<> {
        let (positions, amount) = (self.along.dimension.length, self.gone.len());
        let is_multiple = length > positions && length.is_multiple_of(positions);
        let (gone, period) = match self.mend {
            Mend::Keep if is_multiple => (self.gone.clone(), positions),
            _ if is_multiple => (
                self.gone.start * (length / positions)..self.gone.end * (length / positions),
                length,
            ),
            mend => {
                let from_back = (self.gone.start + length).saturating_sub(positions);
                let start = if mend == Mend::Keep { self.gone.start } else { from_back };
                let start = start.min(length.saturating_sub(amount));
                (start..start + amount, length)
            }
        };
        move |round| gone.contains(&(round % period))
    }

    fn shorten(&mut self, node: &mut Node) {
        let syntax = self.along.syntax;
        let repeat = syntax[node.site()].repeat();
        match (node, repeat) {
            (Node::Letters(_, letters), _) => {
                let goes = self.goes(letters.chars().count());
                *letters = letters
                    .chars()
                    .enumerate()
                    .filter(|(at, _)| !goes(*at))
                    .map(|(_, c)| c)
                    .collect();
            }
            (Node::Group(_, lifts), Some(Repeat { layout: Layout::Lifts, .. })) => {
                self.prune(lifts);
            }
            (Node::Group(_, nodes), Some(repeat)) => {
                self.follow_pointers(repeat, nodes);
                self.drop_rounds(repeat.width(), nodes);
                match self.mend {
                    Mend::Keep if matches!(repeat.layout, Layout::Permutation) => {
                        rerank(nodes, self.along.first_name[repeat.body.sites[0]].unwrap_or(1));
                    }
                    Mend::Raise => raise(syntax, nodes),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    /// Takes nodes out of a binary tree. Those that stay keep their places towards each other.
    fn prune(&self, lifts: &mut Vec<Node>) {
        let (goes, site) = (self.goes(lifts.len()), lifts.first().map_or(0, Node::site) as u32);
        let tree =
            BinaryTree::of_lifts(lifts.iter().filter_map(Node::number).map(|it| it as usize));
        let depths = tree.in_order().filter(|(node, _)| !goes(*node)).map(|(_, depth)| depth);
        *lifts = binary_tree::lifts(depths).map(|lift| Node::Number(site, lift as i128)).collect();
    }

    fn drop_rounds(&self, width: usize, nodes: &mut Vec<Node>) {
        let goes = self.goes(nodes.len() / width);
        let (mut kept, mut loose) = (Vec::with_capacity(nodes.len()), Vec::new());
        let mut rest = std::mem::take(nodes).into_iter();
        for round in 0..rest.len() / width {
            let nodes = rest.by_ref().take(width);
            if loose.is_empty() && !goes(round) {
                kept.extend(nodes);
            } else if self.mend != Mend::Merge {
                nodes.for_each(drop);
            } else if loose.is_empty() {
                loose.extend(nodes);
            } else {
                absorb(self.along.syntax, &mut loose, nodes);
                if !goes(round) {
                    kept.append(&mut loose);
                }
            }
        }
        let last = kept.len().saturating_sub(width);
        absorb(self.along.syntax, &mut kept[last..], loose.into_iter());
        *nodes = kept;
    }

    /// In a list of parents or successors, whoever pointed at a cut position points where it did.
    fn follow_pointers(&mut self, repeat: &Repeat, nodes: &[Node]) {
        let first = self.along.first_name[repeat.body.sites[0]].filter(|_| repeat.width() == 1);
        let (Some(first), Some(lacking)) =
            (first, self.along.dimension.length.checked_sub(nodes.len()))
        else {
            return;
        };
        if self.heirs.is_empty() && self.mend != Mend::Keep {
            let pointer = |position: usize| {
                let target = nodes.get(position.checked_sub(lacking)?)?.number()?;
                (target >= first).then_some((position as u128, target.abs_diff(first)))
            };
            let positions = self.gone.start.max(lacking)..self.gone.end;
            self.contract(&positions.filter_map(pointer).collect::<Vec<_>>());
        }
    }

    /// Merges each position that is gone with one that stays, along the first edges that lead to one.
    fn contract(&mut self, edges: &[Edge]) {
        let Dense { edges, labels } = Dense::new(edges);
        let mut sets = DisjointSets::new(labels.len());
        for (from, to) in edges {
            let (from, to) = (sets.leader(from), sets.leader(to));
            if self.is_gone(labels[from]) {
                sets.join(to, from);
            } else if self.is_gone(labels[to]) {
                sets.join(from, to);
            }
        }
        let gone = (0..labels.len()).filter(|vertex| self.is_gone(labels[*vertex]));
        self.heirs = gone.map(|vertex| (labels[vertex], labels[sets.leader(vertex)])).collect();
    }

    fn remove_vertices(&mut self, graph: &Graph, width: usize, nodes: &mut Vec<Node>) {
        let edges = edges::edges(graph, nodes, width);
        match self.mend {
            _ if !self.heirs.is_empty() => {}
            // A tree cannot just lose a vertex, so it tries the other neighbours.
            Mend::Keep if graph.properties.connected && graph.properties.is_forest() => {
                self.contract(&edges.iter().rev().copied().collect::<Vec<_>>());
            }
            Mend::Keep => {}
            _ => self.contract(&edges),
        }
        let (mut seen, may_clash) =
            (HashSet::new(), graph.properties.simple && !graph.properties.is_forest());
        let stays = |&(from, to): &Edge| {
            let ends = (self.heir(from), self.heir(to));
            let is_whole =
                !self.is_gone(ends.0) && !self.is_gone(ends.1) && (ends.0 != ends.1 || from == to);
            is_whole && (!may_clash || seen.insert(graph.properties.identity(ends)))
        };
        let mut stays = edges.iter().map(stays).flat_map(|stays| std::iter::repeat_n(stays, width));
        nodes.retain(|_| stays.next().unwrap_or(false));
        if self.mend == Mend::Raise {
            raise(self.along.syntax, nodes);
        }
    }
}

/// Joins a later round to an earlier one. A sum that leaves fixed bounds wraps round, as it does in
/// a program that overflows or takes a remainder.
fn absorb(syntax: &Syntax, round: &mut [Node], later: impl Iterator<Item = Node>) {
    for (node, other) in
        round.iter_mut().zip(later).filter(|(node, other)| node.site() == other.site())
    {
        let site = &syntax[node.site()];
        match (node, other, &site.kind) {
            (Node::Number(_, value), Node::Number(_, more), SiteKind::Number { bounds, .. })
                if !site.role.vertex =>
            {
                *value = value.saturating_add(more);
                if let (Expr::Constant(low), Some(Expr::Constant(high))) =
                    (&bounds.low, &bounds.high)
                {
                    let period = high.saturating_sub(*low).saturating_add(1);
                    *value = low.saturating_add(value.saturating_sub(*low).rem_euclid(period));
                }
            }
            (Node::Letters(_, letters), Node::Letters(_, more), _) => letters.push_str(&more),
            (Node::Group(_, nodes), Node::Group(_, more), SiteKind::Repeat(_)) => {
                nodes.extend(more);
            }
            (Node::Group(_, nodes), Node::Group(_, more), _) => {
                absorb(syntax, nodes, more.into_iter());
            }
            _ => {}
        }
    }
}

fn raise(syntax: &Syntax, nodes: &mut [Node]) {
    visit_mut(nodes, &mut |node| {
        let Site { kind, role, .. } = &syntax[node.site()];
        let is_amount = !role.sizes && role.points_into.is_none() && !role.vertex;
        if let (Node::Number(_, value), SiteKind::Number { bounds, .. }) = (node, kind)
            && is_amount
            && bounds.high.is_some()
        {
            *value = if *value < 0 || role.floors { i128::MIN } else { i128::MAX };
        }
    });
}

/// Closes the gaps in what is left of a permutation.
fn rerank(nodes: &mut [Node], first: i128) {
    let mut order: Vec<&mut Node> = nodes.iter_mut().collect();
    order.sort_by_key(|node| node.number());
    for (rank, node) in order.into_iter().enumerate() {
        if let Node::Number(_, value) = node {
            *value = first + rank as i128;
        }
    }
}
