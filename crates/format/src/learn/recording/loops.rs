//! Which lines belong to one loop, where its rounds begin, and what ends it.

use std::collections::{BTreeMap, BTreeSet};

use super::reads::{Line, Site};

/// The heads of the lines that come first in these sequences: those of a loop, or just one.
pub fn first_part(sequences: &[&[Line]]) -> Option<BTreeSet<Site>> {
    let mut successors: BTreeMap<Site, BTreeSet<Site>> = BTreeMap::new();
    for pair in sequences.iter().flat_map(|lines| lines.windows(2)) {
        successors.entry(pair[0].head).or_default().insert(pair[1].head);
    }
    let reachable = |start: Site| {
        let (mut reached, mut open) = (BTreeSet::from([start]), vec![start]);
        while let Some(site) = open.pop() {
            open.extend(
                successors.get(&site).into_iter().flatten().filter(|it| reached.insert(**it)),
            );
        }
        reached
    };
    let starts: BTreeSet<Site> =
        sequences.iter().filter_map(|lines| Some(lines.first()?.head)).collect();
    // What comes earlier reaches all that a later one does, and itself.
    let start = starts.into_iter().max_by_key(|start| reachable(*start).len())?;
    Some(reachable(start).into_iter().filter(|site| reachable(*site).contains(&start)).collect())
}

/// The rounds of each part. A round starts at each line like the first; or, if that line is a
/// loop of its own, at each such line that follows another kind.
pub fn ways_to_split<'t>(parts: &[&'t [Line<'t>]]) -> [Vec<Vec<&'t [Line<'t>]>>; 2] {
    let head = parts.iter().find_map(|part| Some(part.first()?.head));
    let is_head = |line: &Line| Some(line.head) == head;
    let has_others = parts.iter().any(|part| !part.iter().all(is_head));
    [false, has_others].map(|is_nested| {
        let goes_on = |before: &Line, line: &Line| !is_head(line) || is_nested && is_head(before);
        parts.iter().map(|part| part.chunk_by(goes_on).collect()).collect()
    })
}

/// A line such as `0 0`, which the validator reads as it does the start of a round.
pub struct Ending<'t> {
    pub words: Vec<&'t str>,
    /// So many of its first words are enough to tell it from the start of any round.
    pub telling_words: usize,
}

impl<'t> Ending<'t> {
    /// If the last round of every loop is the same one line, which no other round starts with.
    pub fn of(loops: &[Vec<&'t [Line<'t>]>]) -> Option<Self> {
        let words: Vec<&str> = loops.first()?.last()?.first()?.texts().collect();
        let is_it =
            |round: &&[Line]| matches!(round, [line] if line.texts().eq(words.iter().copied()));
        let mut shared = None;
        for rounds in loops {
            let (_, others) = rounds.split_last().filter(|(last, _)| is_it(last))?;
            let common =
                |round: &&[Line]| round[0].texts().zip(&words).take_while(|(a, b)| a == *b).count();
            shared = shared.max(others.iter().map(common).max());
        }
        let telling_words = Some(shared? + 1).filter(|count| *count <= words.len())?;
        let is_writable = words.iter().all(|word| !word.trim().is_empty());
        is_writable.then_some(Self { words, telling_words })
    }

    /// Whether it is likelier an ending than the last of a fixed number of rounds.
    pub fn is_usual(&self) -> bool {
        let is_usual = |word: &&str| ["0", "-1", "#", ".", "*", "END"].contains(word);
        self.words.iter().all(is_usual)
    }
}
