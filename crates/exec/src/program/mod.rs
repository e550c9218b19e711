//! From a source file to runs of it: languages, builds and their cache, fresh and warm runs.

mod build;
mod built;
mod compat;
mod counters;
mod driver;
mod executor;
pub mod fake;
mod family;
mod install;
mod invocation;
mod language;
mod language_table;
mod machine;
mod neighbours;
mod source;

pub use build::{Build, CacheState, CompileError, Profile, SATURATE_FILE};
pub use built::Program;
pub use compat::with_own_devices;
pub use counters::{Comparison, Counts};
pub use driver::Driver;
pub use executor::{Executor, Start, Unchecked, Warm};
pub use family::local_headers;
pub use install::install_command;
pub use invocation::Invocation;
pub use language::{Family, Language};
pub use language_table::Languages;
pub use machine::{Isolation, LocalMachine, Machine};
pub use neighbours::neighbours;
pub use source::{CompilerLimits, Source, with_constants};
