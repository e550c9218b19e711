//! Narrower readings of a program's input: the samples' own bounds where the statement has none,
//! and the habits that they may keep. Whether they do is found by reading them with each.

use std::collections::BTreeSet;

use banrye_base::text::{Message, message};

use super::Texts;
use super::names::counts_tests;
use super::numbers::{line_of, seen};
use super::stated::Outcome;
use crate::Operator::{Add, Equal, Min, Multiply, NotEqual, Remainder, Subtract};
use crate::learn::draft::assembly::{Proposal, Standing};
use crate::learn::draft::habits::{Habit, sentences};
use crate::learn::draft::near;
use crate::learn::shape::{Column, Shape};
use crate::learn::sketch::{Count, Field, FieldId, Item, Place, Repeat, Sketch, Term, Values};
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
        let (first, rounds) = (line[0], column.tokens.len());
        if let Count::Unstated { least, most: None } = repeat.count {
            let count = Count::Unstated { least, most: usize::try_from(near(rounds as i128)).ok() };
            let edit = Box::new(move |it: &mut Sketch| {
                it.repeat_mut(index).into_iter().for_each(|it| it.count = count.clone())
            });
            let words = message!("there are only a few rounds", "반복 횟수가 적음");
            self.proposals.push(Proposal {
                rule: Rule { habit: None, edit },
                standing: Standing::Shown(words),
            });
        }
        if repeat.graph.is_some() {
            return self.edges(repeat, [first, line[1]], rounds);
        }
        let is_one_line =
            repeat.body.iter().filter(|it| !matches!(it, Item::Require(_))).count() == 1;
        if !is_one_line || line.iter().any(|it| self.sketch.fields[*it].length.is_some()) {
            return;
        }
        // The first two of a longer line are a point or an edge, and a first word is a name.
        let alike = line
            .iter()
            .take_while(|it| self.sketch.fields[**it].values == self.sketch.fields[first].values);
        let keys =
            if self.sketch.is_integer(first) { alike.count().max(2).min(line.len()) } else { 1 };
        let (keys, name) = (line[..keys].to_vec(), self.name(first));
        let what = Message::join(&Vec::from_iter(keys.iter().map(|it| self.name(*it))), ", ");
        self.offer(&what, Habit::Distinct, (rounds, false), move |it| {
            it.repeat_mut(index).into_iter().for_each(|it| it.distinct = keys.clone());
        });
        let Values::Integer { low, .. } = &self.sketch.fields[first].values else { return };
        for gap in [0, 1] {
            let before = Term::Earlier(
                first,
                vec![Term::Field(index).with(Subtract, 1)],
                low.clone().with(Subtract, gap).into(),
            );
            let standing = self.proposals.last().filter(|it| it.rule.habit == Some(Habit::Rising));
            if gap == 0 || standing.is_some_and(|it| !it.standing.is_a_guess()) {
                self.offer(&name, Habit::Rising, (rounds, false), move |it| {
                    it.bound(first, before.clone().with(Add, gap), false)
                });
            }
        }
    }

    /// Judges seldom give a loop, an edge twice or a graph in pieces without an example of it.
    fn edges(&mut self, repeat: &Repeat, [from, to]: [FieldId; 2], count: usize) {
        let (edges, index) = (message!("the list of edges", "간선 목록"), repeat.index);
        if repeat.graph.as_ref().is_some_and(|it| it.properties.is_none()) {
            return self.offer(
                &edges,
                Habit::ParentsFirst,
                (count, count > MIN_VALUES + 1),
                move |it| {
                    let Some(first) =
                        it.repeat_mut(index).and_then(|it| it.graph.take()).map(|it| it.first)
                    else {
                        return;
                    };
                    let child = Term::Field(index).with(Add, first);
                    it.fields[from].values = Values::Integer {
                        low: first.into(),
                        high: Some(Term::Field(index).with(Add, first - 1)),
                    };
                    it.fields[to].values =
                        Values::Integer { low: child.clone(), high: Some(child) };
                },
            );
        }
        for (habit, words) in [
            (Habit::Simple, "simple "),
            (Habit::Simple, "simple directed "),
            (Habit::Connected, "connected "),
        ] {
            self.offer(&edges, habit, (count, true), move |it| {
                let properties =
                    it.repeat_mut(index).and_then(|it| it.graph.as_mut()?.properties.as_mut());
                properties
                    .filter(|it| !it.contains(&words[..4]))
                    .into_iter()
                    .for_each(|it| *it += words);
            });
        }
        let differs = Term::Field(from).with(NotEqual, Term::Field(to));
        self.offer(&self.name(from), Habit::Unequal(self.name(to)), (count, true), move |it| {
            let is_simple = it
                .repeat_mut(index)
                .and_then(|it| it.graph.as_ref()?.properties.clone())
                .is_some_and(|it| it.contains("simple"));
            if !is_simple {
                it.require_after(to, differs.clone());
            }
        });
    }

    /// A value with no bound of its own is kept within each count that it is within in the samples.
    fn number(&mut self, place: &Place, column: &Column) {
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
            !counts_tests(self.sketch, id)
                && (is_a_count(id)
                    || self.outcome.bounded.contains(&id)
                        && self.depth(id)
                            < place.repeats.len()
                                + usize::from(self.sketch.fields[place.id].length.is_some()))
        };
        let may_be_one = !matches!(stated, Some(None))
            && !is_a_count(id)
            && high.constant().is_some()
            && seen(self.shape, id).is_some_and(|it| it.1 > 1);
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
                it.require_after(id, is_even.clone())
            });
        }
        if let Some(is_one) = high.constant().and_then(|it| Term::Field(id).among_powers_of_two(it))
        {
            self.offer(&name, Habit::PowerOfTwo, (0, false), move |it| {
                it.require_after(id, is_one.clone())
            });
        }
    }

    /// In how many repeats a field stands.
    fn depth(&self, id: FieldId) -> usize {
        self.sketch.places().iter().find(|it| it.id == id).map_or(0, |it| it.repeats.len())
    }

    fn list(&mut self, place: &Place, column: &Column) {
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
            it.fields[id].distinct |= it.is_integer(id)
        });
        self.offer(&name, Habit::Rising, (values, false), move |it| {
            it.fields[id].sorted |= it.is_integer(id)
        });
    }

    /// A square of numbers is often a graph's, with zeros on its diagonal.
    fn table(&mut self, place: &Place, column: &Column) {
        let (id, field) = (place.id, &self.sketch.fields[place.id]);
        let rows = self
            .sketch
            .repeats()
            .into_iter()
            .map(|it| it.1)
            .find(|it| place.repeats.last() == Some(&it.index));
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
                        *end = change(id, [row.clone(), Term::Field(index)], end.clone())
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
        let mirror = edit(|id, [i, j], end| Term::Earlier(id, vec![j, i], end.into()));
        self.offer(&name, Habit::Symmetric, (values, values > 16), mirror);
    }

    /// To the numbers before it on its line.
    fn relations(&mut self, place: &Place, column: &Column) {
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
                    it.bound(id, Term::Field(before), false)
                });
            }
            let evidence = if line.len() <= 3 { values } else { 0 };
            self.offer(&name, Habit::Unequal(self.name(before)), (evidence, false), move |it| {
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

/// 0 on it, and else 1.
fn off_the_diagonal(row: Term, column: Term) -> Term {
    Term::call("abs", row.with(Subtract, column)).with(Min, 1)
}
