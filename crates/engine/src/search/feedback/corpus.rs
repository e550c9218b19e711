//! The inputs that are worth changing: for each thing that a run has shown, the best that shows it.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use banrye_base::random::Random;
use banrye_base::text::fingerprint;
use banrye_format::Input;

use crate::judge::Screening;

/// Of an output, only so many words are looked at.
const ANSWER_WORDS: usize = 6;
/// One of so many features is chosen, the one that has had least attention.
const TOURNAMENT: usize = 4;

/// Something that a run has shown. A branch is told by its program and its key.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Feature {
    /// It was taken about so often.
    Taken((usize, u64), u32),
    /// It was not, as its comparison came out unequal.
    Missed((usize, u64)),
    /// A kind of word at this place of the answer.
    Answer(usize, u64),
}

pub struct Entry {
    pub input: Input,
    /// Of the comparisons that no input had made equal, when this one came.
    pub sides: Vec<[i128; 2]>,
}

struct Champion {
    feature: Feature,
    entry: Arc<Entry>,
    /// Lower is better: how far a comparison is from equal, and then the input's bytes.
    rank: (u128, usize),
    /// How many inputs have done as well, and how often this one was changed.
    attention: u64,
}

#[derive(Default)]
pub struct Corpus {
    /// In the order in which they came, so that a choice rests on the seed alone.
    champions: Vec<Champion>,
    places: HashMap<Feature, usize>,
    taken: HashSet<(usize, u64)>,
}

impl Corpus {
    /// An input to change, and its place for [`Self::note_chosen`].
    pub fn choose(&self, random: &mut Random) -> Option<(usize, &Entry)> {
        let count = Some(self.champions.len()).filter(|it| *it > 0)?;
        let rivals = 1 + random.below(2 * TOURNAMENT);
        let attention = |at: &usize| match self.champions[*at].feature {
            Feature::Missed(branch) if self.taken.contains(&branch) => u64::MAX,
            _ => self.champions[*at].attention,
        };
        let place = (0..rivals).map(|_| random.below(count)).min_by_key(attention)?;
        Some((place, &self.champions[place].entry))
    }

    pub fn note_chosen(&mut self, place: usize) {
        self.champions[place].attention += 1;
    }

    /// Keeps an input that has passed, for whatever it shows first or best.
    pub fn hear(&mut self, input: Input, bytes: usize, screening: &Screening) {
        let Some(output) = &screening.passing_output else { return };
        let counts =
            || (0..).zip(&screening.counts).filter_map(|(at, it)| Some((at, it.as_ref()?)));
        let (mut shown, mut sides) = (Vec::new(), Vec::new());
        for (program, counts) in counts() {
            for &(key, times) in &counts.branches {
                let feature = Feature::Taken((program, key), bucket(times));
                if !self.places.contains_key(&feature) {
                    self.taken.insert((program, key));
                }
                shown.push((feature, 0));
            }
            let missed = counts.comparisons.iter().map(|it| ((program, it.if_equal), it.sides));
            for (branch, pair) in missed.filter(|(it, _)| !self.taken.contains(it)) {
                shown.push((Feature::Missed(branch), pair[0].abs_diff(pair[1])));
                sides.push(pair);
            }
        }
        let words = output.split(|it| b" \n,".contains(it)).take(ANSWER_WORDS).enumerate();
        shown.extend(words.map(|(at, word)| (Feature::Answer(at.min(1), kind_of(word)), 0)));

        let entry = Arc::new(Entry { input, sides });
        for (feature, distance) in shown {
            let (rank, place) = ((distance, bytes), self.champions.len());
            let place = *self.places.entry(feature).or_insert(place);
            let Some(champion) = self.champions.get_mut(place) else {
                self.champions.push(Champion { feature, entry: entry.clone(), rank, attention: 0 });
                continue;
            };
            match distance.cmp(&champion.rank.0) {
                std::cmp::Ordering::Less => champion.attention /= 2,
                std::cmp::Ordering::Equal => champion.attention += 1,
                std::cmp::Ordering::Greater => {}
            }
            // An equal takes its place, so that a feature's input keeps moving.
            if rank <= champion.rank {
                (champion.entry, champion.rank) = (entry.clone(), rank);
            }
        }
    }
}

/// Small counts each stand for themselves.
fn bucket(times: u64) -> u32 {
    const EXACT: u64 = 8;
    if times <= EXACT { times as u32 } else { EXACT as u32 + times.ilog2() }
}

/// Words go by their length and how they start: `YES`, `-1`, `0`, or a number of nine digits.
fn kind_of(word: &[u8]) -> u64 {
    let start = word.first().filter(|it| word.len() <= 2 || !it.is_ascii_digit());
    fingerprint(&(bucket(word.len() as u64), start))
}
