//! Answers the shrinker's question, "does this input still fail?", with real runs.
//!
//! Trials are warm. Every so often their best failure is confirmed fresh, so that neither Ctrl-C nor
//! a warm runtime that errs can cost more than the last moments' gains.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::fingerprint;
use banrye_exec::parallel::sweep;
use banrye_exec::process::Limits;
use banrye_exec::program::Start;
use banrye_format::{Oracle, Trial};
use parking_lot::Mutex;

use crate::judge::{
    Case, Conditions, Failure, Judge, Judged, TIME_AN_INPUT, Verdict, confirm, confirm_or_rerun,
    references_hold,
};

/// The least time between two confirmations, which also take at most a ninth of the time.
const CONFIRM_EVERY: Duration = Duration::from_millis(200);

pub struct Trials<'j, 'a> {
    judge: &'j Judge<'j>,
    conditions: Conditions<'static>,
    jobs: usize,
    deadline: Instant,
    /// The best failure that fresh runs have shown.
    confirmed: Failure<'a>,
    /// The gains since then, the best last.
    suspicions: Vec<Failure<'a>>,
    next_confirmation: Instant,
    /// Fresh runs have contradicted something that the shrinker was told.
    is_refuted: bool,
    /// As they were at the start.
    revocations: usize,
    fault: Option<Fault>,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    /// By the input's fingerprint. A failure is not kept, as no candidate is as large as one.
    known: HashMap<u64, Trial>,
    runs: u64,
    /// How long the latest trials took.
    recent: [Duration; 15],
}

impl<'j, 'a> Trials<'j, 'a> {
    pub fn new(judge: &'j Judge<'j>, confirmed: Failure<'a>, deadline: Instant) -> Self {
        let (limits, context) = (judge.limits(), judge.jury().context);
        // No smaller input should take much longer, and one that hangs is not worth the full wait.
        let patience = (10 * confirmed.run.wall).max(Duration::from_millis(500)).min(limits.cpu);
        let (conditions, jobs) = match confirmed.rejection.verdict.is_over_a_limit() {
            // A program that hangs does so within a short limit too. Only the best gets the real one.
            true if confirmed.run.timed_out() => {
                let short = (limits.cpu / 16).max(Duration::from_millis(150)).min(limits.cpu);
                (Conditions::new(Start::Fresh, limits.with_cpu(short)), context.jobs)
            }
            // Fresh and alone, so that what is found needs no second run to confirm it.
            true => (Conditions::new(Start::Fresh, with_margin(limits)), 1),
            false => (Conditions::new(Start::Warm, limits.with_cpu(patience)), context.jobs),
        };
        Self {
            judge,
            conditions,
            jobs,
            deadline,
            confirmed,
            suspicions: Vec::new(),
            next_confirmation: Instant::now() + CONFIRM_EVERY,
            is_refuted: false,
            revocations: context.revocations(),
            fault: None,
            memory: Mutex::default(),
        }
    }

    /// The last input that the shrinker was told fails.
    pub fn best_input(&self) -> &str {
        &self.suspicions.last().unwrap_or(&self.confirmed).case.input
    }

    pub fn is_of_a_time_out(&self) -> bool {
        self.confirmed.run.timed_out()
    }

    pub fn runs(&self) -> u64 {
        self.memory.lock().runs
    }

    pub fn time_left(&self) -> Duration {
        match self.judge.jury().context.cancel.is_cancelled()
            || self.fault.is_some()
            || self.is_void()
        {
            true => Duration::ZERO,
            false => self.deadline.saturating_duration_since(Instant::now()),
        }
    }

    /// Confirms what is left to confirm. False if shrinking has to start over, from the best
    /// confirmed failure, because the shrinker may have been told something untrue.
    pub fn finish(&mut self) -> Result<bool> {
        self.confirm()?;
        self.fault.take().map_or(Ok(!self.is_void()), Err)
    }

    pub fn stop(&mut self, fault: Fault) {
        self.fault = Some(fault);
    }

