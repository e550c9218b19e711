//! All the doubts that come between a failure and blaming the solution for it.
//!
//! A learned or a drafted description may be looser than the statement. The sign of that is a trusted program that breaks on it, so there any such break
//! leaves the input out.

use banrye_base::fault::Result;
use banrye_exec::program::{Family, Start};

use super::Judge;
use super::case::{Failure, Producer};
use super::fairness::is_as_costly_for_an_accepted_solution;
use super::panel::Member;
use super::vote::Crash;

#[derive(Clone, Copy)]
pub(super) enum Depth {
    /// As far as can be done while other runs are under way.
    Quick(Start),
    /// For a failure that fresh runs have shown, with nothing else running.
    Full,
}

/// The failure with the references that bear it out, unless there is reason to doubt it.
pub(super) fn weigh<'c>(
    judge: &Judge,
    mut failure: Failure<'c>,
    depth: Depth,
    crash: Crash,
) -> Result<Option<Failure<'c>>> {
    let (jury, is_full) = (judge.jury(), matches!(depth, Depth::Full));
    let (is_inferred, is_over_a_limit) =
        (failure.case.origin.is_inferred(), failure.rejection.verdict.is_over_a_limit());
    if is_full && is_as_costly_for_an_accepted_solution(judge, &failure)? {
        jury.panel.note_excused();
        return Ok(None);
    }
    let is_drafted = failure.case.origin.producer() == Some(&Producer::Draft);
    // On an input that breaks a rule, a right program may never end, and neither does the reference.
    let should_be_answered =
        jury.panel.has_an_accepted_solution() || is_drafted && jury.panel.gives_answers();
    if is_inferred && failure.case.answer.is_none() && should_be_answered {
        if is_full && is_over_a_limit {
            jury.panel.note_excused();
        }
        return Ok(None);
    }
    if let Some(giver) = jury.giver_of(&failure.case) {
        let runs = match depth {
            Depth::Quick(start) => (start, 1),
            Depth::Full => (Start::Fresh, jury.context.jobs),
        };
        let Some(agreeing) = jury.vote(giver, &failure, runs, crash)? else { return Ok(None) };
        if jury.differs_only_in_ties(giver, &failure)? {
            return Ok(None);
        }
        failure.agreeing = agreeing.iter().map(|it| it.place).collect();
        let needs_no_answer = !failure.run.succeeded() && !is_inferred;
        // Two programs in C++ may well overflow alike.
        let is_sure = agreeing.into_iter().any(is_exact);
        let matters = !needs_no_answer || !is_over_a_limit;
        if matters && !is_sure && !judge.cross_examine(giver, &failure)? {
            if !needs_no_answer {
                return Ok(None);
            }
            (failure.case.answer, failure.agreeing) = (None, Vec::new());
        }
    }
    if is_drafted
        && (!jury.bears_out(&failure.case.input)?
            || judge.clashes_with_a_lone_reference(&failure)?)
    {
        return Ok(None);
    }
    match is_full && is_inferred {
        true => match jury.stand_by(&failure) {
            Err(fault) if fault.kind.is_in_answering() => Ok(None),
            stands => stands.map(|()| Some(failure)),
        },
        false => Ok(Some(failure)),
    }
}

/// Python has no overflow, and no undefined behaviour.
fn is_exact(member: &Member) -> bool {
    member.program.program().is_ok_and(|it| it.language().family == Family::Python)
}
