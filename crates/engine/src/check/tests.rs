//! Warm runs, chance and time-outs, through all the stages.

use banrye_base::fault::Kind;

use crate::event::Note;
use crate::judge::Verdict::Accepted;
use crate::minimize::Minimality::{Smallest, SmallestFound};
use crate::testing::*;

fn scene() -> Scene {
    Scene::of("n: 1..1000")
}

/// True at every `period`th call.
fn every(period: u64) -> impl Fn(&Call) -> bool {
    let calls = Counter::default();
    move |_| (calls.next() + 1).is_multiple_of(period)
}

fn has_revoked(checked: &Checked, program: &str) -> bool {
    checked.notes.iter().any(|it| matches!(it, Note::WarmRunsRevoked(name) if name == program))
}

#[test]
fn a_faithful_runtime_does_most_of_the_work() {
    let fresh_runs = Counter::default();
    let counter = fresh_runs.clone();
    let checked = scene()
        .with("solution", wrong_if(move |call| call.fresh && counter.next() == u64::MAX))
        .check();
    assert_eq!(
        (checked.verdict(), checked.report.tally.searched, checked.notes.len()),
        (Accepted, 300, 0)
    );
    assert!((5..45).contains(&fresh_runs.get()));
}

#[test]
fn a_failure_of_warm_runs_alone_is_no_verdict() {
    let checked =
        scene().with("solution", wrong_if(|call| !call.fresh && call.number() > 500)).check();
    assert_eq!((checked.verdict(), checked.report.tally.searched), (Accepted, 300));
    assert!(has_revoked(&checked, "solution"));
}

#[test]
fn passes_of_a_runtime_that_lost_its_trust_are_redone() {
    // Only fresh runs fail on 7, which the search passes early. The runtime goes astray at its end.
    let warm_runs = Counter::default();
    let solution =
        wrong_if(move |call| if call.fresh { call.number() == 7 } else { warm_runs.next() == 250 });
    assert_eq!(scene().with("solution", solution).check().found(), ("7", Smallest));
}

#[test]
fn two_runtimes_that_agree_on_nonsense_are_found_out_even_at_the_very_end() {
    let falls_silent = |fails_on: u64| {
        let warm_runs = Counter::default();
        move |call: &Call| match call.fresh {
            false if warm_runs.next() >= 100 => prints(""),
            fresh => prints(call.number() + u64::from(fresh && call.number() == fails_on)),
        }
    };
    let checked =
        scene().with("solution", falls_silent(50)).with("reference", falls_silent(0)).check();
    assert_eq!(checked.found(), ("50", Smallest));
}

#[test]
fn a_warm_reference_that_errs_blames_no_one() {
    let checked =
        scene().with("reference", wrong_if(|call| !call.fresh && call.number() > 500)).check();
    assert!(checked.verdict() == Accepted && has_revoked(&checked, "reference"));
}

#[test]
fn a_reference_that_gives_two_answers_gives_no_verdict() {
    let checked = scene().with("reference", wrong_if(every(20))).check();
    assert!(
        matches!(checked.fault(), (Kind::Reference, why) if why.contains("two different answers"))
    );
}

#[test]
fn an_input_that_only_a_warm_generator_makes_is_no_counterexample() {
    let warm_runs = Counter::default();
    let generator = move |call: &Call| match call.fresh {
        false if warm_runs.next() >= 20 => prints(1000),
        _ => prints(call.job.seed.unwrap() % 999 + 1),
    };
    let scene = scene()
        .with("generator", generator)
        .with("solution", wrong_if(|call| call.number() == 1000));
    let checked = scene.check();
    assert_eq!((checked.verdict(), checked.report.tally.searched), (Accepted, 300));
    assert!(checked.report.tally.distinct > 200);
}

#[test]
fn a_solution_that_fails_now_and_then_is_flaky_and_gets_no_smallest() {
    for period in [2, 10, 90] {
        let checked = scene().with("solution", wrong_if(every(period))).check();
        assert!(checked.ids() == ["flaky"] && checked.found().1 != Smallest);
    }
}

#[test]
fn a_solution_that_passed_an_input_before_is_flaky_however_steadily_it_fails_now() {
    let runs = Counter::default();
    let checked = scene().with("solution", wrong_if(move |_| runs.next() > 100)).check();
    assert_eq!((checked.found(), checked.ids()), (("1", SmallestFound), vec!["flaky"]));
}

#[test]
fn a_pass_just_within_the_limit_does_not_make_a_time_out_flaky() {
    for (milliseconds, is_flaky) in [(990, false), (1, true)] {
        let fresh_runs = Counter::default();
        let solution = move |call: &Call| match call.number() {
            ..500 => right(call),
            _ if call.fresh && fresh_runs.next() == 0 => right(call).after(millis(milliseconds)),
            _ => hangs(),
        };
        assert_eq!(scene().with("solution", solution).check().ids().contains(&"flaky"), is_flaky);
    }
}

#[test]
fn a_time_out_counts_only_fresh() {
    let slow = |when_fresh| {
        let is_slow = move |call: &Call| call.number() >= 5 && (when_fresh || !call.fresh);
        scene()
            .with("solution", move |call| if is_slow(call) { hangs() } else { right(call) })
            .check()
    };
    assert_eq!(slow(false).verdict(), Accepted);
    assert_eq!(slow(true).found(), ("5", Smallest));
}

#[test]
fn earlier_counterexamples_come_first_as_far_as_they_are_legal() {
    let after = |earlier: &[&str], wrong_on: &'static [u64]| {
        let mut scene = scene().shrinking(millis(0)).testing("5", Some("5"));
        scene.plan.earlier = earlier.iter().map(|it| format!("{it}\n")).collect();
        scene.with("solution", wrong_if(move |call| wrong_on.contains(&call.number()))).check()
    };
    let failed = after(&["600", "2000", "777"], &[5, 777, 2000]);
    assert_eq!((failed.found().0, failed.report.tally.earlier), ("777", 1));
    let passed = after(&["2000", "777"], &[2000]);
    assert_eq!((passed.verdict(), passed.report.tally.earlier), (Accepted, 1));
}

#[test]
fn where_many_answers_are_right_a_crash_shrinks_to_no_output_that_only_differs() {
    let solution = |call: &Call| if call.number() >= 500 { crashes() } else { prints("other") };
    let mut scene = scene().with("solution", solution).testing("900\n", Some("900\n"));
    scene.problem.needs_checker = true;
    assert_eq!(scene.check().found().0, "500");
}
