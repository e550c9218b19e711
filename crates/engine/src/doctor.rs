//! What is installed, and whether it works.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Message, message};
use banrye_exec::program::{CacheState, Language, Languages, LocalMachine, Source};
use banrye_exec::{parallel, process};
use tempfile::TempDir;

use crate::check::run_once;
use crate::context::Context;
use crate::problem::Problem;
use crate::problem::collection::{self, Collection};

/// For each language's `sample`.
const INPUT: &str = "19 23\n";
const ANSWER: &str = "42";

pub struct Checkup {
    pub languages: Vec<(Arc<Language>, Health)>,
    /// What the guard cannot do here.
    pub guard_gap: Option<Message>,
    pub has_git: bool,
    pub collections: Result<Vec<Collection>>,
    pub cache: CacheState,
    /// The user's `languages.toml`, if there is one.
    pub table: Option<PathBuf>,
}

pub enum Health {
    /// With its name and version.
    Works(String),
    /// Its tools are there, and the table has no sample to run.
    Untried(String),
    Missing,
    Broken(Fault),
}

pub fn examine(machine: &LocalMachine, context: &Context) -> Result<Checkup> {
    let folder = process::private_folder(&process::temporary_folder())?;
    let languages = Languages::load()?;
    let examined = parallel::map(context.jobs, languages.all(), |language| {
        let health = match health(language, folder.path(), context) {
            Err(fault) if fault.kind == Kind::Interrupted => return Err(fault),
            // A tool that was started has had its say.
            Err(fault) if fault.kind == Kind::Toolchain && fault.quote.is_none() => Health::Missing,
            health => health.unwrap_or_else(Health::Broken),
        };
        Ok((language.clone(), health))
    })?;
    Ok(Checkup {
        languages: examined,
        guard_gap: process::guard_gap(),
        has_git: which::which("git").is_ok(),
        collections: collection::load(),
        cache: machine.cache(),
        table: Languages::users_file(),
    })
}

/// Fails if even the language's sample does not run here.
pub(crate) fn require_working(language: &Language, context: &Context) -> Result<()> {
    if language.sample.is_empty() {
        return Ok(());
    }
    let folder = process::private_folder(&process::temporary_folder())?;
    let Health::Broken(fault) = health(language, folder.path(), context)? else { return Ok(()) };
    let (name, what) = (&language.name, fault.message.clone());
    let message = message!(
        "{name} does not work here: {what}. This says nothing about your solution",
        "여기서는 {name} 코드를 실행할 수 없습니다. {what}. 내 코드의 잘못은 아닙니다",
        what
    );
    Err(Fault::new(Kind::Toolchain, message).with_quote(fault.quote.clone().unwrap_or_default()))
}

fn health(language: &Language, within: &Path, context: &Context) -> Result<Health> {
    let path = TempDir::new_in(within)?.keep().join("Main");
    let path = path.with_extension(language.taken_extensions.first().map_or("", String::as_str));
    fs::write(&path, &language.sample)?;
    let source = Source { language: Some(language.id.clone()), ..Source::new(path) };
    let label = context.machine.label(&source)?;
    if language.sample.is_empty() {
        return Ok(Health::Untried(label));
    }
    let (failure, words) =
        match run_once(&source, Problem::default(), INPUT.into(), &context.unobserved())? {
            Err(error) => (
                message!(
                    "a tiny program does not compile",
                    "간단한 프로그램이 컴파일되지 않습니다"
                ),
                error.words,
            ),
            Ok(ran)
                if ran.rejection.is_none() && ran.run.stdout.trim_ascii() == ANSWER.as_bytes() =>
            {
                return Ok(Health::Works(label));
            }
            Ok(ran) => {
                let failure = message!(
                    "a tiny program does not run rightly",
                    "간단한 프로그램이 제대로 실행되지 않습니다"
                );
                (failure, String::from_utf8_lossy(&ran.run.stdout).into_owned() + &ran.stderr)
            }
        };
    Ok(Health::Broken(Fault::new(Kind::Toolchain, failure).with_quote(words)))
}
