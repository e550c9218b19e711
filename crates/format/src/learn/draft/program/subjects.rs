//! Which fields each fact of a statement is about.

use super::align::Alignment;
use super::limits::{self, Agreement};
use super::numbers::{line_of, seen};
use crate::learn::shape::Shape;
use crate::learn::sketch::{FieldId, Sketch, Term, Values};
use crate::learn::statement::{Bound, Claim, Fact, Limit, Measure, NameId, Statement, Subject};

/// For each fact, its fields. `guessed` is the draft without the statement.
pub fn find(
    shape: &Shape,
    guessed: &Sketch,
    statement: &Statement,
    alignment: &Alignment,
) -> Vec<Vec<FieldId>> {
    let named = |fact: &Fact| match &fact.subject {
        Subject::Names(names) => names.iter().filter_map(|it| alignment.field(*it)).collect(),
        _ => Vec::new(),
    };
    let mut subjects: Vec<Vec<FieldId>> = statement.facts.iter().map(named).collect();
    let mut open: Vec<FieldId> = shape.sketch.places().iter().map(|place| place.id).collect();
    for (fact, fields) in statement.facts.iter().zip(&subjects) {
        open.retain(|id| !(has_upper_bound(fact) && fields.contains(id)));
    }
    let unnamed = statement.facts.iter().enumerate();
    let unnamed: Vec<_> =
        unnamed.filter(|(_, it)| !matches!(it.subject, Subject::Names(_))).collect();
    for (order, (at, fact)) in unnamed.iter().copied().enumerate() {
        if !has_upper_bound(fact) {
            let has_letters = fact.claims.iter().any(|claim| matches!(claim, Claim::Letters(_)));
            let words = shape.columns.keys().filter(|id| seen(shape, **id).is_none());
            subjects[at].extend(words.filter(|_| has_letters));
            continue;
        }
        // As in `0 이상 H 이하`. It is of whatever the samples keep within that number.
        if let Some(most) = ceiling_of(fact).and_then(|it| alignment.field(it)) {
            let is_within = |id: &FieldId| {
                is_of_many(shape, *id)
                    && !shape.counts.contains(id)
                    && shape.columns[id].stays_within(most)
            };
            subjects[at] = open.iter().copied().filter(is_within).collect();
            continue;
        }
        let is_rival =
            |(_, it): &(usize, &Fact)| has_upper_bound(it) && it.subject != Subject::Count;
        let has_rival = unnamed[order + 1..].iter().any(is_rival);
        let mut fields = candidates(shape, guessed, alignment, fact, &open);
        let is_before = |name: usize| statement.names[name].introduced < Some(fact.position);
        let last_named = alignment.pairs.iter().rev().find(|pair| is_before(pair.0));
        let near = last_named.map_or(0, |(_, id)| line_of(&shape.sketch.body, *id)[0]);
        let are_words = fields.iter().all(|id| seen(shape, *id).is_none());
        if fact.subject != Subject::AllValues
            && !are_words
            && let Some(first) = fields.iter().find(|id| **id >= near).or(fields.first())
        {
            let line = line_of(&shape.sketch.body, *first);
            fields.retain(|id| line.contains(id));
        }
        if has_rival && fact.subject == Subject::Value || fact.subject == Subject::Count {
            fields.truncate(1);
        }
        open.retain(|id| !fields.contains(id));
        subjects[at] = fields;
    }
    subjects
}

pub fn has_upper_bound(fact: &Fact) -> bool {
    let is_upper = |claim: &Claim| matches!(claim, Claim::Bound(it) if it.is_upper && it.measure != Measure::Sum);
    fact.claims.iter().any(is_upper)
}

fn ceiling_of(fact: &Fact) -> Option<NameId> {
    fact.claims.iter().find_map(|claim| match claim {
        Claim::Bound(Bound {
            is_upper: true, limit: Limit::Integer(Term::Field(name)), ..
        }) => Some(*name),
        _ => None,
    })
}

fn is_of_many(shape: &Shape, id: FieldId) -> bool {
    shape.columns.get(&id).is_some_and(|it| it.tokens.len() > shape.samples.len())
}

/// The fields without a bound whose samples keep the fact, and that are likeliest to be meant.
fn candidates(
    shape: &Shape,
    guessed: &Sketch,
    alignment: &Alignment,
    fact: &Fact,
    open: &[FieldId],
) -> Vec<FieldId> {
    let bounds = || {
        fact.claims.iter().filter_map(|claim| match claim {
            Claim::Bound(bound) if !bound.is_implied => Some(bound),
            _ => None,
        })
    };
    let fits = |id: &FieldId| {
        let is_kept =
            |it| matches!(limits::agreement(shape, *id, it), Agreement::Holds | Agreement::Unknown);
        let is_limited =
            |it: &Bound| it.is_upper && limits::agreement(shape, *id, it) == Agreement::Holds;
        let is_cell = shape.sketch.fields[*id].length.is_some() && fact.subject == Subject::Count;
        bounds().all(is_kept) && bounds().any(is_limited) && !is_cell
    };
    let is_of_length = bounds().any(|bound| bound.measure == Measure::Length);
    let unlikeliness = |id: &FieldId| {
        let is_position = matches!(&guessed.fields[*id].values,
            Values::Integer { high: Some(high), .. } if high.constant().is_none());
        match (shape.counts.contains(id), fact.subject == Subject::Count) {
            (true, true) => 0,
            (true, false) => 5,
            (false, _) if is_position || guessed.is_end_of_edge(*id) => 4,
            // A statement would have called it by its name.
            (false, _)
                if !is_of_many(shape, *id) && alignment.pairs.iter().any(|it| it.1 == *id) =>
            {
                3
            }
            (false, _) => 1 + u8::from(is_of_length && seen(shape, *id).is_some()),
        }
    };
    let mut fields: Vec<FieldId> = open.iter().copied().filter(fits).collect();
    let least = fields.iter().map(unlikeliness).min();
    fields.retain(|id| Some(unlikeliness(id)) == least);
    fields
}
