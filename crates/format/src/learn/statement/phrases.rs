//! The phrases that state a bound or an alphabet, whatever it is of.

use std::collections::BTreeSet;
use std::ops::{Range, RangeInclusive};

use super::tokens::{Kind, Tokens};
use super::{Bound, Claim, Limit, Measure, terms};
use crate::learn::sketch::Term;

/// Whether a bound is an upper one, and whether it is strict.
type Side = (bool, bool);
const AT_MOST: Side = (true, false);
const BELOW: Side = (true, true);
const AT_LEAST: Side = (false, false);
const ABOVE: Side = (false, true);

/// What follows a limit. Here and below, phrases have no spaces, and the first that fits counts.
const AFTER: [(&[&str], Side); 4] = [
    (
        &[
            "보다작거나같",
            "보다같거나작",
            "보다크지않",
            "보다적거나같",
            "보다길지않",
            "보다짧거나같",
            "이하",
            "이내",
            "넘지",
            "넘어가지",
            "초과하지",
            "orless",
            "orfewer",
        ],
        AT_MOST,
    ),
    (&["보다크거나같", "보다같거나크", "보다같거나큰", "보다작지않", "이상", "ormore"], AT_LEAST),
    (&["보다작", "보다적", "보다짧", "미만"], BELOW),
    (&["보다크", "보다큰", "초과"], ABOVE),
];
/// What stands before a limit.
const BEFORE: [(&[&str], Side); 4] = [
    (
        &[
            "최대",
            "atmost",
            "upto",
            "notexceed",
            "notexceeding",
            "n'texceed",
            "n’texceed",
            "neverexceed",
            "neverexceeds",
            "nomorethan",
            "notmorethan",
            "nogreaterthan",
            "notgreaterthan",
            "nolargerthan",
            "notlargerthan",
            "nolongerthan",
            "notlongerthan",
            "lessthanorequalto",
            "smallerthanorequalto",
            "maximumof",
        ],
        AT_MOST,
    ),
    (
        &[
            "최소",
            "적어도",
            "atleast",
            "nolessthan",
            "notlessthan",
            "nosmallerthan",
            "greaterthanorequalto",
            "largerthanorequalto",
        ],
        AT_LEAST,
    ),
    (&["lessthan", "smallerthan", "fewerthan", "shorterthan"], BELOW),
    (&["greaterthan", "largerthan"], ABOVE),
];
/// What may stand between a limit and its phrase, beside any one syllable.
const UNITS: [&str; 10] = ["글자", "자리", "개월", "시간", "마리", "가지", "종류", "kg", "cm", "m"];
const ALPHABETS: [(&[&str], RangeInclusive<char>); 2] = [
    (&["소문자", "대소문자", "lowercase", "lower-case"], 'a'..='z'),
    (&["대문자", "대소문자", "uppercase", "upper-case", "capital"], 'A'..='Z'),
];

/// The claims of the phrase whose limit or key word is that token, and the tokens that they take.
pub fn at(tokens: &Tokens, at: usize) -> Option<(Vec<Claim>, Range<usize>)> {
    let Some((limit, end)) = terms::limit(tokens, at) else { return key_word(tokens, at) };
    let (before, after) = (tokens.joined(at.saturating_sub(5)..at), tokens.joined(end..end + 5));
    if let Some(range) = range(tokens, &before, &limit, at..end) {
        return Some(range);
    }
    let starts = |phrases: &[&str], text: &str| phrases.iter().any(|it| text.starts_with(it));
    let mut rests = vec![&after[..]];
    for _ in 0..2 {
        let last = rests[rests.len() - 1];
        let syllable = || last.strip_prefix(|it| ('가'..='힣').contains(&it));
        rests.extend(UNITS.iter().find_map(|unit| last.strip_prefix(unit)).or_else(syllable));
    }
    let following = rests.iter().find_map(|rest| AFTER.iter().find(|it| starts(it.0, rest)));
    if let Some((_, side)) = following {
        let words = (end..end + 3).take_while(|it| tokens.kind(*it) == Kind::Word).count();
        return Some((vec![bound(limit, *side)], at..end + words));
    }
    let (_, side) =
        BEFORE.iter().find(|(phrases, _)| phrases.iter().any(|it| before.ends_with(it)))?;
    let unit = usize::from(tokens.kind(end) == Kind::Word);
    Some((vec![bound(limit, *side)], at.saturating_sub(1)..end + unit))
}

fn bound(limit: Limit, (is_upper, is_strict): Side) -> Claim {
    let gap = is_strict.into();
    Claim::Bound(Bound { measure: Measure::Value, is_upper, limit, gap, is_implied: false })
}

/// `1~9`, `1부터 9까지`, `1과 9 사이`, `between 1 and 9`, `from 1 to 9` or `in the range [1, 9]`.
fn range(
    tokens: &Tokens,
    before: &str,
    low: &Limit,
    place: Range<usize>,
) -> Option<(Vec<Claim>, Range<usize>)> {
    let (high, end) = terms::limit(tokens, place.end + 1)?;
    let after = tokens.joined(end..end + 2);
    let is_range = match &*tokens.joined(place.end..place.end + 1) {
        "~" => !after.starts_with(['번', '째']),
        "부터" | "에서" | "과" | "와" => {
            after.starts_with("사이") || after.starts_with("까지")
        }
        "and" => before.ends_with("between"),
        "to" => {
            before.ends_with("from") && !before.contains("numbered") || before.ends_with("range")
        }
        "…" => before.ends_with("range"),
        "," => before.ends_with('[') && after.starts_with(']'),
        _ => false,
    };
    let is_numbering = after.contains("번호") || tokens.joined(end..end + 3).contains("번호");
    let has_names = matches!(low, Limit::Integer(Term::Field(_)));
    let claims = vec![bound(low.clone(), AT_LEAST), bound(high, AT_MOST)];
    (is_range && !is_numbering && !has_names).then_some((claims, place.start..end))
}

/// "Positive" and its kin, and the names of alphabets.
fn key_word(tokens: &Tokens, at: usize) -> Option<(Vec<Claim>, Range<usize>)> {
    if tokens.kind(at) != Kind::Word {
        return None;
    }
    let (text, before) = (tokens.joined(at..at + 4), tokens.joined(at.saturating_sub(2)..at));
    let starts = |phrases: &[&str]| phrases.iter().any(|it| text.starts_with(it));
    let alphabets = ALPHABETS.into_iter().filter(|(names, _)| starts(names));
    let letters = alphabets.flat_map(|(_, letters)| letters).collect::<BTreeSet<_>>();
    if !letters.is_empty() {
        return Some((vec![Claim::Letters(letters)], at..at + 1));
    }
    let least = if starts(&["음이아닌", "non-negative", "nonnegative"]) {
        0
    } else if starts(&["자연수", "양의정수", "양수", "positive"]) && !starts(&["자연수의"])
    {
        i128::from(!text.contains("또는0") && !before.contains("0또는"))
    } else {
        return None;
    };
    let limit = Limit::Integer(least.into());
    let bound = Bound { measure: Measure::Value, is_upper: false, limit, gap: 0, is_implied: true };
    Some((vec![Claim::Bound(bound)], at..at + 1))
}
