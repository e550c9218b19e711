//! Comparing the rounds of a sorted repeat, all of whose values are on a tape.

use std::cmp::Ordering;

use super::tape::Tape;
use crate::syntax::{Repeat, SiteKind, Syntax};

/// Where the value of this column starts, in the round that starts at `round`.
pub fn column(syntax: &Syntax, repeat: &Repeat, tape: &Tape, round: usize, number: usize) -> usize {
    let mut values = tape.cursor(round);
    for id in &repeat.body.sites[..number] {
        match &syntax[*id].kind {
            SiteKind::Word { pieces, .. } => drop(values.word(pieces.len())),
            _ => _ = values.number(),
        }
    }
    values.at
}

/// Of the rounds that start at `a` and `b`: numbers by value, words by their characters' codes.
pub fn order(syntax: &Syntax, repeat: &Repeat, tape: &Tape, a: usize, b: usize) -> Ordering {
    let Some(sorting) = &repeat.sorted else { return Ordering::Equal };
    let rising = |&number: &usize| {
        let [mut a, mut b] = [a, b].map(|it| tape.cursor(column(syntax, repeat, tape, it, number)));
        match &syntax[repeat.body.sites[number]].kind {
            SiteKind::Number { .. } => a.number().cmp(&b.number()),
            SiteKind::Choice(options) => {
                options[a.number() as usize].cmp(&options[b.number() as usize])
            }
            _ => a.text().cmp(b.text()),
        }
    };
    let order = sorting.columns.iter().map(rising).find(|it| it.is_ne()).unwrap_or(Ordering::Equal);
    if sorting.is_descending { order.reverse() } else { order }
}
