//! banrye's hold on a supervisor process and its scratch folder.

use std::io::{self, Read};
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::process::{Child, Stdio};

use super::protocol::{self, Reply};
use super::supervisor_main::{NAME, Orders};
use super::sys::{self, Pid};
use crate::fault::{Fault, Kind, Result};
use crate::process::Launch;
use crate::process::scratch::Scratch;
use crate::text::message;

/// Dropping it ends every process below it.
pub struct Supervisor {
    process: Child,
    program: String,
    pub file_bytes: u64,
    pub socket: UnixStream,
    pub scratch: Scratch,
}

impl Supervisor {
    pub fn start(launch: &Launch) -> Result<Self> {
        let (scratch, file_bytes) = (Scratch::new()?, launch.file_bytes());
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
            .env("TMPDIR", scratch.path())
            .current_dir(launch.build_folder.as_deref().unwrap_or(scratch.path()))
            .stdin(Stdio::piped())
            .stdout(OwnedFd::from(their_socket))
            .stderr(Stdio::piped());
        let program = launch.command.first().map(|path| path.display().to_string());
        let (process, program) = (sys::spawn_detached(command)?, program.unwrap_or_default());
        let mut supervisor = Self { process, program, file_bytes, socket, scratch };
        Reply::read_from(&supervisor.socket).map_err(|_| supervisor.lost())?;
        Ok(supervisor)
    }

    pub fn id(&self) -> Pid {
        self.process.id() as Pid
    }

    /// Has it start the program with these as its descriptors, from 0 on.
    pub fn start_program(&mut self, seed: Option<u64>, descriptors: &[BorrowedFd]) -> Result<()> {
        protocol::send(&self.socket, &protocol::request(seed), descriptors).map_err(|_| self.lost())
    }

    /// It, or a warm runtime below it, went without a reply. It is of no more use.
    pub fn lost(&mut self) -> Fault {
        self.end();
        let mut last_words = String::new();
        let _ = self.process.stderr.take().map(|mut it| it.read_to_string(&mut last_words));
        let program = &self.program;
        let message = message!(
            "the process that supervises {program} ended early",
            "{program} 실행을 지켜보던 프로세스가 도중에 끝났습니다"
        );
        Fault::new(Kind::System, message).with_quote(last_words)
    }

    pub fn unstartable(&self, error: &io::Error) -> Fault {
        let program = &self.program;
        let message =
            message!("cannot start {program}: {error}", "{program}: 실행할 수 없습니다. {error}");
        Fault::new(Kind::System, message)
    }

    /// Waiting closes its stdin, which is the lifeline.
    fn end(&mut self) {
        let _ = self.process.wait();
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.end();
    }
}
