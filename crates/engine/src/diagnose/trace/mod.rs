//! The solution's own run, step by step.
//!
//! An [`instrument`]ed copy runs on the input and writes a [`log`], which [`replay`] turns into
//! [`steps`]. A long run records its first steps and only counts the rest. A second run then records
//! those around the first wrong value, or the last ones. Nothing is shown of a copy that does not
//! act as the real run did.

mod copy;
mod dialogue;
mod divergence;
mod instrument;
mod log;
mod replay;
mod steps;
mod value;

use banrye_base::fault::{Fault, Result};
use banrye_code::{Code, Unread};
use banrye_exec::parallel::join;
use banrye_exec::process::Run;
use copy::InstrumentedCopy;
use log::{Log, Window};
use replay::Replay;
pub use steps::{Binding, Divergence, Effect, Event, Extent, Frame, Step, Trace};
pub use value::{Container, Group, Value};

use super::Change;
use crate::judge::{Case, Judge, Judged};

const FIRST_STEPS: u64 = 2000;
const LAST_STEPS: u64 = 1000;
/// Of those, so many come before the last count that is known to be early enough.
const LEAD: u64 = 500;

/// Why there is no trace.
#[derive(Clone)]
pub enum Untraced {
    Unread(Unread),
    /// Its copy would take too long to build.
    TooLong,
    Unbuilt,
    /// No copy of it may be run without a guard.
    Unguarded,
    /// The copy's output or ending was not the real run's.
    Differs,
    /// Its dialogue ended in a wait or a flood, which no file can stand in for.
    Unrepeatable,
    /// Ctrl-C, too.
    Failed(Fault),
}

/// A run to retrace.
#[derive(Clone, Copy)]
pub struct Subject<'s> {
    pub case: &'s Case<'s>,
    pub run: &'s Run,
    /// The byte of its output where the first wrong value starts.
    pub wrong_at: Option<usize>,
    /// What mends it.
    pub edit: Option<&'s Change>,
}

pub fn trace(judge: &Judge, subject: Subject) -> Result<Trace, Untraced> {
    let code = judge.solution().parse().map_err(Untraced::Unread)?;
    if let Some(dialogue) = &subject.run.dialogue {
        return dialogue::trace(judge, &code, subject, dialogue).map_err(Untraced::Failed)?;
    }
    let mended = || {
        let text = subject.edit?.applied_to(&code.text);
        of_mended(judge, &Code::parse_generated(text, code.grammar), subject.case).ok()?
    };
    let signature = judge.solution().driver().map(|it| &it.signature);
    // What a function prints has no part in what is wrong.
    let printing =
        Subject { wrong_at: subject.wrong_at.filter(|_| signature.is_none()), ..subject };
    let (own, mended) = join(|| of_solution(judge, &code, printing), mended);
    let (mut trace, window) = own.map_err(Untraced::Failed)??;
    let printed_it = |step: &Step| printing.wrong_at.is_some_and(|it| step.printed.contains(&it));
    trace.wrong_step = trace.steps.iter().position(printed_it);
    if let Some(function) = signature.and_then(|it| it.function()) {
        let calls = trace.frames.iter().filter(|it| it.function == function.name);
        trace.start = (calls.count() == 1).then(|| function.name.clone());
        let is_outermost = |it: &Step| trace.frames[it.frame].caller == Some(0);
        let returns = |it: &&Step| matches!(it.event, Event::Return(Some(_))) && is_outermost(it);
        let last = trace.steps.last().filter(returns).and(subject.wrong_at);
        trace.wrong_step = last.map(|_| trace.steps.len() - 1);
    }
    // Zeros in place of unset memory would be a difference of our own making.
    trace.divergence = mended
        .filter(|_| window.poisons)
        .and_then(|it| divergence::find(&trace, &it, subject.edit?));
    Ok(trace)
}

