//! The wrong variable, or the right ones in the wrong order.

use banrye_code::{Grammar, Kind, Node, Splice, Type, Variable};

use super::Proposer;
use super::expression::{Role, keeps_its_type, role};

const MOST_OTHERS: usize = 12;

pub fn other_variable<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let symbols = proposer.symbols;
    let own = symbols.variable(node);
    let is_declared = own.is_some_and(|it| it.name == node) && !node.is_in(Kind::Assignment);
    // Java refuses a whole method if a change leaves one of its variables unset.
    let sets_it = proposer.grammar == Grammar::Java
        && node.is_written()
        && own.is_some_and(Variable::is_bare);
    let is_literal = node.kind() == Kind::Number && role(node).is_some_and(|it| it != Role::Size);
    if own.is_none() && !is_literal || is_declared || sets_it {
        return;
    }
    let own_type = symbols.type_of(node);
    let is_paired = node.is_in(Kind::Arguments) && (keeps_its_type(node) || role(node).is_none());
    let fits = |other: &&Variable| {
        let is_unknown = own_type == Type::Unknown || other.of_type == Type::Unknown;
        let is_alike = other.of_type == own_type && !is_unknown
            || own_type.is_integer() && other.of_type.is_integer() && !is_paired
            || is_unknown && proposer.grammar.is_script();
        // Such as `input = sys.stdin.readline`.
        let is_a_function = |it: &Variable| {
            proposer.grammar.is_script()
                && symbols.uses(it, node.code.root()).any(|it| it.is_field("function"))
        };
        is_alike
            && own.is_some_and(is_a_function) == is_a_function(other)
            && other.name.text() != node.text()
            && !(other.is_constant() && node.is_written())
    };
    let weigh = |other: &Variable<'c>| {
        let weight =
            if is_literal { 7.0 } else { 22.0 + 40.0 * likeness(node.text(), other.name.text()) };
        (weight, other.name.text())
    };
    let mut others: Vec<_> = symbols.in_scope(node).filter(fits).map(weigh).collect();
    others.sort_by(|one, other| other.0.total_cmp(&one.0));
    for (weight, name) in
        others.into_iter().take(if is_literal { MOST_OTHERS / 2 } else { MOST_OTHERS })
    {
        proposer.replace(weight, node, name);
    }
    if !is_literal
        && !is_paired
        && own_type.is_integer()
        && role(node).is_some_and(|it| it != Role::Operand)
    {
        ["0", "1"].into_iter().for_each(|literal| proposer.replace(9.0, node, literal));
    }
}

/// `a[k]` for an `a[i]` that stands beside it.
pub fn other_element<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let holder = node.ancestors().take_while(|it| !it.is_statement()).last();
    let Some(([list, _], holder)) = node.indexing().zip(holder).filter(|_| role(node).is_some())
    else {
        return;
    };
    let is_beside = |it: &Node| it.indexing().is_some_and(|[own, _]| own.text() == list.text());
    holder
        .descendants()
        .filter(is_beside)
        .take(MOST_OTHERS / 2)
        .for_each(|it| proposer.replace(25.0, node, it.text()));
}

/// `i` for `a[i]`, and the other way round.
pub fn element_for_index<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    if node.is("for_in_statement")
        && let Some(word) = node.tokens().into_iter().find(|it| it.is("in"))
    {
        proposer.replace(120.0, word, "of");
    }
    let symbols = proposer.symbols;
    let counter =
        |name: Node<'c>| {
            proposer.symbols.variable(name).filter(|it| it.name != name).and_then(|it| {
                it.declaration.ancestors().take(2).find(|it| it.kind() == Kind::Loop)
            })
        };
    if role(node).is_none() {
        return;
    }
    if let Some([_, index]) = node.indexing().filter(|[_, index]| counter(*index).is_some()) {
        let fits = proposer.grammar.is_script() || proposer.symbols.type_of(node).is_integer();
        return proposer.add(27.0, fits.then(|| Splice::replace(node, index.text())));
    }
    let Some(around) = counter(node).filter(|it| it.body().is_some_and(|body| body.contains(node)))
    else {
        return;
    };
    let indexed = around.descendants().filter_map(Node::indexing).filter(|[list, it]| {
        let is_of_integers = matches!(symbols.type_of(*list), Type::List(it) if it.is_integer());
        it.text() == node.text() && (node.code.grammar.is_script() || is_of_integers)
    });
    let measured = around
        .field("right")
        .into_iter()
        .flat_map(Node::descendants)
        .filter(|it| it.callee_name() == "len");
    for list in
        Vec::from_iter(indexed.map(|[list, _]| list).chain(measured.flat_map(Node::arguments)))
    {
        proposer.replace(29.0, node, format!("{}[{}]", list.text(), node.text()));
    }
}

/// From 0 to 1. `i` and `j`, `n` and `m`, or `dx` and `dy` are the most alike.
fn likeness(one: &str, other: &str) -> f32 {
    let mut differing = one.bytes().zip(other.bytes()).filter(|(one, other)| one != other);
    match (differing.next(), differing.next()) {
        (Some((one_letter, other_letter)), None) if one.len() == other.len() => {
            if one_letter.abs_diff(other_letter) == 1 { 1.0 } else { 0.35 }
        }
        (None, _) => 0.5,
        _ if one.len() == other.len() && one.as_bytes()[0] == other.as_bytes()[0] => 0.6,
        _ => 0.0,
    }
}

/// Two arguments, two indices, two operands or two branches.
pub fn swapped<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let (parts, weight): (Vec<Node<'c>>, f32) = match node.kind() {
        Kind::Arguments
            if node.parent().is_some_and(|it| ["min", "max"].contains(&it.callee_name())) =>
        {
            return;
        }
        Kind::Arguments => (node.children().collect(), 34.0),
        Kind::Index => {
            let pair =
                node.indexing().and_then(|[row, second]| Some(vec![row.indexing()?[1], second]));
            (pair.unwrap_or_default(), 48.0)
        }
        Kind::Binary if node.stream() == Some("cin") => {
            let earlier = node.field("left").and_then(|it| it.field("right"));
            (earlier.into_iter().chain(node.field("right")).collect(), 34.0)
        }
        Kind::Binary if ["-", "/", "//", "%"].contains(&node.operator()) => {
            (node.children().collect(), 20.0)
        }
        Kind::Assignment
            if node.operator() == "="
                && node.children().all(|it| matches!(it.kind(), Kind::Name | Kind::Index)) =>
        {
            (node.children().collect(), 22.0)
        }
        Kind::Conditional => {
            (node.children().filter(|it| node.condition() != Some(*it)).collect(), 25.0)
        }
        _ if node.is_any(&[
            "pattern_list",
            "array_pattern",
            "structured_binding_declarator",
            "tuple",
            "list",
            "array",
            "array_initializer",
            "initializer_list",
        ]) =>
        {
            (node.children().collect(), 30.0)
        }
        _ => return,
    };
    for (at, &one) in parts.iter().enumerate().filter(|_| parts.len() <= 6) {
        for &other in parts[at + 1..].iter().take(2) {
            let [one_type, other_type] = [one, other].map(|it| proposer.symbols.type_of(it));
            let may_differ = one_type == Type::Unknown
                && node.kind() == Kind::Arguments
                && one.kind() != other.kind()
                && !proposer.grammar.is_script();
            if one_type == other_type && !may_differ
                || one_type.is_number() && other_type.is_number()
            {
                proposer.add(
                    weight,
                    [Splice::replace(one, other.text()), Splice::replace(other, one.text())],
                );
            }
        }
    }
}
