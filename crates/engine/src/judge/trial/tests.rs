//! Each purpose's terms, against each thing that can go wrong with an input.

use banrye_exec::process::Ending;

use super::*;
use crate::judge::{Origin, Producer};
use crate::testing::*;

const LARGE: Purpose = Purpose::Large(Largeness { is_full_size: true, is_validated: true });
const SEARCH: Purpose = Purpose::Search(Start::Warm);

fn case<'a>(judge: &Judge<'a>, input: u64, producer: Producer) -> Case<'a> {
    Case::unanswered(format!("{input}\n"), &judge.jury().problem.rules, Origin::Search(0, producer))
}

fn failure<'a>(judge: &Judge<'a>, input: u64) -> Failure<'a> {
    judge
        .trial(&mut case(judge, input, Producer::Description), Purpose::Test)
        .unwrap()
        .failure()
        .unwrap()
}

fn name(trial: Result<Trial>) -> &'static str {
    match trial {
        Ok(Trial::Illegal) => "illegal",
        Ok(Trial::Unanswered(None)) => "unrun",
        Ok(Trial::Unanswered(Some(_))) => "unanswered",
        Ok(Trial::Disputed) => "disputed",
        Ok(Trial::Passed(_)) => "passed",
        Ok(Trial::Failed(_)) => "failed",
        Err(_) => "fault",
    }
}

/// Of the input 1, as a test, in the search, as a large input, in shrinking, in a proof and in
/// sifting. The solution must fail on 9.
fn outcomes(scene: impl Fn() -> Scene, producer: &Producer) -> String {
    let outcome = |position: usize| {
        scene().judged(|judge| {
            let first = failure(judge, 9);
            let purposes = [
                Purpose::Test,
                SEARCH,
                LARGE,
                Purpose::Shrink(&first),
                Purpose::Proof,
                Purpose::Sift,
            ];
            name(judge.trial(&mut case(judge, 1, producer.clone()), purposes[position]))
        })
    };
    Vec::from_iter((0..6).map(outcome)).join(" ")
}

/// What it does on 1. It is right on all else.
fn on_one(act: fn() -> Act) -> impl Fn(&Call) -> Act {
    move |call| if call.number() == 1 { act() } else { right(call) }
}

fn scene() -> Scene {
    Scene::bare().with("solution", wrong_if(|call| call.number() == 9))
}

fn failing() -> Scene {
    Scene::bare().with("solution", wrong_if(|_| true))
}

#[test]
fn each_purpose_has_its_terms() {
    let described = |scene: fn() -> Scene| outcomes(scene, &Producer::Description);
    assert_eq!(described(scene), "passed passed passed passed passed passed");
    assert_eq!(described(failing), "failed failed failed failed failed failed");
    assert_eq!(
        described(|| scene().validated_by("n: 2..9")),
        "passed passed passed illegal illegal passed"
    );
    assert_eq!(
        described(|| scene().with("validator", |_| hangs())),
        "passed passed passed illegal illegal passed"
    );
    assert_eq!(
        described(|| scene().with("reference", on_one(hangs))),
        "unanswered unrun unanswered unrun unrun unrun"
    );
    assert_eq!(
        described(|| scene().with("reference", on_one(crashes))),
        "fault fault unanswered disputed disputed disputed"
    );
    assert_eq!(
        described(|| failing().with("second", on_one(|| prints(7)))),
        "failed failed disputed disputed disputed disputed"
    );
}

#[test]
fn the_reference_gets_more_time_where_its_answer_matters_more() {
    let taking = |time| {
        outcomes(
            || scene().with("reference", move |call| right(call).after(millis(time))),
            &Producer::Description,
        )
    };
    assert_eq!(taking(500), "passed passed passed passed passed unrun");
    assert_eq!(taking(5000), "passed unrun unanswered unrun unrun unrun");
}

