//! Tries generated inputs, warm and on all cores, until one fails.

use std::sync::OnceLock;
use std::time::{Duration, Instant};

use banrye_base::fault::Result;
use banrye_base::text::fingerprint;
use banrye_exec::parallel::sweep;
use banrye_exec::program::Start;
use parking_lot::Mutex;

use super::hunt::{Prober, hunt};
use super::inputs::Inputs;
use super::largest::{try_largest, try_mixed};
use super::overtime::Overtime;
use super::record::Record;
use super::source::Made;
use super::tally::Tally;
use crate::judge::{
    Case, Failure, Judge, Judged, Origin, Producer, TIME_AN_INPUT, confirm_or_rerun,
    is_beyond_doubt, judge_unless_doubted,
};
use crate::observer::Stage;
use crate::problem::Rules;

/// A reference that takes longer than this on an input is not charged to the search for it.
const QUICK_ANSWER: Duration = Duration::from_millis(100);

/// The large inputs come after this share of the time, so that a slow program waits for no more.
const FIRST_SHARE: f64 = 0.3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Time(Duration),
    /// So much time, and maybe [`Overtime`].
    Usual(Duration),
    Cases(u64),
}

impl Effort {
    pub(super) fn time(self) -> Duration {
        match self {
            Effort::Time(time) | Effort::Usual(time) => time,
            Effort::Cases(_) => Duration::MAX,
        }
    }
}

/// The first failure that fresh runs confirm.
pub fn search<'a>(
    judge: &Judge,
    inputs: &Inputs,
    rules: &'a Rules,
    effort: Effort,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let context = judge.jury().context;
    // Each program loses its trust once at most, so this ends.
    loop {
        let search = Search {
            judge,
            inputs,
            rules,
            effort,
            revocations: context.revocations(),
            started: Instant::now(),
            paused: Mutex::default(),
            excused: Mutex::default(),
            record: Mutex::default(),
            overtime: OnceLock::new(),
        };
        let is_split = !matches!(effort, Effort::Cases(_))
            && judge.jury().problem.builtin.is_none()
            && (inputs.described().is_some() || inputs.learns_at().is_some());
        let (mut cases, mut found) = search.run(0, if is_split { FIRST_SHARE } else { 1.0 });
        tally.full_size = inputs.knows_bounds().then_some(false);
        if matches!(found, Ok(None)) && !search.is_void() {
            found = search.learn().and_then(|()| search.try_large(tally));
        }
        if matches!(found, Ok(None)) && !search.is_void() && is_split {
            context.observer.begin(Stage::Searching);
            (cases, found) = search.run(cases, 1.0);
        }
        if matches!(found, Ok(None)) && search.goes_into_overtime() {
            (cases, found) = search.run(cases, 1.0);
        }
        let time = search.elapsed();
        if matches!(found, Ok(None)) && search.is_void() {
            continue;
        }
        let record = search.record.into_inner();
        record.count_into(tally, cases);
        tally.search_time = time;
        tally.has_learned = inputs.learned().is_some();
        tally.most_tests = inputs.learned().and_then(|it| it.learned.most_tests);
        if found.as_ref().is_ok_and(Option::is_none) && !tally.has_learned {
            record.require_mostly_legal()?;
        }
        record.tell_of_generators(&*context.observer);
        return found;
    }
}

struct Search<'s, 'i, 'a> {
    judge: &'s Judge<'s>,
    inputs: &'s Inputs<'i>,
    rules: &'a Rules,
    effort: Effort,
    /// As they were at the start.
    revocations: usize,
    started: Instant,
    /// For learning, and for the large inputs.
    paused: Mutex<Duration>,
    /// Time that is not the search's own: waiting for a slow reference, or on a false alarm.
    excused: Mutex<Duration>,
    record: Mutex<Record>,
    overtime: OnceLock<Overtime>,
}

impl<'a> Search<'_, '_, 'a> {
    /// Whether its passes rest on warm runs that have lost their trust.
    fn is_void(&self) -> bool {
        self.judge.jury().context.revocations() != self.revocations
    }

