//! Rules on integers.

use super::Candidates;
use crate::Operator::{self, *};
use crate::learn::sketch::{Item, Place, Term, Values};

const NARROW: u128 = 16;

/// Between an integer and those before it.
pub fn relations(list: &mut Candidates, place: &Place) {
    let (id, sketch, own) = (place.id, list.sketch, || Term::Field(place.id));
    if !sketch.is_integer(id) {
        return;
    }
    let (nearest, is_single) = (list.nearest(place), sketch.fields[id].length.is_none());
    let indices = sketch.fields[id].index.into_iter().chain(place.repeats.last().copied());
    let mut bound = |term: Term, is_upper| list.add(move |it| it.bound(id, term.clone(), is_upper));
    for other in nearest.iter().cloned().chain(indices.map(Term::Field)) {
        bound(other.clone(), true);
        bound(other.clone().with(Subtract, 1), true);
        bound(other.clone(), false);
        bound(other.clone().with(Add, 1), false);
        bound(other.with(Subtract, 1), false);
    }
    for (at, n) in nearest.iter().enumerate().take(4) {
        let pairs = n.clone().with(Multiply, n.clone().with(Subtract, 1));
        for most in [
            n.clone().with(Divide, 2),
            n.clone().with(Add, 1),
            Term::Constant(2).with(Multiply, n.clone()),
            pairs.clone().with(Divide, 2),
            pairs,
            n.clone().with(Multiply, n.clone()),
        ] {
            bound(most, true);
        }
        bound(n.clone().with(Add, 1).with(Divide, 2), false);
        bound(Term::Constant(2).with(Multiply, n.clone()), false);
        for m in &nearest[at + 1..nearest.len().min(4)] {
            bound(m.clone().with(Multiply, n.clone()), true);
            bound(m.clone().with(Subtract, n.clone()), true);
            bound(m.clone().with(Subtract, n.clone()).with(Add, 1), true);
            bound(m.clone().with(Add, n.clone()), true);
        }
    }
    for other in nearest.iter().filter(|_| is_single) {
        list.require(id, other.clone().with(NotEqual, own()));
        list.require(id, other.clone().with(Remainder, own()).with(Equal, 0));
        list.require(id, own().with(Remainder, other.clone()).with(Equal, 0));
    }
    if let ([c, b, a, ..], true) = (nearest.as_slice(), is_single) {
        // Two points differ.
        let differs = |x: &Term, y: Term| x.clone().with(NotEqual, y);
        list.require(id, differs(a, c.clone()).with(Or, differs(b, own())));
    }
    if let (Some(other), true) = (nearest.first(), is_single) {
        list.require(id, other.clone().with(NotEqual, 0).with(Or, own().with(NotEqual, 0)));
        let of_three = nearest.get(1).map(|third| third.clone().with(Add, other.clone()));
        for &most in list.hints.literals.iter().rev() {
            for before in [Some(other.clone()), of_three.clone()].into_iter().flatten() {
                list.require(id, before.with(Add, own()).with(Equal, most));
            }
            if let Some(before) = of_three.clone() {
                list.require(id, before.with(Add, own()).with(LessOrEqual, most));
            }
            list.require(id, own().with(Subtract, other.clone()).with(LessOrEqual, most));
            for operator in [Add, Multiply] {
                list.require(id, other.clone().with(operator, own()).with(LessOrEqual, most));
            }
        }
    }
}

pub fn of_one_number(list: &mut Candidates, place: &Place) {
    let (id, own) = (place.id, || Term::Field(place.id));
    let field = &list.sketch.fields[id];
    if !list.sketch.is_integer(id) {
        return;
    }
    if field.length.is_none() {
        list.require(id, own().with(NotEqual, 0));
        for (divisor, remainder) in [(2, 0), (2, 1), (3, 0), (4, 0), (5, 0), (10, 0), (100, 0)] {
            list.require(id, own().with(Remainder, divisor).with(Equal, remainder));
        }
    }
    // A read that also takes an ending line, or is checked again after it, is wider than the field.
    if let Values::Integer { low: Term::Constant(low), high: Some(Term::Constant(high)) } =
        field.values
    {
        let lows = (1..=9).map(|step| low.saturating_add(step));
        let highs = (1..=2).map(|step| high.saturating_sub(step));
        for (end, is_upper) in lows.map(|it| (it, false)).chain(highs.map(|it| (it, true))) {
            list.add(move |it| it.bound(id, end.into(), is_upper));
        }
    }
    // Such as the powers of two, or -1 and 1. A choice cannot be counted by or compared.
    if (2..=12).contains(&field.seen.len()) && !list.sketch.is_count(id) {
        let seen = field.seen.clone();
        let values = seen.iter().filter_map(|it| it.parse::<i128>().ok());
        let any = values.map(|it| own().with(Equal, it)).reduce(|a, b| a.with(Or, b));
        let first = list.rules.len();
        list.add(move |it| it.fields[id].values = Values::Choice(seen.clone()));
        any.iter().for_each(|any| list.require(id, any.clone()));
        // Small inputs have tried every value of a narrow range. A wider one may hold many more that
        // are legal, so there the seen ones are only what is generated.
        let [least, most] = [false, true].map(|it| list.sketch.extreme(&own(), it));
        if !field.may_widen && least.zip(most).is_none_or(|(it, most)| most.abs_diff(it) > NARROW) {
            for rule in &mut list.rules[first..] {
                let any = any.clone().filter(|_| field.length.is_none());
                rule.loose = Some(Box::new(move |it| {
                    any.iter().for_each(|any| it.insert_after(id, Item::Prefer(any.clone())));
                }));
            }
        }
    }
}

/// Over a list, or the rounds of a repeat.
pub fn totals(list: &mut Candidates, place: &Place) {
    let (field, own) = (&list.sketch.fields[place.id], || Term::Field(place.id));
    if !list.sketch.is_integer(place.id) {
        return;
    }
    let (sum, is_count) = (Term::call("sum", own()), list.sketch.is_count(place.id));
    let mut comparisons: Vec<(Term, Operator, Term)> = Vec::new();
    for other in list.nearest(place).into_iter().filter(|_| list.hints.adds_up) {
        comparisons.extend(
            [LessOrEqual, GreaterOrEqual, Equal].map(|it| (sum.clone(), it, other.clone())),
        );
    }
    // The totals of counts are probed, since small inputs never reach them.
    for &most in list.hints.literals.iter().rev().filter(|_| !is_count && list.hints.adds_up) {
        comparisons.extend([LessOrEqual, Equal].map(|it| (sum.clone(), it, most.into())));
    }
    let rare = field.seen.iter().filter_map(|it| it.parse::<i128>().ok());
    for value in rare.filter(|value| field.seen.len() <= 10 || *value <= 0).take(10) {
        let count = Term::Call("count", vec![own(), value.into()]);
        comparisons.extend(super::words::USUAL_COUNTS.map(|(it, n)| (count.clone(), it, n.into())));
    }
    for end in list.ends(place) {
        for (total, operator, other) in comparisons.clone() {
            list.require(end, total.with(operator, other));
        }
    }
}
