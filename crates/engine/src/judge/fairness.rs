//! Machines differ, so a broken limit counts only where the reference does better on this one.
//!
//! That needs a reference that is meant to be in time. A brute force is slow on every large input,
//! and excuses no one.

use banrye_base::fault::{Kind, Result};
use banrye_exec::program::Start;

use super::case::Failure;
use super::verdict::Verdict;
use super::{Conditions, Judge};

/// A reference that uses less of its limit than this shows that the limit can be met with ease.
const NEAR: f64 = 2.0 / 3.0;
/// "As slow" allows the solution so many times the reference's share of its limit.
const SLACK: f64 = 1.5;

/// Whether the reference takes as much time or memory as the solution, each for its language.
pub fn is_as_costly_for_the_reference(judge: &Judge, failure: &Failure) -> Result<bool> {
    let (answers, problem, verdict) =
        (judge.jury().answers, judge.jury().problem, failure.rejection.verdict);
    let is_of_a_cost = failure.run.is_over_cpu_time() || verdict == Verdict::MemoryLimit;
    let Some(reference) =
        answers.program.as_ref().filter(|_| is_of_a_cost && answers.are_in_time())
    else {
        return Ok(false);
    };
    let (language, limits) = (reference.program()?.language(), judge.limits());
    // The solution's own limit may be one that the reference's speed has set.
    let [theirs, ours] =
        [language, judge.solution().language()].map(|language| problem.limits_for(language, None));
    let bonus = theirs.cpu.div_duration_f64(ours.cpu);
    let time = limits.cpu.mul_f64(bonus);
    let run = match answers.run(reference, &failure.case, Start::Fresh, time.mul_f64(SLACK)) {
        Err(fault) if fault.kind == Kind::Reference => return Ok(false),
        run => run?,
    };
    let is_as_costly = match run {
        None => true,
        Some(run) if verdict == Verdict::MemoryLimit => run.peak_bytes > theirs.memory_bytes,
        Some(run) if run.cpu < time.mul_f64(NEAR) => false,
        Some(run) => {
            let limits = limits.with_cpu(run.cpu.mul_f64(SLACK / bonus));
            let conditions = Conditions::new(Start::Fresh, limits);
            judge.judge_under(&failure.case, conditions)?.failure().is_none()
        }
    };
    if is_as_costly {
        answers.note_excused();
    }
    Ok(is_as_costly)
}
