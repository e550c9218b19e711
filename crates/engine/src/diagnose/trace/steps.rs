//! A run, step by step, as plain data.

use std::ops::Range;
use std::sync::Arc;

use super::instrument::Place;
use super::value::Value;

#[derive(Default)]
pub struct Trace {
    pub steps: Vec<Step>,
    /// The first is the top level. A caller comes before what it calls.
    pub frames: Vec<Frame>,
    pub output: Vec<u8>,
    pub extent: Extent,
    /// The function that a driver calls, unless it recurses. It then stands as `main` does.
    pub start: Option<String>,
    /// The step that printed the first wrong value, or returned the wrong one.
    pub wrong_step: Option<usize>,
    pub divergence: Option<Divergence>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Extent {
    #[default]
    Whole,
    /// Only steps of routine loops are missing.
    Abridged,
    /// It ran to its end, and not all of its steps were recorded.
    Cut,
    /// It was ended early, so only its output so far was compared with the real run's.
    Stopped,
}

pub struct Step {
    pub line: u32,
    pub event: Event,
    pub frame: usize,
    pub place: Place,
    /// Each variable that can be named there, after the step.
    pub bindings: Vec<Binding>,
    /// Its part of the output.
    pub printed: Range<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Statement,
    /// Of an `if`, and whether it held.
    Condition(bool),
    /// A loop begins a round.
    Round,
    /// A loop's condition is false.
    LoopEnd,
    Call,
    Return(Option<Arc<Value>>),
    /// The line began, and the program crashed before it was done.
    Crash,
    /// So many steps were not recorded. It has the variables as they were after them.
    Gap(u64),
    /// The same for the rest of a routine loop, after which the run goes on where it was.
    Skip(u64),
}

#[derive(Clone, PartialEq)]
pub struct Binding {
    pub name: Arc<str>,
    pub value: Arc<Value>,
    /// None if this step left it as it was. It has no earlier value where it is new.
    pub change: Option<Option<Arc<Value>>>,
    /// The step assigns to it or reads into it, even if that leaves it as it was.
    pub is_written: bool,
}

/// One call of a function.
#[derive(Default)]
pub struct Frame {
    /// Empty for the top level.
    pub function: String,
    /// None if its start was not recorded.
    pub arguments: Option<Vec<Binding>>,
    pub caller: Option<usize>,
    /// The function has no loop, and calls none of the program's.
    pub is_small: bool,
}

/// Where the mended program first has other values.
pub struct Divergence {
    pub step: usize,
    /// What each does next. None if it does nothing more.
    pub own: Option<Effect>,
    pub mended: Option<Effect>,
}

#[derive(Clone, PartialEq)]
pub enum Effect {
    Sets(Binding),
    Returns(Arc<Value>),
    Prints(Vec<u8>),
    Crashes,
}

impl Step {
    pub fn changes(&self) -> impl Iterator<Item = &Binding> {
        self.bindings.iter().filter(|it| it.change.is_some())
    }
}

impl Trace {
    pub fn printed_by(&self, step: &Step) -> &[u8] {
        self.output.get(step.printed.clone()).unwrap_or_default()
    }

    /// Whether it is a call of a function other than the one where the program starts.
    pub fn is_a_call(&self, frame: usize) -> bool {
        let Frame { function, caller, .. } = &self.frames[frame];
        caller.is_some() && function != self.start.as_deref().unwrap_or("main")
    }

    /// That frame, its caller, and so on.
    pub fn stack(&self, frame: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(frame), |it| self.frames[*it].caller)
    }
}
