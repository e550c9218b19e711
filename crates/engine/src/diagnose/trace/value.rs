//! What a variable holds, as far as a tracer has looked, and how that reads as text.

use std::fmt::{self, Display};

/// A longer text is cut. The tracers write one letter more, so that it shows.
const LONGEST_TEXT: usize = 200;
/// The tracers stop before this. It guards against a log that the program has written in.
const MOST_DEPTH: usize = 12;
/// A list that is longer loses the equal items at its end, if there are at least [`LEAST_RUN`].
const LONGEST_WHOLE: usize = 12;
const LEAST_RUN: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A number, or a word such as `true`.
    Atom(Box<str>),
    Character(i32),
    Text(Box<str>),
    /// Memory of C or C++ that nothing has written yet.
    Unset,
    /// A stream or a function, or what lies too deep.
    Opaque,
    Group(Box<Group>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub container: Container,
    /// Of a map or a record, one for each item.
    pub keys: Vec<Value>,
    /// The first ones. The others that were `seen` equal the last of these.
    pub items: Vec<Value>,
    pub seen: usize,
    pub length: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Container {
    List,
    Tuple,
    Set,
    Map,
    /// An object or a struct.
    Record,
}

impl Value {
    /// From the tokens that `log.rs` describes.
    pub fn parse<'t>(tokens: &mut impl Iterator<Item = &'t str>) -> Option<Self> {
        Self::starting_with(tokens.next()?, tokens, 0)
    }

    fn starting_with<'t>(
        token: &str,
        tokens: &mut impl Iterator<Item = &'t str>,
        depth: usize,
    ) -> Option<Self> {
        let (sign, rest) = token.split_at_checked(1).filter(|_| depth <= MOST_DEPTH)?;
        let container = match sign {
            "=" => return Some(Self::Atom(cut(rest))),
            "'" => return rest.parse().ok().map(Self::Character),
            "\"" => return Some(Self::Text(cut(rest))),
            "?" => return Some(Self::Unset),
            "~" => return Some(Self::Opaque),
            "[" => Container::List,
            "(" => Container::Tuple,
            "{" => Container::Set,
            ":" => Container::Map,
            "." => Container::Record,
            _ => return None,
        };
        let mut parts = Vec::new();
        while let token = tokens.next()?
            && token != "]"
        {
            parts.push(Self::starting_with(token, tokens, depth + 1)?);
        }
        Some(Self::of_parts(container, parts, rest.parse().unwrap_or_default()))
    }

    fn of_parts(container: Container, parts: Vec<Self>, length: usize) -> Self {
        let (keys, mut items): (Vec<_>, Vec<_>) = match &container {
            Container::Map | Container::Record => {
                let pairs = parts.chunks_exact(2).map(|pair| (pair[0].clone(), pair[1].clone()));
                pairs
                    .filter(|(_, item)| container == Container::Map || *item != Self::Opaque)
                    .unzip()
            }
            _ => (Vec::new(), parts),
        };
        let seen = items.len();
        match container {
            Container::Record if items.is_empty() => return Self::Opaque,
            Container::List if let Some(text) = c_string(&items) => return Self::Text(cut(&text)),
            Container::List if length > LONGEST_WHOLE => {
                let run = items.iter().rev().take_while(|it| Some(*it) == items.last()).count();
                items.truncate(if run >= LEAST_RUN { seen + 1 - run } else { seen });
                items.shrink_to_fit();
            }
            _ => {}
        }
        let length = if container == Container::Record { seen } else { length.max(seen) };
        Self::Group(Box::new(Group { container, keys, items, seen, length }))
    }

    pub fn group(&self) -> Option<&Group> {
        match self {
            Self::Group(group) => Some(group),
            _ => None,
        }
    }

    /// Whether nothing in it has a value yet.
    pub fn is_unset(&self) -> bool {
        let is_all_unset = |it: &Group| it.seen > 0 && it.items.iter().all(Self::is_unset);
        *self == Self::Unset || self.group().is_some_and(is_all_unset)
    }
}