    fn goes_into_overtime(&self) -> bool {
        let Effort::Usual(time) = self.effort else { return false };
        let is_interactive = self.judge.jury().problem.interactor.is_some();
        let overtime = Overtime::after(time, is_interactive, self.inputs, &self.record.lock());
        overtime.is_some_and(|it| self.overtime.set(it).is_ok())
    }

    /// From the case `next`, until this `share` of the time is spent. Gives the case after its last, too.
    fn run(&self, mut next: u64, share: f64) -> (u64, Result<Option<Failure<'a>>>) {
        let jobs = self.judge.jury().context.jobs;
        loop {
            let end = self.inputs.learns_at().unwrap_or(u64::MAX);
            let wants = |case| case < end && self.wants(case, share);
            let swept = sweep(jobs, next, wants, |case| self.attempt(case));
            next = swept.next;
            match swept.found {
                Ok(Some(suspicion)) => match self.confirm(suspicion) {
                    Ok(None) => {}
                    confirmed => return (next, confirmed),
                },
                Ok(None) if next == end => {
                    if let Err(fault) = self.learn() {
                        return (next, Err(fault));
                    }
                }
                Ok(None) => return (next, self.repeat_the_last_fresh()),
                Err(fault) => return (next, Err(fault)),
            }
        }
    }

