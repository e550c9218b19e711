//! Work that goes on while a page asks for news of it, and is stopped once none does.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use banrye_base::clock::Clock;
use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Locale, Message, message};
use banrye_engine::check::Understanding;
use banrye_exec::process::Cancel;
use parking_lot::{Condvar, Mutex, MutexGuard};

use crate::report::app;

/// Running or waiting.
pub const MOST_JOBS: usize = 4;
/// A reload takes less, so only a closed tab is silent for so long.
const ABANDONED: Duration = Duration::from_secs(5);
const FORGOTTEN: Duration = Duration::from_secs(3600);

pub struct Jobs {
    clock: Arc<dyn Clock>,
    quit: Cancel,
    /// The latest under each name.
    latest: Mutex<HashMap<String, Arc<Job>>>,
    threads: Mutex<Vec<JoinHandle<()>>>,
    turn: Mutex<()>,
}

pub struct Job {
    pub cancel: Cancel,
    /// How far the present stage has come.
    pub count: AtomicU64,
    state: Mutex<State>,
    changed: Condvar,
    last_asked: Mutex<Duration>,
}

#[derive(Default)]
pub struct State {
    /// No two states of any jobs share one.
    pub version: u64,
    pub is_over: bool,
    pub doing: Message,
    /// HTML, each under a name that it keeps.
    pub parts: Vec<(&'static str, Message)>,
    pub notes: Vec<Message>,
    /// Of the work that is checked.
    pub revision: String,
    /// What the check has worked with, after the revision of the work without its solution.
    pub understanding: Option<(String, Understanding)>,
}

impl Job {
    pub fn change(&self, change: impl FnOnce(&mut State)) {
        static VERSIONS: AtomicU64 = AtomicU64::new(1);
        let mut state = self.state.lock();
        change(&mut state);
        state.version = VERSIONS.fetch_add(1, Relaxed);
        self.changed.notify_all();
    }

    /// In both languages, since a reload may bring the other.
    pub fn show(&self, parts: impl Fn(Locale) -> Vec<(&'static str, String)>) {
        let both = parts(Locale::English).into_iter().zip(parts(Locale::Korean));
        let parts = both.map(|((name, en), (_, ko))| (name, Message { en, ko })).collect();
        self.change(|state| state.parts = parts);
    }

    /// At once unless it is the one that was `seen`, and else after `patience` at the latest.
    pub fn state(&self, seen: u64, patience: Duration) -> MutexGuard<'_, State> {
        let mut state = self.state.lock();
        self.changed.wait_while_for(&mut state, |it| it.version == seen, patience);
        state
    }
}

impl Jobs {
    pub fn new(clock: Arc<dyn Clock>, quit: Cancel) -> Self {
        let (latest, threads, turn) = Default::default();
        Self { clock, quit, latest, threads, turn }
    }

    /// Asking for it keeps it going.
    pub fn named(&self, name: &str) -> Option<Arc<Job>> {
        let job = self.latest.lock().get(name).cloned()?;
        *job.last_asked.lock() = self.clock.now();
        Some(job)
    }

    /// It takes the place of the one of that name. A fault of its `work` is all that it then shows.
    pub fn start(
        &self,
        name: &str,
        work: impl FnOnce(&Arc<Job>) -> Result<()> + Send + 'static,
    ) -> Result<()> {
        let (mut latest, mut threads) = (self.latest.lock(), self.threads.lock());
        self.quit.check()?;
        let others =
            latest.iter().filter(|(other, job)| *other != name && !job.state.lock().is_over);
        if others.count() >= MOST_JOBS {
            return Err(Fault::new(
                Kind::System,
                message!(
                    "{MOST_JOBS} checks are under way in other tabs. Stop one, or wait for it.",
                    "다른 탭에서 검사 {MOST_JOBS}개가 진행 중입니다. 하나를 멈추거나 끝나기를 기다려 주세요."
                ),
            ));
        }
        let (count, state, changed) = Default::default();
        let last_asked = self.clock.now().into();
        let job = Arc::new(Job { cancel: self.quit.child(), count, state, changed, last_asked });
        job.change(|_| {});
        let own = job.clone();
        threads.retain(|it| !it.is_finished());
        threads.push(thread::Builder::new().stack_size(8 << 20).spawn(move || {
            scopeguard::defer! { own.change(|state| state.is_over = true); }
            if let Err(fault) = work(&own) {
                own.show(|locale| vec![("fault", app::fault(&fault, locale).0)]);
            }
        })?);
        latest.insert(name.into(), job).inspect(|it| it.cancel.cancel());
        Ok(())
    }

    /// One job at a time runs programs, as another's would slow them and so make a false time-out.
    pub fn take_a_turn(&self, job: &Job) -> Result<MutexGuard<'_, ()>> {
        loop {
            job.cancel.check()?;
            if let Some(turn) = self.turn.try_lock_for(Duration::from_millis(100)) {
                return Ok(turn);
            }
            let waiting =
                message!("Waiting for another check to end", "다른 검사가 끝나기를 기다리는 중");
            job.change(|state| state.doing = waiting);
        }
    }

    pub fn forget(&self, name: &str) {
        self.latest.lock().remove(name).inspect(|it| it.cancel.cancel());
    }

    pub fn stop_the_abandoned(&self) {
        self.latest.lock().retain(|_, job| {
            let silence = self.clock.now().saturating_sub(*job.last_asked.lock());
            if silence > ABANDONED {
                job.cancel.cancel();
            }
            silence < FORGOTTEN
        });
    }

    /// Once all are cancelled: waits until their programs are gone.
    pub fn finish(&self) {
        self.threads.lock().drain(..).for_each(|it| drop(it.join()));
    }
}

#[cfg(test)]
mod tests {
    use banrye_base::clock::FakeClock;

    use super::*;

    fn until_stopped(job: &Arc<Job>) -> Result<()> {
        while !job.cancel.is_cancelled() {
            thread::sleep(Duration::from_millis(1));
        }
        Ok(())
    }

    #[test]
    fn a_job_goes_on_while_it_is_asked_for() {
        let clock = Arc::new(FakeClock::default());
        let jobs = Jobs::new(clock.clone(), Cancel::default());
        jobs.start("a", until_stopped).unwrap();
        let after = |silence| {
            let job = jobs.named("a").unwrap();
            clock.sleep(silence);
            jobs.stop_the_abandoned();
            job.cancel.is_cancelled()
        };
        assert_eq!([ABANDONED, ABANDONED, 2 * ABANDONED].map(after), [false, false, true]);
        jobs.finish();
    }

    #[test]
    fn only_so_many_are_under_way_and_a_new_one_stops_that_of_its_name() {
        let quit = Cancel::default();
        let jobs = Jobs::new(Arc::new(FakeClock::default()), quit.clone());
        (0..MOST_JOBS).for_each(|it| jobs.start(&it.to_string(), until_stopped).unwrap());
        assert!(jobs.start("more", until_stopped).is_err());
        let [first, second] = ["0", "1"].map(|it| jobs.named(it).unwrap());
        jobs.start("0", until_stopped).unwrap();
        assert!(first.cancel.is_cancelled() && !second.cancel.is_cancelled());
        quit.cancel();
        jobs.finish();
        assert!(second.state(0, Duration::ZERO).is_over);
    }
}
