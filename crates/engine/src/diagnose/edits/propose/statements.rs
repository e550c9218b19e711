//! A statement too many, one too few, or one in the wrong place.

use banrye_code::{Grammar, Kind, Node, Splice};

use super::{Clue, Proposer, Slip, blunt};

/// Moving more than this is no small change.
const MOST_LINES: usize = 4;

fn is_movable(node: Node) -> bool {
    let is_plain = node.is("expression_statement")
        || matches!(node.kind(), Kind::If | Kind::Jump | Kind::Return | Kind::Loop);
    is_plain && node.is_statement() && node.text().lines().count() <= MOST_LINES
}

pub fn one_too_many<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    if let Some(branch) = node.field("alternative").filter(|it| {
        node.kind() == Kind::If && it.is("else_clause") && it.text().lines().count() <= MOST_LINES
    }) {
        proposer.replace(14.0, branch, "");
    }
    if !is_movable(node) {
        return;
    }
    if node.kind() == Kind::If && node.field("alternative").is_none() {
        proposer.add(12.0, blunt::always(node));
    }
    let target = node
        .expression()
        .and_then(|it| it.field("left"))
        .and_then(|it| proposer.symbols.variable(it));
    let only_prints = || {
        node.descendants().filter(|it| it.is("expression_statement")).all(Node::prints)
            && node.descendants().any(Node::prints)
    };
    let weight = match node.kind() {
        _ if proposer.grammar == Grammar::Java
            && target.is_some_and(|it| it.is_local() && it.is_bare()) =>
        {
            return;
        }
        _ if node.text().contains("freopen") || node.text().contains("stdin = open") => 200.0,
        _ if only_prints() => proposer.if_found(Clue::ExtraOutput, 65.0),
        _ if node.reads() => 8.0,
        Kind::Jump => 36.0,
        _ => 24.0,
    };
    proposer.add(weight, [Splice::delete(node)]);
}

pub fn wrong_block<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let is_declaration = node.kind() == Kind::Declaration && node.is_in(Kind::Block);
    if !is_movable(node) && !is_declaration {
        return;
    }
    let (text, gone) = (node.dedented(), || Some(Splice::delete(node)));
    let next = node.next_sibling().filter(|it| it.is_statement());
    if is_declaration {
        // What is declared in the loop starts afresh in each round.
        let later =
            std::iter::successors(next, |it| it.next_sibling()).find(|it| it.kind() == Kind::Loop);
        let mut declared = proposer.symbols.variables.iter().filter(|it| it.declaration == node);
        let is_only_for_it = declared.all(|it| {
            let mut uses = proposer.symbols.uses(it, node.code.root());
            uses.all(|it| later.and_then(Node::body).is_some_and(|body| body.contains(it)))
        });
        if text.contains('=') && !node.reads() && is_only_for_it {
            let first = later.and_then(statements).and_then(|it| it.first().copied());
            let weight = proposer.if_found(Clue::StaleState, 20.0);
            proposer.add_all(weight, [gone(), first.and_then(|it| Splice::before(it, &text))]);
        }
        return;
    }
    let Some(block) = node.parent().filter(|it| it.kind() == Kind::Block) else { return };
    let previous = block.children().take_while(|it| *it != node).last();
    let owner = block
        .ancestors()
        .skip(1)
        .find(|it| it.is_statement())
        .filter(|it| matches!(it.kind(), Kind::If | Kind::Loop));
    let symbols = proposer.symbols;
    let can_leave = |owner: &Node| {
        let needs_it = |it: Node| match symbols.variable(it) {
            Some(variable) => owner.contains(variable.name) && !node.contains(variable.name),
            None => it.kind() == Kind::Jump && !owner.parent().is_some_and(is_in_loop),
        };
        block.children().count() > 1
            && (node.code.grammar == Grammar::Python || !node.descendants().any(needs_it))
    };
    if let Some(owner) = owner.filter(can_leave) {
        if next.is_none() {
            proposer.add_all(38.0, [gone(), Splice::after(owner, &text)]);
        }
        if previous.is_none() {
            proposer.add_all(24.0, [Splice::before(owner, &text), gone()]);
        }
    }
    if let Some(previous) = previous.filter(|it| matches!(it.kind(), Kind::If | Kind::Loop)) {
        match (statements(previous).and_then(|it| it.last().copied()), previous.body()) {
            (Some(last), _) => proposer.add_all(34.0, [Splice::after(last, &text), gone()]),
            (None, Some(body)) if previous.field("alternative").is_none() => {
                proposer.add_all(
                    40.0,
                    [Some(Splice::replace(body, format!("{{ {} {text} }}", body.text()))), gone()],
                );
            }
            _ => {}
        }
    }
    if let Some(next) = next {
        let first = statements(next)
            .filter(|_| next.kind() == Kind::Loop)
            .and_then(|it| it.first().copied());
        let weight = if node.reads() { 8.0 } else { proposer.if_found(Clue::StaleState, 30.0) };
        proposer.add_all(weight, [gone(), first.and_then(|it| Splice::before(it, &text))]);
        proposer.add_all(22.0, [gone(), Splice::after(next, &text)]);
    }
    if let Some(previous) = previous.filter(|it| !is_movable(*it) && it.kind() != Kind::Declaration)
    {
        proposer.add_all(14.0, [Splice::before(previous, &text), gone()]);
    }
}

