//! The parts of a condition: a fact, or an attribute against a constant or another.

use std::collections::BTreeSet;

use banrye_base::text::{Clause, Message, as_subject, grouped, message, with_and};

use super::Observation;
use super::attributes::{Attribute, Quantity};
use crate::syntax::Operator::{self, Equal, Greater, GreaterOrEqual, Less, LessOrEqual, NotEqual};
use crate::write::number;

/// On top of an attribute's own cost: for a constant that only the failing input suggests, and for
/// any comparison that is not with a usual constant.
const ARBITRARY: f64 = 0.05;
const ROUNDABOUT: f64 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Fact(usize, bool),
    Compare(usize, Operator, Operand),
    /// Whether the attribute is a multiple of the operand.
    Multiple(usize, Operand, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Constant(i128),
    Attribute(usize),
}

/// Each with its cost.
pub fn all(attributes: &[Attribute], example: &Observation) -> Vec<(Term, f64)> {
    let mut terms = Vec::new();
    for (at, attribute) in attributes.iter().enumerate() {
        let mut add = |term, cost| terms.push((term, attribute.cost + cost));
        let Some(quantity) = attribute.quantity() else {
            [true, false].into_iter().for_each(|holds| add(Term::Fact(at, holds), 0.0));
            continue;
        };
        let unit = 10_i128.saturating_pow(quantity.decimals);
        let usual = BTreeSet::from_iter(
            [0, unit, unit.saturating_mul(2)].into_iter().chain(quantity.bounds.clone()),
        );
        let own = example.0.iter().filter_map(|test| test[at]);
        let others = own.chain([3, 10, 100, 1000, 1 << 31].map(|it| unit.saturating_mul(it)));
        for constant in BTreeSet::from_iter(usual.iter().copied().chain(others)) {
            let cost = if usual.contains(&constant) { 0.0 } else { ARBITRARY };
            // Of two that say the same, the first is kept. "At least 2" is plainer than "above 1".
            for (rank, operator) in [Equal, GreaterOrEqual, LessOrEqual, Less, Greater, NotEqual]
                .into_iter()
                .enumerate()
            {
                add(
                    Term::Compare(at, operator, Operand::Constant(constant)),
                    cost + 0.001 * rank as f64,
                );
            }
        }
        for (divisor, cost) in
            [(2, 0.0), (3, ARBITRARY), (4, ARBITRARY), (5, ARBITRARY), (10, ARBITRARY)]
        {
            for holds in [true, false].into_iter().filter(|_| quantity.decimals == 0) {
                add(Term::Multiple(at, Operand::Constant(divisor), holds), cost + 0.01);
            }
        }
        for (other_at, other) in attributes.iter().enumerate().filter(|it| it.0 != at) {
            let Some(yardstick) = other.quantity().filter(|it| it.decimals == quantity.decimals)
            else {
                continue;
            };
            let (operand, cost) = (Operand::Attribute(other_at), other.cost - ROUNDABOUT);
            let is_comparable = match (quantity.is_a_yardstick, yardstick.is_a_yardstick) {
                (true, true) => at < other_at,
                (false, false) => at < other_at && attribute.fields == other.fields,
                (_, is_a_yardstick) => is_a_yardstick,
            };
            for operator in [Equal, Less, Greater, LessOrEqual, GreaterOrEqual, NotEqual]
                .into_iter()
                .filter(|_| is_comparable)
            {
                // An amount against a length is seldom what a program trips over.
                let is_unlike =
                    !quantity.is_a_yardstick && (yardstick.is_a_size || !yardstick.is_a_yardstick);
                add(
                    Term::Compare(at, operator, operand),
                    cost + if is_unlike { ARBITRARY } else { 0.0 },
                );
            }
            for holds in [true, false]
                .into_iter()
                .filter(|_| yardstick.is_a_yardstick && quantity.decimals == 0)
            {
                add(Term::Multiple(at, operand, holds), cost + ROUNDABOUT);
            }
        }
    }
    terms
}

impl Term {
    /// None where the language has no value for it either.
    pub fn holds(self, values: &[Option<i128>]) -> Option<bool> {
        let value = |operand| match operand {
            Operand::Constant(it) => Some(it),
            Operand::Attribute(at) => values[at],
        };
        Some(match self {
            Self::Fact(at, holds) => (values[at]? != 0) == holds,
            Self::Compare(at, how, other) => how.apply(values[at]?, value(other)?).ok()? != 0,
            Self::Multiple(at, other, holds) => {
                (Operator::Remainder.apply(values[at]?, value(other)?).ok()? == 0) == holds
            }
        })
    }

