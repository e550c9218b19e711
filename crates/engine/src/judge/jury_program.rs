//! A program of the problem's own: a reference, generator, validator, checker or interactor. When
//! one fails, it is named, and the solution is never blamed.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{self, Message, message};
use banrye_exec::process::{Job, Limits, MIB, Run};
use banrye_exec::program::{CompileError, Driver, Invocation, Profile, Program, Source, Start};

use super::case::Case;
use super::crash::{fault_in_running, reported_error, what_the_guard_forbids};
use super::ruling;
use super::runner::{Executors, Runner};
use super::task::{Task, returned_nothing};
use super::verdict::{RuntimeError, Verdict};
use crate::context::Context;
use crate::problem::unsupported;

pub(super) const MEGABYTES: u64 = 2048;

pub struct JuryProgram<'a> {
    role: Kind,
    pub source: &'a Source,
    context: &'a Context<'a>,
    prelude: Option<&'static str>,
    built: OnceLock<Result<Arc<Program>>>,
    executors: Arc<Executors>,
}

impl<'a> JuryProgram<'a> {
    pub fn new(role: Kind, source: &'a Source, context: &'a Context) -> Self {
        Self {
            role,
            source,
            context,
            prelude: None,
            built: OnceLock::new(),
            executors: Arc::default(),
        }
    }

    /// It is built with this [`Source::prelude`], if it compiles so.
    pub fn preferring(self, prelude: Option<&'static str>) -> Self {
        Self { prelude, ..self }
    }

    /// Builds it, the first time.
    pub fn program(&self) -> Result<&Arc<Program>> {
        let built = self.built.get_or_init(|| {
            let is_a_tool = matches!(self.role, Kind::Generator | Kind::Validator);
            let source = Source { has_neighbours: true, is_a_tool, ..self.source.clone() };
            let build =
                |it: &Source| self.context.build(it, Profile::Judge).map_err(|it| self.own(it));
            let built =
                match self.prelude.map(|it| build(&Source { prelude: Some(it), ..source.clone() }))
                {
                    Some(Ok(Ok(program))) => Ok(program),
                    _ => build(&source)?,
                };
            let program = built.map_err(|error| self.uncompiled(error))?;
            match program.driver().is_some_and(Driver::needs_the_answer) {
                true => Err(self.blame(message!(
                    "returns a list in C, which does not tell its length",
                    "배열을 반환하는 C 함수라서 답의 길이를 알 수 없습니다"
                ))),
                false => Ok(program),
            }
        });
        built.as_ref().map_err(Fault::clone)
    }

    /// That a function cannot be called is the fault of this part.
    fn own(&self, fault: Fault) -> Fault {
        let is_its_own = fault.file == Some(self.source.path.display().to_string());
        if is_its_own && self.source.function.is_some() {
            fault.with_kind(self.role)
        } else {
            fault
        }
    }

