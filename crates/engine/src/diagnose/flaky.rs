//! Fresh runs on one input disagree.

use std::time::Duration;

use banrye_base::fault::Result;
use banrye_base::text::{Message, message};
use banrye_exec::program::Start;

use super::{Diagnoser, Evidence, Finding};
use crate::budget::Reruns;
use crate::judge::{Conditions, Judged, rerun};

pub const ID: &str = "flaky";

/// A program that hangs only now and then ends quickly otherwise, and more would be a long wait.
const TIME_AFTER_A_TIME_OUT: Duration = Duration::from_millis(400);

pub struct Flaky;

impl Diagnoser for Flaky {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        if evidence.causes.growth.is_some() {
            return Ok(None);
        }
        let how =
            if evidence.failure.has_passed { Some(passed()) } else { disagreement(evidence)? };
        Ok(how.map(|how| {
            let message = message!(
                "It is flaky: another run on this same input {how}. Look for a variable that is \
                 never set, an index out of range, or chance.",
                "실행할 때마다 결과가 달라집니다. 같은 입력으로 다시 실행했더니 {how}. 초기화하지 \
                 않은 변수, 범위를 벗어난 인덱스, 난수가 있는지 보세요.",
                how
            );
            Finding::new(ID, message)
        }))
    }
}

fn disagreement(&Evidence { judge, failure, .. }: &Evidence) -> Result<Option<Message>> {
    let (context, mut limits) = (judge.jury().context, judge.limits());
    if failure.run.timed_out() {
        limits = limits.with_cpu(TIME_AFTER_A_TIME_OUT.min(limits.cpu / 2));
    }
    rerun(Reruns::TO_DOUBT, judge.solution(), context, context.jobs, || {
        let again =
            match judge.judge_under(failure.case.clone(), Conditions::new(Start::Fresh, limits))? {
                Judged::Passed(_) => return Ok(Some(passed())),
                Judged::Failed(again) => again,
            };
        // How near a run comes to a limit is up to the machine.
        if !again.run.kept_its_limits() || !failure.run.kept_its_limits() {
            return Ok(None);
        }
        Ok(match (again.run.succeeded(), failure.run.succeeded()) {
            _ if again.run.acts_like(&failure.run) => None,
            (false, true) => Some(message!("crashed", "런타임 에러가 났습니다")),
            (true, false) => Some(message!("did not crash", "런타임 에러가 나지 않았습니다")),
            (true, true) if again.run.stdout != failure.run.stdout => {
                Some(message!("printed something else", "출력이 달랐습니다"))
            }
            _ => None,
        })
    })
}

fn passed() -> Message {
    message!("passed", "통과했습니다")
}
