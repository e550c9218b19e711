//! A few levels in a row, which a list follows at any length. The hunt evolves these.

use banrye_base::random::Random;

use super::distribution::{Level, Round};

const MOST_LEVELS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    levels: [Level; MOST_LEVELS],
    length: usize,
    pace: Pace,
}

/// How long a list stays at each level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Each row starts one further, so two levels make a chessboard.
    OneRound,
    /// For the square root of its length.
    Bursts,
    /// It goes through them once: all pushes, and then all pops.
    Phases,
}

impl Pattern {
    pub fn of(first: Level, second: Level, pace: Pace) -> Self {
        Self { levels: [first, second, first, second], length: 2, pace }
    }

    pub fn level(self, column: Round, row: Round) -> Level {
        let length = self.length as u128;
        let step = match self.pace {
            Pace::OneRound => column.index + row.index,
            Pace::Bursts => column.index / column.count.isqrt(),
            Pace::Phases => column.index * length / column.count,
        };
        self.levels[(step % length) as usize]
    }

    /// With one thing changed. A new level is one of `levels`.
    pub fn varied(mut self, levels: &[Level], random: &mut Random) -> Self {
        match random.below(4) {
            0 => self.pace = random.pick(&[Pace::OneRound, Pace::Bursts, Pace::Phases]),
            1 if self.length < MOST_LEVELS => {
                self.levels[self.length] = random.pick(levels);
                self.length += 1;
            }
            _ => self.levels[random.below(self.length)] = random.pick(levels),
        }
        self
    }
}