    pub fn into_confirmed(self) -> Failure<'a> {
        self.confirmed
    }

    /// Tries the inputs that `make` gives for `first`, `first + 1` and so on, on all cores, and
    /// takes the first that fails as the best. Gives the number after the last one tried.
    pub fn take_first_failing(
        &mut self,
        first: u64,
        wanted: impl Fn(u64) -> bool + Sync,
        make: impl Fn(u64) -> Result<Option<String>> + Sync,
    ) -> (u64, bool) {
        if Instant::now() >= self.next_confirmation && !self.is_of_a_time_out() {
            let confirmed = self.confirm();
            self.keep_fault(confirmed);
        }
        let wanted = |index| wanted(index) && !self.time_left().is_zero();
        let attempt = |index| make(index)?.map_or(Ok(None), |input| self.attempt(input));
        let swept = sweep(self.jobs, first, wanted, attempt);
        let found = self.keep_fault(swept.found).flatten();
        (swept.next, found.map(|failure| self.adopt(failure)).is_some())
    }

    /// Whether those of the `texts` that are `wanted` pass in fresh runs. One that fails becomes
    /// the best.
    pub fn all_pass_fresh(
        &mut self,
        texts: &[&str],
        wanted: impl Fn(usize) -> bool + Sync,
    ) -> bool {
        if self.conditions.start == Start::Fresh {
            return true;
        }
        let confirmed = self.confirm();
        self.keep_fault(confirmed);
        let conditions = Conditions::new(Start::Fresh, self.judge.limits());
        let wanted =
            |index| (index as usize) < texts.len() && wanted(index as usize) && !self.is_void();
        let attempt = |index: u64| {
            let judged = self.run(texts[index as usize].to_owned(), conditions)?;
            Ok((!matches!(judged, Some(Judged::Passed(_)))).then_some(judged))
        };
        let found = sweep(self.jobs, 0, wanted, attempt).found;
        match self.keep_fault(found) {
            Some(None) => return true,
            Some(Some(Some(Judged::Failed(failure))))
                if self.is_alike(failure.rejection.verdict) =>
            {
                (self.confirmed, self.is_refuted) = (*failure, true);
            }
            _ => {}
        }
        false
    }

    fn is_void(&self) -> bool {
        self.is_refuted || self.judge.jury().context.revocations() != self.revocations
    }

    fn keep_fault<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|fault| self.stop(fault)).ok()
    }

    fn adopt(&mut self, failure: Failure<'a>) {
        match self.conditions.start {
            Start::Fresh if !self.is_of_a_time_out() => self.confirmed = failure,
            _ => self.suspicions.push(failure),
        }
    }

    /// Confirms the best suspicion, or else goes back in ever longer steps to one that holds.
    fn confirm(&mut self) -> Result<()> {
        let (began, validators) = (Instant::now(), self.judge.jury().validators);
        let (mut suspicions, mut step) = (std::mem::take(&mut self.suspicions), 0);
        if self.is_of_a_time_out() {
            suspicions.drain(..suspicions.len().saturating_sub(1));
        }
        while let Some(suspicion) = suspicions.pop() {
            let Case { input, rules, .. } = &suspicion.case;
            let confirmed = match validators.objection_of_programs(input, rules, Start::Fresh)? {
                // If the best is a flaky failure, no larger input may be called the smallest.
                None if step == 0 && !self.is_of_a_time_out() => {
                    confirm_or_rerun(self.judge, suspicion)?
                }
                None => confirm(self.judge, suspicion)?,
                Some(_) => None,
            };
            if let Some(failure) = confirmed.filter(|it| self.is_alike(it.rejection.verdict)) {
                self.confirmed = failure;
                break;
            }
            self.is_refuted = true;
            suspicions.truncate(suspicions.len().saturating_sub(step));
            step = 2 * step + 1;
        }
        self.next_confirmation = Instant::now() + CONFIRM_EVERY.max(8 * began.elapsed());
        Ok(())
    }

    fn attempt(&self, input: String) -> Result<Option<Failure<'a>>> {
        let (key, began) = (fingerprint(input.as_str()), Instant::now());
        if self.memory.lock().known.contains_key(&key) {
            return Ok(None);
        }
        let judged = self.run(input, self.conditions)?;
        let counts = match &judged {
            Some(Judged::Failed(failure)) if self.is_alike(failure.rejection.verdict) => {
                references_hold(self.judge.jury(), failure)?
            }
            _ => false,
        };
        let (mut memory, real) = (self.memory.lock(), self.judge.limits());
        if judged.is_some() {
            memory.runs += 1;
            memory.recent.rotate_right(1);
            memory.recent[0] = began.elapsed();
        }
        let trial = match judged {
            Some(Judged::Failed(failure)) if counts => {
                return Ok(Some(*failure));
            }
            Some(Judged::Passed(run))
                if run.cpu <= real.cpu && run.peak_bytes <= real.memory_bytes =>
            {
                Trial::Passes
            }
            _ => Trial::Unknown,
        };
        memory.known.insert(key, trial);
        Ok(None)
    }

    /// None if the input is illegal, or has no answer to judge it by.
    fn run(&self, input: String, conditions: Conditions) -> Result<Option<Judged<'a>>> {
        let (jury, Case { rules, origin, .. }) = (self.judge.jury(), &self.confirmed.case);
        let run = || {
            if jury.validators.objection_of_programs(&input, rules, conditions.start)?.is_some() {
                return Ok(None);
            }
            let mut case = Case::unanswered(input, rules, origin.clone());
            case.answer = jury.answers.within_capacity(&case, conditions.start, TIME_AN_INPUT)?;
            let is_answered = jury.judges(&case);
            if !is_answered && self.confirmed.run.succeeded() {
                return Ok(None);
            }
            let judged = self.judge.judge_under(case, conditions)?;
            Ok(Some(judged).filter(|judged| is_answered || matches!(judged, Judged::Failed(_))))
        };
        // There is a counterexample already, so a program that trips over a candidate is let be.
        run().or_else(|fault: Fault| match fault.kind {
            Kind::Reference | Kind::Checker | Kind::Interactor | Kind::Validator => Ok(None),
            _ => Err(fault),
        })
    }

    /// A wrong answer and a crash may turn into each other, but a broken limit stays what it is.
    fn is_alike(&self, verdict: Verdict) -> bool {
        let best = self.confirmed.rejection.verdict;
        verdict == best || !(verdict.is_over_a_limit() || best.is_over_a_limit())
    }

    fn known(&self, text: &str) -> Option<Trial> {
        self.memory.lock().known.get(&fingerprint(text)).copied()
    }
}

