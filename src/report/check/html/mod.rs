//! A result as HTML: the page of `why`, and the same in [`parts`] for the page of `open`.

mod case;
mod graph;
mod input;
pub mod parts;
mod slow;
mod stepper;
mod table;
mod verdict;

use banrye_base::file;
use banrye_base::text::{Locale, Message, message, printable};
use banrye_engine::check::{Counterexample, Outcome, Report, Walkthrough};
use case::Case;
use maud::{Markup, PreEscaped, html};
use verdict::Headline;

use super::call::{self, SiteTest};
use super::trace::notes;
use super::{preview, remarks};
use crate::report::page::document;
use crate::report::page::prose::{paragraph, preformatted, section};

pub const STYLE: &str = include_str!("why.css");
/// A module that exports `stepThrough`.
pub const STEPPER: &str = include_str!("stepper.js");
/// Of a text that is not small.
const COLUMNS: usize = 120;

/// None if there is neither a verdict nor a run to show.
pub fn page(report: &Report, locale: Locale) -> Option<String> {
    let walkthrough = report.walkthrough.as_ref();
    let headline = report.outcome.as_ref().ok().map(Headline::of);
    let Headline { class, sign, title } = headline.or(walkthrough.map(|_| Headline::unjudged()))?;
    let name = printable(&file::name_of(&report.source));
    let own_input = walkthrough.is_none().then(|| {
        message!(
            "To see it run on an input of your own, add --input FILE.",
            "원하는 입력에서의 실행 과정을 보려면 --input FILE을 붙이세요."
        )
    });
    let failure = report.counterexample();
    let body = html! {
        header {
            h1 class=(class) { (sign) (title.get(locale)) }
            p { (name) @for part in remarks::subject(report, locale) { " · " (printable(part)) } }
        }
        main {
            @if let Some(case) = Case::of(report) { (case.render(report, locale)) }
            @match &report.outcome {
                Ok(Outcome::Accepted(findings)) => (verdict::tested(report, findings, own_input, locale)),
                Ok(Outcome::Uncompiled(error)) => (verdict::compiler_words(report, error, locale)),
                Ok(Outcome::Failed(failure)) => (explanation(report, failure, locale)),
                Err(_) => {}
            }
            @if let Some(walkthrough) = walkthrough { (section(notes::title(), run(walkthrough, locale), locale)) }
            @if let Some(test) = failure.and_then(|it| call::site_test(report, it)).filter(SiteTest::is_short) {
                @let lines = Vec::from_iter(test.lines().iter().map(|it| printable(it)));
                (section(on_the_site(), html! { (paragraph(&test.lead, locale)) (preformatted(&lines)) }, locale))
            }
            @if let Some(failure) = failure { (verdict::grounds(report, failure, locale)) }
        }
        footer { (message!("Made by banrye", "banrye로 만든 페이지").get(locale)) }
        @if walkthrough.is_some_and(|it| it.trace.is_ok()) {
            script type="module" { (PreEscaped(STEPPER)) "stepThrough(document.body);" }
        }
    };
    Some(document(&format!("{name} · {}", title.get(locale)), STYLE, body, locale))
}

fn on_the_site() -> Message {
    message!("Try it on the site", "사이트에서 확인하기")
}

fn explanation(report: &Report, failure: &Counterexample, locale: Locale) -> Markup {
    let (causes, hints) = (remarks::causes(failure, report.limits), remarks::hints(failure));
    let code = report.walkthrough.as_ref().map_or("", |it| &it.code);
    html! {
        (verdict::guesses(failure, locale))
        (verdict::circumstances(report, failure, locale))
        (section(message!("Findings", "알아낸 것"), verdict::said(causes, locale), locale))
        (section(message!("A small change", "고쳐 볼 곳"), verdict::said(hints, locale), locale))
        (slow::growth(&failure.causes, locale))
        (slow::hot_lines(&failure.causes, code, locale))
    }
}

fn run(walkthrough: &Walkthrough, locale: Locale) -> Markup {
    match &walkthrough.trace {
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
    }
}

/// One line of the solution, after its number. Its indentation is a margin, which holds where it wraps.
fn source_line(number: usize, text: &str) -> Markup {
    let text = preview::clipped(text, 5 * COLUMNS);
    let words = text.trim_start_matches(' ');
    let indent =
        Some(text.len() - words.len()).filter(|it| *it > 0).map(|it| format!("--indent: {it}"));
    html! { span { (number) } code style=[indent] { (words) } }
}
