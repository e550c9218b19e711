//! Answers the shrinker's question, "does this input still fail?", with trials.
//!
//! Most are warm. Every so often their best failure is confirmed fresh, so that neither Ctrl-C nor a
//! warm runtime that errs can cost more than the last moments' gains.

use std::collections::HashMap;
use std::time::Duration;

use banrye_base::clock::Timer;
use banrye_base::fault::{Fault, Result};
use banrye_exec::parallel::sweep;
use banrye_format::{Oracle, Reply};
use parking_lot::Mutex;

use crate::budget::{Budget, Phase, run};
use crate::judge::{Case, Failure, Judge, Known, Purpose, Retry, Trial};

pub struct Trials<'j, 'a> {
    judge: &'j Judge<'j>,
    /// What they began with, which sets the terms of them all.
    first: &'j Failure<'a>,
    jobs: usize,
    pub timer: Timer<'j>,
    /// The best failure that fresh runs have shown, if it is another.
    confirmed: Option<Failure<'a>>,
    /// The gains since then, the best last.
    suspicions: Vec<Failure<'a>>,
    unconfirmed: Timer<'j>,
    /// Fresh runs have contradicted something that the shrinker was told.
    is_refuted: bool,
    /// As they were at the start.
    revocations: usize,
    fault: Option<Fault>,
    pace: Mutex<Pace>,
}

#[derive(Default)]
struct Pace {
    runs: u64,
    /// How long the latest took.
    recent: [Duration; 15],
}

impl<'j, 'a> Trials<'j, 'a> {
    pub fn new(judge: &'j Judge<'j>, first: &'j Failure<'a>, timer: Timer<'j>) -> Self {
        let context = judge.jury().context;
        Self {
            judge,
            first,
            jobs: if needs_no_confirming(first) { 1 } else { context.jobs },
            timer,
            confirmed: None,
            suspicions: Vec::new(),
            unconfirmed: context.budget.start(Phase::Unconfirmed(Duration::ZERO)),
            is_refuted: false,
            revocations: context.revocations(),
            fault: None,
            pace: Mutex::default(),
        }
    }

    /// The last input that the shrinker was told fails.
    pub fn best_input(&self) -> &str {
        &self.suspicions.last().or(self.confirmed.as_ref()).unwrap_or(self.first).case.input
    }

    pub fn is_of_a_time_out(&self) -> bool {
        self.first.run.timed_out()
    }

    pub fn is_over(&self) -> bool {
        self.timer.is_up()
            || self.judge.jury().context.cancel.is_cancelled()
            || self.fault.is_some()
            || self.is_void()
    }

    pub fn stop(&mut self, fault: Fault) {
        self.fault = Some(fault);
    }

    /// The best confirmed failure, if it is another. With it false if shrinking has to start over,
    /// because the shrinker may have been told something untrue.
    pub fn finish(mut self) -> (Option<Failure<'a>>, Result<bool>) {
        self.confirm();
        if self.is_refuted {
            self.judge.forget();
        }
        let is_final = !self.is_void();
        (self.confirmed, self.fault.map_or(Ok(is_final), Err))
    }

    /// Tries the inputs that `make` gives for `first`, `first + 1` and so on, on all cores, and
    /// takes the first that fails as the best. Gives the replies in order, up to that one's.
    pub fn take_first_failing(
        &mut self,
        first: u64,
        wanted: impl Fn(u64) -> bool + Sync,
        make: impl Fn(u64) -> Result<Option<String>> + Sync,
    ) -> Vec<Reply> {
        if self.unconfirmed.is_up() && !self.is_of_a_time_out() {
            self.confirm();
        }
        let replies = Mutex::new(HashMap::new());
        let attempt = |index| {
            let (reply, failure) =
                make(index)?.map_or(Ok((Reply::Unknown, None)), |it| self.attempt(it))?;
            replies.lock().insert(index, reply);
            Ok(failure)
        };
        let swept = sweep(self.jobs, first, |index| wanted(index) && !self.is_over(), attempt);
        match self.keep_fault(swept.found).flatten() {
            Some(failure) if needs_no_confirming(self.first) => self.confirmed = Some(failure),
            found => self.suspicions.extend(found),
        }
        let replies = replies.into_inner();
        (first..swept.next).map_while(|index| replies.get(&index).copied()).collect()
    }

    /// Whether those of the `texts` that are `wanted` pass in fresh runs. One that fails becomes
    /// the best.
    pub fn all_pass_fresh(
        &mut self,
        texts: &[&str],
        wanted: impl Fn(usize) -> bool + Sync,
    ) -> bool {
        self.confirm();
        let wanted =
            |index| (index as usize) < texts.len() && wanted(index as usize) && !self.is_void();
        let attempt = |index: u64| {
            let mut case = self.case(texts[index as usize].to_owned());
            if self.judge.recall(&case, Purpose::Proof) == Some(Known::Passed { fresh: true }) {
                return Ok(None);
            }
            let trial = self.judge.trial(&mut case, Purpose::Proof)?;
            Ok(Some(trial).filter(|it| !matches!(it, Trial::Passed(_))))
        };
        let found = sweep(self.jobs, 0, wanted, attempt).found;
        match self.keep_fault(found) {
            Some(None) => return true,
            Some(Some(Trial::Failed(failure))) if self.first.is_like(&failure) => {
                (self.confirmed, self.is_refuted) = (Some(*failure), true);
            }
            _ => {}
        }
        false
    }

