//! What it means for a list of edges to be simple, connected or acyclic. Time and memory depend
//! on the number of edges alone, however many vertices there are.

use std::collections::HashSet;

use super::input::Node;
use super::syntax::{Graph, GraphProperties};

/// The ends of an edge, counted from 0.
pub type Edge = (u128, u128);

/// How edges break their rules. A number is the position of the edge at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Loop(usize),
    Repeated(usize),
    Cycle(usize),
    Disconnected,
}

pub fn edges(graph: &Graph, nodes: &[Node], width: usize) -> Vec<Edge> {
    let end = |node: &Node| node.number().unwrap_or(0).abs_diff(graph.first);
    nodes.chunks_exact(width).map(|round| (end(&round[0]), end(&round[1]))).collect()
}

impl GraphProperties {
    pub fn allow_loops(self) -> bool {
        !self.simple && !self.acyclic
    }

    pub fn is_forest(self) -> bool {
        self.acyclic && !self.directed
    }

    /// Equal for two edges that a simple graph cannot both have.
    pub fn identity<T: Ord>(self, (from, to): (T, T)) -> (T, T) {
        if self.directed || from <= to { (from, to) } else { (to, from) }
    }

    /// The most edges that `vertices` can have; `i128::MAX` for any number.
    pub fn most_edges(self, vertices: i128) -> i128 {
        let ordered_pairs = vertices.saturating_mul(vertices.saturating_sub(1));
        match vertices {
            ..=0 => 0,
            1 if !self.allow_loops() => 0,
            _ if self.is_forest() => vertices - 1,
            _ if !self.simple => i128::MAX,
            _ if self.directed && !self.acyclic => ordered_pairs,
            _ => ordered_pairs / 2,
        }
    }

    pub fn fewest_edges(self, vertices: i128) -> i128 {
        if self.connected { vertices.max(1) - 1 } else { 0 }
    }

    pub fn check(self, vertices: i128, edges: &[Edge]) -> Result<(), Flaw> {
        let dense = Dense::new(edges);
        let mut sets = DisjointSets::new(dense.labels.len());
        let mut seen = HashSet::new();
        let mut joins = 0;
        for (position, &(from, to)) in dense.edges.iter().enumerate() {
            if from == to && !self.allow_loops() {
                return Err(Flaw::Loop(position));
            }
            if self.simple && !self.is_forest() && !seen.insert(self.identity((from, to))) {
                return Err(Flaw::Repeated(position));
            }
            match sets.join(from, to) {
                true => joins += 1,
                false if self.is_forest() => return Err(Flaw::Cycle(position)),
                false => {}
            }
        }
        if joins < self.fewest_edges(vertices) {
            return Err(Flaw::Disconnected);
        }
        let cycle = (self.acyclic && self.directed).then(|| dense.edge_on_cycle()).flatten();
        cycle.map_or(Ok(()), |position| Err(Flaw::Cycle(position)))
    }
}

/// Edges on vertices that are numbered without wide gaps, so that arrays can be indexed by them.
pub struct Dense {
    pub edges: Vec<(usize, usize)>,
    /// The first number of each vertex, rising.
    pub labels: Vec<u128>,
}

impl Dense {
    pub fn new(edges: &[Edge]) -> Self {
        let highest = edges.iter().map(|&(from, to)| from.max(to)).max().unwrap_or(0);
        if highest <= 4 * edges.len() as u128 {
            let edges = edges.iter().map(|&(from, to)| (from as usize, to as usize)).collect();
            return Self { edges, labels: (0..=highest).collect() };
        }
        let mut labels: Vec<u128> = edges.iter().flat_map(|&(from, to)| [from, to]).collect();
        labels.sort_unstable();
        labels.dedup();
        let rank = |label| labels.partition_point(|other| *other < label);
        Self { edges: edges.iter().map(|&(from, to)| (rank(from), rank(to))).collect(), labels }
    }

    /// The last listed edge of some directed cycle.
    fn edge_on_cycle(&self) -> Option<usize> {
        const NONE: usize = usize::MAX;
        // Each vertex's edges form a linked list, which the depth-first search uses up.
        let (mut head, mut next) = (vec![NONE; self.labels.len()], vec![NONE; self.edges.len()]);
        for (position, &(from, _)) in self.edges.iter().enumerate() {
            next[position] = std::mem::replace(&mut head[from], position);
        }
        let mut on_path = vec![false; self.labels.len()];
        let mut path: Vec<usize> = Vec::new();
        for root in 0..self.labels.len() {
            let mut vertex = root;
            loop {
                let edge = head[vertex];
                on_path[vertex] = edge != NONE;
                if edge == NONE {
                    let Some(back) = path.pop() else { break };
                    vertex = self.edges[back].0;
                    continue;
                }
                head[vertex] = next[edge];
                path.push(edge);
                vertex = self.edges[edge].1;
                if on_path[vertex] {
                    return path.into_iter().skip_while(|edge| self.edges[*edge].0 != vertex).max();
                }
            }
        }
        None
    }
}

/// Disjoint sets of vertices, with path halving.
pub struct DisjointSets {
    parent: Vec<usize>,
}

impl DisjointSets {
    pub fn new(vertices: usize) -> Self {
        Self { parent: (0..vertices).collect() }
    }

    pub fn leader(&mut self, mut vertex: usize) -> usize {
        while self.parent[vertex] != vertex {
            self.parent[vertex] = self.parent[self.parent[vertex]];
            vertex = self.parent[vertex];
        }
        vertex
    }

    /// Puts `follower`'s set under `leader`'s. False if they were one already.
    pub fn join(&mut self, leader: usize, follower: usize) -> bool {
        let (leader, follower) = (self.leader(leader), self.leader(follower));
        self.parent[follower] = leader;
        leader != follower
    }
}
