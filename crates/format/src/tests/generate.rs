use banrye_base::random::Random;

use super::cases::{numbers, rows};
use super::{complaint, parsed};
use crate::Blueprint;
use crate::generate::{Request, draw_values};

fn cases(source: &str, count: u64) -> Vec<String> {
    let description = parsed(source);
    (0..count).map(|case| description.generate(0, case, usize::MAX).unwrap().unwrap()).collect()
}

#[test]
fn the_first_fifty_cases_mix_sizes_values_and_shapes() {
    let lists: Vec<Vec<i64>> = cases("n: 1..20_000\na[n]: -1e9..1e9", 50)
        .iter()
        .map(|text| rows(text).remove(0))
        .collect();
    assert_eq!(lists[0], [0]);
    assert!(lists.iter().any(|list| list.len() == 20_000));
    assert!(lists.iter().any(|list| (20..1000).contains(&list.len())));
    assert!(lists.iter().any(|list| list.len() > 4 && list.is_sorted()));
    assert!(lists.iter().filter(|list| list.len() > 1000).count() <= 3);
    assert!(lists.concat().contains(&1_000_000_000));
}

#[test]
fn a_statistic_holds_of_a_list_as_it_is_after_sorting() {
    let source = "n: 3..9\na[n]: 1..4 sorted\nrequire runs(a) >= 3";
    for case in cases(source, 200) {
        assert!(parsed(source).validate(&case).is_ok(), "{case}");
    }
}

#[test]
fn a_choice_may_be_empty_where_its_length_is_used() {
    let cases = cases("arguments s, n\ns: \"\" | \"ab\"\nn: 0..len(s)", 50);
    assert!(cases.iter().any(|it| it.starts_with("\"\"")));
}

#[test]
fn tight_constraints_mostly_hold_at_the_first_attempt() {
    for source in [
        "t: 1..99\nrepeat t { n: 1..20\na[n]: 1..n }\nrequire sum(n) <= 20",
        "n: 1..9, k: 0..90\na[n]: 0..9\nrequire sum(a) == k",
        "n: 1..6, m: 0..99\ngraph n, m simple connected { u, v }",
        "n: 1..99, k: 1..9\na[n]: 1..k distinct",
        "r: 2..9, c: 2..9\nrepeat r { row: /[.#SE]{c}/ }\nrequire count(row, \"S\") == 1 and count(row, \"E\") == 1",
        "n: 1..1e9, m: 1..1e9\nrequire n * m <= 1000",
    ] {
        let (description, random) = (parsed(source), &mut Random::new(0, 0));
        let drawn = (0..200)
            .filter_map(|_| draw_values(&description.syntax, Request::small(random), 9999, random));
        let count = drawn.count();
        assert!(count >= 190, "{count} of 200 for {source}");
    }
}

#[test]
fn the_largest_input_reaches_the_limits() {
    let capped =
        parsed("t: 1..\nprefer t <= 50\nrepeat t { n: 1..999\na[n]: 1..n }\nrequire sum(n) <= 999");
    let start = |extreme| numbers(&capped.largest(0, &extreme).unwrap().text)[..2].to_vec();
    assert_eq!([start(Blueprint::UNIFORM), start(Blueprint::MANY_TESTS)], [[1, 999], [50, 950]]);
}

#[test]
fn the_largest_input_comes_in_several_shapes() {
    let both = parsed("n: 2..50, k: 0..100\na[n]: -999..999\ntree n { u, v }");
    let parts = |extreme| {
        let values = numbers(&both.largest(0, &extreme).unwrap().text);
        let ends = &values[52..];
        let degrees = (1..=50).map(|vertex| ends.iter().filter(|end| **end == vertex).count());
        (values[1], values[2..52].to_vec(), degrees.max().unwrap())
    };
    assert_eq!(parts(Blueprint::HIGHEST), (100, vec![999; 50], 49));
    assert_eq!(parts(Blueprint::LOWEST), (0, vec![-999; 50], 3));
    let (k, list, degree) = parts(Blueprint::RISING);
    assert!(k == 50 && list.is_sorted() && list[0] < list[49] && degree == 2);
}

#[test]
fn an_input_is_at_full_size_only_if_every_count_is_at_its_limit() {
    let is_full = |text| parsed(text).largest(0, &Blueprint::UNIFORM).unwrap().is_full_size;
    let capped = "n: 1..99, m: 1..99\nrequire n * m <= 100\nrepeat n { a[m]: 0..1 }";
    assert_eq!(is_full(capped), Some(true));
    assert_eq!(is_full("k: 1..1e9"), Some(true));
    for short in [Blueprint::LOWEST, Blueprint::HIGH] {
        assert_eq!(parsed("k: 1..1e9").largest(0, &short).unwrap().is_full_size, Some(false));
    }
    assert_eq!(is_full("n: 1..\nrequire n <= 500\na[n]: 0..1"), Some(true));
    assert_eq!(is_full("repeat 1.. { n: 1..9, a[n]: 0..1 }"), Some(true));
    assert_eq!(is_full("n: 1..\na[n]: 0..1"), None);
}

#[test]
fn a_description_without_inputs_has_its_condition_underlined() {
    let fault =
        parsed("x: 1..9\nrequire x > 0\nrequire x * x == 2").generate(0, 0, 99).unwrap_err();
    assert_eq!(complaint(&fault), ("1,000 attempts gave no valid input", "require x * x == 2"));
    assert!(parsed("a[10^18]: 1..9").largest(0, &Blueprint::UNIFORM).is_err());
    assert!(parsed("a[10^18]: 1..9").generate(0, 0, 99).unwrap().is_none());
}

#[test]
fn a_condition_narrows_a_range_without_piling_values_on_its_edge() {
    let pairs = cases("x: 1..1e9, y: 1..\nprefer x <= 1000 and y <= 1000", 300);
    assert!(pairs.iter().filter(|text| numbers(text).contains(&1000)).count() < 120);
}

#[test]
fn the_least_bytes_count_empty_lines_wide_letters_and_numbers_that_must_differ() {
    let digits_up_to_9999 = 9 + 2 * 90 + 3 * 900 + 4 * 9000;
    for (source, bytes) in [
        ("repeat 7 { a[0]: 1..9 }", 7),
        ("repeat 7 { s: /[가-힣]{2,5}/, x: 10..999 }", 7 * 10),
        ("p[9999]: permutation", digits_up_to_9999 + 9999),
        // Each edge has a child of its own, and a parent of one digit.
        ("tree 10_000 { u, v }", digits_up_to_9999 + 3 * 9999),
    ] {
        assert_eq!(parsed(source).least_bytes, bytes, "{source}");
    }
}
