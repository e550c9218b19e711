//! An integer overflows where no sanitizer looks: in Java, in node, in Rust, or on its way into a
//! narrower variable. Rust can check for itself, and the others must pass with wider integers.

mod java;
mod native;
mod node;

use banrye_base::fault::Result;
use banrye_base::text::{Message, message};
use banrye_code::Grammar;
use banrye_exec::process::Job;
use banrye_exec::program::{Family, Profile, Program, Start};

use super::{Diagnoser, Evidence, Finding};
use crate::judge::{Case, Failure, line_of_error};

pub const ID: &str = "overflow";

pub struct Overflow;

impl Diagnoser for Overflow {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        // Wider variables lie elsewhere in memory, which may hide any of these.
        let others = [ID, "flaky", "out-of-bounds", "uninitialised", "windows-format", "precision"];
        let (solution, causes) = (evidence.judge.solution(), evidence.causes);
        if others.iter().any(|id| causes.has(id))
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
        let message = message!(
            "An integer overflows: with wider integers it passes on this input.",
            "정수 오버플로가 일어납니다. 더 큰 정수형으로 바꾸면 이 입력을 통과합니다."
        );
        let finding = Finding { advice: Some(advice(solution)), ..Finding::new(ID, message) };
        Ok(evidence.is_mended_by(&wider)?.then_some(finding))
    }
}

fn advice(solution: &Program) -> Message {
    match solution.language().family {
        Family::Node => message!(
            "A number is exact only up to 2^53, and `<<` or `|` up to 2^31. Use BigInt for such \
             values, and print them with toString().",
            "number는 2^53까지만, `<<`나 `|` 같은 비트 연산은 2^31까지만 정확합니다. 이런 값에는 \
             BigInt를 쓰고, toString()으로 출력하세요."
        ),
        Family::Rust => message!(
            "An i32 ends at about 2.1 billion, and a usize cannot go below 0. Use i64 or i128.",
            "i32는 약 21억까지만 담을 수 있고, usize는 0보다 작아질 수 없습니다. i64나 i128을 쓰세요."
        ),
        family => {
            let long = if family == Family::C { "long long" } else { "long" };
            message!(
                "An int ends at about 2.1 billion. Use {long} for the operands as well as the \
                 result, and take a remainder at each step if the problem asks for one.",
                "int는 약 21억까지만 담을 수 있습니다. 결과뿐 아니라 계산에 쓰는 값도 {long}으로 \
                 바꾸고, 나머지를 구하는 문제라면 계산할 때마다 나머지를 취하세요."
            )
        }
    }
}

/// The experiment costs a build, so it wants a large number somewhere, or a type that needs none.
fn is_plausible(evidence: &Evidence) -> bool {
    const SMALL_TYPES: [&str; 5] = ["short ", "byte ", "unsigned ", "usize", "Int8Array"];
    let code = evidence.judge.solution().code();
    shows_a_large_number(evidence.failure) || SMALL_TYPES.iter().any(|word| code.contains(word))
}

fn shows_a_large_number(failure: &Failure) -> bool {
    has_a_large_number(&failure.case) || has_many_digits(&failure.run.stdout)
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

/// With its advice, unless it is harmless, as one is in a part of a table that is never read.
pub fn of_the_sanitizer(
    evidence: &Evidence,
    finding: Finding,
    report: &str,
) -> Result<Option<Finding>> {
    let (run, judge) = (&evidence.failure.run, evidence.judge);
    if report.contains("cannot be represented in type 'long") {
        let advice = message!(
            "Even a long long ends at about 9.2 × 10^18. Take a remainder at each step if the \
             problem asks for one, divide before you multiply, or use __int128.",
            "long long도 약 9.2 × 10^18까지만 담을 수 있습니다. 나머지를 구하는 문제라면 계산할 \
             때마다 나머지를 취하고, 아니라면 곱하기 전에 나누거나 __int128을 쓰세요."
        );
        // There is no wider type to try.
        let may_matter = !run.succeeded() || shows_a_large_number(evidence.failure);
        return Ok(may_matter.then_some(Finding { advice: Some(advice), ..finding }));
    }
    let wider = match evidence.code.filter(|_| run.succeeded()) {
        Some(code) => evidence.judge_copy(&native::widened(code), judge.limits())?,
        None => None,
    };
    let is_harmless = wider.is_some_and(|it| it.run().acts_like(run));
    Ok((!is_harmless).then(|| Finding { advice: Some(advice(judge.solution())), ..finding }))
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
    let message = message!("An integer overflows here:", "여기서 정수 오버플로가 일어납니다:");
    let finding = Finding { advice: Some(advice(&checked)), ..Finding::new(ID, message) };
    Ok(line.map(|line| finding.quoting(judge.solution(), line)))
}
