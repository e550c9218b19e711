//! What a blueprint can ask of one field. The same forms serve numbers, choices and letters.

use banrye_base::random::Random;

use super::distribution::{Distribution, Spot};
use super::order::Order;
use super::topology::Topology;
use crate::walk::{Interval, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Every value is at this level. It is the only form of a count.
    Level(Level),
    Spread(Distribution),
    Order(Order),
    /// The first level, but for the second in some places.
    Mostly(Level, Level, Places),
    /// Rising along the rows and the columns, so that monotone paths are countless.
    Slope,
    /// Words that differ only in their last few letters.
    CommonPrefix,
    /// Of the first end of an edge.
    Graph(Topology),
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
    /// Like the black squares of a chessboard.
    Alternate,
}

/// Where a value stands in its list or word, and where that stands in a table.
#[derive(Clone, Copy)]
pub struct Cell {
    pub column: Round,
    pub row: Round,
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

impl Form {
    /// `memory` is the field's own, and keeps what is too costly to work out for each value.
    pub fn value(
        self,
        Cell { column, row }: Cell,
        range: Interval,
        memory: &mut Vec<i128>,
        random: &mut Random,
    ) -> i128 {
        const DIFFERING_LETTERS: u128 = 6;
        let spot = |round, rounds, pool| Spot { range, previous: range.low, round, rounds, pool };
        match self {
            Form::Level(Level::Prime) => {
                if memory.first() != Some(&range.high) {
                    *memory = vec![range.high, Level::Prime.of(range)];
                }
                range.clamp(memory[1])
            }
            Form::Level(level) => level.of(range),
            Form::Spread(spread) => spread.value(spot(column.index, column.count, memory), random),
            Form::Order(order) => {
                if memory.len() as u128 != column.count {
                    *memory = order.values(column.count as usize, range);
                }
                range.clamp(memory[column.index as usize])
            }
            Form::Mostly(common, odd, places) => {
                let is_odd = match places {
                    Places::First => column.index + row.index == 0,
                    Places::Last => column.to_go() + row.to_go() == 0,
                    Places::Scattered => random.one_in(10),
                    Places::Alternate => (column.index + row.index) % 2 == 1,
                };
                if is_odd { odd.of(range) } else { common.of(range) }
            }
            Form::Slope => {
                let spot = spot(column.index + row.index, column.count + row.count - 1, memory);
                Distribution::Rising.value(spot, random)
            }
            Form::CommonPrefix if column.to_go() >= DIFFERING_LETTERS => range.low,
            Form::CommonPrefix | Form::Graph(_) => random.within(range),
        }
    }
}
