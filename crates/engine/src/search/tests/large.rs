//! The full size, the hunt for a slow shape, and what is said of a time-out.

use std::time::Duration;

use crate::budget::Effort;
use crate::diagnose::Curve;
use crate::judge::Origin;
use crate::judge::Verdict::{Accepted, MemoryLimit, RuntimeError, TimeLimit, WrongAnswer};
use crate::problem::Overrides;
use crate::testing::*;

/// Full size is quick to make, and still well above what the hunt probes.
const LIST: &str = "n: 1..60_000\na[n]: 1..1e6";

fn scene() -> Scene {
    Scene::of(LIST).searching(Effort::Time(millis(500))).shrinking(millis(300))
}

/// Right, after as many seconds as `cost` gives for the input.
fn taking(cost: impl Fn(&Call) -> f64 + Send + Sync + 'static) -> impl Fn(&Call) -> Act {
    move |call| right(call).after(Duration::from_secs_f64(cost(call).min(1e6)))
}

fn share(call: &Call) -> f64 {
    call.number() as f64 / 60_000.0
}

fn gcd(one: u64, other: u64) -> u64 {
    if other == 0 { one } else { gcd(other, one % other) }
}

/// No extreme has this shape: the values rise to the middle, and then fall.
fn is_a_hill(call: &Call) -> bool {
    // A sample of them tells, and is quick.
    let (text, step) = (call.input(), call.input().len() / 30 + 1);
    let after = |at: usize| text[at..].split_ascii_whitespace().nth(1)?.parse::<u64>().ok();
    let values = Vec::from_iter((0..text.len()).step_by(step).filter_map(after));
    let top = values.windows(2).take_while(|it| it[0] <= it[1]).count();
    (values.len() / 3..values.len() / 3 * 2).contains(&top)
        && values[top..].is_sorted_by(|one, next| one >= next)
        && values[0] < values[top]
}

#[test]
fn the_full_size_is_tried_however_short_the_search() {
    let solution = wrong_if(|call| call.number() == 60_000);
    let checked = scene()
        .searching(Effort::Time(millis(1)))
        .shrinking(millis(0))
        .with("solution", solution)
        .check();
    assert_eq!((checked.verdict(), checked.report.tally.full_size), (WrongAnswer, Some(true)));
}

#[test]
fn the_hunt_finds_the_one_shape_that_is_slow_or_hungry_or_crashes() {
    let slow = |call: &Call| {
        taking(|call| if is_a_hill(call) { 4.0 * share(call).powi(2) } else { 0.0 })(call)
    };
    let hungry =
        |call: &Call| right(call).using(if is_a_hill(call) { call.number() * 10_000 } else { 0 });
    let crashing =
        |call: &Call| if call.number() > 5000 && is_a_hill(call) { crashes() } else { right(call) };
    let programs =
        [(slow as fn(&Call) -> Act, TimeLimit), (hungry, MemoryLimit), (crashing, RuntimeError)];
    for (solution, verdict) in programs {
        let checked = scene().searching(Effort::Cases(60)).with("solution", solution).check();
        assert_eq!(checked.verdict(), verdict);
        assert!(matches!(checked.counterexample().origin, Origin::Shape(..)));
    }
}

#[test]
fn a_shape_that_is_as_slow_for_an_accepted_solution_counts_against_no_one() {
    let slow = || {
        taking(|call| {
            if call.number() > 40_000 && call.numbers().nth(1) == call.numbers().nth(2) {
                9.0
            } else {
                0.0
            }
        })
    };
    let checked = scene().with("solution", slow()).with("reference", slow()).accepted().check();
    assert_eq!((checked.verdict(), checked.ids()), (Accepted, vec!["slow-reference"]));
    assert_eq!(
        scene().with("solution", slow()).with("second", slow()).accepted().check().verdict(),
        Accepted
    );
    // It has done other shapes at full size, and may still be a brute force.
    assert_eq!(
        scene().with("solution", slow()).with("reference", slow()).check().verdict(),
        TimeLimit
    );
    assert_eq!(scene().with("solution", slow()).check().verdict(), TimeLimit);

    // A brute force is slow on every large input, and excuses nothing.
    let brute = taking(|call| if call.number() > 9000 { 9.0 } else { 0.0 });
    let checked = scene().with("solution", slow()).with("reference", brute).check();
    assert_eq!((checked.verdict(), &checked.counterexample().expected), (TimeLimit, &None));
}

