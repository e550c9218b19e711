//! Literals, and the values that variables start with.

use banrye_code::{Grammar, Kind, Node, Splice, Type};

use super::expression::{Role, precedence, role};
use super::{Clue, Proposer, Slip};

/// A constant from here on is a limit or an "infinity", whose exact value does not matter.
const LARGE: i64 = 100;

pub fn number<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_macro = node.is("preproc_arg");
    let is_signed = node.parent().and_then(Node::integer).is_some();
    let role = if is_macro { Some(Role::Assigned) } else { role(node) };
    let Some(role) = role.filter(|_| !is_signed && !node.is_field("size")) else { return };
    let text = node.text().split("//").next().unwrap_or_default().trim_end();
    let is_literal =
        node.kind() == Kind::Number || is_macro && text.starts_with(|it: char| it.is_ascii_digit());
    let value = node.integer().or(text.parse().ok().filter(|_| is_macro));
    let others = match value {
        Some(value) => near(
            proposer,
            value,
            role,
            !node.is_in(Kind::Binary)
                && node.next_sibling().is_some() == node.is_in(Kind::Arguments),
        ),
        None if is_literal && text.starts_with("1e-") => {
            ["1e-6", "1e-9", "1e-12"].map(|it| (it.into(), 20.0)).into()
        }
        None if is_literal && text.starts_with("1e") => {
            vec![(written(proposer.grammar, 10_i64.pow(18)), 25.0), ("2e9".into(), 20.0)]
        }
        None if is_literal && text.starts_with("0x") && text.len() >= 8 => {
            [2_000_000_000, 10_i64.pow(18)].map(|it| (written(proposer.grammar, it), 27.0)).into()
        }
        None if is_literal && text.starts_with("3.1") => {
            vec![(std::f64::consts::PI.to_string(), 130.0)]
        }
        None => return,
    };
    let everywhere: Vec<_> =
        proposer.numbers.iter().copied().filter(|it| it.text() == text).collect();
    let is_shared = value.is_none_or(|it| it >= LARGE) && everywhere.len() > 1;
    // No one writes `n + 0` or `n * 1`. Dropping the operand is an edit of its own.
    let neutral = match node.parent().filter(|_| node.is_field("right")).map_or("", Node::operator)
    {
        "+" | "-" => "0",
        "*" | "/" | "//" => "1",
        _ => "",
    };
    for (other, weight) in others.into_iter().filter(|it| it.0 != neutral) {
        if is_shared && everywhere[0] == node && weight >= 25.0 {
            proposer.add(weight * 0.9, everywhere.iter().map(|it| Splice::replace(*it, &other)));
        }
        let is_next = other
            .parse::<i64>()
            .ok()
            .zip(value)
            .is_some_and(|(other, own)| other.abs_diff(own) == 1);
        let slip = match role {
            Role::Assigned if value.is_some_and(|it| it.unsigned_abs() <= 1) && !is_macro => {
                Slip::StartValue
            }
            Role::Assigned => Slip::Constant,
            _ if is_next
                && node.parent().is_none_or(|it| precedence(it.operator()) <= precedence("+")) =>
            {
                Slip::OffByOne
            }
            _ => Slip::Constant,
        };
        let start = node.range().start;
        // `a-1` must not become `a--1`.
        let other = if other.starts_with('-') && node.code.text[..start].ends_with('-') {
            format!("({other})")
        } else {
            other
        };
        proposer
            .of(slip)
            .add(weight, [Splice { node, range: start..start + text.len(), text: other }]);
    }
}

/// What may have been meant, and how likely each is.
fn near(proposer: &Proposer, value: i64, role: Role, is_a_start: bool) -> Vec<(String, f32)> {
    let is_large = value.unsigned_abs() >= LARGE.unsigned_abs();
    let step = match role {
        // A loop ends wrongly more often than it starts so, and its end is the plainer to change.
        Role::Bound if is_a_start => 66.0,
        Role::Bound => 75.0,
        _ if is_large => 30.0,
        _ => 58.0,
    };
    let scale = if is_large {
        38.0
    } else if value.unsigned_abs() > 4 {
        18.0
    } else {
        4.0
    };
    let mut others = vec![
        (value.checked_add(1), step),
        (
            value.checked_sub(1),
            if is_a_start && value == 0 && role == Role::Bound { 10.0 } else { step },
        ),
        (value.checked_mul(10), scale),
        (value.checked_mul(1000), scale * 0.7),
        (value.checked_mul(2), scale * 0.8),
        ((value % 10 == 0).then_some(value / 10), 14.0),
        (value.checked_neg(), 14.0),
        (Some(0), 20.0),
        (Some(1), 18.0),
    ];
    if !is_large {
        others.extend([(Some(value + 2), 12.0), (Some(value - 2), 10.0), (Some(-1), 10.0)]);
    }
    if role == Role::Assigned {
        let weight = if is_large { 32.0 } else { 13.0 };
        others.extend([(Some(2_000_000_000), weight), (Some(-2_000_000_000), 13.0)]);
        others.push((Some(1_000_000_000_000_000_000).filter(|_| is_large), 27.0));
    }
    if is_large && proposer.modulus.is_some() {
        others.extend([10_007, 1_000_000_007, 1_000_000_009].map(|it| (Some(it), 16.0)));
    }
    let printed = proposer.clues.misprints.iter().filter(|(given, _)| given.parse() == Ok(value));
    others.extend(printed.map(|(_, right)| (right.parse().ok(), 45.0)));
    let others = others.into_iter().filter_map(|(other, weight)| Some((other?, weight)));
    let is_possible = |other: i64| {
        other >= 0
            || !matches!(role, Role::Index | Role::Size)
            || proposer.grammar == Grammar::Python
    };
    others
        .filter(|&(other, _)| other != value && is_possible(other))
        .map(|(other, weight)| (written(proposer.grammar, other), weight))
        .collect()
}

