//! From a failure to its causes. Each is reported only if an experiment has shown it, and whatever
//! goes wrong here only means that none is.
//!
//! To add one, implement [`Diagnoser`] in a file of its own, and name it in [`DIAGNOSERS`].

mod endless_loop;
mod file_use;
mod flaky;
mod growth;
mod guard;
mod hot_line;
mod known_mistake;
mod pass;
mod sanitizer;
mod slow_io;
mod static_memory;
mod stray_space;

pub use endless_loop::is_tiny;
pub use growth::{Curve, Growth, measure as measure_growth};
pub use pass::findings as of_a_pass;

use crate::builtin;
use crate::fault::Result;
use crate::judge::{Batch, Case, Conditions, Failure, Judge, Judged, Verdict};
use crate::minimize::{Minimality, Shrinking};
use crate::process::Limits;
use crate::program::{Profile, Program, Source, Start};
use crate::text::Message;

/// [`flaky`] comes first, since no comparison of two runs says anything about a flaky program.
const DIAGNOSERS: [&dyn Diagnoser; 8] = [
    &flaky::Flaky,
    &guard::Guard,
    &file_use::FileUse,
    &stray_space::StraySpace,
    &sanitizer::Sanitizer,
    &endless_loop::EndlessLoop,
    &hot_line::HotLine,
    &slow_io::SlowIo,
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
    /// That line, if it is to be shown.
    pub code: Option<String>,
    pub message: Message,
    /// The message is a phrase that says more than the failing run's own reason.
    pub is_reason: bool,
}

impl Finding {
    fn new(id: &'static str, message: Message) -> Self {
        Self { id, line: None, code: None, message, is_reason: false }
    }

    fn quoting(self, program: &Program, line: u32) -> Self {
        let code = program.code().lines().nth((line as usize).wrapping_sub(1));
        Self { line: Some(line), code: code.map(|it| it.trim().to_owned()), ..self }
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
    /// Of the time with the size, if it is steady enough to account for the failure.
    pub growth: Option<Growth>,
}

impl Causes {
    pub fn is_flaky(&self) -> bool {
        self.findings.iter().any(|finding| finding.id == flaky::ID)
    }

    pub fn reason(&self) -> Option<&Message> {
        self.findings.iter().find(|finding| finding.is_reason).map(|finding| &finding.message)
    }
}

/// Builds what [`diagnose`] is sure to need, which can be done while the failure is shrunk.
pub fn prepare(judge: &dyn Judge, verdict: Verdict) {
    if judge.solution().has_sanitizers() && !verdict.is_over_a_limit() {
        // It is in the cache from now on. A failure to build shows again where it matters.
        drop(judge.jury().context.machine.build(&judge.solution().source, Profile::Sanitized));
    }
}

pub fn diagnose(
    judge: &dyn Judge,
    failure: &Failure,
    shrinking: &Shrinking,
    growth: Option<Growth>,
) -> Causes {
    let mut causes = Causes { growth, ..Causes::default() };
    let is_shrunk_fully = !shrinking.timed_out
        && matches!(shrinking.minimality, Minimality::Smallest | Minimality::SmallestFound);
    for diagnoser in DIAGNOSERS {
        let evidence = Evidence { judge, failure, causes: &causes, is_shrunk_fully };
        let finding = diagnoser.diagnose(&evidence).ok().flatten();
        causes.findings.extend(finding);
    }
    causes.findings.extend(static_memory::diagnose(judge));
    causes.mistake = known_mistake::diagnose(judge, failure);
    causes
}

struct Evidence<'a> {
    judge: &'a dyn Judge,
    failure: &'a Failure<'a>,
    /// The growth, and what the earlier diagnosers have found.
    causes: &'a Causes,
    /// The shrinker found nothing more to take away.
    is_shrunk_fully: bool,
}

impl Evidence<'_> {
    /// A fresh run on the failing input, of a copy of the solution that has this text. None if
    /// that does not build.
    fn judge_copy(&self, text: String, limits: Limits) -> Result<Option<Judged<'_>>> {
        let (jury, own) = (self.judge.jury(), &self.judge.solution().source);
        let source = Source { text: Some(text), ..own.clone() };
        let Ok(copy) = jury.context.machine.build(&source, Profile::Judge)? else {
            return Ok(None);
        };
        let conditions = Conditions::new(Start::Fresh, limits);
        Batch::new(&copy, jury, None)?.judge_under(self.failure.case.clone(), conditions).map(Some)
    }

    /// What the solution does on a changed case, if it does the same in a few fresh runs.
    fn experiment<'c>(
        &self,
        case: &Case<'c>,
        files: &[(&str, &[u8])],
    ) -> Result<Option<Judged<'c>>> {
        const RUNS: usize = 3;
        let conditions = Conditions { files, ..Conditions::new(Start::Fresh, self.judge.limits()) };
        let run = || self.judge.judge_under(case.clone(), conditions);
        let first = if self.causes.is_flaky() { return Ok(None) } else { run()? };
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
