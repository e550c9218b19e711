//! Learns a problem's description from its validators, and keeps it in the cache.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use banrye_base::fault::{Kind, Result};
use banrye_base::file;
use banrye_base::text::{self, fingerprint};
use banrye_exec::parallel::map;
use banrye_exec::process::{Job, Run};
use banrye_exec::program::{Source, Start};
use banrye_format::learn::{self, Learned, RECORD_FILE};

use super::source::{InputSource, Made, Request};
use crate::budget::{Phase, run};
use crate::context::Context;
use crate::event::Stage;
use crate::judge::{JuryProgram, Validators};
use crate::problem::{Generator, Problem};

const GENERATED_EXAMPLES: usize = 48;
const MOST_EXAMPLE_BYTES: usize = 1 << 20;

/// None if nothing could be learned.
pub fn learn(
    problem: &Problem,
    generators: &[&dyn InputSource],
    validators: &Validators,
    context: &Context,
) -> Result<Option<Learned>> {
    let stored = stored_inputs(problem)?;
    let code: String = problem.validators.iter().map(|it| code_of(&it.source)).collect();
    let generators_code = problem.generators.iter().map(|generator| match generator {
        Generator::Program { source, .. } => code_of(source),
        Generator::Function(builtin) => builtin.id().to_owned(),
    });
    let parts =
        (&code, Vec::from_iter(generators_code), &stored, &validators.rules.validator_arguments);
    let key = [b"description", &fingerprint(&parts).to_le_bytes()[..]];
    let text = context.machine.remembered(&key, &mut || {
        context.begin(Stage::Learning);
        validators.programs().try_for_each(|it| it.program().map(drop))?;
        let examples = [stored.clone(), generated_inputs(generators, context)?].concat();
        let validator = Asked { validators, code: &code, context, has_hung: false.into() };
        let learned =
            learn::from_validator(&validator, &examples, context.budget.start(Phase::Learning))?;
        context.cancel.check()?;
        Ok(serde_json::to_string(&learned).expect("it holds only text and flags"))
    })?;
    Ok(serde_json::from_str(&text).unwrap_or_default())
}

fn code_of(source: &Source) -> String {
    let files = [source.path.clone()].into_iter().chain(source.files_within());
    files
        .filter_map(|path| file::read_bytes(&path, Kind::Validator).ok())
        .map(text::into_lines)
        .collect()
}

pub fn stored_inputs(problem: &Problem) -> Result<Vec<String>> {
    problem.tests.iter().filter_map(|it| it.input.text_within(MOST_EXAMPLE_BYTES)).collect()
}

/// From a seed of their own, so that the description is the same whatever the search's is.
fn generated_inputs(generators: &[&dyn InputSource], context: &Context) -> Result<Vec<String>> {
    for program in generators.iter().filter_map(|generator| generator.program()) {
        program.program()?;
    }
    let (mut inputs, timer) = (Vec::new(), context.budget.start(Phase::Examples));
    let rounds = GENERATED_EXAMPLES.div_ceil(generators.len().max(1)).max(4) as u64;
    for round in (0..rounds).take_while(|round| *round < 2 || !timer.is_up()) {
        let request = Request { seed: 0, round, max_bytes: MOST_EXAMPLE_BYTES, start: Start::Warm };
        for generator in generators {
            if let Made::Input(input, _) = generator.make(request)? {
                inputs.push(input);
            }
        }
    }
    Ok(inputs)
}

/// The problem's validators, as the learner sees them.
struct Asked<'a> {
    validators: &'a Validators<'a>,
    code: &'a str,
    context: &'a Context<'a>,
    /// One that has hung is asked no more, as each such wait is long.
    has_hung: AtomicBool,
}

impl learn::Validator for Asked<'_> {
    fn accepts(&self, inputs: &[String]) -> Result<Vec<bool>> {
        map(self.context.jobs, inputs, |input| {
            if self.has_hung.load(Relaxed) {
                return Ok(false);
            }
            match self.validators.accept(input, Start::Warm) {
                Err(fault) if fault.kind == Kind::Validator => {
                    self.has_hung.store(true, Relaxed);
                    Ok(false)
                }
                answer => answer,
            }
        })
    }

    fn record(&self, inputs: &[String]) -> Result<Vec<String>> {
        let Some(recorder) = self.validators.recorder() else {
            return Ok(Vec::new());
        };
        map(self.context.jobs, inputs, |input| {
            let job = JuryProgram::job(input.as_bytes(), run::PATIENCE);
            let job = Job { files: &[(RECORD_FILE, b"")], ..job };
            Ok(text::into_lines(recorder.run(&[], &job, Start::Fresh, Run::succeeded)?.stdout))
        })
    }

    fn code(&self) -> &str {
        self.code
    }
}
