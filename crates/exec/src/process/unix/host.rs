//! banrye's hold on a supervisor process and its scratch folder.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus, Stdio};

use banrye_base::fault::{Fault, Result};

use super::supervisor::{NAME, Orders};
use super::sys::{self, Awaited, Inherited, Pid};
use super::{Streams, socket};
use crate::process::protocol::{self, Reply, Request};
use crate::process::scratch::Scratch;
use crate::process::usage::{Activity, Usage};
use crate::process::{Crash, CrashKind, Ending, Job, Launch, MIB, OUTPUT_LIMIT, Pipes};

/// Dropping it ends every process below it.
pub struct Host {
    supervisor: Child,
    socket: UnixStream,
    /// The most that a program may write to one file.
    file_bytes: u64,
    pub launch: Launch,
    pub scratch: Scratch,
}

impl Host {
    pub fn start(launch: &Launch) -> Result<Self> {
        let scratch = Scratch::new()?;
        // A precompiled header is larger than any output.
        let file_bytes = if launch.build_folder.is_some() { 1024 * MIB } else { OUTPUT_LIMIT + 1 };
        let orders =
            Orders { guarded: launch.guarded, stack_bytes: launch.stack_bytes, file_bytes };
        let (socket, their_socket) = UnixStream::pair()?;
        let mut command = sys::this_executable_as(NAME)?;
        command
            .arg(serde_json::to_string(&orders).map_err(io::Error::from)?)
            .arg(scratch.root())
            .args(&launch.command)
            .env_clear()
            .envs(launch.environment.iter().cloned())
            .env(super::TEMPORARY_VARIABLE, scratch.path())
            .current_dir(launch.build_folder.as_deref().unwrap_or(scratch.path()))
            .stdin(Stdio::piped())
            .stdout(OwnedFd::from(their_socket))
            .stderr(Stdio::piped());
        let supervisor = sys::spawn_detached(command)?;
        let mut host = Self { supervisor, socket, file_bytes, launch: launch.clone(), scratch };
        host.reply().map_err(|_| host.lost())?;
        Ok(host)
    }

    pub fn start_program(&mut self, job: &Job, streams: &Streams, pipes: &Pipes) -> Result<()> {
        self.send(job.seed, &streams.theirs(pipes))
    }

    /// Only the runtime keeps its ends of the channel, so its end shows as the end of its replies.
    pub fn start_runtime(&mut self, streams: &Streams, pipes: &Pipes) -> Result<Channel> {
        let ((their_requests, requests), (replies, their_replies)) = (io::pipe()?, io::pipe()?);
        let theirs = [their_requests.as_fd(), their_replies.as_fd()];
        self.send(None, &[streams.theirs(pipes).as_slice(), &theirs].concat())?;
        Ok(Channel { requests, replies })
    }

    /// Has the supervisor start the program with these as its descriptors, from 0 on.
    fn send(&mut self, seed: Option<u64>, descriptors: &[BorrowedFd]) -> Result<()> {
        socket::send(&self.socket, &protocol::request(seed), descriptors).map_err(|_| self.lost())
    }

    /// The program's end.
    pub fn awaited(&self) -> Awaited<'_> {
        Awaited::Readable(self.socket.as_fd())
    }

    pub fn reply(&self) -> io::Result<Reply> {
        Reply::read_from(&self.socket)
    }

    pub fn ending(&self, status: i64) -> Result<Ending> {
        let status = ExitStatus::from_raw(status as i32);
        let Some(signal) = status.signal() else {
            return Ok(Ending::Exited(status.code().unwrap_or_default()));
        };
        let is_ours = || Inherited::read().file_bytes.is_none_or(|it| it >= self.file_bytes);
        let kind = match signal {
            libc::SIGXFSZ if is_ours() => return Ok(Ending::OverOutput),
            libc::SIGXFSZ => return Err(io::Error::from_raw_os_error(libc::EFBIG).into()),
            libc::SIGSEGV | libc::SIGBUS => CrashKind::BadAccess,
            libc::SIGFPE => CrashKind::DivisionByZero,
            libc::SIGABRT => CrashKind::Abort,
            _ => CrashKind::Other,
        };
        let name = signal_hook::low_level::signal_name(signal).unwrap_or("SIGRT");
        Ok(Ending::Crashed(Crash { kind, name }))
    }

    pub fn usage(&self) -> Usage {
        sys::usage_below(self.id())
    }

    /// A run that a warm runtime started shares its pages, which must not count twice.
    pub fn warm_usage(&self) -> Usage {
        let (all, runtime) = (self.usage(), sys::children(self.id()).into_iter().next());
        let of_runs = runtime.map_or(0, |it| sys::usage_below(it).resident_bytes);
        Usage { resident_bytes: of_runs.max(all.resident_bytes.saturating_sub(of_runs)), ..all }
    }

    pub fn activity(&self) -> Activity {
        sys::activity_below(self.id())
    }

    pub fn pin(&self, processor: usize) {
        sys::pin_below(self.id(), processor);
    }

    pub fn kill(&self) {
        sys::kill_below(self.id());
    }

    /// The supervisor, or a warm runtime below it, went without a reply. It is of no more use.
    pub fn lost(&mut self) -> Fault {
        self.end();
        let mut last_words = String::new();
        let _ = self.supervisor.stderr.take().map(|mut it| it.read_to_string(&mut last_words));
        self.launch.lost().with_quote(last_words)
    }

    fn id(&self) -> Pid {
        self.supervisor.id() as Pid
    }

    /// Waiting closes its stdin, which is the lifeline.
    fn end(&mut self) {
        let _ = self.supervisor.wait();
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.end();
    }
}

/// To a warm runtime.
pub struct Channel {
    requests: PipeWriter,
    replies: PipeReader,
}

impl Channel {
    pub fn request(&mut self, request: &Request) -> io::Result<()> {
        self.requests.write_all(request)
    }

    pub fn awaited(&self) -> Awaited<'_> {
        Awaited::Readable(self.replies.as_fd())
    }

    pub fn reply(&self) -> io::Result<Reply> {
        Reply::read_from(&self.replies)
    }
}
