//! A program that is built.

use std::path::Path;
use std::sync::Arc;

use banrye_base::text::Message;
use banrye_code::{Code, Grammar, Unread, as_commonjs, first_effect};

use super::build::{Entry, PROGRAM_FILE, Profile, Staged, Toolchain};
use super::compat::Adapter;
use super::driver::Driver;
use super::family::{SAMPLES_FILE, StaticData, Wrapper, local_headers, native, python};
use super::language::{Family, Language};
use super::machine::Machine;
use super::source::{CopiedText, Source};
use crate::process::Run;

/// Something that runs.
pub struct Program {
    pub source: Source,
    /// What its author should know of how it was built.
    pub remark: Option<Message>,
    pub(super) toolchain: Arc<Toolchain>,
    pub(super) profile: Profile,
    pub(super) staged: Staged,
    /// None for a file that runs where it lies.
    pub(super) entry: Option<Entry>,
    pub(super) wrapper: Option<Wrapper>,
    pub(super) adapter: Adapter,
}

impl Program {
    /// An executable file, which needs no build.
    pub(super) fn in_place(source: &Source) -> Self {
        Self {
            source: source.clone(),
            remark: None,
            toolchain: Arc::new(Toolchain::without_tools(Arc::new(Language::executable()))),
            profile: Profile::Judge,
            staged: Staged::default(),
            entry: None,
            wrapper: None,
            adapter: Adapter::default(),
        }
    }

    pub fn language(&self) -> &Language {
        &self.toolchain.language
    }

    /// None unless it is a function.
    pub fn driver(&self) -> Option<&Driver> {
        self.staged.driver.as_ref()
    }

    /// Whether its source has a [`Source::prelude`], and a place for one.
    pub fn has_a_prelude(&self) -> bool {
        native::testlib::with_prelude(&self.staged, &self.source).is_some()
    }

    pub fn has_sanitizers(&self) -> bool {
        self.language().family == Family::C
    }

    pub fn has_a_profiler(&self) -> bool {
        let family = self.language().family;
        self.staged.own_files().count() == 1 && !matches!(family, Family::Rust | Family::Plain)
    }

    /// For each sample that the profiler took in a run, the line that was running, if it is known.
    pub fn sampled_lines(&self, run: &Run) -> Vec<Option<u32>> {
        let samples = run.files.iter().find(|(name, _)| name == SAMPLES_FILE);
        let (Some((_, samples)), Some(source)) = (samples, self.staged.own_source()) else {
            return Vec::new();
        };
        match self.language().family {
            Family::C => native::sampled_lines(&self.folder().join(PROGRAM_FILE), source, samples),
            Family::Python => python::sampled_lines(source, samples),
            _ => String::from_utf8_lossy(samples).lines().map(|it| it.parse().ok()).collect(),
        }
    }

    /// Its global and static variables, if it is in C or C++.
    pub fn static_data(&self) -> Option<StaticData> {
        (self.language().family == Family::C)
            .then(|| native::static_data(&self.folder().join(PROGRAM_FILE)))?
    }

    /// The text of the file where it starts.
    pub fn code(&self) -> &str {
        &self.staged.text
    }

    /// That text as a tree.
    pub fn parse(&self) -> Result<Code, Unread> {
        Code::parse(self.code(), self.grammar().ok_or(Unread::Unsupported)?)
    }

    /// None if it has several files, or no grammar reads its language.
    pub fn grammar(&self) -> Option<Grammar> {
        let extension = self.language().taken_extensions.first()?;
        Grammar::of(extension).filter(|_| !self.source.path.is_dir())
    }

    /// The source of a changed copy, for an experiment. None if none may be run.
    pub fn copy(&self, text: String, machine: &dyn Machine) -> Option<Source> {
        self.unguarded_effect(machine).is_none().then(|| self.with_text(text))
    }

    pub(super) fn with_text(&self, text: String) -> Source {
        let text = match self.language().family {
            Family::Node => as_commonjs(&text).into_owned(),
            _ => text,
        };
        Source { text: Some(CopiedText(text)), ..self.source.clone() }
    }

    /// The line on which it can change the user's files, if no guard would stop it. An experiment
    /// might lead it there, though none of its own runs goes there. For another file of the program,
    /// it is the line that names that file.
    pub fn unguarded_effect(&self, machine: &dyn Machine) -> Option<u32> {
        if machine.is_guarded() {
            return None;
        }
        let extension = self.language().taken_extensions.first().map_or("", String::as_str);
        first_effect(self.code(), extension).or_else(|| {
            let others = self.staged.own_files().skip(1);
            let others =
                others.map(|(path, it)| (path.clone(), String::from_utf8_lossy(it).into()));
            let mut others = others.chain(local_headers(&self.source));
            let (path, _) = others.find(|(_, text)| first_effect(text, extension).is_some())?;
            let name = path.file_stem().unwrap_or_default().to_string_lossy();
            Some(self.code().lines().position(|it| it.contains(&*name)).unwrap_or(0) as u32 + 1)
        })
    }

    /// What a program that is a folder holds beside its sources.
    pub fn data_files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let files = self
            .staged
            .files
            .iter()
            .filter(|(name, _)| !self.staged.is_renamed && !self.staged.sources.contains(name));
        files.filter_map(|(name, bytes)| Some((name.to_str()?, bytes.as_slice())))
    }

    /// What it wrote to stderr, speaking of the user's own file rather than of our copy.
    pub fn own_words(&self, stderr: &[u8]) -> String {
        let words = String::from_utf8_lossy(stderr);
        self.staged.with_own_name(&words, self.folder(), &self.source.short_name())
    }

    /// Whether it may open its stdout again by a path.
    pub(super) fn names_stdout(&self) -> bool {
        const PATHS: [&str; 3] = ["dev/stdout", "dev//stdout", "/fd/1"];
        let names_it = |bytes: &[u8]| {
            PATHS.iter().any(|path| memchr::memmem::find(bytes, path.as_bytes()).is_some())
        };
        match self.entry {
            Some(_) => self.staged.files.iter().any(|(_, bytes)| names_it(bytes)),
            None => std::fs::read(&self.source.path).is_ok_and(|bytes| names_it(&bytes)),
        }
    }

    pub(super) fn warm_runtime(&self) -> Option<&Wrapper> {
        self.wrapper.as_ref().filter(|_| self.profile.is_warm())
    }

    fn folder(&self) -> &Path {
        self.entry.as_ref().map_or(self.source.folder(), |entry| &entry.folder)
    }
}
