//! The shapes of an input at full size. Each is what breaks one kind of program.

use super::distribution::Distribution;
use crate::syntax::{Expr, Id, Shape};
use crate::walk::{Interval, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extreme {
    /// Uniform values, long ranges and deep trees. Of a capped sum, one test takes it all.
    Uniform,
    /// The same, but with the most tests.
    ManyTests,
    /// Every value at its upper bound, stars, and words of their last letter.
    Highest,
    /// Every value at its lower bound, and words of their first letter.
    Lowest,
    /// Values near their upper bound that differ, and trees of any kind.
    High,
    /// Sorted lists and words, and a parameter halfway up its range.
    Rising,
    Falling,
}

impl Extreme {
    /// The most telling first.
    pub const ALL: [Self; 7] = [
        Self::Uniform,
        Self::ManyTests,
        Self::Highest,
        Self::Rising,
        Self::High,
        Self::Lowest,
        Self::Falling,
    ];

    pub(super) fn distribution(self, id: Id, range: Interval, state: &State) -> Distribution {
        let site = &state.description[id];
        let bounds = match (&site.shape, self) {
            (Shape::Number { bounds, .. }, _) => bounds,
            // Only a long run of one branch takes a carried value far, as it fills a stack.
            (Shape::Branch(_), _) if state.description.carried.is_empty() => {
                return Distribution::Uniform;
            }
            (Shape::Branch(_), Self::Lowest) => return Distribution::Low(0),
            (Shape::Branch(_), Self::Highest) => return Distribution::High(0),
            (Shape::Branch(_), Self::Rising) => return Distribution::Rising,
            (Shape::Branch(_), Self::Falling) => return Distribution::Falling,
            _ => return Distribution::Uniform,
        };
        let is_alone = state.frames.len() == 1;
        let (is_start, is_end) = (site.role.floors, !matches!(bounds.low, Expr::Constant(_)));
        let is_position = site.role.points_into.is_some() || site.role.vertex;
        let slack = if is_alone { 0 } else { range.span() / 8 };
        match self {
            Self::Rising | Self::Falling if is_alone && !site.role.caps => Distribution::Middle,
            _ if is_start && !site.role.caps => Distribution::Low(slack),
            _ if site.role.caps || is_end => Distribution::High(slack),
            Self::Lowest if is_alone || !is_position => Distribution::Low(0),
            Self::High if is_alone || !is_position => Distribution::High(range.span() / 16),
            _ if is_alone => Distribution::High(0),
            Self::Highest if !is_position => Distribution::High(0),
            Self::Rising => Distribution::Rising,
            Self::Falling => Distribution::Falling,
            _ => Distribution::Uniform,
        }
    }
}
