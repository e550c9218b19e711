//! Errors, warnings and notes on a terminal.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::Style;
use banrye_base::fault::{Fault, Place};
use banrye_base::text::{Locale, Message, message, printable};

use super::layout::{ACCENT, BAD, CAUTION, COLUMNS, FAINT, GOOD, paint, wrap};

pub fn error(fault: &Fault, locale: Locale) -> String {
    detailed(&message!("error", "오류"), fault, locale)
}

/// Whether the input called `name` is legal, or else the objection to it.
pub fn legality(name: &str, objection: Option<Fault>, locale: Locale) -> String {
    match objection {
        Some(fault) => detailed(&message!("illegal", "잘못된 입력"), &fault.in_file(name), locale),
        None => labelled(GOOD, &message!("legal", "올바른 입력"), &Message::verbatim(name), locale),
    }
}

fn detailed(label: &Message, fault: &Fault, locale: Locale) -> String {
    let mut shown = labelled(BAD, label, &fault.headline(), locale);
    if let Some(place) = &fault.place {
        shown += &underline(place);
    }
    for line in fault.quote.iter().flat_map(|quote| quote.lines()) {
        shown += &format!("  {} {}\n", paint(FAINT, "│"), printable(line));
    }
    if let Some(help) = &fault.help {
        shown += &labelled(ACCENT, &message!("help", "도움말"), help, locale);
    }
    shown.extend(fault.command.as_ref().map(|it| format!("  {}\n", paint(ACCENT, printable(it)))));
    shown
}

pub fn warning(warning: &Message, locale: Locale) -> String {
    labelled(CAUTION, &message!("warning", "경고"), warning, locale)
}

pub fn note(note: &Message, locale: Locale) -> String {
    labelled(ACCENT, &message!("note", "참고"), note, locale)
}

fn labelled(style: Style, label: &Message, text: &Message, locale: Locale) -> String {
    let lead = format!("{}: ", paint(style, label.get(locale)));
    wrap(&lead, &printable(text.get(locale)))
}

fn underline(place: &Place) -> String {
    // A line of input can hold a million values, and only those near the place are of use.
    const CONTEXT: usize = 200;
    let (text, span) = (&place.line_text, &place.span);
    let end = text.floor_char_boundary(span.end.min(span.start + CONTEXT));
    let before =
        printable(&text[text.floor_char_boundary(span.start.saturating_sub(CONTEXT))..span.start]);
    let marked = printable(&text[span.start..end]);
    let after = printable(&text[end..text.floor_char_boundary(end + CONTEXT)]);
    let snippet = Snippet::source(format!("{before}{marked}{after}"))
        .line_start(place.line)
        .annotation(AnnotationKind::Primary.span(before.len()..before.len() + marked.len()));
    let report = [Group::with_level(Level::ERROR).element(snippet)];
    Renderer::styled().term_width(COLUMNS).render(&report) + "\n"
}
