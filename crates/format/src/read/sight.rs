//! The part of an input that a complaint points at.

use banrye_base::fault::{Fault, Kind};
use banrye_base::text::{Message, message};

use super::Reader;
use crate::json::{self, MAX_DEPTH};
use crate::syntax::{Arguments, Form, Repeat, Site, Span, Syntax, is_blank};
use crate::transcript::{self, Flaw};
use crate::walk::{Cause, Reject};
use crate::wording::{self, code};

pub struct Sight {
    pub value: Span,
    /// All of the round that starts with that value.
    pub line: Span,
    pub in_string: bool,
}

impl Sight {
    pub fn of_line(syntax: &Syntax, text: &str, reject: &Reject) -> Self {
        let reader = Reader { text, at: reject.culprit, blanks_count: true };
        let value = reader.peek(broken_repeat(syntax, reject));
        Self { value, line: reader.value_start()..reader.peek_line().end, in_string: false }
    }

    pub fn of_value(
        arguments: &Arguments,
        (text, transcript): (&str, &str),
        reject: &Reject,
    ) -> Self {
        let (mut at, mut in_string) = (0, false);
        while at < reject.culprit {
            let byte = transcript.as_bytes()[at];
            in_string ^= byte == b'"';
            at += if in_string && byte == b'\\' { 2 } else { 1 };
        }
        // A round is marked before its comma.
        let is_before =
            matches!(reject.cause, Cause::Graph(_)) && transcript[at..].starts_with(',');
        let start = transcript::origin(arguments, text, reject.culprit + usize::from(is_before));
        let value = match json::closing_quote(text, start).filter(|_| in_string) {
            Some(end) if end > start || matches!(reject.cause, Cause::Word(..)) => start..end,
            Some(end) => end..end + 1,
            None => value_at(text, start),
        };
        Self { line: value.clone(), value, in_string }
    }
}

/// The JSON value that starts there, or else the one sign.
fn value_at(text: &str, start: usize) -> Span {
    let end = json::value_end(text, start).unwrap_or(start);
    start..end.max(text.ceil_char_boundary((start + 1).min(text.len())))
}

pub fn broken_repeat<'s>(syntax: &'s Syntax, reject: &Reject) -> Option<&'s Repeat> {
    syntax.sites.iter().filter(|site| site.span == reject.rule).find_map(Site::repeat)
}

pub fn found(text: &str, value: &Span) -> Message {
    let rest = &text[value.start..];
    match rest.chars().all(is_blank) {
        true => message!("the end of the input", "입력의 끝"),
        false if value.is_empty() && rest.starts_with('"') => {
            message!("the end of the string", "문자열의 끝")
        }
        false if value.is_empty() => message!("the end of the line", "줄의 끝"),
        false => code(&text[value.clone()]),
    }
}

/// The span, or the end of the last value if the span lies in the blank after it.
pub fn visible(text: &str, span: Span) -> Span {
    let end = text.trim_end_matches(is_blank).len();
    span.start.min(end)..span.end.min(end)
}

/// Of a function's input that is wrong whatever its description allows.
pub fn malformed(arguments: &Arguments, text: &str, flaw: Flaw) -> Fault {
    let expected = |what: Message, at: usize| {
        let value = value_at(text, at);
        (wording::expected(&what, &found(text, &value)), value)
    };
    let (message, span) = match flaw {
        Flaw::Json(json::Flaw::Unclosed(at)) => {
            (message!("this is never closed", "열기만 하고 닫지 않았습니다"), at..at + 1)
        }
        Flaw::Json(json::Flaw::TooDeep(at)) => (wording::too_deep(MAX_DEPTH), at..at + 1),
        Flaw::Escape(at) => (
            message!("JSON has no such escape", "JSON에 없는 이스케이프입니다"),
            at..text.ceil_char_boundary(at + 2),
        ),
        Flaw::Missing(argument) => expected(code(&arguments.names[argument]), text.len()),
        Flaw::Sign(sign, at) => expected(code(&sign.to_string()), at),
        Flaw::LineEnd(at) => expected(message!("the end of the line", "줄의 끝"), at),
        Flaw::InputEnd(at) => expected(message!("the end of the input", "입력의 끝"), at),
        Flaw::Orphan(at) => {
            (message!("this node has no parent", "이 노드에는 부모가 없습니다"), value_at(text, at))
        }
        Flaw::Unpaired(at) => (
            message!(
                "the other line has nothing for this call",
                "다른 줄에 이 호출의 짝이 없습니다"
            ),
            value_at(text, at),
        ),
    };
    let names = code(&arguments.names.join(", "));
    let help = match arguments.form {
        Form::Values(_) => message!(
            "the input is one JSON value a line: {names}",
            "입력은 한 줄에 JSON 값 하나씩입니다: {names}",
            names
        ),
        Form::Calls => message!(
            "the input is a JSON list of methods, and under it a list of their arguments",
            "입력의 첫 줄은 메서드 이름의 JSON 배열이고, 둘째 줄은 그 인자들의 배열입니다"
        ),
    };
    Fault::new(Kind::Input, message).at(text, visible(text, span)).with_help(help)
}
