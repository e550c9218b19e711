//! Tables whose columns line up, with Hangul in them too.

use banrye_base::text::{Locale, Message};
use unicode_width::UnicodeWidthStr;

use super::INDENT;
use crate::builtin::explanation::{Row, Table};
use crate::report::layout::{ACCENT, COLUMNS, FAINT, pad, pad_left, paint, rows_left_out};

const GUTTER: &str = "  ";

pub fn table(table: &Table, locale: Locale) -> String {
    let headings: Vec<Message> = table.columns.iter().map(|it| it.heading.clone()).collect();
    let mut widths: Vec<usize> = headings.iter().map(|text| text.get(locale).width()).collect();
    for row in &table.rows {
        if let Row::Cells { cells, .. } = row {
            for (width, cell) in widths.iter_mut().zip(cells) {
                *width = cell.get(locale).width().max(*width);
            }
        }
    }
    let fits = INDENT.len() + widths.iter().map(|it| it + GUTTER.len()).sum::<usize>() <= COLUMNS;
    let across = |cells: &[Message]| {
        let aligned =
            cells.iter().zip(&table.columns).zip(&widths).map(|((cell, column), &width)| {
                let text = cell.get(locale);
                if column.is_numeric { pad_left(text, width) } else { pad(text, width) }
            });
        aligned.collect::<Vec<_>>().join(GUTTER).trim_end().to_owned()
    };
    // Twenty-digit numbers can make a table too wide. Each cell then gets a line of its own.
    let down = |cells: &[Message]| {
        let labelled = |(heading, cell): (&Message, &Message)| {
            format!("{}: {}", heading.get(locale), cell.get(locale))
        };
        let lines: Vec<String> = headings.iter().zip(cells).map(labelled).collect();
        lines.join(&format!("\n{INDENT}{GUTTER}{GUTTER}"))
    };

    let mut lines = Vec::from_iter(fits.then(|| format!("  {}", paint(FAINT, across(&headings)))));
    lines.extend(table.rows.iter().map(|row| match row {
        Row::Gap(count) => format!("  {}", paint(FAINT, rows_left_out(*count).get(locale))),
        Row::Cells { cells, is_key } => {
            let text = if fits { across(cells) } else { down(cells) };
            if *is_key { paint(ACCENT, format!("› {text}")) } else { format!("  {text}") }
        }
    }));
    lines.iter().map(|line| format!("{INDENT}{line}\n")).collect()
}
