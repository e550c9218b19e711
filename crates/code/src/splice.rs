//! Changes to the text, each of which keeps the layout around it.

use std::ops::Range;

use super::{Code, Grammar, Kind, Node, Rewrite};

/// New text for a range of the old.
#[derive(Clone)]
pub struct Splice<'c> {
    /// The node that it changes. For a new statement, the block that gets it.
    pub node: Node<'c>,
    pub range: Range<usize>,
    pub text: String,
}

impl<'c> Splice<'c> {
    pub fn replace(node: Node<'c>, text: impl Into<String>) -> Self {
        Self { node, range: node.range(), text: text.into() }
    }

    pub fn prefix(node: Node<'c>, text: impl Into<String>) -> Self {
        Self { node, range: node.range().start..node.range().start, text: text.into() }
    }

    pub fn suffix(node: Node<'c>, text: impl Into<String>) -> Self {
        Self { node, range: node.range().end..node.range().end, text: text.into() }
    }

    /// Unlike a replacement, it goes together with changes inside the node.
    pub fn wrap(node: Node<'c>, open: impl Into<String>, close: impl Into<String>) -> [Self; 2] {
        [Self::prefix(node, open), Self::suffix(node, close)]
    }

    /// Leaves an empty statement where one is needed.
    pub fn delete(statement: Node<'c>) -> Self {
        let block = statement.parent().filter(|it| it.kind() == Kind::Block);
        let is_alone = block.is_none_or(|block| block.children().count() == 1);
        let text = match statement.code.grammar {
            Grammar::Python if is_alone || statement.indentation().is_none() => "pass",
            Grammar::Python => "",
            _ if block.is_none() => ";",
            _ => "",
        };
        Self::replace(statement, text)
    }

    /// A new statement before one of a block. Its later lines are indented as if from column 0.
    pub fn before(statement: Node<'c>, new: &str) -> Option<Self> {
        let (node, (new, gap)) = (statement.parent()?, laid_out(statement, new)?);
        Some(Self { node, ..Self::prefix(statement, new + &gap) })
    }

    /// As [`Self::before`]. A comment on the statement's line stays with it.
    pub fn after(statement: Node<'c>, new: &str) -> Option<Self> {
        let (node, (new, gap)) = (statement.parent()?, laid_out(statement, new)?);
        let end = statement.range().end;
        let rest = statement.code.text[end..].lines().next().unwrap_or_default();
        let is_comment = ["//", "#"].iter().any(|it| rest.trim_start().starts_with(it));
        let end = if is_comment && gap.starts_with('\n') { end + rest.len() } else { end };
        Some(Self { node, range: end..end, text: gap + &new })
    }
}

/// The text, indented as its neighbour is, and what is to stand between the two.
fn laid_out(neighbour: Node, new: &str) -> Option<(String, String)> {
    if !neighbour.is_in(Kind::Block) {
        return None;
    }
    match neighbour.indentation().map(|indentation| format!("\n{indentation}")) {
        Some(gap) => Some((new.replace('\n', &gap), gap)),
        None if neighbour.code.grammar == Grammar::Python => None,
        None => Some((new.to_owned(), " ".into())),
    }
}

impl Node<'_> {
    /// Its text as if it began in column 0.
    pub fn dedented(self) -> String {
        self.text().replace(&format!("\n{}", self.indentation().unwrap_or_default()), "\n")
    }
}

impl Code {
    /// The whole text with these changes.
    pub fn spliced(&self, splices: &[Splice]) -> String {
        self.rewrite(splices).text()
    }

    /// A line that one of the changes empties is removed.
    pub fn rewrite(&self, splices: &[Splice]) -> Rewrite<'_> {
        let with_its_line = |splice: &Splice<'_>| {
            let Range { start, end } = splice.range;
            let line_start = self.text[..start].rfind('\n').map_or(0, |it| it + 1);
            let line_end = self.text[end..].find('\n').map_or(self.text.len(), |it| end + it + 1);
            let left = [&self.text[line_start..start], &splice.text, &self.text[end..line_end]];
            let is_beside = |other: &&Splice| {
                !std::ptr::eq(*other, splice) && (line_start..line_end).contains(&other.range.start)
            };
            match splices.iter().find(is_beside) {
                _ if left.iter().any(|it| !it.trim().is_empty()) => start..end,
                None => line_start..line_end,
                // What follows brings its own newline.
                Some(it) if it.text.starts_with('\n') => line_start.saturating_sub(1)..end,
                Some(_) => start..end,
            }
        };
        let mut rewrite = Rewrite::new(&self.text);
        for splice in splices {
            rewrite.splice(with_its_line(splice), &splice.text);
        }
        rewrite
    }
}
