//! What is called the smallest, and what shrinking keeps to.

use std::collections::HashSet;
use std::sync::Arc;

use parking_lot::Mutex;

use super::Minimality::{AsFound, Smallest, SmallestFound};
use crate::judge::Verdict;
use crate::testing::*;

fn shrunk(fails: impl Fn(&Call) -> bool + Send + Sync + 'static) -> Checked {
    Scene::of("n: 1..1000").with("solution", wrong_if(fails)).check()
}

#[test]
fn the_smallest_is_said_only_after_each_smaller_input_has_passed() {
    let passed = Arc::new(Mutex::new(HashSet::new()));
    let seen = passed.clone();
    let solution = wrong_if(move |call| {
        seen.lock().insert(call.number());
        [777, 900].contains(&call.number())
    });
    let checked = Scene::of("n: 1..1000").given("900").with("solution", solution).check();
    assert_eq!(checked.found(), ("777", Smallest));
    assert!((1..777).all(|smaller| passed.lock().contains(&smaller)));
}

#[test]
fn the_smallest_is_the_smallest_in_fresh_runs() {
    let checked = shrunk(|call| call.number() >= 20 || (call.fresh && call.number() == 13));
    assert_eq!(checked.found(), ("13", Smallest));
}

#[test]
fn shrinking_goes_on_fresh_where_warm_runs_overshoot() {
    assert_eq!(
        shrunk(|call| call.number() >= if call.fresh { 343 } else { 340 }).found(),
        ("343", Smallest)
    );
}

#[test]
fn a_smaller_input_with_no_verdict_spoils_the_proof() {
    let scene = || {
        Scene::of("n: 1..1000").given("900").with("solution", wrong_if(|call| call.number() >= 20))
    };
    assert_eq!(scene().check().found(), ("20", Smallest));
    let breaks = |call: &Call| if call.number() == 7 { crashes() } else { right(call) };
    assert_eq!(scene().with("reference", breaks).check().found(), ("20", SmallestFound));
}

#[test]
fn the_timer_that_ends_the_shrinking_is_told_of() {
    for (time, expected) in [(millis(10), true), (millis(100_000), false)] {
        let slow = |call: &Call| wrong_if(|call| call.number() > 3)(call).after(millis(50));
        let checked = Scene::of("a: 0..1000, b: 0..1000")
            .given("900 900")
            .with("solution", slow)
            .shrinking(time)
            .check();
        assert_eq!(checked.counterexample().shrinking.timed_out, expected);
        assert_eq!(checked.found().1 == Smallest, !expected);
    }
    let unshrunk = Scene::of("n: 1..1000")
        .given("900")
        .with("solution", wrong_if(|_| true))
        .shrinking(millis(0));
    assert_eq!(unshrunk.check().found(), ("900", AsFound));
}

#[test]
fn the_proof_needs_time_only_for_the_inputs_that_have_not_been_run() {
    let slow = |call: &Call| wrong_if(|call| call.number() >= 800)(call).after(millis(10));
    let scene = Scene::of("n: 1..1000").given("900").with("solution", slow);
    // A third of the time goes to the tiniest inputs, and the rest would not do for all 799.
    assert_eq!(scene.shrinking(millis(11_000)).check().found(), ("800", Smallest));
}

#[test]
fn the_tiniest_inputs_are_tried_before_anything_costly() {
    let solution = wrong_if(|call| 100 * call.numbers().last().unwrap() / call.number() == 97);
    let checked = Scene::of("a: 1..1e9, b: 0..a")
        .given("970000000 940900000")
        .with("solution", solution)
        .check();
    assert_eq!(checked.found(), ("34 33", Smallest));
    assert!(checked.counterexample().shrinking.runs < 3000);
}

#[test]
fn what_the_search_has_passed_is_not_run_again() {
    let scene = || Scene::of("n: 1..1000").with("solution", wrong_if(|call| call.number() == 60));
    let [searched, given] = [scene(), scene().given("60")].map(|it| it.check());
    assert_eq!([searched.found(), given.found()], [("60", Smallest); 2]);
    let runs = [searched, given].map(|it| it.counterexample().shrinking.runs);
    assert!(runs[0] < 10 && runs[1] >= 59, "{runs:?}");
}

#[test]
fn a_wrong_answer_does_not_turn_into_a_time_out() {
    let solution = |call: &Call| match call.number() {
        5 => hangs(),
        _ => wrong_if(|call| call.number() >= 20)(call),
    };
    let checked = Scene::of("n: 1..1000").given("900").with("solution", solution).check();
    assert_eq!((checked.verdict(), checked.found()), (Verdict::WrongAnswer, ("20", SmallestFound)));
}

#[test]
fn an_input_on_which_the_references_differ_is_passed_over() {
    let scene =
        Scene::of("n: 1..1000").given("900").with("solution", wrong_if(|call| call.number() >= 20));
    let checked =
        scene.with("reference", wrong_if(|call| call.number() == 7)).with("second", right).check();
    assert_eq!(checked.found(), ("20", SmallestFound));
}

#[test]
fn an_input_over_the_memory_limit_stays_clear_of_its_edge() {
    let hog = |call: &Call| right(call).using(call.number() << 20);
    let checked = Scene::of("n: 1..1000").given("900").with("solution", hog).check();
    assert_eq!(
        (checked.verdict(), checked.found()),
        (Verdict::MemoryLimit, ("564", SmallestFound))
    );
}
