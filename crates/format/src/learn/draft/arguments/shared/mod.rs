//! The habits that all the examples keep, each with its standing.

mod sizes;

use std::collections::{BTreeSet, HashSet};

use banrye_base::text::Message;

use super::Rule;
use super::model::{Kind, Model, NodeId, Seen};
use super::reading::Reading;
use crate::learn::draft::assembly::{Proposal, Standing};
use crate::learn::draft::habits::{Habit, sentences};
use crate::learn::pattern;
use crate::learn::sketch::Term;

/// Fewer values keep a habit too easily to suggest it.
const MIN_VALUES: usize = 3;
/// So many keep one that is seldom an accident.
const MIN_SHOWN: usize = 5;

pub fn propose(model: &Model, reading: &Reading, story: &str) -> Vec<Proposal<Rule>> {
    let mut finder = Finder { model, reading, story, proposals: Vec::new() };
    for id in model.ids() {
        finder.shape(id);
    }
    for id in model.ids() {
        finder.sizes(id);
        finder.word(id);
    }
    // Where a string's rule and its list's cannot both be written, the first is kept.
    model.ids().for_each(|id| finder.list(id));
    finder.proposals
}

struct Finder<'m> {
    model: &'m Model,
    reading: &'m Reading,
    story: &'m str,
    proposals: Vec<Proposal<Rule>>,
}

