//! Fresh runs on one input disagree.

use banrye_base::fault::Result;
use banrye_exec::program::Start;

use super::{Cause, Diagnoser, Disagreement, Evidence, Finding};
use crate::budget::Reruns;
use crate::budget::run;
use crate::judge::{Conditions, Judged, rerun};

pub struct Flaky;

impl Diagnoser for Flaky {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        if evidence.causes.growth.is_some() {
            return Ok(None);
        }
        let how = if evidence.failure.has_passed {
            Some(Disagreement::Passed)
        } else {
            disagreement(evidence)?
        };
        Ok(how.map(|how| Cause::Flaky(how).into()))
    }
}

fn disagreement(evidence: &Evidence) -> Result<Option<Disagreement>> {
    let Evidence { judge, failure, .. } = *evidence;
    let (task, result) = (judge.jury().task, evidence.result());
    let (context, mut limits) = (judge.jury().context, judge.limits());
    if failure.run.timed_out() {
        limits = limits.with_cpu(run::to_repeat_a_time_out(limits.cpu));
    }
    rerun(Reruns::TO_DOUBT, judge.solution(), context, context.jobs, || {
        let again = match judge.judge_under(&failure.case, Conditions::new(Start::Fresh, limits))? {
            Judged::Passed(_) => return Ok(Some(Disagreement::Passed)),
            Judged::Failed(again) => again,
        };
        // How near a run comes to a limit is up to the machine.
        if !again.run.kept_its_limits() || !failure.run.kept_its_limits() {
            return Ok(None);
        }
        Ok(match (again.run.succeeded(), failure.run.succeeded()) {
            _ if again.run.acts_like(&failure.run) => None,
            (false, true) => Some(Disagreement::Crashed),
            (true, false) => Some(Disagreement::DidNotCrash),
            (true, true) if task.result(&again.run) != result => Some(Disagreement::OtherResult),
            _ => None,
        })
    })
}
