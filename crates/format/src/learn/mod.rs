//! From samples, a statement or a validator to a description in the input language.

mod draft;
pub mod harness;
mod recording;
mod shape;
mod sketch;
mod statement;
mod validator;

pub use draft::draft;
pub use recording::RECORDER;
pub use shape::descriptions;
use shape::sketches;
pub use statement::MAX_STATEMENT_BYTES;
pub use validator::{Learned, Validator, from_validator};
