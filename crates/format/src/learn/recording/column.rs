//! From all the reads of one field to its name and the values that it may hold.

use std::collections::BTreeSet;

use super::fit::{self, Observation, fit};
use super::pattern::{self, Run};
use super::reads::{Kind, Read};
use crate::learn::sketch::{Field, FieldId, Piece, Term, Values};
use crate::read_number;

const MOST_SEEN: usize = 32;
const BRACKETS: [[&str; 2]; 4] = [["[", "]"], ["(", ")"], ["{", "}"], ["", ""]];
/// Of an alphabet that a validator leaves unsaid: with so many of its letters seen, all are taken.
const TELLING_LETTERS: usize = 8;

pub struct Entry<'r> {
    pub read: &'r Read<'r>,
    pub known: &'r fit::Values,
    pub position: Option<(FieldId, i128)>,
}

pub struct Column<'r> {
    /// Not empty.
    pub entries: Vec<Entry<'r>>,
    pub atoms: &'r [Term],
}

impl Column<'_> {
    pub fn field(&self) -> Field {
        let first = self.entries[0].read;
        let is_number = matches!(first.kind, Kind::Integer | Kind::Real);
        let is_name = |word: &&&str| word.parse::<f64>().is_err();
        let name = first.arguments.iter().skip(if is_number { 2 } else { 1 }).find(is_name);
        let stated = match first.kind {
            _ if self.entries.iter().any(|entry| entry.read.kind != first.kind) => None,
            Kind::Integer => self.integer(),
            Kind::Real => self.real().map(|values| (values, false)),
            Kind::Word | Kind::Line => self.word(),
        };
        let (values, may_widen) = stated.unwrap_or_else(|| (self.as_seen(), true));
        let (values, may_widen) =
            self.of_stated_length(&values).map_or((values, may_widen), |it| (it, false));
        let name = name.copied().unwrap_or(if is_number { "x" } else { "s" });
        if let Some(list) = BRACKETS
            .into_iter()
            .filter(|_| self.entries[0].position.is_none())
            .find_map(|it| self.joined(name, it))
        {
            return list;
        }
        Field { seen: self.seen(), may_widen, ..Field::new(name, values) }
    }

    /// A list such as `[1,2,3]`, which a validator reads as one word and takes apart itself.
    fn joined(&self, name: &str, [open, close]: [&'static str; 2]) -> Option<Field> {
        let plain = |text: &str| text.parse::<i128>().ok().filter(|it| it.to_string() == text);
        let numbers = |word: &str| -> Option<Vec<i128>> {
            word.strip_prefix(open)?.strip_suffix(close)?.split_terminator(',').map(plain).collect()
        };
        let lists: Vec<Vec<i128>> = self.texts().map(numbers).collect::<Option<_>>()?;
        let lengths: Vec<i128> = lists.iter().map(|list| list.len() as i128).collect();
        let (length, is_exact) = self.bound(&lengths, true);
        let (low, high) = (*lists.iter().flatten().min()?, *lists.iter().flatten().max()?);
        (is_exact && lengths.iter().any(|it| *it > 1)).then(|| Field {
            length: Some(length),
            joined: Some([open, close]),
            may_widen: true,
            ..Field::new(name, Values::Integer { low: low.into(), high: Some(high.into()) })
        })
    }

    /// A row of a grid is often read as any word, and its length checked afterwards.
    fn of_stated_length(&self, values: &Values) -> Option<Values> {
        const TELLING_LENGTHS: usize = 3;
        let Values::Word { pieces, whole_line } = values else { return None };
        let ([piece], lengths) = (&pieces[..], Vec::from_iter(self.lengths())) else { return None };
        let is_varied = BTreeSet::from_iter(&lengths).len() >= TELLING_LENGTHS;
        let (length, is_exact) = self.bound(&lengths, true);
        let piece = Piece { shortest: length.clone(), longest: Some(length), ..piece.clone() };
        (is_varied && is_exact)
            .then(|| Values::Word { pieces: vec![piece], whole_line: *whole_line })
    }

    fn texts(&self) -> impl Iterator<Item = &str> + Clone {
        self.entries.iter().map(|entry| entry.read.text)
    }

    fn seen(&self) -> Vec<String> {
        let different: BTreeSet<&str> = self.texts().collect();
        different.into_iter().take(MOST_SEEN).map(String::from).collect()
    }

    /// A term for these numbers, one for each entry. Failing that, their farthest, and false.
    fn bound(&self, numbers: &[i128], is_upper: bool) -> (Term, bool) {
        let observe = |(entry, value): (&Entry<'_>, &i128)| (*value, entry.position);
        let observations: Vec<Observation> = (self.entries.iter().zip(numbers).map(observe))
            .zip(&self.entries)
            .map(|((value, position), entry)| Observation { value, known: entry.known, position })
            .collect();
        let farthest = if is_upper { numbers.iter().max() } else { numbers.iter().min() };
        let fitted = fit(&observations, self.atoms);
        fitted.map_or((Term::Constant(farthest.copied().unwrap_or(0)), false), |term| (term, true))
    }

    /// The argument at this place of each read, without what follows its `decimals`.
    fn arguments(&self, place: usize, decimals: u32) -> Option<Vec<i128>> {
        let number = |entry: &Entry| {
            let text = *entry.read.arguments.get(place)?;
            let end =
                text.find('.').map(|point| point + decimals as usize + decimals.min(1) as usize);
            read_number(text.get(..end.unwrap_or(text.len())).unwrap_or(text), decimals)
        };
        self.entries.iter().map(number).collect()
    }

    fn integer(&self) -> Option<(Values, bool)> {
        let (low, is_low_exact) = self.bound(&self.arguments(0, 0)?, false);
        let (high, is_high_exact) = self.bound(&self.arguments(1, 0)?, true);
        Some((Values::Integer { low, high: Some(high) }, !is_low_exact || !is_high_exact))
    }

    fn decimals(&self) -> u32 {
        let places = self.texts().filter_map(|text| Some(text.split_once('.')?.1.len()));
        places.max().unwrap_or(0).min(20) as u32
    }

    fn real(&self) -> Option<Values> {
        let decimals = self.decimals().max(1);
        let low = self.arguments(0, decimals)?.into_iter().min()?;
        Some(Values::Real { low, high: self.arguments(1, decimals)?.into_iter().max()?, decimals })
    }

    fn word(&self) -> Option<(Values, bool)> {
        let parse = |entry: &Entry| pattern::alternatives(entry.read.arguments.first()?);
        let patterns: Vec<Vec<Vec<Run>>> = self.entries.iter().map(parse).collect::<Option<_>>()?;
        let literals = patterns.iter().flatten().map(|runs| pattern::literal(runs));
        if let Some(literals) = literals.collect::<Option<BTreeSet<String>>>() {
            return Some((Values::Choice(Vec::from_iter(literals)), false));
        }
        let is_single = |runs: &&[Run]| runs.len() == patterns[0][0].len();
        let single = |alternatives: &'_ Vec<Vec<Run>>| alternatives.len() == 1;
        let runs: Vec<&[Run]> = patterns.iter().map(|it| it[0].as_slice()).collect();
        if !patterns.iter().all(single) || !runs.iter().all(is_single) {
            return None;
        }
        let mut may_widen = false;
        let piece = |place: usize| {
            let stated = runs.iter().map(|runs| runs[place].letters.clone());
            let letters = match stated.collect::<Option<Vec<_>>>() {
                Some(classes) => classes.into_iter().flatten().collect(),
                None => self.letters(),
            };
            let least: Vec<i128> = runs.iter().map(|runs| runs[place].least).collect();
            let most: Option<Vec<i128>> = runs.iter().map(|runs| runs[place].most).collect();
            let (longest, is_exact) = match most {
                Some(most) => self.bound(&most, true),
                None => (Term::Constant(self.lengths().max().unwrap_or(1)), false),
            };
            may_widen |= !is_exact;
            Piece { letters, shortest: self.bound(&least, false).0, longest: Some(longest) }
        };
        let pieces = (0..runs[0].len()).map(piece).collect();
        Some((self.of_pieces(pieces), may_widen))
    }

    fn of_pieces(&self, mut pieces: Vec<Piece>) -> Values {
        let is_line = self.entries[0].read.kind == Kind::Line;
        for piece in &mut pieces {
            piece
                .letters
                .retain(|c| !c.is_control() && (!c.is_whitespace() || is_line && *c == ' '));
        }
        let whole_line = pieces.iter().any(|piece| piece.letters.contains(&' '));
        Values::Word { pieces, whole_line }
    }

    fn lengths(&self) -> impl Iterator<Item = i128> {
        self.texts().map(|text| text.chars().count() as i128)
    }

    fn letters(&self) -> BTreeSet<char> {
        let mut letters: BTreeSet<char> = self.texts().flat_map(str::chars).collect();
        for alphabet in ['a'..='z', 'A'..='Z', '0'..='9'] {
            if letters.range(alphabet.clone()).count() >= TELLING_LETTERS {
                letters.extend(alphabet);
            }
        }
        letters
    }

    fn as_seen(&self) -> Values {
        let decimals = self.decimals();
        let is_plain = |text: &str| {
            text.len() <= 30 && text.parse::<i128>().is_ok_and(|it| it.to_string() == text)
        };
        let number =
            |text: &str| read_number(text, decimals).filter(|_| decimals > 0 || is_plain(text));
        let numbers: Option<Vec<i128>> = self.texts().map(number).collect();
        match numbers.and_then(|all| Some((*all.iter().min()?, *all.iter().max()?))) {
            Some((low, high)) if decimals > 0 => Values::Real { low, high, decimals },
            Some((low, high)) => Values::Integer { low: low.into(), high: Some(high.into()) },
            None => self.of_pieces(vec![Piece {
                letters: self.letters(),
                shortest: self.lengths().min().unwrap_or(1).into(),
                longest: self.lengths().max().map(Term::from),
            }]),
        }
    }
}
