//! Which steps share a row: those of a loop's round, of a call, or of the stretch between two such.
//!
//! A loop that only reads or fills has no rows of its own, and nor has a small function that a loop
//! calls. A program with no other loop and no call has a row for each statement.

use std::ops::Range;

use banrye_engine::diagnose::trace::{Event, Step, Trace};

use super::notes::Mark;

pub fn stretches(trace: &Trace, marks: &[Mark]) -> Vec<Range<usize>> {
    let is_round = |step: &Step| step.event == Event::Round && !step.place.is_routine;
    let is_straight = !trace.steps.iter().any(|it| is_round(it) || trace.is_a_call(it.frame));
    let is_alone = |at: usize| match trace.steps[at].event {
        Event::Gap(_) => true,
        Event::LoopEnd => marks.iter().any(|it| it.step == at),
        _ => false,
    };
    let mut all = Vec::<Range<usize>>::new();
    // The frame and the loop of the last row.
    let mut current: (usize, Option<usize>) = (0, None);
    for (number, step) in trace.steps.iter().enumerate() {
        let (frame, previous) = (&trace.frames[step.frame], &trace.steps[number.saturating_sub(1)]);
        let is_folded = frame.is_small && frame.caller == Some(current.0) && current.1.is_some();
        let own = (step.frame, step.place.nest);
        let starts = match () {
            () if number == 0 || is_alone(number) || is_alone(number - 1) => true,
            () if is_folded => false,
            // An outer round that has done nothing yet shares the row of the first inner one.
            () if is_round(step) => {
                !(is_round(previous) && current.0 == own.0 && current.1 < own.1)
            }
            () if own != current => true,
            () if step.place.nest.is_some() || step.place.is_routine => false,
            () if trace.is_a_call(step.frame) => false,
            () => is_straight || !step.printed.is_empty() || !previous.printed.is_empty(),
        };
        current = if is_folded { current } else { own };
        match all.last_mut().filter(|_| !starts) {
            Some(last) => last.end = number + 1,
            None => all.push(number..number + 1),
        }
    }
    all
}
