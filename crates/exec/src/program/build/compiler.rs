//! One cached run of a compiler.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{self, message};

use super::cache::{Cache, Entry};
use super::command::{Blanks, PROGRAM_FILE};
use super::dependencies::files_read;
use super::refusal::{self, CompileError};
use super::staging::Staged;
use super::toolchain::{TOOL_MEGABYTES, Toolchain, tool_output};
use crate::process::{Cancel, Ending, Limits, MIB, Run};
use crate::program::compat;
use crate::program::language::Language;
use crate::program::source::CompilerLimits;

const USUAL_SECONDS: u16 = 30;

/// What to compile, and how.
#[derive(Clone)]
pub struct Recipe<'a> {
    pub staged: &'a Staged,
    pub template: &'a [String],
    /// Placed right after the compiler's name, so that the template outranks them.
    pub first_flags: Vec<OsString>,
    pub last_flags: Vec<OsString>,
    /// The flags have the compiler list the files that it reads on its stdout.
    pub lists_files: bool,
    /// What else the result depends on, which no list of files would show.
    pub also_keyed_by: Vec<String>,
    /// The user's name for the source, for the compiler's messages.
    pub own_name: String,
    /// The user has typed some of the flags.
    pub has_users_flags: bool,
    pub limits: CompilerLimits,
}

impl<'a> Recipe<'a> {
    pub fn new(staged: &'a Staged, template: &'a [String]) -> Self {
        let (first_flags, last_flags, also_keyed_by) = Default::default();
        let own_name = "Main".into();
        Self {
            staged,
            template,
            first_flags,
            last_flags,
            lists_files: false,
            also_keyed_by,
            own_name,
            has_users_flags: false,
            limits: CompilerLimits::default(),
        }
    }

    pub fn with_flags(&self, flags: impl IntoIterator<Item = OsString>) -> Self {
        let mut recipe = self.clone();
        recipe.first_flags.extend(flags);
        recipe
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
            // Go takes no flag after its files.
            let is_source_last = self.template.first().is_some_and(|it| it == "go")
                && self.template.last().is_some_and(|it| it == "{source}");
            let end = words.len() - if is_source_last { self.staged.sources.len() } else { 0 };
            words.splice(end..end, self.last_flags.iter().cloned());
            words.splice(1..1, self.first_flags.iter().cloned());
        }
        words
    }
}

pub struct Compiler<'a> {
    pub cache: &'a Cache,
    pub toolchain: &'a Toolchain,
    pub cancel: &'a Cancel,
}

