//! Runs a built program from any number of threads, fresh or warm.

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use parking_lot::Mutex;

use super::build::Program;
use crate::fault::{Kind, Result};
use crate::process::{Ending, Job, Launch, MIB, Run, Session};

/// All that a program sees of the user's environment: what finds its runtime and libraries.
const PASSED_ON: [&str; 3] = ["PATH", "HOME", "LD_LIBRARY_PATH"];
/// Node.js is told that it has half of this. A deep stack counts against the memory limit anyway.
const LEAST_STACK: u64 = 128 * MIB;

#[derive(Clone, Copy, Debug)]
pub struct Isolation {
    pub guarded: bool,
    /// Use no warm runtime.
    pub cold: bool,
}

pub struct Runner {
    pub program: Arc<Program>,
    fresh: Pool,
    warm: Option<Pool>,
    warm_runs: AtomicU64,
    mishaps: AtomicU64,
    distrusted: AtomicBool,
}

impl Runner {
    pub fn new(
        program: Arc<Program>,
        arguments: &[OsString],
        memory_mb: u64,
        isolation: Isolation,
    ) -> Result<Self> {
        let mut environment: Vec<(OsString, OsString)> = PASSED_ON
            .iter()
            .filter_map(|&name| Some((name.into(), std::env::var_os(name)?)))
            .collect();
        environment.extend(program.toolchain.own_environment());
        // Leaks are no fault in a solution, and looking for them needs rights that it lacks.
        environment
            .push(("ASAN_OPTIONS".into(), "detect_leaks=0:allocator_may_return_null=1".into()));
        // The kernel keeps rseq's fields in a program's memory, where no snapshot may rewrite them.
        environment.push(("GLIBC_TUNABLES".into(), "glibc.pthread.rseq=0".into()));
        let pool = |template: &[String], resident| -> Result<Pool> {
            let launch = Launch {
                command: [program.command(template, memory_mb)?.as_slice(), arguments].concat(),
                environment: environment.clone(),
                build_folder: None,
                guarded: isolation.guarded,
                stack_bytes: Some((memory_mb * MIB).max(LEAST_STACK)),
                resident,
            };
            Ok(Pool { launch, idle: Mutex::default() })
        };
        let run = &program.language().run;
        let warmer = program.warmer.as_ref().filter(|_| !isolation.cold);
        let warm_template = warmer.and_then(|warmer| warmer.template(run));
        let (fresh, warm) =
            (pool(run, false)?, warm_template.map(|it| pool(&it, true)).transpose()?);
        let (warm_runs, mishaps, distrusted) = Default::default();
        Ok(Self { program, fresh, warm, warm_runs, mishaps, distrusted })
    }

    /// A run in a process of its own, as on a judge.
    pub fn fresh(&self, job: &Job) -> Result<Run> {
        self.fresh.run(job)
    }

    /// A warm run where that can be had, and a fresh one otherwise.
    pub fn quick(&self, job: &Job) -> Result<Run> {
        let (Some(warm), Some(warmer)) = (self.trusted_warm(), &self.program.warmer) else {
            return self.fresh(job);
        };
        let mut roomier = *job;
        roomier.limits.memory_bytes += warmer.extra_bytes();
        self.warm_runs.fetch_add(1, Relaxed);
        match warm.run(&roomier) {
            Err(fault) if fault.kind != Kind::Interrupted => {
                self.note_mishap();
                self.fresh(job)
            }
            run => run,
        }
    }

    pub fn is_warm(&self) -> bool {
        self.trusted_warm().is_some()
    }

    /// The program answered differently warm, so from now on it runs fresh.
    pub fn distrust_warm_runs(&self) {
        self.distrusted.store(true, Relaxed);
    }

    /// A warm runtime died or hung. It is replaced, unless that happens too often to pay.
    pub fn note_mishap(&self) {
        let mishaps = self.mishaps.fetch_add(1, Relaxed) + 1;
        if mishaps >= 4 && 10 * mishaps > self.warm_runs.load(Relaxed) {
            self.distrust_warm_runs();
        }
    }

    fn trusted_warm(&self) -> Option<&Pool> {
        self.warm.as_ref().filter(|_| !self.distrusted.load(Relaxed))
    }
}

/// As many sessions as were ever in use at once.
struct Pool {
    launch: Launch,
    idle: Mutex<Vec<Session>>,
}

impl Pool {
    fn run(&self, job: &Job) -> Result<Run> {
        let reused = self.take_idle();
        let mut session = reused.map_or_else(|| Session::start(&self.launch), Ok)?;
        let run = session.run(job)?;
        if run.fresh || matches!(run.ending, Ending::Exited(_) | Ending::Signalled(_)) {
            self.idle.lock().push(session);
        }
        Ok(run)
    }

    fn take_idle(&self) -> Option<Session> {
        let mut idle = self.idle.lock();
        let nearest =
            idle.iter().position(Session::is_in_this_lane).or(idle.len().checked_sub(1))?;
        Some(idle.swap_remove(nearest))
    }
}
