//! All of a problem's input sources, which take turns case by case.

use super::generator::GeneratorSource;
use super::source::{BuiltinSource, DescriptionSource, InputSource, Made, Request, Sieve};
use crate::fault::{Kind, Result};
use crate::judge::{JuryProgram, Validators};
use crate::problem::{Generator, Problem};
use crate::program::{Context, Start};

pub struct Inputs<'a> {
    sources: Vec<Box<dyn InputSource + 'a>>,
    pub seed: u64,
}

impl<'a> Inputs<'a> {
    pub fn new(
        problem: &'a Problem,
        validators: &'a Validators<'a>,
        context: &'a Context,
        seed: u64,
    ) -> Self {
        let sieve = Sieve { validators, rules: &problem.rules };
        let mut sources: Vec<Box<dyn InputSource>> = Vec::new();
        // A generator may keep rules that the description cannot state. So beside one, the
        // description makes inputs only if a validator is there to sift them.
        if let Some(description) = &problem.description
            && (problem.generators.is_empty() || !problem.validators.is_empty())
        {
            sources.push(Box::new(DescriptionSource { description, sieve }));
        }
        for generator in &problem.generators {
            sources.push(match generator {
                &Generator::Function(builtin) => Box::new(BuiltinSource { builtin, sieve }),
                Generator::Program(source) => {
                    let generator = JuryProgram::new(Kind::Generator, source, context);
                    Box::new(GeneratorSource { generator, sieve })
                }
            });
        }
        Self { sources, seed }
    }

    /// The generators.
    pub fn programs(&self) -> impl Iterator<Item = &JuryProgram<'_>> {
        self.sources.iter().filter_map(|source| source.program())
    }

    /// The input that the search tries as `case`.
    pub fn make(&self, case: u64, max_bytes: usize, start: Start) -> Result<Made> {
        let Some(round) = case.checked_div(self.sources.len() as u64) else {
            return Ok(Made::Skipped);
        };
        self.sources[self.source_of(case)].make(Request {
            seed: self.seed,
            round,
            max_bytes,
            start,
        })
    }

    /// The position of the source whose turn that case is.
    pub(super) fn source_of(&self, case: u64) -> usize {
        (case % self.sources.len() as u64) as usize
    }

    /// Inputs at the upper limits, each made only when it is asked for. Two seeds give the two
    /// ways to be large: one huge test, and very many.
    pub(super) fn largest(&self) -> impl Iterator<Item = Result<String>> {
        let seeds = [self.seed, self.seed ^ 1];
        let each = self.sources.iter().flat_map(move |source| seeds.map(|seed| (source, seed)));
        each.filter_map(|(source, seed)| source.largest(seed).transpose())
    }
}
