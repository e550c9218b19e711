//! The address or undefined-behaviour sanitizer sees something, in a build of its own.

use std::sync::Arc;

use banrye_base::fault::Result;
use banrye_exec::process::{Ending, Job, Limits, MIB};
use banrye_exec::program::{Family, Profile, Program, Start};

use super::{Cause, Diagnoser, Evidence, Finding, Proof, Violation, overflow};
use crate::budget::run::TO_SANITIZE_A_HANG;
use crate::judge::{Case, Judge, RuntimeError, Verdict, line_of_error};

/// How the sanitizers' reports of an index out of range start.
const OUT_OF_BOUNDS: [&str; 5] = [
    "index ",
    "heap-buffer-overflow",
    "stack-buffer-overflow",
    "dynamic-stack-buffer-overflow",
    "global-buffer-overflow",
];

pub struct Sanitizer;

impl Diagnoser for Sanitizer {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let Evidence { judge, failure, causes, .. } = *evidence;
        if causes.growth.is_some() || failure.run.ending == Ending::OverWallTime {
            return Ok(None);
        }
        let verdict = failure.rejection.verdict;
        let Some((program, stderr)) = run(judge, &failure.case, verdict)? else {
            return Ok(None);
        };
        match first_report(&program, &stderr, verdict) {
            Some(Finding { cause: Cause::Overflow(_, proof), .. })
                if overflow::is_harmless(evidence, &proof)? =>
            {
                Ok(None)
            }
            finding => Ok(finding),
        }
    }
}

/// Whether the sanitizers see the solution go out of bounds on an input that it passes.
pub fn sees_out_of_bounds(judge: &Judge, case: &Case) -> Result<bool> {
    let report = run(judge, case, Verdict::Accepted)?
        .and_then(|(program, stderr)| first_report(&program, &stderr, Verdict::Accepted));
    Ok(report.is_some_and(|it| matches!(it.cause, Cause::OutOfBounds(_))))
}

/// The sanitized build, if there is one, and what it says on an input that has this verdict.
fn run(judge: &Judge, case: &Case, verdict: Verdict) -> Result<Option<(Arc<Program>, String)>> {
    let (context, solution, limits) = (judge.jury().context, judge.solution(), judge.limits());
    if !solution.has_sanitizers() {
        return Ok(None);
    }
    let Ok(program) = context.machine.build(&solution.source, Profile::Sanitized)? else {
        return Ok(None);
    };
    // The sanitizers need memory and time of their own.
    let time = if verdict.is_over_a_limit() { TO_SANITIZE_A_HANG } else { 2 * limits.cpu };
    let job = Job::new(b"", Limits::new(time, 2 * limits.memory_bytes + 256 * MIB));
    let stderr =
        program.own_words(&judge.runner(program.clone()).run(case, job, Start::Fresh)?.stderr);
    Ok(Some((program, stderr)))
}

/// `verdict` is that of the judge's build.
fn first_report(program: &Program, stderr: &str, verdict: Verdict) -> Option<Finding> {
    let markers = [
        (": runtime error: ", [':', '\n']),
        (": Assertion '", ['\'', '\n']),
        ("ERROR: AddressSanitizer: ", [' ', '\n']),
    ];
    let (offset, what) = markers.into_iter().find_map(|(marker, ends)| {
        let offset = stderr.find(marker)?;
        Some((offset, stderr[offset + marker.len()..].split(ends).next()?))
    })?;
    // An address differs from run to run, and tells a learner nothing.
    let what = what.split(" 0x").next()?;
    let reported = || Violation::Reported(what.into());
    let cause = match what {
        // The sanitizers make frames larger, so this counts only if the judge's build may overflow too.
        "stack-overflow" if !matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit) => {
            return None;
        }
        // The verdict has its own words for that, but `at()` does not name its line.
        "ABRT" if RuntimeError::of(stderr) == Some(RuntimeError::OutOfBounds) => {
            Cause::OutOfBounds(Some(Violation::Reported("std::out_of_range".into())))
        }
        "ABRT" => return None,
        // The library's own checks.
        _ if what.ends_with("empty()") => Cause::OutOfBounds(Some(Violation::EmptyContainer)),
        _ if what.ends_with("size()") || stderr[offset..].contains("with insufficient space") => {
            Cause::OutOfBounds(Some(Violation::PastTheEnd))
        }
        "SEGV" => Cause::Sanitizer(Violation::SegmentationFault),
        _ if what.starts_with("signed integer overflow") => {
            let has_64_bits = stderr.contains("cannot be represented in type 'long");
            Cause::Overflow(Family::C, Proof::Sanitizer { words: what.into(), has_64_bits })
        }
        _ if OUT_OF_BOUNDS.iter().any(|it| what.starts_with(it)) => {
            Cause::OutOfBounds(Some(reported()))
        }
        _ => Cause::Sanitizer(reported()),
    };
    Some(cause.quoting(program, line_of_error(program, stderr, offset)))
}
