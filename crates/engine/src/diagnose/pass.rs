//! What the author of a program that has passed should still know.

use banrye_base::text::{Message, message};

use super::{Finding, static_memory};
use crate::judge::Judge;
use crate::search::Tally;

/// Two machines differ by more in time than in memory.
const NEAR_IN_TIME: f64 = 0.5;
const NEAR_IN_MEMORY: f64 = 0.8;

pub fn findings(judge: &Judge, tally: &Tally) -> Vec<Finding> {
    let limits = judge.limits();
    let time = tally.slowest.unwrap_or_default().div_duration_f64(limits.cpu);
    let memory = tally.peak_bytes.unwrap_or(0) as f64 / limits.memory_bytes as f64;
    let near = |share: f64, what: Message| {
        let percent = (100.0 * share).round();
        let message = message!(
            "That is near the limit: a run used {percent} % of the {what}. The judge's machine or \
             tests may take it over.",
            "제한에 가깝습니다. {what} 제한의 {percent}%까지 썼습니다. 채점 서버나 데이터에 따라서는 \
             제한을 넘을 수 있습니다.",
            what
        );
        Finding::new("near-limit", message)
    };
    let as_slow = || {
        let message = message!(
            "It broke a limit on a legal input, but the reference is too slow or too large on that \
             one as well. So this counts against no one: the machine may be slow, or the input harder than \
             the judge's.",
            "조건에 맞는 입력에서 제한을 넘었지만, 그 입력에서는 정답 코드도 제한을 넘거나 겨우 \
             지킵니다. 그래서 틀린 것으로 보지 않았습니다. 이 컴퓨터가 느리거나, 채점 데이터보다 어려운 \
             입력일 수 있습니다."
        );
        Finding::new("slow-reference", message)
    };
    let findings = [
        (time >= NEAR_IN_TIME).then(|| near(time, message!("time", "시간"))),
        (memory >= NEAR_IN_MEMORY).then(|| near(memory, message!("memory", "메모리"))),
        (judge.jury().answers.excused() > 0).then(as_slow),
        static_memory::diagnose(judge),
    ];
    findings.into_iter().flatten().collect()
}
