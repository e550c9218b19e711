//! Inputs that are made from others: changed by clues, or grown.

use banrye_base::random::Random;

use crate::{Blueprint, Clues, Description};

fn grown(description: &str, start: &str, accepts: impl Fn(&str) -> bool) -> (String, Option<bool>) {
    let description = Description::parse(description).unwrap();
    let start = description.read(start).unwrap();
    let grown = description.grow(start, true, |text| Some(accepts(text)));
    assert!(accepts(&grown.text) && description.validate(&grown.text).is_ok());
    (grown.text, grown.is_full_size)
}

fn numbers(text: &str) -> Vec<u64> {
    text.split_ascii_whitespace().map(|it| it.parse().unwrap()).collect()
}

#[test]
fn each_kind_of_rule_has_a_way_up_to_the_bounds() {
    type Rule = fn(&[u64]) -> bool;
    let rules: [Rule; 4] = [
        |all| all[2..].is_sorted_by(|one, next| one < next),
        |all| all[2..].iter().all(|it| it % 7 == 0),
        |all| all[2..].iter().sum::<u64>() <= 10_000,
        |all| all[1] % 10 == 3,
    ];
    for rule in rules {
        let (text, is_full_size) =
            grown("n: 1..9000, k: 1..1e6\na[n]: 1..1e9", "2 3\n7 21\n", |it| rule(&numbers(it)));
        assert!(is_full_size == Some(true) && text.starts_with("9000 "), "{text:.40}");
    }
}

#[test]
fn a_word_grows_and_a_rule_that_holds_a_count_down_is_no_full_size() {
    let (text, is_full_size) =
        grown("s: /[ab]{1,5000}/", "ab\n", |it| !it.contains("aa") && !it.contains("bb"));
    assert_eq!((text.len(), is_full_size), (5001, Some(true)));
    let (text, is_full_size) = grown("n: 1..500\na[n]: 1..9", "1\n1\n", |it| numbers(it)[0] <= 77);
    assert_eq!((numbers(&text)[0], is_full_size), (77, Some(false)));
}

#[test]
fn every_change_is_legal_and_each_kind_of_clue_is_followed() {
    let description = Description::parse("n: 1..9\na[n]: 1..1e9 sorted\ns: /[a-z]{1,12}/").unwrap();
    let input = description.read("2\n10 500\nxy\n").unwrap();
    let clues = Clues {
        sides: &[[510, 777_777]],
        aim: None,
        numbers: &[123_456],
        words: &["needle".into()],
        donor: &input,
    };
    let changed = |stream| description.havoc(&input, clues, &mut Random::new(0, stream));
    let texts = Vec::from_iter((0..600).filter_map(changed).map(|it| description.write(&it)));
    assert!(texts.iter().all(|it| description.validate(it).is_ok()));
    for wanted in ["\n10 777767\n", " 123456\n", "needle"] {
        assert!(texts.iter().any(|it| it.contains(wanted)), "{wanted}");
    }
}

#[test]
fn a_count_of_words_whose_own_sum_is_capped_still_goes_to_its_bound() {
    let text = "t: 1..9\nrepeat t {\nn: 0..30\nrepeat n { s: /[a]{1,5}/ }\n}\nrequire sum(n) <= 99";
    let largest = Description::parse(text).unwrap().largest(0, &Blueprint::UNIFORM).unwrap();
    assert!(largest.text.starts_with("1\n30\naaaaa\n"), "{}", largest.text);
}
