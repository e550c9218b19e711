//! The one order in which inputs are smaller.
//!
//! Fewer values come first, then a lower total of magnitudes and word lengths. Then the first
//! value that differs decides: the number nearer to zero, the positive one before the negative,
//! and the letter, choice or field that the description lists earlier.

use std::cmp::Ordering;

use super::input::{Input, Node, leaves};
use super::syntax::{SiteKind, Syntax};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Size {
    pub values: u128,
    /// Magnitudes of numbers and lengths of words. A choice weighs nothing.
    pub weight: u128,
}

pub fn compare(syntax: &Syntax, a: &Input, b: &Input) -> Ordering {
    a.size.cmp(&b.size).then_with(|| value_by_value(syntax, &a.nodes, &b.nodes))
}

pub fn value_by_value(syntax: &Syntax, a: &[Node], b: &[Node]) -> Ordering {
    let (mut a, mut b) = (leaves(a), leaves(b));
    loop {
        let order = match (a.next(), b.next()) {
            (Some(a), Some(b)) => a.site().cmp(&b.site()).then_with(|| leaf(syntax, a, b)),
            (a, b) => return a.is_some().cmp(&b.is_some()),
        };
        if order.is_ne() {
            return order;
        }
    }
}

fn leaf(syntax: &Syntax, a: &Node, b: &Node) -> Ordering {
    match (a, b, &syntax[a.site()].kind) {
        (Node::Letters(_, a), Node::Letters(_, b), SiteKind::Letters { class, .. }) => {
            a.chars().map(|c| class.rank(c)).cmp(b.chars().map(|c| class.rank(c)))
        }
        _ => a.number().map(simplicity).cmp(&b.number().map(simplicity)),
    }
}

/// Sorts numbers as 0, 1, −1, 2, −2, …
pub fn simplicity(number: i128) -> (u128, bool) {
    (number.unsigned_abs(), number < 0)
}
