//! A library's function in place of its twin, and the slips that each language invites.

use banrye_code::{Grammar, Kind, Node, Splice, Type};

use super::expression::operand;
use super::{Proposer, Slip};

const ALIKE: [&[&str]; 18] = [
    &["min", "max"],
    &["floor", "ceil", "round"],
    &["front", "back"],
    &["pop_front", "pop_back"],
    &["push_front", "push_back"],
    &["first", "second"],
    &["lower_bound", "upper_bound"],
    &["min_element", "max_element"],
    &["bisect_left", "bisect_right"],
    &["popleft", "pop", "shift"],
    &["append", "appendleft"],
    &["any", "all"],
    &["some", "every"],
    &["upper", "lower"],
    &["toupper", "tolower"],
    &["toUpperCase", "toLowerCase"],
    &["pollFirst", "pollLast"],
    &["addFirst", "addLast"],
];

pub fn other_function<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let name = node.callee().or(node.field("field").filter(|it| it.is("field_identifier")));
    let Some(name) = name.filter(|it| !proposer.symbols.defines(it.text()) || it.text().len() == 3)
    else {
        return;
    };
    let exists = |other: &str| match other {
        "push_front" | "pop_front" => {
            node.receiver().is_some_and(|it| matches!(proposer.symbols.type_of(it), Type::Other(_)))
        }
        "shift" => proposer.grammar == Grammar::JavaScript,
        "popleft" | "appendleft" => proposer.grammar == Grammar::Python,
        _ => true,
    };
    let twins = ALIKE.iter().filter(|twins| twins.contains(&name.text())).copied().flatten();
    for other in twins.filter(|it| exists(it)).collect::<Vec<_>>() {
        proposer.replace(44.0, name, *other);
    }
}

pub fn slip<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let (name, arguments) = (node.callee_name(), node.arguments());
    let list = node.field("arguments");
    match (proposer.grammar, name) {
        (Grammar::C | Grammar::Cpp, "scanf") => {
            let is_bare = |it: &&Node<'c>| proposer.symbols.type_of(**it).is_scalar();
            let bare: Vec<_> =
                arguments.iter().filter(is_bare).map(|it| Splice::prefix(*it, "&")).collect();
            proposer.of(Slip::Address).add(200.0, bare);
        }
        (Grammar::C | Grammar::Cpp, "pow") => {
            proposer.of(Slip::NarrowType).add(70.0, [Splice::prefix(node, "(long long)")]);
            proposer.of(Slip::NarrowType).add(40.0, Splice::wrap(node, "llround(", ")"));
        }
        // By its value, a multiset loses every copy.
        (Grammar::Cpp, "erase")
            if let (&[value], Some(set)) = (&arguments[..], node.receiver()) =>
        {
            if matches!(proposer.symbols.type_of(set), Type::Other(it) if it.contains("multi")) {
                proposer
                    .of(Slip::EveryCopy)
                    .add(120.0, Splice::wrap(value, format!("{}.find(", set.text()), ")"));
            }
        }
        (Grammar::C, "abs") if let Some(callee) = node.callee() => {
            ["fabs", "llabs"]
                .into_iter()
                .for_each(|other| proposer.of(Slip::NarrowType).replace(40.0, callee, other));
        }
        (Grammar::Python, "input") => {
            let prompt = arguments.first().map(|it| Splice::replace(*it, ""));
            proposer.of(Slip::Surplus).add(150.0, prompt);
        }
        (Grammar::Python, "int")
            if let [quotient] = arguments[..]
                && let Some([_, operator, _]) = quotient.operands()
                && operator.is("/") =>
        {
            proposer.of(Slip::Division).replace(125.0, operator, "//");
        }
        (Grammar::Python, "print")
            if let [whole] = arguments[..]
                && matches!(proposer.symbols.type_of(whole), Type::List(_)) =>
        {
            proposer.of(Slip::Spelling).add(60.0, [Splice::prefix(whole, "*")]);
        }
        (Grammar::Python, "sort") if let Some(list) = list.filter(|_| arguments.is_empty()) => {
            proposer.of(Slip::Order).replace(20.0, list, "(reverse=True)");
        }
        (Grammar::Python, "append")
            if let [item] = arguments[..]
                && item.kind() == Kind::Name =>
        {
            proposer.of(Slip::SharedList).add(15.0, [Splice::suffix(item, "[:]")]);
        }
        (Grammar::JavaScript, "sort") if let Some(list) = list.filter(|_| arguments.is_empty()) => {
            proposer.of(Slip::TextOrder).replace(200.0, list, "((a, b) => a - b)");
        }
        (Grammar::Java, "println") if let Some(callee) = node.callee() => {
            proposer.of(Slip::Spelling).replace(40.0, callee, "print");
        }
        (Grammar::Python, "") if node.kind() == Kind::Name && is_shared(node) => {
            proposer.of(Slip::SharedList).add(48.0, [Splice::suffix(node, "[:]")]);
        }
        _ => operator_slip(proposer, node),
    }
}

/// A script may name a method without calling it.
pub fn missing_call<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    const METHODS: [&str; 9] =
        ["sort", "reverse", "pop", "popleft", "split", "strip", "rstrip", "trim", "toString"];
    let is_method = node.children().last().is_some_and(|it| METHODS.contains(&it.text()));
    if node.kind() == Kind::Member
        && proposer.grammar.is_script()
        && is_method
        && !node.is_field("function")
    {
        proposer.add(150.0, [Splice::suffix(node, "()")]);
    }
}

/// Whether a loop goes over this list, or it gets a second name, and a list is then changed.
fn is_shared(list: Node) -> bool {
    const CHANGERS: [&str; 5] = ["remove", "pop", "append", "insert", "sort"];
    let Some(owner) = list.parent().filter(|_| list.is_field("right")) else { return false };
    let names = [Some(list), owner.field("left").filter(|_| owner.operator() == "=")]
        .map(|it| it.map(Node::text));
    let changes = |it: Node| {
        CHANGERS.contains(&it.callee_name())
            && it.receiver().is_some_and(|it| names.contains(&Some(it.text())))
    };
    match owner.kind() {
        Kind::Loop => owner.descendants().any(changes),
        _ => owner.operator() == "=" && list.code.nodes().any(changes),
    }
}

fn operator_slip<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let Some([left, operator, right]) = node.operands().filter(|_| node.kind() == Kind::Binary)
    else {
        return;
    };
    let is_object = |it: Node<'c>| !proposer.symbols.type_of(it).is_scalar() && it.text() != "null";
    match (proposer.grammar, operator.text()) {
        (Grammar::Java, "==" | "!=") if is_object(left) && is_object(right) => {
            let not = if operator.is("!=") { "!" } else { "" };
            proposer.of(Slip::Identity).replace(
                150.0,
                node,
                format!("{not}{}.equals({})", operand(left, u8::MAX), right.text()),
            );
        }
        // Every row is the same list.
        (Grammar::Python, "*")
            if let Some(row) = left
                .children()
                .next()
                .filter(|it| left.is("list") && (it.is("list") || it.operator() == "*")) =>
        {
            proposer.of(Slip::SharedList).replace(
                200.0,
                node,
                format!("[{} for _ in range({})]", row.text(), right.bare().text()),
            );
        }
        _ => {}
    }
}
