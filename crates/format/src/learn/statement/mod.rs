//! Reads the names and the bounds in the input section of a statement, Korean or English.
//!
//! The text is made [`plain`] and split into [`tokens`]. Facts come from [`chains`] of
//! inequalities and from [`prose`], and [`mentions`] tell in which order the names are introduced.
//! Each step looks at a bounded window around a token, so the time is linear in the text.

mod chains;
mod mentions;
mod numerals;
mod phrases;
mod plain;
mod prose;
mod remarks;
mod terms;
#[cfg(test)]
mod tests;
mod tokens;

use std::collections::BTreeSet;

pub use plain::plain;
pub use remarks::{Remark, remarks};

use super::pattern;
use super::sketch::Term;

/// Each may cost a reading of the samples.
const MAX_FACTS: usize = 100;

/// A position in [`Statement::names`]. In the terms of a statement, it stands for the field.
pub type NameId = usize;

#[derive(Default)]
pub struct Statement {
    pub names: Vec<Name>,
    /// In the order of the text.
    pub facts: Vec<Fact>,
    /// It speaks of things by their numbers, so small values are likely to be positions.
    pub has_numbering: bool,
}

#[derive(Default)]
pub struct Name {
    /// Without an index, as `A` for `A_i`.
    pub text: String,
    pub is_indexed: bool,
    /// How often it counts lines or values, as in "N lines".
    pub counts: usize,
    /// Where it is introduced, if it looks like a value of the input.
    pub introduced: Option<Position>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub token: usize,
    /// How often the text has spoken of a line before. It tells which names share one.
    pub line: usize,
}

pub struct Fact {
    pub subject: Subject,
    pub claims: Vec<Claim>,
    pub quote: Quote,
    pub position: Position,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Names(Vec<NameId>),
    /// Such as "the number of cities".
    Count,
    /// Such as "the height".
    Value,
    /// Such as "all coordinates".
    AllValues,
}

#[derive(Clone, Debug)]
pub enum Claim {
    Bound(Bound),
    Letters(BTreeSet<char>),
    /// It binds several values at once.
    Condition(Term),
}

#[derive(Clone, Debug)]
pub struct Bound {
    pub measure: Measure,
    pub is_upper: bool,
    pub limit: Limit,
    /// How many strict inequalities lie between the subject and the limit.
    pub gap: i128,
    /// It follows from a word like "positive", which statements use loosely.
    pub is_implied: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Value,
    /// Of a word, this is its length.
    Magnitude,
    /// Of a number, such as the length of a road, this is its value.
    Length,
    Digits,
    Sum,
}

#[derive(Clone, Debug)]
pub enum Limit {
    Integer(Term),
    Real(String),
}

/// The statement's own words.
#[derive(Clone, PartialEq, Eq)]
pub struct Quote {
    pub text: String,
    /// It has a number such as `109`, which was read as 10^9.
    pub has_restored_power: bool,
}

/// Of the `story`, only the inequalities in brackets are read: `N(1 ≤ N ≤ 9)` is often there alone.
pub fn read(text: &str, story: &str) -> Statement {
    let story = plain(story);
    let bracketed =
        pattern!(r"\([^()\n가-힣]*\d *[≤<][^()\n가-힣]*[≤<][^()\n가-힣]*\)").find_iter(&story);
    let text = bracketed.fold(plain(&without_subtasks(text)), |text, it| text + "\n" + it.as_str());
    let (tokens, mut names) = tokens::split(&text);
    let (mut facts, is_chained) = chains::facts(&tokens);
    facts.extend(prose::facts(&tokens, &is_chained));
    facts.sort_by_key(|fact| fact.position);
    facts.truncate(MAX_FACTS);
    mentions::note(&tokens, &is_chained, &mut names);
    let has_numbering = ["번호", "numbered", "index", "indices"].iter().any(|it| text.contains(it));
    Statement { names, facts, has_numbering }
}

/// Their bounds hold for only some of the tests.
fn without_subtasks(text: &str) -> String {
    let is_of_some = pattern!(
        r"(?i)sub-?task|서브 ?태스크|부분 ?(문제|점수)|test (group|set) \d|\d+ ?% of|(데이터|테스트|점수)[^.]{0,12}\d+ ?%|\d+ ?(points|점)\)|worth \d+"
    );
    let kept = text.split_inclusive('\n').flat_map(|line| line.split_inclusive(". "));
    kept.map(|sentence| if is_of_some.is_match(sentence) { "\n" } else { sentence }).collect()
}
