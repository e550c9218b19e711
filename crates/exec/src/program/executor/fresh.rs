//! Every run in a process of its own.

use std::io::{self, Read};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use banrye_base::fault::Result;
use parking_lot::Mutex;

use super::{Executor, Start};
use crate::process::{
    Cancel, Ending, HAS_SLOW_FIRST_STARTS, Job, Launch, Pipes, Run, Session, as_on_a_judge,
};

pub struct Fresh {
    launch: Launch,
    /// Else stdout is a file, as on a judge. Node.js drops what a pipe has not taken when it exits.
    pipes_stdout: bool,
    cancel: Cancel,
    /// As many as were ever in use at once.
    idle: Mutex<Vec<Session>>,
    has_run: AtomicBool,
}

impl Fresh {
    pub fn new(launch: Launch, pipes_stdout: bool, cancel: &Cancel) -> Self {
        let (idle, has_run) = Default::default();
        Self { launch, pipes_stdout, cancel: cancel.clone(), idle, has_run }
    }

    /// Takes the session, since after an error only its end closes the pipe.
    fn run_into_pipe(&self, mut session: Session, job: &Job) -> Result<(Session, Run)> {
        let (reader, writer) = io::pipe()?;
        thread::scope(|scope| {
            let reading = thread::Builder::new().spawn_scoped(scope, || {
                let mut stdout = Vec::new();
                reader.take(job.limits.output_bytes + 1).read_to_end(&mut stdout).map(|_| stdout)
            })?;
            let pipes = Pipes { stdin: None, stdout: Some(writer) };
            let mut run = session.spawn(job, pipes)?.wait(&self.cancel)?;
            let piped = reading.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
            // On Windows the path leads to the file, and not to the pipe.
            run.stdout.splice(..0, as_on_a_judge(piped));
            if run.stdout.len() as u64 > job.limits.output_bytes {
                run.ending = Ending::OverOutput;
            }
            Ok((session, run))
        })
    }
}

impl Executor for Fresh {
    fn run(&self, job: &Job, _: Start) -> Result<Run> {
        let is_first = !self.has_run.load(Relaxed);
        let idle = self.idle.lock().pop();
        let mut session = idle.map_or_else(|| Session::start(&self.launch), Ok)?;
        let (session, run) = match self.pipes_stdout {
            true => self.run_into_pipe(session, job)?,
            false => session.run(job, &self.cancel).map(|run| (session, run))?,
        };
        self.idle.lock().push(session);
        self.has_run.store(true, Relaxed);
        if HAS_SLOW_FIRST_STARTS && is_first && run.timed_out() {
            return self.run(job, Start::Fresh);
        }
        Ok(run)
    }
}
