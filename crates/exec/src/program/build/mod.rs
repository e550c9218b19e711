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

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Message, message};
use cache::Cache;
pub use cache::{CacheState, Entry};
pub use command::{Blanks, PROGRAM_FILE};
pub use compiler::{Compiler, Recipe, optional};
pub use dependencies::LINKER_LISTING;
use parking_lot::Mutex;
pub use refusal::CompileError;
pub use staging::Staged;
pub use toolchain::{Toolchain, search_path};

use super::built::Program;
use super::compat::{self, Adapter, Copies};
use super::family::native::older_rules;
use super::family::{self, Order};
use super::language::{Family, Language};
use super::language_table::Languages;
use super::source::Source;
use super::{counters, driver};
use crate::process::Cancel;

/// In the scratch folder, for a run of a [`Profile::Rewrapped`] build.
pub const SATURATE_FILE: &str = "banrye-saturate";

pub type Build = Result<Arc<Program>, CompileError>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// As the judge would build it.
    Judge,
    /// The same with no warm runtime, for a program that runs only once or twice.
    FreshOnly,
    /// With the address and undefined-behaviour sanitizers. For the C family only.
    Sanitized,
    /// So that a signed overflow gives another value than it does on a judge: one that wraps at
    /// another point, or with [`SATURATE_FILE`] the nearest that fits. For the C family only.
    Rewrapped,
    /// With a profiler, which [`Program::sampled_lines`] reads the results of.
    Sampled,
    /// With counters, which [`Counts`](super::Counts) are read from.
    Counted,
}

impl Profile {
    pub(super) fn is_warm(self) -> bool {
        matches!(self, Self::Judge | Self::Counted)
    }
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
        cancel: &Cancel,
    ) -> Result<Result<Program, CompileError>> {
        let toolchain = self.toolchain(source)?;
        let language = &toolchain.language;
        if source.has_users_flags
            && (language.compile.is_empty()
                || matches!(language.family, Family::Python | Family::Node))
        {
            let message = message!(
                "it is not compiled, so --flags has no use",
                "컴파일하지 않는 프로그램이라서 --flags를 쓸 수 없습니다"
            );
            return Err(Fault::new(Kind::Usage, message).in_file(source.path.display()));
        }
        if language.id == Language::executable().id && source.path.is_file() {
            return Ok(Ok(Program::in_place(source)));
        }
        let (staged, reminder) = match Staged::of(source, language)? {
            staged if source.is_served_its_file => driver::with_input_served(staged),
            staged => (staged, None),
        };
        let Copies { faithful, plainer } = compat::copies(staged, language);
        let build = |staged| {
            let mut staged = driver::attached(staged, source)?;
            if profile == Profile::Counted && language.family == Family::Python {
                staged.add_source(counters::PYTHON.0, counters::PYTHON.1);
            }
            self.build_staged(source, profile, &toolchain, staged, cancel)
        };
        let built = match (build(faithful)?, plainer) {
            (Err(_), Some((staged, remark))) => {
                build(staged)?.map(|program| Program { remark: Some(remark), ..program })
            }
            (built, _) => built,
        };
        let reminded = |program: Program| {
            let remarks = Vec::from_iter(program.remark.iter().cloned().chain(reminder));
            Program {
                remark: (!remarks.is_empty()).then(|| Message::join(&remarks, " ")),
                ..program
            }
        };
        Ok(built.map(reminded).map_err(compat::with_own_names))
    }

    fn build_staged(
        &self,
        source: &Source,
        profile: Profile,
        toolchain: &Arc<Toolchain>,
        staged: Staged,
        cancel: &Cancel,
    ) -> Result<Result<Program, CompileError>> {
        let compiler = Compiler { cache: &self.cache, toolchain, cancel };
        let order =
            Order { source, staged: &staged, profile, warm: self.warm && profile.is_warm() };
        let (source, remark, (entry, wrapper)) = match family::build(&compiler, &order)? {
            Ok(built) => (source.clone(), None, built),
            Err(error) => {
                // Its copies are then built by the same rules, as they have its flags.
                let Some((source, remark)) = older_rules(&compiler, &order, &error)? else {
                    return own_error(&compiler, &order, error).map(Err);
                };
                let Ok(built) = family::build(&compiler, &Order { source: &source, ..order })?
                else {
                    return own_error(&compiler, &order, error).map(Err);
                };
                (source, Some(remark), built)
            }
        };
        let adapter = Adapter::build(&compiler, &source, &staged)?;
        let (toolchain, entry) = (toolchain.clone(), Some(entry));
        Ok(Ok(Program { source, remark, toolchain, profile, staged, entry, wrapper, adapter }))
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

/// A mistake such as a missing brace shows only in the driver that follows it, so the error is
/// that of the user's code alone.
fn own_error(compiler: &Compiler, order: &Order, error: CompileError) -> Result<CompileError> {
    if order.staged.driver.is_none() || order.source.is_a_copy() {
        return Ok(error);
    }
    if let Some(fault) = driver::of_another_compiler(&error.words) {
        return Err(fault.in_file(order.source.path.display()));
    }
    let Some(staged) = driver::without_the_call(order.staged) else { return Ok(error) };
    let alone = family::build(compiler, &Order { staged: &staged, warm: false, ..*order })?;
    alone.err().ok_or_else(|| driver::uncallable(order.source))
}
