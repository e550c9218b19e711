use banrye_base::clock::FakeClock;
use banrye_code::Grammar;

use super::*;

fn milliseconds(allowance: Allowance, phase: Phase) -> u128 {
    Budget { clock: &FakeClock::default(), allowance, began: Duration::ZERO }
        .start(phase)
        .left()
        .as_millis()
}

fn searching(search: Effort) -> Allowance {
    Allowance { search, ..Allowance::default() }
}

#[test]
fn the_searchs_phases_follow_its_time() {
    let own = |has_learned, excused| Phase::Search { has_learned, excused: millis(excused) };
    for (phase, usual, of_30_seconds) in [
        (own(false, 0), 3000, 30_000),
        (own(true, 0), 2000, 20_000),
        (own(false, 500), 3500, 30_500),
        (own(false, 999_000), 9000, 63_000),
        (Phase::Extension { is_interactive: false }, 9000, 90_000),
        (Phase::Extension { is_interactive: true }, 45_000, 450_000),
        (Phase::FullSize, 3000, 30_000),
        (Phase::FirstFullSize, 15_000, 30_000),
        (Phase::Mixed, 1500, 15_000),
        (Phase::Survey, 1800, 18_000),
        (Phase::Hunt(seconds(3)), 9000, 36_000),
        (Phase::Learning, 8000, 8000),
    ] {
        let efforts = [Effort::Usual, Effort::Time(seconds(30))];
        assert_eq!(
            efforts.map(|it| milliseconds(searching(it), phase)),
            [usual, of_30_seconds],
            "{phase:?}"
        );
        let is_fixed = usual == of_30_seconds;
        assert_eq!(
            milliseconds(searching(Effort::Cases(1)), phase) > 1 << 40,
            !is_fixed,
            "{phase:?}"
        );
    }
}

#[test]
fn the_later_phases_keep_to_what_the_user_allows() {
    let short = Allowance {
        shrinking: millis(700),
        editing: Some(Editing::Time(seconds(5))),
        ..Allowance::default()
    };
    for (phase, expected) in [
        (Phase::Shrinking, [10_000, 700]),
        (Phase::ShrinkingALimit, [2000, 700]),
        (Phase::Editing { has_a_condition: true }, [0, 5000]),
        (Phase::Unconfirmed(millis(10)), [200; 2]),
        (Phase::Unconfirmed(millis(100)), [800; 2]),
    ] {
        assert_eq!(
            [Allowance::default(), short].map(|it| milliseconds(it, phase)),
            expected,
            "{phase:?}"
        );
    }
}

#[test]
fn an_edit_gets_a_short_search_and_still_the_full_size() {
    let budget = Budget {
        clock: &FakeClock::default(),
        allowance: searching(Effort::Cases(9)),
        began: Duration::ZERO,
    };
    for (is_shown, time) in [(true, 1500), (false, 400)] {
        let edits = budget.for_an_edit(is_shown);
        assert_eq!(edits.allowance.search, Effort::Time(millis(time)));
        assert_eq!(edits.time_for(Phase::FirstFullSize), seconds(15));
    }
}

#[test]
fn the_quicker_a_program_the_more_often_it_is_rerun() {
    let count = |reruns: Reruns, each| {
        (0..).take_while(|&run| reruns.allow(run, millis(run * each))).count()
    };
    assert_eq!([1, 10, 600, 60_000].map(|each| count(Reruns::TO_DOUBT, each)), [100, 50, 5, 2]);
    assert_eq!([1, 10, 60_000].map(|each| count(Reruns::TO_REPRODUCE, each)), [500, 200, 3]);
}

#[test]
fn each_short_run_has_its_floor_and_its_ceiling() {
    let of_limits =
        |time: fn(Duration) -> Duration| [100, 1000, 8000].map(|it| time(millis(it)).as_millis());
    assert_eq!(of_limits(|limit| run::to_shrink(millis(1), limit)), [100, 500, 500]);
    assert_eq!(of_limits(|limit| run::to_shrink(millis(300), limit)), [100, 1000, 3000]);
    assert_eq!(of_limits(run::to_shrink_a_time_out), [100, 150, 500]);
    assert_eq!(of_limits(run::to_repeat_a_time_out), [50, 400, 400]);
    assert_eq!(of_limits(|limit| run::growth::top(limit, millis(1))), [33, 150, 800]);
    assert_eq!(of_limits(|limit| run::growth::top(limit, millis(20))), [33, 300, 800]);
    assert_eq!(of_limits(|top| run::growth::least(top, millis(20))), [16, 40, 40]);
    assert_eq!(of_limits(run::to_profile), [600, 600, 3200]);
    assert_eq!(of_limits(run::to_fill_memory), [900, 8100, 64_100]);
    assert_eq!(of_limits(run::to_drop_prints), [800, 6200, 48_200]);
    assert!(run::to_start_a_variant(Grammar::Java) > run::to_start_a_variant(Grammar::C));
    let least =
        [Grammar::C, Grammar::Python, Grammar::Java].map(|it| run::least_for_a_variant(Some(it)));
    assert_eq!(least, [20, 60, 100].map(millis));
}

#[test]
fn the_lists_of_likely_inputs_leave_time_to_shrink() {
    let tiny_and_delicate = 2.0 * share::LIKELY_INPUTS;
    assert!(tiny_and_delicate < 1.0, "{tiny_and_delicate}");
}
