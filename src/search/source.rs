//! What makes the inputs of a search.

use crate::builtin::Builtin;
use crate::fault::{Fault, Result};
use crate::judge::{JuryProgram, Producer, Validators};
use crate::problem::{Description, Rules};
use crate::program::Start;

pub trait InputSource: Sync {
    /// Its input for this `round`, which depends on nothing else but the seed.
    fn make(&self, request: Request) -> Result<Made>;

    /// An input at the problem's upper limits, if it knows them.
    fn largest(&self, _seed: u64) -> Result<Option<String>> {
        Ok(None)
    }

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
    pub sieve: Sieve<'a>,
}

impl InputSource for BuiltinSource<'_> {
    fn make(&self, request: Request) -> Result<Made> {
        let input = self.builtin.search_input(request.seed, request.round);
        let input = self.sieve.sift(Some(input), request.start)?;
        Ok(input.map_or(Made::Skipped, |input| Made::Input(input, Producer::Builtin)))
    }
}

pub struct DescriptionSource<'a> {
    pub description: &'a Description,
    pub sieve: Sieve<'a>,
}

impl InputSource for DescriptionSource<'_> {
    fn make(&self, Request { seed, round, max_bytes, start }: Request) -> Result<Made> {
        let input = self.description.format.generate(seed, round, max_bytes);
        let input =
            self.sieve.sift(input.map_err(|fault| self.description.blame(fault))?, start)?;
        Ok(input.map_or(Made::Skipped, |input| Made::Input(input, Producer::Description)))
    }

    fn largest(&self, seed: u64) -> Result<Option<String>> {
        // Where none can be made that large, the longest of the search stands in.
        self.sieve.sift(
            self.description
                .format
                .largest(seed, crate::format::Extreme::ALL[seed as usize % 2])
                .ok()
                .map(|it| it.text),
            Start::Fresh,
        )
    }
}

/// The problem's validators, under the rules for an input that is no stored test.
#[derive(Clone, Copy)]
pub struct Sieve<'a> {
    pub validators: &'a Validators<'a>,
    pub rules: &'a Rules,
}

impl Sieve<'_> {
    fn sift(self, input: Option<String>, start: Start) -> Result<Option<String>> {
        let Some(input) = input else { return Ok(None) };
        let objection = self.validators.objection_of_programs(&input, self.rules, start)?;
        Ok(objection.is_none().then_some(input))
    }
}
