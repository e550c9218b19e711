//! Where a [`Problem`] comes from: built in, a collection, our own folder, or another tool's.
//! Nothing here writes to a user's problem.

pub mod builtin;
mod calling;
pub mod collection;
mod definition;
mod discover;
mod elsewhere;
mod gathering;
mod layouts;
mod lookup;
mod number;
mod online_judge;
mod overrides;
mod path_numbers;
mod rules;
mod statement;
mod submission;
pub mod template;

use std::path::Path;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;
use builtin::Builtins;
pub use definition::*;
pub use discover::Given;
use elsewhere::Elsewhere;
pub use layouts::companion::Task;
use layouts::{companion, folder, read_folder};
pub use lookup::{Home, Lookup, Materials};
use number::Found;
pub use number::{known_number, ways_on, written_in as number_in};
pub use online_judge::OnlineJudge;
pub use overrides::{Epsilon, Megabytes, Overrides, Seconds, with_arguments};
pub use rules::{Comparison, Order, Protocol, Rules, Spacing, Tolerance};
pub use statement::{Drafting, LARGEST_SAMPLE};

/// The problem that `-p` names: a number, a judge's problem, or a path.
pub fn open(name: &Path, solution: Option<&Path>, builtins: Builtins) -> Result<Problem> {
    if let Some(number) = name.to_str().and_then(number::written_in) {
        return open_numbered(number, name.is_dir(), solution, builtins);
    }
    if let Some(elsewhere) = Elsewhere::named(name) {
        return elsewhere.open(solution, builtins);
    }
    let kind = name.metadata().map_err(|error| {
        let fault = match name.to_string_lossy().contains("://") {
            true => {
                let message = message!(
                    "it is not the URL of a problem of Baekjoon, Programmers, LeetCode or SWEA",
                    "백준, 프로그래머스, LeetCode, SWEA 문제의 주소가 아닙니다"
                );
                Fault::new(Kind::Problem, message).in_file(name.display())
            }
            false => Fault::unreadable(Kind::Problem, name, &error),
        };
        fault.with_help(ways_on(message!(
            "-p takes a Baekjoon number, a name such as programmers/42862, a URL, or a problem folder. Or:",
            "-p에는 백준 문제 번호, programmers/42862 같은 이름, 문제 주소 또는 문제 폴더를 줄 수 있습니다. 또는:"
        )))
    })?;
    let found = match name.extension().and_then(|extension| extension.to_str()) {
        _ if kind.is_dir() => read_folder(name, solution, builtins)?,
        Some("toml") => Some(folder::read_manifest(name, builtins)?),
        Some("yaml") => read_folder(banrye_base::file::folder_of(name), solution, builtins)?,
        Some("prob" | "json") => Some(companion::read_file(name)?),
        _ => None,
    };
    found.ok_or_else(|| no_problem_in(name))
}

/// What `-p` was given, in a form that means the same from any folder.
pub fn lasting_name(name: &Path) -> Result<String> {
    if let Some(number) = name.to_str().and_then(number::written_in) {
        return Ok(number.into());
    }
    if let Some(elsewhere) = Elsewhere::named(name) {
        return Ok(elsewhere.name());
    }
    let path = dunce::canonicalize(name)
        .map_err(|error| Fault::unreadable(Kind::Problem, name, &error))?;
    path.into_os_string().into_string().map_err(|_| {
        let message = message!("its path is not UTF-8", "경로가 UTF-8이 아닙니다");
        Fault::new(Kind::Usage, message).in_file(name.display())
    })
}

fn open_numbered(
    number: &str,
    is_also_a_folder: bool,
    solution: Option<&Path>,
    builtins: Builtins,
) -> Result<Problem> {
    let folder = message!(
        "For the folder of that name, write -p ./{number}",
        "같은 이름의 폴더를 쓰려면 이렇게 적으세요: -p ./{number}"
    );
    let found = number::find(number, builtins)?.ok_or_else(|| match is_also_a_folder {
        true => number::unknown(number, builtins).with_help(ways_on(folder.clone())),
        false => number::unknown(number, builtins),
    })?;
    let mut problem = found.read(solution, builtins)?;
    if is_also_a_folder && let Found::Collected { collection, .. } = found {
        problem.notes.push(message!(
            "Using problem {number} of {collection}. {folder}",
            "{collection}의 {number}번 문제를 씁니다. {folder}",
            folder
        ));
    }
    Ok(problem)
}

fn no_problem_in(path: &Path) -> Fault {
    let message =
        message!("there is no problem and no test here", "문제도 테스트도 찾지 못했습니다");
    Fault::new(Kind::Problem, message).in_file(path.display()).with_help(ways_on(message!(
        "-p takes a folder with a problem.toml, a problem.yaml or NAME.in and NAME.out files, an \
         oj, boj-cli or testcase.ac folder, or a cph file. Or:",
        "-p에는 problem.toml, problem.yaml 또는 NAME.in과 NAME.out이 있는 폴더, oj·boj-cli·\
         testcase.ac 폴더, cph 파일을 줄 수 있습니다. 또는:"
    )))
}
