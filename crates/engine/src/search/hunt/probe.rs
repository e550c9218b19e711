//! Runs the solution on an input of a given shape and size, to see what that costs.

use std::time::Duration;

use banrye_base::fault::Result;
use banrye_exec::process::Run;
use banrye_exec::program::Start;
use banrye_format::{Axis, Blueprint, Extent, Scale, Scaled, Unmade};

use crate::judge::{Case, Conditions, Failure, Judge, Origin};
use crate::problem::Rules;
use crate::search::inputs::Inputs;
use crate::search::largest::try_one;
use crate::search::source::Described;
use crate::search::tally::Tally;

#[derive(Clone, Copy)]
pub struct Prober<'h, 'a> {
    pub(super) judge: &'h Judge<'h>,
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

    /// A legal input, as far as a validator that is started so can tell.
    pub fn make(
        &self,
        shape: (&Blueprint, Scale),
        max_bytes: usize,
        start: Start,
    ) -> Result<Result<Scaled, Unmade>> {
        self.judge.jury().context.cancel.check()?;
        Ok(match self.described.format.scaled(self.seed, shape, max_bytes) {
            Ok(scaled) if !self.described.validators.vouch_for(&scaled.text, start)? => {
                Err(Unmade::Illegal)
            }
            made => made,
        })
    }

    /// The field that is largest along the axis, if any is.
    pub fn extent(&self, blueprint: &Blueprint, axis: Axis) -> Option<Extent> {
        // Small, but not so that a list is empty.
        let least = Scale::FULL.times(0.01, &Axis::ALL).times(0.0, &[axis]);
        let made = self.described.format.scaled(self.seed, (blueprint, least), usize::MAX).ok()?;
        made.extents[axis].clone().filter(|extent| extent.full > extent.size)
    }

    /// Judges the solution on an input of that shape, in fresh runs.
    pub fn try_shape(
        &self,
        shape: (&Blueprint, Scale),
        tally: &mut Tally,
    ) -> Result<Option<Failure<'a>>> {
        let Ok(made) = self.make(shape, usize::MAX, Start::Fresh)? else { return Ok(None) };
        let origin = Origin::Shape(self.described.producer.clone(), shape.0.clone());
        let case = Case::unanswered(made.text, self.rules, origin);
        let is_full_size = made.is_full_size.filter(|_| self.described.knows_bounds);
        try_one(self.judge, case, tally.full_size.and(is_full_size), tally)
    }

    /// Its output is not judged.
    pub fn run(&self, input: &str, time: Duration, start: Start) -> Result<Run> {
        let (rules, limits) = (self.rules, self.judge.limits());
        let case = Case::unanswered(input.to_owned(), rules, Origin::Given);
        let conditions = Conditions::new(start, limits.with_cpu(time.min(limits.cpu)));
        self.judge.run(&case, conditions)
    }
}
