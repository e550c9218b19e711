//! One random step from a legal input to another, in any direction.

use banrye_base::random::Random;

use super::cut::Mend;
use super::dimension::Along;
use super::inventory::{Cell, CellKind, Inventory, changed};
use super::repair::repair;
use crate::input::{Input, Node};
use crate::syntax::Syntax;

/// `None` if the step changes nothing, or cannot be made legal.
pub fn mutate(syntax: &Syntax, input: &Input, random: &mut Random) -> Option<Input> {
    let inventory = Inventory::of(syntax, input);
    let draft = match !inventory.dimensions.is_empty() && random.one_in(3) {
        true => reshaped(syntax, input, &inventory, random)?,
        false => revalued(syntax, input, &inventory.cells, random)?,
    };
    repair(syntax, &draft, 4 * input.size.values + 64).filter(|it| it != input)
}

/// With a position fewer or more, or in another order.
pub(super) fn reshaped(
    syntax: &Syntax,
    input: &Input,
    Inventory { dimensions, .. }: &Inventory,
    random: &mut Random,
) -> Option<Vec<Node>> {
    let dimension = &dimensions[random.below(dimensions.len())];
    let (along, length) = (Along::new(syntax, dimension), dimension.length);
    let at = (length > 0).then(|| random.below(length))?;
    let mut order = Vec::from_iter(0..length);
    match random.below(8) {
        0..3 => return Some(along.cut(&input.nodes, at..at + 1, Mend::Renumber)),
        3..6 => return Some(along.extend(&input.nodes, at + 1, 1, &mut |_, _| {})),
        6 => order.swap(at, random.below(length)),
        _ => order.reverse(),
    }
    Some(along.reorder(&input.nodes, &order, random.one_in(2)))
}

pub(super) fn revalued(
    syntax: &Syntax,
    input: &Input,
    cells: &[Cell],
    random: &mut Random,
) -> Option<Vec<Node>> {
    let at = (!cells.is_empty()).then(|| random.below(cells.len()))?;
    let (Cell { site, kind, value, range, .. }, other) = (cells[at], random.below(cells.len()));
    let step = |distance: u128, random: &mut Random| match random.one_in(2) {
        true => value.saturating_add_unsigned(distance),
        false => value.saturating_sub_unsigned(distance),
    };
    let new = match random.below(10) {
        _ if kind == CellKind::Count => step(1, random),
        0..3 => step(1, random),
        3 => step(2 + random.up_to(3), random),
        4 => step(random.any_magnitude(range.span().min(u64::MAX.into())), random),
        5 if range.span() <= u64::MAX.into() => random.pick(&[range.low, range.high]),
        6 => random.pick(&[0, value.saturating_neg(), value / 2, value.saturating_mul(2)]),
        7 if cells[other].site == site => {
            let mut changes = [(at, cells[other].value), (other, value)];
            changes.sort_unstable();
            return Some(changed(syntax, &input.nodes, &changes));
        }
        _ => cells[other].value,
    };
    Some(changed(syntax, &input.nodes, &[(at, range.clamp(new))]))
}

pub fn distance(syntax: &Syntax, one: &Input, other: &Input) -> (usize, u128) {
    let [one, other] = [one, other].map(|input| {
        Vec::from_iter(Inventory::of(syntax, input).cells.iter().map(|it| (it.site, it.value)))
    });
    let total = |cells: &[(_, i128)]| cells.iter().fold(0, |sum, it| it.1.saturating_add(sum));
    (strsim::generic_damerau_levenshtein(&one, &other), total(&one).abs_diff(total(&other)))
}

/// With only the rounds of its outermost dimension that lie in `kept`.
pub fn keeping(syntax: &Syntax, input: &Input, kept: std::ops::Range<usize>) -> Option<Input> {
    let mut input = input.clone();
    for is_tail in [true, false] {
        let inventory = Inventory::of(syntax, &input);
        let dimension = inventory.dimensions.first()?;
        let gone = if is_tail { kept.end..dimension.length } else { 0..kept.start };
        if !gone.is_empty() && gone.len() <= dimension.spare {
            let draft = Along::new(syntax, dimension).cut(&input.nodes, gone, Mend::Keep);
            input = repair(syntax, &draft, input.size.values)?;
        }
    }
    Some(input)
}
