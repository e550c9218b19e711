//! Other builds of a program, each without one thing that its output should not rest on.
//!
//! They show whether an overflow, a bad index or the compiler has a part in an output: that of a
//! reference, of a solution that nothing can answer for, or of a failure that is to be explained.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_code::{
    Grammar, with_longer_arrays, with_more_decimals, with_wider_integers, with_wider_rust_integers,
};
use banrye_exec::process::{Job, Limits, MIB, Run};
use banrye_exec::program::{Family, Profile, Program, SATURATE_FILE, Source, Start};

use super::case::Case;
use super::jury::Jury;
use super::runner::{Executors, Runner};
use super::sighting::Sighting;
use crate::context::Context;

/// The last before `cin >> letters` began to stop at the array's end. Most accepted code is written in it.
const OLDER_STANDARD: &str = "-std=gnu++17";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twin {
    /// With the sanitizers, or Rust's own checks. It is not optimised, and is of the older standard
    /// where that takes it, so one run of it clears most programs.
    Sanitized,
    /// Of the older standard of C++, and else as judged.
    Older,
    /// With wider integers.
    Wider,
    /// With longer arrays.
    Roomier,
    /// A signed overflow wraps at another point, which needs no wider type.
    Rewrapped,
    /// A signed overflow keeps its sign. That also spoils one that would have cancelled out.
    Saturated,
    /// It prints more decimals.
    Finer,
}

type Built = Result<Option<(Arc<Program>, Arc<Executors>)>>;

pub struct Twins {
    program: Arc<Program>,
    memory_mb: u64,
    /// Each is built when it is first run.
    built: [OnceLock<Built>; 7],
    counted: OnceLock<Built>,
}

impl Twins {
    pub(super) fn of(program: Arc<Program>, memory_mb: u64) -> Self {
        Self { program, memory_mb, built: Default::default(), counted: OnceLock::new() }
    }

    /// Whether its language has any.
    pub(super) fn may_exist(&self) -> bool {
        self.has_a_sanitized_twin()
            || self.program.grammar().is_some_and(|it| it != Grammar::Python)
    }

    pub(super) fn has_a_sanitized_twin(&self) -> bool {
        matches!(self.program.language().family, Family::C | Family::Rust)
    }

    /// None if the language has no such twin, or it does not build or may not be run.
    pub fn run(&self, jury: &Jury, twin: Twin, case: &Case, time: Duration) -> Result<Option<Run>> {
        let Some((program, executors)) = self.built(twin, jury.context)? else { return Ok(None) };
        // The sanitizers are to see the real stack, and any twin needs more of all else.
        let more = 2 * self.memory_mb + 256;
        let runner =
            jury.runner(program, if twin == Twin::Sanitized { self.memory_mb } else { more });
        let files = Vec::from_iter((twin == Twin::Saturated).then_some((SATURATE_FILE, &b""[..])));
        let job = Job { files: &files, ..Job::new(b"", Limits::new(time, more * MIB)) };
        runner.sharing(&executors).run(case, job, Start::Fresh).map(Some)
    }

    /// The run of the sanitized twin, and the first thing that it saw.
    pub fn sanitize(
        &self,
        jury: &Jury,
        case: &Case,
        time: Duration,
    ) -> Result<Option<(Run, Option<Sighting>)>> {
        let (built, run) = (
            self.built(Twin::Sanitized, jury.context)?,
            self.run(jury, Twin::Sanitized, case, time)?,
        );
        Ok(built.zip(run).map(|((program, _), run)| {
            let sighting = Sighting::in_words(&program, &program.own_words(&run.stderr));
            (run, sighting)
        }))
    }

    /// Its build with counters, which runs warm and unchecked. None if it can have none.
    pub fn counted<'j>(&self, jury: &Jury<'j>) -> Result<Option<Runner<'j>>> {
        let Context { machine, cancel, .. } = jury.context;
        let build = || Ok(machine.counted(&self.program, cancel)?.map(|it| (it, Arc::default())));
        Ok(self.counted.get_or_init(build).clone()?.map(|(program, executors)| {
            jury.runner(program, self.memory_mb).unchecked().sharing(&executors)
        }))
    }

    pub fn prepare(&self, twin: Twin, context: &Context) {
        // A failure to build shows again where it matters.
        drop(self.built(twin, context));
    }

    fn built(&self, twin: Twin, context: &Context) -> Built {
        let build = || {
            for (source, profile) in self.recipes(twin, context) {
                if let Ok(program) = context.build(&source, profile)? {
                    return Ok(Some((program, Arc::default())));
                }
            }
            Ok(None)
        };
        self.built[twin as usize].get_or_init(build).clone()
    }

    /// The first of these that builds is the twin.
    fn recipes(&self, twin: Twin, context: &Context) -> Vec<(Source, Profile)> {
        let (program, own) = (&*self.program, self.program.source.clone());
        let (family, code) = (program.language().family, || program.parse().ok());
        let with =
            |flag: &str| Source { flags: [&own.flags[..], &[flag.into()]].concat(), ..own.clone() };
        let may_be_older = program.grammar() == Some(Grammar::Cpp) && !own.names_a_standard();
        let older = may_be_older.then(|| with(OLDER_STANDARD));
        let copy = |text: Option<String>| text.and_then(|it| context.copy(program, it));
        let (sources, profile) = match (twin, family) {
            (Twin::Sanitized, Family::C) => (vec![older, Some(own.clone())], Profile::Sanitized),
            (Twin::Sanitized, Family::Rust) => {
                (vec![Some(with("-Coverflow-checks=on"))], Profile::FreshOnly)
            }
            (Twin::Older, _) => (vec![older], Profile::FreshOnly),
            (Twin::Wider, Family::Rust) => (
                vec![copy(Some(with_wider_rust_integers(program.code()).text()))],
                Profile::FreshOnly,
            ),
            (Twin::Wider, _) => (
                vec![copy(code().and_then(|it| Some(with_wider_integers(&it)?.text())))],
                Profile::FreshOnly,
            ),
            (Twin::Roomier, Family::C) => (
                vec![copy(code().and_then(|it| Some(with_longer_arrays(&it)?.text())))],
                Profile::FreshOnly,
            ),
            (Twin::Rewrapped | Twin::Saturated, Family::C) => {
                (vec![Some(own.clone())], Profile::Rewrapped)
            }
            (Twin::Finer, _) => (
                vec![copy(with_more_decimals(program.code()).map(|it| it.text()))],
                Profile::FreshOnly,
            ),
            _ => return Vec::new(),
        };
        sources.into_iter().flatten().map(|source| (source, profile)).collect()
    }
}

/// A number whose powers or multiples an `int` may not hold.
pub const MANY_DIGITS: usize = 4;

/// Whether some number in the text has so many digits.
pub fn has_digits(text: &[u8], digits: usize) -> bool {
    text.split(|it| !it.is_ascii_digit()).any(|it| it.len() >= digits)
}
