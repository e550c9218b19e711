//! How the values of one field are spread: uniformly, or in one of the ways that break programs.

use banrye_base::random::Random;

use crate::walk::Interval;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distribution {
    Uniform,
    /// Within this distance of the value nearest to zero.
    Small(u128),
    AnyMagnitude,
    /// Within this distance of the upper bound.
    High(u128),
    Low(u128),
    Middle,
    Hard,
    /// The bounds and the value nearest to zero.
    Extreme,
    /// At most this many different values.
    Few(usize),
    Rising,
    Falling,
    /// Close to the value drawn just before, of whatever field.
    Near,
    /// Another distribution for every value.
    Mixed,
}

/// Where a value is drawn.
pub struct Spot<'a> {
    pub range: Interval,
    pub previous: i128,
    pub round: u128,
    pub rounds: u128,
    /// The values of [`Distribution::Few`] so far.
    pub pool: &'a mut Vec<i128>,
}

impl Distribution {
    pub fn draw(random: &mut Random) -> Self {
        match random.below(24) {
            0..4 => Distribution::Uniform,
            4..10 => Distribution::Small(random.pick(&[1, 2, 3, 5, 5, 10, 10, 20, 100, 1000])),
            10..12 => Distribution::AnyMagnitude,
            12 | 13 => Distribution::High(random.pick(&[0, 1, 3, 100])),
            14 => Distribution::Low(random.pick(&[0, 1, 3, 100])),
            15 | 16 => Distribution::Hard,
            17 => Distribution::Extreme,
            18 => Distribution::Few(random.pick(&[1, 2, 3])),
            19 => Distribution::Rising,
            20 => Distribution::Falling,
            21 => Distribution::Near,
            _ => Distribution::Mixed,
        }
    }

    pub fn value(self, spot: Spot, random: &mut Random) -> i128 {
        let Spot { range, previous, round, rounds, .. } = spot;
        match self {
            Distribution::Uniform => random.within(range),
            Distribution::Small(distance) => random.within(range.simplest_part(distance)),
            Distribution::AnyMagnitude => {
                let distance = random.any_magnitude(range.span());
                random.within(range.simplest_part(distance))
            }
            Distribution::High(distance) => {
                range.high.saturating_sub_unsigned(random.up_to(distance.min(range.span())))
            }
            Distribution::Low(distance) => {
                range.low.saturating_add_unsigned(random.up_to(distance.min(range.span())))
            }
            Distribution::Middle => range.low.saturating_add_unsigned(range.span() / 2),
            Distribution::Hard => hard(range, random),
            Distribution::Extreme => {
                random.pick(&[range.low, range.high, range.high, range.simplest()])
            }
            Distribution::Few(most) => {
                if spot.pool.len() < most {
                    let drawn =
                        if random.one_in(2) { hard(range, random) } else { random.within(range) };
                    spot.pool.push(drawn);
                }
                range.clamp(random.pick(spot.pool))
            }
            Distribution::Rising | Distribution::Falling => {
                let step = if self == Distribution::Rising { round } else { rounds - 1 - round };
                let offset = match range.span() / rounds {
                    0 => range.span().saturating_add(1).saturating_mul(step) / rounds,
                    width => width * step + random.up_to(width - u128::from(rounds > 1)),
                };
                range.clamp(range.low.saturating_add_unsigned(offset))
            }
            Distribution::Near if range.contains(previous) && previous != 0 => {
                range.clamp(previous.saturating_add(random.within(Interval::new(-2, 2))))
            }
            Distribution::Near => Distribution::AnyMagnitude.value(spot, random),
            Distribution::Mixed => Distribution::draw(random).value(spot, random),
        }
    }
}

/// A value at which programs tend to go wrong, or its neighbour.
pub fn hard(range: Interval, random: &mut Random) -> i128 {
    let farthest = range.abs().high.max(1);
    for _ in 0..4 {
        let root = random.any_magnitude(farthest.isqrt() as u128) as i128;
        let magnitude = match random.below(8) {
            0 => 0,
            1 | 2 => 1 << random.below(farthest.ilog2() as usize + 1),
            3 => 10_i128.pow(random.below(farthest.ilog10() as usize + 1) as u32),
            4 => root * root,
            5 => root.saturating_mul(root + 1) >> random.below(2),
            _ => break,
        };
        let signed = if range.low < 0 && random.one_in(2) { -magnitude } else { magnitude };
        let value = signed.saturating_add(random.within(Interval::new(-1, 1)));
        if range.contains(value) {
            return value;
        }
    }
    let inwards = random.pick(&[0, 0, 1, 2]);
    let ends = [range.low.saturating_add(inwards), range.high.saturating_sub(inwards)];
    range.clamp(random.pick(&ends))
}
