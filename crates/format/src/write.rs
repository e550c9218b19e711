//! Values to text: one space between values, and a newline after every line. Or, for a
//! function, the signs of JSON.

use std::ops::Range;

use super::input::Node;
use super::order::Size;
use super::syntax::{Block, Code, Gap, Id, Repeat, Site, SiteKind, Spelling, Step, Syntax};
use super::walk::Sink;
use super::{json, transcript};

pub fn write(syntax: &Syntax, nodes: &[Node]) -> String {
    let mut writer = Writer::new(syntax);
    writer.block(&syntax.root, nodes);
    writer.finish(Size::default())
}

pub fn number(value: i128, decimals: u32) -> String {
    let mut text = String::new();
    push_number(&mut text, value, decimals);
    text
}

/// The length of [`number`].
pub fn number_width(value: i128, decimals: u32) -> usize {
    let magnitude = value.unsigned_abs();
    let log =
        u64::try_from(magnitude).map_or_else(|_| magnitude.checked_ilog10(), u64::checked_ilog10);
    log.unwrap_or(0).max(decimals) as usize + 1 + usize::from(decimals > 0) + usize::from(value < 0)
}

/// A number as its site writes it, unless it stands for a member of a list.
pub fn spelled(site: &Site, number: i128) -> String {
    let mut text = String::new();
    push_spelled(&mut text, site, number);
    text
}

/// The length of [`spelled`], or 0 if the number is no part of the input.
pub fn spelled_width(site: &Site, number: i128) -> usize {
    let Spelling { code, digits, .. } = &site.spelling;
    if code.is_written() {
        number_width(code.value(number), site.decimals()).max(*digits)
    } else {
        0
    }
}

fn push_spelled(text: &mut String, site: &Site, number: i128) {
    let start = text.len();
    match &site.spelling.code {
        Code::Length(_) => {}
        Code::Lift => text.extend([" ", itoa::Buffer::new().format(number)]),
        code => push_number(text, code.value(number), site.decimals()),
    }
    while text.len() - start < site.spelling.digits {
        text.insert(start, '0');
    }
}

fn push_number(text: &mut String, value: i128, decimals: u32) {
    let mut digits = itoa::Buffer::new();
    match (decimals, i64::try_from(value)) {
        (0, Ok(small)) => text.push_str(digits.format(small)),
        (0, Err(_)) => text.push_str(digits.format(value)),
        _ => {
            let (sign, places) = (if value < 0 { "-" } else { "" }, decimals as usize);
            text.push_str(&format!("{sign}{:01$}", value.unsigned_abs(), places + 1));
            text.insert(text.len() - places, '.');
        }
    }
}

pub struct Writer<'a> {
    syntax: &'a Syntax,
    text: String,
    line_started: bool,
    /// For each site whose values others are taken from: where those are in the text.
    sources: Vec<(Id, Vec<Range<u32>>)>,
}

impl<'a> Writer<'a> {
    pub fn new(syntax: &'a Syntax) -> Self {
        Self { syntax, text: String::new(), line_started: false, sources: Vec::new() }
    }

    fn block(&mut self, block: &Block, nodes: &[Node]) {
        let mut nodes = nodes.iter();
        for step in &block.steps {
            match step {
                Step::Site(_) => nodes.next().into_iter().for_each(|node| self.node(node)),
                Step::Sign(sign) => self.sign(&sign.text, Gap::Between),
                Step::EndLine => self.end_line(),
                Step::Condition(_) | Step::Update(_) => {}
            }
        }
    }

    fn node(&mut self, node: &Node) {
        match (node, &self.syntax[node.site()].kind) {
            (Node::Number(_, value), _) => self.number(node.site(), *value),
            (Node::Group(_, nodes), SiteKind::Repeat(repeat)) => {
                self.sign_of(repeat, Gap::Before);
                for (number, round) in nodes.chunks(repeat.width()).enumerate() {
                    if number > 0 {
                        self.sign_of(repeat, Gap::Between);
                    }
                    self.block(&repeat.body, round);
                }
                self.sign_of(repeat, Gap::After);
            }
            (Node::Group(_, nodes), SiteKind::Branch(block)) => self.block(block, nodes),
            _ => self.push_word(node.site(), node.children().iter().map(Node::letters)),
        }
    }

    fn sign_of(&mut self, repeat: &Repeat, place: Gap) {
        if let Some(sign) = repeat.sign(place) {
            self.sign(sign, place);
        }
    }

    fn push_word<'w>(&mut self, id: Id, pieces: impl Iterator<Item = &'w str> + Clone) {
        if self.syntax[id].spelling.in_string {
            let start = self.text.len();
            pieces.for_each(|piece| self.text.push_str(&json::escaped(piece)));
            self.note(id, start);
        } else if !pieces.clone().all(str::is_empty) {
            self.separate();
            self.text.extend(pieces);
        }
    }

    /// The value of the site has been written from `start` on.
    fn note(&mut self, id: Id, start: usize) {
        if self.syntax[id].role.lends {
            let span = start as u32..self.text.len() as u32;
            match self.sources.iter_mut().find(|(source, _)| *source == id) {
                Some((_, spans)) => spans.push(span),
                None => self.sources.push((id, vec![span])),
            }
        }
    }

    fn push_member(&mut self, source: Id, position: i128) {
        let spans = self.sources.iter().find(|(id, _)| *id == source);
        if let Some(span) = spans.and_then(|(_, spans)| spans.get(position as usize - 1)) {
            self.text.extend_from_within(span.start as usize..span.end as usize);
        }
    }

    fn separate(&mut self) {
        if std::mem::replace(&mut self.line_started, true) && self.syntax.spacing() > 0 {
            self.text.push(' ');
        }
    }
}

impl Sink for Writer<'_> {
    type Output = String;
    type Mark = (usize, bool);

    fn number(&mut self, id: Id, value: i128) {
        let site = &self.syntax[id];
        self.separate();
        let start = self.text.len();
        match (&site.kind, &site.spelling.code) {
            (SiteKind::Choice(options), _) if site.spelling.in_string => {
                self.text.push_str(&json::escaped(&options[value as usize]));
            }
            (SiteKind::Choice(options), _) => self.text.push_str(&options[value as usize]),
            (_, Code::Member(member)) => self.push_member(member.source, value),
            _ => push_spelled(&mut self.text, site, value),
        }
        self.note(id, start);
    }

    fn word(&mut self, id: Id, _: &[Id], texts: Vec<String>) {
        self.push_word(id, texts.iter().map(String::as_str));
    }

    fn sign(&mut self, sign: &str, place: Gap) {
        if place == Gap::Before {
            self.separate();
        }
        self.text.push_str(sign);
        self.line_started = place == Gap::After;
    }

    fn end_line(&mut self) {
        self.text.push('\n');
        self.line_started = false;
    }

    fn mark(&self) -> Self::Mark {
        (self.text.len(), self.line_started)
    }

    fn rewind(&mut self, (length, line_started): Self::Mark) {
        self.text.truncate(length);
        self.line_started = line_started;
        // A sign follows each, so none that stays starts at the mark.
        for (_, spans) in &mut self.sources {
            spans.truncate(spans.partition_point(|span| (span.start as usize) < length));
        }
    }

    fn finish(&mut self, _: Size) -> String {
        if let Some(arguments) = &self.syntax.arguments {
            return transcript::input(arguments, std::mem::take(&mut self.text));
        }
        if self.text.is_empty() {
            self.end_line();
        }
        std::mem::take(&mut self.text)
    }
}
