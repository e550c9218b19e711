//! A trace's table in 80 columns and about twenty lines.

use std::ops::RangeInclusive;

use banrye_base::text::{Locale, Message, message, printable};
use banrye_engine::diagnose::trace::{Trace, Untraced};
use textwrap::core::display_width;

use super::grid::Grid;
use super::notes::{self, Mark};
use super::row::{Cell, Column};
use super::table::{Table, line_heading};
use crate::report::check::preview::clipped;
use crate::report::check::{INDENT, paragraph};
use crate::report::layout::{
    BAD, CAUTION, COLUMNS, FAINT, STRONG, pad, pad_left, paint, rows_left_out, wrap,
};

const GUTTER: usize = 2;
/// The marks and the line's number.
const LEAD: usize = 8;
const MOST_ROWS: usize = 15;
/// A cell may be as wide as lets all the columns fit, within this.
const WIDEST: RangeInclusive<usize> = 16..=48;
const MOST_GIVEN_LINES: usize = 3;
const MOST_GRID_ROWS: usize = 8;

/// Empty if the run did nothing that a table could show.
pub fn render(trace: &Result<Trace, Untraced>, locale: Locale) -> String {
    let paragraph = |text: &Message| paragraph(text, locale);
    let trace = match trace {
        Ok(trace) => trace,
        Err(untraced) => return paragraph(&notes::untraced(untraced)),
    };
    let marks = notes::marks(trace);
    let table = Table::of(trace, &marks);
    let extent = notes::extent(trace).map(|it| paragraph(&it)).unwrap_or_default();
    if table.rows.is_empty() {
        return extent;
    }
    let rows = table.chosen_rows(MOST_ROWS);
    let (columns, widest) = chosen_columns(&table, &rows, locale);
    let mut text =
        format!("{INDENT}{}\n", paint(STRONG, notes::title().get(locale))) + &given(&table);
    text += &laid_out(&table, &rows, &columns, widest, locale);
    text += &last_grid(&table, &columns, widest, locale).unwrap_or_default();
    for Mark { sign, note, .. } in &marks {
        text += &wrap(
            &format!("{INDENT}{} ", painted(&sign.to_string())),
            &printable(note.get(locale)),
        );
    }
    let is_left_out = |it: &&Column| columns.iter().all(|(own, _)| own != *it);
    let left_out: Vec<_> =
        table.columns.iter().filter(is_left_out).map(|it| it.heading()).collect();
    if !left_out.is_empty() {
        let names = clipped(Message::join(&left_out, ", ").get(locale), 60);
        text += &paragraph(&message!("No room for: {names}", "자리가 없어 뺀 변수: {names}"));
    }
    text + &extent
}

fn painted(signs: &str) -> String {
    paint(if signs.trim() == "≠" { CAUTION } else { BAD }, signs)
}

fn given(table: &Table) -> String {
    let room = COLUMNS - INDENT.len();
    let mut lines: Vec<String> = Vec::new();
    for (name, value) in &table.given {
        let part = clipped(&format!("{name} = {value}"), room);
        match lines.last_mut().filter(|it| display_width(it) + 3 + display_width(&part) <= room) {
            Some(line) => *line += &format!("   {part}"),
            None => lines.push(part),
        }
    }
    lines.iter().take(MOST_GIVEN_LINES).map(|line| format!("{INDENT}{line}\n")).collect()
}

