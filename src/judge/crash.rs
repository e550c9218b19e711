//! The verdicts that need no answer: a broken limit, or a crash and its reason.

use super::verdict::{Rejection, Verdict};
use crate::process::{Ending, Run, signal_name};
use crate::program::Program;
use crate::text::{Message, message};

/// None if the program ran to its end within its limits.
pub fn fault_in_running(program: &Program, run: &Run) -> Option<Rejection> {
    let (verdict, reason) = match run.ending {
        Ending::Exited(0) => return None,
        Ending::OverCpuTime => (Verdict::TimeLimit, None),
        Ending::OverWallTime => {
            let reason = message!(
                "it was waiting, not computing: asleep, or blocked",
                "계산하지 않고 멈춰서 기다리고 있었습니다 (sleep, 교착 등)"
            );
            (Verdict::TimeLimit, Some(reason))
        }
        Ending::OverMemory => (Verdict::MemoryLimit, None),
        Ending::OverOutput => (Verdict::OutputLimit, None),
        Ending::TooManyProcesses => {
            let reason =
                message!("it started too many processes", "프로세스를 너무 많이 만들었습니다");
            (Verdict::RuntimeError, Some(reason))
        }
        Ending::Exited(code) => {
            crash(program, run, message!("exit code {code}", "종료 코드 {code}"))
        }
        Ending::Signalled(signal) => crash(program, run, describe_signal(signal)),
    };
    Some(Rejection::new(verdict, reason))
}

fn crash(program: &Program, run: &Run, otherwise: Message) -> (Verdict, Option<Message>) {
    let stderr = program.own_words(&run.stderr);
    let out_of_memory = program.language().out_of_memory.as_ref();
    match out_of_memory.is_some_and(|pattern| pattern.0.is_match(&stderr)) {
        true => (Verdict::MemoryLimit, reported_error(program, &stderr)),
        false => (Verdict::RuntimeError, reported_error(program, &stderr).or(Some(otherwise))),
    }
}

/// The uncaught exception, panic or failed assertion that a runtime describes in `stderr`.
pub fn reported_error(program: &Program, stderr: &str) -> Option<Message> {
    program.language().crash.iter().find_map(|pattern| {
        let found = pattern.0.captures(stderr)?;
        let shortened = |name| {
            found.name(name).map(|it| it.as_str().trim().chars().take(200).collect::<String>())
        };
        let what = match shortened("assertion") {
            Some(condition) => {
                message!("failed assertion `{condition}`", "assert 실패: `{condition}`")
            }
            None => Message::verbatim(shortened("what")?),
        };
        Some(with_line(what, program, stderr, found.get(0)?.start()))
    })
}

/// Adds the line of the user's file that belongs to the error at `offset` in `stderr`. A stack
/// trace lists the innermost call next to the error: after it in most runtimes, before in Python.
pub(super) fn with_line(what: Message, program: &Program, stderr: &str, offset: usize) -> Message {
    let name = program.source.short_name();
    let mentions = stderr.match_indices(&name).filter_map(|(start, _)| {
        let after = &stderr[start + name.len()..];
        let digits = after.strip_prefix(':').or(after.strip_prefix("\", line "))?;
        let line: u32 = digits.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        Some((start, line))
    });
    let line_start = stderr[..offset].rfind('\n').unwrap_or(0);
    let (before, after): (Vec<_>, Vec<_>) = mentions.partition(|&(start, _)| start < line_start);
    match after.first().or(before.last()) {
        Some((_, line)) => message!("{what}, line {line}", "{what}, {line}번째 줄", what),
        None => what,
    }
}

fn describe_signal(signal: i32) -> Message {
    match signal_name(signal) {
        Some(name @ ("SIGSEGV" | "SIGBUS")) => message!(
            "segmentation fault ({name}): a bad index or pointer",
            "잘못된 메모리 접근 ({name}): 인덱스나 포인터를 확인하세요"
        ),
        Some("SIGFPE") => message!("division by zero (SIGFPE)", "0으로 나눔 (SIGFPE)"),
        Some("SIGABRT") => message!("aborted (SIGABRT)", "abort로 중단됨 (SIGABRT)"),
        Some(name) => message!("killed by {name}", "{name} 시그널로 종료됨"),
        None => message!("killed by signal {signal}", "{signal}번 시그널로 종료됨"),
    }
}
