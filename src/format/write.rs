//! Values to text: one space between values, and a newline after every line.

use super::input::Node;
use super::syntax::{Block, Description, Shape, Step};

pub fn write(description: &Description, nodes: &[Node]) -> String {
    let mut writer = Writer { description, text: String::new(), line_started: false };
    writer.block(&description.root, nodes);
    if writer.text.is_empty() {
        writer.text.push('\n');
    }
    writer.text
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

struct Writer<'a> {
    description: &'a Description,
    text: String,
    line_started: bool,
}

impl Writer<'_> {
    fn block(&mut self, block: &Block, nodes: &[Node]) {
        let mut nodes = nodes.iter();
        for step in &block.steps {
            match step {
                Step::Site(_) => nodes.next().into_iter().for_each(|node| self.node(node)),
                Step::EndLine => {
                    self.text.push('\n');
                    self.line_started = false;
                }
                Step::Condition(_) => {}
            }
        }
    }

    fn node(&mut self, node: &Node) {
        match (node, &self.description[node.site()].shape) {
            (Node::Number(_, value), Shape::Number { decimals, .. }) => {
                self.separate();
                push_number(&mut self.text, *value, *decimals);
            }
            (Node::Group(_, nodes), Shape::Repeat(repeat)) => {
                nodes.chunks(repeat.width()).for_each(|round| self.block(&repeat.body, round));
            }
            (Node::Group(_, nodes), Shape::Branch(block)) => self.block(block, nodes),
            _ => {
                let word = node.word(self.description);
                if !word.is_empty() {
                    self.separate();
                    self.text.push_str(&word);
                }
            }
        }
    }

    fn separate(&mut self) {
        if std::mem::replace(&mut self.line_started, true) {
            self.text.push(' ');
        }
    }
}
