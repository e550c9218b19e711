//! Works out what each value is used for, which guides generating and shrinking.

use super::ratchet::inequalities;
use crate::syntax::{Action, Bounds, Expr, Id, Measure, Role, SiteKind, Step, Syntax, Update};

pub fn assign(syntax: &mut Syntax) {
    let mut roles: Vec<Role> = syntax.sites.iter().map(|site| site.role).collect();
    mark_conditions(syntax, &mut roles);
    for total in &syntax.totals {
        total.term.variables().into_iter().for_each(|id| roles[id].used = true);
    }
    for (id, site) in syntax.sites.iter().enumerate() {
        roles[id].used |= !site.feeds.is_empty();
        if let SiteKind::Number { bounds, .. } = &site.kind {
            mark_bounds(bounds, &mut roles);
        }
        let Some(count) = site.count() else { continue };
        mark_bounds(count, &mut roles);
        let mut counts = count.low.variables();
        if let Some(repeat) = site.repeat() {
            counts.extend(repeat.graph().iter().flat_map(|graph| graph.vertices.variables()));
        }
        for id in counts {
            roles[id] = Role { used: true, counts: true, sizes: true, ..roles[id] };
        }
    }
    mark_updates(syntax, &mut roles);
    // Backwards, so that a chain of lower bounds is followed to its start.
    for site in syntax.sites.iter().rev() {
        if let (SiteKind::Number { bounds, .. }, true) = (&site.kind, roles[site.slot].sizes) {
            bounds.low.variables().into_iter().for_each(|id| roles[id].sizes = true);
        }
    }
    mark_compared(syntax, &mut roles);
    mark_tests(syntax, &mut roles);
    mark_pointers(syntax, &mut roles);
    for (site, role) in syntax.sites.iter_mut().zip(roles) {
        site.role = role;
    }
}

fn mark_conditions(syntax: &Syntax, roles: &mut [Role]) {
    let gauges = syntax.blocks().flat_map(|block| block.gauges.iter().flatten());
    gauges.flat_map(Expr::variables).for_each(|id| roles[id].used = true);
    for step in syntax.steps() {
        if let Step::Condition(condition) = step {
            condition.test.variables().into_iter().for_each(|id| roles[id].used = true);
        }
    }
}

fn mark_updates(syntax: &Syntax, roles: &mut [Role]) {
    for Update { target, action, .. } in syntax.updates() {
        for id in action.operand().iter().flat_map(|operand| operand.variables()) {
            let is_amount = matches!(action, Action::Set(_) | Action::Add(_));
            // Looking ahead does not know what a bag holds, so a number in one needs none of it.
            roles[id].used |= is_amount || syntax[id].is_text();
            roles[id].sizes |= is_amount && roles[*target].sizes;
            roles[id].accrues |= matches!(action, Action::Add(_));
        }
    }
}

fn mark_bounds(bounds: &Bounds, roles: &mut [Role]) {
    for id in bounds.low.variables() {
        roles[id] = Role { used: true, floors: true, ..roles[id] };
    }
    for id in bounds.high.iter().flat_map(|high| high.variables()) {
        roles[id] = Role { used: true, caps: true, ..roles[id] };
    }
}

fn mark_compared(syntax: &Syntax, roles: &mut [Role]) {
    // Backwards, so that a list is marked by the block around it before it marks its own values.
    for (id, site) in syntax.sites.iter().enumerate().rev() {
        let Some(repeat) = site.repeat() else { continue };
        let leading = match repeat.graph() {
            Some(graph) if graph.properties.restrict() => 2,
            _ if repeat.sorted.is_some() => repeat.width(),
            _ => usize::from(repeat.maze().is_some() || roles[id].compared),
        };
        for column in (0..leading).chain(repeat.distinct.iter().copied()) {
            roles[repeat.body.sites[column]].compared = true;
        }
    }
}

fn mark_tests(syntax: &Syntax, roles: &mut [Role]) {
    for repeat in syntax.sites.iter().filter_map(|site| site.repeat()) {
        let has_own_size = |id: &Id| match &syntax[*id].kind {
            SiteKind::Word { pieces, .. } => pieces
                .iter()
                .any(|piece| syntax[*piece].count().is_some_and(|n| n.exact().is_none())),
            _ => roles[syntax[*id].slot].sizes,
        };
        // A function's input is one test. Its lists are like tests only where one value can take a cap.
        let is_like_a_test = |id: &Id| syntax.arguments.is_none() || can_take_a_cap(syntax, *id);
        if repeat.body.sites.iter().filter(|id| has_own_size(id)).any(is_like_a_test) {
            repeat.count.low.variables().into_iter().for_each(|id| roles[id].counts_tests = true);
        }
    }
}

/// Whether a total of this length, or of this word's, has a cap of which one value can take half.
fn can_take_a_cap(syntax: &Syntax, id: Id) -> bool {
    let high = |bounds: Option<&Bounds>| match bounds.and_then(|it| it.high.as_ref()) {
        Some(Expr::Constant(high)) => *high,
        _ => i128::MAX,
    };
    let longest = match &syntax[id].kind {
        SiteKind::Number { bounds, .. } => high(Some(bounds)),
        SiteKind::Word { pieces, .. } => {
            pieces.iter().map(|piece| high(syntax[*piece].count())).fold(0, i128::saturating_add)
        }
        _ => 0,
    };
    let tests = syntax.steps().filter_map(|step| match step {
        Step::Condition(condition) => Some(&condition.test),
        _ => None,
    });
    tests.flat_map(inequalities).any(|sides| match sides {
        (Expr::Total(total), Expr::Constant(cap)) => {
            let is_sum_of_sizes = matches!(syntax.totals[*total].term, Expr::Variable(it)
                if it == id || matches!(syntax[it].kind, SiteKind::Measure(Measure::Length)));
            is_sum_of_sizes && syntax.variable(id).feeds.contains(total) && longest >= cap / 2
        }
        _ => false,
    })
}

/// A number points into the count in its upper bound, or into the one that its index runs over.
fn mark_pointers(syntax: &Syntax, roles: &mut [Role]) {
    let mut runs_over = vec![None; roles.len()];
    for repeat in syntax.sites.iter().filter_map(|site| site.repeat()) {
        if let Some((index, _)) = repeat.index {
            runs_over[index] = repeat.count.low.variables().first().copied();
        }
    }
    for (id, site) in syntax.sites.iter().enumerate() {
        let SiteKind::Number { bounds: Bounds { high: Some(high), .. }, decimals: 0 } = &site.kind
        else {
            continue;
        };
        let target =
            |id: Id| runs_over[id].or(roles[id].counts.then_some(id)).or(roles[id].points_into);
        let pointed = high.variables().into_iter().find_map(target);
        roles[id].points_into = pointed.filter(|_| !roles[site.slot].counts);
    }
}
