//! Passes that make numbers, letters and choices simpler, one at a time or many together.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::inventory::{Cell, CellKind, Change};
use super::{Attempt, Flow, Shrinker};
use crate::order::simplicity;
use crate::syntax::Operator;

/// A cell and its position.
pub type Placed = (usize, Cell);

/// Illegal values to step over, such as those that a distinct list already has.
const ILLEGAL_RUN: u128 = 8;
/// A number up to this reads well enough that it is worth only the likeliest trials.
pub const SMALL: u128 = 16;

/// Looks for the largest step up to `room` with which the input still fails.
///
/// The ends come first: the whole way, or not even a step or two. So a value that is stuck costs
/// four or five trials, not a whole bisection.
fn descend(shrinker: &mut Shrinker, room: u128, changes: impl Fn(u128) -> Vec<Change>) -> Flow {
    // All below is in terms of what is left of the room: `passing` is too little, `failing` enough.
    let mut attempt = |left: u128, failing: u128| -> Flow<Option<u128>> {
        for left in left..failing.min(left.saturating_add(ILLEGAL_RUN)) {
            match shrinker.attempt_changes(&changes(room - left))? {
                Attempt::Better => return Ok(Some(left)),
                Attempt::NoFailure => break,
                Attempt::Unfit => {}
            }
        }
        Ok(None)
    };
    if attempt(0, room)?.is_some() || attempt(1, room)?.is_some() || room <= 2 {
        return Ok(());
    }
    let half = if room > SMALL { room.div_ceil(2) } else { 1 };
    let (mut passing, mut failing) = match attempt(half, room)? {
        Some(left) => (1, left),
        None => {
            let step = attempt(room - 1, room)?;
            let step = if step.is_some() { step } else { attempt(room - 2, room)? };
            let Some(left) = step else { return Ok(()) };
            // A value that another holds close by gains only a few, which a long bisection wastes.
            match left.checked_sub(16).filter(|near| *near > half + 256) {
                Some(near) => attempt(near, left)?.map_or((near, left), |left| (half, left)),
                None => (half, left),
            }
        }
    };
    while passing + 1 < failing {
        // By the number of bits first, as most failures need only a small value.
        let middle = match failing / 8 > passing {
            true if passing == 1 && failing > 16 * SMALL => SMALL,
            true => 1 << (passing.ilog2() + failing.ilog2()).div_ceil(2),
            false => passing.midpoint(failing),
        };
        match attempt(middle, failing)? {
            Some(left) => failing = left,
            None => passing = middle,
        }
    }
    Ok(())
}

/// As [`descend`], for a change of several values, which seldom works: unless it works the whole
/// way or for a single step, it gets no more trials.
pub fn venture(shrinker: &mut Shrinker, room: u128, changes: impl Fn(u128) -> Vec<Change>) -> Flow {
    if room == 0 || shrinker.improves_by(&changes(room))? {
        return Ok(());
    }
    // A step of two keeps the parities.
    for first in 1..=if room > SMALL { 2 } else { 1 } {
        if shrinker.improves_by(&changes(first))? {
            return descend(shrinker, room - first, |step| changes(first + step));
        }
    }
    Ok(())
}

/// How far all the cells can go towards zero together, and the changes for a step of that.
fn together(cells: &[Placed]) -> (u128, impl Fn(u128) -> Vec<Change>) {
    let room = cells.iter().map(|(_, cell)| cell.value.abs_diff(cell.floor)).min().unwrap_or(0);
    (room, |step| cells.iter().map(|(at, cell)| (*at, cell.lowered(step))).collect())
}

fn lower(shrinker: &mut Shrinker, cells: &[Placed]) -> Flow {
    let (room, changes) = together(cells);
    descend(shrinker, room, changes)
}

/// Lowers different values by the same amount.
pub fn shift(shrinker: &mut Shrinker, cells: &[Placed]) -> Flow {
    let (room, changes) = together(cells);
    venture(shrinker, room, changes)
}

/// The cells that `key` gives one, grouped by it.
fn grouped<K: Ord>(shrinker: &mut Shrinker, key: impl Fn(&Cell) -> Option<K>) -> Vec<Vec<Placed>> {
    let mut groups: BTreeMap<K, Vec<Placed>> = BTreeMap::new();
    for (at, cell) in shrinker.inventory().cells.iter().enumerate() {
        if let Some(key) = key(cell) {
            groups.entry(key).or_default().push((at, *cell));
        }
    }
    groups.into_values().collect()
}

