//! Looks for why a solution fails on its counterexample. Whatever goes wrong here only means
//! that no cause is given.

use std::path::{Component, Path};
use std::time::{Duration, Instant};

use super::examiner::{Examiner, Failure};
use crate::builtin::{self, Behaviour, Diagnosis};
use crate::judge::{self, Verdict};
use crate::process::{Ending, Job, Limits, MIB, Run};
use crate::program::{Isolation, Profile, Runner};
use crate::text::{Message, excerpt, message};

const TIME_TO_DIAGNOSE: Duration = Duration::from_secs(20);

/// Which of the problem's known mistakes the solution behaves like, if any.
pub fn diagnose(examiner: &Examiner, failure: &Failure) -> Option<Diagnosis> {
    let deadline = Instant::now() + TIME_TO_DIAGNOSE;
    let mut probe = |input: &str| {
        let job =
            (Instant::now() < deadline).then(|| Job::new(input.as_bytes(), examiner.limits))?;
        examiner.solution.quick(&job).ok().as_ref().map(behaviour)
    };
    builtin::diagnose(
        examiner.problem.builtin?,
        &failure.case.input,
        &behaviour(&failure.run),
        &mut probe,
    )
}

fn behaviour(run: &Run) -> Behaviour {
    match run.ending {
        Ending::Exited(0) => Behaviour::Printed(String::from_utf8_lossy(&run.stdout).into_owned()),
        _ if run.timed_out() => Behaviour::TimedOut,
        _ => Behaviour::Crashed,
    }
}

/// A better reason than the failing run gave by itself.
pub fn investigate(examiner: &Examiner, failure: &Failure) -> Option<Message> {
    uses_a_file(examiner, failure).or_else(|| sanitize(examiner, failure))
}

/// A file's name in the code proves nothing, as it may stand under `#ifndef ONLINE_JUDGE`. So the
/// program must write that file, complain of it, or act differently once it is there.
fn uses_a_file(examiner: &Examiner, failure: &Failure) -> Option<Message> {
    let (run, input) = (&failure.run, failure.case.input.as_bytes());
    let names_a_file = |piece: &&str| {
        [".txt", ".in", ".inp", ".out"].iter().any(|ending| piece.ends_with(ending))
            && !piece.contains(['\n', ';', '(', '='])
    };
    let pieces = examiner.solution.program.code().split(['"', '\'', '`']);
    let paths: Vec<&str> = pieces.filter(names_a_file).take(4).collect();
    let reads = |path: &&&str| {
        let file_name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        if String::from_utf8_lossy(&run.stderr).contains(file_name) {
            return true;
        }
        let mut parts = Path::new(path).components();
        let stays_in_scratch =
            parts.all(|it| matches!(it, Component::Normal(_) | Component::CurDir));
        let files = [(path.trim_start_matches("./"), input)];
        let job = Job { files: &files, ..Job::new(input, examiner.limits) };
        let acts = |run: &Run| (run.ending, run.stdout.clone(), run.files.clone());
        let is_output = run.files.iter().any(|(name, _)| name == file_name);
        stays_in_scratch
            && !is_output
            && examiner.solution.fresh(&job).is_ok_and(|it| acts(&it) != acts(run))
    };
    if let Some(path) = paths.iter().find(reads).map(|path| excerpt(path)) {
        return Some(message!(
            "it opens the file {path}, which a judge does not have: read standard input instead",
            "채점 환경에 없는 파일({path})을 엽니다. 파일 대신 표준 입력에서 읽으세요"
        ));
    }
    let is_written = |path: &&&str| {
        run.files.iter().any(|(name, text)| path.ends_with(name) && !text.is_empty())
    };
    let path = excerpt(paths.iter().find(is_written).filter(|_| run.stdout.is_empty())?);
    Some(message!(
        "it writes to the file {path}: print to standard output instead",
        "답을 파일({path})에 씁니다. 파일 대신 표준 출력에 쓰세요"
    ))
}

fn sanitize(examiner: &Examiner, failure: &Failure) -> Option<Message> {
    let program = &examiner.solution.program;
    if !program.has_sanitizers() || failure.run.ending == Ending::OverWallTime {
        return None;
    }
    let sanitized =
        examiner.context.builder.build(&program.source, Profile::Sanitized).ok()?.ok()?;
    let isolation = Isolation { cold: true, ..examiner.context.isolation };
    let memory = examiner.limits.memory_bytes;
    let runner = Runner::new(sanitized.clone(), &[], memory / MIB, isolation).ok()?;
    // The sanitizers need memory and time of their own. A hang is not worth a second long wait.
    let verdict = failure.rejection.verdict;
    let time =
        if verdict.is_over_a_limit() { Duration::from_secs(1) } else { 2 * examiner.limits.cpu };
    let run = runner
        .fresh(&Job::new(failure.case.input.as_bytes(), Limits::new(time, 2 * memory + 256 * MIB)))
        .ok()?;
    let may_overflow = matches!(verdict, Verdict::RuntimeError | Verdict::MemoryLimit);
    judge::finding(&sanitized, &run.stderr, may_overflow)
}
