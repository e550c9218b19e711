//! One cached run of a compiler, and whose fault it is when that fails.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::cache::{Cache, Entry};
use super::command::{Blanks, PROGRAM_FILE};
use super::staging::Staged;
use super::toolchain::{Toolchain, tool_output};
use crate::fault::{Fault, Result};
use crate::process::{Ending, MIB};
use crate::text::{Message, message};

const USUAL_SECONDS: u16 = 30;

/// The compiler refused the code.
#[derive(Clone, Debug)]
pub struct CompileError {
    /// The compiler's own words.
    pub words: String,
    pub reason: Option<Message>,
}

/// What to compile, and how.
pub struct Recipe<'a> {
    pub staged: &'a Staged,
    pub template: &'a [String],
    /// Placed right after the compiler's name, so that the template outranks them.
    pub first_flags: Vec<OsString>,
    pub last_flags: Vec<OsString>,
    /// What else the result depends on: the text of headers.
    pub also_read: Vec<String>,
    /// The user's name for the source, for the compiler's messages.
    pub own_name: &'a str,
}

impl<'a> Recipe<'a> {
    pub fn new(staged: &'a Staged, template: &'a [String]) -> Self {
        let (first_flags, last_flags) = Default::default();
        Self { staged, template, first_flags, last_flags, also_read: Vec::new(), own_name: "Main" }
    }

    fn words(&self, folder: &Path) -> Vec<OsString> {
        let blanks = Blanks {
            folder,
            program: PROGRAM_FILE.into(),
            sources: self.staged.sources.clone(),
            class: &self.staged.main_class,
            memory_mb: 0,
        };
        let mut words = blanks.fill(self.template);
        if !words.is_empty() {
            words.splice(1..1, self.first_flags.iter().cloned());
            words.extend(self.last_flags.iter().cloned());
        }
        words
    }
}

pub struct Compiler<'a> {
    pub cache: &'a Cache,
    pub toolchain: &'a Toolchain,
}

impl Compiler<'_> {
    pub fn compile(&self, recipe: &Recipe) -> Result<Result<Entry, CompileError>> {
        let mut key = self.toolchain.key.clone().and(format!("{:?}", recipe.words(Path::new(""))));
        for (name, content) in &recipe.staged.files {
            key = key.and(name.as_os_str().as_encoded_bytes()).and(content);
        }
        let key = recipe.also_read.iter().fold(key, |key, header| key.and(header));
        self.cache.get_or_make(key, |folder| self.compile_in(folder, recipe))
    }

    /// Those of the `flags` that the compiler takes: the first such, or all of them.
    pub fn supported(&self, flags: &[String], first_only: bool) -> Result<Vec<OsString>> {
        const ANSWER: &str = "flags";
        if flags.is_empty() {
            return Ok(Vec::new());
        }
        let language = &self.toolchain.language;
        let key = self.toolchain.key.clone().and(format!("{flags:?} {:?}", language.compile));
        let staged = Staged::of_text(language.probe.clone(), language, "");
        let entry = self.cache.get_or_make(key, |folder| {
            let mut taken = Vec::new();
            for flag in flags {
                let first_flags =
                    taken.iter().chain([&flag.as_str()]).map(OsString::from).collect();
                let recipe = Recipe { first_flags, ..Recipe::new(&staged, &language.compile) };
                if optional(self.compile_in(folder, &recipe))?.is_some() {
                    taken.push(flag.as_str());
                    if first_only {
                        break;
                    }
                }
            }
            let _ = fs::remove_file(folder.join(PROGRAM_FILE));
            Ok(fs::write(folder.join(ANSWER), taken.join("\n")))
        })??;
        Ok(fs::read_to_string(entry.folder.join(ANSWER))?.lines().map(OsString::from).collect())
    }

    fn compile_in(&self, folder: &Path, recipe: &Recipe) -> Result<Result<(), CompileError>> {
        recipe.staged.write_into(folder)?;
        if recipe.template.is_empty() {
            return Ok(Ok(()));
        }
        let seconds = self.toolchain.language.compile_seconds.unwrap_or(USUAL_SECONDS);
        let time = Duration::from_secs(seconds.into());
        let run = self.toolchain.run_tool(recipe.words(folder), Some(folder.to_owned()), time)?;
        if run.succeeded() {
            return Ok(Ok(()));
        }
        let said = tool_output(&run);
        require_room(folder, &said)?;
        let reason = match run.ending {
            Ending::OverCpuTime => Some(message!(
                "compiling took over {seconds} s",
                "컴파일이 {seconds}초 안에 끝나지 않았습니다"
            )),
            Ending::OverMemory | Ending::OverOutput => Some(message!(
                "the compiler ran out of memory or room",
                "컴파일러가 메모리나 공간을 너무 많이 씁니다"
            )),
            Ending::Exited(_) if speaks_of_the_code(&said, recipe.staged) => None,
            _ => return Err(self.toolchain.broken(said)),
        };
        let words = recipe.staged.with_own_name(&said, folder, recipe.own_name);
        Ok(Err(CompileError { words, reason }))
    }
}

/// The result of a build that we can do without, whether the code or the compiler is to blame.
pub fn optional<T>(built: Result<Result<T, CompileError>>) -> Result<Option<T>> {
    match built {
        Err(fault) if fault.kind == crate::fault::Kind::Toolchain => Ok(None),
        built => Ok(built?.ok()),
    }
}

/// A compiler that objects to code names the file, or else a linker names a symbol.
fn speaks_of_the_code(said: &str, staged: &Staged) -> bool {
    const LINKER: [&str; 5] = [
        "undefined reference",
        "undefined symbol",
        "Undefined symbols",
        "main package",
        "function main",
    ];
    staged.sources.is_empty()
        || staged.files.iter().any(|(name, _)| said.contains(&*name.to_string_lossy()))
        || LINKER.iter().any(|words| said.contains(words))
        // Python reports a wrong indentation without the file's name.
        || said.starts_with("Sorry: ")
}

/// A compiler that could not write may well name the file, so this is asked first.
fn require_room(folder: &Path, said: &str) -> Result<()> {
    // A diagnostic that quotes the user's code may hold any words.
    let own_words = || said.lines().filter(|line| !line.contains('"') && !line.contains(" | "));
    let complaints = [
        ("No space left on device", io::ErrorKind::StorageFull),
        ("Disk quota exceeded", io::ErrorKind::QuotaExceeded),
        ("File too large", io::ErrorKind::FileTooLarge),
        ("File size limit exceeded", io::ErrorKind::FileTooLarge),
    ];
    let complaint =
        complaints.into_iter().find(|(words, _)| own_words().any(|it| it.contains(words)));
    complaint
        .map_or(Ok(()), |(_, kind)| Err(kind.into()))
        .and_then(|()| tempfile::tempfile_in(folder)?.write_all(&vec![0; MIB as usize]))
        .map_err(|error| {
            let (cache, temporary) =
                (folder.parent().unwrap_or(folder).display(), std::env::temp_dir());
            let temporary = temporary.display();
            Fault::from(error).with_quote(said).with_help(message!(
                "The compiler needs room in {cache} and in {temporary}.",
                "컴파일하려면 이 두 곳에 빈 공간이 있어야 합니다: {cache}, {temporary}"
            ))
        })
}
