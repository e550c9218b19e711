//! banrye's side of a session: hands over the input, watches the limits, collects the result.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek, Write};
use std::os::fd::AsFd;
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::time::{Duration, Instant};

use super::os::{self, Pid};
use super::protocol::{self, Reply, ReplyRecord};
use super::run::{Ending, Job, Launch, Limits, MIB, OUTPUT_LIMIT, Run};
use super::scratch::Scratch;
use super::{CpuPin, interruption, supervisor};
use crate::fault::{Fault, Kind, Result};
use crate::text::message;

const SAMPLE_EVERY: Duration = Duration::from_millis(10);
const MOST_PROCESSES: usize = 200;
/// Enough to hold the first line of the longest stack trace that a JVM prints.
const STDERR_KEPT: usize = 256 * 1024;
/// What is read of the output of a run that broke a limit: a little more than a report shows.
const OUTPUT_SAMPLE: u64 = 2 * MIB;

/// One program, ready to be run any number of times, one run after another.
pub struct Session {
    program: String,
    resident: bool,
    /// The processor that a resident program is held to.
    lane: Option<usize>,
    stdin: File,
    stdout: File,
    stderr: PipeReader,
    stderr_end: Vec<u8>,
    requests: PipeWriter,
    replies: PipeReader,
    /// Dropped before `scratch`, so that nothing still writes there.
    supervisor: Supervisor,
    scratch: Scratch,
}

struct Supervisor {
    process: Child,
    lifeline: Option<PipeWriter>,
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        self.lifeline = None;
        let _ = self.process.wait();
    }
}

/// What was seen while waiting for a reply.
#[derive(Default)]
struct Watch {
    reply: Option<Reply>,
    broken_limit: Option<Ending>,
    usage: os::Usage,
}

impl Session {
    /// Starts a session, runs one job and ends it.
    pub fn run_once(launch: &Launch, job: &Job) -> Result<Run> {
        Self::start(launch)?.run(job)
    }

    pub fn start(launch: &Launch) -> Result<Self> {
        let scratch = Scratch::new()?;
        let (stdin, stdout) = (os::memory_file()?, os::memory_file()?);
        os::append_always(&stdout)?;
        let (stderr, their_stderr) = io::pipe()?;
        let (their_requests, requests) = io::pipe()?;
        let (replies, their_replies) = io::pipe()?;
        let (their_lifeline, lifeline) = io::pipe()?;
        let mut command = supervisor::command(launch, scratch.path())?;
        command.stdin(stdin.try_clone()?).stdout(stdout.try_clone()?).stderr(their_stderr);
        let process = os::spawn_detached(
            command,
            [
                (protocol::REQUESTS, their_requests.into()),
                (protocol::REPLIES, their_replies.into()),
                (protocol::LIFELINE, their_lifeline.into()),
            ],
        )?;
        let program = launch.command.first().map(|path| path.display().to_string());
        let mut session = Self {
            program: program.unwrap_or_default(),
            resident: launch.resident,
            lane: None,
            stdin,
            stdout,
            stderr,
            stderr_end: Vec::new(),
            requests,
            replies,
            supervisor: Supervisor { process, lifeline: Some(lifeline) },
            scratch,
        };
        let to_get_ready = Limits::new(Duration::from_secs(15), u64::MAX);
        match session.watch(to_get_ready)?.reply {
            Some(_) => Ok(session),
            None => Err(session.lost()),
        }
    }

    pub fn is_in_this_lane(&self) -> bool {
        self.lane == CpuPin::current()
    }

    /// Runs the program once. After an error, and after a resident one broke a limit, the
    /// session is of no more use.
    pub fn run(&mut self, job: &Job) -> Result<Run> {
        if let Some(processor) =
            CpuPin::current().filter(|_| self.resident && !self.is_in_this_lane())
        {
            os::pin_below(self.supervisor.process.id() as Pid, processor);
            self.lane = Some(processor);
        }
        self.stdin.write_all_at(job.input, 0)?;
        self.stdin.set_len(job.input.len() as u64)?;
        self.stdin.rewind()?;
        job.files.iter().try_for_each(|(name, content)| self.scratch.put(name, content))?;
        self.stderr_end.clear();

        let started = Instant::now();
        self.requests.write_all(&protocol::request(job.seed)).map_err(|_| self.lost())?;
        let watch = self.watch(job.limits)?;
        let wall = started.elapsed();
        let reply = watch.reply.or(watch.broken_limit.map(|_| Reply::default()));
        let reply = reply.ok_or_else(|| self.lost())?;
        if reply.status < 0 {
            return Err(self.unstartable(&io::Error::from_raw_os_error(-reply.status as i32)));
        }

        let cpu = Duration::from_micros(reply.cpu_micros.unsigned_abs()).max(watch.usage.cpu);
        let peak_bytes =
            reply.peak_kib.unsigned_abs().saturating_mul(1024).max(watch.usage.resident_bytes);
        let usage = os::Usage { cpu, resident_bytes: peak_bytes, ..watch.usage };
        let printed = self.stdout.metadata()?.len();
        let ending = match watch.broken_limit.or_else(|| broken_limit(job.limits, usage, printed)) {
            Some(ending) => ending,
            None => own_ending(ExitStatus::from_raw(reply.status as i32))?,
        };
        let wanted = if matches!(ending, Ending::Exited(_)) { printed } else { OUTPUT_SAMPLE };
        let mut stdout = vec![0; printed.min(wanted) as usize];
        self.stdout.read_exact_at(&mut stdout, 0)?;
        self.stdout.set_len(0)?;
        // Without a reply the supervisor is removing the folder itself.
        let files = if watch.reply.is_some() { self.scratch.empty(job.files)? } else { Vec::new() };
        let stderr = std::mem::take(&mut self.stderr_end);
        Ok(Run { ending, stdout, stderr, cpu, wall, peak_bytes, files, fresh: !self.resident })
    }

