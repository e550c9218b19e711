//! A program that is built, and how to start it.

use std::ffi::OsString;
use std::path::{self, Path};
use std::sync::Arc;

use super::build::{Blanks, Entry, PROGRAM_FILE, Profile, Staged, Toolchain};
use super::family::{SAMPLES_FILE, StaticData, Wrapper, native, python};
use super::language::{Family, Language};
use super::source::Source;
use crate::code::{Code, Grammar, Unread};
use crate::fault::Result;
use crate::process::{Launch, MIB, Run};

/// All that a program sees of the user's environment: what finds its runtime and libraries.
const PASSED_ON: [&str; 3] = ["PATH", "HOME", "LD_LIBRARY_PATH"];
/// Node.js is told that it has half of this. A deep stack counts against the memory limit anyway.
const LEAST_STACK: u64 = 128 * MIB;
/// Leaks are no fault in a solution, and looking for them needs rights that it lacks. An
/// abort gets a stack trace, which names the line behind a failed check in the library.
const SANITIZER_OPTIONS: (&str, &str) =
    ("ASAN_OPTIONS", "detect_leaks=0:allocator_may_return_null=1:handle_abort=1");

/// Something that runs.
pub struct Program {
    pub source: Source,
    pub(super) toolchain: Arc<Toolchain>,
    pub(super) profile: Profile,
    pub(super) staged: Staged,
    /// None for a file that runs where it lies.
    pub(super) entry: Option<Entry>,
    pub(super) wrapper: Option<Wrapper>,
}

/// How a program is to be started.
#[derive(Clone, Copy)]
pub struct Invocation<'a> {
    pub arguments: &'a [String],
    pub memory_mb: u64,
    pub guarded: bool,
}

impl Program {
    /// An executable file, which needs no build.
    pub(super) fn in_place(source: &Source) -> Self {
        Self {
            source: source.clone(),
            toolchain: Arc::new(Toolchain::without_tools(Arc::new(Language::executable()))),
            profile: Profile::Judge,
            staged: Staged::default(),
            entry: None,
            wrapper: None,
        }
    }

    pub fn language(&self) -> &Language {
        &self.toolchain.language
    }

    pub fn has_sanitizers(&self) -> bool {
        self.language().family == Family::C
    }

    pub fn has_a_profiler(&self) -> bool {
        let family = self.language().family;
        self.staged.files.len() == 1 && !matches!(family, Family::Rust | Family::Plain)
    }

    /// For each sample that the profiler took in a run, the line that was running, if it is known.
    pub fn sampled_lines(&self, run: &Run) -> Vec<Option<u32>> {
        let samples = run.files.iter().find(|(name, _)| name == SAMPLES_FILE);
        let (Some((_, samples)), Some(source)) = (samples, self.staged.sources.first()) else {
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

    /// What it wrote to stderr, speaking of the user's own file rather than of our copy.
    pub fn own_words(&self, stderr: &[u8]) -> String {
        let words = String::from_utf8_lossy(stderr);
        self.staged.with_own_name(&words, self.folder(), &self.source.short_name())
    }

    /// Whether it may open its stdout again by a path.
    pub(super) fn names_stdout(&self) -> bool {
        const PATHS: [&str; 2] = ["dev/stdout", "/fd/1"];
        let names_it = |bytes: &[u8]| {
            PATHS.iter().any(|path| memchr::memmem::find(bytes, path.as_bytes()).is_some())
        };
        match self.entry {
            Some(_) => self.staged.files.iter().any(|(_, bytes)| names_it(bytes)),
            None => std::fs::read(&self.source.path).is_ok_and(|bytes| names_it(&bytes)),
        }
    }

    pub(super) fn fresh_launch(&self, invocation: Invocation) -> Result<Launch> {
        if let Some(profiler) = self.wrapper.as_ref().filter(|_| self.profile == Profile::Sampled) {
            return self.wrapped_launch(profiler, invocation);
        }
        let options = (self.profile == Profile::Sanitized).then_some(SANITIZER_OPTIONS);
        self.launch(&self.language().run, self.entry.as_ref(), options.as_slice(), invocation)
    }

    pub(super) fn warm_runtime(&self) -> Option<&Wrapper> {
        self.wrapper.as_ref().filter(|_| self.profile == Profile::Judge)
    }

    pub(super) fn wrapped_launch(
        &self,
        wrapper: &Wrapper,
        invocation: Invocation,
    ) -> Result<Launch> {
        let entry =
            if wrapper.replaces_program { Some(&wrapper.entry) } else { self.entry.as_ref() };
        self.launch(&wrapper.run, entry, wrapper.environment, invocation)
    }

    fn folder(&self) -> &Path {
        self.entry.as_ref().map_or(self.source.folder(), |entry| &entry.folder)
    }

    fn launch(
        &self,
        template: &[String],
        entry: Option<&Entry>,
        variables: &[(&str, &str)],
        Invocation { arguments, memory_mb, guarded }: Invocation,
    ) -> Result<Launch> {
        let folder = entry.map_or(self.source.folder(), |entry| &entry.folder);
        let blanks = Blanks {
            folder,
            program: match entry {
                Some(_) => folder.join(PROGRAM_FILE),
                None => path::absolute(&self.source.path)?,
            },
            sources: self.staged.sources.iter().take(1).map(|name| folder.join(name)).collect(),
            class: &self.staged.main_class,
            memory_mb,
        };
        let mut command = self.toolchain.located(blanks.fill(template))?;
        command.extend(arguments.iter().map(OsString::from));
        let passed_on =
            PASSED_ON.iter().filter_map(|&name| Some((name.into(), std::env::var_os(name)?)));
        let environment = (passed_on.chain(self.toolchain.own_environment()))
            .chain(variables.iter().map(|&(name, value)| (name.into(), value.into())))
            .collect();
        let stack_bytes = Some((memory_mb * MIB).max(LEAST_STACK));
        Ok(Launch { command, environment, build_folder: None, guarded, stack_bytes })
    }
}
