//! A verdict in words: what a pass has tested, and what is known of a failure.

use banrye_base::text::{Locale, Message, message, printable};
use banrye_engine::check::{Counterexample, Outcome, Report};
use banrye_engine::diagnose::Finding;
use banrye_engine::judge::Verdict;
use banrye_exec::program::CompileError;
use maud::{Markup, html};
use similar::ChangeTag;

use super::case::text;
use super::{COLUMNS, slow};
use crate::report::check::remarks::{self, Remark};
use crate::report::check::{call, condition, edits, growth, pass, provenance};
use crate::report::page::prose::{paragraph, prose, section};

const LONGEST_COMPLAINT: usize = 20_000;

pub struct Headline {
    pub class: &'static str,
    pub sign: &'static str,
    pub title: Message,
}

impl Headline {
    pub fn of(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Accepted(_) => {
                Self { class: "good", sign: "✓ ", title: Verdict::Accepted.name() }
            }
            Outcome::Uncompiled(_) => {
                Self { class: "bad", sign: "✗ ", title: outcome.verdict().name() }
            }
            Outcome::Failed(failure) => Self::of_a_failure(failure),
        }
    }

    pub fn of_a_failure(failure: &Counterexample) -> Self {
        let (class, sign) =
            if failure.assumes.is_empty() { ("bad", "✗ ") } else { ("remark", "? ") };
        Self { class, sign, title: provenance::title(failure) }
    }

    /// Of a pass that had no answers to compare, or that has left failures out.
    pub fn inconclusive() -> Self {
        Self {
            class: "remark",
            sign: "? ",
            title: message!("No counterexample found", "반례를 찾지 못했습니다"),
        }
    }

    pub fn unjudged() -> Self {
        Self { class: "remark", sign: "", title: message!("Not judged", "채점하지 않음") }
    }
}

/// `more` ends it.
pub fn tested(
    report: &Report,
    findings: &[Finding],
    more: Option<Message>,
    locale: Locale,
) -> Markup {
    let tried = html! {
        @for sentence in pass::paragraphs(report) { (paragraph(&sentence, locale)) }
        @for found in findings { (finding(found, locale)) }
        @if let Some(more) = more { (paragraph(&more, locale)) }
    };
    section(message!("What was tested", "시험한 것"), tried, locale)
}

pub fn compiler_words(report: &Report, error: &CompileError, locale: Locale) -> Markup {
    let words = &error.words[..error.words.floor_char_boundary(LONGEST_COMPLAINT)];
    let sentences = error.reason.iter().map(remarks::reason).chain(remarks::older_compiler(report));
    html! {
        @if !words.is_empty() { pre.text tabindex="0" { code { (printable(words)) } } }
        @for sentence in sentences { (paragraph(&sentence, locale)) }
    }
}

pub fn guesses(failure: &Counterexample, locale: Locale) -> Markup {
    let listed = html! { @if let Some((lead, guesses)) = provenance::assumptions(failure) {
        (paragraph(&lead, locale)) ul { @for guess in guesses { li { (prose(guess, locale)) } } }
    } };
    section(message!("What is guessed", "추측한 것"), listed, locale)
}

/// Where the input and its answer came from, and why that may not be the last word.
pub fn grounds(report: &Report, failure: &Counterexample, locale: Locale) -> Markup {
    let origin = provenance::sentences(failure, report.seed, remarks::has_outputs(failure));
    html! { @for sentence in remarks::caveats(report, failure).into_iter().chain(origin) {
        p.remark { (prose(&sentence, locale)) }
    } }
}

pub fn said<'r>(remarks: impl IntoIterator<Item = Remark<'r>>, locale: Locale) -> Markup {
    html! { @for remark in remarks { @match remark {
        Remark::Sentence(sentence) | Remark::Lesson(sentence) => (paragraph(&sentence, locale)),
        Remark::Finding(found) => (finding(found, locale)),
    } } }
}

pub fn circumstances(report: &Report, failure: &Counterexample, locale: Locale) -> Markup {
    let typed = |input: &str| {
        let arguments =
            report.function.as_deref().and_then(|it| call::lines(it, input, COLUMNS, locale));
        arguments.map_or_else(
            || printable(input),
            |it| anstream::adapter::strip_str(&it.join("\n")).to_string(),
        )
    };
    let contents = html! {
        @for sentence in condition::sentences(report, failure) { (paragraph(&sentence, locale)) }
        @if let Some(neighbour) = &failure.circumstances.neighbour {
            (paragraph(&condition::neighbour_lead(), locale))
            @let new = typed(&neighbour.input);
            div.outputs {
                div { h3 { (message!("Input", "입력").get(locale)) } pre.text tabindex="0" { code {
                    @for line in condition::marked(&typed(&failure.input), &new) {
                        @for (piece, is_new) in line { @if is_new { mark { (piece) } } @else { (piece) } } "\n"
                    }
                } } }
                @if let Some(expected) = neighbour.expected.as_ref().filter(|_| remarks::has_outputs(failure)) {
                    div { h3 { (message!("Expected", "정답").get(locale)) } (text(expected, None, locale)) }
                }
            }
        }
    };
    section(message!("When it fails", "언제 틀리나"), contents, locale)
}

fn finding(finding: &Finding, locale: Locale) -> Markup {
    let (Finding { line, code, .. }, change) = (finding, finding.change());
    let (lead, advice) = remarks::around(finding);
    let quote =
        line.zip(code.as_ref()).map(|(line, code)| (line as usize, ChangeTag::Equal, code.clone()));
    html! {
        @if let Some(slower) = finding.slower() { (slow::numbers(&growth::rows(slower), locale)) }
        (paragraph(&lead, locale))
        (listing(quote.into_iter().chain(change.into_iter().flat_map(edits::changed_lines)).collect()))
        @for advice in &advice { (paragraph(advice, locale)) }
    }
}

/// Lines of the solution, each after its number and what becomes of it.
pub fn listing(lines: Vec<(usize, ChangeTag, String)>) -> Markup {
    html! { @if !lines.is_empty() { div.code { @for (number, tag, text) in lines {
        div.removed[tag == ChangeTag::Delete].added[tag == ChangeTag::Insert] {
            span { (number) " " (tag) } code { (printable(&text)) }
        }
    } } } }
}
