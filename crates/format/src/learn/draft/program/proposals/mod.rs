//! Narrower readings of a program's input: the samples' own bounds where the statement has none,
//! and the habits that they may keep. Whether they do is found by reading them with each.

mod numbers;
mod rounds;

use std::collections::BTreeSet;

use banrye_base::text::{Message, message};

use super::Texts;
use super::numbers::seen;
use super::stated::Outcome;
use crate::Operator::{And, Equal};
use crate::learn::draft::assembly::{Proposal, Standing};
use crate::learn::draft::habits::{Habit, sentences};
use crate::learn::shape::{Column, Shape};
use crate::learn::sketch::{Count, FieldId, Place, Repeat, Sketch, Term, Values};
use crate::write_number;

/// Fewer values keep a habit too easily to suggest it.
const MIN_VALUES: usize = 4;

pub struct Rule {
    pub habit: Option<Habit>,
    pub edit: Box<dyn Fn(&mut Sketch)>,
}

pub(super) fn all(
    shape: &Shape,
    sketch: &Sketch,
    outcome: &Outcome,
    texts: &Texts,
) -> Vec<Proposal<Rule>> {
    let mut finder =
        Finder { shape, sketch, outcome, texts, positions: BTreeSet::new(), proposals: Vec::new() };
    for place in sketch.places() {
        let Some(column) = shape.columns.get(&place.id) else { continue };
        finder.number(&place, column);
        finder.list(&place, column);
        finder.table(&place, column);
        finder.relations(&place, column);
        finder.word(&place, column);
        finder.corners(&place, column);
        [false, true].into_iter().for_each(|is_upper| finder.side(place.id, column, is_upper));
    }
    sketch.repeats().into_iter().for_each(|(_, repeat)| finder.rounds(repeat));
    finder.proposals
}

struct Finder<'a> {
    shape: &'a Shape<'a>,
    sketch: &'a Sketch,
    outcome: &'a Outcome,
    texts: &'a Texts,
    /// The fields that have been taken for positions in something counted.
    positions: BTreeSet<FieldId>,
    proposals: Vec<Proposal<Rule>>,
}

