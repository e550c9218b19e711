//! An input, drawn as what its description says that it is.

use banrye_base::text::{Locale, message};
use banrye_format::Figure;
use maud::{Markup, html};

use super::graph;
use crate::report::check::preview::clipped;
use crate::report::layout::rows_left_out;

/// Of a list or a grid's side, and of rounds.
const MOST_CELLS: usize = 40;
const MOST_ROUNDS: usize = 6;
const WIDEST: usize = 40;

pub fn figures(figures: &[Figure], locale: Locale) -> Markup {
    let are_fields = |one: &Figure, other: &Figure| {
        matches!((one, other), (Figure::Field(..), Figure::Field(..)))
    };
    html! { @for run in figures.chunk_by(are_fields) {
        div { @for one in run { (figure(one, locale)) } }
    } }
}

fn figure(figure: &Figure, locale: Locale) -> Markup {
    let numbers = |count: usize| Vec::from_iter((0..count).map(|it| it.to_string()));
    match figure {
        Figure::Field(name, value) => html! {
            code.field { @if !name.is_empty() { i { (name) } " = " } (clipped(value, WIDEST)) } " "
        },
        Figure::List { name, items } => {
            cells(name, &numbers(items.len()), std::slice::from_ref(items), false, locale)
        }
        Figure::Grid { name, rows } => {
            cells(name, &numbers(rows.iter().map(Vec::len).max().unwrap_or(0)), rows, true, locale)
        }
        Figure::Table { headings, rows } => cells("", headings, rows, true, locale),
        Figure::Graph(drawn) => graph::graph(drawn, locale),
        Figure::Rounds(rounds) => html! {
            @for round in rounds.iter().take(MOST_ROUNDS) { div.round { (figures(round, locale)) } }
            @if let Some(rest @ 1..) = rounds.len().checked_sub(MOST_ROUNDS) {
                p.remark { (message!("⋮ {rest} more", "⋮ {rest}개 생략").get(locale)) }
            }
        },
    }
}

/// `is_labelled`: each row has its index before it.
fn cells(
    name: &str,
    headings: &[String],
    rows: &[Vec<String>],
    is_labelled: bool,
    locale: Locale,
) -> Markup {
    let is_grid = is_labelled && !name.is_empty();
    let mut kinds: Vec<_> = rows.iter().flatten().collect();
    kinds.sort_unstable();
    kinds.dedup();
    // A maze or a board is read by its pattern, so the plainest kind of cell stays blank.
    kinds.sort_by_key(|it| !["0", "."].contains(&it.as_str()));
    let shade = |cell: &String| {
        kinds.iter().position(|it| *it == cell).filter(|_| is_grid && kinds.len() <= 4)
    };
    html! { @if !kinds.is_empty() { div.scroll tabindex="0" { table.cells {
        @if !name.is_empty() { caption { (name) } }
        tr {
            @if is_labelled { th {} }
            @for heading in headings.iter().take(MOST_CELLS) { th scope="col" { (heading) } }
        }
        @for (index, row) in rows.iter().enumerate().take(MOST_CELLS) { tr {
            @if is_labelled { th scope="row" { (index) } }
            @for cell in row.iter().take(MOST_CELLS) { td data-shade=[shade(cell)] { (clipped(cell, WIDEST)) } }
            @if row.len() > MOST_CELLS { th { "…" } }
        } }
    } }
    @if let Some(rest @ 1..) = rows.len().checked_sub(MOST_CELLS) { p.remark { (rows_left_out(rest as u64).get(locale)) } }
    } }
}
