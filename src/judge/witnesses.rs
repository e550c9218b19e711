//! What can speak against the reference: the other references, and its own sanitized build. Each
//! is built only when a doubt has to be settled.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::jury_program::{JuryProgram, MEGABYTES};
use crate::fault::{Fault, Kind, Result};
use crate::program::{Context, Executor, Profile, Program, Start};

/// In a sanitizer's report. Other undefined behaviour seldom depends on how loose an input is.
const OVERFLOWS: [&str; 5] =
    ["integer overflow", "out of bounds", "buffer-overflow", "size()' failed", "empty()' failed"];

#[derive(Default)]
pub struct Witnesses<'a> {
    others: Vec<JuryProgram<'a>>,
    sanitized: OnceLock<Result<Option<Sanitized>>>,
}

struct Sanitized {
    executor: Box<dyn Executor>,
    /// Keeps its build in the cache.
    _program: Arc<Program>,
}

impl<'a> Witnesses<'a> {
    pub fn new(others: Vec<JuryProgram<'a>>) -> Self {
        Self { others, sanitized: OnceLock::new() }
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
        input: &str,
        time: Duration,
        context: &Context,
    ) -> Result<bool> {
        let build = || {
            if !reference.has_sanitizers() {
                return Ok(None);
            }
            let Ok(program) = context.machine.build(&reference.source, Profile::Sanitized)? else {
                return Ok(None);
            };
            Ok(Some(Sanitized {
                executor: context.executor(&program, &[], MEGABYTES)?,
                _program: program,
            }))
        };
        let Some(sanitized) = self.sanitized.get_or_init(build).as_ref().map_err(Fault::clone)?
        else {
            return Ok(false);
        };
        let run =
            sanitized.executor.run(&JuryProgram::job(input.as_bytes(), time), Start::Fresh)?;
        let report = String::from_utf8_lossy(&run.stderr);
        Ok(OVERFLOWS.iter().any(|sign| report.contains(sign)))
    }
}
