//! Waits for a run's end, ends it if it breaks a limit first, and collects the result.

use std::io;
use std::time::{Duration, Instant};

use banrye_base::fault::Result;

use super::platform::{Awaited, Channel, Host, Streams, ready};
use super::protocol::Reply;
use super::usage::Usage;
use super::{Cancel, Ending, Job, Limits, MIB, Run, as_on_a_judge};

pub const SAMPLE_EVERY: Duration = Duration::from_millis(10);
pub const MOST_PROCESSES: usize = 200;
/// What is read of the output of a run that did not exit: a little more than a report shows.
pub const OUTPUT_SAMPLE: u64 = 2 * MIB;

/// A job under way. Its limits are enforced while it is attended to.
#[must_use]
pub struct Running<'a> {
    host: &'a mut Host,
    streams: &'a mut Streams,
    /// A warm runtime's. Of a fresh run the host tells.
    channel: Option<&'a Channel>,
    job: Job<'a>,
    started: Instant,
    next_sample: Duration,
    seen: Seen,
}

/// What was seen while waiting for a reply.
#[derive(Default)]
struct Seen {
    has_ended: bool,
    reply: Option<Reply>,
    broken_limit: Option<Ending>,
    usage: Usage,
}

impl<'a> Running<'a> {
    pub(super) fn new(
        host: &'a mut Host,
        streams: &'a mut Streams,
        channel: Option<&'a Channel>,
        job: Job<'a>,
        started: Instant,
    ) -> Self {
        let (next_sample, seen) = (SAMPLE_EVERY, Seen::default());
        Self { host, streams, channel, job, started, next_sample, seen }
    }

    pub fn wait(mut self, cancel: &Cancel) -> Result<Run> {
        while !self.has_ended() {
            cancel.check()?;
            let [ready] = ready([self.awaited()], SAMPLE_EVERY)?;
            self.attend(ready, Duration::ZERO)?;
        }
        self.into_run()
    }

    pub(super) fn limits(&self) -> Limits {
        self.job.limits
    }

    pub(super) fn has_ended(&self) -> bool {
        self.seen.has_ended
    }

    pub(super) fn was_stopped(&self) -> bool {
        self.seen.broken_limit.is_some()
    }

    /// Whether it has ended by itself, with this exit code.
    pub(super) fn has_exited_with(&self, code: i32) -> bool {
        let reply = self.seen.reply.filter(|_| self.seen.broken_limit.is_none());
        reply.is_some_and(|it| self.host.ending(it.status).ok() == Some(Ending::Exited(code)))
    }

    pub(super) fn host(&self) -> &Host {
        self.host
    }

    /// Its reply, and its stderr.
    pub(super) fn awaited(&self) -> [Awaited<'_>; 2] {
        let reply = self.channel.map_or_else(|| self.host.awaited(), Channel::awaited);
        if self.has_ended() { [Awaited::Nothing; 2] } else { [reply, self.streams.stderr()] }
    }

    /// Takes in those of the [`Self::awaited`] that are ready, and sees to the limits. `excused` is
    /// not charged to its wall time.
    pub(super) fn attend(
        &mut self,
        [replied, complained]: [bool; 2],
        excused: Duration,
    ) -> Result<()> {
        if complained {
            self.streams.drain_stderr()?;
        }
        if replied {
            self.seen.reply = self.channel.map_or_else(|| self.host.reply(), Channel::reply).ok();
            self.seen.has_ended = true;
        }
        let elapsed = self.started.elapsed();
        if self.has_ended() || elapsed < self.next_sample {
            return Ok(());
        }
        self.next_sample = elapsed + SAMPLE_EVERY;
        let (usage, limits) = (self.usage(elapsed), self.job.limits);
        self.seen.usage = self.seen.usage.max(usage);
        let is_late = elapsed > limits.wall + self.seen.usage.queued + excused;
        let broken = (self.seen.broken_limit)
            .or(broken_limit(limits, usage, self.streams.printed()?))
            .or(is_late.then_some(Ending::OverWallTime));
        broken.inspect(|ending| self.stop(*ending));
        Ok(())
    }

    /// Ends it for a broken limit. A warm runtime goes with it, so none will reply.
    pub(super) fn stop(&mut self, ending: Ending) {
        self.seen.broken_limit.get_or_insert(ending);
        self.host.kill();
        self.seen.has_ended |= self.channel.is_some();
    }

    pub(super) fn take_stderr(&mut self) -> Vec<u8> {
        self.streams.take_stderr()
    }

    /// Once it has ended.
    pub(super) fn into_run(self) -> Result<Run> {
        let (seen, job, wall) = (&self.seen, &self.job, self.started.elapsed());
        let reply = seen.reply.or(seen.broken_limit.map(|_| Reply::default()));
        let reply = reply.ok_or_else(|| self.host.lost())?;
        if reply.status < 0 {
            let error = io::Error::from_raw_os_error(-reply.status as i32);
            return Err(self.host.launch.unstartable(error));
        }

        let cpu = Duration::from_micros(reply.cpu_micros.unsigned_abs()).max(seen.usage.cpu);
        let peak_bytes = self.charge(reply.peak_kib.unsigned_abs().saturating_mul(1024));
        let peak_bytes = peak_bytes.max(seen.usage.resident_bytes);
        let usage = Usage { cpu, resident_bytes: peak_bytes, ..seen.usage };
        let printed = self.streams.printed()?;
        let ending = match seen.broken_limit.or_else(|| broken_limit(job.limits, usage, printed)) {
            Some(ending) => ending,
            None => self.host.ending(reply.status)?,
        };
        let wanted = if matches!(ending, Ending::Exited(_)) { printed } else { OUTPUT_SAMPLE };
        let fresh = self.channel.is_none();
        if fresh {
            // Its session may now be idle for long.
            self.streams.set_input(b"")?;
        }
        let stdout = self.streams.take_stdout(printed.min(wanted))?;
        Ok(Run {
            ending,
            stdout: if job.is_verbatim { stdout } else { as_on_a_judge(stdout) },
            printed: Vec::new(),
            stderr: self.streams.take_stderr(),
            cpu,
            wall,
            peak_bytes,
            // Without a reply, something may still be writing there.
            files: match seen.reply {
                Some(_) => self.host.scratch.empty(job)?,
                None => Vec::new(),
            },
            fresh,
            dialogue: None,
        })
    }

    fn usage(&self, elapsed: Duration) -> Usage {
        let usage = match self.channel {
            None => self.host.usage(),
            // A runtime's times are those of all its runs so far.
            Some(_) => Usage { cpu: elapsed, queued: Duration::ZERO, ..self.host.warm_usage() },
        };
        Usage { resident_bytes: self.charge(usage.resident_bytes), ..usage }
    }

    fn charge(&self, resident_bytes: u64) -> u64 {
        self.host.launch.charge(resident_bytes, self.job.limits.memory_bytes)
    }
}

fn broken_limit(limits: Limits, usage: Usage, printed: u64) -> Option<Ending> {
    [
        (printed > limits.output_bytes, Ending::OverOutput),
        (usage.processes > MOST_PROCESSES, Ending::TooManyProcesses),
        (usage.resident_bytes > limits.memory_bytes, Ending::OverMemory),
        (usage.cpu > limits.cpu, Ending::OverCpuTime),
    ]
    .into_iter()
    .find_map(|(broken, ending)| broken.then_some(ending))
}