fn written(grammar: Grammar, value: i64) -> String {
    let suffix = if i32::try_from(value).is_ok() { "" } else { grammar.long_suffix() };
    format!("{value}{suffix}")
}

pub fn other_literal<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    const OPPOSITES: [[&str; 2]; 6] = [
        ["true", "false"],
        ["True", "False"],
        ["'a'", "'A'"],
        ["'z'", "'Z'"],
        ["' '", "'\\n'"],
        ["INT_MAX", "LLONG_MAX"],
    ];
    if node.kind() == Kind::Character || node.is("preproc_arg") && node.text().starts_with('\'') {
        let unknown = proposer
            .clues
            .signs
            .iter()
            .map(|it| format!("'{it}'"))
            .filter(|it| !node.code.text.contains(it));
        Vec::from_iter(unknown)
            .into_iter()
            .for_each(|it| proposer.of(Slip::Spelling).replace(42.0, node, it));
    }
    if !matches!(node.kind(), Kind::Boolean | Kind::Character | Kind::Name) {
        return;
    }
    let is_idiom =
        node.statement().is_some_and(|it| it.kind() == Kind::Loop && it.condition() == Some(node));
    for [one, other] in OPPOSITES.into_iter().flat_map(|[one, other]| [[one, other], [other, one]])
    {
        if node.text() == one && role(node).is_some() && !is_idiom {
            proposer.replace(35.0, node, other);
        }
    }
    let (Kind::Character, &[_, letter, _]) = (node.kind(), node.text().as_bytes()) else { return };
    if letter.is_ascii_digit() {
        proposer.of(Slip::DigitCharacter).replace(45.0, node, char::from(letter));
    }
    let ends = match letter {
        b'a'..=b'z' => *b"az",
        b'A'..=b'Z' => *b"AZ",
        b'0'..=b'9' => *b"09",
        _ => return,
    };
    for other in
        [letter - 1, letter + 1, ends[0], ends[1]].into_iter().filter(u8::is_ascii_alphanumeric)
    {
        proposer.replace(24.0, node, format!("'{}'", char::from(other)));
    }
}

/// A character of the input that is compared with `1`, and not with `'1'`. The edit takes in every
/// such comparison of its variable.
pub fn digit_for_number<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let compared = |it: Node<'c>| {
        let [value, operator, digit] = it.operands()?;
        let is_digit = digit.kind() == Kind::Number && digit.text().len() == 1;
        (is_digit && ["==", "!=", "===", "!=="].contains(&operator.text()))
            .then_some((value, digit))
    };
    let Some((value, _)) = compared(node) else { return };
    let weight = match proposer.symbols.type_of(value) {
        Type::Character | Type::String => 85.0,
        _ if proposer.grammar.is_script() && matches!(value.kind(), Kind::Name | Kind::Index) => {
            30.0
        }
        _ => return,
    };
    let alike = node.code.nodes().filter_map(compared);
    let alike = alike.filter(|(other, _)| other.base().text() == value.base().text());
    proposer.add(weight, alike.map(|(_, it)| Splice::replace(it, format!("'{}'", it.text()))));
}

/// A table that has its `dp[1] = 1`, and not the entry beside it.
pub fn base_case<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let assignment = node.expression().filter(|it| it.operator() == "=").and_then(Node::operands);
    let Some([target, _, value]) = assignment else { return };
    let Some([table, index]) = target.indexing() else { return };
    let Some(index @ 0..=3) = index.integer() else { return };
    let entry = |index: i64, value: &str| {
        format!("{}[{index}] = {value}{}", table.text(), proposer.grammar.terminator())
    };
    let neighbours = [value.text(), "1", "0"].map(|value| {
        let lower = Splice::before(node, &entry(index - 1, value)).filter(|_| index > 0);
        [lower, Splice::after(node, &entry(index + 1, value))]
    });
    neighbours.into_iter().flatten().for_each(|splice| proposer.add(26.0, splice));
}

/// A variable that is declared with none.
pub fn start_value<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    if node.kind() != Kind::Declaration || proposer.grammar.is_script() {
        return;
    }
    let symbols = proposer.symbols;
    for variable in symbols.variables.iter().filter(|it| it.declaration == node && it.is_bare()) {
        let is_local = variable.is_local();
        let values: &[(&str, f32)] = match &variable.of_type {
            _ if is_local
                && (proposer.grammar == Grammar::Java || !symbols.may_be_unset(variable)) =>
            {
                &[]
            }
            Type::List(_)
                if is_local
                    && variable.sizes().iter().any(|it| {
                        it.kind() == Kind::Number || it.text().starts_with(char::is_uppercase)
                    }) =>
            {
                &[("{0}", 30.0)]
            }
            scalar if is_local && scalar.is_scalar() => {
                &[("0", 40.0), ("1", 12.0), ("-1", 8.0), ("2000000000", 8.0)]
            }
            number if number.is_number() && symbols.may_be_unset(variable) => {
                &[("1", 30.0), ("-1", 30.0), ("2000000000", 20.0), ("-2000000000", 20.0)]
            }
            _ => &[],
        };
        for &(value, weight) in values {
            let is_named = is_local && proposer.clues.names(node.line());
            let weight =
                if is_named { proposer.if_found(Clue::Uninitialised, weight) } else { weight };
            proposer.add(weight, [Splice::suffix(variable.declarator, format!(" = {value}"))]);
        }
    }
}
