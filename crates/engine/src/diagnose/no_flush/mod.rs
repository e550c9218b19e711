//! Both sides of a dialogue wait, and a copy that flushes all that it prints gets further.

mod unbuffered;

use banrye_base::fault::Result;
use banrye_base::text::message;
use banrye_exec::process::{Ending, Job, MIB, Run};
use banrye_exec::program::Start;
use unbuffered::unbuffered;

use super::{Cause, Diagnoser, Evidence, Finding};
use crate::judge::{Conditions, Failure, Feature, Interactive, Judge, Runner};
use crate::problem::Referee;

pub struct NoFlush;

impl Diagnoser for NoFlush {
    fn needs(&self) -> &'static [Feature] {
        &[Feature::Converses]
    }

    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let Evidence { judge, failure: Failure { run, .. }, .. } = *evidence;
        let Some((rewrite, how)) = unbuffered(judge.solution()).filter(|_| has_stalled(run)) else {
            return Ok(None);
        };
        let copy = evidence.judge_copy(&rewrite, judge.limits())?;
        let says_more = copy.is_some_and(|it| it.run().stdout.len() > run.stdout.len());
        Ok(says_more.then(|| Cause::NoFlush(how).into()))
    }
}

/// Fails if the interactor is the one that holds its words back.
pub fn require_flushing_interactor(
    judge: &Judge,
    Failure { case, run, .. }: &Failure,
) -> Result<()> {
    let jury = judge.jury();
    let (Some(interactor), Some(referee)) =
        (jury.task.interactor().filter(|_| has_stalled(run)), &jury.problem.interactor)
    else {
        return Ok(());
    };
    let Some((rewrite, how)) = unbuffered(interactor.program()?) else { return Ok(()) };
    let Some(source) = jury.context.copy(interactor.program()?, rewrite.text()) else {
        return Ok(());
    };
    let copy = Referee { source, protocol: referee.protocol };
    let task = Interactive::new(&copy, jury.problem, jury.context);
    let runner = Runner::new(
        judge.solution().clone(),
        &task,
        jury.context,
        judge.limits().memory_bytes / MIB,
    );
    let again = match runner.run(case, Job::new(b"", judge.limits()), Start::Fresh) {
        Err(fault) if fault.kind.is_in_answering() => return Ok(()),
        again => again?,
    };
    let goes_further = !has_stalled(&again) || again.stdout.len() > run.stdout.len();
    // A solution that only dawdles may be in time with either.
    if !goes_further
        || !has_stalled(&judge.run(case, Conditions::new(Start::Fresh, judge.limits()))?)
    {
        return Ok(());
    }
    let what = message!(
        "prints without flushing, so the solution never hears it. It needs {how}",
        "출력한 뒤 flush하지 않아서 내 코드에 전달되지 않습니다. 필요한 것: {how}"
    );
    Err(interactor.blame(what))
}

fn has_stalled(run: &Run) -> bool {
    run.ending == Ending::OverWallTime
}
