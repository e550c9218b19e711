//! Builds programs, each at most once.

mod cache;
mod command;
mod compiler;
mod dependencies;
mod refusal;
mod seal;
mod staging;
mod toolchain;

use std::collections::HashMap;
use std::sync::Arc;

pub use cache::Entry;
pub use command::{Blanks, PROGRAM_FILE};
pub use compiler::{Compiler, Recipe, optional};
pub use dependencies::LINKER_LISTING;
use parking_lot::Mutex;
pub use refusal::CompileError;
pub use staging::Staged;
pub use toolchain::{Toolchain, search_path};

use super::built::Program;
use super::family::{self, Order};
use super::language::Language;
use super::language_table::Languages;
use super::source::Source;
use crate::fault::Result;
use crate::process::Cancel;
use cache::Cache;

pub type Build = Result<Arc<Program>, CompileError>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// As the judge would build it.
    Judge,
    /// The same with no warm runtime, for a program that runs only once or twice.
    FreshOnly,
    /// With the address and undefined-behaviour sanitizers. For the C family only.
    Sanitized,
    /// With a profiler, which [`Program::sampled_lines`] reads the results of.
    Sampled,
}

pub struct Builder {
    pub languages: Languages,
    pub cache: Cache,
    /// Whether to build what warm runs need, too.
    warm: bool,
    cancel: Cancel,
    toolchains: Mutex<HashMap<String, Arc<Toolchain>>>,
}

impl Builder {
    pub fn open(warm: bool, cancel: &Cancel) -> Result<Self> {
        let (languages, cache) = (Languages::load()?, Cache::open()?);
        Ok(Self { languages, cache, warm, cancel: cancel.clone(), toolchains: Mutex::default() })
    }

    pub fn build(
        &self,
        source: &Source,
        profile: Profile,
    ) -> Result<Result<Program, CompileError>> {
        let toolchain = self.toolchain(source)?;
        if toolchain.language.id == Language::executable().id && source.path.is_file() {
            return Ok(Ok(Program::in_place(source)));
        }
        let staged = Staged::of(source, &toolchain.language)?;
        let compiler = Compiler { cache: &self.cache, toolchain: &toolchain, cancel: &self.cancel };
        let warm = self.warm && profile == Profile::Judge;
        let built = family::build(&compiler, &Order { source, staged: &staged, profile, warm })?;
        Ok(built.map(|(entry, wrapper)| Program {
            source: source.clone(),
            toolchain,
            profile,
            staged,
            entry: Some(entry),
            wrapper,
        }))
    }

    pub fn toolchain(&self, source: &Source) -> Result<Arc<Toolchain>> {
        let language = source.language(&self.languages)?;
        if language.id == Language::executable().id {
            return Ok(Arc::new(Toolchain::without_tools(language)));
        }
        let mut known = self.toolchains.lock();
        if !known.contains_key(&language.id) {
            let toolchain = Toolchain::find(language.clone(), &self.cancel)?;
            known.insert(language.id.clone(), Arc::new(toolchain));
        }
        Ok(known[&language.id].clone())
    }
}