#[test]
fn keys_that_are_made_to_collide_count_only_where_others_may_aim_a_test() {
    let scene = |judge: Option<&str>| {
        let collides = |call: &Call| {
            let keys = Vec::from_iter(call.numbers().skip(1).take(20));
            // libstdc++ has a prime number of buckets, and these are all in one.
            let divisor = keys.iter().fold(0, |common, key| gcd(common, key.abs_diff(keys[0])));
            (1000..200_000).contains(&divisor)
        };
        let cost = move |call: &Call| if collides(call) { 9.0 * share(call) } else { 0.0 };
        let mut scene = Scene::of("n: 1..60_000\na[n]: 1..1e18")
            .searching(Effort::Cases(80))
            .shrinking(millis(0));
        let judge = judge.map(|it| it.to_owned().try_into().unwrap());
        Overrides { judge, ..Overrides::default() }.apply(&mut scene.problem).unwrap();
        scene.with("solution", taking(cost)).check()
    };
    let spared = scene(Some("boj"));
    assert_eq!((spared.verdict(), spared.ids()), (Accepted, vec!["trap"]));
    assert_eq!([None, Some("codeforces")].map(|it| scene(it).verdict()), [TimeLimit; 2]);
}

#[test]
fn exponents_one_two_and_three_come_out() {
    for (exponent, description, full) in [(1, "n: 1..1e12", 1e12), (2, LIST, 6e4), (3, LIST, 6e4)] {
        let solution =
            taking(move |call| 0.001 + 100.0 * (call.number() as f64 / full).powi(exponent));
        let checked =
            Scene::of(description).searching(Effort::Cases(1)).with("solution", solution).check();
        let growth = checked.counterexample().causes.growth.as_ref().unwrap();
        assert!(
            matches!(growth.curve, Curve::Power(it) if (it - f64::from(exponent)).abs() < 0.05)
        );
        assert!(checked.verdict() == TimeLimit && growth.points.len() >= 3);
        assert!((80.0..120.0).contains(&growth.estimate), "{}", growth.estimate);
    }
}

#[test]
fn doubling_is_told_from_a_power() {
    let solution = taking(|call| (call.number() as f64).exp2() / 1e9);
    let checked =
        Scene::of("n: 1..60").searching(Effort::Cases(1)).with("solution", solution).check();
    let growth = checked.counterexample().causes.growth.as_ref().unwrap();
    assert!(matches!(growth.curve, Curve::Doubling(step) if (step - 1.0).abs() < 0.05));
}

#[test]
fn an_endless_loop_is_shrunk_and_has_no_growth() {
    let solution = |call: &Call| if call.number() % 7 == 5 { hangs() } else { right(call) };
    let checked = Scene::of(LIST).searching(Effort::Usual).with("solution", solution).check();
    assert_eq!((checked.verdict(), checked.ids()), (TimeLimit, vec!["endless-loop"]));
    assert!(
        checked.found().0.starts_with("5\n") && checked.counterexample().causes.growth.is_none()
    );
}

#[test]
fn a_time_out_on_a_tiny_input_that_ends_later_is_no_endless_loop() {
    let checked = Scene::of(LIST).with("solution", taking(|_| 1.6)).check();
    assert_eq!((checked.verdict(), checked.ids()), (TimeLimit, vec!["fixed-cost"]));
}

#[test]
fn a_curve_names_each_size_that_was_raised() {
    let product = |call: &Call| call.numbers().take(2).product::<u64>() as f64 / 1e7;
    let scene =
        Scene::of("n: 1..60_000, m: 1..2000\na[n]: 1..9\nb[m]: 1..9").searching(Effort::Cases(1));
    let checked = scene.with("solution", taking(product)).check();
    let growth = checked.counterexample().causes.growth.as_ref().unwrap();
    assert_eq!((&*growth.name, &growth.others[..]), ("n", &["m".to_owned()][..]));
}

