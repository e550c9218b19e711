//! The edges among the nodes of a graph.

use crate::input::Node;
use crate::syntax::Graph;

/// The ends of an edge, counted from 0.
pub type Edge = (u128, u128);

pub fn edges(graph: &Graph, nodes: &[Node], width: usize) -> Vec<Edge> {
    let end = |node: &Node| node.number().unwrap_or(0).abs_diff(graph.first);
    nodes.chunks_exact(width).map(|round| (end(&round[0]), end(&round[1]))).collect()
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
}
