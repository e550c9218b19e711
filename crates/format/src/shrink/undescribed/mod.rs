//! Shrinking without a description: guess some that the text obeys, and shrink by each in turn.
//!
//! A wrong guess costs only trials, as the oracle refuses what is illegal. After every gain the
//! guesses are made anew, since a smaller text tells less and hides less.

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use banrye_base::text::fingerprint;

use crate::learn;
use crate::{Format, Oracle, Trial};

/// The orders of two guesses can disagree, so nothing else bounds the rounds.
const MAX_ROUNDS: usize = 24;

/// Shrinks a failing input whose structure is not known. The oracle must answer
/// [`Trial::Unknown`] for an illegal input.
pub fn shrink(failing: &str, oracle: &mut dyn Oracle) -> String {
    let mut watched =
        Watched { oracle, asked: HashSet::new(), best: failing.to_owned(), stopped: false };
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
        if !learn::descriptions(&text).any(gains) || watched.budget() == 0 {
            break;
        }
    }
    watched.best
}

/// Asks each text once over all the guesses, and none that is longer than the last that failed.
struct Watched<'a> {
    oracle: &'a mut dyn Oracle,
    /// By hash.
    asked: HashSet<u64>,
    best: String,
    stopped: bool,
}

impl Oracle for Watched<'_> {
    fn trial(&mut self, text: &str) -> Trial {
        let size = |text: &str| (text.split_ascii_whitespace().count(), text.len());
        if size(text) > size(&self.best)
            || text == self.best
            || !self.asked.insert(fingerprint(text))
        {
            return Trial::Unknown;
        }
        let trial = self.oracle.trial(text);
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
