//! The order of the stages: build, stored tests, search, minimize, diagnose, trace.
//!
//! Each stage hands on only a failure that fresh runs have shown. Before one is shrunk, and again
//! before it is shown, the jury has to stand by the answer that it rests on.

mod drafting;
mod examine;
mod no_verdict;
mod once;
mod report;
mod request;
mod searching;
mod table;
#[cfg(test)]
mod tests;
mod understanding;
mod walkthrough;

use std::sync::Arc;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;
use banrye_exec::parallel::{in_background, join, map};
use banrye_exec::process::{Cancel, inherited_limits};
use banrye_exec::program::{Machine, Profile, Source};
pub use drafting::{drafted_description, learned_description};
use examine::examine;
pub use once::{Once, run_once};
pub use report::{Answerer, Counterexample, Outcome, Part, Report};
pub use request::{Plan, Request};
pub use table::verdicts_on;
pub use understanding::Understanding;
pub use walkthrough::Walkthrough;

use crate::context::Context;
use crate::diagnose::trace::Subject;
use crate::diagnose::{self};
use crate::event::{Event, Listener, Note, Stage};
use crate::judge::{Judge, Jury, JuryProgram, Trial, with_jury};
use crate::problem::Problem;
use crate::search::{self, Inputs};

/// How often a check starts, where its builds keep being taken from under it.
const MOST_STARTS: usize = 3;

/// What happens meanwhile goes to the `listener`.
pub fn check(
    request: Request,
    machine: &dyn Machine,
    listener: Arc<dyn Listener>,
    cancel: &Cancel,
) -> Report {
    let mut problem = match request.problem.problem_of(request.source) {
        Ok(problem) => problem,
        Err(fault) => return Report::of(request.source, None, Err(fault)),
    };
    request.problem.seat_peers(&mut problem, request.others);
    match problem.settle(request.source, machine) {
        Ok(source) => check_against(&problem, &source, request.plan, machine, &listener, cancel),
        Err(fault) => Report::of(request.source, Some(&problem), Err(fault)),
    }
}

