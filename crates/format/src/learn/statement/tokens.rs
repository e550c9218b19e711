//! A statement as numbers, names, words and signs.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::learn::pattern;
use banrye_base::text::printable;

use super::{Name, NameId, Position, Quote};

const TOKEN: &str = concat!(
    r"\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?(?:[eE]\d{1,2}\b)?",
    r"|[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+|\[[^\[\]\n]{0,12}\])*",
    r"|[가-힣]+|\n|[^\s\x{a0}\x{2000}-\x{200a}\x{3000}]"
);
/// Short words of English that are no names, even beside an inequality.
const ENGLISH: [&str; 22] = [
    "an", "and", "are", "as", "at", "be", "by", "if", "in", "is", "it", "max", "min", "no", "of",
    "on", "or", "th", "that", "to", "where", "with",
];
const LONGEST_NAME: usize = 12;
const LONGEST_QUOTE: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Integer(i128),
    /// A power whose exponent has dropped to the line, as in `109`.
    Power(i128),
    Real,
    Name(NameId),
    Word,
    Sign(char),
    /// The end of a sentence or of a line.
    Stop,
}

#[derive(Clone)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

pub struct Tokens<'a> {
    text: &'a str,
    pub all: Vec<Token<'a>>,
    /// By token: how often a line has been spoken of before it.
    lines: Vec<usize>,
}

impl<'a> Tokens<'a> {
    /// Beyond either end there are stops.
    pub fn kind(&self, at: usize) -> Kind {
        self.all.get(at).map_or(Kind::Stop, |token| token.kind)
    }

    /// Empty unless a word stands there.
    pub fn word(&self, at: usize) -> &'a str {
        self.all.get(at).filter(|token| token.kind == Kind::Word).map_or("", |token| token.text)
    }

    /// In lower case and without spaces, since writers differ on both.
    pub fn joined(&self, range: Range<usize>) -> String {
        let range = range.start.min(self.all.len())..range.end.min(self.all.len());
        let texts = self.all[range].iter().map(|it| &it.text[..it.text.floor_char_boundary(48)]);
        texts.collect::<String>().to_lowercase()
    }

    pub fn text_of(&self, range: Range<usize>) -> &'a str {
        let tokens = &self.all[range.start.min(self.all.len())..range.end.min(self.all.len())];
        tokens
            .first()
            .zip(tokens.last())
            .map_or("", |(first, last)| &self.text[first.start..last.end()])
    }

    /// Whether no space parts the token from the one before.
    pub fn is_attached(&self, at: usize) -> bool {
        matches!(self.all.get(at.wrapping_sub(1)..=at), Some([a, b]) if a.end() == b.start)
    }

    pub fn position(&self, token: usize) -> Position {
        Position { token, line: self.lines[token] }
    }

    pub fn quote(&self, range: Range<usize>) -> Quote {
        let (text, tokens) = (self.text_of(range.clone()), &self.all[range]);
        let mut short: String = text.chars().take(LONGEST_QUOTE).collect();
        short.extend((short.len() < text.len()).then_some('…'));
        let text = printable(&short.split_whitespace().collect::<Vec<_>>().join(" "));
        Quote {
            text,
            has_restored_power: tokens.iter().any(|it| matches!(it.kind, Kind::Power(_))),
        }
    }
}

impl Token<'_> {
    fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

pub fn split(text: &str) -> (Tokens<'_>, Vec<Name>) {
    let has_powers = text.contains("0^") || text.contains("2^");
    let all = pattern!(TOKEN).find_iter(text).map(|found| Token {
        kind: kind(found.as_str(), has_powers),
        text: found.as_str(),
        start: found.start(),
    });
    let all = all.collect();
    let mut tokens = Tokens { text, all, lines: Vec::new() };
    let names = find_names(&mut tokens);
    let mut lines = 0;
    for at in 0..tokens.all.len() {
        let word = tokens.word(at);
        let is_line = word.starts_with("줄") || word.starts_with("첫줄") || word.contains("째줄");
        lines += usize::from(is_line || matches!(word, "line" | "lines" | "Line"));
        tokens.lines.push(lines);
    }
    (tokens, names)
}

fn kind(text: &str, has_powers: bool) -> Kind {
    match text.chars().next().unwrap_or('\n') {
        '\n' | '.' | '。' => Kind::Stop,
        '0'..='9' => {
            let power = lost_power(text).filter(|_| !has_powers).map(Kind::Power);
            power.or_else(|| integer(text).map(Kind::Integer)).unwrap_or(Kind::Real)
        }
        'a'..='z' | 'A'..='Z' | '가'..='힣' => Kind::Word,
        sign => Kind::Sign(sign),
    }
}

