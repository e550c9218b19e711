//! The letters that the constraints allow a string.

use std::collections::{BTreeMap, BTreeSet};

use super::Rule;
use super::model::{Kind, Model, NodeId};
use super::reading::Reading;
use crate::learn::pattern;

pub fn read(model: &Model, reading: &mut Reading) {
    let mut found: BTreeMap<NodeId, (BTreeSet<char>, usize)> = BTreeMap::new();
    let lists_letters = pattern!(
        r"(?i)이루어|이뤄|구성|이외|한정|문자열|또는|중 하나|consist|contain|composed|made up|either|\bor\b|\bis an? "
    );
    for (at, sentence) in reading.sentences.iter_mut().enumerate() {
        if !lists_letters.is_match(&sentence.text)
            || pattern!(r"(?i)return|예를|e\.g\.|i\.e\.").is_match(&sentence.text)
        {
            continue;
        }
        for id in model.ids().filter(|it| model.is_word(*it)) {
            let seen = model.letters(id);
            let mut letters = named(&sentence.text, &seen);
            let is_a_part = model.nodes[id]
                .parent
                .is_some_and(|it| matches!(model.nodes[it].kind, Kind::Forms(_)));
            letters.retain(|it| !is_a_part || it.is_alphanumeric());
            let is_meant = match sentence.subjects.contains(&model.root(id)) && !is_a_part {
                true => !letters.is_disjoint(&seen),
                false => {
                    !letters.is_empty()
                        && letters.is_superset(&seen)
                        && (sentence.subjects.is_empty() || is_a_part)
                        && !found.contains_key(&id)
                }
            };
            if is_meant {
                found.entry(id).or_insert((seen, at)).0.extend(letters);
                sentence.gives_letters = true;
            }
        }
    }
    found
        .into_iter()
        .for_each(|(id, (letters, at))| reading.add(Rule::Letters(id, letters), at, true));
}

fn named(sentence: &str, seen: &BTreeSet<char>) -> BTreeSet<char> {
    let mut letters = BTreeSet::new();
    let ranges = pattern!(
        r#"(?:^|\W)(\w)['"’]? ?(?:~|-|to|부터|과) ?['"‘`]?(\w)(?:\W|까지|$)|\['(\w)', '(\w)'\]"#
    );
    for found in ranges.captures_iter(sentence) {
        let ends =
            Vec::from_iter(found.iter().skip(1).flatten().flat_map(|it| it.as_str().chars()));
        // Without 사이, 과 is a plain "and".
        if found[0].contains('과') && !sentence.contains("사이") {
            letters.extend(ends.iter().filter(|it| it.is_ascii_alphanumeric()));
        } else if let [first, last] = ends[..] {
            letters.extend((first..=last).filter(|it| {
                it.is_ascii_digit() == first.is_ascii_digit() && it.is_alphanumeric()
            }));
        }
    }
    for quoted in pattern!(r#"'(.|[^\w\s']+)'|["“‘](.|[^\w\s"]+)["”’]"#).captures_iter(sentence)
    {
        letters.extend(quoted.iter().skip(1).flatten().flat_map(|it| it.as_str().chars()));
    }
    // Quotes around a row of signs are none of them.
    for signs in pattern!(r#"'([[:punct:]]{4,})'|"([[:punct:]]{4,})"|([[:punct:]]{6,})"#)
        .captures_iter(sentence)
    {
        letters.extend(signs.iter().skip(1).flatten().flat_map(|it| it.as_str().chars()));
    }
    let affirmed = pattern!(
        r"(공백|숫자|[대소]문자)[^,대소]{0,3}(, \S+)? ?(없|포함[하되]지|들어 ?있지)|\b(no|not|without)\b.*"
    )
    .replace_all(sentence, "");
    let has = |pattern: &regex_lite::Regex| pattern.is_match(&affirmed);
    let (lower, upper) = (
        has(pattern!("(?i)소문자|lower(-? ?case|-? and|-? or)")),
        has(pattern!("(?i)대문자|대소문자|upper(-? ?case|-? and|-? or)|capital")),
    );
    let is_any_case = !lower && !upper && has(pattern!("(?i)알파벳|영문|english letters"));
    let classes = [
        (lower || is_any_case && seen.iter().any(char::is_ascii_lowercase), 'a'..='z'),
        (upper || is_any_case && seen.iter().any(char::is_ascii_uppercase), 'A'..='Z'),
        (has(pattern!("숫자|digit")), '0'..='9'),
        (has(pattern!(r"공백|spaces?\b")), ' '..=' '),
        (has(pattern!("(?i)ascii")), ' '..='~'),
    ];
    for (_, class) in classes.into_iter().filter(|it| it.0) {
        // A range of its own, or a few of its letters, say more than the name of the class.
        if letters.range(class.clone()).count() < 2 {
            letters.extend(class);
        }
    }
    letters
}
