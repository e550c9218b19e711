//! Exact solvers for three online-judge problems, and the engine of the `banrye` command.

mod check;
mod cli;
mod fault;
mod format;
mod judge;
mod package;
mod problems;
mod process;
mod program;
mod report;
mod text;

#[doc(hidden)]
pub use cli::run;
#[doc(hidden)]
pub use format::harness as format_harness;
