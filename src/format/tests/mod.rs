pub mod cases;
mod generate;
mod parse;
mod properties;
mod quality;
mod read;
mod recipes;
mod slips;

use super::{Format, Trial};

pub fn format(description: &str) -> Format {
    Format::parse(description).unwrap_or_else(|fault| panic!("{description}\n{fault:?}"))
}

pub fn verdict(fails: bool) -> Trial {
    if fails { Trial::Fails } else { Trial::Passes }
}

/// Lines are separated by ` | ` in both kinds of input.
fn assert_reads(description: &str, legal: &[&str], illegal: &[&str]) {
    let format = format(description);
    for (texts, is_legal) in [(legal, true), (illegal, false)] {
        for text in texts {
            let outcome = format.validate(&text.replace(" | ", "\n"));
            assert_eq!(outcome.is_ok(), is_legal, "{text:?} under\n{description}\n{outcome:?}");
        }
    }
}

/// The message of a fault, and the text that it underlines.
fn complaint(fault: &crate::fault::Fault) -> (&str, &str) {
    let underlined = fault.place.as_ref().map_or("", |place| &place.line_text[place.span.clone()]);
    (&fault.message.en, underlined)
}
