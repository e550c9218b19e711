//! Explanations as one page that needs no other file, and no script to be read.

mod board;
mod charts;

use banrye_base::text::{Locale, message};
use maud::{Markup, PreEscaped, html};

use super::answer_label;
use crate::builtin::Builtin;
use crate::builtin::explanation::{Block, Explanation, Figure, Row, Table};
use crate::report::layout::rows_left_out;
use crate::report::page::document;

pub fn page(problem: &dyn Builtin, explanations: &[Explanation], locale: Locale) -> String {
    let title = format!("{} {}", problem.id(), problem.title().get(locale));
    let sections = explanations.iter().flat_map(|explanation| &explanation.sections);
    let has_board = sections
        .flat_map(|section| &section.blocks)
        .any(|block| matches!(block, Block::Figure { figure: Figure::Board(_), .. }));
    let body = html! {
        header {
            h1 { span.id { (problem.id()) } " " (problem.title().get(locale)) }
            p { (problem.summary().get(locale)) }
        }
        main { @for explanation in explanations { (article(explanation, locale)) } }
        footer {
            (message!("Made by banrye", "banrye로 만든 해설").get(locale)) " · "
            a href=(problem.link()) { (message!("The problem's statement", "문제 원문").get(locale)) }
        }
        @if has_board { script type="module" { (PreEscaped(include_str!("board.js"))) } }
    };
    document(&title, include_str!("board.css"), body, locale)
}

fn article(explanation: &Explanation, locale: Locale) -> Markup {
    html! {
        article {
            div.result {
                h2 { (explanation.question.get(locale)) }
                p.answer {
                    span { (answer_label().get(locale)) } " " strong { (explanation.answer) }
                }
                p { (explanation.meaning.get(locale)) }
            }
            @for section in &explanation.sections {
                section {
                    h3 { (section.heading.get(locale)) }
                    @for contents in &section.blocks { (block(contents, locale)) }
                }
            }
        }
    }
}

fn block(block: &Block, locale: Locale) -> Markup {
    match block {
        Block::Paragraph(text) => html! { p { (text.get(locale)) } },
        Block::Formula(lines) => html! { pre { (lines.join("\n")) } },
        Block::Table(contents) => table(contents, locale),
        Block::Figure { figure, caption } => {
            let caption = caption.get(locale);
            let drawing = match figure {
                Figure::Hill(hill) => charts::hill(hill, caption),
                Figure::Climb(climb) => charts::climb(climb, caption, locale),
                Figure::Narrowing(narrowing) => charts::narrowing(narrowing, caption),
                Figure::Board(board) => return board::board(board, caption, locale),
            };
            html! { figure { (drawing) figcaption { (caption) } } }
        }
    }
}

fn table(table: &Table, locale: Locale) -> Markup {
    html! {
        // A table too wide for a phone scrolls by itself, also from the keyboard.
        div.scroll tabindex="0" { table {
            thead { tr { @for column in &table.columns {
                th.number[column.is_numeric] scope="col" { (column.heading.get(locale)) }
            } } }
            tbody { @for row in &table.rows { @match row {
                Row::Gap(count) => tr.gap {
                    td colspan=(table.columns.len()) { (rows_left_out(*count).get(locale)) }
                },
                Row::Cells { cells, is_key } => tr.key[*is_key] {
                    @for (cell, column) in cells.iter().zip(&table.columns) {
                        td.number[column.is_numeric] { (cell.get(locale)) }
                    }
                },
            } } }
        } }
    }
}
