//! One word's text to the pieces of its pattern.

use fixedbitset::FixedBitSet;

use crate::syntax::{Class, Id, Syntax};
use crate::walk::Interval;

/// Matching takes a step or two for each pair of a piece and a letter.
pub const MAX_MATCHING: usize = 1 << 29;

/// The letters of each piece, with the earlier pieces as long as they can be.
pub fn split(
    syntax: &Syntax,
    pieces: &[Id],
    lengths: &[Interval],
    word: &str,
) -> Option<Vec<String>> {
    let classes: Vec<_> = pieces.iter().filter_map(|piece| syntax[*piece].class()).collect();
    if let ([class], [length]) = (classes.as_slice(), lengths) {
        let fits = length.contains(word.chars().count() as i128);
        return (fits && word.chars().all(|c| class.contains(c))).then(|| vec![word.to_owned()]);
    }
    let mut matcher = Matcher::new(&classes, lengths, word)?;
    let (mut rest, mut start) = (word, 0);
    let take = |(piece, class): (usize, &&Class)| {
        let allowed = rest.chars().take(matcher.capped(lengths[piece].high));
        let run = allowed.take_while(|c| class.contains(*c)).count();
        let finishes = matcher.take_row(piece + 1)?;
        let length = (0..=run).rfind(|length| finishes.contains(start + length))?;
        let (text, after) = rest.split_at(rest.chars().take(length).map(char::len_utf8).sum());
        (rest, start) = (after, start + length);
        Some(text.to_owned())
    };
    classes.iter().enumerate().map(take).collect()
}

/// Row k holds i if the pieces from the k-th on can take exactly the letters from the i-th on.
///
/// Rows are made last to first and used first to last. All of them would take a bit for each piece
/// and letter, so only every √pieces-th is kept, and those between are made again when needed.
struct Matcher<'a> {
    classes: &'a [&'a Class],
    lengths: &'a [Interval],
    word: &'a str,
    letters: usize,
    rows: Vec<Option<FixedBitSet>>,
}

impl<'a> Matcher<'a> {
    /// `None` if the word does not fit.
    fn new(classes: &'a [&'a Class], lengths: &'a [Interval], word: &'a str) -> Option<Self> {
        let (pieces, letters) = (classes.len(), word.chars().count());
        let mut matcher = Self { classes, lengths, word, letters, rows: vec![None; pieces + 1] };
        let (stride, mut row) = (pieces.isqrt().max(8), FixedBitSet::with_capacity(letters + 1));
        row.insert(letters);
        for after in (1..=pieces).rev() {
            let earlier = matcher.row_before(after, &row);
            let is_kept = after == pieces || after < stride || after % stride == 0;
            matcher.rows[after] = Some(std::mem::replace(&mut row, earlier)).filter(|_| is_kept);
        }
        row.contains(0).then_some(matcher)
    }

    fn capped(&self, length: i128) -> usize {
        length.min(self.letters as i128 + 1) as usize
    }

    fn take_row(&mut self, wanted: usize) -> Option<FixedBitSet> {
        let kept = (wanted..self.rows.len()).find(|row| self.rows[*row].is_some())?;
        for after in (wanted + 1..=kept).rev() {
            self.rows[after - 1] = Some(self.row_before(after, self.rows[after].as_ref()?));
        }
        self.rows[wanted].take()
    }

    fn row_before(&self, after: usize, finishes: &FixedBitSet) -> FixedBitSet {
        let (class, length) = (self.classes[after - 1], self.lengths[after - 1]);
        let (shortest, longest) = (self.capped(length.low), self.capped(length.high));
        let mut row = FixedBitSet::with_capacity(self.letters + 1);
        let (mut run, mut nearest_end) = (0, None);
        let fits = self.word.chars().rev().map(|letter| class.contains(letter));
        for (start, fits) in (0..=self.letters).rev().zip([false].into_iter().chain(fits)) {
            run = if fits { run + 1 } else { 0 };
            if finishes.contains(start + shortest) {
                nearest_end = Some(start + shortest);
            }
            row.set(start, nearest_end.is_some_and(|end| end <= start + run.min(longest)));
        }
        row
    }
}
