//! Keeps a worker and its warm runtimes on one processor.
//!
//! A case is a relay: worker, runtime, fork, and back. Left alone, the scheduler moves each leg to
//! whichever processor is idle, and waking that one takes longer than the leg itself.

use std::cell::Cell;

use super::sys;

thread_local! {
    static PROCESSOR: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Holds this thread to one processor until it is dropped.
pub struct CpuPin(());

impl CpuPin {
    /// None unless there is a worker for each processor: fewer would crowd the first ones, which
    /// another banrye would have picked too.
    pub fn enter(worker: usize, workers: usize) -> Option<Self> {
        let processors = sys::processors();
        let &processor = processors.get(worker).filter(|_| workers == processors.len())?;
        sys::pin(0, &[processor]);
        PROCESSOR.set(Some(processor));
        Some(Self(()))
    }

    pub(in crate::process) fn current() -> Option<usize> {
        PROCESSOR.get()
    }
}

impl Drop for CpuPin {
    fn drop(&mut self) {
        sys::pin(0, sys::processors());
        PROCESSOR.set(None);
    }
}
