//! Tests the solution's own time and memory, in fresh runs, whether or not the reference can keep up.

use super::inputs::Inputs;
use super::tally::Tally;
use crate::fault::{Kind, Result};
use crate::judge::{Case, Failure, Judge, Judged, Origin, TIME_AN_INPUT};
use crate::problem::Rules;
use crate::program::Start;

/// Where no source knows the limits, the `longest` input of the search stands in.
pub fn try_largest<'a>(
    judge: &dyn Judge,
    inputs: &Inputs,
    rules: &'a Rules,
    longest: Option<(String, Origin)>,
    tally: &mut Tally,
) -> Result<Option<Failure<'a>>> {
    let mut largest =
        inputs.largest().map(|input| input.map(|it| (it, Origin::Largest))).peekable();
    let stand_in = longest.filter(|_| largest.peek().is_none());
    for next in largest.chain(stand_in.map(Ok)) {
        let (input, origin) = next?;
        let answer = match judge.jury().answers.within_capacity(&input, Start::Fresh, TIME_AN_INPUT)
        {
            // A brute force is seldom written to hold this much.
            Err(fault) if fault.kind == Kind::Reference => None,
            answer => answer?,
        };
        if answer.is_some() {
            tally.longest_compared = tally.longest_compared.max(input.len());
        }
        match judge.judge(Case { input, answer, rules, origin }, Start::Fresh)? {
            Judged::Passed(run) => tally.measure(&run),
            failed => return Ok(failed.failure()),
        }
    }
    Ok(None)
}
