//! The trace of a dialogue. The solution runs alone, with what the interactor said as its input.

use banrye_base::fault::Result;
use banrye_code::Code;
use banrye_exec::process::{Dialogue, Ending, Job, MIB};
use banrye_exec::program::Start;

use super::{Event, Extent, Step, Subject, Trace, Untraced, of_solution};
use crate::judge::{Batch, Case, Judge, Runner};

pub fn trace(
    judge: &Judge,
    code: &Code,
    Subject { case, run: real, .. }: Subject,
    dialogue: &Dialogue,
) -> Result<Result<Trace, Untraced>> {
    if matches!(real.ending, Ending::OverWallTime | Ending::OverOutput) {
        return Ok(Err(Untraced::Unrepeatable));
    }
    let (context, limits) = (judge.jury().context, judge.limits());
    let heard =
        Case { input: String::from_utf8_lossy(&dialogue.interactor.stdout).into(), ..case.clone() };
    // One that was cut short runs on into the end of its input, and may never stop.
    let time = (4 * real.cpu + limits.cpu / 16).min(limits.cpu);
    let alone = Runner::new(judge.solution().clone(), &Batch, context, limits.memory_bytes / MIB);
    let run = alone.run(&heard, Job::new(b"", limits.with_cpu(time)), Start::Fresh)?;
    // What it printed and never flushed, the interactor did not hear.
    if !run.stdout.starts_with(&real.stdout) || !dialogue.is_cut_short && run.ending != real.ending
    {
        return Ok(Err(Untraced::Differs));
    }
    let subject = Subject { case: &heard, run: &run, wrong_at: None, edit: None };
    Ok(of_solution(judge, code, subject)?.map(|(mut trace, _)| {
        let is_last_heard = |step: &Step| step.printed.end >= real.stdout.len();
        if let Some(last) =
            trace.steps.iter().position(is_last_heard).filter(|_| dialogue.is_cut_short)
        {
            trace.steps.truncate(last + 1);
            trace.output.truncate(trace.steps[last].printed.end);
            if !trace.steps.iter().any(|it| matches!(it.event, Event::Gap(_) | Event::Skip(_))) {
                trace.extent = Extent::Whole;
            }
        }
        trace
    }))
}
