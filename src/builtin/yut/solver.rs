//! The game, played on the board itself.

use std::fmt;

use super::board::{Place, Route};
use super::throw::YutThrow;

pub const TURNS: u8 = 10;

/// How a game of yut for one ends. It displays as the judge's `WIN` or `LOSE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum YutOutcome {
    /// The piece finished within ten turns.
    Win,
    /// It did not.
    Lose,
}

impl fmt::Display for YutOutcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Win => "WIN",
            Self::Lose => "LOSE",
        })
    }
}

/// Whether these throws take one piece round the yut board, and one step past home, within ten
/// turns. This is problem 24467.
///
/// A piece that lands on either of the first two corners or on the centre takes the short way
/// from there, also in the middle of a turn.
///
/// # Constraints
///
/// None. Fewer than ten turns are judged as far as they go. Throws after the tenth turn or the
/// finish are not read, so `throws` may be endless.
///
/// # Complexity
///
/// O(1): every game is decided within 21 throws.
///
/// # Examples
///
/// ```
/// use banrye::YutThrow::{Do, Gae, Geol, Mo};
/// use banrye::{YutOutcome, yut_outcome};
///
/// // Corner 5, the centre, then two and two steps: one past home.
/// assert_eq!(yut_outcome([Mo, Geol, Gae, Gae]), YutOutcome::Win);
/// // Reaching home is not finishing.
/// assert_eq!(yut_outcome([Mo, Geol, Gae, Do]), YutOutcome::Lose);
/// ```
pub fn yut_outcome(throws: impl IntoIterator<Item = YutThrow>) -> YutOutcome {
    let (mut game, mut throws) = (Game::NEW, throws.into_iter());
    while !game.is_decided()
        && let Some(throw) = throws.next()
    {
        game = game.after(throw);
    }
    if game.place == Place::Finished { YutOutcome::Win } else { YutOutcome::Lose }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Game {
    pub turns_over: u8,
    pub place: Place,
    pub route: Route,
}

impl Game {
    pub const NEW: Self = Self { turns_over: 0, place: Place::Start, route: Route::Outer };

    /// The game one throw later. After the tenth turn nothing changes.
    pub fn after(self, throw: YutThrow) -> Self {
        if self.turns_over == TURNS {
            return self;
        }
        let turns_over = self.turns_over + u8::from(throw.ends_turn());
        let place = self.place.after(throw);
        Self { turns_over, place, route: self.route.after_landing_on(place) }
    }

    pub fn is_decided(self) -> bool {
        self.turns_over == TURNS || self.place == Place::Finished
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// The rules without a board: a route, and the steps counted along it.
    fn count_on((route, steps): (u8, u8), throw: YutThrow) -> (u8, u8) {
        match (route, steps + throw.steps()) {
            (1, 5) => (2, 5),
            (1, 10) => (3, 10),
            (2, 8) => (3, 13),
            other => other,
        }
    }

    #[test]
    fn the_board_agrees_with_a_step_counter_in_every_reachable_state() {
        let mut seen = BTreeSet::new();
        let mut open = vec![(Place::Start, (1, 0))];
        while let Some((place, (route, steps))) = open.pop() {
            let length: u8 = if route == 1 { 21 } else { 17 };
            assert_eq!(place.steps_left(), length.saturating_sub(steps), "{place:?}");
            if place != Place::Finished && seen.insert((place, route, steps)) {
                let next = |throw| (place.after(throw), count_on((route, steps), throw));
                open.extend(YutThrow::ALL.map(next));
            }
        }
        let places: BTreeSet<Place> = seen.iter().map(|state| state.0).collect();
        assert_eq!(places.len(), 29 + 1, "every station, with start and home apart");
    }

    #[test]
    fn endless_throws_are_read_only_until_the_game_is_decided() {
        assert_eq!(yut_outcome(std::iter::repeat(YutThrow::Yut)), YutOutcome::Win);
        assert_eq!(yut_outcome(std::iter::repeat(YutThrow::Do)), YutOutcome::Lose);
    }
}
