//! What it means for a list of edges to be simple, connected or acyclic. Time and memory depend
//! on the number of edges alone, however many vertices there are.

use std::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::syntax::GraphProperties;

/// How edges break their rules. A number is the position of the edge at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Loop(usize),
    Repeated(usize),
    Cycle(usize),
    Disconnected,
}

impl GraphProperties {
    /// Whether some lists of edges break them.
    pub fn restrict(self) -> bool {
        self.simple || self.connected || self.acyclic
    }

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

    /// The ends of the edges are below `labels`.
    pub fn check(self, vertices: i128, labels: usize, edges: &[(u32, u32)]) -> Result<(), Flaw> {
        let mut sets = DisjointSets::new(labels);
        // A forest has no edge twice anyway.
        let mut seen = (self.simple && !self.is_forest()).then(|| EdgeSet::new(self, edges));
        let mut joins = 0;
        for (position, &(from, to)) in edges.iter().enumerate() {
            if from == to && !self.allow_loops() {
                return Err(Flaw::Loop(position));
            }
            if seen.as_mut().is_some_and(|seen| !seen.insert(position)) {
                return Err(Flaw::Repeated(position));
            }
            match sets.join(from as usize, to as usize) {
                true => joins += 1,
                false if self.is_forest() => return Err(Flaw::Cycle(position)),
                false => {}
            }
        }
        if joins < self.fewest_edges(vertices) {
            return Err(Flaw::Disconnected);
        }
        drop((sets, seen));
        let cycle = (self.acyclic && self.directed).then(|| edge_on_cycle(labels, edges)).flatten();
        cycle.map_or(Ok(()), |position| Err(Flaw::Cycle(position)))
    }
}

/// Some of a list's edges, held as their positions in it.
struct EdgeSet<'e> {
    properties: GraphProperties,
    edges: &'e [(u32, u32)],
    positions: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl<'e> EdgeSet<'e> {
    fn new(properties: GraphProperties, edges: &'e [(u32, u32)]) -> Self {
        let positions = HashTable::with_capacity(edges.len());
        Self { properties, edges, positions, hasher: DefaultHashBuilder::default() }
    }

    /// False if the set has the same edge already.
    fn insert(&mut self, position: usize) -> bool {
        let identity = |position: &u32| self.properties.identity(self.edges[*position as usize]);
        let (position, hash) = (position as u32, |at: &u32| self.hasher.hash_one(identity(at)));
        let is_same = |other: &u32| identity(other) == identity(&position);
        let entry = self.positions.entry(hash(&position), is_same, hash);
        let is_new = matches!(entry, Entry::Vacant(_));
        entry.or_insert(position);
        is_new
    }
}

/// The last listed edge of some directed cycle.
fn edge_on_cycle(labels: usize, edges: &[(u32, u32)]) -> Option<usize> {
    const NONE: u32 = u32::MAX;
    let start = |edge: u32| edges[edge as usize].0 as usize;
    // Each vertex's edges form a linked list, which the depth-first search uses up.
    let (mut head, mut next) = (vec![NONE; labels], vec![NONE; edges.len()]);
    for edge in 0..edges.len() as u32 {
        next[edge as usize] = std::mem::replace(&mut head[start(edge)], edge);
    }
    let mut on_path = vec![false; labels];
    let mut path: Vec<u32> = Vec::new();
    for root in 0..labels {
        let mut vertex = root;
        loop {
            let edge = head[vertex];
            on_path[vertex] = edge != NONE;
            if edge == NONE {
                let Some(back) = path.pop() else { break };
                vertex = start(back);
                continue;
            }
            head[vertex] = next[edge as usize];
            path.push(edge);
            vertex = edges[edge as usize].1 as usize;
            if on_path[vertex] {
                let cycle = path.into_iter().skip_while(|edge| start(*edge) != vertex);
                return cycle.max().map(|edge| edge as usize);
            }
        }
    }
    None
}

/// Disjoint sets of vertices, with path halving.
pub struct DisjointSets {
    parent: Vec<u32>,
}

impl DisjointSets {
    pub fn new(vertices: usize) -> Self {
        Self { parent: (0..vertices as u32).collect() }
    }

    pub fn leader(&mut self, mut vertex: usize) -> usize {
        while self.parent[vertex] as usize != vertex {
            self.parent[vertex] = self.parent[self.parent[vertex] as usize];
            vertex = self.parent[vertex] as usize;
        }
        vertex
    }

    /// Puts `follower`'s set under `leader`'s. False if they were one already.
    pub fn join(&mut self, leader: usize, follower: usize) -> bool {
        let (leader, follower) = (self.leader(leader), self.leader(follower));
        self.parent[follower] = leader as u32;
        leader != follower
    }
}
