//! The order of the stages: build, fixed tests, search, minimize, diagnose, trace.
//!
//! Each stage hands on only a failure that fresh runs have shown. Before one is shrunk, and again
//! before it is shown, the jury has to stand by the answer that it rests on.

mod examine;
mod no_cases;
mod once;
mod plan;
mod report;
#[cfg(test)]
mod tests;
mod walkthrough;

use std::sync::Arc;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;
use banrye_exec::parallel::{in_background, join, map};
use banrye_exec::process::{Cancel, inherited_limits};
use banrye_exec::program::{Machine, Profile, Source};
use examine::examine;
pub use once::{Once, run_once};
pub use plan::Plan;
pub use report::{Answerer, Counterexample, Outcome, Report};
pub use walkthrough::Walkthrough;

use crate::context::Context;
use crate::diagnose::{self, trace::Subject};
use crate::judge::{
    Answers, Checkers, Judge, Judged, Jury, JuryProgram, Task, Validators, task_of,
};
use crate::observer::{Observer, Stage};
use crate::problem::Problem;
use crate::search::{self, Inputs};

/// How often a check starts, where its builds keep being taken from under it.
const MOST_STARTS: usize = 3;

pub fn check(
    source: &Source,
    problem: &Problem,
    plan: &Plan,
    machine: &dyn Machine,
    observer: Arc<dyn Observer>,
    cancel: &Cancel,
) -> Report {
    let blank = |fault| Report { seed: plan.seed, ..Report::of(source, Some(problem), Err(fault)) };
    for _ in 0..MOST_STARTS {
        let (mut report, context) = (
            blank(Fault::interrupted()),
            Context::new(machine, observer.clone(), cancel, plan.jobs),
        );
        report.outcome = run_stages(source, problem, plan, &context, &mut report);
        if !machine.lost_a_build() {
            if report.has_a_crash() {
                inherited_limits(report.limits).into_iter().for_each(|note| observer.note(note));
            }
            return report;
        }
        if cancel.is_cancelled() {
            return blank(Fault::interrupted());
        }
        observer.note(message!(
            "The build cache was deleted or changed during the check, so the check starts again.",
            "검사 도중에 빌드 캐시가 지워지거나 바뀌어서 처음부터 다시 검사합니다."
        ));
    }
    let message = message!(
        "the build cache keeps being deleted or changed; this says nothing about your solution",
        "빌드 캐시가 계속 지워지거나 바뀝니다. 내 코드의 잘못은 아닙니다"
    );
    blank(Fault::new(Kind::System, message))
}

fn run_stages(
    source: &Source,
    problem: &Problem,
    plan: &Plan,
    context: &Context,
    report: &mut Report,
) -> Result<Outcome> {
    let language = report.language.insert(context.machine.language(source)?);
    let source = &problem.submission.admit(source, language)?;
    no_cases::require_some(problem, plan)?;
    report.language_label = context.machine.label(source)?;
    if let Some(error) = problem.submission.refusal(source) {
        return Ok(Outcome::Uncompiled(error));
    }
    let task = &*task_of(problem, context);
    let (checkers, validators) =
        (Checkers::new(problem, context), Validators::new(problem, context));
    let inputs = Inputs::new(problem, &validators, context, plan.seed);
    report.tally.was_held_back = match plan.searches() {
        true => !plan.learns && inputs.learns_at().is_some(),
        false => inputs.may_exist(),
    };
    let inputs = inputs.learning(plan.learns);
    let searches = plan.searches() && inputs.may_exist();
    report.tally.full_size = inputs.knows_bounds().then_some(false);

    context.observer.begin(Stage::Compiling);
    let for_search = validators.programs().chain(inputs.programs()).filter(|_| searches);
    let tools: Vec<&JuryProgram> =
        task.interactor().into_iter().chain(checkers.programs()).chain(for_search).collect();
    // Each keeps its own result, and reports a failure when it is first needed.
    let build = |tool: &&JuryProgram| drop(tool.program());
    in_background(context.jobs - 1, &tools, build, || {
        let parts = Parts {
            problem,
            context,
            task,
            checkers: &checkers,
            validators: &validators,
            inputs: &inputs,
        };
        judge_with(parts, source, plan, report)
    })
}

