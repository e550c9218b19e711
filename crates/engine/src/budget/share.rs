//! How a phase splits its time.

/// Of the search, before the large inputs. A slow program waits for no more.
pub const BEFORE_THE_FULL_SIZE: f64 = 0.3;
/// Of what is left for shrinking, for a list of tiny or delicate inputs.
pub const LIKELY_INPUTS: f64 = 1.0 / 3.0;
/// Of the same, for more cases from the generators: where nothing else can be done, and where the
/// input can be cut too.
pub const OTHER_CASES: f64 = 0.2;
pub const OTHER_CASES_BEFORE_CUTS: f64 = 0.05;
/// Of what is left for edits, for making the list of them.
pub const PROPOSING: f64 = 0.5;
/// Of the same, for a round that has others waiting after it.
pub const A_ROUND: f64 = 0.6;
