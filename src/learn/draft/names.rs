//! The names that statements usually give to each kind of field.

use std::collections::HashSet;

use crate::learn::sketch::{Count, FieldId, Item, Sketch, Values};

const COUNTS: &[&str] = &["n", "m", "k", "q"];
const LISTS: &[&str] = &["a", "b", "c", "d"];
const NUMBERS: &[&str] = &["x", "y", "z", "w", "p", "r"];
const WORDS: &[&str] = &["s", "word"];

pub fn give(sketch: &mut Sketch) {
    let mut taken = HashSet::new();
    for place in sketch.places() {
        let usual = usual(sketch, place.id);
        let name = usual.iter().find(|name| taken.insert(**name)).unwrap_or(&usual[0]);
        sketch.fields[place.id].name = (*name).into();
    }
}

fn usual(sketch: &Sketch, id: FieldId) -> &'static [&'static str] {
    let field = &sketch.fields[id];
    match &field.values {
        Values::Choice(words) if words.len() == 1 && field.length.is_none() => &["command"],
        _ if field.length.is_some() => LISTS,
        _ if counts_tests(sketch, id) => &["t"],
        _ if sketch.is_end_of_edge(id) => &["u", "v"],
        _ if sketch.is_count(id) => COUNTS,
        Values::Choice(_) => &["kind"],
        Values::Word { whole_line: true, .. } => &["text"],
        Values::Word { pieces, .. } if pieces.iter().any(|it| it.shortest.constant().is_none()) => {
            &["row", "s"]
        }
        Values::Word { .. } => WORDS,
        _ => NUMBERS,
    }
}

/// Whether it stands alone before rounds of several lines, which are all the rest of the input.
pub fn counts_tests(sketch: &Sketch, id: FieldId) -> bool {
    matches!(&sketch.body[..], [Item::Line(line), Item::Repeat(repeat)]
        if *line == [id] && matches!(repeat.count, Count::Stated(_)) && repeat.body.len() > 1)
}
