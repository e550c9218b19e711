//! Makes a failing input as small as it can be, by whatever the problem offers to keep it legal.

use std::cmp::Ordering;
use std::time::{Duration, Instant};

use super::answers::TIME_AN_INPUT;
use super::examiner::{Examiner, Failure, Judged};
use super::fixed;
use super::jury_program::Start;
use super::plan::Stage;
use super::report::{Minimality, Origin, Tally};
use super::trials::Trials;
use crate::builtin::Builtin;
use crate::fault::{Kind, Result};
use crate::format::{Format, Input, Oracle, Trial};
use crate::process::{Interruption, interrupt, take_interruption};
use crate::text::message;

/// `first` must have been confirmed, and so is what comes back.
pub fn run<'a>(
    examiner: &Examiner<'a>,
    first: Failure<'a>,
    tally: &mut Tally,
) -> Result<(Failure<'a>, Minimality)> {
    let mut time = examiner.plan.shrink_time;
    if first.run.timed_out() {
        // Every step that gains costs a whole time limit.
        time = time.min(examiner.limits.cpu.mul_f64(1.5));
    }
    if time.is_zero() || (first.run.succeeded() && !examiner.answers.exist()) {
        return Ok((first, Minimality::AsFound));
    }
    examiner.context.observer.begin(Stage::Shrinking);
    let started = Instant::now();
    let shrunk = match prepare(examiner, &first) {
        Err(fault) if fault.kind == Kind::Interrupted => Ok((first, Minimality::AsFound)),
        // A stored test needs no validator to give a verdict.
        Err(fault)
            if matches!(fault.kind, Kind::Validator | Kind::Toolchain | Kind::Unsupported) =>
        {
            let why = fault.headline();
            examiner.context.observer.note(message!(
                "The input is not shrunk: {why}",
                "입력을 줄이지 못했습니다: {why}",
                why
            ));
            Ok((first, Minimality::AsFound))
        }
        prepared => {
            prepared.and_then(|()| shrink_confirmed(examiner, first, Instant::now() + time, tally))
        }
    };
    tally.shrink_time = started.elapsed();
    shrunk
}

/// Sees that what the trials will rely on agrees with the failure that they start from.
fn prepare<'a>(examiner: &Examiner<'a>, first: &Failure<'a>) -> Result<()> {
    let objection = examiner.inputs.objection(&first.case.input, first.case.rules, Start::Warm)?;
    if let (Some(objection), Origin::Test(name)) = (objection, &first.case.origin) {
        let why = objection.headline();
        examiner.context.observer.note(message!(
            "The failing test {name} is not a legal input by the problem's own rules: {why}",
            "틀린 테스트({name})가 문제의 입력 조건에 맞지 않습니다: {why}",
            why
        ));
    }
    let is_stored = matches!(first.case.origin, Origin::Test(_) | Origin::Given);
    if let Some(reference) = examiner.answers.program.as_ref().filter(|_| is_stored) {
        fixed::agreement(examiner, reference, &first.case, TIME_AN_INPUT)?;
    }
    if examiner.solution.is_warm()
        && !first.rejection.verdict.is_over_a_limit()
        && matches!(examiner.try_case(first.case.clone(), Start::Warm)?, Judged::Passed(_))
    {
        examiner.solution.distrust_warm_runs();
    }
    Ok(())
}

fn shrink_confirmed<'a>(
    examiner: &Examiner<'a>,
    first: Failure<'a>,
    deadline: Instant,
    tally: &mut Tally,
) -> Result<(Failure<'a>, Minimality)> {
    // If a fresh process does not bear the result out, the second round runs cold.
    for _ in 0..2 {
        let mut trials = Trials::new(examiner, first.clone(), deadline);
        let minimality = shrink(examiner, &mut trials, tally.searched + tally.skipped);
        tally.shrink_runs += trials.runs();
        if let Some(fault) = trials.fault.filter(|fault| fault.kind != Kind::Interrupted) {
            return Err(fault);
        }
        if trials.best.case.input == first.case.input {
            return Ok((first, minimality));
        }
        if trials.best.rejection.verdict.is_over_a_limit() {
            return Ok((trials.best, minimality));
        }
        // Even after Ctrl-C the best so far is worth one more run. A second Ctrl-C ends that too.
        let pending = take_interruption();
        let confirmed = match pending {
            Some(Interruption::Outdated) => Ok(None),
            _ => examiner.confirm(trials.best),
        };
        pending.into_iter().for_each(interrupt);
        match confirmed {
            Ok(Some(failure)) => return Ok((failure, minimality)),
            Err(fault) if fault.kind != Kind::Interrupted => return Err(fault),
            _ => {}
        }
    }
    Ok((first, Minimality::SmallestFound))
}

