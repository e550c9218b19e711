//! Real warm runtimes: one for each thread that runs the program.

use banrye_base::fault::Result;
use parking_lot::Mutex;

use super::Runtime;
use crate::process::{Cancel, Job, Launch, Pipes, Run, Server};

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
}

/// One that is on this thread's processor already, or else any.
pub fn take_nearest<T>(idle: &Mutex<Vec<T>>, is_near: fn(&T) -> bool) -> Option<T> {
    let mut idle = idle.lock();
    let nearest = idle.iter().position(is_near).or(idle.len().checked_sub(1))?;
    Some(idle.swap_remove(nearest))
}

impl Runtime for Servers {
    fn serve(&self, job: &Job) -> Result<Run> {
        let mut roomier = *job;
        roomier.limits.memory_bytes += self.extra_bytes;
        let idle = take_nearest(&self.idle, Server::is_near);
        let mut server =
            idle.map_or_else(|| Server::start(&self.launch, Pipes::default(), &self.cancel), Ok)?;
        let run = server.run(&roomier, &self.cancel)?;
        if run.kept_its_limits() {
            self.idle.lock().push(server);
        }
        Ok(run)
    }
}
