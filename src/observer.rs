//! Who hears of a check's progress.

use crate::text::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Compiling,
    Testing,
    Learning,
    Searching,
    Hunting,
    Shrinking,
    Diagnosing,
}

pub trait Observer: Send + Sync {
    fn begin(&self, stage: Stage);
    /// The solution was run once more.
    fn step(&self);
    fn note(&self, note: Message);
}
