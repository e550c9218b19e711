//! An order that leaves ties to chance.

use banrye_code::{Grammar, Kind, Node};

use super::Proposer;
use super::expression::COMPARISONS;

const WEIGHT: f32 = 60.0;

pub fn unbroken<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    if proposer.grammar == Grammar::Python {
        return unbroken_key(proposer, node);
    }
    let is_body = node.is_in(Kind::Function) && node.is_field("body");
    if !node.is_in(Kind::Return) && !is_body {
        return;
    }
    let is_order = COMPARISONS.contains(&node.operator()) || node.operator() == "-";
    let Some([left, operator, right]) = node.operands().filter(|_| is_order) else { return };
    if part(left) != part(right) || part(left).is_empty() {
        return;
    }
    let [one, other] = [left, right].map(|it| subject(it).text());
    let unless_tied = format!("{} != {} ? {}", left.text(), right.text(), node.text());
    for part in other_parts(proposer, left) {
        for ([first, second], weight) in [([one, other], WEIGHT), ([other, one], WEIGHT / 2.0)] {
            let then = match proposer.grammar {
                Grammar::Java if part.is_empty() => format!("{first}.compareTo({second})"),
                Grammar::JavaScript if part.is_empty() => format!("{first} < {second} ? -1 : 1"),
                _ => format!("{first}{part} {} {second}{part}", operator.text()),
            };
            proposer.replace(weight, node, format!("{unless_tied} : {then}"));
        }
    }
}

fn unbroken_key<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_key = node.is("keyword_argument") && node.text().starts_with("key");
    let Some(key) = node.field("value").filter(|_| is_key) else { return };
    let parameter = key.field("parameters").and_then(|it| it.children().next());
    let Some((item, body)) = parameter.map(Node::text).zip(key.body()) else {
        return proposer.replace(WEIGHT, key, format!("lambda x: ({}(x), x)", key.text()));
    };
    let first = if body.is("tuple") { body.text().trim_matches(['(', ')']) } else { body.text() };
    for other in ["", "[0]", "[1]", "[2]"]
        .map(|it| format!("{item}{it}"))
        .into_iter()
        .filter(|it| it != first)
    {
        let weight = if (other == item) == first.contains('[') { WEIGHT * 0.9 } else { WEIGHT };
        proposer.replace(weight, body, format!("({first}, {other})"));
        proposer.replace(weight / 2.0, body, format!("({first}, -{other})"));
    }
}

/// The `a` of `a.second`, and of `a.size()`.
fn subject(node: Node<'_>) -> Node<'_> {
    node.receiver().unwrap_or(node).base()
}

/// The `.second` of `a.second`, or the `[1]` of `a[1]`.
fn part(node: Node<'_>) -> &str {
    node.text().strip_prefix(subject(node).text()).unwrap_or_default()
}

/// What else the thing has of which this is a part.
fn other_parts(proposer: &Proposer, node: Node) -> Vec<String> {
    let variables = proposer.symbols.variables.iter();
    let fields = variables.filter(|it| it.declaration.is("field_declaration"));
    let mut parts: Vec<String> = match part(node) {
        ".first" | ".second" => vec![".first".into(), ".second".into()],
        "[0]" | "[1]" | "[2]" => vec!["[0]".into(), "[1]".into(), "[2]".into()],
        ".size()" | ".length()" | ".length" => vec![String::new()],
        own if own.starts_with('.') => fields.map(|it| format!(".{}", it.name.text())).collect(),
        _ => Vec::new(),
    };
    parts.retain(|it| it != part(node));
    parts
}
