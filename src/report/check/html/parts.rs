//! A result in parts, each of which a page can replace by itself as the check goes on. Whatever gives
//! the mistake away is in a hint, which stays closed until the reader opens it.

use banrye_base::text::{Locale, Message, message, printable};
use banrye_engine::check::{Counterexample, Outcome, Part, Report};
use banrye_engine::diagnose::Finding;
use maud::{Markup, html};
use similar::ChangeTag;

use super::case::Case;
use super::verdict::{self, Headline};
use super::{on_the_site, run, slow};
use crate::report::check::call::{self, SiteTest};
use crate::report::check::remarks::{self, Remark};
use crate::report::check::{edits, pass, preview};
use crate::report::page::prose::{paragraph, section};

/// Of a test that is put on the page to be copied.
const LONGEST_COPY: usize = 1 << 20;

/// Each under a name that it keeps.
pub type Parts = Vec<(&'static str, Markup)>;

/// `code` is the solution's.
pub fn whole(report: &Report, code: &str, locale: Locale) -> Parts {
    let headline = |it| ("headline", headline(it, report, locale));
    let case = Case::of(report).map(|it| ("case", it.render(report, locale)));
    let mut parts = match &report.outcome {
        Ok(Outcome::Failed(failure)) => so_far(report, failure, Part::Edit, code, locale),
        Ok(outcome @ Outcome::Accepted(findings)) => {
            let tested = ("tested", verdict::tested(report, findings, None, locale));
            let is_open =
                report.tally.is_unanswered && case.is_none() || report.tally.drafted > Some(0);
            let title = if is_open { Headline::inconclusive() } else { Headline::of(outcome) };
            [headline(title)].into_iter().chain(case).chain([tested]).collect()
        }
        Ok(outcome @ Outcome::Uncompiled(error)) => vec![
            headline(Headline::of(outcome)),
            ("compiler", verdict::compiler_words(report, error, locale)),
        ],
        Err(_) => case.into_iter().flat_map(|it| [headline(Headline::unjudged()), it]).collect(),
    };
    let title = message!("Step through the run", "실행 과정 따라가기");
    let trace = report.walkthrough.as_ref().map(|it| run(it, locale)).unwrap_or_default();
    parts.push(("trace", hint(title, None, trace, locale)));
    parts
}

pub fn so_far(
    report: &Report,
    failure: &Counterexample,
    up_to: Part,
    code: &str,
    locale: Locale,
) -> Parts {
    let causes = remarks::causes(failure, report.limits).into_iter();
    let (spoilers, plain): (Vec<_>, Vec<_>) = causes.partition(Remark::is_a_spoiler);
    let case = html! {
        @if let Some(passed) = pass::earlier(&report.tally) { (paragraph(&passed, locale)) }
        (Case::failed(failure).render(report, locale))
        (verdict::guesses(failure, locale))
        (verdict::grounds(report, failure, locale))
    };
    let findings = html! {
        (section(message!("Findings", "알아낸 것"), verdict::said(plain, locale), locale))
        (slow::growth(&failure.causes, locale))
    };
    let parts = [
        (Part::Input, "headline", headline(Headline::of_a_failure(failure), report, locale)),
        (Part::Input, "case", case),
        (Part::Circumstances, "circumstances", verdict::circumstances(report, failure, locale)),
        (Part::Causes, "findings", findings),
        (Part::Input, "site", to_copy(report, failure, locale)),
        (Part::Causes, "line", line(failure, spoilers, code, locale)),
        (Part::Edit, "edit", edit(failure, code, locale)),
    ];
    parts.into_iter().filter(|it| it.0 <= up_to).map(|(_, name, part)| (name, part)).collect()
}

fn headline(Headline { class, sign, title }: Headline, report: &Report, locale: Locale) -> Markup {
    let subject = Vec::from_iter(remarks::subject(report, locale)).join(" · ");
    html! { h2.headline.(class) { (sign) (title.get(locale)) } p.remark { (printable(&subject)) } }
}

/// The editor marks the `line` while it is open.
fn hint(title: Message, line: Option<u32>, contents: Markup, locale: Locale) -> Markup {
    html! { @if !contents.0.is_empty() {
        details.hint data-line=[line] { summary { (title.get(locale)) } (contents) }
    } }
}

fn line(failure: &Counterexample, spoilers: Vec<Remark>, code: &str, locale: Locale) -> Markup {
    let (edits, others): (Vec<_>, Vec<_>) =
        failure.causes.findings.iter().partition(|it| it.change().is_some());
    let suspects = others.iter().filter(|it| it.is_a_hint()).map(|it| Remark::Finding(it));
    let edited = edits.first().and_then(|it| it.line);
    let contents = html! {
        (verdict::said(spoilers.into_iter().chain(suspects), locale))
        (slow::hot_lines(&failure.causes, code, locale))
        @if let Some(line) = edited {
            (paragraph(&message!(
                "Look at line {line}. A small change there mends this input.",
                "{line}번째 줄을 살펴보세요. 이 근처를 조금 고치면 이 입력을 통과합니다."
            ), locale))
            @let text = code.lines().nth(line as usize - 1).unwrap_or_default().trim();
            (verdict::listing(vec![(line as usize, ChangeTag::Equal, text.to_owned())]))
        }
    };
    let line = edited.or(others.iter().find_map(|it| it.line));
    hint(message!("Hint: where to look", "힌트: 살펴볼 곳"), line, contents, locale)
}

fn edit(failure: &Counterexample, code: &str, locale: Locale) -> Markup {
    let edits = failure.causes.findings.iter().filter_map(|it| Some((it, it.change()?)));
    let offer = |finding: &Finding, edited: String| {
        html! {
            (verdict::said([Remark::Finding(finding)], locale))
            p {
                button type="button" name="apply" data-before=(code) data-after=(edited) {
                    (message!("Apply to my code", "내 코드에 적용").get(locale))
                }
            }
        }
    };
    let offers =
        html! { @for (finding, change) in edits { (offer(finding, change.applied_to(code))) } };
    html! {
        (hint(message!("Hint: the change", "힌트: 고치는 방법"), None, offers, locale))
        @if let Some(none) = edits::without_an_edit(failure) { div.remark { (paragraph(&none, locale)) } }
    }
}

fn to_copy(report: &Report, failure: &Counterexample, locale: Locale) -> Markup {
    let SiteTest { lead, boxes } = call::site_test(report, failure).unwrap_or_else(|| {
        let expected = failure.expected.as_deref().map(String::from_utf8_lossy);
        let boxes = [
            (message!("Input", "입력"), Some(failure.input.clone())),
            (message!("Expected", "정답"), expected.map(Into::into)),
        ];
        let named =
            |(name, text): (Message, Option<String>)| Some((name.get(locale).into(), text?));
        let lead = message!(
            "To try it on the judge's site or in your editor:",
            "채점 사이트나 내 편집기에서 확인하려면:"
        );
        SiteTest { lead, boxes: boxes.into_iter().filter_map(named).collect() }
    });
    let copy = message!("Copy", "복사");
    let contents = match boxes.iter().all(|it| it.1.len() <= LONGEST_COPY) {
        true => html! {
            (paragraph(&lead, locale))
            div.boxes { @for (name, text) in &boxes {
                span { (printable(name)) }
                code { (preview::clipped(&text.trim_end().replace('\n', " ⏎ "), 100)) }
                button type="button" name="copy" data-text=(text) aria-label={ (copy.get(locale)) " " (name) } {
                    (copy.get(locale))
                }
            } }
        },
        false => paragraph(
            &message!(
                "It is too long to copy. `banrye new` writes it to a file.",
                "너무 길어서 복사할 수 없습니다. 파일로 받으려면: `banrye new`"
            ),
            locale,
        ),
    };
    section(on_the_site(), contents, locale)
}
