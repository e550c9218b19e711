//! Runs the solution on an input of a given shape and size, to see what that costs.

use std::time::Duration;

use banrye_base::fault::Result;
use banrye_exec::process::Run;
use banrye_exec::program::Start;
use banrye_format::{Axis, Blueprint, Drawn, Extent, Scale, Trap, Unmade};

use crate::judge::{Case, Conditions, Failure, Judge, Origin, RuntimeError};
use crate::problem::Rules;
use crate::search::inputs::Inputs;
use crate::search::largest::try_one;
use crate::search::source::Described;
use crate::search::tally::Tally;

const QUICK_TO_VALIDATE: usize = 200_000;

#[derive(Clone, Copy)]
pub struct Prober<'h, 'a> {
    pub(in crate::search) judge: &'h Judge<'h>,
    pub described: Described<'h>,
    pub seed: u64,
    rules: &'a Rules,
}

impl<'h, 'a> Prober<'h, 'a> {
    /// None if the problem has no description, of its own or learned by now.
    pub fn new(judge: &'h Judge<'h>, inputs: &'h Inputs<'a>) -> Option<Self> {
        Some(Self {
            judge,
            described: inputs.described()?,
            seed: inputs.seed,
            rules: inputs.rules(),
        })
    }

    /// No validator has seen it.
    pub fn draw(
        &self,
        shape: (&Blueprint, Scale),
        max_bytes: usize,
    ) -> Result<Result<Drawn, Unmade>> {
        self.judge.jury().context.cancel.check()?;
        Ok(self.described.description.scaled(self.seed, shape, max_bytes))
    }

    /// The same, if it is legal or too long to be worth asking. For a run that is only measured.
    pub fn make_to_measure(&self, shape: (&Blueprint, Scale)) -> Result<Option<Drawn>> {
        let Ok(made) = self.draw(shape, usize::MAX)? else { return Ok(None) };
        let is_long = made.text.len() > QUICK_TO_VALIDATE;
        Ok((is_long || self.described.validators.vouch_for(&made.text, Start::Warm)?)
            .then_some(made))
    }

    /// A legal input, as far as a validator that is started so can tell.
    pub fn make(
        &self,
        shape: (&Blueprint, Scale),
        max_bytes: usize,
        start: Start,
    ) -> Result<Result<Drawn, Unmade>> {
        Ok(match self.draw(shape, max_bytes)? {
            Ok(scaled) if !self.described.validators.vouch_for(&scaled.text, start)? => {
                Err(Unmade::Illegal)
            }
            made => made,
        })
    }

    /// Whether a large input of that shape may be taken to be legal: one at full size has been, and so
    /// is a small one of that shape.
    fn is_likely_legal(&self, blueprint: &Blueprint, tally: &Tally) -> Result<bool> {
        Ok(tally.is_full_size_compared && self.is_legal_when_small(blueprint)?)
    }

    pub fn is_legal_when_small(&self, blueprint: &Blueprint) -> Result<bool> {
        let small = (blueprint, Scale::FULL.times(0.01, &[Axis::Counts, Axis::Tests]));
        Ok(self.make(small, usize::MAX, Start::Warm)?.is_ok())
    }

    /// An input of that shape at full size, if any is found, and whether it has been validated. A long
    /// one is not if it `is_likely_legal`.
    pub fn largest(
        &self,
        blueprint: &Blueprint,
        is_likely_legal: bool,
    ) -> Result<Option<(Drawn, bool)>> {
        // A rule that the description lacks may hold by chance, and short inputs cost little.
        const TRIES: u64 = 40;
        let (described, mut bytes) = (self.described, 0);
        for seed in (0..TRIES).map(|attempt| self.seed ^ attempt.reverse_bits()) {
            self.judge.jury().context.cancel.check()?;
            let Ok(drawn) = described.description.largest(seed, blueprint) else { break };
            if drawn.text.len() > QUICK_TO_VALIDATE && is_likely_legal {
                return Ok(Some((drawn, false)));
            }
            // The first is mostly legal, and is then validated only once.
            if (bytes == 0 || described.is_legal(&drawn.text, Start::Warm)?)
                && described.is_legal(&drawn.text, Start::Fresh)?
            {
                return Ok(Some((drawn, true)));
            }
            bytes += drawn.text.len().max(1);
            if bytes > QUICK_TO_VALIDATE {
                break;
            }
        }
        Ok(None)
    }

