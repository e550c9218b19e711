//! Rules that tie a value to its position, or to an earlier value of its own field.

use super::Candidates;
use crate::Operator::{Add, Min, Multiply, Subtract};
use crate::learn::sketch::{Count, FieldId, Place, Repeat, Sketch, Term, Values};

/// A list or a column that never falls, or never rises.
pub fn orders(list: &mut Candidates, place: &Place) {
    let (id, field) = (place.id, &list.sketch.fields[place.id]);
    let index = field.index.or(place.repeats.last().copied());
    let Some(index) = index.filter(|_| list.sketch.is_integer(id)) else { return };
    let before = vec![Term::Field(index).with(Subtract, 1)];
    for is_upper in [false, true] {
        let before = before.clone();
        list.add(move |it| {
            edit(it, id, |low, high| {
                let end = if is_upper { high } else { low };
                *end = Term::Earlier(id, before.clone(), Some(end.clone().into()));
            });
        });
    }
}

/// The usual rules on an adjacency matrix, and on a map.
pub fn of_table(list: &mut Candidates, place: &Place) {
    let sketch = list.sketch;
    let (id, field) = (place.id, &sketch.fields[place.id]);
    let (Some(&row), Some(column), Some(width)) =
        (place.repeats.last(), field.index, &field.length)
    else {
        return;
    };
    let (i, j) = (Term::Field(row), Term::Field(column));
    let mut zero_where_zero = |distance: Term| {
        let factor = Term::Constant(1).with(Min, distance);
        let scale = move |end: &mut Term| {
            if *end != Term::Constant(0) {
                *end = end.clone().with(Multiply, factor.clone());
            }
        };
        list.add(move |it| edit(it, id, |low, high| [low, high].into_iter().for_each(&scale)));
    };
    zero_where_zero(Term::call("abs", i.clone().with(Subtract, j.clone())));
    let height = |(_, repeat): &(Place, &Repeat)| match &repeat.count {
        Count::Stated(height) if repeat.index == row => Some(height.clone()),
        _ => None,
    };
    if let Some(height) = sketch.repeats().iter().find_map(height) {
        let to_edge = |at: &Term, size: Term| {
            at.clone().with(Add, -1).with(Min, size.with(Subtract, at.clone()))
        };
        zero_where_zero(to_edge(&i, height).with(Min, to_edge(&j, width.clone())));
    }
    for sign in [1, -1] {
        let across = vec![j.clone(), i.clone()];
        let mirror = move |end: &mut Term| {
            let signed = |term: Term| Term::Constant(sign).with(Multiply, term);
            *end = signed(Term::Earlier(id, across.clone(), Some(signed(end.clone()).into())));
        };
        list.add(move |it| edit(it, id, |low, high| [low, high].into_iter().for_each(&mirror)));
    }
}

fn edit(sketch: &mut Sketch, id: FieldId, edit: impl FnOnce(&mut Term, &mut Term)) {
    if let Values::Integer { low, high: Some(high) } = &mut sketch.fields[id].values {
        edit(low, high);
    }
}
