//! Lays out the result of a check.

mod edits;
mod growth;
pub mod html;
pub mod json;
mod pass;
mod preview;
mod provenance;
mod recipe;
mod remarks;
pub mod summary;
pub mod terminal;
mod trace;

/// To the millisecond.
fn seconds(time: std::time::Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
