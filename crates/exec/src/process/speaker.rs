//! A program whose stdin and stdout are pipes to banrye.
//!
//! banrye holds all four ends. So no program gets `SIGPIPE`, and none sees the end of its input
//! until banrye says so.

use banrye_base::fault::Result;

use super::platform::Line;
use super::running::Running;
use super::{Cancel, Job, Launch, Server, Session};

/// One side of any number of dialogues, one after another.
pub struct Speaker {
    process: Process,
    line: Line,
    /// Its warm runtime has been ended.
    pub(super) is_spent: bool,
}

enum Process {
    Fresh(Session),
    Warm(Server),
}

impl Speaker {
    pub fn fresh(launch: &Launch) -> Result<Self> {
        let process = Process::Fresh(Session::start(launch)?);
        Ok(Self { process, line: Line::new()?, is_spent: false })
    }

    /// Only where [`super::HAS_WARM_DIALOGUES`].
    pub fn warm(launch: &Launch, cancel: &Cancel) -> Result<Self> {
        let line = Line::new()?;
        let process = Process::Warm(Server::start(launch, line.theirs()?, cancel)?);
        Ok(Self { process, line, is_spent: false })
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    /// Whether this thread can use it without moving it to another processor.
    pub fn is_near(&self) -> bool {
        !matches!(&self.process, Process::Warm(server) if !server.is_near())
    }

    pub(super) fn spawn<'a>(&'a mut self, job: &Job<'a>) -> Result<(Running<'a>, &'a mut Line)> {
        let running = match &mut self.process {
            Process::Fresh(session) => {
                self.line = Line::new()?;
                session.spawn(job, self.line.theirs()?)?
            }
            Process::Warm(server) => {
                self.line.reset()?;
                server.spawn(job)?
            }
        };
        Ok((running, &mut self.line))
    }
}
