//! The letters of words: random, from few letters, periodic, mirrored, or like the word before.

use crate::format::syntax::Class;
use crate::random::Random;

/// Kept for all the words of one field, so that the rows of a grid look alike.
pub struct Spelling {
    form: Form,
    /// The ranks to draw from, some perhaps many times over. Empty for the whole class.
    alphabet: Vec<u32>,
    last: Vec<u32>,
}

#[derive(Clone, Copy)]
enum Form {
    Plain,
    Periodic,
    Palindrome,
    Sorted,
    Runs,
    Echo,
}

impl Spelling {
    pub fn plain() -> Self {
        Self { form: Form::Plain, alphabet: Vec::new(), last: Vec::new() }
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
        let special = [Form::Periodic, Form::Palindrome, Form::Sorted, Form::Runs, Form::Echo];
        let form = if random.one_in(2) { Form::Plain } else { random.pick(&special) };
        Self { form, alphabet, last: Vec::new() }
    }

    pub fn spell(&mut self, class: &Class, length: usize, random: &mut Random) -> String {
        let (size, period) = (class.size() as usize, 1 + random.below(4));
        let any_rank = |random: &mut Random| match self.alphabet.as_slice() {
            [] => random.below(size) as u32,
            alphabet => random.pick(alphabet),
        };
        let mut ranks: Vec<u32> = Vec::with_capacity(length);
        for at in 0..length {
            ranks.push(match self.form {
                Form::Periodic if at >= period => ranks[at - period],
                Form::Palindrome if 2 * at >= length => ranks[length - 1 - at],
                Form::Runs if at > 0 && !random.one_in(2 * period) => ranks[at - 1],
                Form::Echo if at < self.last.len() => self.last[at],
                _ => any_rank(random),
            });
        }
        if let Form::Sorted = self.form {
            ranks.sort_unstable();
        }
        // Almost having a pattern is as telling as having it.
        if length > 0 && random.one_in(3) {
            ranks[random.below(length)] = any_rank(random);
        }
        let word = ranks.iter().map(|rank| class.letter(*rank)).collect();
        self.last = ranks;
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
    let mut letters: Vec<Vec<char>> = pieces.iter().map(|piece| piece.chars().collect()).collect();
    let present = letters.iter().flatten().filter(|c| **c == letter).count();
    let is_free = |c: char| c != letter && !spared.contains(&c);
    let mut places: Vec<(&mut char, &Class)> = letters
        .iter_mut()
        .zip(classes)
        .flat_map(|(piece, class)| piece.iter_mut().map(move |place| (place, *class)))
        .filter(|(c, class)| {
            if present > wanted { **c == letter } else { is_free(**c) && class.contains(letter) }
        })
        .collect();
    random.shuffle(&mut places);
    for (place, class) in places.into_iter().take(present.abs_diff(wanted)) {
        let start = random.below(class.size() as usize) as u32;
        let mut others = [start].into_iter().chain(0..class.size()).map(|rank| class.letter(rank));
        *place =
            if present > wanted { others.find(|c| is_free(*c)).unwrap_or(letter) } else { letter };
    }
    for (piece, letters) in pieces.iter_mut().zip(letters) {
        *piece = letters.into_iter().collect();
    }
}
