//! A solution's text as a syntax tree, in one vocabulary for five languages, and the [`Rewrite`]
//! that makes a changed copy of it in any. Pure.
//!
//! Nothing here has to be exact: whatever is made from it is only believed after a compiler and a
//! run have agreed. So there is no real preprocessor, and a type is a guess from a declaration.

mod commonjs;
mod counters;
mod cures;
mod decimals;
mod effects;
pub mod formats;
mod grammar;
mod lexer;
mod likeness;
mod macros;
mod node;
mod recognition;
mod rewrite;
pub mod signature;
mod splice;
mod symbols;
#[cfg(test)]
mod tests;
mod types;
mod wider;

pub use commonjs::as_commonjs;
pub use counters::{COUNTERS, with_counters};
pub use cures::{Cure, cured};
pub use decimals::with_more_decimals;
pub use effects::first_effect;
pub use grammar::{Grammar, Kind, is_a_reader};
pub use lexer::{Lexeme, Lexical, lex, occurrences};
pub use likeness::essence;
pub use node::Node;
pub use recognition::likely_extension;
pub use rewrite::{LineMap, Rewrite};
pub use splice::Splice;
pub use symbols::{Symbols, Variable};
pub use types::Type;
pub use wider::{
    line_of_overflow, telling_of_overflow, with_longer_arrays, with_wider_integers,
    with_wider_rust_integers,
};

pub const MOST_BYTES: usize = 64 * 1024;
/// Some walks of the tree are recursive.
const MOST_DEPTH: u32 = 300;

pub struct Code {
    pub text: String,
    pub grammar: Grammar,
    tree: tree_sitter::Tree,
}

/// Why a source has no [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unread {
    /// No grammar reads its language, or it has several files.
    Unsupported,
    TooLarge,
    TooDeep,
    /// From this line on.
    Unparsed(u32),
}

impl Code {
    /// A macro that stands for a loop's head confuses the parser for a line or so, and such a
    /// source is still read. One that is mostly confusion is not.
    pub fn parse(text: &str, grammar: Grammar) -> Result<Self, Unread> {
        if text.len() > MOST_BYTES {
            return Err(Unread::TooLarge);
        }
        let code = Self::parse_generated(text.to_owned(), grammar);
        if code.depth() > MOST_DEPTH {
            return Err(Unread::TooDeep);
        }
        let is_read = |node: &Node| node.is_statement() && !node.has_error();
        let unread_bytes: usize = code.errors().map(|node| node.text().len()).sum();
        match code.unparsed_line() {
            Some(line) if 5 * unread_bytes > text.len() || !code.nodes().any(|it| is_read(&it)) => {
                Err(Unread::Unparsed(line))
            }
            _ => Ok(code),
        }
    }

    /// With no limits on size or depth, so whoever recurses over the tree must know it to be shallow.
    pub fn parse_generated(text: String, grammar: Grammar) -> Self {
        let mut parser = tree_sitter::Parser::new();
        parser.set_language(&grammar.language()).expect("the grammars are locked to the parser");
        let tree = parser.parse(&text, None).expect("it has a language, and is not cancelled");
        Self { text, grammar, tree }
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, self.tree.root_node())
    }

    /// In the order of the text, each before those inside it.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        self.root().descendants()
    }

    /// The first place where a script may get a statement of ours.
    pub fn start(&self) -> usize {
        let stays_first = |it: &Node| {
            it.is_any(&["hash_bang_line", "future_import_statement"])
                || it.expression().is_some_and(|it| it.kind() == Kind::String)
        };
        let first = self.root().children().find(|it| !stays_first(it));
        first.map_or(self.text.len(), |it| it.range().start)
    }

    /// The first line that the parser could not follow.
    pub fn unparsed_line(&self) -> Option<u32> {
        let is_innermost = |it: &Node| it.has_error() && !it.children().any(Node::has_error);
        self.nodes().find(is_innermost).map(Node::line)
    }

    fn comments(&self) -> impl Iterator<Item = std::ops::Range<usize>> {
        self.nodes().flat_map(Node::comments)
    }

    fn errors(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| node.is("ERROR"))
    }

    fn depth(&self) -> u32 {
        let (mut cursor, mut depth, mut deepest) = (self.tree.walk(), 0, 0);
        loop {
            while cursor.goto_first_child() {
                depth += 1;
            }
            deepest = deepest.max(depth);
            while !cursor.goto_next_sibling() {
                if !cursor.goto_parent() {
                    return deepest;
                }
                depth -= 1;
            }
        }
    }
}