    pub fn time(&self) -> Budget<'j> {
        self.judge.jury().context.budget
    }

    fn is_void(&self) -> bool {
        self.is_refuted || self.judge.jury().context.revocations() != self.revocations
    }

    fn keep_fault<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|fault| self.stop(fault)).ok()
    }

    fn case(&self, input: String) -> Case<'a> {
        Case::unanswered(input, self.first.case.rules, self.first.case.origin.clone())
    }

    /// Confirms the best suspicion, or else goes back in ever longer steps to one that holds.
    fn confirm(&mut self) {
        let timer = self.time().start(Phase::Unlimited);
        let (mut suspicions, mut step) = (std::mem::take(&mut self.suspicions), 0);
        if self.is_of_a_time_out() {
            suspicions.drain(..suspicions.len().saturating_sub(1));
        }
        while let Some(suspicion) = suspicions.pop() {
            // If the best is a flaky failure, no larger input may be called the smallest.
            let retry = if step == 0 && !self.is_of_a_time_out() {
                Retry::IfItPasses
            } else {
                Retry::Never
            };
            let trial = self.judge.confirm(suspicion, Purpose::Shrink(self.first), retry);
            let Some(trial) = self.keep_fault(trial) else { break };
            if let Some(failure) = trial.failure().filter(|it| self.first.is_like(it)) {
                self.confirmed = Some(failure);
                break;
            }
            self.is_refuted = true;
            suspicions.truncate(suspicions.len().saturating_sub(step));
            step = 2 * step + 1;
        }
        self.unconfirmed = self.time().start(Phase::Unconfirmed(timer.elapsed()));
    }

    fn recall(&self, case: &Case) -> Option<Reply> {
        Some(match self.judge.recall(case, Purpose::Shrink(self.first))? {
            Known::Passed { .. } => Reply::Passes,
            Known::Useless => Reply::Unknown,
        })
    }

    fn attempt(&self, input: String) -> Result<(Reply, Option<Failure<'a>>)> {
        let (mut case, timer) = (self.case(input), self.time().start(Phase::Unlimited));
        if let Some(reply) = self.recall(&case) {
            return Ok((reply, None));
        }
        let trial = self.judge.trial(&mut case, Purpose::Shrink(self.first))?;
        if trial.run().is_some() {
            let mut pace = self.pace.lock();
            pace.runs += 1;
            pace.recent.rotate_right(1);
            pace.recent[0] = timer.elapsed();
        }
        Ok(match trial.failure().filter(|it| self.first.is_like(it)) {
            None => (self.recall(&case).unwrap_or(Reply::Unknown), None),
            failure => (Reply::Fails, failure),
        })
    }
}

/// Its trials are fresh and alone, and have the real time limit.
fn needs_no_confirming(failure: &Failure) -> bool {
    failure.rejection.verdict.is_over_a_limit() && !failure.run.timed_out()
}

impl Oracle for Trials<'_, '_> {
    fn trial(&mut self, text: &str) -> Reply {
        self.recall(&self.case(text.to_owned()))
            .unwrap_or_else(|| self.trials(&[text.to_owned()])[0])
    }

    fn probe(&mut self, text: &str) -> Reply {
        let attempted = self.attempt(text.to_owned());
        self.keep_fault(attempted).map_or(Reply::Stop, |(reply, _)| reply)
    }

    fn trials(&mut self, texts: &[String]) -> Vec<Reply> {
        let wanted = |index| index < texts.len() as u64;
        let mut replies =
            self.take_first_failing(0, wanted, |index| Ok(Some(texts[index as usize].clone())));
        if replies.len() < texts.len() && replies.last() != Some(&Reply::Fails) {
            replies.push(Reply::Stop);
        }
        replies
    }

    fn knows(&self, text: &str) -> bool {
        self.recall(&self.case(text.to_owned())).is_some()
    }

    fn runs(&self) -> u64 {
        self.pace.lock().runs
    }

    fn budget(&self) -> u64 {
        // The median passes over a runtime's start and an odd slow run.
        let mut recent =
            Vec::from_iter(self.pace.lock().recent.into_iter().filter(|it| !it.is_zero()));
        recent.sort();
        let typical =
            recent.get(recent.len().saturating_sub(1) / 2).copied().unwrap_or(run::QUICKEST);
        let left = if self.is_over() { Duration::ZERO } else { self.timer.left() };
        (left.div_duration_f64(typical) * self.jobs as f64).ceil() as u64
    }
}
