//! Competitive Companion's JSON, which cph keeps as `.cph/.SOURCE_HASH.prob`.

use std::fs;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::listing::malformed;
use crate::fault::{Kind, Result};
use crate::file::{self, name_of};
use crate::problem::overrides::stated_limits;
use crate::problem::{Content, Problem, Test, unsupported};
use crate::text::{Message, message};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Task {
    name: Option<String>,
    tests: Vec<Sample>,
    /// Milliseconds.
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    interactive: Option<bool>,
    input: Option<Channel>,
    custom_checker_path: Option<String>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: Option<String>,
}

#[derive(Deserialize)]
struct Channel {
    r#type: String,
}

pub fn read(folder: &Path, solution: Option<&Path>) -> Result<Option<Problem>> {
    let folder = if name_of(folder) == ".cph" { folder.to_owned() } else { folder.join(".cph") };
    let Some(solution) = solution.map(name_of) else { return Ok(None) };
    // The hash is of the source's old path, so it is of no use once a folder has moved. Of two
    // files for one name, the newer is the one that cph still writes to.
    let is_for_solution = |path: &PathBuf| {
        let name = name_of(path);
        let parts =
            name.strip_prefix('.').and_then(|it| it.strip_suffix(".prob")?.rsplit_once('_'));
        parts.is_some_and(|(source, _hash)| source == solution)
    };
    let files = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let newest =
        files.filter(is_for_solution).max_by_key(|path| path.metadata().ok()?.modified().ok());
    newest.as_deref().map(read_file).transpose()
}

pub fn read_file(path: &Path) -> Result<Problem> {
    let text = file::read_text(path, Kind::Problem)?;
    let task: Task = serde_json::from_str(&text)
        .map_err(|error| malformed(path, &text, error.line(), &error.to_string()))?;
    if task.interactive == Some(true) {
        return Err(unsupported("interactive", path));
    }
    if task.input.is_some_and(|input| input.r#type == "file") {
        return Err(unsupported("file", path));
    }
    let tests = task.tests.into_iter().zip(1..).filter_map(|(sample, number)| {
        // cph starts each test with empty boxes, and many an answer is never filled in.
        let answer = sample.output.filter(|output| !output.trim().is_empty());
        let is_filled = answer.is_some() || !sample.input.trim().is_empty();
        let lines = |text: String| Content::Text(text.replace("\r\n", "\n"));
        is_filled.then(|| Test::new(format!("#{number}"), lines(sample.input), answer.map(lines)))
    });
    let checker = task.custom_checker_path.filter(|path| !path.trim().is_empty());
    let notes = checker.map(|_| {
        message!(
            "cph's custom checker is not used. Give a testlib-style one with --checker.",
            "cph의 커스텀 체커는 쓰지 않습니다. testlib 방식의 체커를 --checker로 지정하세요."
        )
    });
    let (time_limit, megabytes) = stated_limits(task.time_limit, task.memory_limit);
    Ok(Problem {
        title: task.name.map(Message::verbatim),
        time_limit,
        megabytes,
        tests: tests.collect(),
        notes: notes.into_iter().collect(),
        manifest: Some(path.to_owned()),
        ..Problem::at(path)
    })
}
