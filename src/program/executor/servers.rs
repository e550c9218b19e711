//! Real warm runtimes: one for each thread that runs the program.

use parking_lot::Mutex;

use super::Runtime;
use crate::fault::Result;
use crate::process::{Cancel, Job, Launch, Run, Server};

pub struct Servers {
    launch: Launch,
    /// Room on top of a job's memory limit: for the runtime, and for earlier runs' garbage.
    extra_bytes: u64,
    cancel: Cancel,
    idle: Mutex<Vec<Server>>,
}

impl Servers {
    pub fn new(launch: Launch, extra_bytes: u64, cancel: &Cancel) -> Self {
        Self { launch, extra_bytes, cancel: cancel.clone(), idle: Mutex::default() }
    }

    fn take_idle(&self) -> Option<Server> {
        let mut idle = self.idle.lock();
        let nearest = idle.iter().position(Server::is_near).or(idle.len().checked_sub(1))?;
        Some(idle.swap_remove(nearest))
    }
}

impl Runtime for Servers {
    fn serve(&self, job: &Job) -> Result<Run> {
        let mut roomier = *job;
        roomier.limits.memory_bytes += self.extra_bytes;
        let idle = self.take_idle();
        let mut server = idle.map_or_else(|| Server::start(&self.launch, &self.cancel), Ok)?;
        let run = server.run(&roomier, &self.cancel)?;
        if run.kept_its_limits() {
            self.idle.lock().push(server);
        }
        Ok(run)
    }
}
