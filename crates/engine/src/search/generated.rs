//! Tries generated inputs, warm and on all cores, until one fails. Blind cases take turns with batches
//! that [`Feedback`] leads to.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::time::Duration;

use banrye_base::clock::Timer;
use banrye_base::fault::Result;
use banrye_base::text::fingerprint;
use banrye_exec::parallel::sweep;
use banrye_exec::program::Start;
use parking_lot::Mutex;

use super::extension::{Extension, has_few_inputs};
use super::feedback::{Feedback, Step};
use super::inputs::Inputs;
use super::largest::try_large;
use super::record::Record;
use super::source::Made;
use super::tally::Tally;
use crate::budget::{Budget, Effort, Phase, share};
use crate::event::Stage;
use crate::judge::{Case, Failure, Judge, Origin, Producer, Purpose, Retry, Trial};

/// Most wrong answers show in so many cases, and need not wait for the counted builds.
const BEFORE_FEEDBACK: u64 = 128;
/// The large inputs wait for no more.
const CASES_BEFORE_THE_FULL_SIZE: u64 = 1024;

/// The first failure that fresh runs confirm.
pub fn search<'a>(
    judge: &Judge,
    inputs: &Inputs<'a>,
    budget: Budget,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let context = judge.jury().context;
    // Each program loses its trust once at most, so this ends.
    loop {
        let mut search = Search {
            judge,
            inputs,
            budget,
            revocations: context.revocations(),
            waited: judge.waited(),
            timer: budget.start(Phase::Unlimited),
            paused: Mutex::default(),
            false_alarms: Mutex::default(),
            record: Mutex::default(),
            extension: OnceLock::new(),
            cases: 0,
            feedback: None,
            overtime: None,
            feedback_at: match budget.allowance.counts && judge.jury().task.interactor().is_none() {
                true => BEFORE_FEEDBACK,
                false => u64::MAX,
            },
        };
        let is_split = !matches!(budget.allowance.search, Effort::Cases(_))
            && inputs.needs_a_hunt()
            && (inputs.described().is_some() || inputs.learns_at().is_some());
        let mut found = search.run(is_split);
        tally.full_size = inputs.knows_bounds().then_some(false);
        if matches!(found, Ok(None)) && !search.is_void() {
            found = search.learn().and_then(|()| search.try_large(tally));
        }
        if matches!(found, Ok(None)) && !search.is_void() && is_split {
            context.begin(Stage::Searching);
            // A slow program would not come to it otherwise.
            if search.feedback_at == BEFORE_FEEDBACK {
                search.feedback_at = search.cases;
            }
            search.overtime = (!tally.has_met_the_deadline).then(|| budget.start(Phase::Opening));
            found = search.run(false);
        }
        if matches!(found, Ok(None)) && search.is_extended() {
            found = search.run(false);
        }
        let time = search.elapsed();
        if matches!(found, Ok(None)) && search.is_void() {
            continue;
        }
        let record = search.record.into_inner();
        record.count_into(tally, search.cases);
        tally.search_time = time;
        tally.has_learned = inputs.learned().is_some();
        tally.most_tests = inputs.learned().and_then(|it| it.most_tests);
        if found.as_ref().is_ok_and(Option::is_none) && !tally.has_learned {
            record.require_mostly_legal()?;
        }
        record.notes().for_each(|note| context.note(note));
        return found;
    }
}

struct Search<'s, 'a> {
    judge: &'s Judge<'s>,
    inputs: &'s Inputs<'a>,
    budget: Budget<'s>,
    /// These two are as they were at the start.
    revocations: usize,
    waited: Duration,
    timer: Timer<'s>,
    /// For learning, and for the large inputs.
    paused: Mutex<Duration>,
    /// For confirming suspicions that came to nothing.
    false_alarms: Mutex<Duration>,
    record: Mutex<Record>,
    extension: OnceLock<Extension>,
    /// The next blind case.
    cases: u64,
    feedback: Option<Feedback<'s, 'a>>,
    /// The blind case before which the next batch comes.
    feedback_at: u64,
    /// For the first batches, once the large inputs have been tried.
    overtime: Option<Timer<'s>>,
}