/// Each with its width, and the widest that a cell may be. Those that change least give way.
fn chosen_columns<'t>(
    table: &Table<'t>,
    rows: &[usize],
    locale: Locale,
) -> (Vec<(Column<'t>, usize)>, usize) {
    let shown = || rows.iter().map(|at| &table.rows[*at]);
    let measured = |widest: usize| {
        let width = |column: Column| {
            let heading = display_width(column.heading().get(locale)).min(widest);
            shown()
                .map(|row| display_width(&row.cell(column, widest).text))
                .fold(heading, usize::max)
        };
        (Vec::from_iter(table.columns.iter().map(|it| (*it, width(*it)))), widest)
    };
    let fits = |columns: &[(Column, usize)]| {
        LEAD + columns.iter().map(|(_, width)| GUTTER + width).sum::<usize>() <= COLUMNS
    };
    if let Some(all) = WIDEST.rev().step_by(2).map(measured).find(|(columns, _)| fits(columns)) {
        return all;
    }
    let (all, widest) = measured(*WIDEST.start());
    let measure = |column: Column| all.iter().find(|(own, _)| *own == column).copied();
    let ranked = table.ranked_columns(rows, |column| measure(column).map_or(0, |(_, width)| width));
    let mut chosen = Vec::new();
    for column in ranked {
        chosen.extend(measure(column));
        chosen.truncate(chosen.len() - usize::from(!fits(&chosen)));
    }
    chosen.sort_by_key(|(column, _)| table.columns.iter().position(|it| it == column));
    (chosen, widest)
}

fn laid_out(
    table: &Table,
    rows: &[usize],
    columns: &[(Column, usize)],
    widest: usize,
    locale: Locale,
) -> String {
    let across = |lead: String, cell: &dyn Fn(Column) -> Cell| {
        let mut line = lead;
        let mut owed = 0;
        for (column, width) in columns {
            let Cell { text, is_new } = cell(*column);
            owed += GUTTER;
            if !text.is_empty() {
                line += &" ".repeat(std::mem::take(&mut owed));
                line += &if is_new { text.clone() } else { paint(FAINT, &text) };
            }
            owed += width - display_width(&text);
        }
        line + "\n"
    };
    let faint =
        |words: Message| format!("{}{}\n", " ".repeat(LEAD - 1), paint(FAINT, words.get(locale)));
    let heading = |column: Column| Cell {
        text: clipped(column.heading().get(locale), widest),
        is_new: false,
    };
    let mut text = across(paint(FAINT, pad_left(line_heading().get(locale), LEAD)), &heading);
    for (left_out, row) in table.with_gaps(rows) {
        text.extend((left_out > 0).then(|| faint(rows_left_out(left_out))));
        let cell = |column: Column| row.cell(column, widest);
        let number = paint(FAINT, pad_left(&row.line.to_string(), LEAD - INDENT.len() - 2));
        let signs = pad(&String::from_iter(row.signs.chars().take(2)), 2);
        let is_blank =
            row.signs.is_empty() && columns.iter().all(|(it, _)| cell(*it).text.is_empty());
        text += &match row.gap {
            Some(steps) => faint(notes::gap(steps)),
            None if is_blank => String::new(),
            None => across(format!("{INDENT}{}{number}", painted(&signs)), &cell),
        };
    }
    text
}

/// The list of lists that changes most, if the table has had room only for its changes.
fn last_grid(
    table: &Table,
    columns: &[(Column, usize)],
    widest: usize,
    locale: Locale,
) -> Option<String> {
    let candidates = columns.iter().filter_map(|(column, _)| {
        let Column::Variable(name) = *column else { return None };
        let values: Vec<_> = table.rows.iter().filter_map(|row| row.changed(name)).collect();
        let last = values.last().filter(|it| values.len() > 1 && it.to_string().len() > widest)?;
        Some((values.len(), name, Grid::of(last).filter(|it| it.is_labelled)?))
    });
    let (_, name, grid) = candidates.max_by_key(|(changes, ..)| *changes)?;
    let cells = || grid.rows.iter().flatten().chain(&grid.headings);
    let width = cells().map(|it| display_width(it)).max()? + 1;
    if grid.rows.len() > MOST_GRID_ROWS || LEAD + 2 + width * grid.headings.len() > COLUMNS - 2 {
        return None;
    }
    let across = |cells: &[String]| {
        let padded = cells.iter().map(|it| pad_left(it, width));
        printable(String::from_iter(padded).trim_end())
    };
    let name = clipped(name, 40);
    let title = message!("{name}, after its last change", "마지막으로 바뀐 뒤의 {name}");
    let mut text = format!("{INDENT}{}\n", title.get(locale));
    text += &format!("{}{}\n", " ".repeat(LEAD + 1), paint(FAINT, across(&grid.headings)));
    for (index, row) in grid.rows.iter().enumerate() {
        let more = if grid.goes_on[0] { " …" } else { "" };
        text += &format!("{} {}{more}\n", paint(FAINT, format!("{index:>LEAD$}")), across(row));
    }
    text.extend(grid.goes_on[1].then(|| paint(FAINT, format!("{:>LEAD$}", "⋮")) + "\n"));
    Some(text)
}