#[test]
fn a_step_in_the_time_is_no_growth_and_no_endless_loop() {
    let solution = |call: &Call| if call.number() > 9000 { hangs() } else { right(call) };
    let checked = Scene::of(LIST).searching(Effort::Cases(1)).with("solution", solution).check();
    assert_eq!((checked.verdict(), checked.ids()), (TimeLimit, vec![]));
    assert!(checked.counterexample().causes.growth.is_none());
}

#[test]
fn a_pass_near_the_limit_says_so() {
    for (seconds, ids) in [(0.65, vec!["near-limit"]), (0.3, vec![])] {
        let solution = taking(move |call| if call.number() == 3 { seconds } else { 0.0 });
        let checked =
            Scene::of("n: 1..3").searching(Effort::Cases(1)).with("solution", solution).check();
        assert_eq!((checked.verdict(), checked.ids()), (Accepted, ids));
    }
}

#[test]
fn large_inputs_end_at_the_deadline_unless_a_search_time_is_asked_for() {
    let validator =
        |call: &Call| prints("").after(millis(u64::from(call.number() == 60_000) * 5000));
    let description = "n: 1..60_000\na[n]: 0..1";
    for (effort, is_cut) in [(Effort::Usual, true), (Effort::Time(millis(3000)), false)] {
        let checked = Scene::of(description).with("validator", validator).searching(effort).check();
        let tally = &checked.report.tally;
        assert_eq!((checked.verdict(), tally.full_size), (Accepted, Some(true)));
        assert_eq!(tally.has_met_the_deadline, is_cut);
    }
}

#[test]
fn a_large_input_that_was_taken_to_be_legal_is_validated_before_it_fails_anyone() {
    let is_odd_one =
        |call: &Call| call.number() > 10_000 && call.numbers().skip(1).all(|it| it == 1_000_000);
    let scene = || scene().searching(Effort::Cases(1)).with("solution", wrong_if(is_odd_one));
    let validator = move |call: &Call| if is_odd_one(call) { crashes() } else { prints("") };
    assert_eq!(scene().check().verdict(), WrongAnswer);
    assert_eq!(scene().with("validator", validator).check().verdict(), Accepted);
}

fn holds_rising_primes(call: &Call) -> Act {
    let values = Vec::from_iter(call.numbers().skip(1));
    let are_primes = values.iter().all(|it| (2..*it).all(|factor| it % factor != 0));
    if are_primes && values.is_sorted_by(|one, next| one < next) { prints("") } else { crashes() }
}

#[test]
fn growing_that_cannot_reach_the_bound_ends_by_the_number_of_cases() {
    let asked = Counter::default();
    let counter = asked.clone();
    let checked = Scene::of("n: 1..200\na[n]: 2..541")
        .with("validator", move |call: &Call| {
            counter.next();
            holds_rising_primes(call)
        })
        .testing("2\n5 11", Some("2"))
        .searching(Effort::Cases(10))
        .check();
    assert_eq!((checked.verdict(), checked.report.tally.full_size), (Accepted, Some(false)));
    assert!((1000..2000).contains(&asked.get()), "{}", asked.get());
}

#[test]
fn where_no_large_input_is_legal_one_is_grown() {
    let checked = Scene::of("n: 1..25\na[n]: 2..97")
        .with("validator", holds_rising_primes)
        .with("solution", wrong_if(|call| call.number() == 25))
        .testing("2\n5 11", Some("2"))
        .searching(Effort::Cases(10))
        .shrinking(millis(0))
        .check();
    assert!(checked.found().0.starts_with("25\n2 3 5 7 11 13 "));
    assert!(matches!(checked.counterexample().origin, Origin::Grown(_)));
    assert_eq!(checked.report.tally.full_size, Some(true));
}
