//! A function's argument or result, which is one JSON value.
//!
//! A value stays the text that it was written as, so a number keeps every digit, a list of a
//! million takes no memory until it is opened, and a part knows where it stands in the whole.

use serde_json::value::RawValue;

use crate::text::{Message, grouped, message};

pub const MOST_BYTES: usize = 64 << 20;
/// Whatever walks a value is recursive.
pub const MOST_DEPTH: usize = 100;
const MOST_ARGUMENTS: usize = 1000;

/// Well-formed, within the limits, and without white space at its ends.
#[derive(Clone, Copy, Debug)]
pub struct Value<'t>(&'t str);

#[derive(Debug)]
pub enum Content<'t> {
    Null,
    Boolean(bool),
    Number(&'t str),
    Text(String),
    List(Vec<Value<'t>>),
    /// No judge's function takes or returns one.
    Object,
}

impl<'t> Value<'t> {
    pub fn parse(text: &'t str) -> Result<Self, Message> {
        require_within_limits(text)?;
        serde_json::from_str(text).map(Self::of_raw).map_err(malformed)
    }

    /// Those of a function's input: one a line, though a list may run over several.
    pub fn parse_all(text: &'t str) -> Result<Vec<Self>, Message> {
        require_within_limits(text)?;
        let values = serde_json::Deserializer::from_str(text).into_iter();
        let values =
            values.take(MOST_ARGUMENTS + 1).map(|it| it.map(Self::of_raw).map_err(malformed));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let end = |it: &Self| it.offset_in(text.as_bytes()) + it.0.len();
        let gap = |pair: &[Self]| end(&pair[0])..pair[1].offset_in(text.as_bytes());
        if let Some(gap) = values.windows(2).map(gap).find(|it| !text[it.clone()].contains('\n')) {
            return Err(no_value(text[..gap.end].matches('\n').count() + 1));
        }
        (values.len() <= MOST_ARGUMENTS).then_some(values).ok_or_else(|| {
            message!("it has over {MOST_ARGUMENTS} values", "값이 {MOST_ARGUMENTS}개보다 많습니다")
        })
    }

    /// The value that a text starts with, and what follows it.
    pub fn parse_start(text: &'t str) -> Option<(Self, &'t str)> {
        let raw = serde_json::Deserializer::from_str(text).into_iter().next()?.ok()?;
        let value = Some(Self::of_raw(raw)).filter(|it| require_within_limits(it.0).is_ok())?;
        Some((value, &text[value.offset_in(text.as_bytes()) + value.0.len()..]))
    }

    fn of_raw(raw: &'t RawValue) -> Self {
        Self(raw.get())
    }

    pub fn of_bytes(bytes: &'t [u8]) -> Option<Self> {
        Self::parse(str::from_utf8(bytes).ok()?).ok()
    }

    pub fn text(self) -> &'t str {
        self.0
    }

    /// Where it starts in the text that it was parsed from.
    pub fn offset_in(self, whole: &[u8]) -> usize {
        self.0.as_ptr().addr() - whole.as_ptr().addr()
    }

    pub fn content(self) -> Content<'t> {
        match self.0.as_bytes()[0] {
            b'n' => Content::Null,
            first @ (b't' | b'f') => Content::Boolean(first == b't'),
            // Half of a surrogate pair is well-formed, and no letter.
            b'"' => Content::Text(serde_json::from_str(self.0).unwrap_or_else(|_| self.0.into())),
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(self.0).unwrap_or_default();
                Content::List(items.into_iter().map(Self::of_raw).collect())
            }
            b'{' => Content::Object,
            _ => Content::Number(self.0),
        }
    }

    pub fn items(self) -> Option<Vec<Self>> {
        if let Content::List(items) = self.content() { Some(items) } else { None }
    }

    /// With a space after each comma and no other, as statements write it.
    pub fn spaced(self) -> String {
        self.with_commas(b", ")
    }

    pub fn compact(self) -> String {
        self.with_commas(b",")
    }

    fn with_commas(self, comma: &[u8]) -> String {
        let mut spaced = Vec::with_capacity(self.0.len());
        for (byte, is_quoted) in bytes(self.0) {
            match byte {
                b',' if !is_quoted => spaced.extend(comma),
                _ if is_quoted || !byte.is_ascii_whitespace() => spaced.push(byte),
                _ => {}
            }
        }
        String::from_utf8_lossy(&spaced).into_owned()
    }
}

