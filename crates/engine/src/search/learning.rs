//! Learns a problem's description from its validators, and keeps it in the cache.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use banrye_base::fault::{Kind, Result};
use banrye_base::file;
use banrye_base::text::{self, fingerprint};
use banrye_exec::parallel::{join, map};
use banrye_exec::process::Run;
use banrye_exec::program::{Source, Start};
use banrye_format::learn::{self, Learned, RECORDER};

use super::source::{InputSource, Made, Request, Sieve};
use crate::context::Context;
use crate::judge::{JuryProgram, PATIENCE};
use crate::observer::Stage;
use crate::problem::{Content, Generator, Problem};

/// Raise it when the same problem would be learned differently.
const REVISION: &str = "1";
/// For the questions, and for the generators. Their number is bounded, so this is only for a
/// program that is very slow, and the same problem gives the same description on a busy machine.
const TIME: Duration = Duration::from_secs(8);
const GENERATED_EXAMPLES: usize = 48;
const MOST_EXAMPLE_BYTES: usize = 1 << 20;

/// None if nothing could be learned.
pub fn learn(
    problem: &Problem,
    generators: &[&dyn InputSource],
    sieve: Sieve,
    context: &Context,
) -> Result<Option<Learned>> {
    let stored = stored_inputs(problem)?;
    let code: String = problem.validators.iter().map(|it| code_of(&it.source)).collect();
    let generators_code = problem.generators.iter().map(|generator| match generator {
        Generator::Program { source, .. } => code_of(source),
        Generator::Function(builtin) => builtin.id().to_owned(),
    });
    let parts = (&code, Vec::from_iter(generators_code), &stored, &sieve.rules.validator_arguments);
    let parts = fingerprint(&parts).to_le_bytes();
    let key = [env!("CARGO_PKG_VERSION").as_bytes(), REVISION.as_bytes(), &parts];
    let text = context.machine.remembered(&key, &mut || {
        context.observer.begin(Stage::Learning);
        let source = problem.validators.iter().map(|it| &it.source).find(|it| uses_testlib(it));
        let source = source.map(|it| Source { prelude: Some(RECORDER), ..it.clone() });
        let recorder = source.as_ref().map(|it| JuryProgram::new(Kind::Validator, it, context));
        let (generated, _) = join(
            || {
                sieve.validators.programs().try_for_each(|it| it.program().map(drop))?;
                generated_inputs(generators)
            },
            || recorder.as_ref().map(|it| it.program().is_ok()),
        );
        let examples = [stored.clone(), generated?].concat();
        let validator = Asked { sieve, recorder, code: &code, context, has_hung: false.into() };
        let learned = learn::from_validator(&validator, &examples, Instant::now() + TIME)?;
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

fn uses_testlib(source: &Source) -> bool {
    source.path.is_file() && code_of(source).contains("testlib.h")
}

fn stored_inputs(problem: &Problem) -> Result<Vec<String>> {
    let is_short = |path: &std::path::Path| {
        path.metadata().is_ok_and(|it| it.len() <= MOST_EXAMPLE_BYTES as u64)
    };
    let read = |content: &Content| match content {
        Content::Text(text) => Some(Ok(text.clone())),
        Content::File(path) if is_short(path) => Some(file::read_text(path, Kind::Problem)),
        Content::File(_) | Content::Output(_) => None,
    };
    problem.tests.iter().filter_map(|test| read(&test.input)).collect()
}

/// From a seed of their own, so that the description is the same whatever the search's is.
fn generated_inputs(generators: &[&dyn InputSource]) -> Result<Vec<String>> {
    for program in generators.iter().filter_map(|generator| generator.program()) {
        program.program()?;
    }
    let (mut inputs, deadline) = (Vec::new(), Instant::now() + TIME / 4);
    let rounds = GENERATED_EXAMPLES.div_ceil(generators.len().max(1)).max(4) as u64;
    for round in (0..rounds).take_while(|round| *round < 2 || Instant::now() < deadline) {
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
    sieve: Sieve<'a>,
    recorder: Option<JuryProgram<'a>>,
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
            match self.sieve.accepts(input, Start::Warm) {
                Err(fault) if fault.kind == Kind::Validator => {
                    self.has_hung.store(true, Relaxed);
                    Ok(false)
                }
                answer => answer,
            }
        })
    }

    fn record(&self, inputs: &[String]) -> Result<Vec<String>> {
        let Some(recorder) = self.recorder.as_ref().filter(|it| it.program().is_ok()) else {
            return Ok(Vec::new());
        };
        map(self.context.jobs, inputs, |input| {
            let job = JuryProgram::job(input.as_bytes(), PATIENCE);
            Ok(text::into_lines(recorder.run(&[], &job, Start::Fresh, Run::succeeded)?.stdout))
        })
    }

    fn code(&self) -> &str {
        self.code
    }
}
