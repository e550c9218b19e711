//! A source's verdict on each of some tests, for a table of source against test.

use std::sync::Arc;

use banrye_base::fault::Result;
use banrye_exec::process::Cancel;
use banrye_exec::program::{Machine, Profile, Start};
use banrye_format::learn::Example;

use super::Request;
use crate::context::Context;
use crate::judge::{Answer, Case, Judge, Origin, Verdict, with_jury};

pub fn verdicts_on(
    request: Request,
    tests: &[Example],
    machine: &dyn Machine,
    cancel: &Cancel,
) -> Result<Vec<Verdict>> {
    let mut problem = request.problem.problem_of(request.source)?;
    let source = &problem.settle(request.source, machine)?;
    let (problem, context) = (&problem, &Context::new(machine, Arc::new(drop), cancel, 1));
    let Ok(solution) = context.build(source, Profile::Judge)? else {
        return Ok(vec![Verdict::CompileError; tests.len()]);
    };
    let limits = problem.limits_for(solution.language(), None);
    with_jury(problem, source, context, |jury| {
        let judge = Judge::new(solution, jury, limits);
        let verdict = |Example { input, answer }: &Example| {
            let answer = answer.clone().map(|it| Answer::Stored(it.into_bytes()));
            let case =
                Case { input: input.clone(), answer, rules: &problem.rules, origin: Origin::Given };
            let failure = judge.judge(&case, Start::Fresh)?.failure();
            Ok(failure.map_or(Verdict::Accepted, |it| it.rejection.verdict))
        };
        tests.iter().map(verdict).collect()
    })
}
