//! Random draws that are the same on every platform: none depends on `usize` or on floating point.

use std::ops::RangeInclusive;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub struct Dice(Pcg64Mcg);

impl Dice {
    pub fn new(seed: u64, case: u64) -> Self {
        let scrambled: u64 = Pcg64Mcg::seed_from_u64(seed).random();
        Self(Pcg64Mcg::seed_from_u64(scrambled ^ case))
    }

    pub fn roll(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.0.random_range(range)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() as u64 - 1) as usize]
    }

    /// A number from 1 to `most`, with every count of binary digits equally likely.
    pub fn any_scale(&mut self, most: u64) -> u64 {
        let least = 1 << self.roll(0..=most.ilog2().into());
        self.roll(least..=most.min(least - 1 + least))
    }

    /// A number from 1 to `most` that is, or is next to, `most` or a power of two or ten.
    pub fn landmark(&mut self, most: u64) -> u64 {
        let mark = match self.roll(0..=4) {
            0 => most,
            1 | 2 => 1 << self.roll(0..=most.ilog2().into()),
            _ => 10_u64.pow(self.roll(0..=most.ilog10().into()) as u32),
        };
        (mark + self.roll(0..=2) - 1).clamp(1, most)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.roll(0..=last as u64) as usize);
        }
    }
}
