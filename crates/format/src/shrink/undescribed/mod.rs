//! Shrinking without a description: guess some that the text obeys, and shrink by each in turn.
//!
//! A wrong guess costs only trials, as the oracle refuses what is illegal. After every gain the
//! guesses are made anew, since a smaller text tells less and hides less.

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use banrye_base::text::fingerprint;

use crate::{Description, Oracle, Reply, learn};

/// The orders of two guesses can disagree, so nothing else bounds the rounds.
const MAX_ROUNDS: usize = 24;

/// Shrinks a failing input whose structure is not known. The oracle must answer
/// [`Reply::Unknown`] for an illegal input.
pub fn shrink(failing: &str, oracle: &mut dyn Oracle) -> String {
    let mut watched =
        Watched { oracle, former: HashSet::new(), best: failing.to_owned(), stopped: false };
    for _ in 0..MAX_ROUNDS {
        let text = watched.best.clone();
        let gains = |source: String| {
            if let Ok(description) = Description::parse(&source)
                && let Ok(input) = description.read(&text)
            {
                description.shrink(input, &mut watched);
            }
            watched.best != text || watched.budget() == 0
        };
        if !learn::descriptions(&text).any(gains) || watched.budget() == 0 {
            break;
        }
    }
    watched.best
}

/// Asks of no text that has failed already, or that is longer than the last that did.
struct Watched<'a> {
    oracle: &'a mut dyn Oracle,
    /// The texts that have been the best, by hash. Two guesses may each prefer the other's.
    former: HashSet<u64>,
    best: String,
    stopped: bool,
}

impl Oracle for Watched<'_> {
    fn trial(&mut self, text: &str) -> Reply {
        let size = |text: &str| (text.split_ascii_whitespace().count(), text.len());
        if size(text) > size(&self.best)
            || text == self.best
            || self.former.contains(&fingerprint(text))
        {
            return Reply::Unknown;
        }
        let trial = self.oracle.trial(text);
        self.stopped |= trial == Reply::Stop;
        if trial == Reply::Fails {
            self.former.insert(fingerprint(text));
            text.clone_into(&mut self.best);
        }
        trial
    }

    fn knows(&self, text: &str) -> bool {
        self.oracle.knows(text)
    }

    fn runs(&self) -> u64 {
        self.oracle.runs()
    }

    fn budget(&self) -> u64 {
        if self.stopped { 0 } else { self.oracle.budget() }
    }
}
