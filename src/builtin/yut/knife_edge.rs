//! Games that one step decides.
//!
//! Fair sticks win 95 % of games, most of them by a wide margin that hides any slip. A game that
//! ends on home, or exactly one step past it, shows a single step lost or gained anywhere in it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use banrye_base::random::Random;

use super::solver::{Game, TURNS};
use super::throw::YutThrow;

/// One throw of one game.
type Move = (Game, YutThrow);

/// Every move that lies on some knife-edge game with one outcome.
struct Moves {
    leaving: BTreeMap<Game, Vec<YutThrow>>,
    arriving: BTreeMap<Game, Vec<Move>>,
}

/// A throw from a station, and the games in which it can decide an outcome.
struct Edge {
    wins: bool,
    throw: YutThrow,
    games: Vec<Game>,
}

static WINS: LazyLock<Moves> = LazyLock::new(|| Moves::new(true));
static LOSSES: LazyLock<Moves> = LazyLock::new(|| Moves::new(false));

/// The routes and outcomes take turns, so that even the first few edges range over the board.
static EDGES: LazyLock<Vec<Edge>> = LazyLock::new(|| {
    let mut games: BTreeMap<_, BTreeMap<_, Vec<Game>>> = BTreeMap::new();
    for wins in [true, false] {
        for (&game, throws) in &Moves::of(wins).leaving {
            let on_route = games.entry((game.route, wins)).or_default();
            for &throw in throws {
                on_route.entry((game.place, throw)).or_default().push(game);
            }
        }
    }
    let mut random = Random::new(0, 0);
    in_turns(games.into_iter().map(|((_, wins), on_route)| {
        let edge = |((_, throw), games)| Edge { wins, throw, games };
        let mut edges: Vec<Edge> = on_route.into_iter().map(edge).collect();
        random.shuffle(&mut edges);
        edges
    }))
});

/// The first of each group, then the second of each, and so on.
pub fn in_turns<T>(groups: impl Iterator<Item = Vec<T>>) -> Vec<T> {
    let mut ranked: Vec<(usize, T)> = groups.flat_map(|it| it.into_iter().enumerate()).collect();
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, item)| item).collect()
}

/// A knife-edge game. Consecutive indices take every station, throw and outcome in turn, and each
/// later pass takes them in another turn of the game.
pub fn game(random: &mut Random, index: u64) -> Vec<YutThrow> {
    let count = EDGES.len() as u64;
    let edge = &EDGES[(index % count) as usize];
    let pass = index / count + index % count;
    let (chosen, moves) =
        (edge.games[(pass % edge.games.len() as u64) as usize], Moves::of(edge.wins));

    let (mut throws, mut game) = (vec![edge.throw], chosen);
    while let Some(ways_in) = moves.arriving.get(&game) {
        let (earlier, throw) = random.pick(ways_in);
        throws.push(throw);
        game = earlier;
    }
    throws.reverse();
    game = chosen.after(edge.throw);
    while let Some(ways_on) = moves.leaving.get(&game) {
        let throw = random.pick(ways_on);
        throws.push(throw);
        game = game.after(throw);
    }
    throws
}

impl Moves {
    fn of(wins: bool) -> &'static Self {
        if wins { &WINS } else { &LOSSES }
    }

    fn new(wins: bool) -> Self {
        let mut moves = Self { leaving: BTreeMap::new(), arriving: BTreeMap::new() };
        moves.explore(Game::NEW, wins);
        moves.leaving.retain(|_, throws| !throws.is_empty());
        moves
    }

    /// Records the moves from `game` on, and says whether there are any.
    fn explore(&mut self, game: Game, wins: bool) -> bool {
        if let Some(throws) = self.leaving.get(&game) {
            return !throws.is_empty();
        }
        let spare = u8::from(!wins);
        let mut throws = Vec::new();
        for throw in YutThrow::ALL {
            let next = game.after(throw);
            let is_on_the_edge = if next.is_decided() {
                next.turns_over == TURNS && throw.steps() + spare == game.place.steps_left()
            } else {
                self.explore(next, wins)
            };
            if is_on_the_edge {
                throws.push(throw);
                self.arriving.entry(next).or_default().push((game, throw));
            }
        }
        let any = !throws.is_empty();
        self.leaving.insert(game, throws);
        any
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn one_pass_stands_on_every_station_and_each_game_hangs_on_one_step() {
        let mut places = BTreeSet::new();
        for (edge, index) in EDGES.iter().zip(0..) {
            let mut played = Game::NEW;
            let (mut margin, mut met) = (0, false);
            for throw in game(&mut Random::new(0, index), index) {
                places.insert(played.place);
                met |= (played.place, throw) == (edge.games[0].place, edge.throw);
                margin = i16::from(throw.steps()) - i16::from(played.place.steps_left());
                played = played.after(throw);
            }
            assert!(met && played.turns_over == TURNS);
            assert_eq!(margin, if edge.wins { 0 } else { -1 });
        }
        assert_eq!(places.len(), 29 + 1);
    }
}
