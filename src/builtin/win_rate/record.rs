//! The input and the output.

use banrye_base::fault::Result;
use banrye_base::text::message;

use super::solver::{Record, RecordError};
use crate::builtin::Scanner;
use crate::builtin::diagnosis::Case;

/// The judge's largest X.
pub const MOST_GAMES: u64 = 1_000_000_000;

pub fn read(input: &mut Scanner) -> Result<Record> {
    let games_won = || message!("the games won Y", "이긴 게임 수 Y");
    let played = input.integer(|| message!("the games played X", "게임 수 X"))?;
    let won = input.integer(games_won)?;
    let record = Record::new(played, won).map_err(|error| {
        input.fault(match error {
            RecordError::NoGames => message!(
                "expected X ≥ 1, but found X = 0: without a game there is no win rate",
                "X ≥ 1이어야 하는데 X = 0입니다. 게임을 하지 않았으면 승률도 없습니다"
            ),
            RecordError::MoreWinsThanGames => message!(
                "expected Y ≤ X, but found {won} games won of {played} played",
                "Y ≤ X여야 하는데, {played}판 중 {won}판을 이겼다고 되어 있습니다"
            ),
        })
    })?;
    if played > MOST_GAMES {
        input.warn(|| {
            message!(
                "X = {played} is outside the judge's limit, X ≤ 10^9; \
                 the answer is exact all the same",
                "X = {played}: 문제의 제한(X ≤ 10^9)을 벗어납니다. 그래도 답은 정확합니다"
            )
        });
    }
    input.finish(games_won)?;
    Ok(record)
}

pub fn parse(text: &str) -> Option<Record> {
    read(&mut Scanner::from_text(text).ok()?).ok()
}

impl Case for Record {
    fn input(&self) -> String {
        format!("{} {}\n", self.played, self.won)
    }

    fn right(&self) -> String {
        self.wins_needed().map_or("-1".to_owned(), |wins| wins.to_string())
    }
}
