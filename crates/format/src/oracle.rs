//! How the shrinker learns whether an input still fails.

/// The outcome of running a solution on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The input shows the failure.
    Fails,
    /// The solution is right on this input.
    Passes,
    /// No verdict: the reference was too slow, or the validator refused the input.
    Unknown,
    /// Time is up, or the user pressed Ctrl-C.
    Stop,
}

/// Holds trials. The shrinker asks about the same input again and again, so it has to remember
/// those that did not fail.
pub trait Oracle {
    /// Tries one input.
    fn trial(&mut self, text: &str) -> Reply;

    /// As [`Self::trial`], of an input that is not to be the result even if it fails.
    fn probe(&mut self, text: &str) -> Reply {
        self.trial(text)
    }

    /// Trials of a prefix of `texts` that ends at the first `Fails` or `Stop`, else of them all.
    fn trials(&mut self, texts: &[String]) -> Vec<Reply> {
        let mut trials = Vec::new();
        for text in texts {
            trials.push(self.trial(text));
            if matches!(trials.last(), Some(Reply::Fails | Reply::Stop)) {
                break;
            }
        }
        trials
    }

    /// Whether it remembers this input, so that its trial costs nothing.
    fn knows(&self, text: &str) -> bool;

    /// How many trials it has held that it did not remember.
    fn runs(&self) -> u64;

    /// About how many more small trials fit in the time left. 0 means stop now.
    fn budget(&self) -> u64;
}
