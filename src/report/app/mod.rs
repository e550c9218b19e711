//! The page of `banrye open`. It is worded on the server: its scripts only put parts in their places.
//!
//! [`shell`] is what a browser first gets. The scripts in `assets/` then ask for what was
//! [`understood`] of a problem, for the parts of a result, and for the [`setup`].

pub mod boxes;
pub mod setup;
pub mod shell;
pub mod understood;

use banrye_base::fault::{Fault, Kind};
use banrye_base::text::{Locale, Message, message, printable};
use banrye_engine::problem::OnlineJudge;
use maud::{Markup, html};

use super::check::html;
use super::page::prose::{paragraph, preformatted};

macro_rules! asset {
    ($name:literal) => {
        (concat!("/", $name), include_str!(concat!("assets/", $name)))
    };
}

/// By its path. None holds anything of the user's.
pub const ASSETS: [(&str, &str); 14] = [
    asset!("api.js"),
    asset!("app.css"),
    asset!("app.js"),
    asset!("dom.js"),
    asset!("editor.js"),
    asset!("form.js"),
    asset!("job.js"),
    asset!("paste.js"),
    asset!("storage.js"),
    ("/monaco.js", banrye_editor::EDITOR),
    ("/monaco.worker.js", banrye_editor::WORKER),
    ("/page.css", super::page::STYLE),
    ("/stepper.js", html::STEPPER),
    ("/why.css", html::STYLE),
];

pub fn fault(fault: &Fault, locale: Locale) -> Markup {
    if fault.kind == Kind::Interrupted {
        return paragraph(
            &message!("Stopped before anything was found.", "결과가 나오기 전에 멈췄습니다."),
            locale,
        );
    }
    const MOST_LINES: usize = 20;
    let quote = fault.quote.iter().flat_map(|it| it.lines()).take(MOST_LINES).map(printable);
    let quote = Vec::from_iter(quote);
    html! { div.fault role="alert" {
        (paragraph(&fault.headline(), locale))
        @if !quote.is_empty() { (preformatted(&quote)) }
        @if let Some(help) = &fault.help { (paragraph(help, locale)) }
        @if let Some(command) = &fault.command { (preformatted(&[printable(command)])) }
    } }
}

pub fn judge(judge: OnlineJudge) -> Message {
    match judge.name {
        "boj" => message!("Baekjoon", "백준"),
        "programmers" => message!("Programmers", "프로그래머스"),
        "leetcode" => Message::verbatim("LeetCode"),
        "swea" => Message::verbatim("SWEA"),
        "atcoder" => Message::verbatim("AtCoder"),
        "exact" => message!("Exact output", "출력 그대로 비교"),
        name => Message::verbatim(name[..1].to_uppercase() + &name[1..]),
    }
}

pub fn notes(notes: &[Message], locale: Locale) -> Markup {
    html! { @if !notes.is_empty() { div.notes { @for note in notes { (paragraph(note, locale)) } } } }
}