    /// The full size, then the hunt, and then the full size with other parameters.
    fn try_large(&self, tally: &mut Tally) -> Result<Option<Failure<'a>>> {
        let (&Self { judge, inputs, rules, effort, .. }, began) = (self, Instant::now());
        tally.full_size = inputs.knows_bounds().then_some(false);
        let longest = self.record.lock().longest.take();
        let mut found = try_largest(judge, inputs, rules, longest, effort.time(), tally)?;
        let left = (effort.time() / 2).saturating_sub(began.elapsed());
        // A built-in problem's own inputs have the shapes that matter.
        let prober = Prober::new(judge, inputs).filter(|_| judge.jury().problem.builtin.is_none());
        // Where even the reference is too slow for the full size, no shape could count.
        let is_futile = judge.jury().answers.excused() > 0 && !tally.is_full_size_compared;
        if let Some(prober) = prober.filter(|_| found.is_none() && !is_futile) {
            judge.jury().context.observer.begin(Stage::Hunting);
            let hunting = Instant::now();
            found = hunt(prober, rules, effort, tally)?;
            tally.hunt_time = hunting.elapsed();
            if found.is_none() {
                found = try_mixed(prober, rules, left, tally)?;
            }
        }
        *self.paused.lock() += began.elapsed();
        Ok(found)
    }

    fn learn(&self) -> Result<()> {
        if self.inputs.learns_at().is_some() {
            let began = Instant::now();
            self.inputs.learn()?;
            *self.paused.lock() += began.elapsed();
            self.judge.jury().context.observer.begin(Stage::Searching);
        }
        Ok(())
    }

    fn elapsed(&self) -> Duration {
        self.started.elapsed().saturating_sub(*self.paused.lock())
    }

    fn wants(&self, case: u64, share: f64) -> bool {
        let is_within_effort = match self.effort {
            Effort::Cases(cases) => case < cases,
            _ if let Some(overtime) = self.overtime.get() => {
                overtime.wants(case, self.elapsed(), &self.record.lock())
            }
            Effort::Time(time) | Effort::Usual(time) => {
                // The rest is for the inputs at full size, so that learning makes no check longer.
                let time = if self.inputs.learned().is_some() { time / 3 * 2 } else { time };
                let excused = *self.excused.lock() / self.judge.jury().context.jobs as u32;
                case == 0
                    || self.elapsed()
                        < (time + excused.min(time + 3 * TIME_AN_INPUT)).mul_f64(share)
            }
        };
        is_within_effort
            && self.inputs.may_exist()
            && !self.is_void()
            && !self.record.lock().is_hopeless()
    }

    fn attempt(&self, index: u64) -> Result<Option<Failure<'a>>> {
        let (jury, source) = (self.judge.jury(), self.inputs.turn(index).0);
        jury.context.cancel.check()?;
        let (input, origin) =
            match self.inputs.make(index, jury.answers.max_bytes(), Start::Warm)? {
                Made::Input(input, producer) => (input, Origin::Search(index, producer)),
                Made::Skipped => {
                    self.record.lock().note_skipped(source);
                    return Ok(None);
                }
                Made::Illegal(fault) => {
                    self.record.lock().note_illegal(source, index, fault);
                    return Ok(None);
                }
            };
        let (fingerprint, mut case) =
            (fingerprint(&input), Case::unanswered(input, self.rules, origin));
        if self.overtime.get().is_some() && self.record.lock().note_if_repeated(source, fingerprint)
        {
            return Ok(None);
        }
        let asked = Instant::now();
        case.answer = match jury.answers.within_capacity(&case, Start::Warm, TIME_AN_INPUT) {
            Err(fault) if fault.kind.is_in_answering() && case.origin.is_learned() => {
                self.record.lock().note_skipped(source);
                return Ok(None);
            }
            answer => answer?,
        };
        *self.excused.lock() += asked.elapsed().saturating_sub(QUICK_ANSWER);

        let mut record = self.record.lock();
        record.note_legal(&case.input, &case.origin);
        if case.answer.is_none() && jury.answers.exist() {
            record.note_skipped(source);
            return Ok(None);
        }
        record.note_judged(source, &case.origin, case.input.len(), fingerprint);
        drop(record);
        let judged = judge_unless_doubted(self.judge, case, Start::Warm)?;
        if judged.is_none() {
            self.record.lock().note_doubted();
        }
        Ok(judged.and_then(Judged::failure))
    }

    fn confirm(&self, suspicion: Failure<'a>) -> Result<Option<Failure<'a>>> {
        let (jury, began) = (self.judge.jury(), Instant::now());
        if !self.is_genuine(&suspicion.case)? {
            return Ok(None);
        }
        let confirmed = self.unless_doubted(
            suspicion.case.origin.is_learned(),
            confirm_or_rerun(self.judge, suspicion),
        );
        *self.excused.lock() += began.elapsed() * jury.context.jobs as u32;
        confirmed
    }

    fn unless_doubted(
        &self,
        is_learned: bool,
        found: Result<Option<Failure<'a>>>,
    ) -> Result<Option<Failure<'a>>> {
        match found {
            Ok(Some(failure)) if !is_beyond_doubt(self.judge, &failure)? => {
                self.record.lock().note_doubted();
                Ok(None)
            }
            Err(fault) if is_learned && fault.kind.is_in_answering() => Ok(None),
            found => found,
        }
    }

    /// Whether fresh runs make this input too, and find it legal.
    fn is_genuine(&self, Case { input, origin, .. }: &Case) -> Result<bool> {
        if let Origin::Search(index, Producer::Generator { ran_fresh: false, .. }) = origin {
            let again = self.inputs.make(*index, usize::MAX, Start::Fresh)?;
            return Ok(matches!(again, Made::Input(again, _) if again == *input));
        }
        let validators = self.judge.jury().validators;
        Ok(validators.objection_of_programs(input, self.rules, Start::Fresh)?.is_none())
    }

    /// Whatever has crept into a warm runtime during the search is still there at its end.
    fn repeat_the_last_fresh(&self) -> Result<Option<Failure<'a>>> {
        let last = self.record.lock().last_judged.filter(|_| !self.is_void());
        let Some(index) = last else { return Ok(None) };
        let Made::Input(input, producer) = self.inputs.make(index, usize::MAX, Start::Fresh)?
        else {
            return Ok(None);
        };
        let mut case = Case::unanswered(input, self.rules, Origin::Search(index, producer));
        case.answer =
            self.judge.jury().answers.within_capacity(&case, Start::Fresh, TIME_AN_INPUT)?;
        self.unless_doubted(
            case.origin.is_learned(),
            judge_unless_doubted(self.judge, case, Start::Fresh).map(|it| it?.failure()),
        )
    }
}
