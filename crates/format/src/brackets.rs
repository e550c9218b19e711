//! What it means for a word's brackets to balance, and how to make them.

use super::syntax::Brackets;

#[derive(Clone, Copy, Debug)]
pub enum Imbalance {
    /// The position counts from 0.
    Stray {
        position: usize,
        closer: char,
    },
    Unclosed(char),
}

/// The brackets that are open after some letters.
pub struct Nesting<'a> {
    pairs: &'a [[char; 2]],
    /// Positions in `pairs`, the innermost last.
    open: Vec<u8>,
}

impl Nesting<'_> {
    pub fn depth(&self) -> usize {
        self.open.len()
    }

    /// Takes the next letter, unless it is a closer that the innermost bracket does not want.
    pub fn push(&mut self, letter: char) -> bool {
        match self.pairs.iter().position(|pair| pair.contains(&letter)) {
            Some(pair) if self.pairs[pair][0] == letter => self.open.push(pair as u8),
            Some(pair) => return self.open.pop_if(|open| usize::from(*open) == pair).is_some(),
            None => {}
        }
        true
    }

    fn innermost(&self) -> Option<[char; 2]> {
        self.open.last().map(|pair| self.pairs[usize::from(*pair)])
    }
}

impl Brackets {
    pub fn nesting(&self) -> Nesting<'_> {
        Nesting { pairs: &self.pairs, open: Vec::new() }
    }

    pub fn check(&self, letters: impl Iterator<Item = char>) -> Result<(), Imbalance> {
        let mut nesting = self.nesting();
        match letters.enumerate().find(|(_, letter)| !nesting.push(*letter)) {
            Some((position, closer)) => Err(Imbalance::Stray { position, closer }),
            None => {
                nesting.innermost().map_or(Ok(()), |[opener, _]| Err(Imbalance::Unclosed(opener)))
            }
        }
    }

    /// A balanced word of the same length, if there is one, that keeps each letter for as long as
    /// the rest can still balance. So a balanced word stays as it is.
    pub fn balanced(&self, word: &str) -> String {
        let (mut nesting, length) = (self.nesting(), word.chars().count());
        let next = |(letter, left): (char, usize)| {
            let pair = self.pairs.iter().find(|pair| pair.contains(&letter));
            let has_room = nesting.depth() < left;
            let letter = match (pair, nesting.innermost()) {
                (None, _) if nesting.depth() <= left => letter,
                (Some([opener, _]), None) if has_room => *opener,
                (Some([opener, _]), _) if has_room && *opener == letter => letter,
                (_, Some([_, closer])) => closer,
                (_, None) => self.filler.unwrap_or(letter),
            };
            nesting.push(letter);
            letter
        };
        word.chars().zip((0..length).rev()).map(next).collect()
    }

    /// The word without the brackets that have no partner.
    pub fn matched(&self, word: &str) -> String {
        let (mut nesting, mut kept, mut openers) = (self.nesting(), Vec::new(), Vec::new());
        for letter in word.chars() {
            if nesting.push(letter) {
                openers.resize(nesting.depth(), kept.len());
                kept.push(Some(letter));
            }
        }
        openers.into_iter().for_each(|at| kept[at] = None);
        kept.into_iter().flatten().collect()
    }
}
