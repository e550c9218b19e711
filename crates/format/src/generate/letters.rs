//! The letters of words: random, from few letters, periodic, mirrored, or like the word before.

use Structure::{Echo, Palindrome, Periodic, Plain, Runs, Sorted};
use banrye_base::random::Random;

use super::distribution::Direction::{Falling, Rising};
use super::distribution::Distribution;
use crate::syntax::Class;

/// Kept for all the words of one field, so that the rows of a grid look alike.
pub struct Lettering {
    structure: Structure,
    /// The ranks to draw from, some perhaps many times over. Empty for the whole class.
    alphabet: Vec<u32>,
    /// The ranks of the word before, if the next is to echo it.
    last: Vec<u32>,
}

#[derive(Clone, Copy)]
enum Structure {
    Plain,
    Periodic,
    Palindrome,
    Sorted,
    Runs,
    Echo,
}

impl Lettering {
    /// Without a blueprint's base, any letters in any order.
    pub fn of(base: Option<Distribution>, class: &Class) -> Self {
        let (structure, alphabet) = match base {
            Some(Distribution::HIGHEST) => (Plain, vec![class.size() - 1]),
            Some(Distribution::LOWEST) => (Plain, vec![0]),
            Some(Distribution::Trend(Rising)) => (Sorted, Vec::new()),
            Some(Distribution::Trend(Falling)) => (Periodic, Vec::new()),
            _ => (Plain, Vec::new()),
        };
        Self { structure, alphabet, last: Vec::new() }
    }

    pub fn draw(class: &Class, random: &mut Random) -> Self {
        let size = class.size() as usize;
        let mut any = || random.below(size) as u32;
        let (first, second) = (any(), any());
        let alphabet = match random.below(12) {
            0 => vec![first],
            1 => vec![first, second],
            2 => vec![0, size as u32 - 1],
            3 | 4 => vec![0, 1],
            5 => vec![0, 1, 2],
            // Mostly one letter, as in a maze with few walls.
            6 | 7 => (0..24).map(|n| if n < 18 { 0 } else { random.below(size) as u32 }).collect(),
            8 => (0..24).map(|n| if n < 18 { first } else { random.below(size) as u32 }).collect(),
            _ => Vec::new(),
        };
        let special = [Periodic, Palindrome, Sorted, Runs, Echo];
        let structure = if random.one_in(2) { Plain } else { random.pick(&special) };
        Self { structure, alphabet, last: Vec::new() }
    }

    pub fn spell(&mut self, class: &Class, length: usize, random: &mut Random) -> String {
        let (size, period) = (class.size() as usize, 1 + random.below(4));
        let any_rank = |random: &mut Random| match self.alphabet.as_slice() {
            [] => random.below(size) as u32,
            alphabet => random.pick(alphabet),
        };
        let mut ranks = std::mem::take(&mut self.last);
        ranks.truncate(length);
        ranks.reserve_exact(length - ranks.len());
        for at in ranks.len()..length {
            ranks.push(match self.structure {
                Periodic if at >= period => ranks[at - period],
                Palindrome if 2 * at >= length => ranks[length - 1 - at],
                Runs if at > 0 && !random.one_in(2 * period) => ranks[at - 1],
                _ => any_rank(random),
            });
        }
        if let Sorted = self.structure {
            ranks.sort_unstable();
        }
        // Almost having a pattern is as telling as having it.
        if length > 0 && random.one_in(3) {
            ranks[random.below(length)] = any_rank(random);
        }
        let word = ranks.iter().map(|rank| class.letter(*rank)).collect();
        if let Echo = self.structure {
            self.last = ranks;
        }
        word
    }
}

/// Changes letters at random until `letter` occurs `wanted` times, as far as the classes allow.
/// The `spared` letters are counted too, so they are neither added nor overwritten.
pub fn plant(
    pieces: &mut [String],
    classes: &[&Class],
    (letter, wanted): (char, usize),
    spared: &[char],
    random: &mut Random,
) {
    let present: usize = pieces.iter().map(|piece| piece.matches(letter).count()).sum();
    let is_free = |c: char| c != letter && !spared.contains(&c);
    let may_change = |c: char, class: &Class| {
        if present > wanted { c == letter } else { is_free(c) && class.contains(letter) }
    };
    let places_in = |(piece, class): (&String, &&Class)| {
        piece.chars().filter(|c| may_change(*c, class)).count()
    };
    let mut places: usize = pieces.iter().zip(classes).map(places_in).sum();
    let mut changes = present.abs_diff(wanted);
    for (piece, class) in pieces.iter_mut().zip(classes) {
        // Selection sampling: every set of places is as likely, and none has to be listed.
        let change = |old: char| {
            if changes == 0 || !may_change(old, class) {
                return old;
            }
            places -= 1;
            if random.below(places + 1) >= changes {
                return old;
            }
            changes -= 1;
            if present < wanted {
                return letter;
            }
            let start = random.below(class.size() as usize) as u32;
            let ranks = [start].into_iter().chain(0..class.size());
            ranks.map(|rank| class.letter(rank)).find(|c| is_free(*c)).unwrap_or(letter)
        };
        *piece = piece.chars().map(change).collect();
    }
}
