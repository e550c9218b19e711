//! How far a check is to go.

use std::time::Duration;

use crate::search::{Effort, GivenInput};

pub struct Plan {
    /// The one input to try, in place of the tests and the search.
    pub only: Option<GivenInput>,
    /// Whether every stored test is run, and its result listed.
    pub lists_tests: bool,
    pub search: Effort,
    /// Whether a description may be learned from the validator.
    pub learns: bool,
    pub shrink_time: Duration,
    /// How long to look for an edit that mends a failure. None for not at all.
    pub edit_time: Option<Duration>,
    pub seed: u64,
    pub jobs: usize,
}

impl Plan {
    /// Whether it is `why`'s, which traces a run.
    pub(super) fn explains(&self) -> bool {
        self.edit_time.is_some()
    }

    pub(super) fn searches(&self) -> bool {
        self.only.is_none()
            && ![Effort::Time(Duration::ZERO), Effort::Cases(0)].contains(&self.search)
    }
}
