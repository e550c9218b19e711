//! Chains of inequalities, such as `1 ≤ K < N, M ≤ 10^5`.

use super::tokens::{Kind, Tokens};
use super::{Bound, Claim, Fact, Limit, Measure, NameId, Subject, terms};
use crate::Operator;
use crate::learn::sketch::Term;

const MAX_LINKS: usize = 8;
const MAX_NAMES: usize = 16;

/// What stands between two signs.
enum Link {
    Names(Vec<NameId>, Measure),
    Limit(Limit),
    /// The `…` of `a_1 < … < a_n`.
    Dots,
}

/// The facts, and for each token whether it lies in a chain.
pub fn facts(tokens: &Tokens) -> (Vec<Fact>, Vec<bool>) {
    let (mut facts, mut is_chained, mut at) = (Vec::new(), vec![false; tokens.all.len()], 0);
    while at < tokens.all.len() {
        let (links, signs, end) = chain(tokens, at);
        if signs.is_empty() {
            at += 1;
            continue;
        }
        is_chained[at..end].fill(true);
        for (subject, claims) in claims(&links, &signs) {
            let (quote, position) = (tokens.quote(at..end), tokens.position(at));
            facts.push(Fact { subject: Subject::Names(subject), claims, quote, position });
        }
        at = end;
    }
    (facts, is_chained)
}

fn chain(tokens: &Tokens, start: usize) -> (Vec<Link>, Vec<char>, usize) {
    let (mut links, mut signs) = (Vec::new(), Vec::new());
    let Some((first, mut end)) = link(tokens, start, true) else { return (links, signs, start) };
    links.push(first);
    while let Kind::Sign(sign @ ('<' | '≤' | '>' | '≥' | '≠')) = tokens.kind(end)
        && links.len() < MAX_LINKS
        // In `1 ≤ A, B ≤ N, A ≠ B` the first comma joins two names, and the second two chains.
        && let Some((next, after)) = link(tokens, end + 1, matches!(links[..], [Link::Limit(_)]))
    {
        signs.push(sign);
        links.push(next);
        end = after;
    }
    (links, signs, end)
}

fn link(tokens: &Tokens, at: usize, may_be_several: bool) -> Option<(Link, usize)> {
    if tokens.kind(at) == Kind::Sign('…') {
        return Some((Link::Dots, at + 1));
    }
    let Some((first, measure, mut end)) = subject(tokens, at) else {
        return terms::limit(tokens, at).map(|(limit, end)| (Link::Limit(limit), end));
    };
    let mut names = vec![first];
    for _ in 0..MAX_NAMES {
        if !may_be_several || tokens.kind(end) != Kind::Sign(',') {
            break;
        }
        match subject(tokens, end + 1) {
            Some((name, other, after)) if other == measure => {
                names.extend((!names.contains(&name)).then_some(name));
                end = after;
            }
            _ if tokens.kind(end + 1) == Kind::Sign('…') => end += 2,
            _ => break,
        }
    }
    Some((Link::Names(names, measure), end))
}

/// `N`, `|N|`, `∑N` or `S의 길이`.
fn subject(tokens: &Tokens, at: usize) -> Option<(NameId, Measure, usize)> {
    match [0, 1, 2].map(|ahead| tokens.kind(at + ahead)) {
        [Kind::Sign('|'), Kind::Name(id), Kind::Sign('|')] => {
            Some((id, Measure::Magnitude, at + 3))
        }
        [Kind::Sign('∑'), Kind::Name(id), _] => Some((id, Measure::Sum, at + 2)),
        [Kind::Name(id), ..] => match &*tokens.joined(at + 1..at + 3) {
            "의길이" => Some((id, Measure::Length, at + 3)),
            "의합" => Some((id, Measure::Sum, at + 3)),
            _ => (terms::limit(tokens, at)?.1 == at + 1).then_some((id, Measure::Value, at + 1)),
        },
        _ => None,
    }
}

impl Link {
    /// What it is as a limit of the others.
    fn limits(&self) -> Vec<Limit> {
        let term = |id: &NameId, measure| match measure {
            Measure::Value => Some(Limit::Integer(Term::Field(*id))),
            _ => None,
        };
        match self {
            Link::Names(names, measure) => {
                names.iter().filter_map(|it| term(it, *measure)).collect()
            }
            Link::Limit(limit) => vec![limit.clone()],
            Link::Dots => Vec::new(),
        }
    }
}

/// Every link bounds all the others, since it is not yet known which the input has first.
fn claims(links: &[Link], signs: &[char]) -> Vec<(Vec<NameId>, Vec<Claim>)> {
    let rises = signs.iter().all(|sign| matches!(sign, '<' | '≤'));
    if !rises && !signs.iter().all(|sign| matches!(sign, '>' | '≥')) {
        return conditions(links, signs, true);
    }
    let mut found = conditions(links, signs, false);
    for (at, link) in links.iter().enumerate() {
        let Link::Names(names, measure) = link else { continue };
        let mut claims = Vec::new();
        let is_other = |other: &Link| !matches!(other, Link::Names(others, _) if others == names);
        for (other_at, other) in links.iter().enumerate().filter(|(_, it)| is_other(it)) {
            let between = at.min(other_at)..at.max(other_at);
            // In a row such as `a_1 < … < a_n`, only the outer signs bind every value.
            let binds = |sign: &usize| is_other(&links[*sign]) || is_other(&links[sign + 1]);
            let has_dots = links.iter().any(|link| matches!(link, Link::Dots));
            let strict = between.filter(binds).filter(|sign| {
                let is_outer = [*sign, sign + 1].contains(&other_at);
                matches!(signs[*sign], '<' | '>') && (is_outer || !has_dots)
            });
            let (gap, is_upper) = (strict.count() as i128, (other_at > at) == rises);
            let bound =
                |limit| Bound { measure: *measure, is_upper, limit, gap, is_implied: false };
            claims.extend(other.limits().into_iter().map(bound).map(Claim::Bound));
        }
        found.extend((!claims.is_empty()).then(|| (names.clone(), claims)));
    }
    found
}

/// What is no bound of a single name: `A ≠ B`, or `N×M ≤ 10^6`.
fn conditions(links: &[Link], signs: &[char], is_mixed: bool) -> Vec<(Vec<NameId>, Vec<Claim>)> {
    let mut found = Vec::new();
    for (pair, sign) in links.windows(2).zip(signs) {
        let operator = match sign {
            '≠' => Operator::NotEqual,
            _ if is_mixed || !matches!(pair, [Link::Limit(_), Link::Limit(_)]) => continue,
            '<' => Operator::Less,
            '≤' => Operator::LessOrEqual,
            '>' => Operator::Greater,
            _ => Operator::GreaterOrEqual,
        };
        for left in pair[0].limits() {
            if let (Limit::Integer(left), [Limit::Integer(right)]) = (left, &pair[1].limits()[..]) {
                let condition = left.with(operator, right.clone());
                let names = condition.fields();
                found.extend(
                    (!names.is_empty()).then(|| (names, vec![Claim::Condition(condition)])),
                );
            }
        }
    }
    found
}
