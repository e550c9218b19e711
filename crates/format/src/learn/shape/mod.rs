//! From samples to the shapes that they may have.
//!
//! [`search`] finds the [`outline`]s that cover every sample: which numbers count which lines and
//! values. [`describe`] gathers the values of each place in an outline into a [`column`], and makes
//! a sketch that allows just what was seen. The shrinker gets that sketch with [`rules`] added.

mod column;
mod count;
mod describe;
mod lines;
mod outline;
mod rules;
mod search;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet, HashSet};

use banrye_base::text::Locale;
pub use column::Column;
pub use describe::any_lines;
pub use lines::Blanks;
use lines::Line;
use outline::Walk;
use rules::Strictness;
pub use rules::positions;

use super::sketch::{FieldId, Sketch};

/// The search starts on at most so many samples, the shortest, and past the first on so many lines.
const SEARCHED_SAMPLES: usize = 6;
const SEARCHED_LINES: usize = 2_000;
/// How often a sample that the likeliest outline does not cover is added to them.
const MAX_SEARCHES: usize = 5;
/// Each costs the shrinker trials.
const SHRUNK_OUTLINES: usize = 4;
/// The most values that a field of a sketch remembers.
const MAX_SEEN: usize = 32;

/// A sketch that allows just what the samples hold, and what they hold.
#[derive(Clone, Default)]
pub struct Shape<'a> {
    pub sketch: Sketch,
    pub samples: Vec<&'a str>,
    /// Fixed words have none.
    pub columns: BTreeMap<FieldId, Column<'a>>,
    /// The fields that count lines, values or letters.
    pub counts: BTreeSet<FieldId>,
    /// The lower, the likelier.
    pub cost: i32,
}

impl Shape<'_> {
    fn into_sketch(mut self) -> Sketch {
        for (id, column) in self.columns {
            let mut different = HashSet::new();
            let seen = column.tokens.into_iter().filter(|token| different.insert(*token));
            self.sketch.fields[id].seen = seen.take(MAX_SEEN).map(String::from).collect();
            self.sketch.fields[id].may_widen = true;
        }
        self.sketch
    }
}

/// The likeliest first. Each reads all the samples, has the least and the most that was seen for
/// its bounds, and has no rule but that a round differs from the input's ending line.
pub(super) fn sketches(samples: &[&str]) -> Vec<Sketch> {
    let mut found: Vec<Shape> = shapes(samples, Blanks::Kept).collect();
    if samples.iter().any(|it| it.trim_end().lines().any(|line| line.trim().is_empty())) {
        // Without its blank lines an input may be illegal, so such a shape must be far simpler.
        found.extend(shapes(samples, Blanks::Dropped).map(|it| Shape { cost: it.cost + 16, ..it }));
        found.sort_by_key(|shape| shape.cost);
    }
    let mut seen = HashSet::new();
    let sketches = found.into_iter().map(Shape::into_sketch);
    sketches.filter(|it| seen.insert(it.write(Locale::English)) && it.reads_all(samples)).collect()
}

/// For the shrinker, the likeliest first. Not all of them need fit the text.
pub fn descriptions(text: &str) -> impl Iterator<Item = String> {
    let guesses = shapes(&[text], Blanks::Kept)
        .take(SHRUNK_OUTLINES)
        .flat_map(|shape| Strictness::ALL.map(|strictness| rules::with_rules(&shape, strictness)));
    let mut seen = HashSet::new();
    guesses
        .chain(std::iter::once_with(move || any_lines(&[text])))
        .map(|sketch| sketch.write(Locale::English))
        .filter(move |guess| seen.insert(guess.clone()))
}

/// The likeliest first.
pub fn shapes<'a>(
    samples: &[&'a str],
    blanks: Blanks,
) -> impl Iterator<Item = Shape<'a>> + use<'a> {
    let mut texts = samples.to_vec();
    texts.sort_by_key(|text| (text.len(), *text));
    texts.dedup();
    let samples: Vec<Vec<Line>> = texts.iter().map(|text| lines::split(text, blanks)).collect();
    outlines(&samples).into_iter().filter_map(move |found| {
        let samples: Vec<&[Line]> = samples.iter().map(Vec::as_slice).collect();
        let shape = describe::describe(&found.outline, &samples, usize::MAX)?;
        Some(Shape { cost: found.cost, samples: texts.clone(), ..shape })
    })
}

/// `samples` are in rising order of size.
fn outlines(samples: &[Vec<Line>]) -> Vec<search::Found> {
    let short =
        samples.iter().skip(1).take_while(|lines| lines.len() <= SEARCHED_LINES).count() + 1;
    // The very shortest are often alike, and full of numbers that agree by accident.
    let spread = samples.iter().take(short).rev().step_by(short.div_ceil(SEARCHED_SAMPLES));
    let mut searched: Vec<&[Line]> = spread.map(Vec::as_slice).rev().collect();
    let mut found = Vec::new();
    for _ in 0..MAX_SEARCHES {
        found = search::likeliest(&searched);
        let Some(best) = found.first() else { break };
        let is_missed = |lines: &&Vec<Line>| !Walk::new(lines, 0, Vec::new()).covers(&best.outline);
        let Some(missed) = samples.iter().find(is_missed) else { break };
        searched.push(missed);
    }
    found
}
