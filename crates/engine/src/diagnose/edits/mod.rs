//! The smallest change to the solution's own code that makes it pass.
//!
//! A round takes the edits that are [`propose`]d, and sifts them as [`Variants`] on a [`Suite`] of
//! quick inputs. What is left goes to the [`Verifier`], which alone can vouch for an edit. An input
//! that refutes one joins the suite. If no edit passes, those that came nearest each start a second
//! round, and failing that the nearest may be shown as a partial edit, or only its line.
//!
//! [`Variants`]: super::variants::Variants

mod decision;
mod hint;
mod propose;
mod round;
mod slip;
mod verifier;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use banrye_base::clock::Timer;
use banrye_base::fault::{Kind, Result};
use banrye_code::signature::Signature;
use banrye_code::{Code, Node, Symbols, Unread};
use banrye_exec::program::Start;
pub use hint::Change;
pub use propose::{Clues, Edit, blunter_than, propose};
use round::{Near, Round};
pub use slip::Slip;
use verifier::{Verified, Verifier};

use super::variants::{Progress, Suite};
use super::{Causes, Finding};
use crate::budget::{Phase, run, share};
use crate::event::{Note, Stage};
use crate::judge::{Case, Failure, Judge};
use crate::search::Inputs;

const MOST_SECOND_ROUNDS: usize = 3;
/// A line is named for an edit that does not pass if it mends so many inputs, and as many again for
/// each short one that it leaves. A change that fits by chance mends a few.
const LEAST_MENDED: usize = 8;
/// The weight from which such an edit is itself shown, and needs to mend only as many as it leaves.
const PLAIN: f32 = 25.0;
/// Of two changes, an odder one is likelier to make up for the other than to mend a slip of its own.
const LEAST_OF_TWO: f32 = 20.0;
/// That of an edit for a language's own trap, which is worth making even if it mends one input.
const TRAP: f32 = 150.0;

/// How the search for an edit went.
pub struct EditSearch {
    pub ending: EditEnding,
    pub variants: u64,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditEnding {
    Found,
    /// Every edit was tried. The parser may have been lost on one line, which then got none.
    Exhausted {
        unparsed_line: Option<u32>,
    },
    TimedOut,
    /// By Ctrl-C, or by a fault.
    Stopped,
    Unread(Unread),
    /// This line can change files, and no guard would stop a copy that got there.
    Unguarded(u32),
    /// Without any answer, a program that does nothing would pass.
    Unanswered,
}

/// `first` is the input that the failure was shrunk from, and the `samples` are those that a condition
/// was looked for on. An edit is added to the findings.
pub fn search(
    judge: &Judge,
    inputs: &Inputs,
    (first, failure): (&Case, &Failure),
    (samples, has_a_condition): (Vec<Case>, bool),
    causes: &mut Causes,
) -> EditSearch {
    let context = judge.jury().context;
    let (whole, variants) = (context.budget.start(Phase::Unlimited), AtomicU64::new(0));
    let attempt = |code: Code| -> Result<_> {
        context.begin(Stage::Editing);
        let counterexamples = [failure.case.clone(), first.clone()];
        let suite = Suite::gather(judge, inputs, &counterexamples, &samples)?;
        if !suite.has_an_answer(judge) {
            return Ok((EditEnding::Unanswered, None));
        }
        let (fresh_inputs, clues) =
            (inputs.reseeded(), Clues::of(judge, failure, causes, !samples.is_empty()));
        let is_in_bounds = !clues.may_be_out_of_bounds();
        let verifier = Verifier { judge, inputs: &fresh_inputs, counterexamples, is_in_bounds };
        let search =
            Search { verifier, clues, has_no_samples: samples.is_empty(), variants: &variants };
        search.run(&code, &suite, context.budget.start(Phase::Editing { has_a_condition }))
    };
    let (ending, finding) = match judge.solution().parse() {
        Ok(_) if let Some(line) = context.unguarded_effect(judge.solution()) => {
            (EditEnding::Unguarded(line), None)
        }
        Ok(code) => attempt(code).unwrap_or_else(|fault| {
            if fault.kind != Kind::Interrupted {
                context.note(Note::EditingStopped(fault));
            }
            (EditEnding::Stopped, None)
        }),
        Err(unread) => (EditEnding::Unread(unread), None),
    };
    if ending == EditEnding::Found {
        causes.findings.splice(..0, finding);
    } else if !causes.is_flaky() {
        // It mends only a part, and any change to a flaky program may seem to mend much.
        causes.findings.extend(finding);
    }
    EditSearch { ending, variants: variants.load(Relaxed), time: whole.elapsed() }
}

/// The judge passes its own types, whatever is declared.
fn keep_the_parameters(edits: &mut Vec<Edit>, signature: &Signature) {
    let is_called =
        |it: Node| signature.functions().iter().any(|own| own.name == it.function_name());
    let is_of_one = |it: Node| {
        it.is_any(&["parameter_list", "formal_parameters"]) && it.function().is_some_and(is_called)
    };
    for edit in edits.iter_mut() {
        edit.splices.retain(|it| !it.node.ancestors().any(is_of_one));
    }
    edits.retain(|it| !it.splices.is_empty());
}

/// What all rounds share.
struct Search<'s, 'a> {
    verifier: Verifier<'s, 'a>,
    clues: Clues,
    /// Nothing has shown when it fails, so a suspect condition is worth its build.
    has_no_samples: bool,
    variants: &'s AtomicU64,
}

impl<'a> Search<'_, 'a> {
    fn run(
        &self,
        code: &Code,
        suite: &Suite<'a>,
        timer: Timer,
    ) -> Result<(EditEnding, Option<Finding>)> {
        let (pause, symbols) = (timer.part(share::A_ROUND), Symbols::of(code));
        let (edits, mut is_exhausted) = self.propose(&symbols, &self.clues, timer);
        let first = Round::new(self, &symbols, &edits, suite);
        let found = |verified: Vec<Verified>, after: Option<&Near>| {
            Ok((EditEnding::Found, hint::finding(&code.text, &verified, after)))
        };
        let verified = first.run(pause, timer)?;
        if !verified.is_empty() {
            return found(verified, None);
        }
        let mut nearest = first.nearest(MOST_SECOND_ROUNDS);
        nearest.retain(|it| it.weight >= LEAST_OF_TWO || it.progress.mended >= LEAST_MENDED);
        // Stored tests alone are few, and two changes that each mend one are easily fitted to them.
        nearest.retain(|it| !self.has_no_samples || it.progress.mended > 1 || it.weight >= TRAP);
        for (near, waiting) in nearest.iter().zip((1..=nearest.len() as u32).rev()) {
            let share = if waiting == 1 { timer } else { timer.part(share::A_ROUND) };
            let is_all_but_done = near.progress.unmended == 0 && waiting as usize == nearest.len();
            let share =
                if is_all_but_done { share.leaving(run::LEAST_FOR_A_SECOND_CHANGE) } else { share };
            let (verified, is_done) = self.go_on_from(near, code, suite, share)?;
            if !verified.is_empty() {
                return found(verified, Some(near));
            }
            is_exhausted &= is_done;
        }
        let verified = first.run(timer, timer)?;
        if !verified.is_empty() {
            return found(verified, None);
        }
        let exhausted = EditEnding::Exhausted { unparsed_line: code.unparsed_line() };
        let ending = if is_exhausted && first.is_done() { exhausted } else { EditEnding::TimedOut };
        Ok((
            ending,
            match self.partial(first.nearest(1).pop(), suite)? {
                None if self.has_no_samples && self.variants.load(Relaxed) > 0 => {
                    decision::find(self.verifier.judge, &symbols, suite)?
                }
                partial => partial,
            },
        ))
    }

