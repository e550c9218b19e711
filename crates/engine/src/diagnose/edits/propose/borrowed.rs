//! Edits from the [`Loans`], in the solution's own names.
//!
//! [`Loans`]: super::loans::Loans

use std::collections::HashSet;

use banrye_code::{Grammar, Kind, Node, Splice, Variable};

use super::expression::{Role, connectives, extended, is_a_test, role};
use super::fragment::Fragment;
use super::loans::order_of;
use super::printing::print_of;
use super::statements::{is_in_loop, leaving};
use super::{Proposer, Slip};

/// For one place in the solution.
const MOST: usize = 10;
/// With less of its words in common, an expression is not the solution's own any more.
const LEAST_LIKENESS: f32 = 0.6;

impl<'c> Proposer<'_, 'c> {
    /// The ways to write it at `place`. A hole with no anchor takes each of the `spare` variables.
    fn fillings(
        &self,
        fragment: &Fragment,
        place: Node<'c>,
        spare: &[&Variable<'c>],
    ) -> Vec<String> {
        let in_scope = Vec::from_iter(self.symbols.in_scope(place));
        let mut ways = vec![Vec::<&Variable>::new()];
        for hole in &fragment.holes {
            let anchor = hole.anchor(&self.given, &in_scope).filter(|it| hole.takes(it));
            let mut options = anchor.map_or(spare.to_vec(), |it| vec![it]);
            options.retain(|it| hole.takes(it));
            let longer = |way: &Vec<_>| {
                let unused = options
                    .iter()
                    .filter(|it| !way.iter().any(|used: &&Variable| used.name == it.name));
                Vec::from_iter(unused.map(|it| [&way[..], &[*it]].concat()))
            };
            ways = ways.iter().flat_map(longer).take(6 * MOST).collect();
        }
        ways.iter().map(|it| fragment.filled(it)).collect()
    }

    /// Each way to write each of them with the variables of `node`, and how like it that is.
    fn rivals(&self, fragments: &[Fragment], node: Node<'c>) -> Vec<(f32, String)> {
        let mut own = Vec::from_iter(node.descendants().filter_map(|it| self.symbols.variable(it)));
        own.sort_by_key(|it| it.name.range().start);
        own.dedup_by_key(|it| it.name.range().start);
        let texts = fragments.iter().flat_map(|it| self.fillings(it, node, &own));
        let mut rivals = Vec::from_iter(texts.map(|it| (likeness(node.text(), &it), it)));
        rivals.retain(|it| it.0 < 1.0);
        rivals.sort_by(|one, other| other.0.total_cmp(&one.0));
        rivals
    }
}

/// From 0 to 1: the share of their words, and of their pairs of words, that both have.
fn likeness(one: &str, other: &str) -> f32 {
    fn grams(text: &str) -> HashSet<(&[u8], &[u8])> {
        let words =
            text.as_bytes().chunk_by(|a, b| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric());
        let words = Vec::from_iter(words.filter(|it| !b" ()".contains(&it[0])));
        words
            .iter()
            .map(|it| (*it, &b""[..]))
            .chain(words.windows(2).map(|it| (it[0], it[1])))
            .collect()
    }
    let [one, other] = [one, other].map(grams);
    (2.0 * one.intersection(&other).count() as f32 / (one.len() + other.len()).max(1) as f32).sqrt()
}

pub fn constant<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_number = |text: &str| text.starts_with(|it: char| it.is_ascii_digit());
    if !matches!(node.kind(), Kind::Number | Kind::String | Kind::Character) || role(node).is_none()
    {
        return;
    }
    let (own, source) = (node.text(), &node.code.text);
    let others = proposer.clues.loans.constants.iter().map(|it| it.filled(&[]));
    // One that the solution has elsewhere is no news, and a small number has its own edits.
    let fits = |it: &String| {
        is_number(it) == is_number(own)
            && it.starts_with('\'') == own.starts_with('\'')
            && it.len().abs_diff(own.len()) <= 2 + own.len() / 2
            && (!source.contains(it.as_str()) || it.len() == 1 && own.len() == 1 && own > "2")
    };
    for other in Vec::from_iter(others.filter(fits).take(MOST)) {
        let slip = if is_number(own) { Slip::Constant } else { Slip::Spelling };
        proposer.of(slip).replace(if own.len() > 2 { 40.0 } else { 19.0 }, node, other);
    }
}

