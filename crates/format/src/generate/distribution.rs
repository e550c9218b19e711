//! The one vocabulary of what a field's values are like. It serves numbers, choices and letters,
//! in a random case as in a blueprint.

use banrye_base::random::Random;

use super::arrangement::Arrangement;
use super::branching::Branching;
use super::pattern::Pattern;
use super::topology::Topology;
use crate::walk::{Interval, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Distribution {
    Uniform,
    /// Every value is at this level. It is the only distribution of a count.
    At(Level),
    /// Within this distance of the value nearest to zero.
    Small(u128),
    AnyMagnitude,
    /// Within this distance of the upper bound.
    High(u128),
    Low(u128),
    /// In the highest sixteenth of the range.
    Top,
    Hard,
    /// The bounds and the value nearest to zero.
    Bounds,
    /// At most this many different values.
    Few(usize),
    /// Each round draws from its own part of the range.
    Trend(Direction),
    /// Rising along the rows and the columns, so that monotone paths are countless.
    Slope,
    /// Close to the value drawn just before, of whatever field.
    Near,
    /// Another distribution for every value.
    Mixed,
    /// The first level, but for the second in some places.
    Mostly(Level, Level, Places),
    Following(Pattern),
    /// Words that differ only in their last few letters.
    CommonPrefix,
    /// Worked out for all the rounds at once.
    List(Arrangement),
    /// Of the first end of an edge.
    Graph(Topology),
    /// Of the lifts of a binary tree.
    Tree(Branching),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Rising,
    Falling,
}

/// A place in a range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// So far above the lower bound.
    Above(u8),
    Root,
    /// So many 256ths of the way up.
    Portion(u8),
    High,
    /// The highest prime, which trial division takes longest over.
    Prime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Places {
    First,
    Last,
    Scattered,
}

/// Where a value is drawn.
pub struct Spot<'a> {
    pub range: Interval,
    pub previous: i128,
    /// In its list or word.
    pub column: Round,
    /// Of that list or word in a table.
    pub row: Round,
    /// The field's own: the values of [`Distribution::Few`], or what is costly to work out.
    pub memory: &'a mut Vec<i128>,
}

#[derive(Clone, Copy)]
pub struct Round {
    pub index: u128,
    pub count: u128,
}

impl Round {
    pub const ONLY: Self = Self { index: 0, count: 1 };

    /// Of the repeat that has so many others between it and the walk.
    pub fn of(state: &State, depth: usize) -> Self {
        let frame = state.frames.iter().rev().filter(|frame| frame.repeat.is_some()).nth(depth);
        frame.map_or(Self::ONLY, |frame| Self {
            index: frame.round as u128,
            count: frame.round as u128 + frame.rounds_left as u128 + 1,
        })
    }

    fn to_go(self) -> u128 {
        self.count - 1 - self.index
    }
}

impl Level {
    pub const LOW: Self = Self::Above(0);
    pub const MIDDLE: Self = Self::Portion(128);

    pub fn of(self, range: Interval) -> i128 {
        range.clamp(match self {
            Level::Above(distance) => range.low.saturating_add(distance.into()),
            Level::Root => range.high.max(0).isqrt(),
            Level::Portion(parts) => {
                let (span, parts) = (range.span(), u128::from(parts));
                range.low.saturating_add_unsigned(span / 256 * parts + span % 256 * parts / 256)
            }
            Level::High => range.high,
            Level::Prime => {
                let mut downwards = (2..=u64::try_from(range.high).unwrap_or(0)).rev();
                downwards.find(|it| primal_check::miller_rabin(*it)).map_or(range.high, i128::from)
            }
        })
    }
}

impl Direction {
    /// How many of `count` values are below the one at `index`.
    pub fn rank(self, index: u128, count: u128) -> u128 {
        if self == Self::Rising { index } else { count - 1 - index }
    }
}

impl Distribution {
    pub const HIGHEST: Self = Self::High(0);
    pub const LOWEST: Self = Self::Low(0);

