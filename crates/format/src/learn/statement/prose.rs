//! Finds what a phrase such as "at most 100" or `100 이하` speaks of.

use std::ops::Range;

use super::tokens::{Kind, Tokens};
use super::{Claim, Fact, Measure, NameId, Subject, mentions, phrases};

/// How far before and after a phrase its subject may stand, in tokens.
const REACH_BACK: usize = 40;
const REACH_AHEAD: usize = 9;
const MAX_NAMES: usize = 16;

/// Words that end like a topic, and are none.
const NO_TOPICS: [&str; 18] = [
    "같은", "작은", "많은", "적은", "않은", "않는", "지는", "있는", "없는", "하는", "되는", "내는",
    "또는", "넘는", "오는", "가는", "혹은", "짧은",
];
const KINDS: [&str; 7] = ["자연수", "정수", "실수", "양수", "수", "문자열", "단어"];
const COUNTS: [&str; 7] = ["개수", "갯수", "의수는", "의수가", "크기는", "횟수", "numberof"];
const ALL: [&str; 9] =
    ["모든", "모두", "주어지는", "입력되는", "좌표", "all", "every", "coordinate", "values"];
/// What is said of these is not said of the input.
const OTHER_THINGS: [&str; 8] =
    ["답은", "답이", "결과", "출력", "소수점", "answer", "output", "decimal"];
const MEASURES: [(&[&str], Measure); 4] = [
    (&["합은", "합이", "총합", "sumof", "total"], Measure::Sum),
    (&["절댓값", "절대값", "absolute"], Measure::Magnitude),
    (&["자리", "자릿수", "수의길이", "digits"], Measure::Digits),
    (&["길이", "글자", "length", "characters", "letters", "long"], Measure::Length),
];

pub fn facts(tokens: &Tokens, is_chained: &[bool]) -> Vec<Fact> {
    let mut facts: Vec<Fact> = Vec::new();
    // The tokens that the last fact quotes, and the first of its subject.
    let (mut quoted, mut last_anchor) = (0..0, None);
    let mut at = 0;
    while at < tokens.all.len() {
        let found = phrases::at(tokens, at).filter(|_| !is_chained[at]);
        let Some((mut claims, phrase)) = found else {
            at = super::terms::limit(tokens, at).map_or(at + 1, |(_, end)| end);
            continue;
        };
        let is_key_word = super::terms::limit(tokens, at).is_none();
        at = if is_key_word { at + 1 } else { end_of_limits(tokens, &phrase, at) };
        let (subject, place) = subject(tokens, is_chained, &phrase);
        let whole = place.start.min(phrase.start)..place.end.max(phrase.end);
        let context = tokens.joined(whole.start..phrase.end + 2);
        let mentions = |words: &[&str]| words.iter().any(|word| context.contains(word));
        if mentions(&OTHER_THINGS) {
            continue;
        }
        let measure = MEASURES.iter().find(|it| mentions(it.0)).map_or(Measure::Value, |it| it.1);
        for claim in &mut claims {
            if let Claim::Bound(bound) = claim {
                bound.measure = if bound.is_implied { Measure::Value } else { measure };
            }
        }
        let is_same = last_anchor == Some(place.start)
            || matches!(subject, Subject::Names(_)) && quoted.contains(&(place.end - 1));
        match facts.last_mut().filter(|it| is_same && it.subject == subject) {
            Some(fact) => {
                quoted.end = quoted.end.max(whole.end);
                fact.claims.extend(claims);
                fact.quote = tokens.quote(quoted.clone());
            }
            None => {
                let (quote, position) =
                    (tokens.quote(whole.clone()), tokens.position(phrase.start));
                facts.push(Fact { subject, claims, quote, position });
                (quoted, last_anchor) = (whole, Some(place.start));
            }
        }
    }
    facts
}

/// The words at the end of a phrase may be key words themselves.
pub fn end_of_limits(tokens: &Tokens, phrase: &Range<usize>, at: usize) -> usize {
    (at..phrase.end).rev().find(|it| tokens.kind(*it) != Kind::Word).unwrap_or(at) + 1
}

