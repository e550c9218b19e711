//! A sample as lines of tokens.

/// Whether blank lines are part of a shape. A strict validator wants them, and a person does not.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blanks {
    Kept,
    Dropped,
}

pub struct Line<'a> {
    /// Without the spaces around it.
    pub text: &'a str,
    pub tokens: Vec<&'a str>,
    /// How many lines from this one on have its number of tokens.
    pub as_wide: usize,
    /// How many of those also have their numbers and words in its places.
    pub alike: usize,
}

pub fn split(text: &str, blanks: Blanks) -> Vec<Line<'_>> {
    let texts = text.trim_end().lines().map(str::trim);
    let mut lines: Vec<Line> = texts
        .filter(|text| blanks == Blanks::Kept || !text.is_empty())
        .map(|text| Line { text, tokens: text.split_whitespace().collect(), as_wide: 1, alike: 1 })
        .collect();
    for at in (1..lines.len()).rev() {
        let [line, next] = &mut lines[at - 1..=at] else { continue };
        if line.tokens.len() == next.tokens.len() {
            line.as_wide += next.as_wide;
            if line.tokens.iter().zip(&next.tokens).all(|(a, b)| is_number(a) == is_number(b)) {
                line.alike += next.alike;
            }
        }
    }
    lines
}

pub fn is_number(token: &str) -> bool {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|it| it.is_ascii_digit());
    let unsigned = token.strip_prefix('-').unwrap_or(token);
    let (whole, fraction) = unsigned.split_once('.').unwrap_or((unsigned, "0"));
    is_digits(whole) && is_digits(fraction)
}

impl Line<'_> {
    /// Whether it is one of the lines with which inputs usually say that they are over.
    pub fn is_usual_ending(&self) -> bool {
        const WORDS: [&str; 8] = ["#", "*", ".", "$", "0.0", "0.00", "quit", "stop"];
        let is_ending = |token: &&str| {
            let word = token.to_lowercase();
            matches!(*token, "0" | "-1") || WORDS.contains(&&*word) || word.starts_with("end")
        };
        (1..=8).contains(&self.tokens.len()) && self.tokens.iter().all(is_ending)
    }
}
