//! A sketch, and the rules that the validator is thought to check on top of it.

use super::hints::Hints;
use super::rules::{self, Rule};
use crate::learn::sketch::Sketch;

pub struct Hypothesis {
    pub base: Sketch,
    /// In the order in which they were chosen.
    pub chosen: Vec<Rule>,
    /// Those that no legal input has been seen to break.
    pub candidates: Vec<Rule>,
    /// Of its small inputs, how many the validator accepted when it was last refined.
    pub share: f64,
}

impl Hypothesis {
    pub fn new(base: Sketch, hints: &Hints) -> Self {
        Self { candidates: rules::candidates(&base, hints), base, chosen: Vec::new(), share: 0.0 }
    }

    pub fn sketch(&self) -> Sketch {
        self.on(self.base.clone())
    }

    /// As it is given out, where no rule holds a value to those that were seen.
    pub fn loosened(&self) -> Sketch {
        self.chosen.iter().fold(self.base.clone(), |sketch, rule| rule.loosely_applied_to(sketch))
    }

    /// Its rules on another base, which has the same fields.
    pub fn on(&self, base: Sketch) -> Sketch {
        self.chosen.iter().fold(base, |sketch, rule| rule.applied_to(sketch))
    }
}
