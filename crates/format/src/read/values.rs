//! A [`crate::transcript`] to values.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::{number, pattern};
use crate::json::{self, Items};
use crate::syntax::{Code, Id, Probe, Site};
use crate::walk::{Cause, Interval, State, ValueSource};
use crate::write::{number_width, spelled};

pub struct ValueReader<'t> {
    text: &'t str,
    at: usize,
    /// By site, for those whose values others are taken from.
    sources: Vec<Source>,
    hasher: DefaultHashBuilder,
}

#[derive(Default)]
struct Source {
    /// The first of each value: where it is in the text, and its position from 1.
    firsts: HashTable<(Range<u32>, u32)>,
    count: u32,
    longest: usize,
}

impl<'t> ValueReader<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { text, at: 0, sources: Vec::new(), hasher: DefaultHashBuilder::default() }
    }

    /// Takes the text of the site's value.
    fn take(&mut self, id: Id, end: usize, state: &State) {
        let Self { text, at, sources, hasher } = self;
        if state.syntax[id].role.lends {
            sources.resize_with(state.syntax.sites.len(), Source::default);
            let (Source { firsts, count, longest }, new) = (&mut sources[id], &text[*at..end]);
            (*count, *longest) = (*count + 1, new.len().max(*longest));
            let rehash = |it: &(Range<u32>, u32)| hasher.hash_one(slice(text, &it.0));
            let entry = firsts.entry(hasher.hash_one(new), |it| slice(text, &it.0) == new, rehash);
            entry.or_insert((*at as u32..end as u32, *count));
        }
        *at = end;
    }

    /// Whether what the description has next may follow a value that ends there.
    fn may_end(&self, end: usize, state: &State) -> bool {
        state.next_sign().is_none_or(|sign| self.text[end..].starts_with(sign))
    }

    fn length(
        &mut self,
        id: Id,
        probes: &[Probe],
        range: Interval,
        state: &mut State,
    ) -> Result<i128, Cause> {
        for probe in probes {
            let Some(start) = self.follow(probe, state) else { continue };
            let opener = if probe.is_string { "\"" } else { "[" };
            if !self.text[start..].starts_with(opener) {
                self.at = start;
                return Err(Cause::Sign(opener.to_owned()));
            }
            let mut items = Items::starting(self.text, start + 1);
            let length = match probe.is_string {
                true => json::letters(self.text, start + 1).count(),
                false => items.by_ref().count(),
            };
            state.env.work += length.max(items.at - start) as u64 / 4;
            let value = (length as i128).saturating_sub(probe.offset).div_euclid(probe.factor);
            if !probe.is_string && !self.text[items.at..].starts_with(']') {
                // The list is not JSON. Reading one value more than was counted will say why.
                return Ok(range.clamp(value.saturating_add(1)));
            }
            if range.contains(value) {
                return Ok(value);
            }
            self.at = start;
            return Err(Cause::Length(id, range, value));
        }
        Ok(range.simplest())
    }

    /// Where the value starts that the probe measures, unless a list on the way is too short.
    fn follow(&self, probe: &Probe, state: &mut State) -> Option<usize> {
        let lines = self.text[self.at..].split_inclusive('\n').take(probe.lines_ahead);
        let mut at = self.at + lines.map(str::len).sum::<usize>();
        for (depth, passed) in probe.path.iter().enumerate() {
            if depth > 0 {
                at += self.text[at..].starts_with('[').then_some(1)?;
            }
            for _ in 0..*passed {
                at = json::value_end(self.text, at).ok()?;
                at += self.text[at..].starts_with(',').then_some(1)?;
            }
        }
        state.env.work += (at - self.at) as u64 / 4;
        (!self.text[at..].starts_with(']')).then_some(at)
    }

    /// The position of the longest value of the source that is next, and its end.
    fn member(&self, site: &Site, source: Id, state: &mut State) -> Option<(i128, usize)> {
        let Source { firsts, longest, .. } = self.sources.get(source)?;
        let mut work = 0;
        let find = |end: usize| {
            let wanted = &self.text[self.at..end];
            work += 1 + wanted.len() as u64 / 16;
            let first =
                firsts.find(self.hasher.hash_one(wanted), |it| slice(self.text, &it.0) == wanted);
            Some((first?.1.into(), end))
        };
        let found = if site.spelling.in_string {
            let ends = json::letters(self.text, self.at).map(|(_, end)| end);
            let ends =
                [self.at].into_iter().chain(ends).take_while(|end| end - self.at <= *longest);
            ends.filter(|end| self.may_end(*end, state)).filter_map(find).last()
        } else {
            json::value_end(self.text, self.at).ok().and_then(find)
        };
        state.env.work += work;
        found
    }

    /// The number that is next, and its end.
    fn written(&self, site: &Site, range: Interval, state: &mut State) -> Option<(i128, usize)> {
        let parse = |end: usize| {
            let value = number(&self.text[self.at..end], site.decimals())?;
            let value = match &site.spelling.code {
                Code::Among(runs) => runs.number(value)?,
                _ => value,
            };
            range.contains(value).then_some((value, end))
        };
        if !site.spelling.in_string {
            let end = json::bare_end(self.text, self.at);
            return parse(end).filter(|_| json::starts_as_a_number(&self.text[self.at..end]));
        }
        // In a string, `5` and `05` are different inputs.
        let is_as_written =
            |&(value, end): &(i128, usize)| spelled(site, value) == self.text[self.at..end];
        let rest = &self.text.as_bytes()[self.at..];
        let most = number_width(i128::MIN, site.decimals()) + site.spelling.digits;
        let digits = |from: usize| {
            from + rest[from..].iter().take(most).take_while(|it| it.is_ascii_digit()).count()
        };
        let mut length = digits(usize::from(rest.starts_with(b"-")));
        if site.decimals() > 0 && rest.get(length) == Some(&b'.') {
            length = digits(length + 1);
        }
        let shortest = if state.is_glued() { 1 } else { length };
        (shortest..=length).rev().filter_map(|length| parse(self.at + length)).find(is_as_written)
    }
}

