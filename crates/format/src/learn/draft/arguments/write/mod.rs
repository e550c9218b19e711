//! A model under some rules, in the input language.

mod values;

use std::collections::BTreeSet;

use banrye_base::text::{Locale, message, on_one_line};

use super::Rule;
use super::model::{Kind, Model, NodeId};
use super::reading::Reading;
use crate::learn::draft::habits::Habit;
use crate::learn::draft::near;
use crate::learn::sketch::{Term, braced, number};

pub fn write(model: &Model, rules: &[&Rule], reading: &Reading, locale: Locale) -> String {
    let writer = Writer { model, rules: rules.iter().map(|it| it.bare()).collect() };
    let quotes =
        reading.stated.iter().map(|it| it.sentence).collect::<BTreeSet<_>>().into_iter().map(
            |at| {
                let quote = on_one_line(&reading.sentences[at].text, 240);
                format!(
                    "# {}",
                    message!("From the statement: {quote}", "문제에서: {quote}").get(locale)
                )
            },
        );
    let lines = if model.methods.is_empty() { writer.arguments() } else { writer.calls(reading) };
    lines.into_iter().chain(quotes).map(|line| line + "\n").collect()
}

struct Writer<'a> {
    model: &'a Model,
    rules: Vec<&'a Rule>,
}

