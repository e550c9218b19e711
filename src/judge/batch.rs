//! The judge of a problem in which a program reads one input and prints one output.

use std::collections::HashSet;
use std::time::Duration;

use parking_lot::Mutex;

use super::case::{Answer, Case, Failure, Judged};
use super::crash::fault_in_running;
use super::jury::Jury;
use super::{Conditions, Judge};
use crate::fault::Result;
use crate::process::{Job, Limits, MIB, Run};
use crate::program::{Executor, Program, Start};
use crate::text::fingerprint;

/// Only the first so many are remembered, which in a search include the tiniest.
const MOST_PASSES: usize = 100_000;

pub struct Batch<'a> {
    jury: &'a Jury<'a>,
    solution: &'a Program,
    executor: Box<dyn Executor>,
    limits: Limits,
    /// The cases that have passed in a fresh run.
    passes: Mutex<HashSet<u64>>,
    slowest: Mutex<Option<Duration>>,
}

impl<'a> Batch<'a> {
    /// `derived_time` stands in for a time limit that the problem does not state.
    pub fn new(
        solution: &'a Program,
        jury: &'a Jury<'a>,
        derived_time: Option<Duration>,
    ) -> Result<Self> {
        let (problem, language) = (jury.problem, solution.language());
        let megabytes = problem.megabytes.allowed(|limit| language.megabytes_allowed(limit));
        let time = problem.time_limit.allowed(derived_time, |limit| language.time_allowed(limit));
        Self::within(Limits::new(time, megabytes * MIB), solution, jury)
    }

    fn within(limits: Limits, solution: &'a Program, jury: &'a Jury<'a>) -> Result<Self> {
        let executor = jury.context.executor(solution, &[], limits.memory_bytes / MIB)?;
        let (passes, slowest) = Default::default();
        Ok(Self { jury, solution, executor, limits, passes, slowest })
    }

    /// Of all the fresh runs that were in time, whichever stage made them.
    pub fn slowest(&self) -> Option<Duration> {
        *self.slowest.lock()
    }

    fn verdict<'c>(&self, case: Case<'c>, run: Run, start: Start) -> Result<Judged<'c>> {
        let rejection = match fault_in_running(self.solution, &run) {
            None => self.jury.checkers.reject(&case, &run.stdout, start)?,
            rejection => rejection,
        };
        Ok(match rejection {
            Some(rejection) => {
                Judged::Failed(Box::new(Failure { case, run, rejection, has_passed: false }))
            }
            None => Judged::Passed(run),
        })
    }
}

impl Judge for Batch<'_> {
    fn jury(&self) -> &Jury<'_> {
        self.jury
    }

    fn solution(&self) -> &Program {
        self.solution
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    fn of_copy<'c>(&self, copy: &'c Program, jury: &'c Jury<'c>) -> Result<Box<dyn Judge + 'c>> {
        Ok(Box::new(Batch::within(self.limits, copy, jury)?))
    }

    fn judge_under<'c>(&self, case: Case<'c>, conditions: Conditions) -> Result<Judged<'c>> {
        let Conditions { start, limits, files } = conditions;
        let run =
            self.executor.run(&Job { files, ..Job::new(case.input.as_bytes(), limits) }, start)?;
        self.jury.context.observer.step();
        if !run.fresh || !files.is_empty() {
            return self.verdict(case, run, start);
        }
        if run.succeeded() && run.cpu <= self.limits.cpu {
            let mut slowest = self.slowest.lock();
            *slowest = slowest.max(Some(run.cpu));
        }
        let key = fingerprint(&(&case.input, case.answer.as_ref().map(Answer::text)));
        let mut judged = self.verdict(case, run, start)?;
        let mut passes = self.passes.lock();
        match &mut judged {
            Judged::Passed(_) if passes.len() < MOST_PASSES => drop(passes.insert(key)),
            // The limits are not the same for every run.
            Judged::Failed(it) if it.run.kept_its_limits() => it.has_passed = passes.contains(&key),
            _ => {}
        }
        Ok(judged)
    }

    fn review<'c>(&self, case: Case<'c>, run: Run) -> Result<Judged<'c>> {
        self.verdict(case, run, Start::Fresh)
    }
}