/// With the tokens that name it.
fn subject(tokens: &Tokens, is_chained: &[bool], phrase: &Range<usize>) -> (Subject, Range<usize>) {
    if let Some(first) = name_ahead(tokens, phrase) {
        let (names, last) = names_from(tokens, first, |at| at + 1);
        return (Subject::Names(names), first..last + 1);
    }
    let reach = (0..phrase.start).rev().take(REACH_BACK);
    let sentence = reach.take_while(|at| tokens.kind(*at) != Kind::Stop);
    let start = sentence.clone().last().unwrap_or(phrase.start);
    let is_english =
        tokens.joined(start..phrase.end).chars().all(|it| !('가'..='힣').contains(&it));
    for at in sentence.filter(|at| !is_chained[*at]) {
        let (word, is_name) = (tokens.word(at), matches!(tokens.kind(at), Kind::Name(_)));
        let is_topic =
            word.ends_with(['은', '는']) && !NO_TOPICS.iter().any(|it| word.ends_with(it));
        let is_beside = at + 2 == phrase.start && tokens.kind(at + 1) == Kind::Sign('(');
        if is_name && (is_beside || is_english && !mentions::is_used(tokens, at)) {
            let (names, first) = names_from(tokens, at, |at| at.wrapping_sub(1));
            let first = if is_english { first.saturating_sub(4).max(start) } else { first };
            return (Subject::Names(names), first..at + 1);
        }
        if is_topic {
            return topic(tokens, is_chained, start..at);
        }
    }
    (unnamed(tokens, start..phrase.start), start..start)
}

/// As in `100 이하의 자연수 N` and "a positive integer N".
fn name_ahead(tokens: &Tokens, phrase: &Range<usize>) -> Option<usize> {
    let ends_clause = |at: usize| {
        tokens.kind(at) == Kind::Stop
            || tokens.word(at).ends_with(['다', '며', '가', '에'])
                && !tokens.word(at).ends_with("보다")
            || tokens.word(at).ends_with("이고")
    };
    let is_kind = |at: usize| {
        let word = tokens.word(at);
        KINDS.contains(&word) || at <= phrase.end && matches!(word, "integer" | "integers")
    };
    let clause = (phrase.start..phrase.end + REACH_AHEAD).take_while(|at| !ends_clause(*at));
    let name = clause
        .filter(|at| is_kind(*at))
        .map(|at| at + 1)
        .find(|at| matches!(tokens.kind(*at), Kind::Name(_)))?;
    (!mentions::is_used(tokens, name)).then_some(name)
}

/// The names of a row such as `A, B와 C`, from one end. With them comes the other end.
fn names_from(tokens: &Tokens, end: usize, step: impl Fn(usize) -> usize) -> (Vec<NameId>, usize) {
    let (mut names, mut last, mut at) = (Vec::new(), end, end);
    for _ in 0..2 * MAX_NAMES {
        match (tokens.kind(at), tokens.word(at)) {
            (Kind::Name(id), _) => {
                names.extend((!names.contains(&id)).then_some(id));
                last = at;
            }
            (Kind::Sign(',' | '…'), _) | (_, "과" | "와" | "and" | "그리고") => {}
            _ => break,
        }
        at = step(at);
    }
    (names, last)
}

/// `before` is the sentence up to the word that ends in the topic's particle.
fn topic(tokens: &Tokens, is_chained: &[bool], before: Range<usize>) -> (Subject, Range<usize>) {
    let at = before.end;
    let is_bracketed = |it: &usize| is_chained[*it] || matches!(tokens.kind(*it), Kind::Sign(_));
    let owner = match tokens.word(at) {
        "은" | "는" => before.clone().rev().find(|it| !is_bracketed(it)),
        // As in `S의 길이는` and `A의 각 원소는`.
        _ => before
            .clone()
            .rev()
            .take(2)
            .find(|it| tokens.word(*it) == "의")
            .map(|it| it.wrapping_sub(1)),
    };
    if let Some(last) = owner.filter(|it| matches!(tokens.kind(*it), Kind::Name(_))) {
        let (names, first) = names_from(tokens, last, |at| at.wrapping_sub(1));
        return (Subject::Names(names), first..at + 1);
    }
    let is_of_topic = |it: &usize| tokens.kind(*it) == Kind::Word;
    let first = before.rev().take(3).take_while(is_of_topic).last().unwrap_or(at);
    (unnamed(tokens, first..at + 1), first..at + 1)
}

fn unnamed(tokens: &Tokens, words: Range<usize>) -> Subject {
    let text = tokens.joined(words);
    let has = |words: &[&str]| words.iter().any(|word| text.contains(word));
    match (has(&COUNTS), has(&ALL)) {
        (true, _) => Subject::Count,
        (_, true) => Subject::AllValues,
        _ => Subject::Value,
    }
}
