//! What is said of a failure, in the terminal and on a page alike.

use banrye_base::text::{Locale, Message, command_line, grouped, message};
use banrye_engine::check::{Counterexample, Report};
use banrye_engine::diagnose::Finding;
use banrye_engine::judge::{self, Difference, Verdict};
use banrye_engine::minimize::Minimality;
use banrye_engine::problem::OnlineJudge;
use banrye_exec::process::{Limits, MIB};

use super::findings::{self, Wording};
use super::{call, edits, growth, lessons, preview, seconds};

pub enum Remark<'a> {
    Sentence(Message),
    Finding(&'a Finding),
    /// Of a built-in problem's known mistake.
    Lesson(Message),
}

impl Remark<'_> {
    /// Whether it tells where the mistake is, which a learner may want to find alone.
    pub fn is_a_spoiler(&self) -> bool {
        matches!(self, Remark::Lesson(_) | Remark::Finding(Finding { line: Some(_), .. }))
    }
}

/// The problem, a judge that is not the usual one, and the language, as far as they are known.
pub fn subject(report: &Report, locale: Locale) -> impl Iterator<Item = &str> {
    let problem = report.title.as_ref().map(|it| it.get(locale)).or(report.problem.as_deref());
    let judge = report.judge.filter(|it| *it != OnlineJudge::default()).map_or("", |it| it.name);
    [problem.unwrap_or_default(), judge, &report.language_label]
        .into_iter()
        .filter(|it| !it.is_empty())
}

pub fn is_small(failure: &Counterexample) -> bool {
    preview::whole(failure.input.as_bytes()).is_some()
}

/// Half of a large output says nothing about why it took too long, or too much memory. A dialogue is
/// shown in their place.
pub fn has_outputs(failure: &Counterexample) -> bool {
    let is_of_a_cost =
        matches!(failure.rejection.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
    failure.dialogue.is_none() && (is_small(failure) || !is_of_a_cost)
}

pub fn causes(failure: &Counterexample, limits: Option<Limits>) -> Vec<Remark<'_>> {
    let Counterexample { rejection, causes, .. } = failure;
    let first = [
        rejection.difference.as_ref().and_then(|it| first_difference(failure, it)),
        limits.and_then(|limits| broken_limit(failure, limits)),
        rejection
            .reason
            .as_ref()
            .filter(|_| findings::reason(&causes.findings).is_none())
            .map(reason),
    ];
    let findings = causes.findings.iter().filter(|it| !it.is_a_hint()).map(Remark::Finding);
    let last = [
        besides_the_input(failure),
        causes.may_be_right_too.then(|| {
            message!(
                "The references differ among themselves on some inputs. If the problem has several right \
                 answers, yours may be one: add --checker.",
                "정답 코드끼리도 답이 다른 입력이 있습니다. 정답이 여러 개인 문제라면 내 출력도 맞을 수 있습니다. 그때는 --checker를 붙이세요."
            )
        }),
    ];
    let [first, last] =
        [&first[..], &last].map(|it| it.iter().flatten().cloned().map(Remark::Sentence));
    first.chain(findings).chain(last).chain(likely_cause(failure).map(Remark::Lesson)).collect()
}

fn likely_cause(failure: &Counterexample) -> Option<Message> {
    let lesson = &failure.causes.mistake.as_ref()?.lesson;
    Some(message!("Likely cause: {lesson}", "짐작되는 원인: {lesson}", lesson))
}

