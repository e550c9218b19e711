//! What a description of a function's arguments has besides that of a program's input.

use super::{Expr, Id, Span};

#[derive(Debug)]
pub struct Arguments {
    /// One for each line of the input.
    pub names: Vec<String>,
    pub form: Form,
}

#[derive(Debug)]
pub enum Form {
    /// In the order of the walk.
    Values(Vec<Line>),
    /// The walk takes a method's name and then its arguments, which the input has on two lines.
    Calls,
}

#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// A position among the names.
    pub argument: usize,
    pub is_tree: bool,
}

/// Fixed text, as JSON writes it: a bracket, a comma, a quote, or a part of a string.
#[derive(Debug)]
pub struct Sign {
    pub text: String,
    pub span: Span,
}

/// How a value is written.
#[derive(Debug, Default)]
pub struct Spelling {
    pub code: Code,
    pub in_string: bool,
    /// Zeros fill a number up to so many digits.
    pub digits: usize,
}

/// What a number stands for. The walk and its sources see only the number, so each of these is
/// generated, listed and shrunk as any other number is.
#[derive(Debug, Default)]
pub enum Code {
    #[default]
    Itself,
    /// It is not written, but measured: by the first of these that finds something to measure.
    Length(Vec<Probe>),
    /// A node's place in a [`crate::binary_tree`].
    Lift,
    Member(Box<Member>),
    Among(Runs),
}

impl Code {
    pub fn is_written(&self) -> bool {
        !matches!(self, Code::Length(_) | Code::Lift)
    }

    /// The integer that a number stands for, unless it is a position in a list.
    pub fn value(&self, number: i128) -> i128 {
        if let Code::Among(runs) = self { runs.value(number) } else { number }
    }
}

/// The way from an unwritten number to a list or a string of `factor × number + offset` parts.
#[derive(Debug)]
pub struct Probe {
    pub lines_ahead: usize,
    /// How many values to pass on that line, and then in each list that is entered.
    pub path: Vec<usize>,
    pub is_string: bool,
    pub factor: i128,
    pub offset: i128,
}

/// The number is a position, from 1, among the values of an earlier field.
#[derive(Debug)]
pub struct Member {
    pub source: Id,
    pub series: usize,
    /// Added to the number, it gives the position by which expressions know that value.
    pub shift: i128,
    /// The value if it is a number, and else its length.
    pub size: Expr,
    pub is_text: bool,
}

/// Ranges of integers, which are numbered without gaps. The one nearest to zero has number 0.
#[derive(Debug)]
pub struct Runs(Vec<Run>);

#[derive(Debug)]
struct Run {
    first: i128,
    last: i128,
    /// A value less its number.
    shift: i128,
}

impl Runs {
    /// `None` if there is none, if they overlap, or if they are too far apart to number.
    pub fn new(mut ranges: Vec<(i128, i128)>) -> Option<Self> {
        ranges.sort_unstable();
        let is_apart = ranges.windows(2).all(|pair| pair[0].1 < pair[1].0);
        let is_modest = |end: i128| end.unsigned_abs() < 1 << 120;
        if !is_apart || ranges.iter().any(|it| it.0 > it.1 || !is_modest(it.0) || !is_modest(it.1))
        {
            return None;
        }
        let nearest = ranges.iter().map(|(first, last)| 0.clamp(*first, *last));
        let nearest = nearest.min_by_key(|value| crate::order::simplicity(*value))?;
        let below = |&(first, last): &(i128, i128)| (nearest.min(last + 1) - first).max(0);
        let mut number = -ranges.iter().map(below).sum::<i128>();
        let run = |(first, last)| {
            let shift = first - number;
            number += last - first + 1;
            Run { first, last, shift }
        };
        Some(Self(ranges.into_iter().map(run).collect()))
    }

    /// The lowest number and the highest.
    pub fn numbers(&self) -> (i128, i128) {
        let (lowest, highest) = (&self.0[0], &self.0[self.0.len() - 1]);
        (lowest.first - lowest.shift, highest.last - highest.shift)
    }

    /// The first and last value of each.
    pub fn ranges(&self) -> impl Iterator<Item = (i128, i128)> {
        self.0.iter().map(|run| (run.first, run.last))
    }

    pub fn number(&self, value: i128) -> Option<i128> {
        let run = self.0.get(self.0.partition_point(|run| run.last < value))?;
        (run.first <= value).then(|| value - run.shift)
    }

    /// It rises with the number, even outside of [`Self::numbers`].
    fn value(&self, number: i128) -> i128 {
        let later = self.0.partition_point(|run| run.first - run.shift <= number);
        number.saturating_add(self.0[later.saturating_sub(1)].shift)
    }
}