/// Those of an `if`'s or a loop's body, if that is a block.
pub fn statements(owner: Node<'_>) -> Option<Vec<Node<'_>>> {
    Some(owner.body().filter(|it| it.kind() == Kind::Block)?.children().collect())
}

/// `for (…);` and `if (…);`, after which the next statement runs just once.
pub fn stray_semicolon<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    if let Some(body) = node.body().filter(|it| it.text() == ";" && node.next_sibling().is_some()) {
        proposer.add(
            110.0,
            node.parent().map(|block| Splice { node: block, ..Splice::replace(body, "") }),
        );
    }
}

pub fn wrong_keyword<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let Some(&keyword) = node.tokens().first() else { return };
    match node.kind() {
        Kind::Jump => {
            proposer.replace(40.0, keyword, if keyword.is("break") { "continue" } else { "break" });
        }
        Kind::Return if is_in_loop(node) => {
            for jump in ["continue", "break"] {
                proposer.replace(22.0, node, jump.to_owned() + proposer.grammar.terminator());
            }
        }
        Kind::Loop if keyword.is("while") => proposer.replace(10.0, keyword, "if"),
        Kind::If if keyword.is("elif") => proposer.of(Slip::Else).replace(40.0, keyword, "if"),
        Kind::If if node.field("alternative").is_none() => proposer.replace(26.0, keyword, "while"),
        _ => {}
    }
}

/// An `else` that is missing before an `if` or a statement, or one too many before an `if`.
pub fn wrong_else<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let Some(block) = node
        .ancestors()
        .skip(1)
        .find(|it| it.kind() == Kind::Block)
        .filter(|_| node.is("if_statement"))
    else {
        return;
    };
    let is_python = proposer.grammar == Grammar::Python;
    let before = node.code.text[..node.range().start].trim_end();
    if !is_python && before.ends_with("else") && !node.is_in(Kind::Block) {
        let range = before.len() - "else".len()..node.range().start;
        let whole = node.ancestors().find(|it| it.is_in(Kind::Block)).unwrap_or(block);
        proposer.add(36.0, [Splice { node: whole, range, text: String::new() }]);
    }
    let last = std::iter::successors(Some(node), |it| {
        it.fields("alternative").pop().map(|it| {
            if it.is("else_clause") && !is_python { it.children().next().unwrap_or(it) } else { it }
        })
    })
    .last();
    let is_open = last.is_some_and(|it| it.kind() == Kind::If);
    match node
        .next_sibling()
        .filter(|it| is_open && it.is_statement() && it.kind() != Kind::Declaration)
    {
        Some(next) if is_python && next.kind() == Kind::If => {
            proposer.add(42.0, [Splice::prefix(next, "el")]);
        }
        // The two become one statement, so it is their block that changes.
        Some(next) if !is_python => proposer.add(
            42.0,
            [Splice { node: block, ..Splice::replace(next, format!("else {}", next.text())) }],
        ),
        _ => {}
    }
}

pub fn is_in_loop(node: Node) -> bool {
    node.ancestors().take_while(|it| it.kind() != Kind::Function).any(|it| it.kind() == Kind::Loop)
}

/// What ends the program or the function from there, if that needs no value.
pub fn leaving(node: Node) -> Option<&'static str> {
    match (node.code.grammar, node.function()) {
        (Grammar::C | Grammar::Cpp, Some(it)) if it.function_name() == "main" => Some("return 0"),
        (Grammar::Python, None) => Some("exit()"),
        (_, it) => it
            .and_then(|it| it.field("type"))
            .is_none_or(|it| it.text() == "void")
            .then_some("return"),
    }
}

/// A branch that has done its work, and goes on.
pub fn missing_jump<'c>(proposer: &mut Proposer<'_, 'c>, node: Node<'c>) {
    let Some(body) = node.body().filter(|_| node.kind() == Kind::If) else { return };
    let last = statements(node).map_or(Some(body), |it| it.last().copied());
    let Some(last) = last.filter(|it| !matches!(it.kind(), Kind::Jump | Kind::Return)) else {
        return;
    };
    let in_loop = [("break", 28.0), ("continue", 14.0)].into_iter().filter(|_| is_in_loop(node));
    for (jump, weight) in
        in_loop.chain(leaving(node).map(|it| (it, if last.prints() { 32.0 } else { 8.0 })))
    {
        let jump = jump.to_owned() + proposer.grammar.terminator();
        match last == body {
            true => proposer.replace(weight, body, format!("{{ {} {jump} }}", body.text())),
            false => proposer.add(weight, Splice::after(last, &jump)),
        }
    }
}
