//! One program's processes, in a new Job Object for each start.

use std::cell::Cell;
use std::ffi::OsString;
use std::io::{self, Write};
use std::os::windows::io::{AsHandle, OwnedHandle};
use std::process::{Child, Command};
use std::thread;
use std::time::{Duration, Instant};

use banrye_base::fault::{Fault, Result};

use super::sys::{self, Awaited, Inbound, JobObject, Outbound};
use super::{Streams, status};
use crate::process::protocol::{Reply, Request};
use crate::process::running::MOST_PROCESSES;
use crate::process::scratch::Scratch;
use crate::process::usage::{Activity, Usage};
use crate::process::{Ending, Job, Launch, MIB, Pipes};

/// Samples enforce the memory limit, which is on what is resident. The job's own limit is on what
/// is committed, as all of a global array or a runtime's stack is, and only protects the machine.
const COMMITTED_BYTES: u64 = 4096 * MIB;
/// A process takes a moment to let go of its files.
const LONGEST_END: Duration = Duration::from_secs(5);

/// Dropping it ends every process that it started.
pub struct Host {
    started: Option<Started>,
    pub launch: Launch,
    pub scratch: Scratch,
}

struct Started {
    job: JobObject,
    process: Child,
    at: Instant,
}

impl Host {
    pub fn start(launch: &Launch) -> Result<Self> {
        Ok(Self { started: None, launch: launch.clone(), scratch: Scratch::new()? })
    }

    pub fn start_program(&mut self, job: &Job, streams: &Streams, pipes: &Pipes) -> Result<()> {
        let mut words = self.launch.command.clone();
        if let (Some(seed), Some(last)) = (job.seed, words.last_mut()) {
            *last = seed.to_string().into();
        }
        self.spawn(self.command(&words, streams, pipes)?, job.limits.memory_bytes)
    }

    pub fn start_runtime(&mut self, streams: &Streams, pipes: &Pipes) -> Result<Channel> {
        let (requests, replies) = (Outbound::new()?, Inbound::new()?);
        let mut command = self.command(&self.launch.command, streams, pipes)?;
        let channel = [requests.path(), replies.path()].map(Into::into);
        for (number, path) in Streams::paths(&self.scratch).into_iter().chain(channel).enumerate() {
            command.env(format!("BANRYE_FD{number}"), path);
        }
        self.spawn(command, u64::MAX)?;
        let runtime = self.started.as_ref().ok_or_else(|| self.launch.lost())?;
        let runtime = runtime.process.as_handle().try_clone_to_owned()?;
        Ok(Channel { requests, replies, runtime, has_replied: false.into() })
    }

    fn command(&self, words: &[OsString], streams: &Streams, pipes: &Pipes) -> io::Result<Command> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let ([stdin, stdout, stderr], scratch) = (streams.theirs(pipes)?, self.scratch.path());
        let mut command = Command::new(program);
        command
            .args(arguments)
            .env_clear()
            .envs(self.launch.environment.iter().cloned())
            .envs(["TMP", "TEMP", "TMPDIR"].map(|name| (name, scratch)))
            .current_dir(self.launch.build_folder.as_deref().unwrap_or(scratch))
            .stdin(stdin)
            .stdout(stdout)
            .stderr(stderr);
        Ok(command)
    }

    fn spawn(&mut self, command: Command, memory_bytes: u64) -> Result<()> {
        self.started = None;
        let job = JobObject::new(memory_bytes.saturating_add(COMMITTED_BYTES), 2 * MOST_PROCESSES)?;
        let process = job.spawn(command).map_err(|error| self.launch.unstartable(error))?;
        self.started = Some(Started { job, process, at: Instant::now() });
        Ok(())
    }

    /// The program's end.
    pub fn awaited(&self) -> Awaited<'_> {
        self.started.as_ref().map_or(Awaited::Nothing, |it| Awaited::End(it.process.as_handle()))
    }

    /// Once the program has ended. What it has left running goes too.
    pub fn reply(&mut self) -> io::Result<Reply> {
        let mut started = self.started.take().ok_or(io::ErrorKind::NotFound)?;
        let code = started.process.wait()?.code().unwrap_or_default().cast_unsigned();
        Ok(Reply {
            status: i64::from(code) << 8,
            cpu_micros: started.cpu().as_micros() as i64,
            peak_kib: (sys::peak_bytes(started.process.as_handle()) / 1024) as i64,
        })
    }

    pub fn ending(&self, status: i64) -> Result<Ending> {
        status::ending((status >> 8) as u32).map_err(|cause| self.launch.unstartable(cause))
    }

    pub fn usage(&self) -> Usage {
        let usage = |started: &Started| {
            let (processes, resident_bytes) = started.job.residents();
            Usage { cpu: started.cpu(), resident_bytes, processes, queued: Duration::ZERO }
        };
        self.started.as_ref().map(usage).unwrap_or_default()
    }

    pub fn warm_usage(&self) -> Usage {
        self.usage()
    }

    /// Windows does not say what a thread waits for.
    pub fn activity(&self) -> Activity {
        Activity::Unknown
    }

    pub fn pin(&self, _processor: usize) {}

    pub fn kill(&self) {
        self.started.iter().for_each(|it| it.job.terminate());
    }

    /// A warm runtime went without a reply.
    pub fn lost(&mut self) -> Fault {
        self.started = None;
        self.launch.lost()
    }
}

impl Started {
    /// Wine keeps no accounts, so there the wall time has to serve.
    fn cpu(&self) -> Duration {
        self.job.cpu().unwrap_or_else(|| self.at.elapsed())
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        self.job.terminate();
        let began = Instant::now();
        while self.job.is_active() && began.elapsed() < LONGEST_END {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

/// To a warm runtime, which opens its ends by name.
pub struct Channel {
    requests: Outbound,
    replies: Inbound,
    runtime: OwnedHandle,
    has_replied: Cell<bool>,
}

impl Channel {
    pub fn request(&mut self, request: &Request) -> io::Result<()> {
        self.requests.write_all(request)
    }

    /// Until the runtime has opened the pipe, its end would not show there.
    pub fn awaited(&self) -> Awaited<'_> {
        match self.has_replied.get() || self.replies.is_connected() {
            true => Awaited::Readable(&self.replies),
            false => Awaited::End(self.runtime.as_handle()),
        }
    }

    pub fn reply(&self) -> io::Result<Reply> {
        self.has_replied.set(true);
        Reply::read_from(&self.replies)
    }
}