    /// Waits for the next reply, and ends the program if it breaks a limit meanwhile.
    fn watch(&mut self, limits: Limits) -> Result<Watch> {
        let started = Instant::now();
        let mut next_sample = SAMPLE_EVERY;
        let mut watch = Watch::default();
        loop {
            if interruption().is_some() {
                return Err(Fault::interrupted());
            }
            let [replied, complained] =
                os::readable([self.replies.as_fd(), self.stderr.as_fd()], SAMPLE_EVERY)?;
            if complained {
                self.drain_stderr()?;
            }
            if replied {
                let mut record = ReplyRecord::default();
                let whole = self.replies.read_exact(record.as_flattened_mut()).is_ok();
                watch.reply = whole.then(|| record.into());
                return Ok(watch);
            }
            let elapsed = started.elapsed();
            if elapsed < next_sample {
                continue;
            }
            next_sample = elapsed + SAMPLE_EVERY;
            let supervisor = self.supervisor.process.id() as Pid;
            let mut usage = os::usage_below(supervisor);
            if self.resident {
                // A warm runtime's times are those of all its runs so far.
                (usage.cpu, usage.queued) = (elapsed, Duration::ZERO);
                // A run that it started shares its pages, which must not count twice.
                let runtime = os::children(supervisor).into_iter().next();
                let of_runs = runtime.map_or(0, |it| os::usage_below(it).resident_bytes);
                usage.resident_bytes = of_runs.max(usage.resident_bytes.saturating_sub(of_runs));
            }
            watch.usage = watch.usage.max(usage);
            watch.broken_limit = (watch.broken_limit)
                .or(broken_limit(limits, usage, self.stdout.metadata()?.len()))
                .or((elapsed > limits.wall + watch.usage.queued).then_some(Ending::OverWallTime));
            if watch.broken_limit.is_some() {
                os::kill_below(supervisor);
                if self.resident {
                    return Ok(watch);
                }
            }
        }
    }

    /// Reads as much as a pipe holds, so one call after a program's end gets its last words.
    fn drain_stderr(&mut self) -> io::Result<()> {
        let mut chunk = [0; 64 * 1024];
        let length = self.stderr.read(&mut chunk)?;
        self.stderr_end.extend_from_slice(&chunk[..length]);
        if self.stderr_end.len() > 2 * STDERR_KEPT {
            self.stderr_end.drain(..self.stderr_end.len() - STDERR_KEPT);
        }
        Ok(())
    }

    fn lost(&self) -> Fault {
        let program = &self.program;
        let message = message!(
            "the process that supervises {program} ended early",
            "{program} 실행을 지켜보던 프로세스가 도중에 끝났습니다"
        );
        Fault::new(Kind::System, message).with_quote(String::from_utf8_lossy(&self.stderr_end))
    }

    fn unstartable(&self, error: &io::Error) -> Fault {
        let program = &self.program;
        let message =
            message!("cannot start {program}: {error}", "{program}: 실행할 수 없습니다. {error}");
        Fault::new(Kind::System, message)
    }
}

fn broken_limit(limits: Limits, usage: os::Usage, printed: u64) -> Option<Ending> {
    [
        (printed > OUTPUT_LIMIT, Ending::OverOutput),
        (usage.processes > MOST_PROCESSES, Ending::TooManyProcesses),
        (usage.resident_bytes > limits.memory_bytes, Ending::OverMemory),
        (usage.cpu > limits.cpu, Ending::OverCpuTime),
    ]
    .into_iter()
    .find_map(|(broken, ending)| broken.then_some(ending))
}

fn own_ending(status: ExitStatus) -> Result<Ending> {
    match status.signal() {
        None => Ok(Ending::Exited(status.code().unwrap_or_default())),
        Some(libc::SIGXFSZ) if os::may_write(OUTPUT_LIMIT) => Ok(Ending::OverOutput),
        // The limit that it met was the shell's, not ours.
        Some(libc::SIGXFSZ) => Err(io::Error::from_raw_os_error(libc::EFBIG).into()),
        Some(signal) => Ok(Ending::Signalled(signal)),
    }
}
