//! The habits of the rounds of a repeat, which may be the edges of a graph.

use banrye_base::text::{Message, message};

use super::{Finder, MIN_VALUES, Rule};
use crate::Operator::{Add, NotEqual, Subtract};
use crate::learn::draft::assembly::{Proposal, Standing};
use crate::learn::draft::habits::Habit;
use crate::learn::draft::near;
use crate::learn::sketch::{Count, FieldId, Item, Repeat, Sketch, Term, Values};

impl Finder<'_> {
    pub(super) fn rounds(&mut self, repeat: &Repeat) {
        let (Some(Item::Line(line)), index) = (repeat.body.first(), repeat.index) else { return };
        let Some(column) = self.shape.columns.get(&line[0]) else { return };
        let (first, rounds) = (line[0], column.tokens.len());
        if let Count::Unstated { least, most: None } = repeat.count {
            let count = Count::Unstated { least, most: usize::try_from(near(rounds as i128)).ok() };
            let edit = Box::new(move |it: &mut Sketch| {
                it.repeat_mut(index).into_iter().for_each(|it| it.count = count.clone());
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
        // Numbers of one range at the start of a line are a point or an edge, and a first word is a name.
        let alike = line
            .iter()
            .take_while(|it| self.sketch.fields[**it].values == self.sketch.fields[first].values);
        let keys = if self.sketch.is_integer(first) { alike.count() } else { 1 };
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
                Some(low.clone().with(Subtract, gap).into()),
            );
            let standing = self.proposals.last().filter(|it| it.rule.habit == Some(Habit::Rising));
            if gap == 0 || standing.is_some_and(|it| !it.standing.is_a_guess()) {
                self.offer(&name, Habit::Rising, (rounds, false), move |it| {
                    it.bound(first, before.clone().with(Add, gap), false);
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
}
