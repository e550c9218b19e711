//! The values that expressions can see, and the evaluation of expressions.

use super::Interval;
use crate::format::syntax::{
    Bounds, Description, Expr, Fold, Id, Measure, Operator, Shape, Text, Undefined,
};

type Value = Result<i128, Undefined>;

pub struct Env<'a> {
    description: &'a Description,
    /// By slot.
    pub numbers: Vec<i128>,
    words: Vec<String>,
    /// For each total, its terms so far.
    terms: Vec<Vec<Term>>,
    /// Rises with every term, so that those of a round that is taken back can be told.
    pub clock: u64,
    pub lines: i128,
    /// Steps taken, which is what bounds the time that a description can cost.
    pub work: u64,
}

struct Term {
    time: u64,
    /// The total up to and including this term, unless it is deferred.
    running: Value,
    /// The values that a deferred total keeps.
    kept: Box<[(i128, String)]>,
}

impl<'a> Env<'a> {
    pub fn new(description: &'a Description) -> Self {
        let (numbers, words) = (vec![0; description.sites.len()], Vec::new());
        let terms = description.totals.iter().map(|_| Vec::new()).collect();
        Self { description, numbers, words, terms, clock: 0, lines: 0, work: 0 }
    }

    pub fn bind_number(&mut self, id: Id, value: i128) {
        let slot = self.description[id].slot;
        self.numbers[slot] = value;
        self.feed(slot);
    }

    /// Whether anything depends on the word at `id`.
    pub fn needs_word(&self, id: Id) -> bool {
        let variable = self.description.variable(id);
        variable.role.used || !variable.measures.is_empty()
    }

    pub fn bind_word(&mut self, id: Id, word: String) {
        let slot = self.description[id].slot;
        for &measure in &self.description[slot].measures {
            self.numbers[measure] = measured(self.description, id, measure, &word);
            self.work += 1 + word.len() as u64 / 16;
        }
        self.words.resize(self.numbers.len(), String::new());
        self.words[slot] = word;
        self.feed(slot);
    }

    fn feed(&mut self, slot: Id) {
        for &index in &self.description[slot].feeds {
            let total = &self.description.totals[index];
            let keep =
                |&id: &Id| (self.numbers[id], self.words.get(id).cloned().unwrap_or_default());
            let (running, kept) = match &total.deferred {
                Some(slots) => (Ok(0), slots.iter().map(keep).collect()),
                None => (self.add_term(index, self.running(index)), Box::default()),
            };
            self.clock += 1;
            self.terms[index].push(Term { time: self.clock, running, kept });
        }
    }

    fn add_term(&mut self, index: usize, so_far: Value) -> Value {
        let total = &self.description.totals[index];
        total.fold.operator().apply(so_far?, self.evaluate(&total.term)?)
    }

    /// The total so far, if it is not deferred.
    pub fn running(&self, index: usize) -> Value {
        let identity = self.description.totals[index].fold.identity();
        self.terms[index].last().map_or(Ok(identity), |term| term.running)
    }

    pub fn reset(&mut self, totals: &[usize]) {
        totals.iter().for_each(|index| self.terms[*index].clear());
    }

    pub fn forget_terms_after(&mut self, time: u64) {
        self.work += self.terms.len() as u64;
        for terms in &mut self.terms {
            while terms.pop_if(|term| term.time > time).is_some() {}
        }
    }

    pub fn bounds(&mut self, bounds: &Bounds) -> Result<Interval, Undefined> {
        let low = self.evaluate(&bounds.low)?;
        let high = bounds.high.as_ref().map_or(Ok(i128::MAX), |high| self.evaluate(high))?;
        Ok(Interval::new(low, high))
    }

    pub fn evaluate(&mut self, expr: &Expr) -> Value {
        self.work += 1;
        match expr {
            Expr::Constant(value) => Ok(*value),
            Expr::Variable(slot) => Ok(self.numbers[*slot]),
            Expr::Lines => Ok(self.lines),
            Expr::Total(index) => self.total(*index),
            Expr::Abs(inner) => self.evaluate(inner)?.checked_abs().ok_or(Undefined::Overflow),
            Expr::Binary(operator, left, right) => match (operator, self.evaluate(left)?) {
                (Operator::And, 0) => Ok(0),
                (Operator::Or, 1) => Ok(1),
                (_, left) => operator.apply(left, self.evaluate(right)?),
            },
            Expr::SameWord(left, right) => Ok((self.text(left) == self.text(right)).into()),
            Expr::Occurrences(word, part) => {
                self.work += self.text(word).len() as u64 / 16;
                Ok(occurrences(self.text(word), self.text(part)))
            }
        }
    }

    fn text<'t>(&'t self, text: &'t Text) -> &'t str {
        match text {
            Text::Literal(text) => text,
            Text::Variable(slot) => self.words.get(*slot).map_or("", String::as_str),
        }
    }

    fn total(&mut self, index: usize) -> Value {
        let total = &self.description.totals[index];
        if self.terms[index].is_empty() && total.fold != Fold::Sum {
            return Err(Undefined::NoValues);
        }
        let Some(slots) = &total.deferred else { return self.running(index) };
        self.words.resize(self.numbers.len(), String::new());
        let mut value = Ok(total.fold.identity());
        let limit = self.work + super::SPARE_WORK;
        for position in 0..self.terms[index].len() {
            self.swap_kept(index, position, slots);
            value = self.add_term(index, value);
            self.swap_kept(index, position, slots);
            // Deferred totals can nest. The walk sees the work too, and gives up.
            if value.is_err() || self.work > limit {
                return value.and(Err(Undefined::Overflow));
            }
        }
        value
    }

    fn swap_kept(&mut self, index: usize, position: usize, slots: &[Id]) {
        for (&slot, (number, word)) in slots.iter().zip(&mut self.terms[index][position].kept) {
            std::mem::swap(&mut self.numbers[slot], number);
            std::mem::swap(&mut self.words[slot], word);
        }
    }
}

/// The value of a measure for a word that stands at the site `owner`.
pub fn measured(description: &Description, owner: Id, measure: Id, word: &str) -> i128 {
    match (&description[measure].shape, &description[owner].shape) {
        (Shape::Measure(Measure::Occurrences(wanted)), Shape::Choice(_)) => (word == wanted).into(),
        (Shape::Measure(Measure::Occurrences(part)), _) => occurrences(word, part),
        _ => word.chars().count() as i128,
    }
}

fn occurrences(word: &str, part: &str) -> i128 {
    if part.is_empty() { 0 } else { word.matches(part).count() as i128 }
}
