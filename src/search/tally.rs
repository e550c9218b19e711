//! What was tried.

use std::time::Duration;

use crate::process::Run;

#[derive(Default)]
pub struct Tally {
    /// The fixed inputs, and the generated ones, whose output was judged.
    pub fixed: u64,
    pub searched: u64,
    /// How many of the generated ones differ.
    pub distinct: u64,
    /// Inputs that were illegal, or that the reference could not answer.
    pub skipped: u64,
    /// The longest generated input on which the answers were compared.
    pub longest_compared: usize,
    pub search_time: Duration,
    /// Of the fresh runs, or of the failing one.
    pub slowest: Option<Duration>,
    pub peak_bytes: Option<u64>,
}

impl Tally {
    pub(super) fn measure(&mut self, run: &Run) {
        self.slowest = self.slowest.max(Some(run.cpu));
        self.peak_bytes = self.peak_bytes.max(Some(run.peak_bytes));
    }
}
