//! Values to text: one space between values, and a newline after every line.

use super::input::Node;
use super::order::Size;
use super::syntax::{Block, Gap, Id, Repeat, SiteKind, Step, Syntax};
use super::walk::Sink;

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
}

impl<'a> Writer<'a> {
    pub fn new(syntax: &'a Syntax) -> Self {
        Self { syntax, text: String::new(), line_started: false }
    }

    fn block(&mut self, block: &Block, nodes: &[Node]) {
        let mut nodes = nodes.iter();
        for step in &block.steps {
            match step {
                Step::Site(_) => nodes.next().into_iter().for_each(|node| self.node(node)),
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
            _ => self.push_word(node.children().iter().map(Node::letters)),
        }
    }

    fn sign_of(&mut self, repeat: &Repeat, place: Gap) {
        if let Some(sign) = repeat.sign(place) {
            self.sign(sign, place);
        }
    }

    fn push_word<'w>(&mut self, pieces: impl Iterator<Item = &'w str> + Clone) {
        if !pieces.clone().all(str::is_empty) {
            self.separate();
            self.text.extend(pieces);
        }
    }

    fn separate(&mut self) {
        if std::mem::replace(&mut self.line_started, true) {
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
        match &site.kind {
            SiteKind::Choice(options) => self.text.push_str(&options[value as usize]),
            _ => push_number(&mut self.text, value, site.decimals()),
        }
    }

    fn word(&mut self, _: Id, _: &[Id], texts: Vec<String>) {
        self.push_word(texts.iter().map(String::as_str));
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
    }

    fn finish(&mut self, _: Size) -> String {
        if self.text.is_empty() {
            self.end_line();
        }
        std::mem::take(&mut self.text)
    }
}
