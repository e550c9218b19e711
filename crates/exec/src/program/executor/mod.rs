//! Runs a built program, from any number of threads.

mod fresh;
mod ledger;
mod pair;
mod servers;
mod unchecked;
mod warm;

use banrye_base::fault::Result;
pub use fresh::Fresh;
pub use pair::{Pair, Speakers};
pub use servers::Servers;
pub use unchecked::Unchecked;
pub use warm::Warm;

use crate::process::{Job, Run};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    /// In a process of its own, as on a judge.
    Fresh,
    /// Warm where that can be had and is trusted, and else fresh.
    Warm,
}

pub trait Executor: Send + Sync {
    fn run(&self, job: &Job, start: Start) -> Result<Run>;
}

/// A language's runtime that is started once for many runs. [`Warm`] decides when to trust one.
pub trait Runtime: Send + Sync {
    /// An error means that it died, or would not vouch for the run.
    fn serve(&self, job: &Job) -> Result<Run>;
}
