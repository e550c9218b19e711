//! What the strings in one place are: one of a few words, any word, or a form with values in it.

use std::collections::{BTreeMap, BTreeSet};

use super::model::{Kind, Model, NodeId, Part, Seen};
use crate::learn::pattern;
use crate::learn::sketch::quoted;

const MAX_CHOICES: usize = 12;
const MAX_FORMS: usize = 6;
/// Of a form that all the strings share. More are a sentence's.
const MAX_PARTS: usize = 8;

pub fn kind(model: &mut Model, id: NodeId) -> Option<Kind> {
    let seen = model.nodes[id].seen.clone();
    let split = Vec::from_iter(seen.iter().map(|it| pieces(&it.text)));
    let is_a_number = |text: &str| pattern!(r"^(0|-?[1-9]\d{0,17})$").is_match(text);
    let are_numbers = seen.iter().all(|it| it.text.split(' ').all(is_a_number));
    if are_numbers
        && model.nodes[id].parent.is_none()
        && seen.iter().any(|it| it.text.contains(' '))
    {
        return spaced(model, id, &seen);
    }
    let mut forms: BTreeMap<Vec<&str>, Vec<usize>> = BTreeMap::new();
    let commands = commands(&split);
    for (at, pieces) in split.iter().enumerate() {
        let skeleton = pieces.iter().enumerate().map(|(place, piece)| match is_a_value(piece) {
            true if place > 0 || !commands => "",
            _ => piece,
        });
        forms.entry(skeleton.collect()).or_default().push(at);
    }
    let has_digits = seen.iter().all(|it| it.text.contains(|it: char| it.is_ascii_digit()));
    let is_a_board = model.is_uniform(id) && seen.iter().all(|it| !it.text.contains([' ', ':']));
    let has_parts = split.iter().all(|it| it.len() > 1 || commands) && !is_a_board;
    let is_shared =
        forms.len() == 1 && split[0].len() < 2 * MAX_PARTS && (has_digits || seen.len() > 3);
    if has_parts
        && forms.len() <= MAX_FORMS
        && (is_shared || commands || has_digits && model.has_forms)
    {
        let form = |(skeleton, members): (Vec<&str>, Vec<usize>)| {
            form(model, id, &skeleton, &members, &split)
        };
        return forms.into_iter().map(form).collect::<Option<_>>().map(Kind::Forms);
    }
    Some(word(model, id))
}

/// Numbers, words, and the signs between them. A minus is a sign only where no value precedes it.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces: Vec<&str> = Vec::new();
    let mut rest = text;
    while !rest.is_empty() {
        let may_be_negative = pieces.last().is_none_or(|last| matches!(*last, " " | ","));
        let piece = (pattern!(r"^-\d+\b").find(rest).filter(|_| may_be_negative))
            .or_else(|| pattern!(r"^(?:[0-9A-Za-z가-힣]+|(?s:.))").find(rest));
        let (piece, after) = rest.split_at(piece.map_or(rest.len(), |it| it.end()));
        pieces.push(piece);
        rest = after;
    }
    pieces
}

fn is_a_value(piece: &str) -> bool {
    piece.ends_with(char::is_alphanumeric)
}

/// Whether each starts with one of a few words, as `push 3` and `pop` do.
fn commands(split: &[Vec<&str>]) -> bool {
    let firsts =
        BTreeSet::from_iter(split.iter().map(|it| it.first().copied().unwrap_or_default()));
    let has_a_number =
        |pieces: &Vec<&str>| pieces.iter().any(|it| it.ends_with(|it: char| it.is_ascii_digit()));
    (2..=MAX_FORMS).contains(&firsts.len())
        && 2 * firsts.len() <= split.len()
        && firsts.iter().all(|it| pattern!("^[A-Za-z]+$").is_match(it))
        && split.iter().all(|it| it.get(1).is_none_or(|next| *next == " "))
        && split.iter().any(|it| it.len() > 1 && has_a_number(it))
}

