//! A variable that is not set back to the value that it had at first.

use banrye_code::{Grammar, Kind, Node, Splice, Type, Variable};

use super::statements::{is_in_loop, statements};
use super::{Clue, Proposer};

/// What a loop changes, and does not set back for its next round.
pub fn missing_reset<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let first =
        statements(node).filter(|_| node.kind() == Kind::Loop).and_then(|it| it.first().copied());
    let (Some(first), Some(body), symbols) = (first, node.body(), proposer.symbols) else { return };
    let calls_own =
        body.descendants().any(|it| symbols.defines(it.callee_name()) && it.kind() == Kind::Call);
    // JavaScript's `const` does not keep an array's elements from changing.
    let is_script = proposer.grammar.is_script();
    let is_from_outside =
        |it: &&Variable| !node.contains(it.name) && (is_script || !it.is_constant());
    let is_outermost = !node.parent().is_some_and(is_in_loop);
    for variable in symbols.in_scope(first).filter(is_from_outside) {
        let is_changed = |it: Node| {
            it.ancestors().take_while(|up| up.base() == it).any(|up| {
                up.is_written()
                    || up.is_in(Kind::Call) && up.parent().and_then(Node::receiver).is_some()
            })
        };
        let is_touched =
            symbols.uses(variable, body).any(is_changed) || calls_own && !variable.is_local();
        if let Some(reset) = reset(variable, proposer.grammar).filter(|_| is_touched) {
            let weight =
                if is_outermost { proposer.if_found(Clue::StaleState, 30.0) } else { 32.0 };
            proposer.add(weight, Splice::before(first, &(reset + proposer.grammar.terminator())));
        }
    }
}

/// The length of a run, say, which goes on counting after a branch has ended the run.
pub fn missing_restart<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_branch = node.kind() == Kind::Block
        && node.parent().is_some_and(|it| it.kind() == Kind::If || it.is("else_clause"));
    let around = node.ancestors().find(|it| it.kind() == Kind::Loop).filter(|_| is_branch);
    let (Some(around), Some(last)) = (around, node.children().last()) else { return };
    let (symbols, grammar) = (proposer.symbols, proposer.grammar);
    let adds =
        |it: Node| it.is_in(Kind::Increment) || it.parent().map(Node::operator) == Some("+=");
    let is_count = |it: &&Variable| {
        !around.contains(it.name)
            && symbols.uses(it, around).any(|name| name.is_written() && adds(name))
    };
    for reset in symbols.in_scope(last).filter(is_count).filter_map(|it| reset(it, grammar)) {
        let place = if last.kind() == Kind::Jump { Splice::before } else { Splice::after };
        proposer.add(18.0, place(last, &(reset + grammar.terminator())));
    }
}

/// A backtracking search that does not take its choice back after the recursive call.
pub fn missing_undo<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let Some(choice) = node.expression() else { return };
    let later = std::iter::successors(node.next_sibling(), |it| it.next_sibling());
    let Some(call) = later.filter(|it| it.recurses()).last() else { return };
    let undo = match (choice.operands(), choice.receiver()) {
        (Some([cell, _, value]), _) if cell.kind() == Kind::Index => {
            let (operator, value) = match (choice.operator(), value.text()) {
                ("=", "true") => ("=", "false"),
                ("=", "True") => ("=", "False"),
                ("=", _) => ("=", "0"),
                ("+=", step) => ("-=", step),
                ("-=", step) => ("+=", step),
                _ => return,
            };
            format!("{} {operator} {value}", cell.text())
        }
        (_, Some(list)) => match choice.callee_name() {
            "push_back" => format!("{}.pop_back()", list.text()),
            "append" | "push" => format!("{}.pop()", list.text()),
            _ => return,
        },
        _ => return,
    };
    proposer.add(45.0, Splice::after(call, &(undo + proposer.grammar.terminator())));
}

/// What gives it the value that it had at first.
fn reset(variable: &Variable, grammar: Grammar) -> Option<String> {
    let name = variable.name.text();
    let value = variable.value.filter(|it| {
        !it.reads()
            && !it.is_any(&[
                "argument_list",
                "parameter_list",
                "initializer_list",
                "array_initializer",
            ])
    });
    let is_array = !variable.sizes().is_empty();
    let has_memset = grammar == Grammar::C
        || ["string.h", "cstring", "bits/"].iter().any(|it| variable.name.code.text.contains(it));
    Some(match (&variable.of_type, value) {
        _ if variable.declaration.kind() != Kind::Declaration && value.is_none() => return None,
        (Type::List(_), _) if variable.is_constant() && grammar == Grammar::JavaScript => {
            let is_empty = value?.text() == "[]";
            if is_empty { format!("{name}.length = 0") } else { format!("{name}.fill(0)") }
        }
        (list, _) if is_array && list.innermost().is_scalar() && has_memset => {
            format!("memset({name}, 0, sizeof {name})")
        }
        (_, Some(value)) if !is_array => format!("{name} = {}", value.text()),
        (Type::Boolean, _) if grammar != Grammar::C => format!("{name} = false"),
        (scalar, _) if scalar.is_scalar() => format!("{name} = 0"),
        _ if grammar != Grammar::Cpp => return None,
        _ if variable.sizes().len() > 1 => return None,
        _ if is_array => format!("for (auto &each : {name}) each = {{}}"),
        _ => format!("{name} = {{}}"),
    })
}
