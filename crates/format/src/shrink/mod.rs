//! Makes a failing input smaller.
//!
//! A pass edits the values of the best input so far, and [`repair`] makes the edit legal. The
//! result gets a trial only if it is smaller. Cheap passes run until none of
//! them gains; only then does a costlier one get a turn, and any gain starts the cheap ones again.

mod cut;
mod dimension;
mod edges;
mod exhaust;
mod grow;
mod havoc;
mod inventory;
mod lower;
pub mod mutate;
mod pairs;
mod repair;
mod structure;
mod undescribed;

use std::rc::Rc;

pub use exhaust::Exhausted;
pub use grow::Climb;
pub use havoc::{Clues, havoc};
use inventory::{Change, Inventory};
pub use undescribed::shrink as shrink_undescribed;

use super::input::{Input, Node};
use super::oracle::{Oracle, Reply};
use super::order::compare;
use super::syntax::Syntax;
use super::write::write;

type Pass = fn(&mut Shrinker) -> Flow;

const CHEAP: &[Pass] = &[
    structure::cut_chunks,
    lower::compress_ranks,
    structure::cut_and_raise_if_large,
    lower::flatten_chunks,
    structure::renumber_by_mentions,
    lower::lower_equal_values,
    pairs::shift_neighbours,
    lower::lower_each,
    structure::switch_branches,
    structure::sort_rounds,
];

const COSTLY: &[Pass] = &[
    structure::cut_chunks,
    structure::cut_pairs,
    structure::cut_and_merge,
    structure::cut_and_raise,
    lower::sort_values,
    lower::rename_values,
    lower::shift_all,
    lower::divide_all,
    lower::lower_each,
    pairs::swap_values,
    structure::swap_positions,
    structure::swap_rounds,
    pairs::move_weight,
    pairs::shift_pairs,
    pairs::slide_across_zero,
    lower::leap,
];

/// Misses in a row after which a cheap pass moves on.
const HASTE: usize = 12;
/// A costly pass gets as many misses as it takes to handle this many values.
const VALUES_PER_PASS: usize = 400_000;

/// The oracle has called a halt.
pub struct Stopped;
pub type Flow<T = ()> = Result<T, Stopped>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Attempt {
    Better,
    NoFailure,
    /// Illegal or no smaller, so there was no trial.
    Unfit,
}

pub struct Shrinker<'a> {
    syntax: &'a Syntax,
    oracle: &'a mut dyn Oracle,
    best: Input,
    inventory: Option<Rc<Inventory>>,
    gains: u64,
    /// Misses in a row after which a pass moves on.
    patience: usize,
}

impl<'a> Shrinker<'a> {
    pub fn new(syntax: &'a Syntax, failing: Input, oracle: &'a mut dyn Oracle) -> Self {
        Self { syntax, oracle, best: failing, inventory: None, gains: 0, patience: HASTE }
    }

    pub fn shrink(mut self) -> Input {
        // Stopped or not, the best so far is the answer.
        let _ = self.run_passes();
        self.best
    }

    fn run_passes(&mut self) -> Flow {
        let mut costly = COSTLY.iter().cycle();
        'gained: loop {
            self.patience = HASTE;
            while self.gains_by(CHEAP)? {}
            self.patience = HASTE.max(VALUES_PER_PASS / self.inventory().cells.len().max(1));
            for pass in costly.by_ref().take(COSTLY.len()) {
                if self.gains_by(&[*pass])? {
                    continue 'gained;
                }
            }
            return Ok(());
        }
    }

    fn gains_by(&mut self, passes: &[Pass]) -> Flow<bool> {
        let before = self.gains;
        passes.iter().try_for_each(|pass| pass(self))?;
        Ok(self.gains > before)
    }

    fn inventory(&mut self) -> Rc<Inventory> {
        let inventory = || Rc::new(Inventory::of(self.syntax, &self.best));
        Rc::clone(self.inventory.get_or_insert_with(inventory))
    }

    /// The legal input that a draft stands for, if it is smaller than the best.
    fn candidate(&self, draft: &[Node]) -> Option<Input> {
        let input = repair::repair(self.syntax, draft, self.best.size.values)?;
        compare(self.syntax, &input, &self.best).is_lt().then_some(input)
    }

    fn attempt(&mut self, draft: Vec<Node>) -> Flow<Attempt> {
        if self.oracle.budget() == 0 {
            return Err(Stopped);
        }
        let Some(input) = self.candidate(&draft) else { return Ok(Attempt::Unfit) };
        match self.oracle.trial(&write(self.syntax, &input.nodes)) {
            Reply::Fails => {
                self.accept(input);
                Ok(Attempt::Better)
            }
            Reply::Passes | Reply::Unknown => Ok(Attempt::NoFailure),
            Reply::Stop => Err(Stopped),
        }
    }

    fn accept(&mut self, input: Input) {
        (self.best, self.inventory) = (input, None);
        self.gains += 1;
    }

    fn improves(&mut self, draft: Vec<Node>) -> Flow<bool> {
        Ok(self.attempt(draft)? == Attempt::Better)
    }

    fn attempt_changes(&mut self, changes: &[Change]) -> Flow<Attempt> {
        self.attempt(inventory::changed(self.syntax, &self.best.nodes, changes))
    }

    fn improves_by(&mut self, changes: &[Change]) -> Flow<bool> {
        Ok(!changes.is_empty() && self.attempt_changes(changes)? == Attempt::Better)
    }

    /// Does `work` on each item, until it has been of no use too many times in a row.
    /// `work` answers whether it had anything to try.
    fn each<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut work: impl FnMut(&mut Self, T) -> Flow<bool>,
    ) -> Flow {
        let mut misses = 0;
        for item in items {
            let before = self.gains;
            let tried = work(self, item)?;
            misses = if self.gains > before { 0 } else { misses + usize::from(tried) };
            if misses >= self.patience {
                break;
            }
        }
        Ok(())
    }
}
