//! Narrower readings of a program's input: the samples' own bounds where the statement has none,
//! and the habits that they may keep. Whether they do is found by reading them with each.

use std::collections::BTreeSet;

use banrye_base::text::{Message, message};

use super::numbers::{line_of, seen};
use super::stated::Outcome;
use crate::Operator::{Equal, NotEqual, Subtract};
use crate::learn::draft::assembly::{Proposal, Standing};
use crate::learn::draft::habits::{Habit, sentences};
use crate::learn::shape::{Column, Shape};
use crate::learn::sketch::{FieldId, Item, Place, Repeat, Sketch, Term, Values};
use crate::write_number;

/// Fewer values keep a habit too easily to suggest it.
const MIN_VALUES: usize = 4;

pub struct Rule {
    pub habit: Option<Habit>,
    pub edit: Box<dyn Fn(&mut Sketch)>,
}

pub fn all(
    shape: &Shape,
    sketch: &Sketch,
    outcome: &Outcome,
    constraints: &str,
) -> Vec<Proposal<Rule>> {
    let mut finder = Finder { shape, sketch, outcome, constraints, proposals: Vec::new() };
    sketch.repeats().into_iter().for_each(|(_, repeat)| finder.rounds(repeat));
    for place in sketch.places() {
        let Some(column) = shape.columns.get(&place.id) else { continue };
        finder.list(&place, column);
        finder.relations(&place, column);
        finder.word(&place, column);
        [false, true].into_iter().for_each(|is_upper| finder.side(place.id, column, is_upper));
    }
    finder.proposals
}

struct Finder<'a> {
    shape: &'a Shape<'a>,
    sketch: &'a Sketch,
    outcome: &'a Outcome,
    constraints: &'a str,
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
        let standing = habit.standing(what, sentences(self.constraints), is_shown);
        let standing = standing.filter(|it| values >= MIN_VALUES || matches!(it, Standing::Stated));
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
                let is_position = high.constant().is_none() && wider <= 1;
                if !is_position {
                    let words = Standing::beyond(&name, is_upper, &wider.to_string(), quote);
                    self.unstated(words, move |it| {
                        it.bound(id, side([least, most]).into(), is_upper)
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

    fn rounds(&mut self, repeat: &Repeat) {
        let (Some(Item::Line(line)), index) = (repeat.body.first(), repeat.index) else { return };
        let Some(column) = self.shape.columns.get(&line[0]) else { return };
        let is_single = |id: &FieldId| self.sketch.fields[*id].length.is_none();
        let is_one_line =
            repeat.body.iter().filter(|it| !matches!(it, Item::Require(_))).count() == 1;
        let (first, rounds) = (line[0], column.tokens.len());
        if repeat.graph.is_some() {
            let edges = message!("the list of edges", "간선 목록");
            for (habit, word, is_shown) in
                [(Habit::Simple, "simple ", true), (Habit::Connected, "connected ", false)]
            {
                self.offer(&edges, habit, (rounds + 1, is_shown), move |it| {
                    let graph = it.repeat_mut(index).and_then(|it| it.graph.as_mut());
                    graph
                        .and_then(|it| it.properties.as_mut())
                        .into_iter()
                        .for_each(|it| *it += word);
                });
            }
        } else if is_one_line && line.iter().all(is_single) {
            // The first two of a longer line are a point or an edge, and a first word is a name.
            let keys = if self.sketch.is_integer(first) { line.len().min(2) } else { 1 };
            let (keys, name) = (line[..keys].to_vec(), self.name(first));
            let what = Message::join(&Vec::from_iter(keys.iter().map(|it| self.name(*it))), ", ");
            self.offer(&what, Habit::Distinct, (rounds, false), move |it| {
                it.repeat_mut(index).into_iter().for_each(|it| it.distinct = keys.clone());
            });
            if let Values::Integer { low, .. } = &self.sketch.fields[first].values {
                let previous = Term::Earlier(
                    first,
                    vec![Term::Field(index).with(Subtract, 1)],
                    low.clone().into(),
                );
                self.offer(&name, Habit::Rising, (rounds, false), move |it| {
                    it.bound(first, previous.clone(), false)
                });
            }
        }
    }

    fn list(&mut self, place: &Place, column: &Column) {
        let (id, values) = (place.id, column.tokens.len());
        if self.sketch.fields[id].length.is_none() || !self.sketch.is_integer(id) {
            return;
        }
        let name = self.name(id);
        if let Some(first) = self.shape.permutation(id) {
            self.offer(&name, Habit::Permutation, (values, false), move |it| {
                it.fields[id].values = Values::Permutation { first }
            });
        }
        self.offer(&name, Habit::Distinct, (values, false), move |it| {
            it.fields[id].distinct |= it.is_integer(id)
        });
        self.offer(&name, Habit::Rising, (values, false), move |it| {
            it.fields[id].sorted |= it.is_integer(id)
        });
    }

    /// To the number before it on its line.
    fn relations(&mut self, place: &Place, column: &Column) {
        let (id, sketch) = (place.id, self.sketch);
        let line = line_of(&sketch.body, id);
        let before = line.iter().take_while(|it| **it != id).last().copied();
        let is_number = |id: &FieldId| {
            sketch.is_integer(*id)
                && sketch.fields[*id].length.is_none()
                && !sketch.is_end_of_edge(*id)
        };
        let Some(before) = before.filter(|it| is_number(it) && is_number(&id)) else { return };
        let are_alike = sketch.fields[id].values == sketch.fields[before].values;
        let is_open = !self.outcome.bounded.contains(&id);
        let ([name, other], values) = ([id, before].map(|it| self.name(it)), column.tokens.len());
        // Two positions in one list are the ends of a range.
        let are_positions = are_alike
            && matches!(&sketch.fields[id].values, Values::Integer { high: Some(high), .. } if high.constant().is_none());
        if are_alike || is_open {
            let evidence = (values, are_positions);
            self.offer(&other, Habit::AtMost(name.clone()), evidence, move |it| {
                it.bound(id, Term::Field(before), false)
            });
            self.offer(&name, Habit::AtMost(other.clone()), evidence, move |it| {
                it.bound(id, Term::Field(before), true)
            });
        }
        if are_alike {
            let differs = Term::Field(id).with(NotEqual, Term::Field(before));
            self.offer(&name, Habit::Unequal(other), (values, false), move |it| {
                it.require_after(id, differs.clone())
            });
        }
    }

    fn word(&mut self, place: &Place, column: &Column) {
        let (id, name) = (place.id, self.name(place.id));
        let Values::Word { pieces, .. } = &self.sketch.fields[id].values else { return };
        let letters = BTreeSet::from_iter(column.tokens.iter().flat_map(|it| it.chars()));
        let total = column.tokens.iter().map(|it| it.len()).sum::<usize>();
        if letters.iter().any(|it| "([{".contains(*it)) {
            self.offer(&name, Habit::Balanced, (total, true), move |it| {
                it.fields[id].balanced = true
            });
        }
        let is_a_board = pieces[0].shortest.constant().is_none();
        for letter in letters.iter().filter(|_| is_a_board && letters.len() <= 10) {
            let count = Term::Call("count", vec![Term::Field(id), Term::Word(letter.to_string())]);
            let after = place.repeats.last().copied().unwrap_or(id);
            self.offer(&name, Habit::Once(*letter), (total / 3, true), move |it| {
                it.require_after(after, count.clone().with(Equal, 1))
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
