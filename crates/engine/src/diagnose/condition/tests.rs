use std::time::Duration;

use banrye_base::text::fingerprint;
use banrye_format::Description;

use super::{Circumstances, Condition, Pattern};
use crate::budget::Editing;
use crate::check::Outcome;
use crate::testing::*;

const PAIR: &str = "a, b: -1000..1000";
const LIST: &str = "n: 1..50\na[n]: -99..99";
const WORD: &str = "s: line /[a-zA-Z][a-z ]{0,20}[a-z]/";
const WORDS: &str = "n: 1..20\nrepeat n { w: /[a-z]{1,9}/ }";
const GRAPH: &str = "n: 1..30, m: 0..40\ngraph n, m { u, v }";
const LISTS: &str = "arguments lost, spare\nlost[1..9]: 1..30\nspare[1..9]: 1..30";
const ROWS: &str = "arguments trips\ntrips[1..9]: [x: 1..50, y: 1..50]";

/// A description, when the solution fails, and how that is to be said.
const KINDS: [(&str, &str, &str); 26] = [
    (LIST, "common(a, a + 1) > 0", "`a` has a pair of numbers that differ by 1"),
    (LIST, "a[n] - a[n - 1] == 1", "the last value of `a` minus the one before it is 1"),
    (PAIR, "b == 1000", "`b` is 1,000"),
    (PAIR, "a < b", "`a` is less than `b`"),
    (PAIR, "a < 0", "`a` is negative"),
    (PAIR, "b % 2 != 0", "`b` is odd"),
    (PAIR, "a + b == 0", "`a + b` is 0"),
    (PAIR, "a < 0 and b % 2 == 0", "`a` is negative and `b` is even"),
    (PAIR, "a == 0 or b == 0", "`a` is 0 or `b` is 0"),
    ("a, b: 1..1000", "a % b == 0", "`a` is a multiple of `b`"),
    (LIST, "n == 1", "`n` is 1"),
    (LIST, "sum(a) < 0", "the sum of `a` is negative"),
    (LIST, "different(a) < n", "`a` has the same value twice"),
    (LIST, "runs(a) < n", "`a` has the same value twice in a row"),
    (LIST, "count(a == max(a)) > 1", "the largest value of `a` occurs more than once"),
    (LIST, "not falls(a) == 0", "`a` is not in rising order"),
    (LIST, "count(a == 0) > 0", "`a` has a 0"),
    (LIST, "a[n] == max(a)", "the last value of `a` is its largest"),
    (WORD, "count(s, \" \") > 0", "`s` has a space"),
    (WORD, "common(s, \"ABCDEFGHIJKLMNOPQRSTUVWXYZ\") > 0", "`s` has a capital letter"),
    ("s: /[()]{1,20}/", "s[1] == \")\"", "the first letter of `s` is not \"(\""),
    (WORDS, "different(len(w)) < n", "two words of `w` have the same length"),
    (GRAPH, "not components(n, u, v) == 1", "the graph is not connected"),
    (GRAPH, "count(u == v) > 0", "some row has `u == v`"),
    (LISTS, "common(lost, spare) > 0", "`lost` and `spare` share a value"),
    (ROWS, "count(x > y) > 0", "some row has `trips[i][0] > trips[i][1]`"),
];

fn explained(mut scene: Scene) -> Circumstances {
    scene.plan.allowance.editing = Some(Editing::Time(Duration::ZERO));
    match scene.check().report.outcome {
        Ok(Outcome::Failed(found)) => found.circumstances,
        _ => panic!("no counterexample"),
    }
}

fn meets(description: &str, require: &str) -> impl Fn(&str) -> bool + use<> {
    let narrowed = Description::parse(&format!("{description}\nrequire {require}")).unwrap();
    move |input| narrowed.validate(input).is_ok()
}

fn failing_if(description: &str, fails: impl Fn(&str) -> bool + Send + Sync + 'static) -> Scene {
    let scene = Scene::of(description).with("reference", |_| prints(7));
    scene.with("solution", move |call| prints(7 + u8::from(fails(call.input()))))
}

fn words(condition: &Option<Condition>) -> Option<&str> {
    Some(&condition.as_ref()?.statement.as_ref()?.clause.0.en)
}

#[test]
fn each_kind_of_condition_is_found_and_its_require_holds_of_just_the_failing_inputs() {
    for (description, truth, expected) in KINDS {
        let Circumstances { condition, .. } =
            explained(failing_if(description, meets(description, truth)));
        assert_eq!(words(&condition), Some(expected));
        let Condition { statement, counts } = condition.unwrap();
        assert!(counts.is_necessary() && counts.is_sufficient(), "{truth}: {counts:?}");
        let (own, truth) =
            (meets(description, &statement.unwrap().require.unwrap()), meets(description, truth));
        let inputs = Description::parse(description).unwrap();
        let others = (0..200).filter_map(|case| inputs.generate(99, case, 2000).unwrap());
        assert!(others.into_iter().all(|it| own(&it) == truth(&it)), "{expected}");
    }
}

#[test]
fn no_kind_is_claimed_where_one_input_in_eight_on_each_side_refutes_it() {
    for (description, truth, expected) in KINDS {
        let holds = meets(description, truth);
        let fails = move |input: &str| holds(input) != fingerprint(input).is_multiple_of(8);
        assert_ne!(words(&explained(failing_if(description, fails)).condition), Some(expected));
    }
}

