//! A function's input in the order that the walk takes it, and back.
//!
//! A transcript is JSON with no spaces and no needless escapes. It has a line for each argument,
//! in the order of the description. A call is a line such as `"push",[3]`. A binary tree is the
//! list of its values from left to right, and then a space and a lift for each.

use std::ops::Range;

use crate::binary_tree::{self, BinaryTree, NONE};
use crate::json::{self, Items};
use crate::syntax::{Arguments, Form, is_blank};

/// Why a text has no transcript. Each has the place in the text.
#[derive(Clone, Copy, Debug)]
pub enum Flaw {
    Json(json::Flaw),
    Escape(usize),
    /// The argument of this number.
    Missing(usize),
    /// Something else stands where this sign should, or the end of the line or of the input.
    Sign(char, usize),
    LineEnd(usize),
    InputEnd(usize),
    /// A node of a tree with no parent.
    Orphan(usize),
    /// A method with no arguments, or the reverse.
    Unpaired(usize),
}

pub fn transcribe(arguments: &Arguments, text: &str) -> Result<String, Flaw> {
    let mut transcript = String::with_capacity(text.len() + 1);
    Scribe { text, put: |piece: &str, _| transcript.push_str(piece) }.input(arguments)?;
    Ok(transcript)
}

/// The place in the text that this place in its transcript comes from.
pub fn origin(arguments: &Arguments, text: &str, place: usize) -> usize {
    let (mut length, mut origin) = (0, text.len());
    let put = |piece: &str, from: usize| {
        if (length..length + piece.len()).contains(&place) {
            origin = text.floor_char_boundary(from + place - length);
        }
        length += piece.len();
    };
    let _ = Scribe { text, put }.input(arguments);
    origin
}

struct Scribe<'t, F> {
    text: &'t str,
    /// Gets each piece of the transcript, and the place in the text that it comes from.
    put: F,
}

impl<'t, F: FnMut(&str, usize)> Scribe<'t, F> {
    fn input(&mut self, arguments: &Arguments) -> Result<(), Flaw> {
        let values = self.values(arguments.names.len())?;
        let Form::Values(lines) = &arguments.form else {
            return self.calls(values[0].start, values[1].start);
        };
        for line in lines {
            let value = values[line.argument].clone();
            let end = value.end;
            if line.is_tree { self.tree(value.start) } else { self.copy(value) }?;
            (self.put)("\n", end);
        }
        Ok(())
    }

    /// Each starts a line. A list may go on over further lines.
    fn values(&self, count: usize) -> Result<Vec<Range<usize>>, Flaw> {
        let (text, mut values, mut end) = (self.text, Vec::new(), 0);
        loop {
            let start = text.len() - text[end..].trim_start_matches(is_blank).len();
            match (start == text.len(), values.len() == count) {
                (true, true) => return Ok(values),
                (true, false) => return Err(Flaw::Missing(values.len())),
                _ if !values.is_empty() && !text[end..start].contains(['\n', '\r']) => {
                    return Err(Flaw::LineEnd(start));
                }
                (false, true) => return Err(Flaw::InputEnd(start)),
                (false, false) => {}
            }
            end = json::value_end(text, start).map_err(Flaw::Json)?;
            // A stray sign is taken for the value, so that the walk says what it wants there.
            end = end.max(text.ceil_char_boundary(start + 1));
            values.push(start..end);
        }
    }

    fn copy(&mut self, value: Range<usize>) -> Result<(), Flaw> {
        let (text, bytes) = (self.text, self.text.as_bytes());
        let (mut start, mut at, mut in_string) = (value.start, value.start, false);
        while at < value.end {
            match bytes[at] {
                b'\\' | ..b' ' if in_string => {
                    let (letter, end) = json::letter(text, at).ok_or(Flaw::Escape(at))?;
                    (self.put)(&text[start..at], start);
                    (self.put)(&json::escaped(letter.encode_utf8(&mut [0; 4])), at);
                    (start, at) = (end, end);
                }
                byte if byte.is_ascii_whitespace() && !in_string => {
                    let end = json::skip_spaces(text, at);
                    (self.put)(&text[start..at], start);
                    // Else `1 2` would become `12`.
                    if [at - 1, end].iter().all(|side| !b",[]".contains(&bytes[*side])) {
                        (self.put)(" ", end);
                    }
                    (start, at) = (end, end);
                }
                byte => (in_string, at) = (in_string != (byte == b'"'), at + 1),
            }
        }
        (self.put)(&text[start..value.end], start);
        Ok(())
    }

