//! A trace's table on a page, which needs no script.

use banrye_base::text::{Locale, message};
use banrye_engine::diagnose::trace::Trace;
use maud::{Markup, html};

use crate::report::check::preview::clipped;
use crate::report::check::trace::notes::{self, Mark};
use crate::report::check::trace::table::{Table, line_heading};
use crate::report::layout::rows_left_out;

const MOST_ROWS: usize = 200;
const MOST_COLUMNS: usize = 24;
const WIDEST: usize = 60;

pub fn table(trace: &Trace, marks: &[Mark], locale: Locale) -> Markup {
    let table = Table::of(trace, marks);
    let rows = table.chosen_rows(MOST_ROWS);
    let mut columns = table.ranked_columns(&rows, |_| 0);
    columns.truncate(MOST_COLUMNS);
    let columns: Vec<_> = table.columns.iter().filter(|it| columns.contains(it)).collect();
    let gap = |words: &str| html! { tr.gap { td colspan=(columns.len() + 1) { (words) } } };
    html! { @if !rows.is_empty() {
        h3 { (message!("A row for each round or call", "반복 한 바퀴, 호출 한 번마다 한 줄").get(locale)) }
        p.given { @for (name, value) in table.given.iter().take(MOST_COLUMNS) {
            code { (clipped(&format!("{name} = {value}"), 2 * WIDEST)) } " "
        } }
        div.scroll.rows tabindex="0" { table {
            thead { tr {
                th.number scope="col" { (line_heading().get(locale)) }
                @for column in &columns { th scope="col" { (clipped(column.heading().get(locale), WIDEST)) } }
            } }
            tbody { @for (left_out, row) in table.with_gaps(&rows) {
                @if left_out > 0 { (gap(rows_left_out(left_out).get(locale))) }
                @if let Some(steps) = row.gap { (gap(notes::gap(steps).get(locale))) } @else {
                    tr.marked[!row.signs.is_empty()] data-first=(row.steps.start) data-last=(row.steps.end - 1) {
                        th.number scope="row" { b.sign { (row.signs) } " " (row.line) }
                        @for column in &columns {
                            @let cell = row.cell(**column, WIDEST);
                            td.same[!cell.is_new] { (cell.text) }
                        }
                    }
                }
            } }
        } }
    } }
}
