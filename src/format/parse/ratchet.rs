//! Finds the numbers whose every value narrows their own range in the later rounds, as in
//! `a[i in 1..n]: (a[i-1] else 0)+1..1e9`. Drawn freely, the first few would use it all up.

use crate::format::syntax::{Action, Description, Expr, Id, Operator, Shape, Side};

pub fn mark(description: &mut Description) {
    if description.series.is_empty() && description.carried.is_empty() {
        return;
    }
    for (side, other) in [(Side::Low, Side::High), (Side::High, Side::Low)] {
        let (leaders, others) = (leaders(description, side), leaders(description, other));
        for (id, site) in description.sites.iter_mut().enumerate() {
            // If both ends follow, the range moves and keeps its size.
            if leads_to(&leaders, &leaders[id], id) && !leads_to(&leaders, &others[id], id) {
                site.role.ratchet = Some(side);
            }
        }
    }
}

/// By site: the variables that it rises with, or that its bound on this side does.
fn leaders(description: &Description, side: Side) -> Vec<Vec<Id>> {
    let of_site = |shape: &Shape| match shape {
        Shape::Number { bounds, .. } => bounds.end(side).map(rises_with).unwrap_or_default(),
        _ => Vec::new(),
    };
    let mut leaders: Vec<_> = description.sites.iter().map(|site| of_site(&site.shape)).collect();
    for update in description.updates() {
        if let Action::Set(value) | Action::Add(value) = &update.action {
            leaders[update.target].extend(rises_with(value));
        }
    }
    leaders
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
    let (mut open, mut seen) = (starts.to_vec(), vec![false; leaders.len()]);
    while let Some(id) = open.pop() {
        if !std::mem::replace(&mut seen[id], true) {
            open.extend(&leaders[id]);
        }
    }
    seen[goal]
}
