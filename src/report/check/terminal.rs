//! The full report on one source.

use banrye_base::text::{Locale, Message, command_line, message, printable};
use banrye_engine::check::{Counterexample, Outcome, Part, Report, Walkthrough};
use banrye_engine::diagnose::Finding;
use banrye_engine::judge::Verdict;
use banrye_exec::process::{Side, Transcript};
use banrye_exec::program::CompileError;
use textwrap::core::display_width;

use super::call::SiteTest;
use super::dialogue::{self, Line};
use super::preview::{self, clipped};
use super::remarks::{self, Remark, has_outputs, is_small};
use super::{
    INDENT, call, condition, edits, growth, paragraph, pass, provenance, recipe, test_list, trace,
};
use crate::builtin;
use crate::report::layout::{ACCENT, BAD, CAUTION, COLUMNS, FAINT, GOOD, STRONG, pad, paint};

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
    let page = Screen { report, locale };
    let mut blocks = page.head(title(outcome, locale));
    match outcome {
        Outcome::Accepted(findings) => {
            blocks.extend([page.pass(findings, wider), page.trace(command)]);
        }
        Outcome::Uncompiled(error) => {
            blocks.push(compiler_words(error, locale));
            blocks.extend(remarks::older_compiler(report).map(|it| page.paragraph(&it)));
        }
        Outcome::Failed(failure) => {
            blocks.extend(page.parts(failure, Part::Edit));
            let origin = provenance::sentences(failure, report.seed, has_outputs(failure));
            blocks.extend([
                page.trace(command),
                page.next_steps(failure, command, !saves && !is_small(failure)),
                page.site_test(failure),
                origin.map(|it| faint(&page.paragraph(&it))).unwrap_or_default(),
            ]);
        }
    }
    joined(blocks)
}

/// The start of what [`render`] will give for this counterexample.
pub fn so_far(report: &Report, failure: &Counterexample, up_to: Part, locale: Locale) -> String {
    let page = Screen { report, locale };
    joined([page.head(title_of_a_failure(failure, locale)), page.parts(failure, up_to)].concat())
}

fn joined(mut blocks: Vec<String>) -> String {
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n")
}

fn faint(lines: &str) -> String {
    lines.lines().map(|line| paint(FAINT, line) + "\n").collect()
}

/// The run on a given input that has no answer to be held against. Empty for any other fault.
pub fn unjudged(report: &Report, locale: Locale) -> String {
    let trace = report.walkthrough.as_ref().map(|it| trace::terminal::render(&it.trace, locale));
    trace.unwrap_or_default()
}

/// A tick or a cross, and the verdict.
pub(super) fn marked(verdict: Verdict, locale: Locale) -> String {
    let (style, mark) = if verdict == Verdict::Accepted { (GOOD, '✓') } else { (BAD, '✗') };
    paint(style, format!("{mark} {}", verdict.name().get(locale)))
}

/// The same, or a question mark and less than a verdict.
pub(super) fn title(outcome: &Outcome, locale: Locale) -> String {
    match outcome {
        Outcome::Failed(failure) => title_of_a_failure(failure, locale),
        _ => marked(outcome.verdict(), locale),
    }
}

fn title_of_a_failure(failure: &Counterexample, locale: Locale) -> String {
    match failure.assumes.is_empty() {
        true => marked(failure.rejection.verdict, locale),
        false => paint(CAUTION, format!("? {}", provenance::title(failure).get(locale))),
    }
}

pub(super) fn compiler_words(
    CompileError { words, reason }: &CompileError,
    locale: Locale,
) -> String {
    const MOST_LINES: usize = 30;
    let lines = words.lines().take(MOST_LINES);
    let mut text: String = lines.map(|line| format!("{INDENT}{}\n", clipped(line, 240))).collect();
    if let Some(rest) = words.lines().count().checked_sub(MOST_LINES).filter(|&rest| rest > 0) {
        let advice = message!(
            "… lines left out: {rest}. Mend the first error first.",
            "… {rest}줄 생략. 첫 번째 오류부터 고쳐 보세요."
        );
        text += &paragraph(&advice, locale);
    }
    let reason = reason.as_ref().map(|reason| paragraph(&remarks::reason(reason), locale));
    let blocks: Vec<String> =
        [text].into_iter().chain(reason).filter(|it| !it.is_empty()).collect();
    blocks.join("\n")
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

struct Screen<'a> {
    report: &'a Report,
    locale: Locale,
}

