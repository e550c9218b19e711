//! Stored tests and small generated inputs, and the time that they get.

use std::collections::HashSet;
use std::sync::Arc;

use banrye_base::fault::Kind;
use parking_lot::Mutex;

use crate::budget::Effort;
use crate::event::Note;
use crate::judge::Verdict::{Accepted, TimeLimit, WrongAnswer};
use crate::testing::*;

const PAIR: &str = "a: 0..1000, b: 0..1000";

fn seed(call: &Call) -> u64 {
    call.job.seed.unwrap()
}

#[test]
fn every_test_is_listed_with_its_own_result() {
    let mut scene = Scene::bare().without_a_reference().shrinking(millis(0));
    scene = scene
        .testing("1", Some("1"))
        .testing("2", Some("9"))
        .testing("3", None)
        .testing("4", Some("4"));
    scene = scene.with("solution", |call| if call.number() == 4 { hangs() } else { right(call) });
    scene.plan.lists_tests = true;
    let checked = scene.check();
    let verdicts = checked.report.tally.tests.iter().flatten().map(|it| it.verdict);
    assert_eq!(
        Vec::from_iter(verdicts),
        [Some(Accepted), Some(WrongAnswer), None, Some(TimeLimit)]
    );
    assert_eq!((checked.found().0, checked.report.tally.fixed), ("2", 3));
}

#[test]
fn the_search_takes_its_time_and_no_more() {
    for (effort, seconds) in [(Effort::Usual, 3.0), (Effort::Time(millis(500)), 0.5)] {
        let checked = Scene::of(PAIR).searching(effort).check();
        let time = checked.report.tally.search_time.as_secs_f64();
        assert!(
            checked.verdict() == Accepted && (seconds..seconds + 0.05).contains(&time),
            "{time}"
        );
    }
}

#[test]
fn a_slow_reference_is_waited_for_but_not_for_ever() {
    let slow = |call: &Call| right(call).after(millis(500));
    let tally = Scene::of(PAIR)
        .searching(Effort::Time(millis(2000)))
        .with("reference", slow)
        .check()
        .report
        .tally;
    assert!((millis(6000)..millis(9000)).contains(&tally.search_time), "{:?}", tally.search_time);
}

#[test]
fn a_few_inputs_are_all_tried_unless_a_time_is_given() {
    let slow = |call: &Call| right(call).after(millis(40));
    let distinct = |effort| {
        Scene::of("n: 1..120")
            .with("solution", slow)
            .searching(effort)
            .check()
            .report
            .tally
            .distinct
    };
    assert_eq!(distinct(Effort::Usual), 120);
    assert!(distinct(Effort::Time(millis(3000))) < 80);
}

#[test]
fn a_brute_force_answers_what_it_can_and_the_rest_is_skipped() {
    let brute = |call: &Call| right(call).after(millis(call.number().pow(2) / 100));
    let tally = Scene::of(LIST).with("reference", brute).check().report.tally;
    assert!(tally.searched > 100 && tally.skipped > 0);
    assert_eq!((tally.full_size, tally.is_full_size_compared), (Some(true), false));
}

#[test]
fn a_generator_that_repeats_itself_is_pointed_out() {
    let check = |generator: fn(&Call) -> Act| {
        Scene::of(PAIR).with("generator", generator).searching(Effort::Cases(50)).check()
    };
    let constant = check(|_| prints("3 4"));
    assert_eq!(
        (constant.verdict(), constant.report.tally.searched, constant.report.tally.distinct),
        (Accepted, 50, 1)
    );
    assert!(matches!(constant.notes[..], [Note::RepeatingGenerator { runs: 50, distinct: 1, .. }]));
    let seeded = check(|call| prints(format!("{} {}", seed(call) % 999, seed(call) / 999 % 999)));
    assert_eq!((seeded.report.tally.distinct, seeded.notes.len()), (50, 0));
}

#[test]
fn a_careless_generators_illegal_inputs_are_skipped_unless_they_are_most() {
    let scene = |quarters: u64, slip: fn() -> Act| {
        let generator = move |call: &Call| match seed(call) % 4 < quarters {
            true => slip(),
            false => prints(format!("{} 1", seed(call) / 9 % 999)),
        };
        Scene::of(PAIR)
            .with("generator", generator)
            .searching(Effort::Cases(200))
            .shrinking(millis(0))
    };
    for slip in [|| prints("-1 1"), crashes, || ends(banrye_exec::process::Ending::Exited(0))] {
        let checked = scene(1, slip).check();
        assert!(checked.verdict() == Accepted && (25..75).contains(&checked.report.tally.skipped));
        assert!(matches!(checked.notes[..], [Note::IllegalInputs { all: 200, .. }]));
    }
    let mostly = || scene(3, || prints("-1 1"));
    assert_eq!(mostly().check().fault().0, Kind::Generator);
    assert_eq!(
        mostly().with("solution", wrong_if(|call| call.number() > 500)).check().verdict(),
        WrongAnswer
    );
}

#[test]
fn neighbouring_cases_get_seeds_that_are_far_apart() {
    let seeds = Arc::new(Mutex::new(HashSet::new()));
    let seen = seeds.clone();
    let generator = move |call: &Call| {
        seen.lock().insert(seed(call) / 1_000_000);
        prints(1)
    };
    Scene::bare().with("generator", generator).searching(Effort::Cases(8)).check();
    assert_eq!(seeds.lock().len(), 8);
}
