//! banrye's own problem folder: `problem.toml`, the parts that it names, and `test/`.

use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file::{self, folder_of};
use banrye_base::text::{Message, message};
use serde::Deserialize;
use toml::Spanned;

use super::listing::existing;
use super::oj;
use crate::problem::builtin::Builtins;
use crate::problem::elsewhere::Elsewhere;
use crate::problem::number::{self, Found};
use crate::problem::overrides::{Epsilon, Megabytes, Overrides, Seconds, with_arguments};
use crate::problem::{self, Limit, OnlineJudge, Order, Problem};

const VERSION: u32 = 1;

type FileName = Option<Spanned<PathBuf>>;

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a file's name, or a list of them")]
enum FileNames {
    One(PathBuf),
    Many(Vec<PathBuf>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Manifest {
    #[serde(rename = "version")]
    _version: Option<u32>,
    base: Option<Spanned<String>>,
    title: Option<String>,
    url: Option<String>,
    judge: Option<OnlineJudge>,
    time_limit: Option<Seconds>,
    memory_limit: Option<Megabytes>,
    input_format: FileName,
    reference: Option<Spanned<FileNames>>,
    generator: FileName,
    validator: FileName,
    checker: FileName,
    interactor: FileName,
    float: Option<Epsilon>,
    ignore_case: Option<bool>,
    any_order: Option<Order>,
    many_answers: Option<bool>,
}

pub fn read(folder: &Path, builtins: Builtins) -> Result<Option<Problem>> {
    existing(folder.join("problem.toml")).map(|it| read_manifest(&it, builtins)).transpose()
}

pub fn read_manifest(path: &Path, builtins: Builtins) -> Result<Problem> {
    read_for(path, &[], builtins)
}

/// `heirs` are the manifests whose `base` has led here.
fn read_for(path: &Path, heirs: &[PathBuf], builtins: Builtins) -> Result<Problem> {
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
    let base = manifest.base.map(|name| {
        read_base(name.get_ref(), path, heirs, builtins).map_err(|fault| match fault.file {
            Some(_) => fault,
            None => fault.with_kind(Kind::Problem).in_file(path.display()).at(&text, name.span()),
        })
    });
    let base = base.transpose()?.unwrap_or_default();
    let mut problem = Problem {
        name: Some(folder.display().to_string()),
        title: manifest.title.map(Message::verbatim).or(base.title),
        time_limit: manifest.time_limit.map_or(base.time_limit, |limit| Limit::Stated(limit.0)),
        megabytes: manifest.memory_limit.map_or(base.megabytes, |limit| Limit::Stated(limit.0)),
        manifest: Some(path.to_owned()),
        needs_checker: manifest.many_answers.unwrap_or(base.needs_checker),
        ..base
    };
    problem.tests.splice(..0, oj::tests_in(&folder.join("test"))?);
    let generator = (manifest.generator.as_ref())
        .map(|line| with_arguments(&path.with_file_name(""), line.get_ref()));
    if generator.as_ref().is_some_and(|(file, _)| !file.exists()) {
        locate(manifest.generator)?;
    }
    let mut references = Vec::new();
    if let Some(names) = manifest.reference {
        let all = match names.get_ref() {
            FileNames::One(name) => std::slice::from_ref(name),
            FileNames::Many(names) => names,
        };
        for name in all {
            references.extend(locate(Some(Spanned::new(names.span(), name.clone())))?);
        }
        // A folder is made from another problem in order to correct it.
        problem.references.clear();
    }
    let parts = Overrides {
        input_format: locate(manifest.input_format)?,
        generator,
        references,
        checker: locate(manifest.checker)?,
        validator: locate(manifest.validator)?,
        interactor: locate(manifest.interactor)?,
        judge: manifest.judge.or_else(|| OnlineJudge::of_url(manifest.url.as_deref()?)),
        float: manifest.float,
        ignore_case: manifest.ignore_case,
        order: manifest.any_order,
        ..Overrides::default()
    };
    parts.apply(&mut problem)?;
    Ok(problem)
}

/// The problem that `base` names, as `-p` would, but that a path starts at the manifest's folder.
fn read_base(
    name: &str,
    manifest: &Path,
    heirs: &[PathBuf],
    builtins: Builtins,
) -> Result<Problem> {
    let path = match number::written_in(name) {
        Some(number) => match number::find(number, builtins)?
            .ok_or_else(|| number::unknown(number, builtins))?
        {
            Found::Collected { mut folders, .. }
                if folders.first().is_some_and(|it| it.join("problem.toml").is_file()) =>
            {
                folders.remove(0)
            }
            found => return found.read(None, builtins),
        },
        None => folder_of(manifest).join(name),
    };
    if let Some(elsewhere) = Elsewhere::named(Path::new(name)).filter(|_| !path.exists()) {
        return elsewhere.open(None, builtins);
    }
    let own_layout = match path.extension().and_then(|extension| extension.to_str()) {
        _ if path.is_dir() => existing(path.join("problem.toml")),
        Some("toml") => Some(path.clone()),
        Some("yaml") => existing(path.with_file_name("problem.toml")),
        _ => None,
    };
    let Some(own_layout) = own_layout else { return problem::open(&path, None, builtins) };
    let real = dunce::canonicalize(manifest)?;
    if heirs.contains(&real) {
        let message =
            message!("`base` leads back to this problem", "base가 이 문제 자신을 가리킵니다");
        return Err(Fault::new(Kind::Problem, message).with_help(message!(
            "Write the path of the other problem's folder there.",
            "바탕이 되는 문제의 폴더 경로를 적어 주세요."
        )));
    }
    read_for(&own_layout, &[heirs, &[real]].concat(), builtins)
}