/// Why the verdict or the input may not be the last word.
pub fn caveats(report: &Report, failure: &Counterexample) -> Vec<Message> {
    let mut caveats = Vec::new();
    if failure.rejection.verdict == Verdict::TimeLimit
        && failure.expected.is_none()
        && failure.dialogue.is_none()
        && !report.tally.is_unanswered
        && !report.tally.is_by_checker_alone
    {
        caveats.push(message!(
            "The reference gave no answer to it either, as a brute force would not. If it is \
                 meant to be in time, this machine may be too slow for the limit.",
            "정답 코드도 이 입력의 답을 내지 못했습니다. 완전 탐색이라면 당연하지만, 제한 안에 \
                 끝나야 하는 코드라면 이 컴퓨터가 느린 탓일 수 있습니다."
        ));
    }
    if failure.rejection.verdict == Verdict::TimeLimit
        && !failure.was_waiting
        && report.language.as_deref() == Some("python")
        && report.function.is_none()
    {
        caveats.push(message!(
            "If you submit it as PyPy, choose that language (--lang pypy).",
            "PyPy로 제출하는 코드라면 언어를 PyPy로 지정하세요(--lang pypy)."
        ));
    }
    if failure.shrinking.timed_out {
        // Shrinking has a shorter timer of its own for those.
        let advice = match failure.rejection.verdict.is_over_a_limit() {
            true => Message::default(),
            false => message!(
                " --shrink-time gives it more.",
                " --shrink-time으로 시간을 늘릴 수 있습니다."
            ),
        };
        caveats.push(message!(
            "The time for shrinking ran out, so a smaller input may fail too.{advice}",
            "입력을 줄이는 시간이 다 되어서 멈췄습니다. 더 작은 반례가 있을 수 있습니다.{advice}",
            advice
        ));
    }
    if failure.shrinking.minimality == Minimality::Uncut {
        caveats.push(message!(
                "To have it shrunk, say what a legal input is: with --validator, or with --input-format \
                 in place of the generator, which may keep rules of its own.",
                "입력을 더 줄이려면 입력 조건을 알려 주세요. --validator를 붙이거나, 생성기 대신 \
                 --input-format만 쓰면 됩니다. 생성기만 아는 조건이 있을 수 있기 때문입니다."
            ));
    }
    caveats
}

/// Why a compile error may be this machine's alone.
pub fn older_compiler(report: &Report) -> Option<Message> {
    let caveat = message!(
        "Mono knows only C# 7. A judge that has .NET takes newer code too, such as statements outside any class.",
        "Mono는 C# 7까지만 지원합니다. .NET을 쓰는 채점 사이트에서는 클래스 밖의 문장 같은 새 문법도 컴파일됩니다."
    );
    (report.language.as_deref() == Some("csharp")).then_some(caveat)
}

/// The end of what the solution wrote to stderr.
pub fn last_words(failure: &Counterexample, columns: usize) -> Vec<String> {
    const MOST_LINES: usize = 6;
    let lines = Vec::from_iter(failure.stderr.trim_end().lines());
    let last = lines[lines.len().saturating_sub(MOST_LINES)..].iter();
    last.map(|it| preview::clipped(it, columns)).collect()
}

/// What came of the search for an edit.
pub fn hints(failure: &Counterexample) -> Vec<Remark<'_>> {
    let found = failure.causes.findings.iter().filter(|it| it.is_a_hint()).map(Remark::Finding);
    edits::without_an_edit(failure).map(Remark::Sentence).into_iter().chain(found).collect()
}

/// What a finding says before its line or its change, and what after.
pub fn around(finding: &Finding) -> (Message, Vec<Message>) {
    let Wording { message, advice, is_reason } = findings::wording(finding);
    let after = lessons::of_all(finding.slips()).into_iter().chain(advice).collect();
    (if is_reason { reason(&message) } else { message }, after)
}

/// Over what the solution has given.
pub fn yours(report: &Report) -> Message {
    match report.function {
        Some(_) => message!("yours", "내 반환값"),
        None => message!("yours", "내 출력"),
    }
}

pub fn no_output() -> Message {
    message!("(nothing)", "(출력 없음)")
}

pub fn reason(reason: &Message) -> Message {
    message!("Reason: {reason}", "이유: {reason}", reason)
}

fn besides_the_input(Counterexample { arguments, files, .. }: &Counterexample) -> Option<Message> {
    let [words, names] =
        [command_line(arguments), files.join(", ")].map(|it| preview::clipped(&it, 200));
    let parts = [
        (!arguments.is_empty())
            .then(|| message!("It ran with the arguments {words}.", "실행할 때 준 인자: {words}.")),
        (!files.is_empty())
            .then(|| message!("It had the test's files: {names}.", "함께 준 파일: {names}.")),
    ];
    let parts: Vec<Message> = parts.into_iter().flatten().collect();
    (!parts.is_empty()).then(|| Message::join(&parts, " "))
}