/// With the window that gave it.
fn of_solution(
    judge: &Judge,
    code: &Code,
    subject: Subject,
) -> Result<Result<(Trace, Window), Untraced>> {
    let copy = match InstrumentedCopy::build(judge, code)? {
        Ok(copy) => copy,
        Err(untraced) => return Ok(Err(untraced)),
    };
    // A program in C may live on the zeros that it happens to find.
    for poisons in [true, false].into_iter().filter(|it| *it || code.grammar.is_native()) {
        let stops = !subject.run.kept_its_limits();
        let window = Window { first: 0, end: FIRST_STEPS, stops, poisons };
        let (run, log) = copy.run(subject.case, window)?;
        if let Some(extent) = extent(subject.run, (&run, &log), window) {
            return Ok(Ok((replay(&copy, subject, window, (run, log), extent)?, window)));
        }
    }
    Ok(Err(Untraced::Differs))
}

/// How much of the real run the copy's has shown. None if it was another run.
fn extent(real: &Run, (run, log): (&Run, &Log), window: Window) -> Option<Extent> {
    let is_cut = log.is_overfull || log.steps >= window.end - window.first;
    // A run that fails loses what it had not flushed, and the copy flushes at each step.
    let (shorter, longer) =
        (real.stdout.starts_with(&run.stdout), run.stdout.starts_with(&real.stdout));
    // Its frames are larger, so an endless recursion may meet another limit first.
    let is_ended_early = window.stops || !run.kept_its_limits() && !real.succeeded();
    if is_cut && is_ended_early || run.is_over_cpu_time() {
        return (shorter || longer && !real.succeeded()).then_some(Extent::Stopped);
    }
    let is_alike = longer && (shorter || !real.succeeded());
    let extent = if is_cut { Extent::Cut } else { Extent::Whole };
    (is_alike && run.ending == real.ending).then_some(extent)
}

/// Adds the later steps of a run that was cut.
fn replay(
    copy: &InstrumentedCopy,
    subject: Subject,
    window: Window,
    (run, log): (Run, Log),
    mut extent: Extent,
) -> Result<Trace> {
    let is_early = |(_, printed): &&(u64, usize)| subject.wrong_at.is_none_or(|it| *printed <= it);
    let mark = log.marks.iter().rfind(is_early).filter(|_| extent == Extent::Cut);
    let (first, recorded) = (mark.map(|(count, _)| count.saturating_sub(LEAD)), log.steps);
    let (mut replay, mut is_at_the_end) = (Replay::new(&copy.sites), extent == Extent::Whole);
    match first {
        None => replay.play(log),
        Some(first) => {
            // Where the two windows would overlap, the second is both.
            let end = first + LAST_STEPS;
            let first = if first > recorded { first } else { 0 };
            let later = Window { first, end, stops: true, ..window };
            let (later_run, later_log) = copy.run(subject.case, later)?;
            let later_extent = self::extent(subject.run, (&later_run, &later_log), later);
            is_at_the_end = later_extent == Some(Extent::Whole);
            if first > 0 || later_extent.is_none() {
                replay.play(log);
                replay.skip(first.saturating_sub(recorded));
            } else if is_at_the_end {
                extent = Extent::Whole;
            }
            later_extent.inspect(|_| replay.play(later_log));
        }
    }
    if is_at_the_end && run.kept_its_limits() && !run.succeeded() {
        replay.crash();
    }
    Ok(replay.finish(copy.printed(&run).into(), extent))
}

/// None unless the copy of the mended program passes too.
fn of_mended(judge: &Judge, code: &Code, case: &Case) -> Result<Option<Trace>> {
    let Ok(copy) = InstrumentedCopy::build(judge, code)? else { return Ok(None) };
    let window = Window { first: 0, end: FIRST_STEPS, stops: false, poisons: true };
    let (run, log) = copy.run(case, window)?;
    let Judged::Passed(run) = judge.review(case, run)? else { return Ok(None) };
    let extent = extent(&run, (&run, &log), window).unwrap_or(Extent::Cut);
    let mut replay = Replay::new(&copy.sites);
    replay.play(log);
    Ok(Some(replay.finish(copy.printed(&run).into(), extent)))
}