impl Screen<'_> {
    fn paragraph(&self, text: &Message) -> String {
        paragraph(text, self.locale)
    }

    /// The headline, and the list of tests.
    fn head(&self, title: String) -> Vec<String> {
        let about = remarks::subject(self.report, self.locale)
            .map(|part| clipped(&part.replace('\n', " "), 32));
        let headline = [title].into_iter().chain(about).collect::<Vec<_>>().join(" · ") + "\n";
        let tests = self.report.tally.tests.as_ref().map(|it| test_list::render(it, self.locale));
        [headline].into_iter().chain(tests).collect()
    }

    fn parts(&self, failure: &Counterexample, up_to: Part) -> Vec<String> {
        let parts = [
            (Part::Input, self.table(failure)),
            (Part::Input, self.assumptions(failure)),
            (Part::Circumstances, self.circumstances(failure)),
            (Part::Causes, self.growth(failure)),
            (Part::Causes, self.remarks(remarks::causes(failure, self.report.limits))),
            (Part::Edit, self.remarks(remarks::hints(failure))),
        ];
        parts.into_iter().filter(|(part, _)| *part <= up_to).map(|(_, block)| block).collect()
    }

    fn circumstances(&self, failure: &Counterexample) -> String {
        let sentences = condition::sentences(self.report, failure);
        let mut text = String::from_iter(sentences.iter().map(|it| self.paragraph(it)));
        let Some(neighbour) = &failure.circumstances.neighbour else { return text };
        let [old, new] = [&failure.input, &neighbour.input]
            .map(|it| anstream::adapter::strip_str(&self.input(it).join("\n")).to_string());
        let mut lines = Vec::new();
        for pieces in condition::marked(&old, &new) {
            let under = |&(text, is_new): &(&str, bool)| {
                if is_new { "^" } else { " " }.repeat(display_width(text))
            };
            let marks = String::from_iter(pieces.iter().map(under));
            lines.push(pieces.iter().map(|it| it.0).collect());
            lines.extend(marks.contains('^').then(|| paint(GOOD, marks.trim_end())));
        }
        text += &self.paragraph(&condition::neighbour_lead());
        text += &self.row(message!("input", "입력"), lines);
        let answer = neighbour.expected.as_ref().filter(|_| has_outputs(failure));
        text + &self.row(
            message!("expected", "정답"),
            answer.map(|it| self.output(failure, it, 0)).unwrap_or_default(),
        )
    }

    /// A pass says what was tried, and claims no more.
    fn pass(&self, findings: &[Finding], command: &[String]) -> String {
        let paragraphs = pass::paragraphs(self.report);
        let mut text: String = paragraphs.iter().map(|it| self.paragraph(it)).collect();
        text.extend(findings.iter().map(|finding| self.finding(finding)));
        let next = pass::next_step(&self.report.tally);
        text.extend(next.map(|(lead, flags)| self.command(&lead, &with_flags(command, &flags))));
        text
    }

    /// On a line of its own, unless it fits beside its lead.
    fn command(&self, lead: &Message, words: &[String]) -> String {
        let (command, lead) = (printable(&command_line(words)), self.paragraph(lead));
        let fits = display_width(lead.trim_end()) + 2 + display_width(&command) <= COLUMNS;
        format!(
            "{}{INDENT}{}\n",
            if fits { lead.trim_end() } else { &lead },
            paint(ACCENT, command)
        )
    }

    fn input(&self, text: &str) -> Vec<String> {
        let function = self.report.function.as_deref();
        (function.and_then(|it| call::lines(it, text, VALUE_COLUMNS, self.locale)))
            .or_else(|| preview::whole(text.as_bytes()))
            .unwrap_or_else(|| recipe::lines(text, VALUE_COLUMNS, self.locale))
    }

    fn output(&self, failure: &Counterexample, text: &[u8], focus: usize) -> Vec<String> {
        let minds_space = failure.rejection.verdict == Verdict::PresentationError;
        let text = if minds_space { text } else { text.trim_ascii_end() };
        let around = || preview::around(text, focus, VALUE_COLUMNS, self.locale);
        let value = || call::result(text, focus, VALUE_COLUMNS).filter(|_| failure.is_of_values);
        let mut lines = value().or_else(|| preview::whole(text)).unwrap_or_else(around);
        if text.is_empty() {
            lines = vec![paint(FAINT, remarks::no_output().get(self.locale))];
        } else if minds_space {
            let own_lines = lines.iter_mut().filter(|line| !line.starts_with('\x1b'));
            own_lines.for_each(|line| {
                *line = if line.is_empty() { "⏎".into() } else { line.replace(' ', "·") }
            });
        }
        lines
    }

    /// The input and the two outputs.
    fn table(&self, failure: &Counterexample) -> String {
        let (in_answer, in_output) = (failure.rejection.difference.as_ref())
            .map_or((0, 0), |it| (it.in_answer, it.in_output));
        let output = |text, focus| self.output(failure, text, focus);
        let (function, input) = (self.report.function.as_deref(), self.input(&failure.input));
        let mut text = self
            .row(message!("input", "입력"), self.with_remark(input, &provenance::remark(failure)));
        if let Some(expected) = failure.expected.as_ref().filter(|_| has_outputs(failure)) {
            text += &self.row(message!("expected", "정답"), output(expected, in_answer));
        }
        if has_outputs(failure) && (function.is_none() || !failure.actual.is_empty()) {
            text += &self.row(remarks::yours(self.report), output(&failure.actual, in_output));
        }
        if has_outputs(failure) && !failure.printed.is_empty() {
            let printed = preview::around(&failure.printed, 0, VALUE_COLUMNS, self.locale);
            text += &self.row(message!("printed", "출력"), printed);
        }
        if let Some(transcript) = &failure.dialogue {
            text += &self.row(dialogue::title(), self.dialogue(transcript));
        }
        text + &self.row(Message::verbatim("stderr"), remarks::last_words(failure, VALUE_COLUMNS))
    }

    fn assumptions(&self, failure: &Counterexample) -> String {
        let Some((lead, guesses)) = provenance::assumptions(failure) else { return String::new() };
        let item = |guess: &Message| self.paragraph(&message!("- {guess}", "- {guess}", guess));
        self.paragraph(&lead) + &String::from_iter(guesses.iter().map(item))
    }

    /// Without a margin, so that it can be copied.
    fn site_test(&self, failure: &Counterexample) -> String {
        let Some(test) = call::site_test(self.report, failure).filter(SiteTest::is_short) else {
            return String::new();
        };
        test.lines()
            .iter()
            .fold(self.paragraph(&test.lead), |text, line| text + &printable(line) + "\n")
    }

    fn dialogue(&self, transcript: &Transcript) -> Vec<String> {
        const MOST_LINES: usize = 30;
        const NAME_COLUMNS: usize = 7;
        let line = |line| match line {
            Line::Said(side, words) => {
                let name = pad(dialogue::name(side).get(self.locale), NAME_COLUMNS);
                paint(if side == Side::Solution { ACCENT } else { FAINT }, name)
                    + &clipped(&words, VALUE_COLUMNS - NAME_COLUMNS)
            }
            Line::LeftOut(count) => paint(FAINT, preview::left_out(count).get(self.locale)),
        };
        let lines: Vec<String> =
            dialogue::lines(transcript, MOST_LINES).into_iter().map(line).collect();
        if lines.is_empty() {
            vec![paint(FAINT, dialogue::silence().get(self.locale))]
        } else {
            lines
        }
    }

    fn growth(&self, failure: &Counterexample) -> String {
        failure.causes.growth.as_ref().map(|it| self.grid(&growth::times(it))).unwrap_or_default()
    }

    /// Rows of numbers, in columns.
    fn grid(&self, rows: &[(Message, Vec<String>)]) -> String {
        let width =
            |at: usize| rows.iter().map(|(_, cells)| cells[at].len() + 3).max().unwrap_or(0);
        let row = |(label, cells): &(Message, Vec<String>)| {
            let padded =
                String::from_iter(cells.iter().enumerate().map(|(at, it)| pad(it, width(at))));
            self.row(label.clone(), vec![padded.trim_end().to_owned()])
        };
        rows.iter().map(row).collect()
    }

    fn finding(&self, finding: &Finding) -> String {
        let (Finding { line, code, .. }, change) = (finding, finding.change());
        let (lead, advice) = remarks::around(finding);
        let quote = line.zip(code.as_ref()).map(|(line, code)| {
            format!("{}{}\n", paint(FAINT, format!("{line:>7} │ ")), clipped(code, COLUMNS - 10))
        });
        let curves = finding.slower().map(|it| format!("\n{}\n", self.grid(&growth::rows(it))));
        let lead = curves.unwrap_or_default() + &self.paragraph(&lead);
        let rest = quote.into_iter().chain(change.map(edits::diff));
        rest.chain(advice.iter().map(|it| self.paragraph(it))).fold(lead, |text, part| text + &part)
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

    fn remarks(&self, remarks: Vec<Remark>) -> String {
        let laid_out = |remark: &Remark| match remark {
            Remark::Sentence(sentence) | Remark::Lesson(sentence) => self.paragraph(sentence),
            Remark::Finding(finding) => self.finding(finding),
        };
        remarks.iter().map(laid_out).collect()
    }

    fn trace(&self, command: &[String]) -> String {
        let Some(Walkthrough { trace, .. }) = &self.report.walkthrough else {
            return String::new();
        };
        let mut text = trace::terminal::render(trace, self.locale);
        if trace.is_ok() && !command.iter().any(|it| it.starts_with("--html")) {
            let lead =
                message!("To step through it in a browser:", "브라우저에서 한 단계씩 보려면:");
            text +=
                &self.command(&lead, &with_flags(command, &["--html".into(), "why.html".into()]));
        }
        text
    }

    fn next_steps(
        &self,
        failure: &Counterexample,
        command: &[String],
        offers_to_save: bool,
    ) -> String {
        let caveats = remarks::caveats(self.report, failure);
        let mut text = String::from_iter(caveats.iter().map(|it| self.paragraph(it)));
        if let Some(problem) = failure.builtin.and_then(|id| builtin::find(id).ok())
            && let Some(values) = problem.explain_values(&failure.input)
        {
            let words =
                [["banrye", "explain", problem.id()].map(String::from).into(), values].concat();
            text += &self.command(&message!("See it worked out:", "해설 보기:"), &words);
        }
        if failure.is_editable {
            let lead = message!("To look for the line to change:", "고칠 줄을 찾아보려면:");
            text += &self.command(&lead, &as_why(command));
        }
        if offers_to_save {
            let lead = message!("To save the whole input:", "입력 전체를 파일로 받으려면:");
            text += &self.command(&lead, &with_flags(command, &["--save".into(), ".".into()]));
        }
        text
    }
}
