//! Other people's text, and numbers, made fit to show.

use std::fmt::Display;

/// The text with every character that could steer a terminal spelled out, as in `\u{1b}`.
/// Newlines stay, and tabs become spaces so that widths can be measured.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match character {
            '\n' => shown.push('\n'),
            '\t' => shown.push_str("    "),
            _ if character.is_control() || reorders => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}

/// The start of a value, short enough to quote in a sentence.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}

/// A whole number with a comma between thousands.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    let mut end = text.len();
    while end > first_digit + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_sequences_are_spelled_out() {
        assert_eq!(printable("\x1b[2J윷\r\n"), "\\u{1b}[2J윷\\r\n");
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!(grouped(-100_000), "-100,000");
        assert_eq!(grouped(999), "999");
        assert_eq!(grouped(1_234_567), "1,234,567");
    }
}