    fn list(&self, start: usize) -> Result<Items<'t>, Flaw> {
        Items::of_list(self.text, start).ok_or(Flaw::Sign('[', start))
    }

    fn closed(&self, items: &Items) -> Result<usize, Flaw> {
        self.text[items.at..].starts_with(']').then_some(items.at).ok_or(Flaw::Sign(']', items.at))
    }

    fn calls(&mut self, methods: usize, arguments: usize) -> Result<(), Flaw> {
        let (mut methods, mut arguments) = (self.list(methods)?, self.list(arguments)?);
        loop {
            match (methods.next(), arguments.next()) {
                (Some(method), Some(list)) => {
                    let Range { start, end } = list;
                    self.copy(method)?;
                    (self.put)(",", start);
                    self.copy(list)?;
                    (self.put)("\n", end);
                }
                (Some(extra), None) => {
                    return self.closed(&arguments).and(Err(Flaw::Unpaired(extra.start)));
                }
                (None, Some(extra)) => {
                    return self.closed(&methods).and(Err(Flaw::Unpaired(extra.start)));
                }
                (None, None) => {
                    return self.closed(&methods).and(self.closed(&arguments)).map(drop);
                }
            }
        }
    }

    fn tree(&mut self, start: usize) -> Result<(), Flaw> {
        let (mut items, mut starts) = (self.list(start)?, Vec::new());
        let mut tree = BinaryTree { root: NONE, children: Vec::new() };
        for (place, item) in items.by_ref().enumerate() {
            if &self.text[item.clone()] == "null" {
                continue;
            }
            let link = match place.checked_sub(1) {
                None => &mut tree.root,
                Some(place) => {
                    &mut tree.children.get_mut(place / 2).ok_or(Flaw::Orphan(item.start))?
                        [place % 2]
                }
            };
            *link = starts.len() as u32;
            starts.push(item.start as u32);
            tree.children.push([NONE; 2]);
        }
        let end = self.closed(&items)?;
        (self.put)("[", start);
        for (number, (node, _)) in tree.in_order().enumerate() {
            let start = starts[node] as usize;
            (self.put)(if number > 0 { "," } else { "" }, start);
            self.copy(start..json::value_end(self.text, start).map_err(Flaw::Json)?)?;
        }
        (self.put)("]", end);
        for lift in binary_tree::lifts(tree.in_order().map(|(_, depth)| depth)) {
            (self.put)(" ", end);
            (self.put)(itoa::Buffer::new().format(lift), end);
        }
        Ok(())
    }
}

/// The input that a walk's transcript stands for.
pub fn input(arguments: &Arguments, transcript: String) -> String {
    let Form::Values(lines) = &arguments.form else { return calls(&transcript) };
    if lines.iter().enumerate().all(|(at, line)| line.argument == at && !line.is_tree) {
        return transcript;
    }
    let mut lines: Vec<_> = lines.iter().zip(transcript.split_inclusive('\n')).collect();
    lines.sort_unstable_by_key(|(line, _)| line.argument);
    let mut text = String::with_capacity(transcript.len());
    for (line, written) in lines {
        if line.is_tree { push_tree(&mut text, written) } else { text.push_str(written) }
    }
    text
}

fn calls(transcript: &str) -> String {
    let mut text = String::with_capacity(transcript.len() + 6);
    for part in 0..2 {
        let parts = transcript.lines().filter_map(|line| line.split_once(','));
        push_list(&mut text, parts.map(|(method, arguments)| [method, arguments][part]));
    }
    text
}

fn push_tree(text: &mut String, line: &str) {
    let mut items = Items::starting(line, 1);
    let starts: Vec<u32> = items.by_ref().map(|item| item.start as u32).collect();
    let lifts = line[items.at..].split_ascii_whitespace().filter_map(|lift| lift.parse().ok());
    let value = |node: usize| {
        let end = starts.get(node + 1).map_or(items.at, |next| *next as usize - 1);
        &line[starts[node] as usize..end]
    };
    push_list(text, BinaryTree::of_lifts(lifts).level_order().map(|it| it.map_or("null", value)));
}

fn push_list<'i>(text: &mut String, items: impl Iterator<Item = &'i str>) {
    text.push('[');
    for (number, item) in items.enumerate() {
        text.extend([if number > 0 { "," } else { "" }, item]);
    }
    text.push_str("]\n");
}
