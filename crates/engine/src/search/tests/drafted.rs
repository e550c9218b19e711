//! A draft's guesses, and what the references show of them. So does a vote of peers.

use banrye_format::learn::Page;

use crate::judge::Verdict;
use crate::testing::{Call, Scene, crashes, prints, right, wrong_if};

const HALF_STATED: &str = "N이 주어진다. (1 ≤ N ≤ 9) 다음 줄에 N개의 수가 주어진다.";

/// The values are 20 to 30 in the sample, and so may be 1 to 100.
fn scene(statement: &str) -> Scene {
    drafted(Scene::bare().testing("3\n30 20 30", Some("3")), statement)
}

fn drafted(mut scene: Scene, statement: &str) -> Scene {
    scene.problem.page = Some(Page::read(statement).unwrap());
    scene.problem.draft(None).unwrap();
    scene
}

fn most(call: &Call) -> u64 {
    call.numbers().skip(1).max().unwrap()
}

fn assumes(scene: &Scene) -> (String, Vec<String>) {
    let checked = scene.check();
    (
        checked.found().0.into(),
        checked.counterexample().assumes.iter().map(|it| it.en.clone()).collect(),
    )
}

#[test]
fn a_failure_that_needs_no_guess_is_shrunk_without_one() {
    let scene = scene(HALF_STATED).with("solution", wrong_if(|call| call.number() == 2));
    assert_eq!(assumes(&scene), ("2\n20 20".into(), Vec::new()));
}

#[test]
fn a_failure_that_needs_a_guess_says_which_and_takes_on_no_other() {
    let scene = scene(HALF_STATED).with(
        "solution",
        wrong_if(|call| most(call) > 50 && call.numbers().skip(1).all(|it| it >= 20)),
    );
    assert_eq!(
        assumes(&scene),
        ("1\n51".into(), vec!["a goes up to 100; the statement gives no upper bound".into()])
    );
}

#[test]
fn a_rare_failure_without_a_guess_is_preferred_to_a_common_one_with() {
    let fails = |call: &Call| {
        most(call) > 30 || call.input() == "1\n24\n" || call.number() == 7 && most(call) == 29
    };
    assert!(assumes(&scene(HALF_STATED).with("solution", wrong_if(fails))).1.is_empty());
}

#[test]
fn a_guess_on_which_the_references_often_break_blames_no_one() {
    let scene = scene(HALF_STATED).with("solution", wrong_if(|call| most(call) > 30));
    let scene = scene.with("second", |call| {
        if most(call) > 30 && most(call).is_multiple_of(2) { crashes() } else { right(call) }
    });
    let checked = scene.check();
    assert_eq!(checked.verdict(), Verdict::Accepted);
    assert!(checked.report.tally.drafted > Some(0));
}

#[test]
fn with_an_unread_rule_a_frequent_difference_takes_two_references() {
    let statement = format!("{HALF_STATED} 답이 있는 경우만 주어진다.");
    let scene = scene(&statement).with("solution", wrong_if(|call| call.number() != 3));
    assert_eq!(scene.check().verdict(), Verdict::Accepted);
    assert_eq!(scene.with("second", right).check().verdict(), Verdict::WrongAnswer);
}

#[test]
fn an_unread_rule_is_assumed_and_keeps_a_failing_example_whole() {
    let statement = format!("{HALF_STATED} 답이 있는 경우만 주어진다.");
    let (_, guesses) = assumes(
        &scene(&statement)
            .with("second", right)
            .with("solution", wrong_if(|call| call.number() == 2)),
    );
    assert!(matches!(&guesses[..], [guess] if guess.contains("답이 있는 경우만")));
    assert_eq!(
        assumes(&scene(&statement).with("solution", wrong_if(|_| true))),
        ("3\n30 20 30".into(), Vec::new())
    );
}

#[test]
fn the_references_reading_settles_which_number_counts_the_rows() {
    for counter in [0, 1] {
        let reads = move |call: &Call| {
            let (rows, lines) =
                (call.numbers().nth(counter).unwrap() as usize, call.input().lines().count());
            if lines > rows { prints(2) } else { crashes() }
        };
        let scene = drafted(Scene::bare().testing("2 2\n70 80 90\n60 50 40", Some("2")), "");
        let tally = scene.with("solution", reads).with("reference", reads).check().report.tally;
        assert!(tally.searched > 10 * tally.skipped, "{counter}: {} skipped", tally.skipped);
    }
}

fn voting(solution: u64, peers: [u64; 2]) -> Scene {
    let answers = |answer: u64| {
        move |call: &Call| prints(if call.number() == 2 { answer } else { call.number() })
    };
    let mut scene =
        Scene::of("n: 1..9").testing("3", Some("3")).with("solution", answers(solution));
    scene.problem.has_peers = true;
    scene.with("reference", answers(peers[0])).with("second", answers(peers[1]))
}

#[test]
fn peers_blame_a_source_only_with_a_majority() {
    assert_eq!(voting(7, [2, 2]).check().counterexample().agreeing.len(), 2);
    let outvoting = voting(2, [7, 2]).check();
    assert_eq!((outvoting.verdict(), outvoting.ids()), (Verdict::Accepted, Vec::new()));
    let undecided = voting(2, [7, 8]).check();
    assert_eq!((undecided.verdict(), undecided.ids()), (Verdict::Accepted, vec!["disputed"]));
}

#[test]
fn a_peer_that_fails_an_example_has_no_vote() {
    let scene = voting(7, [2, 2]).with("second", |_| prints(2));
    assert_eq!(scene.check().verdict(), Verdict::Accepted);
}
