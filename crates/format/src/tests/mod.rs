mod arguments;
mod arguments_author;
mod blueprints;
mod carried;
pub mod cases;
mod expressions;
mod generate;
mod growing;
mod layouts;
mod lookahead;
mod parse;
mod properties;
mod quality;
mod read;
mod recipes;
mod slips;

use super::harness::Remembering;
use super::{Blueprint, Description, Reply};

pub fn parsed(source: &str) -> Description {
    Description::parse(source).unwrap_or_else(|fault| panic!("{source}\n{fault:?}"))
}

pub fn verdict(fails: bool) -> Reply {
    if fails { Reply::Fails } else { Reply::Passes }
}

/// Lines are separated by ` | ` in both kinds of input.
fn assert_reads(source: &str, legal: &[&str], illegal: &[&str]) {
    let description = parsed(source);
    for (texts, is_legal) in [(legal, true), (illegal, false)] {
        for text in texts {
            let outcome = description.validate(&text.replace(" | ", "\n"));
            assert_eq!(outcome.is_ok(), is_legal, "{text:?} under\n{source}\n{outcome:?}");
        }
    }
}

/// The inputs at full size in every shape, each of which must be legal.
fn largest(source: &str) -> Vec<String> {
    let description = parsed(source);
    let checked = |extreme| {
        let drawn = description.largest(0, &extreme).unwrap();
        let may_lower_a_parameter =
            [Blueprint::HIGH, Blueprint::LOWEST, Blueprint::RISING, Blueprint::FALLING]
                .contains(&extreme);
        assert!(
            drawn.is_full_size.is_some_and(|it| it || may_lower_a_parameter),
            "{extreme:?} under\n{source}"
        );
        assert!(description.validate(&drawn.text).is_ok(), "{extreme:?} under\n{source}");
        drawn.text
    };
    Blueprint::EXTREMES.map(checked).into()
}

/// What the local passes make of the first of the larger cases that fails.
fn shrunk(source: &str, fails: impl Fn(&str) -> bool) -> String {
    let description = parsed(source);
    let mut cases = (0..500).filter_map(|case| description.generate(0, case, 2000).unwrap());
    let failing = cases.find(|text| text.len() > 40 && fails(text)).unwrap();
    let input = description.read(&failing).unwrap();
    description
        .write(&description.shrink(input, &mut Remembering::new(|text: &str| verdict(fails(text)))))
}

/// The message of a fault, and the text that it underlines.
fn complaint(fault: &banrye_base::fault::Fault) -> (&str, &str) {
    let underlined = fault.place.as_ref().map_or("", |place| &place.line_text[place.span.clone()]);
    (&fault.message.en, underlined)
}
