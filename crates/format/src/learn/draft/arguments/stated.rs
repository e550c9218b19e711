//! The rules that a function's constraints state, sentence by sentence.

use std::collections::BTreeSet;

use super::mentions::{Mention, Names, mention_in};
use super::model::{Kind, Model, NodeId};
use super::reading::{Reading, Sentence};
use super::{Rule, alphabets, unnamed};
use crate::Operator::{Add, GreaterOrEqual, LessOrEqual, Subtract};
use crate::learn::draft::habits::sentences;
use crate::learn::page::Page;
use crate::learn::pattern;
use crate::learn::sketch::Term;
use crate::learn::statement::{self, Bound, Claim, Limit, Measure, Remark, plain};
use crate::read_number;

const MAX_SENTENCES: usize = 100;

/// Bounds that wait for a node.
pub struct Open {
    pub sentence: usize,
    pub bounds: Vec<(Bound, Vec<Option<NodeId>>)>,
    pub words: String,
}

pub fn read(model: &Model, page: &Page) -> Reading {
    let constraints = page.constraints();
    let names = Names::of(model, &plain(&model.statement));
    let mut reader = Reader { model, reading: Reading::default(), open: Vec::new() };
    let mut context = None;
    for text in sentences(&constraints).take(MAX_SENTENCES) {
        let (spelled, mentions) = names.replace(&without_quotes(text));
        let mut subjects =
            Vec::from_iter(mentions.iter().flat_map(|it| &it.nodes).map(|it| model.root(*it)));
        subjects.dedup();
        let first = subjects.first().copied();
        reader.reading.sentences.push(Sentence {
            text: text.into(),
            subjects,
            context,
            ..Sentence::default()
        });
        context = first.or(context);
        reader.sentence(&respelled(&spelled), &mentions);
    }
    let Reader { mut reading, open, .. } = reader;
    open.iter().for_each(|open| unnamed::place(model, open, &mut reading));
    alphabets::read(model, &mut reading);
    Reading { aliases: names.of_cells(), ..reading }
}