impl Finder<'_> {
    fn label(&self, id: NodeId) -> Message {
        Message::verbatim(&self.model.nodes[id].label)
    }

    fn standing(
        &self,
        id: NodeId,
        what: &Message,
        habit: &Habit,
        is_shown: bool,
    ) -> Option<Standing> {
        let root = self.model.root(id);
        let introduces = |sentence: &&str| {
            pattern!(r"(?i)given|you have|주어[집지]").is_match(sentence)
                && !pattern!(r"return|리턴|반환").is_match(
                    sentence.split(&*self.model.nodes[root].label).next().unwrap_or_default(),
                )
                && (sentence.contains(&*self.model.nodes[root].label)
                    || self.model.roots.len() == 1)
        };
        // What is to be returned is often distinct or sorted too.
        let introductions = sentences(self.story).filter(introduces);
        let introductions = introductions
            .filter_map(|it| pattern!(r"(?i)\b(return|find)\b|주어[질집]").split(it).next());
        let own = self
            .reading
            .about(root)
            .filter(|it| !pattern!("(?i)return|리턴|반환|정답").is_match(it));
        habit.standing(what, own.chain(introductions), is_shown)
    }

    /// `evidence` is the number of values that keep it, and `is_telling` whether many show it.
    fn offer(
        &mut self,
        id: NodeId,
        habit: Habit,
        other: Option<NodeId>,
        evidence: usize,
        is_telling: bool,
    ) {
        let what = if habit == Habit::Uniform {
            self.label(id)
        } else {
            self.label(other.filter(|_| is_of_a_key(&habit)).unwrap_or(id))
        };
        let standing = self.standing(id, &what, &habit, is_telling && evidence >= MIN_SHOWN);
        self.push(Rule::Keeps(id, habit, other), standing, evidence);
    }

    fn push(&mut self, rule: Rule, standing: Option<Standing>, evidence: usize) {
        let standing =
            standing.filter(|it| evidence >= MIN_VALUES || matches!(it, Standing::Stated));
        self.proposals.extend(standing.map(|standing| Proposal { rule, standing }));
    }

    fn list(&mut self, id: NodeId) {
        let model = self.model;
        let Some(item) = model.item(id) else { return };
        let seen = &model.nodes[item].seen;
        let pairs = seen.len() - groups(seen).count();
        let cells = model.children(item);
        if let ([from, to, ..], Kind::Row(_)) = (&cells[..], &model.nodes[item].kind) {
            self.graph(id, [*from, *to]);
        }
        let is_a_tree = matches!(model.nodes[id].kind, Kind::Tree(_));
        if is_a_tree
            && pattern!(r"(?i)(root of|given) (a|the) (binary search tree|BST)")
                .is_match(self.story)
            && !self.story.contains("valid")
        {
            self.push(Rule::Keeps(id, Habit::Distinct, None), Some(Standing::Stated), 0);
            self.push(Rule::Keeps(id, Habit::Rising, None), Some(Standing::Stated), 0);
        }
        let is_permuted = |first: i128| {
            groups(seen).all(|it| {
                BTreeSet::from_iter(it.iter().map(|it| it.size))
                    .into_iter()
                    .eq(first..first + it.len() as i128)
            })
        };
        let is_free = self.reading.limits(item, true).all(|it| it.0.constant().is_none());
        if model.is_integer(item) && is_free && (is_permuted(0) || is_permuted(1)) {
            self.offer(id, Habit::Permutation, None, pairs, false);
        }
        let keys = cells.iter().take(1).filter(|_| model.item(item).is_none()).map(|it| Some(*it));
        for key in [None].into_iter().chain(keys) {
            let seen = &model.nodes[key.unwrap_or(item)].seen;
            let lists = || {
                let list_of = |it: &Seen| {
                    if key.is_some() { model.nodes[item].seen[it.within].within } else { it.within }
                };
                seen.chunk_by(move |one, other| list_of(one) == list_of(other))
            };
            let is_distinct = lists().all(|it| {
                HashSet::<&String>::from_iter(it.iter().map(|it| &it.text)).len() == it.len()
            });
            // That points differ says nothing of their first coordinates.
            let [low, high, longest] = [(item, false), (item, true), (id, true)]
                .map(|it| self.reading.constant(it.0, it.1));
            let must_repeat = model.is_integer(item)
                && low.zip(high).zip(longest).is_some_and(|((low, high), longest)| {
                    high.abs_diff(low) < longest.unsigned_abs() / 2
                });
            let is_a_point = key.is_some_and(|key| {
                let is_alike = |other: &NodeId| {
                    self.reading.constant(*other, true) == self.reading.constant(key, true)
                };
                model.is_number(key) && cells.get(1).is_some_and(is_alike)
            });
            if is_distinct && !must_repeat && !is_a_point {
                // Words beside a list of the same length are its keys.
                let is_beside = |it: &NodeId| {
                    *it != id
                        && model.item(*it).is_some()
                        && model.always(id, &Term::Field(*it), |own, its| own == its)
                };
                let are_keys = model.is_word(item) && model.roots.iter().any(is_beside);
                self.offer(
                    id,
                    Habit::Distinct,
                    key,
                    if are_keys { seen.len() } else { pairs },
                    are_keys,
                );
            }
            let neighbours =
                || lists().flat_map(|it| it.windows(2)).map(|it| it[0].size.cmp(&it[1].size));
            if model.is_number(key.unwrap_or(item)) && !is_a_tree {
                match (neighbours().all(|it| it.is_le()), neighbours().all(|it| it.is_ge())) {
                    (true, _) => self.offer(id, Habit::Rising, key, pairs, false),
                    (_, true) => self.offer(id, Habit::Falling, key, pairs, false),
                    _ => {}
                }
            }
        }
        let is_square = model.item(item).is_some_and(|it| model.is_integer(it))
            && model.always(item, &Term::Field(id), |a, b| a == b);
        if is_square {
            self.offer(id, Habit::Symmetric, None, seen.len(), true);
        }
    }

    /// Whether they hold is left to the language, which reads the examples with each.
    fn graph(&mut self, id: NodeId, [from, to]: [NodeId; 2]) {
        let model = self.model;
        let counts = |it: &NodeId| {
            let is_within = |end| {
                model.is_integer(end)
                    && model.always(end, &Term::Field(*it), |it, most| (0..=most).contains(&it))
            };
            model.is_integer(*it) && is_within(from) && is_within(to)
        };
        let is_of_a_graph =
            pattern!(r"(?i)연결|간선|도로|그래프|트리|노드|edge|graph|connect|road|tree|node")
                .is_match(&model.statement);
        let edges = model.nodes[from].seen.len();
        if let Some(vertices) = model.roots.iter().copied().find(counts).filter(|_| is_of_a_graph) {
            self.offer(id, Habit::Tree, Some(vertices), edges, true);
            self.offer(id, Habit::Simple, Some(vertices), edges, true);
            self.offer(id, Habit::Connected, Some(vertices), edges, false);
        }
    }

    fn word(&mut self, id: NodeId) {
        let (model, seen) = (self.model, &self.model.nodes[id].seen);
        if !model.is_word(id) {
            return;
        }
        let is_of = |source: &NodeId| {
            let has = |own: &Seen| {
                model.nodes[*source]
                    .seen
                    .iter()
                    .any(|it| (it.example, &it.text) == (own.example, &own.text))
            };
            model.is_word(*source)
                && model.root(*source) < model.root(id)
                && model.nodes[*source].parent.is_some()
                && seen.iter().all(has)
        };
        if let Some(source) = model.ids().find(is_of) {
            self.offer(id, Habit::Within(self.label(source)), Some(source), 2 * seen.len(), true);
        }
        let differs = |other: &NodeId| {
            let is_beside = model.are_cells_of_a_row(id, *other)
                || model.is_argument(id) && model.is_argument(*other);
            *other < id && is_beside && model.is_word(*other)
        };
        if let Some(other) = model.ids().find(differs) {
            self.offer(id, Habit::Unequal(self.label(other)), Some(other), 0, false);
        }
        let (letters, total) =
            (model.letters(id), seen.iter().map(|it| it.text.len()).sum::<usize>());
        if seen
            .iter()
            .all(|it| HashSet::<char>::from_iter(it.text.chars()).len() == it.size as usize)
            && model.range(id).is_some_and(|it| it.1 > 1)
        {
            let speaks_of_words = model.nodes[id].parent.is_some()
                && !self.reading.about(model.root(id)).any(|it| {
                    pattern!("각 문자열|알파벳이|문자가|원소는.*중복|letters|characters")
                        .is_match(it)
                });
            let evidence = if speaks_of_words { None } else { Some(total - seen.len()) };
            evidence
                .into_iter()
                .for_each(|it| self.offer(id, Habit::DistinctLetters, None, it, false));
        }
        for first in ['0', ' '] {
            let is_a_number = letters.iter().all(char::is_ascii_digit);
            if (letters.contains(&first) || first == '0' && is_a_number)
                && seen.iter().all(|it| !it.text.starts_with(first))
            {
                self.offer(id, Habit::NeverFirst(first), None, seen.len() + 1, false);
            }
        }
        if letters.iter().any(|it| "([{".contains(*it)) {
            self.offer(id, Habit::Balanced, None, total, true);
        }
        let is_a_board = letters.len() <= 8 && model.is_uniform(id);
        let is_told_of = |it: &&char| {
            model
                .statement
                .split(|it: char| !it.is_ascii_alphanumeric())
                .any(|word| word == it.to_string())
        };
        for letter in letters.iter().filter(|_| is_a_board).filter(is_told_of) {
            let examples = seen.chunk_by(|one, other| one.example == other.example);
            if examples
                .clone()
                .all(|it| it.iter().map(|it| it.text.matches(*letter).count()).sum::<usize>() == 1)
            {
                self.offer(id, Habit::Once(*letter), None, total / 3, true);
            }
        }
    }
}

/// Whether the other node of the habit is the cell that it is about.
fn is_of_a_key(habit: &Habit) -> bool {
    matches!(habit, Habit::Distinct | Habit::Rising | Habit::Falling)
}

/// The values of each list.
fn groups(seen: &[Seen]) -> impl Iterator<Item = &[Seen]> {
    seen.chunk_by(|one, other| one.within == other.within)
}
