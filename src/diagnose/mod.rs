//! From a failure to its causes. Each is reported only if an experiment has shown it, and whatever
//! goes wrong here only means that none is.
//!
//! To add one, implement [`Diagnoser`] in a file of its own, and name it in [`DIAGNOSERS`].

mod file_use;
mod flaky;
mod guard;
mod known_mistake;
mod sanitizer;
mod stray_space;

use crate::builtin;
use crate::fault::Result;
use crate::judge::{Case, Conditions, Failure, Judge, Judged};
use crate::program::Start;
use crate::text::Message;

/// [`flaky`] comes first, since no comparison of two runs says anything about a flaky program.
const DIAGNOSERS: [&dyn Diagnoser; 5] = [
    &flaky::Flaky,
    &guard::Guard,
    &file_use::FileUse,
    &stray_space::StraySpace,
    &sanitizer::Sanitizer,
];

trait Diagnoser: Sync {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>>;
}

#[derive(Clone, Debug)]
pub struct Finding {
    /// One of those in docs/commands.md.
    pub id: &'static str,
    /// Of the solution.
    pub line: Option<u32>,
    pub message: Message,
    /// The message is a phrase that says more than the failing run's own reason.
    pub is_reason: bool,
}

impl Finding {
    fn new(id: &'static str, message: Message) -> Self {
        Self { id, line: None, message, is_reason: false }
    }

    fn reason(id: &'static str, message: Message) -> Self {
        Self { is_reason: true, ..Self::new(id, message) }
    }
}

#[derive(Default)]
pub struct Causes {
    pub findings: Vec<Finding>,
    /// One of a built-in problem's known mistakes.
    pub mistake: Option<builtin::Diagnosis>,
}

impl Causes {
    pub fn is_flaky(&self) -> bool {
        self.findings.iter().any(|finding| finding.id == flaky::ID)
    }

    pub fn reason(&self) -> Option<&Message> {
        self.findings.iter().find(|finding| finding.is_reason).map(|finding| &finding.message)
    }
}

pub fn diagnose(judge: &dyn Judge, failure: &Failure) -> Causes {
    let mut causes = Causes::default();
    for diagnoser in DIAGNOSERS {
        let evidence = Evidence { judge, failure, is_flaky: causes.is_flaky() };
        causes.findings.extend(diagnoser.diagnose(&evidence).ok().flatten());
    }
    causes.mistake = known_mistake::diagnose(judge, failure);
    causes
}

struct Evidence<'a> {
    judge: &'a dyn Judge,
    failure: &'a Failure<'a>,
    is_flaky: bool,
}

impl Evidence<'_> {
    /// What the solution does on a changed case, if it does the same in a few fresh runs.
    fn experiment<'c>(
        &self,
        case: &Case<'c>,
        files: &[(&str, &[u8])],
    ) -> Result<Option<Judged<'c>>> {
        const RUNS: usize = 3;
        let conditions = Conditions { files, ..Conditions::new(Start::Fresh, self.judge.limits()) };
        let run = || self.judge.judge_under(case.clone(), conditions);
        let first = if self.is_flaky { return Ok(None) } else { run()? };
        if first.run().timed_out() {
            return Ok(None);
        }
        for _ in 1..RUNS {
            if !run()?.run().acts_like(first.run()) {
                return Ok(None);
            }
        }
        Ok(Some(first))
    }
}
