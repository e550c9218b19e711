//! What the author of a program that has passed should still know.

use banrye_exec::program::Family;

use super::{Cause, Finding, slower, static_memory};
use crate::judge::Judge;
use crate::search::{Inputs, Tally};

/// Two machines differ by more in time than in memory.
const NEAR_IN_TIME: f64 = 0.5;
const NEAR_IN_MEMORY: f64 = 0.8;

pub fn findings(judge: &Judge, inputs: &Inputs, tally: &Tally) -> Vec<Finding> {
    let slower = slower::diagnose(judge, inputs, tally).ok().flatten();
    let limits = judge.limits();
    let time = tally.slowest.unwrap_or_default().div_duration_f64(limits.cpu);
    let memory = tally.peak_bytes.unwrap_or(0) as f64 / limits.memory_bytes as f64;
    // Their heaps fill up with garbage to whatever limit they are given.
    let is_own_memory = !matches!(judge.solution().language().family, Family::Jvm | Family::Node);
    let causes = [
        (time >= NEAR_IN_TIME).then_some(Cause::NearTimeLimit(time)),
        (memory >= NEAR_IN_MEMORY && is_own_memory).then_some(Cause::NearMemoryLimit(memory)),
        (judge.jury().panel.excused() > 0).then_some(Cause::SlowReference),
        judge.jury().panel.dispute().map(Cause::Disputed),
        tally.trap.map(|(trap, verdict)| Cause::Trap(trap, verdict)),
    ];
    let findings = causes.into_iter().flatten().map(Finding::from);
    findings.chain(static_memory::diagnose(judge)).chain(slower).collect()
}
