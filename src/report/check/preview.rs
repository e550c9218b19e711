//! The few lines of a long text that are worth a place on the screen.

use banrye_base::text::{Locale, Message, grouped, message, printable};
use unicode_width::UnicodeWidthChar;

use crate::report::layout::{FAINT, paint};

const MOST_LINES: usize = 8;
/// A text within so many lines, bytes and bytes a line is shown whole, even if the terminal wraps it.
const SMALL: (usize, usize, usize) = (60, 3000, 200);
/// How much is kept before the place of interest: lines, and bytes of its own line.
const LEAD: (usize, usize) = (3, 24);

/// None unless the text is small.
pub fn whole(text: &[u8]) -> Option<Vec<String>> {
    let text = String::from_utf8_lossy(Some(text).filter(|text| text.len() <= SMALL.1)?);
    let is_small = text.lines().count() <= SMALL.0 && text.lines().all(|it| it.len() <= SMALL.2);
    is_small.then(|| text.lines().map(printable).collect())
}

/// The lines of `text` around the byte at `focus`, each within `columns`.
pub fn around(text: &[u8], focus: usize, columns: usize, locale: Locale) -> Vec<String> {
    let text = text.strip_suffix(b"\n").unwrap_or(text);
    let focus = focus.min(text.len());
    let (focus_line, focus_column) = position(text, focus);
    let total = position(text, text.len()).0 + 1;
    let first = if focus_line < MOST_LINES { 0 } else { focus_line - LEAD.0 };
    let mut lines = Vec::new();
    let omitted = |count: usize| paint(FAINT, left_out(count as u64).get(locale));
    lines.extend((first > 0).then(|| omitted(first)));
    for (number, line) in text.split(|&byte| byte == b'\n').enumerate().skip(first).take(MOST_LINES)
    {
        let is_far_in =
            number == focus_line && focus_column + LEAD.1 > columns && line.len() > columns;
        let skipped = if is_far_in { focus_column.saturating_sub(LEAD.1) } else { 0 };
        let line = line.strip_suffix(b"\r").unwrap_or(line).get(skipped..).unwrap_or_default();
        let start = String::from_utf8_lossy(&line[..line.len().min(8 * columns)]);
        lines.push(clipped(&format!("{}{start}", if is_far_in { "…" } else { "" }), columns));
    }
    lines.extend(total.checked_sub(first + MOST_LINES).filter(|&rest| rest > 0).map(omitted));
    lines
}

pub fn left_out(lines: u64) -> Message {
    let count = grouped(lines);
    message!("… lines left out: {count}", "… {count}줄 생략")
}

/// The line and the byte within it, both from 0, at which `offset` lies.
pub fn position(text: &[u8], offset: usize) -> (usize, usize) {
    let before = &text[..offset];
    let line_start = memchr::memrchr(b'\n', before).map_or(0, |newline| newline + 1);
    (memchr::memchr_iter(b'\n', before).count(), offset - line_start)
}

/// One line of another's text, safe to print and no wider than `columns`.
pub fn clipped(line: &str, columns: usize) -> String {
    let line = printable(&line[..line.floor_char_boundary(8 * columns)]);
    let fitting = |columns: usize| {
        let mut width = 0;
        line.char_indices().find_map(|(offset, character)| {
            width += character.width().unwrap_or(0);
            (width > columns).then_some(offset)
        })
    };
    match fitting(columns).and(fitting(columns - 1)) {
        Some(end) => format!("{}…", &line[..end]),
        None => line,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_text_is_shown_around_the_place_of_interest() {
        let text = "1\n".repeat(50) + &"7 ".repeat(100) + "HERE\n";
        let preview = around(text.as_bytes(), text.find("HERE").unwrap(), 40, Locale::English);
        assert!(preview[0].contains("left out: 47"));
        assert_eq!(preview[4], format!("…{}HERE", "7 ".repeat(12)));
    }

    #[test]
    fn hangul_is_clipped_by_its_width() {
        assert_eq!(clipped("가나다", 6), "가나다");
        assert_eq!(clipped("가나다라", 6), "가나…");
    }
}