impl Compiler<'_> {
    pub fn compile(&self, recipe: &Recipe) -> Result<Result<Entry, CompileError>> {
        let mut key = self.toolchain.key.clone().and(format!("{:?}", recipe.words(Path::new(""))));
        for (name, content) in &recipe.staged.files {
            key = key.and(name.as_os_str().as_encoded_bytes()).and(content);
        }
        let key = recipe
            .also_keyed_by
            .iter()
            .fold(key.and(format!("{:?}", recipe.limits)), |key, part| key.and(part));
        self.cache.get_or_make(key, |folder| self.compile_in(folder, recipe))
    }

    /// The first of the `choices` with whose flags the compiler builds the language's probe.
    pub fn first_supported(&self, choices: &[Vec<String>]) -> Result<Vec<OsString>> {
        self.probe(choices, true)
    }

    /// The flags of each of the `choices` that builds the probe together with those taken before.
    pub fn all_supported(&self, choices: &[Vec<String>]) -> Result<Vec<OsString>> {
        self.probe(choices, false)
    }

    fn probe(&self, choices: &[Vec<String>], first_only: bool) -> Result<Vec<OsString>> {
        const ANSWER: &str = "flags";
        if choices.is_empty() {
            return Ok(Vec::new());
        }
        let Language { compile, probe, .. } = &*self.toolchain.language;
        let key = format!("{choices:?} {first_only} {compile:?} {probe:?}");
        let entry = self.cache.get_or_make(self.toolchain.key.clone().and(key), |folder| {
            let mut taken = Vec::new();
            for choice in choices {
                if self.builds_probe(&[taken.as_slice(), choice].concat(), folder)? {
                    taken.extend_from_slice(choice);
                    if first_only {
                        break;
                    }
                }
            }
            Ok(fs::write(folder.join(ANSWER), taken.join("\n")).map(|()| Vec::new()))
        })??;
        Ok(fs::read_to_string(entry.folder.join(ANSWER))?.lines().map(OsString::from).collect())
    }

    fn builds_probe(&self, flags: &[String], within: &Path) -> Result<bool> {
        let (language, folder) = (&self.toolchain.language, tempfile::tempdir_in(within)?);
        let staged = Staged::of_text(language.probe.clone(), language, "");
        let recipe =
            Recipe::new(&staged, &language.compile).with_flags(flags.iter().map(OsString::from));
        let run = self.run(folder.path(), &recipe)?;
        if !run.succeeded() {
            refusal::require_room(within, &tool_output(&run))?;
        }
        Ok(run.succeeded())
    }

    fn limits(&self, recipe: &Recipe) -> Limits {
        let usual = Duration::from_secs(
            self.toolchain.language.compile_seconds.unwrap_or(USUAL_SECONDS).into(),
        );
        Limits::new(
            recipe.limits.time.unwrap_or(usual),
            recipe.limits.megabytes.unwrap_or(TOOL_MEGABYTES) * MIB,
        )
    }

    fn run(&self, folder: &Path, recipe: &Recipe) -> Result<Run> {
        recipe.staged.write_into(folder)?;
        self.toolchain.run_tool(
            recipe.words(folder),
            Some(folder.to_owned()),
            self.limits(recipe),
            self.cancel,
        )
    }

    /// Gives the files elsewhere that it read.
    fn compile_in(
        &self,
        folder: &Path,
        recipe: &Recipe,
    ) -> Result<Result<Vec<PathBuf>, CompileError>> {
        if recipe.template.is_empty() {
            return recipe.staged.write_into(folder).map(|()| Ok(Vec::new()));
        }
        let mut run = self.run(folder, recipe)?;
        let listed = if recipe.lists_files { std::mem::take(&mut run.stdout) } else { Vec::new() };
        if run.succeeded() {
            return Ok(Ok(files_read(&recipe.words(folder), &text::decode(&listed), folder)));
        }
        self.explain(&run, recipe, folder).map(Err)
    }

    /// What is wrong with the code. An error says that something else is.
    fn explain(&self, run: &Run, recipe: &Recipe, folder: &Path) -> Result<CompileError> {
        let (said, seconds) = (tool_output(run), self.limits(recipe).cpu.as_secs_f64());
        let is_too_large = run.ending == Ending::OverOutput || refusal::met_our_file_limit(&said);
        if !is_too_large {
            refusal::require_room(folder, &said)?;
        }
        // Tools that build the probe work, whatever they have said.
        let tools_work = || -> Result<bool> {
            Ok(!self.toolchain.language.probe.is_empty() && self.builds_probe(&[], folder)?)
        };
        let reason = match run.ending {
            Ending::OverCpuTime => Some(message!(
                "compiling took over {seconds} s",
                "컴파일이 {seconds}초 안에 끝나지 않았습니다"
            )),
            ending if is_too_large || ending == Ending::OverMemory => Some(message!(
                "the compiler ran out of memory or room: look for a huge array",
                "컴파일러가 메모리나 공간을 너무 많이 씁니다. 너무 큰 배열이 있는지 보세요"
            )),
            _ if refusal::was_starved(&said) => return Err(self.toolchain.broken(said)),
            _ if let Some(fault) = refusal::missing_boost(&said) => return Err(fault),
            _ if let Some(fault) = compat::linux_only(&said) => return Err(fault),
            Ending::Exited(_)
                if recipe.has_users_flags && !refusal::speaks_of_the_code(&said, recipe.staged) =>
            {
                let message = message!(
                    "the compiler does not take these --flags",
                    "컴파일러가 --flags의 옵션을 받아들이지 않습니다"
                );
                return Err(Fault::new(Kind::Usage, message).with_quote(said));
            }
            Ending::Exited(_)
                if refusal::speaks_of_the_code(&said, recipe.staged) || tools_work()? =>
            {
                refusal::too_much_data(&said).or_else(|| compat::visual_studio_only(&said))
            }
            _ => return Err(self.toolchain.broken(said)),
        };
        // Where the reason is known, a page of the linker's complaints would only bury it.
        let lines = said.split_inclusive('\n').take(if reason.is_some() { 4 } else { usize::MAX });
        let words =
            recipe.staged.with_own_name(&lines.collect::<String>(), folder, &recipe.own_name);
        Ok(CompileError { words, reason })
    }
}

/// The result of a build that we can do without, whether the code or the compiler is to blame.
pub fn optional<T>(built: Result<Result<T, CompileError>>) -> Result<Option<T>> {
    match built {
        Err(fault) if fault.kind == Kind::Toolchain => Ok(None),
        built => Ok(built?.ok()),
    }
}
