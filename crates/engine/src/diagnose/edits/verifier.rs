//! What an edit must pass before it is shown: the check itself, in a real build, up to the full size.

use banrye_base::fault::{Kind, Result};
use banrye_exec::parallel::join;
use banrye_exec::program::Start;

use super::Slip;
use crate::budget::{Budget, Reruns, run};
use crate::diagnose::variants::{Progress, Suite};
use crate::diagnose::{sanitizer, with_copy};
use crate::judge::{Case, Conditions, Failure, Judge, rerun};
use crate::search::{self, Inputs, Tally};

pub struct Verifier<'v, 'a> {
    pub judge: &'a Judge<'a>,
    /// With a seed that has had no part in finding or sifting.
    pub inputs: &'v Inputs<'a>,
    pub counterexamples: [Case<'a>; 2],
    /// The unchanged program is known to keep within its arrays on the first.
    pub is_in_bounds: bool,
}

pub enum Verification<'a> {
    Passes(Box<Verified>),
    Fails(Box<Failure<'a>>),
    /// It does not build, it breaks the checker, or it passes by luck.
    Unusable,
}

pub struct Verified {
    pub text: String,
    pub tally: Tally,
    pub slip: Option<Slip>,
}

impl<'a> Verifier<'_, 'a> {
    pub fn verify(
        &self,
        text: String,
        slip: Option<Slip>,
        is_to_be_shown: bool,
    ) -> Result<Verification<'a>> {
        let budget = self.judge.jury().context.budget.for_an_edit(is_to_be_shown);
        let mut tally = Tally::default();
        let attempt = |copy: &Judge| {
            let (failure, is_lucky) = join(
                || self.refute(copy, budget, &mut tally),
                || self.is_lucky(copy, is_to_be_shown),
            );
            Ok((failure?, is_lucky?))
        };
        match with_copy(self.judge, text.clone(), attempt) {
            Ok(Some((None, false))) => {
                Ok(Verification::Passes(Verified { text, tally, slip }.into()))
            }
            Ok(Some((Some(failure), _))) => Ok(Verification::Fails(Box::new(failure))),
            Err(fault) if !matches!(fault.kind, Kind::Checker | Kind::Interactor) => Err(fault),
            _ => Ok(Verification::Unusable),
        }
    }

    /// Whether the edit makes it go out of bounds, where memory happens to hold what it needs.
    fn is_lucky(&self, copy: &Judge, is_to_be_shown: bool) -> Result<bool> {
        let case = &self.counterexamples[0];
        Ok(is_to_be_shown && self.is_in_bounds && sanitizer::sees_out_of_bounds(copy, case)?)
    }

    /// How a real build of this text does on the suite. None unless a fresh run passes the counterexample.
    pub fn sift(&self, text: String, suite: &Suite) -> Result<Option<Progress>> {
        let sift = |copy: &Judge| {
            if copy.judge(&self.counterexamples[0], Start::Fresh)?.failure().is_some() {
                return Ok(None);
            }
            let slack = copy.solution().grammar().map(run::to_start_a_variant).unwrap_or_default();
            suite.sift(copy, &|case, time| {
                copy.run(case, Conditions::new(Start::Warm, copy.limits().with_cpu(time + slack)))
            })
        };
        Ok(with_copy(self.judge, text, sift)?.flatten())
    }

    fn refute(
        &self,
        copy: &Judge,
        budget: Budget,
        tally: &mut Tally,
    ) -> Result<Option<Failure<'a>>> {
        let (problem, context) = (self.judge.jury().problem, copy.jury().context);
        let fresh = |case: &Case<'a>| Ok(copy.judge(case, Start::Fresh)?.failure());
        for case in &self.counterexamples {
            if let Some(failure) = fresh(case)? {
                return Ok(Some(failure));
            }
        }
        let mut failure = search::try_tests(copy, problem, tally)?;
        if failure.is_none() && self.inputs.may_exist() && copy.jury().judges_new_inputs() {
            failure = search::search(copy, self.inputs, budget, tally)?;
        }
        match failure {
            // What passes by chance does not pass every time.
            None => rerun(Reruns::TO_DOUBT, copy.solution(), context, context.jobs, || {
                fresh(&self.counterexamples[0])
            }),
            failure => Ok(failure),
        }
    }
}