    pub fn attributes(self) -> impl Iterator<Item = usize> {
        let (at, other) = match self {
            Self::Compare(at, _, Operand::Attribute(other))
            | Self::Multiple(at, Operand::Attribute(other), _) => (at, Some(other)),
            Self::Fact(at, _) | Self::Compare(at, ..) | Self::Multiple(at, ..) => (at, None),
        };
        [at].into_iter().chain(other)
    }

    pub fn is_a_denial(self) -> bool {
        matches!(
            self,
            Self::Fact(_, false) | Self::Compare(_, NotEqual, _) | Self::Multiple(_, _, false)
        )
    }

    /// Whether it says only that the input is not too short.
    pub fn is_a_least_size(self, attributes: &[Attribute]) -> bool {
        matches!(self, Self::Compare(at, Greater | GreaterOrEqual | NotEqual, Operand::Constant(_))
            if attributes[at].quantity().is_some_and(|it| it.is_a_size))
    }

    pub fn expression(self, attributes: &[Attribute]) -> Option<String> {
        let at = self.attributes().next()?;
        let (own, decimals) =
            (attributes[at].expression()?, attributes[at].quantity().map_or(0, |it| it.decimals));
        let grouped = |text: &str| {
            if text.contains(" + ") || text.contains("] - ") {
                format!("({text})")
            } else {
                text.to_owned()
            }
        };
        let operand = |operand| match operand {
            Operand::Constant(it) => Some(number(it, decimals)),
            Operand::Attribute(at) => attributes[at].expression().map(grouped),
        };
        Some(match self {
            Self::Fact(_, true) => own.to_owned(),
            Self::Fact(_, false) => format!("not {own}"),
            Self::Compare(_, how, other) => format!("{own} {} {}", sign(how), operand(other)?),
            Self::Multiple(_, other, holds) => {
                format!(
                    "{} % {} {} 0",
                    grouped(own),
                    operand(other)?,
                    sign(if holds { Equal } else { NotEqual })
                )
            }
        })
    }

    pub fn clause(self, attributes: &[Attribute]) -> Clause {
        let none = Quantity::default();
        let quantity = |at: usize| attributes[at].quantity().unwrap_or(&none);
        let noun = |at: usize, operand| match (operand, quantity(at).decimals) {
            (Operand::Constant(it), 0) => Message::verbatim(grouped(it)),
            (Operand::Constant(it), decimals) => Message::verbatim(number(it, decimals)),
            (Operand::Attribute(other), _) => quantity(other).noun.clone(),
        };
        match self {
            Self::Fact(at, holds) => attributes[at].clause(holds),
            Self::Multiple(at, Operand::Constant(2), holds) => {
                let parity =
                    if holds { message!("even", "짝수") } else { message!("odd", "홀수") };
                Clause::is(&quantity(at).noun, &parity)
            }
            Self::Multiple(at, other, holds) => {
                let divisor = noun(at, other);
                let multiple = message!("a multiple of {divisor}", "{divisor}의 배수", divisor);
                if holds {
                    Clause::is(&quantity(at).noun, &multiple)
                } else {
                    Clause::is_not(&quantity(at).noun, &multiple)
                }
            }
            Self::Compare(at, how, other) => {
                compared(&quantity(at).noun, how, &noun(at, other), other)
            }
        }
    }
}

fn sign(how: Operator) -> &'static str {
    match how {
        Equal => "==",
        Less => "<",
        LessOrEqual => "<=",
        Greater => ">",
        GreaterOrEqual => ">=",
        _ => "!=",
    }
}

fn compared(subject: &Message, how: Operator, object: &Message, operand: Operand) -> Clause {
    let (a, b, ko_a, ko_b) = (&subject.en, &object.en, as_subject(&subject.ko), &object.ko);
    let (is_constant, with_b) = (matches!(operand, Operand::Constant(_)), with_and(ko_b));
    Clause(match how {
        Equal if is_constant => return Clause::is(subject, object),
        NotEqual if is_constant => return Clause::is_not(subject, object),
        Less if operand == Operand::Constant(0) => {
            return Clause::is(subject, &message!("negative", "음수"));
        }
        Greater if operand == Operand::Constant(0) => {
            return Clause::is(subject, &message!("positive", "양수"));
        }
        Equal => message!("{a} equals {b}", "{ko_a} {with_b} 같"),
        Less => message!("{a} is less than {b}", "{ko_a} {ko_b}보다 작"),
        Greater => message!("{a} is greater than {b}", "{ko_a} {ko_b}보다 크"),
        LessOrEqual => message!("{a} is at most {b}", "{ko_a} {ko_b} 이하이"),
        GreaterOrEqual => message!("{a} is at least {b}", "{ko_a} {ko_b} 이상이"),
        _ => message!("{a} differs from {b}", "{ko_a} {with_b} 다르"),
    })
}
