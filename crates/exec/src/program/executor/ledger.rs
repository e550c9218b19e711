//! Remembers what a program did on each recent job, so that any two runs of one can be compared.

use std::collections::HashMap;

use banrye_base::text::fingerprint;

use crate::process::{Job, Run};

/// At least so many of the latest jobs are remembered, and at most twice as many.
const GENERATION: usize = 50_000;

#[derive(Clone, Copy)]
pub struct Record {
    pub fresh: bool,
    /// None if the run broke a limit, which says more about the machine than about the program.
    pub behaviour: Option<u64>,
}

impl Record {
    pub fn of(run: &Run) -> Self {
        // How much a runtime flushes after a crash is of no account.
        let output = run.succeeded().then_some((&run.stdout, &run.files));
        // Whether a solution that is refused ends before its interactor is a race.
        let seen = (!run.is_refused()).then_some((run.ending, output));
        let interactor = run.dialogue.as_ref().map(|it| &it.interactor);
        let is_in_limits = run.kept_its_limits() && interactor.is_none_or(Run::kept_its_limits);
        let behaviour = is_in_limits.then(|| fingerprint(&seen));
        Self { fresh: run.fresh, behaviour }
    }
}

/// Limits are left out: they decide only whether a run has a behaviour.
pub fn key(job: &Job) -> u64 {
    fingerprint(&(
        job.input,
        job.answer,
        job.seed,
        job.files,
        job.interactor.map(|it| it.job.files),
    ))
}

#[derive(Default)]
pub struct Ledger {
    recent: HashMap<u64, Record>,
    older: HashMap<u64, Record>,
}

impl Ledger {
    /// Gives the record that it replaces.
    pub fn enter(&mut self, key: u64, record: Record) -> Option<Record> {
        if self.recent.len() == GENERATION {
            std::mem::swap(&mut self.recent, &mut self.older);
            self.recent.clear();
        }
        self.recent.insert(key, record).or_else(|| self.older.remove(&key))
    }
}
