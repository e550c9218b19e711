//! Builds programs, and runs them under limits.

pub mod parallel;
pub mod process;
pub mod program;
