//! From a source file to something that runs: languages, builds and their cache, warm runtimes.

mod build;
mod cache;
mod command;
mod compiler;
mod entry_class;
mod includes;
mod language;
mod precompile;
mod runner;
mod source;
mod staging;
mod table;
mod toolchain;
mod warm;

pub use build::{Builder, Profile, Program};
pub use compiler::CompileError;
pub use includes::local_headers;
pub use runner::{Isolation, Runner};
pub use source::Source;
