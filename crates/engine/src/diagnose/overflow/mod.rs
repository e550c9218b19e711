//! An integer overflows where no sanitizer looks: in Java, in node, in Rust, or on its way into a
//! narrower variable. Rust can check for itself, and the others must pass with wider integers.

mod java;
mod native;
mod node;

use banrye_base::fault::Result;
use banrye_code::Grammar;
use banrye_exec::process::Job;
use banrye_exec::program::{Family, Profile, Start};

use super::{Cause, Diagnoser, Evidence, Finding, Proof};
use crate::judge::{Case, line_of_error};

pub struct Overflow;

impl Diagnoser for Overflow {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        // Wider variables lie elsewhere in memory, which may hide any of these.
        let may_be_hidden = |it: &Cause| {
            use Cause::{Flaky, OutOfBounds, Precision, Uninitialised, WindowsFormat};
            matches!(
                it,
                Flaky(_) | OutOfBounds(_) | Uninitialised(_) | WindowsFormat | Precision { .. }
            )
        };
        let (solution, causes) = (evidence.judge.solution(), evidence.causes);
        if causes.any(|it| matches!(it, Cause::Overflow(..)) || may_be_hidden(it))
            || causes.growth.is_some()
            || !is_plausible(evidence)
        {
            return Ok(None);
        }
        let wider = match evidence.code.map(|code| (code, code.grammar)) {
            Some((code, Grammar::C | Grammar::Cpp)) => native::widened(code),
            Some((code, Grammar::Java)) => java::widened(code),
            Some((code, Grammar::JavaScript)) => node::widened(code),
            _ if solution.language().family == Family::Rust => return checked_by_rust(evidence),
            _ => return Ok(None),
        };
        let cause = Cause::Overflow(solution.language().family, Proof::WiderCopy);
        Ok(evidence.is_mended_by(&wider)?.then(|| cause.into()))
    }
}

/// The experiment costs a build, so it wants a large number somewhere, or a type that needs none.
fn is_plausible(evidence: &Evidence) -> bool {
    const SMALL_TYPES: [&str; 5] = ["short ", "byte ", "unsigned ", "usize", "Int8Array"];
    let code = evidence.judge.solution().code();
    shows_a_large_number(evidence) || SMALL_TYPES.iter().any(|word| code.contains(word))
}

fn shows_a_large_number(evidence: &Evidence) -> bool {
    has_a_large_number(&evidence.failure.case) || has_many_digits(evidence.result())
}

/// In its input or its answer.
pub fn has_a_large_number(case: &Case) -> bool {
    has_many_digits(case.input.as_bytes())
        || case.answer.as_ref().is_some_and(|answer| has_many_digits(answer.text()))
}

fn has_many_digits(text: &[u8]) -> bool {
    const DIGITS: usize = 4;
    text.split(|it| !it.is_ascii_digit()).any(|it| it.len() >= DIGITS)
}

/// Of one that a sanitizer saw. It may be in a part of a table that is never read.
pub fn is_harmless(evidence: &Evidence, proof: &Proof) -> Result<bool> {
    let (run, judge) = (&evidence.failure.run, evidence.judge);
    if let Proof::Sanitizer { has_64_bits: true, .. } = proof {
        // There is no wider type to try.
        return Ok(run.succeeded() && !shows_a_large_number(evidence));
    }
    let wider = match evidence.code.filter(|_| run.succeeded()) {
        Some(code) => evidence.judge_copy(&native::widened(code), judge.limits())?,
        None => None,
    };
    Ok(wider.is_some_and(|it| it.run().acts_like(run)))
}

fn checked_by_rust(&Evidence { judge, failure, .. }: &Evidence) -> Result<Option<Finding>> {
    let (context, limits, mut source) =
        (judge.jury().context, judge.limits(), judge.solution().source.clone());
    source.flags.push("-Coverflow-checks=on".into());
    let Ok(checked) = context.machine.build(&source, Profile::Judge)? else { return Ok(None) };
    let run =
        judge.runner(checked.clone()).run(&failure.case, Job::new(b"", limits), Start::Fresh)?;
    let stderr = checked.own_words(&run.stderr);
    let line = stderr.find(" with overflow").and_then(|at| line_of_error(&checked, &stderr, at));
    let cause = Cause::Overflow(Family::Rust, Proof::CheckedBuild);
    Ok(line.is_some().then(|| cause.quoting(judge.solution(), line)))
}
