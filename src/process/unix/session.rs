//! Fresh runs: a new process, with new files, for each job.

use std::os::fd::AsFd;
use std::time::Instant;

use super::monitor::Monitor;
use super::streams::Streams;
use super::supervisor::Supervisor;
use crate::fault::Result;
use crate::process::{Cancel, Job, Launch, Pipes, Run};

/// One program, ready to be run any number of times, one run after another. After an error, or a
/// run that was not waited for, it is of no more use. Dropping it ends all that it started.
pub struct Session(Supervisor);

/// A job under way. Its limits are enforced while it is waited for.
#[must_use]
pub struct Running<'a> {
    supervisor: &'a mut Supervisor,
    streams: Streams,
    job: &'a Job<'a>,
    started: Instant,
}

impl Session {
    pub fn start(launch: &Launch) -> Result<Self> {
        Supervisor::start(launch).map(Self)
    }

    pub fn spawn<'a>(&'a mut self, job: &'a Job, pipes: Pipes) -> Result<Running<'a>> {
        let (supervisor, mut streams) = (&mut self.0, Streams::new()?);
        streams.set_input(job.input)?;
        supervisor.scratch.put(job.files)?;
        let [stdin, stdout, stderr] = streams.theirs();
        let stdin = pipes.stdin.as_ref().map_or(stdin, AsFd::as_fd);
        let stdout = pipes.stdout.as_ref().map_or(stdout, AsFd::as_fd);
        let started = Instant::now();
        supervisor.start_program(job.seed, &[stdin, stdout, stderr])?;
        Ok(Running { supervisor, streams, job, started })
    }

    pub fn run(&mut self, job: &Job, cancel: &Cancel) -> Result<Run> {
        self.spawn(job, Pipes::default())?.wait(cancel)
    }
}

impl Running<'_> {
    pub fn wait(self, cancel: &Cancel) -> Result<Run> {
        let Self { supervisor, mut streams, job, started } = self;
        Monitor { supervisor, streams: &mut streams, warm_replies: None, started, cancel }
            .await_run(job)
    }
}
