//! How small the shrinker's results are, and what they cost.

use std::collections::HashSet;

use super::cases::{CASES, has_fork, numbers, overflows};
use super::{parsed, verdict};
use crate::harness::{Remembering, Subject};
use crate::{Oracle, Reply};

#[test]
fn local_passes_reach_each_known_minimum_from_twenty_seeds() {
    let mut misses = Vec::new();
    for case in CASES {
        let subject = Subject::new(case.description);
        for seed in 0..20 {
            let failing = subject.first_failure(seed, case.fails);
            let (shrunk, _) = subject.shrink(&failing, case.fails);
            if shrunk != case.smallest {
                misses.push(format!("{}, seed {seed}: {shrunk:?}", case.name));
            }
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn huge_inputs_shrink_in_few_trials() {
    let list = Subject::new("n: 1..200_000\na[n]: 1..1e9");
    let (shrunk, trials) = list.shrink(&list.largest(0), overflows);
    assert_eq!((shrunk.as_str(), trials < 400), ("3\n147483648 1000000000 1000000000\n", true));

    let edges: String = (2..=100_000).map(|child| format!("{} {child}\n", child / 2)).collect();
    let tree = Subject::new("n: 1..100_000\ntree n { u, v }");
    let (shrunk, trials) = tree.shrink(&format!("100000\n{edges}"), has_fork);
    assert_eq!((shrunk.as_str(), trials < 200), ("4\n1 2\n1 3\n1 4\n", true));
}

#[test]
fn a_pair_is_lowered_together() {
    let trips = Subject::new("t: 1..\nrepeat t { x: 0..2^31-2, y: x+1..2^31-1 }");
    let fails =
        |text: &str| numbers(text)[1..].chunks(2).any(|trip| trip[1] - trip[0] == 4_196_352);
    assert_eq!(trips.shrink("2\n5 9\n1000000007 1004196359\n", fails).0, "1\n0 4196352\n");
}

/// Has time for so many different inputs.
struct Limited<F> {
    fails: F,
    seen: HashSet<String>,
    trials: usize,
}

impl<F: Fn(&str) -> bool> Oracle for Limited<F> {
    fn trial(&mut self, text: &str) -> Reply {
        self.seen.insert(text.to_owned());
        if self.budget() == 0 { Reply::Stop } else { verdict((self.fails)(text)) }
    }

    fn knows(&self, text: &str) -> bool {
        self.seen.contains(text)
    }

    fn runs(&self) -> u64 {
        self.seen.len() as u64
    }

    fn budget(&self) -> u64 {
        self.trials.saturating_sub(self.seen.len()) as u64
    }
}

/// The result, whether it is proved smallest, and the trials that `exhaust` took.
fn finish(source: &str, failing: &str, fails: impl Fn(&str) -> bool) -> (String, bool, usize) {
    let (description, mut oracle) =
        (parsed(source), Limited { fails, seen: HashSet::new(), trials: 3000 });
    let shrunk = description.shrink(description.read(failing).unwrap(), &mut oracle);
    let before = oracle.seen.len();
    let exhausted = description.exhaust(shrunk, &mut oracle);
    (description.write(&exhausted.input), exhausted.proof.is_some(), oracle.seen.len() - before)
}

const GAMES: &str = "x: 1..1e9, y: 0..x";

#[test]
fn a_rare_rounding_error_is_found_among_the_smallest_inputs() {
    let wins_needed = |x: i64, y: i64, rate: fn(i64, i64) -> i64| {
        let is_same = |wins| rate(x + wins as i64, y + wins as i64) <= rate(x, y);
        crate::bisect::last_good(0, 2_000_000_000, is_same)
    };
    let fails = |text: &str| {
        let [x, y] = numbers(text)[..] else { panic!("{text}") };
        wins_needed(x, y, |x, y| 100 * y / x)
            != wins_needed(x, y, |x, y| (y as f64 / x as f64 * 100.0) as i64)
    };
    let (shrunk, smallest, _) = finish(GAMES, "684759065 394624955", fails);
    assert_eq!((shrunk.as_str(), smallest), ("49 28\n", true));
}

#[test]
fn a_hopeless_proof_takes_little_of_the_time() {
    let fails = |text: &str| numbers(text)[1] * 100 > i64::from(i32::MAX);
    let (shrunk, smallest, trials) = finish(GAMES, "684759065 394624955", fails);
    assert_eq!((shrunk.as_str(), smallest), ("21474837 21474837\n", false));
    assert!(trials < 400, "{trials}");
}

#[test]
fn a_smaller_input_without_a_verdict_spoils_the_proof() {
    let description = parsed("x: 1..9");
    let mut oracle =
        Remembering::new(
            |text: &str| if text == "2\n" { Reply::Unknown } else { verdict(text == "5\n") },
        );
    let exhausted = description.exhaust(description.read("7").unwrap(), &mut oracle);
    assert_eq!(
        (description.write(&exhausted.input).as_str(), exhausted.proof.is_some()),
        ("5\n", false)
    );
}

#[test]
fn a_proof_covers_inputs_that_prefer_leaves_out() {
    let (shrunk, smallest, _) =
        finish("x: 1..99\nprefer x > 50", "77", |text| text.ends_with("7\n"));
    assert_eq!((shrunk.as_str(), smallest), ("7\n", true));
}

#[test]
fn rounds_of_unstated_number_are_dropped_where_others_can_make_up_for_them() {
    let source = "repeat 10 {\nrepeat 0..40 { bonus: \"0000\" | \"1111\" }\nlast: /[01]{4}/\n\
                       require last != \"0000\" and last != \"1111\"\n}\nrequire lines <= 50";
    let steps = |throw: &str| if throw == "1111" { 5 } else { throw.matches('0').count() };
    let fails = |text: &str| text.lines().map(steps).sum::<usize>() == 24;
    let failing = format!("1111\n0000\n{}1111\n0111\n", "0111\n".repeat(9));
    assert_eq!(finish(source, &failing, fails).0.lines().count(), 10);
}
