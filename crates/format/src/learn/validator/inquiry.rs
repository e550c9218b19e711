//! The questions that are put to a validator, and what its answers have shown.

use std::collections::HashMap;

use banrye_base::clock::Timer;
use banrye_base::fault::Result;
use banrye_base::text::fingerprint;

use super::{MOST_STUDIED_BYTES, Validator};
use crate::Description;
use crate::learn::sketch::Sketch;

const SAMPLE_SIZE: usize = 32;
/// How far the counts of a sample go above their least.
const REACHES: [u128; 8] = [2, 4, 3, 6, 1, 10, 5, 24];
/// For a whole sample, since the least input of some problems is large.
const SAMPLE_BYTES: usize = 1 << 20;
const MOST_PROBE_BYTES: usize = 24 << 20;
/// All the questions together, each counted as its bytes and so many more.
const BUDGET: usize = 40 << 20;
const COST_OF_A_QUESTION: usize = 12_000;

pub struct Inquiry<'v> {
    pub validator: &'v dyn Validator,
    timer: Timer<'v>,
    /// The shortest first.
    legal: Vec<String>,
    /// By the input's fingerprint.
    answers: HashMap<u64, bool>,
    seed: u64,
    /// The last that gave a legal probe. Its distributions may be all that keeps a long input legal.
    lucky_seed: u64,
    spent: usize,
}

#[derive(Default)]
pub struct Answered {
    pub accepted: usize,
    pub refused: Vec<String>,
}

impl Answered {
    pub fn share(&self) -> f64 {
        self.accepted as f64 / (self.accepted + self.refused.len()).max(1) as f64
    }
}

impl<'v> Inquiry<'v> {
    pub fn new(validator: &'v dyn Validator, timer: Timer<'v>) -> Self {
        Self {
            validator,
            timer,
            legal: Vec::new(),
            answers: HashMap::new(),
            seed: 0,
            lucky_seed: 0,
            spent: 0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.spent >= BUDGET || self.timer.is_up()
    }

    fn accepts(&mut self, inputs: &[String]) -> Result<Vec<bool>> {
        self.spent += inputs.iter().map(|input| input.len() + COST_OF_A_QUESTION).sum::<usize>();
        self.validator.accepts(inputs)
    }

    pub fn ask(&mut self, mut inputs: Vec<String>) -> Result<Answered> {
        inputs.sort_unstable();
        inputs.dedup();
        let (old, new): (Vec<_>, Vec<_>) =
            inputs.into_iter().partition(|input| self.answers.contains_key(&fingerprint(input)));
        for (input, is_legal) in new.iter().zip(self.accepts(&new)?) {
            self.answers.insert(fingerprint(input), is_legal);
            self.legal.extend(is_legal.then(|| input.clone()));
        }
        self.legal.sort_by_key(String::len);
        let (accepted, refused): (Vec<_>, _) =
            old.into_iter().chain(new).partition(|input| self.answers[&fingerprint(input)]);
        Ok(Answered { accepted: accepted.len(), refused })
    }

    /// The shortest legal inputs, as many as are quick to study.
    pub fn studied(&self) -> Vec<String> {
        let mut bytes = 0;
        let fits = |input: &&String| {
            let is_first = bytes == 0;
            bytes += input.len();
            is_first || bytes <= MOST_STUDIED_BYTES
        };
        self.legal.iter().take_while(fits).cloned().collect()
    }

    pub fn is_read_by(&self, description: &Description) -> bool {
        self.legal.iter().all(|input| description.validate(input).is_ok())
    }

    /// Small inputs, of which the sketch may give fewer than are `wanted`, or none.
    pub fn generate(
        &mut self,
        description: &Description,
        wanted: usize,
    ) -> impl Iterator<Item = String> {
        let (first, mut bytes) = (self.seed, 0);
        self.seed += wanted as u64;
        let attempt =
            |seed| description.attempt(seed, REACHES[seed as usize % REACHES.len()], SAMPLE_BYTES);
        (first..self.seed).filter_map(attempt).take_while(move |input| {
            bytes += input.len();
            bytes <= SAMPLE_BYTES
        })
    }

    /// Asks about some of the sketch's small inputs, among those that are `wanted`.
    pub fn sample(
        &mut self,
        sketch: &Sketch,
        wanted: impl Fn(&String) -> bool,
    ) -> Result<Answered> {
        let Some(description) = sketch.description() else { return Ok(Answered::default()) };
        let inputs = self.generate(&description, 4 * SAMPLE_SIZE).filter(wanted).take(SAMPLE_SIZE);
        let inputs = inputs.collect();
        self.ask(inputs)
    }

    /// Whether one of the sketch's least inputs is legal. None if it makes none, or time is up.
    pub fn probe(&mut self, sketch: &Sketch) -> Result<Option<bool>> {
        const TRIES: u64 = 18;
        let lucky = self.lucky_seed;
        let (Some(description), mut answer, mut bytes) = (sketch.description(), None, 0) else {
            return Ok(None);
        };
        for seed in (0..TRIES).map(|it| (it + lucky) % TRIES) {
            if self.is_over() || bytes > SAMPLE_BYTES || answer == Some(true) {
                break;
            }
            let Some(input) = description.attempt(seed, 1 + u128::from(seed / 4), MOST_PROBE_BYTES)
            else {
                bytes += SAMPLE_BYTES / 4;
                continue;
            };
            bytes += input.len();
            answer = self.accepts(&[input])?.pop();
            self.lucky_seed = if answer == Some(true) { seed } else { lucky };
        }
        Ok(answer)
    }
}
