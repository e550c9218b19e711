//! Where a [`Problem`] comes from: built in, our own folder, or another tool's. Nothing here
//! writes to a problem's files.

mod boj_cli;
mod builtin;
mod companion;
mod discover;
mod folder;
mod icpc;
mod listing;
mod oj;
mod overrides;
mod problem;
pub mod template;
mod testcase_ac;

use std::path::Path;

pub use discover::discover;
pub use overrides::{Epsilon, Megabytes, Overrides, Seconds};
pub use problem::*;

use crate::fault::{Fault, Kind, Result};
use crate::problems;
use crate::text::message;

/// Reads a folder in one layout, or gives None if it is not in that layout. The second path is
/// the solution's, for a layout that keeps several problems in one folder.
type Layout = fn(&Path, Option<&Path>) -> Result<Option<Problem>>;

/// The more a layout says of itself, the earlier it is tried.
const LAYOUTS: [Layout; 6] =
    [folder::read, icpc::read, testcase_ac::read, companion::read, boj_cli::read, oj::read];

/// The problem that `-p` names: a built-in id, or a path.
pub fn open(name: &Path, solution: Option<&Path>) -> Result<Problem> {
    if let Some(id) = name.to_str().filter(|name| name.bytes().all(|byte| byte.is_ascii_digit())) {
        return builtin::read(problems::find(id).map_err(|fault| match name.is_dir() {
            true => fault.with_help(message!(
                "For the folder of that name, write -p ./{id}",
                "같은 이름의 폴더를 쓰려면 이렇게 적으세요: -p ./{id}"
            )),
            false => fault,
        })?);
    }
    let kind = name.metadata().map_err(|error| Fault::unreadable(Kind::Problem, name, &error))?;
    let found = match name.extension().and_then(|extension| extension.to_str()) {
        _ if kind.is_dir() => read_folder(name, solution)?,
        Some("toml") => Some(folder::read_manifest(name)?),
        Some("yaml") => read_folder(crate::file::folder_of(name), solution)?,
        Some("prob" | "json") => Some(companion::read_file(name)?),
        _ => None,
    };
    found.ok_or_else(|| {
        let message = message!("there is no problem and no test here", "문제도 테스트도 찾지 못했습니다");
        Fault::new(Kind::Problem, message).in_file(name.display()).with_help(message!(
            "-p takes a folder with a problem.toml, a problem.yaml or NAME.in and NAME.out files, \
             an oj, boj-cli or testcase.ac folder, or a cph file. `banrye new DIR` starts a new one.",
            "-p에는 problem.toml, problem.yaml 또는 NAME.in과 NAME.out이 있는 폴더, oj·boj-cli·\
             testcase.ac 폴더, cph 파일을 줄 수 있습니다. 새로 만들려면: banrye new DIR"
        ))
    })
}

fn read_folder(folder: &Path, solution: Option<&Path>) -> Result<Option<Problem>> {
    LAYOUTS.iter().find_map(|read| read(folder, solution).transpose()).transpose()
}
