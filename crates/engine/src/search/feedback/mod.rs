//! Inputs that the runs lead to. Counted builds of the solution and the lead tell what each input made
//! them do, the [`Corpus`] keeps those that did something new, and changes to them are tried next.
//!
//! The corpus hears of a batch only when all of it has run, and in its order. So each input depends on
//! the seed alone, however many run at once.

mod corpus;

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_base::random::Random;
use banrye_base::text::fingerprint;
use banrye_code::{Lexical, lex};
use banrye_exec::program::Start;
use banrye_format::{Clues, Input};
use corpus::{Choice, Corpus};

use super::inputs::{Inputs, MOST_BYTES_TO_MUTATE};
use super::source::Described;
use crate::budget::run;
use crate::judge::{Case, Judge, Origin, Runner, Screening};

/// The first batches are short, so that a slow program gets to one that has been led.
const FIRST_BATCH: u64 = 12;
/// The inputs of the first three, between which no blind case comes.
const OPENING: u64 = 7 * FIRST_BATCH;
const LONGEST_BATCH: u64 = 128;
/// So many changes are made before one that gives a new input is given up.
const TRIES: usize = 6;

pub struct Feedback<'s, 'a> {
    judge: &'s Judge<'s>,
    inputs: &'s Inputs<'a>,
    described: Described<'s>,
    counted: [Option<Runner<'s>>; 2],
    /// The first inputs, as they are.
    seeds: &'s [String],
    numbers: Vec<i128>,
    words: Vec<String>,
    corpus: Corpus,
    /// The fingerprints of earlier batches' inputs.
    seen: HashSet<u64>,
    /// The numbers of the next batch's inputs.
    pub batch: Range<u64>,
}

/// One input of a batch, and what came of it.
pub struct Step<'a> {
    /// None if it is illegal.
    pub case: Option<Case<'a>>,
    pub screening: Screening,
    fingerprint: u64,
    input: Input,
    parent: Option<usize>,
}

impl Step<'_> {
    /// It was too long to count, and nothing has led to it: the blind search has many of its kind.
    pub fn is_idle(&self) -> bool {
        self.parent.is_none() && self.screening.counts.iter().flatten().any(|it| it.was_cut)
    }
}

impl<'s, 'a> Feedback<'s, 'a> {
    /// Makes the counted builds. None if the problem's inputs cannot be changed.
    pub fn new(judge: &'s Judge<'s>, inputs: &'s Inputs<'a>) -> Result<Option<Self>> {
        let jury = judge.jury();
        let Some(described) = inputs.to_mutate() else { return Ok(None) };
        let lead = jury.panel.lead().and_then(|it| it.program.program().ok());
        let (numbers, words) =
            constants([judge.solution()].into_iter().chain(lead).map(|it| it.code()));
        let seeds = inputs.known_to_be_legal()?;
        let (counted, (corpus, seen)) = (judge.counted()?, Default::default());
        Ok(Some(Self {
            judge,
            inputs,
            described,
            counted,
            seeds,
            numbers,
            words,
            corpus,
            seen,
            batch: 0..FIRST_BATCH,
        }))
    }

    /// Makes the input of this number, and screens it. None if no new one came of it.
    pub fn step(&self, number: u64) -> Result<Option<Step<'a>>> {
        let Some((input, text, parent)) = self.make(number)? else { return Ok(None) };
        let (fingerprint, origin) =
            (fingerprint(&text), Origin::Mutated(number, self.described.producer()));
        let case =
            self.described.is_legal(&text, Start::Warm)?.then(|| self.inputs.case(text, origin));
        let screening = case.as_ref().map(|it| self.judge.screen(&self.counted, it)).transpose()?;
        Ok(Some(Step {
            case,
            screening: screening.unwrap_or_default(),
            fingerprint,
            input,
            parent,
        }))
    }

    fn make(&self, number: u64) -> Result<Option<(Input, String, Option<usize>)>> {
        let description = self.described.description;
        let read = |text: &str| description.read(text).ok();
        let written = |(input, parent): (Input, _)| {
            let text = description.write(&input);
            let is_new =
                text.len() <= MOST_BYTES_TO_MUTATE && !self.seen.contains(&fingerprint(&text));
            is_new.then_some((input, text, parent))
        };
        // Another stream than the blind case of this number has.
        let random = &mut Random::new(self.inputs.seed, !(number << 8));
        let next = |_| match self.corpus.choose(random).filter(|_| !random.one_in(5)) {
            Some(Choice { place, entry: parent, aim }) => {
                let donor = &self.corpus.choose(random)?.entry.input;
                let clues = Clues {
                    sides: &parent.sides,
                    aim,
                    numbers: &self.numbers,
                    words: &self.words,
                    donor,
                };
                Some((description.havoc(&parent.input, clues, random)?, Some(place)))
            }
            None => {
                let (seed, reach) = (random.between(0..=u64::MAX), 3 + random.up_to(9));
                Some((read(&description.attempt(seed, reach, MOST_BYTES_TO_MUTATE)?)?, None))
            }
        };
        let seed = self.seeds.get(number as usize / 2).filter(|_| number.is_multiple_of(2));
        let seed = seed.and_then(|it| Some((read(it)?, None)));
        Ok(seed.into_iter().chain((0..TRIES).filter_map(next)).find_map(written))
    }

    /// Takes the steps of the batch, in their order. Gives the number of blind cases that are due then,
    /// which is more where its runs were dear, as they were counted.
    pub fn hear(&mut self, steps: Vec<Step>) -> u64 {
        let (mut cost, count) = (Duration::ZERO, steps.len().max(1) as u32);
        for Step { case, screening, fingerprint, input, parent } in steps {
            self.seen.insert(fingerprint);
            parent.into_iter().for_each(|place| self.corpus.note_chosen(place));
            for (runner, counts) in self.counted.iter().zip(&screening.counts) {
                let both = runner.as_ref().zip(counts.as_ref());
                cost +=
                    both.map_or(Duration::ZERO, |(it, counts)| it.program.time_of(counts.steps));
            }
            self.corpus.hear(input, case.map_or(0, |it| it.input.len()), &screening);
        }
        let Range { start, end } = self.batch;
        self.batch = end..end + (2 * (end - start)).min(LONGEST_BATCH);
        match cost / count > run::DEAR_TO_COUNT {
            _ if self.is_opening() => 0,
            true => 2 * (end - start),
            false => (end - start) / 2,
        }
    }

    pub fn is_opening(&self) -> bool {
        self.batch.end <= OPENING
    }
}

/// The numbers and the short strings that the sources spell out. A letter is also its code.
fn constants<'c>(sources: impl Iterator<Item = &'c str>) -> (Vec<i128>, Vec<String>) {
    const LONGEST_WORD: usize = 24;
    let (mut numbers, mut words) = (Vec::new(), Vec::new());
    for lexeme in sources.flat_map(lex) {
        match lexeme.kind {
            Lexical::Number => {
                let digits =
                    lexeme.text.trim_end_matches(char::is_alphabetic).replace(['_', '\''], "");
                numbers.extend(
                    digits.parse().ok().or(digits.parse::<f64>().ok().map(|it| it as i128)),
                );
            }
            Lexical::String | Lexical::Character => {
                let word = lexeme.text.trim_matches(['"', '\'', '`']);
                if let &[letter] = word.as_bytes() {
                    numbers.push(letter.into());
                }
                words.extend((1..=LONGEST_WORD).contains(&word.len()).then(|| word.to_owned()));
            }
            _ => {}
        }
    }
    numbers.sort_unstable();
    numbers.dedup();
    words.sort_unstable();
    words.dedup();
    (numbers, words)
}
