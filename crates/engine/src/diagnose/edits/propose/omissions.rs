//! A last step that is not taken.

use banrye_code::{Grammar, Kind, Node, Splice, Type};

use super::statements::statements;
use super::{Clue, Proposer, Slip};

/// What a loop does at the end of each run, it has to do once more for the last.
pub fn last_run<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    const MOST_LINES: usize = 3;
    let Some(body) = node.body().filter(|_| node.kind() == Kind::Loop) else { return };
    let symbols = proposer.symbols;
    let is_from_outside =
        |it: Node<'c>| symbols.variable(it).is_none_or(|it| !node.contains(it.name));
    let is_in_a_branch = |it: Node<'c>| {
        let outer = it.ancestors().skip(1).find(|it| matches!(it.kind(), Kind::If | Kind::Loop));
        outer.is_some_and(|it| it.kind() == Kind::If)
    };
    for statement in body.descendants().filter(|it| it.is_statement() && is_in_a_branch(*it)) {
        let is_plain = statement.expression().is_some() || statement.kind() == Kind::If;
        let is_a_reset = statement
            .expression()
            .and_then(|it| it.field("right"))
            .and_then(Node::integer)
            .is_some();
        if is_plain
            && !is_a_reset
            && statement.text().lines().count() <= MOST_LINES
            && statement.descendants().all(|it| is_from_outside(it) && it.kind() != Kind::Jump)
        {
            // What the loop gathers, as a run's length.
            let is_gathered = |it: Node<'c>| {
                let mut uses =
                    symbols.variable(it).into_iter().flat_map(|it| symbols.uses(it, body));
                !it.is_written()
                    && uses.any(|it| {
                        !statement.contains(it) && (it.is_written() || it.is_in(Kind::Member))
                    })
            };
            let slip = if statement.descendants().any(is_gathered) {
                Slip::LastRun
            } else {
                Slip::MissingCase
            };
            proposer.of(slip).add(46.0, Splice::after(node, &statement.dedented()));
        }
    }
}

/// A result that is worked out and then dropped, or a method's that has none.
pub fn discarded_result<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    const MAKERS: [&str; 12] = [
        "replace",
        "replaceAll",
        "strip",
        "rstrip",
        "trim",
        "lower",
        "upper",
        "sorted",
        "filter",
        "toLowerCase",
        "toUpperCase",
        "concat",
    ];
    if let Some(call) = node.expression().filter(|it| it.kind() == Kind::Call) {
        let subject = call.receiver().or(call.arguments().first().copied());
        if let Some(subject) =
            subject.filter(|it| it.kind() == Kind::Name && MAKERS.contains(&call.callee_name()))
        {
            proposer.add(120.0, [Splice::prefix(call, format!("{} = ", subject.text()))]);
        }
        if proposer.grammar.is_script() && call.recurses() {
            proposer.add(70.0, [Splice::prefix(call, "return ")]);
        }
    }
    if proposer.grammar == Grammar::Python
        && node.callee_name() == "sort"
        && !node.parent().is_some_and(Node::is_statement)
    {
        let parts =
            Vec::from_iter(node.receiver().into_iter().chain(node.arguments()).map(Node::text));
        proposer.replace(150.0, node, format!("sorted({})", parts.join(", ")));
    }
    let last =
        statements(node).filter(|_| node.kind() == Kind::Function && proposer.grammar.is_script());
    let Some(&last) = last.iter().flatten().last().filter(|it| it.kind() != Kind::Return) else {
        return;
    };
    let returned = node
        .descendants()
        .filter(|it| it.kind() == Kind::Return)
        .filter_map(|it| it.children().next());
    if returned.count() == 0 && !proposer.clues.misprints.iter().any(|it| it.0 == "null") {
        return;
    }
    for variable in proposer.symbols.in_scope(last).filter(|it| node.contains(it.name)) {
        let (name, end) = (variable.name.text(), proposer.grammar.terminator());
        proposer.add(30.0, Splice::after(last, &format!("return {name}{end}")));
        if proposer.grammar == Grammar::Python && !variable.of_type.is_scalar() {
            proposer.add(24.0, Splice::after(last, &format!("return len({name})")));
        }
    }
}

/// A list that the references put in order, and the solution takes as it comes.
pub fn unsorted<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_outermost = node.parent().and_then(Node::parent).is_none_or(|it| it.kind() != Kind::If);
    if !proposer.clues.loans.has_a_sort || !node.is_statement() || !is_outermost || node.reads() {
        return;
    }
    let symbols = proposer.symbols;
    let walks_it = node.kind() == Kind::Loop || node.kind() == Kind::Return || node.prints();
    for list in symbols
        .in_scope(node)
        .filter(|it| walks_it && !node.contains(it.name) && symbols.uses(it, node).next().is_some())
    {
        let name = list.name.text();
        let sort = match (proposer.grammar, &list.of_type) {
            (Grammar::Python, Type::List(_) | Type::Unknown) => format!("{name}.sort()"),
            (Grammar::JavaScript, Type::List(_) | Type::Unknown) => {
                format!("{name}.sort((a, b) => a - b);")
            }
            (Grammar::Java, Type::List(_)) => format!("java.util.Arrays.sort({name});"),
            (Grammar::Cpp, Type::List(_) | Type::String) if list.sizes().is_empty() => {
                format!("sort({name}.begin(), {name}.end());")
            }
            _ => continue,
        };
        proposer.add(36.0, Splice::before(node, &sort));
    }
}

pub fn recursion_limit<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_first = node
        .parent()
        .is_some_and(|it| it == node.code.root() && it.children().next() == Some(node));
    if is_first && proposer.grammar == Grammar::Python && proposer.clues.has(Clue::DeepRecursion) {
        proposer.add(200.0, Splice::before(node, "import sys\nsys.setrecursionlimit(10**6)"));
    }
}
