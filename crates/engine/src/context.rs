//! What all the programs of one check are built and run with.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::SeqCst;

use banrye_base::fault::Result;
use banrye_base::text::Message;
use banrye_exec::process::Cancel;
use banrye_exec::program::{
    Build, Executor, Invocation, Machine, Profile, Program, Source, Unchecked, Warm,
};
use banrye_format::Description;
use banrye_format::learn::Draft;

use crate::budget::{Allowance, Budget};
use crate::check::{Counterexample, Part, Report};
use crate::event::{Event, Listener, Note, Stage};

pub struct Context<'a> {
    pub machine: &'a dyn Machine,
    pub budget: Budget<'a>,
    listener: Arc<dyn Listener>,
    pub cancel: &'a Cancel,
    /// How many runs may be under way at once.
    pub jobs: usize,
    revocations: Arc<AtomicUsize>,
}

impl<'a> Context<'a> {
    pub fn new(
        machine: &'a dyn Machine,
        listener: Arc<dyn Listener>,
        cancel: &'a Cancel,
        jobs: usize,
    ) -> Self {
        let clock = &**machine.clock();
        let budget = Budget { clock, allowance: Allowance::default(), began: clock.now() };
        Self { machine, budget, listener, cancel, jobs, revocations: Arc::default() }
    }

    pub fn allowing(self, allowance: Allowance) -> Self {
        Self { budget: Budget { allowance, ..self.budget }, ..self }
    }

    pub fn tell(&self, event: Event) {
        self.listener.hear(event);
    }

    pub fn begin(&self, stage: Stage) {
        self.tell(Event::Began(stage));
    }

    pub fn show(&self, report: &Report, so_far: &Counterexample, up_to: Part) {
        self.listener.see(report, so_far, up_to);
    }

    pub fn show_description(&self, description: &Description, draft: Option<&Draft>) {
        self.listener.see_description(description, draft);
    }

    pub fn note(&self, note: Note) {
        self.tell(Event::Noted(note));
    }

    pub fn remark(&self, remarks: impl IntoIterator<Item = Message>) {
        remarks.into_iter().for_each(|remark| self.note(Note::Remark(remark)));
    }

    pub fn build(&self, source: &Source, profile: Profile) -> Result<Build> {
        self.machine.build(source, profile, self.cancel)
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
        let (fresh, runtime) = self.machine.executors(program, interactor, self.cancel)?;
        let Some(runtime) = runtime else { return Ok(fresh) };
        let name = program.program.source.short_name();
        let (revocations, listener) = (self.revocations.clone(), self.listener.clone());
        Ok(Box::new(Warm::new(fresh, runtime, self.machine.clock().clone(), move || {
            revocations.fetch_add(1, SeqCst);
            listener.hear(Event::Noted(Note::WarmRunsRevoked(name.clone())));
        })))
    }

    /// For runs that only decide what is worth a real one.
    pub fn unchecked_executor(
        &self,
        program: Invocation,
        interactor: Option<Invocation>,
    ) -> Result<Box<dyn Executor>> {
        Ok(match self.machine.executors(program, interactor, self.cancel)? {
            (fresh, Some(runtime)) => Box::new(Unchecked::new(fresh, runtime)),
            (fresh, None) => fresh,
        })
    }

    /// The same, for work on a changed copy, of which the user is not to hear.
    pub fn unobserved(&self) -> Self {
        Self { listener: Arc::new(drop), revocations: self.revocations.clone(), ..*self }
    }

    /// Rises whenever a program's warm runs lose their trust. A stage that sees it rise must redo
    /// whatever it has not confirmed in fresh runs.
    pub fn revocations(&self) -> usize {
        self.revocations.load(SeqCst)
    }
}
