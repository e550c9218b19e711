//! The fixed tests, or the user's one input. Each arrives as it was written, in a fresh process.

use std::collections::BTreeMap;
use std::path::PathBuf;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::{self, message};
use banrye_exec::parallel::sweep;
use banrye_exec::process::Run;
use banrye_exec::program::Start;
use parking_lot::Mutex;

use super::tally::{Tally, TestResult};
use crate::context::Context;
use crate::judge::{
    Answer, Case, Failure, Judge, Judged, Jury, JuryProgram, Origin, PATIENCE, TIME_AN_INPUT,
    Verdict, confirm_or_rerun, is_as_costly_for_the_reference,
};
use crate::problem::{Content, Problem, Test};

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
    let (jury, count) = (judge.jury(), problem.tests.len() as u64);
    let Jury { answers, context, .. } = jury;
    let results = Mutex::new(BTreeMap::new());
    let note = |index: u64, verdict, run: &Run| {
        let name = problem.tests[index as usize].name.clone();
        results
            .lock()
            .insert(index, TestResult { name, verdict, cpu: run.cpu, peak_bytes: run.peak_bytes });
    };
    let attempt = |index: u64| {
        let mut case = stored_case(problem, &problem.tests[index as usize], context)?;
        if case.answer.is_none() {
            case.answer = answers.within_capacity(&case, Start::Fresh, PATIENCE)?;
        }
        let is_answered = case.answer.is_some();
        let judged = judge.judge(case, Start::Fresh)?;
        note(
            index,
            (is_answered || jury.needs_no_answer()).then_some(Verdict::Accepted),
            judged.run(),
        );
        Ok(judged.failure())
    };
    // The first test runs alone: a program that always hangs is then waited for just once.
    let (mut next, mut first_failure) = (0, None);
    while (first_failure.is_none() || tally.tests.is_some()) && next < count {
        let (alone, end) = (next == 0 || context.jobs == 1, if next == 0 { 1 } else { count });
        let swept = sweep(context.jobs, next, |index| index < end, attempt);
        next = swept.next;
        let found = match swept.found? {
            Some(suspicion) if !alone && suspicion.run.timed_out() => {
                confirm_or_rerun(judge, suspicion)?
            }
            found => found,
        };
        if let Some(failure) = found {
            let counts = !is_as_costly_for_the_reference(judge, &failure)?;
            note(next - 1, counts.then_some(failure.rejection.verdict), &failure.run);
            first_failure = first_failure.or(counts.then_some(failure));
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

pub fn try_given<'a>(
    judge: &Judge,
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
        None => case.answer = jury.answers.ask(&case, Start::Fresh, PATIENCE)?,
    }
    if case.answer.is_none() && !jury.runs_new_inputs() {
        let message = message!(
            "the interactor needs an answer for this input",
            "인터랙터가 이 입력의 정답 파일을 필요로 합니다"
        );
        return Err(Fault::new(Kind::NoCases, message)
            .with_help(message!("Give it with --expected.", "--expected로 정답 파일을 주세요.")));
    }
    let judged = judge.judge(case.clone(), Start::Fresh)?;
    match &judged {
        Judged::Passed(_) if !jury.judges(&case) => tally.skipped = 1,
        _ => {
            tally.fixed = 1;
            tally.note_memory(judged.run());
        }
    }
    Ok((case, judged))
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
