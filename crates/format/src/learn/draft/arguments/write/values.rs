//! What a number or a string may be under some rules.

use std::collections::BTreeSet;

use super::super::Rule;
use super::super::model::{Kind, NodeId, Part};
use super::Writer;
use crate::Operator::{Max, Min, Subtract};
use crate::learn::draft::habits::Habit;
use crate::learn::draft::near;
use crate::learn::sketch::{Term, class, number};
use crate::write_number;

impl Writer<'_> {
    pub(super) fn value(&self, id: NodeId) -> String {
        let fields = |ids: &[NodeId]| {
            Vec::from_iter(ids.iter().map(|it| self.field(*it).join(" "))).join(", ")
        };
        match &self.model.nodes[id].kind {
            Kind::Integer { width: 0 } => self.numbers(id),
            Kind::Integer { width } => {
                let [low, high] =
                    [false, true].map(|it| self.term(&self.end(id, it)).replace('_', ""));
                format!("{low:0>width$}..{high}")
            }
            Kind::Real { decimals } => [false, true]
                .map(|it| write_number(self.end(id, it).constant().unwrap_or(0), *decimals))
                .join(".."),
            Kind::Word => self.word(id),
            Kind::Choice(values) => values.join(" | "),
            Kind::Row(cells) => format!("[{}]", fields(cells)),
            Kind::Forms(forms) => {
                let part = |part: &Part| match part {
                    Part::Fixed(text) => {
                        text.replace('\\', "\\\\").replace('"', "\\\"").replace('{', "\\{")
                    }
                    Part::Value(id) => format!("{{{}}}", fields(&[*id])),
                };
                Vec::from_iter(
                    forms
                        .iter()
                        .map(|form| format!("\"{}\"", String::from_iter(form.iter().map(part)))),
                )
                .join(" | ")
            }
            Kind::Spaced(item) | Kind::List(item) | Kind::Tree(item) => {
                let name = &self.model.nodes[*item].name;
                format!(
                    "\"{{{name}[{}]: {}{}}}\"",
                    self.length(id, ".."),
                    self.value(*item),
                    self.modifiers(id)
                )
            }
        }
    }

    fn word(&self, id: NodeId) -> String {
        if let Some(Some(source)) = self.keeps(id, &Habit::Within(Default::default())) {
            return format!("in {}", self.name(source));
        }
        let alphabets = self.rules.iter().filter_map(|rule| match rule {
            Rule::Letters(node, letters) if *node == id => Some(letters.clone()),
            _ => None,
        });
        let letters =
            alphabets.reduce(|all, next| &all & &next).unwrap_or_else(|| self.model.letters(id));
        if self.keeps(id, &Habit::DistinctLetters).is_some() {
            let name = &self.model.nodes[id].name;
            return format!(
                "\"{{{name}_letters[{}]: /{}/ distinct joined \"\"}}\"",
                self.length(id, ".."),
                class(&letters)
            );
        }
        let may_start = |letter: &char| {
            !self.rules.contains(&&Rule::Keeps(id, Habit::NeverFirst(*letter), None))
        };
        let firsts = BTreeSet::from_iter(letters.iter().copied().filter(may_start));
        if firsts != letters {
            let is_settled = self.is_named_early(id) || self.rules.iter().any(|it| it.settles(id));
            let rest = match is_settled {
                true => format!("{}-1", self.length(id, ",")),
                false => [self.end(id, false).with(Max, 1), self.end(id, true)]
                    .map(|it| self.term(&it.with(Subtract, 1)))
                    .join(","),
            };
            return format!("/{}{}{{{rest}}}/", class(&firsts), class(&letters));
        }
        let balanced = if self.keeps(id, &Habit::Balanced).is_some() { " balanced" } else { "" };
        format!("/{}{{{}}}/{balanced}", class(&letters), self.length(id, ","))
    }

    pub(super) fn length(&self, id: NodeId, between: &str) -> String {
        match () {
            () if self.is_named_early(id) => self.size(id),
            () if self.keeps(id, &Habit::Triangle).is_some() => "i".into(),
            () => self.range(id, between),
        }
    }

    fn numbers(&self, id: NodeId) -> String {
        match self.rules.iter().find_map(|it| it.choices(id)).filter(has_gaps) {
            Some(values) => Vec::from_iter(values.iter().map(|it| number(*it))).join(" | "),
            None => self.range(id, ".."),
        }
    }

    pub(super) fn range(&self, id: NodeId, between: &str) -> String {
        let exact = self.rules.iter().find_map(|rule| match rule {
            Rule::Exactly(node, term) if *node == id => Some(term),
            _ => None,
        });
        let [low, high] = [false, true].map(|is_upper| self.limits(id, is_upper));
        let both = low.iter().find(|it| high.contains(it));
        match exact.or(both) {
            Some(exact) => self.term(exact),
            None => [false, true].map(|it| self.term(&self.end(id, it))).join(between),
        }
    }

    fn limits(&self, id: NodeId, side: bool) -> Vec<Term> {
        let own = self.rules.iter().filter_map(|rule| match rule {
            Rule::Bound { node, is_upper, limit } if (*node, *is_upper) == (id, side) => {
                Some(limit.clone())
            }
            _ => rule
                .choices(id)
                .and_then(|it| if side { it.last() } else { it.first() })
                .map(|it| Term::from(*it)),
        });
        own.collect()
    }

    /// The tightest of its limits on one side.
    pub(super) fn end(&self, id: NodeId, is_upper: bool) -> Term {
        let tighter = if is_upper { Min } else { Max };
        let (constants, mut terms): (Vec<Term>, Vec<Term>) =
            self.limits(id, is_upper).into_iter().partition(|it| it.constant().is_some());
        terms.dedup();
        let constant = constants.into_iter().reduce(|all, next| all.with(tighter, next));
        let is_implied = |constant: &Term| {
            terms.iter().any(|it| matches!(it, Term::Field(other) if self.limits(*other, is_upper).contains(constant)))
        };
        let all = terms.iter().cloned().chain(constant.filter(|it| !is_implied(it)));
        all.reduce(|all, next| all.with(tighter, next)).unwrap_or_else(|| {
            let (least, most) = self.model.range(id).unwrap_or((1, 1));
            Term::from(if is_upper { near(most) } else { least.min(1) })
        })
    }
}

fn has_gaps(values: &&BTreeSet<i128>) -> bool {
    values.iter().zip(values.iter().skip(1)).any(|(value, next)| next.abs_diff(*value) > 1)
}
