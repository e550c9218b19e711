//! What the values that stand in one place of an outline have in common.

use std::collections::BTreeSet;

use super::count::{Count, MAX_VARIABLES};
use super::lines::is_number;
use crate::learn::sketch::{FieldId, Piece, Term, Values};
use crate::read_number;

/// A word that comes this often on average is taken for a command, not for letters.
const COMMAND_USES: usize = 2;
pub const MAX_COMMANDS: usize = 12;
/// A longer number is a word of digits.
const MAX_DIGITS: usize = 20;
const MAX_DECIMALS: usize = 15;
const MAX_PIECES: usize = 15;

#[derive(Clone, Default)]
pub struct Column<'a> {
    pub tokens: Vec<&'a str>,
    /// The field of each variable that comes before the column.
    pub scope: Vec<FieldId>,
    /// Whether a line had two equal values of it.
    pub has_twins: bool,
    /// Whether it is all of its line.
    pub is_alone: bool,
    /// By variable: whether some value was above it, or at least it.
    exceeds: [bool; MAX_VARIABLES],
    reaches: [bool; MAX_VARIABLES],
    has_zero: bool,
    /// The counts that have been the length of every token.
    counts: Vec<Count>,
    lengths: BTreeSet<usize>,
}

impl<'a> Column<'a> {
    pub fn add(&mut self, token: &'a str, variables: &[Option<usize>]) {
        if self.tokens.is_empty() {
            self.counts = Count::all(variables.len());
        }
        let length = token.chars().count();
        self.counts.retain(|count| count.of(variables) == Some(length));
        self.lengths.insert(length);
        self.tokens.push(token);
        let value = token.parse::<usize>().ok();
        self.has_zero |= value == Some(0);
        for (at, variable) in variables.iter().enumerate() {
            self.exceeds[at] |= value.is_none() || value > *variable;
            self.reaches[at] |= value >= *variable;
        }
    }

    /// The fields whose positions all the values could name, with the number of the first.
    pub fn positions(&self) -> impl Iterator<Item = (FieldId, i128)> + Clone {
        let fits = |at: &usize| !(self.exceeds[*at] || self.has_zero && self.reaches[*at]);
        (0..self.scope.len()).filter(fits).map(|at| (self.scope[at], i128::from(!self.has_zero)))
    }

    pub fn stays_within(&self, field: FieldId) -> bool {
        self.scope.iter().position(|it| *it == field).is_some_and(|at| !self.exceeds[at])
    }

    pub fn numbers(&self) -> usize {
        self.tokens.iter().filter(|token| is_number(token)).count()
    }

    /// Of its tokens, in letters.
    pub fn lengths(&self) -> &BTreeSet<usize> {
        &self.lengths
    }

    /// The count that gives the tokens' length, unless that looks like an accident. `is_used` says
    /// of a field whether it counts something else.
    pub fn length(&self, is_used: impl Fn(FieldId) -> bool) -> Option<Count> {
        let is_new = |count: &Count| count.variables().any(|it| !is_used(self.scope[it]));
        let longest = *self.lengths.last()?;
        let is_binary = self.tokens.iter().all(|it| it.bytes().all(|it| matches!(it, b'0' | b'1')));
        let is_numeric = self.range().is_some();
        let is_likely = |count: &&Count| {
            let evidence = longest.min(7)
                + 2 * (self.lengths.len() - 1)
                + usize::from(is_new(count))
                + usize::from(is_new(count) && self.tokens.len() > 1)
                + 2 * usize::from(is_numeric && is_binary);
            let needed = if is_numeric { 5 } else { 3 }
                + if self.is_alone { 0 } else { 4 }
                + count.cost as usize / 2;
            longest > 1 && evidence >= needed
        };
        let rank = |count: &&Count| (count.cost, !is_new(count));
        self.counts.iter().rev().filter(is_likely).min_by_key(rank).copied()
    }

