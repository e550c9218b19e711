//! The values of an input, as a tree that follows its description.

use super::order::Size;
use super::syntax::Id;

/// The values of one legal input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub(super) nodes: Vec<Node>,
    pub(super) size: Size,
}

/// Each variant starts with the site that it belongs to, in 32 bits to keep a node at 32 bytes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// A number, or the position of a choice among its options.
    Number(u32, i128),
    Letters(u32, String),
    /// The pieces of a word, the nodes of a branch, or those of all the rounds of a repeat, one
    /// round after another. Every round has the same width, so none needs an allocation.
    Group(u32, Vec<Node>),
}

impl Node {
    pub fn site(&self) -> Id {
        let (Node::Number(site, _) | Node::Letters(site, _) | Node::Group(site, _)) = self;
        *site as Id
    }

    pub fn number(&self) -> Option<i128> {
        match self {
            Node::Number(_, value) => Some(*value),
            _ => None,
        }
    }

    pub fn children(&self) -> &[Node] {
        match self {
            Node::Group(_, children) => children,
            _ => &[],
        }
    }

    /// Of a piece of a word.
    pub fn letters(&self) -> &str {
        match self {
            Node::Letters(_, letters) => letters,
            _ => "",
        }
    }
}

/// The numbers, choices and pieces of words, in reading order.
pub fn leaves(nodes: &[Node]) -> impl Iterator<Item = &Node> {
    let (mut current, mut outer) = (nodes.iter(), Vec::new());
    std::iter::from_fn(move || {
        loop {
            match current.next() {
                Some(Node::Group(_, children)) => {
                    outer.push(std::mem::replace(&mut current, children.iter()));
                }
                Some(leaf) => return Some(leaf),
                None => current = outer.pop()?,
            }
        }
    })
}

/// Visits every node in reading order, a group before what it holds.
pub fn visit_mut(nodes: &mut [Node], visit: &mut impl FnMut(&mut Node)) {
    for node in nodes {
        visit(node);
        if let Node::Group(_, children) = node {
            visit_mut(children, visit);
        }
    }
}
