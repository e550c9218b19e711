//! Which inputs are at the validator's own full size.
//!
//! A validator refuses an input for any of its rules, so an edge that was found by asking may be that of
//! a rule which was not learned, and a learned rule may hold a count far below its bound.

use super::caps::is_size;
use super::hints::Hints;
use super::restraint::counts_tests;
use crate::Operator::{Add, GreaterOrEqual, LessOrEqual, Multiply};
use crate::learn::sketch::{FieldId, Item, Place, Sketch, Term, Values};

/// A shorter word is a command or a name, whose length is no size.
const LONG_WORD: i128 = 20;

/// The sketch with conditions by which it reads only inputs that are at the bounds. None if a bound is
/// in doubt. `base` is the sketch without the rules that were learned.
pub fn at_the_bounds(sketch: &Sketch, base: &Sketch, hints: &Hints) -> Option<Sketch> {
    let mut strict = sketch.clone();
    for place in base.places() {
        let (field, size) = (&base.fields[place.id], base.size(place.id));
        let Some(most) = base.extreme(&size, true) else { continue };
        let least = match bound_of_a_size(base, place.id).is_some() {
            true if counts_tests(base, place.id) => continue,
            // An odd count, or the edges of a tree.
            true => most - 2,
            false if is_a_parameter(sketch, base, &place) => most / 2,
            false => continue,
        };
        if field.may_widen && base.has_a_constant_bound(place.id) && !hints.states(most)
            || matches!(sketch.fields[place.id].values, Values::Choice(_))
        {
            return None;
        }
        let (size, least) = match capped_pair(&sketch.body, place.id) {
            // It is judged at the later of the two.
            Some((pair, _)) if pair.fields().iter().any(|it| *it > place.id) => continue,
            Some((pair, cap)) => (pair, cap / 2),
            None => (size, least),
        };
        let (after, total) = strict.total(&place, "max", size);
        strict.require_after(after, total.with(GreaterOrEqual, least));
    }
    Some(strict)
}

/// Whether a shape that has taken a recording's place has each bound that was recorded for a size.
pub fn keeps_the_bounds(shape: &Sketch, recorded: &Sketch) -> bool {
    let bounds = |it: &Sketch| {
        Vec::from_iter(it.places().iter().filter_map(|place| bound_of_a_size(it, place.id)))
    };
    let kept = bounds(shape);
    bounds(recorded).iter().all(|it| kept.contains(it))
}

/// None unless the field is a count, or a long word whose length is its own.
fn bound_of_a_size(sketch: &Sketch, id: FieldId) -> Option<i128> {
    let is_a_word = matches!(sketch.fields[id].values, Values::Word { .. }) && is_size(sketch, id);
    let most = sketch.extreme(&sketch.size(id), true)?;
    (sketch.is_count(id) || is_a_word && most >= LONG_WORD).then_some(most)
}

/// The product or sum of this size and another, with the cap that keeps both from being at their bounds.
fn capped_pair(body: &[Item], id: FieldId) -> Option<(Term, i128)> {
    body.iter().find_map(|item| match item {
        Item::Repeat(repeat) => capped_pair(&repeat.body, id),
        Item::Require(Term::Binary(LessOrEqual, total, cap)) => {
            let pair = match &**total {
                Term::Call("sum", terms) => terms.first()?,
                pair => pair,
            };
            let is_a_pair =
                matches!(pair, Term::Binary(Add | Multiply, ..)) && pair.fields().len() == 2;
            (is_a_pair && pair.fields().contains(&id)).then_some((pair.clone(), cap.constant()?))
        }
        _ => None,
    })
}

/// A number that stands alone, goes far, and is neither bound by another nor bounds one from below.
fn is_a_parameter(sketch: &Sketch, base: &Sketch, place: &Place) -> bool {
    let floors = |it: &Place| matches!(&sketch.fields[it.id].values, Values::Integer { low, .. } if low.fields().contains(&place.id));
    place.repeats.is_empty()
        && base.is_integer(place.id)
        && base.fields[place.id].length.is_none()
        && base.extreme(&base.size(place.id), true).is_some_and(|most| most >= LONG_WORD)
        && sketch.has_a_constant_bound(place.id)
        && !sketch.places().iter().any(floors)
}
