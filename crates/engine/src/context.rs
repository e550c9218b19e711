//! What all the programs of one check are built and run with.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use banrye_base::fault::Result;
use banrye_base::text::message;
use banrye_exec::process::Cancel;
use banrye_exec::program::{Executor, Invocation, Machine, Program, Source, Unchecked, Warm};

use crate::observer::{Nobody, Observer};

pub struct Context<'a> {
    pub machine: &'a dyn Machine,
    pub observer: Arc<dyn Observer>,
    pub cancel: &'a Cancel,
    /// How many runs may be under way at once.
    pub jobs: usize,
    revocations: Arc<AtomicUsize>,
}

impl<'a> Context<'a> {
    pub fn new(
        machine: &'a dyn Machine,
        observer: Arc<dyn Observer>,
        cancel: &'a Cancel,
        jobs: usize,
    ) -> Self {
        Self { machine, observer, cancel, jobs, revocations: Arc::default() }
    }

    /// The source of a changed copy, for an experiment. None if none may be run.
    pub fn copy(&self, program: &Program, text: String) -> Option<Source> {
        program.copy(text, self.machine)
    }

    pub fn unguarded_effect(&self, program: &Program) -> Option<u32> {
        program.unguarded_effect(self.machine)
    }

    /// The program must outlive it, as that keeps its build in the cache.
    pub fn executor(
        &self,
        program: Invocation,
        interactor: Option<Invocation>,
    ) -> Result<Box<dyn Executor>> {
        let (fresh, runtime) = self.machine.executors(program, interactor)?;
        let Some(runtime) = runtime else { return Ok(fresh) };
        let name = program.program.source.short_name();
        let (revocations, observer) = (self.revocations.clone(), self.observer.clone());
        Ok(Box::new(Warm::new(fresh, runtime, move || {
            revocations.fetch_add(1, SeqCst);
            observer.note(message!(
                "Two runs of {name} on one input differed, so each run of it now gets a fresh \
                 process. That is slower.",
                "{name}: 같은 입력으로 두 번 실행한 결과가 달라서, 이제부터 매번 새 프로세스로 \
                 실행합니다. 속도는 느려집니다."
            ));
        })))
    }

    /// For runs that only decide what is worth a real one.
    pub fn unchecked_executor(
        &self,
        program: Invocation,
        interactor: Option<Invocation>,
    ) -> Result<Box<dyn Executor>> {
        Ok(match self.machine.executors(program, interactor)? {
            (fresh, Some(runtime)) => Box::new(Unchecked::new(fresh, runtime)),
            (fresh, None) => fresh,
        })
    }

    /// The same, for work on a changed copy, of which the user is not to hear.
    pub fn unobserved(&self) -> Self {
        Self { observer: Arc::new(Nobody), revocations: self.revocations.clone(), ..*self }
    }

    /// Rises whenever a program's warm runs lose their trust. A stage that sees it rise must redo
    /// whatever it has not confirmed in fresh runs.
    pub fn revocations(&self) -> usize {
        self.revocations.load(SeqCst)
    }
}
