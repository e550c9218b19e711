//! testlib's patterns, as far as the input language has the like.

use std::collections::BTreeSet;
use std::iter::Peekable;
use std::str::Chars;

#[derive(PartialEq, Eq)]
pub struct Run {
    /// None for a class that says what is barred, as `[^ ]` does.
    pub letters: Option<BTreeSet<char>>,
    pub least: i128,
    pub most: Option<i128>,
}

/// The runs of each alternative. None if it has a group inside it.
pub fn alternatives(pattern: &str) -> Option<Vec<Vec<Run>>> {
    let unwrapped = pattern.strip_prefix('(').and_then(|inner| inner.strip_suffix(')'));
    let mut rest = unwrapped.unwrap_or(pattern).chars().peekable();
    let mut alternatives = vec![Vec::new()];
    while let Some(first) = rest.next() {
        let letters = match first {
            '(' | ')' => return None,
            ' ' => continue,
            '|' => {
                alternatives.push(Vec::new());
                continue;
            }
            '[' => class(&mut rest)?,
            '\\' => Some([rest.next()?].into()),
            letter => Some([letter].into()),
        };
        let (least, most) = count(&mut rest)?;
        alternatives.last_mut()?.push(Run { letters, least, most });
    }
    Some(alternatives)
}

/// The one word that the runs allow, if there is just one.
pub fn literal(runs: &[Run]) -> Option<String> {
    let letter = |run: &Run| {
        let letters = run.letters.as_ref().filter(|letters| letters.len() == 1)?;
        letters.first().copied().filter(|_| (run.least, run.most) == (1, Some(1)))
    };
    runs.iter().map(letter).collect()
}

fn class(rest: &mut Peekable<Chars>) -> Option<Option<BTreeSet<char>>> {
    let (is_negated, mut letters) = (rest.next_if_eq(&'^').is_some(), BTreeSet::new());
    let mut range_start = None;
    loop {
        let letter = match rest.next()? {
            ']' => return Some((!is_negated).then_some(letters)),
            ' ' => continue,
            '-' if let Some(first) = range_start.filter(|_| rest.peek() != Some(&']')) => {
                rest.next_if_eq(&'\\');
                letters.extend(first..=rest.next()?);
                range_start = None;
                continue;
            }
            '\\' => rest.next()?,
            letter => letter,
        };
        letters.insert(letter);
        range_start = Some(letter);
    }
}

fn count(rest: &mut Peekable<Chars>) -> Option<(i128, Option<i128>)> {
    Some(match rest.next_if(|sign| "?*+{".contains(*sign)) {
        None => (1, Some(1)),
        Some('?') => (0, Some(1)),
        Some('*') => (0, None),
        Some('+') => (1, None),
        Some(_) => {
            let inside: String = rest.take_while(|c| *c != '}').collect();
            let mut ends = inside.split(',').filter_map(|end| end.trim().parse::<u32>().ok());
            let least = ends.next()?;
            (least.into(), Some(ends.next().unwrap_or(least).into()))
        }
    })
}
