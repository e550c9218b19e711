//! Builds the tree of an [`Input`] from the values of a walk.

use std::mem::{replace, take};

use super::input::{Input, Node};
use super::order::Size;
use super::syntax::Id;
use super::walk::Sink;

/// The shrinker holds about 200 bytes for a node and 100 for a letter, so each limit stands for
/// about a gigabyte.
pub const MAX_NODES: usize = 5_000_000;
pub const MAX_LETTERS: usize = 10_000_000;
/// A count may be far more than the input goes on to hold, so it is believed only this far.
const MAX_RESERVED: usize = 1 << 12;

pub struct Builder {
    /// Of the innermost open group.
    children: Vec<Node>,
    outer: Vec<Vec<Node>>,
    nodes: usize,
    letters: usize,
    max_nodes: usize,
}

#[derive(Clone, Copy)]
pub struct Mark {
    depth: usize,
    children: usize,
    nodes: usize,
    letters: usize,
}

impl Builder {
    pub fn new() -> Self {
        Self::up_to(MAX_NODES)
    }

    pub fn up_to(max_nodes: usize) -> Self {
        Self { children: Vec::new(), outer: Vec::new(), nodes: 0, letters: 0, max_nodes }
    }

    pub fn nodes(&self) -> usize {
        self.nodes
    }

    fn push(&mut self, node: Node) {
        self.nodes += 1;
        self.children.push(node);
    }
}

impl Sink for Builder {
    type Output = Input;
    type Mark = Mark;

    fn number(&mut self, id: Id, value: i128) {
        self.push(Node::Number(id as u32, value));
    }

    fn word(&mut self, id: Id, pieces: &[Id], texts: Vec<String>) {
        self.nodes += pieces.len();
        self.letters += texts.iter().map(|text| text.chars().count()).sum::<usize>();
        let pieces =
            pieces.iter().zip(texts).map(|(piece, text)| Node::Letters(*piece as u32, text));
        self.push(Node::Group(id as u32, pieces.collect()));
    }

    fn open(&mut self, sites: usize) {
        self.outer.push(replace(&mut self.children, Vec::with_capacity(sites.min(MAX_RESERVED))));
    }

    fn close(&mut self, id: Id) {
        let mut children = replace(&mut self.children, self.outer.pop().unwrap_or_default());
        children.shrink_to_fit();
        self.push(Node::Group(id as u32, children));
    }

    fn is_full(&self) -> bool {
        self.nodes > self.max_nodes || self.letters > MAX_LETTERS
    }

    fn mark(&self) -> Mark {
        let Self { nodes, letters, .. } = *self;
        Mark { depth: self.outer.len(), children: self.children.len(), nodes, letters }
    }

    fn rewind(&mut self, mark: Mark) {
        if let Some(children) = self.outer.drain(mark.depth..).next() {
            self.children = children;
        }
        self.children.truncate(mark.children);
        (self.nodes, self.letters) = (mark.nodes, mark.letters);
    }

    fn finish(&mut self, size: Size) -> Input {
        Input { nodes: take(&mut self.children), size }
    }
}
