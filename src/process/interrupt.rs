//! Asking every run under way to stop. Signals are process-wide, so this is too.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

/// Why work should stop. A later variant outranks an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    /// A newer save has made the work pointless.
    Outdated = 1,
    /// Ctrl-C, or another request to quit.
    Quit = 2,
}

static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a request to quit is noted, and leaves time to clean up and to report.
pub fn catch_interrupts() -> io::Result<()> {
    for signal in [SIGINT, SIGTERM, SIGHUP] {
        signal_hook::flag::register_usize(signal, PENDING.clone(), Interruption::Quit as usize)?;
    }
    // With a handler, a write past the shell's file size limit is an error that we can report.
    signal_hook::flag::register(SIGXFSZ, Arc::default()).map(drop)
}

pub fn interrupt(why: Interruption) {
    PENDING.fetch_max(why as usize, SeqCst);
}

pub fn interruption() -> Option<Interruption> {
    from_code(PENDING.load(SeqCst))
}

/// As [`interruption`], and lets work go on again.
pub fn take_interruption() -> Option<Interruption> {
    from_code(PENDING.swap(0, SeqCst))
}

fn from_code(code: usize) -> Option<Interruption> {
    [Interruption::Outdated, Interruption::Quit].into_iter().find(|&why| why as usize == code)
}
