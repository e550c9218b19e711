//! From sample text to descriptions in the input language that it may obey.

mod draft;
pub mod harness;
mod shape;
mod sketch;
mod statement;

pub use draft::draft;
pub use shape::descriptions;
use shape::sketches;
pub use statement::MAX_STATEMENT_BYTES;