impl Group {
    /// A field's name has no quotes.
    pub fn key(&self, index: usize) -> Option<String> {
        Some(match (&self.container, self.keys.get(index)?) {
            (Container::Record, Value::Text(name)) => name.to_string(),
            (_, key) => key.to_string(),
        })
    }

    /// None past what was seen.
    pub fn item(&self, index: usize) -> Option<&Value> {
        self.items.get(index).or(self.items.last().filter(|_| index < self.seen))
    }
}

fn cut(text: &str) -> Box<str> {
    match text.char_indices().nth(LONGEST_TEXT) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// The letters before a zero. An array that starts with one and has more is used from index 1.
fn c_string(items: &[Value]) -> Option<String> {
    let end = items.iter().position(|it| *it == Value::Character(0))?;
    let is_blank = |it: &Value| matches!(it, Value::Character(0) | Value::Unset);
    let letter = |item: &Value| match *item {
        Value::Character(code) => letter(code),
        _ => None,
    };
    (end > 0 || items.iter().all(is_blank)).then(|| items[..end].iter().map(letter).collect())?
}

fn letter(code: i32) -> Option<char> {
    char::from_u32(code.try_into().ok()?).filter(|it| !it.is_control() || *it == '\n')
}

impl Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Atom(text) => write!(out, "{text}"),
            Self::Character(code) => match letter(*code) {
                Some(letter) => write!(out, "{letter:?}"),
                None => write!(out, "{code}"),
            },
            Self::Text(text) => write!(out, "\"{}\"", text.replace('\n', "\\n")),
            Self::Unset => write!(out, "?"),
            Self::Opaque => write!(out, "…"),
            Self::Group(group) => group.fmt(out),
        }
    }
}

/// With `{:#}` it is narrower: no spaces, and a record's values without their names.
impl Display for Group {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (comma, colon) = if out.alternate() { (",", ":") } else { (", ", ": ") };
        let (open, close) = match self.container {
            Container::List => ('[', ']'),
            Container::Tuple => ('(', ')'),
            Container::Record if out.alternate() => ('(', ')'),
            Container::Set | Container::Map | Container::Record => ('{', '}'),
        };
        write!(out, "{open}")?;
        for (index, item) in self.items.iter().enumerate() {
            write!(out, "{}", if index > 0 { comma } else { "" })?;
            if let Some(key) = self.key(index).filter(|_| open == '{') {
                write!(out, "{key}{colon}")?;
            }
            item.fmt(out)?;
        }
        if self.items.len() < self.length {
            write!(out, "{comma}…")?;
        }
        write!(out, "{close}")
    }
}

#[cfg(test)]
mod tests {
    use super::Value;

    fn text(tokens: &str) -> Option<String> {
        Value::parse(&mut tokens.split(' ')).map(|it| it.to_string())
    }

    #[test]
    fn a_value_reads_as_it_would_be_written() {
        for (tokens, expected) in [
            ("[2 (2 =1 \"a ] {0 ] ]", "[(1, \"a\"), {}]"),
            (":1 '97 . =x =3 =in ~ ] ]", "{'a': {x: 3}}"),
            ("[5 '104 '105 '0 ? ? ]", "\"hi\""),
            ("[3 '0 '104 '0 ]", "[0, 'h', 0]"),
            ("[1000 =7 =0 =0 =0 =0 =0 ]", "[7, 0, …]"),
            ("[6 =7 =0 =0 =0 =0 =0 ]", "[7, 0, 0, 0, 0, 0]"),
        ] {
            assert_eq!(text(tokens).unwrap(), expected);
        }
    }

    #[test]
    fn what_no_tracer_writes_is_no_value() {
        for tokens in ["", "가", "[2 =1", "]", "'x", &"[1 ".repeat(100_000)] {
            assert_eq!(text(tokens), None);
        }
    }
}