    /// Just what was seen.
    pub fn values(&self, length: Option<Count>) -> Values {
        if let Some(length) = length {
            let length = length.term(&self.scope);
            let piece =
                Piece { shortest: length.clone(), longest: Some(length), ..piece(&self.tokens) };
            return Values::Word { pieces: vec![piece], whole_line: false };
        }
        self.range().or_else(|| self.commands()).unwrap_or_else(|| self.words())
    }

    pub fn words(&self) -> Values {
        let pieces = self.long_numbers().or_else(|| self.separated_numbers());
        Values::Word {
            pieces: pieces.unwrap_or_else(|| vec![piece(&self.tokens)]),
            whole_line: false,
        }
    }

    /// If all are numbers in their plain form.
    fn range(&self) -> Option<Values> {
        let places = |token: &&str| token.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let decimals = self.tokens.iter().map(places).max().unwrap_or(0);
        let value = |token: &&str| {
            let whole = token.trim_start_matches('-').split('.').next()?;
            let is_plain = is_number(token) && (whole == "0" || !whole.starts_with('0'));
            let fits = whole.len() <= MAX_DIGITS && decimals <= MAX_DECIMALS && *token != "-0";
            (is_plain && fits).then(|| read_number(token, decimals as u32))?
        };
        let values: Vec<i128> = self.tokens.iter().map(value).collect::<Option<_>>()?;
        let [low, high] = [values.iter().min(), values.iter().max()].map(|it| *it.unwrap_or(&0));
        Some(match decimals as u32 {
            0 => Values::Integer { low: low.into(), high: Some(high.into()) },
            decimals => Values::Real { low, high, decimals },
        })
    }

    fn commands(&self) -> Option<Values> {
        let words: BTreeSet<&str> = self.tokens.iter().copied().collect();
        let are_few = words.len() <= MAX_COMMANDS.min(self.tokens.len() / COMMAND_USES);
        let are_short = words.iter().all(|word| word.len() <= MAX_DIGITS);
        (are_few && are_short)
            .then(|| Values::Choice(words.into_iter().map(String::from).collect()))
    }

    fn long_numbers(&self) -> Option<Vec<Piece>> {
        let is_plain = |it: &&str| !it.starts_with('0') && it.bytes().all(|it| it.is_ascii_digit());
        self.tokens
            .iter()
            .all(is_plain)
            .then(|| {
                let (firsts, rests): (Vec<_>, Vec<_>) =
                    self.tokens.iter().map(|it| it.split_at(1)).unzip();
                vec![piece(&firsts), piece(&rests)]
            })
            .filter(|pieces| !pieces[1].letters.is_empty())
    }

    /// Times, dates and fractions: all have the same signs between their numbers.
    fn separated_numbers(&self) -> Option<Vec<Piece>> {
        let runs = |token: &'a str| {
            let runs = token.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
            runs.filter_map(|run| str::from_utf8(run).ok()).collect::<Vec<&str>>()
        };
        let is_digits = |run: &str| run.starts_with(|it: char| it.is_ascii_digit());
        let is_sign = |run: &str| run.len() == 1 && !run.starts_with(char::is_alphabetic);
        let first = runs(self.tokens.first()?);
        if !(3..=MAX_PIECES).contains(&first.len()) {
            return None;
        }
        let mut places = vec![Vec::new(); first.len()];
        for runs in self.tokens.iter().map(|token| runs(token)) {
            let agree =
                |(a, b): (&&str, &&str)| is_digits(a) && is_digits(b) || a == b && is_sign(a);
            if runs.len() != first.len() || !runs.iter().zip(&first).all(agree) {
                return None;
            }
            places.iter_mut().zip(runs).for_each(|(place, run)| place.push(run));
        }
        Some(places.iter().map(|runs| piece(runs)).collect())
    }
}

/// The letters and lengths of these texts.
pub fn piece(texts: &[&str]) -> Piece {
    let lengths = || texts.iter().map(|text| text.chars().count() as i128);
    let mut letters = BTreeSet::new();
    letters.extend(texts.iter().flat_map(|text| text.chars()));
    let shortest = lengths().min().unwrap_or(0).into();
    Piece { letters, shortest, longest: lengths().max().map(Term::Constant) }
}
