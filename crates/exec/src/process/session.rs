//! Fresh runs: a new process, with new files, for each job.

use std::time::Instant;

use banrye_base::fault::Result;

use super::platform::{Host, Streams};
use super::running::Running;
use super::{Cancel, Job, Launch, Pipes, Run};

/// One program, ready to be run any number of times, one run after another. After an error, or a
/// run that was not waited for, it is of no more use. Dropping it ends all that it started.
pub struct Session {
    /// Of the latest run.
    streams: Option<Streams>,
    host: Host,
}

impl Session {
    pub fn start(launch: &Launch) -> Result<Self> {
        Ok(Self { host: Host::start(launch)?, streams: None })
    }

    pub fn spawn<'a>(&'a mut self, job: &Job<'a>, pipes: Pipes) -> Result<Running<'a>> {
        let host = &mut self.host;
        let streams = self.streams.insert(Streams::new(&host.scratch)?);
        streams.set_input(job.input)?;
        host.scratch.put(job.files)?;
        host.start_program(job, streams, &pipes)?;
        // Only now, as a virus scanner may have held up the start.
        Ok(Running::new(host, streams, None, *job, Instant::now()))
    }

    pub fn run(&mut self, job: &Job, cancel: &Cancel) -> Result<Run> {
        self.spawn(job, Pipes::default())?.wait(cancel)
    }
}
