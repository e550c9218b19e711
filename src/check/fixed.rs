//! The fixed tests, or the user's one input. Each runs in a fresh process.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::answers::{self, TIME_AN_INPUT};
use super::examiner::{Case, Examiner, Failure, Judged};
use super::jury_program::{JuryProgram, PATIENCE, Start};
use super::parallel::sweep;
use super::plan::{GivenInput, Stage};
use super::report::{Origin, Tally};
use crate::fault::Result;
use crate::problem::{Limit, Test};
use crate::text::{excerpt, message};

/// How long the reference is tried on stored tests, unless the time limit hangs on all of them.
const TIME_TO_TRY_REFERENCE: Duration = Duration::from_secs(2);

pub fn run<'a>(examiner: &Examiner<'a>, tally: &mut Tally) -> Result<Option<Failure<'a>>> {
    examiner.context.observer.begin(Stage::Testing);
    if let Some(given) = &examiner.plan.only {
        return run_given(examiner, given, tally);
    }
    let tests = &examiner.problem.tests;
    let shared = Mutex::new(&mut *tally);
    let tally = || shared.lock();
    let unanswered = Mutex::new(Vec::new());
    let attempt = |index: u64| {
        let mut case = stored_case(examiner, &tests[index as usize])?;
        if case.answer.is_none() {
            case.answer = examiner.answers.within_capacity(&case.input, Start::Fresh, PATIENCE)?;
        }
        if case.answer.is_none() {
            unanswered.lock().push(index);
        }
        let judged = examiner.try_case(case, Start::Fresh)?;
        if let Judged::Passed(run) = &judged {
            tally().measure(run);
        }
        Ok(judged.failure())
    };
    // The first test runs alone: a program that always hangs is then waited for just once.
    let (mut next, mut failure) = (0, None);
    while failure.is_none() && next < tests.len() as u64 {
        let alone = next == 0 || examiner.plan.jobs == 1;
        let end = if next == 0 { 1 } else { tests.len() as u64 };
        let swept = sweep(examiner.plan.jobs, next, |index| index < end, attempt);
        next = swept.next;
        failure = match swept.found? {
            Some(suspicion) if !alone => examiner.confirm(suspicion)?,
            found => found,
        };
    }
    let unanswered = unanswered.into_inner();
    let passed = next - u64::from(failure.is_some());
    let skipped = unanswered.iter().filter(|&&index| index < passed).count() as u64;
    let mut tally = tally();
    (tally.fixed, tally.skipped) = (next - skipped, skipped);
    Ok(failure)
}

fn stored_case<'a>(examiner: &Examiner<'a>, test: &'a Test) -> Result<Case<'a>> {
    let inputs = &examiner.inputs;
    Ok(Case {
        input: inputs.tidied(inputs.load(&test.input)?),
        answer: test.answer.as_ref().map(|it| inputs.load(it)).transpose()?.map(String::into_bytes),
        answered_warm: false,
        rules: test.rules.as_ref().unwrap_or(&examiner.problem.rules),
        origin: Origin::Test(test.name.clone()),
    })
}

fn run_given<'a>(
    examiner: &Examiner<'a>,
    given: &GivenInput,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let (input, rules) = (examiner.inputs.tidied(given.text.clone()), &examiner.problem.rules);
    if let Some(objection) = examiner.inputs.objection(&input, rules, Start::Fresh)? {
        return Err(objection.in_file(given.path.display()).with_help(message!(
            "A failure on an illegal input would prove nothing. Mend the input.",
            "조건에 맞지 않는 입력에서 틀리는 것은 반례가 아닙니다. 입력을 고쳐 주세요."
        )));
    }
    let answer = match &given.answer {
        Some(answer) => Some(answer.clone().into_bytes()),
        None => examiner.answers.ask(&input, Start::Fresh, PATIENCE)?,
    };
    let is_answered = answer.is_some();
    let case = Case { input, answer, answered_warm: false, rules, origin: Origin::Given };
    match examiner.try_case(case, Start::Fresh)? {
        Judged::Passed(_) if !is_answered => tally.skipped = 1,
        Judged::Passed(run) => {
            tally.fixed = 1;
            tally.measure(&run);
        }
        Judged::Failed(failure) => {
            tally.fixed = 1;
            return Ok(Some(*failure));
        }
    }
    Ok(None)
}

/// Sees that the reference gives the stored answers before its word is taken on anything else.
/// Gives the time limit that its speed suggests, where the problem asks for one.
pub fn try_reference(examiner: &Examiner) -> Result<Option<Duration>> {
    let (problem, Some(reference)) = (examiner.problem, &examiner.answers.program) else {
        return Ok(None);
    };
    let multiplier =
        problem.time_multiplier.filter(|_| matches!(problem.time_limit, Limit::Unstated));
    let tests: Vec<&Test> = problem.tests.iter().filter(|test| test.answer.is_some()).collect();
    let time = if multiplier.is_some() { 3 * PATIENCE } else { TIME_AN_INPUT };
    let (started, slowest) = (Instant::now(), Mutex::new(None));
    let wanted = |index| {
        index < tests.len() as u64
            && (multiplier.is_some() || started.elapsed() < TIME_TO_TRY_REFERENCE)
    };
    let attempt = |index: u64| {
        let took =
            agreement(examiner, reference, &stored_case(examiner, tests[index as usize])?, time)?;
        let mut slowest = slowest.lock();
        *slowest = took.max(*slowest);
        Ok(None::<()>)
    };
    sweep(examiner.plan.jobs, 0, wanted, attempt).found?;
    let slowest = slowest.into_inner();
    let whole_seconds = |(took, times): (Duration, f64)| took.mul_f64(times).as_secs() + 1;
    Ok(slowest.zip(multiplier).map(whole_seconds).map(Duration::from_secs))
}

/// The time in which the reference gives a stored answer. None if it is too slow to tell.
pub fn agreement(
    examiner: &Examiner,
    reference: &JuryProgram,
    case: &Case,
    time: Duration,
) -> Result<Option<Duration>> {
    let Some(run) = answers::run_on(reference, &case.input, Start::Fresh, time)? else {
        return Ok(None);
    };
    let Some(rejection) = examiner.rejects(case, &run.stdout, Start::Fresh)? else {
        return Ok(Some(run.cpu));
    };
    let name = match &case.origin {
        Origin::Test(name) => name,
        _ => "--expected",
    };
    let word_at = |text: &[u8], offset: usize| {
        excerpt(
            String::from_utf8_lossy(&text[offset..]).split_whitespace().next().unwrap_or_default(),
        )
    };
    let difference = rejection.difference.zip(case.answer.as_ref()).map(|(difference, answer)| {
        let (stored, given) =
            (word_at(answer, difference.in_answer), word_at(&run.stdout, difference.in_output));
        message!(" (`{given}` for `{stored}`)", " (정답 `{stored}`, 정답 코드 `{given}`)")
    });
    let difference = difference.unwrap_or_default();
    let what = message!(
        "disagrees with the answer of {name}{difference}",
        "{name}의 정답과 다른 답을 냅니다{difference}",
        difference
    );
    let comment = rejection.reason.map(|it| it.en).unwrap_or_default();
    Err(reference.blame(what).with_quote(comment).with_help(message!(
        "Mend whichever of the two is wrong. This says nothing about your solution.",
        "둘 중 틀린 쪽을 고치세요. 내 풀이의 잘못은 아닙니다."
    )))
}
