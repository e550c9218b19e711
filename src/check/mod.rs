//! The pipeline: compile, fixed tests, search, shrink, confirm, diagnose.
//!
//! The search and the shrinker use warm runs, on all cores. Whatever they find is only a suspicion
//! until [`Examiner::confirm`] has seen it again in a fresh process.

mod answers;
mod capacity;
mod cause;
mod examiner;
mod fixed;
mod inputs;
mod jury_program;
mod parallel;
mod plan;
mod report;
mod search;
mod shrink;
mod trials;

use std::thread;

pub use inputs::Inputs;
pub use jury_program::Context;
pub use plan::{Effort, GivenInput, Observer, Plan, Stage};
pub use report::{Counterexample, Minimality, Origin, Outcome, Report, Tally};

use crate::fault::{Fault, Kind, Result};
use crate::problem::Problem;
use crate::process::interruption;
use crate::program::{Profile, Source};
use crate::text::message;
use answers::Answers;
use examiner::{Examiner, Failure};
use jury_program::JuryProgram;

pub fn check(source: &Source, problem: &Problem, plan: &Plan, context: &Context) -> Report {
    let mut report = Report::of(source, Some(problem), Err(Fault::interrupted()));
    report.tally.seed = plan.seed;
    report.outcome = examine(source, problem, plan, context, &mut report);
    report
}

fn examine(
    source: &Source,
    problem: &Problem,
    plan: &Plan,
    context: &Context,
    report: &mut Report,
) -> Result<Outcome> {
    let builder = context.builder;
    report.language = Some(source.language(&builder.languages)?.id.clone());
    report.language_label = builder.label(source)?;
    let inputs = Inputs::new(problem, context);
    let checkers: Vec<JuryProgram> = problem
        .checkers
        .iter()
        .map(|it| JuryProgram::new(Kind::Checker, &it.source, context))
        .collect();
    let searches = plan.only.is_none() && plan.searches() && problem.has_inputs_to_search();

    context.observer.begin(Stage::Compiling);
    let (solution, answers) = thread::scope(|scope| {
        // Each part keeps its own result, and reports a failure when it is first needed.
        let needed = checkers.iter().chain(inputs.parts().filter(|_| searches));
        needed.for_each(|part| drop(scope.spawn(|| part.program().map(drop))));
        let solution = scope.spawn(|| builder.build(source, Profile::Judge));
        let answers = Answers::new(problem, context);
        (solution.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)), answers)
    });
    let (solution, answers) = (solution?, answers?);
    checkers.iter().try_for_each(|checker| checker.program().map(drop))?;
    let solution = match solution {
        Ok(solution) => solution,
        Err(error) => return Ok(Outcome::Uncompiled(error)),
    };
    let mut examiner = Examiner::new(solution, problem, plan, context, inputs, answers, checkers)?;
    let derived_limit = fixed::try_reference(&examiner)?;
    examiner.set_time_limit(derived_limit);
    report.limits = Some(examiner.limits);

    let tally = &mut report.tally;
    let mut failure = fixed::run(&examiner, tally)?;
    if failure.is_none() && plan.only.is_none() && plan.searches() {
        match (searches, examiner.answers.exist()) {
            (true, true) => failure = search::run(&examiner, tally)?,
            (true, false) => context.observer.note(answers::why_no_search()),
            (false, _) => {}
        }
    }
    match failure {
        Some(failure) => explain(&examiner, failure, tally),
        None if tally.fixed + tally.searched == 0 => Err(nothing_ran(&examiner, tally)),
        None => Ok(Outcome::Accepted),
    }
}

fn explain(examiner: &Examiner, first: Failure, tally: &mut Tally) -> Result<Outcome> {
    let (origin, first_bytes) = (first.case.origin.clone(), first.case.input.len());
    let (mut failure, minimality) = shrink::run(examiner, first, tally)?;
    let mut diagnosis = None;
    if interruption().is_none() {
        examiner.context.observer.begin(Stage::Diagnosing);
        diagnosis = cause::diagnose(examiner, &failure);
        failure.rejection.reason =
            cause::investigate(examiner, &failure).or(failure.rejection.reason);
    }
    (tally.slowest, tally.peak_bytes) = (Some(failure.run.cpu), Some(failure.run.peak_bytes));
    let builtin = examiner.problem.builtin;
    Ok(Outcome::Failed(Box::new(Counterexample {
        explain_arguments: builtin.and_then(|builtin| {
            Some(
                [vec![builtin.id().to_owned()], builtin.explain_values(&failure.case.input)?]
                    .concat(),
            )
        }),
        stderr: examiner.solution.program.own_words(&failure.run.stderr),
        rejection: failure.rejection,
        input: failure.case.input,
        expected: failure.case.answer,
        actual: failure.run.stdout,
        origin,
        first_bytes,
        minimality,
        diagnosis,
    })))
}

/// No case run is never a pass.
fn nothing_ran(examiner: &Examiner, tally: &Tally) -> Fault {
    let is_sifted = examiner.problem.description.is_some() && examiner.inputs.has_validators();
    if let Some(reference) =
        examiner.answers.program.as_ref().filter(|_| tally.skipped > 0 && !is_sifted)
    {
        return reference.blame(message!(
            "ran out of time or memory on every input",
            "모든 입력에서 시간이나 메모리를 초과했습니다"
        ));
    }
    let (why, help) = if !examiner.answers.exist() {
        (
            message!("there is no answer and no reference", "정답도 정답 코드도 없습니다"),
            message!(
                "Give a trusted solution with --reference, or an answer with --input and --expected.",
                "--reference로 정답 코드를 주거나, --input과 --expected로 입력과 정답을 주세요."
            ),
        )
    } else if tally.skipped > 0 {
        (
            message!(
                "the validator refused, or the reference could not answer, every input",
                "모든 입력을 검증기가 거부했거나 정답 코드가 풀지 못했습니다"
            ),
            message!(
                "See that the description and the validator agree, with `banrye gen`.",
                "`banrye gen`으로 입력 형식과 검증기가 서로 맞는지 확인하세요."
            ),
        )
    } else {
        (
            message!(
                "there is no test, and there was no search",
                "테스트가 없고 탐색도 하지 않았습니다"
            ),
            message!(
                "A search needs --input-format or --generator, and a --search-time above 0.",
                "탐색하려면 --input-format이나 --generator가 필요하고, --search-time이 0보다 커야 합니다."
            ),
        )
    };
    let message = message!("nothing was judged: {why}", "아무것도 채점하지 못했습니다. {why}", why);
    Fault::new(Kind::NoCases, message).with_help(help)
}
