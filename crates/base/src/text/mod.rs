//! Bytes to text as people save it, and messages in Korean and English.

mod clause;
mod decode;
mod digits;
mod fingerprint;
mod lines;
mod message;
mod particle;
mod printable;
mod shell;
mod tokens;

pub use clause::Clause;
pub use decode::{decode, decode_lines, into_lines};
pub use fingerprint::fingerprint;
pub use lines::{ending_in_a_newline, on_one_line, with_tidy_spaces, without_page_spaces};
pub use message::{Locale, Message};
pub use particle::{as_subject, with_and};
pub use printable::{excerpt, grouped, printable};
pub use shell::{command_line, split_words};
pub use tokens::{LONGEST_TOKEN, TokenError, Tokens};

pub use crate::message;