/// Shrinking heads for the edge of a limit, where an input would fail only some of the time.
fn with_margin(limits: Limits) -> Limits {
    Limits { memory_bytes: limits.memory_bytes / 10 * 11, ..limits }
}

impl Oracle for Trials<'_, '_> {
    fn trial(&mut self, text: &str) -> Trial {
        self.trials(&[text.to_owned()])[0]
    }

    fn probe(&mut self, text: &str) -> Trial {
        let attempted = self.attempt(text.to_owned());
        match self.keep_fault(attempted) {
            Some(Some(_)) => Trial::Fails,
            _ => self.known(text).unwrap_or(Trial::Stop),
        }
    }

    fn trials(&mut self, texts: &[String]) -> Vec<Trial> {
        let wanted = |index| index < texts.len() as u64;
        let (tried, failed) =
            self.take_first_failing(0, wanted, |index| Ok(Some(texts[index as usize].clone())));
        let mut trials: Vec<Trial> =
            texts[..tried as usize].iter().map_while(|it| self.known(it)).collect();
        if trials.len() < texts.len() {
            trials.push(if failed { Trial::Fails } else { Trial::Stop });
        }
        trials
    }

    fn budget(&self) -> u64 {
        // The median passes over a runtime's start and an odd slow run.
        let mut recent: Vec<Duration> =
            self.memory.lock().recent.into_iter().filter(|it| !it.is_zero()).collect();
        recent.sort();
        let typical = recent
            .get(recent.len().saturating_sub(1) / 2)
            .copied()
            .unwrap_or(Duration::from_millis(1));
        (self.time_left().div_duration_f64(typical) * self.jobs as f64).ceil() as u64
    }
}
