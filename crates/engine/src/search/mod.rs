//! Looks for a first failure: among the stored tests, then among generated inputs, and last
//! among those at full size and those that cost most.

mod drafted;
mod earlier;
mod extension;
mod feedback;
mod fixed;
mod generated;
mod generator;
mod growing;
mod hunt;
mod inputs;
mod largest;
mod learning;
mod pace;
mod record;
mod source;
mod tally;
#[cfg(test)]
mod tests;
mod time_limit;
mod vetting;

pub use earlier::try_earlier;
pub use fixed::{GivenInput, try_given, try_tests};
pub use generated::search;
pub use hunt::{Prober, slowest_shape};
pub use inputs::Inputs;
pub use source::Made;
pub use tally::{Tally, TestResult};
pub use time_limit::derived_time_limit;
pub use vetting::{require_a_voice, vet};
