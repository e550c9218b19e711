//! Finds the expression behind the numbers that a count or a bound has been.

use crate::Operator::{Add, Divide, Max, Min, Multiply, Power, Subtract};
use crate::learn::sketch::{FieldId, Term};

/// Only so many of the nearest values are combined in pairs.
const MOST_PAIRED: usize = 8;

/// By field: a number's value, or a word's length.
pub type Values = Vec<Option<i128>>;

pub struct Observation<'v> {
    pub value: i128,
    pub known: &'v Values,
    /// In a list: its index, and the position.
    pub position: Option<(FieldId, i128)>,
}

impl Observation<'_> {
    fn evaluate(&self, term: &Term) -> Option<i128> {
        term.evaluate(&|id| match self.position {
            Some((index, position)) if index == id => Some(position),
            _ => *self.known.get(id)?,
        })
    }
}

/// The simplest term over the `atoms` that gives every observed value.
pub fn fit(observations: &[Observation], atoms: &[Term]) -> Option<Term> {
    let values = || observations.iter().map(|it| it.value);
    let (least, most) = (values().min()?, values().max()?);
    let gives_all = |term: &Term| observations.iter().all(|it| it.evaluate(term) == Some(it.value));
    if least == most {
        // A value that never varied may be a field's that never did, but 0 and 1 prove nothing.
        let twin = atoms.iter().find(|atom| most > 1 && gives_all(atom));
        return Some(twin.cloned().unwrap_or(Term::Constant(most)));
    }
    // A large offset fits any two points, so it needs a third.
    let between = observations.iter().find(|it| least < it.value && it.value < most);
    let through = |base: &Term, point: &Observation, most_offset: u128| {
        let offset = point.value.checked_sub(point.evaluate(base)?)?;
        (offset.unsigned_abs() <= most_offset).then(|| match base {
            Term::Binary(Subtract, zero, negated) if **zero == Term::Constant(0) => {
                Term::Constant(offset).with(Subtract, (**negated).clone())
            }
            _ => base.clone().with(Add, offset),
        })
    };
    let bases = bases(atoms, most);
    let offsets = [0, 2].into_iter().chain(between.map(|_| u128::MAX));
    let plain = offsets.flat_map(|most_offset| {
        bases.iter().filter_map(move |base| through(base, &observations[0], most_offset))
    });
    let clamped = [(Min, most), (Max, least)].into_iter().flat_map(|(clamp, end)| {
        let free = observations.iter().find(|it| it.value != end);
        let unclamped = bases.iter().filter_map(move |base| through(base, free?, 2));
        unclamped.map(move |term| Term::Constant(end).with(clamp, term))
    });
    plain.chain(clamped).find(gives_all)
}

/// What statements build their counts and bounds from, simplest first.
fn bases(atoms: &[Term], most: i128) -> Vec<Term> {
    let of_one = |n: &Term| {
        let (n, less) = (|| n.clone(), n.clone().with(Subtract, 1));
        let scaled = [2, 3, 4, 5, 10, 100].map(|factor| Term::Constant(factor).with(Multiply, n()));
        let others = [
            Term::Constant(0).with(Subtract, n()),
            n().with(Divide, 2),
            n().with(Add, 1).with(Divide, 2),
            n().with(Multiply, n()),
            n().with(Multiply, less.clone()).with(Divide, 2),
            n().with(Multiply, less.clone()),
            n().with(Multiply, n().with(Add, 1)).with(Divide, 2),
            Term::Constant(2).with(Power, n()),
            Term::Constant(2).with(Power, less),
            Term::Constant(3).with(Power, n()),
            Term::Constant(10).with(Power, n()),
            n().with(Power, 3),
        ];
        let shares = (most.checked_ilog10().unwrap_or(0)..=18).map(|power| 10_i128.pow(power));
        let shares = shares.map(|total| Term::Constant(total).with(Divide, n()));
        scaled.into_iter().chain(others).chain(shares).collect::<Vec<_>>()
    };
    let mut bases: Vec<Term> = atoms.iter().cloned().chain(atoms.iter().flat_map(of_one)).collect();
    let near = &atoms[atoms.len().saturating_sub(MOST_PAIRED)..];
    for (at, a) in near.iter().enumerate() {
        for b in &near[at + 1..] {
            let operators = [Multiply, Add, Subtract, Min, Max, Divide];
            bases.extend(operators.map(|operator| a.clone().with(operator, b.clone())));
            bases.push(b.clone().with(Subtract, a.clone()));
        }
    }
    bases
}
