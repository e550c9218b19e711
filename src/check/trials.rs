//! Answers the shrinker's question, "does this input still fail?", with real runs.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};

use super::answers::TIME_AN_INPUT;
use super::examiner::{Case, Examiner, Failure, Judged};
use super::jury_program::Start;
use super::parallel::sweep;
use crate::fault::{Fault, Kind, Result};
use crate::format::{Oracle, Trial};
use crate::judge::Verdict;
use crate::process::{Limits, interruption};

pub struct Trials<'e, 'a> {
    examiner: &'e Examiner<'a>,
    /// The last input that the shrinker was told fails, which is its best so far.
    pub best: Failure<'a>,
    before_best: Option<Failure<'a>>,
    /// What stopped the trials, other than time.
    pub fault: Option<Fault>,
    deadline: Instant,
    limits: Limits,
    start: Start,
    jobs: usize,
    hasher: RandomState,
    memory: Mutex<Memory>,
}

#[derive(Default)]
struct Memory {
    /// By the input's hash. A failure is not kept, as no candidate is as large as one.
    known: HashMap<u64, Trial>,
    runs: u64,
    /// How long the latest trials took.
    recent: [Duration; 15],
}

impl<'e, 'a> Trials<'e, 'a> {
    pub fn new(examiner: &'e Examiner<'a>, best: Failure<'a>, deadline: Instant) -> Self {
        // No smaller input should take much longer, and one that hangs is not worth the full wait.
        let patience =
            (10 * best.run.wall).max(Duration::from_millis(500)).min(examiner.limits.cpu);
        let (limits, start, jobs) = match best.rejection.verdict.is_over_a_limit() {
            // Fresh and alone, so that what is found needs no second run to confirm it.
            true => (with_margin(examiner.limits), Start::Fresh, 1),
            false => (examiner.limits.with_cpu(patience), Start::Warm, examiner.plan.jobs),
        };
        let (hasher, memory) = Default::default();
        Self {
            examiner,
            best,
            before_best: None,
            fault: None,
            deadline,
            limits,
            start,
            jobs,
            hasher,
            memory,
        }
    }

    pub fn runs(&self) -> u64 {
        self.memory().runs
    }

    pub fn time_left(&self) -> Duration {
        match interruption().is_some() || self.fault.is_some() {
            true => Duration::ZERO,
            false => self.deadline.saturating_duration_since(Instant::now()),
        }
    }

    /// Tries the inputs that `make` gives for `first`, `first + 1` and so on, on all cores, and
    /// takes the first that fails as the best. Gives the number after the last one tried.
    pub fn take_first_failing(
        &mut self,
        first: u64,
        wanted: impl Fn(u64) -> bool + Sync,
        make: impl Fn(u64) -> Result<Option<String>> + Sync,
    ) -> (u64, bool) {
        let wanted = |index| wanted(index) && !self.time_left().is_zero();
        let attempt = |index| make(index)?.map_or(Ok(None), |input| self.attempt(input));
        let swept = sweep(self.jobs, first, wanted, attempt);
        match swept.found {
            Ok(Some(failure)) => {
                self.before_best = Some(std::mem::replace(&mut self.best, failure));
                return (swept.next, true);
            }
            Ok(None) => {}
            Err(fault) => self.fault = Some(fault),
        }
        (swept.next, false)
    }

    /// The shrinker may probe a larger input and turn it down, so it has the last word.
    pub fn settle_on(&mut self, input: &str) {
        if let Some(failure) = self.before_best.take_if(|failure| failure.case.input == input) {
            self.best = failure;
        }
    }

    fn memory(&self) -> MutexGuard<'_, Memory> {
        self.memory.lock()
    }

    fn attempt(&self, input: String) -> Result<Option<Failure<'a>>> {
        let hash = self.hasher.hash_one(&input);
        if self.memory().known.contains_key(&hash) {
            return Ok(None);
        }
        let began = Instant::now();
        let judged = match self.judge(input) {
            // There is a counterexample already, so a part that trips over a candidate is let be.
            Err(fault)
                if matches!(fault.kind, Kind::Reference | Kind::Checker | Kind::Validator) =>
            {
                None
            }
            judged => judged?,
        };
        let mut memory = self.memory();
        if judged.is_some() {
            memory.runs += 1;
            memory.recent.rotate_right(1);
            memory.recent[0] = began.elapsed();
        }
        let real = self.examiner.limits;
        let trial = match judged {
            Some(Judged::Failed(failure)) if self.is_alike(failure.rejection.verdict) => {
                return Ok(Some(*failure));
            }
            Some(Judged::Passed(run))
                if run.cpu <= real.cpu && run.peak_bytes <= real.memory_bytes =>
            {
                Trial::Passes
            }
            _ => Trial::Unknown,
        };
        memory.known.insert(hash, trial);
        Ok(None)
    }

    /// None if the input is illegal, or has no answer to judge it by.
    fn judge(&self, input: String) -> Result<Option<Judged<'a>>> {
        let (examiner, model) = (self.examiner, &self.best.case);
        if examiner.inputs.validators_object(&input, model.rules, Start::Warm)?.is_some() {
            return Ok(None);
        }
        let answer = examiner.answers.within_capacity(&input, Start::Warm, TIME_AN_INPUT)?;
        let needs_answer = self.best.run.succeeded();
        if answer.is_none() && needs_answer {
            return Ok(None);
        }
        let is_answered = answer.is_some();
        let case = Case {
            input,
            answer,
            answered_warm: is_answered,
            rules: model.rules,
            origin: model.origin.clone(),
        };
        let judged = examiner.try_within(case, self.start, self.limits)?;
        Ok(Some(judged).filter(|judged| is_answered || matches!(judged, Judged::Failed(_))))
    }

    /// A wrong answer and a crash may turn into each other, but a broken limit stays what it is.
    fn is_alike(&self, verdict: Verdict) -> bool {
        let best = self.best.rejection.verdict;
        verdict == best || !(verdict.is_over_a_limit() || best.is_over_a_limit())
    }
}

/// Shrinking heads for the edge of a limit, where an input would fail only some of the time.
fn with_margin(limits: Limits) -> Limits {
    Limits { cpu: limits.cpu.mul_f64(1.2), memory_bytes: limits.memory_bytes / 10 * 11, ..limits }
}

impl Oracle for Trials<'_, '_> {
    fn trial(&mut self, text: &str) -> Trial {
        self.trials(&[text.to_owned()])[0]
    }

    fn trials(&mut self, texts: &[String]) -> Vec<Trial> {
        let wanted = |index| index < texts.len() as u64;
        let (tried, failed) =
            self.take_first_failing(0, wanted, |index| Ok(Some(texts[index as usize].clone())));
        let memory = self.memory();
        let known = |text: &String| memory.known.get(&self.hasher.hash_one(text)).copied();
        let mut trials: Vec<Trial> = texts[..tried as usize].iter().map_while(known).collect();
        if trials.len() < texts.len() {
            trials.push(if failed { Trial::Fails } else { Trial::Stop });
        }
        trials
    }

    fn budget(&self) -> u64 {
        // The median passes over a runtime's start and an odd slow run.
        let mut recent: Vec<Duration> =
            self.memory().recent.into_iter().filter(|it| !it.is_zero()).collect();
        recent.sort();
        let typical = recent
            .get(recent.len().saturating_sub(1) / 2)
            .copied()
            .unwrap_or(Duration::from_millis(1));
        (self.time_left().div_duration_f64(typical) * self.jobs as f64).ceil() as u64
    }
}
