//! What one sentence of a function's constraints says, and of which names.
//!
//! Such a sentence is short, and its values have been given plain names. So a phrase is simply of
//! the names before it, and `=` is a bound on both sides.

use super::prose::end_of_limits;
use super::tokens::{Kind, Tokens};
use super::{Bound, Claim, Measure, Subject, chains, phrases, terms, tokens};
use crate::learn::pattern;

pub struct Remark {
    /// Empty if it has no subject with a name.
    pub names: Vec<String>,
    pub claims: Vec<Claim>,
    /// Those around it. Empty if it is all in signs.
    pub words: String,
    /// What the fields of its terms stand for.
    pub all_names: Vec<String>,
}

pub fn remarks(sentence: &str) -> Vec<Remark> {
    // In a chain, `1 ≤ a = b ≤ 9` bounds both.
    let listed = pattern!(r"(Q\d+) *= *(Q\d+)").replace_all(sentence, "$1, $2");
    let listed = pattern!(r"(Q\d+) *= *(Q\d+)").replace_all(&listed, "$1, $2");
    let (tokens, all_names) = named(&listed);
    let (facts, is_chained) = chains::facts(&tokens);
    let remark = |names: &[usize], claims, words: &str, all_names: &[String]| Remark {
        names: names.iter().map(|it| all_names[*it].clone()).collect(),
        claims,
        words: words.into(),
        all_names: all_names.into(),
    };
    let mut found = Vec::new();
    for fact in facts {
        let Subject::Names(names) = fact.subject else { continue };
        let is_in_words = names.iter().any(|it| !all_names[*it].starts_with('Q'));
        found.push(remark(
            &names,
            fact.claims,
            if is_in_words { sentence } else { "" },
            &all_names,
        ));
    }
    for (names, claims, words) in in_prose(&tokens, &is_chained, &all_names) {
        found.push(remark(&names, claims, &words, &all_names));
    }
    let (tokens, all_names) = named(sentence);
    found.extend(equalities(&tokens).map(|(names, claims)| remark(&names, claims, "", &all_names)));
    found
}

fn named(sentence: &str) -> (Tokens<'_>, Vec<String>) {
    let (tokens, names) = tokens::split(sentence);
    (tokens, names.into_iter().map(|it| it.text).collect())
}

/// In `a = b = 3`, each is all that follow it.
fn equalities(tokens: &Tokens) -> impl Iterator<Item = (Vec<usize>, Vec<Claim>)> {
    (1..tokens.all.len()).filter_map(move |at| {
        let (Kind::Name(name), Kind::Sign('=')) = (tokens.kind(at - 1), tokens.kind(at)) else {
            return None;
        };
        let is_in_a_term =
            matches!(tokens.kind(at.wrapping_sub(2)), Kind::Sign('+' | '-' | '×' | '%' | '/'));
        let next = |(_, end): &(_, usize)| {
            (tokens.kind(*end) == Kind::Sign('=')).then(|| terms::limit(tokens, end + 1))?
        };
        let limits = std::iter::successors(terms::limit(tokens, at + 1), next).map(|it| it.0);
        let bounds = limits.flat_map(|limit| {
            [false, true].map(|is_upper| Bound {
                measure: Measure::Value,
                is_upper,
                limit: limit.clone(),
                gap: 0,
                is_implied: false,
            })
        });
        (!is_in_a_term).then(|| (vec![name], bounds.map(Claim::Bound).collect()))
    })
}

/// Phrases that follow each other are of one subject, until one bounds the same side again.
fn in_prose(
    tokens: &Tokens,
    is_chained: &[bool],
    names: &[String],
) -> Vec<(Vec<usize>, Vec<Claim>, String)> {
    let mut found: Vec<(Vec<usize>, Vec<Claim>, String)> = Vec::new();
    let (mut subject, mut start, mut is_new, mut at) = (Vec::new(), 0, true, 0);
    while at < tokens.all.len() {
        let phrase = phrases::at(tokens, at)
            .filter(|it| !is_chained[at] && matches!(it.0[0], Claim::Bound(_)));
        let end = terms::limit(tokens, at).map_or(at + 1, |it| it.1);
        match (phrase, tokens.kind(at)) {
            (Some((mut claims, place)), _) => {
                let sides = |claims: &[Claim]| {
                    Vec::from_iter(claims.iter().filter_map(|it| {
                        if let Claim::Bound(it @ Bound { is_implied: false, .. }) = it {
                            Some(it.is_upper)
                        } else {
                            None
                        }
                    }))
                };
                let words = tokens.text_of(start..place.end + 2);
                if pattern!("절[댓대]값|absolute").is_match(words) {
                    claims.iter_mut().for_each(|it| {
                        if let Claim::Bound(it) = it {
                            it.measure = Measure::Magnitude;
                        }
                    });
                }
                match found.last_mut().filter(|last| {
                    !is_new && !sides(&claims).iter().any(|it| sides(&last.1).contains(it))
                }) {
                    Some(last) => {
                        last.1.extend(claims);
                        last.2 = words.into();
                    }
                    None => found.push((subject.clone(), claims, words.into())),
                }
                is_new = false;
                at = end_of_limits(tokens, &place, at);
                continue;
            }
            (None, Kind::Name(name)) if names[name].starts_with('Q') && !is_chained[at] => {
                if !is_new {
                    start = at;
                }
                let is_joined =
                    matches!(&*tokens.joined(at.saturating_sub(1)..at), "," | "와" | "과" | "and");
                subject.retain(|_| is_joined && is_new);
                subject.push(name);
                is_new = true;
            }
            _ if !is_new
                && tokens.word(at).ends_with(['은', '는'])
                && tokens.word(at).chars().count() > 2 =>
            {
                (start, is_new) = (at, true);
            }
            _ => {}
        }
        at = end;
    }
    found
}