    /// The field that is largest along the axis, if any is.
    pub fn extent(&self, blueprint: &Blueprint, axis: Axis) -> Option<Extent> {
        // Small, but not so that a list is empty.
        let least = Scale::FULL.times(0.01, &Axis::ALL).times(0.0, &[axis]);
        let made =
            self.described.description.scaled(self.seed, (blueprint, least), usize::MAX).ok()?;
        made.extents[axis].clone().filter(|extent| extent.full > extent.size)
    }

    /// What the shape is aimed at, if this problem's judge has no such tests.
    pub fn unfair_trap(&self, blueprint: &Blueprint) -> Option<Trap> {
        // Judges do test for a search that keeps stale entries.
        let is_unfair =
            |it: &Trap| *it != Trap::StaleEntries && !self.described.problem.allows_hacks();
        blueprint.trap().filter(is_unfair)
    }

    /// Judges the solution on an input of that shape, in fresh runs. A limit that only an unfair
    /// trap breaks is noted, and is no failure.
    pub fn try_shape(
        &self,
        (blueprint, scale): (&Blueprint, Scale),
        tally: &mut Tally,
    ) -> Result<Option<Failure<'a>>> {
        let failure = self.judge_shape((blueprint, scale), tally)?;
        let is_of_a_limit = |it: &&Failure| {
            it.rejection.verdict.is_over_a_limit()
                || it.rejection.error == Some(RuntimeError::StackOverflow)
        };
        let Some((trap, caught)) =
            self.unfair_trap(blueprint).zip(failure.as_ref().filter(is_of_a_limit))
        else {
            return Ok(failure);
        };
        tally.trap = Some((trap, caught.rejection.verdict));
        self.judge_shape((&blueprint.without_traps(), scale), tally)
    }

    fn judge_shape(
        &self,
        shape: (&Blueprint, Scale),
        tally: &mut Tally,
    ) -> Result<Option<Failure<'a>>> {
        let Ok(made) = self.draw(shape, usize::MAX)? else { return Ok(None) };
        let is_validated =
            made.text.len() <= QUICK_TO_VALIDATE || !self.is_likely_legal(shape.0, tally)?;
        if is_validated && !self.described.validators.vouch_for(&made.text, Start::Fresh)? {
            return Ok(None);
        }
        let made = Drawn { is_full_size: tally.full_size.and(made.is_full_size), ..made };
        self.try_drawn(
            (made, is_validated),
            Origin::Shape(self.described.producer(), shape.0.clone()),
            tally,
        )
    }

    pub fn try_drawn(
        &self,
        (drawn, is_validated): (Drawn, bool),
        origin: Origin,
        tally: &mut Tally,
    ) -> Result<Option<Failure<'a>>> {
        let is_full_size = self.described.is_full_size(&drawn);
        let case = Case::unanswered(drawn.text, self.rules, origin);
        try_one(self.judge, case, (is_full_size, is_validated), tally)
    }

    /// For a run that is only measured.
    pub fn case(&self, input: String) -> Case<'a> {
        Case::unanswered(input, self.rules, Origin::Given)
    }

    /// Its output is not judged.
    pub fn run(&self, input: &str, time: Duration, start: Start) -> Result<Run> {
        let (case, limits) = (self.case(input.to_owned()), self.judge.limits());
        let conditions = Conditions::new(start, limits.with_cpu(time.min(limits.cpu)));
        self.judge.run(&case, conditions)
    }
}
