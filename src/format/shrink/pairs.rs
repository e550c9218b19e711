//! Passes that change two values at once, for failures that rest on their sum, difference or order.

use super::lower::{Placed, descend, shift};
use super::survey::{Cell, CellKind};
use super::{Flow, Shrinker};
use crate::format::order::simplicity;

/// How many later cells each cell is paired with.
const REACH: usize = 8;

/// Does `work` on each cell that could be simpler, with each of the next `reach` that suit it.
fn each_pair(
    shrinker: &mut Shrinker,
    reach: usize,
    suits: impl Fn(&Cell, &Cell) -> bool,
    work: impl Fn(&mut Shrinker, Placed, Placed) -> Flow,
) -> Flow {
    // Far enough to find the same column in the next rows, near enough to stay linear.
    const HORIZON: usize = 256;
    let cells = shrinker.survey().cells.len();
    let pairs = (0..cells).flat_map(|at| (0..reach).map(move |nth| (at, nth)));
    shrinker.each(pairs, |shrinker, (at, nth)| {
        let survey = shrinker.survey();
        let Some(first) = survey.cells.get(at).filter(|cell| !cell.is_simplest()) else {
            return Ok(false);
        };
        let later = survey.cells.iter().copied().enumerate().skip(at + 1).take(HORIZON);
        let second = later.filter(|(_, second)| suits(first, second)).nth(nth);
        second.map_or(Ok(false), |second| work(shrinker, (at, *first), second).map(|()| true))
    })
}

fn are_alike(first: &Cell, second: &Cell) -> bool {
    first.kind == second.kind && first.kind != CellKind::Count
}

/// Lowering two close numbers in turn would gain only their distance each time, so this comes first.
pub fn shift_neighbours(shrinker: &mut Shrinker) -> Flow {
    let suits = |first: &Cell, second: &Cell| {
        let is_far =
            |cell: &Cell| cell.kind == CellKind::Number && cell.value.abs_diff(cell.floor) > 16;
        is_far(first) && is_far(second)
    };
    each_pair(shrinker, 1, suits, |shrinker, first, second| shift(shrinker, &[first, second]))
}

pub fn shift_pairs(shrinker: &mut Shrinker) -> Flow {
    let suits = |first: &Cell, second: &Cell| {
        let are_numbers = [first, second].iter().all(|cell| cell.kind <= CellKind::Number);
        (are_numbers || are_alike(first, second)) && second.value != second.floor
    };
    each_pair(shrinker, REACH, suits, |shrinker, first, second| shift(shrinker, &[first, second]))
}

pub fn swap_values(shrinker: &mut Shrinker) -> Flow {
    let suits = |first: &Cell, second: &Cell| {
        are_alike(first, second) && simplicity(second.value) < simplicity(first.value)
    };
    each_pair(shrinker, REACH, suits, |shrinker, (at, first), (later, second)| {
        shrinker.improves_by(&[(at, second.value), (later, first.value)]).map(drop)
    })
}

/// Takes from one value and gives to a later one, which keeps their sum.
pub fn move_weight(shrinker: &mut Shrinker) -> Flow {
    let space = |first: &Cell, second: &Cell| {
        second.value.abs_diff(if first.value < 0 { second.range.low } else { second.range.high })
    };
    let suits = |first: &Cell, second: &Cell| are_alike(first, second) && space(first, second) > 0;
    each_pair(shrinker, REACH, suits, |shrinker, (at, first), (later, second)| {
        let room = first.value.abs_diff(first.range.simplest()).min(space(&first, &second));
        descend(shrinker, room, |step| {
            let lowered = first.lowered(step);
            vec![(at, lowered), (later, second.value.saturating_add(first.value - lowered))]
        })
    })
}
