//! Text to values. Spacing and blank lines are free; which line a value is on is not.

mod complaint;
mod number;
mod pattern;
mod sight;
mod values;

use banrye_base::fault::Result;
pub use number::number;
use sight::Sight;
use values::ValueReader;

use super::builder::Builder;
use super::input::Input;
use super::syntax::{Id, Punctuation, Repeat, SiteKind, Syntax, is_blank};
use super::transcript::transcribe;
use super::walk::{Cause, Interval, MAX_INPUT_BYTES, Reject, Sink, State, ValueSource, Walk};
use super::write::{Writer, write};

/// What a new sink makes of the text's values, if the text is legal.
pub fn read<K: Sink>(syntax: &Syntax, text: &str, new_sink: impl Fn() -> K) -> Result<K::Output> {
    if text.len() > MAX_INPUT_BYTES {
        return Err(complaint::too_large());
    }
    if let Some(arguments) = &syntax.arguments {
        let transcript = transcribe(arguments, text);
        let transcript = transcript.map_err(|flaw| sight::malformed(arguments, text, flaw))?;
        let outcome = attempt(syntax, &transcript, ValueReader::new(&transcript), new_sink());
        return outcome.map_err(|reject| {
            let sight = Sight::of_value(arguments, (text, &transcript), &reject);
            complaint::explain(syntax, text, &reject, sight)
        });
    }
    let reader = |blanks_count| Reader { text, at: 0, blanks_count };
    attempt(syntax, text, reader(true), new_sink()).or_else(|first| {
        // A blank line that was taken for an empty word may have been a stray one.
        let may_mend = syntax.ambiguous && !matches!(first.cause, Cause::SinkFull);
        let second = may_mend.then(|| attempt(syntax, text, reader(false), new_sink()).ok());
        second.flatten().ok_or_else(|| {
            complaint::explain(syntax, text, &first, Sight::of_line(syntax, text, &first))
        })
    })
}

/// What is read back may be written with more blank lines, which may be read as more empty words.
const MAX_READINGS: usize = 3;

/// The input as it would be read back from its text, if it would be.
pub fn settle(syntax: &Syntax, input: Input) -> Option<Input> {
    if !syntax.ambiguous {
        return Some(input);
    }
    let mut text = write(syntax, &input.nodes);
    drop(input);
    for _ in 0..MAX_READINGS {
        let input = read_back(syntax, &text, Builder::new())?;
        if std::mem::replace(&mut text, write(syntax, &input.nodes)) == text {
            return Some(input);
        }
    }
    None
}

/// As [`settle`], from text to text.
pub fn settle_text(syntax: &Syntax, mut text: String) -> Option<String> {
    if !syntax.ambiguous {
        return Some(text);
    }
    for _ in 0..MAX_READINGS {
        let again = read_back(syntax, &text, Writer::new(syntax))?;
        if std::mem::replace(&mut text, again) == text {
            return Some(text);
        }
    }
    None
}

fn read_back<K: Sink>(syntax: &Syntax, text: &str, sink: K) -> Option<K::Output> {
    let Some(arguments) = &syntax.arguments else {
        return attempt(syntax, text, Reader { text, at: 0, blanks_count: true }, sink).ok();
    };
    let transcript = transcribe(arguments, text).ok()?;
    attempt(syntax, &transcript, ValueReader::new(&transcript), sink).ok()
}

fn attempt<K: Sink>(
    syntax: &Syntax,
    text: &str,
    reader: impl ValueSource,
    sink: K,
) -> Result<K::Output, Box<Reject>> {
    let mut walk = Walk::new(syntax, reader, sink, MAX_INPUT_BYTES);
    let outcome = walk.run().and_then(|output| {
        let position = walk.source.position();
        if text[position..].chars().all(is_blank) {
            return Ok(output);
        }
        let cause = Cause::Surplus { on_line: false };
        Err(Box::new(Reject { cause, rule: 0..0, position, culprit: position }))
    });
    outcome.map_err(|last| {
        let is_surplus = matches!(last.cause, Cause::Surplus { on_line: false });
        let says_more = |other: &Reject| other.position + usize::from(is_surplus) > last.position;
        walk.furthest.filter(|other| !last.cause.is_final() && says_more(other)).unwrap_or(last)
    })
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    text: &'a str,
    /// At the start of a line, or just past a value.
    at: usize,
    /// Whether a blank line is an empty word, where one may stand.
    blanks_count: bool,
}

fn is_line_end(character: char) -> bool {
    matches!(character, '\n' | '\r')
}

impl<'a> Reader<'a> {
    fn starts_line(&self) -> bool {
        self.at == 0 || matches!(self.text.as_bytes()[self.at - 1], b'\n' | b'\r')
    }

    /// Where the next value or the end of the line is.
    fn skip_spaces(&self) -> usize {
        let rest = self.text[self.at..].trim_start_matches(|c| is_blank(c) && !is_line_end(c));
        self.text.len() - rest.len()
    }

    fn line_is_over(&self) -> bool {
        self.text[self.skip_spaces()..].chars().next().is_none_or(is_line_end)
    }

    /// The first value of a line may come after blank lines.
    fn value_start(&self) -> usize {
        match self.starts_line() {
            true => self.text.len() - self.text[self.at..].trim_start_matches(is_blank).len(),
            false => self.skip_spaces(),
        }
    }

