//! Keeps the large inputs within the check's deadline.

use std::cell::Cell;
use std::time::Duration;

use banrye_base::clock::Timer;

use crate::budget::run;

pub struct Pace<'c> {
    deadline: Timer<'c>,
    /// Of making and judging one input.
    longest: Cell<Duration>,
    has_refused: Cell<bool>,
}

impl<'c> Pace<'c> {
    pub fn new(deadline: Timer<'c>) -> Self {
        Self { deadline, longest: Cell::default(), has_refused: Cell::default() }
    }

    /// Does the work for one input, and notes how long that takes.
    pub fn timing<T>(&self, work: impl FnOnce() -> T) -> T {
        let (before, result) = (self.deadline.elapsed(), work());
        self.longest.set(self.longest.get().max(self.deadline.elapsed() - before));
        result
    }

    /// Ask only for what would be done otherwise: the pass tells of a refusal.
    pub fn has_time_for(&self, time: Duration) -> bool {
        let has_time = time < self.deadline.left();
        self.has_refused.set(self.has_refused.get() || !has_time);
        has_time
    }

    pub fn has_time_for_inputs(&self, count: u32) -> bool {
        self.has_time_for(count * self.longest.get())
    }

    pub fn is_slow(&self) -> bool {
        self.longest.get() > run::A_DEAR_INPUT
    }

    pub fn left(&self) -> Duration {
        self.deadline.left()
    }

    pub fn has_refused(&self) -> bool {
        self.has_refused.get()
    }
}
