//! Shrinking without a description: guess some that the text obeys, and shrink by each in turn.
//!
//! A wrong guess costs only trials, as the oracle refuses what is illegal. After every gain the
//! guesses are made anew, since a smaller text tells less and hides less.

mod column;
mod describe;
mod outline;

use std::collections::HashSet;
use std::iter::once_with;

use super::Format;
use super::oracle::{Oracle, Trial};
use super::shrink::Memory;
use describe::Strictness;
use outline::Lines;

/// The orders of two guesses can disagree, so nothing else bounds the rounds.
const MAX_ROUNDS: usize = 24;

/// Shrinks a failing input whose structure is not known. The oracle must answer
/// [`Trial::Unknown`] for an illegal input.
pub fn shrink_text(failing: &str, oracle: &mut dyn Oracle) -> String {
    let mut watched =
        Watched { oracle, memory: Memory::default(), best: failing.to_owned(), stopped: false };
    for _ in 0..MAX_ROUNDS {
        let text = watched.best.clone();
        let gains = |description: String| {
            if let Ok(format) = Format::parse(&description)
                && let Ok(input) = format.read(&text)
            {
                format.shrink(input, &mut watched);
            }
            watched.best != text || watched.budget() == 0
        };
        if !descriptions(&text, &Lines::new(&text)).any(gains) || watched.budget() == 0 {
            break;
        }
    }
    watched.best
}

/// The likeliest first. Not all of them need fit the text.
fn descriptions<'a>(text: &'a str, lines: &'a Lines) -> impl Iterator<Item = String> + 'a {
    let ways = outline::likeliest(lines)
        .into_iter()
        .flat_map(|outline| Strictness::ALL.map(|strictness| (outline.clone(), strictness)));
    let guesses = ways.map(|(outline, strictness)| describe::describe(&outline, lines, strictness));
    let mut seen = HashSet::new();
    guesses
        .chain(once_with(|| describe::any_lines(text)))
        .filter(move |guess| seen.insert(guess.clone()))
}

/// Asks each text once over all the guesses, and none that is longer than the last that failed.
struct Watched<'a> {
    oracle: &'a mut dyn Oracle,
    memory: Memory,
    best: String,
    stopped: bool,
}

impl Oracle for Watched<'_> {
    fn trial(&mut self, text: &str) -> Trial {
        let size = |text: &str| (text.split_ascii_whitespace().count(), text.len());
        if size(text) > size(&self.best) || text == self.best || self.memory.knows(text) {
            return Trial::Unknown;
        }
        let trial = self.memory.trial(self.oracle, text);
        self.stopped |= trial == Trial::Stop;
        if trial == Trial::Fails {
            text.clone_into(&mut self.best);
        }
        trial
    }

    fn budget(&self) -> u64 {
        if self.stopped { 0 } else { self.oracle.budget() }
    }
}
