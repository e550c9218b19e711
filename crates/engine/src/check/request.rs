//! What a check is asked to do.

use std::time::Duration;

use banrye_exec::parallel::cores;
use banrye_exec::program::Source;

use crate::budget::{Allowance, Effort};
use crate::problem::Lookup;
use crate::search::GivenInput;

#[derive(Clone, Copy)]
pub struct Request<'r> {
    pub source: &'r Source,
    /// The other sources that are being checked.
    pub others: &'r [&'r Source],
    pub problem: &'r Lookup,
    pub plan: &'r Plan,
}

/// How far it is to go.
pub struct Plan {
    /// The one input to try, in place of the tests and the search.
    pub only: Option<GivenInput>,
    /// The counterexamples of earlier checks, to be tried before the tests.
    pub earlier: Vec<String>,
    /// Whether every stored test is run, and its result listed.
    pub lists_tests: bool,
    /// Whether a description may be learned from the validator.
    pub learns: bool,
    pub allowance: Allowance,
    pub seed: u64,
    pub jobs: usize,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            only: None,
            earlier: Vec::new(),
            lists_tests: false,
            learns: true,
            allowance: Allowance::default(),
            seed: 0,
            jobs: cores(),
        }
    }
}

impl Plan {
    /// Whether it is `why`'s, which looks for an edit and traces a run.
    pub(super) fn explains(&self) -> bool {
        self.allowance.editing.is_some()
    }

    /// A check that is told to run few inputs runs none for a condition either.
    pub(super) fn samples(&self) -> bool {
        self.explains() || self.searches() && !self.allowance.shrinking.is_zero()
    }

    pub(super) fn searches(&self) -> bool {
        self.only.is_none()
            && ![Effort::Time(Duration::ZERO), Effort::Cases(0)].contains(&self.allowance.search)
    }
}
