//! Guesses the bounds of a number: the round ones next to the samples, unless those keep narrower
//! ones too often for an accident.

use std::collections::BTreeSet;

use banrye_base::text::{Message, message};

use super::names;
use crate::learn::draft::near;
use crate::learn::shape::{Column, Shape, positions};
use crate::learn::sketch::{Count, FieldId, Item, Place, Sketch, Term, Values};
use crate::write_number;

/// So many values must fit before they are taken for a permutation, for positions in another
/// list, or for the few values that there are.
const MIN_PERMUTED: usize = 8;
const MIN_POSITIONS: usize = 4;
const MIN_USES: usize = 8;

pub fn guess(
    shape: &Shape,
    place: &Place,
    column: &Column,
    has_numbering: bool,
) -> (Values, Message) {
    let (low, high, decimals) = seen(shape, place.id).unwrap_or_default();
    let farthest = low.abs().max(high.abs());
    let is_negative = |id: &FieldId| seen(shape, *id).is_some_and(|(low, ..)| low < -1);
    // The values of a line are often coordinates, and then of one sign.
    let is_signed = low < 0 || line_of(&shape.sketch.body, place.id).iter().any(is_negative);
    let values = if decimals > 0 {
        let most = near(farthest);
        Values::Real { low: if is_signed { -most } else { 0 }, high: most, decimals }
    } else if shape.counts.contains(&place.id) {
        count(shape, place.id)
    } else if has_few_values(column, low, high) || is_tag(shape, place.id) {
        range(low, high)
    } else if let Some(values) = by_rule(shape, place, column, has_numbering) {
        values
    } else {
        let most = near(farthest);
        range(if is_signed && low != -1 { -most } else { low.min(1) }, most)
    };
    let (least, most) = (write_number(low, decimals), write_number(high, decimals));
    let remark = match low == high {
        true => message!("a guess. The samples have {least}", "추측입니다. 예제의 값: {least}"),
        false => message!(
            "a guess. The samples have {least} to {most}",
            "추측입니다. 예제의 값: {least} ~ {most}"
        ),
    };
    (values, remark)
}

pub fn count(shape: &Shape, id: FieldId) -> Values {
    let (low, high, _) = seen(shape, id).unwrap_or_default();
    range(low.min(1), near(high))
}

fn range(low: i128, high: i128) -> Values {
    Values::Integer { low: low.into(), high: Some(high.into()) }
}

/// The least and the most in the samples, and their decimals.
pub fn seen(shape: &Shape, id: FieldId) -> Option<(i128, i128, u32)> {
    match &shape.sketch.fields[id].values {
        Values::Integer { low, high } => Some((low.constant()?, high.as_ref()?.constant()?, 0)),
        Values::Real { low, high, decimals } => Some((*low, *high, *decimals)),
        _ => None,
    }
}

/// The fields on the same line.
pub fn line_of(items: &[Item], id: FieldId) -> &[FieldId] {
    let mut lines = items.iter().flat_map(|item| match item {
        Item::Line(line) => vec![&line[..]],
        Item::Repeat(repeat) => vec![line_of(&repeat.body, id)],
        Item::Either(branches) => branches.iter().map(|branch| line_of(branch, id)).collect(),
        Item::Require(_) | Item::Prefer(_) => Vec::new(),
    });
    lines.find(|line| line.contains(&id)).unwrap_or_default()
}

/// A permutation, or positions in something that was counted before.
fn by_rule(shape: &Shape, place: &Place, column: &Column, has_numbering: bool) -> Option<Values> {
    let sketch = &shape.sketch;
    if let Some(first) = shape.permutation(place.id).filter(|_| column.tokens.len() >= MIN_PERMUTED)
    {
        return Some(Values::Permutation { first });
    }
    let line = line_of(&sketch.body, place.id);
    let is_weight = line.len() > 2 && line.last() == Some(&place.id) && !is_tag(shape, line[0]);
    let is_of_many = !place.repeats.is_empty() || sketch.fields[place.id].length.is_some();
    if is_weight && is_of_many || is_tag(shape, place.id) {
        return None;
    }
    if has_numbering {
        let first = column.positions().next().filter(|(count, _)| column.scope[0] == *count);
        if let Some((count, first)) = first.filter(|it| !names::heads_all_rounds(sketch, it.0)) {
            return Some(positions(count, first));
        }
    }
    let own: Vec<FieldId> = sizes(sketch, place).iter().flat_map(Term::fields).collect();
    let mut counts = column.positions().filter(|(it, _)| shape.counts.contains(it));
    let (count, first) = counts.next().filter(|(count, _)| !own.contains(count))?;
    (sketch.fields[place.id].length.is_none() && is_of_many && column.tokens.len() >= MIN_POSITIONS)
        .then(|| positions(count, first))
}

/// As the cells of a board have.
fn has_few_values(column: &Column, low: i128, high: i128) -> bool {
    low >= -1
        && low < high
        && high <= 2
        && column.tokens.len() >= MIN_USES * (high - low + 1) as usize
}

/// Whether it starts its line and says which of a few kinds of query that is.
pub fn is_tag(shape: &Shape, id: FieldId) -> bool {
    let Some(column) = shape.columns.get(&id) else { return true };
    let kinds = BTreeSet::from_iter(&column.tokens).len();
    let line = line_of(&shape.sketch.body, id);
    let starts_line = line.len() > 2 && line[0] == id;
    starts_line
        && matches!(seen(shape, id), Some((low @ 0..=1, high, 0)) if high - low == 1)
        && column.tokens.len() >= 3 * kinds
}

/// The terms whose product is the number of the field's values or letters.
fn sizes(sketch: &Sketch, place: &Place) -> Vec<Term> {
    let field = &sketch.fields[place.id];
    let mut sizes = Vec::from_iter(field.length.clone());
    for (_, repeat) in sketch.repeats() {
        match &repeat.count {
            Count::Stated(count) if place.repeats.contains(&repeat.index) => {
                sizes.push(count.clone());
            }
            _ => {}
        }
    }
    if let Values::Word { pieces, .. } = &field.values {
        sizes.extend(pieces.iter().map(|piece| piece.shortest.clone()));
    }
    sizes
}
