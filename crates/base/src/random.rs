//! Random draws that are the same on every platform: all are made from PCG's 64-bit outputs.

use std::hash::BuildHasher;
use std::ops::RangeInclusive;

use hashbrown::{DefaultHashBuilder, HashTable};
use rand::Rng;
use rand_pcg::Pcg64Mcg;

pub struct Random(Pcg64Mcg);

impl Random {
    pub fn new(seed: u64, stream: u64) -> Self {
        // SplitMix64's finaliser, so that neighbouring seeds and streams have nothing in common.
        let mix = |value: u64| {
            let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
            let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
            let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
            value ^ (value >> 31)
        };
        let (high, low) = (mix(seed), mix(mix(seed) ^ stream));
        Self(Pcg64Mcg::new(u128::from(high) << 64 | u128::from(low)))
    }

    /// From 0 to `most`, with a bias under 2⁻³² that is of no concern to a search.
    pub fn up_to(&mut self, most: u128) -> u128 {
        let draw = u128::from(self.0.next_u64());
        if most < 1 << 32 {
            return (draw * (most + 1)) >> 64;
        }
        let wide = draw << 64 | u128::from(self.0.next_u64());
        most.checked_add(1).map_or(wide, |count| wide % count)
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.up_to(count.saturating_sub(1) as u128) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn within(&mut self, range: impl Into<RangeInclusive<i128>>) -> i128 {
        let (low, high) = range.into().into_inner();
        low.wrapping_add_unsigned(self.up_to(high.abs_diff(low)))
    }

    /// [`Self::within`] for unsigned numbers.
    pub fn between(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.within(i128::from(*range.start())..=i128::from(*range.end())) as u64
    }

    /// A number from 1 to `most`, with every count of binary digits equally likely.
    pub fn any_scale(&mut self, most: u64) -> u64 {
        let least = 1 << self.between(0..=most.ilog2().into());
        self.between(least..=most.min(least - 1 + least))
    }

    /// A number from 1 to `most` that is, or is next to, `most` or a power of two or ten.
    pub fn landmark(&mut self, most: u64) -> u64 {
        let mark = match self.below(5) {
            0 => most,
            1 | 2 => 1 << self.between(0..=most.ilog2().into()),
            _ => 10_u64.pow(self.between(0..=most.ilog10().into()) as u32),
        };
        (mark + self.between(0..=2) - 1).clamp(1, most)
    }

    /// From 0 to `most`, under a ceiling whose number of bits is drawn first.
    pub fn any_magnitude(&mut self, most: u128) -> u128 {
        let bits = u128::BITS - most.leading_zeros();
        let dropped = self.below(bits as usize) as u32;
        self.up_to(most >> dropped)
    }

    /// `amount / parts`, rounded up or down so that it is right on average.
    pub fn share(&mut self, amount: u128, parts: u128) -> u128 {
        amount / parts + u128::from(self.up_to(parts - 1) < amount % parts)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// The numbers below `count` in random order.
    pub fn permutation(&mut self, count: u32) -> Vec<u32> {
        let mut numbers: Vec<u32> = (0..count).collect();
        self.shuffle(&mut numbers);
        numbers
    }

    /// `count` different numbers from 0 to `most` in random order, by Floyd's method.
    /// There must be that many, and `count` must be below 2³¹.
    pub fn sample(&mut self, count: usize, most: u128) -> Vec<u128> {
        if most < 2 * count as u128 {
            let all = self.permutation(most as u32 + 1);
            return all.into_iter().take(count).map(u128::from).collect();
        }
        let mut sample: Vec<u128> = Vec::with_capacity(count);
        // Positions in the sample, which take a quarter of the room that its numbers would.
        let mut taken: HashTable<u32> = HashTable::with_capacity(count);
        let hasher = DefaultHashBuilder::default();
        for left in (0..count).rev() {
            let (top, draw) = (most - left as u128, self.up_to(most - left as u128));
            let is_taken = taken.find(hasher.hash_one(draw), |at| sample[*at as usize] == draw);
            sample.push(if is_taken.is_some() { top } else { draw });
            let (last, hash) =
                (sample.len() as u32 - 1, |at: &u32| hasher.hash_one(sample[*at as usize]));
            taken.insert_unique(hash(&last), last, hash);
        }
        self.shuffle(&mut sample);
        sample
    }
}
