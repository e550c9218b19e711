//! The stored tests, or the user's one input. Each arrives as it was written, in a fresh process.

use std::collections::BTreeMap;
use std::path::PathBuf;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{message, with_tidy_spaces};
use banrye_exec::parallel::sweep;
use banrye_exec::program::Start;
use parking_lot::Mutex;

use super::tally::{Tally, TestResult};
use crate::budget::run;
use crate::event::Note;
use crate::judge::{
    Answer, Case, Failure, Judge, Origin, Purpose, Retry, Trial, Verdict, stored_case,
};
use crate::problem::Problem;

pub struct GivenInput {
    pub path: PathBuf,
    /// It ends in a newline.
    pub text: String,
    pub answer: Option<String>,
}

/// Gives the first failure. With `tally.tests`, it goes on past that and lists each result there.
pub fn try_tests<'a>(
    judge: &Judge,
    problem: &'a Problem,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let (context, count) = (judge.jury().context, problem.tests.len() as u64);
    let results = Mutex::new(BTreeMap::new());
    let note = |index: u64, trial: &Trial| {
        let verdict = match trial {
            Trial::Passed(_) => Some(Verdict::Accepted),
            Trial::Failed(failure) => Some(failure.rejection.verdict),
            _ => None,
        };
        let (mut results, name) = (results.lock(), problem.tests[index as usize].name.clone());
        let result = results.entry(index).or_insert(TestResult { name, ..TestResult::default() });
        result.verdict = verdict;
        if let Some(run) = trial.run() {
            (result.cpu, result.peak_bytes) = (run.cpu, run.peak_bytes);
        }
    };
    let attempt = |index: u64| {
        let mut case = stored_case(problem, &problem.tests[index as usize], context)?;
        Ok(judge.trial(&mut case, Purpose::Test).inspect(|it| note(index, it))?.failure())
    };
    // The first test runs alone: a program that always hangs is then waited for just once.
    let (mut next, mut first_failure) = (0, None);
    while (first_failure.is_none() || tally.tests.is_some()) && next < count {
        let (alone, end) = (next == 0 || context.jobs == 1, if next == 0 { 1 } else { count });
        let swept = sweep(context.jobs, next, |index| index < end, attempt);
        next = swept.next;
        if let Some(failure) = swept.found? {
            let trial = match illegality(judge, &failure.case)? {
                Some(objection) => {
                    let name = problem.tests[next as usize - 1].name.clone();
                    tally.illegal_test.get_or_insert((name.clone(), objection.clone()));
                    context.note(Note::IllegalTest { name, objection });
                    Trial::Illegal
                }
                None if !alone && failure.run.timed_out() => {
                    judge.confirm(failure, Purpose::Test, Retry::IfItPasses)?
                }
                None => judge.weigh(failure, Purpose::Test)?,
            };
            note(next - 1, &trial);
            first_failure = first_failure.or(trial.failure());
        }
    }
    let results: Vec<TestResult> = results.into_inner().into_values().take(next as usize).collect();
    let skipped = results.iter().filter(|it| it.verdict.is_none()).count() as u64;
    (tally.fixed, tally.skipped) = (next - skipped, skipped);
    let in_limits =
        results.iter().map(|it| it.peak_bytes).filter(|&it| it <= judge.limits().memory_bytes);
    tally.peak_bytes = tally.peak_bytes.max(in_limits.max());
    tally.tests = tally.tests.is_some().then_some(results);
    Ok(first_failure)
}

/// What the problem's own rules have against a test. Judges' files do have stray spaces, so those are
/// let be. So is a validator that does not work, as a test needs none.
fn illegality(judge: &Judge, Case { input, rules, .. }: &Case) -> Result<Option<Fault>> {
    let objection =
        |input: &str| match judge.jury().validators.objection(input, rules, Start::Fresh) {
            Err(fault) if !matches!(fault.kind, Kind::Interrupted | Kind::System) => Ok(None),
            objection => objection,
        };
    let Some(first) = objection(input)? else { return Ok(None) };
    let trimmed: String = input.trim_end().lines().flat_map(|it| [it.trim_end(), "\n"]).collect();
    Ok((objection(&trimmed)?.is_some() && objection(&with_tidy_spaces(input))?.is_some())
        .then_some(first))
}

pub fn try_given<'a>(
    judge: &Judge,
    problem: &'a Problem,
    given: &GivenInput,
    tally: &mut Tally,
) -> Result<(Case<'a>, Trial<'a>)> {
    let (jury, rules) = (judge.jury(), &problem.rules);
    if let Some(objection) = jury.validators.objection(&given.text, rules, Start::Fresh)? {
        return Err(objection.in_file(given.path.display()).with_help(message!(
            "A failure on an illegal input would prove nothing. Mend the input.",
            "조건에 맞지 않는 입력에서 틀리는 것은 반례가 아닙니다. 입력을 고쳐 주세요."
        )));
    }
    let answer = given.answer.clone().map(|answer| Answer::Stored(answer.into_bytes()));
    let mut case = Case { input: given.text.clone(), answer, rules, origin: Origin::Given };
    if case.answer.is_some() {
        // A wrong one would pass a wrong solution, as well as fail a right one.
        jury.require_agreement(&case, run::ANSWER)?;
    } else if !jury.runs_new_inputs() {
        let message = message!(
            "the interactor needs an answer for this input",
            "인터랙터가 이 입력의 정답 파일을 필요로 합니다"
        );
        return Err(Fault::new(Kind::NoCases, message)
            .with_help(message!("Give it with --expected.", "--expected로 정답 파일을 주세요.")));
    }
    let trial = judge.trial(&mut case, Purpose::Given)?;
    match &trial {
        Trial::Passed(_) | Trial::Failed(_) => {
            (tally.fixed, tally.peak_bytes) = (1, trial.run().map(|run| run.peak_bytes));
        }
        _ => tally.skipped = 1,
    }
    Ok((case, trial))
}