/// Does `work` on all the numbers together and all the letters together, then on each field's.
fn each_family(shrinker: &mut Shrinker, work: impl Fn(&mut Shrinker, &[Placed]) -> Flow) -> Flow {
    let is_plain = |cell: &Cell| matches!(cell.kind, CellKind::Number | CellKind::Letter);
    for by_field in [false, true] {
        let key = |cell: &Cell| match by_field {
            false => is_plain(cell).then_some(cell.kind as usize),
            true => (is_plain(cell) || cell.kind == CellKind::Choice).then_some(cell.site),
        };
        for family in grouped(shrinker, key).iter().filter(|family| family.len() > 1) {
            work(shrinker, family)?;
        }
    }
    Ok(())
}

/// Gives each cell the value that `new` makes of it.
fn replace(
    shrinker: &mut Shrinker,
    cells: &[Placed],
    mut new: impl FnMut(&Cell) -> i128,
) -> Flow<bool> {
    let changes: Vec<Change> = cells.iter().map(|(at, cell)| (*at, new(cell))).collect();
    let differs = changes.iter().zip(cells).any(|(change, (_, cell))| change.1 != cell.value);
    Ok(differs && shrinker.improves_by(&changes)?)
}

/// Sets all the cells to their simplest, then halves of them, quarters and so on.
pub fn flatten_chunks(shrinker: &mut Shrinker) -> Flow {
    let is_open = |cell: &Cell| {
        !matches!(cell.kind, CellKind::Count | CellKind::Vertex) && !cell.is_simplest()
    };
    let mut chunk = usize::MAX;
    loop {
        let open = grouped(shrinker, |cell| is_open(cell).then_some(())).pop().unwrap_or_default();
        chunk = chunk.div_ceil(2).min(open.len());
        if chunk < 2 {
            return Ok(());
        }
        shrinker.each(open.chunks(chunk), |shrinker, cells| {
            replace(shrinker, cells, |_| 0).map(|_| true)
        })?;
        if chunk <= 4 {
            return Ok(());
        }
    }
}

/// Closes the gaps between values, which keeps every comparison among them, and their signs.
pub fn compress_ranks(shrinker: &mut Shrinker) -> Flow {
    each_family(shrinker, |shrinker, cells| {
        let floor = cells.iter().map(|(_, cell)| cell.floor).max().unwrap_or(0);
        let mut values: Vec<i128> = cells.iter().map(|(_, cell)| cell.value).collect();
        values.extend((floor == 0 && values.iter().any(|value| *value < 0)).then_some(0));
        values.sort_unstable();
        values.dedup();
        let rank = |value: i128| values.partition_point(|other| *other < value) as i128;
        let origin = if floor < 0 { values.len() as i128 - 1 } else { rank(0) };
        replace(shrinker, cells, |cell| floor.saturating_add(rank(cell.value) - origin)).map(drop)
    })
}

/// Gives the simplest values to the commonest and earliest, which keeps only what is equal.
pub fn rename_values(shrinker: &mut Shrinker) -> Flow {
    each_family(shrinker, |shrinker, cells| {
        let mut uses: BTreeMap<i128, (Reverse<usize>, usize)> = BTreeMap::new();
        for (at, cell) in cells {
            // The ranks of letters weigh nothing, so for them only the order counts.
            uses.entry(cell.value).or_insert((Reverse(0), *at)).0.0 +=
                usize::from(cell.kind == CellKind::Number);
        }
        let mut order: Vec<i128> = uses.keys().copied().collect();
        order.sort_by_key(|value| uses[value]);
        let range = cells[0].1.range;
        let outwards = (0..).flat_map(|step| [step, -step - 1]).take(2 * order.len() + 2);
        let mut simplest: Vec<i128> = outwards
            .map(|step| range.simplest().saturating_add(step))
            .filter(|value| range.contains(*value))
            .collect();
        simplest.sort_by_key(|value| simplicity(*value));
        let names: BTreeMap<i128, i128> = order.into_iter().zip(simplest).collect();
        replace(shrinker, cells, |cell| *names.get(&cell.value).unwrap_or(&cell.value)).map(drop)
    })
}

pub fn sort_values(shrinker: &mut Shrinker) -> Flow {
    each_family(shrinker, |shrinker, cells| {
        let mut values: Vec<i128> = cells.iter().map(|(_, cell)| cell.value).collect();
        values.sort_by_key(|value| Reverse(simplicity(*value)));
        replace(shrinker, cells, |cell| values.pop().unwrap_or(cell.value)).map(drop)
    })
}

/// Keeps the differences: lowers all the values by the same amount, or turns all their signs.
pub fn shift_all(shrinker: &mut Shrinker) -> Flow {
    each_family(shrinker, |shrinker, cells| {
        let may_turn = cells.iter().any(|(_, cell)| cell.value < 0);
        if may_turn && replace(shrinker, cells, |cell| cell.value.saturating_neg())? {
            return Ok(());
        }
        shift(shrinker, cells)
    })
}

