//! From one run and the right answer to a verdict.

mod checker;
mod compare;
mod crash;
mod sanitizer;
mod verdict;

pub use checker::{Protocol, Ruling, trimmed};
pub use compare::{Comparison, Difference, Spacing, Tolerance};
pub use crash::{fault_in_running, reported_error};
pub use sanitizer::finding;
pub use verdict::{Rejection, Verdict};
