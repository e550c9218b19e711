//! Warm runs with no controls. They prove nothing, and serve to sift thousands of broken variants,
//! of which any two runs may well differ.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use banrye_base::fault::{Kind, Result};

use super::{Executor, Runtime, Start};
use crate::process::{Job, Run};

/// A runtime that dies so often in a row cannot run this program.
const MOST_DEATHS: u32 = 4;

pub struct Unchecked {
    fresh: Box<dyn Executor>,
    runtime: Box<dyn Runtime>,
    deaths: AtomicU32,
}

impl Unchecked {
    pub fn new(fresh: Box<dyn Executor>, runtime: Box<dyn Runtime>) -> Self {
        Self { fresh, runtime, deaths: 0.into() }
    }
}

impl Executor for Unchecked {
    fn run(&self, job: &Job, start: Start) -> Result<Run> {
        if start == Start::Warm && self.deaths.load(Relaxed) < MOST_DEATHS {
            match self.runtime.serve(job) {
                Err(fault) if fault.kind != Kind::Interrupted => self.deaths.fetch_add(1, Relaxed),
                run => return run.inspect(|_| self.deaths.store(0, Relaxed)),
            };
        }
        self.fresh.run(job, Start::Fresh)
    }
}