/// Keeps the ratios: divides by the common factor, or by a power of ten or two.
pub fn divide_all(shrinker: &mut Shrinker) -> Flow {
    each_family(shrinker, |shrinker, cells| {
        let magnitudes = || cells.iter().map(|(_, cell)| cell.value.saturating_abs());
        let largest =
            magnitudes().max().filter(|_| cells[0].1.kind == CellKind::Number).unwrap_or(0);
        let common = magnitudes().fold(0, |a, b| Operator::Gcd.apply(a, b).unwrap_or(1));
        let rough = [1_000_000, 1000, 10, 2].into_iter().filter(|divisor| largest / divisor >= 2);
        for divisor in [common].into_iter().filter(|common| *common > 1 && largest > 0).chain(rough)
        {
            if replace(shrinker, cells, |cell| cell.value / divisor)? {
                break;
            }
        }
        Ok(())
    })
}

pub fn lower_equal_values(shrinker: &mut Shrinker) -> Flow {
    let groups = grouped(shrinker, |cell| {
        let field = if cell.kind == CellKind::Choice { cell.site } else { 0 };
        let is_open =
            !matches!(cell.kind, CellKind::Count | CellKind::Vertex) && cell.value != cell.floor;
        is_open.then_some((cell.kind, field, simplicity(cell.value)))
    });
    shrinker.each(groups.iter().filter(|group| group.len() > 1), |shrinker, cells| {
        let is_negative = cells[0].1.value < 0;
        if !(is_negative && replace(shrinker, cells, |cell| cell.value.saturating_neg())?) {
            lower(shrinker, cells)?;
        }
        Ok(true)
    })
}

/// Does `work` on each cell that could be simpler, as it is when its turn comes.
fn each_cell(shrinker: &mut Shrinker, work: impl Fn(&mut Shrinker, usize, Cell) -> Flow) -> Flow {
    let cells = shrinker.inventory().cells.len();
    shrinker.each(0..cells, |shrinker, at| {
        let cell = shrinker.inventory().cells.get(at).copied();
        let cell = cell
            .filter(|cell| !cell.is_simplest() && (cell.kind != CellKind::Count || cell.value < 0));
        cell.map_or(Ok(false), |cell| work(shrinker, at, cell).map(|()| true))
    })
}

pub fn lower_each(shrinker: &mut Shrinker) -> Flow {
    each_cell(shrinker, |shrinker, at, mut cell| {
        let opposite = cell.value.saturating_neg();
        if cell.value < 0
            && cell.range.contains(opposite)
            && shrinker.improves_by(&[(at, opposite)])?
        {
            cell.value = opposite;
        }
        lower(shrinker, &[(at, Cell { floor: cell.range.simplest(), ..cell })])
    })
}

/// For failures that come and go as a value falls, where bisection is lost: tries the small values,
/// the other sign, and the value with a digit or a bit less.
pub fn leap(shrinker: &mut Shrinker) -> Flow {
    each_cell(shrinker, |shrinker, at, cell| {
        let (size, sign) = (cell.value.saturating_abs(), cell.value.signum());
        let base = cell.range.simplest().saturating_abs();
        let is_large = size as u128 > SMALL;
        let steps = match cell.kind {
            CellKind::Letter | CellKind::Choice => 32,
            CellKind::Number if !is_large => 0,
            _ => 8,
        };
        let mut sizes: Vec<i128> = (2..steps).map(|step| base.saturating_add(step)).collect();
        if is_large {
            let (power_of_ten, root) = (10_i128.pow(size.ilog10()), size.isqrt());
            let (top_bit, low_bit) = (1 << size.ilog2(), 1 << size.trailing_zeros());
            sizes.extend([
                size / 10,
                size % power_of_ten,
                power_of_ten,
                size - 10,
                size / 3,
                size / 4,
            ]);
            sizes.extend([
                top_bit,
                top_bit - 1,
                size - top_bit,
                size - low_bit,
                root,
                (root - 1) * (root - 1),
            ]);
        }
        let mut values: Vec<i128> = sizes.into_iter().map(|size| sign * size).collect();
        values.extend([-sign, sign * (1 - size)]);
        values.retain(|value| {
            cell.range.contains(*value) && simplicity(*value) < simplicity(cell.value)
        });
        values.sort_by_key(|value| simplicity(*value));
        for value in values {
            if shrinker.improves_by(&[(at, value)])? {
                break;
            }
        }
        Ok(())
    })
}
