//! The public functions and types. Much of this is checked by compiling.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

use banrye::{
    ParseYutThrowError, RecordError, TripError, YutOutcome, YutThrow, fewest_jumps,
    wins_to_raise_rate, yut_outcome,
};

trait Plain: Copy + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl Plain for TripError {}
impl Plain for RecordError {}
impl Plain for ParseYutThrowError {}
impl Plain for YutOutcome {}
impl Plain for YutThrow {}

fn message(error: impl Plain + Error + 'static) -> String {
    Box::<dyn Error + Send + Sync>::from(error).to_string()
}

fn different<T: Plain + Hash>(values: &[T]) -> usize {
    values.iter().collect::<HashSet<_>>().len()
}

#[test]
fn fewest_jumps_keeps_its_signature_and_its_error() {
    let solve: fn(i64, i64) -> Result<u64, TripError> = fewest_jumps;
    assert_eq!([solve(0, 10), solve(5, 5)], [Ok(6), Ok(0)]);
    assert_eq!(solve(i64::MIN, i64::MAX), Ok(8_589_934_591));
    assert_eq!(solve(1, 0), Err(TripError::Backwards));
    assert_ne!(message(TripError::Backwards), "");
}

#[test]
fn wins_to_raise_rate_keeps_its_signature_and_its_errors() {
    let solve: fn(u64, u64) -> Result<Option<u64>, RecordError> = wins_to_raise_rate;
    assert_eq!([solve(100, 80), solve(u64::MAX, u64::MAX)], [Ok(Some(6)), Ok(None)]);
    assert_eq!(solve(0, 0), Err(RecordError::NoGames));
    assert_eq!(solve(1, 2), Err(RecordError::MoreWinsThanGames));
    assert_ne!(message(RecordError::NoGames), message(RecordError::MoreWinsThanGames));
}

#[test]
fn yut_outcome_takes_any_throws_and_has_two_outcomes() {
    let solve: fn(Vec<YutThrow>) -> YutOutcome = yut_outcome;
    let outcomes = [solve(vec![YutThrow::Do; 10]), yut_outcome(std::iter::repeat(YutThrow::Mo))];
    // With no wildcard, as a user may have written it.
    let won = outcomes.map(|outcome| match outcome {
        YutOutcome::Win => true,
        YutOutcome::Lose => false,
    });
    assert_eq!(won, [false, true]);
    assert_eq!(outcomes.map(|outcome| format!("{outcome:>4}")), ["LOSE", " WIN"]);
    assert_eq!(different(&outcomes), 2);
    assert_eq!(outcomes.map(|outcome| outcome as u8), [1, 0]);
}

#[test]
fn a_throw_is_parsed_ordered_and_measured() {
    use YutThrow::{Do, Gae, Geol, Mo, Yut};
    const MO: (u8, bool) = (Mo.steps(), Mo.ends_turn());
    assert_eq!(MO, (5, false));

    let throws = [Do, Gae, Geol, Yut, Mo];
    assert!(throws.windows(2).all(|pair| Ord::cmp(&pair[0], &pair[1]).is_lt()));
    assert_eq!(different(&throws), 5);
    assert_eq!(throws.map(|throw| throw as u8), [0, 1, 2, 3, 4]);
    for throw in throws {
        let (sticks, steps, ends_turn) = match throw {
            Do => ("1101", 1, true),
            Gae => ("0110", 2, true),
            Geol => ("0100", 3, true),
            Yut => ("0000", 4, false),
            Mo => ("1111", 5, false),
        };
        assert_eq!(
            (sticks.parse(), throw.steps(), throw.ends_turn()),
            (Ok(throw), steps, ends_turn)
        );
    }
    let error: ParseYutThrowError = "012".parse::<YutThrow>().unwrap_err();
    assert_ne!(message(error), "");
}
