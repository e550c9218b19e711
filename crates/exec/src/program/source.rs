//! A program as someone keeps it: a file or a folder, and what is known about building it.

use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::message;
use banrye_code::signature::{Dialect, Reading, Signature};

use super::family::{local_headers, node};
use super::language::Language;
use super::language_table::Languages;
use super::neighbours::neighbours;
use crate::process;

#[derive(Clone, Debug, Default)]
pub struct Source {
    pub path: PathBuf,
    /// Stands in for the text of its file, in an experiment on a changed copy.
    pub text: Option<CopiedText>,
    /// The id of its language, where the extension is not to decide.
    pub language: Option<String>,
    /// Compiler flags, which outrank the language's own.
    pub flags: Vec<String>,
    /// They were typed, and may be what a compiler objects to.
    pub has_users_flags: bool,
    /// Of C++, by its year: the newest that its judge offers.
    pub newest_standard: Option<u32>,
    /// Where else its headers may be.
    pub include_folders: Vec<PathBuf>,
    /// C++ that is compiled after `testlib.h` and before the source's own text. The program is then
    /// built at `-Og`, which neither merges nor copies calls.
    pub prelude: Option<&'static str>,
    /// A package's sequences such as `{{max_n}}`, each with what takes its place in the text.
    pub constants: Vec<(String, String)>,
    pub compiler_limits: CompilerLimits,
    /// It is built with the modules beside it that it imports, as no judge builds a solution.
    pub has_neighbours: bool,
    /// It makes or checks inputs, so its fresh runs may have the warm runtime linked in.
    pub is_a_tool: bool,
    /// What is called, if it is judged as a function.
    pub function: Option<Arc<Signature>>,
    /// An `input.txt` that it opens is to be the case.
    pub is_served_its_file: bool,
}

/// No other crate can make one, so no experiment gets around [`Program::copy`](super::Program::copy).
#[derive(Clone, Debug)]
pub struct CopiedText(pub(super) String);

/// In place of the usual ones.
#[derive(Clone, Copy, Debug, Default)]
pub struct CompilerLimits {
    pub time: Option<Duration>,
    pub megabytes: Option<u64>,
}

pub fn with_constants(text: String, constants: &[(String, String)]) -> String {
    constants.iter().fold(text, |text, (sequence, value)| text.replace(sequence, value))
}

impl Source {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    /// A compiler works in another folder, so the paths among these are made to start from here.
    pub fn with_users_flags(self, mut flags: Vec<String>) -> Self {
        let mut names_a_macro = false;
        for flag in &mut flags {
            let joined =
                ["-I", "-L"].into_iter().find(|it| flag.starts_with(it)).unwrap_or_default();
            let path = Path::new(&flag[joined.len()..]);
            let absolute =
                std::path::absolute(path).ok().filter(|_| path.exists() && !names_a_macro);
            names_a_macro = ["-D", "-U"].contains(&flag.as_str());
            if let Some(absolute) = absolute {
                *flag = format!("{joined}{}", absolute.display());
            }
        }
        Self { has_users_flags: !flags.is_empty(), flags, ..self }
    }

    /// A copy is none, whatever its file is called.
    pub(super) fn is_es_module(&self) -> bool {
        self.text.is_none() && self.path.extension().is_some_and(node::is_module)
    }

    pub fn names_a_standard(&self) -> bool {
        self.flags.iter().any(|it| it.starts_with("-std="))
    }

    pub fn is_a_copy(&self) -> bool {
        self.text.is_some()
    }

    pub(super) fn asks_for_sanitizers(&self) -> bool {
        self.flags.iter().any(|flag| flag.starts_with("-fsanitize="))
    }

    /// The file's name without its folder.
    pub fn short_name(&self) -> String {
        file::name_of(&self.path)
    }

    /// The folder that holds it.
    pub fn folder(&self) -> &Path {
        file::folder_of(&self.path)
    }

    /// Every file of a program that is a folder, in order of name. Hidden ones do not count.
    pub fn files_within(&self) -> impl Iterator<Item = PathBuf> {
        let walk = walkdir::WalkDir::new(&self.path).min_depth(1).follow_links(true);
        (walk.sort_by_file_name().into_iter())
            .filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
            .flatten()
            .filter(|entry| entry.file_type().is_file())
            .map(walkdir::DirEntry::into_path)
    }

    /// Itself, and the headers and modules beside it that it names.
    pub fn files(&self) -> impl Iterator<Item = PathBuf> + use<> {
        [self.path.clone()]
            .into_iter()
            .chain(local_headers(self).into_keys())
            .chain(neighbours(self))
    }

    /// By the rule of Kattis, where a first line such as `#!/usr/bin/env python2` decides.
    pub fn is_python_2(&self) -> bool {
        let says_so = |path: PathBuf| {
            path.extension().is_some_and(|it| it == "py")
                && file::read_text(&path, Kind::Usage).is_ok_and(|text| {
                    text.lines()
                        .next()
                        .is_some_and(|it| it.starts_with("#!") && it.contains("python2"))
                })
        };
        self.files_within().chain([self.path.clone()]).any(says_so)
    }

    /// Fails, and names the path, if nothing is there.
    pub fn metadata(&self) -> Result<Metadata> {
        self.path.metadata().map_err(|error| Fault::unreadable(Kind::Usage, &self.path, &error))
    }

    pub fn language(&self, languages: &Languages) -> Result<Arc<Language>> {
        let kind = self.metadata()?;
        if let Some(id) = &self.language {
            return languages.named(id);
        }
        let found = if kind.is_dir() {
            self.scripted().or_else(|| self.files_within().find_map(|file| languages.of(&file)))
        } else {
            let executable = || process::is_executable(&self.path).then(Language::executable);
            languages.of(&self.path).or_else(|| executable().map(Arc::new))
        };
        found.ok_or_else(|| {
            let message = message!(
                "banrye does not know its language, and it is not executable",
                "어떤 언어인지 알 수 없고, 실행 파일도 아닙니다"
            );
            let fault = Fault::new(Kind::Unsupported, message).in_file(self.path.display());
            fault.with_help(languages.choices())
        })
    }

    /// None if functions in its language are not judged, or it is a folder.
    pub(super) fn reading(&self, languages: &Languages) -> Result<Option<Reading>> {
        let language = self.language(languages)?;
        let dialect = language.taken_extensions.first().and_then(|it| Dialect::of(it));
        let read = |dialect| Ok(Reading::of(&file::read_text(&self.path, Kind::Usage)?, dialect));
        dialect.filter(|_| !self.path.is_dir()).map(read).transpose()
    }

    /// A folder may bring its own `build` and `run` scripts, as in ICPC problem packages.
    fn scripted(&self) -> Option<Arc<Language>> {
        let [builds, runs] = ["build", "run"].map(|script| self.path.join(script).is_file());
        let compile = if builds { vec!["{folder}/build".into()] } else { Vec::new() };
        let run = vec!["{folder}/run".into()];
        (builds || runs).then(|| Arc::new(Language { compile, run, ..Language::executable() }))
    }
}
