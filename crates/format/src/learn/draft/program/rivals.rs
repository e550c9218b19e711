//! Where two counts are equal in every sample, or one is always 1, the samples cannot tell which
//! counts what. These are the other readings, for a reference to choose among.

use crate::Operator::Multiply;
use crate::learn::shape::Shape;
use crate::learn::sketch::{Count, FieldId, Sketch, Term, Values};

/// Only so many of the numbers before a count are tried in its place.
const MAX_NUMBERS: usize = 4;
const MAX_RIVALS: usize = 24;

/// Those with the fewest changes first.
pub fn of(shape: Shape) -> Vec<Shape> {
    let sketch = &shape.sketch;
    let mut rivals = vec![(0, shape.clone())];
    for place in sketch.repeats().into_iter().map(|it| it.0).chain(sketch.places()) {
        let Some(own) =
            count(&mut sketch.clone(), place.id).cloned().filter(|it| it.constant().is_none())
        else {
            continue;
        };
        let numbers = Vec::from_iter(sketch.integers_before(&place).into_iter().take(MAX_NUMBERS));
        let products = numbers.iter().flat_map(|one| {
            numbers
                .iter()
                .filter(move |it| one < *it)
                .map(|other| Term::Field(*one).with(Multiply, Term::Field(*other)))
        });
        let recounted = |shape: &Shape<'_>, term: &Term| {
            let mut sketch = shape.sketch.clone();
            count(&mut sketch, place.id).into_iter().for_each(|it| *it = term.clone());
            sketch
        };
        let terms = numbers.iter().copied().map(Term::Field).chain(products);
        let fitting = Vec::from_iter(
            terms.filter(|it| *it != own && recounted(&shape, it).reads_all(&shape.samples)),
        );
        for (changes, rival) in rivals.clone() {
            for term in &fitting {
                let counts = rival.counts.iter().copied().chain(term.fields()).collect();
                rivals.push((
                    changes + 1,
                    Shape { sketch: recounted(&rival, term), counts, ..rival.clone() },
                ));
            }
        }
        rivals.sort_by_key(|it| it.0);
        rivals.truncate(MAX_RIVALS);
    }
    rivals.into_iter().skip(1).map(|it| it.1).collect()
}

/// Of a repeat's rounds, or of a list's values.
fn count(sketch: &mut Sketch, id: FieldId) -> Option<&mut Term> {
    if sketch.fields[id].values != Values::Index {
        return sketch.fields[id].length.as_mut();
    }
    match &mut sketch.repeat_mut(id)?.count {
        Count::Stated(count) => Some(count),
        Count::Unstated { .. } => None,
    }
}
