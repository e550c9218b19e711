//! Sentences and sections on a page.

use std::sync::LazyLock;

use banrye_base::text::{Locale, Message, printable};
use maud::{Markup, html};
use regex_lite::Regex;

pub fn paragraph(text: &Message, locale: Locale) -> Markup {
    html! { p { (prose(text, locale)) } }
}

/// What stands in backticks is code. A last one without a partner is someone's own text.
pub fn prose(text: &Message, locale: Locale) -> Markup {
    let text = printable(text.get(locale));
    let paired = text.matches('`').count() / 2 * 2;
    html! { @for (at, part) in text.splitn(paired + 1, '`').enumerate() {
        @if at % 2 == 1 { code class=[part.starts_with("banrye ").then_some("flag")] { (part) } } @else { (with_flags(part)) }
    } }
}

/// A page that has a control for a flag or a command puts a link to that in its place.
fn with_flags(text: &str) -> Markup {
    static FLAG: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"\B--[a-z][a-z-]*(=deep| FILE| SOURCE| boj| programmers| pypy)?")
            .expect("the pattern is fixed")
    });
    let mut flags = FLAG.find_iter(text);
    html! { @for plain in FLAG.split(text) {
        (plain) @if let Some(flag) = flags.next() { code.flag { (flag.as_str()) } }
    } }
}

/// Nothing, if it would be empty.
pub fn section(heading: Message, contents: Markup, locale: Locale) -> Markup {
    html! { @if !contents.0.is_empty() { section { h2 { (heading.get(locale)) } (contents) } } }
}

/// Lines as they are, without the colours of a terminal.
pub fn preformatted(lines: &[String]) -> Markup {
    html! { pre.text tabindex="0" { code { (anstream::adapter::strip_str(&lines.join("\n"))) } } }
}