fn broken_limit(failure: &Counterexample, limits: Limits) -> Option<Message> {
    let (time, megabytes) = (seconds(limits.cpu), limits.memory_bytes / MIB);
    Some(match failure.rejection.verdict {
        // A deadlock is seen before the time is up.
        Verdict::TimeLimit if failure.was_waiting && failure.dialogue.is_some() => {
            return findings::reason(&failure.causes.findings).is_none().then(|| {
                message!(
                    "It would not finish. See that it flushes each line, reads one line at a time, and reads no more than the interactor says.",
                    "끝나지 않고 멈춰 있습니다. 줄마다 flush하는지, 입력을 한 줄씩 읽는지, 인터랙터가 주는 것보다 더 읽으려 하지는 않는지 보세요."
                )
            });
        }
        Verdict::TimeLimit if let Some(measured) = &failure.causes.growth => {
            let growth = growth::sentence(measured, limits.cpu);
            message!(
                "It did not finish within {time} s. {growth}",
                "{time}초 안에 끝나지 않았습니다. {growth}",
                growth
            )
        }
        Verdict::TimeLimit if !failure.causes.findings.is_empty() => {
            message!("It did not finish within {time} s.", "{time}초 안에 끝나지 않았습니다.")
        }
        Verdict::TimeLimit => message!(
            "It did not finish within {time} s. Look for an endless loop or a slow method.",
            "{time}초 안에 끝나지 않았습니다. 무한 루프나 너무 느린 방법이 있는지 보세요."
        ),
        Verdict::MemoryLimit => message!(
            "It needed over {megabytes} MB. Look for a huge array or an endless recursion.",
            "메모리를 {megabytes} MB 넘게 씁니다. 너무 큰 배열이나 무한 재귀가 있는지 보세요."
        ),
        Verdict::OutputLimit => {
            let most = limits.output_bytes / MIB;
            message!(
                "It wrote over {most} MiB. Look for a loop that prints without end.",
                "{most} MiB 넘게 출력했습니다. 끝없이 출력하는 반복문이 있는지 보세요."
            )
        }
        _ => return None,
    })
}

/// None where the two outputs are a word each, and speak for themselves.
fn first_difference(failure: &Counterexample, difference: &Difference) -> Option<Message> {
    if failure.is_of_values {
        return call::first_difference(difference);
    }
    let (answer, output) = (failure.expected.as_deref()?, failure.actual.as_slice());
    let (line, column) = preview::position(output, difference.in_output);
    let line = grouped(line + 1);
    let [right, given] = difference.words.each_ref().map(|word| match word.is_empty() {
        true => message!("the end of the output", "출력의 끝"),
        false => Message::verbatim(format!("`{word}`")),
    });
    if right == given {
        return Some(message!(
            "The words are right, but the white space before {given} on line {line} is not.",
            "값은 맞지만 {line}번째 줄의 {given} 앞에 있는 공백이나 빈 줄이 다릅니다.",
            given
        ));
    }
    let row = &output[difference.in_output - column..];
    let (before, after) = row.split_at(column);
    let words = |text: &[u8]| judge::words(text).count();
    let value = match (words(before), after.split(|&it| it == b'\n').next().map_or(0, words)) {
        (0, ..2) => Message::default(),
        (before, _) => {
            let place = grouped(before + 1);
            message!(", value {place}", "의 {place}번째 값")
        }
    };
    let is_one_word = |text: &[u8]| !text.trim_ascii().iter().any(u8::is_ascii_whitespace);
    (!is_one_word(answer) || !is_one_word(output)).then(|| {
        message!(
            "First difference, on line {line}{value}: expected {right}, got {given}.",
            "처음 다른 곳은 {line}번째 줄{value}입니다. 정답은 {right}, 내 출력은 {given}입니다.",
            value,
            right,
            given
        )
    })
}
