//! The habits of a number, and of a list or a table of them.

use super::super::names::heads_all_rounds;
use super::super::numbers::{line_of, seen};
use super::{Finder, MIN_VALUES};
use crate::Operator::{Add, Equal, Min, Multiply, NotEqual, Remainder, Subtract};
use crate::learn::draft::habits::Habit;
use crate::learn::shape::Column;
use crate::learn::sketch::{Count, Field, FieldId, Place, Repeat, Sketch, Term, Values};

impl Finder<'_> {
    /// A value with no bound of its own is kept within each count that it is within in the samples.
    pub(super) fn number(&mut self, place: &Place, column: &Column) {
        let (id, name, values) = (place.id, self.name(place.id), column.tokens.len());
        let Values::Integer { high: Some(high), .. } = &self.sketch.fields[id].values else {
            return;
        };
        if self.sketch.is_end_of_edge(id) {
            return;
        }
        let (stated, is_a_count) =
            (self.outcome.sides.get(&(id, true)), |id| self.shape.counts.contains(&id));
        let is_a_size = |id: FieldId| {
            !heads_all_rounds(self.sketch, id)
                && (is_a_count(id)
                    || self.outcome.bounded.contains(&id)
                        && self.depth(id)
                            < place.repeats.len()
                                + usize::from(self.sketch.fields[place.id].length.is_some()))
        };
        let may_be_one = !matches!(stated, Some(None))
            && !is_a_count(id)
            && high.constant().is_some()
            && seen(self.shape, id).is_some_and(|it| it.1 > 1 && Some(it.1) != high.constant());
        let counts =
            Vec::from_iter(column.positions().filter(|it| may_be_one && is_a_size(it.0)).take(2));
        let is_a_position = |it: &FieldId| matches!(&self.sketch.fields[*it].values, Values::Integer { high: Some(high), .. } if high.constant().is_none());
        let is_among_positions =
            line_of(&self.sketch.body, id).iter().filter(|it| is_a_position(it)).count() > 2;
        let is_shown = self.texts.has_numbering
            || is_among_positions
            || stated.is_none() && values >= MIN_VALUES;
        for (count, first) in counts {
            let last = Term::Field(count).with(Add, first - 1);
            let is_first = is_shown && self.positions.insert(id);
            self.offer(&name, Habit::AtMost(self.name(count)), (values, is_shown), move |it| {
                match &mut it.fields[id].values {
                    Values::Integer { high, .. } if is_first => *high = Some(last.clone()),
                    _ => it.bound(id, last.clone(), true),
                }
            });
        }
        if self.sketch.fields[id].length.is_none() {
            let is_even = Term::Field(id).with(Remainder, 2).with(Equal, 0);
            self.offer(&name, Habit::Even, (0, false), move |it| {
                it.require_after(id, is_even.clone());
            });
        }
        if let Some(is_one) = high.constant().and_then(|it| Term::Field(id).among_powers_of_two(it))
        {
            self.offer(&name, Habit::PowerOfTwo, (0, false), move |it| {
                it.require_after(id, is_one.clone());
            });
        }
    }

    /// In how many repeats a field stands.
    fn depth(&self, id: FieldId) -> usize {
        self.sketch.places().iter().find(|it| it.id == id).map_or(0, |it| it.repeats.len())
    }

    pub(super) fn list(&mut self, place: &Place, column: &Column) {
        let (id, values) = (place.id, column.tokens.len());
        if self.sketch.fields[id].length.is_none() || !self.sketch.is_integer(id) {
            return;
        }
        let name = self.name(id);
        if let Some(first) = self.shape.permutation(id) {
            let is_shown = values > MIN_VALUES && !self.outcome.bounded.contains(&id);
            self.offer(&name, Habit::Permutation, (values, is_shown), move |it| {
                it.fields[id].values = Values::Permutation { first }
            });
        }
        self.offer(&name, Habit::Distinct, (values, false), move |it| {
            it.fields[id].distinct |= it.is_integer(id);
        });
        self.offer(&name, Habit::Rising, (values, false), move |it| {
            it.fields[id].sorted |= it.is_integer(id);
        });
    }

    /// A square of numbers is often a graph's, with zeros on its diagonal.
    pub(super) fn table(&mut self, place: &Place, column: &Column) {
        let (id, field) = (place.id, &self.sketch.fields[place.id]);
        let rows = self.sketch.repeat_around(place);
        let is_square = |it: &&Repeat| matches!(&it.count, Count::Stated(count) if field.length.as_ref() == Some(count));
        let (Some(rows), Values::Integer { .. }) = (rows.filter(is_square), &field.values) else {
            return;
        };
        let (row, name, values) = (Term::Field(rows.index), self.name(id), column.tokens.len());
        let edit = |change: fn(FieldId, [Term; 2], Term) -> Term| {
            let row = row.clone();
            move |sketch: &mut Sketch| {
                let index = sketch.fields[id]
                    .index
                    .unwrap_or_else(|| sketch.add(Field::new("j", Values::Index)));
                sketch.fields[id].index = Some(index);
                if let Values::Integer { low, high: Some(high) } = &mut sketch.fields[id].values {
                    [low, high].into_iter().for_each(|end| {
                        *end = change(id, [row.clone(), Term::Field(index)], end.clone());
                    });
                }
            }
        };
        let zero = edit(|_, [i, j], end| match end.constant() {
            Some(0) => end,
            _ => end.with(Multiply, off_the_diagonal(i, j)),
        });
        self.offer(&name, Habit::Diagonal, (values, values > 9), zero);
        let only_zero = edit(
            |_, [i, j], end| if end.constant() == Some(0) { off_the_diagonal(i, j) } else { end },
        );
        self.offer(&name, Habit::Diagonal, (values, values > 9), only_zero);
        let mirror = edit(|id, [i, j], end| Term::Earlier(id, vec![j, i], Some(end.into())));
        self.offer(&name, Habit::Symmetric, (values, values > 16), mirror);
    }

    /// To the numbers before it on its line.
    pub(super) fn relations(&mut self, place: &Place, column: &Column) {
        let (id, sketch) = (place.id, self.sketch);
        let is_number = |id: &FieldId| {
            sketch.is_integer(*id)
                && sketch.fields[*id].length.is_none()
                && !sketch.is_end_of_edge(*id)
        };
        let line = line_of(&sketch.body, id);
        let earlier = line
            .iter()
            .copied()
            .take_while(|it| *it != id)
            .filter(|it| is_number(it) && is_number(&id));
        let alike = Vec::from_iter(
            earlier.filter(|it| sketch.fields[*it].values == sketch.fields[id].values),
        );
        let (name, values) =
            (self.name(id), if place.repeats.is_empty() { 0 } else { column.tokens.len() });
        // Two positions in one list are the ends of a range.
        let are_positions = matches!(&sketch.fields[id].values, Values::Integer { high: Some(high), .. } if high.constant().is_none());
        for &before in alike.iter().rev().take(3) {
            let differs = Term::Field(id).with(NotEqual, Term::Field(before));
            if line.len() <= 3 {
                let evidence = (values, are_positions && values >= MIN_VALUES);
                self.offer(&self.name(before), Habit::AtMost(name.clone()), evidence, move |it| {
                    it.bound(id, Term::Field(before), false);
                });
            }
            let evidence = if line.len() <= 3 { values } else { 0 };
            self.offer(&name, Habit::Unequal(self.name(before)), (evidence, false), move |it| {
                it.require_after(id, differs.clone());
            });
        }
    }
}

/// 0 on it, and else 1.
fn off_the_diagonal(row: Term, column: Term) -> Term {
    Term::call("abs", row.with(Subtract, column)).with(Min, 1)
}
