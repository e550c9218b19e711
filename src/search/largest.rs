//! Tries inputs at full size, in fresh runs, so that the solution's own time and memory show.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::inputs::Inputs;
use super::tally::Tally;
use crate::fault::{Kind, Result};
use crate::format::Extreme;
use crate::judge::{Case, Failure, Judge, Judged, Origin, TIME_AN_INPUT, is_beyond_doubt};
use crate::problem::Rules;
use crate::program::Start;
use crate::text::fingerprint;

/// So many shapes are tried however long they take.
const LEAST_SHAPES: usize = 3;

/// Further shapes are tried for as long as `time` lasts. Where no source knows the limits, the
/// `longest` input of the search stands in.
pub fn try_largest<'a>(
    judge: &dyn Judge,
    inputs: &Inputs,
    rules: &'a Rules,
    longest: Option<(String, Origin)>,
    time: Duration,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let (started, mut tried) = (Instant::now(), HashSet::new());
    let is_due = |(position, _): &(usize, _)| *position < LEAST_SHAPES || started.elapsed() < time;
    for (_, extreme) in Extreme::ALL.into_iter().enumerate().take_while(is_due) {
        for source in inputs.sources() {
            judge.jury().context.cancel.check()?;
            let largest = source.largest(inputs.seed, extreme)?;
            let Some((drawn, producer)) =
                largest.filter(|(it, _)| tried.insert(fingerprint(&it.text)))
            else {
                continue;
            };
            let case =
                Case { input: drawn.text, answer: None, rules, origin: Origin::Largest(producer) };
            if let Some(failure) = try_one(judge, case, drawn.is_full_size, tally)? {
                return Ok(Some(failure));
            }
        }
    }
    let is_needed = tally.full_size != Some(true) || judge.jury().problem.builtin.is_some();
    let Some((input, origin)) = longest.filter(|_| is_needed) else { return Ok(None) };
    let known = tally.full_size.map(|_| false);
    try_one(judge, Case { input, answer: None, rules, origin }, known, tally)
}

fn try_one<'a>(
    judge: &dyn Judge,
    mut case: Case<'a>,
    is_full_size: Option<bool>,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let (answers, is_learned) = (judge.jury().answers, case.origin.is_learned());
    case.answer = match answers.within_capacity(&case.input, Start::Fresh, TIME_AN_INPUT) {
        Err(fault) if fault.kind == Kind::Reference && is_learned => return Ok(None),
        // A brute force is seldom written to hold this much.
        Err(fault) if fault.kind == Kind::Reference => None,
        Ok(None) if is_learned && answers.are_of_accepted_solutions() => return Ok(None),
        answer => answer?,
    };
    let compared = case.answer.as_ref().map(|_| case.input.len());
    let judged = judge.judge(case, Start::Fresh)?;
    match &judged {
        Judged::Passed(run) => tally.measure(run),
        Judged::Failed(failure) if !is_beyond_doubt(judge.jury(), failure)? => return Ok(None),
        Judged::Failed(_) => {}
    }
    tally.longest_compared = tally.longest_compared.max(compared.unwrap_or(0));
    tally.is_full_size_compared |= compared.is_some() && is_full_size == Some(true);
    tally.full_size = is_full_size.map(|it| it || tally.full_size == Some(true));
    Ok(judged.failure())
}