#[test]
fn a_given_input_is_asked_about_whatever_has_been_too_large() {
    let calls = Counter::default();
    let slow_at_first = move |call: &Call| if calls.next() == 0 { hangs() } else { right(call) };
    scene().with("reference", slow_at_first).judged(|judge| {
        let trial =
            |purpose| name(judge.trial(&mut case(judge, 1000, Producer::Description), purpose));
        assert_eq!(
            [Purpose::Test, Purpose::Test, Purpose::Given].map(trial),
            ["unanswered", "unanswered", "passed"]
        );
    });
}

#[test]
fn a_learned_input_on_which_the_jury_breaks_or_splits_is_disputed() {
    let learned = |scene: fn() -> Scene| outcomes(scene, &Producer::Learned);
    let disputed = "disputed disputed disputed disputed disputed disputed";
    assert_eq!(learned(|| scene().with("reference", on_one(crashes))), disputed);
    assert_eq!(
        learned(|| failing().with("second", on_one(crashes))),
        "failed failed disputed disputed disputed disputed"
    );
    let gives_up =
        |call: &Call| ends(Ending::Exited(if call.job.files[0].1 == b"1\n" { 3 } else { 1 }));
    assert_eq!(outcomes(|| failing().with("checker", gives_up), &Producer::Learned), disputed);

    // With no reference to show that the input is too loose, a checker that breaks is at fault.
    scene().without_a_reference().with("checker", gives_up).judged(|judge| {
        let mut case =
            Case { answer: Some(Answer::Stored("1".into())), ..case(judge, 1, Producer::Learned) };
        assert_eq!(name(judge.trial(&mut case, SEARCH)), "fault");
    });
}

#[test]
fn without_a_reference_only_a_crash_is_looked_for() {
    let crashing = |call: &Call| if call.number() == 9 { crashes() } else { right(call) };
    assert_eq!(
        outcomes(
            || scene().without_a_reference().with("solution", crashing),
            &Producer::Description
        ),
        "unanswered unanswered unanswered unanswered unrun unrun"
    );
}

#[test]
fn a_run_has_the_start_and_the_limits_of_its_purpose() {
    let solution = |call: &Call| match call.number() {
        7 => hangs(),
        8 => right(call).using(u64::MAX),
        9 => crashes(),
        _ => prints(format!(
            "{} {}",
            call.job.limits.cpu.as_millis(),
            call.job.limits.memory_bytes >> 20
        )),
    };
    scene().with("solution", solution).judged(|judge| {
        // The first warm runs are repeated fresh.
        (0..10).for_each(|input| {
            drop(judge.trial(&mut case(judge, 100 + input, Producer::Description), SEARCH));
        });
        let [hang, hog, crash] = [7, 8, 9].map(|input| failure(judge, input));
        for (input, (purpose, expected)) in (20..).zip([
            (Purpose::Test, (true, "1000 512")),
            (SEARCH, (false, "1000 512")),
            (Purpose::Search(Start::Fresh), (true, "1000 512")),
            (LARGE, (true, "1000 512")),
            (Purpose::Shrink(&crash), (false, "500 512")),
            (Purpose::Shrink(&hang), (true, "150 512")),
            (Purpose::Shrink(&hog), (true, "1000 563")),
            (Purpose::Proof, (true, "1000 512")),
            (Purpose::Sift, (false, "250 512")),
        ]) {
            let trial =
                judge.trial(&mut case(judge, input, Producer::Description), purpose).unwrap();
            let run = trial.run().unwrap();
            assert_eq!((run.fresh, str::from_utf8(&run.stdout).unwrap().trim()), expected);
        }
    });
}

