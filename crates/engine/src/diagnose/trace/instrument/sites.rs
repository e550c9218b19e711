//! What each probe of an instrumented copy stands for. A probe names its site by a label, and each
//! variable that it shows by a position in the list.

use std::sync::Arc;

const MOST_SITES: usize = 1500;
/// The variables of all sites together.
const MOST_SHOWN: usize = 12_000;

#[derive(Default)]
pub struct Sites {
    sites: Vec<Site>,
    shown: usize,
    pub variables: Vec<Watched>,
    pub functions: Vec<Function>,
}

impl Sites {
    /// Gives its label. That is odd in a routine loop, so that a tracer can skip most of one.
    pub fn add(&mut self, site: Site) -> usize {
        let label = 2 * self.sites.len()
            + usize::from(site.place.is_routine && site.role != Role::AfterLoop);
        self.shown += site.variables.len();
        self.sites.push(site);
        label
    }

    pub fn get(&self, label: usize) -> Option<&Site> {
        self.sites.get(label / 2)
    }

    pub fn is_empty(&self) -> bool {
        self.sites.is_empty()
    }

    pub fn is_overfull(&self) -> bool {
        self.sites.len() > MOST_SITES || self.shown > MOST_SHOWN
    }
}

pub struct Site {
    pub line: u32,
    pub role: Role,
    /// None at the top level of a script.
    pub function: Option<usize>,
    pub place: Place,
    /// Those that its probe shows, in the order of their declarations.
    pub variables: Vec<Shown>,
}

/// A variable, and what one site does with it.
pub struct Shown {
    pub number: usize,
    /// It is plainly assigned to, or read into.
    pub is_written: bool,
    /// If it is first seen there, the site has given it that value.
    pub may_be_set: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Statement,
    /// Of an `if`.
    Condition,
    LoopCondition,
    /// The start of a loop's body.
    Round,
    /// Of a routine loop. It takes the changes of the steps that were skipped.
    AfterLoop,
    /// The start of a function's body.
    Call,
    Return,
    /// The end of a function's body.
    End,
}

/// Where a step stands in its function, as far as a table cares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// Tells the innermost loop from others, leaving out those that are routine.
    pub nest: Option<usize>,
    /// It is in a loop that only reads or fills.
    pub is_routine: bool,
    /// It reads the input, or is in a routine loop that does.
    pub reads: bool,
}

pub struct Watched {
    pub name: Arc<str>,
    /// The function that declares it.
    pub owner: Option<usize>,
    /// Declared with no value, so what it holds means nothing until it is set.
    pub is_bare: bool,
}

pub struct Function {
    pub name: String,
    pub parameters: Vec<usize>,
    /// It has no loop, and calls no function of the program.
    pub is_small: bool,
}
