//! What an expression is for, and how to write a new one that binds as it should.

use banrye_code::{Grammar, Kind, Node, Symbols, Type};

pub const COMPARISONS: [&str; 8] = ["<", "<=", ">", ">=", "==", "!=", "===", "!=="];
pub const ARITHMETIC: [&str; 6] = ["+", "-", "*", "/", "%", "//"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Where a loop starts or ends.
    Bound,
    Compared,
    Index,
    Size,
    Assigned,
    Argument,
    /// Printed or returned.
    Result,
    Operand,
}

/// None for what is not evaluated to a value: a declared name, a target, a whole statement.
pub fn role(node: Node) -> Option<Role> {
    let parent = node.parent().filter(|_| !node.is_written())?;
    let is_of_loop = |it: Node| {
        it.ancestors()
            .skip(1)
            .take(3)
            .any(|up| up.kind() == Kind::Loop && up.body().is_some_and(|body| !body.contains(it)))
    };
    Some(match parent.kind() {
        Kind::Binary if parent.stream().is_some() => {
            node.is_field("right").then_some(Role::Result)?
        }
        Kind::Binary if COMPARISONS.contains(&parent.operator()) && is_of_loop(parent) => {
            Role::Bound
        }
        Kind::Binary if COMPARISONS.contains(&parent.operator()) => Role::Compared,
        Kind::Binary | Kind::Unary | Kind::Conditional | Kind::Parentheses => Role::Operand,
        Kind::Cast => node.is_field("value").then_some(Role::Operand)?,
        Kind::Index => (parent.children().next() != Some(node)).then_some(Role::Index)?,
        Kind::Return => Role::Result,
        Kind::Arguments => match parent.parent()? {
            call if call.callee_name() == "swap" => return None,
            call if call.callee_name() == "range" => Role::Bound,
            call if call.parent().is_some_and(Node::prints) => Role::Result,
            _ => Role::Argument,
        },
        Kind::If | Kind::Loop => (parent.condition() == Some(node)).then_some(Role::Operand)?,
        _ if parent.is_any(&["subscript_argument_list", "slice"]) => Role::Index,
        _ if parent.is("dimensions_expr") || node.is_field("size") => Role::Size,
        _ if parent.is_any(&[
            "initializer_list",
            "array_initializer",
            "list",
            "array",
            "tuple",
            "expression_list",
            "interpolation",
            "template_substitution",
        ]) =>
        {
            Role::Operand
        }
        _ if parent.is_any(&["case_statement", "switch_case"]) => return None,
        _ if !node.is_field("right") && !node.is_field("value") => return None,
        _ if is_of_loop(parent) => Role::Bound,
        _ => Role::Assigned,
    })
}

/// Whether arithmetic on it makes sense. Where its type is unknown, that goes by its neighbour.
pub fn is_number<'c>(symbols: &Symbols<'c>, node: Node<'c>) -> bool {
    let is_expression = matches!(
        node.kind(),
        Kind::Name | Kind::Index | Kind::Member | Kind::Call | Kind::Binary | Kind::Parentheses
    );
    match symbols.type_of(node) {
        Type::Unknown if is_expression => {
            let operands = node.parent().and_then(Node::operands).into_iter().flatten();
            node.code.grammar.is_script()
                || role(node) == Some(Role::Index) && !node.parent().is_some_and(is_keyed(symbols))
                || operands.into_iter().any(|it| symbols.type_of(it).is_number())
        }
        known => known.is_number(),
    }
}

/// Whether an index is the key of a map.
fn is_keyed<'c>(symbols: &Symbols<'c>) -> impl Fn(Node<'c>) -> bool {
    |holder| {
        let array = holder.ancestors().find(|it| it.kind() == Kind::Index).map(Node::base);
        array.is_some_and(|it| matches!(symbols.type_of(it), Type::Other(_)))
    }
}

/// Whether it would not compile with another type: in an index, or in C++'s `min` or `max`.
pub fn keeps_its_type(node: Node) -> bool {
    let holder = node
        .ancestors()
        .skip(1)
        .find(|it| !matches!(it.kind(), Kind::Binary | Kind::Parentheses | Kind::Arguments));
    !node.code.grammar.is_script()
        && holder.is_some_and(|it| {
            it.kind() == Kind::Index
                || it.is("subscript_argument_list")
                || node.code.grammar == Grammar::Cpp && ["min", "max"].contains(&it.callee_name())
        })
}

/// What a chain of `<<` puts out, the last first.
pub fn streamed(print: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(print), |it| it.field("left")).filter_map(|it| it.field("right"))
}

/// Whether it is a comparison, or the whole condition of a branch or a loop.
pub fn is_a_test(node: Node) -> bool {
    COMPARISONS.contains(&node.operator())
        || node.ancestors().skip(1).take(2).any(|it| it.condition() == Some(node))
}

/// Higher binds tighter.
pub fn precedence(operator: &str) -> u8 {
    match operator {
        "**" => 9,
        "*" | "/" | "%" | "//" => 8,
        "+" | "-" => 7,
        "<<" | ">>" => 6,
        "&" | "|" | "^" => 4,
        "&&" | "and" => 3,
        "||" | "or" => 2,
        _ => 5,
    }
}

fn binding(node: Node) -> u8 {
    match node.kind() {
        Kind::Binary => precedence(node.operator()),
        Kind::Unary if node.is("not_operator") => 3,
        Kind::Conditional | Kind::Assignment => 1,
        _ if node.is("comma_expression") => 0,
        _ => u8::MAX,
    }
}

/// Its text, in parentheses if it binds less tightly than this.
pub fn operand(node: Node, precedence: u8) -> String {
    if binding(node) < precedence { format!("({})", node.text()) } else { node.text().into() }
}

/// What stands in for `node` as `node OPERATOR right`.
pub fn extended(node: Node, operator: &str, right: &str) -> String {
    let own = precedence(operator);
    let text = format!("{}{}{right}", operand(node, own), spaced(node, operator));
    let is_loose = node.parent().is_some_and(|parent| match parent.kind() {
        Kind::Binary => binding(parent) + u8::from(node.is_field("right")) > own,
        Kind::Unary | Kind::Cast | Kind::Member => true,
        _ => false,
    });
    if is_loose { format!("({text})") } else { text }
}

/// With spaces around it, unless the line that it goes on has none around its own.
pub fn spaced(near: Node, operator: &str) -> String {
    let holder = near.statement().unwrap_or(near);
    let is_tight = (holder.descendants().find_map(Node::operands))
        .is_some_and(|[left, own, _]| left.range().end == own.range().start);
    let is_word = operator.starts_with(char::is_alphabetic);
    if is_tight && !is_word { operator.into() } else { format!(" {operator} ") }
}

/// `and` and `or` in this language.
pub fn connectives(grammar: Grammar) -> [&'static str; 2] {
    if grammar == Grammar::Python { ["and", "or"] } else { ["&&", "||"] }
}
