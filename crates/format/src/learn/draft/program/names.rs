//! The names that statements usually give to each kind of field.

use std::collections::{HashMap, HashSet};

use crate::learn::sketch::{Count, FieldId, Item, Sketch, Term, Values};

const COUNTS: &[&str] = &["n", "m", "k", "q"];
const LISTS: &[&str] = &["a", "b", "c", "d"];
const NUMBERS: &[&str] = &["x", "y", "z", "w", "p", "r"];
const WORDS: &[&str] = &["s", "word"];

/// `stated` has the statement's own names.
pub fn give(sketch: &mut Sketch, stated: &HashMap<FieldId, &str>) {
    let mut taken: HashSet<String> = stated.values().map(|name| name.to_lowercase()).collect();
    for place in sketch.places() {
        let usual = usual(sketch, place.id);
        let free = || usual.iter().find(|name| taken.insert((**name).into()));
        let name = stated.get(&place.id).or_else(free).unwrap_or(&usual[0]);
        sketch.fields[place.id].name = (*name).into();
    }
}

fn usual(sketch: &Sketch, id: FieldId) -> &'static [&'static str] {
    let field = &sketch.fields[id];
    match &field.values {
        Values::Choice(words) if words.len() == 1 && field.length.is_none() => &["command"],
        _ if field.length == Some(0.into()) => &["blank"],
        _ if field.length.is_some() => LISTS,
        _ if heads_all_rounds(sketch, id) => &["t"],
        _ if sketch.is_end_of_edge(id) => &["u", "v"],
        _ if sketch.is_count(id) || counts_vertices(sketch, id) => COUNTS,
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
pub fn heads_all_rounds(sketch: &Sketch, id: FieldId) -> bool {
    matches!(&sketch.body[..], [Item::Line(line), Item::Repeat(repeat)]
        if *line == [id] && matches!(repeat.count, Count::Stated(_)) && repeat.body.len() > 1)
}

fn counts_vertices(sketch: &Sketch, id: FieldId) -> bool {
    let mut graphs = sketch.repeats().into_iter().filter_map(|(_, repeat)| repeat.graph.as_ref());
    graphs.any(|graph| graph.vertices == Term::Field(id))
}
