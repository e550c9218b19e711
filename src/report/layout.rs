//! Widths, wrapping and colours that every terminal report shares.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use banrye_base::text::{Message, grouped, message};
use textwrap::core::display_width;

/// Every line that banrye words itself fits this many columns.
pub const COLUMNS: usize = 80;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
pub const ACCENT: Style = AnsiColor::Cyan.on_default();

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn rows_left_out(count: u64) -> Message {
    let count = grouped(count);
    message!("⋮ {count} more rows", "⋮ {count}줄 생략")
}

/// The text followed by spaces up to `columns`. Hangul takes two columns a syllable.
pub fn pad(text: &str, columns: usize) -> String {
    text.to_owned() + &" ".repeat(columns.saturating_sub(display_width(text)))
}

/// As [`pad`], with the spaces before the text.
pub fn pad_left(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(display_width(text))) + text
}

/// The text broken at spaces to fit [`COLUMNS`], each line ending in a newline. The first line
/// starts with `lead`, and the others are indented as far.
pub fn wrap(lead: &str, text: &str) -> String {
    let indent = " ".repeat(display_width(lead));
    let options = textwrap::Options::new(COLUMNS)
        .initial_indent(lead)
        .subsequent_indent(&indent)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options) + "\n"
}
