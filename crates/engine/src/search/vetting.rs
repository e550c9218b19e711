//! What the stored tests show of the jury, before its word is taken on any other input.

use banrye_base::fault::Result;
use banrye_exec::parallel::sweep;
use banrye_exec::program::Start;

use super::fixed::stored_case;
use crate::budget::{Phase, run};
use crate::event::Note;
use crate::judge::{Case, Judge, Judged, Jury};
use crate::problem::Test;

/// On how many tests a checker or an interactor is tried without its answer.
const PROBES: usize = 3;

/// Fails if the reference contradicts a stored answer. If there will be `other_inputs`, it finds out
/// how far they can be judged.
pub fn vet(judge: &Judge, other_inputs: bool) -> Result<()> {
    let jury = judge.jury();
    let answered: Vec<&Test> = jury.problem.tests.iter().filter(|it| it.answer.is_some()).collect();
    if jury.answers.exist() {
        try_reference(jury, &answered)?;
    }
    if !other_inputs || jury.problem.checkers.is_empty() && jury.problem.interactor.is_none() {
        return Ok(());
    }
    let probes =
        answered.iter().take(PROBES).map(|test| stored_case(jury.problem, test, jury.context));
    let probes: Vec<Case> = probes.collect::<Result<_>>()?;
    if jury.problem.interactor.is_some() && interactor_needs_hints(judge, &probes)? {
        jury.answers.note_that_they_are_hints();
        jury.context.note(Note::InteractorNeedsAnswers);
    } else if !jury.answers.exist() {
        if checkers_do_without_answers(jury, &probes)? {
            jury.checkers.let_stand_alone();
        }
    } else if checkers_need_hints(jury, &probes)? {
        jury.answers.note_that_they_are_hints();
        jury.context.note(Note::AnswersAreHints);
    }
    Ok(())
}

fn try_reference(jury: &Jury, tests: &[&Test]) -> Result<()> {
    let timer = jury.context.budget.start(Phase::Vetting);
    let wanted = |index| index < tests.len() as u64 && !timer.is_up();
    let attempt = |index: u64| {
        let case = stored_case(jury.problem, tests[index as usize], jury.context)?;
        jury.require_agreement(&case, run::ANSWER).map(|_| None::<()>)
    };
    sweep(jury.context.jobs, 0, wanted, attempt).found.map(drop)
}

/// They accept the reference's output against a stored answer, and not against itself.
fn checkers_need_hints(jury: &Jury, probes: &[Case]) -> Result<bool> {
    let Some(case) = probes.first().filter(|_| !jury.problem.checkers.is_empty()) else {
        return Ok(false);
    };
    let Some(output) = jury.require_agreement(case, run::ANSWER)? else { return Ok(false) };
    Ok(!jury.checkers.accept(case, [&output, &output])?)
}

/// They accept each stored answer as an output, with no answer beside it.
fn checkers_do_without_answers(jury: &Jury, probes: &[Case]) -> Result<bool> {
    for (case, answer) in probes.iter().filter_map(|case| Some((case, case.answer.as_ref()?))) {
        if !jury.checkers.accept(case, [answer.text(), b""])? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Unless some program passes a test both with its answer and without, it is taken to need them.
fn interactor_needs_hints(judge: &Judge, probes: &[Case]) -> Result<bool> {
    let (jury, is_blank) = (judge.jury(), |case: &Case| {
        case.answer.iter().all(|it| it.text().trim_ascii().is_empty())
    });
    let passes = |case: Case| -> Result<bool> {
        let passed = match &jury.answers.program {
            Some(reference) => jury
                .answers
                .run(reference, &case, Start::Fresh, judge.limits().cpu)
                .map(|it| it.is_some()),
            None => judge.judge(&case, Start::Fresh).map(|it| matches!(it, Judged::Passed(_))),
        };
        passed.or_else(|fault| if fault.kind.is_in_answering() { Ok(false) } else { Err(fault) })
    };
    for case in probes.iter().filter(|case| !is_blank(case)) {
        if passes(case.clone())? {
            return Ok(!passes(Case { answer: None, ..case.clone() })?);
        }
    }
    Ok(!probes.iter().all(is_blank))
}
