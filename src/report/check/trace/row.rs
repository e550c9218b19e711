//! One row of a trace's table: what a stretch of steps has changed, returned and printed.

use std::collections::HashSet;
use std::ops::Range;

use banrye_base::text::{Message, message};
use banrye_engine::diagnose::trace::{Binding, Event, Step, Trace, Value};
use textwrap::core::display_width;

use super::brief;
use super::notes::{self, Mark};
use crate::report::check::preview::clipped;

/// Of a number that a row changes several times, so many values are shown.
const MOST_IN_A_CELL: usize = 3;
/// Any integer of 64 bits. Half a number would mislead.
const WIDEST_NUMBER: usize = 20;
const DEEPEST_INDENT: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column<'t> {
    Call,
    Variable(&'t str),
    Result,
    Output,
}

#[derive(Default)]
pub struct Row<'t> {
    pub steps: Range<usize>,
    pub line: u32,
    /// Of the marks on its steps.
    pub signs: String,
    /// The steps that were not recorded, if it stands for those.
    pub gap: Option<u64>,
    /// The call that it begins or goes on with, indented by its depth.
    call: Cell,
    variables: Vec<History<'t>>,
    result: Option<&'t Value>,
    printed: Vec<u8>,
}

/// Of one variable in one row.
#[derive(Default)]
struct History<'t> {
    name: &'t str,
    before: Option<&'t Value>,
    changes: Vec<&'t Value>,
    last: Option<&'t Value>,
    is_read: bool,
    /// A statement has worked it out, so it is no mere counter or piece of the input.
    is_computed: bool,
}

#[derive(Default)]
pub struct Cell {
    pub text: String,
    /// Else it only repeats what an earlier row has said.
    pub is_new: bool,
}

impl Column<'_> {
    pub fn heading(self) -> Message {
        match self {
            Self::Call => message!("call", "호출"),
            Self::Variable(name) => Message::verbatim(name),
            Self::Result => message!("returns", "반환"),
            Self::Output => message!("prints", "출력"),
        }
    }
}

impl<'t> Row<'t> {
    /// `spent` is the counters of loops that are over or have no rows, which would only distract.
    pub fn of(
        trace: &'t Trace,
        steps: Range<usize>,
        marks: &[Mark],
        spent: &mut HashSet<&'t str>,
    ) -> Self {
        let first = &trace.steps[steps.start];
        let marks: Vec<_> = marks.iter().filter(|it| steps.contains(&it.step)).collect();
        let signs = marks.iter().map(|it| it.sign).collect();
        let mut row =
            Self { steps: steps.clone(), signs, call: call(trace, first), ..Self::default() };
        if let Event::Gap(count) = first.event {
            return Self { gap: Some(count), ..row };
        }
        let mut first_news = None;
        for (number, step) in steps.clone().zip(&trace.steps[steps]) {
            let news = row.changed_names().count();
            if step.frame == first.frame {
                row.take(step, marks.iter().any(|it| it.step == number), spent);
            } else {
                row.take_outer(step);
            }
            if let Event::Return(Some(value)) = &step.event
                && step.frame == first.frame
                && trace.is_a_call(step.frame)
            {
                row.result = Some(value);
            }
            row.printed.extend(trace.printed_by(step));
            let tells = row.changed_names().count() > news
                || !row.printed.is_empty()
                || row.result.is_some();
            first_news = first_news.or(tells.then_some(step));
        }
        let begins = (first.event == Event::Round || row.call.is_new).then_some(first);
        let marked = marks.first().map(|it| &trace.steps[it.step]);
        Self { line: begins.or(marked).or(first_news).unwrap_or(first).line, ..row }
    }

    fn take(&mut self, step: &'t Step, is_marked: bool, spent: &mut HashSet<&'t str>) {
        let is_off_the_table =
            !is_marked && (step.event == Event::LoopEnd || step.place.is_routine);
        for Binding { name, value, change, is_written } in &step.bindings {
            let is_set = change.is_some() || *is_written && step.event == Event::Statement;
            let is_counter = is_off_the_table && value.group().is_none();
            if is_set && is_counter {
                spent.insert(name);
            } else if is_set {
                spent.remove(&**name);
            }
            if is_counter || spent.contains(&**name) {
                continue;
            }
            let history = self.history(name);
            history.last = Some(value);
            history.is_read |= is_set && step.place.reads;
            history.is_computed |= is_set && !step.place.reads && step.event == Event::Statement;
            match change {
                // The call itself shows its arguments.
                Some(None) if step.event == Event::Call => {}
                Some(old) => history.add(old.as_deref(), value),
                // That a sum stays as it was may be the very mistake.
                None if is_set && value.group().is_none() => history.add(Some(value), value),
                None => {}
            }
        }
    }

