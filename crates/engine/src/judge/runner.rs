//! Runs a solution on cases as its problem wants: the user's, a changed copy of it, or a reference.

use std::collections::HashMap;
use std::sync::Arc;

use banrye_base::fault::Result;
use banrye_exec::process::{Job, Run};
use banrye_exec::program::{Executor, Invocation, Program, Start};
use parking_lot::Mutex;

use super::case::Case;
use super::task::Task;
use crate::context::Context;

pub struct Runner<'a> {
    pub program: Arc<Program>,
    task: &'a dyn Task,
    context: &'a Context<'a>,
    /// What its stack and its heap are sized by.
    memory_mb: u64,
    is_checked: bool,
    executors: Arc<Executors>,
}

impl<'a> Runner<'a> {
    pub fn new(
        program: Arc<Program>,
        task: &'a dyn Task,
        context: &'a Context,
        memory_mb: u64,
    ) -> Self {
        Self { program, task, context, memory_mb, is_checked: true, executors: Arc::default() }
    }

    /// For runs that only decide what is worth a real one.
    pub fn unchecked(self) -> Self {
        Self { is_checked: false, ..self }
    }

    pub(super) fn sharing(self, executors: &Arc<Executors>) -> Self {
        Self { executors: executors.clone(), ..self }
    }

    /// `job` has the limits and any files of ours, and no input.
    pub fn run(&self, case: &Case, job: Job, start: Start) -> Result<Run> {
        let files: Vec<_> = case.rules.files().chain(job.files.iter().copied()).collect();
        self.task.run(self, case, Job { files: &files, ..job }, start)
    }

    pub(super) fn executor(
        &self,
        arguments: &[String],
        interactor: Option<Invocation>,
    ) -> Result<Arc<dyn Executor>> {
        let own = Invocation { program: &self.program, arguments, memory_mb: self.memory_mb };
        self.executors.get([arguments, interactor.map_or(&[], |it| it.arguments)], || {
            match self.is_checked {
                true => self.context.executor(own, interactor),
                false => self.context.unchecked_executor(own, interactor),
            }
        })
    }
}

/// A program's, and its interactor's.
type Arguments = [Vec<String>; 2];

/// One program's.
#[derive(Default)]
pub(super) struct Executors(Mutex<HashMap<Arguments, Arc<dyn Executor>>>);

impl Executors {
    /// Each keeps processes waiting, and every test may have arguments of its own.
    const MOST: usize = 16;

    pub fn get(
        &self,
        arguments: [&[String]; 2],
        make: impl FnOnce() -> Result<Box<dyn Executor>>,
    ) -> Result<Arc<dyn Executor>> {
        let (mut all, key) = (self.0.lock(), arguments.map(<[String]>::to_vec));
        if !all.contains_key(&key) {
            if all.len() == Self::MOST {
                all.clear();
            }
            all.insert(key.clone(), make()?.into());
        }
        Ok(all[&key].clone())
    }
}
