//! Lays out the result of a check.

pub mod json;
mod preview;
pub mod summary;
pub mod terminal;
