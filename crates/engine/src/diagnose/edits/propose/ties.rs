//! An order that leaves ties to chance.

use banrye_code::{Grammar, Kind, Node};

use super::Proposer;
use super::expression::COMPARISONS;

const WEIGHT: f32 = 60.0;

pub fn unbroken<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_body = node.is_in(Kind::Function) && node.is_field("body");
    if !node.is_in(Kind::Return) && !is_body {
        return;
    }
    if proposer.grammar == Grammar::Python {
        for other in other_parts(proposer, node).into_iter().filter(|_| is_body) {
            let other = node.base().text().to_owned() + &other;
            proposer.replace(WEIGHT, node, format!("({}, {other})", node.text()));
            proposer.replace(WEIGHT / 2.0, node, format!("({}, -{other})", node.text()));
        }
        return;
    }
    let is_order = COMPARISONS.contains(&node.operator()) || node.operator() == "-";
    let Some([left, operator, right]) = node.operands().filter(|_| is_order) else { return };
    if part(left) != part(right) {
        return;
    }
    let [one, other] = [left, right].map(|it| it.base().text());
    let unless_tied = format!("{} != {} ? {}", left.text(), right.text(), node.text());
    for part in other_parts(proposer, left) {
        for ([first, second], weight) in [([one, other], WEIGHT), ([other, one], WEIGHT / 2.0)] {
            let then = format!("{first}{part} {} {second}{part}", operator.text());
            proposer.replace(weight, node, format!("{unless_tied} : {then}"));
        }
    }
}

/// The `.second` of `a.second`, or the `[1]` of `a[1]`.
fn part(node: Node<'_>) -> &str {
    node.text().strip_prefix(node.base().text()).unwrap_or_default()
}

/// What else the thing has of which this is a part.
fn other_parts(proposer: &Proposer, node: Node) -> Vec<String> {
    let variables = proposer.symbols.variables.iter();
    let fields = variables.filter(|it| it.declaration.is("field_declaration"));
    let mut parts: Vec<String> = match part(node) {
        ".first" | ".second" => vec![".first".into(), ".second".into()],
        "[0]" | "[1]" | "[2]" => vec!["[0]".into(), "[1]".into(), "[2]".into()],
        own if own.starts_with('.') => fields.map(|it| format!(".{}", it.name.text())).collect(),
        _ => Vec::new(),
    };
    parts.retain(|it| it != part(node));
    parts
}
