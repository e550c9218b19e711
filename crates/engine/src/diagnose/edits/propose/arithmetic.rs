//! Sums and products that are not quite the right ones.

use banrye_code::formats;
use banrye_code::{Grammar, Kind, Node, Splice, Symbols, Type};

use super::expression::{
    ARITHMETIC, Role, extended, is_number, keeps_its_type, operand, precedence, role, spaced,
};
use super::{Clue, Proposer, Slip};

pub fn off_by_one<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_literal =
        matches!(node.kind(), Kind::Number | Kind::Character) || node.integer().is_some();
    let Some(role) = role(node).filter(|_| !is_literal && is_number(proposer.symbols, node)) else {
        return;
    };
    let is_factor = node.parent().is_some_and(|it| precedence(it.operator()) > precedence("+"));
    let is_second = node.parent().is_some_and(|it| it.children().last() == Some(node));
    let weight = match role {
        Role::Bound if node.is_in(Kind::Binary) && !is_second => return,
        Role::Compared if !is_second => return,
        Role::Operand if !is_factor => return,
        Role::Size if node.is_field("size") => return,
        _ if node.reads() => 8.0,
        Role::Bound => 70.0,
        Role::Index => 55.0,
        Role::Size | Role::Result | Role::Argument => 42.0,
        Role::Compared | Role::Assigned => 36.0,
        Role::Operand => 28.0,
    };
    // The constant of `n - 1` gets its own edits, all but this one.
    if let Some([left, _, right]) = node.operands()
        && ["+", "-"].contains(&node.operator())
        && right.integer().is_some()
    {
        return proposer.replace(weight * 1.2, node, left.text());
    }
    for sign in ["+", "-"] {
        proposer.replace(weight, node, extended(node, sign, "1"));
    }
    if matches!(role, Role::Bound | Role::Size | Role::Result) {
        for operator in ["*", if proposer.grammar == Grammar::Python { "//" } else { "/" }] {
            proposer.of(Slip::Operator).replace(7.0, node, extended(node, operator, "2"));
        }
    }
}

pub fn operator<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    if node.kind() == Kind::Increment
        && let Some(operator) = node.tokens().into_iter().find(|it| it.is_any(&["++", "--"]))
    {
        let weight = if node.is_in(Kind::Loop) { 8.0 } else { 25.0 };
        proposer.replace(weight, operator, if operator.is("++") { "--" } else { "++" });
        if let Some(target) = node.children().next().filter(|_| role(node).is_some()) {
            let is_prefix = target.range().start > operator.range().start;
            let [first, second] = if is_prefix { [target, operator] } else { [operator, target] };
            proposer.replace(30.0, node, first.text().to_owned() + second.text());
        }
    }
    if node.kind() == Kind::Unary && node.text().starts_with('-') {
        proposer.replace(20.0, node, &node.text()[1..]);
    }
    let Some([left, operator, right]) = node.operands().filter(|_| node.stream().is_none()) else {
        return;
    };
    if !is_number(proposer.symbols, left) || !is_number(proposer.symbols, right) {
        return;
    }
    let is_python = proposer.grammar == Grammar::Python;
    let division = if is_python { "//" } else { "/" };
    let others: &[(&str, f32)] = match operator.text() {
        "+" => &[("-", 40.0), ("*", 14.0)],
        "-" => &[("+", 40.0), (division, 5.0)],
        "*" => &[("+", 16.0), (division, 12.0)],
        "/" if is_python => &[("//", 120.0), ("%", 20.0), ("*", 10.0)],
        "//" => &[("/", 30.0), ("%", 25.0), ("*", 12.0)],
        "/" => &[("%", 25.0), ("*", 12.0)],
        "%" => &[(division, 25.0)],
        "<<" => &[(">>", 10.0)],
        ">>" => &[("<<", 10.0)],
        "&" => &[("|", 15.0)],
        "|" => &[("&", 15.0), ("^", 10.0)],
        "^" if proposer.grammar.is_script() => &[("**", 60.0), ("|", 10.0)],
        "^" => &[("|", 10.0)],
        "=" if right.kind() != Kind::Number || right.text() == "1" => &[("+=", 26.0), ("-=", 8.0)],
        "+=" => &[("=", 30.0), ("-=", 25.0), ("*=", 10.0)],
        "-=" => &[("+=", 30.0), ("=", 12.0)],
        "*=" => &[("+=", 15.0), ("=", 12.0)],
        "/=" if is_python => &[("//=", 120.0), ("%=", 15.0)],
        "/=" | "//=" => &[("%=", 15.0)],
        _ => &[],
    };
    let has_reals = [left, right].iter().any(|it| proposer.symbols.type_of(*it) == Type::Real);
    for &(other, weight) in others.iter().filter(|(it, _)| !(has_reals && it.starts_with('%'))) {
        let both_divide = operator.text().starts_with('/') && other.starts_with('/');
        proposer
            .of(if both_divide { Slip::Division } else { Slip::Operator })
            .replace(weight, operator, other);
    }
    if ARITHMETIC.contains(&operator.text()) {
        proposer.replace(16.0, node, left.text());
        if ["+", "*"].contains(&operator.text()) {
            proposer.replace(12.0, node, right.text());
        }
    }
    if operator.text() == "-" && right.kind() != Kind::Number && !is_unsigned(node) {
        let math = if proposer.grammar.is_native() || is_python { "" } else { "Math." };
        proposer.replace(14.0, node, format!("{math}abs({})", node.text()));
    }
}

/// C++ has no `abs` for such a one.
fn is_unsigned(node: Node) -> bool {
    node.code.grammar == Grammar::Cpp
        && node.descendants().any(|it| ["size", "length"].contains(&it.callee_name()))
}