pub(crate) fn check_against(
    problem: &Problem,
    source: &Source,
    plan: &Plan,
    machine: &dyn Machine,
    listener: &Arc<dyn Listener>,
    cancel: &Cancel,
) -> Report {
    problem.warnings().into_iter().for_each(|warning| listener.hear(Event::Warned(warning)));
    for remark in problem.notes.iter().cloned().chain(machine.guard_gap()) {
        listener.hear(Event::Noted(Note::Remark(remark)));
    }
    let blank = |fault| Report { seed: plan.seed, ..Report::of(source, Some(problem), Err(fault)) };
    for _ in 0..MOST_STARTS {
        let (mut report, own_cancel) = (blank(Fault::interrupted()), cancel.child());
        let context = Context::new(machine, listener.clone(), &own_cancel, plan.jobs)
            .allowing(plan.allowance);
        report.outcome = run_stages(source, problem, plan, &context, &mut report);
        if !machine.lost_a_build() {
            if report.has_a_crash() {
                context.remark(inherited_limits(report.limits));
            }
            return report;
        }
        if cancel.is_cancelled() {
            return blank(Fault::interrupted());
        }
        context.note(Note::CacheDisturbed);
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
    no_verdict::require_some(problem, plan)?;
    report.language_label = context.machine.label(source)?;
    if let Some(error) = problem.submission.refusal(source) {
        return Ok(Outcome::Uncompiled(error));
    }
    with_jury(problem, source, context, |jury| build_and_judge(jury, source, plan, report))
}

fn build_and_judge(
    jury: &Jury,
    source: &Source,
    plan: &Plan,
    report: &mut Report,
) -> Result<Outcome> {
    let Jury { problem, context, task, checkers, validators, .. } = *jury;
    let inputs = Inputs::new(problem, validators, context, plan.seed);
    report.tally.was_held_back = match plan.searches() {
        true => !plan.learns && inputs.learns_at().is_some(),
        false => inputs.may_exist(),
    };
    report.tally.has_no_other_input =
        plan.only.is_some() && problem.tests.is_empty() && !inputs.may_exist();
    let inputs = inputs.learning(plan.learns);
    let searches = plan.searches() && inputs.may_exist();
    report.tally.full_size = inputs.knows_bounds().then_some(false);

    context.begin(Stage::Compiling);
    // A failure needs the validator to be shrunk, and the generators can wait for the stored tests.
    let for_search = validators.programs().filter(|_| searches);
    let generators = inputs.programs().filter(|_| searches && problem.tests.is_empty());
    let tools: Vec<&JuryProgram> = (task.interactor().into_iter().chain(checkers.programs()))
        .chain(for_search)
        .chain(generators)
        .collect();
    // Each keeps its own result, and reports a failure when it is first needed.
    let build = |tool: &&JuryProgram| drop(tool.program());
    let outcome = in_background(context.jobs, &tools, build, || {
        judge_with(jury, &inputs, source, plan, report)
    });
    inputs.description().into_iter().for_each(|it| context.show_description(it, inputs.draft()));
    outcome
}

fn judge_with(
    jury: &Jury,
    inputs: &Inputs,
    source: &Source,
    plan: &Plan,
    report: &mut Report,
) -> Result<Outcome> {
    let Jury { problem, context, task, panel, checkers, .. } = *jury;
    let (_, solution) = join(
        || panel.lead().map(|it| it.program.program().is_ok()),
        || context.build(source, Profile::Judge),
    );
    let solution = solution?;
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
    jury.convene()?;
    context.remark(solution.remark.clone());
    let derived = search::derived_time_limit(jury)?;
    let limits =
        problem.limits_for(solution.language(), *panel.derived_time.get_or_init(|| derived));
    report.limits = Some(limits);
    let judge = Judge::new(solution, jury, limits);
    // Their owner hears of one that is unfit even on a pass, if that shows before the pass ends.
    let named =
        Vec::from_iter(panel.members().skip(1).filter(|it| !it.is_accepted && context.jobs > 1));
    let admit = |member: &&_| drop(jury.admit(member));
    let outcome = || {
        let outcome = try_inputs(&judge, inputs, plan, report);
        // What is still being built or tried was not needed.
        context.cancel.cancel();
        outcome
    };
    // The lead answers no new input unless a failure is shrunk.
    in_background(1, &named, admit, || judge.preparing_for_a_failure(plan.samples(), outcome))
}

fn try_inputs(judge: &Judge, inputs: &Inputs, plan: &Plan, report: &mut Report) -> Result<Outcome> {
    let jury = judge.jury();
    let Jury { problem, context, panel, checkers, validators, .. } = *jury;
    let has_unanswered_tests = problem.tests.iter().any(|test| test.answer.is_none());
    if inputs.may_exist()
        || !problem.validators.is_empty()
        || plan.only.is_some()
        || has_unanswered_tests
    {
        search::vet(judge)?;
    }

    let tally = &mut report.tally;
    tally.tests = plan.lists_tests.then(Vec::new);
    context.begin(Stage::Testing);
    let mut failure = match &plan.only {
        Some(given) => {
            let (case, trial) = search::try_given(judge, problem, given, tally)?;
            if let (Trial::Passed(run) | Trial::Unanswered(Some(run)), true) =
                (&trial, plan.explains())
            {
                let subject = Subject { case: &case, run, wrong_at: None, edit: None };
                report.walkthrough = Some(Walkthrough::of(judge, inputs, subject));
            }
            trial.failure()
        }
        None => match search::try_earlier(judge, inputs, &plan.earlier, tally)? {
            None => search::try_tests(judge, problem, tally)?,
            failure => failure,
        },
    };
    if failure.is_none() && plan.searches() && inputs.may_exist() && jury.runs_new_inputs() {
        if !jury.judges_new_inputs()
            && !panel.are_hints()
            && (problem.references.is_empty() || problem.has_peers)
        {
            context.note(Note::NoReference);
        }
        context.begin(Stage::Compiling);
        let tools: Vec<_> = inputs.programs().rev().chain(validators.programs()).collect();
        map(context.jobs, &tools, |tool| tool.program().map(drop))?;
        context.begin(Stage::Searching);
        failure = searching::search(judge, inputs, tally)?;
    }
    tally.slowest = judge.slowest();
    (tally.is_unanswered, tally.has_hints) = (!jury.judges_new_inputs(), panel.are_hints());
    tally.is_by_checker_alone = checkers.stand_alone();
    tally.is_full_size_compared &= !tally.is_unanswered;
    let is_answer_given = plan.only.as_ref().is_some_and(|it| it.answer.is_some());
    if !is_answer_given && failure.as_ref().is_none_or(|it| it.run.succeeded()) {
        search::require_a_voice(
            jury,
            inputs,
            failure.as_ref().map(|_| tally.searched + tally.skipped),
        )?;
    }
    match failure {
        Some(failure) => {
            no_verdict::require_a_checker_for(problem, &failure)?;
            Ok(Outcome::Failed(Box::new(examine(judge, inputs, plan, failure, report)?)))
        }
        None => no_verdict::require_a_pass(jury, tally)
            .map(|()| Outcome::Accepted(diagnose::of_a_pass(judge, inputs, tally))),
    }
}
