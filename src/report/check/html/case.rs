//! An input, and what the solution and the reference made of it.

use banrye_base::text::{Locale, Message, message, printable};
use banrye_engine::check::{Counterexample, Report, Walkthrough};
use banrye_exec::process::Transcript;
use banrye_format::Figure;
use maud::{Markup, html};

use super::{COLUMNS, input};
use crate::report::check::dialogue::{self, Line};
use crate::report::check::{call, preview, provenance, recipe, remarks};
use crate::report::page::prose::{preformatted, section};

pub struct Case<'c> {
    input: &'c str,
    figures: &'c [Figure],
    expected: Option<&'c [u8]>,
    actual: &'c [u8],
    printed: &'c [u8],
    dialogue: Option<&'c Transcript>,
    failure: Option<&'c Counterexample>,
}

impl<'c> Case<'c> {
    pub fn failed(failure: &'c Counterexample) -> Self {
        let Counterexample { input, figures, expected, actual, printed, dialogue, .. } = failure;
        let (expected, dialogue) = (expected.as_deref(), dialogue.as_ref());
        Self { input, figures, expected, actual, printed, dialogue, failure: Some(failure) }
    }

    /// The counterexample, or else the user's own input.
    pub fn of(report: &'c Report) -> Option<Self> {
        report.counterexample().map(Self::failed).or_else(|| {
            let Walkthrough { input, figures, expected, actual, printed, dialogue, .. } =
                report.walkthrough.as_ref()?;
            let (expected, dialogue) = (expected.as_deref(), dialogue.as_ref());
            Some(Self { input, figures, expected, actual, printed, dialogue, failure: None })
        })
    }

    pub fn render(&self, report: &Report, locale: Locale) -> Markup {
        let Self { input, figures, expected, actual, printed, dialogue, failure } = *self;
        let function = report.function.as_deref();
        let difference = failure.and_then(|it| it.rejection.difference.as_ref());
        // A function's arguments are shown by their names anyway.
        let is_plain =
            function.is_some() && figures.iter().all(|it| matches!(it, Figure::Field(..)));
        let drawn = input::figures(if is_plain { &[] } else { figures }, locale);
        let typed = match function.and_then(|it| call::lines(it, input, COLUMNS, locale)) {
            Some(arguments) => preformatted(&arguments),
            None if preview::whole(input.as_bytes()).is_some() => {
                text(input.as_bytes(), None, locale)
            }
            None => preformatted(&recipe::lines(input, COLUMNS, locale)),
        };
        let result = |bytes: &[u8], focus: Option<usize>| {
            let value = function.and_then(|_| call::result(bytes, focus.unwrap_or(0), COLUMNS));
            value.map_or_else(|| text(bytes, focus, locale), |it| preformatted(&it))
        };
        let yours = Message { en: "Yours".into(), ..remarks::yours(report) };
        let input = html! {
            @if let Some(failure) = failure { p.remark { (printable(provenance::remark(failure).get(locale))) } }
            div.beside { (typed) @if !drawn.0.is_empty() { div.drawn { (drawn) } } }
        };
        let last_words =
            failure.map(|it| remarks::last_words(it, COLUMNS)).filter(|it| !it.is_empty());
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
            @if let Some(lines) = last_words { (section(message!("Error output", "오류 출력"), preformatted(&lines), locale)) }
        }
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
pub fn text(bytes: &[u8], focus: Option<usize>, locale: Locale) -> Markup {
    if preview::whole(bytes).is_none() {
        return preformatted(&preview::around(bytes, focus.unwrap_or(0), COLUMNS, locale));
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