    pub fn job(input: &[u8], time: Duration) -> Job<'_> {
        Job::new(input, Limits::new(time, MEGABYTES * MIB))
    }

    /// A warm run that does not look `sound` is made again fresh, so that nothing is ever blamed
    /// for what its warm runtime did.
    pub fn run(
        &self,
        arguments: &[String],
        job: &Job,
        start: Start,
        sound: impl Fn(&Run) -> bool,
    ) -> Result<Run> {
        let memory_mb = job.limits.memory_bytes / MIB;
        let invocation = Invocation { program: self.program()?, arguments, memory_mb };
        let executor =
            self.executors.get([arguments, &[]], || self.context.executor(invocation, None))?;
        let run = executor.run(job, start)?;
        if run.fresh || sound(&run) { Ok(run) } else { executor.run(job, Start::Fresh) }
    }

    /// A run of a reference, with the task's output as its `stdout`. None if the input was too large
    /// for it, which is no failure in a brute force.
    pub fn solve(
        &self,
        task: &dyn Task,
        case: &Case,
        start: Start,
        time: Duration,
    ) -> Result<Option<Run>> {
        let runner = Runner::new(self.program()?.clone(), task, self.context, MEGABYTES);
        let runner = runner.sharing(&self.executors);
        let mut run = runner.run(case, Self::job(b"", time), start).map_err(|it| self.own(it))?;
        // It is never blamed for what its warm runtime did. A time-out blames no one, and a second
        // one would double the wait.
        if !run.fresh && !run.timed_out() && (!run.succeeded() || run.is_refused()) {
            run = runner.run(case, Self::job(b"", time), Start::Fresh)?;
        }
        let Some(rejection) = task.rejection(&runner.program, case, &run)? else {
            if returned_nothing(&runner.program, &run) {
                let input = the_input(&case.input);
                let what = message!(
                    "returns nothing for {input}",
                    "{input}에서 아무것도 반환하지 않습니다",
                    input
                );
                return Err(self.blame(what));
            }
            if run.dialogue.is_some() {
                run.stdout = task.output(&run).to_owned();
            }
            return Ok(Some(run));
        };
        let input = the_input(&case.input);
        match (rejection.verdict, rejection.error) {
            _ if run.is_deadlocked() => Err(self.broke(&run, &input)),
            (Verdict::TimeLimit | Verdict::MemoryLimit, _)
            | (_, Some(RuntimeError::StackOverflow)) => Ok(None),
            _ if run.succeeded() && run.dialogue.is_some() => {
                let what = message!(
                    "is rejected by the interactor on {input}, so one of the two is wrong",
                    "{input}에서 인터랙터에게 틀렸다는 판정을 받았습니다. 둘 중 하나가 잘못되었습니다",
                    input
                );
                Err(self.blame(what).with_quote(rejection.reason.unwrap_or_default().en))
            }
            _ => Err(self.broke(&run, &input)),
        }
    }

    /// The uncaught error that its runtime says it ended in.
    pub fn error(&self, run: &Run) -> Option<Message> {
        let program = self.program().ok().filter(|_| !run.succeeded())?;
        reported_error(program, &program.own_words(&run.stderr))
    }

    pub fn crashed(&self, run: &Run) -> bool {
        self.error(run).is_some()
    }

    pub fn has_failed_an_assertion(&self, run: &Run) -> bool {
        const OPENINGS: [&str; 4] =
            ["failed assertion", "AssertionError", "java.lang.AssertionError", "assertion "];
        run.kept_its_limits()
            && self
                .error(run)
                .is_some_and(|error| OPENINGS.iter().any(|it| error.en.starts_with(it)))
    }

    pub fn uses_testlib(&self) -> bool {
        self.program().is_ok_and(|it| it.code().contains("testlib.h"))
    }

    /// The end of what it wrote to stderr.
    pub fn last_words(&self, run: &Run) -> String {
        let words =
            self.program().map(|program| program.own_words(&run.stderr)).unwrap_or_default();
        let lines: Vec<&str> = words.lines().collect();
        let last = lines[lines.len().saturating_sub(8)..].iter();
        last.map(|line| &line[..line.floor_char_boundary(300)]).collect::<Vec<_>>().join("\n")
    }

    /// It ended in a way that its role does not allow. `occasion` says on what.
    pub fn broke(&self, run: &Run, occasion: &Message) -> Fault {
        if ruling::score(self, run).is_some() {
            return unsupported("scoring", &self.source.path)
                .with_kind(self.role)
                .with_quote(self.last_words(run));
        }
        let rejection = self.program().ok().and_then(|program| fault_in_running(program, run));
        let was_denied =
            rejection.as_ref().is_some_and(|it| it.error == Some(RuntimeError::PermissionDenied));
        let how = rejection.map_or(message!("exit code 0", "종료 코드 0"), |rejection| {
            rejection.reason.unwrap_or(rejection.verdict.name())
        });
        let what = message!(
            "failed on {occasion}: {how}",
            "{occasion}에서 실패했습니다: {how}",
            occasion,
            how
        );
        let fault = self.blame(what).with_quote(self.last_words(run));
        match was_denied && self.context.machine.is_guarded() {
            true => fault.with_help(what_the_guard_forbids()),
            false => fault,
        }
    }

    /// A fault of this part's, of which `what` is said.
    pub fn blame(&self, what: Message) -> Fault {
        let role = match self.role {
            Kind::Reference => message!("the reference", "정답 코드"),
            Kind::Generator => message!("the generator", "생성기"),
            Kind::Validator => message!("the validator", "검증기"),
            Kind::Interactor => message!("the interactor", "인터랙터"),
            _ => message!("the checker", "체커"),
        };
        let name = self.source.path.display();
        let message = message!("{role} {name} {what}", "{role}({name})가 {what}", role, what);
        Fault::new(self.role, message).with_help(message!(
            "Mend {role}, or give another. This says nothing about your solution.",
            "{role}를 고치거나 다른 것을 지정하세요. 내 코드의 잘못은 아닙니다.",
            role
        ))
    }

    fn uncompiled(&self, error: CompileError) -> Fault {
        let words: Vec<&str> = error.words.lines().take(20).collect();
        let fault = self
            .blame(message!("does not compile", "컴파일되지 않습니다"))
            .with_quote(words.join("\n"));
        let missing = error.words.split_once(": No such file or directory");
        match missing.and_then(|(before, _)| before.rsplit_once("fatal error: ")) {
            Some((_, header)) => {
                let header = text::excerpt(header);
                fault.with_help(message!(
                    "The header {header} is missing. Put it beside that file.",
                    "헤더 파일({header})이 없습니다. 그 파일과 같은 폴더에 넣어 주세요."
                ))
            }
            None => fault,
        }
    }
}

/// Names an input in a sentence by its start.
pub fn the_input(input: &str) -> Message {
    let start = text::excerpt(&text::on_one_line(input, 200));
    message!("the input `{start}`", "입력 `{start}`")
}
