//! Tries generated inputs until one fails, and then the largest one.

use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};

use super::answers::TIME_AN_INPUT;
use super::examiner::{Case, Examiner, Failure, Judged};
use super::jury_program::Start;
use super::parallel::sweep;
use super::plan::{Effort, Stage};
use super::report::{Origin, Tally};
use crate::fault::{Fault, Kind, Result};
use crate::process::interruption;

/// A reference that takes longer than this on an input is not charged to the search for it.
const QUICK_ANSWER: Duration = Duration::from_millis(100);

pub fn run<'a>(examiner: &Examiner<'a>, tally: &mut Tally) -> Result<Option<Failure<'a>>> {
    examiner.context.observer.begin(Stage::Searching);
    let search = Search { examiner, started: Instant::now(), record: Mutex::default() };
    let mut next = 0;
    let found = loop {
        let swept =
            sweep(examiner.plan.jobs, next, |case| search.wants(case), |case| search.attempt(case));
        next = swept.next;
        match swept.found.and_then(|found| found.map(|it| examiner.confirm(it)).transpose()) {
            Ok(Some(None)) => {}
            found => break found.map(Option::flatten),
        }
    };
    tally.search_time = search.started.elapsed();
    let record = std::mem::take(&mut *search.record());
    let skipped = record.skipped.min(next);
    (tally.searched, tally.longest_compared) = (next - skipped, record.longest_compared);
    tally.skipped += skipped;
    let failure = match found? {
        None => try_largest(examiner, record.longest, tally)?,
        failure => failure,
    };
    failure.iter().try_for_each(|failure| examiner.require_fair_checker(failure))?;
    Ok(failure)
}

struct Search<'e, 'a> {
    examiner: &'e Examiner<'a>,
    started: Instant,
    record: Mutex<Record>,
}

#[derive(Default)]
struct Record {
    skipped: u64,
    /// Time that workers spent waiting for a slow reference.
    excused: Duration,
    longest_compared: usize,
    longest: String,
}

impl<'a> Search<'_, 'a> {
    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock()
    }

    fn wants(&self, case: u64) -> bool {
        let plan = self.examiner.plan;
        match plan.search {
            Effort::Cases(cases) => case < cases,
            Effort::Time(time) => {
                let excused = self.record().excused / plan.jobs as u32;
                case == 0 || self.started.elapsed() < time + excused.min(time + 3 * TIME_AN_INPUT)
            }
        }
    }

    fn attempt(&self, index: u64) -> Result<Option<Failure<'a>>> {
        let examiner = self.examiner;
        if interruption().is_some() {
            return Err(Fault::interrupted());
        }
        let input =
            examiner.inputs.generate(examiner.plan.seed, index, examiner.answers.max_bytes())?;
        let asked = Instant::now();
        let answer = input
            .as_ref()
            .map(|it| examiner.answers.within_capacity(it, Start::Warm, TIME_AN_INPUT));
        let answer = answer.transpose()?.flatten();

        let mut record = self.record();
        record.excused += asked.elapsed().saturating_sub(QUICK_ANSWER);
        if let Some(input) = input.as_ref().filter(|input| input.len() > record.longest.len()) {
            record.longest.clone_from(input);
        }
        let Some(input) = input.filter(|_| answer.is_some()) else {
            record.skipped += 1;
            return Ok(None);
        };
        record.longest_compared = record.longest_compared.max(input.len());
        drop(record);

        let (rules, origin) = (&examiner.problem.rules, Origin::Search(index));
        let case = Case { input, answer, answered_warm: true, rules, origin };
        Ok(examiner.try_case(case, Start::Warm)?.failure())
    }
}

/// Tests the solution's own time and memory, in fresh runs, whether or not the reference can keep
/// up. Two seeds give the two ways to be large: one huge test, and very many.
fn try_largest<'a>(
    examiner: &Examiner<'a>,
    longest: String,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let seed = examiner.plan.seed;
    let mut inputs = Vec::from_iter(examiner.inputs.largest(seed)?);
    inputs.extend(examiner.inputs.largest(seed ^ 1)?);
    if inputs.is_empty() && !longest.is_empty() {
        inputs.push(longest);
    }
    for input in inputs {
        let answer = match examiner.answers.within_capacity(&input, Start::Fresh, TIME_AN_INPUT) {
            // A brute force is seldom written to hold this much.
            Err(fault) if fault.kind == Kind::Reference => None,
            answer => answer?,
        };
        if answer.is_some() {
            tally.longest_compared = tally.longest_compared.max(input.len());
        }
        let (rules, origin) = (&examiner.problem.rules, Origin::Largest);
        match examiner
            .try_case(Case { input, answer, answered_warm: false, rules, origin }, Start::Fresh)?
        {
            Judged::Passed(run) => tally.measure(&run),
            failed => return Ok(failed.failure()),
        }
    }
    Ok(None)
}
