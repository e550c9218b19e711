//! Warm runs, and the one place that decides whether they are trusted.
//!
//! Every run, warm or fresh, is entered in a [`Ledger`]. When a warm run and any other run of the
//! same job differ, trust is revoked for good. Stages bring about such pairs whenever they confirm
//! something fresh. For passes, which no stage would look at again, [`Warm`] adds *controls*: fresh
//! runs of the first jobs, and of a sample of the rest.

use std::time::{Duration, Instant};

use banrye_base::fault::{Kind, Result};
use parking_lot::Mutex;

use super::ledger::{self, Ledger, Record};
use super::{Executor, Runtime, Start};
use crate::process::{Job, Run};

/// More than one, as what a run leaves behind shows only in a runtime's later ones.
const FIRST_CONTROLS: u64 = 3;
/// After the first, each run whose number is a power of this gets a control, whatever it costs.
const SAMPLE_BASE: u64 = 8;
/// So does any other, while controls have taken less than one part in so many of the time.
const TIME_PARTS: u32 = 50;

pub struct Warm {
    fresh: Box<dyn Executor>,
    runtime: Box<dyn Runtime>,
    on_revoked: Box<dyn Fn() + Send + Sync>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    ledger: Ledger,
    revoked: bool,
    runs: u64,
    /// Times that the runtime died, or broke a limit that a fresh run kept.
    mishaps: u64,
    warm_time: Duration,
    control_time: Duration,
}

impl State {
    /// A runtime that keeps having to be replaced is sound, but does not pay.
    fn is_in_use(&self) -> bool {
        !self.revoked && (self.mishaps < 4 || 10 * self.mishaps <= self.runs)
    }

    /// Counts a warm run, and says whether it is to get a control.
    fn count(&mut self, took: Duration) -> bool {
        self.runs += 1;
        self.warm_time += took;
        self.runs <= FIRST_CONTROLS
            || self.runs == SAMPLE_BASE.pow(self.runs.ilog(SAMPLE_BASE))
            || self.control_time * TIME_PARTS < self.warm_time
    }
}

impl Warm {
    /// `on_revoked` is called once at most.
    pub fn new(
        fresh: Box<dyn Executor>,
        runtime: Box<dyn Runtime>,
        on_revoked: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self { fresh, runtime, on_revoked: Box::new(on_revoked), state: Mutex::default() }
    }

    fn run_fresh(&self, job: &Job) -> Result<Run> {
        self.fresh.run(job, Start::Fresh).inspect(|run| self.compare(job, run))
    }

    fn run_warm(&self, job: &Job) -> Result<Run> {
        let run = match self.runtime.serve(job) {
            Err(fault) if fault.kind != Kind::Interrupted => {
                self.state.lock().mishaps += 1;
                return self.run_fresh(job);
            }
            run => run?,
        };
        self.compare(job, &run);
        let mut state = self.state.lock();
        // One that broke a limit is a failure, which its stage confirms with nothing else running.
        if !run.kept_its_limits() || !(state.count(run.wall) || state.revoked) {
            return Ok(run);
        }
        drop(state);
        let began = Instant::now();
        let control = self.run_fresh(job);
        self.state.lock().control_time += began.elapsed();
        control
    }

    fn compare(&self, job: &Job, run: &Run) {
        let (key, now) = (ledger::key(job), Record::of(run));
        let mut state = self.state.lock();
        let before = state.ledger.enter(key, now).filter(|before| !(before.fresh && now.fresh));
        match before.map(|before| (before.behaviour, now.behaviour)) {
            Some((Some(then), Some(now))) if then != now && !state.revoked => {
                state.revoked = true;
                (self.on_revoked)();
            }
            Some((None, Some(_))) if now.fresh => state.mishaps += 1,
            _ => {}
        }
    }
}

impl Executor for Warm {
    fn run(&self, job: &Job, start: Start) -> Result<Run> {
        let is_warm = start == Start::Warm && self.state.lock().is_in_use();
        if is_warm { self.run_warm(job) } else { self.run_fresh(job) }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;
    use std::sync::atomic::{AtomicU64, Ordering::SeqCst};

    use super::*;
    use crate::process::{Ending, Limits};
    use crate::program::fake::{Act, FakeProgram, prints};

    /// Runs the inputs 0, 1, 2 and so on. Gives which runs were fresh, and the revocations.
    fn runs(count: u64, warm: impl Fn(u64) -> Act + Send + Sync + 'static) -> (Vec<bool>, u64) {
        let program = FakeProgram::new(move |call| match call.fresh {
            true => prints(call.number()),
            false => warm(call.number()),
        });
        let revocations = Arc::new(AtomicU64::new(0));
        let counter = revocations.clone();
        let warm = Warm::new(Box::new(program.clone()), Box::new(program), move || {
            counter.fetch_add(1, SeqCst);
        });
        let run = |input: u64| {
            let (input, limits) = (input.to_string(), Limits::new(Duration::from_secs(1), 0));
            warm.run(&Job::new(input.as_bytes(), limits), Start::Warm).unwrap().fresh
        };
        ((0..count).map(run).collect(), revocations.load(SeqCst))
    }

    #[test]
    fn a_faithful_runtime_is_controlled_at_first_and_then_seldom() {
        let (fresh, revocations) = runs(100, prints);
        let controlled: Vec<usize> = (0..100).filter(|&run| fresh[run]).collect();
        assert_eq!((controlled, revocations), (vec![0, 1, 2, 7, 63], 0));
    }

    #[test]
    fn one_difference_revokes_trust_once_and_for_good() {
        let (fresh, revocations) = runs(100, |input| prints(input.min(20)));
        assert!(!fresh[62] && fresh[63..].iter().all(|&fresh| fresh));
        assert_eq!(revocations, 1);
    }

    #[test]
    fn a_runtime_that_dies_is_replaced_until_that_no_longer_pays() {
        let (fresh, _) = runs(30, |input| if input == 20 { Act::Dies } else { prints(input) });
        assert_eq!(fresh[19..22], [false, true, false]);
        let (fresh, revocations) =
            runs(30, |input| if input < 9 { Act::Dies } else { prints(input) });
        assert_eq!((fresh, revocations), (vec![true; 30], 0));
    }

    #[test]
    fn a_broken_limit_is_left_to_the_stage_and_is_no_difference() {
        assert_eq!(runs(2, |_| Act::Ends(Ending::OverCpuTime)), (vec![false; 2], 0));
    }
}