impl<'a> Search<'_, 'a> {
    /// Whether its passes rest on warm runs that have lost their trust.
    fn is_void(&self) -> bool {
        self.judge.jury().context.revocations() != self.revocations
    }

    fn is_extended(&self) -> bool {
        let is_interactive = self.judge.jury().problem.interactor.is_some();
        self.budget.allowance.search == Effort::Usual
            && Extension::after(self.budget, is_interactive, self.inputs, &self.record.lock())
                .is_some_and(|it| self.extension.set(it).is_ok())
    }

    /// Until the time is spent, or if it `is_first_part` its share before the large inputs.
    fn run(&mut self, is_first_part: bool) -> Result<Option<Failure<'a>>> {
        let jobs = self.judge.jury().context.jobs;
        loop {
            let end = self.inputs.learns_at().unwrap_or(self.feedback_at);
            let wants = |case| case < end && self.wants(case, is_first_part);
            let swept = sweep(jobs, self.cases, wants, |case| self.attempt(case));
            self.cases = swept.next;
            let found = match swept.found? {
                Some(suspicion) => self.timed(&self.false_alarms, || self.confirm(suspicion))?,
                None if self.inputs.learns_at() == Some(self.cases) => {
                    self.learn().map(|()| None)?
                }
                None if self.cases == end && self.wants_feedback(is_first_part) => {
                    self.follow_feedback()?
                }
                None => return self.repeat_the_last_fresh(),
            };
            if found.is_some() {
                return Ok(found);
            }
        }
    }

    /// Tries one batch, unless the search's time ends within it.
    fn follow_feedback(&mut self) -> Result<Option<Failure<'a>>> {
        if self.feedback.is_none() && !has_few_inputs(self.inputs, &self.record.lock()) {
            self.feedback = self.timed(&self.paused, || Feedback::new(self.judge, self.inputs))?;
        }
        let Some(feedback) = &self.feedback else {
            self.feedback_at = u64::MAX;
            return Ok(None);
        };
        let (jobs, steps) = (self.judge.jury().context.jobs, Mutex::new(BTreeMap::new()));
        let (mut next, end) = (feedback.batch.start, feedback.batch.end);
        let attempt = |number| {
            let Some(step) = feedback.step(number)? else { return Ok(None) };
            let suspicion = self.attempt_step(&step);
            steps.lock().insert(number, step);
            suspicion
        };
        loop {
            let swept = sweep(jobs, next, |it| it < end && self.wants_feedback(false), attempt);
            let Some(suspicion) = swept.found? else { break };
            if let Some(failure) = self.timed(&self.false_alarms, || self.confirm(suspicion))? {
                return Ok(Some(failure));
            }
            next = swept.next;
        }
        if let Some(feedback) = &mut self.feedback {
            self.feedback_at += feedback.hear(steps.into_inner().into_values().collect());
        }
        Ok(None)
    }

    fn attempt_step(&self, step: &Step<'a>) -> Result<Option<Failure<'a>>> {
        self.judge.jury().context.cancel.check()?;
        let Some(case) = step.case.as_ref().filter(|_| !step.is_idle()) else { return Ok(None) };
        let trial = match step.screening.passing_output {
            Some(_) => None,
            None => Some(self.judge.trial(&mut case.clone(), Purpose::Search(Start::Warm))?),
        };
        if matches!(trial, None | Some(Trial::Passed(_))) {
            self.record.lock().note_mutated(fingerprint(&case.input));
        }
        Ok(trial.and_then(Trial::failure))
    }

    fn try_large(&self, tally: &mut Tally) -> Result<Option<Failure<'a>>> {
        let longest = self.record.lock().longest.take();
        self.timed(&self.paused, || try_large(self.judge, self.inputs, longest, self.budget, tally))
    }

    fn learn(&self) -> Result<()> {
        if self.inputs.learns_at().is_some() {
            self.timed(&self.paused, || self.inputs.learn())?;
            self.judge.jury().context.begin(Stage::Searching);
        }
        Ok(())
    }

    fn timed<T>(&self, total: &Mutex<Duration>, work: impl FnOnce() -> T) -> T {
        let (timer, result) = (self.budget.start(Phase::Unlimited), work());
        *total.lock() += timer.elapsed();
        result
    }

    fn elapsed(&self) -> Duration {
        self.timer.elapsed().saturating_sub(*self.paused.lock())
    }

    fn wants(&self, case: u64, is_first_part: bool) -> bool {
        let share = if is_first_part { share::BEFORE_THE_FULL_SIZE } else { 1.0 };
        let is_within_effort = match (self.budget.allowance.search, self.extension.get()) {
            (Effort::Cases(cases), _) => case < cases,
            (_, Some(extension)) => extension.wants(case, self.elapsed(), &self.record.lock()),
            (_, None) => {
                let waited =
                    (self.judge.waited() - self.waited) / self.judge.jury().context.jobs as u32;
                let excused = waited + *self.false_alarms.lock();
                let phase = Phase::Search { has_learned: self.inputs.learned().is_some(), excused };
                case == 0 || self.elapsed() < self.budget.time_for(phase).mul_f64(share)
            }
        };
        is_within_effort
            && !(is_first_part && case >= CASES_BEFORE_THE_FULL_SIZE)
            && self.inputs.may_exist()
            && !self.is_void()
            && !self.record.lock().is_hopeless()
    }

    /// The first batches are tried even where slow blind cases have used up the time.
    fn wants_feedback(&self, is_first_part: bool) -> bool {
        let is_opening = self.feedback.as_ref().is_none_or(Feedback::is_opening);
        self.wants(self.cases, is_first_part)
            || is_opening && self.overtime.is_some_and(|it| !it.is_up()) && !self.is_void()
    }

    fn attempt(&self, index: u64) -> Result<Option<Failure<'a>>> {
        let (jury, source) = (self.judge.jury(), self.inputs.turn(index).0);
        jury.context.cancel.check()?;
        let mut case = match self.inputs.make(index, jury.panel.max_bytes(), Start::Warm)? {
            Made::Input(input, producer) => {
                self.inputs.case(input, Origin::Search(index, producer))
            }
            Made::Skipped => {
                self.record.lock().note_skipped(source);
                return Ok(None);
            }
            Made::Illegal(fault) => {
                self.record.lock().note_illegal(source, index, fault);
                return Ok(None);
            }
        };
        let fingerprint = fingerprint(&case.input);
        if self.extension.get().is_some()
            && self.record.lock().note_if_repeated(source, fingerprint)
        {
            return Ok(None);
        }
        let trial = self.judge.trial(&mut case, Purpose::Search(Start::Warm))?;
        let mut record = self.record.lock();
        if !matches!(trial, Trial::Disputed) {
            record.note_legal(&case.input, &case.origin);
        }
        match trial.run() {
            Some(_) => record.note_judged(source, &case.origin, case.input.len(), fingerprint),
            None => record.note_skipped(source),
        }
        Ok(trial.failure())
    }

    fn confirm(&self, suspicion: Failure<'a>) -> Result<Option<Failure<'a>>> {
        let Case { input, origin, .. } = &suspicion.case;
        if let Origin::Search(index, Producer::Generator { ran_fresh: false, .. }) = origin
            && !matches!(self.inputs.make(*index, usize::MAX, Start::Fresh)?, Made::Input(again, _) if again == *input)
        {
            return Ok(None);
        }
        let (origin, fingerprint) = (origin.clone(), fingerprint(input));
        let trial =
            self.judge.confirm(suspicion, Purpose::Search(Start::Warm), Retry::IfItPasses)?;
        if let (Trial::Disputed | Trial::Illegal, Origin::Search(index, _)) = (&trial, origin) {
            self.record.lock().retract(self.inputs.turn(index).0, fingerprint);
        }
        Ok(trial.failure())
    }

    /// Whatever has crept into a warm runtime during the search is still there at its end.
    fn repeat_the_last_fresh(&self) -> Result<Option<Failure<'a>>> {
        let last = self.record.lock().last_judged.filter(|_| !self.is_void());
        let Some(index) = last else { return Ok(None) };
        let Made::Input(input, producer) = self.inputs.make(index, usize::MAX, Start::Fresh)?
        else {
            return Ok(None);
        };
        let mut case = self.inputs.case(input, Origin::Search(index, producer));
        let trial = self.judge.trial(&mut case, Purpose::Search(Start::Fresh))?;
        trial.failure().map_or(Ok(None), |failure| self.confirm(failure))
    }
}
