//! The 29 stations, and how a piece moves over them.
//!
//! ```text
//! 10   9   8   7   6   5
//! 11  B1          A1   4
//! 12     B2    A2      3
//!          centre
//! 13     A3    B3      2
//! 14  A4          B4   1
//! 15  16  17  18  19  home
//! ```

use super::throw::YutThrow;

/// Where the piece is. `Start` and `Home` are the same station, before and after the way round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Start,
    /// 1 to 19, anticlockwise.
    Ring(u8),
    /// 1 to 4, on the diagonal from corner 5 to corner 15.
    A(u8),
    /// 1 to 4, on the diagonal from corner 10 to home.
    B(u8),
    Centre,
    Home,
    Finished,
}

/// The four ways round, each named for the shortcuts that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Route {
    Outer,
    Corner5,
    Corner5AndCentre,
    Corner10,
}

use Place::*;

impl Route {
    pub const ALL: [Self; 4] = [Self::Outer, Self::Corner5, Self::Corner5AndCentre, Self::Corner10];

    /// The steps from the start to the finish.
    pub fn length(self) -> u8 {
        match self {
            Self::Outer => 21,
            Self::Corner5 | Self::Corner10 => 17,
            Self::Corner5AndCentre => 12,
        }
    }

    /// The route that this one leaves, and the steps from the start to where it does.
    pub fn branch(self) -> Option<(Route, u8)> {
        match self {
            Self::Outer => None,
            Self::Corner5 => Some((Self::Outer, 5)),
            Self::Corner5AndCentre => Some((Self::Corner5, 8)),
            Self::Corner10 => Some((Self::Outer, 10)),
        }
    }

    pub fn after_landing_on(self, place: Place) -> Route {
        match (self, place) {
            (_, Ring(5)) => Route::Corner5,
            (_, Ring(10)) => Route::Corner10,
            (Route::Corner5, Centre) => Route::Corner5AndCentre,
            _ => self,
        }
    }
}

impl Place {
    /// Every place that a throw takes the piece to, step by step, until it finishes.
    pub fn walk(self, throw: YutThrow) -> impl Iterator<Item = Place> {
        self.onwards().take(throw.steps().into())
    }

    pub fn after(self, throw: YutThrow) -> Place {
        self.walk(throw).last().unwrap_or(self)
    }

    /// The steps to the finish if the piece lands on no further shortcut.
    pub fn steps_left(self) -> u8 {
        self.onwards().count() as u8
    }

    fn onwards(self) -> impl Iterator<Item = Place> {
        let first = match self {
            Ring(5) => Some(A(1)),
            Ring(10) => Some(B(1)),
            _ => self.straight_on(self),
        };
        let moves = std::iter::successors(first.map(|first| (self, first)), |&(behind, here)| {
            Some((here, here.straight_on(behind)?))
        });
        moves.map(|(_, here)| here)
    }

    /// The next place for a piece that is passing through.
    fn straight_on(self, behind: Place) -> Option<Place> {
        Some(match self {
            Start => Ring(1),
            Ring(19) | B(4) => Home,
            Ring(station) => Ring(station + 1),
            A(2) | B(2) => Centre,
            Centre if behind == A(2) => A(3),
            Centre => B(3),
            A(4) => Ring(15),
            A(station) => A(station + 1),
            B(station) => B(station + 1),
            Home => Finished,
            Finished => return None,
        })
    }
}
