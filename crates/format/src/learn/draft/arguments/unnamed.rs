//! Gives a bound that names no value, such as `점수는 100 이하`, to the likeliest one that has none.

use std::collections::HashSet;

use super::model::{Model, NodeId};
use super::reading::Reading;
use super::stated::{Open, rules};
use crate::learn::pattern;
use crate::learn::statement::Limit;

/// How much of the story before an argument's name says what it is.
const GLOSS_LETTERS: usize = 32;

pub fn place(model: &Model, open: &Open, reading: &mut Reading) {
    let sentence = &reading.sentences[open.sentence];
    let is_a_limit = |root: &&NodeId| {
        let limits = open.bounds.iter().filter_map(|(bound, nodes)| match &bound.limit {
            Limit::Integer(term) => term.renamed(&|name| nodes[name]),
            Limit::Real(_) => None,
        });
        limits.flat_map(|it| it.fields()).any(|it| model.root(it) == **root)
    };
    let subjects = Vec::from_iter(sentence.subjects.iter().filter(|it| !is_a_limit(it)).copied());
    let is_upper = open.bounds.iter().any(|it| it.0.is_upper);
    let is_free =
        |id: &NodeId| model.has_a_size(*id) && reading.limits(*id, is_upper).next().is_none();
    let is_named = |id: &NodeId| subjects.is_empty() || subjects.contains(&model.root(*id));
    let fitting = model
        .ids()
        .filter(is_free)
        .filter(is_named)
        .filter_map(|id| Some((id, rules(model, id, &open.bounds)?.0)));
    let fitting = Vec::from_iter(
        fitting.filter(|it| !it.1.is_empty() && suits(model, it.0, &open.words) > 0),
    );
    let score = |id: NodeId| {
        let is_in_context = sentence.context == Some(model.root(id));
        2 * suits(model, id, &open.words)
            + 3 * usize::from(is_in_context)
            + likeness(model, id, &open.words)
    };
    let Some(best) = fitting.iter().map(|it| score(it.0)).max() else { return };
    let is_of_all =
        pattern!(r"(?i)모든|모두|각|두 |[,와과] |\ball\b|each|every|both").is_match(&open.words);
    let is_alike =
        |one: NodeId, other: NodeId| model.is_word(one) && model.is_word(other) && is_of_all;
    let first = fitting.iter().find(|it| score(it.0) == best).map_or(0, |it| it.0);
    let is_meant = |id: NodeId| {
        id == first
            || is_alike(id, first)
            || score(id) == best
                && (model.are_cells_of_a_row(id, first) && !model.has_forms || is_of_all)
    };
    let is_sure = fitting.iter().all(|it| {
        is_meant(it.0) || suits(model, it.0, &open.words) < suits(model, first, &open.words)
    });
    let rules = Vec::from_iter(fitting.into_iter().filter(|it| is_meant(it.0)).flat_map(|it| it.1));
    rules.into_iter().for_each(|rule| reading.add(rule, open.sentence, is_sure));
    // The rest of the sentence is of the same value.
    let sentence = &mut reading.sentences[open.sentence];
    sentence.subjects.extend((!sentence.subjects.is_empty()).then(|| model.root(first)));
}

/// 0 if such words are not said of such a size.
fn suits(model: &Model, id: NodeId, words: &str) -> usize {
    let is_of_letters =
        pattern!(r"(?i)길이|글자|알파벳|문자|length|characters|letters").is_match(words);
    let is_of_a_count =
        pattern!(r"(?i)개수|갯수|의 수|크기|길이|\d ?[개명편대장권]|number of|length|size|nodes")
            .is_match(words);
    let is_inner = !model.is_argument(id);
    match (model.is_number(id), model.is_word(id)) {
        (true, _) if is_of_a_count => {
            if is_inner {
                1
            } else {
                2
            }
        }
        (true, _) => 3,
        (_, true)
            if pattern!("단어|문자|이름|글자|알파벳|word|string").is_match(words)
                && is_of_letters =>
        {
            4
        }
        (_, true) => 3 * usize::from(is_of_letters),
        _ if is_of_a_count && is_inner == pattern!("열의|가로|각 행|column").is_match(words) => {
            3
        }
        _ => 2 * usize::from(is_of_a_count),
    }
}

/// How many pairs of letters the words share with what the story calls the node's argument.
fn likeness(model: &Model, id: NodeId, words: &str) -> usize {
    let pairs = |text: &str| {
        let letters = Vec::from_iter(text.chars().filter(|it| !it.is_ascii()));
        HashSet::<[char; 2]>::from_iter(letters.windows(2).map(|pair| [pair[0], pair[1]]))
    };
    let Some((before, _)) =
        model.statement.split_once(&format!(" {}", model.nodes[model.root(id)].label))
    else {
        return 0;
    };
    let gloss = before.rsplit([',', '\n', '.']).next().unwrap_or_default();
    let start = gloss.char_indices().rev().take(GLOSS_LETTERS).last().map_or(0, |it| it.0);
    pairs(&gloss[start..]).intersection(&pairs(words)).count().min(4)
}
