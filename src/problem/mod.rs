//! Where a [`Problem`] comes from: built in, our own folder, or another tool's. Nothing here
//! writes to a problem's files.

mod catalogue;
mod definition;
mod discover;
mod layouts;
mod overrides;
mod rules;
pub mod template;

use std::path::Path;

pub use definition::*;
pub use discover::discover;
pub use overrides::{Epsilon, Megabytes, Overrides, Seconds};
pub use rules::{Comparison, Protocol, Rules, Spacing, Tolerance};

use crate::builtin;
use crate::fault::{Fault, Kind, Result};
use crate::text::message;
use layouts::{companion, folder, read_folder};

/// The problem that `-p` names: a built-in id, or a path.
pub fn open(name: &Path, solution: Option<&Path>) -> Result<Problem> {
    if let Some(id) = name.to_str().filter(|name| name.bytes().all(|byte| byte.is_ascii_digit())) {
        return catalogue::read(builtin::find(id).map_err(|fault| match name.is_dir() {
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