    /// Of a call that has no row, only the changes to what its caller sees too.
    fn take_outer(&mut self, step: &'t Step) {
        for Binding { name, value, change, .. } in &step.bindings {
            let old = change.as_ref().and_then(Option::as_deref);
            let is_same = |it: &&mut History| it.name == &**name && old.is_some() && it.last == old;
            if let Some(history) = self.variables.iter_mut().find(is_same) {
                history.add(old, value);
                history.is_computed = true;
            }
        }
    }

    fn history(&mut self, name: &'t str) -> &mut History<'t> {
        match self.variables.iter().position(|it| it.name == name) {
            Some(place) => &mut self.variables[place],
            None => self.variables.push_mut(History { name, ..History::default() }),
        }
    }

    pub fn changed_names(&self) -> impl Iterator<Item = &'t str> {
        self.variables.iter().filter(|it| !it.changes.is_empty()).map(|it| it.name)
    }

    /// Each variable that it changes or reads into, its last value, and whether it was read.
    pub fn settings(&self) -> impl Iterator<Item = (&'t str, &'t Value, bool)> {
        let set = self.variables.iter().filter(|it| it.is_read || !it.changes.is_empty());
        set.filter_map(|it| Some((it.name, it.last?, it.is_read)))
    }

    /// Its value at the end of the row, if the row has changed it.
    pub fn changed(&self, name: &str) -> Option<&'t Value> {
        self.variables.iter().find(|it| it.name == name)?.changes.last().copied()
    }

    pub fn has_news(&self, column: Column) -> bool {
        match column {
            Column::Call => self.call.is_new,
            Column::Variable(name) => self.changed(name).is_some(),
            Column::Result => self.result.is_some(),
            Column::Output => !self.printed.trim_ascii().is_empty(),
        }
    }

    /// How much a reader would miss this cell.
    pub fn interest(&self, column: Column) -> usize {
        let is_computed = |it: &History| Column::Variable(it.name) == column && it.is_computed;
        let weight = if self.variables.iter().any(is_computed) { 6 } else { 1 };
        usize::from(self.has_news(column)) * weight * if self.signs.is_empty() { 1 } else { 3 }
    }

    /// Safe to print, and about `columns` wide at most. A call and a number may take more.
    pub fn cell(&self, column: Column, columns: usize) -> Cell {
        let text = match column {
            Column::Call => clipped(&self.call.text, columns + 8),
            Column::Result => self.result.map(|it| shown(None, it, columns)).unwrap_or_default(),
            Column::Output => clipped(&notes::output(&self.printed), columns.max(WIDEST_NUMBER)),
            Column::Variable(name) => {
                let history = self.variables.iter().find(|it| it.name == name);
                history.map(|it| it.text(columns)).unwrap_or_default()
            }
        };
        Cell { text, is_new: self.has_news(column) }
    }
}

/// Of the row that begins with this step. A round needs none, as the row above has it.
fn call(trace: &Trace, step: &Step) -> Cell {
    if !trace.is_a_call(step.frame) || step.event == Event::Round {
        return Cell::default();
    }
    let callers = trace.stack(step.frame).skip(1).filter(|it| trace.is_a_call(*it));
    let indent = " ".repeat(callers.take(DEEPEST_INDENT).count());
    Cell {
        text: indent + &brief::call(&trace.frames[step.frame]),
        is_new: step.event == Event::Call,
    }
}

fn shown(old: Option<&Value>, new: &Value, columns: usize) -> String {
    let columns = if matches!(new, Value::Atom(_)) { columns.max(WIDEST_NUMBER) } else { columns };
    brief::changed(old, new, columns)
}

impl<'t> History<'t> {
    fn add(&mut self, old: Option<&'t Value>, new: &'t Value) {
        if self.changes.is_empty() {
            self.before = old;
        }
        self.changes.push(new);
        self.changes.dedup();
        self.last = Some(new);
    }

    /// A list or a text is shown only where it changes, and a number in each row that can see it.
    fn text(&self, columns: usize) -> String {
        let is_short = |it: &Value| it.group().is_none() && !matches!(it, Value::Text(_));
        let Some(last) = self.last.filter(|it| is_short(it) || !self.changes.is_empty()) else {
            return String::new();
        };
        let is_listed = is_short(last) && (2..=MOST_IN_A_CELL).contains(&self.changes.len());
        let each = is_listed
            .then(|| Vec::from_iter(self.changes.iter().map(|it| it.to_string())).join("→"));
        match each.filter(|it| display_width(it) <= columns) {
            Some(each) => clipped(&each, columns),
            None => shown(self.before, last, columns),
        }
    }
}
