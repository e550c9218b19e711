//! What has been read of a function's constraints, and from which sentence.

use std::collections::BTreeSet;

use super::Rule;
use super::model::{Kind, Model, NodeId};
use crate::learn::pattern;
use crate::learn::sketch::Term;

/// More values in a list of one length are a board's row.
const MAX_CELLS: i128 = 6;

#[derive(Default)]
pub struct Reading {
    pub stated: Vec<Stated>,
    pub sentences: Vec<Sentence>,
    /// The most calls of a class's methods.
    pub calls: Option<i128>,
    /// What the statement calls the cells of rows.
    pub aliases: Vec<(NodeId, String)>,
}

pub struct Stated {
    pub rule: Rule,
    pub sentence: usize,
    /// Else the sentence names no value, and this is the likeliest.
    pub is_sure: bool,
}

#[derive(Default)]
pub struct Sentence {
    pub text: String,
    /// The arguments that it names.
    pub subjects: Vec<NodeId>,
    /// The last that was named before.
    pub context: Option<NodeId>,
    /// It relates values in a way that no rule can say.
    pub is_lost: bool,
    pub gives_letters: bool,
}

impl Reading {
    pub fn add(&mut self, rule: Rule, sentence: usize, is_sure: bool) {
        if self.stated.iter().all(|it| it.rule != rule) {
            self.stated.push(Stated { rule, sentence, is_sure });
        }
    }

    /// The limits on one side of a node.
    pub fn limits(&self, id: NodeId, side: bool) -> impl Iterator<Item = (Term, &Stated)> {
        self.stated.iter().filter_map(move |stated| match &stated.rule {
            Rule::Bound { node, is_upper, limit } if (*node, *is_upper) == (id, side) => {
                Some((limit.clone(), stated))
            }
            Rule::OneOf(node, values) if *node == id => {
                Some(((*if side { values.last() } else { values.first() }?).into(), stated))
            }
            _ => None,
        })
    }

    pub fn constant(&self, id: NodeId, is_upper: bool) -> Option<i128> {
        let limits = self.limits(id, is_upper).filter_map(|it| it.0.constant());
        if is_upper { limits.min() } else { limits.max() }
    }

    pub fn is_fixed(&self, id: NodeId) -> bool {
        self.constant(id, true).is_some_and(|most| self.constant(id, false) == Some(most))
    }

    /// The sentences that name the argument, and those that name none and follow such a one.
    pub fn about(&self, root: NodeId) -> impl Iterator<Item = &str> {
        let is_about = move |it: &&Sentence| match &it.subjects[..] {
            [] => {
                it.context.is_none_or(|it| it == root)
                    || pattern!(r"(?i)모든|임의의|\ball\b|there (is|are)").is_match(&it.text)
            }
            subjects => subjects.contains(&root),
        };
        self.sentences.iter().filter(is_about).map(|it| &*it.text)
    }

    /// The labels of the lists that are rows.
    pub fn rows(&self, model: &Model) -> BTreeSet<String> {
        let is_a_row = |id: &NodeId| {
            let node = &model.nodes[*id];
            let Some((width @ 2..=MAX_CELLS, widest)) = model.range(*id) else { return false };
            let mut named = self.limits(*id, true).filter(|it| it.1.is_sure).peekable();
            let is_fixed = named.peek().is_some();
            let varies = !self.is_fixed(*id) && named.any(|it| it.0 != width.into());
            let is_square =
                node.parent.is_some_and(|it| width > 2 && model.range(it) == Some((width, width)));
            let is_indexed = model.statement.contains(&format!("{}[1]", node.label));
            matches!(node.kind, Kind::List(_))
                && width == widest
                && !varies
                && if node.parent.is_some() {
                    !is_square || is_fixed && width <= 3
                } else {
                    is_fixed && is_indexed
                }
        };
        model.ids().filter(is_a_row).map(|id| model.nodes[id].label.clone()).collect()
    }

    /// Those that may hold a rule beside their bounds.
    pub fn open_sentences(&self) -> impl Iterator<Item = &str> {
        let is_plain = |it: &Sentence| {
            it.gives_letters && !pattern!(r"(?i)올바|valid|항상|always").is_match(&it.text)
        };
        self.sentences.iter().filter(move |it| !is_plain(it)).map(|it| &*it.text)
    }

    /// Those with a rule that is not among the `kept`.
    pub fn lost<'r>(&'r self, kept: &'r [&Rule]) -> impl Iterator<Item = &'r str> {
        let dropped = self
            .stated
            .iter()
            .filter(|it| !kept.contains(&&it.rule))
            .map(|it| &self.sentences[it.sentence]);
        self.sentences.iter().filter(|it| it.is_lost).chain(dropped).map(|it| &*it.text)
    }
}
