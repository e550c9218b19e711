//! How far a check is to go, and who hears of its progress.

use std::path::PathBuf;
use std::time::Duration;

use crate::text::Message;

pub struct Plan {
    /// The one input to try, in place of the tests and the search.
    pub only: Option<GivenInput>,
    pub search: Effort,
    pub shrink_time: Duration,
    pub seed: u64,
    pub jobs: usize,
}

pub struct GivenInput {
    pub path: PathBuf,
    pub text: String,
    pub answer: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Time(Duration),
    Cases(u64),
}

impl Plan {
    pub(super) fn searches(&self) -> bool {
        ![Effort::Time(Duration::ZERO), Effort::Cases(0)].contains(&self.search)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Compiling,
    Testing,
    Searching,
    Shrinking,
    Diagnosing,
}

pub trait Observer: Sync {
    fn begin(&self, stage: Stage);
    /// The solution was run once more.
    fn step(&self);
    fn note(&self, note: Message);
}
