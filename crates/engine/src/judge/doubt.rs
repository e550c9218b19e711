//! Doubts about a failure on a learned input.
//!
//! Only the validator has vouched for such an input, and a validator may be looser than the
//! statement. The sign of that is a trusted solution that breaks on it, so the failure counts only
//! if none does: by crashing, by overflowing, by taking too long, or by giving another answer.

use std::time::Duration;

use banrye_base::fault::{Kind, Result};
use banrye_exec::program::Start;

use super::answers::least_time;
use super::case::{Case, Failure};
use super::fairness::is_as_costly_for_the_reference;
use super::jury::Jury;
use super::{Answer, Judge, JuryProgram};
use crate::budget::run;

/// For a failure that fresh runs have shown, and that is about to be reported or shrunk.
pub fn is_beyond_doubt(judge: &Judge, failure: &Failure) -> Result<bool> {
    let jury = judge.jury();
    if is_as_costly_for_the_reference(judge, failure)? {
        return Ok(false);
    }
    if !failure.case.origin.is_learned() {
        return Ok(true);
    }
    let is_unanswered = failure.case.answer.is_none() && jury.answers.are_of_accepted_solutions();
    if is_unanswered && failure.rejection.verdict.is_over_a_limit() {
        jury.answers.note_excused();
    }
    match jury.stand_by(failure) {
        Err(fault) if matches!(fault.kind, Kind::Reference | Kind::Checker | Kind::Interactor) => {
            Ok(false)
        }
        stands => stands.and_then(|()| references_hold(jury, failure)),
    }
}

/// The part that is quick enough for each step of shrinking. It is asked whatever the origin.
pub fn references_hold(jury: &Jury, failure: &Failure) -> Result<bool> {
    let (answers, Failure { case, run, rejection, .. }) = (jury.answers, failure);
    if !case.origin.is_learned() {
        let is_computed = matches!(case.answer, Some(Answer::Warm(_) | Answer::Fresh(_)));
        return Ok(!(is_computed && run.succeeded() && is_contradicted(jury, case)?));
    }
    if case.answer.is_none() {
        return Ok(!answers.are_of_accepted_solutions());
    }
    let Some(reference) = &answers.program else { return Ok(true) };
    let time_for = |program| least_time(jury.problem, program).max(run::ANSWER);
    if let Some(second) = answers.witnesses.second()? {
        let agrees = match opinion(jury, second, case, time_for(second.program()?))? {
            Opinion::Agrees => true,
            // That it is slow says nothing about an answer.
            Opinion::TooSlow => !rejection.verdict.is_over_a_limit(),
            Opinion::Differs | Opinion::Breaks => false,
        };
        if !agrees {
            return Ok(false);
        }
    }
    let reference = reference.program()?;
    Ok(!answers.witnesses.see_overflow(reference, case, time_for(reference), jury)?)
}

/// Whether a second reference gives another answer.
fn is_contradicted(jury: &Jury, case: &Case) -> Result<bool> {
    let Some(second) = jury.answers.witnesses.second()? else { return Ok(false) };
    Ok(matches!(opinion(jury, second, case, run::ANSWER)?, Opinion::Differs))
}

/// What a second reference makes of a case.
enum Opinion {
    Agrees,
    Differs,
    TooSlow,
    Breaks,
}

fn opinion(jury: &Jury, second: &JuryProgram, case: &Case, time: Duration) -> Result<Opinion> {
    match jury.answers.run(second, case, Start::Fresh, time) {
        Ok(Some(run)) => Ok(match jury.checkers.reject(case, &run.stdout, Start::Fresh)? {
            None => Opinion::Agrees,
            Some(_) => Opinion::Differs,
        }),
        Ok(None) => Ok(Opinion::TooSlow),
        Err(fault) if fault.kind == Kind::Reference => Ok(Opinion::Breaks),
        Err(fault) => Err(fault),
    }
}
