//! The result of `why` as a page.

mod graph;
mod input;
mod slow;
mod stepper;
mod table;

use banrye_base::file;
use banrye_base::text::{Locale, Message, message, printable};
use banrye_engine::check::{Counterexample, Outcome, Report, Walkthrough};
use banrye_engine::diagnose::Finding;
use banrye_engine::judge::Verdict;
use banrye_exec::process::Transcript;
use maud::{Markup, html};
use similar::ChangeTag;

use super::dialogue::{self, Line};
use super::remarks::{self, Remark};
use super::trace::notes;
use super::{call, condition, edits, pass, preview, provenance, recipe};
use crate::report::page::document;

/// Of a text that is not small.
const COLUMNS: usize = 120;
const LONGEST_COMPLAINT: usize = 20_000;

/// None if there is neither a verdict nor a run to show.
pub fn page(report: &Report, locale: Locale) -> Option<String> {
    let (walkthrough, failure) = (report.walkthrough.as_ref(), report.counterexample());
    let (class, sign, title) = match &report.outcome {
        Ok(Outcome::Accepted(_)) => ("good", "✓ ", Verdict::Accepted.name()),
        Ok(Outcome::Failed(failure)) if !failure.assumes.is_empty() => {
            ("remark", "? ", provenance::title(failure))
        }
        Ok(outcome) => ("bad", "✗ ", outcome.verdict().name()),
        Err(_) => walkthrough.map(|_| ("remark", "", message!("Not judged", "채점하지 않음")))?,
    };
    let name = printable(&file::name_of(&report.source));
    let body = html! {
        header {
            h1 class=(class) { (sign) (title.get(locale)) }
            p { (name) @for part in remarks::subject(report, locale) { " · " (printable(part)) } }
        }
        main {
            @if let Some(walkthrough) = walkthrough { (case(report, walkthrough, locale)) }
            @if let Ok(outcome) = &report.outcome { (verdict_in_words(report, outcome, locale)) }
            @if let Some((walkthrough, failure)) = walkthrough.zip(failure) {
                (slow::section(&failure.causes, &walkthrough.code, locale))
            }
            @if let Some(walkthrough) = walkthrough { (run(walkthrough, locale)) }
            @if let Some((lead, lines)) = failure.and_then(|it| call::site_test(report, it)) {
                (section(message!("Try it on the site", "사이트에서 확인하기"), html! { (paragraph(&lead, locale)) (in_short(&lines)) }, locale))
            }
        }
        footer { (message!("Made by banrye", "banrye로 만든 페이지").get(locale)) }
    };
    Some(document(
        &format!("{name} · {}", title.get(locale)),
        include_str!("why.css"),
        body,
        locale,
    ))
}

fn paragraph(text: &Message, locale: Locale) -> Markup {
    html! { p { (prose(text, locale)) } }
}

/// What stands in backticks is code. A last one without a partner is someone's own text.
fn prose(text: &Message, locale: Locale) -> Markup {
    let text = printable(text.get(locale));
    let paired = text.matches('`').count() / 2 * 2;
    html! { @for (at, part) in text.splitn(paired + 1, '`').enumerate() {
        @if at % 2 == 1 { code { (part) } } @else { (part) }
    } }
}

fn section(heading: Message, contents: Markup, locale: Locale) -> Markup {
    html! { @if !contents.0.is_empty() { section { h2 { (heading.get(locale)) } (contents) } } }
}

/// The input and the two outputs.
fn case(report: &Report, walkthrough: &Walkthrough, locale: Locale) -> Markup {
    let Walkthrough { input, expected, actual, printed, dialogue, figures, .. } = walkthrough;
    let (failure, function) = (report.counterexample(), report.function.as_deref());
    let difference = failure.and_then(|it| it.rejection.difference.as_ref());
    let drawn = input::figures(figures, locale);
    let typed = match function.and_then(|it| call::lines(it, input, COLUMNS, locale)) {
        Some(arguments) => in_short(&arguments),
        None if preview::whole(input.as_bytes()).is_some() => text(input.as_bytes(), None, locale),
        None => in_short(&recipe::lines(input, COLUMNS, locale)),
    };
    let result = |bytes: &[u8], focus: Option<usize>| {
        let value = function.and_then(|_| call::result(bytes, focus.unwrap_or(0), COLUMNS));
        value.map_or_else(|| text(bytes, focus, locale), |it| in_short(&it))
    };
    let yours = Message { en: "Yours".into(), ..remarks::yours(report) };
    let input = html! {
        @if let Some(failure) = failure { p.remark { (printable(provenance::remark(failure).get(locale))) } }
        div.beside { (typed) @if !drawn.0.is_empty() { div.drawn { (drawn) } } }
    };
    html! {
        (section(message!("Input", "입력"), input, locale))
        @if let Some(transcript) = dialogue {
            (section(message!("Dialogue", "대화"), talk(transcript, locale), locale))
        } @else if failure.is_none_or(remarks::has_outputs) { div.outputs {
            @if let Some(expected) = expected {
                (section(message!("Expected", "정답"), result(expected, difference.map(|it| it.in_answer)), locale))
            }
            (section(yours, result(actual, difference.map(|it| it.in_output)), locale))
            @if !printed.is_empty() { (section(message!("Printed", "출력"), text(printed, None, locale), locale)) }
        } }
    }
}

fn talk(transcript: &Transcript, locale: Locale) -> Markup {
    const MOST_LINES: usize = 300;
    let lines = dialogue::lines(transcript, MOST_LINES);
    html! { pre.text tabindex="0" { code {
        @if lines.is_empty() { span.remark { (dialogue::silence().get(locale)) } }
        @for line in lines {
            @match line {
                Line::Said(side, words) => {
                    span.remark { (dialogue::name(side).get(locale)) } "\t" (preview::clipped(&words, COLUMNS))
                }
                Line::LeftOut(count) => span.remark { (preview::left_out(count).get(locale)) },
            }
            "\n"
        }
    } } }
}

