//! Spellings that come from problem statements and regular expressions, and what to write instead.

use banrye_base::fault::Fault;
use banrye_base::text::{Message, message};

use super::Parser;
use crate::syntax::Span;
use crate::wording::code;

const TILDES: [char; 3] = ['~', '～', '∼'];

/// A better fault, if this one points at a `~` or into a number such as `100,000`.
pub fn respelled(source: &str, fault: &Fault) -> Option<Fault> {
    let place = fault.place.as_ref()?;
    let (line, at) = (place.line_text.as_str(), place.span.start);
    let (message, span, spelling) = tilde(line, at).or_else(|| commas(line, at))?;
    let before: usize = source.split_inclusive('\n').take(place.line - 1).map(str::len).sum();
    let fault = Fault::new(fault.kind, message).at(source, before + span.start..before + span.end);
    Some(fault.with_help(write_instead(&spelling)))
}

pub fn write_instead(spelling: &str) -> Message {
    let spelling = code(spelling);
    message!("write {spelling}", "이렇게 적으세요: {spelling}", spelling)
}

fn tilde(line: &str, at: usize) -> Option<(Message, Span, String)> {
    let (before, after) = (line[..at].trim_end(), line[at..].strip_prefix(TILDES)?.trim_start());
    let in_bound = |c: char| c.is_alphanumeric() || "_,.+-*^".contains(c);
    let start = before.trim_end_matches(in_bound).len();
    let high = after.split(|c| !in_bound(c)).next()?.trim_end_matches(',');
    let between = if before[..start].ends_with('{') { "," } else { ".." };
    let spelling = [&before[start..], high].map(|bound| bound.replace(',', "_")).join(between);
    let message = message!("a range is not written with `~`", "범위에는 `~` 기호를 쓰지 않습니다");
    Some((message, start..line.len() - after.len() + high.len(), spelling))
}

fn commas(line: &str, at: usize) -> Option<(Message, Span, String)> {
    let in_number = |c: char| c.is_ascii_digit() || c == ',';
    let mut start = line[..at].trim_end_matches(in_number).len();
    if line[..start].ends_with('{') {
        // In `{1,100,000}` the first comma stands between the two lengths.
        start += line[start..].find(',')? + 1;
    }
    let number = line[start..].split(|c| !in_number(c)).next()?.trim_end_matches(',');
    let (first, later) = number.split_once(',')?;
    let is_grouped = (1..=3).contains(&first.len()) && later.split(',').all(|it| it.len() == 3);
    let span = start..start + number.len();
    (is_grouped && at > start && span.contains(&at))
        .then(|| (comma_in_number(), span, number.replace(',', "_")))
}

fn comma_in_number() -> Message {
    message!("a comma ends a number", "쉼표가 나오면 수가 거기서 끝납니다")
}

impl Parser<'_> {
    fn warn(&mut self, span: Span, message: Message, help: Message) {
        // Each holds a copy of its line.
        const MOST: usize = 8;
        if self.warnings.len() < MOST && self.warned_up_to <= span.start {
            self.warned_up_to = span.end;
            self.warnings.push(self.cursor.fault(span, message).with_help(help));
        }
    }

    /// Just past a comma between arguments: `min(n, 100,000)` is legal, and is never meant.
    pub(super) fn warn_of_grouped_digits(&mut self) {
        let cursor = self.cursor;
        let line_start = cursor.source[..cursor.at].rfind('\n').map_or(0, |end| end + 1);
        if cursor.sees_raw("0")
            && let Some((message, span, spelling)) =
                commas(&cursor.source[line_start..], cursor.at - line_start)
        {
            let span = line_start + span.start..line_start + span.end;
            self.warn(span, message, write_instead(&spelling));
        }
    }

    /// Warns of the first piece of a pattern that a regular expression would read otherwise.
    pub(super) fn warn_of_regex(&mut self, pieces: &[Span]) {
        let source = self.cursor.source;
        let suspect = |(position, span): (usize, &Span)| {
            let (is_first, is_last) = (position == 0, position + 1 == pieces.len());
            let (sign, help) = regex_habit(&source[span.clone()], is_first, is_last)?;
            Some((span.clone(), sign, help))
        };
        if let Some((span, sign, instead)) = pieces.iter().enumerate().find_map(suspect) {
            let message = message!(
                "a pattern is not a regular expression, so this `{sign}` is just that character",
                "패턴은 정규 표현식이 아니어서, 이 `{sign}` 기호는 그 문자 자체를 뜻합니다"
            );
            let help = message!(
                "{instead}; if you mean the character, write `\\{sign}`",
                "{instead}. 문자 자체가 맞다면 `\\{sign}`처럼 적으세요",
                instead
            );
            self.warn(span, message, help);
        }
    }
}

/// The sign in a piece that looks like part of a regular expression, and how to say what it would.
fn regex_habit(piece: &str, is_first: bool, is_last: bool) -> Option<(char, Message)> {
    let is_alone = is_first && is_last;
    let anchor =
        || message!("a pattern always covers the whole word", "패턴은 항상 단어 전체와 맞춥니다");
    let listing = || message!("list the letters, as in `[a-z]`", "`[a-z]`처럼 글자를 나열하세요");
    let class = piece.strip_prefix('[').and_then(|rest| rest.split(']').next()).unwrap_or("");
    let has_bars = class.contains('|')
        && !class.contains("\\|")
        && class.split('|').all(|part| part.starts_with(char::is_alphanumeric));
    Some(match (piece.chars().next()?, piece.len() > 1) {
        (sign @ ('+' | '*' | '?'), false) if !is_first => {
            (sign, message!("give a length, as in `{{1,100}}`", "`{{1,100}}`처럼 길이를 적으세요"))
        }
        ('|', false) if !is_first && !is_last => {
            ('|', message!("a choice is `\"a\" | \"b\"`", "선택지는 `\"a\" | \"b\"`처럼 적습니다"))
        }
        ('^', false) if is_first && !is_alone => ('^', anchor()),
        ('$', false) if is_last && !is_alone => ('$', anchor()),
        ('.', true) if is_alone => ('.', listing()),
        (')', true) if !is_first => (
            ')',
            message!(
                "a count repeats only the letter or class before it",
                "개수는 바로 앞의 글자나 대괄호 하나에만 적용됩니다"
            ),
        ),
        // `[^v<>]` is the usual set of arrows.
        ('[', _) if class.starts_with('^') && !class.chars().all(|c| "^v<>".contains(c)) => {
            ('^', listing())
        }
        ('[', _) if has_bars => ('|', listing()),
        _ => return None,
    })
}