fn integer(text: &str) -> Option<i128> {
    let Some((mantissa, exponent)) = text.split_once(['e', 'E']) else {
        return text.replace(',', "").parse().ok();
    };
    crate::read_number(mantissa, exponent.parse().ok().filter(|it| *it <= 30)?)
}

/// Nobody writes these as bounds, and pasting makes them of 10⁹ and 2³¹.
fn lost_power(text: &str) -> Option<i128> {
    match text.parse::<u32>().ok().filter(|_| !text.starts_with('0'))? {
        number @ 103..=109 => Some(10_i128.pow(number - 100)),
        number @ 1010..=1018 => Some(10_i128.pow(number - 1000)),
        number @ (215 | 229 | 231 | 232 | 262..=264) => Some(2_i128.pow(number - 200)),
        _ => None,
    }
}

/// Turns the words that are names into names.
fn find_names(tokens: &mut Tokens) -> Vec<Name> {
    let is_latin = |word: &str| word.starts_with(|it: char| it.is_ascii_alphabetic());
    let is_relation = |at: usize| matches!(tokens.kind(at), Kind::Sign('<' | '≤' | '>' | '≥'));
    let words =
        || (0..tokens.all.len()).map(|at| (at, tokens.word(at))).filter(|it| is_latin(it.1));
    let compared: HashSet<&str> = (words())
        .filter(|(at, _)| is_relation(at.wrapping_sub(1)) || is_relation(at + 1))
        .map(|(_, word)| word)
        .collect();
    // Beside `L_i`, `L_1` is one of the same row.
    let rows: HashSet<&str> = words()
        .filter_map(|(_, word)| word.strip_suffix("_i").or(word.strip_suffix("[i]")))
        .collect();
    let (mut names, mut ids, mut found) = (Vec::<Name>::new(), HashMap::new(), Vec::new());
    for (at, word) in words() {
        let next = tokens.word(at + 1);
        let is_article = matches!(word, "a" | "A" | "I")
            && (is_latin(next) && next.len() > 1 && !ENGLISH.contains(&next) && next != "will"
                || matches!(tokens.kind(at + 1), Kind::Integer(_)));
        let is_short = word.len() <= 2 || !word.bytes().all(|it| it.is_ascii_alphabetic());
        let (stem, is_indexed) = stem(
            word,
            is_in_a_run(tokens, at)
                || word.split_once(['_', '[']).is_some_and(|it| rows.contains(it.0)),
        );
        let is_english = is_article || ENGLISH.contains(&&*word.to_lowercase()) && word != "AN";
        if is_english || !(is_short || is_indexed || compared.contains(word)) {
            continue;
        }
        let stem = &stem[..stem.len().min(LONGEST_NAME)];
        let id = *ids.entry(stem.to_owned()).or_insert_with(|| {
            names.push(Name { text: stem.into(), ..Name::default() });
            names.len() - 1
        });
        names[id].is_indexed |= is_indexed;
        found.push((at, id));
    }
    found.into_iter().for_each(|(at, id)| tokens.all[at].kind = Kind::Name(id));
    names
}

/// Whether it is one of a row such as `A1, A2, …, AN`.
fn is_in_a_run(tokens: &Tokens, at: usize) -> bool {
    let initial = |at: usize| tokens.word(at).chars().next();
    let reaches_dots = |places: &mut dyn Iterator<Item = usize>| {
        let is_filler = |it: &usize| {
            matches!(tokens.kind(*it), Kind::Sign(',' | '<' | '≤')) || initial(*it) == initial(at)
        };
        places
            .take(8)
            .find(|it| !is_filler(it))
            .is_some_and(|it| tokens.kind(it) == Kind::Sign('…'))
    };
    reaches_dots(&mut (at + 1..)) || reaches_dots(&mut (0..at).rev())
}

/// The name without its index, and whether it had one. A number is part of the name, as in `x1`.
fn stem(word: &str, is_in_a_run: bool) -> (String, bool) {
    let is_number = |text: &str| text.bytes().all(|it| it.is_ascii_digit());
    if let Some((stem, index)) = word.split_once(['_', '[']) {
        let index = index.trim_end_matches(']');
        return match is_number(index) && !is_in_a_run {
            true => (format!("{stem}{index}"), false),
            false => (stem.into(), true),
        };
    }
    let (first, rest) = word.split_at(1);
    let is_index = matches!(rest, "i" | "j" | "ij")
        || is_in_a_run && !rest.is_empty() && (rest.len() == 1 || is_number(rest));
    (if is_index { first } else { word }.into(), is_index)
}
