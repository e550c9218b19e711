//! The verdicts that need no answer: a broken limit, or a crash and its reason.

use banrye_base::text::{Message, message};
use banrye_exec::process::{Crash, CrashKind, Ending, Run};
use banrye_exec::program::Program;

use super::gloss::glossed;
use super::verdict::{Rejection, RuntimeError, Verdict};

/// None if the program ran to its end within its limits.
pub fn fault_in_running(program: &Program, run: &Run) -> Option<Rejection> {
    let (verdict, reason) = match run.ending {
        Ending::Exited(0) => return None,
        Ending::OverCpuTime => (Verdict::TimeLimit, None),
        Ending::OverWallTime if run.is_deadlocked() => {
            let reason = message!(
                "it and the interactor were each waiting for the other to speak",
                "내 프로그램과 인터랙터가 서로 상대의 출력을 기다리고 있었습니다"
            );
            (Verdict::TimeLimit, Some(reason))
        }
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
            return Some(crash(program, run, message!("exit code {code}", "종료 코드 {code}")));
        }
        Ending::Crashed(how) => return Some(crash(program, run, describe(how))),
    };
    Some(Rejection::new(verdict, reason))
}

fn crash(program: &Program, run: &Run, otherwise: Message) -> Rejection {
    let stderr = program.own_words(&run.stderr);
    let (reported, line) = located_error(program, &stderr).unzip();
    let out_of_memory = program.language().out_of_memory.as_ref();
    if out_of_memory.is_some_and(|pattern| pattern.0.is_match(&stderr)) {
        return Rejection::new(Verdict::MemoryLimit, reported);
    }
    let (error, line) = (RuntimeError::of(&stderr), line.flatten());
    Rejection { error, line, ..Rejection::new(Verdict::RuntimeError, reported.or(Some(otherwise))) }
}

pub fn what_the_guard_forbids() -> Message {
    message!(
        "banrye's guard lets a program write only in its own scratch folder, and neither change a \
         file's mode nor open a socket. If you trust this one, add --no-guard.",
        "banrye의 보호 장치는 임시 폴더 밖에 쓰기, 파일 권한 바꾸기, 소켓 열기를 막습니다. 믿을 수 \
         있는 프로그램이라면 --no-guard를 붙이세요."
    )
}

/// The uncaught exception, panic or failed assertion that a runtime describes in `stderr`.
pub fn reported_error(program: &Program, stderr: &str) -> Option<Message> {
    located_error(program, stderr).map(|(error, _)| error)
}

fn located_error(program: &Program, stderr: &str) -> Option<(Message, Option<u32>)> {
    program.language().crash.iter().find_map(|pattern| {
        let found = pattern.0.captures(stderr)?;
        let shortened = |name| {
            found.name(name).map(|it| it.as_str().trim().chars().take(200).collect::<String>())
        };
        let what = match shortened("assertion") {
            Some(condition) => {
                message!("failed assertion `{condition}`", "assert 실패: `{condition}`")
            }
            None => glossed(&shortened("what")?),
        };
        let line = line_of_error(program, stderr, found.get(0)?.start());
        Some((with_line(what, line), line))
    })
}

/// The line of the user's file that belongs to the error at `offset` in `stderr`. A stack
/// trace lists the innermost call next to the error: after it in most runtimes, before in Python.
pub fn line_of_error(program: &Program, stderr: &str, offset: usize) -> Option<u32> {
    let name = program.source.short_name();
    let mentions = stderr.match_indices(&name).filter_map(|(start, _)| {
        let after = &stderr[start + name.len()..];
        let digits = [":", "\", line ", ", line ", ", Line ", "\nLine: "]
            .into_iter()
            .find_map(|lead| after.strip_prefix(lead))?;
        let line: u32 = digits.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        Some((start, line))
    });
    let line_start = stderr[..offset].rfind('\n').unwrap_or(0);
    let (before, after): (Vec<_>, Vec<_>) = mentions.partition(|&(start, _)| start < line_start);
    after.first().or(before.last()).map(|&(_, line)| line)
}

pub fn with_line(what: Message, line: Option<u32>) -> Message {
    match line {
        Some(line) => message!("{what}, line {line}", "{what}, {line}번째 줄", what),
        None => what,
    }
}

fn describe(Crash { kind, name }: Crash) -> Message {
    match kind {
        CrashKind::BadAccess => message!(
            "segmentation fault ({name}): a bad index or pointer",
            "잘못된 메모리 접근 ({name}): 인덱스나 포인터를 확인하세요"
        ),
        CrashKind::StackOverflow => message!(
            "stack overflow ({name}): the recursion is too deep, or a local array too large",
            "스택 오버플로 ({name}): 재귀가 너무 깊거나 지역 배열이 너무 큽니다"
        ),
        CrashKind::DivisionByZero => message!("division by zero ({name})", "0으로 나눔 ({name})"),
        CrashKind::Abort => message!("aborted ({name})", "abort로 중단됨 ({name})"),
        CrashKind::Other => message!("killed by {name}", "비정상 종료 ({name})"),
    }
}
