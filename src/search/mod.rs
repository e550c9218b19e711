//! Looks for a first failure: among the fixed tests, and then among generated inputs.

mod fixed;
mod generated;
mod generator;
mod inputs;
mod largest;
mod learning;
mod record;
mod source;
mod tally;

pub use fixed::{GivenInput, try_given, try_reference, try_tests};
pub use generated::{Effort, search};
pub use inputs::Inputs;
pub use source::Made;
pub use tally::Tally;
