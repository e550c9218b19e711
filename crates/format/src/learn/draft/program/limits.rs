//! What a bound of the statement means for one field, and whether the samples keep it.

use super::numbers::seen;
use crate::Operator::{Add, Multiply, Power, Subtract};
use crate::learn::shape::Shape;
use crate::learn::sketch::{FieldId, Term, Values};
use crate::learn::statement::{Bound, Limit, Measure};
use crate::read_number;

/// A number of more digits is described as a word.
const MAX_DIGITS: i128 = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Agreement {
    Holds,
    Fails,
    /// Such as a bound on the value of a word.
    WrongKind,
    Unknown,
}

/// An inclusive end of a range. That of a real counts in units of its last decimal.
#[derive(Clone)]
pub struct End {
    pub is_of_length: bool,
    pub is_upper: bool,
    /// In the names of the statement.
    pub term: Term,
}

/// None if the field is not of a kind that can have such a bound.
pub fn ends(shape: &Shape, id: FieldId, bound: &Bound) -> Option<Vec<End>> {
    let Bound { measure, is_upper, gap, .. } = *bound;
    let field = &shape.sketch.fields[id];
    let decimals = if let Values::Real { decimals, .. } = field.values { decimals } else { 0 };
    let limit = match &bound.limit {
        Limit::Integer(term) => term.clone().with(Multiply, 10_i128.pow(decimals)),
        Limit::Real(text) => read_number(text, decimals)?.into(),
    };
    let end = |is_of_length, term| End { is_of_length, is_upper, term };
    let inclusive = limit.clone().with(if is_upper { Subtract } else { Add }, gap);
    let column = shape.columns.get(&id)?;
    let is_word = seen(shape, id).is_none();
    let is_natural = || column.tokens.iter().all(|it| it.bytes().all(|it| it.is_ascii_digit()));
    if let (Measure::Value, Term::Binary(Power, ten, digits)) = (measure, &limit)
        && let (Some(10), Some(digits)) = (ten.constant(), digits.constant())
    {
        return is_natural().then(|| vec![end(true, digits.into())]);
    }
    Some(match measure {
        Measure::Sum => Vec::new(),
        Measure::Value if is_word && column.numbers() < column.tokens.len() => return None,
        Measure::Value if is_word => Vec::new(),
        _ if is_word => vec![end(true, inclusive)],
        Measure::Digits if decimals > 0 || !is_upper => Vec::new(),
        Measure::Digits => match inclusive.constant()? {
            digits @ ..=MAX_DIGITS => {
                vec![end(false, Term::Constant(10).with(Power, digits).with(Subtract, 1))]
            }
            _ => is_natural().then(|| vec![end(true, inclusive)])?,
        },
        Measure::Magnitude if !is_upper => Vec::new(),
        Measure::Magnitude => {
            let negative = Term::Constant(0).with(Subtract, inclusive.clone());
            vec![end(false, inclusive), End { is_upper: false, ..end(false, negative) }]
        }
        Measure::Value | Measure::Length => vec![end(false, inclusive)],
    })
}

/// None unless the end is a constant.
pub fn holds(shape: &Shape, id: FieldId, end: &End) -> Option<bool> {
    let limit = end.term.constant()?;
    let keeps = |value: i128| if end.is_upper { value <= limit } else { value >= limit };
    if end.is_of_length {
        return Some(shape.columns.get(&id)?.lengths().iter().all(|it| keeps(*it as i128)));
    }
    seen(shape, id).map(|(low, high, _)| keeps(low) && keeps(high))
}

/// As far as the constants tell.
pub fn agreement(shape: &Shape, id: FieldId, bound: &Bound) -> Agreement {
    let Some(ends) = ends(shape, id, bound) else {
        let is_seen = shape.columns.contains_key(&id);
        return if is_seen { Agreement::WrongKind } else { Agreement::Unknown };
    };
    match ends.iter().filter_map(|end| holds(shape, id, end)).min() {
        Some(true) => Agreement::Holds,
        Some(false) => Agreement::Fails,
        None => Agreement::Unknown,
    }
}
