//! A run of a driver, as a run of its function: the result is its stdout, what the function printed
//! is set apart, and the time that the driver took is not counted.

use std::time::Duration;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{excerpt, message};

use super::Driver;
use crate::process::{Ending, Job, Run};
use crate::program::executor::{Executor, Runtime, Start};

/// Starts a driver's last line, which no result can hold. Then come the microseconds of its own
/// work and the result, or else `needs` and a library that the judge has and this machine lacks.
const MARK: &[u8] = b"\x1ebanrye ";
/// Far more than any driver takes for a byte of its input. It only delays a time-out.
const NANOS_A_BYTE: u64 = 200;

/// It lies below what compares warm runs with fresh ones, so a printed address is no difference.
pub struct Calling<E> {
    driver: Driver,
    inner: E,
}

impl<E> Calling<E> {
    pub fn new(driver: &Driver, inner: E) -> Self {
        Self { driver: driver.clone(), inner }
    }

    fn call(&self, job: &Job, run: impl FnOnce(&Job) -> Result<Run>) -> Result<Run> {
        let wire = self.driver.wire(job.input, job.answer)?;
        let (mut limits, room) =
            (job.limits, Duration::from_nanos(NANOS_A_BYTE * wire.bytes.len() as u64));
        (limits.cpu, limits.wall) = (limits.cpu + room, limits.wall + room);
        let mut run = run(&Job { input: &wire.bytes, limits, ..*job })?;
        run.printed = std::mem::take(&mut run.stdout);
        if let Some((first, rest)) = take_last_line(&mut run.printed) {
            let Ok(micros) = first.parse() else { return Err(self.lacks(&rest)) };
            run.cpu = run.cpu.saturating_sub(Duration::from_micros(micros));
            run.stdout = (self.driver.as_the_site_writes(rest, &wire) + "\n").into_bytes();
        }
        if run.is_over_cpu_time() {
            run.cpu = run.cpu.saturating_sub(room).max(job.limits.cpu);
        } else if run.fresh && run.cpu > job.limits.cpu && !run.stdout.is_empty() {
            run.ending = Ending::OverCpuTime;
        }
        Ok(run)
    }

    fn lacks(&self, library: &str) -> Fault {
        let library = excerpt(library);
        let message = message!(
            "it uses {library}, which the judge has and this computer does not",
            "채점 사이트에는 있지만 이 컴퓨터에는 없는 라이브러리를 씁니다: {library}"
        );
        let fault = Fault::new(Kind::Toolchain, message).in_file(self.driver.file.display());
        match &*library {
            "lodash" => fault.with_help(message!(
                "Write that part without it.",
                "그 부분을 라이브러리 없이 작성해 주세요."
            )),
            _ => fault
                .with_help(message!("Install it:", "이렇게 설치하세요:"))
                .with_command(format!("python3 -m pip install {library}")),
        }
    }
}

/// Its first word and the rest. A stream that was flushed only at the exit may follow it.
fn take_last_line(printed: &mut Vec<u8>) -> Option<(String, String)> {
    let start = memchr::memmem::rfind(printed, MARK)?;
    let end = start + memchr::memchr(b'\n', &printed[start..])?;
    let line = String::from_utf8_lossy(&printed[start + MARK.len()..end]).into_owned();
    printed.drain(start..=end);
    line.trim_end().split_once(' ').map(|(first, rest)| (first.into(), rest.into()))
}

impl<E: Executor> Executor for Calling<E> {
    fn run(&self, job: &Job, start: Start) -> Result<Run> {
        self.call(job, |job| self.inner.run(job, start))
    }
}

impl<E: Runtime> Runtime for Calling<E> {
    fn serve(&self, job: &Job) -> Result<Run> {
        self.call(job, |job| self.inner.serve(job))
    }
}
