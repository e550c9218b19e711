//! Comparisons, and what joins them.

use banrye_code::{Grammar, Kind, Node, Splice, Type};

use super::expression::{
    COMPARISONS, connectives, extended, is_number, operand, precedence, spaced,
};
use super::{Proposer, Slip};

pub fn comparison<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    if node.kind() != Kind::Binary {
        return;
    }
    // Python chains them.
    for operator in node.tokens().into_iter().filter(|it| COMPARISONS.contains(&it.text())) {
        let others: &[(&str, f32)] = match operator.text() {
            "<" => &[("<=", 100.0), (">", 35.0), (">=", 15.0), ("!=", 12.0), ("==", 10.0)],
            "<=" => &[("<", 100.0), (">=", 30.0), (">", 20.0), ("==", 20.0), ("!=", 6.0)],
            ">" => &[(">=", 100.0), ("<", 35.0), ("<=", 15.0), ("!=", 15.0), ("==", 12.0)],
            ">=" => &[(">", 100.0), ("<=", 30.0), ("<", 20.0), ("==", 20.0), ("!=", 6.0)],
            "==" | "===" => &[(">=", 55.0), ("<=", 55.0), ("!=", 40.0), (">", 15.0), ("<", 15.0)],
            _ => &[("==", 40.0), ("<", 25.0), (">", 25.0), ("<=", 12.0), (">=", 12.0)],
        };
        // An order of truths or of words can stand in for `==`, and no one would write that.
        let is_unordered = |it: Node<'c>| {
            matches!(proposer.symbols.type_of(it), Type::Boolean | Type::String)
                || it.callee_name() == "end"
                || ["None", "null"].contains(&it.text())
        };
        let has_order = !operator.text().ends_with("==") && !operator.is("!=")
            || !node.children().any(is_unordered)
                && (proposer.grammar != Grammar::Java
                    || node.children().any(|it| is_number(proposer.symbols, it)));
        for &(other, weight) in
            others.iter().filter(|(it, _)| has_order || ["==", "!="].contains(it))
        {
            let is_at_the_edge =
                operator.text().trim_end_matches('=') == other.trim_end_matches('=');
            proposer
                .of(if is_at_the_edge { Slip::Boundary } else { Slip::Comparison })
                .replace(weight, operator, other);
        }
    }
}

pub fn connective<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let [and, or] = connectives(proposer.grammar);
    if let Some([left, operator, right]) =
        node.operands().filter(|_| [and, or].contains(&node.operator()))
    {
        let other = if operator.text() == and { or } else { and };
        proposer.replace(60.0, operator, other);
        proposer.of(Slip::Surplus).replace(30.0, node, left.text());
        proposer.of(Slip::Surplus).replace(30.0, node, right.text());
        if operator.text() == or && !node.is_in(Kind::Binary) {
            let [left, right] = [left, right].map(|it| operand(it, u8::MAX));
            proposer.replace(10.0, node, format!("{left} != {right}"));
        }
        let is_alike = |it: &Node| it.operator() == operator.text();
        if is_alike(&left) && !node.parent().as_ref().is_some_and(is_alike) {
            let chain = std::iter::successors(Some(node), |it| it.field("left").filter(is_alike));
            proposer.add(
                50.0,
                chain.filter_map(Node::operands).map(|[_, it, _]| Splice::replace(it, other)),
            );
        }
    }
    let Some(condition) = node.condition() else { return };
    match (condition.kind(), condition.children().last()) {
        (Kind::Assignment, _) if let Some([_, operator, _]) = condition.operands() => {
            proposer.of(Slip::AssignmentInCondition).replace(150.0, operator, "==");
        }
        (Kind::Unary, Some(inner)) => {
            proposer.of(Slip::Comparison).replace(30.0, condition, inner.text());
        }
        (Kind::Boolean | Kind::Number, _) => {}
        _ if COMPARISONS.contains(&condition.operator()) => {}
        _ => {
            let not = if proposer.grammar == Grammar::Python { "not " } else { "!" };
            proposer.of(Slip::Comparison).replace(
                20.0,
                condition,
                not.to_owned() + &operand(condition, u8::MAX),
            );
        }
    }
}

/// A condition that forgets that a stack may be empty, or that something may be left in it.
pub fn missing_emptiness<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_branch = matches!(node.kind(), Kind::If | Kind::Conditional);
    let Some(condition) = node.condition().filter(|_| is_branch) else { return };
    let (symbols, [and, or]) = (proposer.symbols, connectives(proposer.grammar));
    let is_popped = |name: Node| {
        let method = name
            .ancestors()
            .take(3)
            .find(|it| it.kind() == Kind::Call && it.receiver() == Some(name));
        method.is_some_and(|it| it.callee_name().starts_with("pop"))
    };
    for stack in
        symbols.in_scope(node).filter(|it| symbols.uses(it, node.code.root()).any(is_popped))
    {
        let name = stack.name.text();
        let [empty, filled] = match proposer.grammar {
            Grammar::Python => [format!("not {name}"), name.to_owned()],
            Grammar::JavaScript => [format!("!{name}.length"), format!("{name}.length")],
            Grammar::Java => [format!("{name}.isEmpty()"), format!("!{name}.isEmpty()")],
            Grammar::C | Grammar::Cpp => [format!("{name}.empty()"), format!("!{name}.empty()")],
        };
        for (connective, guard, leftover) in [(and, &filled, &empty), (or, &empty, &filled)] {
            let own = operand(condition, precedence(connective));
            proposer.replace(30.0, condition, format!("{guard} {connective} {own}"));
            proposer.replace(30.0, condition, format!("{own} {connective} {leftover}"));
        }
    }
}

/// A condition that forgets a zero, or two that are the same. Such an edit can fit a few tests by
/// chance, so it comes last.
pub fn missing_case<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    const MOST_VALUES: usize = 4;
    let Some(condition) = node.condition().filter(|_| node.kind() == Kind::If) else { return };
    let mut values: Vec<&str> = Vec::new();
    for value in condition.descendants().filter(|it| matches!(it.kind(), Kind::Name | Kind::Index))
    {
        let of_type = proposer.symbols.type_of(value);
        let is_integer = of_type.is_integer()
            || of_type == Type::Unknown
                && proposer.grammar.is_script()
                && !value.is_in(Kind::Call)
                && !value.is_field("value");
        if is_integer && !values.contains(&value.text()) && values.len() < MOST_VALUES {
            values.push(value.text());
        }
    }
    let [and, or] = connectives(proposer.grammar);
    for (at, value) in values.iter().enumerate() {
        for (other, weight) in values[at + 1..].iter().map(|it| (*it, 4.0)).chain([("0", 6.0)]) {
            for (connective, comparison) in
                [(and, "!="), (and, ">"), (and, ">="), (and, "<="), (or, "==")]
            {
                let case = format!("{value}{}{other}", spaced(condition, comparison));
                proposer.replace(weight, condition, extended(condition, connective, &case));
            }
        }
    }
}
