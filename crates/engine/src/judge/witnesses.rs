//! What can speak against the reference: the other references, and its own sanitized build. Each
//! is built only when a doubt has to be settled.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use banrye_base::fault::{Kind, Result};
use banrye_exec::program::{Profile, Program, Start};

use super::jury_program::{JuryProgram, MEGABYTES};
use super::runner::Executors;
use super::{Case, Jury};

/// In a sanitizer's report. Other undefined behaviour seldom depends on how loose an input is.
const OVERFLOWS: [&str; 5] =
    ["integer overflow", "out of bounds", "buffer-overflow", "size()' failed", "empty()' failed"];

#[derive(Default)]
pub struct Witnesses<'a> {
    others: Vec<JuryProgram<'a>>,
    sanitized: OnceLock<Result<Option<Arc<Program>>>>,
    of_sanitized: Arc<Executors>,
}

impl<'a> Witnesses<'a> {
    pub fn new(others: Vec<JuryProgram<'a>>) -> Self {
        Self { others, ..Self::default() }
    }

    /// The first of the other references that builds.
    pub fn second(&self) -> Result<Option<&JuryProgram<'a>>> {
        for other in &self.others {
            match other.program() {
                Ok(_) => return Ok(Some(other)),
                Err(fault) if matches!(fault.kind, Kind::Interrupted | Kind::System) => {
                    return Err(fault);
                }
                Err(_) => {}
            }
        }
        Ok(None)
    }

    /// Whether the sanitizers see the reference overflow a number or an array within `time`.
    pub fn see_overflow(
        &self,
        reference: &Program,
        case: &Case,
        time: Duration,
        jury: &Jury,
    ) -> Result<bool> {
        let build = || match reference.has_sanitizers() {
            true => Ok(jury.context.machine.build(&reference.source, Profile::Sanitized)?.ok()),
            false => Ok(None),
        };
        let Some(sanitized) = self.sanitized.get_or_init(build).clone()? else { return Ok(false) };
        let runner = jury.runner(sanitized, MEGABYTES).sharing(&self.of_sanitized);
        let run = runner.run(case, JuryProgram::job(b"", time), Start::Fresh)?;
        let report = String::from_utf8_lossy(&run.stderr);
        Ok(OVERFLOWS.iter().any(|sign| report.contains(sign)))
    }
}
