//! Fresh runs: a new process, with new files, for each job.

use std::time::Instant;

use super::running::Running;
use super::streams::Streams;
use super::supervisor::Supervisor;
use crate::fault::Result;
use crate::process::{Cancel, Job, Launch, Pipes, Run};

/// One program, ready to be run any number of times, one run after another. After an error, or a
/// run that was not waited for, it is of no more use. Dropping it ends all that it started.
pub struct Session {
    supervisor: Supervisor,
    /// Of the latest run.
    streams: Option<Streams>,
}

impl Session {
    pub fn start(launch: &Launch) -> Result<Self> {
        Ok(Self { supervisor: Supervisor::start(launch)?, streams: None })
    }

    pub fn spawn<'a>(&'a mut self, job: &Job<'a>, pipes: Pipes) -> Result<Running<'a>> {
        let (supervisor, streams) = (&mut self.supervisor, self.streams.insert(Streams::new()?));
        streams.set_input(job.input)?;
        supervisor.scratch.put(job.files)?;
        let started = Instant::now();
        supervisor.start_program(job.seed, &streams.theirs(&pipes))?;
        Ok(Running::new(supervisor, streams, None, *job, started))
    }

    pub fn run(&mut self, job: &Job, cancel: &Cancel) -> Result<Run> {
        self.spawn(job, Pipes::default())?.wait(cancel)
    }
}
