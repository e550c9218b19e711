//! The generator and the enumerator both trust looking ahead, so neither can show that it is wrong.

use banrye_base::random::Random;

use super::properties::random_description;
use crate::syntax::Id;
use crate::walk::{Cause, Discard, Interval, State, ValueSource, Walk};

/// Draws small values without regard to what follows, and notes if looking ahead ruled one out.
struct Blind {
    random: Random,
    was_ruled_out: bool,
}

impl Blind {
    fn draw(&mut self, id: Id, range: Interval, state: &mut State) -> i128 {
        let value = self.random.within(range.simplest_part(5));
        self.was_ruled_out |= state.lookahead(&[(id, Interval::point(value))]).is_none();
        value
    }
}

impl ValueSource for Blind {
    const SORTS: bool = true;

    fn number(&mut self, id: Id, range: Interval, state: &mut State) -> Result<i128, Cause> {
        Ok(self.draw(id, range, state))
    }

    fn choice(&mut self, _: Id, options: &[String], _: &mut State) -> Result<usize, Cause> {
        Ok(self.random.below(options.len()))
    }

    fn word(
        &mut self,
        _: Id,
        pieces: &[Id],
        lengths: &[Interval],
        state: &mut State,
    ) -> Result<Vec<String>, Cause> {
        let spell = |(&piece, &range): (&Id, &Interval)| {
            let (class, length) =
                (state.syntax[piece].class().unwrap(), self.draw(piece, range, state));
            (0..length)
                .map(|_| class.letter(self.random.below(class.size() as usize) as u32))
                .collect()
        };
        Ok(pieces.iter().zip(lengths).map(spell).collect())
    }

    fn rounds(&mut self, id: Id, count: Interval, state: &mut State) -> Result<Interval, Cause> {
        Ok(Interval::point(self.draw(id, count, state)))
    }

    fn branch(&mut self, _: Id, branches: &[Id], failed: usize, state: &mut State) -> Option<Id> {
        (failed == 0).then(|| {
            let branch = self.random.pick(branches);
            self.was_ruled_out |= state.lookahead(&[(branch, Interval::ANY)]).is_none();
            branch
        })
    }
}

#[test]
fn looking_ahead_never_rules_out_a_value_of_a_legal_input() {
    let (mut legal, mut ruled_out) = (0, 0);
    for seed in 0..400 {
        let syntax = random_description(seed).syntax;
        for stream in 0..12 {
            let source = Blind { random: Random::new(seed, stream), was_ruled_out: false };
            let mut walk = Walk::new(&syntax, source, Discard, 300);
            if walk.run().is_ok() {
                assert!(!walk.source.was_ruled_out, "{stream} under\n{}", syntax.source);
                legal += 1;
            }
            ruled_out += usize::from(walk.source.was_ruled_out);
        }
    }
    assert!(legal > 1000, "only {legal} inputs were legal");
    assert!(ruled_out > 1000, "only {ruled_out} inputs were ruled out");
}
