//! From a confirmed failure to the counterexample that is shown. The listener sees each [`Part`] of it
//! as soon as that is final.

use banrye_base::fault::Result;
use banrye_exec::process::{Ending, inherited_limits};

use super::{Answerer, Counterexample, Part, Plan, Report, Walkthrough};
use crate::diagnose::trace::Subject;
use crate::diagnose::{self, Causes, Circumstances, Growth};
use crate::doctor;
use crate::event::Stage;
use crate::judge::{Answer, Case, Failure, Judge, Origin, Producer, Twin, Verdict};
use crate::minimize::{self, Minimality, SHORT_BYTES, Shrinking};
use crate::search::Inputs;

/// Shrinks a failure, and looks for its causes. Ctrl-C leaves what has been shown so far.
pub fn examine<'a>(
    judge: &'a Judge<'a>,
    inputs: &'a Inputs<'a>,
    plan: &Plan,
    mut failure: Failure<'a>,
    report: &mut Report,
) -> Result<Counterexample> {
    let (jury, first) = (judge.jury(), failure.case.clone());
    let (context, cancel) = (jury.context, jury.context.cancel);
    jury.stand_by(&failure)?;
    require_a_working_runtime(judge, &failure)?;
    diagnose::require_flushing_interactor(judge, &failure)?;
    // A slow method needs its large input, so shrinking would only waste time. But a short input
    // shrinks quickly, and a tiny one needs no measuring.
    let growth = is_large(&first).then(|| growth_of(judge, inputs, &failure)).flatten();
    let mut found = smallest(judge, inputs, &mut failure, growth, report)?;
    context.show(report, &found, Part::Input);
    let mut samples = Vec::new();
    if plan.samples() && !found.causes.is_flaky() && !cancel.is_cancelled() {
        let circumstances = diagnose::circumstances(judge, inputs, &failure, plan.explains());
        (found.circumstances, samples) = circumstances.unwrap_or_default();
    }
    context.show(report, &found, Part::Circumstances);
    if !cancel.is_cancelled() {
        context.begin(Stage::Diagnosing);
        diagnose::find_causes(judge, inputs, &failure, &found.shrinking, &mut found.causes);
    }
    context.show(report, &found, Part::Causes);

    let wants_an_edit = !found.causes.leave_no_question() && !cancel.is_cancelled();
    found.is_editable = wants_an_edit && !plan.explains() && judge.solution().grammar().is_some();
    if plan.explains() && wants_an_edit {
        let has_a_condition =
            found.circumstances.condition.as_ref().is_some_and(|it| it.statement.is_some());
        let search = diagnose::search_edits(
            judge,
            inputs,
            (&first, &failure),
            (samples, has_a_condition),
            &mut found.causes,
        );
        found.edit_search = Some(search);
        context.show(report, &found, Part::Edit);
    }
    let subject = Subject {
        case: &failure.case,
        run: &failure.run,
        wrong_at: failure.rejection.difference.as_ref().map(|it| it.in_output),
        edit: found.causes.findings.iter().find_map(|it| it.change()),
    };
    report.walkthrough = (plan.explains() && !cancel.is_cancelled())
        .then(|| Walkthrough::of(judge, inputs, subject));
    Ok(found)
}

