//! What a sample of running processes shows.

use std::time::Duration;

/// What some processes use between them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub resident_bytes: u64,
    pub processes: usize,
    /// The longest that one of them was ready to run while others had the processors.
    pub queued: Duration,
}

impl Usage {
    pub fn max(self, other: Self) -> Self {
        Self {
            cpu: self.cpu.max(other.cpu),
            resident_bytes: self.resident_bytes.max(other.resident_bytes),
            processes: self.processes.max(other.processes),
            queued: self.queued.max(other.queued),
        }
    }
}

/// In the order in which one thread's outweighs another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    /// It sleeps, or waits for something else than input.
    Other,
    /// It may be computing, or waiting for input as an event loop does.
    Unknown,
    /// It is blocked in reading a pipe.
    Reading,
}
