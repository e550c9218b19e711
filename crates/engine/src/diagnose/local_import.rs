//! The solution imports a file from beside it, and gets further once it is built with that file.

use std::ffi::OsStr;
use std::path::Path;

use banrye_base::fault::Result;
use banrye_base::text::{Message, excerpt, message};
use banrye_exec::process::Job;
use banrye_exec::program::{CompileError, Profile, Source, Start, neighbours};

use super::{Cause, Diagnoser, Evidence, Finding};
use crate::context::Context;
use crate::judge::Verdict;

pub struct LocalImport;

impl Diagnoser for LocalImport {
    fn diagnose(
        &self,
        &Evidence { judge, failure, causes, .. }: &Evidence,
    ) -> Result<Option<Finding>> {
        let source = &judge.solution().source;
        let Some(name) =
            first_name(source).filter(|_| failure.rejection.verdict == Verdict::RuntimeError)
        else {
            return Ok(None);
        };
        let finding = Cause::LocalImport(name).at(failure.rejection.line);
        // Together they get to code that no run has reached, so the error has to tell.
        if causes.is_unguarded() {
            let error = failure.rejection.reason.clone().unwrap_or_default().en;
            return Ok(names_a_neighbour(&error, source).then_some(finding));
        }
        let Ok(whole) = judge.jury().context.build(&with_neighbours(source), Profile::FreshOnly)?
        else {
            return Ok(None);
        };
        let run = judge.runner(whole.clone()).run(
            &failure.case,
            Job::new(b"", judge.limits()),
            Start::Fresh,
        )?;
        let again = judge.jury().task.rejection(&whole, &failure.case, &run)?;
        let is_the_same = again.is_some_and(|it| it.reason == failure.rejection.reason);
        Ok((!is_the_same).then_some(finding))
    }
}

/// The error, with that as its reason if it compiles together with its neighbours.
pub fn of_a_compile_error(
    error: CompileError,
    source: &Source,
    context: &Context,
) -> Result<CompileError> {
    let Some(name) = first_name(source) else { return Ok(error) };
    let builds = context.build(&with_neighbours(source), Profile::FreshOnly)?.is_ok();
    Ok(if builds { CompileError { reason: Some(local_import(&name)), ..error } } else { error })
}

/// Python names only the first folder on the way to a module.
fn names_a_neighbour(error: &str, source: &Source) -> bool {
    let words = Vec::from_iter(error.split(['\'', '"', '/', '\\', '.', ' ']).map(OsStr::new));
    let is_named = |part: &OsStr| Path::new(part).file_stem().is_some_and(|it| words.contains(&it));
    let folder = source.path.with_file_name("");
    neighbours(source).iter().flat_map(|it| it.strip_prefix(&folder)).flatten().any(is_named)
}

fn with_neighbours(source: &Source) -> Source {
    Source { has_neighbours: true, ..source.clone() }
}

fn first_name(source: &Source) -> Option<String> {
    let neighbour = neighbours(source).pop_first()?;
    Some(neighbour.strip_prefix(source.path.with_file_name("")).ok()?.to_string_lossy().into())
}

/// The reason of a compile error, and of a crash.
pub fn local_import(name: &str) -> Message {
    let name = excerpt(name);
    message!(
        "it uses {name} from beside it, but a judge gets only one file. Copy that code into this one",
        "옆에 있는 파일({name})을 불러 쓰는데, 채점 사이트에는 파일 하나만 제출됩니다. 그 코드를 이 파일 안에 옮겨 넣으세요"
    )
}
