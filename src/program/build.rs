//! Builds programs, each at most once.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use super::cache::{Cache, Entry};
use super::command::{Blanks, PROGRAM_FILE};
use super::compiler::{CompileError, Compiler, Recipe};
use super::includes::local_headers;
use super::language::{Family, Language};
use super::precompile;
use super::source::Source;
use super::staging::Staged;
use super::table::Languages;
use super::toolchain::Toolchain;
use super::warm::Warmer;
use crate::fault::Result;
use crate::text::message;

const SANITIZERS: [&str; 4] =
    ["-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];

pub type Build = Result<Arc<Program>, CompileError>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// As the judge would build it.
    Judge,
    /// With the address and undefined-behaviour sanitizers. For the C family only.
    Sanitized,
}

/// Something that runs.
pub struct Program {
    pub source: Source,
    pub(super) toolchain: Arc<Toolchain>,
    pub(super) warmer: Option<Warmer>,
    staged: Staged,
    /// None for a file that runs where it lies.
    entry: Option<Entry>,
}

impl Program {
    pub fn language(&self) -> &Language {
        &self.toolchain.language
    }

    pub fn has_sanitizers(&self) -> bool {
        self.language().family == Family::C
    }

    /// The text of the file where it starts.
    pub fn code(&self) -> &str {
        &self.staged.text
    }

    /// What it wrote to stderr, speaking of the user's own file rather than of our copy.
    pub fn own_words(&self, stderr: &[u8]) -> String {
        let words = String::from_utf8_lossy(stderr);
        self.staged.with_own_name(&words, self.folder(), &self.source.short_name())
    }

    fn folder(&self) -> &Path {
        self.entry.as_ref().map_or(self.source.folder(), |entry| &entry.folder)
    }

    pub(super) fn command(&self, template: &[String], memory_mb: u64) -> Result<Vec<OsString>> {
        let folder = self.folder();
        let blanks = Blanks {
            folder,
            program: match self.entry {
                Some(_) => folder.join(PROGRAM_FILE),
                None => path::absolute(&self.source.path)?,
            },
            sources: self.staged.sources.iter().take(1).map(|name| folder.join(name)).collect(),
            class: &self.staged.main_class,
            memory_mb,
        };
        self.toolchain.located(blanks.fill(template))
    }
}

pub struct Builder {
    pub languages: Languages,
    cache: Cache,
    toolchains: Mutex<HashMap<String, Arc<Toolchain>>>,
    /// Held while making what many builds share, so that two at once do not both make it.
    shared_work: Mutex<()>,
}

impl Builder {
    pub fn open() -> Result<Self> {
        let (toolchains, shared_work) = Default::default();
        Ok(Self { languages: Languages::load()?, cache: Cache::open()?, toolchains, shared_work })
    }

    /// The language of `source` with its version, as in "Java 17".
    pub fn label(&self, source: &Source) -> Result<String> {
        let toolchain = self.toolchain(source)?;
        let words = [Some(&toolchain.language.name), toolchain.version.as_ref()];
        Ok(words.into_iter().flatten().cloned().collect::<Vec<_>>().join(" "))
    }

    pub fn build(&self, source: &Source, profile: Profile) -> Result<Build> {
        let toolchain = self.toolchain(source)?;
        let language = &toolchain.language;
        let program = |staged, entry, warmer| {
            Arc::new(Program {
                source: source.clone(),
                toolchain: toolchain.clone(),
                warmer,
                staged,
                entry,
            })
        };
        if language.id == Language::executable().id && source.path.is_file() {
            return Ok(Ok(program(Staged::default(), None, None)));
        }
        let staged = Staged::of(source, language)?;
        let compiler = Compiler { cache: &self.cache, toolchain: &toolchain };
        let built = match language.family {
            Family::C | Family::Rust => self.build_native(&compiler, source, &staged, profile)?,
            _ => build_for_runtime(&compiler, source, &staged)?,
        };
        if built.is_ok() && language.family == Family::Jvm && staged.main_class.is_empty() {
            let reason = message!("there is no `main` to start at", "시작할 `main`이 없습니다");
            return Ok(Err(CompileError { words: String::new(), reason: Some(reason) }));
        }
        Ok(built.map(|(entry, warmer)| program(staged, Some(entry), warmer)))
    }

    fn toolchain(&self, source: &Source) -> Result<Arc<Toolchain>> {
        let language = source.language(&self.languages)?;
        if language.id == Language::executable().id {
            return Toolchain::find(language).map(Arc::new);
        }
        let mut known = self.toolchains.lock();
        if !known.contains_key(&language.id) {
            known.insert(language.id.clone(), Arc::new(Toolchain::find(language.clone())?));
        }
        Ok(known[&language.id].clone())
    }

    fn build_native(
        &self,
        compiler: &Compiler,
        source: &Source,
        staged: &Staged,
        profile: Profile,
    ) -> Result<Built> {
        let language = &compiler.toolchain.language;
        let own_name = source.path.display().to_string();
        let mut recipe = recipe_for(source, staged, language, &own_name);
        let shared_work = self.shared_work.lock();
        recipe.first_flags = compiler.supported(&language.standards, true)?;
        let mut warmer = None;
        let mut precompiled = None;
        if profile == Profile::Sanitized {
            recipe.last_flags.extend(SANITIZERS.map(OsString::from));
        } else {
            if language.family == Family::C && source.flags.is_empty() {
                precompiled =
                    precompile::header_folder(compiler, &staged.text, &recipe.first_flags)?;
            }
            recipe.first_flags.extend(compiler.supported(&language.link, false)?);
            warmer = Warmer::prepare(compiler)?;
            recipe.first_flags.extend(warmer.as_ref().and_then(Warmer::link_flag));
        }
        drop(shared_work);
        if language.family == Family::C {
            recipe.also_read = local_headers(source).into_values().collect();
            let own_folder = (!recipe.also_read.is_empty()).then(|| ("-iquote", source.folder()));
            let others =
                precompiled.iter().map(|entry| &entry.folder).chain(&source.include_folders);
            for (flag, folder) in
                own_folder.into_iter().chain(others.map(|it| ("-I", PathBuf::as_path(it))))
            {
                recipe.first_flags.extend([flag.into(), path::absolute(folder)?.into()]);
            }
        }
        Ok(compiler.compile(&recipe)?.map(|entry| (entry, warmer)))
    }
}

type Built = Result<(Entry, Option<Warmer>), CompileError>;

fn recipe_for<'a>(
    source: &Source,
    staged: &'a Staged,
    language: &'a Language,
    own_name: &'a str,
) -> Recipe<'a> {
    let last_flags = source.flags.iter().map(OsString::from).collect();
    Recipe { last_flags, own_name, ..Recipe::new(staged, &language.compile) }
}

/// A runtime's warmer is a program of its own, so the two are built side by side.
fn build_for_runtime(compiler: &Compiler, source: &Source, staged: &Staged) -> Result<Built> {
    let own_name = source.path.display().to_string();
    let recipe = recipe_for(source, staged, &compiler.toolchain.language, &own_name);
    let mut warmer = Ok(None);
    let built = std::thread::scope(|scope| {
        scope.spawn(|| warmer = Warmer::prepare(compiler));
        compiler.compile(&recipe)
    })?;
    let warmer = warmer?;
    Ok(built.map(|entry| (entry, warmer)))
}
