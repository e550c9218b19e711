//! What makes the inputs of a search.

use banrye_base::fault::{Fault, Kind, Result};
use banrye_exec::program::Start;
use banrye_format::learn::Learned;
use banrye_format::{Drawn, Extreme, Format};

use crate::judge::{JuryProgram, Producer, Validators};
use crate::problem::Description;
use crate::problem::builtin::Builtin;

pub trait InputSource: Send + Sync {
    /// Its input for this `round`, which depends on nothing else but the seed.
    fn make(&self, request: Request) -> Result<Made>;

    /// A legal input at the problem's upper limits, if it knows them.
    fn largest(&self, _seed: u64, _extreme: Extreme) -> Result<Option<(Drawn, Producer)>> {
        Ok(None)
    }

    fn described(&self) -> Option<Described<'_>> {
        None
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
    pub description: Option<&'a Description>,
    pub validators: &'a Validators<'a>,
}

impl InputSource for BuiltinSource<'_> {
    fn make(&self, request: Request) -> Result<Made> {
        let input = self.builtin.search_input(request.seed, request.round);
        if_legal(self.validators, Some(input), Producer::Builtin, request.start)
    }

    /// Its own inputs have the shapes that matter, so this only sees to the size.
    fn largest(&self, seed: u64, extreme: Extreme) -> Result<Option<(Drawn, Producer)>> {
        match self.description.filter(|_| extreme == Extreme::Uniform) {
            Some(description) => DescriptionSource { description, validators: self.validators }
                .largest(seed, extreme),
            None => Ok(None),
        }
    }

    fn described(&self) -> Option<Described<'_>> {
        let format = &self.description?.format;
        Some(Described {
            format,
            producer: &Producer::Description,
            knows_bounds: true,
            validators: self.validators,
        })
    }
}

pub struct DescriptionSource<'a> {
    pub description: &'a Description,
    pub validators: &'a Validators<'a>,
}

impl InputSource for DescriptionSource<'_> {
    fn make(&self, Request { seed, round, max_bytes, start }: Request) -> Result<Made> {
        let input = self.description.format.generate(seed, round, max_bytes);
        let input = input.map_err(|fault| self.description.blame(fault))?;
        if_legal(self.validators, input, Producer::Description, start)
    }

    fn largest(&self, seed: u64, extreme: Extreme) -> Result<Option<(Drawn, Producer)>> {
        let drawn = largest(self.validators, &self.description.format, seed, extreme)?;
        Ok(drawn.map(|drawn| (drawn, Producer::Description)))
    }

    fn described(&self) -> Option<Described<'_>> {
        let format = &self.description.format;
        Some(Described {
            format,
            producer: &Producer::Description,
            knows_bounds: true,
            validators: self.validators,
        })
    }
}

/// No one has vouched for its description, so whatever goes wrong with an input only skips it.
pub struct LearnedSource<'a> {
    pub learned: Learned,
    pub format: Format,
    pub validators: &'a Validators<'a>,
}

impl InputSource for LearnedSource<'_> {
    fn make(&self, Request { seed, round, max_bytes, start }: Request) -> Result<Made> {
        let input = self.format.generate(seed, round, max_bytes).unwrap_or_default();
        match if_legal(self.validators, input, Producer::Learned, start) {
            Err(fault) if fault.kind == Kind::Validator => Ok(Made::Skipped),
            made => made,
        }
    }

    fn largest(&self, seed: u64, extreme: Extreme) -> Result<Option<(Drawn, Producer)>> {
        let drawn = match largest(self.validators, &self.format, seed, extreme) {
            Err(fault) if fault.kind == Kind::Validator => None,
            drawn => drawn?,
        };
        let known = |it: Drawn| Drawn {
            is_full_size: it.is_full_size.filter(|_| self.learned.knows_bounds),
            ..it
        };
        Ok(drawn.map(|drawn| (known(drawn), Producer::Learned)))
    }

    fn described(&self) -> Option<Described<'_>> {
        Some(Described {
            format: &self.format,
            producer: &Producer::Learned,
            knows_bounds: self.learned.knows_bounds,
            validators: self.validators,
        })
    }
}

/// A description that inputs may be made from, the problem's own or a learned one.
#[derive(Clone, Copy)]
pub struct Described<'a> {
    pub format: &'a Format,
    pub producer: &'a Producer,
    /// False for a learned one whose counts may go higher.
    pub knows_bounds: bool,
    pub validators: &'a Validators<'a>,
}

fn if_legal(
    validators: &Validators,
    input: Option<String>,
    producer: Producer,
    start: Start,
) -> Result<Made> {
    Ok(match input {
        Some(input) if validators.accept(&input, start)? => Made::Input(input, producer),
        _ => Made::Skipped,
    })
}

fn largest(
    validators: &Validators,
    format: &Format,
    seed: u64,
    extreme: Extreme,
) -> Result<Option<Drawn>> {
    if extreme == Extreme::ManyTests && !format.has_tests() {
        return Ok(None);
    }
    // A rule that the description lacks may hold by chance, and short inputs cost little.
    const TRIES: u64 = 40;
    const BYTES: usize = 200_000;
    let mut bytes = 0;
    for seed in (0..TRIES).map(|attempt| seed ^ attempt.reverse_bits()) {
        // Where none can be made that large, the longest of the search stands in.
        let Ok(drawn) = format.largest(seed, extreme) else { break };
        let start = if bytes == 0 { Start::Fresh } else { Start::Warm };
        if validators.accept(&drawn.text, start)?
            && (bytes == 0 || validators.accept(&drawn.text, Start::Fresh)?)
        {
            return Ok(Some(drawn));
        }
        bytes += drawn.text.len().max(1);
        if bytes > BYTES {
            break;
        }
    }
    Ok(None)
}
