//! The habits of values and lengths: what each is equal to, and what it stays below.

use std::collections::BTreeSet;

use super::super::Rule;
use super::super::model::{Kind, NodeId};
use super::{Finder, MIN_SHOWN, MIN_VALUES, groups};
use crate::Operator::{Add, Equal, NotEqual, Remainder};
use crate::learn::draft::habits::Habit;
use crate::learn::sketch::Term;

impl Finder<'_> {
    /// Rectangles and triangles.
    pub(super) fn shape(&mut self, id: NodeId) {
        let (model, seen) = (self.model, &self.model.nodes[id].seen);
        if model.is_number(id) || !model.has_a_size(id) || model.nodes[id].parent.is_none() {
            return;
        }
        let is_triangle =
            groups(seen).all(|it| it.iter().zip(1..).all(|(row, place)| row.size == place));
        if model.is_single(id) {
            // A table or a board is one even in a single example.
            let is_of_names =
                model.is_word(id) && model.letters(id).iter().all(char::is_ascii_lowercase);
            let evidence = if is_of_names { seen.len() } else { 2 * seen.len() + 1 };
            self.offer(id, Habit::Uniform, None, evidence, true);
        } else if is_triangle && seen.len() >= MIN_VALUES {
            self.offer(id, Habit::Triangle, None, MIN_SHOWN, true);
        }
    }

    /// How a value or a length stands to each earlier one that the statement does not relate it to.
    pub(super) fn sizes(&mut self, id: NodeId) {
        let (model, reading) = (self.model, self.reading);
        let is_comparable =
            |id: NodeId| model.is_integer(id) || model.has_a_size(id) && !model.is_number(id);
        let related = Vec::from_iter(
            reading.limits(id, true).chain(reading.limits(id, false)).flat_map(|it| it.0.fields()),
        );
        let is_in_a_row =
            model.nodes[id].parent.is_some_and(|it| matches!(model.nodes[it].kind, Kind::Row(_)));
        for other in model.ids().filter(|it| is_comparable(*it) && model.rank(*it) < model.rank(id))
        {
            let is_settled =
                self.proposals.iter().any(|it| it.rule.settles(id) && !it.standing.is_a_guess());
            if !is_comparable(id) || related.contains(&other) || is_settled || reading.is_fixed(id)
            {
                continue;
            }
            if is_in_a_row && model.are_cells_of_a_row(id, other) {
                self.order_in_a_row(other, id);
            } else if model.is_single(other) && !self.equality(id, other) {
                self.ceiling(id, other);
            }
        }
        if model.is_single(id) && is_comparable(id) {
            let is_even = Rule::Condition(Term::Field(id).with(Remainder, 2).with(Equal, 0));
            let standing = self.standing(id, &model.size_in_words(id), &Habit::Even, false);
            self.push(Rule::As(Habit::Even, is_even.into()), standing, 0);
            let (least, most) =
                (reading.constant(id, false).unwrap_or(1), reading.constant(id, true).unwrap_or(0));
            let powers = BTreeSet::from_iter(
                (0..64).map(|it| 1 << it).filter(|it| (least..=most).contains(it)),
            );
            // A length cannot be a choice.
            let rule = match model.is_number(id) {
                true => (!powers.is_empty()).then_some(Rule::OneOf(id, powers)),
                false => Term::Field(id).among_powers_of_two(most).map(Rule::Condition),
            };
            let standing = self.standing(id, &model.size_in_words(id), &Habit::PowerOfTwo, false);
            if let Some(rule) = rule {
                self.push(Rule::As(Habit::PowerOfTwo, rule.into()), standing, 0);
            }
        }
        let has_both_signs = model.range(id).is_some_and(|(least, most)| least < 0 && most > 0);
        let differs = Rule::Condition(Term::Field(id).with(NotEqual, 0));
        if model.is_integer(id)
            && has_both_signs
            && reading.stated.iter().all(|it| it.rule != differs)
        {
            let standing = self.standing(id, &self.label(id), &Habit::NeverZero, false);
            self.push(Rule::As(Habit::NeverZero, differs.into()), standing, 0);
        }
    }

    fn order_in_a_row(&mut self, before: NodeId, id: NodeId) {
        let (model, field) = (self.model, Term::Field(before));
        let are_alike = self.reading.constant(id, true) == self.reading.constant(before, true);
        if are_alike
            && model.is_integer(id)
            && model.is_integer(before)
            && model.always(id, &field, |it, before| it >= before)
        {
            let gap = i128::from(model.always(id, &field, |it, before| it > before));
            let rule = Rule::Bound { node: id, is_upper: false, limit: field.with(Add, gap) };
            let habit = Habit::AtMost(self.label(id));
            let standing = self.standing(id, &self.label(before), &habit, false);
            self.push(Rule::As(habit, rule.into()), standing, model.nodes[id].seen.len());
        }
    }

    /// Of two lengths, or of a length and a number, give or take one. False if there is none.
    fn equality(&mut self, id: NodeId, other: NodeId) -> bool {
        let (model, reading, field) = (self.model, self.reading, Term::Field(other));
        let offsets = match (model.is_number(id), model.is_number(other)) {
            (false, false) => &[0, -1, 1][..],
            (true, true) => &[],
            _ => &[0, -1],
        };
        let [own, theirs] = [id, other].map(|it| reading.constant(it, true));
        let may_be_equal = model.is_single(id)
            && own.zip(theirs).is_none_or(|(own, theirs)| own.abs_diff(theirs) <= 1);
        let holds = |offset: &&i128| {
            model.always(id, &field, |own, other| own.checked_sub(other) == Some(**offset))
        };
        let Some(offset) = offsets.iter().find(holds).filter(|_| may_be_equal) else {
            return false;
        };
        let kinds = BTreeSet::from_iter(model.nodes[id].seen.iter().map(|it| it.size));
        let [own_sentence, their_sentence] =
            [id, other].map(|it| reading.limits(it, true).next().map(|it| it.1.sentence));
        let is_shown = match own {
            Some(_) => {
                kinds.len() > 1
                    && own_sentence == their_sentence
                    && model.root(id) != model.root(other)
            }
            None => kinds.len() > 1 || kinds.last() > Some(&2),
        };
        let habit = Habit::Equal(model.size_in_words(other));
        let standing = self.standing(
            id,
            &model.size_in_words(id),
            &habit,
            is_shown && model.is_word(id) == model.is_word(other),
        );
        self.push(
            Rule::As(habit, Rule::Exactly(id, field.with(Add, *offset)).into()),
            standing,
            MIN_VALUES,
        );
        true
    }

    /// Only where the value has no upper bound, or the same as the other: a wider one frees it.
    fn ceiling(&mut self, id: NodeId, other: NodeId) {
        let (model, reading, field) = (self.model, self.reading, Term::Field(other));
        let [own, theirs] = [id, other].map(|it| reading.constant(it, true));
        let is_open = reading.limits(id, true).next().is_none();
        let may_hold = is_open && model.range(id).is_some_and(|it| it.1 > 1)
            || own.is_some() && own == theirs && model.is_argument(id);
        if !(model.is_integer(id)
            && may_hold
            && model.always(id, &field, |it, most| (0..=most).contains(&it)))
        {
            return;
        }
        let has_zero = model.range(id).is_some_and(|it| it.0 == 0);
        let gap = i128::from(has_zero && model.always(id, &field, |it, most| it < most));
        let rule = Rule::Bound { node: id, is_upper: true, limit: field.with(Add, -gap) };
        let (habit, values) =
            (Habit::AtMost(model.size_in_words(other)), model.nodes[id].seen.len());
        let is_shown = is_open && values >= MIN_SHOWN && model.is_number(other);
        let standing = match is_open {
            true => self.standing(id, &self.label(id), &habit, is_shown),
            false => habit.standing(&self.label(id), reading.about(id), false),
        };
        self.push(Rule::As(habit, rule.into()), standing, values + 1);
    }
}
