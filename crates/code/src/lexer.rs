//! The tokens of C and the languages that are spelled like it, for where there is no tree: in a
//! language without a grammar, in a macro's body, or in a source of any size and state.

use std::iter::from_fn;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lexical {
    Comment,
    /// All of `#include <name>`.
    Include,
    String,
    Character,
    Number,
    /// A name or a keyword. Kotlin's keeps its backticks.
    Word,
    /// Any other one character.
    Symbol,
}

#[derive(Clone, Copy, Debug)]
pub struct Lexeme<'t> {
    pub kind: Lexical,
    pub text: &'t str,
    pub start: usize,
    /// It is on a line of the preprocessor.
    pub is_in_directive: bool,
}

impl Lexeme<'_> {
    pub fn range(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

/// With comments, and without white space.
pub fn lex(source: &str) -> impl Iterator<Item = Lexeme<'_>> {
    let (mut done, mut is_in_directive) = (0, false);
    from_fn(move || {
        let rest = source[done..].trim_ascii_start();
        let (start, (kind, length)) = (source.len() - rest.len(), first(rest)?);
        let is_on_a_new_line =
            source[done..start].contains('\n') && !source[..done].ends_with('\\');
        is_in_directive = rest.starts_with('#') || is_in_directive && !is_on_a_new_line;
        done = start + length;
        Some(Lexeme { kind, text: &rest[..length], start, is_in_directive })
    })
}

/// Where the tokens of `phrase` stand in a row, whatever white space and comments are between them.
pub fn occurrences(source: &str, phrase: &str) -> Vec<Range<usize>> {
    let [all, wanted] =
        [source, phrase].map(|it| Vec::from_iter(lex(it).filter(|it| it.kind != Lexical::Comment)));
    let is_it = |row: &&[Lexeme]| row.iter().map(|it| it.text).eq(wanted.iter().map(|it| it.text));
    let rows = all.windows(wanted.len().max(1)).filter(is_it);
    rows.map(|row| row[0].start..row[row.len() - 1].range().end).collect()
}

/// The kind and the length of the token that `text` starts with. What is never closed is a symbol.
fn first(text: &str) -> Option<(Lexical, usize)> {
    let enclosed = |open: &str, close: &str| {
        Some(open.len() + text.strip_prefix(open)?.find(close)? + close.len())
    };
    let until = |ends: fn(char) -> bool| text.find(ends).unwrap_or(text.len());
    let (kind, length) = match text.as_bytes() {
        [] => return None,
        [b'/', b'/', ..] => (Lexical::Comment, Some(until(|it| it == '\n'))),
        [b'/', ..] => (Lexical::Comment, enclosed("/*", "*/")),
        [b'#', ..] => (Lexical::Include, include(text)),
        [b'"', ..] => (Lexical::String, enclosed("\"\"\"", "\"\"\"").or_else(|| quoted(text))),
        [b'R', b'"', b'(', ..] => (Lexical::String, enclosed("R\"(", ")\"")),
        [b'\'', ..] => (Lexical::Character, quoted(text)),
        [b'`', ..] => (Lexical::Word, quoted(text)),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => (Lexical::Number, Some(number(text))),
        _ => (Lexical::Word, Some(until(|it| !is_of_a_word(it))).filter(|it| *it > 0)),
    };
    // All that is not ASCII is part of a word, so a symbol is one byte.
    Some(length.map_or((Lexical::Symbol, 1), |length| (kind, length)))
}

fn is_of_a_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || !letter.is_ascii() || letter == '_' || letter == '$'
}

/// Up to the next of its first byte on the same line.
fn quoted(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate();
    let (_, quote) = bytes.next()?;
    loop {
        match bytes.next()? {
            (_, b'\n') => return None,
            (_, b'\\') => drop(bytes.next()),
            (at, byte) if byte == quote => return Some(at + 1),
            _ => {}
        }
    }
}

fn number(text: &str) -> usize {
    let mut rest = &text.as_bytes()[1..];
    loop {
        rest = match rest {
            [b'e' | b'E' | b'p' | b'P', b'+' | b'-', rest @ ..] => rest,
            [b'\'', next, rest @ ..] if next.is_ascii_alphanumeric() => rest,
            [next, rest @ ..] if next.is_ascii_alphanumeric() || b"._".contains(next) => rest,
            _ => return text.len() - rest.len(),
        }
    }
}

fn include(text: &str) -> Option<usize> {
    const BLANK: [char; 2] = [' ', '\t'];
    let after = text[1..].trim_start_matches(BLANK).strip_prefix("include")?;
    let name = after.trim_start_matches(BLANK).strip_prefix(['<', '"'])?;
    let rest = name.trim_start_matches(|it| !['>', '"', '\n'].contains(&it));
    Some(text.len() - rest.strip_prefix(['>', '"'])?.len())
}

#[cfg(test)]
mod tests {
    use super::Lexical::*;
    use super::*;

    #[test]
    fn each_kind_is_one_token() {
        for (kind, texts) in [
            (Comment, &["// a \"b", "/* a\n// b */"][..]),
            (Include, &["# include <a//b.h>", "#include\"a\""]),
            (String, &[r#""a\"//""#, "\"a\\\nb\"", "\"\"\"\na \" b\"\"\"", r#"R"(a"\)""#]),
            (Character, &["'\"'", r"'\''", "'가'"]),
            (Number, &["1'000LL", ".5e-3", "0xFul"]),
            (Word, &["게임$In_1", "`a b`", "R"]),
            (Symbol, &["\"", "'", "/", "#", "`"]),
        ] {
            for text in texts {
                let source = format!(" {text}\n");
                assert_eq!(
                    Vec::from_iter(lex(&source).map(|it| (it.kind, it.text))),
                    [(kind, *text)]
                );
            }
        }
    }

    #[test]
    fn a_directive_ends_with_its_last_line() {
        let outside = lex("a\n#define b \\\n c // d\ne").filter(|it| !it.is_in_directive);
        assert_eq!(Vec::from_iter(outside.map(|it| it.text)), ["a", "e"]);
    }

    #[test]
    fn a_phrase_is_found_only_in_code_and_only_whole() {
        let source = "f(\"a.b\"); // a.b\naa.b; a /**/ .\nb; a.b";
        let found = occurrences(source, "a.b").into_iter().map(|it| &source[it]);
        assert_eq!(Vec::from_iter(found), ["a /**/ .\nb", "a.b"]);
    }

    #[test]
    fn a_source_that_ends_anywhere_loses_no_letter() {
        let source = "#include <가> /* 나 */ '\\다' R\"(라)\" \"\"\"마\"\"\" 1'2e+바 `사`";
        for (end, _) in source.char_indices() {
            let kept: std::string::String = lex(&source[..end]).map(|it| it.text).collect();
            assert_eq!(kept.replace(' ', ""), source[..end].replace(' ', ""));
        }
    }
}
