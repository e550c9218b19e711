mod blueprints;
mod carried;
pub mod cases;
mod expressions;
mod generate;
mod layouts;
mod lookahead;
mod parse;
mod properties;
mod quality;
mod read;
mod recipes;
mod slips;

use super::{Blueprint, Format, Trial};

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

/// The inputs at full size in every shape, each of which must be legal.
fn largest(description: &str) -> Vec<String> {
    let format = format(description);
    let checked = |extreme| {
        let drawn = format.largest(0, &extreme).unwrap();
        assert_eq!(drawn.is_full_size, Some(true), "{extreme:?} under\n{description}");
        assert!(format.validate(&drawn.text).is_ok(), "{extreme:?} under\n{description}");
        drawn.text
    };
    Blueprint::EXTREMES.map(checked).into()
}

/// What the local passes make of the first of the larger cases that fails.
fn shrunk(description: &str, fails: impl Fn(&str) -> bool) -> String {
    let format = format(description);
    let mut cases = (0..500).filter_map(|case| format.generate(0, case, 2000).unwrap());
    let failing = cases.find(|text| text.len() > 40 && fails(text)).unwrap();
    let input = format.read(&failing).unwrap();
    format.write(&format.shrink(input, &mut |text: &str| verdict(fails(text))))
}

/// The message of a fault, and the text that it underlines.
fn complaint(fault: &banrye_base::fault::Fault) -> (&str, &str) {
    let underlined = fault.place.as_ref().map_or("", |place| &place.line_text[place.span.clone()]);
    (&fault.message.en, underlined)
}
