//! A program as someone keeps it: a file or a folder, and what is known about building it.

use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::language::Language;
use super::language_table::Languages;
use crate::fault::{Fault, Kind, Result};
use crate::text::message;
use crate::{file, process};

#[derive(Clone, Debug, Default)]
pub struct Source {
    pub path: PathBuf,
    /// Stands in for the text of its file, in an experiment on a changed copy.
    pub text: Option<String>,
    /// The id of its language, where the extension is not to decide.
    pub language: Option<String>,
    /// Compiler flags, which outrank the language's own.
    pub flags: Vec<String>,
    /// Where else its headers may be.
    pub include_folders: Vec<PathBuf>,
    /// C++ that is compiled after `testlib.h` and before the source's own text. The program is then
    /// built at `-Og`, which neither merges nor copies calls, and has no warm runtime.
    pub prelude: Option<&'static str>,
}

impl Source {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    /// A copy for an experiment. The user's file is never written.
    pub fn with_text(&self, text: String) -> Self {
        Self { text: Some(text), ..self.clone() }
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

    /// A folder may bring its own `build` and `run` scripts, as in ICPC problem packages.
    fn scripted(&self) -> Option<Arc<Language>> {
        let [builds, runs] = ["build", "run"].map(|script| self.path.join(script).is_file());
        let compile = if builds { vec!["{folder}/build".into()] } else { Vec::new() };
        let run = vec!["{folder}/run".into()];
        (builds || runs).then(|| Arc::new(Language { compile, run, ..Language::executable() }))
    }
}
