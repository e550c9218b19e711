//! Functions that need all the values of a field at once, and so are no totals.

use std::collections::BTreeSet;

use super::Text;
use crate::graph::DisjointSets;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Statistic {
    Different,
    Common,
    Rises,
    Falls,
    Runs,
    /// The edges that each join two components.
    Joins,
}

/// The number is that of a deferred total, whose log holds the values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sequence {
    Numbers(usize),
    Words(usize, Text),
    Letters(Text),
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub enum Item {
    Number(i128),
    Word(Box<str>),
}

impl Statistic {
    pub fn of(self, sequences: &[Vec<Item>]) -> usize {
        let (Some(first), Some(last)) = (sequences.first(), sequences.last()) else { return 0 };
        let steps = |counts: fn(&Item, &Item) -> bool| {
            first.windows(2).filter(|pair| counts(&pair[0], &pair[1])).count()
        };
        match self {
            Self::Different => BTreeSet::from_iter(first.iter().zip(last)).len(),
            Self::Common => {
                BTreeSet::from_iter(first).intersection(&BTreeSet::from_iter(last)).count()
            }
            Self::Rises => steps(Item::lt),
            Self::Falls => steps(Item::gt),
            Self::Runs => steps(Item::ne) + usize::from(!first.is_empty()),
            Self::Joins => {
                let vertices = Vec::from_iter(BTreeSet::from_iter(first.iter().chain(last)));
                let vertex = |end| vertices.partition_point(|it| *it < end);
                let mut sets = DisjointSets::new(vertices.len());
                first.iter().zip(last).filter(|(u, v)| sets.join(vertex(u), vertex(v))).count()
            }
        }
    }
}
