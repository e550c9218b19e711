//! Finds the numbers whose every value narrows their own range in the later rounds, as in
//! `a[i in 1..n]: (a[i-1] else 0)+1..1e9`. Drawn freely, the first few would use it all up.

use crate::syntax::{Action, Expr, Id, Operator, Side, SiteKind, Step, Syntax, Update};

pub fn mark(syntax: &mut Syntax) {
    if syntax.series.is_empty() && syntax.carried.is_empty() {
        return;
    }
    for (side, other) in [(Side::Low, Side::High), (Side::High, Side::Low)] {
        let (leaders, others) = (leaders(syntax, side), leaders(syntax, other));
        for (id, site) in syntax.sites.iter_mut().enumerate() {
            // If both ends follow, the range moves and keeps its size.
            if leads_to(&leaders, &leaders[id], id) && !leads_to(&leaders, &others[id], id) {
                site.role.ratchet = Some(side);
            }
        }
    }
}

/// By site: the variables that it rises with, or that its bounds and conditions on this side do.
fn leaders(syntax: &Syntax, side: Side) -> Vec<Vec<Id>> {
    let of_site = |kind: &SiteKind| match kind {
        SiteKind::Number { bounds, .. } => bounds.end(side).map(rises_with).unwrap_or_default(),
        _ => Vec::new(),
    };
    let mut leaders: Vec<_> = syntax.sites.iter().map(|site| of_site(&site.kind)).collect();
    for step in syntax.steps() {
        match step {
            Step::Update(Update {
                target,
                action: Action::Set(value) | Action::Add(value),
                ..
            }) => {
                leaders[*target].extend(rises_with(value));
            }
            Step::Condition(condition) => {
                for (lower, upper) in inequalities(&condition.test) {
                    let (bounded, bound) =
                        if side == Side::Low { (upper, lower) } else { (lower, upper) };
                    if let Expr::Variable(id) = bounded
                        && !syntax[*id].is_carried()
                    {
                        leaders[*id].extend(rises_with(bound));
                    }
                }
            }
            _ => {}
        }
    }
    leaders
}

/// The lower and the upper side of each.
pub fn inequalities(test: &Expr) -> Vec<(&Expr, &Expr)> {
    match test {
        Expr::Binary(Operator::Less | Operator::LessOrEqual, lower, upper)
        | Expr::Binary(Operator::Greater | Operator::GreaterOrEqual, upper, lower) => {
            vec![(lower, upper)]
        }
        Expr::Binary(Operator::And | Operator::Or, a, b) => {
            [inequalities(a), inequalities(b)].concat()
        }
        _ => Vec::new(),
    }
}

fn rises_with(expr: &Expr) -> Vec<Id> {
    match expr {
        Expr::Variable(id) => vec![*id],
        Expr::Element(element) => vec![element.site],
        Expr::Binary(Operator::Subtract | Operator::Divide, left, _) => rises_with(left),
        Expr::Binary(Operator::Add | Operator::Multiply | Operator::Min | Operator::Max, a, b)
        | Expr::Else(a, b) => [rises_with(a), rises_with(b)].concat(),
        _ => Vec::new(),
    }
}

fn leads_to(leaders: &[Vec<Id>], starts: &[Id], goal: Id) -> bool {
    if starts.is_empty() {
        return false;
    }
    let (mut open, mut seen) = (starts.to_vec(), vec![false; leaders.len()]);
    while let Some(id) = open.pop() {
        if !std::mem::replace(&mut seen[id], true) {
            open.extend(&leaders[id]);
        }
    }
    seen[goal]
}
