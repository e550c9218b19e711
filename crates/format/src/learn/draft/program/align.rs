//! Which field each name of a statement stands for.
//!
//! A statement introduces its names in the order of the input, but leaves some values unnamed and
//! names things that are no values. So this is a sequence alignment, by dynamic programming.

use super::limits::{self, Agreement};
use super::numbers::line_of;
use crate::learn::shape::Shape;
use crate::learn::sketch::{FieldId, Place, Values};
use crate::learn::statement::{Claim, Name, NameId, Statement, Subject};

/// The work grows with the square of both.
const MAX_NAMES: usize = 32;
const MAX_FIELDS: usize = 48;

#[derive(Default)]
pub struct Alignment {
    /// Both in their order.
    pub pairs: Vec<(NameId, FieldId)>,
    /// How well the statement suits the shape.
    pub score: i32,
}

impl Alignment {
    pub fn field(&self, name: NameId) -> Option<FieldId> {
        self.pairs.iter().find(|pair| pair.0 == name).map(|pair| pair.1)
    }
}

/// A name with a field, as the last pair of an alignment.
struct Cell {
    name: usize,
    field: usize,
    score: i32,
    before: Option<usize>,
}

pub fn align(shape: &Shape, statement: &Statement) -> Alignment {
    let introduced = |(id, name): (NameId, &Name)| Some((name.introduced?, id));
    let mut names = Vec::from_iter(statement.names.iter().enumerate().filter_map(introduced));
    names.sort();
    names.truncate(MAX_NAMES);
    let mut places = shape.sketch.places();
    places.retain(|it| shape.sketch.fields[it.id].length != Some(0.into()));
    places.truncate(MAX_FIELDS);
    let lines: Vec<&[FieldId]> =
        places.iter().map(|it| line_of(&shape.sketch.body, it.id)).collect();
    let step = |last: &Cell, name: usize, field: usize| {
        let are_next = last.name + 1 == name && last.field + 1 == field;
        match (names[last.name].0.line == names[name].0.line, lines[last.field] == lines[field]) {
            (true, true) => 1 + i32::from(are_next),
            (true, false) => -1,
            (false, true) => -3,
            (false, false) => 0,
        }
    };
    let mut cells: Vec<Cell> = Vec::new();
    for (name, (position, id)) in names.iter().enumerate() {
        for (field, place) in places.iter().enumerate() {
            let start = match (position.line, lines[field] == lines[0]) {
                (..=1, true) => 1,
                (1, false) | (2.., true) => -2,
                _ => 0,
            };
            let earlier =
                cells.iter().enumerate().filter(|(_, it)| it.name < name && it.field < field);
            let ways = earlier.map(|(at, last)| (last.score + step(last, name, field), Some(at)));
            let best = ways.rev().chain([(start, None)]).max_by_key(|way| way.0);
            let (score, before) = best.unwrap_or_default();
            cells.push(Cell {
                name,
                field,
                score: score + fit(shape, statement, *id, place),
                before,
            });
        }
    }
    let Some(last) = cells.iter().rev().max_by_key(|cell| cell.score).filter(|it| it.score > 0)
    else {
        return Alignment::default();
    };
    let path = std::iter::successors(Some(last), |cell| cell.before.map(|at| &cells[at]));
    let mut pairs: Vec<_> = path.map(|cell| (names[cell.name].1, places[cell.field].id)).collect();
    pairs.reverse();
    Alignment { pairs, score: last.score }
}

/// How well one name suits one field.
fn fit(shape: &Shape, statement: &Statement, id: NameId, place: &Place) -> i32 {
    let (name, field) = (&statement.names[id], &shape.sketch.fields[place.id]);
    let is_of_name = |subject: &Subject| matches!(subject, Subject::Names(it) if it.contains(&id));
    let claims =
        statement.facts.iter().filter(|it| is_of_name(&it.subject)).flat_map(|it| &it.claims);
    let agreements: Vec<Agreement> = claims
        .map(|claim| match claim {
            Claim::Bound(bound) if !bound.is_implied => limits::agreement(shape, place.id, bound),
            _ => Agreement::Unknown,
        })
        .collect();
    let is_one_of_many = field.length.is_some() || !place.repeats.is_empty();
    let uses = shape.sketch.uses_as_count(place.id);
    // It is no name, but a command or a cell of a board.
    let is_spelled_out = match &field.values {
        Values::Choice(words) => words.contains(&name.text),
        Values::Word { pieces, .. } => {
            let is_row = pieces[0].shortest.constant().is_none() && !place.repeats.is_empty();
            is_row
                && !name.is_indexed
                && name.text.chars().all(|it| pieces[0].letters.contains(&it))
        }
        _ => false,
    };
    let evidence = [
        (agreements.contains(&Agreement::Holds), 2),
        (agreements.contains(&Agreement::Fails), -3),
        (agreements.contains(&Agreement::WrongKind), -4),
        (name.counts > 0, if uses > 0 { 4 } else { -1 }),
        (name.counts > 1 && uses > 1, 2),
        (matches!(&*name.text, "i" | "j") && field.length.is_some(), -4),
        (is_spelled_out, if shape.columns.contains_key(&place.id) { -4 } else { 4 }),
        (name.is_indexed, if is_one_of_many { 1 } else { -1 }),
        (name.is_indexed && uses > 0 && !is_one_of_many, -4),
        (!name.is_indexed && field.length.is_some(), -1),
    ];
    2 + evidence.iter().filter(|it| it.0).map(|it| it.1).sum::<i32>()
}
