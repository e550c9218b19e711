//! The inputs on which solutions are tried.

use banrye_base::random::Random;

use super::knife_edge;
use super::solver::{Game, TURNS};
use super::throw::{Sticks, YutThrow};
use super::throws::{MOST_THROWS, Throws};

pub fn fixed() -> Vec<(&'static str, Throws)> {
    let longest = "45".repeat(20) + "1231231231";
    let mut random = Random::new(0, 0);
    [
        ("ten times do", "1111111111"),
        ("ending on home", "1111111112"),
        ("corner 5 and the centre", "1111111113"),
        ("corner 10", "1111213133"),
        ("back on the ring after the diagonal", "1111111333"),
        ("the whole ring with no step to spare", "2222322222"),
        ("the whole ring, one step short", "2222322221"),
        ("more than ten throws", "11111112143"),
        ("a corner in the middle of a turn", "14111111111"),
        ("mo", "11111111151"),
        ("another throw in the tenth turn", "11111112251"),
        ("fifty throws", &longest),
    ]
    .map(|(name, steps)| {
        let throws = steps.bytes().map(|digit| YutThrow::ALL[usize::from(digit - b'1')]);
        (name, fall(&mut random, throws))
    })
    .into()
}

/// Five cases in eight are on a knife edge. The others are for what those never do: lose clearly,
/// finish early or with steps to spare, and throw on long after the finish.
pub fn search(random: &mut Random, case: u64) -> Throws {
    use YutThrow::*;
    let (round, kind) = (case / 8, case % 8);
    let throws = match kind {
        1 => random_game(random, &[Do, Do, Do, Do, Do, Do, Gae, Gae, Gae, Geol, Yut, Mo][..]),
        3 if round.is_multiple_of(2) => random_game(random, &[Do, Do, Do, Gae, Gae, Geol]),
        3 => random_game(random, &Sticks::all().map(Sticks::throw).collect::<Vec<_>>()),
        5 if round.is_multiple_of(2) => long_game(random),
        5 => near_the_edge(random, round / 2),
        _ => knife_edge::game(random, round * 5 + [0, 0, 1, 0, 2, 0, 3, 4][kind as usize]),
    };
    fall(random, throws)
}

/// A knife-edge game with one of its last throws changed, so that a few steps decide it.
pub fn near_the_edge(random: &mut Random, index: u64) -> Vec<YutThrow> {
    use YutThrow::*;
    let mut throws = knife_edge::game(random, index);
    let at = throws.len() - 1 - random.between(0..=2) as usize;
    let is_last = at + 1 == throws.len();
    throws[at] = match throws[at] {
        _ if is_last => random.pick(&YutThrow::ALL),
        Yut | Mo => random.pick(&[Yut, Mo]),
        Do | Gae | Geol => random.pick(&[Do, Do, Gae, Geol]),
    };
    play_out(random, throws, &YutThrow::ALL)
}

pub fn random_game(random: &mut Random, weighted: &[YutThrow]) -> Vec<YutThrow> {
    play_out(random, Vec::new(), weighted)
}

/// Throws on until ten turns are over, within the judge's limit on lines.
fn play_out(
    random: &mut Random,
    mut throws: Vec<YutThrow>,
    weighted: &[YutThrow],
) -> Vec<YutThrow> {
    let mut game = throws.iter().fold(Game::NEW, |game, &throw| game.after(throw));
    while game.turns_over < TURNS {
        let throw = random.pick(weighted);
        if throw.ends_turn() || throws.len() + usize::from(TURNS - game.turns_over) < MOST_THROWS {
            throws.push(throw);
            game = game.after(throw);
        }
    }
    throws
}

/// Up to forty extra throws, in one turn or spread over all.
fn long_game(random: &mut Random) -> Vec<YutThrow> {
    use YutThrow::*;
    let most = (MOST_THROWS - usize::from(TURNS)) as u64;
    let mut throws = random_game(random, &[Do, Do, Gae, Geol]);
    let (extra, spread) = ([most, random.any_scale(most)], random.between(0..=1) == 0);
    let bonuses = random.pick(&[[Yut, Mo], [Yut, Mo], [Yut, Yut], [Mo, Mo]]);
    let mut at = random.pick(&[0, 4, 8, 9]);
    for _ in 0..random.pick(&extra) {
        throws.insert(at, random.pick(&bonuses));
        if spread {
            at = random.between(0..=throws.len() as u64 - 1) as usize;
        }
    }
    throws
}

/// Lets the sticks fall in any of the ways that give each throw.
pub fn fall(random: &mut Random, throws: impl IntoIterator<Item = YutThrow>) -> Throws {
    let ways = YutThrow::ALL
        .map(|throw| Sticks::all().filter(|sticks| sticks.throw() == throw).collect::<Vec<_>>());
    Throws(throws.into_iter().map(|throw| random.pick(&ways[throw as usize])).collect())
}

/// Knife-edge games with fewer throws than `count`, the shortest first. Games of the same length
/// count as about as simple as each other, so none of them is offered.
pub fn suspects_shorter_than(count: usize) -> Vec<Throws> {
    const GAMES: u64 = 1000;
    let mut random = Random::new(0, 0);
    let mut games: Vec<Vec<Sticks>> = (0..GAMES)
        .map(|index| knife_edge::game(&mut random, index).into_iter().map(Sticks::from).collect())
        .filter(|game: &Vec<Sticks>| game.len() < count)
        .collect();
    games.sort_by(|one, other| (one.len(), one).cmp(&(other.len(), other)));
    games.dedup();
    games.into_iter().map(Throws).collect()
}
