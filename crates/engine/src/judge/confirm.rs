//! From a suspicion to what fresh runs show.
//!
//! Call these while no other input is being tried, so that a time-out is not of banrye's own making.

use banrye_base::fault::Result;
use banrye_exec::program::Start;

use super::case::{Answer, Case, Failure, Judged};
use super::rerun::rerun;
use super::{Ask, Judge};
use crate::budget::{Reruns, run};

/// What the first fresh run shows.
pub fn once<'a>(judge: &Judge, suspicion: Failure<'a>) -> Result<Judged<'a>> {
    let case = with_fresh_answer(judge, suspicion.case)?;
    // What a fresh run did stands, even if the next would not do it.
    let stands = suspicion.run.fresh && !suspicion.run.timed_out();
    let mut judged =
        if stands { judge.review(&case, suspicion.run) } else { judge.judge(&case, Start::Fresh) }?;
    if let Judged::Failed(failure) = &mut judged {
        failure.has_passed |= suspicion.has_passed;
    }
    Ok(judged)
}

/// A program that fails only now and then must not be accepted because its next run happens to pass.
pub fn persistently<'a>(judge: &Judge, suspicion: Failure<'a>) -> Result<Judged<'a>> {
    let case = with_fresh_answer(judge, suspicion.case)?;
    let reviewed = match judge.review(&case, suspicion.run)? {
        Judged::Failed(reviewed) => Failure { has_passed: suspicion.has_passed, ..*reviewed },
        passed => return Ok(passed),
    };
    let context = judge.jury().context;
    let jobs = if reviewed.run.timed_out() { 1 } else { context.jobs };
    let run = match once(judge, reviewed)? {
        Judged::Passed(run) => run,
        failed => return Ok(failed),
    };
    // Which side of the limit a run ends on is up to the machine, and no sign of a flaky program.
    let has_passed = 2 * run.cpu < judge.limits().cpu;
    let again = || Ok(judge.judge(&case, Start::Fresh)?.failure());
    Ok(match rerun(Reruns::TO_REPRODUCE, judge.solution(), context, jobs, again)? {
        Some(failure) => Judged::Failed(Box::new(Failure { has_passed, ..failure })),
        None => Judged::Passed(run),
    })
}

fn with_fresh_answer<'a>(judge: &Judge, mut case: Case<'a>) -> Result<Case<'a>> {
    if let Some(Answer::Reference { fresh: false, .. }) = case.answer {
        case.answer = judge.jury().answer(&case, Start::Fresh, Ask::Exactly(run::PATIENCE))?;
    }
    Ok(case)
}
