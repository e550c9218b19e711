//! Tries inputs at full size, in fresh runs, so that the solution's own time and memory show.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use banrye_base::fault::{Kind, Result};
use banrye_base::text::fingerprint;
use banrye_exec::program::Start;
use banrye_format::{Extreme, Scale};

use super::hunt::Prober;
use super::inputs::Inputs;
use super::tally::Tally;
use crate::judge::{Case, Failure, Judge, Judged, Origin, is_beyond_doubt, judge_unless_doubted};
use crate::problem::Rules;

/// So many shapes are tried however short the search is, and more until one is legal.
const LEAST_SHAPES: usize = 3;
const TIME_FOR_THE_LEAST: Duration = Duration::from_secs(15);
const MOST_MIXED: u64 = 16;

/// Further shapes are tried for as long as `time` lasts. Where no source knows the limits, the
/// `longest` input of the search stands in.
pub fn try_largest<'a>(
    judge: &Judge,
    inputs: &Inputs,
    rules: &'a Rules,
    longest: Option<(String, Origin)>,
    time: Duration,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let (started, mut tried) = (Instant::now(), HashSet::new());
    for (position, extreme) in Extreme::ALL.into_iter().enumerate() {
        let is_owed = position < LEAST_SHAPES || tally.full_size == Some(false);
        let is_owed = is_owed && judge.jury().answers.excused() == 0;
        if started.elapsed() >= if is_owed { time.max(TIME_FOR_THE_LEAST) } else { time } {
            break;
        }
        for source in inputs.sources() {
            judge.jury().context.cancel.check()?;
            let largest = source.largest(inputs.seed, extreme)?;
            let Some((drawn, producer)) =
                largest.filter(|(it, _)| tried.insert(fingerprint(&it.text)))
            else {
                continue;
            };
            let case = Case::unanswered(drawn.text, rules, Origin::Largest(producer, extreme));
            if let Some(failure) = try_one(judge, case, drawn.is_full_size, tally)? {
                return Ok(Some(failure));
            }
        }
    }
    let is_needed = tally.full_size != Some(true) || judge.jury().problem.builtin.is_some();
    let Some((input, origin)) = longest.filter(|_| is_needed) else { return Ok(None) };
    let known = tally.full_size.map(|_| false);
    try_one(judge, Case::unanswered(input, rules, origin), known, tally)
}

/// Inputs at full size whose parameters are anywhere in their ranges, for as long as `time` lasts.
pub fn try_mixed<'a>(
    prober: Prober,
    rules: &'a Rules,
    time: Duration,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let (started, draws) =
        (Instant::now(), if tally.is_full_size_compared { MOST_MIXED } else { 0 });
    let mixed = (0..draws).map_while(|draw| prober.described.format.mixed(prober.seed, draw));
    for blueprint in mixed.take_while(|_| started.elapsed() < time) {
        if let Some(failure) = prober.try_shape((&blueprint, Scale::FULL), rules, tally)? {
            return Ok(Some(failure));
        }
    }
    Ok(None)
}

pub(super) fn try_one<'a>(
    judge: &Judge,
    mut case: Case<'a>,
    is_full_size: Option<bool>,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let (answers, is_learned) = (judge.jury().answers, case.origin.is_learned());
    case.answer = match answers.of_large(&case, is_full_size == Some(true)) {
        Err(fault) if fault.kind.is_in_answering() && is_learned => return Ok(None),
        // A brute force is seldom written to hold this much.
        Err(fault) if fault.kind == Kind::Reference => None,
        answer => answer?,
    };
    let compared = judge.jury().judges(&case).then_some(case.input.len());
    let Some(judged) = judge_unless_doubted(judge, case, Start::Fresh)? else { return Ok(None) };
    match &judged {
        Judged::Passed(run) => tally.note_memory(run),
        Judged::Failed(failure) if !is_beyond_doubt(judge, failure)? => return Ok(None),
        Judged::Failed(_) => {}
    }
    tally.longest_compared = tally.longest_compared.max(compared.unwrap_or(0));
    tally.is_full_size_compared |= compared.is_some() && is_full_size == Some(true);
    if tally.full_size != Some(true) {
        tally.full_size = is_full_size;
    }
    Ok(judged.failure())
}