fn require_within_limits(text: &str) -> Result<(), Message> {
    if text.len() > MOST_BYTES {
        let most = MOST_BYTES >> 20;
        return Err(message!("it is over {most} MiB long", "{most} MiB보다 깁니다"));
    }
    (depth(text) <= MOST_DEPTH).then_some(()).ok_or_else(|| {
        message!("it is nested over {MOST_DEPTH} deep", "{MOST_DEPTH}겹보다 깊게 중첩되어 있습니다")
    })
}

fn malformed(error: serde_json::Error) -> Message {
    no_value(error.line().max(1))
}

fn no_value(line: usize) -> Message {
    let line = grouped(line);
    message!(
        "line {line} is no JSON value, such as 3, true, \"ab\" or [1,2]",
        "{line}번째 줄이 3, true, \"ab\", [1,2] 같은 JSON 값이 아닙니다"
    )
}

/// Each with whether it is within a string.
fn bytes(text: &str) -> impl Iterator<Item = (u8, bool)> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    text.bytes().map(move |byte| {
        is_quoted ^= byte == b'"' && !is_escaped;
        is_escaped = is_quoted && byte == b'\\' && !is_escaped;
        (byte, is_quoted)
    })
}

/// Counted no further than one past the limit.
fn depth(text: &str) -> usize {
    let (mut depth, mut deepest) = (0_usize, 0);
    for (byte, _) in bytes(text).filter(|(_, is_quoted)| !is_quoted) {
        match byte {
            b'[' | b'{' if depth == MOST_DEPTH => return depth + 1,
            b'[' | b'{' => (depth, deepest) = (depth + 1, deepest.max(depth + 1)),
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    deepest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_keeps_its_digits_and_its_parts_know_their_place() {
        let text = r#" [123456789012345678901234567890 ,[ "a\"], \uAC00" ],null]"#;
        let value = Value::parse(text).unwrap();
        let items = value.items().unwrap();
        assert_eq!(items[0].text(), "123456789012345678901234567890");
        let word = items[1].items().unwrap()[0];
        assert!(matches!(word.content(), Content::Text(it) if it == "a\"], 가"));
        assert_eq!(word.offset_in(text.as_bytes()), text.find('"').unwrap());
        assert_eq!(value.spaced(), r#"[123456789012345678901234567890, ["a\"], \uAC00"], null]"#);
    }

    #[test]
    fn an_input_is_read_whatever_its_lines_and_spaces() {
        let values = Value::parse_all("\n3 \r\n[[1],\n [2]]\n\n\"\"\n").unwrap();
        assert_eq!(
            Vec::from_iter(values.into_iter().map(Value::spaced)),
            ["3", "[[1], [2]]", "\"\""]
        );
        for input in ["3\nab\n", "3\n1 2\n"] {
            assert!(Value::parse_all(input).unwrap_err().en.contains("line 2"));
        }
        assert!(Value::parse_all(&"1\n".repeat(5000)).unwrap_err().en.contains("over 1000"));
    }

    #[test]
    fn what_is_too_deep_too_long_or_no_json_is_refused() {
        let nested = |depth| "[".repeat(depth) + &"]".repeat(depth);
        assert!(Value::parse(&nested(MOST_DEPTH)).is_ok());
        assert!(Value::parse(&format!("\"{}\"", nested(200))).is_ok());
        let long = "1".repeat(MOST_BYTES + 1);
        for (text, why) in [
            (&*nested(MOST_DEPTH + 1), "nested"),
            (&nested(1_000_000), "nested"),
            (&long, "64 MiB"),
            ("", "no JSON"),
            ("1\n2", "line 2"),
            ("['a']", "line 1"),
            ("True", "no JSON"),
        ] {
            assert!(Value::parse(text).unwrap_err().en.contains(why), "{why}");
        }
    }
}
