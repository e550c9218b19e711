//! The stages together, with a fake executor. The problem is to print the input, from 1 to 1000.

use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::time::Duration;

use banrye_base::text::Message;
use banrye_exec::process::Ending;
use banrye_exec::program::fake::{Act, Call, FakeMachine, FakeProgram, prints};
use banrye_format::Format;
use parking_lot::Mutex;

use super::*;
use crate::minimize::Minimality;
use crate::problem::{Description, Generator, Reference};
use crate::search::Effort;

#[derive(Default)]
struct Notes(Mutex<String>);

impl Observer for Notes {
    fn begin(&self, _: Stage) {}
    fn step(&self) {}
    fn note(&self, note: Message) {
        *self.0.lock() += &note.en;
    }
}

fn right(call: &Call) -> Act {
    prints(call.number())
}

/// Right unless `fails`.
fn wrong_if(fails: impl Fn(&Call) -> bool + Send + Sync + 'static) -> FakeProgram {
    FakeProgram::new(move |call| prints(call.number() + u64::from(fails(call))))
}

/// True at every `period`th call.
fn every(period: u64) -> impl Fn() -> bool {
    let calls = AtomicU64::new(0);
    move || (calls.fetch_add(1, SeqCst) + 1).is_multiple_of(period)
}

/// The report and the notes. A program that is not given is right.
fn checked<const N: usize>(programs: [(&'static str, FakeProgram); N]) -> (Report, String) {
    let defaults = ["solution", "reference"].map(|name| (name, FakeProgram::new(right)));
    let machine = FakeMachine(defaults.into_iter().chain(programs).collect());
    let generator = machine.0.contains_key("generator").then(|| Source::new("generator"));
    let problem = Problem {
        description: Some(Description { format: Format::parse("n: 1..1000").unwrap(), path: None }),
        reference: Reference::Program(Source::new("reference")),
        generators: generator
            .into_iter()
            .map(|source| Generator::Program { source: Box::new(source), arguments: Vec::new() })
            .collect(),
        ..Problem::default()
    };
    let (search, shrink_time) = (Effort::Cases(300), Duration::from_secs(600));
    let plan = Plan {
        only: None,
        lists_tests: false,
        search,
        learns: true,
        shrink_time,
        edit_time: None,
        seed: 0,
        jobs: 1,
    };
    let notes = Arc::new(Notes::default());
    let report = check(
        &Source::new("solution"),
        &problem,
        &plan,
        &machine,
        notes.clone(),
        &Cancel::default(),
    );
    (report, notes.0.lock().clone())
}

#[track_caller]
fn assert_found(report: &Report, input: &str, minimality: Minimality) {
    let found = report.counterexample().expect("a counterexample");
    assert_eq!((found.input.trim(), found.shrinking.minimality), (input, minimality));
}

#[test]
fn a_faithful_runtime_does_most_of_the_work() {
    let fresh_runs = Arc::new(AtomicU64::new(0));
    let counter = fresh_runs.clone();
    let counted = wrong_if(move |call| counter.fetch_add(call.fresh.into(), SeqCst) == u64::MAX);
    let (report, notes) = checked([("solution", counted)]);
    assert_eq!((report.exit_code(), report.tally.searched, notes.as_str()), (0, 300, ""));
    assert!((5..45).contains(&fresh_runs.load(SeqCst)));
}

#[test]
fn a_failure_of_warm_runs_alone_is_no_verdict() {
    let (report, notes) =
        checked([("solution", wrong_if(|call| !call.fresh && call.number() > 500))]);
    assert_eq!((report.exit_code(), report.tally.searched), (0, 300));
    assert!(notes.contains("Two runs of solution"), "{notes}");
}

#[test]
fn passes_of_a_runtime_that_lost_its_trust_are_redone() {
    // Only fresh runs fail on 7, which the search passes early. The runtime goes astray at its end.
    let warm_runs = AtomicU64::new(0);
    let solution = FakeProgram::new(move |call| match call.fresh {
        true => prints(call.number() + u64::from(call.number() == 7)),
        false if warm_runs.fetch_add(1, SeqCst) == 250 => prints(0),
        false => right(call),
    });
    assert_found(&checked([("solution", solution)]).0, "7", Minimality::Smallest);
}

#[test]
fn two_runtimes_that_agree_on_nonsense_are_found_out_even_at_the_very_end() {
    let falls_silent = |fresh: FakeProgram| {
        let warm_runs = AtomicU64::new(0);
        FakeProgram::new(move |call| match call.fresh {
            false if warm_runs.fetch_add(1, SeqCst) >= 100 => Act::Prints(String::new()),
            false => right(call),
            true => fresh.0(call),
        })
    };
    let solution = falls_silent(wrong_if(|call| call.number() == 50));
    let (report, _) =
        checked([("solution", solution), ("reference", falls_silent(FakeProgram::new(right)))]);
    assert_found(&report, "50", Minimality::Smallest);
}

#[test]
fn the_smallest_is_the_smallest_in_fresh_runs() {
    let solution = wrong_if(|call| call.number() >= 20 || (call.fresh && call.number() == 13));
    assert_found(&checked([("solution", solution)]).0, "13", Minimality::Smallest);
}

#[test]
fn shrinking_goes_on_fresh_where_warm_runs_overshoot() {
    let solution = wrong_if(|call| call.number() >= if call.fresh { 343 } else { 340 });
    assert_found(&checked([("solution", solution)]).0, "343", Minimality::Smallest);
}

#[test]
fn a_warm_reference_that_errs_blames_no_one() {
    let (report, notes) =
        checked([("reference", wrong_if(|call| !call.fresh && call.number() > 500))]);
    assert_eq!(report.exit_code(), 0);
    assert!(notes.contains("Two runs of reference"), "{notes}");
}

#[test]
fn a_reference_that_gives_two_answers_gives_no_verdict() {
    let now_and_then = every(20);
    let (report, _) = checked([("reference", wrong_if(move |_| now_and_then()))]);
    let fault = report.outcome.err().unwrap();
    assert!(fault.kind == Kind::Reference && fault.message.en.contains("two different answers"));
}

#[test]
fn an_input_that_only_a_warm_generator_makes_is_no_counterexample() {
    let warm_runs = AtomicU64::new(0);
    let generator = FakeProgram::new(move |call| match call.fresh {
        false if warm_runs.fetch_add(1, SeqCst) >= 20 => prints(1000),
        _ => prints(call.job.seed.unwrap() % 999 + 1),
    });
    let (report, _) =
        checked([("generator", generator), ("solution", wrong_if(|call| call.number() == 1000))]);
    assert_eq!((report.exit_code(), report.tally.searched), (0, 300));
    assert!(report.tally.distinct > 200);
}

#[test]
fn a_solution_that_fails_now_and_then_is_flaky_and_gets_no_smallest() {
    for period in [2, 10, 90] {
        let now_and_then = every(period);
        let (report, _) = checked([("solution", wrong_if(move |_| now_and_then()))]);
        let found = report.counterexample().unwrap();
        assert!(found.causes.is_flaky() && found.shrinking.minimality != Minimality::Smallest);
    }
}

#[test]
fn a_solution_that_passed_an_input_before_is_flaky_however_steadily_it_fails_now() {
    let runs = AtomicU64::new(0);
    let (report, _) = checked([("solution", wrong_if(move |_| runs.fetch_add(1, SeqCst) > 100))]);
    assert_found(&report, "1", Minimality::SmallestFound);
    assert!(report.counterexample().unwrap().causes.is_flaky());
}

#[test]
fn a_pass_just_within_the_limit_does_not_make_a_time_out_flaky() {
    for (milliseconds, is_flaky) in [(1990, false), (1, true)] {
        let fresh_runs = AtomicU64::new(0);
        let solution = FakeProgram::new(move |call| match call.number() {
            ..500 => right(call),
            number if call.fresh && fresh_runs.fetch_add(1, SeqCst) == 0 => {
                Act::PrintsAfter(format!("{number}\n"), Duration::from_millis(milliseconds))
            }
            _ => Act::Ends(Ending::OverCpuTime),
        });
        let (report, _) = checked([("solution", solution)]);
        assert_eq!(report.counterexample().unwrap().causes.is_flaky(), is_flaky);
    }
}

#[test]
fn a_time_out_counts_only_fresh() {
    let slow = |when_fresh| {
        FakeProgram::new(move |call| match call.number() >= 5 && (when_fresh || !call.fresh) {
            true => Act::Ends(Ending::OverCpuTime),
            false => right(call),
        })
    };
    assert_eq!(checked([("solution", slow(false))]).0.exit_code(), 0);
    assert_found(&checked([("solution", slow(true))]).0, "5", Minimality::Smallest);
}
