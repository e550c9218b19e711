//! Asks the reference for the right answer.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use banrye_base::fault::{Kind, Result};
use banrye_base::text::message;
use banrye_exec::process::Run;
use banrye_exec::program::{Program, Start};
use parking_lot::{Mutex, MutexGuard};

use super::capacity::{Capacity, Size};
use super::case::{Answer, Case};
use super::jury_program::{JuryProgram, the_input};
use super::task::Task;
use super::verdict::{RuntimeError, Verdict};
use super::witnesses::Witnesses;
use crate::context::Context;
use crate::problem::builtin::Builtin;
use crate::problem::{Problem, Reference};

/// What a reference gets for a generated input.
pub const TIME_AN_INPUT: Duration = Duration::from_secs(1);

pub struct Answers<'a> {
    function: Option<&'static dyn Builtin>,
    pub program: Option<JuryProgram<'a>>,
    task: &'a dyn Task,
    /// The stored answers are hints for a checker or an interactor, which no solution prints.
    are_hints: AtomicBool,
    /// An accepted solution is no brute force, and gets all that its problem allows.
    least_time: Duration,
    has_done_full_size: AtomicBool,
    /// Inputs on which the solution broke a limit, and the reference did no better.
    excused: AtomicU64,
    capacity: Mutex<Capacity>,
    pub(super) witnesses: Witnesses<'a>,
}

impl<'a> Answers<'a> {
    /// Builds the reference.
    pub fn new(problem: &'a Problem, task: &'a dyn Task, context: &'a Context) -> Result<Self> {
        let function = match problem.reference {
            Reference::Function(builtin) => Some(builtin),
            _ => None,
        };
        let without_program = Self {
            function,
            program: None,
            task,
            are_hints: false.into(),
            least_time: Duration::ZERO,
            has_done_full_size: false.into(),
            excused: 0.into(),
            capacity: Mutex::default(),
            witnesses: Witnesses::default(),
        };
        let mut first_fault = None;
        let candidate = |source| JuryProgram::new(Kind::Reference, source, context);
        let mut candidates = problem.reference.candidates().iter().map(candidate);
        while let Some(candidate) = candidates.next() {
            match candidate.program() {
                Ok(program) => {
                    let (least_time, witnesses) =
                        (least_time(problem, program), Witnesses::new(candidates.collect()));
                    return Ok(Self {
                        program: Some(candidate),
                        least_time,
                        witnesses,
                        ..without_program
                    });
                }
                Err(fault) if matches!(fault.kind, Kind::Interrupted | Kind::System) => {
                    return Err(fault);
                }
                Err(fault) => drop(first_fault.get_or_insert(fault)),
            }
        }
        if let Some(fault) = first_fault {
            let is_needed = problem.has_inputs_to_search() && fault.kind != Kind::Unsupported;
            if is_needed || matches!(problem.reference, Reference::Program(_)) {
                return Err(fault);
            }
            let why = fault.headline();
            context.observer.note(message!(
                "Going on without a reference, as none builds here: {why}",
                "여기서 빌드되는 정답 코드가 없어서 정답 코드 없이 진행합니다: {why}",
                why
            ));
        }
        Ok(without_program)
    }

    pub fn exist(&self) -> bool {
        (self.function.is_some() || self.program.is_some()) && !self.are_hints()
    }

    pub fn are_hints(&self) -> bool {
        self.are_hints.load(Relaxed)
    }

    /// From now on the reference gives no answers.
    pub fn note_that_they_are_hints(&self) {
        self.are_hints.store(true, Relaxed);
    }

    /// Then a legal input is never too large for the reference.
    pub fn are_of_accepted_solutions(&self) -> bool {
        !self.least_time.is_zero() && !self.are_hints()
    }

    /// Whether the reference is accepted, or has shown that it is no brute force.
    pub fn are_in_time(&self) -> bool {
        self.are_of_accepted_solutions() || self.has_done_full_size.load(Relaxed)
    }

    pub(super) fn note_excused(&self) {
        self.excused.fetch_add(1, Relaxed);
    }

    pub fn excused(&self) -> u64 {
        self.excused.load(Relaxed)
    }