    /// Those that are safe to run.
    fn propose<'c>(
        &self,
        symbols: &Symbols<'c>,
        clues: &Clues,
        timer: Timer,
    ) -> (Vec<Edit<'c>>, bool) {
        let (mut edits, is_complete) =
            propose(symbols, clues, timer.part(share::PROPOSING).at_least(run::LEAST_TO_PROPOSE));
        if let Some(driver) = self.verifier.judge.solution().driver() {
            keep_the_parameters(&mut edits, &driver.signature);
        }
        if !self.verifier.judge.jury().context.machine.is_guarded() {
            edits.retain(|edit| !symbols.code.gains_an_effect(&edit.splices));
        }
        (edits, is_complete)
    }

    /// Of an edit that mends the counterexample and breaks nothing, unless that may be chance.
    fn partial(&self, near: Option<Near>, suite: &Suite) -> Result<Option<Finding>> {
        let Some(near) = near else { return Ok(None) };
        let mends_most = |it: &Progress| it.mended >= LEAST_MENDED * (1 + it.unmended);
        let is_plain = near.weight >= PLAIN;
        let is_telling = |it: &Progress| {
            it.mends_the_target()
                && !it.has_broken_one
                && (mends_most(it)
                    || is_plain && it.mended >= LEAST_MENDED.max(it.unmended)
                    || near.weight >= TRAP)
        };
        if !is_telling(&near.progress) {
            return Ok(None);
        }
        let progress = self.verifier.sift(near.text.clone(), suite)?.filter(is_telling);
        let solution = self.verifier.judge.solution();
        Ok(progress.map(|it| match is_plain {
            true => hint::partial_edit(solution, &near, it.mended),
            false => hint::suspect_line(solution, &near.text, it.mended),
        }))
    }

    /// A second round, and whether it has tried every edit.
    fn go_on_from(
        &self,
        near: &Near,
        original: &Code,
        suite: &Suite<'a>,
        timer: Timer,
    ) -> Result<(Vec<Verified>, bool)> {
        if timer.is_up() {
            return Ok((Vec::new(), false));
        }
        let cases = suite.cases_left_by(near.progress);
        let measure = |judge: &Judge| {
            let failure = judge.judge(&cases[0], Start::Warm)?.failure();
            let Some(failure) = failure else { return Ok(None) };
            Ok(Some((self.clues.for_another(judge, &failure), Suite::measure(judge, cases)?)))
        };
        let measured = super::with_copy(self.verifier.judge, near.text.clone(), measure)?;
        let Some((clues, suite)) = measured.flatten() else {
            return Ok((Vec::new(), true));
        };
        let code = Code::parse_generated(near.text.clone(), original.grammar);
        let symbols = Symbols::of(&code);
        let (mut edits, is_complete) = self.propose(&symbols, &clues, timer);
        edits.retain(|it| it.weight >= LEAST_OF_TWO);
        let round = Round::new(self, &symbols, &edits, &suite).wanting_one();
        Ok((round.run(timer, timer)?, is_complete && round.is_done()))
    }
}