impl Finder<'_> {
    fn name(&self, id: FieldId) -> Message {
        Message::verbatim(&self.sketch.fields[id].name)
    }

    /// `is_shown` says whether enough `values` show the habit beyond doubt.
    fn offer(
        &mut self,
        what: &Message,
        habit: Habit,
        (values, is_shown): (usize, bool),
        edit: impl Fn(&mut Sketch) + 'static,
    ) {
        let is_hinted_at = !matches!(habit, Habit::AtMost(_) | Habit::Rising)
            && habit.is_hinted_at(&self.texts.story);
        let standing =
            habit.standing(what, sentences(&self.texts.constraints), is_shown || is_hinted_at);
        let standing = standing.filter(|it| {
            values >= MIN_VALUES || !it.is_a_guess() && values > 0 || matches!(it, Standing::Stated)
        });
        let rule = Rule { habit: Some(habit), edit: Box::new(edit) };
        self.proposals.extend(standing.map(|standing| Proposal { rule, standing }));
    }

    fn unstated(&mut self, words: Message, edit: impl Fn(&mut Sketch) + 'static) {
        let rule = Rule { habit: None, edit: Box::new(edit) };
        self.proposals.push(Proposal { rule, standing: Standing::Unstated(words) });
    }

    fn side(&mut self, id: FieldId, column: &Column, is_upper: bool) {
        let quote = match self.outcome.sides.get(&(id, is_upper)) {
            Some(None) => return,
            quote => quote.and_then(Option::as_deref),
        };
        let (name, side) =
            (self.name(id), move |[low, high]: [i128; 2]| if is_upper { high } else { low });
        match (&self.sketch.fields[id].values, seen(self.shape, id)) {
            (Values::Integer { low, high: Some(high) }, Some((least, most, _)))
                if !self.sketch.is_end_of_edge(id) =>
            {
                let Some(wider) = if is_upper { high } else { low }.constant() else { return };
                let is_position = (high.constant().is_none() || self.positions.contains(&id))
                    && (is_upper || wider <= 1);
                if !is_position {
                    let words = Standing::beyond(&name, is_upper, &wider.to_string(), quote);
                    self.unstated(words, move |it| {
                        it.bound(id, side([least, most]).into(), is_upper);
                    });
                }
            }
            (Values::Real { low, high, decimals }, Some((least, most, _))) => {
                let words = Standing::beyond(
                    &name,
                    is_upper,
                    &write_number(side([*low, *high]), *decimals),
                    quote,
                );
                self.unstated(words, move |it| {
                    if let Values::Real { low, high, .. } = &mut it.fields[id].values {
                        *if is_upper { high } else { low } = side([least, most]);
                    }
                });
            }
            (Values::Word { pieces, .. }, _) if pieces.len() == 1 => {
                let wider =
                    if is_upper { pieces[0].longest.as_ref() } else { Some(&pieces[0].shortest) };
                let lengths = column.lengths().first().zip(column.lengths().last());
                let Some((wider, (least, most))) = wider.and_then(Term::constant).zip(lengths)
                else {
                    return;
                };
                let length = Term::from(side([*least as i128, *most as i128]));
                let what = message!("the length of {name}", "{name}의 길이", name);
                self.unstated(
                    Standing::beyond(&what, is_upper, &wider.to_string(), quote),
                    move |it| {
                        if let Values::Word { pieces, .. } = &mut it.fields[id].values {
                            match is_upper {
                                true => pieces[0].longest = Some(length.clone()),
                                false => pieces[0].shortest = length.clone(),
                            }
                        }
                    },
                );
            }
            _ => {}
        }
    }

    /// A way across a board starts and ends on open cells.
    fn corners(&mut self, place: &Place, column: &Column) {
        let (id, field) = (place.id, &self.sketch.fields[place.id]);
        let rows = self.sketch.repeat_around(place);
        let (Some(Repeat { count: Count::Stated(rows), index, .. }), Some(first)) =
            (rows, column.tokens.first())
        else {
            return;
        };
        let (width, value) = match (&field.values, &field.length, seen(self.shape, id)) {
            (Values::Word { pieces, .. }, None, _) if pieces[0].shortest.constant().is_none() => {
                (pieces[0].shortest.clone(), Term::Word(first.chars().take(1).collect()))
            }
            (_, Some(length), Some((0, 1, _))) => {
                (length.clone(), Term::from(i128::from(*first == "1")))
            }
            _ => return,
        };
        let is_it = |at: Vec<Term>| Term::Earlier(id, at, None).with(Equal, value.clone());
        let (both, index) =
            (is_it(vec![1.into(), 1.into()]).with(And, is_it(vec![rows.clone(), width])), *index);
        self.offer(&self.name(id), Habit::Corners, (1, false), move |it| {
            it.require_after(index, both.clone());
        });
    }

    fn word(&mut self, place: &Place, column: &Column) {
        let (id, name) = (place.id, self.name(place.id));
        let Values::Word { pieces, .. } = &self.sketch.fields[id].values else { return };
        let letters = BTreeSet::from_iter(column.tokens.iter().flat_map(|it| it.chars()));
        let total = column.tokens.iter().map(|it| it.len()).sum::<usize>();
        if letters.iter().any(|it| "([{".contains(*it)) {
            self.offer(&name, Habit::Balanced, (total, true), move |it| {
                it.fields[id].balanced = true;
            });
        }
        let is_a_board = pieces[0].shortest.constant().is_none();
        for letter in letters.iter().filter(|_| is_a_board && letters.len() <= 10) {
            let count = Term::Call("count", vec![Term::Field(id), Term::Word(letter.to_string())]);
            let after = place.repeats.last().copied().unwrap_or(id);
            self.offer(&name, Habit::Once(*letter), (total / 3, true), move |it| {
                it.require_after(after, count.clone().with(Equal, 1));
            });
        }
        if pieces.len() == 1 && !self.outcome.lettered.contains(&id) {
            self.unstated(Standing::other_letters(&name), move |it| {
                if let Values::Word { pieces, .. } = &mut it.fields[id].values {
                    pieces[0].letters = letters.clone();
                }
            });
        }
    }
}
