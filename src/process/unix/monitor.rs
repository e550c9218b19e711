//! Waits for a run's end, ends it if it breaks a limit first, and collects the result.

use std::io::{self, PipeReader};
use std::os::fd::AsFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use super::protocol::Reply;
use super::streams::Streams;
use super::supervisor::Supervisor;
use super::sys::{self, Inherited, Usage};
use crate::fault::Result;
use crate::process::{Cancel, Crash, CrashKind, Ending, Job, Limits, MIB, OUTPUT_LIMIT, Run};

const SAMPLE_EVERY: Duration = Duration::from_millis(10);
const MOST_PROCESSES: usize = 200;
/// What is read of the output of a run that did not exit: a little more than a report shows.
const OUTPUT_SAMPLE: u64 = 2 * MIB;

pub struct Monitor<'a> {
    pub supervisor: &'a mut Supervisor,
    pub streams: &'a mut Streams,
    /// Where a warm runtime replies. Of a fresh run the supervisor tells.
    pub warm_replies: Option<&'a PipeReader>,
    pub started: Instant,
    pub cancel: &'a Cancel,
}

/// What was seen while waiting for a reply.
#[derive(Default)]
struct Seen {
    reply: Option<Reply>,
    broken_limit: Option<Ending>,
    usage: Usage,
}

impl Monitor<'_> {
    /// Waits for a warm runtime's first reply.
    pub fn await_ready(mut self) -> Result<()> {
        let reply = self.watch(Limits::new(Duration::from_secs(15), u64::MAX))?.reply;
        self.streams.take_stderr();
        reply.map(drop).ok_or_else(|| self.supervisor.lost())
    }

    pub fn await_run(mut self, job: &Job) -> Result<Run> {
        let seen = self.watch(job.limits)?;
        let wall = self.started.elapsed();
        let reply = seen.reply.or(seen.broken_limit.map(|_| Reply::default()));
        let reply = reply.ok_or_else(|| self.supervisor.lost())?;
        if reply.status < 0 {
            let error = io::Error::from_raw_os_error(-reply.status as i32);
            return Err(self.supervisor.unstartable(&error));
        }

        let cpu = Duration::from_micros(reply.cpu_micros.unsigned_abs()).max(seen.usage.cpu);
        let peak_bytes =
            reply.peak_kib.unsigned_abs().saturating_mul(1024).max(seen.usage.resident_bytes);
        let usage = Usage { cpu, resident_bytes: peak_bytes, ..seen.usage };
        let printed = self.streams.printed()?;
        let ending = match seen.broken_limit.or_else(|| broken_limit(job.limits, usage, printed)) {
            Some(ending) => ending,
            None => self.own_ending(ExitStatus::from_raw(reply.status as i32))?,
        };
        let wanted = if matches!(ending, Ending::Exited(_)) { printed } else { OUTPUT_SAMPLE };
        Ok(Run {
            ending,
            stdout: self.streams.take_stdout(printed.min(wanted))?,
            stderr: self.streams.take_stderr(),
            cpu,
            wall,
            peak_bytes,
            // Without a reply, something may still be writing there.
            files: match seen.reply {
                Some(_) => self.supervisor.scratch.empty(job)?,
                None => Vec::new(),
            },
            fresh: self.warm_replies.is_none(),
        })
    }

    fn watch(&mut self, limits: Limits) -> Result<Seen> {
        let (mut seen, mut next_sample) = (Seen::default(), SAMPLE_EVERY);
        loop {
            self.cancel.check()?;
            let replies = self.warm_replies.map_or(self.supervisor.socket.as_fd(), AsFd::as_fd);
            let [replied, complained] =
                sys::readable([replies, self.streams.stderr()], SAMPLE_EVERY)?;
            if complained {
                self.streams.drain_stderr()?;
            }
            if replied {
                let of_supervisor = || Reply::read_from(&self.supervisor.socket);
                seen.reply = self.warm_replies.map_or_else(of_supervisor, Reply::read_from).ok();
                return Ok(seen);
            }
            let elapsed = self.started.elapsed();
            if elapsed < next_sample {
                continue;
            }
            next_sample = elapsed + SAMPLE_EVERY;
            let usage = self.usage(elapsed);
            seen.usage = seen.usage.max(usage);
            seen.broken_limit = (seen.broken_limit)
                .or(broken_limit(limits, usage, self.streams.printed()?))
                .or((elapsed > limits.wall + seen.usage.queued).then_some(Ending::OverWallTime));
            if seen.broken_limit.is_some() {
                sys::kill_below(self.supervisor.id());
                if self.warm_replies.is_some() {
                    return Ok(seen);
                }
            }
        }
    }

    fn usage(&self, elapsed: Duration) -> Usage {
        let all = sys::usage_below(self.supervisor.id());
        if self.warm_replies.is_none() {
            return all;
        }
        // A run that a warm runtime started shares its pages, which must not count twice.
        let runtime = sys::children(self.supervisor.id()).into_iter().next();
        let of_runs = runtime.map_or(0, |it| sys::usage_below(it).resident_bytes);
        let resident_bytes = of_runs.max(all.resident_bytes.saturating_sub(of_runs));
        // Its times are those of all its runs so far.
        Usage { cpu: elapsed, queued: Duration::ZERO, resident_bytes, ..all }
    }

    fn own_ending(&self, status: ExitStatus) -> Result<Ending> {
        let Some(signal) = status.signal() else {
            return Ok(Ending::Exited(status.code().unwrap_or_default()));
        };
        let is_ours =
            || Inherited::read().file_bytes.is_none_or(|it| it >= self.supervisor.file_bytes);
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
}

fn broken_limit(limits: Limits, usage: Usage, printed: u64) -> Option<Ending> {
    [
        (printed > OUTPUT_LIMIT, Ending::OverOutput),
        (usage.processes > MOST_PROCESSES, Ending::TooManyProcesses),
        (usage.resident_bytes > limits.memory_bytes, Ending::OverMemory),
        (usage.cpu > limits.cpu, Ending::OverCpuTime),
    ]
    .into_iter()
    .find_map(|(broken, ending)| broken.then_some(ending))
}
