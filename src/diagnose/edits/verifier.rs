//! What an edit must pass before it is shown: the check itself, in a real build.

use std::time::Duration;

use crate::diagnose::with_copy;
use crate::fault::{Kind, Result};
use crate::judge::{Case, Failure, Judge, Reruns};
use crate::program::Start;
use crate::search::{self, Effort, Inputs, Tally};

const SEARCH_TIME: Duration = Duration::from_millis(1500);
/// For an edit of which only the line is named.
const SHORT_SEARCH_TIME: Duration = Duration::from_millis(400);

pub struct Verifier<'v, 'a> {
    pub judge: &'a dyn Judge,
    /// With a seed that has had no part in finding or sifting.
    pub inputs: &'v Inputs<'a>,
    pub counterexamples: [Case<'a>; 2],
}

pub enum Verdict<'a> {
    Passes(Verified),
    Fails(Box<Failure<'a>>),
    /// It does not build, or it breaks the checker.
    Unusable,
}

pub struct Verified {
    pub text: String,
    pub tally: Tally,
}

impl<'a> Verifier<'_, 'a> {
    pub fn verify(&self, text: String, is_to_be_shown: bool) -> Result<Verdict<'a>> {
        let (time, mut tally) =
            (if is_to_be_shown { SEARCH_TIME } else { SHORT_SEARCH_TIME }, Tally::default());
        match with_copy(self.judge, text.clone(), |copy| self.refute(copy, time, &mut tally)) {
            Ok(Some(None)) => Ok(Verdict::Passes(Verified { text, tally })),
            Ok(Some(Some(failure))) => Ok(Verdict::Fails(Box::new(failure))),
            Err(fault) if fault.kind != Kind::Checker => Err(fault),
            _ => Ok(Verdict::Unusable),
        }
    }

    fn refute(
        &self,
        copy: &dyn Judge,
        time: Duration,
        tally: &mut Tally,
    ) -> Result<Option<Failure<'a>>> {
        let (problem, context) = (self.judge.jury().problem, copy.jury().context);
        let fresh = |case: &Case<'a>| Ok(copy.judge(case.clone(), Start::Fresh)?.failure());
        for case in &self.counterexamples {
            if let Some(failure) = fresh(case)? {
                return Ok(Some(failure));
            }
        }
        let mut failure = search::try_tests(copy, problem, tally)?;
        if failure.is_none() && self.inputs.may_exist() && copy.jury().answers.exist() {
            failure = search::search(copy, self.inputs, &problem.rules, Effort::Time(time), tally)?;
        }
        match failure {
            // What passes by chance does not pass every time.
            None => Reruns::TO_DOUBT.until_one(copy.solution(), context, context.jobs, || {
                fresh(&self.counterexamples[0])
            }),
            failure => Ok(failure),
        }
    }
}
