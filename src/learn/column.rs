//! What the values that stand in one place of an outline have in common.

use std::collections::BTreeSet;

use super::outline::{MAX_VARIABLES, Variables};
use crate::format::{number_width, read_number, write_number};

/// A word that comes this often on average is taken for a command, not for letters.
const COMMAND_USES: usize = 2;
const MAX_COMMANDS: usize = 12;

#[derive(Default)]
pub struct Column<'a> {
    tokens: Vec<&'a str>,
    /// By variable: whether some value was above it, at least it, or of another length than it.
    exceeds: [bool; MAX_VARIABLES],
    reaches: [bool; MAX_VARIABLES],
    other_length: [bool; MAX_VARIABLES],
    /// How many variables come before the column.
    visible: usize,
    has_zero: bool,
}

impl<'a> Column<'a> {
    pub fn add(&mut self, token: &'a str, variables: &Variables, visible: usize) {
        let value = token.parse::<usize>().ok();
        self.tokens.push(token);
        self.visible = visible.min(variables.len());
        self.has_zero |= value == Some(0);
        for (at, variable) in variables.iter().enumerate().take(visible) {
            self.exceeds[at] |= value.is_none() || value > *variable;
            self.reaches[at] |= value >= *variable;
            self.other_length[at] |= Some(token.len()) != *variable;
        }
    }

    /// The variables whose positions all the values could name, with the number of the first.
    pub fn positions(&self) -> impl Iterator<Item = (usize, u8)> + Clone {
        let fits = |at: &usize| !(self.exceeds[*at] || self.has_zero && self.reaches[*at]);
        (0..self.visible).filter(fits).map(|at| (at, u8::from(!self.has_zero)))
    }

    /// The part of a field after its colon. `length_rank` tells the likelier of two lengths.
    pub fn kind(&self, allows_zero: bool, length_rank: impl Fn(usize) -> usize) -> String {
        let longest = self.tokens.iter().map(|token| token.len()).max().unwrap_or(0);
        let lengths = (0..self.visible).filter(|at| !self.other_length[*at]);
        let length = lengths.min_by_key(|at| length_rank(*at));
        if let Some(range) = self.range(allows_zero).filter(|_| length.is_none() || longest == 1) {
            return range;
        }
        let words: BTreeSet<&str> = self.tokens.iter().copied().collect();
        let class = class(words.iter().flat_map(|word| word.chars()));
        match length {
            Some(variable) => format!("/{class}{{v{variable}}}/"),
            None if words.len() <= MAX_COMMANDS.min(self.tokens.len() / COMMAND_USES) => {
                words.into_iter().map(quoted).collect::<Vec<_>>().join(" | ")
            }
            None => format!("/{class}{{1,}}/"),
        }
    }

    /// From the simplest likely value to the farthest seen, if all are numbers in their plain form.
    fn range(&self, allows_zero: bool) -> Option<String> {
        let places = |token: &str| token.split_once('.').map_or(0, |(_, fraction)| fraction.len());
        let decimals = self.tokens.first().map_or(0, |token| places(token)) as u32;
        let value = |token: &&str| {
            let value = read_number(token, decimals).filter(|_| token.len() <= 20)?;
            (number_width(value, decimals) == token.len()).then_some(value)
        };
        let values: Vec<i128> = self.tokens.iter().map(value).collect::<Option<_>>()?;
        let farthest = values.iter().map(|value| value.abs()).max().unwrap_or(0);
        let low = match values.iter().min() {
            Some(least) if *least < 0 => -farthest,
            Some(least) if *least > 0 && !allows_zero => 1,
            _ => 0,
        };
        let [low, high] = [low, farthest].map(|end| write_number(end, decimals));
        Some(format!("{low}..{high}"))
    }
}

pub fn quoted(word: &str) -> String {
    format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))
}

pub fn class(letters: impl Iterator<Item = char>) -> String {
    let mut class = String::from("[");
    for letter in letters.collect::<BTreeSet<char>>() {
        class.extend(letter.is_ascii_punctuation().then_some('\\').into_iter().chain([letter]));
    }
    class + "]"
}