/// With the word at the byte `focus` marked, or else the lines around it.
fn text(bytes: &[u8], focus: Option<usize>, locale: Locale) -> Markup {
    if preview::whole(bytes).is_none() {
        return in_short(&preview::around(bytes, focus.unwrap_or(0), COLUMNS, locale));
    }
    let shown = |part: &[u8]| printable(&String::from_utf8_lossy(part).replace("\r\n", "\n"));
    let (before, rest) = bytes.split_at(focus.unwrap_or(bytes.len()).min(bytes.len()));
    let (word, after) =
        rest.split_at(rest.iter().take_while(|it| !it.is_ascii_whitespace()).count());
    html! { pre.text tabindex="0" { code {
        @if bytes.is_empty() { span.remark { (remarks::no_output().get(locale)) } }
        (shown(before)) @if !word.is_empty() { mark { (shown(word)) } } (shown(after))
    } } }
}

/// Lines that were made for a terminal.
fn in_short(lines: &[String]) -> Markup {
    html! { pre.text tabindex="0" { code { (anstream::adapter::strip_str(&lines.join("\n"))) } } }
}

fn verdict_in_words(report: &Report, outcome: &Outcome, locale: Locale) -> Markup {
    let said = |remarks: Vec<Remark>| {
        html! {
            @for remark in remarks { @match remark {
                Remark::Sentence(sentence) => (paragraph(&sentence, locale)),
                Remark::Finding(found) => (finding(found, locale)),
            } }
        }
    };
    match outcome {
        Outcome::Accepted(findings) => {
            let tried = html! {
                @for sentence in pass::paragraphs(report) { (paragraph(&sentence, locale)) }
                @for found in findings { (finding(found, locale)) }
                @if report.walkthrough.is_none() { (paragraph(&message!(
                    "To see it run on an input of your own, add --input FILE.",
                    "원하는 입력에서의 실행 과정을 보려면 --input FILE을 붙이세요."
                ), locale)) }
            };
            section(message!("What was tested", "시험한 것"), tried, locale)
        }
        Outcome::Uncompiled(error) => html! {
            pre.text { code { (printable(&error.words[..error.words.floor_char_boundary(LONGEST_COMPLAINT)])) } }
            @if let Some(reason) = &error.reason { (paragraph(&remarks::reason(reason), locale)) }
        },
        Outcome::Failed(failure) => html! {
            @if let Some((lead, guesses)) = provenance::assumptions(failure) {
                (section(message!("What is guessed", "추측한 것"), html! {
                    (paragraph(&lead, locale)) ul { @for guess in guesses { li { (prose(guess, locale)) } } }
                }, locale))
            }
            (section(message!("When it fails", "언제 틀리나"), circumstances(report, failure, locale), locale))
            (section(message!("Findings", "알아낸 것"), said(remarks::causes(failure, report.limits)), locale))
            (section(message!("A small change", "고쳐 볼 곳"), said(remarks::hints(failure)), locale))
        },
    }
}

fn circumstances(report: &Report, failure: &Counterexample, locale: Locale) -> Markup {
    let typed = |input: &str| {
        let arguments =
            report.function.as_deref().and_then(|it| call::lines(it, input, COLUMNS, locale));
        arguments.map_or_else(
            || printable(input),
            |it| anstream::adapter::strip_str(&it.join("\n")).to_string(),
        )
    };
    html! {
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
    }
}

fn finding(finding: &Finding, locale: Locale) -> Markup {
    let (Finding { line, code, .. }, change) = (finding, finding.change());
    let (lead, advice) = remarks::around(finding);
    let quote =
        line.zip(code.as_ref()).map(|(line, code)| (line as usize, ChangeTag::Equal, code.clone()));
    let lines: Vec<_> =
        quote.into_iter().chain(change.into_iter().flat_map(edits::changed_lines)).collect();
    html! {
        (paragraph(&lead, locale))
        @if !lines.is_empty() { div.code { @for (number, tag, text) in lines {
            div.removed[tag == ChangeTag::Delete].added[tag == ChangeTag::Insert] {
                span { (number) " " (tag) } code { (printable(&text)) }
            }
        } } }
        @for advice in &advice { (paragraph(advice, locale)) }
    }
}

fn run(walkthrough: &Walkthrough, locale: Locale) -> Markup {
    let contents = match &walkthrough.trace {
        Err(untraced) => paragraph(&notes::untraced(untraced), locale),
        Ok(trace) => {
            let marks = notes::marks(trace);
            html! {
                @if let Some(extent) = notes::extent(trace) { (paragraph(&extent, locale)) }
                @for mark in &marks {
                    p.note data-step=(mark.step) {
                        b.sign { (mark.sign) } " " (printable(mark.note.get(locale))) " "
                        button type="button" hidden { (message!("Go there", "그 단계로").get(locale)) }
                    }
                }
                (stepper::stepper(trace, &walkthrough.code, locale))
                (table::table(trace, &marks, locale))
            }
        }
    };
    section(notes::title(), contents, locale)
}

/// One line of the solution, after its number. Its indentation is a margin, which holds where it wraps.
fn source_line(number: usize, text: &str) -> Markup {
    let text = preview::clipped(text, 5 * COLUMNS);
    let words = text.trim_start_matches(' ');
    let indent =
        Some(text.len() - words.len()).filter(|it| *it > 0).map(|it| format!("--indent: {it}"));
    html! { span { (number) } code style=[indent] { (words) } }
}
