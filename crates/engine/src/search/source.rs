//! What makes the inputs of a search.

use banrye_base::fault::{Fault, Result};
use banrye_exec::program::Start;
use banrye_format::{Blueprint, Description, Drawn};

use crate::judge::{JuryProgram, Producer, Validators};
use crate::problem::Problem;
use crate::problem::builtin::Builtin;

pub trait InputSource: Send + Sync {
    /// Its input for this `round`, which depends on nothing else but the seed.
    fn make(&self, request: Request) -> Result<Made>;

    /// What has to be built for it.
    fn program(&self) -> Option<&JuryProgram<'_>> {
        None
    }
}

#[derive(Clone, Copy)]
pub struct Request {
    pub seed: u64,
    pub round: u64,
    /// A longer input is of no use, so it need not be finished.
    pub max_bytes: usize,
    pub start: Start,
}

pub enum Made {
    /// A legal one.
    Input(String, Producer),
    /// It is too long, or a validator refuses what only a description has allowed.
    Skipped,
    /// The generator has made no legal input, as this says.
    Illegal(Fault),
}

/// A built-in problem's own inputs.
pub struct BuiltinSource<'a> {
    pub builtin: &'static dyn Builtin,
    pub validators: &'a Validators<'a>,
}

impl InputSource for BuiltinSource<'_> {
    fn make(&self, Request { seed, round, start, .. }: Request) -> Result<Made> {
        let input = self.builtin.search_input(seed, round);
        let is_legal = self.validators.accept(&input, start)?;
        Ok(if is_legal { Made::Input(input, Producer::Builtin) } else { Made::Skipped })
    }
}

/// A description that inputs may be made from, the problem's own or a learned one.
#[derive(Clone, Copy)]
pub struct Described<'a> {
    pub description: &'a Description,
    pub problem: &'a Problem,
    pub validators: &'a Validators<'a>,
    /// False for an inferred one whose counts may go higher.
    pub knows_bounds: bool,
    /// For a learned one, whose own full size may fall short of the validator's: what reads only inputs
    /// at that, if it is known.
    pub at_the_bounds: Option<Option<&'a Description>>,
    /// The shapes to try at full size.
    pub extremes: &'static [Blueprint],
}

impl Described<'_> {
    /// No one has vouched for a learned one, so whatever goes wrong with an input only skips it.
    fn is_learned(self) -> bool {
        self.problem.description.is_none()
    }

    pub fn producer(self) -> Producer {
        match (&self.problem.drafting, self.is_learned()) {
            (Some(_), _) => Producer::Draft,
            (None, true) => Producer::Learned,
            (None, false) => Producer::Description,
        }
    }

    /// None if that cannot be told.
    pub fn is_full_size(self, Drawn { text, is_full_size, .. }: &Drawn) -> Option<bool> {
        match self.at_the_bounds {
            Some(Some(strict)) if strict.validate(text).is_ok() => Some(true),
            Some(_) => is_full_size.filter(|it| self.knows_bounds && !it),
            None => is_full_size.filter(|_| self.knows_bounds),
        }
    }

    pub fn is_legal(self, input: &str, start: Start) -> Result<bool> {
        match self.is_learned() {
            true => self.validators.vouch_for(input, start),
            false => self.validators.accept(input, start),
        }
    }
}

impl InputSource for Described<'_> {
    fn make(&self, Request { seed, round, max_bytes, start }: Request) -> Result<Made> {
        Ok(match self.description.generate(seed, round, max_bytes) {
            Ok(Some(input)) if self.is_legal(&input, start)? => Made::Input(input, self.producer()),
            Err(fault) if !self.is_learned() => return Err(self.problem.in_description(fault)),
            _ => Made::Skipped,
        })
    }
}
