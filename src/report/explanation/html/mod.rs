//! Explanations as one page that needs no other file, and no script to be read.

mod board;
mod charts;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use sha2::{Digest, Sha256};

use super::{answer_label, rows_left_out};
use crate::builtin::Builtin;
use crate::builtin::explanation::{Block, Explanation, Figure, Row, Table};
use crate::text::{Locale, message};

const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

pub fn page(problem: &dyn Builtin, explanations: &[Explanation], locale: Locale) -> String {
    let title = format!("{} {}", problem.id(), problem.title().get(locale));
    let sections = explanations.iter().flat_map(|explanation| &explanation.sections);
    let has_board = sections
        .flat_map(|section| &section.blocks)
        .any(|block| matches!(block, Block::Figure { figure: Figure::Board(_), .. }));
    let page = html! {
        (DOCTYPE)
        html lang=(message!("en", "ko").get(locale)) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta name="generator" content="banrye";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                // Without an icon of its own, a browser goes looking for one.
                link rel="icon" href="data:,";
                title { (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header {
                    h1 { span.id { (problem.id()) } " " (problem.title().get(locale)) }
                    p { (problem.summary().get(locale)) }
                }
                main { @for explanation in explanations { (article(explanation, locale)) } }
                footer {
                    (message!("Made by banrye", "banrye로 만든 풀이").get(locale)) " · "
                    a href=(problem.link()) {
                        (message!("The problem's statement", "문제 원문").get(locale))
                    }
                }
                @if has_board { script type="module" { (PreEscaped(include_str!("board.js"))) } }
            }
        }
    };
    let page = page.into_string() + "\n";
    let seal = seal(page.as_bytes());
    page + &seal
}

/// Whether these bytes are a page exactly as [`page`] made it, so that nobody's work is in it.
pub fn is_untouched_page(contents: &[u8]) -> bool {
    let length = contents.len().saturating_sub(seal(b"").len());
    contents[length..] == *seal(&contents[..length]).as_bytes()
}

fn seal(page: &[u8]) -> String {
    let digest: String = Sha256::digest(page)[..8].iter().map(|it| format!("{it:02x}")).collect();
    format!("<!-- banrye {digest} -->\n")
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

/// A coordinate, as short as it can be without showing.
fn at(value: f64) -> String {
    ((value * 10.0).round() / 10.0).to_string()
}

fn points(points: impl IntoIterator<Item = (f64, f64)>) -> String {
    let pairs: Vec<String> = points.into_iter().map(|(x, y)| at(x) + "," + &at(y)).collect();
    pairs.join(" ")
}
