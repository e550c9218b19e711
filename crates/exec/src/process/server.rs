//! Warm runs: a runtime that starts once, and is handed one job after another.

use std::time::{Duration, Instant};

use banrye_base::fault::Result;

use super::platform::{Channel, CpuPin, Host, Streams};
use super::running::Running;
use super::{Cancel, Job, Launch, Limits, Pipes, Run, protocol};

/// After an error, or a run that broke a limit, it is of no more use.
pub struct Server {
    streams: Streams,
    host: Host,
    channel: Channel,
    /// The one that the runtime is held to.
    processor: Option<usize>,
}

impl Server {
    /// The command must speak the [`protocol`].
    pub fn start(launch: &Launch, pipes: Pipes, cancel: &Cancel) -> Result<Self> {
        let mut host = Host::start(launch)?;
        let mut streams = Streams::new(&host.scratch)?;
        let channel = host.start_runtime(&streams, &pipes)?;
        let start_up = Job::new(b"", Limits::new(Duration::from_secs(15), u64::MAX));
        let ready = Running::new(&mut host, &mut streams, Some(&channel), start_up, Instant::now());
        if !ready.wait(cancel)?.succeeded() {
            return Err(host.lost());
        }
        Ok(Self { streams, host, channel, processor: None })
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
            self.host.pin(processor);
            self.processor = Some(processor);
        }
        let Self { host, streams, channel, .. } = self;
        streams.set_input(job.input)?;
        host.scratch.put(job.files)?;
        let started = Instant::now();
        channel.request(&protocol::request(job.seed)).map_err(|_| host.lost())?;
        Ok(Running::new(host, streams, Some(channel), *job, started))
    }
}
