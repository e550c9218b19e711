//! From a failure to a smaller one, by whatever the problem offers to keep an input legal.
//!
//! Whatever goes wrong here, the failure that it started from, or a smaller one, comes back.

mod described;
mod proof;
#[cfg(test)]
mod tests;
mod trials;

use std::time::Duration;

use banrye_base::fault::{Kind, Result};
use banrye_exec::program::Start;
use banrye_format::{Oracle, Reply, shrink_undescribed};
use trials::Trials;

use crate::budget::{Phase, share};
use crate::event::{Note, Stage};
use crate::judge::{Answer, Failure, Judge};
use crate::search::{Inputs, Made};

/// How often shrinking starts over because fresh runs contradict warm ones.
const MOST_ROUNDS: usize = 8;
/// Further cases of the search that are tried for a shorter failure, where it can be cut as well.
const CASES_BEFORE_CUTS: u64 = 128;

/// An input this short shrinks well enough without a description, so none is learned for it.
pub const SHORT_BYTES: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Minimality {
    /// Every smaller legal input was run, and passed.
    Smallest,
    SmallestFound,
    /// Nothing could tell a legal input from an illegal one, so none was cut.
    Uncut,
    /// It was not shrunk.
    AsFound,
}

/// How the shrinking went.
#[derive(Clone, Copy)]
pub struct Shrinking {
    pub minimality: Minimality,
    pub from_bytes: usize,
    pub runs: u64,
    pub time: Duration,
    /// The timer ended it.
    pub timed_out: bool,
}

impl Shrinking {
    pub fn none(failure: &Failure) -> Self {
        let (runs, time, timed_out) = Default::default();
        Self {
            minimality: Minimality::AsFound,
            from_bytes: failure.case.input.len(),
            runs,
            time,
            timed_out,
        }
    }
}

/// `failure` must have been confirmed, and what takes its place has been. `next_case` is the first
/// that the search has not tried.
pub fn minimize(
    judge: &Judge,
    inputs: &Inputs,
    failure: &mut Failure,
    next_case: u64,
) -> Shrinking {
    let (jury, mut shrinking) = (judge.jury(), Shrinking::none(failure));
    let is_slow = failure.run.timed_out()
        || failure.rejection.verdict.is_over_a_limit() && shrinking.from_bytes > SHORT_BYTES;
    let (budget, phase) =
        (jury.context.budget, if is_slow { Phase::ShrinkingALimit } else { Phase::Shrinking });
    if budget.time_for(phase).is_zero()
        // Chance would decide each step.
        || failure.run.timed_out() && failure.has_passed
        || !jury.runs_new_inputs()
        // Only a large input overflows so, and nothing answers one.
        || matches!(failure.case.answer, Some(Answer::Twin(..)))
        || failure.run.succeeded() && !jury.judges_new_inputs()
    {
        return shrinking;
    }
    jury.context.begin(Stage::Shrinking);
    let whole = budget.start(Phase::Unlimited);
    let mut shrink_in_rounds = || -> Result<()> {
        let timer = budget.start(phase);
        for _ in 0..MOST_ROUNDS {
            let mut trials = Trials::new(judge, failure, timer);
            let minimality = shrink(judge, inputs, &mut trials, next_case);
            shrinking.runs += trials.runs();
            let (smaller, is_final) = trials.finish();
            let holds = matches!(is_final, Ok(true)) || minimality != Minimality::Smallest;
            shrinking.minimality = if holds { minimality } else { Minimality::SmallestFound };
            shrinking.timed_out = timer.is_up() && shrinking.minimality != Minimality::Smallest;
            if failure.run.timed_out() && matches!(is_final, Ok(false)) {
                // What was too slow for the trials is in time: it is slow, and does not hang.
                (shrinking.minimality, shrinking.timed_out) = (Minimality::AsFound, false);
                break;
            }
            if let Some(smaller) = smaller {
                *failure = smaller;
            }
            if is_final? || timer.is_up() {
                break;
            }
        }
        Ok(())
    };
    if let Some(fault) = shrink_in_rounds().err().filter(|fault| fault.kind != Kind::Interrupted) {
        jury.context.note(Note::ShrinkingStopped(fault));
    }
    Shrinking { time: whole.elapsed(), ..shrinking }
}

fn shrink(judge: &Judge, inputs: &Inputs, trials: &mut Trials, next_case: u64) -> Minimality {
    let problem = judge.jury().problem;
    if inputs.draft().is_some() {
        let Some((description, input)) = inputs.values_of(trials.best_input()) else {
            return Minimality::AsFound;
        };
        // The judge may allow a smaller input than the draft does.
        return match described::shrink(description, input, None, trials) {
            Minimality::Smallest => Minimality::SmallestFound,
            minimality => minimality,
        };
    }
    let description = problem.description.as_ref().filter(|_| inputs.trusts_the_description());
    if let Some(description) = description {
        match description.read(trials.best_input()) {
            Ok(input) => return described::shrink(description, input, problem.builtin, trials),
            // It is legal, but more than the shrinker can hold.
            Err(fault) if description.validate(trials.best_input()).is_ok() => {
                trials.stop(fault);
                return Minimality::AsFound;
            }
            Err(_) => {}
        }
    }
    let may_cut = !problem.validators.is_empty();
    let is_short = trials.best_input().len() <= SHORT_BYTES;
    let learned = if is_short { inputs.learned() } else { inputs.learn().unwrap_or_default() };
    if let Some(description) = learned.and(inputs.description())
        && let Ok(input) = description.read(trials.best_input())
    {
        described::shrink(description, input, None, trials);
        // It may be too narrow, so there may be smaller inputs than any that it allows.
        let failing = trials.best_input().to_owned();
        shrink_undescribed(&failing, trials);
        return Minimality::SmallestFound;
    }
    // A short test is cut down sooner than the generators are built.
    if problem.has_inputs_to_search() && !(may_cut && is_short && next_case == 0) {
        by_other_cases(inputs, trials, next_case, may_cut);
    }
    if may_cut {
        let failing = trials.best_input().to_owned();
        shrink_undescribed(&failing, trials);
        return Minimality::SmallestFound;
    }
    match (description.is_some(), problem.has_inputs_to_search()) {
        (true, _) => Minimality::SmallestFound,
        (false, true) => Minimality::Uncut,
        (false, false) => Minimality::AsFound,
    }
}

/// Goes on with the search for a while, trying only inputs shorter than the best.
fn by_other_cases(inputs: &Inputs, trials: &mut Trials, mut next_case: u64, may_cut: bool) {
    let (share, end) = match may_cut {
        true => (share::OTHER_CASES_BEFORE_CUTS, next_case + CASES_BEFORE_CUTS),
        false => (share::OTHER_CASES, u64::MAX),
    };
    let timer = trials.timer.part(share);
    loop {
        let shorter = trials.best_input().len().saturating_sub(1);
        // Fresh, as there may be nothing to tell what a warm generator has got wrong.
        let make = |case| match inputs.make(case, shorter, Start::Fresh)? {
            Made::Input(input, _) if input.len() <= shorter => Ok(Some(input)),
            _ => Ok(None),
        };
        let replies = trials.take_first_failing(next_case, |it| it < end && !timer.is_up(), make);
        if replies.last() != Some(&Reply::Fails) {
            return;
        }
        next_case += replies.len() as u64;
    }
}
