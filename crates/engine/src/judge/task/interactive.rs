//! A program talks to an interactor, which has the input in a file.
//!
//! When one side fails the other often does too, so blame goes in this order, as on Kattis:
//!
//! 1. The interactor ended in a way that is no verdict: there is none.
//! 2. It ended first, and rejected: its verdict, whatever the solution did next.
//! 3. The solution broke a limit.
//! 4. The solution crashed.
//! 5. The interactor's verdict.

use std::time::Duration;

use banrye_base::fault::{Kind, Result};
use banrye_base::text::message;
use banrye_exec::process::{Dialogue, Ending, Interactor, Job, Limits, MIB, OUTPUT_LIMIT, Run};
use banrye_exec::program::{Invocation, Program, Start};

use super::{Feature, Task};
use crate::context::Context;
use crate::judge::crash::fault_in_running;
use crate::judge::jury_program::the_input;
use crate::judge::ruling::{self, ANSWER, INPUT, OUTPUT, Ruling};
use crate::judge::{Answer, Case, JuryProgram, Rejection, Runner, Verdict};
use crate::problem::{Problem, Protocol, Referee};

pub struct Interactive<'a> {
    interactor: JuryProgram<'a>,
    protocol: Protocol,
    limits: Limits,
    ends_lines: bool,
}

impl<'a> Interactive<'a> {
    pub fn new(interactor: &'a Referee, problem: &Problem, context: &'a Context) -> Self {
        let limits = ruling::limits(problem);
        Self {
            interactor: JuryProgram::new(Kind::Interactor, &interactor.source, context),
            protocol: interactor.protocol,
            limits: Limits { wall: limits.cpu.max(Duration::from_secs(1)), ..limits },
            ends_lines: false,
        }
    }

    /// For an experiment, in which the interactor hears each newline that the solution leaves out.
    pub fn ending_lines(self) -> Self {
        Self { ends_lines: true, ..self }
    }

    fn ruling(&self, dialogue: &Dialogue) -> Ruling {
        match self.has_met_the_end(dialogue) {
            true => Ruling::Wrong(Verdict::PresentationError),
            false => ruling::of(self.protocol, &self.interactor, &dialogue.interactor),
        }
    }

    /// Whether it has crashed in reading from a solution that had gone, which testlib would have
    /// made a presentation error of.
    fn has_met_the_end(&self, dialogue: &Dialogue) -> bool {
        const SIGNS: [&str; 3] = ["EOFError", "with base 10: ''", "NoSuchElementException"];
        let error = self.interactor.error(&dialogue.interactor);
        self.protocol != Protocol::Icpc
            && !dialogue.is_cut_short
            && error.is_some_and(|error| SIGNS.iter().any(|sign| error.en.contains(sign)))
    }

    /// Whether the interactor has broken, other than by being left alone by a solution that failed.
    fn is_to_blame(&self, run: &Run) -> bool {
        let Some(dialogue) =
            run.dialogue.as_deref().filter(|it| matches!(self.ruling(it), Ruling::Broken))
        else {
            return false;
        };
        // Kattis's format demands that it expects the end of its input. A learner's own seldom does.
        let may_stumble = run.ending == Ending::OverWallTime
            || self.protocol != Protocol::Icpc
                && !run.succeeded()
                && self.interactor.crashed(&dialogue.interactor);
        !(may_stumble && dialogue.interactor.kept_its_limits())
    }
}

impl Task for Interactive<'_> {
    fn features(&self) -> &'static [Feature] {
        &[Feature::UsesStreams, Feature::Converses]
    }

    fn run(&self, solution: &Runner, case: &Case, job: Job, start: Start) -> Result<Run> {
        let (names, accepting_code) = match self.protocol {
            Protocol::Icpc => ([INPUT, ANSWER, "./"], 42),
            Protocol::Testlib | Protocol::Cph => ([INPUT, OUTPUT, ANSWER], 0),
        };
        let arguments = [&names.map(String::from)[..], &case.rules.checker_arguments].concat();
        let (program, memory_mb) = (self.interactor.program()?, self.limits.memory_bytes / MIB);
        let interactor = Invocation { program, arguments: &arguments, memory_mb };
        let executor = solution.executor(&case.rules.arguments, Some(interactor))?;

        let answer = case.answer.as_ref().map(Answer::text).unwrap_or_default();
        let files = [(INPUT, case.input.as_bytes()), (ANSWER, answer)];
        let its_job = Job { files: &files, file_bytes: OUTPUT_LIMIT, ..Job::new(b"", self.limits) };
        let job = Job {
            interactor: Some(&Interactor {
                job: its_job,
                accepting_code,
                ends_lines: self.ends_lines,
            }),
            ..job
        };
        let run = executor.run(&job, start)?;
        // It is never blamed for what a warm runtime did.
        if run.fresh || !self.is_to_blame(&run) {
            Ok(run)
        } else {
            executor.run(&job, Start::Fresh)
        }
    }

    fn rejection(&self, solution: &Program, case: &Case, run: &Run) -> Result<Option<Rejection>> {
        let Some(dialogue) = run.dialogue.as_deref() else {
            return Ok(fault_in_running(solution, run));
        };
        if self.is_to_blame(run) {
            return Err(self.interactor.broke(&dialogue.interactor, &the_input(&case.input)));
        }
        let ended_early = message!(
            "it ended while the interactor was still waiting for it",
            "인터랙터가 아직 기다리고 있는데 프로그램이 끝났습니다"
        );
        let by_interactor = || {
            let (Ruling::Wrong(verdict) | Ruling::Unusual(verdict)) = self.ruling(dialogue) else {
                return None;
            };
            let reason = self.has_met_the_end(dialogue).then_some(ended_early);
            Some(Rejection::new(
                verdict,
                reason.or_else(|| ruling::last_comment(&self.interactor, &dialogue.interactor)),
            ))
        };
        // A run that was cut short has ended well, so this keeps the second step before the next two.
        Ok(fault_in_running(solution, run).or_else(by_interactor))
    }

    fn output<'r>(&self, run: &'r Run) -> &'r [u8] {
        let mut files = run.dialogue.iter().flat_map(|it| &it.interactor.files);
        files.find(|(name, _)| name == OUTPUT).map_or(&[], |(_, text)| text)
    }

    fn result<'r>(&self, run: &'r Run) -> &'r [u8] {
        &run.stdout
    }

    fn interactor(&self) -> Option<&JuryProgram<'_>> {
        Some(&self.interactor)
    }
}
