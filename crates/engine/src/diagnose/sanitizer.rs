//! The address or undefined-behaviour sanitizer sees something, in a build of its own.

use std::sync::Arc;
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_base::text::{Message, message};
use banrye_exec::process::{Ending, Job, Limits, MIB};
use banrye_exec::program::{Profile, Program, Start};

use super::{Diagnoser, Evidence, Finding, out_of_bounds, overflow};
use crate::judge::{Case, Judge, RuntimeError, Verdict, line_of_error, with_line};

/// The id of whatever has no finding of its own.
const OTHER: &str = "sanitizer";

/// How a report starts in the sanitizers' words, its finding, and what it is in Korean.
const KNOWN: [(&str, &str, &str); 14] = [
    ("signed integer overflow", "overflow", "정수 오버플로"),
    ("division by zero", OTHER, "0으로 나눔"),
    ("index ", "out-of-bounds", "배열 범위를 벗어난 인덱스"),
    ("shift exponent", OTHER, "너무 큰 시프트"),
    ("load of null pointer", OTHER, "널 포인터 읽기"),
    ("store to null pointer", OTHER, "널 포인터에 쓰기"),
    ("use of null pointer", OTHER, "널 포인터 사용"),
    ("execution reached the end", OTHER, "값을 반환하지 않고 끝난 함수"),
    ("heap-buffer-overflow", "out-of-bounds", "할당한 범위를 벗어난 접근"),
    ("stack-buffer-overflow", "out-of-bounds", "지역 배열의 범위를 벗어난 접근"),
    ("dynamic-stack-buffer-overflow", "out-of-bounds", "지역 배열의 범위를 벗어난 접근"),
    ("global-buffer-overflow", "out-of-bounds", "전역 배열의 범위를 벗어난 접근"),
    ("heap-use-after-free", OTHER, "해제한 메모리 사용"),
    ("stack-overflow", OTHER, "스택 오버플로: 재귀가 너무 깊습니다"),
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
            Some(it) if it.id == overflow::ID => overflow::of_the_sanitizer(evidence, it, &stderr),
            finding => Ok(finding),
        }
    }
}

/// Whether the sanitizers see the solution go out of bounds on an input that it passes.
pub fn sees_out_of_bounds(judge: &Judge, case: &Case) -> Result<bool> {
    let report = run(judge, case, Verdict::Accepted)?
        .and_then(|(program, stderr)| first_report(&program, &stderr, Verdict::Accepted));
    Ok(report.is_some_and(|it| it.id == out_of_bounds::ID))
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
    // The sanitizers need memory and time of their own. A hang is not worth a second long wait.
    let time = if verdict.is_over_a_limit() { Duration::from_secs(1) } else { 2 * limits.cpu };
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
    let (id, what) = match (what, KNOWN.iter().find(|(start, ..)| what.starts_with(start))) {
        // The sanitizers make frames larger, so this counts only if the judge's build may overflow too.
        ("stack-overflow", _)
            if !matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit) =>
        {
            return None;
        }
        // The verdict has its own words for that, but `at()` does not name its line.
        ("ABRT", _) if RuntimeError::of(stderr) == Some(RuntimeError::OutOfBounds) => {
            (out_of_bounds::ID, Message::verbatim("std::out_of_range"))
        }
        ("ABRT", _) => return None,
        // The library's own checks.
        _ if what.ends_with("empty()") => (
            out_of_bounds::ID,
            message!(
                "an element is taken from an empty container",
                "비어 있는 컨테이너에서 원소를 꺼냄"
            ),
        ),
        _ if what.ends_with("size()") || stderr[offset..].contains("with insufficient space") => {
            (out_of_bounds::ID, message!("an index is past the end", "크기를 벗어난 인덱스"))
        }
        ("SEGV", _) => {
            (OTHER, message!("segmentation fault (SIGSEGV)", "잘못된 메모리 접근 (SIGSEGV)"))
        }
        (_, Some(&(_, id, korean))) => {
            (id, Message { en: what.into(), ko: format!("{korean} ({what})") })
        }
        (_, None) => (OTHER, Message::verbatim(what)),
    };
    let line = line_of_error(program, stderr, offset);
    let advice = match id {
        out_of_bounds::ID => Some(out_of_bounds::advice()),
        _ if what.en.starts_with("execution reached the end") => Some(message!(
            "Return a value on every path through it, or declare it void.",
            "모든 경우에 값을 반환하게 하거나, 반환형을 void로 바꾸세요."
        )),
        _ => None,
    };
    let finding = Finding { advice, ..Finding::reason(id, with_line(what, line)) };
    Some(match line {
        Some(line) => finding.quoting(program, line),
        None => finding,
    })
}
