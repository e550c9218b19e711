//! Inputs from a program of the user's, which gets a seed as an argument.

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{self, message};
use banrye_exec::process::{Job, Run};
use banrye_exec::program::Start;

use super::source::{InputSource, Made, Request};
use crate::budget::run;
use crate::judge::{JuryProgram, Producer, Validators};
use crate::problem::SEED;

pub struct GeneratorSource<'a> {
    pub generator: JuryProgram<'a>,
    pub arguments: &'a [String],
    pub validators: &'a Validators<'a>,
}

impl GeneratorSource<'_> {
    fn names_the_seed(&self) -> bool {
        self.arguments.iter().any(|word| word.contains(SEED))
    }

    fn with_seed(&self, seed: u64) -> Vec<String> {
        let words = self.arguments.iter().map(|word| word.replace(SEED, &seed.to_string()));
        words.chain((!self.names_the_seed()).then(|| seed.to_string())).collect()
    }
}

impl InputSource for GeneratorSource<'_> {
    fn make(&self, request: Request) -> Result<Made> {
        let (generator, argument) = (&self.generator, argument_for(request.seed, request.round));
        let (arguments, job) = (self.with_seed(argument), JuryProgram::job(b"", run::PATIENCE));
        // One executor, fresh or warm, serves all seeds only if it just has to replace the last word.
        let run = match self.names_the_seed() {
            true => generator.run(&arguments, &job, Start::Fresh, Run::succeeded),
            false => generator.run(
                &self.with_seed(0),
                &Job { seed: Some(argument), ..job },
                request.start,
                Run::succeeded,
            ),
        }?;
        let occasion = || message!("seed {argument}", "시드 {argument}");
        if !run.succeeded() {
            // A crash on some seeds is carelessness too, but a hang costs too much to sit out.
            let fault = generator.broke(&run, &occasion());
            return if run.kept_its_limits() { Ok(Made::Illegal(fault)) } else { Err(fault) };
        }
        let input = text::ending_in_a_newline(text::into_lines(run.stdout));
        let objection =
            match self.validators.objection(&input, self.validators.rules, request.start)? {
                Some(objection) => objection,
                None if input.is_empty() => {
                    Fault::new(Kind::Input, message!("it is empty", "내용이 없습니다"))
                }
                None if input.len() > request.max_bytes => return Ok(Made::Skipped),
                None => {
                    let name = generator.source.path.display().to_string();
                    return Ok(Made::Input(
                        input,
                        Producer::Generator { name, arguments, ran_fresh: run.fresh },
                    ));
                }
            };
        let (occasion, why) = (occasion(), objection.headline());
        let what = message!(
            "made an illegal input from {occasion}: {why}",
            "{occasion}에서 잘못된 입력을 만들었습니다: {why}",
            occasion,
            why
        );
        let line = objection.place.as_ref().map(|place| text::excerpt(&place.line_text));
        let quote = objection.quote.clone().or(line).unwrap_or_default();
        Ok(Made::Illegal(generator.blame(what).with_quote(quote)))
    }

    fn program(&self) -> Option<&JuryProgram<'_>> {
        Some(&self.generator)
    }
}

/// From 1 to the largest C `int`. Neighbouring rounds must have nothing in common: testlib and
/// `java.util.Random` draw nearly the same first number for neighbouring seeds.
fn argument_for(seed: u64, round: u64) -> u64 {
    let bytes = [seed, round].map(u64::to_le_bytes);
    xxhash_rust::xxh3::xxh3_64(bytes.as_flattened()) % i32::MAX as u64 + 1
}
