//! How the shrinker learns whether an input still fails.

/// The outcome of running a solution on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trial {
    /// The input shows the failure.
    Fails,
    /// The solution is right on this input.
    Passes,
    /// No verdict: the reference was too slow, or the validator refused the input.
    Unknown,
    /// Time is up, or the user pressed Ctrl-C.
    Stop,
}

/// Runs trials. Any `FnMut(&str) -> Trial` is one.
pub trait Oracle {
    /// Tries one input.
    fn trial(&mut self, text: &str) -> Trial;

    /// As [`Self::trial`], of an input that is not to be the result even if it fails.
    fn probe(&mut self, text: &str) -> Trial {
        self.trial(text)
    }

    /// Trials of a prefix of `texts` that ends at the first `Fails` or `Stop`, else of them all.
    fn trials(&mut self, texts: &[String]) -> Vec<Trial> {
        let mut trials = Vec::new();
        for text in texts {
            trials.push(self.trial(text));
            if matches!(trials.last(), Some(Trial::Fails | Trial::Stop)) {
                break;
            }
        }
        trials
    }

    /// About how many more small trials fit in the time left. 0 means stop now.
    fn budget(&self) -> u64 {
        20_000
    }
}

impl<F: FnMut(&str) -> Trial> Oracle for F {
    fn trial(&mut self, text: &str) -> Trial {
        self(text)
    }
}