fn shrink(examiner: &Examiner, trials: &mut Trials, next_case: u64) -> Minimality {
    let problem = examiner.problem;
    if let Some(description) = &problem.description
        && let Ok(input) = description.format.read(&trials.best.case.input)
    {
        return by_description(&description.format, input, problem.builtin, trials);
    }
    if !examiner.inputs.has_validators() {
        if !problem.has_inputs_to_search() {
            return Minimality::AsFound;
        }
        by_other_seeds(examiner, trials, next_case, trials.time_left() / 5);
        return Minimality::Uncut;
    }
    if problem.has_inputs_to_search() {
        by_other_seeds(examiner, trials, next_case, trials.time_left() / 20);
    }
    crate::minimize::undescribed::shrink(&trials.best.case.input.clone(), trials);
    Minimality::SmallestFound
}

fn by_description(
    format: &Format,
    mut input: Input,
    builtin: Option<&dyn Builtin>,
    trials: &mut Trials,
) -> Minimality {
    if trials.best.run.timed_out() {
        let first_few = format.exhaust(input, &mut FirstFew(trials));
        if first_few.proof.is_some() {
            return Minimality::Smallest;
        }
        input = first_few.input;
    }
    input = format.shrink(input, trials);
    if let Some(suspect) =
        builtin.and_then(|builtin| failing_suspect(format, &input, builtin, trials))
    {
        input = format.shrink(suspect, trials);
    }
    let exhausted = format.exhaust(input, trials);
    trials.settle_on(&format.write(&exhausted.input));
    match exhausted.proof.is_some() {
        true => Minimality::Smallest,
        false => Minimality::SmallestFound,
    }
}

/// Lets only the first few inputs be tried. A program that always hangs does so on those, and
/// finding that out costs one time limit where stepping down to them would cost many.
struct FirstFew<'t, 'e, 'a>(&'t mut Trials<'e, 'a>);

impl Oracle for FirstFew<'_, '_, '_> {
    fn trial(&mut self, text: &str) -> Trial {
        if self.budget() == 0 { Trial::Stop } else { self.0.trial(text) }
    }

    fn budget(&self) -> u64 {
        const FIRST_FEW: u64 = 8;
        FIRST_FEW.saturating_sub(self.0.runs())
    }
}

/// The first of the builtin's delicate inputs that is smaller than `input` and fails.
fn failing_suspect(
    format: &Format,
    input: &Input,
    builtin: &dyn Builtin,
    trials: &mut Trials,
) -> Option<Input> {
    const BATCH: usize = 64;
    let deadline = Instant::now() + trials.time_left() / 2;
    let mut suspects = builtin.suspects_below(&format.write(input)).filter(|suspect| {
        format.read(suspect).is_ok_and(|suspect| format.compare(&suspect, input) == Ordering::Less)
    });
    while Instant::now() < deadline {
        let batch: Vec<String> = suspects.by_ref().take(BATCH).collect();
        match trials.trials(&batch).last()? {
            Trial::Fails => return format.read(&trials.best.case.input).ok(),
            Trial::Stop => break,
            Trial::Passes | Trial::Unknown => {}
        }
    }
    None
}

/// Goes on with the search for a while, trying only inputs shorter than the best.
fn by_other_seeds(examiner: &Examiner, trials: &mut Trials, mut next_case: u64, time: Duration) {
    let deadline = Instant::now() + time;
    loop {
        let shorter = trials.best.case.input.len().saturating_sub(1);
        let make = |case| examiner.inputs.generate(examiner.plan.seed, case, shorter);
        match trials.take_first_failing(next_case, |_| Instant::now() < deadline, make) {
            (next, true) => next_case = next,
            (_, false) => return,
        }
    }
}
