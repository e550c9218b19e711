//! A description plays the validator, so what is learned can be held against the truth.

use std::time::Duration;

use banrye_base::clock::FakeClock;

use super::*;
use crate::{Blueprint, Description};

struct Truth {
    description: Description,
    text: &'static str,
}

impl Validator for Truth {
    fn accepts(&self, inputs: &[String]) -> Result<Vec<bool>> {
        Ok(inputs.iter().map(|input| self.description.validate(input).is_ok()).collect())
    }

    fn record(&self, _: &[String]) -> Result<Vec<String>> {
        Ok(Vec::new())
    }

    fn code(&self) -> &str {
        self.text
    }
}

fn learned(text: &'static str, examples: &[&str]) -> (Truth, Learned) {
    let truth = Truth { description: Description::parse(text).unwrap(), text };
    let examples: Vec<String> = examples.iter().map(|it| it.replace(';', "\n") + "\n").collect();
    let learned =
        from_validator(&truth, &examples, Timer::start(&FakeClock::default(), Duration::MAX));
    (truth, learned.unwrap().expect(text))
}

/// Each of the two reads what the other makes, of every size and in every shape.
#[track_caller]
fn assert_learns(text: &'static str, examples: &[&str]) {
    let (truth, learned) = learned(text, examples);
    let description = Description::parse(&learned.text).unwrap();
    assert!(learned.knows_bounds && reaches_the_bounds(&learned), "{}", learned.text);
    for (maker, reader) in [(&truth.description, &description), (&description, &truth.description)]
    {
        let random = (0..60).map(|case| maker.generate(1, case, usize::MAX).unwrap().unwrap());
        for input in random.chain(Blueprint::EXTREMES.map(|it| maker.largest(1, &it).unwrap().text))
        {
            assert!(reader.validate(&input).is_ok(), "{input}\nsets apart\n{}", learned.text);
        }
    }
}

#[test]
fn bounds_are_found_far_from_the_examples() {
    assert_learns("n: 2..300\na[n]: -77..2_147_483_647", &["3;5 1 4", "2;9 9"]);
}

#[test]
fn a_bound_may_depend_on_an_earlier_value() {
    assert_learns("n: 1..200, k: 1..n\na[n]: 0..50", &["4 2;0 9 3 3", "7 6;1 2 3 9 5 6 8"]);
}

#[test]
fn a_cap_on_the_sum_over_all_tests_is_found() {
    let truth = "t: 1..50\nrepeat t {\nn: 1..400\na[n]: 1..9\n}\nrequire sum(n) <= 1000";
    assert_learns(truth, &["2;3;4 1 4;1;9", "3;2;5 5;4;1 2 3 7;1;8"]);
}

#[test]
fn distinct_values_and_permutations_are_told_apart() {
    assert_learns("n: 1..100\na[n]: 1..500 distinct", &["3;5 1 9", "5;2 8 7 1 30"]);
    assert_learns("n: 1..100\na[n]: permutation", &["3;2 3 1", "5;4 2 5 1 3"]);
}

#[test]
fn trees_and_simple_connected_graphs_are_found() {
    assert_learns("n: 2..100\ntree n { u, v }", &["4;1 2;3 1;4 3", "6;2 1;2 3;6 2;5 4;4 1"]);
    let graph = "n: 2..60, m: 1..200\ngraph n, m simple connected { u, v, w: 1..20 }";
    assert_learns(graph, &["3 2;1 2 4;3 2 9", "4 6;1 2 1;1 3 7;4 1 2;2 3 5;2 4 5;3 4 8"]);
}

#[test]
fn a_word_gets_its_letters_and_its_length() {
    assert_learns("s: /[a-f]{2,150}/", &["abba", "cab"]);
    assert_learns(
        "r: 1..30, c: 1..40\nrepeat r { row: /[.#]{c}/ }",
        &["2 3;.#.;##.", "3 5;.....;#.#.#;..##."],
    );
}

#[test]
fn a_made_up_number_of_tests_is_not_believed() {
    let truth = "t: 1..100000\nrepeat t {\nn: 1..500\na[n]: 1..9\n}";
    let (_, learned) = learned(truth, &["2;3;4 1 4;1;9", "3;2;5 5;4;1 2 3 7;1;8"]);
    let largest =
        Description::parse(&learned.text).unwrap().largest(0, &Blueprint::MANY_TESTS).unwrap();
    assert_eq!((learned.most_tests, largest.text.lines().count()), (Some(100), 201));
    assert!(largest.text.len() < 4000);
}

#[test]
fn a_count_that_the_validator_leaves_open_has_no_known_bound() {
    let (_, learned) = learned("s: /[a]{1,}/", &["aaaaa", "aa"]);
    assert!(!learned.knows_bounds, "{}", learned.text);
}

#[test]
fn an_edge_that_the_validator_does_not_state_is_no_bound_of_its_own() {
    let (_, learned) =
        learned("n: 1..100\nrequire n * n * n <= 300\na[n]: 1..9", &["3;5 1 4", "2;9 9"]);
    assert!(learned.text.contains("1..6") && !reaches_the_bounds(&learned), "{}", learned.text);
}

#[test]
fn two_counts_whose_product_is_capped_are_at_full_size_together() {
    let truth = "r: 1..300, c: 1..300\nrequire r * c <= 400\nrepeat r { row: /[.#]{c}/ }";
    let (_, learned) = learned(truth, &["2 3;.#.;##.", "3 5;.....;#.#.#;..##."]);
    let strict = Description::parse(learned.at_the_bounds.as_ref().unwrap()).unwrap();
    let is_full = |rows: usize| {
        strict.validate(&format!("{rows} 20\n{}", format!("{}\n", ".".repeat(20)).repeat(rows)))
    };
    assert!(is_full(20).is_ok() && is_full(9).is_err(), "{}", learned.text);
}

#[test]
fn nothing_is_learned_without_a_legal_example() {
    let truth = Truth { description: Description::parse("n: 5..9").unwrap(), text: "" };
    let clock = FakeClock::default();
    assert!(
        from_validator(&truth, &["1\n".into()], Timer::start(&clock, Duration::MAX))
            .unwrap()
            .is_none()
    );
}

fn reaches_the_bounds(learned: &Learned) -> bool {
    let largest = Description::parse(&learned.text).unwrap().largest(0, &crate::Blueprint::UNIFORM);
    let strict = learned.at_the_bounds.as_ref().map(|it| Description::parse(it).unwrap());
    strict.is_some_and(|it| it.validate(&largest.unwrap().text).is_ok())
}
