//! Shrinks an input on its values, as its description gives them.

use banrye_format::{Description, Exhausted, Input, Oracle, Reply};

use super::Minimality;
use super::proof::holds_fresh;
use super::trials::Trials;
use crate::budget::share;
use crate::problem::builtin::Builtin;

/// Most failures need fewer trials. One that needs more is crawling, and a tiny input may do.
const QUICK_TRIALS: u64 = 200;
const TINIEST: usize = 1500;
/// A program that always hangs does so on the first few inputs, and finding that out costs one time
/// limit where stepping down to them would cost many.
const FIRST_FEW: u64 = 8;

pub fn shrink(
    description: &Description,
    mut input: Input,
    builtin: Option<&dyn Builtin>,
    trials: &mut Trials,
) -> Minimality {
    // Where the values pass as we would write them, their spelling is what fails.
    let canonical = description.write(&input);
    if canonical != trials.best_input() && trials.trial(&canonical) == Reply::Passes {
        return Minimality::AsFound;
    }
    if trials.is_of_a_time_out() {
        let first_few = description.exhaust(input, &mut Limited::new(trials, FIRST_FEW));
        if first_few.proof.is_some() {
            return Minimality::Smallest;
        }
        input = first_few.input;
    } else {
        input = description.shrink(input, &mut Limited::new(trials, QUICK_TRIALS));
        let tiniest = description.tiniest_below(&input, TINIEST);
        input = first_failing(description, tiniest.into_iter(), trials).unwrap_or(input);
    }
    input = description.shrink(input, trials);
    if let Some(builtin) = builtin {
        // Delicate inputs, for bugs that no local step follows.
        let is_smaller = |text: &String| {
            description.read(text).is_ok_and(|it| description.compare(&it, &input).is_lt())
        };
        let suspects = builtin.suspects_below(&description.write(&input)).filter(is_smaller);
        if let Some(suspect) = first_failing(description, suspects, trials) {
            input = description.shrink(suspect, trials);
        }
    }
    match description.exhaust(input, trials) {
        Exhausted { proof: Some(smaller), .. } if holds_fresh(&smaller, trials) => {
            Minimality::Smallest
        }
        _ => Minimality::SmallestFound,
    }
}

/// The first of the `texts` that fails, as far as its share of the time goes.
fn first_failing(
    description: &Description,
    mut texts: impl Iterator<Item = String>,
    trials: &mut Trials,
) -> Option<Input> {
    const BATCH: usize = 32;
    let timer = trials.timer.part(share::LIKELY_INPUTS);
    while !timer.is_up() {
        let batch: Vec<String> = texts.by_ref().take(BATCH).collect();
        match trials.trials(&batch).last()? {
            Reply::Fails => return description.read(trials.best_input()).ok(),
            Reply::Stop => break,
            Reply::Passes | Reply::Unknown => {}
        }
    }
    None
}

/// Allows only so many more runs.
struct Limited<'t, 'j, 'a> {
    trials: &'t mut Trials<'j, 'a>,
    last_run: u64,
}

impl<'t, 'j, 'a> Limited<'t, 'j, 'a> {
    fn new(trials: &'t mut Trials<'j, 'a>, runs: u64) -> Self {
        Self { last_run: trials.runs() + runs, trials }
    }
}

impl Oracle for Limited<'_, '_, '_> {
    fn trial(&mut self, text: &str) -> Reply {
        if self.budget() == 0 { Reply::Stop } else { self.trials.trial(text) }
    }

    fn probe(&mut self, text: &str) -> Reply {
        self.trials.probe(text)
    }

    fn knows(&self, text: &str) -> bool {
        self.trials.knows(text)
    }

    fn runs(&self) -> u64 {
        self.trials.runs()
    }

    fn budget(&self) -> u64 {
        if self.trials.is_over() { 0 } else { self.last_run.saturating_sub(self.trials.runs()) }
    }
}
