//! Shrinking with no description. The descriptions here stand in for a problem's strict validator.

use super::shrink;
use crate::Reply;
use crate::harness::{Remembering, Subject};
use crate::tests::cases::{CASES, numbers};
use crate::tests::{parsed, verdict};

fn shrunk(validator: &str, failing: &str, fails: impl Fn(&str) -> bool) -> String {
    let description = parsed(validator);
    shrink(
        failing,
        &mut Remembering::new(|text: &str| match description.read(text) {
            Ok(input) if description.write(&input) == text => verdict(fails(text)),
            _ => Reply::Unknown,
        }),
    )
}

#[test]
fn the_common_shapes_shrink_to_about_as_few_values_as_with_a_description() {
    let values = |text: &str| text.split_whitespace().count();
    let mut misses = Vec::new();
    for case in &CASES[..10] {
        for seed in 0..2 {
            let is_long = |text: &str| text.len() > 60 && (case.fails)(text);
            let failing = Subject::new(case.description).first_failure(seed, is_long);
            let result = shrunk(case.description, &failing, case.fails);
            // Nothing tells how high the terms of a sum may go.
            if values(&result) > values(case.smallest) + 2 * usize::from(case.name == "overflow") {
                misses.push(format!("{}, seed {seed}: {result:?}", case.name));
            }
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn other_layouts_are_found_too() {
    let has_77 = |text: &str| numbers(text).contains(&77);
    for (validator, failing, smallest) in [
        ("n: 1..9\nrepeat i in 1..n { a[i]: 0..99 }", "3\n4\n77 6\n7 8 9\n", "1\n77\n"),
        ("n: 1..9, m: 1..9\nrepeat n { a[m]: 1..99 }", "2 3\n11 12 13\n14 77 16\n", "1 1\n77\n"),
        ("n: 1..9, k: 1..n\na[n]: 1..99", "4 4\n20 30 77 50\n", "1 1\n77\n"),
        (
            "repeat 1..9 { n: 1..9\na[n]: 1..99 }\n\"0\"",
            "2\n5 6\n3\n9 77 8\n1\n4\n0\n",
            "1\n77\n0\n",
        ),
        ("n: 1..9\ns: /[a-z]{n}/\nx: 1..99", "5\nhello\n77\n", "1\ne\n77\n"),
        (
            "q: 1..9\nrepeat q { either { \"put\", x: 1..99 } or { \"get\" } }",
            "4\nput 3\nget\nput 77\nget\n",
            "1\nput 77\n",
        ),
        ("s: line /[a-z0-9 ]{1,99}/", "a b c d e f g h i j k l 77 m n\n", "77\n"),
    ] {
        assert_eq!(shrunk(validator, failing, has_77), smallest, "{validator}");
    }
}

#[test]
fn any_text_comes_back_unchanged_if_nothing_else_fails() {
    let mut asked = [0; 2];
    for text in
        ["", "\n\n", "1", "-0 +1 1.5 .5 \" \\ 가\u{0}\n", "18446744073709551615\n1\n", "0\n\n0 0\n"]
    {
        for (answer, asked) in [Reply::Passes, Reply::Stop].into_iter().zip(&mut asked) {
            let oracle = |_: &str| {
                *asked += 1;
                answer
            };
            assert_eq!(shrink(text, &mut Remembering::new(oracle)), text);
        }
    }
    assert!(asked.iter().all(|trials| *trials > 0), "{asked:?}");
}
