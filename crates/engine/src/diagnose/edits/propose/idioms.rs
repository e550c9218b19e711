//! A library's function in place of its twin, and the slips that each language invites.

use banrye_code::{Grammar, Kind, Node, Splice, Type};

use super::Proposer;
use super::expression::{extended, operand};

const TWINS: [&[&str]; 19] = [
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
    &["print", "println"],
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
        "shift" => proposer.grammar == Grammar::JavaScript,
        "popleft" | "appendleft" => proposer.grammar == Grammar::Python,
        "println" => proposer.grammar == Grammar::Java,
        _ => true,
    };
    let twins = TWINS.iter().filter(|twins| twins.contains(&name.text())).copied().flatten();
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
            proposer.add(200.0, bare);
        }
        (Grammar::C | Grammar::Cpp, "pow") => {
            proposer.add(70.0, [Splice::prefix(node, "(long long)")]);
            proposer.add(40.0, Splice::wrap(node, "llround(", ")"));
        }
        // By its value, a multiset loses every copy.
        (Grammar::Cpp, "erase")
            if let (&[value], Some(set)) = (&arguments[..], node.receiver()) =>
        {
            if matches!(proposer.symbols.type_of(set), Type::Other(it) if it.contains("multi")) {
                proposer.add(120.0, Splice::wrap(value, format!("{}.find(", set.text()), ")"));
            }
        }
        (Grammar::C, "abs") if let Some(callee) = node.callee() => {
            ["fabs", "llabs"].into_iter().for_each(|other| proposer.replace(40.0, callee, other));
        }
        (Grammar::Python, "readline" | "input") if !node.is_in(Kind::Member) => {
            let prompt = arguments.first().map(|it| Splice::replace(*it, ""));
            proposer.add(150.0, prompt);
            if proposer.symbols.code.text.contains("readline") {
                proposer.add(70.0, [Splice::suffix(node, ".rstrip()")]);
            }
            if !node.is_in(Kind::Arguments) {
                proposer.add(40.0, Splice::wrap(node, "int(", ")"));
            }
        }
        (Grammar::Python, "split") if !node.is_in(Kind::Arguments) => {
            proposer.add(50.0, Splice::wrap(node, "list(map(int, ", "))"));
        }
        (Grammar::Python, "int")
            if let [quotient] = arguments[..]
                && let Some([_, operator, _]) = quotient.operands()
                && operator.is("/") =>
        {
            proposer.replace(125.0, operator, "//");
        }
        (Grammar::Python, "print")
            if let [whole] = arguments[..]
                && matches!(proposer.symbols.type_of(whole), Type::List(_)) =>
        {
            proposer.add(60.0, [Splice::prefix(whole, "*")]);
        }
        (Grammar::Python, "sort") if let Some(list) = list.filter(|_| arguments.is_empty()) => {
            proposer.replace(20.0, list, "(reverse=True)");
        }
        (Grammar::Python, "append")
            if let [item] = arguments[..]
                && item.kind() == Kind::Name =>
        {
            proposer.add(15.0, [Splice::suffix(item, "[:]")]);
        }
        (Grammar::JavaScript, "sort") if let Some(list) = list.filter(|_| arguments.is_empty()) => {
            proposer.replace(200.0, list, "((a, b) => a - b)");
        }
        (Grammar::JavaScript, "split") if !node.is_in(Kind::Member) => {
            proposer.add(60.0, [Splice::suffix(node, ".map(Number)")]);
            proposer.add(50.0, node.receiver().map(|it| Splice::suffix(it, ".trim()")));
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

/// Reading a number leaves the end of its line, which the next read of a line then gets.
pub fn leftover_newline<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let skip = match (node.callee_name(), node.receiver()) {
        ("gets" | "fgets", _) => "getchar();".to_owned(),
        ("getline", _) => "std::cin.ignore();".to_owned(),
        ("nextLine", Some(scanner)) => format!("{}.nextLine();", scanner.text()),
        _ => return,
    };
    let holders = node.ancestors().take_while(|it| it.kind() != Kind::Function);
    for holder in holders.filter(|it| it.is_statement()) {
        proposer.add(80.0, Splice::before(holder, &skip));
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
            proposer.replace(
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
            proposer.replace(
                200.0,
                node,
                format!("[{} for _ in range({})]", row.text(), right.bare().text()),
            );
        }
        (Grammar::Cpp, "<<")
            if node.stream() == Some("cout")
                && !node.is_in(Kind::Binary)
                && !right.text().contains("\\n")
                && !right.text().ends_with("endl") =>
        {
            proposer.replace(24.0, node, extended(node, "<<", "'\\n'"));
        }
        _ => {}
    }
}