    /// The span of the next value, which is empty if there is none. In a list with signs of its
    /// own, those end it too.
    fn peek(&self, list: Option<&Repeat>) -> std::ops::Range<usize> {
        let start = self.value_start();
        let rest = &self.text[start..];
        let length = match list.and_then(|list| list.punctuation.as_ref()) {
            None => rest.find(is_blank),
            Some(Punctuation { separator, closer, .. }) => {
                let signs = [separator.trim(), closer.trim()];
                let is_sign =
                    |at| signs.iter().any(|it| !it.is_empty() && rest[at..].starts_with(it));
                // Never the first character, which may be the `-` of a number between dashes.
                let ends = |&(at, c): &(usize, char)| is_blank(c) || at > 0 && is_sign(at);
                rest.char_indices().find(ends).map(|(at, _)| at)
            }
        };
        start..start + length.unwrap_or(rest.len())
    }

    /// As [`Self::peek`], for all the rest of the line with its spaces.
    fn peek_line(&self) -> std::ops::Range<usize> {
        let first = self.value_start();
        let start = match self.starts_line() {
            true => self.text[..first].rfind(is_line_end).map_or(0, |end| end + 1),
            false => self.text.ceil_char_boundary(self.at + 1).min(first),
        };
        start..self.text[first..].find(is_line_end).map_or(self.text.len(), |length| first + length)
    }

    /// The reader after `option`, which may be several words, if that is next.
    fn after(mut self, option: &str, list: Option<&Repeat>) -> Option<Self> {
        for part in option.split(' ') {
            let span = self.peek(list);
            self.at = (self.text[span.clone()] == *part).then_some(span.end)?;
        }
        Some(self)
    }
}

impl ValueSource for Reader<'_> {
    const READS: bool = true;

    fn number(&mut self, id: Id, range: Interval, state: &mut State) -> Result<i128, Cause> {
        let span = self.peek(state.frame().repeat);
        let decimals = state.syntax[id].decimals();
        let value = number(&self.text[span.clone()], decimals);
        let value = value.filter(|value| range.contains(*value)).ok_or(Cause::Number(id, range))?;
        self.at = span.end;
        Ok(value)
    }

    fn choice(&mut self, id: Id, options: &[String], state: &mut State) -> Result<usize, Cause> {
        let list = state.frame().repeat;
        let next = &self.text[self.peek(list)];
        state.env.work += (options.len() + next.len()) as u64;
        let begun = options.iter().enumerate().filter(|(_, option)| option.starts_with(next));
        let ends =
            begun.filter_map(|(position, option)| Some((self.after(option, list)?.at, position)));
        let (end, position) = ends.max().ok_or(Cause::Choice(id))?;
        self.at = end;
        Ok(position)
    }

    fn word(
        &mut self,
        id: Id,
        pieces: &[Id],
        lengths: &[Interval],
        state: &mut State,
    ) -> Result<Vec<String>, Cause> {
        let syntax = state.syntax;
        let may_be_empty = lengths.iter().all(|length| length.low == 0);
        let empty = || Ok(vec![String::new(); pieces.len()]);
        if may_be_empty && self.blanks_count && self.line_is_over() {
            return empty();
        }
        let whole_line = matches!(syntax[id].kind, SiteKind::Word { whole_line: true, .. });
        let span = if whole_line { self.peek_line() } else { self.peek(state.frame().repeat) };
        let found = &self.text[span.clone()];
        state.env.work += (found.len() * pieces.len()) as u64;
        if found.len().saturating_mul(pieces.len()) > pattern::MAX_MATCHING {
            return Err(Cause::TooSlow);
        }
        // Spaces around a line are its own if the pattern has room for them.
        let mut readings =
            vec![found, found.trim_end_matches(is_blank), found.trim_matches(is_blank)];
        readings.dedup_by_key(|text| text.len());
        let mut readings = readings.into_iter().filter(|text| !text.chars().all(is_blank));
        match readings.find_map(|text| pattern::split(syntax, pieces, lengths, text)) {
            Some(texts) => {
                self.at = span.end;
                Ok(texts)
            }
            None if may_be_empty => empty(),
            None => Err(Cause::Word(id, lengths.to_vec())),
        }
    }

    fn rounds(&mut self, _: Id, count: Interval, _: &mut State) -> Result<Interval, Cause> {
        Ok(count)
    }

    fn branch(&mut self, _: Id, branches: &[Id], failed: usize, _: &mut State) -> Option<Id> {
        branches.get(failed).copied()
    }

    fn sign(&mut self, sign: &str) -> Result<(), Cause> {
        let (start, sign) = (self.value_start(), sign.trim());
        if !self.text[start..].starts_with(sign) {
            return Err(Cause::Sign(sign.to_owned()));
        }
        if !sign.is_empty() {
            self.at = start + sign.len();
        }
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), Cause> {
        if self.line_is_over() {
            let end = self.skip_spaces();
            let length = if self.text[end..].starts_with("\r\n") { 2 } else { 1 };
            self.at = self.text.len().min(end + length);
        } else if !self.starts_line() {
            return Err(Cause::Surplus { on_line: true });
        }
        Ok(())
    }

    fn position(&self) -> usize {
        self.at
    }

    fn rewind(&mut self, position: usize) {
        self.at = position;
    }
}
