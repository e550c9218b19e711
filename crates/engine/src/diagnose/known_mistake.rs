//! The solution behaves like one of a built-in problem's known mistakes.

use banrye_exec::process::Run;
use banrye_exec::program::Start;

use crate::budget::Phase;
use crate::judge::{Case, Failure, Judge};
use crate::problem::builtin::{Behaviour, Diagnosis};

pub fn diagnose(judge: &Judge, failure: &Failure) -> Option<Diagnosis> {
    let (jury, timer) = (judge.jury(), judge.jury().context.budget.start(Phase::KnownMistake));
    let mut probe = |input: &str| {
        let Case { rules, origin, .. } = &failure.case;
        let case = Case { input: input.to_owned(), answer: None, rules, origin: origin.clone() };
        let judged = (!timer.is_up()).then(|| judge.judge(&case, Start::Warm))?;
        Some(behaviour(judge, judged.ok()?.run()))
    };
    loop {
        let (revocations, seen) = (jury.context.revocations(), behaviour(judge, &failure.run));
        let diagnosis = jury.problem.builtin?.diagnose(&failure.case.input, &seen, &mut probe);
        if jury.context.revocations() == revocations {
            return diagnosis;
        }
    }
}

fn behaviour(judge: &Judge, run: &Run) -> Behaviour {
    match (run.succeeded(), run.timed_out()) {
        (true, _) => {
            Behaviour::Printed(String::from_utf8_lossy(judge.jury().task.result(run)).into_owned())
        }
        (_, true) => Behaviour::TimedOut,
        _ => Behaviour::Crashed,
    }
}