impl Writer<'_> {
    fn arguments(&self) -> Vec<String> {
        let model = self.model;
        let names = Vec::from_iter(model.roots.iter().map(|it| &*model.nodes[*it].name));
        let mut lines = vec![format!("arguments {}", names.join(", "))];
        let mut singles = Vec::from_iter(model.ids().filter(|it| self.is_named_early(*it)));
        singles.sort_by_key(|it| model.rank(*it));
        for &id in &singles {
            let values = if model.is_number(id) { self.value(id) } else { self.range(id, "..") };
            lines.push(format!("{}: {values}", self.size(id)));
        }
        lines.extend(self.conditions(None));
        for root in model.roots.iter().filter(|it| !model.is_number(**it)) {
            lines.extend(self.field(*root));
        }
        lines.extend(self.rules.iter().filter_map(|rule| match rule {
            Rule::Sum { node, is_upper, limit } => Some(format!(
                "require sum({}) {} {}",
                if model.is_number(*node) {
                    self.name(*node).into()
                } else {
                    format!("len({})", self.name(*node))
                },
                if *is_upper { "<=" } else { ">=" },
                self.term(limit)
            )),
            Rule::Keeps(node, Habit::Once(letter), _) => {
                Some(format!("require count({}, {:?}) == 1", self.name(*node), letter.to_string()))
            }
            Rule::Keeps(node, Habit::Unequal(_), Some(other)) if model.is_argument(*node) => {
                Some(format!("require {} != {}", self.name(*node), self.name(*other)))
            }
            _ => None,
        }));
        lines
    }

    fn calls(&self, reading: &Reading) -> Vec<String> {
        let mut calls = self.model.methods.iter().map(|(name, parameters)| {
            format!(
                "{name}({})",
                Vec::from_iter(parameters.iter().map(|it| self.field(*it).join(" "))).join(", ")
            )
        });
        let most = number(reading.calls.unwrap_or(near(self.model.calls as i128)));
        let constructor = calls.next().unwrap_or_default();
        vec![
            "calls".into(),
            constructor,
            format!("repeat 1..{most} {{ {} }}", Vec::from_iter(calls).join(" | ")),
        ]
    }

    /// The numbers among the arguments, and the lengths that must be known before their lists.
    fn is_named_early(&self, id: NodeId) -> bool {
        let is_used =
            || self.rules.iter().any(|it| it.term().is_some_and(|it| it.fields().contains(&id)));
        match self.model.is_argument(id) {
            _ if !self.model.methods.is_empty() => false,
            true => {
                self.model.is_number(id)
                    || is_used()
                    || self
                        .model
                        .item(id)
                        .is_some_and(|it| self.keeps(it, &Habit::Triangle).is_some())
            }
            false => self.keeps(id, &Habit::Uniform).is_some(),
        }
    }

    /// With the habit's other node.
    fn keeps(&self, id: NodeId, habit: &Habit) -> Option<Option<NodeId>> {
        self.rules.iter().find_map(|rule| match rule {
            Rule::Keeps(node, own, other)
                if *node == id && std::mem::discriminant(own) == std::mem::discriminant(habit) =>
            {
                Some(*other)
            }
            _ => None,
        })
    }

    /// The values of a plain list go by its name.
    fn name(&self, id: NodeId) -> &str {
        match self.model.nodes[id].parent {
            Some(list) if self.is_plain(list) || self.is_a_table(list) => self.name(list),
            _ => &self.model.nodes[id].name,
        }
    }

    fn size(&self, id: NodeId) -> String {
        match self.model.is_number(id) {
            true => self.name(id).into(),
            false => format!("{}_length", self.model.nodes[id].name),
        }
    }

    fn term(&self, term: &Term) -> String {
        term.spelled(&|id| self.size(id))
    }

    fn is_plain(&self, list: NodeId) -> bool {
        self.model.item(list).is_some_and(|item| {
            self.model.children(item).is_empty() && self.conditions(Some(item)).is_empty()
        })
    }

    fn is_a_table(&self, list: NodeId) -> bool {
        self.model.item(list).is_some_and(|row| {
            self.is_plain(row)
                && self.is_named_early(row)
                && self.modifiers(row).is_empty()
                && self.modifiers(list).is_empty()
        })
    }

    /// Those on a list's `item` or its cells, or else on single values.
    fn conditions(&self, item: Option<NodeId>) -> Vec<String> {
        let model = self.model;
        let home = |id: NodeId| match model.nodes[id].parent {
            Some(row) if model.item(row).is_none() => {
                Some(row).filter(|it| !model.is_argument(*it))
            }
            _ => (!model.is_single(id)).then_some(id),
        };
        let conditions = self.rules.iter().filter_map(|rule| match rule {
            Rule::Condition(it) if it.fields().into_iter().map(home).max()? == item => {
                Some(it.spelled(&|id| {
                    if model.is_number(id) { model.nodes[id].name.clone() } else { self.size(id) }
                }))
            }
            Rule::Keeps(node, Habit::Unequal(_), Some(other))
                if item.is_some() && home(*node) == item =>
            {
                Some(format!("{} != {}", model.nodes[*node].name, model.nodes[*other].name))
            }
            _ => None,
        });
        conditions.map(|it| format!("require {it}")).collect()
    }

    fn field(&self, id: NodeId) -> Vec<String> {
        let (model, name) = (self.model, &self.model.nodes[id].name);
        let Some(item) =
            model.item(id).filter(|_| !matches!(model.nodes[id].kind, Kind::Spaced(_)))
        else {
            return vec![format!("{name}: {}", self.value(id))];
        };
        let (length, modifiers) = (self.length(id, ".."), self.modifiers(id));
        if let Some(edges) = self.graph(id, item) {
            return edges;
        }
        if let (Some(cell), Some(_)) = (model.item(item), self.keeps(id, &Habit::Symmetric)) {
            let [low, high] = [false, true]
                .map(|it| format!("({name}[j][i] else {})", self.term(&self.end(cell, it))));
            return vec![format!("{name}[i in 1..{length}][j in 1..{length}]: {low}..{high}")];
        }
        if self.keeps(id, &Habit::Permutation).is_some() {
            let first = if model.range(item).is_some_and(|it| it.0 == 0) { " from 0" } else { "" };
            return vec![format!("{name}[{length}]: permutation{first}")];
        }
        if self.is_plain(id) {
            return vec![format!("{name}[{length}]: {}{modifiers}", self.value(item))];
        }
        if let Some(cell) = model.item(item).filter(|_| self.is_a_table(id)) {
            return vec![format!("{name}[{length}][{}]: {}", self.size(item), self.value(cell))];
        }
        let index = if self.keeps(item, &Habit::Triangle).is_some() { "i in 1.." } else { "" };
        braced(
            &format!("{name}[{index}{length}]{modifiers}"),
            [self.field(item), self.conditions(Some(item))].concat(),
        )
    }

    fn graph(&self, id: NodeId, edge: NodeId) -> Option<Vec<String>> {
        let [tree, simple, connected] =
            [Habit::Tree, Habit::Simple, Habit::Connected].map(|it| self.keeps(id, &it).flatten());
        let vertices = self.size(tree.or(simple).or(connected)?);
        let cells = self.model.children(edge);
        let is_from_zero = cells[..2].iter().any(|it| self.end(*it, false) == 0.into());
        let kind = match tree {
            Some(_) => format!("tree {vertices}"),
            None => {
                let words = [simple.map(|_| " simple"), connected.map(|_| " connected")];
                format!(
                    "graph {vertices}, {}{}",
                    self.length(id, ".."),
                    String::from_iter(words.into_iter().flatten())
                )
            }
        };
        let ends = cells[..2].iter().map(|it| self.name(*it).to_owned());
        let row =
            Vec::from_iter(ends.chain(cells[2..].iter().flat_map(|it| self.field(*it)))).join(", ");
        let ordered = self.rules.iter().filter_map(|rule| match rule {
            Rule::Bound { node, is_upper: false, limit }
                if *node == cells[1] && limit.fields().contains(&cells[0]) =>
            {
                Some(format!("require {} >= {}", self.name(*node), self.term(limit)))
            }
            _ => None,
        });
        let head = format!(
            "{}: {kind}{}",
            self.model.nodes[id].name,
            if is_from_zero { " from 0" } else { "" }
        );
        Some(braced(&head, [vec![row], ordered.collect(), self.conditions(Some(edge))].concat()))
    }

    fn modifiers(&self, id: NodeId) -> String {
        let Some(item) = self.model.item(id) else { return String::new() };
        let keyed = |word: &str, key: Option<NodeId>| {
            let keys = key.map_or_else(|| self.model.leaves(item), |it| vec![it]);
            match keys == [item] && self.conditions(Some(item)).is_empty() {
                true => format!(" {word}"),
                false => format!(
                    " {word}({})",
                    Vec::from_iter(keys.iter().map(|it| &*self.model.nodes[*it].name)).join(", ")
                ),
            }
        };
        let words = self.rules.iter().filter_map(|rule| match rule {
            Rule::Keeps(node, Habit::Distinct, key) if *node == id => {
                Some((0, keyed("distinct", *key)))
            }
            Rule::Keeps(node, Habit::Rising, key) if *node == id => {
                Some((1, keyed("sorted", *key)))
            }
            Rule::Keeps(node, Habit::Falling, key) if *node == id => {
                Some((1, keyed("sorted", *key) + " descending"))
            }
            _ => None,
        });
        // Of each kind the last, which is the narrower.
        let words = std::collections::BTreeMap::from_iter(words).into_values();
        String::from_iter(words)
            + if matches!(self.model.nodes[id].kind, Kind::Tree(_)) { " binary tree" } else { "" }
    }
}
