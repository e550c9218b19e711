//! The inputs that are worth changing: for each thing that a run has shown, the best that shows it.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use banrye_base::random::Random;
use banrye_base::text::fingerprint;
use banrye_exec::program::Comparison;
use banrye_format::Input;

use crate::judge::Screening;

/// Of an output, only so many words are looked at.
const ANSWER_WORDS: usize = 6;
/// Of up to so many features, the one that has had least attention is chosen.
const MOST_RIVALS: usize = 8;
/// A comparison that was missed is new until so many changes have been aimed at it.
const FIRST_AIMS: u64 = 6;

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
    /// Of its comparisons, where they came nearest.
    pub sides: Vec<[i128; 2]>,
}

struct Champion {
    feature: Feature,
    entry: Arc<Entry>,
    /// Of the comparison that it has missed.
    aim: Option<[i128; 2]>,
    /// Lower is better: how far a comparison is from equal, and then the input's bytes.
    rank: (u128, usize),
    /// How often it was changed, and for what is no comparison, how many inputs have shown it.
    attention: u64,
}

#[derive(Default)]
pub struct Corpus {
    /// In the order in which they came, so that a choice rests on the seed alone.
    champions: Vec<Champion>,
    places: HashMap<Feature, usize>,
    taken: HashSet<(usize, u64)>,
    /// The places of the branches that no input has taken.
    missed: Vec<usize>,
}

pub struct Choice<'c> {
    /// For [`Corpus::note_chosen`].
    pub place: usize,
    pub entry: &'c Entry,
    pub aim: Option<[i128; 2]>,
}

impl Corpus {
    /// An input to change.
    pub fn choose(&self, random: &mut Random) -> Option<Choice<'_>> {
        let count = Some(self.champions.len()).filter(|it| *it > 0)?;
        // One step at a comparison mostly does it, if anything does.
        let is_new = self.missed.iter().any(|it| self.champions[*it].attention < FIRST_AIMS);
        let aims = !self.missed.is_empty() && random.below(3) <= usize::from(is_new);
        let rivals = 1 + random.below(MOST_RIVALS);
        let any = |_| if aims { random.pick(&self.missed) } else { random.below(count) };
        let attention = |at: &usize| match self.champions[*at].feature {
            Feature::Missed(branch) if self.taken.contains(&branch) => u64::MAX,
            _ => self.champions[*at].attention,
        };
        let place = (0..rivals).map(any).min_by_key(attention)?;
        let Champion { entry, aim, attention, .. } = &self.champions[place];
        let aim = aim.filter(|_| *attention < FIRST_AIMS || random.one_in(2));
        Some(Choice { place, entry, aim })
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
                shown.push((feature, None));
            }
            for &Comparison { if_equal, sides: pair } in &counts.comparisons {
                let is_missed = !self.taken.contains(&(program, if_equal));
                shown.extend(
                    is_missed.then_some((Feature::Missed((program, if_equal)), Some(pair))),
                );
                // A loop's own test comes within one of its end each time.
                sides.extend((is_missed || pair[0].abs_diff(pair[1]) > 1).then_some(pair));
            }
        }
        let words = output.split(|it| b" \n,".contains(it)).take(ANSWER_WORDS).enumerate();
        shown.extend(words.map(|(at, word)| (Feature::Answer(at.min(1), kind_of(word)), None)));

        let entry = Arc::new(Entry { input, sides });
        for (feature, aim) in shown {
            let distance = aim.map_or(0, |[one, other]| one.abs_diff(other));
            let (rank, place) = ((distance, bytes), self.champions.len());
            let place = *self.places.entry(feature).or_insert(place);
            let Some(champion) = self.champions.get_mut(place) else {
                self.champions.push(Champion {
                    feature,
                    entry: entry.clone(),
                    aim,
                    rank,
                    attention: 0,
                });
                self.missed.extend(aim.map(|_| place));
                continue;
            };
            match distance.cmp(&champion.rank.0) {
                Ordering::Less => champion.attention /= 2,
                Ordering::Equal if aim.is_none() => champion.attention += 1,
                _ => {}
            }
            // An equal takes its place, so that a feature's input keeps moving.
            if rank <= champion.rank {
                (champion.entry, champion.aim, champion.rank) = (entry.clone(), aim, rank);
            }
        }
        self.missed.retain(|it| !matches!(self.champions[*it].feature, Feature::Missed(it) if self.taken.contains(&it)));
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
