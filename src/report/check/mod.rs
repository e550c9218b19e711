//! Lays out the result of a check.

mod call;
mod condition;
mod dialogue;
mod edits;
mod findings;
mod growth;
pub mod html;
pub mod json;
mod lessons;
pub mod once;
mod pass;
pub mod preview;
mod provenance;
mod recipe;
mod remarks;
pub mod summary;
pub mod terminal;
mod test_list;
mod trace;

use banrye_base::text::{Locale, Message, printable};

use super::layout::wrap;

/// Of all that stands under the headline in a terminal.
const INDENT: &str = "  ";

fn paragraph(text: &Message, locale: Locale) -> String {
    wrap(INDENT, &printable(text.get(locale)))
}

/// To the millisecond.
fn seconds(time: std::time::Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}