fn slice<'t>(text: &'t str, span: &Range<u32>) -> &'t str {
    &text[span.start as usize..span.end as usize]
}

impl ValueSource for ValueReader<'_> {
    const READS: bool = true;

    fn number(&mut self, id: Id, range: Interval, state: &mut State) -> Result<i128, Cause> {
        let site = &state.syntax[id];
        let found = match &site.spelling.code {
            Code::Length(probes) => return self.length(id, probes, range, state),
            Code::Member(member) => self.member(site, member.source, state),
            Code::Lift => self.sign(" ").ok().and_then(|()| self.written(site, range, state)),
            Code::Itself | Code::Among(_) => self.written(site, range, state),
        };
        let found = found.filter(|(value, _)| range.contains(*value));
        let (value, end) = found.ok_or(Cause::Number(id, range))?;
        self.take(id, end, state);
        Ok(value)
    }

    fn choice(&mut self, id: Id, options: &[String], state: &mut State) -> Result<usize, Cause> {
        state.env.work += options.len() as u64;
        let end = |(position, option): (usize, &String)| {
            let option = json::escaped(option);
            let end = self.text[self.at..].starts_with(&*option).then(|| self.at + option.len())?;
            let is_whole = !state.syntax[id].spelling.in_string || self.may_end(end, state);
            is_whole.then_some((end, position))
        };
        let found = options.iter().enumerate().filter_map(end).max();
        let (end, position) = found.ok_or(Cause::Choice(id))?;
        self.take(id, end, state);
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
        let is_listed = |letter: char| {
            pieces.iter().any(|it| syntax[*it].class().is_some_and(|class| class.contains(letter)))
        };
        let most = lengths.iter().fold(0, |sum: i128, length| sum.saturating_add(length.high));
        let most = usize::try_from(most).unwrap_or(usize::MAX);
        let (mut end, mut reached) = (self.may_end(self.at, state).then_some(self.at), self.at);
        for (letter, after) in json::letters(self.text, self.at).take(most) {
            if (after - self.at).saturating_mul(pieces.len()) > pattern::MAX_MATCHING {
                return Err(Cause::TooSlow);
            }
            if !is_listed(letter) {
                break;
            }
            reached = after;
            end = self.may_end(after, state).then_some(after).or(end);
        }
        state.env.work += ((reached - self.at) * pieces.len()) as u64;
        let split = |end: usize| {
            let word = json::unescaped(&self.text[self.at..end]);
            Some((pattern::split(syntax, pieces, lengths, &word)?, end))
        };
        let (texts, end) = end.and_then(split).ok_or_else(|| Cause::Word(id, lengths.to_vec()))?;
        self.take(id, end, state);
        Ok(texts)
    }

    fn rounds(&mut self, _: Id, count: Interval, _: &mut State) -> Result<Interval, Cause> {
        Ok(count)
    }

    fn branch(&mut self, _: Id, branches: &[Id], failed: usize, _: &mut State) -> Option<Id> {
        branches.get(failed).copied()
    }

    fn sign(&mut self, sign: &str) -> Result<(), Cause> {
        if !self.text[self.at..].starts_with(sign) {
            return Err(Cause::Sign(sign.to_owned()));
        }
        self.at += sign.len();
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), Cause> {
        self.sign("\n").map_err(|_| Cause::Surplus { on_line: true })
    }

    fn position(&self) -> usize {
        self.at
    }

    fn rewind(&mut self, position: usize) {
        self.at = position;
    }
}
