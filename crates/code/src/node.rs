//! One node of the tree, and its parts by the names that all five languages can share.

use std::iter::{from_fn, successors};
use std::ops::Range;

use super::grammar::is_a_reader;
use super::{Code, Grammar, Kind};

#[derive(Clone, Copy)]
pub struct Node<'c> {
    pub code: &'c Code,
    inner: tree_sitter::Node<'c>,
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl<'c> Node<'c> {
    pub(super) fn new(code: &'c Code, inner: tree_sitter::Node<'c>) -> Self {
        Self { code, inner }
    }

    fn with(self, inner: tree_sitter::Node<'c>) -> Self {
        Self { inner, ..self }
    }

    pub fn kind(self) -> Kind {
        match self.inner.kind() {
            _ if !self.inner.is_named() => Kind::Other,
            "module" | "program" if self.code.grammar.is_script() => Kind::Block,
            name => Kind::of(name),
        }
    }

    /// By the grammar's own name for it.
    pub fn is(self, name: &str) -> bool {
        self.inner.kind() == name
    }

    pub fn is_any(self, names: &[&str]) -> bool {
        names.contains(&self.inner.kind())
    }

    pub fn text(self) -> &'c str {
        self.code.text.get(self.range()).unwrap_or_default()
    }

    pub fn range(self) -> Range<usize> {
        self.inner.byte_range()
    }

    pub fn contains(self, other: Self) -> bool {
        self.range().start <= other.range().start && other.range().end <= self.range().end
    }

    /// The first is 1.
    pub fn line(self) -> u32 {
        self.inner.start_position().row as u32 + 1
    }

    /// The white space before it, if nothing else is before it on its line.
    pub fn indentation(self) -> Option<&'c str> {
        let start = self.range().start;
        let before = self.code.text.get(start - self.inner.start_position().column..start)?;
        before.trim().is_empty().then_some(before)
    }

    pub fn has_error(self) -> bool {
        self.inner.has_error()
    }

    pub fn parent(self) -> Option<Self> {
        self.inner.parent().map(|it| self.with(it))
    }

    /// It, then its parent, and so on.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |node| node.parent())
    }

    pub fn field(self, name: &str) -> Option<Self> {
        self.inner.child_by_field_name(name).map(|it| self.with(it))
    }

    pub fn fields(self, name: &str) -> Vec<Self> {
        let mut cursor = self.inner.walk();
        self.inner.children_by_field_name(name, &mut cursor).map(|it| self.with(it)).collect()
    }

    /// With its keywords and punctuation, and without comments.
    pub fn tokens(self) -> Vec<Self> {
        let mut cursor = self.inner.walk();
        let children = self.inner.children(&mut cursor);
        children.filter(|it| !it.is_extra() || it.is_error()).map(|it| self.with(it)).collect()
    }

    /// Where those are that stand directly in it.
    pub(super) fn comments(self) -> Vec<Range<usize>> {
        let mut cursor = self.inner.walk();
        let comments = self.inner.children(&mut cursor).filter(|it| it.kind().ends_with("comment"));
        comments.map(|it| it.byte_range()).collect()
    }

    /// Without keywords, punctuation and comments.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> {
        self.tokens().into_iter().filter(|it| it.inner.is_named())
    }

    /// It first, and all in the order of the text. A long table of constants has none: each look
    /// at an item's place would cost as much as the whole table.
    pub fn descendants(self) -> impl Iterator<Item = Self> {
        let mut waiting = vec![self];
        from_fn(move || {
            let node = waiting.pop()?;
            if !node.is_a_long_table() {
                waiting.extend(node.children().rev());
            }
            Some(node)
        })
    }

    pub fn is_a_long_table(self) -> bool {
        const MOST_ITEMS: usize = 200;
        const TABLES: [&str; 6] =
            ["initializer_list", "array_initializer", "array", "list", "tuple", "dictionary"];
        self.is_any(&TABLES) && self.inner.named_child_count() > MOST_ITEMS
    }

    pub fn next_sibling(self) -> Option<Self> {
        let siblings = successors(self.inner.next_named_sibling(), |it| it.next_named_sibling());
        siblings.filter(|it| !it.is_extra()).map(|it| self.with(it)).next()
    }

    pub fn is_in(self, kind: Kind) -> bool {
        self.parent().is_some_and(|parent| parent.kind() == kind)
    }

    /// Whether its parent has it under this field name.
    pub fn is_field(self, name: &str) -> bool {
        self.parent().is_some_and(|parent| parent.field(name) == Some(self))
    }

    /// The left operand, the operator and the right one, of a binary expression or an assignment.
    pub fn operands(self) -> Option<[Self; 3]> {
        matches!(self.kind(), Kind::Binary | Kind::Assignment)
            .then(|| self.tokens().try_into().ok())?
    }

    pub fn operator(self) -> &'c str {
        self.operands().map_or("", |[_, operator, _]| operator.text())
    }

    /// What is inside any parentheses.
    pub fn bare(self) -> Self {
        let inside = |it: &Self| (it.kind() == Kind::Parentheses).then(|| it.children().last())?;
        successors(Some(self), inside).last().unwrap_or(self)
    }

    /// Of an `if`, a loop or a conditional expression, without the statement's own parentheses.
    pub fn condition(self) -> Option<Self> {
        let condition = match (self.kind(), self.code.grammar) {
            (Kind::Conditional, Grammar::Python) => self.children().nth(1),
            _ => self.field("condition"),
        }?;
        let is_enclosed = condition.kind() == Kind::Parentheses
            && self.code.grammar != Grammar::Python
            && self.kind() != Kind::Conditional
            && !self.is("for_statement");
        if is_enclosed { condition.children().last() } else { Some(condition) }
    }

    /// Of a loop or a function, or what an `if` does when its condition holds.
    pub fn body(self) -> Option<Self> {
        self.field("body").or(self.field("consequence"))
    }

    /// The last name of what a call calls: `max` of `Math.max(a, b)`.
    pub fn callee(self) -> Option<Self> {
        let function = self.field("function").or(self.field("name"));
        let function = function.filter(|_| self.kind() == Kind::Call)?;
        let last = ["field", "property", "attribute", "name"].map(|name| function.field(name));
        Some(last.into_iter().flatten().next().unwrap_or(function))
    }

    /// Empty unless it is a call.
    pub fn callee_name(self) -> &'c str {
        self.callee().map_or("", Self::text)
    }

    /// What a call's method is called on.
    pub fn receiver(self) -> Option<Self> {
        let member = self.field("function").filter(|it| it.kind() == Kind::Member);
        self.field("object").or_else(|| member?.children().next())
    }

    pub fn arguments(self) -> Vec<Self> {
        let list = self.field("arguments").filter(|it| it.kind() == Kind::Arguments);
        list.iter().flat_map(|list| list.children()).collect()
    }

    /// The array and the index of `a[i]`.
    pub fn indexing(self) -> Option<[Self; 2]> {
        let array = self.children().next().filter(|_| self.kind() == Kind::Index)?;
        let index = self.children().last()?;
        let is_list = index.is("subscript_argument_list");
        Some([array, if is_list { index.children().next()? } else { index }])
    }

    /// The `a` of `a[i].x`.
    pub fn base(self) -> Self {
        let outer = |it: &Self| {
            let is_path = matches!(it.kind(), Kind::Index | Kind::Member | Kind::Parentheses);
            (is_path || it.is("pointer_expression")).then(|| it.children().next())?
        };
        successors(Some(self), outer).last().unwrap_or(self)
    }

    pub fn is_a_comprehension(self) -> bool {
        self.is_any(&[
            "list_comprehension",
            "set_comprehension",
            "dictionary_comprehension",
            "generator_expression",
        ])
    }

    /// Whether it is one of a block's or a case's statements, or the whole body of another.
    pub fn is_statement(self) -> bool {
        let Some(parent) = self.parent() else { return false };
        let is_clause = self.is_any(&["else_clause", "elif_clause", "case_statement"]);
        !is_clause
            && self.inner.is_named()
            && match parent.kind() {
                Kind::Block => true,
                Kind::If | Kind::Loop | Kind::Function if parent.body() == Some(self) => {
                    parent.kind() != Kind::Function || self.kind() == Kind::Block
                }
                Kind::If => self.is_field("alternative"),
                _ if parent.is_any(&["case_statement", "switch_case"]) => !self.is_field("value"),
                _ if parent.is("switch_block_statement_group") => !self.is("switch_label"),
                _ => parent.is("else_clause"),
            }
    }

    /// The innermost that holds it.
    pub fn statement(self) -> Option<Self> {
        self.ancestors().find(|it| it.is_statement())
    }

    /// What an expression statement evaluates.
    pub fn expression(self) -> Option<Self> {
        self.is("expression_statement").then(|| self.children().next())?
    }

    /// Whether it is a `#define`.
    pub fn is_a_macro(self) -> bool {
        self.is_any(&["preproc_def", "preproc_function_def"])
    }

    pub fn function(self) -> Option<Self> {
        self.ancestors().find(|it| it.kind() == Kind::Function)
    }

    /// Of a function that has one.
    pub fn function_name(self) -> &'c str {
        let declarators = successors(self.field("declarator"), |it| it.field("declarator"));
        self.field("name").or(declarators.last()).map_or("", Self::text)
    }

    /// Whether it holds a call of the function that it is, or is in.
    pub fn recurses(self) -> bool {
        let name = self.function().map_or("", Self::function_name);
        !name.is_empty() && self.descendants().any(|it| it.callee_name() == name)
    }

    /// The `cin` or `cout` that a chain of `>>` or `<<` starts at.
    pub fn stream(self) -> Option<&'c str> {
        let is_shift = |it: &Self| ["<<", ">>"].contains(&it.operator());
        let left = |it: &Self| Some(it.operands().filter(|_| is_shift(it))?[0]);
        let first = successors(Some(self), left).last().filter(|_| is_shift(&self))?;
        let name = first.text().trim_start_matches("std::");
        ["cin", "cout", "cerr"].contains(&name).then_some(name)
    }

    /// Whether it is a statement that prints to the standard output.
    pub fn prints(self) -> bool {
        const PRINTERS: [&str; 7] =
            ["printf", "puts", "putchar", "print", "println", "log", "write"];
        self.expression()
            .is_some_and(|it| it.stream() == Some("cout") || PRINTERS.contains(&it.callee_name()))
    }

    /// Whether anything in it reads the standard input.
    pub fn reads(self) -> bool {
        self.descendants().any(|it| it.stream() == Some("cin") || is_a_reader(it.callee_name()))
    }

    /// Whether it is assigned to, or read into, and not just evaluated.
    pub fn is_written(self) -> bool {
        self.parent().is_some_and(|parent| match parent.kind() {
            Kind::Assignment => self.is_field("left"),
            Kind::Increment => true,
            Kind::Binary => parent.stream() == Some("cin"),
            Kind::Parentheses => parent.is_written(),
            _ if parent.is("pattern_list") => true,
            _ => parent.is("pointer_expression") && parent.text().starts_with('&'),
        })
    }

    /// Of a decimal literal, or of one with a minus before it.
    pub fn integer(self) -> Option<i64> {
        let is_literal = matches!(self.kind(), Kind::Number | Kind::Unary);
        let digits = self.text().trim_end_matches(['l', 'L', 'u', 'U']).replace(['_', '\''], "");
        digits.parse().ok().filter(|_| is_literal)
    }
}
