//! Warm runs: a runtime that starts once, and is handed one job after another.

use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use super::running::Running;
use super::streams::Streams;
use super::supervisor::Supervisor;
use super::{CpuPin, protocol, sys};
use crate::fault::Result;
use crate::process::{Cancel, Job, Launch, Limits, Pipes, Run};

/// After an error, or a run that broke a limit, it is of no more use.
pub struct Server {
    supervisor: Supervisor,
    streams: Streams,
    requests: PipeWriter,
    replies: PipeReader,
    /// The one that the runtime is held to.
    processor: Option<usize>,
}

impl Server {
    /// The command must speak the [`protocol`].
    pub fn start(launch: &Launch, pipes: Pipes, cancel: &Cancel) -> Result<Self> {
        let (mut supervisor, mut streams) = (Supervisor::start(launch)?, Streams::new()?);
        let ((their_requests, requests), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
        let channel = [their_requests.as_fd(), their_replies.as_fd()];
        supervisor.start_program(None, &[streams.theirs(&pipes).as_slice(), &channel].concat())?;
        // With these gone, the runtime's end shows as the end of its replies.
        drop((their_requests, their_replies));
        let start_up = Job::new(b"", Limits::new(Duration::from_secs(15), u64::MAX));
        let ready =
            Running::new(&mut supervisor, &mut streams, Some(&replies), start_up, Instant::now());
        if !ready.wait(cancel)?.succeeded() {
            return Err(supervisor.lost());
        }
        Ok(Self { supervisor, streams, requests, replies, processor: None })
    }

    /// Whether it is held to the same processor as this thread.
    pub fn is_near(&self) -> bool {
        self.processor == CpuPin::current()
    }

    pub fn run(&mut self, job: &Job, cancel: &Cancel) -> Result<Run> {
        self.spawn(job)?.wait(cancel)
    }

    pub(super) fn spawn<'a>(&'a mut self, job: &Job<'a>) -> Result<Running<'a>> {
        if let Some(processor) = CpuPin::current().filter(|_| !self.is_near()) {
            sys::pin_below(self.supervisor.id(), processor);
            self.processor = Some(processor);
        }
        self.streams.set_input(job.input)?;
        self.supervisor.scratch.put(job.files)?;
        let started = Instant::now();
        self.requests
            .write_all(&protocol::request(job.seed))
            .map_err(|_| self.supervisor.lost())?;
        let Self { supervisor, streams, replies, .. } = self;
        Ok(Running::new(supervisor, streams, Some(replies), *job, started))
    }
}
