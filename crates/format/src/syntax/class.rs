//! The letters that a piece of a word may hold, ranked in the order that they are listed.

/// Whether the character only separates values.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}

#[derive(Debug, Default)]
pub struct Class {
    /// Disjoint, with both ends included.
    ranges: Vec<(u32, u32)>,
}

impl Class {
    const SURROGATES: (u32, u32) = (0xd800, 0xdfff);

    /// Appends those of `first..=last` that the class lacks.
    pub fn add(&mut self, first: char, last: char) {
        let mut missing = vec![(u32::from(first), u32::from(last))];
        for &(taken_first, taken_last) in self.ranges.iter().chain([&Self::SURROGATES]) {
            let around = |(first, last): (u32, u32)| {
                let below = (first < taken_first).then(|| (first, last.min(taken_first - 1)));
                let above = (last > taken_last).then(|| (first.max(taken_last + 1), last));
                below.into_iter().chain(above)
            };
            missing = missing.into_iter().flat_map(around).collect();
        }
        self.ranges.extend(missing);
    }

    pub fn range_count(&self) -> usize {
        self.ranges.len()
    }

    /// As in `a-z0-9`, with a space made visible.
    pub fn listed(&self) -> String {
        let letter = |code| char::from_u32(code).map_or('?', |it| if it == ' ' { '␣' } else { it });
        let range = |&(first, last): &(u32, u32)| match last - first {
            ..3 => (first..=last).map(letter).collect(),
            _ => format!("{}-{}", letter(first), letter(last)),
        };
        self.ranges.iter().map(range).collect()
    }

    pub fn size(&self) -> u32 {
        self.ranges.iter().map(|(first, last)| last - first + 1).sum()
    }

    pub fn rank(&self, letter: char) -> Option<u32> {
        let (code, mut before) = (u32::from(letter), 0);
        for &(first, last) in &self.ranges {
            if (first..=last).contains(&code) {
                return Some(before + code - first);
            }
            before += last - first + 1;
        }
        None
    }

    pub fn contains(&self, letter: char) -> bool {
        self.rank(letter).is_some()
    }

    /// The letter of this rank, or the last one.
    pub fn letter(&self, mut rank: u32) -> char {
        let mut code = 0;
        for &(first, last) in &self.ranges {
            code = first.saturating_add(rank).min(last);
            match rank.checked_sub(last - first + 1) {
                Some(rest) => rank = rest,
                None => break,
            }
        }
        char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    /// Bytes of the shortest letter.
    pub fn narrowest(&self) -> usize {
        let first = self.ranges.iter().map(|range| range.0).min();
        first.and_then(char::from_u32).map_or(1, char::len_utf8)
    }

    /// Bytes of the longest letter.
    pub fn widest(&self) -> usize {
        let last = self.ranges.iter().map(|range| range.1).max();
        last.and_then(char::from_u32).map_or(1, char::len_utf8)
    }
}
