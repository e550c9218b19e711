//! A trace as rows and columns. What the start of the program sets, and nothing changes later,
//! stands above them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use banrye_base::text::{Message, message};
use banrye_engine::diagnose::trace::{Event, Trace, Value};

use super::notes::Mark;
use super::row::{Column, Row};
use super::stretches::stretches;

pub struct Table<'t> {
    /// Those that were read come first, and the short before the long.
    pub given: Vec<(&'t str, &'t Value)>,
    /// In the order of their first changes.
    pub columns: Vec<Column<'t>>,
    pub rows: Vec<Row<'t>>,
}

pub fn line_heading() -> Message {
    message!("line", "줄")
}

impl<'t> Table<'t> {
    pub fn of(trace: &'t Trace, marks: &[Mark]) -> Self {
        let mut spent = HashSet::new();
        let row = |steps| Row::of(trace, steps, marks, &mut spent);
        let mut rows: Vec<_> = stretches(trace, marks).into_iter().map(row).collect();
        let (mut names, mut counts) = (Vec::new(), HashMap::<&str, usize>::new());
        for name in rows.iter().flat_map(Row::changed_names) {
            let count = counts.entry(name).or_default();
            names.extend((*count == 0).then_some(name));
            *count += 1;
        }
        let given = given(trace, &rows, &counts);
        names.retain(|name| given.iter().all(|(own, _)| own != name));
        let variables = names.into_iter().map(Column::Variable);
        let all =
            [Column::Call].into_iter().chain(variables).chain([Column::Result, Column::Output]);
        let mut columns: Vec<_> =
            all.filter(|it| rows.iter().any(|row| row.has_news(*it))).collect();
        // A lone `solve()` is only where the program starts.
        let calls = (0..trace.frames.len()).filter(|it| trace.is_a_call(*it));
        if let [only] = Vec::from_iter(calls)[..]
            && trace.frames[only].arguments.as_ref().is_some_and(Vec::is_empty)
        {
            columns.retain(|it| *it != Column::Call);
        }
        rows.retain(|row| {
            matches!(trace.steps[row.steps.start].event, Event::Round | Event::Gap(_))
                || !row.signs.is_empty()
                || columns.iter().any(|it| row.has_news(*it))
        });
        Self { given, columns, rows }
    }

    /// The places of about `most`: the marked rows, and those nearest to a mark, the start or the end.
    pub fn chosen_rows(&self, most: usize) -> Vec<usize> {
        let mut chosen: Vec<_> = (0..self.rows.len()).collect();
        let marked: Vec<_> =
            chosen.iter().copied().filter(|at| !self.rows[*at].signs.is_empty()).collect();
        let distance = |at: &usize| {
            // What leads up to a mark tells more than what follows it.
            let to = |mark: &usize| if at <= mark { 2 * (mark - at) } else { 5 * (at - mark) };
            let to_the_ends = [2 * at + 1, 3 * (self.rows.len() - 1 - at)];
            marked.iter().map(to).chain(to_the_ends).min().filter(|_| self.rows[*at].gap.is_none())
        };
        // A line that says that two are left out saves nothing.
        if chosen.len() > most + 2 {
            chosen.sort_by_key(distance);
            chosen.truncate(most);
            chosen.sort_unstable();
        }
        chosen
    }

    /// Each of those rows, after the number that are left out before it.
    pub fn with_gaps(&self, chosen: &[usize]) -> impl Iterator<Item = (u64, &Row<'t>)> {
        let firsts = [0].into_iter().chain(chosen.iter().map(|at| at + 1));
        chosen.iter().zip(firsts).map(|(at, first)| ((at - first) as u64, &self.rows[*at]))
    }

    /// The variables that tell most of these rows for their width come first, after all else.
    pub fn ranked_columns(
        &self,
        chosen: &[usize],
        width: impl Fn(Column) -> usize,
    ) -> Vec<Column<'t>> {
        let mut ranked = self.columns.clone();
        ranked.sort_by_cached_key(|column| {
            let shown: usize = chosen.iter().map(|at| self.rows[*at].interest(*column)).sum();
            let news = 1000 * shown / (width(*column) + 8);
            (matches!(column, Column::Variable(_)), Reverse(news))
        });
        ranked
    }
}

/// `counts` says how many rows change each variable.
fn given<'t>(
    trace: &Trace,
    rows: &[Row<'t>],
    counts: &HashMap<&str, usize>,
) -> Vec<(&'t str, &'t Value)> {
    let is_in_a_loop = |row: &Row| trace.steps[row.steps.start].place.nest.is_some();
    let has_loops = rows.iter().any(is_in_a_loop);
    let mut given: Vec<(bool, &str, &Value)> = Vec::new();
    for (number, row) in rows.iter().enumerate().filter(|(_, row)| !is_in_a_loop(row)) {
        let is_the_setup = number == 0 && has_loops && row.signs.is_empty();
        for (name, value, is_read) in row.settings() {
            let own = usize::from(row.changed(name).is_some());
            let is_final = counts.get(name).copied().unwrap_or(0) == own;
            let is_new = given.iter().all(|(_, own, _)| *own != name);
            given.extend(
                (is_final && is_new && (is_read || is_the_setup)).then_some((is_read, name, value)),
            );
        }
    }
    given.sort_by_cached_key(|(is_read, _, value)| {
        (!is_read, value.group().map(|_| value.to_string().len()))
    });
    given.into_iter().map(|(_, name, value)| (name, value)).collect()
}
