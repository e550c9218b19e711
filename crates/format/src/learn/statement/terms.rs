//! The arithmetic in a statement: `2×10^5`, `N-1`, `N(N-1)/2`, `min(N, 100)`.

use super::Limit;
use super::tokens::{Kind, Tokens};
use crate::Operator::{Add, Divide, Max, Min, Multiply, Power, Subtract};
use crate::learn::sketch::Term;

/// The most tokens in a term, which also bounds the depth of the recursion.
const LONGEST: usize = 32;

/// The limit that starts at that token, and the token after it.
pub fn limit(tokens: &Tokens, at: usize) -> Option<(Limit, usize)> {
    let mut parser = Parser { tokens, at, end: at + LONGEST };
    let unsigned = at + usize::from(tokens.kind(at) == Kind::Sign('-'));
    if tokens.kind(unsigned) == Kind::Real && tokens.kind(unsigned + 1) != Kind::Sign('×') {
        return Some((Limit::Real(tokens.joined(at..unsigned + 1)), unsigned + 1));
    }
    parser.sum().map(|term| (Limit::Integer(term), parser.at))
}

struct Parser<'a> {
    tokens: &'a Tokens<'a>,
    at: usize,
    end: usize,
}

impl Parser<'_> {
    fn next(&self) -> Kind {
        if self.at < self.end { self.tokens.kind(self.at) } else { Kind::Stop }
    }

    fn take(&mut self, sign: char) -> Option<()> {
        (self.next() == Kind::Sign(sign)).then(|| self.at += 1)
    }

    /// Takes nothing unless `parse` succeeds.
    fn attempt(&mut self, parse: impl FnOnce(&mut Self) -> Option<Term>) -> Option<Term> {
        let start = self.at;
        let term = parse(self);
        self.at = if term.is_some() { self.at } else { start };
        term
    }

    fn sum(&mut self) -> Option<Term> {
        let mut sum = match self.take('-') {
            Some(()) => Term::Constant(0).with(Subtract, self.product()?),
            None => self.product()?,
        };
        while let Kind::Sign(sign @ ('+' | '-')) = self.next()
            && let Some(term) = self.attempt(|it| it.take(sign).and_then(|()| it.product()))
        {
            sum = sum.with(if sign == '+' { Add } else { Subtract }, term);
        }
        Some(sum)
    }

    fn product(&mut self) -> Option<Term> {
        let mut product = self.scientific().or_else(|| self.power())?;
        loop {
            let (operator, width) = match self.next() {
                Kind::Sign('×') => (Multiply, 1),
                Kind::Sign('/') => (Divide, 1),
                Kind::Name(_) if self.tokens.is_attached(self.at) => (Multiply, 0),
                // A lone number in brackets is a remark, and no factor.
                Kind::Sign('(')
                    if self.tokens.is_attached(self.at)
                        && matches!(self.tokens.kind(self.at + 1), Kind::Name(_)) =>
                {
                    (Multiply, 0)
                }
                _ => return Some(product),
            };
            let factor = self.attempt(|it| {
                it.at += width;
                it.power()
            });
            let Some(factor) = factor else { return Some(product) };
            product = product.with(operator, factor);
        }
    }

    /// Such as `6.4×10^7`.
    fn scientific(&mut self) -> Option<Term> {
        let mantissa = self.tokens.all.get(self.at).filter(|_| self.next() == Kind::Real)?.text;
        self.attempt(|it| {
            it.at += 1;
            it.take('×')?;
            let decimals = it.power()?.constant()?.checked_ilog10().filter(|it| *it <= 30)?;
            crate::read_number(mantissa, decimals).map(Term::Constant)
        })
    }

    fn power(&mut self) -> Option<Term> {
        let base = self.atom()?;
        Some(match self.attempt(|it| it.take('^').and_then(|()| it.atom())) {
            Some(exponent) => base.with(Power, exponent),
            None => base,
        })
    }

    fn atom(&mut self) -> Option<Term> {
        let (kind, word) = (self.next(), self.tokens.word(self.at));
        self.at += 1;
        match kind {
            Kind::Integer(value) | Kind::Power(value) => Some(Term::Constant(value)),
            Kind::Name(id) => Some(Term::Field(id)),
            Kind::Sign('(') => self.sum().filter(|_| self.take(')').is_some()),
            Kind::Word if matches!(word, "min" | "max") => {
                self.take('(')?;
                let first = self.sum()?;
                self.take(',')?;
                let both = first.with(if word == "min" { Min } else { Max }, self.sum()?);
                self.take(')').map(|()| both)
            }
            _ => None,
        }
    }
}
