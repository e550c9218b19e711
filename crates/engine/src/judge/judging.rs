//! One solution, run on cases and given its verdicts.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_exec::parallel::in_background;
use banrye_exec::process::{Job, Limits, MIB, Run};
use banrye_exec::program::{Program, Start};
use parking_lot::Mutex;

use super::case::{Case, Failure, Judged};
use super::controls::Controls;
use super::jury::Jury;
use super::memory::{Key, Memory};
use super::runner::Runner;
use super::self_examination::Unanswered;
use super::twins::{Twin, Twins};
use crate::budget::{Phase, run};
use crate::event::Event;

pub struct Judge<'a> {
    jury: &'a Jury<'a>,
    runner: Runner<'a>,
    limits: Limits,
    twins: Twins,
    pub(super) controls: Controls,
    pub(super) unanswered: Mutex<Vec<Unanswered>>,
    pub(super) memory: Mutex<Memory>,
    waited: Mutex<Duration>,
    slowest: Mutex<Option<Duration>>,
    /// Set by the first run that is wrong or crashes, or else by the end of the check.
    has_failed: OnceLock<bool>,
}

/// How the solution is to be run.
#[derive(Clone, Copy)]
pub struct Conditions<'a> {
    pub start: Start,
    pub limits: Limits,
    /// Put in its scratch folder first.
    pub files: &'a [(&'a str, &'a [u8])],
}

impl Conditions<'_> {
    pub fn new(start: Start, limits: Limits) -> Self {
        Self { start, limits, files: &[] }
    }
}

impl<'a> Judge<'a> {
    pub fn new(solution: Arc<Program>, jury: &'a Jury<'a>, limits: Limits) -> Self {
        let twins = Twins::of(solution.clone(), limits.memory_bytes / MIB);
        let runner = jury.runner(solution, limits.memory_bytes / MIB);
        let (controls, unanswered, memory, waited, slowest, has_failed) = Default::default();
        Self {
            jury,
            runner,
            limits,
            twins,
            controls,
            unanswered,
            memory,
            waited,
            slowest,
            has_failed,
        }
    }

    pub fn jury(&self) -> &'a Jury<'a> {
        self.jury
    }

    pub fn solution(&self) -> &Arc<Program> {
        &self.runner.program
    }

    pub fn twins(&self) -> &Twins {
        &self.twins
    }

    /// Does the work, and from its first failure on builds the sanitized twins that will be asked
    /// about that: the solution's, and the lead's `if_lead_answers`.
    pub fn preparing_for_a_failure<T>(&self, if_lead_answers: bool, work: impl FnOnce() -> T) -> T {
        let lead =
            self.jury.panel.lead().filter(|_| if_lead_answers).and_then(|it| it.twins().ok());
        let all = Vec::from_iter([&self.twins].into_iter().chain(lead));
        let prepare = |twins: &&Twins| {
            if *self.has_failed.wait() {
                twins.prepare(Twin::Sanitized, self.jury.context);
            }
        };
        in_background(all.len(), &all, prepare, || {
            scopeguard::defer! { self.has_failed.get_or_init(|| false); }
            work()
        })
    }

    /// Whether this twin of the solution still does what the solution does on the inputs that it passed.
    pub fn is_faithful(&self, twin: Twin) -> Result<bool> {
        self.controls.clear(self.jury, &self.twins, twin)
    }

    /// The problem's, for the solution's language.
    pub fn limits(&self) -> Limits {
        self.limits
    }

    /// For another build of the solution, which gets the same stack and heap.
    pub fn runner(&self, build: Arc<Program>) -> Runner<'a> {
        self.jury.runner(build, self.limits.memory_bytes / MIB)
    }

    /// Of all the fresh runs that were in time, whichever stage made them.
    pub fn slowest(&self) -> Option<Duration> {
        *self.slowest.lock()
    }

    /// How long trials have waited for a slow reference, on all threads together.
    pub fn waited(&self) -> Duration {
        *self.waited.lock()
    }

    pub(super) fn waiting_for<T>(&self, answer: impl FnOnce() -> T) -> T {
        let (timer, answer) = (self.jury.context.budget.start(Phase::Unlimited), answer());
        *self.waited.lock() += timer.elapsed().saturating_sub(run::QUICK_ANSWER);
        answer
    }

    /// For an experiment. What looks for a failure holds a [`Self::trial`].
    pub fn judge<'c>(&self, case: &Case<'c>, start: Start) -> Result<Judged<'c>> {
        self.judge_under(case, Conditions::new(start, self.limits))
    }

    pub fn judge_under<'c>(&self, case: &Case<'c>, conditions: Conditions) -> Result<Judged<'c>> {
        let run = self.run(case, conditions)?;
        let is_plain = run.fresh && conditions.files.is_empty();
        let mut judged = self.verdict(case, run, conditions.start)?;
        if is_plain {
            let (key, mut memory) = (Key::of(case), self.memory.lock());
            match &mut judged {
                Judged::Passed(_) => memory.note_fresh_pass(key),
                // The limits are not the same for every run.
                Judged::Failed(it) => {
                    it.has_passed = it.run.kept_its_limits() && memory.has_passed_fresh(key);
                }
            }
        }
        Ok(judged)
    }

    /// With no verdict.
    pub fn run(&self, case: &Case, Conditions { start, limits, files }: Conditions) -> Result<Run> {
        let run = self.runner.run(case, Job { files, ..Job::new(b"", limits) }, start)?;
        self.jury.context.tell(Event::Stepped);
        if run.fresh && files.is_empty() && run.succeeded() && run.cpu <= self.limits.cpu {
            let mut slowest = self.slowest.lock();
            *slowest = slowest.max(Some(run.cpu));
        }
        Ok(run)
    }

    /// Judges a run that was made before, with fresh runs of the jury.
    pub fn review<'c>(&self, case: &Case<'c>, run: Run) -> Result<Judged<'c>> {
        self.verdict(case, run, Start::Fresh)
    }

    fn verdict<'c>(&self, case: &Case<'c>, run: Run, start: Start) -> Result<Judged<'c>> {
        let rejection = self.jury.rejection(self.solution(), case, &run, start)?;
        if rejection.as_ref().is_some_and(|it| !it.verdict.is_over_a_limit()) {
            self.has_failed.get_or_init(|| true);
        }
        Ok(match rejection {
            Some(rejection) => Judged::Failed(Box::new(Failure {
                case: case.clone(),
                run,
                rejection,
                has_passed: false,
                agreeing: Vec::new(),
            })),
            None => Judged::Passed(run),
        })
    }
}
