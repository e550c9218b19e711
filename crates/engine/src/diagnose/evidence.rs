//! What a diagnoser is given, and the experiments that several of them make.

use std::time::Duration;

use banrye_base::fault::Result;
use banrye_code::{Code, Rewrite};
use banrye_exec::process::{Limits, Run};
use banrye_exec::program::{Profile, Start};

use super::Causes;
use crate::judge::{Case, Conditions, Failure, Judge, Judged, Jury, Twin};
use crate::search::Inputs;

/// How many fresh runs must agree.
const RUNS: usize = 3;

pub struct Evidence<'e, 'i> {
    pub judge: &'e Judge<'e>,
    pub inputs: &'e Inputs<'i>,
    pub failure: &'e Failure<'e>,
    /// The solution, if it can be parsed.
    pub code: Option<&'e Code>,
    /// The growth, and what the earlier diagnosers have found.
    pub causes: &'e Causes,
    /// The shrinker found nothing more to take away.
    pub is_shrunk_fully: bool,
}

impl<'e> Evidence<'e, '_> {
    /// What the failing run has given for an answer.
    pub fn result(&self) -> &'e [u8] {
        self.result_of(&self.failure.run)
    }

    pub fn result_of<'r>(&self, run: &'r Run) -> &'r [u8] {
        self.judge.jury().task.result(run)
    }

    /// A fresh run on the failing input, of this copy of the solution. None if it does not build.
    pub fn judge_copy(&self, rewrite: &Rewrite, limits: Limits) -> Result<Option<Judged<'_>>> {
        let conditions = Conditions::new(Start::Fresh, limits);
        with_copy(self.judge, rewrite.text(), |copy| {
            copy.judge_under(&self.failure.case, conditions)
        })
    }

    /// What such a copy takes, if it passes so far within the limit that chance cannot have done it.
    pub fn time_of_a_quick(&self, copy: &Rewrite) -> Result<Option<Duration>> {
        let limits = self.judge.limits();
        Ok(match self.judge_copy(copy, limits.with_cpu(limits.cpu * 3 / 4))? {
            Some(Judged::Passed(run)) => Some(run.cpu),
            _ => None,
        })
    }

    /// Whether such a copy passes on the failing input, in a few fresh runs.
    pub fn is_mended_by(&self, rewrite: &Rewrite) -> Result<bool> {
        let case = &self.failure.case;
        let conditions = Conditions::new(Start::Fresh, self.limits_of_a_mended_run());
        let passes = |copy: &Judge| {
            for _ in 0..RUNS {
                if let Judged::Failed(_) = copy.judge_under(case, conditions)? {
                    return Ok(false);
                }
            }
            Ok(true)
        };
        Ok(with_copy(self.judge, rewrite.text(), passes)? == Some(true))
    }

    /// The same, of one of its twins.
    pub fn is_mended_in(&self, twin: Twin) -> Result<bool> {
        let (judge, case, limits) = (self.judge, &self.failure.case, self.limits_of_a_mended_run());
        for _ in 0..RUNS {
            let run = judge.twins().run(judge.jury(), twin, case, limits.cpu)?;
            let run = run.filter(|it| limits.admit(it));
            if !matches!(run.map(|it| judge.review(case, it)).transpose()?, Some(Judged::Passed(_)))
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What has timed out may be in time the next, change or no change.
    fn limits_of_a_mended_run(&self) -> Limits {
        let limits = self.judge.limits();
        limits.with_cpu(limits.cpu / if self.failure.run.timed_out() { 4 } else { 1 })
    }

    /// What the solution does on a changed case, if it does the same in a few fresh runs.
    pub fn experiment<'c>(
        &self,
        case: &Case<'c>,
        files: &[(&str, &[u8])],
    ) -> Result<Option<Judged<'c>>> {
        let conditions = Conditions { files, ..Conditions::new(Start::Fresh, self.judge.limits()) };
        let run = || self.judge.judge_under(case, conditions);
        // A template takes a file for the sign that it runs at home, and may write there.
        let is_unsafe = !files.is_empty() && self.causes.is_unguarded();
        let first = if self.causes.is_flaky() || is_unsafe { return Ok(None) } else { run()? };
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

/// What `work` makes of the judge of a copy that has this text. None if that does not build, or
/// may not be run.
pub fn with_copy<T>(
    judge: &Judge,
    text: String,
    work: impl FnOnce(&Judge) -> Result<T>,
) -> Result<Option<T>> {
    let context = judge.jury().context.unobserved();
    let Some(source) = context.copy(judge.solution(), text) else { return Ok(None) };
    let Ok(copy) = context.build(&source, Profile::Judge)? else { return Ok(None) };
    let jury = Jury { context: &context, ..*judge.jury() };
    work(&Judge::new(copy, &jury, judge.limits())).map(Some)
}
