//! A draft's inputs. The first need no guess, and later ones take turns in how many they may need.

use banrye_base::fault::Result;
use banrye_format::Description;
use banrye_format::learn::Draft;

use super::source::{InputSource, Made, Request};
use crate::judge::{Drafted, Producer};

const UNGUESSED_ROUNDS: u64 = 100;
/// The full size is tried anyway, so these first rounds are not spent on one long input.
const SHORT_ROUNDS: u64 = 400;
const MOST_BYTES_AT_FIRST: usize = 20_000;

pub struct DraftSource<'a> {
    pub drafted: &'a Drafted<'a>,
    pub may_guess: bool,
}

impl InputSource for DraftSource<'_> {
    fn make(&self, Request { seed, round, max_bytes, .. }: Request) -> Result<Made> {
        let (description, case) = turn(self.drafted.draft(), round, self.may_guess);
        let max_bytes =
            if round < SHORT_ROUNDS { max_bytes.min(MOST_BYTES_AT_FIRST) } else { max_bytes };
        Ok(match description.generate(seed, case, max_bytes) {
            Ok(Some(input)) => Made::Input(input, Producer::Draft),
            _ => Made::Skipped,
        })
    }
}

/// The description, and which of its own cases that round is.
fn turn(draft: &Draft, round: u64, may_guess: bool) -> (&Description, u64) {
    let guesses = draft.guesses.len() as u64;
    let Some(later) = round.checked_sub(UNGUESSED_ROUNDS).filter(|_| may_guess && guesses > 0)
    else {
        return (&draft.surest, round);
    };
    match (later % 4, later / 4) {
        (0, cycle) => (&draft.surest, UNGUESSED_ROUNDS + cycle),
        (2, cycle) => (&draft.guesses[(cycle % guesses) as usize].alone, cycle / guesses),
        _ => (&draft.widest, later / 2),
    }
}
