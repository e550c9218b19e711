//! An instrumented copy, built and run.

use std::collections::BTreeSet;
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_code::Code;
use banrye_exec::process::{Job, Limits, MIB, Run, as_on_a_judge};
use banrye_exec::program::{Profile, Start};

use super::Untraced;
use super::instrument::{Sites, instrument};
use super::log::{LOG_FILE, Log, WINDOW_FILE, Window};
use crate::diagnose::variants::refused_lines;
use crate::judge::{Batch, Case, Judge, Runner};

/// Of CPU time, for one run. Counting its steps slows a program down several times.
const TIME: Duration = Duration::from_secs(2);
const MOST_BUILDS: usize = 3;
const LONGEST_LOG: u64 = 16 * MIB;

pub struct InstrumentedCopy<'a> {
    pub sites: Sites,
    runner: Runner<'a>,
    limits: Limits,
}

impl<'a> InstrumentedCopy<'a> {
    /// `code` is the solution's, or a changed one.
    pub fn build(judge: &Judge<'a>, code: &Code) -> Result<Result<Self, Untraced>> {
        let (context, memory_bytes) = (judge.jury().context, judge.limits().memory_bytes);
        let expanded = code.with_statement_macros_expanded();
        let mut refused = BTreeSet::new();
        for _ in 0..MOST_BUILDS {
            let Some(copy) = instrument(&expanded, &refused) else {
                return Ok(Err(Untraced::TooLong));
            };
            if copy.sites.is_empty() && !refused.is_empty() {
                break;
            }
            let Some(source) = context.copy(judge.solution(), copy.text) else {
                return Ok(Err(Untraced::Unguarded));
            };
            let error = match context.machine.build(&source, Profile::FreshOnly)? {
                Ok(program) => {
                    let runner = Runner::new(program, &Batch, context, memory_bytes / MIB);
                    let limits = Limits::new(TIME, memory_bytes + 128 * MIB);
                    return Ok(Ok(Self { sites: copy.sites, runner, limits }));
                }
                Err(error) => error,
            };
            // A script's lines have moved.
            let lines = refused_lines(judge, &error.words).filter(|_| !code.grammar.is_script());
            let before = refused.len();
            refused.extend(lines);
            if refused.len() == before {
                break;
            }
        }
        Ok(Err(Untraced::Unbuilt))
    }

    pub fn run(&self, case: &Case, window: Window) -> Result<(Run, Log)> {
        let window = window.text();
        let files = [(WINDOW_FILE, window.as_bytes())];
        let job = Job::new(b"", self.limits);
        let job = Job { files: &files, file_bytes: LONGEST_LOG, is_verbatim: true, ..job };
        let mut run = self.runner.run(case, job, Start::Fresh)?;
        let files = std::mem::take(&mut run.files);
        let bytes = files.iter().find(|(name, _)| name == LOG_FILE).map_or(&[][..], |(_, it)| it);
        let mut log = Log::parse(bytes);
        if bytes.len() as u64 == LONGEST_LOG {
            // They do not reach the end.
            log.marks.clear();
        }
        if cfg!(windows) {
            log.leave_out_crs(&run.stdout);
        }
        Ok((Run { stdout: as_on_a_judge(run.stdout), ..run }, log))
    }
}