/// Shrinks the failure, and sees whether it comes every time.
fn smallest(
    judge: &Judge,
    inputs: &Inputs,
    failure: &mut Failure,
    mut growth: Option<Growth>,
    Report { tally, .. }: &mut Report,
) -> Result<Counterexample> {
    let (jury, first) = (judge.jury(), failure.case.clone());
    let cancel = jury.context.cancel;
    let next_case = match first.origin {
        Origin::Test(_) | Origin::Given | Origin::Earlier(_) => 0,
        _ => tally.searched + tally.skipped,
    };
    // An example is sure to be legal, and is not given up for a smaller input that may not be.
    let is_drafted = first.origin.producer() == Some(&Producer::Draft);
    let is_surest = !is_drafted && !jury.assumptions(&first.input)?.is_empty();
    let mut shrinking = match growth.is_some() || is_surest {
        true => Shrinking::none(failure),
        false => minimize::minimize(judge, inputs, failure, next_case),
    };
    if !is_large(&first) {
        growth = growth_of(judge, inputs, failure);
    }
    let is_shrunk = failure.case.input != first.input;
    let assumes = if is_drafted { jury.assumptions(&failure.case.input)? } else { Vec::new() };
    let mut causes = Causes { growth, ..Causes::default() };
    if !cancel.is_cancelled() {
        jury.context.begin(Stage::Diagnosing);
        if is_shrunk {
            jury.stand_by(failure)
                .or_else(|it| if cancel.is_cancelled() { Ok(()) } else { Err(it) })?;
        }
        diagnose::find_what_hinders(judge, inputs, failure, &shrinking, &mut causes);
    }
    // That smaller inputs have passed proves nothing of a program that passes by chance.
    if shrinking.minimality == Minimality::Smallest && (causes.is_flaky() || cancel.is_cancelled())
    {
        shrinking.minimality = Minimality::SmallestFound;
    }

    let Failure { case, run, mut rejection, agreeing, .. } = failure.clone();
    (tally.slowest, tally.peak_bytes) = (Some(run.cpu), Some(run.peak_bytes));
    let path_of = |place: &usize| jury.panel.member(*place).program.source.path.clone();
    let answerer = |answer: &Answer| match answer {
        Answer::Stored(_) => Answerer::Stored,
        Answer::Builtin(_) => Answerer::Builtin,
        Answer::Reference { place, .. } => Answerer::Reference(path_of(place)),
        Answer::Twin(twin, _) => Answerer::Twin(*twin),
    };
    // That twin's output shows only that the solution's is wrong.
    let is_right = |it: &&Answer| !matches!(it, Answer::Twin(Twin::Rewrapped, _));
    // An interactor's stored answer is part of the test, and what a reference leaves is of no use.
    let answer =
        case.answer.as_ref().filter(|it| run.dialogue.is_none() || matches!(it, Answer::Stored(_)));
    let expected = answer.filter(is_right).map(|answer| answer.text().to_owned());
    rejection.difference = rejection.difference.filter(|_| expected.is_some());
    Ok(Counterexample {
        builtin: jury.problem.builtin.map(|it| it.id()),
        stderr: judge.solution().own_words(&run.stderr),
        was_waiting: run.ending == Ending::OverWallTime,
        rejection,
        figures: inputs.figures(&case.input),
        input: case.input,
        answerer: answer.map(answerer),
        agreeing: agreeing.iter().filter(|_| expected.is_some()).map(path_of).collect(),
        expected,
        assumes,
        actual: run.stdout,
        is_of_values: case.rules.comparison.is_of_values,
        printed: run.printed,
        dialogue: run.dialogue.map(|it| it.transcript),
        arguments: case.rules.arguments.clone(),
        files: case.rules.files().map(|(name, _)| name.to_owned()).collect(),
        origin: case.origin,
        is_shrunk,
        shrinking,
        causes,
        circumstances: Circumstances::default(),
        is_editable: false,
        edit_search: None,
    })
}

/// A crash is the solution's only if its language's runtime can run a program here at all.
fn require_a_working_runtime(judge: &Judge, failure: &Failure) -> Result<()> {
    let has_crashed =
        matches!(failure.rejection.verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
    let may_not = judge.slowest().is_none() || !inherited_limits(Some(judge.limits())).is_empty();
    match has_crashed && may_not {
        true => doctor::require_working(judge.solution().language(), judge.jury().context),
        false => Ok(()),
    }
}

fn is_large(Case { input, origin, .. }: &Case) -> bool {
    const SHORT_WORD: usize = 6;
    input.len() > SHORT_BYTES
        || origin.blueprint().is_some()
        || input.split_ascii_whitespace().any(|word| word.len() > SHORT_WORD)
}

/// Of a time-out, if it is a slow method's.
fn growth_of(judge: &Judge, inputs: &Inputs, failure: &Failure) -> Option<Growth> {
    if !failure.run.is_over_cpu_time()
        || failure.has_passed
        || diagnose::is_tiny(&failure.case.input)
    {
        return None;
    }
    judge.jury().context.begin(Stage::Diagnosing);
    diagnose::measure_growth(judge, inputs, failure)
}