/// What is there before anything is built.
struct Parts<'p, 'a> {
    problem: &'a Problem,
    context: &'a Context<'a>,
    task: &'p dyn Task,
    checkers: &'p Checkers<'a>,
    validators: &'p Validators<'a>,
    inputs: &'p Inputs<'a>,
}

fn judge_with(parts: Parts, source: &Source, plan: &Plan, report: &mut Report) -> Result<Outcome> {
    let Parts { problem, context, task, checkers, validators, inputs } = parts;
    let (answers, solution) = join(
        || Answers::new(problem, task, context),
        || context.machine.build(source, Profile::Judge),
    );
    let (solution, answers) = (solution?, answers?);
    task.interactor()
        .into_iter()
        .chain(checkers.programs())
        .try_for_each(|it| it.program().map(drop))?;
    let solution = match solution {
        Ok(solution) => solution,
        Err(error) => {
            return diagnose::of_a_compile_error(error, source, context).map(Outcome::Uncompiled);
        }
    };
    let jury = Jury { problem, context, task, answers: &answers, checkers, validators };
    solution.remark.iter().for_each(|it| context.observer.note(it.clone()));
    let limits = problem.limits_for(solution.language(), search::derived_time_limit(&jury)?);
    report.limits = Some(limits);
    let judge = Judge::new(solution, &jury, limits);
    let has_unanswered_tests = problem.tests.iter().any(|test| test.answer.is_none());
    search::vet(
        &judge,
        inputs.may_exist()
            || !problem.validators.is_empty()
            || plan.only.is_some()
            || has_unanswered_tests,
    )?;

    let tally = &mut report.tally;
    tally.tests = plan.lists_tests.then(Vec::new);
    context.observer.begin(Stage::Testing);
    let mut failure = match &plan.only {
        Some(given) => {
            let (case, judged) = search::try_given(&judge, problem, given, tally)?;
            if let (Judged::Passed(run), true) = (&judged, plan.explains()) {
                let subject = Subject { case: &case, run, wrong_at: None, edit: None };
                report.walkthrough = Some(Walkthrough::of(&judge, inputs, subject));
            }
            judged.failure()
        }
        None => search::try_tests(&judge, problem, tally)?,
    };
    if failure.is_none() && plan.searches() && inputs.may_exist() && jury.runs_new_inputs() {
        if !jury.judges_new_inputs() && !answers.are_hints() {
            context.observer.note(message!(
                "There is no reference solution. Give one with --reference to search for wrong answers.",
                "정답 코드가 없습니다. 틀린 답을 찾으려면 --reference로 정답 코드를 주세요."
            ));
        }
        context.observer.begin(Stage::Compiling);
        let tools: Vec<_> = inputs.programs().rev().chain(validators.programs()).collect();
        map(context.jobs, &tools, |tool| tool.program().map(drop))?;
        context.observer.begin(Stage::Searching);
        failure = search::search(&judge, inputs, &problem.rules, plan.search, tally)?;
    }
    tally.slowest = judge.slowest();
    (tally.is_unanswered, tally.has_hints) = (!jury.judges_new_inputs(), answers.are_hints());
    tally.is_by_checker_alone = checkers.stand_alone();
    tally.is_full_size_compared &= !tally.is_unanswered;
    match failure {
        Some(failure) => {
            let (counterexample, walkthrough) = examine(&judge, inputs, plan, failure, tally)?;
            report.walkthrough = walkthrough;
            Ok(Outcome::Failed(Box::new(counterexample)))
        }
        None if tally.compared() == 0 => Err(no_cases::explain(&jury, tally)),
        None => Ok(Outcome::Accepted(diagnose::of_a_pass(&judge, tally))),
    }
}

/// The description that the problem's validator teaches. None if it has none, or nothing is learned.
pub fn learned_description(problem: &Problem, context: &Context) -> Result<Option<String>> {
    let validators = Validators::new(problem, context);
    Ok(Inputs::new(problem, &validators, context, 0).learn()?.map(|it| it.learned.text.clone()))
}
