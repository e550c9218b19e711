//! An input's shape apart from its size, so that it can be made small and large alike.

use super::extreme::Extreme;
use super::form::Form;
use super::order::Order;
use super::scale::Axis;
use super::topology::Topology;
use crate::syntax::Id;

/// One of the [`Extreme`]s, with other forms for some fields.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blueprint {
    pub(super) base: Extreme,
    /// The last for a site is the one that counts.
    pub(super) forms: Vec<(Id, Form)>,
}

/// A shape that is made against one way of solving, and that a judge's tests may well lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trap {
    Quicksort,
    UnorderedMap,
    Dict,
    StaleEntries,
}

impl From<Extreme> for Blueprint {
    fn from(base: Extreme) -> Self {
        Self { base, forms: Vec::new() }
    }
}

impl Blueprint {
    /// With what `other` asks for, too. Where the two differ, this one has its way.
    pub fn with(&self, other: &Self) -> Self {
        let base = if self.base == Extreme::Uniform { other.base } else { self.base };
        Self { base, forms: [&other.forms[..], &self.forms].concat() }
    }

    /// The one along which it is likeliest to be slow first.
    pub fn axes(&self) -> [Axis; 3] {
        let mut axes = Axis::ALL;
        axes.rotate_right(usize::from(self.base == Extreme::ManyTests));
        axes
    }

    pub fn trap(&self) -> Option<Trap> {
        self.forms.iter().find_map(|&(id, _)| match self.form(id)? {
            Form::Order(Order::AgainstMiddlePivot | Order::AgainstMedianPivot) => {
                Some(Trap::Quicksort)
            }
            Form::Order(Order::SameBucket) => Some(Trap::UnorderedMap),
            Form::Order(Order::SameProbes) => Some(Trap::Dict),
            Form::Graph(Topology::Hub) => Some(Trap::StaleEntries),
            _ => None,
        })
    }

    pub(super) fn form(&self, site: Id) -> Option<Form> {
        self.forms.iter().rfind(|(id, _)| *id == site).map(|(_, form)| *form)
    }
}
