//! A solution and an interactor as one program, whose run is their dialogue. So warm dialogues earn
//! their trust as any other warm runs do.

use banrye_base::fault::Result;
use parking_lot::Mutex;

use super::servers::take_nearest;
use super::{Executor, Runtime, Start};
use crate::process::{Cancel, Interactor, Job, Launch, Run, Speaker, converse};

pub struct Pair {
    solution: Speakers,
    interactor: Speakers,
    cancel: Cancel,
}

/// One program's: one for each thread that runs it.
pub struct Speakers {
    launch: Launch,
    /// The room that a warm runtime gets on top of a job's memory limit. None for fresh runs.
    warm_bytes: Option<u64>,
    idle: Mutex<Vec<Speaker>>,
}

impl Speakers {
    pub fn new(launch: Launch, warm_bytes: Option<u64>) -> Self {
        Self { launch, warm_bytes, idle: Mutex::default() }
    }

    fn take<'j>(&self, mut job: Job<'j>, cancel: &Cancel) -> Result<(Speaker, Job<'j>)> {
        job.limits.memory_bytes += self.warm_bytes.unwrap_or(0);
        let speaker = match (take_nearest(&self.idle, Speaker::is_near), self.warm_bytes) {
            (Some(idle), _) => idle,
            (None, Some(_)) => Speaker::warm(&self.launch, cancel)?,
            (None, None) => Speaker::fresh(&self.launch)?,
        };
        Ok((speaker, job))
    }

    fn give_back(&self, speaker: Speaker) {
        if !speaker.is_spent() {
            self.idle.lock().push(speaker);
        }
    }
}

impl Pair {
    pub fn new(solution: Speakers, interactor: Speakers, cancel: &Cancel) -> Self {
        Self { solution, interactor, cancel: cancel.clone() }
    }
}

impl Runtime for Pair {
    fn serve(&self, job: &Job) -> Result<Run> {
        let orders = job.interactor.expect("only the interactive task makes a pair");
        let (mut solution, job) = self.solution.take(*job, &self.cancel)?;
        let (mut interactor, its_job) = self.interactor.take(orders.job, &self.cancel)?;
        let orders = Interactor { job: its_job, ..*orders };
        let run = converse((&mut solution, &job), (&mut interactor, &orders), &self.cancel)?;
        self.solution.give_back(solution);
        self.interactor.give_back(interactor);
        Ok(run)
    }
}

/// For a pair of which both sides are fresh.
impl Executor for Pair {
    fn run(&self, job: &Job, _: Start) -> Result<Run> {
        self.serve(job)
    }
}
