//! banrye's own problem folder: `problem.toml`, the parts that it names, and `test/`.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;

use super::listing::existing;
use super::oj;
use crate::fault::{Fault, Kind, Result};
use crate::file::{self, folder_of};
use crate::problem::Problem;
use crate::problem::overrides::{Epsilon, Megabytes, Overrides, Seconds};
use crate::text::Message;

const VERSION: u32 = 1;

type FileName = Option<Spanned<PathBuf>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "version")]
    _version: Option<u32>,
    title: Option<String>,
    time_limit: Option<Seconds>,
    memory_limit: Option<Megabytes>,
    input_format: FileName,
    reference: FileName,
    generator: FileName,
    validator: FileName,
    checker: FileName,
    float: Option<Epsilon>,
}

pub fn read(folder: &Path, _solution: Option<&Path>) -> Result<Option<Problem>> {
    existing(folder.join("problem.toml")).as_deref().map(read_manifest).transpose()
}

pub fn read_manifest(path: &Path) -> Result<Problem> {
    let folder = folder_of(path);
    let text = file::read_text(path, Kind::Problem)?;
    let manifest: Manifest = file::parse_toml(&text, VERSION, Kind::Problem)
        .map_err(|fault| fault.in_file(path.display()))?;
    let locate = |part: FileName| {
        let Some(name) = part else { return Ok(None) };
        let file = path.with_file_name("").join(name.get_ref());
        match file.metadata() {
            Ok(_) => Ok(Some(file)),
            Err(error) => Err(Fault::unreadable(Kind::Problem, &file, &error)
                .in_file(path.display())
                .at(&text, name.span())),
        }
    };
    let mut problem = Problem {
        title: manifest.title.map(Message::verbatim),
        time_limit: manifest.time_limit.map(|limit| limit.0).into(),
        megabytes: manifest.memory_limit.map(|limit| limit.0).into(),
        tests: oj::tests_in(&folder.join("test"))?,
        manifest: Some(path.to_owned()),
        ..Problem::at(folder)
    };
    let parts = Overrides {
        input_format: locate(manifest.input_format)?,
        generator: locate(manifest.generator)?,
        reference: locate(manifest.reference)?,
        checker: locate(manifest.checker)?,
        validator: locate(manifest.validator)?,
        float: manifest.float,
        ..Overrides::default()
    };
    parts.apply(&mut problem)?;
    Ok(problem)
}
