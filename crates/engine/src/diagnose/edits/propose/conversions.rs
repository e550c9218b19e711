//! Text where a number is meant, or the other way round, and a number where a BigInt is.

use banrye_code::{Grammar, Kind, Node, Splice, Type};

use super::expression::{ARITHMETIC, Role, extended, operand, role};
use super::{Proposer, Slip};

const CONVERTERS: [&str; 7] = ["int", "float", "str", "map", "Number", "parseInt", "BigInt"];

fn is_converted(node: Node) -> bool {
    let call = node.parent().filter(|it| it.kind() == Kind::Arguments).and_then(Node::parent);
    CONVERTERS.contains(&node.callee_name())
        || call.is_some_and(|it| CONVERTERS.contains(&it.callee_name()))
}

pub fn missing<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let (name, arguments, of_type) =
        (node.callee_name(), node.arguments(), proposer.symbols.type_of(node));
    let is_used = role(node).is_some() && !is_converted(node);
    let is_a_value = is_used && matches!(node.kind(), Kind::Name | Kind::Index);
    let is_computed_with = node
        .parent()
        .is_some_and(|it| ARITHMETIC.contains(&it.operator()) || it.operator() == "+=");
    let is_returned = is_used && node.is_in(Kind::Return) && node.kind() != Kind::Number;
    let mut wrap = |weight, node, open| proposer.add(weight, Splice::wrap(node, open, ")"));
    match (node.code.grammar, name) {
        (Grammar::Python, "input" | "readline" | "strip" | "rstrip") if is_used && node.reads() => {
            wrap(60.0, node, "int(");
        }
        (Grammar::Python, "split") if !is_converted(node) => {
            proposer.add(50.0, Splice::wrap(node, "list(map(int, ", "))"));
        }
        (Grammar::Python, "join")
            if let [items] = arguments[..]
                && !is_converted(items) =>
        {
            wrap(40.0, items, "map(str, ");
        }
        (Grammar::Python, _) if is_returned => {
            ["int(", "str(", "list("].into_iter().for_each(|open| wrap(16.0, node, open));
        }
        (Grammar::Python, _) if is_a_value && matches!(of_type, Type::String | Type::Unknown) => {
            wrap(if of_type == Type::String { 30.0 } else { 9.0 }, node, "int(");
        }
        (Grammar::JavaScript, "split") if !node.is_in(Kind::Member) => {
            proposer.add(60.0, [Splice::suffix(node, ".map(Number)")]);
        }
        (Grammar::JavaScript, _) if is_returned => {
            ["Number(", "String("].into_iter().for_each(|open| wrap(16.0, node, open));
        }
        (Grammar::JavaScript, _) if is_a_value && !of_type.is_number() => {
            wrap(if is_computed_with { 30.0 } else { 9.0 }, node, "Number(");
        }
        (Grammar::Python | Grammar::JavaScript, _) => {}
        _ if is_used && of_type == Type::Character && node.kind() != Kind::Character => {
            let is_taken_from = node.parent().is_some_and(|it| it.operator() == "-");
            if !is_taken_from && (is_computed_with || role(node) == Some(Role::Index)) {
                proposer.of(Slip::DigitCharacter).replace(40.0, node, extended(node, "-", "'0'"));
            }
        }
        _ => {}
    }
}

/// `console.log` prints a BigInt with its `n`, and no number equals one or can be added to one.
pub fn big_integer<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let code = proposer.symbols.code;
    let is_big = |it: &Node| it.text().ends_with('n');
    if code.grammar != Grammar::JavaScript
        || !code.text.contains("BigInt") && !proposer.numbers.iter().any(is_big)
    {
        return;
    }
    if node.kind() == Kind::Number && node.integer().is_some() && role(node) != Some(Role::Index) {
        proposer.add(62.0, [Splice::suffix(node, "n")]);
    }
    if node.parent().is_some_and(Node::prints) {
        let values = node.arguments().into_iter().filter(|it| it.kind() != Kind::String);
        let is_misprinted = proposer.clues.misprints.iter().any(|(given, _)| given.ends_with('n'));
        let texts = values.map(|it| Splice::replace(it, operand(it, u8::MAX) + ".toString()"));
        proposer.add(if is_misprinted { 250.0 } else { 30.0 }, texts);
    }
}
