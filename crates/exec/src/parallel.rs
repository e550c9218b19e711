//! Work on several threads, with the result that one thread would have had.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};
use std::thread::{self, ScopedJoinHandle};

use banrye_base::fault::Result;
use parking_lot::Mutex;

use crate::process::CpuPin;

/// Does both side by side.
pub fn join<A, B: Send>(first: impl FnOnce() -> A, second: impl Fn() -> B + Sync) -> (A, B) {
    thread::scope(|scope| {
        let beside = thread::Builder::new().spawn_scoped(scope, &second);
        let first = first();
        // Without a thread it is only slower.
        let joined = beside.map_or_else(|_| Ok(second()), ScopedJoinHandle::join);
        (first, joined.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

/// Does `main`, and meanwhile the chore for each item in turn, on at least one other thread. Once
/// `main` is done, no further chore is begun.
pub fn in_background<T: Sync, R>(
    threads: usize,
    items: &[T],
    chore: impl Fn(&T) + Sync,
    main: impl FnOnce() -> R,
) -> R {
    let next = AtomicUsize::new(0);
    let work = || std::iter::from_fn(|| items.get(next.fetch_add(1, Relaxed))).for_each(&chore);
    thread::scope(|scope| {
        for _ in 0..threads.max(1).min(items.len()) {
            // With a thread fewer it is only slower.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        let result = main();
        next.store(items.len(), Relaxed);
        result
    })
}

/// How many runs at once keep this machine busy.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// What `work` gives for each item, in their order.
pub fn map<T: Sync, R: Send>(
    jobs: usize,
    items: &[T],
    work: impl Fn(&T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let results = Mutex::new(BTreeMap::new());
    let attempt = |at| {
        let result = work(&items[at as usize])?;
        results.lock().insert(at, result);
        Ok(None::<()>)
    };
    sweep(jobs, 0, |at| at < items.len() as u64, attempt).found?;
    Ok(results.into_inner().into_values().collect())
}

pub struct Sweep<T> {
    /// What the lowest case that gave a find or a fault gave.
    pub found: Result<Option<T>>,
    /// Every case below this was tried, and the last of them is the one found, if any is.
    pub next: u64,
}

/// Tries `first`, `first + 1` and so on, until one gives something or `wanted` says no. Cases
/// are handed out in order and each is finished, so none below a find is ever left out.
pub fn sweep<T: Send>(
    jobs: usize,
    first: u64,
    wanted: impl Fn(u64) -> bool + Sync,
    attempt: impl Fn(u64) -> Result<Option<T>> + Sync,
) -> Sweep<T> {
    let (next, end) = (AtomicU64::new(first), AtomicU64::new(u64::MAX));
    let lowest = Mutex::new(Ok(None));
    let claim = |case| (case < end.load(Relaxed) && wanted(case)).then_some(case + 1);
    let work = || {
        while let Ok(case) = next.fetch_update(Relaxed, Relaxed, claim) {
            let found = attempt(case);
            if !matches!(found, Ok(None)) {
                let mut lowest = lowest.lock();
                if case < end.fetch_min(case + 1, Relaxed) {
                    *lowest = found;
                }
            }
        }
    };
    let workers = 1 + (1..jobs as u64).take_while(|&ahead| wanted(first + ahead)).count();
    let work_pinned = |worker| {
        let _pin = CpuPin::enter(worker, workers);
        work();
    };
    thread::scope(|scope| {
        for worker in 1..workers {
            // With a thread fewer it is only slower.
            let _ = thread::Builder::new().spawn_scoped(scope, move || work_pinned(worker));
        }
        work_pinned(0);
    });
    let found = lowest.into_inner();
    Sweep { found, next: next.into_inner().min(end.into_inner()) }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_lowest_find_wins_though_a_higher_one_comes_sooner() {
        let attempt = |case| {
            thread::sleep(Duration::from_millis(if case == 5 { 50 } else { 0 }));
            Ok((case >= 5).then_some(case))
        };
        let swept = sweep(4, 0, |_| true, attempt);
        assert_eq!((swept.found.unwrap(), swept.next), (Some(5), 6));
    }

    #[test]
    fn without_a_find_each_wanted_case_is_tried_once() {
        let sum = AtomicU64::new(0);
        let swept = sweep(
            3,
            10,
            |case| case < 20,
            |case| {
                sum.fetch_add(case, Relaxed);
                Ok(None::<()>)
            },
        );
        assert_eq!((swept.next, sum.into_inner()), (20, (10..20).sum()));
    }
}
