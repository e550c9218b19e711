//! Exact solvers for three online-judge problems, and the `banrye` command.
//!
//! | problem | solver | fails with |
//! |---|---|---|
//! | 1011, the fewest jumps | [`fewest_jumps`] | [`TripError`] |
//! | 1072, raising a win rate | [`wins_to_raise_rate`] | [`RecordError`] |
//! | 24467, yut for one | [`yut_outcome`] | never; parsing a [`YutThrow`] can |
//!
//! The solvers are exact for every 64-bit value, far beyond the judge's limits, and never panic.
//!
//! ```
//! use banrye::{YutOutcome, YutThrow, fewest_jumps, wins_to_raise_rate, yut_outcome};
//!
//! assert_eq!(fewest_jumps(0, 10), Ok(6));
//! assert_eq!(wins_to_raise_rate(100, 80), Ok(Some(6)));
//! assert_eq!(yut_outcome([YutThrow::Do; 10]), YutOutcome::Lose);
//! ```

#![warn(missing_docs)]

mod builtin;
mod cli;
mod report;

pub use builtin::jumps::solver::{TripError, fewest_jumps};
pub use builtin::win_rate::solver::{RecordError, wins_to_raise_rate};
pub use builtin::yut::solver::{YutOutcome, yut_outcome};
pub use builtin::yut::throw::{ParseYutThrowError, YutThrow};
#[doc(hidden)]
pub use cli::run;