pub fn expression<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let loans = &proposer.clues.loans;
    if let Some(condition) =
        node.condition().filter(|it| it.kind() != Kind::Declaration && !it.reads())
    {
        for (_, other) in proposer.rivals(&loans.conditions, condition).into_iter().take(MOST) {
            let other = if other.contains(connectives(proposer.grammar)[1]) {
                format!("({other})")
            } else {
                other
            };
            for connective in connectives(proposer.grammar) {
                proposer.of(Slip::MissingCase).replace(
                    11.0,
                    condition,
                    extended(condition, connective, &other),
                );
            }
        }
    }
    let fragments = match role(node) {
        _ if node.reads() || node.kind() == Kind::Number => return,
        _ if is_a_test(node) => &loans.conditions,
        _ if !proposer.grammar.is_script() && !proposer.symbols.type_of(node).is_number() => return,
        Some(Role::Assigned | Role::Result | Role::Bound | Role::Index) => &loans.values,
        _ => return,
    };
    let rivals = proposer.rivals(fragments, node).into_iter().take(MOST);
    for (likeness, other) in rivals.filter(|it| it.0 >= LEAST_LIKENESS) {
        let needs_parentheses = node.is_in(Kind::Binary)
            && connectives(proposer.grammar).iter().any(|it| other.contains(it));
        proposer.replace(
            32.0 * likeness,
            node,
            if needs_parentheses { format!("({other})") } else { other },
        );
    }
}

/// A case that a reference answers at once, before the first statement that could not.
pub fn special_case<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let Some(block) = node.parent().filter(|it| it.kind() == Kind::Block) else { return };
    let is_a_docstring = |it: &Node| it.expression().is_some_and(|it| it.kind() == Kind::String);
    let previous =
        block.children().take_while(|it| *it != node).filter(|it| !is_a_docstring(it)).last();
    let is_a_function = !node.code.root().reads();
    let is_the_place = match is_a_function {
        true => {
            previous.is_none()
                && !is_a_docstring(&node)
                && proposer.given.first().is_some_and(|it| it.name.function() == block.parent())
        }
        false => previous.is_some_and(Node::reads) && !node.reads(),
    };
    let loans = &proposer.clues.loans;
    let cases = loans
        .special_cases
        .iter()
        .map(|it| (it, 33.0))
        .chain(loans.least_cases.iter().map(|it| (it, 10.0)));
    for (case, weight) in cases.filter(|_| is_the_place) {
        let Some(text) = proposer.fillings(case, node, &[]).pop() else { continue };
        let Some((condition, value)) = text.split_once('\n') else { continue };
        let leave = if is_in_loop(node) { Some("continue") } else { leaving(node) };
        let steps = match is_a_function {
            true => vec![format!("return {value}")],
            false => vec![print_of(value, proposer.grammar), leave.unwrap_or("return").into()],
        };
        let guard = match (proposer.grammar, &steps[..]) {
            (Grammar::Python, _) => format!("if {condition}:\n    {}", steps.join("\n    ")),
            (_, [step]) => format!("if ({condition}) {step};"),
            _ => format!("if ({condition}) {{ {}; }}", steps.join("; ")),
        };
        proposer.add(weight, Splice::before(node, &guard));
    }
}

pub fn order<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let (Some(own), Some(list)) = (order_of(node), node.field("arguments")) else { return };
    let arguments = node.arguments();
    let subjects = arguments[..arguments.len() - own.len()].iter().map(|it| it.text().to_owned());
    for order in &proposer.clues.loans.orders {
        let order = Some(order.filled(&[])).filter(|it| !it.is_empty());
        proposer.replace(
            50.0,
            list,
            format!("({})", Vec::from_iter(subjects.clone().chain(order)).join(", ")),
        );
    }
}

/// One that the solution never makes: in place of another, or around a value. Most would not compile
/// in a language that checks its types.
pub fn call<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_a_value = matches!(role(node), Some(Role::Assigned | Role::Result | Role::Bound))
        && !matches!(node.kind(), Kind::Number | Kind::String | Kind::Boolean);
    let is_own = proposer.symbols.defines(node.callee_name());
    for (name, is_a_method, count) in
        proposer.clues.loans.calls.iter().filter(|_| node.code.grammar.is_script())
    {
        if node.code.text.contains(&format!("{name}(")) {
            continue;
        }
        if let Some(callee) = node.callee().filter(|_| !is_own && !node.reads())
            && (node.receiver().is_some(), node.arguments().len()) == (*is_a_method, *count)
        {
            proposer.of(Slip::OtherFunction).replace(21.0, callee, name);
        }
        match (is_a_method, count) {
            (false, 1) if is_a_value => {
                proposer.add(15.0, Splice::wrap(node, format!("{name}("), ")"));
            }
            (true, 0) if is_a_value && node.kind() != Kind::Binary => {
                proposer.add(13.0, [Splice::suffix(node, format!(".{name}()"))]);
            }
            _ => {}
        }
    }
}
