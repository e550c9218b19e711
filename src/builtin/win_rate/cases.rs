//! The inputs on which solutions are tried.
//!
//! The edges are the whole percentages: a rate that starts on one, ends on one, or misses one by
//! as little as its number of games allows.

use std::cmp::Reverse;

use banrye_base::random::Random;

use super::record::MOST_GAMES;
use super::solver::Record;

/// The most wins that can be multiplied by 100 in 32 bits.
pub const LAST_SAFE_WINS: u64 = i32::MAX as u64 / 100;

pub fn fixed() -> Vec<(&'static str, Record)> {
    [
        ("no win yet", 1, 0),
        ("no loss yet", 1, 1),
        ("a rate that rounds up", 10, 9),
        ("a division with no remainder", 17, 16),
        ("reaching exactly 58 percent", 49, 28),
        ("starting from exactly 58 percent", 50, 29),
        ("an answer as large as X", 50, 49),
        ("reaching exactly 53 percent", 98, 51),
        ("starting from exactly 53 percent", 100, 53),
        ("99 percent", 100, 99),
        ("100 * Y beyond 32 bits", 22_000_000, 21_500_000),
        ("the largest answer", MOST_GAMES, 980_000_000),
    ]
    .map(|(name, played, won)| (name, Record { played, won }))
    .into()
}

/// Eight kinds of case take turns. Each visits all 101 percentages before it repeats one.
pub fn search(random: &mut Random, case: u64) -> Record {
    const KINDS: u64 = 8;
    let (round, kind) = (case / KINDS, case % KINDS);
    // 37 and 101 share no factor, so these strides visit every percentage, far apart.
    let percent = (round % 101 * 37 + kind * 13) % 101;
    let size = match random.between(0..=5) {
        0 => random.landmark(MOST_GAMES),
        1 | 2 => random.between(1..=MOST_GAMES),
        _ => random.any_scale(MOST_GAMES),
    };
    match kind {
        0 => tiny(round % 20_000),
        1 => exactly(percent, size),
        2 => leading_to(random, exactly(percent, size)),
        3 => closest_below(percent, size.max(100)),
        4 if round.is_multiple_of(2) => leading_to(random, closest_below(percent, size)),
        4 => {
            let Record { played, won } = exactly(percent, size);
            let won = won.saturating_add_signed(random.pick(&[-1, 1])).min(played);
            Record { played, won }
        }
        5 => {
            let won = size * random.pick(&[97, 98, 98, 98, 99, 99, 100]) / 100;
            let off = if round.is_multiple_of(3) { size / 100 } else { 1 };
            Record {
                played: size,
                won: (won + random.between(0..=2 * off)).saturating_sub(off).min(size),
            }
        }
        6 => {
            let marks = [0, random.landmark(size), LAST_SAFE_WINS + 1, 2 * LAST_SAFE_WINS + 1];
            let few = random.pick(&marks).min(size);
            Record { played: size, won: random.pick(&[few, few, size - few]) }
        }
        _ => Record { played: size, won: random.between(0..=size) },
    }
}

/// All records in turn: 1 0, 1 1, 2 0, 2 1, 2 2, 3 0 and so on.
fn tiny(index: u64) -> Record {
    let played = ((8 * index + 9).isqrt() - 1) / 2;
    Record { played, won: index + 1 - played * (played + 1) / 2 }
}

/// A record of exactly this percentage, with about `size` games.
pub fn exactly(percent: u64, size: u64) -> Record {
    let fewest = (1..100).find(|games| (games * percent).is_multiple_of(100)).unwrap_or(100);
    let played = (size / fewest).max(1) * fewest;
    Record { played, won: played * percent / 100 }
}

/// A record of about `size` games that falls short of this percentage by as little as can be.
pub fn closest_below(percent: u64, size: u64) -> Record {
    let below = |played: u64| Record { played, won: (played * percent.max(1) - 1) / 100 };
    let nearby = (size.saturating_sub(99).max(1)..=size).rev().map(below);
    nearby.min_by_key(|record| (Reverse(record.rate()), record.shortfall())).unwrap_or(below(size))
}

/// An earlier record that some wins turn into `goal`, less than one percent below it if any is.
fn leading_to(random: &mut Random, goal: Record) -> Record {
    let most = (goal.played / (101 - goal.rate())).max(1);
    let wins = [1, most, random.any_scale(most), random.between(1..=most)];
    before(goal, random.pick(&wins))
}

/// The record as it was so many wins ago, or as long ago as it can have been.
pub fn before(goal: Record, wins: u64) -> Record {
    let wins = wins.min(goal.won).min(goal.played - 1);
    Record { played: goal.played - wins, won: goal.won - wins }
}

/// The size by which records are compared when they are shrunk.
pub fn size(record: Record) -> (u128, u64) {
    (u128::from(record.played) + u128::from(record.won), record.played)
}

/// Delicate records, smallest first: every one of up to 200 games that starts or ends on a whole
/// percentage, then a few at each larger scale.
pub fn suspects() -> Vec<Record> {
    let is_whole = |record: Record, wins| {
        let (played, won) = record.after(wins);
        (100 * won).is_multiple_of(played)
    };
    let is_delicate = |&record: &Record| {
        is_whole(record, 0) || record.wins_needed().is_none_or(|wins| is_whole(record, wins))
    };
    let small = (0..).map(tiny).take_while(|record| record.played <= 200);
    let mut suspects: Vec<Record> = small.filter(is_delicate).collect();
    let sizes = std::iter::successors(Some(256), |size| Some(size + size / 4));
    for size in sizes.take_while(|&size| size < MOST_GAMES) {
        for percent in [1, 33, 67, 97, 98, 99, 100] {
            let close = closest_below(percent, size);
            suspects.extend([exactly(percent - 1, size), close, before(close, 1)]);
        }
    }
    suspects.push(exactly(100, LAST_SAFE_WINS + 1));
    suspects.sort_by_key(|&record| size(record));
    suspects.dedup();
    suspects
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_thousand_cases_start_on_and_just_below_every_percentage() {
        let records: Vec<Record> =
            (0..1000).map(|case| search(&mut Random::new(0, case), case)).collect();
        let rates = |is_edge: fn(&&Record) -> bool| {
            records.iter().filter(is_edge).map(|record| record.rate()).collect::<HashSet<_>>().len()
        };
        assert_eq!(rates(|record| record.shortfall() == record.played), 101);
        assert!(rates(|record| record.shortfall() <= 100) >= 100);
    }

    #[test]
    fn tiny_records_come_in_turn() {
        let every = (1..=40).flat_map(|played| (0..=played).map(move |won| Record { played, won }));
        assert!(every.zip(0..).all(|(record, index)| tiny(index) == record));
    }
}
