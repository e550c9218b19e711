//! Makes a problem's inputs, and says which are legal.

use super::jury_program::{Context, JuryProgram, PATIENCE, Start};
use crate::builtin::Builtin;
use crate::fault::{Fault, Kind, Result};
use crate::file;
use crate::judge::Protocol;
use crate::problem::{Content, Generator, Problem, Rules};
use crate::process::{Ending, Job, Run};
use crate::text::{self, message};

pub struct Inputs<'a> {
    problem: &'a Problem,
    context: &'a Context<'a>,
    /// They take turns, case by case.
    makers: Vec<Maker<'a>>,
    validators: Vec<(JuryProgram<'a>, Protocol)>,
}

enum Maker<'a> {
    Function(&'static dyn Builtin),
    Program(Box<JuryProgram<'a>>),
    Description(&'a crate::problem::Description),
}

impl<'a> Inputs<'a> {
    pub fn new(problem: &'a Problem, context: &'a Context) -> Self {
        let generators = problem.generators.iter().map(|generator| match generator {
            Generator::Function(builtin) => Maker::Function(*builtin),
            Generator::Program(source) => {
                Maker::Program(Box::new(JuryProgram::new(Kind::Generator, source, context)))
            }
        });
        // A generator may keep rules that the description cannot state. So beside one, the
        // description makes inputs only if a validator is there to sift them.
        let description = (problem.description.as_ref())
            .filter(|_| problem.generators.is_empty() || !problem.validators.is_empty());
        let validators = problem.validators.iter();
        Self {
            problem,
            context,
            makers: description.map(Maker::Description).into_iter().chain(generators).collect(),
            validators: validators
                .map(|it| (JuryProgram::new(Kind::Validator, &it.source, context), it.protocol))
                .collect(),
        }
    }

    /// The programs that a search needs.
    pub(super) fn parts(&self) -> impl Iterator<Item = &JuryProgram<'a>> {
        let generators = self.makers.iter().filter_map(|maker| match maker {
            Maker::Program(part) => Some(&**part),
            _ => None,
        });
        generators.chain(self.validators.iter().map(|(part, _)| part))
    }

    /// The input that the search tries as `case`. None if it is over `max_bytes`, or if the
    /// description made one that a validator refuses.
    pub fn generate(&self, seed: u64, case: u64, max_bytes: usize) -> Result<Option<String>> {
        let makers = self.makers.len() as u64;
        let Some(round) = case.checked_div(makers) else { return Ok(None) };
        let input = match &self.makers[(case % makers) as usize] {
            Maker::Function(builtin) => Some(builtin.search_input(seed, round)),
            Maker::Program(generator) => {
                let input = self.run_generator(generator, generator_seed(seed, round))?;
                return Ok(Some(input).filter(|input| input.len() <= max_bytes));
            }
            Maker::Description(description) => {
                let input = description.format.generate(seed, round, max_bytes);
                input.map_err(|fault| description.blame(fault))?
            }
        };
        self.sifted(input)
    }

    /// An input at the description's upper limits.
    pub(super) fn largest(&self, seed: u64) -> Result<Option<String>> {
        let Some(Maker::Description(description)) = self.makers.first() else { return Ok(None) };
        // Where none can be made that large, the longest of the search stands in.
        self.sifted(description.format.largest(seed).ok())
    }

    fn sifted(&self, input: Option<String>) -> Result<Option<String>> {
        let Some(input) = input else { return Ok(None) };
        Ok(self
            .validators_object(&input, &self.problem.rules, Start::Warm)?
            .is_none()
            .then_some(input))
    }

    fn run_generator(&self, generator: &JuryProgram, seed: u64) -> Result<String> {
        let job = Job { seed: Some(seed), ..JuryProgram::job(b"", PATIENCE) };
        let run = generator.run(&["0".into()], &job, Start::Warm, Run::succeeded)?;
        let occasion = || message!("seed {seed}", "시드 {seed}");
        if !run.succeeded() {
            return Err(generator.broke(&run, &occasion()));
        }
        let input = ending_in_a_newline(text::decode_lines(&run.stdout));
        let objection = match self.objection(&input, &self.problem.rules, Start::Warm)? {
            None if input.is_empty() => {
                Fault::new(Kind::Input, message!("it is empty", "내용이 없습니다"))
            }
            None => return Ok(input),
            Some(objection) => objection,
        };
        let (occasion, why) = (occasion(), objection.headline());
        let what = message!(
            "made an illegal input from {occasion}: {why}",
            "{occasion}에서 잘못된 입력을 만들었습니다: {why}",
            occasion,
            why
        );
        let line = objection.place.as_ref().map(|place| text::excerpt(&place.line_text));
        Err(generator.blame(what).with_quote(objection.quote.clone().or(line).unwrap_or_default()))
    }

    /// Whether anything can tell a legal input from an illegal one.
    pub fn can_validate(&self) -> bool {
        self.problem.description.is_some() || self.has_validators()
    }

    pub(super) fn has_validators(&self) -> bool {
        !self.validators.is_empty()
    }

    /// Why a user's input is illegal, if it is.
    pub fn objection_to(&self, input: &str) -> Result<Option<Fault>> {
        self.objection(&self.tidied(input.to_owned()), &self.problem.rules, Start::Fresh)
    }

    pub(super) fn objection(
        &self,
        input: &str,
        rules: &Rules,
        start: Start,
    ) -> Result<Option<Fault>> {
        let misread = self.problem.description.as_ref().and_then(|it| it.format.read(input).err());
        match misread {
            Some(fault) => Ok(Some(fault)),
            None => self.validators_object(input, rules, start),
        }
    }

    pub(super) fn validators_object(
        &self,
        input: &str,
        rules: &Rules,
        start: Start,
    ) -> Result<Option<Fault>> {
        for (validator, protocol) in &self.validators {
            let stem = validator.source.path.file_stem().unwrap_or_default().to_string_lossy();
            let names = [stem.into_owned(), validator.source.short_name(), String::new()];
            let arguments = names.iter().find_map(|name| rules.validator_arguments.get(name));
            let job = JuryProgram::job(input.as_bytes(), PATIENCE);
            // A failed assertion is a usual way to refuse an input.
            let has_decided =
                |run: &Run| matches!(run.ending, Ending::Exited(_) | Ending::Signalled(_));
            let run =
                validator.run(arguments.map_or(&[], Vec::as_slice), &job, start, has_decided)?;
            if !has_decided(&run) {
                return Err(validator.broke(&run, &super::jury_program::the_input(input)));
            }
            if !protocol.validator_accepts(&run) {
                let name = validator.source.short_name();
                let message =
                    message!("the validator {name} refuses it", "검증기({name})가 거부했습니다");
                return Ok(Some(
                    Fault::new(Kind::Input, message).with_quote(validator.last_words(&run)),
                ));
            }
        }
        Ok(None)
    }

    /// The text of a test's input or answer.
    pub(super) fn load(&self, content: &Content) -> Result<String> {
        match content {
            Content::Text(text) => Ok(text.clone()),
            Content::File(path) => file::read_text(path, Kind::Problem),
            Content::Output(source) => {
                let generator = JuryProgram::new(Kind::Generator, source, self.context);
                let run = generator.run(
                    &[],
                    &JuryProgram::job(b"", 3 * PATIENCE),
                    Start::Fresh,
                    Run::succeeded,
                )?;
                match run.succeeded() {
                    true => Ok(text::decode_lines(&run.stdout)),
                    false => Err(generator.broke(&run, &message!("its one run", "실행 도중"))),
                }
            }
        }
    }

    /// A saved input as a judge would give it. Blank lines at its end are an editor's doing,
    /// unless a validator, which counts them, is there to say otherwise.
    pub(super) fn tidied(&self, mut input: String) -> String {
        let description = self.problem.description.as_ref();
        if let Some(canonical) =
            description.and_then(|it| Some(it.format.write(&it.format.read(&input).ok()?)))
        {
            return canonical;
        }
        if !self.has_validators() {
            input.truncate(input.trim_end_matches('\n').len());
        }
        ending_in_a_newline(input)
    }
}

fn ending_in_a_newline(mut input: String) -> String {
    if !input.is_empty() && !input.ends_with('\n') {
        input.push('\n');
    }
    input
}

/// 1, 2, 3 and so on for seed 0, and a far-off stretch for any other. It fits a C `int`.
fn generator_seed(seed: u64, round: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    (seed.wrapping_mul(GOLDEN_RATIO) >> 33).wrapping_add(round) % i32::MAX as u64 + 1
}
