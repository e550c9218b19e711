//! Lists of words, as a package's YAML files may spell them.

use serde::Deserialize;

/// Words in one string, as the legacy format has them, or in a list.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Words {
    Line(Word),
    List(Vec<Word>),
}

/// YAML reads an unquoted `1e-6` as a number.
#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Word {
    Text(String),
    Whole(i64),
    Real(f64),
}

impl From<Word> for String {
    fn from(word: Word) -> Self {
        match word {
            Word::Text(text) => text,
            Word::Whole(number) => number.to_string(),
            Word::Real(number) => number.to_string(),
        }
    }
}

impl From<Words> for Vec<String> {
    fn from(words: Words) -> Self {
        match words {
            Words::Line(line) => String::from(line).split_whitespace().map(str::to_owned).collect(),
            Words::List(words) => words.into_iter().map(String::from).collect(),
        }
    }
}
