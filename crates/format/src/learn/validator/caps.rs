//! Limits on sums and products of counts, which only large inputs reach.

use banrye_base::fault::Result;

use super::hints::Hints;
use super::inquiry::Inquiry;
use super::limits::MOST_COUNT;
use crate::Operator::*;
use crate::learn::sketch::{FieldId, Place, Sketch, Term, Values};

/// Where a condition on it stands, and the term.
type Measure = (FieldId, Term);

/// Adds each cap that the validator is seen to keep: it accepts an input at the cap, and refuses
/// one above it.
pub fn find(sketch: &mut Sketch, inquiry: &mut Inquiry, hints: &Hints) -> Result<()> {
    let rungs: Vec<i128> = hints.literals.iter().copied().filter(|it| *it <= MOST_COUNT).collect();
    for (after, measure) in measures(sketch, hints) {
        let mut probe = |least: i128, most: i128| {
            let mut probe = sketch.clone();
            probe.require_after(after, measure.clone().with(GreaterOrEqual, least));
            probe.require_after(after, measure.clone().with(LessOrEqual, most));
            inquiry.probe(&probe)
        };
        let mut cap = None;
        for &rung in &rungs {
            let above = probe(rung + 1, 2 * rung)?;
            if above == Some(false) {
                cap = (probe(rung - rung / 8, rung)? == Some(true)).then_some(rung);
                break;
            }
        }
        if let Some(cap) = cap {
            let mut capped = sketch.clone();
            capped.require_after(after, measure.with(LessOrEqual, cap));
            if capped.description().is_some_and(|description| inquiry.is_read_by(&description)) {
                *sketch = capped;
            }
        }
    }
    Ok(())
}

pub fn is_size(sketch: &Sketch, id: FieldId) -> bool {
    match &sketch.fields[id].values {
        Values::Word { pieces, .. } => {
            pieces.iter().any(|it| it.longest.as_ref() != Some(&it.shortest))
        }
        _ => sketch.is_integer(id) && sketch.is_count(id),
    }
}

pub fn sizes(sketch: &Sketch) -> Vec<Place> {
    sketch.places().into_iter().filter(|place| is_size(sketch, place.id)).collect()
}

fn measures(sketch: &Sketch, hints: &Hints) -> Vec<Measure> {
    let mut measures = Vec::new();
    for place in sizes(sketch) {
        let own = sketch.size(place.id);
        let mut terms = vec![own.clone()];
        let before = place.visible.iter().rev().filter(|id| is_size(sketch, **id));
        let is_beside = |id: &&FieldId| {
            sizes(sketch).iter().any(|other| other.id == **id && other.repeats == place.repeats)
        };
        for other in
            before.filter(is_beside).take(2).filter(|_| sketch.fields[place.id].length.is_none())
        {
            let pairs =
                [Multiply, Add].map(|operator| sketch.size(*other).with(operator, own.clone()));
            let own = pairs.iter().filter(|_| hints.compares_a_pair);
            measures.extend(own.map(|pair| (place.id, pair.clone())));
            terms.push(pairs[0].clone());
        }
        let own_list = sketch.fields[place.id].length.is_some().then_some(place.id);
        for after in own_list.iter().chain(place.repeats.iter().rev()).filter(|_| hints.adds_up) {
            measures.extend(terms.iter().map(|term| (*after, Term::call("sum", term.clone()))));
        }
    }
    measures
}
