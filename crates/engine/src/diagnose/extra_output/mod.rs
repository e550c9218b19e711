//! The answer is there once a prompt or a debug print is taken out.
//!
//! Prints are taken out of a copy one by one, as long as the answer stays within the output. What is
//! left must pass, and must fail no input that the solution passes: a print that some other input
//! needs is no extra one.

mod prints;

use banrye_base::fault::Result;
use banrye_code::{Code, Splice, Symbols};
use banrye_exec::program::Start;

use super::variants::{Bundle, Suite, Variants};
use super::{Cause, Diagnoser, Evidence, Finding};
use crate::budget::run::to_drop_prints;
use crate::judge::{Failure, Feature, Verdict};

const MOST_REMOVALS: usize = 40;

pub struct ExtraOutput;

impl Diagnoser for ExtraOutput {
    fn needs(&self) -> &'static [Feature] {
        &[Feature::PrintsAnswer]
    }

    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let Failure { case, rejection, .. } = evidence.failure;
        let Some(answer) = case.answer.as_ref().map(|it| it.text()) else { return Ok(None) };
        let is_wrong =
            matches!(rejection.verdict, Verdict::WrongAnswer | Verdict::PresentationError);
        if !is_wrong
            || surplus(evidence.result(), answer).is_none_or(|it| it == 0)
            || evidence.causes.is_flaky()
        {
            return Ok(None);
        }
        let mut lines = match evidence.code {
            Some(code) => by_copies(evidence, code, answer)?,
            None => by_literals(evidence, answer)?,
        };
        lines.sort_unstable();
        lines.dedup();
        let Some((&first, others)) = lines.split_first() else { return Ok(None) };
        let cause = Cause::ExtraOutput { other_lines: others.into() };
        Ok(Some(cause.quoting(evidence.judge.solution(), Some(first))))
    }
}

/// How many more bytes the output has, if all of the answer's are among them in order. White space
/// does not count.
fn surplus(output: &[u8], answer: &[u8]) -> Option<usize> {
    let [mut given, right] =
        [output, answer].map(|it| it.iter().filter(|it| !it.is_ascii_whitespace()));
    let more = given.clone().count().checked_sub(right.clone().count());
    more.filter(|_| right.into_iter().all(|byte| given.any(|it| it == byte)))
}

/// The lines that print too much.
fn by_copies(evidence: &Evidence, code: &Code, answer: &[u8]) -> Result<Vec<u32>> {
    let (judge, Failure { case, run, .. }) = (evidence.judge, evidence.failure);
    let removals: Vec<_> = prints::removals(code).take(MOST_REMOVALS).collect();
    let bundles = Bundle::all(&Symbols::of(code), removals.iter().map(std::slice::from_ref));
    let splices = |removal: usize| &removals[removal..=removal];
    let Some(variants) =
        bundles.first().map(|it| Variants::build(judge, code, it, splices)).transpose()?.flatten()
    else {
        return Ok(Vec::new());
    };
    let (time, mut taken) = (to_drop_prints(run.cpu), Vec::<usize>::new());
    let mut least = surplus(evidence.result(), answer);
    for removal in (0..removals.len()).filter(|&it| variants.has(it)) {
        let statement = |it: usize| removals[it].node.statement();
        if taken.iter().any(|&it| statement(it) == statement(removal)) {
            continue;
        }
        taken.push(removal);
        match surplus(evidence.result_of(&variants.run(&taken, case, time)?), answer) {
            Some(less) if Some(less) < least => least = Some(less),
            _ => drop(taken.pop()),
        }
    }
    let chosen: Vec<Splice> = taken.iter().map(|&it| removals[it].clone()).collect();
    if least != Some(0) || !evidence.is_mended_by(&code.rewrite(&chosen))? {
        return Ok(Vec::new());
    }
    let suite = Suite::gather(judge, evidence.inputs, std::slice::from_ref(case), &[])?;
    let is_harmless = suite.sift(judge, &|case, time| variants.run(&taken, case, time))?.is_some();
    Ok(chosen.iter().filter(|_| is_harmless).map(|it| it.node.line()).collect())
}

/// For a language that is not parsed: what is worded like a prompt is taken out of the output.
fn by_literals(evidence: &Evidence, answer: &[u8]) -> Result<Vec<u32>> {
    let (case, mut lines) = (&evidence.failure.case, Vec::new());
    let (mut output, answer) =
        (String::from_utf8_lossy(evidence.result()).into_owned(), String::from_utf8_lossy(answer));
    for (line, number) in evidence.judge.solution().code().lines().zip(1..) {
        let Some((words, is_whole)) =
            prints::prompt_in(line).filter(|(it, _)| output.contains(it) && !answer.contains(it))
        else {
            continue;
        };
        let rest = |it: &'_ str| match it.split_once(words) {
            Some((before, after)) if is_whole && !after.trim().is_empty() => {
                before.to_owned() + after.trim_start()
            }
            Some((before, _)) => before.to_owned(),
            None => it.to_owned(),
        };
        output = output.split_inclusive('\n').map(rest).collect();
        lines.push(number);
    }
    let passes =
        evidence.judge.jury().checkers.reject(case, output.as_bytes(), Start::Fresh)?.is_none();
    Ok(if passes { lines } else { Vec::new() })
}
