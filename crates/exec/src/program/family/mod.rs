//! What each family of languages needs beyond its entry in the table: above all its warm runtime.
//!
//! A warm runtime pays for a language's start-up once instead of once a case. Each is a small
//! program beside its family's module, and speaks the protocol of `process/protocol.rs`. The
//! user's source is not changed for any of them, and a solution's fresh run has no part of one.

pub mod jvm;
pub mod native;
pub mod node;
pub mod python;

use std::ffi::OsString;

use banrye_base::fault::Result;
pub use native::{StaticData, local_headers};

use super::build::{CompileError, Compiler, Entry, Profile, Recipe, Staged, optional};
use super::language::Family;
use super::source::Source;
use crate::parallel::join;

/// In the scratch folder. Each profiler adds to it as it goes, since its run may be killed. Unless
/// its family reads another form, it holds a line's number for each sample, or `-`.
pub const SAMPLES_FILE: &str = "banrye-samples";

/// What is to be built.
pub struct Order<'a> {
    pub source: &'a Source,
    pub staged: &'a Staged,
    pub profile: Profile,
    /// With its warm runtime.
    pub warm: bool,
}

/// A warm runtime or a profiler, ready to be started in place of one program.
pub struct Wrapper {
    pub entry: Entry,
    /// The entry is the program with the runtime linked in, and not the runtime alone.
    pub replaces_program: bool,
    /// In place of the language's `run`.
    pub run: Vec<String>,
    pub environment: &'static [(&'static str, &'static str)],
    /// Room on top of a program's memory limit: for the runtime, and for earlier runs' garbage.
    pub extra_bytes: u64,
}

/// The wrapper is None if none was ordered, the language has none, or it cannot be built here.
type Built = Result<(Entry, Option<Wrapper>), CompileError>;

pub fn build(compiler: &Compiler, order: &Order) -> Result<Built> {
    match compiler.toolchain.language.family {
        Family::C | Family::Rust => native::build(compiler, order),
        Family::Jvm => jvm::build(compiler, order),
        Family::Python => build_beside(compiler, order, python::wrapper),
        Family::Node if order.warm && order.source.is_es_module() => {
            build_beside(compiler, order, |_, _| Ok(None))
        }
        Family::Node => build_beside(compiler, order, node::wrapper),
        Family::Plain => build_beside(compiler, order, |_, _| Ok(None)),
    }
}

impl Order<'_> {
    /// Just what the table and the source say.
    fn recipe<'a>(&'a self, compiler: &Compiler<'a>) -> Recipe<'a> {
        Recipe {
            last_flags: self.source.flags.iter().map(OsString::from).collect(),
            own_name: self.source.path.display().to_string(),
            has_users_flags: self.source.has_users_flags,
            limits: self.source.compiler_limits,
            ..Recipe::new(self.staged, &compiler.toolchain.language.compile)
        }
    }
}

/// For a wrapper that is a program of its own: the two are built side by side.
fn build_beside(
    compiler: &Compiler,
    order: &Order,
    wrapper: fn(&Compiler, Profile) -> Result<Option<Wrapper>>,
) -> Result<Built> {
    let is_wrapped = order.warm || order.profile == Profile::Sampled;
    let (built, wrapper) = join(
        || compiler.compile(&order.recipe(compiler)),
        || if is_wrapped { wrapper(compiler, order.profile) } else { Ok(None) },
    );
    let (built, wrapper) = (built?, wrapper?);
    Ok(built.map(|entry| (entry, wrapper)))
}

/// Builds a runtime's own `files`.
pub(super) fn build_runtime(
    compiler: &Compiler,
    files: &[(&str, &str)],
    command: &[&str],
) -> Result<Option<Entry>> {
    let template: Vec<String> = command.iter().map(|&word| word.into()).collect();
    optional(compiler.compile(&Recipe::new(&Staged::of_files(files), &template)))
}

impl Wrapper {
    /// A runtime that is started by the language's `run`, with `words` of its folder put before the
    /// word `program`. None if `run` has no such word.
    fn launched_before(
        program: &str,
        compiler: &Compiler,
        entry: Entry,
        words: impl FnOnce(&str) -> Vec<String>,
    ) -> Option<Self> {
        let run = &compiler.toolchain.language.run;
        let (before, after) = run.split_at(run.iter().position(|word| word == program)?);
        let run = [before, &words(entry.folder.to_str()?), after].concat();
        Some(Self { entry, replaces_program: false, run, environment: &[], extra_bytes: 0 })
    }
}