fn form(
    model: &mut Model,
    id: NodeId,
    skeleton: &[&str],
    members: &[usize],
    split: &[Vec<&str>],
) -> Option<Vec<Part>> {
    let mut parts = Vec::new();
    for (place, fixed) in skeleton.iter().enumerate() {
        if !fixed.is_empty() {
            parts.push(Part::Fixed((*fixed).into()));
            continue;
        }
        let texts = Vec::from_iter(members.iter().map(|at| split[*at][place]));
        let numbers: Option<Vec<i128>> = texts.iter().map(|it| it.parse().ok()).collect();
        let is_of_a_clock = [place.wrapping_sub(1), place + 1]
            .iter()
            .any(|it| matches!(skeleton.get(*it), Some(&(":" | "."))));
        let is_of_a_date =
            texts[0].len() == 2 && skeleton.iter().filter(|it| **it == "-").count() == 2;
        let is_padded = texts.iter().any(|it| it.len() > 1 && it.starts_with('0'));
        let is_even = texts.iter().all(|it| it.len() == texts[0].len());
        let numbers = numbers.filter(|_| is_even || !is_padded);
        let seen = members.iter().zip(&texts).enumerate().map(|(at, (within, text))| Seen {
            example: model.nodes[id].seen[*within].example,
            within: *within,
            text: (*text).into(),
            size: numbers.as_ref().map_or(text.chars().count() as i128, |it| it[at]),
        });
        let label = format!("{}[{}]", model.nodes[id].label, model.children(id).len());
        let part = model.push(&label, Some(id), seen.collect())?;
        let width = if is_even && (is_padded || is_of_a_clock || is_of_a_date) {
            texts[0].len()
        } else {
            0
        };
        model.nodes[part].kind =
            numbers.map_or_else(|| word(model, part), |_| Kind::Integer { width });
        parts.push(Part::Value(part));
    }
    Some(parts)
}

fn spaced(model: &mut Model, id: NodeId, strings: &[Seen]) -> Option<Kind> {
    let mut seen = Vec::new();
    for (within, Seen { example, text, .. }) in strings.iter().enumerate() {
        for text in text.split(' ') {
            seen.push(Seen {
                example: *example,
                within,
                text: text.into(),
                size: text.parse().ok()?,
            });
        }
        model.nodes[id].seen[within].size = text.split(' ').count() as i128;
    }
    let item = model.push(&format!("{}[i]", model.nodes[id].label), Some(id), seen)?;
    model.nodes[item].kind = Kind::Integer { width: 0 };
    Some(Kind::Spaced(item))
}

/// A choice, if the statement lists the words. A letter is left a word, so that it may have more.
fn word(model: &Model, id: NodeId) -> Kind {
    let texts = BTreeSet::from_iter(model.nodes[id].seen.iter().map(|it| &*it.text));
    let listed = model.statement.lines().find_map(|line| {
        let words = pattern!(r#"["“']([^"”' ]+)["”']|\b([A-Z]{2,})\b"#).captures_iter(line);
        let words =
            BTreeSet::from_iter(words.filter_map(|it| Some(it.get(1).or(it.get(2))?.as_str())));
        let is_a_list =
            pattern!(r#"(?i)또는|중 (하나|한)|\bor\b|one of|^\W*\w+["”'], "#).is_match(line);
        (is_a_list && !line.contains("예") && !line.contains("xample") && words.is_superset(&texts))
            .then_some(words)
    });
    let are_words = texts.iter().any(|it| it.chars().count() > 1);
    let are_named = 2 * texts.len() <= model.nodes[id].seen.len()
        && texts.iter().all(|it| it.len() > 2 && model.constraints.contains(it));
    match listed
        .or(are_named.then_some(texts))
        .filter(|it| are_words && (2..=MAX_CHOICES).contains(&it.len()))
    {
        Some(words) => Kind::Choice(words.into_iter().map(quoted).collect()),
        None => Kind::Word,
    }
}
