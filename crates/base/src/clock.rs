//! The time, from a clock that a test can stand in for.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::SeqCst;
use std::time::{Duration, Instant};

pub trait Clock: Send + Sync {
    /// Since some moment of its own.
    fn now(&self) -> Duration;
    fn sleep(&self, time: Duration);
}

/// The real one, which counts from this moment.
impl Clock for Instant {
    fn now(&self) -> Duration {
        self.elapsed()
    }

    fn sleep(&self, time: Duration) {
        std::thread::sleep(time);
    }
}

/// It moves only while someone sleeps, and no one waits for that.
#[derive(Default)]
pub struct FakeClock(AtomicU64);

impl Clock for FakeClock {
    fn now(&self) -> Duration {
        Duration::from_nanos(self.0.load(SeqCst))
    }

    fn sleep(&self, time: Duration) {
        self.0.fetch_add(time.as_nanos() as u64, SeqCst);
    }
}

/// An amount of time that is running out.
#[derive(Clone, Copy)]
pub struct Timer<'c> {
    clock: &'c dyn Clock,
    started: Duration,
    time: Duration,
}

impl<'c> Timer<'c> {
    pub fn start(clock: &'c dyn Clock, time: Duration) -> Self {
        Self { clock, started: clock.now(), time }
    }

    pub fn elapsed(self) -> Duration {
        self.clock.now().saturating_sub(self.started)
    }

    pub fn left(self) -> Duration {
        self.time.saturating_sub(self.elapsed())
    }

    pub fn is_up(self) -> bool {
        self.left().is_zero()
    }

    /// Another from now on, for this share of what is left. The share is below 1.
    pub fn part(self, share: f64) -> Self {
        Self::start(self.clock, self.left().mul_f64(share))
    }

    /// The same, but with at least so long left from now on.
    pub fn leaving(self, time: Duration) -> Self {
        self.at_least(self.elapsed() + time)
    }

    /// The same, but that it is not up before it has run for so long.
    pub fn at_least(self, time: Duration) -> Self {
        Self { time: self.time.max(time), ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_timer_runs_out_and_a_part_of_it_sooner() {
        let (clock, seconds) = (FakeClock::default(), Duration::from_secs);
        clock.sleep(seconds(100));
        let timer = Timer::start(&clock, seconds(10));
        clock.sleep(seconds(2));
        let part = timer.part(0.25);
        assert_eq!([timer.elapsed(), timer.left(), part.left()], [2, 8, 2].map(seconds));
        clock.sleep(seconds(2));
        assert!(part.is_up() && !timer.is_up() && !part.at_least(seconds(3)).is_up());
        assert_eq!(timer.at_least(seconds(1)).left(), seconds(6));
        assert_eq!([1, 7].map(|it| timer.leaving(seconds(it)).left()), [6, 7].map(seconds));
    }
}