#[test]
fn a_suspicion_counts_once_fresh_runs_and_the_jury_bear_it_out() {
    let confirmed = |scene: Scene, purpose: Option<Purpose>, retry| {
        scene.judged(|judge| {
            let mut suspicion = failure(judge, 9);
            (suspicion.run.fresh, suspicion.case.origin) =
                (false, Origin::Search(0, Producer::Learned));
            let first = suspicion.clone();
            name(judge.confirm(suspicion, purpose.unwrap_or(Purpose::Shrink(&first)), retry))
        })
    };
    let now_and_then = || {
        let runs = Counter::default();
        scene().with("solution", wrong_if(move |_| runs.next().is_multiple_of(3)))
    };
    assert_eq!(confirmed(scene(), Some(SEARCH), Retry::Never), "failed");
    assert_eq!(confirmed(now_and_then(), Some(SEARCH), Retry::Never), "passed");
    assert_eq!(confirmed(now_and_then(), Some(SEARCH), Retry::IfItPasses), "failed");
    for (purpose, refused, contradicted) in [
        (Some(SEARCH), "illegal", "disputed"),
        (Some(Purpose::Test), "failed", "disputed"),
        (None, "illegal", "disputed"),
    ] {
        assert_eq!(confirmed(scene().validated_by("n: 1..8"), purpose, Retry::Never), refused);
        assert_eq!(
            confirmed(scene().with("second", wrong_if(|_| true)), purpose, Retry::Never),
            contradicted
        );
    }
}

#[test]
fn what_did_not_fail_is_recalled_until_it_is_in_doubt() {
    let solution = |call: &Call| match call.number() {
        3 => hangs(),
        4 => right(call).using(530 << 20),
        5 => prints(call.fresh),
        8 => right(call).using(u64::MAX),
        number => prints(number + u64::from(number == 9)),
    };
    scene().with("solution", solution).judged(|judge| {
        let [wrong, hog] = [9, 8].map(|input| failure(judge, input));
        let shrink = Purpose::Shrink(&wrong);
        let recall =
            |input, purpose| judge.recall(&case(judge, input, Producer::Description), purpose);
        let after = |input, purpose| {
            judge.trial(&mut case(judge, input, Producer::Description), purpose).unwrap();
            recall(input, shrink)
        };
        assert_eq!(after(1, SEARCH), Some(Known::Passed { fresh: false }));
        assert_eq!(recall(1, Purpose::Proof), None);
        assert_eq!(after(2, Purpose::Test), Some(Known::Passed { fresh: true }));
        assert_eq!(recall(2, Purpose::Proof), Some(Known::Passed { fresh: true }));
        assert_eq!(
            [after(9, shrink), after(3, SEARCH), after(3, shrink)],
            [None, None, Some(Known::Useless)]
        );
        // It has passed only under the wider limit of its trial.
        assert_eq!(after(4, Purpose::Shrink(&hog)), Some(Known::Useless));

        judge.forget();
        assert_eq!(
            [recall(1, shrink), after(1, SEARCH)],
            [None, Some(Known::Passed { fresh: false })]
        );
        // A warm and a fresh run differ.
        assert_eq!([after(5, SEARCH), after(5, Purpose::Test), recall(1, shrink)], [None; 3]);
    });
}

#[test]
fn an_input_that_the_search_could_not_judge_is_left_to_the_shrinker() {
    scene().with("reference", on_one(crashes)).judged(|judge| {
        let (first, mut case) = (failure(judge, 9), case(judge, 1, Producer::Learned));
        assert_eq!(name(judge.trial(&mut case, SEARCH)), "disputed");
        assert_eq!(judge.recall(&case, Purpose::Shrink(&first)), None);
    });
}

#[test]
fn a_validator_that_hangs_is_at_fault_until_there_is_a_counterexample() {
    scene().with("validator", |_| hangs()).judged(|judge| {
        let first = failure(judge, 9);
        let confirmed = |purpose| name(judge.confirm(first.clone(), purpose, Retry::Never));
        assert_eq!([SEARCH, Purpose::Shrink(&first)].map(confirmed), ["fault", "illegal"]);
    });
}

#[test]
fn the_wait_for_a_slow_reference_is_added_up() {
    scene().with("reference", |call| right(call).after(millis(call.number()))).judged(|judge| {
        for input in [50, 300, 400] {
            judge.trial(&mut case(judge, input, Producer::Description), Purpose::Test).unwrap();
        }
        assert!((millis(500)..millis(510)).contains(&judge.waited()));
    });
}
