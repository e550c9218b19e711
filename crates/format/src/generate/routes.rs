//! Paths to lay through mazes: straight, staggering or winding through every other row.

use banrye_base::random::Random;
use fixedbitset::FixedBitSet;

use super::distribution::Distribution;
use crate::maze::Route;
use crate::syntax::Maze;

/// The grid must have a cell.
pub fn route(
    maze: &Maze,
    rows: usize,
    width: usize,
    base: Option<Distribution>,
    random: &mut Random,
) -> Route {
    let (last, is_anywhere) = (rows * width - 1, base.is_none() && !random.one_in(4));
    let start = if maze.start.is_some() && is_anywhere { random.below(last + 1) } else { 0 };
    let end = match maze.end.is_some() && is_anywhere {
        true => (start + 1 + random.below(last)) % (last + 1),
        false => last,
    };
    let winds = base
        .map_or(random.one_in(4), |it| matches!(it, Distribution::HIGHEST | Distribution::LOWEST));
    let stride = random.pick(&[1, 1, 2, width]);
    let (upper, lower) = (start.min(end), start.max(end));
    let (mut cells, mut column) = (FixedBitSet::with_capacity(last + 1), upper % width);
    for (step, row) in (upper / width..=lower / width).enumerate() {
        let next = match step % 4 {
            _ if row == lower / width => lower % width,
            0 if winds => width - 1,
            2 if winds => 0,
            _ if winds => column,
            _ => (column + random.below(3 * stride)).saturating_sub(stride).min(width - 1),
        };
        cells.insert_range(row * width + column.min(next)..row * width + column.max(next) + 1);
        column = next;
    }
    Route { width, cells, start, end }
}
