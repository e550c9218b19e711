//! From a suspicion to a failure that fresh runs have shown.
//!
//! Call these with nothing else running, since a time-out counts only on a machine that banrye
//! itself is not keeping busy.

use banrye_base::fault::Result;
use banrye_exec::program::Start;

use super::Judge;
use super::case::{Answer, Case, Failure, Judged};
use super::jury_program::PATIENCE;
use super::rerun::Reruns;

/// The failure as fresh runs show it, if they do at once.
pub fn confirm<'a>(judge: &Judge, suspicion: Failure<'a>) -> Result<Option<Failure<'a>>> {
    judge_fresh(judge, suspicion).map(Judged::failure)
}

fn judge_fresh<'a>(judge: &Judge, suspicion: Failure<'a>) -> Result<Judged<'a>> {
    let case = with_fresh_answer(judge, suspicion.case)?;
    // What a fresh run did stands, even if the next would not do it.
    let stands = suspicion.run.fresh && !suspicion.run.timed_out();
    let mut judged =
        if stands { judge.review(case, suspicion.run) } else { judge.judge(case, Start::Fresh) }?;
    if let Judged::Failed(failure) = &mut judged {
        failure.has_passed |= suspicion.has_passed;
    }
    Ok(judged)
}

/// As [`confirm`], but persistent: a program that fails only now and then must not be accepted
/// because its next run happens to pass.
pub fn confirm_or_rerun<'a>(judge: &Judge, suspicion: Failure<'a>) -> Result<Option<Failure<'a>>> {
    let case = with_fresh_answer(judge, suspicion.case)?;
    let Some(reviewed) = judge.review(case, suspicion.run)?.failure() else { return Ok(None) };
    let suspicion = Failure { has_passed: suspicion.has_passed, ..reviewed };
    let (case, context) = (suspicion.case.clone(), judge.jury().context);
    let jobs = if suspicion.run.timed_out() { 1 } else { context.jobs };
    let has_passed = match judge_fresh(judge, suspicion)? {
        Judged::Failed(failure) => return Ok(Some(*failure)),
        // Which side of the limit a run ends on is up to the machine, and no sign of a flaky program.
        Judged::Passed(run) => 2 * run.cpu < judge.limits().cpu,
    };
    let rerun = || Ok(judge.judge(case.clone(), Start::Fresh)?.failure());
    let failure = Reruns::TO_REPRODUCE.until_one(judge.solution(), context, jobs, rerun)?;
    Ok(failure.map(|failure| Failure { has_passed, ..failure }))
}

fn with_fresh_answer<'a>(judge: &Judge, mut case: Case<'a>) -> Result<Case<'a>> {
    if let Some(Answer::Warm(_)) = case.answer {
        case.answer = judge.jury().answers.ask(&case, Start::Fresh, PATIENCE)?;
    }
    Ok(case)
}
