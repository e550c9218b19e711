//! Who hears of a check's progress.

use banrye_base::text::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Compiling,
    Testing,
    Learning,
    Searching,
    Hunting,
    Shrinking,
    Diagnosing,
    Editing,
    Tracing,
}

pub trait Observer: Send + Sync {
    fn begin(&self, stage: Stage);
    /// The solution was run once more, or one more variant of it was tried.
    fn step(&self);
    fn note(&self, note: Message);
}

pub struct Nobody;

impl Observer for Nobody {
    fn begin(&self, _: Stage) {}
    fn step(&self) {}
    fn note(&self, _: Message) {}
}
