//! The closed form.

/// Why a record of games has no win rate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// No game has been played.
    #[error("no game has been played")]
    NoGames,
    /// More games are won than played.
    #[error("more games are won than played")]
    MoreWinsThanGames,
}

/// The fewest further wins in a row that raise the win rate, in whole percent rounded down, or
/// `None` if no number of wins does. This is problem 1072, whose judge writes `None` as -1.
///
/// # Constraints
///
/// `played >= 1` and `won <= played`. The answer is never more than `played`.
///
/// # Errors
///
/// A [`RecordError`] if the constraints do not hold.
///
/// # Complexity
///
/// O(1)
///
/// # Examples
///
/// ```
/// use banrye::{RecordError, wins_to_raise_rate};
///
/// assert_eq!(wins_to_raise_rate(100, 80), Ok(Some(6))); // 86 of 106 is 81.1 %
/// assert_eq!(wins_to_raise_rate(100, 99), Ok(None)); // the one loss stays for ever
/// assert_eq!(wins_to_raise_rate(0, 0), Err(RecordError::NoGames));
/// ```
pub fn wins_to_raise_rate(played: u64, won: u64) -> Result<Option<u64>, RecordError> {
    Ok(Record::new(played, won)?.wins_needed())
}

/// `played >= 1` and `won <= played`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub played: u64,
    pub won: u64,
}

impl Record {
    pub fn new(played: u64, won: u64) -> Result<Self, RecordError> {
        match played {
            0 => Err(RecordError::NoGames),
            _ if won > played => Err(RecordError::MoreWinsThanGames),
            _ => Ok(Self { played, won }),
        }
    }

    /// The games played and won after so many more wins.
    pub fn after(self, wins: u64) -> (u128, u128) {
        (u128::from(self.played) + u128::from(wins), u128::from(self.won) + u128::from(wins))
    }

    pub fn rate_after(self, wins: u64) -> u64 {
        let (played, won) = self.after(wins);
        (100 * won / played) as u64
    }

    pub fn rate(self) -> u64 {
        self.rate_after(0)
    }

    /// (Z + 1)·X − 100·Y. As Z·X ≤ 100·Y < (Z + 1)·X, it lies between 1 and X.
    pub fn shortfall(self) -> u64 {
        let (played, won) = self.after(0);
        (u128::from(self.rate() + 1) * played - 100 * won) as u64
    }

    /// k wins are enough when 100·(Y + k) ≥ (Z + 1)·(X + k), that is when (99 − Z)·k is at least
    /// the shortfall. From Z = 99 on the left side is never positive.
    pub fn wins_needed(self) -> Option<u64> {
        let gain = 99_u64.checked_sub(self.rate()).filter(|&gain| gain > 0)?;
        Some(self.shortfall().div_ceil(gain))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_agrees_with_a_linear_scan_of_every_small_record() {
        for played in 1..=300 {
            for won in 0..=played {
                let rate = |wins| 100 * (won + wins) / (played + wins);
                let scanned = (1..=10 * played).find(|&wins| rate(wins) != rate(0));
                assert_eq!(wins_to_raise_rate(played, won), Ok(scanned), "{played} {won}");
            }
        }
    }

    #[test]
    fn the_answer_can_need_all_64_bits() {
        let played = u64::MAX / 50 * 50;
        assert_eq!(wins_to_raise_rate(played, played / 50 * 49), Ok(Some(played)));
    }
}