    /// One shape that is too slow for a reference says nothing of the others, unless it is a
    /// brute force.
    pub fn of_large(&self, case: &Case, is_full_size: bool) -> Result<Option<Answer>> {
        let answer = match self.are_in_time() {
            true => self.ask(case, Start::Fresh, TIME_AN_INPUT.max(self.least_time))?,
            false => self.within_capacity(case, Start::Fresh, TIME_AN_INPUT)?,
        };
        self.has_done_full_size.fetch_or(is_full_size && answer.is_some(), Relaxed);
        Ok(answer)
    }

    /// The answer, unless inputs of this size have proved too much for the reference.
    pub fn within_capacity(
        &self,
        case: &Case,
        start: Start,
        time: Duration,
    ) -> Result<Option<Answer>> {
        let Some(reference) = self.program.as_ref().filter(|_| self.exist()) else {
            return self.ask(case, start, time);
        };
        let (size, time) = (Size::of(&case.input), time.max(self.least_time));
        if !self.capacity().admits(size) {
            return Ok(None);
        }
        let run = self.run(reference, case, start, time)?;
        match &run {
            Some(run) => self.capacity().note_done(size, run.wall, time),
            None => self.capacity().note_too_slow(size),
        }
        Ok(run.map(answer_of))
    }

    /// The answer, unless the reference cannot give it in `time`, or there is none.
    pub fn ask(&self, case: &Case, start: Start, time: Duration) -> Result<Option<Answer>> {
        match (self.function, &self.program) {
            _ if self.are_hints() => Ok(None),
            (Some(builtin), _) => {
                Ok(Some(Answer::Fresh(builtin.answer(&case.input)?.into_bytes())))
            }
            (_, Some(reference)) => Ok(self.run(reference, case, start, time)?.map(answer_of)),
            (None, None) => Ok(None),
        }
    }

    /// A run of a reference, with the task's output as its `stdout`. None if the input was too large
    /// for it, which is no failure in a brute force.
    pub fn run(
        &self,
        reference: &JuryProgram,
        case: &Case,
        start: Start,
        time: Duration,
    ) -> Result<Option<Run>> {
        let runner = reference.runner(self.task)?;
        let mut run = runner.run(case, JuryProgram::job(b"", time), start)?;
        // It is never blamed for what its warm runtime did. A time-out blames no one, and a second
        // one would double the wait.
        if !run.fresh && !run.timed_out() && (!run.succeeded() || run.is_refused()) {
            run = runner.run(case, JuryProgram::job(b"", time), Start::Fresh)?;
        }
        let Some(rejection) = self.task.rejection(&runner.program, case, &run)? else {
            if run.dialogue.is_some() {
                run.stdout = self.task.output(&run).to_owned();
            }
            return Ok(Some(run));
        };
        let input = the_input(&case.input);
        match (rejection.verdict, rejection.error) {
            _ if run.is_deadlocked() => Err(reference.broke(&run, &input)),
            (Verdict::TimeLimit | Verdict::MemoryLimit, _)
            | (_, Some(RuntimeError::StackOverflow)) => Ok(None),
            _ if run.succeeded() => {
                let what = message!(
                    "is rejected by the interactor on {input}, so one of the two is wrong",
                    "{input}에서 인터랙터에게 틀렸다는 판정을 받았습니다. 둘 중 하나가 잘못되었습니다",
                    input
                );
                Err(reference.blame(what).with_quote(rejection.reason.unwrap_or_default().en))
            }
            _ => Err(reference.broke(&run, &input)),
        }
    }

    pub fn max_bytes(&self) -> usize {
        self.capacity().max_bytes()
    }

    fn capacity(&self) -> MutexGuard<'_, Capacity> {
        self.capacity.lock()
    }
}

pub fn least_time(problem: &Problem, reference: &Program) -> Duration {
    match problem.reference {
        Reference::AnyOf(_) => problem.limits_for(reference.language(), None).cpu,
        _ => Duration::ZERO,
    }
}

fn answer_of(run: Run) -> Answer {
    if run.fresh { Answer::Fresh(run.stdout) } else { Answer::Warm(run.stdout) }
}
