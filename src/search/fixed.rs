//! The fixed tests, or the user's one input. Each arrives as it was written, in a fresh process.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::tally::Tally;
use crate::fault::{Kind, Result};
use crate::file;
use crate::judge::{
    Answer, Case, Failure, Judge, Judged, Jury, JuryProgram, Origin, PATIENCE, TIME_AN_INPUT,
    confirm_or_rerun, is_as_costly_for_the_reference,
};
use crate::parallel::sweep;
use crate::problem::{Content, Limit, Problem, Test};
use crate::process::Run;
use crate::program::{Context, Start};
use crate::text::{self, message};

/// How long the reference is tried on stored tests, unless the time limit hangs on all of them.
const TIME_TO_TRY_REFERENCE: Duration = Duration::from_secs(2);

pub struct GivenInput {
    pub path: PathBuf,
    /// It ends in a newline.
    pub text: String,
    pub answer: Option<String>,
}

pub fn try_tests<'a>(
    judge: &dyn Judge,
    problem: &'a Problem,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let (Jury { answers, context, .. }, count) = (judge.jury(), problem.tests.len() as u64);
    let (tally, unanswered) = (Mutex::new(tally), Mutex::new(BTreeSet::new()));
    let attempt = |index: u64| {
        let mut case = stored_case(problem, &problem.tests[index as usize], context)?;
        if case.answer.is_none() {
            case.answer = answers.within_capacity(&case.input, Start::Fresh, PATIENCE)?;
        }
        if case.answer.is_none() {
            unanswered.lock().insert(index);
        }
        let judged = judge.judge(case, Start::Fresh)?;
        if let Judged::Passed(run) = &judged {
            tally.lock().note_memory(run);
        }
        Ok(judged.failure())
    };
    // The first test runs alone: a program that always hangs is then waited for just once.
    let (mut next, mut failure) = (0, None);
    while failure.is_none() && next < count {
        let (alone, end) = (next == 0 || context.jobs == 1, if next == 0 { 1 } else { count });
        let swept = sweep(context.jobs, next, |index| index < end, attempt);
        next = swept.next;
        failure = match swept.found? {
            Some(suspicion) if !alone && suspicion.run.timed_out() => {
                confirm_or_rerun(judge, suspicion)?
            }
            found => found,
        };
        if let Some(found) = &failure
            && is_as_costly_for_the_reference(judge, found)?
        {
            unanswered.lock().insert(next - 1);
            failure = None;
        }
    }
    let passed = next - u64::from(failure.is_some());
    let skipped = unanswered.into_inner().range(..passed).count() as u64;
    let tally = tally.into_inner();
    (tally.fixed, tally.skipped) = (next - skipped, skipped);
    Ok(failure)
}

pub fn try_given<'a>(
    judge: &dyn Judge,
    problem: &'a Problem,
    given: &GivenInput,
    tally: &mut Tally,
) -> Result<(Case<'a>, Judged<'a>)> {
    let (jury, rules) = (judge.jury(), &problem.rules);
    if let Some(objection) = jury.validators.objection(&given.text, rules, Start::Fresh)? {
        return Err(objection.in_file(given.path.display()).with_help(message!(
            "A failure on an illegal input would prove nothing. Mend the input.",
            "조건에 맞지 않는 입력에서 틀리는 것은 반례가 아닙니다. 입력을 고쳐 주세요."
        )));
    }
    let answer = given.answer.clone().map(|answer| Answer::Stored(answer.into_bytes()));
    let mut case = Case { input: given.text.clone(), answer, rules, origin: Origin::Given };
    match case.answer {
        // A wrong one would pass a wrong solution, as well as fail a right one.
        Some(_) => drop(jury.require_agreement(&case, TIME_AN_INPUT)?),
        None => case.answer = jury.answers.ask(&case.input, Start::Fresh, PATIENCE)?,
    }
    let is_answered = case.answer.is_some();
    let judged = judge.judge(case.clone(), Start::Fresh)?;
    match &judged {
        Judged::Passed(_) if !is_answered => tally.skipped = 1,
        _ => {
            tally.fixed = 1;
            tally.note_memory(judged.run());
        }
    }
    Ok((case, judged))
}

/// Sees that the reference gives the stored answers before its word is taken on anything else.
/// Gives the time limit that its speed suggests, where the problem asks for one.
pub fn try_reference(jury: &Jury) -> Result<Option<Duration>> {
    let problem = jury.problem;
    let multiplier =
        problem.time_multiplier.filter(|_| matches!(problem.time_limit, Limit::Unstated));
    let is_comparable = |test: &&Test| test.answer.is_some() && jury.answers.exist();
    let tests: Vec<&Test> = problem.tests.iter().filter(is_comparable).collect();
    let time = if multiplier.is_some() { 3 * PATIENCE } else { TIME_AN_INPUT };
    let (started, slowest) = (Instant::now(), Mutex::new(None));
    let wanted = |index| {
        index < tests.len() as u64
            && (multiplier.is_some() || started.elapsed() < TIME_TO_TRY_REFERENCE)
    };
    let attempt = |index: u64| {
        let took = jury
            .require_agreement(&stored_case(problem, tests[index as usize], jury.context)?, time)?;
        let mut slowest = slowest.lock();
        *slowest = took.max(*slowest);
        Ok(None::<()>)
    };
    sweep(jury.context.jobs, 0, wanted, attempt).found?;
    let whole_seconds = |(took, times): (Duration, f64)| took.mul_f64(times).as_secs() + 1;
    Ok(slowest.into_inner().zip(multiplier).map(whole_seconds).map(Duration::from_secs))
}

pub fn stored_case<'a>(
    problem: &'a Problem,
    test: &'a Test,
    context: &Context,
) -> Result<Case<'a>> {
    let answer = test.answer.as_ref().map(|answer| load(answer, context)).transpose()?;
    Ok(Case {
        input: text::ending_in_a_newline(load(&test.input, context)?),
        answer: answer.map(|answer| Answer::Stored(answer.into_bytes())),
        rules: test.rules.as_ref().unwrap_or(&problem.rules),
        origin: Origin::Test(test.name.clone()),
    })
}

fn load(content: &Content, context: &Context) -> Result<String> {
    match content {
        Content::Text(text) => Ok(text.clone()),
        Content::File(path) => file::read_text(path, Kind::Problem),
        Content::Output(source) => {
            let generator = JuryProgram::new(Kind::Generator, source, context);
            let job = JuryProgram::job(b"", 3 * PATIENCE);
            let run = generator.run(&[], &job, Start::Fresh, Run::succeeded)?;
            match run.succeeded() {
                true => Ok(text::into_lines(run.stdout)),
                false => Err(generator.broke(&run, &message!("its one run", "실행 도중"))),
            }
        }
    }
}
