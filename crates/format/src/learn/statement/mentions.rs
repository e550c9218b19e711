//! Tells where a name is introduced from where it is only used.

use super::Name;
use super::tokens::{Kind, Tokens};

/// What follows a name that counts.
const COUNTED: [&str; 20] = [
    "개",
    "줄",
    "칸",
    "명",
    "가지",
    "행",
    "열",
    "글자",
    "lines",
    "rows",
    "columns",
    "integers",
    "numbers",
    "characters",
    "strings",
    "words",
    "pairs",
    "space-separated",
    "test",
    "queries",
];
/// What follows a name that is used in another way.
const USES: [&str; 6] = ["의", "번", "째", "진", "보다", "th"];

pub fn note(tokens: &Tokens, is_chained: &[bool], names: &mut [Name]) {
    let mentions = (0..tokens.all.len()).filter_map(|at| match tokens.kind(at) {
        Kind::Name(id) => Some((at, id)),
        _ => None,
    });
    for (at, id) in mentions.clone().filter(|(at, _)| !is_chained[*at]) {
        names[id].counts += usize::from(counts(tokens, at));
        if !is_used(tokens, at) {
            names[id].introduced.get_or_insert(tokens.position(at));
        }
    }
    // Some are named only in their bounds, or in what they count.
    for (at, id) in mentions.filter(|(at, _)| is_chained[*at] || counts(tokens, *at)) {
        if !matches!(&*names[id].text, "i" | "j") {
            names[id].introduced.get_or_insert(tokens.position(at));
        }
    }
}

fn counts(tokens: &Tokens, at: usize) -> bool {
    let after = tokens.joined(at + 1..at + 4);
    COUNTED.iter().any(|word| after.starts_with(word))
}

/// Whether the name at that token counts, numbers or owns something, or is part of a formula.
pub fn is_used(tokens: &Tokens, at: usize) -> bool {
    let is_operator =
        |at: usize| matches!(tokens.kind(at), Kind::Sign('+' | '-' | '×' | '^' | '/'));
    let next = tokens.joined(at + 1..at + 2);
    // As in `x, y의 순서로`.
    let ends_row = next == "의" && tokens.kind(at.wrapping_sub(1)) == Kind::Sign(',');
    let is_use = |word: &&str| if word.is_ascii() { next == *word } else { next.starts_with(word) };
    counts(tokens, at)
        || USES.iter().any(is_use) && !ends_row
        || is_operator(at + 1)
        || is_operator(at.wrapping_sub(1))
}
