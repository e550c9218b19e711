//! The shapes of binary trees.

use banrye_base::random::Random;

use super::distribution::Direction::{Falling, Rising};
use super::distribution::Distribution;
use crate::binary_tree;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Branching {
    RightChain,
    LeftChain,
    /// A chain that turns at every node.
    Zigzag,
    /// Every level is full, but for the right end of the last.
    Complete,
    /// A chain with a leaf at every node.
    Comb,
    /// Two chains from the root, one to each side.
    Fork,
    /// As a search tree is whose keys came in any order.
    Random,
}

impl Branching {
    pub const ALL: [Self; 7] = [
        Self::RightChain,
        Self::LeftChain,
        Self::Zigzag,
        Self::Complete,
        Self::Comb,
        Self::Fork,
        Self::Random,
    ];

    /// The one that goes with a blueprint's base, or any.
    pub fn of(base: Option<Distribution>, random: &mut Random) -> Self {
        match base {
            Some(Distribution::Uniform | Distribution::Trend(Rising)) => Self::RightChain,
            Some(Distribution::HIGHEST) => Self::LeftChain,
            Some(Distribution::LOWEST) => Self::Complete,
            Some(Distribution::Trend(Falling)) => Self::Zigzag,
            Some(_) => Self::Random,
            None => Self::ALL.get(random.below(16)).copied().unwrap_or(Self::Random),
        }
    }

    pub fn lifts(self, nodes: usize, random: &mut Random) -> Vec<i128> {
        let nodes = nodes as u32;
        // The first `2 × last_level` nodes are by turns on the last level and above it.
        let last_level = nodes + 1 - (1 << nodes.max(1).ilog2());
        let rank = |at: u32| match self {
            Self::RightChain => at,
            Self::LeftChain => nodes - at,
            Self::Zigzag => (2 * at).min(2 * (nodes - 1 - at) + 1),
            Self::Complete if at < 2 * last_level => u32::BITS - (at + 1).trailing_zeros(),
            Self::Complete => u32::BITS - 1 - (at + 1 - last_level).trailing_zeros(),
            Self::Comb => {
                if at % 2 == 1 {
                    at
                } else {
                    u32::MAX
                }
            }
            Self::Fork => at.abs_diff(nodes / 2),
            Self::Random => random.up_to(u32::MAX.into()) as u32,
        };
        binary_tree::lifts((0..nodes).map(rank)).map(|lift| lift as i128).collect()
    }
}