#[test]
fn it_claims_only_the_direction_that_the_runs_bear_out() {
    for is_necessary in [true, false] {
        let holds = meets(PAIR, "a < b");
        let fails = move |input: &str| match fingerprint(input).is_multiple_of(4) {
            true => !is_necessary,
            false => holds(input),
        };
        let Circumstances { condition, .. } = explained(failing_if(PAIR, fails).given("1 3"));
        let counts = condition.as_ref().unwrap().counts;
        assert_eq!(words(&condition), Some("`a` is less than `b`"));
        assert_eq!((counts.is_necessary(), counts.is_sufficient()), (is_necessary, !is_necessary));
    }
}

#[test]
fn failures_that_follow_no_rule_get_no_condition_unless_they_are_nearly_all() {
    let failing = |in_twenty| {
        explained(failing_if(LIST, move |it| fingerprint(it) % 20 < in_twenty)).condition
    };
    assert!(failing(8).is_none());
    assert!(failing(20).is_some_and(|it| it.statement.is_none() && it.counts.is_sufficient()));
}

#[test]
fn the_right_answer_may_be_what_tells() {
    for (answer, expected) in [("-1", Some("the right answer is `-1`")), ("5", None)] {
        let is_odd_one = |call: &Call| fingerprint(call.input()).is_multiple_of(5);
        let reference =
            move |call: &Call| if is_odd_one(call) { prints(answer) } else { prints(-2) };
        let scene = Scene::of(PAIR).with("reference", reference).with("solution", |_| prints(-2));
        assert_eq!(words(&explained(scene).condition).filter(|it| it.contains("`-1`")), expected);
    }
}

#[test]
fn rounds_are_tests_only_if_each_has_its_own_answer() {
    let found = |answer: fn(&[u64]) -> String, fails: fn(&[u64]) -> bool| {
        let rounds = |call: &Call| Vec::from_iter(call.numbers().skip(1));
        let scene = Scene::of("t: 1..50\nrepeat t { a, b: 1..99 }")
            .with("reference", move |call| prints(answer(&rounds(call))));
        let solution = move |call: &Call| {
            prints(if fails(&rounds(call)) { "no".into() } else { answer(&rounds(call)) })
        };
        words(&explained(scene.with("solution", solution)).condition).map(str::to_owned)
    };
    let each = |all: &[u64]| all.chunks(2).map(|it| format!("{}\n", it[0] + it[1])).collect();
    let whole = |all: &[u64]| all.iter().sum::<u64>().to_string();
    let has_twins = |all: &[u64]| all.chunks(2).any(|it| it[0] == it[1]);
    assert_eq!(found(each, has_twins).unwrap(), "`a` equals `b` in some test");
    assert_eq!(found(whole, has_twins).unwrap(), "some row has `a == b`");
    assert_eq!(found(each, |all| all.len() > 2).unwrap(), "there is a second test");
    assert_eq!(found(whole, |all| all.len() > 2).unwrap(), "`t` is at least 2");
}

#[test]
fn the_neighbour_is_one_step_away_and_passes_in_a_fresh_run() {
    let scene =
        |fails: fn(&Call) -> bool| Scene::of("n: 1..1000").with("solution", wrong_if(fails));
    let neighbour = |fails| explained(scene(fails)).neighbour.map(|it| (it.input, it.expected));
    assert_eq!(neighbour(|call| call.number() >= 20), Some(("19\n".into(), Some(b"19\n".into()))));
    assert_eq!(neighbour(|_| true), None);
    let only_warm = explained(
        scene(|call| call.number() >= 20 || call.fresh && call.number() == 19)
            .shrinking(Duration::ZERO)
            .given("20"),
    );
    assert_ne!(only_warm.neighbour.map(|it| it.input).as_deref(), Some("19\n"));
}

#[test]
fn a_check_gives_a_condition_only_where_runs_are_quick() {
    for (micros, is_given) in [(10, true), (20_000, false)] {
        let time = Duration::from_micros(micros);
        let scene = Scene::of("n: 1..1000").with("reference", move |call| right(call).after(time));
        let checked = scene
            .with("solution", move |call| wrong_if(|it| it.number() % 2 == 0)(call).after(time))
            .check();
        assert_eq!(checked.counterexample().circumstances.condition.is_some(), is_given);
    }
}

#[test]
fn a_pattern_is_what_all_the_wrong_outputs_share() {
    let of = |pairs: &[[&str; 2]]| {
        let pairs = pairs.iter().cycle().take(10).map(|it| Some(it.map(str::as_bytes)));
        Pattern::of(&Vec::from_iter(pairs))
    };
    for (pairs, expected) in [
        ([["12", "1\n2"], ["345", "34\n5"]], Pattern::RunTogether { lacks_lines: true }),
        ([["12", "1 2"], ["345", "34 5"]], Pattern::RunTogether { lacks_lines: false }),
        ([["[2,1]", "[1,2]"], ["b a", "a b"]], Pattern::Reordered),
        ([["3", "2"], ["1 8", "1 7"]], Pattern::Offset(1)),
        ([["3", "2"], ["9", "7"]], Pattern::Larger),
        ([["1", "2"], ["2", "7"]], Pattern::Smaller),
        ([["1", "1 2"], ["3 4", "3 4 5"]], Pattern::EndsEarly),
        ([["1 2", "1"], ["3 4 5", "3 4"]], Pattern::GoesOn),
        ([["0", "5"], ["0", "-1"]], Pattern::Constant("0".into())),
    ] {
        assert_eq!(of(&pairs), Some(expected));
        assert_eq!(of(&[pairs[0], pairs[1], ["x", "y z"]]), None);
    }
    assert_eq!(of(&[["NO", "YES"]]), None);
    assert_eq!(Pattern::of(&[Some([b"3", b"2"])]), None);
}
