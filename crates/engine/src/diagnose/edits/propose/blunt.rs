//! Code that is only taken away. Where that passes too, an edit of the same code has merely switched
//! it off: its condition has become constant, or its loop no longer runs.

use banrye_code::{Grammar, Kind, Node, Splice};

use super::expression::connectives;
use super::statements::statements;
use super::{Edit, Slip};

/// Those that would show this edit to be such a one, the smallest first.
pub fn in_place_of<'c>(edit: &Edit<'c>) -> Vec<Edit<'c>> {
    let mut splices = Vec::new();
    let [splice] = &edit.splices[..] else { return Vec::new() };
    let (node, grammar) = (splice.node, splice.node.code.grammar);
    if edit.slip == Some(Slip::Surplus) || node.is_statement() || node.kind() == Kind::Block {
        return Vec::new();
    }
    let holder = node.ancestors().find(|it| it.is_statement() || it.kind() == Kind::If);
    for part in node.ancestors().take_while(|it| Some(*it) != holder) {
        let whole = part.parent().filter(|it| connectives(grammar).contains(&it.operator()));
        if let Some((whole, [left, _, right])) = whole.and_then(|it| Some((it, it.operands()?))) {
            splices.push(Splice::replace(whole, if part == left { right } else { left }.text()));
        }
    }
    match holder {
        Some(branch) if branch.kind() == Kind::If => {
            splices.extend([never(branch), always(branch)].into_iter().flatten());
        }
        Some(statement) if statement.kind() == Kind::Loop || statement.expression().is_some() => {
            splices.push(Splice::delete(statement));
        }
        _ => {}
    }
    let edit =
        |splice| Edit { splices: vec![splice], weight: edit.weight, slip: Some(Slip::Surplus) };
    splices.into_iter().map(edit).collect()
}

/// What is left of an `if` whose condition never holds.
fn never(branch: Node<'_>) -> Option<Splice<'_>> {
    let Some(other) = branch.field("alternative") else {
        let range = branch.code.text[..branch.range().start].trim_end().len()..branch.range().end;
        let of_a_clause = Splice { node: branch.parent()?, range, text: String::new() };
        return Some(if branch.is("elif_clause") { of_a_clause } else { Splice::delete(branch) });
    };
    if other.is("elif_clause") {
        let range = branch.range().start..other.range().start + "el".len();
        return Some(Splice { node: branch, range, text: String::new() });
    }
    in_place_of_branch(
        branch,
        if other.is("else_clause") { other.children().last()? } else { other },
    )
}

/// The same, of one whose condition always holds.
pub fn always(branch: Node<'_>) -> Option<Splice<'_>> {
    if branch.is("elif_clause") {
        let range = branch.range().start..branch.condition()?.range().end;
        return branch.next_sibling().is_none().then(|| Splice {
            node: branch,
            range,
            text: "else".into(),
        });
    }
    statements(branch)
        .is_none_or(|it| !it.is_empty())
        .then(|| in_place_of_branch(branch, branch.body()?))?
}

fn in_place_of_branch<'c>(branch: Node<'c>, kept: Node<'c>) -> Option<Splice<'c>> {
    let has_own_names = kept.children().any(|it| it.kind() == Kind::Declaration);
    let keeps_braces =
        branch.code.grammar != Grammar::Python && (has_own_names || !branch.is_in(Kind::Block));
    if kept.kind() != Kind::Block || keeps_braces {
        return Some(Splice::replace(branch, kept.text()));
    }
    let lines = Vec::from_iter(kept.children().map(Node::dedented)).join("\n");
    let gap = branch.indentation().map_or("\n".into(), |it| format!("\n{it}"));
    Some(Splice::replace(branch, lines.replace('\n', &gap)))
}
