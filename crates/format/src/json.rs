//! Finding one's way in JSON text, without building its values and without recursion.

use std::borrow::Cow;
use std::ops::Range;

/// No description nests this deep.
pub const MAX_DEPTH: usize = 100;

/// Why a text is no value, and where.
#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    Unclosed(usize),
    TooDeep(usize),
}

fn is_sign(byte: u8) -> bool {
    matches!(byte, b',' | b'[' | b']' | b'"') || byte.is_ascii_whitespace()
}

/// Of a number, or of a word such as `true`.
pub fn bare_end(text: &str, start: usize) -> usize {
    text.as_bytes()[start..].iter().position(|it| is_sign(*it)).map_or(text.len(), |n| start + n)
}

/// JSON has no `+5` and no `007`.
pub fn starts_as_a_number(token: &str) -> bool {
    let digits = token.strip_prefix('-').unwrap_or(token);
    !matches!(digits.as_bytes(), [b'+', ..] | [b'0', b'0'..=b'9', ..])
}

/// Where the quote is that closes the string which `at` is in.
pub fn closing_quote(text: &str, mut at: usize) -> Option<usize> {
    loop {
        match text.as_bytes().get(at)? {
            b'"' => return Some(at),
            b'\n' | b'\r' => return None,
            b'\\' => at += 2,
            _ => at += 1,
        }
    }
}

/// Just past the value that starts there. Only its brackets and quotes are checked.
pub fn value_end(text: &str, start: usize) -> Result<usize, Flaw> {
    let (bytes, mut at, mut depth) = (text.as_bytes(), start, 0);
    if !matches!(bytes.get(start), Some(b'[' | b'"')) {
        return Ok(bare_end(text, start));
    }
    loop {
        match bytes.get(at).ok_or(Flaw::Unclosed(start))? {
            b'"' => at = closing_quote(text, at + 1).ok_or(Flaw::Unclosed(at))?,
            b'[' if depth == MAX_DEPTH => return Err(Flaw::TooDeep(at)),
            b'[' => depth += 1,
            b']' => depth -= 1,
            _ => {}
        }
        at += 1;
        if depth == 0 {
            return Ok(at);
        }
    }
}

pub fn skip_spaces(text: &str, at: usize) -> usize {
    text.len() - text[at..].trim_ascii_start().len()
}

/// Values with commas between them. Once they are over, `at` is on what follows the last.
pub struct Items<'t> {
    text: &'t str,
    pub at: usize,
    is_first: bool,
}

impl<'t> Items<'t> {
    pub fn starting(text: &'t str, at: usize) -> Self {
        Self { text, at, is_first: true }
    }

    /// Those of the list that starts there, if one does.
    pub fn of_list(text: &'t str, at: usize) -> Option<Self> {
        text[at..].starts_with('[').then(|| Self::starting(text, at + 1))
    }
}

impl Iterator for Items<'_> {
    type Item = Range<usize>;

    fn next(&mut self) -> Option<Range<usize>> {
        self.at = skip_spaces(self.text, self.at);
        let start = match std::mem::take(&mut self.is_first) {
            true => self.at,
            false if self.text[self.at..].starts_with(',') => skip_spaces(self.text, self.at + 1),
            false => return None,
        };
        self.at = value_end(self.text, start).ok().filter(|end| *end > start)?;
        Some(start..self.at)
    }
}

/// The letter of a string that starts there, and its end. `None` at the closing quote, and at
/// an escape that stands for no letter.
pub fn letter(text: &str, at: usize) -> Option<(char, usize)> {
    let unit = |at: usize| {
        let digits = text.get(at..at + 6)?.strip_prefix("\\u")?;
        u16::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
    };
    let mut letters = text[at..].chars();
    let escaped = match letters.next()? {
        '"' => return None,
        '\\' => letters.next()?,
        plain => return Some((plain, at + plain.len_utf8())),
    };
    let letter = match escaped {
        '"' | '\\' | '/' => escaped,
        'b' => '\u{8}',
        'f' => '\u{c}',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        _ => {
            let units = [unit(at)?].into_iter().chain(unit(at + 6));
            let letter = char::decode_utf16(units).next()?.ok()?;
            return Some((letter, at + 6 * letter.len_utf16()));
        }
    };
    Some((letter, at + 2))
}

/// Each letter from there to the end of the string, with its end.
pub fn letters(text: &str, at: usize) -> impl Iterator<Item = (char, usize)> {
    std::iter::successors(letter(text, at), |(_, end)| letter(text, *end))
}

/// With only the escapes that JSON cannot do without.
pub fn escaped(text: &str) -> Cow<'_, str> {
    if !text.bytes().any(|byte| matches!(byte, b'"' | b'\\' | ..b' ')) {
        return text.into();
    }
    let mut written = String::with_capacity(text.len() + 2);
    for letter in text.chars() {
        match letter {
            '"' | '\\' => written.extend(['\\', letter]),
            ..' ' => written += &format!("\\u{:04x}", u32::from(letter)),
            _ => written.push(letter),
        }
    }
    written.into()
}

/// Of some of the text between a string's quotes.
pub fn unescaped(text: &str) -> Cow<'_, str> {
    match text.contains('\\') {
        true => letters(text, 0).map(|(letter, _)| letter).collect(),
        false => text.into(),
    }
}
