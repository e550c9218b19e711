//! A Kattis or ICPC problem package, in the legacy format or a current one.

mod data;

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::listing::{entries, existing, quickest_first, read_yaml};
use crate::fault::{Kind, Result};
use crate::file::{self, name_of};
use crate::problem::Protocol;
use crate::problem::overrides::{Megabytes, Seconds};
use crate::problem::{Problem, Referee, Reference, unsupported};
use crate::program::Source;
use crate::text::{Message, message};

/// The specification's "typical system default".
const USUAL_MEGABYTES: u64 = 2048;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Manifest {
    problem_format_version: Option<String>,
    name: Option<Name>,
    r#type: Option<data::Words>,
    validation: Option<data::Words>,
    validator_flags: Option<data::Words>,
    limits: Option<Limits>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Name {
    ByLanguage(BTreeMap<String, String>),
    Plain(String),
    Other(serde::de::IgnoredAny),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Limits {
    time_limit: Option<Seconds>,
    memory: Option<Megabytes>,
    time_multiplier: Option<f64>,
    time_multipliers: BTreeMap<String, f64>,
}

pub fn read(folder: &Path, _solution: Option<&Path>) -> Result<Option<Problem>> {
    let path = folder.join("problem.yaml");
    if !path.is_file() && !folder.join("data/secret").is_dir() {
        return Ok(None);
    }
    let manifest: Manifest = read_yaml(&path)?;
    let [kinds, validation, flags] =
        [manifest.r#type, manifest.validation, manifest.validator_flags]
            .map(|words| words.map(Vec::from).unwrap_or_default());
    let is_plain = |word: &&String| ["pass-fail", "default", "custom"].contains(&word.as_str());
    if let Some(kind) = kinds.iter().chain(&validation).find(|word| !is_plain(word)) {
        return Err(unsupported(kind, &path));
    }
    let is_legacy = manifest.problem_format_version.is_none_or(|it| it.starts_with("legacy"));
    let is_custom = validation.iter().any(|word| word == "custom");
    let checkers = checkers(folder, is_custom || !is_legacy)?;
    if is_custom && checkers.is_empty() {
        let message = message!(
            "`validation` is `custom`, but output_validators/ holds no program",
            "`validation`이 `custom`인데 output_validators/에 프로그램이 없습니다"
        );
        return Err(crate::fault::Fault::new(Kind::Problem, message).in_file(path.display()));
    }
    let (validators, notes) = validators(folder)?;
    let (tests, rules) = data::read(&folder.join("data"), &flags, !checkers.is_empty())?;
    let mut accepted: Vec<Source> =
        entries(&folder.join("submissions/accepted"))?.into_iter().map(Source::new).collect();
    quickest_first(&mut accepted);
    let limits = manifest.limits.unwrap_or_default();
    let multiplier =
        limits.time_multipliers.get("ac_to_time_limit").copied().or(limits.time_multiplier);
    Ok(Some(Problem {
        title: manifest.name.and_then(Name::into_title),
        time_limit: limits.time_limit.or_else(|| time_limit_beside(folder)).map(|it| it.0).into(),
        time_multiplier: multiplier
            .filter(|it| (1.0..=1000.0).contains(it))
            .or(Some(if is_legacy { 5.0 } else { 2.0 })),
        megabytes: Some(limits.memory.map_or(USUAL_MEGABYTES, |limit| limit.0)).into(),
        tests,
        reference: Reference::AnyOf(accepted),
        validators,
        checkers,
        rules,
        notes,
        manifest: Some(path),
        ..Problem::at(folder)
    }))
}

impl Name {
    fn into_title(self) -> Option<Message> {
        match self {
            Name::Plain(name) => Some(Message::verbatim(name)),
            Name::ByLanguage(names) => {
                let en = names.get("en").or(names.values().next())?;
                Some(Message { en: en.clone(), ko: names.get("ko").unwrap_or(en).clone() })
            }
            Name::Other(_) => None,
        }
    }
}

/// Judging systems keep the limit in files of their own.
fn time_limit_beside(folder: &Path) -> Option<Seconds> {
    let text_of = |name| file::read_text(&existing(folder.join(name))?, Kind::Problem).ok();
    let seconds = text_of(".timelimit").or_else(|| {
        text_of("domjudge-problem.ini")?.lines().find_map(|line| {
            let (key, value) = line.split_once('=')?;
            (key.trim() == "timelimit").then(|| value.replace(['\'', '"'], ""))
        })
    })?;
    seconds.trim().parse::<f64>().ok()?.try_into().ok()
}

fn referee(path: &Path) -> Referee {
    Referee { source: Source::new(path), protocol: Protocol::Icpc }
}

/// A header or a text beside a program is no program itself.
fn is_program(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    !["h", "hpp", "md", "txt"].iter().any(|&other| extension == other)
        && !name_of(path).starts_with("README")
}

fn checkers(folder: &Path, with_legacy_folder: bool) -> Result<Vec<Referee>> {
    let current = folder.join("output_validator");
    let mut programs = entries(&current)?;
    // The folder is itself the program, though packages in the drafts nest it one level down.
    if programs.len() > 1 || programs.iter().any(|path| path.is_file()) {
        programs = vec![current];
    }
    if programs.is_empty() && with_legacy_folder {
        programs = entries(&folder.join("output_validators"))?;
    }
    Ok(programs.iter().filter(|path| is_program(path)).map(|path| referee(path)).collect())
}

fn validators(folder: &Path) -> Result<(Vec<Referee>, Vec<Message>)> {
    let (mut validators, mut notes) = (Vec::new(), Vec::new());
    for name in ["input_validators", "input_format_validators"] {
        for path in entries(&folder.join(name))?.iter().filter(|path| is_program(path)) {
            if path.extension().is_some_and(|extension| extension == "ctd" || extension == "viva") {
                let name = name_of(path);
                notes.push(message!(
                    "Skipping the validator {name}: banrye runs neither Checktestdata nor VIVA.",
                    "검증기 {name}: Checktestdata와 VIVA는 실행할 수 없어 건너뜁니다."
                ));
            } else {
                validators.push(referee(path));
            }
        }
    }
    Ok((validators, notes))
}
