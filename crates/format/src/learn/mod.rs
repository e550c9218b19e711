//! From samples, a statement or a validator to a description in the input language.

mod draft;
pub mod harness;
mod page;
mod recording;
mod shape;
mod sketch;
mod statement;
mod validator;

pub use draft::{Draft, Guess};
pub use page::{Answers, Calling, Example, Identity, Page};
pub use recording::{RECORD_FILE, RECORDER};
pub use shape::descriptions;
use shape::sketches;
pub(crate) use sketch::Term;
pub use validator::{Learned, Validator, from_validator};

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($text).expect("the pattern is valid")
        });
        &*PATTERN
    }};
}
use pattern;
