//! What the stored tests show of the jury, before its word is taken on any other input.

use banrye_base::fault::Result;
use banrye_exec::program::Start;

use super::{Inputs, Made};
use crate::budget::{Phase, run};
use crate::event::Note;
use crate::judge::{Ask, Case, Judge, Judged, Jury, Origin, stored_case};
use crate::problem::Test;

/// On how many tests a checker or an interactor is tried without its answer.
const PROBES: usize = 3;

/// Finds out how far other inputs can be judged.
pub fn vet(judge: &Judge) -> Result<()> {
    let jury = judge.jury();
    let answered: Vec<&Test> = jury.problem.tests.iter().filter(|it| it.answer.is_some()).collect();
    if jury.problem.checkers.is_empty() && jury.problem.interactor.is_none() {
        return Ok(());
    }
    let probes =
        answered.iter().take(PROBES).map(|test| stored_case(jury.problem, test, jury.context));
    let probes: Vec<Case> = probes.collect::<Result<_>>()?;
    if jury.problem.interactor.is_some() && interactor_needs_hints(judge, &probes)? {
        jury.panel.note_that_answers_are_hints();
        jury.context.note(Note::InteractorNeedsAnswers);
    } else if !jury.panel.gives_answers() {
        if checkers_do_without_answers(jury, &probes)? {
            jury.checkers.let_stand_alone();
        }
    } else if checkers_need_hints(jury, &probes)? {
        jury.panel.note_that_answers_are_hints();
        jury.context.note(Note::AnswersAreHints);
    }
    Ok(())
}

/// Fails if the references have printed nothing, now or on further inputs, and no stored answer says
/// that this can be right. Two programs that never call their `main` would agree on that.
pub fn require_a_voice(jury: &Jury, inputs: &Inputs, next_case: Option<u64>) -> Result<()> {
    const FURTHER_CASES: u64 = 200;
    let has_answers = jury.problem.tests.iter().any(|it| it.answer.is_some());
    let silent =
        || jury.panel.silent_lead().filter(|_| !has_answers && jury.task.interactor().is_none());
    let timer = jury.context.budget.start(Phase::Vetting);
    for case in next_case.into_iter().flat_map(|next| next..next + FURTHER_CASES) {
        if silent().is_none() || timer.is_up() || !inputs.may_exist() {
            break;
        }
        if let Made::Input(input, producer) =
            inputs.make(case, jury.panel.max_bytes(), Start::Warm)?
        {
            let case = inputs.case(input, Origin::Search(case, producer));
            jury.answer(&case, Start::Warm, Ask::WithinCapacity(run::ANSWER))?;
        }
    }
    silent().map_or(Ok(()), |it| Err(it.silence()))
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
        let passed = match jury.panel.lead() {
            Some(lead) => (lead.program.solve(jury.task, &case, Start::Fresh, judge.limits().cpu))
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