fn without_quotes(sentence: &str) -> String {
    let squared = pattern!(r#""?(\d+) ?[xX×] ?\d+"? ?(이상|이하)"#).replace_all(sentence, "$1 $2");
    plain(&pattern!(r#""[^"]*"|'[^']{1,12}'|“[^”]*”"#).replace_all(&squared, " "))
}

/// With what is said in words as it is said in signs.
fn respelled(sentence: &str) -> String {
    let steps = [
        (pattern!(r"=+ *[가-힣][가-힣 ]*([=≤<])"), "$1"),
        (pattern!(r"(Q\d+) ?\([^()≤<]*\)"), "$1"),
        (pattern!(r"([≤<] *)[가-힣][가-힣\w ()]*([≤<])"), "${1}Z1 $2"),
        (
            pattern!(
                r"(Q\d+)[은는이가] (\d+|Q\d+) ?개?(?:입니다|이다|이며|이고|로 고정|[와과] 같)"
            ),
            "$1 = $2 ",
        ),
        (
            pattern!(r"(길이|크기)[은는이가]? (\d+|Q\d+) ?(?:인|입니다|이다|이며|이고)"),
            "$1 $2 이상 $2 이하 ",
        ),
        (pattern!(r"보다 큽"), "보다 크"),
        (pattern!(r"Q\d+ in the (Q\d+)"), "length of $1"),
        (pattern!(r"sum\((Q\d+)\)|sum of (?:all )?(Q\d+)"), "$1$2"),
        (pattern!(r"int ?(범위|형 범위)"), "-2147483648 이상 2147483647 이하"),
        (pattern!(r"=="), "="),
    ];
    steps.iter().fold(sentence.into(), |text, (pattern, by)| pattern.replace_all(&text, *by).into())
}

struct Reader<'m> {
    model: &'m Model,
    reading: Reading,
    open: Vec<Open>,
}

impl Reader<'_> {
    fn sentence(&mut self, text: &str, mentions: &[Mention]) {
        let at = self.reading.sentences.len() - 1;
        let is_of_the_result =
            pattern!(r"(?i)return|리턴|반환|정답|결[과괏]|answer|output|예를 들|예시|e\.g\.");
        let is_of_calls = !self.model.methods.is_empty() && text.contains("calls");
        let remarks = statement::remarks(text);
        let is_a_limit = |it: &Claim| {
            matches!(it, Claim::Bound(Bound { is_upper: true, .. }) | Claim::Condition(_))
        };
        self.reading.sentences[at].is_lost |= pattern!("이하|미만|[≤<]").is_match(text)
            && !is_of_the_result.is_match(text)
            && !remarks.iter().flat_map(|it| &it.claims).any(is_a_limit);
        for Remark { names, claims, words, all_names } in remarks {
            let mention = |name: &String| mention_in(mentions, name);
            let nodes = Vec::from_iter(
                all_names.iter().map(|it| mention(it).and_then(|it| self.limit_of(it))),
            );
            let mut bounds = Vec::new();
            for claim in claims {
                match claim {
                    Claim::Bound(Bound {
                        limit: Limit::Integer(Term::Constant(most)),
                        is_upper: true,
                        ..
                    }) if is_of_calls => {
                        self.reading.calls = Some(most);
                    }
                    Claim::Bound(bound) => bounds.push((bound, nodes.clone())),
                    Claim::Condition(condition) => match condition.renamed(&|name| nodes[name]) {
                        Some(condition) => self.reading.add(Rule::Condition(condition), at, true),
                        None => {
                            self.reading.sentences[at].is_lost |=
                                names.iter().any(|it| mention(it).is_some());
                        }
                    },
                    Claim::Letters(_) => {}
                }
            }
            let subjects = Vec::from_iter(names.iter().filter_map(mention));
            if bounds.is_empty() || is_of_the_result.is_match(&words) {
                continue;
            }
            let placed = Vec::from_iter(subjects.iter().map(|it| self.place(it, &bounds, &words)));
            let is_constant = |it: &(Bound, _)| !matches!(&it.0.limit, Limit::Integer(term) if term.constant().is_none());
            // It relates values that the draft does not know by these names.
            self.reading.sentences[at].is_lost |= subjects.is_empty()
                && !bounds.iter().any(is_constant)
                && nodes.iter().all(Option::is_none);
            if !placed.contains(&true) {
                self.open.push(Open { sentence: at, bounds, words });
            }
        }
        self.choices(text, mentions);
    }

    /// The one size that a mention stands for in a limit.
    fn limit_of(&self, mention: &Mention) -> Option<NodeId> {
        let first = mention.nodes.iter().copied().min_by_key(|it| self.model.rank(*it))?;
        (!mention.is_of_sum && (mention.is_of_length || self.model.is_integer(first)))
            .then_some(first)
    }

    /// False if the bounds cannot be of it.
    fn place(
        &mut self,
        mention: &Mention,
        bounds: &[(Bound, Vec<Option<NodeId>>)],
        words: &str,
    ) -> bool {
        let (model, at) = (self.model, self.reading.sentences.len() - 1);
        let is_of_length = mention.is_of_length
            || pattern!(r"(?i)길이|크기|개수|글자|자리|\d ?개|length|characters|nodes")
                .is_match(words);
        let nodes = mention
            .nodes
            .iter()
            .flat_map(|it| if is_of_length { vec![*it] } else { model.leaves(*it) });
        let mut is_placed = mention.nodes.is_empty();
        self.reading.sentences[at].is_lost |= is_placed;
        for node in nodes {
            if mention.is_of_sum {
                let sums = bounds.iter().filter_map(|(bound, nodes)| {
                    Some((bound.is_upper, limit(model, node, bound, nodes)?))
                });
                sums.for_each(|(is_upper, limit)| {
                    self.reading.add(Rule::Sum { node, is_upper, limit }, at, true);
                });
                is_placed = true;
            } else if !model.has_a_size(node)
                || model.is_word(node) && !is_of_length && !words.is_empty()
            {
                is_placed = true;
            } else if let Some((rules, is_whole)) = rules(model, node, bounds) {
                rules.into_iter().for_each(|rule| self.reading.add(rule, at, true));
                self.reading.sentences[at].is_lost |= !is_whole;
                is_placed = true;
            }
        }
        is_placed
    }

    /// As in `0 또는 1`, and "either 5, 10, or 20".
    fn choices(&mut self, text: &str, mentions: &[Mention]) {
        let listed = pattern!(
            r"(?:^|[^\w])(-?\d+(?: ?, ?-?\d+)*,? ?(?:또는|or|혹은|이나|과|와) -?\d+|-?\d+(?:, ?-?\d+)+ 중)"
        );
        let Some(listed) =
            listed.captures(text).filter(|_| !pattern!("사이|between").is_match(text))
        else {
            return;
        };
        let values =
            pattern!(r"-?\d+").find_iter(&listed[1]).filter_map(|it| it.as_str().parse().ok());
        let (values, model, at) =
            (BTreeSet::from_iter(values), self.model, self.reading.sentences.len() - 1);
        let named = mentions.iter().take(1).flat_map(|it| it.nodes.clone());
        let nodes = named.chain(self.reading.sentences[at].context.filter(|_| mentions.is_empty()));
        for node in Vec::from_iter(nodes.flat_map(|it| model.leaves(it))) {
            if model.is_integer(node)
                && model.nodes[node].seen.iter().all(|it| values.contains(&it.size))
            {
                self.reading.add(Rule::OneOf(node, values.clone()), at, true);
            }
        }
    }
}

/// Inclusive, and in the nodes. None if it rests on something that is no node.
fn limit(model: &Model, node: NodeId, bound: &Bound, nodes: &[Option<NodeId>]) -> Option<Term> {
    let decimals = if let Kind::Real { decimals } = model.nodes[node].kind { decimals } else { 0 };
    let limit = match &bound.limit {
        Limit::Integer(term) if decimals == 0 => term.renamed(&|name| nodes[name])?,
        Limit::Integer(term) => {
            term.constant()?.checked_mul(10_i128.checked_pow(decimals)?)?.into()
        }
        Limit::Real(text) => read_number(text, decimals)?.into(),
    };
    Some(limit.with(if bound.is_upper { Subtract } else { Add }, bound.gap))
}

/// None if the examples contradict one. With them comes whether they say all that the bounds do.
pub fn rules(
    model: &Model,
    node: NodeId,
    bounds: &[(Bound, Vec<Option<NodeId>>)],
) -> Option<(Vec<Rule>, bool)> {
    let (mut rules, mut is_whole) = (Vec::new(), true);
    for (bound, nodes) in bounds {
        let is_upper = bound.is_upper;
        let Some(limit) =
            limit(model, node, bound, nodes).filter(|it| !it.fields().contains(&node))
        else {
            continue;
        };
        let holds =
            model.always(
                node,
                &limit,
                |size, limit| if is_upper { size <= limit } else { size >= limit },
            );
        let is_earlier = |other: &NodeId| model.rank(*other) < model.rank(node);
        match &limit {
            Term::Constant(_) if !holds && !bound.is_implied => return None,
            _ if bound.is_implied && bounds.iter().any(|it| !it.0.is_implied && !it.0.is_upper) => {
            }
            // The other is bounded by this one in its turn.
            _ if let (Limit::Integer(Term::Field(_)), [other]) =
                (&bound.limit, &limit.fields()[..])
                && !is_earlier(other) =>
            {
                let limit =
                    Term::Field(node).with(if is_upper { Add } else { Subtract }, bound.gap);
                let holds = model
                    .always(*other, &limit, |it, own| if is_upper { own <= it } else { own >= it });
                rules.extend(holds.then_some(Rule::Bound {
                    node: *other,
                    is_upper: !is_upper,
                    limit,
                }));
            }
            _ if !holds => is_whole &= bound.is_implied || !limit.fields().iter().all(is_earlier),
            _ if !limit.fields().iter().all(is_earlier) => {
                let order = if is_upper { LessOrEqual } else { GreaterOrEqual };
                rules.push(Rule::Condition(Term::Field(node).with(order, limit)));
            }
            Term::Constant(most)
                if bound.measure == Measure::Magnitude && is_upper && model.is_number(node) =>
            {
                rules.push(Rule::Bound {
                    node,
                    is_upper: false,
                    limit: most.saturating_neg().into(),
                });
                rules.push(Rule::Bound { node, is_upper, limit });
            }
            _ => rules.push(Rule::Bound { node, is_upper, limit }),
        }
    }
    Some((rules, is_whole))
}
