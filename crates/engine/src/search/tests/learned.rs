//! Inputs from a description that is learned from the validator, and the doubts about them.

use crate::budget::Effort;
use crate::event::{Note, Stage};
use crate::judge::Verdict::{Accepted, RuntimeError};
use crate::minimize::Minimality;
use crate::testing::*;

fn scene() -> Scene {
    let scene = Scene::bare().accepted().validated_by("n: 1..3000\na[n]: 0..1e6");
    scene.testing("3\n1 2 3", Some("3")).searching(Effort::Cases(40))
}

fn holding(most: u64) -> impl Fn(&Call) -> Act {
    move |call| if call.number() > most { crashes() } else { right(call) }
}

#[test]
fn what_fails_only_when_large_is_found_and_shrunk_but_never_called_the_smallest() {
    let checked = scene().with("solution", holding(300)).shrinking(millis(3000)).check();
    let smallest = format!("301\n{}", ["0"; 301].join(" "));
    assert_eq!(
        (checked.verdict(), checked.found()),
        (RuntimeError, (&*smallest, Minimality::SmallestFound))
    );
    assert!(checked.counterexample().origin.is_inferred());
}

#[test]
fn the_validators_own_bound_is_reached_and_is_learned_only_once() {
    let scene = scene().with("solution", holding(2999)).shrinking(millis(0));
    for is_first in [true, false] {
        let checked = scene.check();
        assert!(checked.found().0.starts_with("3000\n"));
        assert_eq!(checked.stages.contains(&Stage::Learning), is_first);
    }
}

#[test]
fn an_input_on_which_a_reference_breaks_is_skipped_and_no_counterexample() {
    assert_eq!(scene().check().report.tally.skipped, 0);
    let is_long = |call: &Call| call.number() > 5;
    for scene in [
        scene().with("reference", holding(5)),
        scene().with("reference", wrong_if(is_long)).with("second", right),
        scene().with("solution", wrong_if(is_long)).with("second", holding(5)),
    ] {
        let checked = scene.check();
        assert_eq!(checked.verdict(), Accepted);
        assert!(checked.report.tally.skipped > 0 && checked.report.tally.searched > 0);
    }
}

#[test]
fn without_a_reference_crashes_are_still_found_and_one_is_asked_for() {
    let checked =
        scene().without_a_reference().with("solution", holding(300)).shrinking(millis(0)).check();
    assert_eq!(checked.verdict(), RuntimeError);
    assert!(matches!(checked.notes[..], [Note::NoReference]));
}
