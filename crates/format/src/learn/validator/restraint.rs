//! Keeps an input of many tests within what a judge would have.
//!
//! Where a statement does not bound the number of tests or their total size, the validator's writer
//! makes a bound up. An accepted solution need not be fast enough for that many tests at full size.

use super::caps::sizes;
use crate::Operator::{LessOrEqual, Subtract};
use crate::learn::sketch::{Count, FieldId, Item, Repeat, Sketch, Term};

/// What testcase.ac's validators write for "no bound", as does anything past a million.
const MADE_UP: i128 = 100_000;
const MOST_BELIEVED: i128 = 1_000_000;
/// As many as the engine gives a repeat that has no bound.
const MOST_TESTS: u64 = 100;
/// Together, the tests get the room of so many at full size: the more where their number has a bound
/// that is believed, and the sizes of one multiply to no more than [`SMALL_TEST`].
const FEW_LARGE: i128 = 2;
const MANY_LARGE: i128 = 10;
const SMALL_TEST: i128 = 50_000;
const LEAST_BUDGET: i128 = 100;

/// Gives the most tests that an input gets, if the validator allows more.
pub fn restrain(sketch: &mut Sketch) -> Option<u64> {
    let (position, tests) = tests(sketch)?;
    let (index, count) = (tests.index, tests.count.clone());
    let sizes: Vec<FieldId> = sizes(sketch)
        .iter()
        .filter(|place| place.repeats == [index] && sketch.fields[place.id].length.is_none())
        .map(|it| it.id)
        .collect();
    let is_capped = |id: &FieldId| {
        let caps_it = |it: &Item| matches!(it, Item::Require(cap) if cap.fields().contains(id));
        sketch.body[position..].iter().any(caps_it)
    };
    // A cap is on the whole only if it leaves no size free.
    let is_held = |id: &FieldId| is_capped(id) || !sketch.has_a_constant_bound(*id);
    if sizes.iter().any(is_capped) && sizes.iter().all(is_held) {
        return None;
    }
    let most = match &count {
        Count::Stated(count) => sketch.extreme(count, true),
        _ => None,
    };
    let is_made_up = most.is_some_and(|it| it == MADE_UP || it > MOST_BELIEVED);
    let bounds = sizes.iter().filter_map(|id| sketch.extreme(&sketch.size(*id), true));
    let are_small = bounds.fold(1, i128::saturating_mul) <= SMALL_TEST;
    let large_tests =
        if most.is_some() && !is_made_up && are_small { MANY_LARGE } else { FEW_LARGE };
    for size in sizes.iter().map(|id| sketch.size(*id)).collect::<Vec<_>>() {
        if let (Some(least), Some(most)) =
            (sketch.extreme(&size, false), sketch.extreme(&size, true))
        {
            let excess = Term::call("sum", size.with(Subtract, least.max(0)));
            let budget = most.saturating_mul(large_tests).max(LEAST_BUDGET);
            sketch.insert_after(index, Item::Prefer(excess.with(LessOrEqual, budget)));
        }
    }
    let Count::Stated(count) = count else { return None };
    is_made_up.then(|| {
        sketch.body.insert(position, Item::Prefer(count.with(LessOrEqual, i128::from(MOST_TESTS))));
        MOST_TESTS
    })
}

pub fn counts_tests(sketch: &Sketch, id: FieldId) -> bool {
    matches!(tests(sketch), Some((_, Repeat { count: Count::Stated(count), .. })) if count.fields().contains(&id))
}

/// The repeat whose rounds are separate tests, and where it stands.
fn tests(sketch: &Sketch) -> Option<(usize, &Repeat)> {
    let is_named_so = |id: FieldId| {
        let name = sketch.fields[id].name.to_lowercase();
        ["t", "tc"].contains(&name.as_str())
            || ["test", "case", "set"].iter().any(|it| name.contains(it))
    };
    let is_condition = |item: &Item| matches!(item, Item::Require(_) | Item::Prefer(_));
    let parts: Vec<(usize, &Item)> =
        sketch.body.iter().enumerate().filter(|(_, it)| !is_condition(it)).collect();
    match parts[..] {
        [(at, Item::Repeat(repeat)), ..] if matches!(repeat.count, Count::Unstated { .. }) => {
            Some((at, repeat))
        }
        [(_, Item::Line(first)), (at, Item::Repeat(repeat))] if first.len() == 1 => {
            let lines = repeat.body.iter().filter(|item| !is_condition(item)).count();
            let has_sizes = sizes(sketch).iter().any(|place| place.repeats == [repeat.index]);
            (is_named_so(first[0]) || lines > 1 && has_sizes).then_some((at, repeat))
        }
        _ => None,
    }
}
