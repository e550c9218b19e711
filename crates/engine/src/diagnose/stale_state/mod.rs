//! Each test of the input passes alone, and they fail together.

mod split;

use banrye_base::fault::Result;
use banrye_base::text::message;
use banrye_exec::program::Start;

use super::{Diagnoser, Evidence, Finding};
use crate::judge::{Failure, Judged, Verdict};

pub struct StaleState;

impl Diagnoser for StaleState {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        if evidence.causes.is_flaky()
            || evidence.causes.has("overflow")
            || !starts_right(evidence.failure)
        {
            return Ok(None);
        }
        let Some(tests) = split::into_tests(evidence.judge, &evidence.failure.case)? else {
            return Ok(None);
        };
        let count = tests.len();
        for test in tests {
            if let Judged::Failed(_) = evidence.judge.judge(test, Start::Fresh)? {
                return Ok(None);
            }
        }
        let message = message!(
            "Each of the {count} tests in this input passes alone, so one leaves something behind \
             for the next. Set every variable, array and queue back at the start of each test, \
             and read all of a test's input even if you know its answer early.",
            "이 입력의 테스트 {count}개를 따로 넣으면 모두 맞습니다. 앞 테스트가 남긴 것이 다음 \
             테스트에 영향을 줍니다. 테스트마다 변수, 배열, 큐를 초기화하고, 답을 일찍 알았더라도 그 \
             테스트의 입력은 끝까지 읽으세요."
        );
        Ok(Some(Finding::new("stale-state", message)))
    }
}

/// A program that stops after one test, or prints no newline between two, also passes each alone.
/// So it must have crashed, or have a right first line and as many lines as the answer.
fn starts_right(Failure { case, run, rejection, .. }: &Failure) -> bool {
    let (Some(answer), None) = (&case.answer, &run.dialogue) else { return false };
    let [given, right] = [&run.stdout[..], answer.text()].map(|it| {
        it.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii).filter(|line| !line.is_empty())
    });
    right.clone().count() > 1
        && match rejection.verdict {
            Verdict::RuntimeError => true,
            Verdict::WrongAnswer => {
                given.clone().next() == right.clone().next() && given.count() >= right.count()
            }
            _ => false,
        }
}
