//! Passes that change two values at once, for failures that rest on their sum, difference or order.

use super::inventory::{Cell, CellKind};
use super::lower::{Placed, SMALL, shift, venture};
use super::{Flow, Shrinker};
use crate::order::simplicity;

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
    let cells = shrinker.inventory().cells.len();
    let pairs = (0..cells).flat_map(|at| (0..reach).map(move |nth| (at, nth)));
    shrinker.each(pairs, |shrinker, (at, nth)| {
        let inventory = shrinker.inventory();
        let Some(first) = inventory.cells.get(at).filter(|cell| !cell.is_simplest()) else {
            return Ok(false);
        };
        let later = inventory.cells.iter().copied().enumerate().skip(at + 1).take(HORIZON);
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
            |cell: &Cell| cell.kind == CellKind::Number && cell.value.abs_diff(cell.floor) > SMALL;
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
    each_pair(shrinker, REACH, suits, |shrinker, first, second| {
        transfer(shrinker, first, second, space(&first.1, &second.1), i128::saturating_add)
    })
}

/// Lowers one number and takes a later one along across zero, which keeps their difference.
pub fn slide_across_zero(shrinker: &mut Shrinker) -> Flow {
    let suits = |first: &Cell, second: &Cell| {
        let away = second.value.saturating_sub(first.value.signum());
        are_alike(first, second)
            && second.value.signum() != first.value.signum()
            && second.range.contains(away)
    };
    each_pair(shrinker, REACH, suits, |shrinker, first, second| {
        transfer(shrinker, first, second, u128::MAX, i128::saturating_sub)
    })
}

/// Lowers the first cell by up to `most`, and `applies` what it lost to the second.
fn transfer(
    shrinker: &mut Shrinker,
    (at, first): Placed,
    (later, second): Placed,
    most: u128,
    applies: fn(i128, i128) -> i128,
) -> Flow {
    venture(shrinker, first.value.abs_diff(first.range.simplest()).min(most), |step| {
        let lowered = first.lowered(step);
        vec![(at, lowered), (later, applies(second.value, first.value - lowered))]
    })
}
