//! An outline says which numbers of a text count its lines and values, and nothing of the rest.

use super::count::{Count, MAX_VARIABLES, Variables};
use super::lines::{Line, is_number};

/// The most values on a line that has no count.
pub const MAX_FIELDS: usize = 12;

/// What is on a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Fields(usize),
    /// So many fields, and then a list.
    List {
        fields: usize,
        length: Count,
    },
    /// So many fields, one of which counts the values after them in groups of `factor`.
    Counted {
        fields: usize,
        counter: usize,
        factor: usize,
    },
    /// One value more in each round, from one; or one fewer, down to one.
    Triangle {
        falls: bool,
    },
    /// A few fields. The token at this place says which.
    Tagged(usize),
    /// A few fields, not as many on every line.
    Ragged,
    /// Letters and spaces.
    Text,
}

impl Row {
    /// How many of its first values become variables.
    pub fn declares(self) -> usize {
        match self {
            Row::Fields(fields) | Row::List { fields, .. } | Row::Counted { fields, .. } => fields,
            _ => 0,
        }
    }

    /// Its number of tokens, if that is known before the line is read.
    fn width(self, variables: &Variables) -> Option<usize> {
        match self {
            Row::Fields(width) => Some(width),
            Row::List { fields, length } => length.of(variables)?.checked_add(fields),
            _ => None,
        }
    }

    fn fits(self, tokens: &[&str], variables: &Variables, round: Round) -> bool {
        let is_short = (1..=MAX_FIELDS).contains(&tokens.len());
        match self {
            Row::Fields(_) | Row::List { .. } => self.width(variables) == Some(tokens.len()),
            Row::Counted { fields, counter, factor } => {
                let count = tokens.get(counter).and_then(|it| it.parse::<usize>().ok());
                count.and_then(|it| it.checked_mul(factor)?.checked_add(fields))
                    == Some(tokens.len())
            }
            Row::Triangle { falls: false } => tokens.len() == round.done + 1,
            Row::Triangle { falls: true } => tokens.len() == round.left,
            Row::Tagged(at) => {
                is_short && tokens.get(at).is_some_and(|tag| tag.len() <= 2 || !is_number(tag))
            }
            Row::Ragged => is_short,
            Row::Text => !tokens.is_empty(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rounds {
    Stated(Count),
    ToTheEnd,
    /// Up to the last line, which says that the input is over.
    ToAnEnding,
}

#[derive(Clone)]
pub enum Section {
    /// Each line of an outline has a number of its own.
    Line {
        number: usize,
        row: Row,
    },
    Repeat {
        rounds: Rounds,
        body: Vec<Section>,
    },
}

#[derive(Clone, Copy, Default)]
struct Round {
    done: usize,
    /// With this one.
    left: usize,
}

/// A line of a sample, and the line of the outline that took it.
pub struct Visit<'a, 'b> {
    pub number: usize,
    pub row: Row,
    pub line: &'b Line<'a>,
    pub variables: &'b Variables,
    /// How many of the variables come from earlier lines.
    pub earlier: usize,
}

/// Follows an outline through one sample.
pub struct Walk<'a, 'b> {
    pub lines: &'b [Line<'a>],
    pub at: usize,
    pub variables: Variables,
    /// The work done so far.
    pub steps: usize,
    /// Of the repeat that ended last.
    pub rounds: usize,
    visitor: Option<&'b mut dyn FnMut(Visit<'a, '_>)>,
}

impl<'a, 'b> Walk<'a, 'b> {
    pub fn new(lines: &'b [Line<'a>], at: usize, variables: Variables) -> Self {
        Self { lines, at, variables, steps: 0, rounds: 0, visitor: None }
    }

    pub fn visiting(lines: &'b [Line<'a>], visitor: &'b mut dyn FnMut(Visit<'a, '_>)) -> Self {
        Self { visitor: Some(visitor), ..Self::new(lines, 0, Vec::new()) }
    }

    /// Whether the outline takes all of the sample.
    pub fn covers(&mut self, outline: &[Section]) -> bool {
        outline.iter().all(|section| self.take(section).is_some()) && self.at == self.lines.len()
    }

    /// None if the section does not fit here.
    pub fn take(&mut self, section: &Section) -> Option<()> {
        self.section(section, Round::default())
    }

    fn section(&mut self, section: &Section, round: Round) -> Option<()> {
        self.steps += 1;
        match section {
            Section::Line { number, row } => self.line(*number, *row, round),
            Section::Repeat { rounds: Rounds::Stated(count), body } => {
                self.counted(count.of(&self.variables)?, body)
            }
            Section::Repeat { rounds, body } => self.uncounted(*rounds, body),
        }
    }

    fn line(&mut self, number: usize, row: Row, round: Round) -> Option<()> {
        let line = self.lines.get(self.at);
        if row.width(&self.variables) == Some(0) {
            // An empty list may lack its line, and so may a blank line at the very end.
            let is_there = line.is_some_and(|line| line.tokens.is_empty());
            self.at += usize::from(is_there);
            return (is_there || line.is_none() || row != Row::Fields(0)).then_some(());
        }
        let line = line.filter(|line| row.fits(&line.tokens, &self.variables, round))?;
        let earlier = self.variables.len();
        let declared = line.tokens.iter().take(row.declares().min(MAX_VARIABLES - earlier));
        self.variables.extend(declared.map(|token| token.parse().ok()));
        if let Some(visitor) = &mut self.visitor {
            visitor(Visit { number, row, line, variables: &self.variables, earlier });
        }
        self.at += 1;
        Some(())
    }

    fn counted(&mut self, count: usize, body: &[Section]) -> Option<()> {
        if count > self.lines.len() - self.at {
            return None;
        }
        if let ([Section::Line { row, .. }], None, 1..) = (body, &self.visitor, count)
            && let Some(width @ 1..) = row.width(&self.variables)
        {
            let first = &self.lines[self.at];
            self.at += count;
            return (first.tokens.len() == width && first.as_wide >= count).then_some(());
        }
        (0..count).try_for_each(|done| self.round(body, Round { done, left: count - done }))
    }

    fn uncounted(&mut self, rounds: Rounds, body: &[Section]) -> Option<()> {
        let ending = self.lines.last().filter(|_| rounds == Rounds::ToAnEnding);
        let end = self.lines.len() - usize::from(ending.is_some());
        let mut done = 0;
        while self.at < end {
            if ending.is_some_and(|ending| ending.tokens == self.lines[self.at].tokens) {
                return None;
            }
            self.round(body, Round { done, left: 0 })?;
            done += 1;
        }
        let fits = self.at == end && done > 0;
        (self.at, self.rounds) = (self.lines.len(), done);
        fits.then_some(())
    }

    /// A round must take a line, which bounds the work by the length of the sample.
    fn round(&mut self, body: &[Section], round: Round) -> Option<()> {
        let (start, outer) = (self.at, self.variables.len());
        body.iter().try_for_each(|section| self.section(section, round))?;
        self.variables.truncate(outer);
        (self.at > start).then_some(())
    }
}
