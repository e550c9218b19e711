//! The value of an expression, from the values so far.

use std::ops::Range;

use super::Interval;
use super::env::{Env, Value, occurrences};
use super::table::Found;
use crate::syntax::{
    Bounds, Element, Expr, Id, Item, Operator, Query, Sequence, SiteKind, Text, Undefined,
};

/// Some bytes of a word. It does not borrow the values, so that more can be evaluated meanwhile.
struct Located<'t> {
    whole: Whole<'t>,
    part: Range<usize>,
}

#[derive(Clone, Copy)]
enum Whole<'t> {
    Fixed(&'t str),
    Slot(Id),
    Stored { series: usize, at: usize },
}

impl<'a> Env<'a> {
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
            Expr::Decoded(id, number) => {
                Ok(self.syntax[*id].spelling.code.value(self.evaluate(number)?))
            }
            Expr::Binary(operator, left, right) => match (operator, self.evaluate(left)?) {
                (Operator::And, 0) => Ok(0),
                (Operator::Or, 1) => Ok(1),
                (_, left) => operator.apply(left, self.evaluate(right)?),
            },
            Expr::SameWord(left, right) => {
                let (left, right) = (self.locate(left)?, self.locate(right)?);
                Ok((self.bytes(&left) == self.bytes(&right)).into())
            }
            Expr::Occurrences(word, part) => {
                let (word, part) = (self.locate(word)?, self.locate(part)?);
                self.work += (word.part.len() + part.part.len()) as u64 / 16;
                Ok(occurrences(self.text(&word), self.text(&part)))
            }
            Expr::Length(word) => {
                let word = self.locate(word)?;
                self.work += word.part.len() as u64 / 16;
                Ok(self.text(&word).chars().count() as i128)
            }
            Expr::Element(element) => {
                let at = self.find(element)?;
                Ok(self.tables[element.series].cursor(at).number())
            }
            Expr::Bag(bag, Query::Copies(wanted)) => {
                let wanted = self.evaluate(wanted)?;
                Ok(self.bag(*bag).copies(wanted) as i128)
            }
            Expr::Bag(bag, end) => {
                let ends = self.bag(*bag).ends(Interval::ANY, true).ok_or(Undefined::NoValues)?;
                Ok(if *end == Query::Min { ends.low } else { ends.high })
            }
            Expr::Statistic(statistic, sequences) => {
                let items: Result<Vec<_>, _> = sequences.iter().map(|it| self.items(it)).collect();
                Ok(statistic.of(&items?) as i128)
            }
            Expr::Else(first, second) => match self.evaluate(first) {
                Err(Undefined::NoSuchPosition | Undefined::NoValues) => self.evaluate(second),
                value => value,
            },
        }
    }

    fn items(&mut self, sequence: &Sequence) -> Result<Vec<Item>, Undefined> {
        let mut items = Vec::new();
        match sequence {
            Sequence::Letters(word) => {
                let word = self.locate(word)?;
                items.extend(self.text(&word).chars().map(|it| Item::Number(u32::from(it).into())));
                self.work += items.len() as u64;
            }
            Sequence::Numbers(total) => self.replay(*total, |env| {
                items.push(Item::Number(env.evaluate(&env.syntax.totals[*total].term)?));
                Ok(())
            })?,
            Sequence::Words(total, word) => self.replay(*total, |env| {
                let word = env.locate(word)?;
                items.push(Item::Word(env.text(&word).into()));
                Ok(())
            })?,
        }
        Ok(items)
    }

    /// Where its table has the element.
    fn find(&mut self, element: &Element) -> Result<usize, Undefined> {
        let positions = element.positions.iter().map(|position| self.evaluate(position));
        let positions = positions.collect::<Result<Vec<_>, _>>()?;
        match self.tables[element.series].find(&positions) {
            Found::At(at) => Ok(at),
            Found::Next | Found::Nothing => Err(Undefined::NoSuchPosition),
        }
    }

    fn locate<'t>(&mut self, text: &'t Text) -> Result<Located<'t>, Undefined>
    where
        'a: 't,
    {
        let whole = match text {
            Text::Literal(text) => Whole::Fixed(text),
            Text::Variable(slot) => Whole::Slot(*slot),
            Text::Element(element @ Element { site, series, .. }) => {
                let at = self.find(element)?;
                match &self.syntax[*site].kind {
                    SiteKind::Choice(options) => {
                        Whole::Fixed(&options[self.tables[*series].cursor(at).number() as usize])
                    }
                    _ => Whole::Stored { series: *series, at },
                }
            }
            Text::Letter { word, position, is_ascii } => {
                let (word, position) = (self.locate(word)?, self.evaluate(position)?);
                let part = self.letter(&word, position, *is_ascii);
                return Ok(Located { part: part.ok_or(Undefined::NoSuchPosition)?, ..word });
            }
        };
        Ok(Located { whole, part: 0..self.whole(whole).len() })
    }

    fn letter(&mut self, word: &Located, position: i128, is_ascii: bool) -> Option<Range<usize>> {
        let before = usize::try_from(position).ok()?.checked_sub(1)?;
        if is_ascii {
            return (before < word.part.len()).then_some(before..before + 1);
        }
        self.work += word.part.len() as u64 / 16;
        let (start, letter) = self.text(word).char_indices().nth(before)?;
        Some(start..start + letter.len_utf8())
    }

    fn whole<'t>(&'t self, whole: Whole<'t>) -> &'t [u8] {
        match whole {
            Whole::Fixed(text) => text.as_bytes(),
            Whole::Slot(slot) => self.words.get(slot).map_or(&[], String::as_bytes),
            Whole::Stored { series, at } => self.tables[series].cursor(at).text(),
        }
    }

    fn bytes<'t>(&'t self, located: &Located<'t>) -> &'t [u8] {
        self.whole(located.whole).get(located.part.clone()).unwrap_or_default()
    }

    fn text<'t>(&'t self, located: &Located<'t>) -> &'t str {
        str::from_utf8(self.bytes(located)).unwrap_or_default()
    }
}
