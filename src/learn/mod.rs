//! From sample text to descriptions in the input language that it may obey.

mod column;
mod describe;
mod outline;
mod sketch;

use std::collections::HashSet;

use describe::Strictness;
use outline::Lines;

/// The likeliest first. Not all of them need fit the text.
pub fn descriptions(text: &str) -> impl Iterator<Item = String> {
    let lines = Lines::new(text);
    let ways = outline::likeliest(&lines)
        .into_iter()
        .flat_map(|outline| Strictness::ALL.map(|strictness| (outline.clone(), strictness)));
    let guesses =
        ways.map(move |(outline, strictness)| describe::describe(&outline, &lines, strictness));
    let mut seen = HashSet::new();
    guesses
        .chain(std::iter::once_with(|| describe::any_lines(text)))
        .filter(move |guess| seen.insert(guess.clone()))
}
