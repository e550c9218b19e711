//! A sketch from watching a testlib validator read: its calls hold the names and the bounds.

mod column;
mod fit;
mod loops;
mod pattern;
mod reads;
mod structure;

use super::sketch::Sketch;

/// C++ that makes a validator print its reads, if it is compiled after `testlib.h`.
pub const RECORDER: &str = include_str!("recorder.h");
/// In the scratch folder, for a run that is to be recorded.
pub const RECORD_FILE: &str = "banrye-record";

/// From legal inputs, each with what the recorder printed on it.
pub fn sketch(recordings: &[(String, String)]) -> Option<Sketch> {
    let inputs = reads::lines(recordings);
    structure::sketch(&inputs).filter(|_| !inputs.is_empty())
}