    pub fn draw(random: &mut Random) -> Self {
        match random.below(24) {
            0..4 => Self::Uniform,
            4..10 => Self::Small(random.pick(&[1, 2, 3, 5, 5, 10, 10, 20, 100, 1000])),
            10..12 => Self::AnyMagnitude,
            12 | 13 => Self::High(random.pick(&[0, 1, 3, 100])),
            14 => Self::Low(random.pick(&[0, 1, 3, 100])),
            15 | 16 => Self::Hard,
            17 => Self::Bounds,
            18 => Self::Few(random.pick(&[1, 2, 3])),
            19 => Self::Trend(Direction::Rising),
            20 => Self::Trend(Direction::Falling),
            21 => Self::Near,
            _ => Self::Mixed,
        }
    }

    pub fn value(self, spot: Spot, random: &mut Random) -> i128 {
        const DIFFERING_LETTERS: u128 = 6;
        let Spot { range, previous, column, row, .. } = spot;
        match self {
            Self::CommonPrefix if column.to_go() >= DIFFERING_LETTERS => range.low,
            Self::Uniform | Self::CommonPrefix | Self::Graph(_) | Self::Tree(_) => {
                random.within(range)
            }
            Self::At(Level::Prime) => {
                if !matches!(spot.memory[..], [high, _] if high == range.high) {
                    *spot.memory = vec![range.high, Level::Prime.of(range)];
                }
                range.clamp(spot.memory[1])
            }
            Self::At(level) => level.of(range),
            Self::Small(distance) => random.within(range.simplest_part(distance)),
            Self::AnyMagnitude => {
                let distance = random.any_magnitude(range.span());
                random.within(range.simplest_part(distance))
            }
            Self::High(distance) => {
                range.high.saturating_sub_unsigned(random.up_to(distance.min(range.span())))
            }
            Self::Low(distance) => {
                range.low.saturating_add_unsigned(random.up_to(distance.min(range.span())))
            }
            Self::Top => Self::High(range.span() / 16).value(spot, random),
            Self::Hard => hard(range, random),
            Self::Bounds => random.pick(&[range.low, range.high, range.high, range.simplest()]),
            Self::Few(most) => {
                if spot.memory.len() < most {
                    let drawn =
                        if random.one_in(2) { hard(range, random) } else { random.within(range) };
                    spot.memory.push(drawn);
                }
                range.clamp(random.pick(spot.memory))
            }
            Self::Trend(direction) => {
                let (step, rounds) = (direction.rank(column.index, column.count), column.count);
                let offset = match range.span() / rounds {
                    0 => range.span().saturating_add(1).saturating_mul(step) / rounds,
                    width => width * step + random.up_to(width - u128::from(rounds > 1)),
                };
                range.clamp(range.low.saturating_add_unsigned(offset))
            }
            Self::Slope => {
                let (index, count) = (column.index + row.index, column.count + row.count - 1);
                let diagonal = Spot { column: Round { index, count }, ..spot };
                Self::Trend(Direction::Rising).value(diagonal, random)
            }
            Self::Near if range.contains(previous) && previous != 0 => {
                range.clamp(previous.saturating_add(random.within(Interval::new(-2, 2))))
            }
            Self::Near => Self::AnyMagnitude.value(spot, random),
            Self::Mixed => Self::draw(random).value(spot, random),
            Self::Mostly(common, odd, places) => {
                let is_odd = match places {
                    Places::First => column.index + row.index == 0,
                    Places::Last => column.to_go() + row.to_go() == 0,
                    Places::Scattered => random.one_in(10),
                };
                if is_odd { odd.of(range) } else { common.of(range) }
            }
            Self::Following(pattern) => pattern.level(column, row).of(range),
            Self::List(arrangement) => {
                if spot.memory.len() as u128 != column.count {
                    *spot.memory = arrangement.values(column.count as usize, range);
                }
                range.clamp(spot.memory[column.index as usize])
            }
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
