//! An instrumented copy, built and run.

use banrye_base::fault::Result;
use banrye_code::Code;
use banrye_exec::process::{Job, Limits, MIB, Run, as_on_a_judge};
use banrye_exec::program::{Profile, Start};

use super::Untraced;
use super::instrument::{Instrumented, Sites, instrument};
use super::log::{LOG_FILE, Log, WINDOW_FILE, Window};
use crate::budget::run::TO_TRACE;
use crate::diagnose::copies::{Tentative, Unbuilt, build_what_compiles};
use crate::judge::{Batch, Case, Judge, Runner};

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
        let built = build_what_compiles(judge, |refused| match instrument(&expanded, refused) {
            Some(copy) if copy.sites.is_empty() && !refused.is_empty() => {
                Err(Unbuilt::Refused(Vec::new()))
            }
            copy => copy.ok_or(Unbuilt::TooLong),
        })?;
        Ok(match built {
            Ok((program, Instrumented { sites, .. })) => {
                // A dialogue is traced on what the solution has heard.
                let task = Some(judge.jury().task).filter(|it| it.interactor().is_none());
                let runner =
                    Runner::new(program, task.unwrap_or(&Batch), context, memory_bytes / MIB);
                let limits = Limits::new(TO_TRACE, memory_bytes + 128 * MIB);
                Ok(Self { sites, runner, limits })
            }
            Err(Unbuilt::Unguarded) => Err(Untraced::Unguarded),
            Err(Unbuilt::Refused(_)) => Err(Untraced::Unbuilt),
            Err(Unbuilt::TooLong) => Err(Untraced::TooLong),
        })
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
            log.leave_out_crs(self.printed(&run));
        }
        let [stdout, printed] = [run.stdout, run.printed].map(as_on_a_judge);
        Ok((Run { stdout, printed, ..run }, log))
    }

    /// What its steps have printed.
    pub fn printed<'r>(&self, run: &'r Run) -> &'r [u8] {
        if self.runner.program.driver().is_some() { &run.printed } else { &run.stdout }
    }
}

impl Tentative for Instrumented<'_> {
    /// The probes on a line of the solution.
    type Part = u32;
    const PROFILE: Profile = Profile::FreshOnly;
    const MOST_BUILDS: usize = 3;

    fn text(&self) -> String {
        self.rewrite.text()
    }

    fn blamed_for(&self, lines: &[u32]) -> Vec<u32> {
        // For `__LINE__` to keep its value, C's compiler is told the solution's own numbers.
        if self.grammar.is_native() {
            return lines.to_vec();
        }
        let map = self.rewrite.line_map();
        lines.iter().filter_map(|line| map.source_line(*line)).collect()
    }
}
