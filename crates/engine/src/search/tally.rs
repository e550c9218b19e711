//! What was tried.

use std::time::Duration;

use banrye_base::fault::Fault;
use banrye_exec::process::Run;
use banrye_format::{Blueprint, Trap};

use crate::judge::Verdict;

#[derive(Default)]
pub struct Tally {
    /// The fixed inputs, and the generated ones, whose output was judged.
    pub fixed: u64,
    pub searched: u64,
    /// The counterexamples of earlier checks that have passed.
    pub earlier: u64,
    /// How many of the generated ones differ.
    pub distinct: u64,
    /// Further ones that feedback has led to. Counted builds ran most of them.
    pub mutated: u64,
    /// Inputs that were illegal, or that the reference could not answer.
    pub skipped: u64,
    /// The longest generated input on which the answers were compared.
    pub longest_compared: usize,
    /// Whether an input at the upper bounds ran. None where those are unknown.
    pub full_size: Option<bool>,
    pub is_full_size_compared: bool,
    /// Nothing could tell a right output, so the generated inputs tested only for crashes, time and
    /// memory.
    pub is_unanswered: bool,
    /// That is because the stored answers are hints, and no reference would help.
    pub has_hints: bool,
    /// A checker judged them, with no answer beside.
    pub is_by_checker_alone: bool,
    /// The description that was learned from the validator made some of them.
    pub has_learned: bool,
    /// A draft made them. So many failures were not counted, as the references speak against it.
    pub drafted: Option<u64>,
    /// The most tests in a learned input, where the validator's own bound was not believed.
    pub most_tests: Option<u64>,
    /// A flag has kept a source of inputs from being used.
    pub was_held_back: bool,
    /// The first stored test that failed and is no legal input, and why it is none.
    pub illegal_test: Option<(String, Fault)>,
    /// Only an input that was aimed so has broken a limit, on a judge whose tests are not.
    pub trap: Option<(Trap, Verdict)>,
    /// The shape that took most steps in the hunt, apart from traps.
    pub costliest: Option<Blueprint>,
    /// Some large inputs were left out for the check's deadline.
    pub has_met_the_deadline: bool,
    /// The user's one input was all there was to try.
    pub has_no_other_input: bool,
    pub search_time: Duration,
    pub hunt_time: Duration,
    /// Of the fresh runs, or of the failing one.
    pub slowest: Option<Duration>,
    pub peak_bytes: Option<u64>,
    /// Each stored test's result, if all were asked for.
    pub tests: Option<Vec<TestResult>>,
}

#[derive(Default)]
pub struct TestResult {
    pub name: String,
    /// None if it has no answer, or the reference breaks a limit on it too.
    pub verdict: Option<Verdict>,
    pub cpu: Duration,
    pub peak_bytes: u64,
}

impl Tally {
    /// The inputs whose output was judged.
    pub fn compared(&self) -> u64 {
        self.fixed + if self.is_unanswered { 0 } else { self.searched }
    }

    pub(super) fn note_memory(&mut self, run: &Run) {
        self.peak_bytes = self.peak_bytes.max(Some(run.peak_bytes));
    }
}