/// A result that is below 0 where it should be above, or should be 0.
pub fn sign<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    if role(node) != Some(Role::Result)
        || node.kind() == Kind::Number
        || !is_number(proposer.symbols, node)
    {
        return;
    }
    let (value, whole) = (node.text(), operand(node, u8::MAX));
    proposer.replace(12.0, node, format!("-{whole}"));
    let at_least_zero = match proposer.grammar {
        Grammar::C | Grammar::Cpp => format!("({whole} < 0 ? 0 : {whole})"),
        Grammar::Python => format!("max({value}, 0)"),
        Grammar::Java | Grammar::JavaScript => format!("Math.max({value}, 0)"),
    };
    proposer.replace(9.0, node, at_least_zero);
}

/// Parentheses that are missing, or one pair too many.
pub fn grouping<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let Some([left, operator, right]) = node.operands().filter(|_| node.kind() == Kind::Binary)
    else {
        return;
    };
    let from = |first: Node, last: Node| &node.code.text[first.range().start..last.range().end];
    let kind = |operator: &str| (precedence(operator) > 5, precedence(operator) > 3);
    let regroups = |inner: Node| {
        let is_bitwise = precedence(operator.text()) == 4;
        inner.kind() == Kind::Binary
            && node.stream().is_none()
            && (is_bitwise || kind(inner.operator()) == kind(operator.text()))
    };
    if let Some([first, inner, second]) = left.operands().filter(|_| regroups(left))
        && !(inner.text() == operator.text()
            && ["+", "*", "&&", "||", "and", "or"].contains(&inner.text()))
    {
        let head = &node.code.text[first.range().start..second.range().start];
        proposer.replace(22.0, node, format!("{head}({})", from(second, right)));
    }
    if let Some([first, ..]) = right.operands().filter(|_| regroups(right)) {
        let tail = &node.code.text[first.range().end..right.range().end];
        proposer.replace(26.0, node, format!("({}){tail}", from(left, first)));
    }
    for side in
        [left, right].into_iter().filter(|it| it.kind() == Kind::Parentheses && regroups(it.bare()))
    {
        proposer.replace(10.0, side, side.bare().text());
    }
}

/// A product that overflows, or a quotient that loses its fraction, before it is stored.
pub fn narrow_product<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let Some([left, operator, right]) = node.operands().filter(|_| node.stream().is_none()) else {
        return;
    };
    let (grammar, of_type) = (proposer.grammar, proposer.symbols.type_of(node));
    let cast = |name: &str| format!("({name}){}", operand(left, u8::MAX));
    match operator.text() {
        "/" if grammar == Grammar::JavaScript => {
            proposer.replace(90.0, node, format!("Math.floor({})", node.text()));
        }
        _ if grammar.is_script() => {}
        "*" | "+" | "<<"
            if of_type == Type::Integer && left.kind() != Kind::Binary && !keeps_its_type(node) =>
        {
            let weight =
                proposer.if_found(Clue::Overflow, if operator.is("+") { 3.0 } else { 12.0 });
            let wider = match left.kind() {
                Kind::Number => Splice::suffix(left, grammar.long_suffix()),
                _ => Splice::replace(left, cast(grammar.long())),
            };
            let call = node.ancestors().find(|it| it.kind() == Kind::Call && grammar.is_native());
            let format = call.and_then(|call| formats::widened(call, |it| it.contains(node)));
            proposer.of(Slip::NarrowType).add(weight, [wider].into_iter().chain(format));
        }
        "/" if keeps_its_type(node) => {}
        "/" if of_type.is_integer() => match right.integer() {
            Some(divisor) => proposer.replace(40.0, right, format!("{divisor}.0")),
            None => proposer.replace(40.0, left, cast("double")),
        },
        _ => {}
    }
    if ["/", "//"].contains(&operator.text()) && of_type.is_integer() {
        let [plus, minus] = ["+", "-"].map(|it| spaced(node, it));
        proposer.replace(14.0, left, format!("({}{plus}{}{minus}1)", left.text(), right.text()));
    }
}

/// A value that is not reduced as the others are.
pub fn missing_modulus<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_kept = matches!(role(node), Some(Role::Assigned | Role::Result));
    if !is_kept || node.kind() == Kind::Number || !is_number(proposer.symbols, node) {
        return;
    }
    let Some(modulus) = proposer.modulus else { return };
    if let Some([left, _, right]) = node.operands().filter(|_| node.operator() == "%") {
        if left.text().contains('-') {
            let sum = format!("({}{}{})", node.text(), spaced(node, "+"), right.text());
            proposer.replace(30.0, node, sum + &spaced(node, "%") + right.text());
        }
        return;
    }
    match node.parent().and_then(Node::operands) {
        Some([target, operator, _]) if operator.is_any(&["+=", "*="]) => {
            let (own, remainder) = (&operator.text()[..1], spaced(node, "%"));
            let whole = format!(
                "({}{}{})",
                target.text(),
                spaced(node, own),
                operand(node, precedence(own))
            );
            let value = Splice::replace(node, whole + &remainder + modulus);
            proposer.add(45.0, [Splice::replace(operator, "="), value]);
        }
        _ => proposer.replace(35.0, node, extended(node, "%", modulus)),
    }
}

/// What the program takes remainders by, if that is a large constant.
pub fn modulus<'c>(symbols: &Symbols<'c>) -> Option<&'c str> {
    let remainders = symbols.code.nodes().filter(|it| ["%", "%="].contains(&it.operator()));
    let is_large = |it: &Node<'c>| match symbols.variable(*it) {
        Some(variable) => {
            variable.is_constant() || variable.value.and_then(Node::integer) > Some(1000)
        }
        None => it.integer() > Some(1000),
    };
    remainders.filter_map(|it| it.field("right")).find(is_large).map(Node::text)
}
