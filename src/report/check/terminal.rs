//! The full report on one source.

use textwrap::core::display_width;

use super::preview::{self, clipped};
use super::{edits, growth, pass, provenance, recipe, seconds};
use crate::check::{Counterexample, Outcome, Report};
use crate::diagnose::Finding;
use crate::judge::{self, Difference, Verdict};
use crate::minimize::Minimality;
use crate::process::{MIB, OUTPUT_LIMIT};
use crate::report::layout::{ACCENT, BAD, COLUMNS, FAINT, GOOD, STRONG, pad, paint, wrap};
use crate::text::{Locale, Message, grouped, message, printable};

const INDENT: &str = "  ";
const LABEL_COLUMNS: usize = 10;
const VALUE_COLUMNS: usize = COLUMNS - INDENT.len() - LABEL_COLUMNS;
/// Where a remark starts beside a short value.
const REMARK_COLUMN: usize = 15;

/// `saves`: the counterexample is being written to files, so the reader need not be told how.
/// `command` is the check's own, and `wider` the same without the flags that held its search back.
pub fn render(
    report: &Report,
    outcome: &Outcome,
    saves: bool,
    [command, wider]: [&[String]; 2],
    locale: Locale,
) -> String {
    let page = Page { report, locale };
    let mut blocks = vec![page.headline(outcome.verdict())];
    match outcome {
        Outcome::Accepted(findings) => blocks.push(page.pass(findings, wider)),
        Outcome::Uncompiled(error) => {
            blocks.push(page.compiler_words(&error.words));
            blocks.extend(error.reason.as_ref().map(|reason| page.reason(reason)));
        }
        Outcome::Failed(failure) => {
            blocks.extend([
                page.table(failure),
                page.growth(failure),
                page.findings(failure),
                page.edit(failure),
                page.next_steps(failure, command, !saves && !is_small(failure)),
            ]);
        }
    }
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

/// A tick or a cross, and the verdict.
pub(super) fn marked(verdict: Verdict, locale: Locale) -> String {
    let (style, mark) = if verdict == Verdict::Accepted { (GOOD, '✓') } else { (BAD, '✗') };
    paint(style, format!("{mark} {}", verdict.name().get(locale)))
}

fn is_small(failure: &Counterexample) -> bool {
    preview::whole(failure.input.as_bytes()).is_some()
}

/// Half of a large output says nothing about why it took too long, or too much memory.
fn has_outputs(failure: &Counterexample) -> bool {
    is_small(failure)
        || !matches!(failure.rejection.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
}

/// The flags go before a `--`, after which all is a file's name.
fn with_flags(command: &[String], flags: &[String]) -> Vec<String> {
    let (start, files) = command.split_at(command.iter().take_while(|it| *it != "--").count());
    [start, flags, files].concat()
}

fn as_why(command: &[String]) -> Vec<String> {
    let mut words = command.to_vec();
    words.iter_mut().filter(|it| *it == "check").take(1).for_each(|it| *it = "why".into());
    words
}

struct Page<'a> {
    report: &'a Report,
    locale: Locale,
}

impl Page<'_> {
    fn paragraph(&self, text: &Message) -> String {
        wrap(INDENT, &printable(text.get(self.locale)))
    }

    fn headline(&self, verdict: Verdict) -> String {
        let report = self.report;
        let problem =
            report.title.as_ref().map(|it| it.get(self.locale)).or(report.problem.as_deref());
        let about = [problem.unwrap_or_default(), &report.language_label];
        let about = about
            .into_iter()
            .filter(|part| !part.is_empty())
            .map(|part| clipped(&part.replace('\n', " "), 32));
        [marked(verdict, self.locale)].into_iter().chain(about).collect::<Vec<_>>().join(" · ")
            + "\n"
    }

    /// A pass says what was tried, and claims no more.
    fn pass(&self, findings: &[Finding], command: &[String]) -> String {
        let paragraphs = pass::paragraphs(self.report);
        let mut text: String = paragraphs.iter().map(|it| self.paragraph(it)).collect();
        text.extend(findings.iter().map(|finding| self.finding(finding)));
        let (lead, flags) = pass::next_step(&self.report.tally);
        text + &self.command(&lead, &with_flags(command, &flags))
    }

    /// On a line of its own, unless it fits beside its lead. It is only shown, and never run.
    fn command(&self, lead: &Message, words: &[String]) -> String {
        let is_plain = |c: char| c.is_alphanumeric() || "-_./=:,+".contains(c);
        let quoted = |word: &String| match word.chars().all(is_plain) {
            true => word.clone(),
            false => shlex::try_quote(word).unwrap_or_default().into_owned(),
        };
        let command = words.iter().map(quoted).collect::<Vec<_>>().join(" ").replace('\n', " ");
        let (command, lead) = (printable(&command), self.paragraph(lead));
        let fits = display_width(lead.trim_end()) + 2 + display_width(&command) <= COLUMNS;
        format!(
            "{}{INDENT}{}\n",
            if fits { lead.trim_end() } else { &lead },
            paint(ACCENT, command)
        )
    }

    fn compiler_words(&self, words: &str) -> String {
        const MOST_LINES: usize = 30;
        let mut text: String = words
            .lines()
            .take(MOST_LINES)
            .map(|line| format!("{INDENT}{}\n", clipped(line, 240)))
            .collect();
        if let Some(rest) = words.lines().count().checked_sub(MOST_LINES).filter(|&rest| rest > 0) {
            text += &self.paragraph(&message!(
                "… lines left out: {rest}. Mend the first error first.",
                "… {rest}줄 생략. 첫 번째 오류부터 고쳐 보세요."
            ));
        }
        text
    }

    /// The input and the two outputs.
    fn table(&self, failure: &Counterexample) -> String {
        let (in_answer, in_output) = (failure.rejection.difference.as_ref())
            .map_or((0, 0), |it| (it.in_answer, it.in_output));
        let output = |text: &[u8], focus| {
            let around = || preview::around(text, focus, VALUE_COLUMNS, self.locale);
            let mut lines = preview::whole(text).unwrap_or_else(around);
            if text.is_empty() {
                lines = vec![paint(FAINT, message!("(nothing)", "(출력 없음)").get(self.locale))];
            } else if failure.rejection.verdict == Verdict::PresentationError {
                let own_lines = lines.iter_mut().filter(|line| !line.starts_with('\x1b'));
                own_lines.for_each(|line| {
                    *line = if line.is_empty() { "⏎".into() } else { line.replace(' ', "·") }
                });
            }
            lines
        };
        let input = preview::whole(failure.input.as_bytes())
            .unwrap_or_else(|| recipe::lines(&failure.input, VALUE_COLUMNS, self.locale));
        let mut text = self
            .row(message!("input", "입력"), self.with_remark(input, &provenance::remark(failure)));
        if let Some(expected) = failure.expected.as_ref().filter(|_| has_outputs(failure)) {
            text += &self.row(message!("expected", "정답"), output(expected, in_answer));
        }
        if has_outputs(failure) {
            text += &self.row(message!("yours", "내 출력"), output(&failure.actual, in_output));
        }
        let stderr: Vec<&str> = failure.stderr.trim_end().lines().collect();
        let last_lines = stderr[stderr.len().saturating_sub(6)..].iter();
        text += &self.row(
            Message::verbatim("stderr"),
            last_lines.map(|it| clipped(it, VALUE_COLUMNS)).collect(),
        );
        text
    }

    fn growth(&self, failure: &Counterexample) -> String {
        let Some(measured) = &failure.causes.growth else { return String::new() };
        let row = |label, at: usize| {
            let padded =
                |cells: [String; 2]| pad(&cells[at], cells[0].len().max(cells[1].len()) + 3);
            self.row(
                label,
                vec![
                    growth::columns(measured).map(padded).collect::<String>().trim_end().to_owned(),
                ],
            )
        };
        row(Message::verbatim(growth::name(measured)), 0) + &row(message!("time", "시간"), 1)
    }

    fn finding(
        &self,
        Finding { message, line, code, change, advice, is_reason, .. }: &Finding,
    ) -> String {
        let quote = line.zip(code.as_ref()).map(|(line, code)| {
            format!("{}{}\n", paint(FAINT, format!("{line:>7} │ ")), clipped(code, COLUMNS - 10))
        });
        let lead = if *is_reason { self.reason(message) } else { self.paragraph(message) };
        let rest =
            [quote, change.as_ref().map(edits::diff), advice.as_ref().map(|it| self.paragraph(it))];
        rest.into_iter().flatten().fold(lead, |text, part| text + &part)
    }

    fn with_remark(&self, mut lines: Vec<String>, remark: &Message) -> Vec<String> {
        let remark = clipped(remark.get(self.locale), VALUE_COLUMNS);
        let column =
            lines.iter().map(|line| display_width(line) + 2).fold(REMARK_COLUMN, usize::max);
        match lines.first_mut().filter(|_| column + display_width(&remark) <= VALUE_COLUMNS) {
            Some(first) => *first = pad(first, column) + &paint(FAINT, remark),
            None => lines.push(paint(FAINT, remark)),
        }
        lines
    }

    fn row(&self, label: Message, lines: Vec<String>) -> String {
        let labels = [paint(STRONG, pad(label.get(self.locale), LABEL_COLUMNS))];
        let labels = labels.into_iter().chain(std::iter::repeat(" ".repeat(LABEL_COLUMNS)));
        labels.zip(lines).map(|(label, line)| format!("{INDENT}{label}{line}\n")).collect()
    }

    fn reason(&self, reason: &Message) -> String {
        self.paragraph(&message!("Reason: {reason}", "이유: {reason}", reason))
    }

    fn findings(&self, failure: &Counterexample) -> String {
        let rejection = &failure.rejection;
        let difference = rejection.difference.as_ref().and_then(|it| first_difference(failure, it));
        let mut text: String = [difference, self.broken_limit(failure)]
            .iter()
            .flatten()
            .map(|it| self.paragraph(it))
            .collect();
        let own_reason = rejection.reason.as_ref().filter(|_| failure.causes.reason().is_none());
        text.extend(own_reason.map(|reason| self.reason(reason)));
        let causes = failure.causes.findings.iter().filter(|it| !it.is_a_hint());
        text.extend(causes.map(|finding| self.finding(finding)));
        if failure.causes.may_be_right_too {
            text += &self.paragraph(&message!(
                "If the problem has several right answers, yours may be one: add --checker.",
                "정답이 여러 개인 문제라면 내 출력도 맞을 수 있습니다. 그때는 --checker를 붙이세요."
            ));
        }
        if let Some(lesson) = failure.causes.mistake.as_ref().map(|mistake| &mistake.lesson) {
            text += &self.paragraph(&message!(
                "Likely cause: {lesson}",
                "짐작되는 원인: {lesson}",
                lesson
            ));
        }
        text
    }

    fn edit(&self, failure: &Counterexample) -> String {
        let found = failure.causes.findings.iter().filter(|it| it.is_a_hint());
        let none = edits::without_an_edit(failure).map(|it| self.paragraph(&it));
        none.into_iter().chain(found.map(|hint| self.finding(hint))).collect()
    }

    fn broken_limit(&self, failure: &Counterexample) -> Option<Message> {
        let limits = self.report.limits?;
        let (time, megabytes) = (seconds(limits.cpu), limits.memory_bytes / MIB);
        Some(match failure.rejection.verdict {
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
                let most = OUTPUT_LIMIT / MIB;
                message!(
                    "It wrote over {most} MiB. Look for a loop that prints without end.",
                    "{most} MiB 넘게 출력했습니다. 끝없이 출력하는 반복문이 있는지 보세요."
                )
            }
            _ => return None,
        })
    }

    fn next_steps(
        &self,
        failure: &Counterexample,
        command: &[String],
        offers_to_save: bool,
    ) -> String {
        let sentences = provenance::sentences(failure, self.report.seed, has_outputs(failure));
        let mut text = sentences.map(|it| self.paragraph(&it)).unwrap_or_default();
        if failure.rejection.verdict == Verdict::TimeLimit
            && failure.expected.is_none()
            && !self.report.tally.is_unanswered
        {
            text += &self.paragraph(&message!(
                "The reference gave no answer to it either, as a brute force would not. If it is \
                 meant to be in time, this machine may be too slow for the limit.",
                "정답 코드도 이 입력의 답을 내지 못했습니다. 완전 탐색이라면 당연하지만, 제한 안에 \
                 끝나야 하는 코드라면 이 컴퓨터가 느린 탓일 수 있습니다."
            ));
        }
        if failure.rejection.verdict == Verdict::TimeLimit
            && self.report.language.as_deref() == Some("python")
        {
            text += &self.paragraph(&message!(
                "If you submit it as PyPy, add --lang pypy.",
                "PyPy로 제출하는 코드라면 --lang pypy를 더하세요."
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
            text += &self.paragraph(&message!(
                "The time for shrinking ran out, so a smaller input may fail too.{advice}",
                "입력을 줄이는 시간이 다 되어서 멈췄습니다. 더 작은 반례가 있을 수 있습니다.{advice}",
                advice
            ));
        }
        if let Some(arguments) = &failure.explain_arguments {
            let words = [&["banrye".into(), "explain".into()], &arguments[..]].concat();
            text += &self.command(&message!("See it worked out:", "풀이 과정 보기:"), &words);
        }
        if failure.is_editable {
            let lead = message!("To look for the line to change:", "고칠 줄을 찾아보려면:");
            text += &self.command(&lead, &as_why(command));
        }
        if offers_to_save {
            let lead = message!("To save the whole input:", "입력 전체를 파일로 받으려면:");
            text += &self.command(&lead, &with_flags(command, &["--save".into(), ".".into()]));
        }
        if failure.shrinking.minimality == Minimality::Uncut {
            text += &self.paragraph(&message!(
                "To have it shrunk, say what a legal input is: --input-format or --validator.",
                "입력을 더 줄이려면 --input-format이나 --validator로 입력 조건을 알려 주세요."
            ));
        }
        text
    }
}

/// None where the two outputs are a word each, and speak for themselves.
fn first_difference(failure: &Counterexample, difference: &Difference) -> Option<Message> {
    let (answer, output) = (failure.expected.as_deref()?, failure.actual.as_slice());
    let (line, column) = preview::position(output, difference.in_output);
    let line = grouped(line + 1);
    let word_at = |text: &[u8], offset: usize| match judge::word_at(text, offset) {
        word if word.is_empty() => message!("the end of the output", "출력의 끝"),
        word => Message::verbatim(format!("`{word}`")),
    };
    let (right, given) =
        (word_at(answer, difference.in_answer), word_at(output, difference.in_output));
    if right == given {
        return Some(message!(
            "The words are right, but the white space before {given} on line {line} is not.",
            "값은 맞지만 {line}번째 줄의 {given} 앞에 있는 공백이나 빈 줄이 다릅니다.",
            given
        ));
    }
    let row = &output[difference.in_output - column..];
    let (before, after) = row.split_at(column);
    let words =
        |text: &[u8]| text.split(u8::is_ascii_whitespace).filter(|it| !it.is_empty()).count();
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
