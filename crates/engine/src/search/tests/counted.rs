//! What counted builds add: feedback, a hunt by steps, and the comparison with a reference's.

use std::time::Duration;

use crate::budget::Effort;
use crate::diagnose::Cause;
use crate::judge::Origin;
use crate::judge::Verdict::{Accepted, TimeLimit, WrongAnswer};
use crate::testing::*;

const SECRET: u64 = 3_141_592;

fn sum(call: &Call) -> u64 {
    call.numbers().skip(1).sum()
}

fn is_the_secret(call: &Call) -> bool {
    call.number() == 7 && sum(call) == SECRET
}

fn comparing(act: impl Fn(&Call) -> Act) -> impl Fn(&Call) -> Act {
    move |call| {
        let comparisons = [[call.number(), 7], [sum(call), SECRET]];
        act(call).counting(1, &comparisons[..1 + usize::from(call.number() == 7)])
    }
}

fn scene() -> Scene {
    Scene::of("n: 1..50\na[n]: 1..1e6").searching(Effort::Cases(700)).shrinking(millis(0))
}

fn with_the_secret_bug() -> Scene {
    scene().with("solution", wrong_if(is_the_secret))
}

#[test]
fn a_comparison_in_the_solution_leads_to_a_failure_that_blind_cases_miss() {
    let mut scene =
        with_the_secret_bug().with("counted solution", comparing(wrong_if(is_the_secret)));
    let checked = scene.check();
    assert_eq!(checked.verdict(), WrongAnswer);
    assert!(matches!(checked.counterexample().origin, Origin::Mutated(..)));
    scene.plan.allowance.counts = false;
    let blind = scene.check();
    assert_eq!((blind.verdict(), blind.report.tally.mutated), (Accepted, 0));
}

#[test]
fn a_case_that_only_the_reference_knows_of_is_found_whatever_the_jobs() {
    let mut scene = with_the_secret_bug().with("counted reference", comparing(right));
    let found = [1, 5].map(|jobs| {
        scene.plan.jobs = jobs;
        let checked = scene.check();
        (checked.counterexample().origin.clone(), checked.found().0.to_owned())
    });
    assert_eq!(found[0], found[1]);
}

#[test]
fn what_only_a_counted_build_gets_wrong_is_no_failure() {
    let checked =
        scene().with("counted solution", comparing(wrong_if(|it| it.number() > 3))).check();
    assert_eq!((checked.verdict(), checked.report.tally.searched), (Accepted, 700));
    assert!(checked.report.tally.mutated > 300);
}

#[test]
fn an_input_that_the_validator_refuses_is_not_led_to() {
    let refusing = |call: &Call| if is_the_secret(call) { crashes() } else { prints("") };
    let scene = with_the_secret_bug().with("counted solution", comparing(wrong_if(is_the_secret)));
    assert_eq!(scene.with("validator", refusing).check().verdict(), Accepted);
}

/// Of a queue whose every pop, a 2, moves all that the pushes have left in it.
fn moves(call: &Call) -> u64 {
    let step = |(length, moves): (u64, u64), kind| match kind {
        1 => (length + 1, moves),
        2 => (length.saturating_sub(1), moves + length),
        _ => (length, moves),
    };
    call.number() + call.numbers().skip(1).fold((0, 0), step).1
}

/// Each of its steps takes so many nanoseconds.
fn queue(steps: fn(&Call) -> u64, nanos: u64) -> Scene {
    Scene::of("n: 1..40_000\nkind[n]: 1..6")
        .searching(Effort::Cases(80))
        .shrinking(millis(0))
        .with("solution", move |call| right(call).after(Duration::from_nanos(nanos * steps(call))))
        .with("counted solution", move |call| right(call).counting(steps(call), &[]))
        .with("counted reference", |call| right(call).counting(call.number(), &[]))
}

#[test]
fn the_hunt_finds_all_pushes_and_then_all_pops_whatever_the_jobs() {
    let mut scene = queue(moves, 6);
    let found = [1, 5].map(|jobs| {
        scene.plan.jobs = jobs;
        let checked = scene.check();
        assert_eq!(checked.verdict(), TimeLimit);
        checked.found().0.to_owned()
    });
    assert_eq!(found[0], found[1]);
    assert!(found[0].starts_with("40000\n1 1 1") && found[0].ends_with("2 2 2"));
}

#[test]
fn a_pass_tells_of_steps_that_grow_faster_than_the_references() {
    let checked = queue(moves, 1).check();
    let [finding] = checked.report.outcome.as_ref().unwrap().findings() else { panic!("not one") };
    let Cause::SlowerThanReference(slower) = &finding.cause else { panic!("{finding:?}") };
    assert_eq!(
        (checked.verdict(), slower.exponents.unwrap().map(f64::round)),
        (Accepted, [2.0, 1.0])
    );
}

#[test]
fn a_pass_tells_of_steps_that_lie_far_above_the_references() {
    let checked = queue(|call| 9000 * call.number(), 1).check();
    let [finding] = checked.report.outcome.as_ref().unwrap().findings() else { panic!("not one") };
    assert_eq!(finding.slower().map(|it| it.exponents), Some(None));
}

#[test]
fn it_is_not_said_of_a_small_factor_a_fixed_cost_a_quick_run_or_a_reference_that_is_as_slow() {
    for scene in [
        queue(|call| 90 * call.number(), 100),
        queue(|call| 90 * call.number(), 100).with("counted reference", |call| {
            right(call).counting(20_000_000 + 20 * call.number(), &[])
        }),
        queue(moves, 0),
        queue(moves, 1)
            .with("counted reference", |call| right(call).counting(moves(call) / 20, &[])),
    ] {
        let checked = scene.check();
        assert_eq!((checked.verdict(), checked.ids()), (Accepted, vec![]));
    }
}
