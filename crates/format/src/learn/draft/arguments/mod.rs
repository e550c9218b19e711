//! Drafts a function's arguments, or a class's calls.
//!
//! The examples' values give a [`model`], down to the parts of [`strings`]. The statement's
//! [`mentions`] of its nodes give the [`stated`] rules, with [`unnamed`] bounds and [`alphabets`].
//! The examples give the [`shared`] ones, and [`unstated`] closes what is left open. [`write`] spells the model with any of those.

mod alphabets;
mod mentions;
mod model;
mod reading;
mod shared;
mod stated;
mod strings;
#[cfg(test)]
mod tests;
mod unnamed;
mod unstated;
mod write;

use std::collections::BTreeSet;

use banrye_base::text::{Locale, message};
use model::{Model, NodeId};

use super::Draft;
use super::assembly::{Assembly, Proposal, Standing};
use super::habits::{self, Habit};
use crate::learn::page::{Calling, Page};
use crate::learn::sketch::Term;

/// In a term, a node stands for its size.
#[derive(Clone, PartialEq, Eq)]
enum Rule {
    Bound {
        node: NodeId,
        is_upper: bool,
        limit: Term,
    },
    Exactly(NodeId, Term),
    OneOf(NodeId, BTreeSet<i128>),
    Letters(NodeId, BTreeSet<char>),
    /// On single values, or on the cells of one row.
    Condition(Term),
    Sum {
        node: NodeId,
        is_upper: bool,
        limit: Term,
    },
    /// The other node is what the habit rests on: a count of vertices, a list to draw from, a key.
    Keeps(NodeId, Habit, Option<NodeId>),
    /// A habit that another kind of rule can say.
    As(Habit, Box<Rule>),
}

impl Rule {
    fn bare(&self) -> &Rule {
        if let Rule::As(_, rule) = self { rule } else { self }
    }

    fn term(&self) -> Option<&Term> {
        match self {
            Rule::Bound { limit: term, .. }
            | Rule::Sum { limit: term, .. }
            | Rule::Exactly(_, term)
            | Rule::Condition(term) => Some(term),
            _ => None,
        }
    }

    fn choices(&self, id: NodeId) -> Option<&BTreeSet<i128>> {
        if let Rule::OneOf(node, values) = self { (*node == id).then_some(values) } else { None }
    }

    fn bounds(&self, id: NodeId, side: bool) -> bool {
        matches!(self.bare(), Rule::Bound { node, is_upper, .. } if (*node, *is_upper) == (id, side))
    }

    /// Whether it leaves the node no size of its own.
    fn settles(&self, id: NodeId) -> bool {
        matches!(self.bare(), Rule::Exactly(node, _) | Rule::Keeps(node, Habit::Within(_) | Habit::Triangle, _) if *node == id)
    }
}

pub fn draft(samples: &[&str], page: &Page, calling: &Calling) -> Option<Draft> {
    // Short lists of one length are rows, unless the statement lets that length vary.
    let of_lists = Model::of(samples, page, calling, &BTreeSet::new())?;
    let mut model =
        Model::of(samples, page, calling, &stated::read(&of_lists, page).rows(&of_lists))?;
    let reading = stated::read(&model, page);
    reading.aliases.iter().for_each(|(id, name)| model.rename(*id, name));
    let shared = shared::propose(&model, &reading, &page.story);
    let certain = shared.iter().filter(|it| !it.standing.is_a_guess()).map(|it| &it.rule);
    let closing = unstated::close(&model, &reading, &Vec::from_iter(certain));
    let is_a_shape = |it: &Proposal<Rule>| matches!(it.rule, Rule::Keeps(_, Habit::Uniform, _));
    // A width has to be one number before a bound can rest on it.
    let (shapes, shared): (Vec<_>, Vec<_>) = shared.into_iter().partition(is_a_shape);
    let (constant, related): (Vec<&Rule>, Vec<&Rule>) = (reading.stated.iter().map(|it| &it.rule))
        .partition(|it| {
            matches!(
                it,
                Rule::Letters(..) | Rule::OneOf(..) | Rule::Bound { limit: Term::Constant(_), .. }
            )
        });
    let related =
        related.into_iter().map(|it| Proposal { rule: it.clone(), standing: Standing::Stated });
    let proposals = shapes.into_iter().chain(related).chain(shared).chain(closing.guesses);
    // A sequence of calls has no place for these, so their sentences stay unread.
    let proposals = proposals.filter(|it| {
        model.methods.is_empty() || !matches!(it.rule.bare(), Rule::Condition(_) | Rule::Sum { .. })
    });
    let write = |rules: &[&Rule], locale: Locale| {
        let all = closing.rules.iter().chain(constant.iter().chain(rules).copied());
        write::write(&model, &Vec::from_iter(all), &reading, locale)
    };
    let assembly = Assembly::new(samples, proposals.collect(), &write);
    let kept = Vec::from_iter(assembly.rules().chain(constant.iter().copied()));
    let habits = kept.iter().filter_map(|rule| match rule {
        Rule::Keeps(_, habit, _) | Rule::As(habit, _) => Some(habit),
        _ => None,
    });
    let mut doubts = habits::unread(
        reading.open_sentences(),
        &page.story,
        reading.lost(&kept),
        &Vec::from_iter(habits),
    );
    // The values of a row depend on each other more often than not.
    let is_open = |id: &NodeId| {
        model.is_number(*id)
            && reading.limits(*id, true).next().is_none()
            && !kept.iter().any(|it| it.bounds(*id, true))
    };
    let rows =
        model.ids().filter(|it| model.children(*it).iter().filter(|it| is_open(it)).count() > 2);
    doubts.extend(rows.take(1).map(|row| {
        let label = &model.nodes[row].label;
        message!(
            "the values in {label} may be combined freely; the statement gives no bounds for them",
            "{label} 안의 값들을 서로 상관없이 정해도 된다고 봅니다. 문제에 그 범위가 없습니다"
        )
    }));
    assembly.draft(doubts, &[], !closing.has_open_sizes)
}
