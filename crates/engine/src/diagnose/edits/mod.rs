//! The smallest change to the solution's own code that makes it pass.
//!
//! A round takes the edits that are [`propose`]d, and sifts them as [`Variants`] on a [`Suite`] of
//! quick inputs. What is left goes to the [`Verifier`], which alone can vouch for an edit. An input
//! that refutes one joins the suite. If no edit passes, those that came nearest each start a second
//! round, and failing that the line of the nearest may be named.
//!
//! [`Variants`]: super::variants::Variants

mod hint;
mod propose;
mod round;
mod verifier;

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use banrye_base::fault::{Kind, Result};
use banrye_code::{Code, Symbols, Unread};
use banrye_exec::program::Start;
pub use hint::Change;
pub use propose::{Clues, Edit, propose};
use round::{Near, Round};
use verifier::{Verified, Verifier};

use super::variants::{Progress, Suite, gather};
use super::{Causes, Finding};
use crate::judge::{Case, Failure, Judge};
use crate::observer::Stage;
use crate::search::Inputs;

/// The first round gives way after this share of the time, if it has an edit to go on from.
const FIRST_SHARE: f64 = 0.6;
const MOST_SECOND_ROUNDS: usize = 3;
/// A line is named for an edit that does not pass if it mends so many inputs, and as many again for
/// each short one that it leaves. A change that fits by chance mends a few.
const LEAST_MENDED: usize = 8;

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

/// `first` is the input that the failure was shrunk from. An edit is added to the findings.
pub fn search(
    judge: &Judge,
    inputs: &Inputs,
    (first, failure): (&Case, &Failure),
    causes: &mut Causes,
    time: Duration,
) -> EditSearch {
    let (began, variants) = (Instant::now(), AtomicU64::new(0));
    let observer = &judge.jury().context.observer;
    let attempt = |code: Code| -> Result<_> {
        observer.begin(Stage::Editing);
        let counterexamples = [failure.case.clone(), first.clone()];
        let cases = gather(judge, inputs, &counterexamples)?;
        if !cases.iter().any(|case| judge.jury().judges(case)) {
            return Ok((EditEnding::Unanswered, None));
        }
        let (fresh_inputs, clues) = (inputs.reseeded(), Clues::of(judge, failure, causes));
        let is_in_bounds = !clues.may_be_out_of_bounds();
        let verifier = Verifier { judge, inputs: &fresh_inputs, counterexamples, is_in_bounds };
        let search = Search { verifier, clues, variants: &variants };
        search.run(&code, &Suite::measure(judge, cases)?, time)
    };
    let (ending, finding) = match judge.solution().parse() {
        Ok(_) if let Some(line) = judge.jury().context.unguarded_effect(judge.solution()) => {
            (EditEnding::Unguarded(line), None)
        }
        Ok(code) => attempt(code).unwrap_or_else(|fault| {
            if fault.kind != Kind::Interrupted {
                observer.note(fault.message.clone());
            }
            (EditEnding::Stopped, None)
        }),
        Err(unread) => (EditEnding::Unread(unread), None),
    };
    if ending == EditEnding::Found {
        causes.findings.splice(..0, finding);
    } else if !causes.is_flaky() {
        // Only a suspect line, and any change to a flaky program may seem to mend much.
        causes.findings.extend(finding);
    }
    EditSearch { ending, variants: variants.load(Relaxed), time: began.elapsed() }
}

/// What all rounds share.
struct Search<'s, 'a> {
    verifier: Verifier<'s, 'a>,
    clues: Clues,
    variants: &'s AtomicU64,
}

impl<'a> Search<'_, 'a> {
    fn run(
        &self,
        code: &Code,
        suite: &Suite<'a>,
        time: Duration,
    ) -> Result<(EditEnding, Option<Finding>)> {
        let (began, symbols) = (Instant::now(), Symbols::of(code));
        let deadline = began + time;
        let (edits, mut is_exhausted) = self.propose(&symbols, &self.clues, deadline);
        let first = Round::new(self, &symbols, &edits, suite);
        let found = |verified: Vec<Verified>, changes| {
            Ok((EditEnding::Found, hint::finding(&code.text, &verified, changes)))
        };
        let verified = first.run(began + time.mul_f64(FIRST_SHARE), deadline)?;
        if !verified.is_empty() {
            return found(verified, 1);
        }
        let nearest = first.nearest(MOST_SECOND_ROUNDS);
        for (near, waiting) in nearest.iter().zip((1..=nearest.len() as u32).rev()) {
            let left = deadline.saturating_duration_since(Instant::now());
            let share = if waiting == 1 { left } else { left.mul_f64(FIRST_SHARE) };
            let (verified, is_done) = self.go_on_from(near, code, suite, Instant::now() + share)?;
            if !verified.is_empty() {
                return found(verified, 2);
            }
            is_exhausted &= is_done;
        }
        let verified = first.run(deadline, deadline)?;
        if !verified.is_empty() {
            return found(verified, 1);
        }
        let exhausted = EditEnding::Exhausted { unparsed_line: code.unparsed_line() };
        let ending = if is_exhausted && first.is_done() { exhausted } else { EditEnding::TimedOut };
        Ok((ending, self.suspect_line(first.nearest(1).pop(), suite)?))
    }

    /// Those that are safe to run.
    fn propose<'c>(
        &self,
        symbols: &Symbols<'c>,
        clues: &Clues,
        deadline: Instant,
    ) -> (Vec<Edit<'c>>, bool) {
        let (mut edits, is_complete) = propose(symbols, clues, deadline);
        if !self.verifier.judge.jury().context.machine.is_guarded() {
            edits.retain(|edit| !symbols.code.gains_an_effect(&edit.splices));
        }
        (edits, is_complete)
    }

    fn suspect_line(&self, near: Option<Near>, suite: &Suite) -> Result<Option<Finding>> {
        let is_telling =
            |it: &Progress| it.mends_the_target() && it.mended >= LEAST_MENDED * (1 + it.unmended);
        let Some(near) = near.filter(|it| is_telling(&it.progress)) else { return Ok(None) };
        let progress = self.verifier.sift(near.text.clone(), suite)?.filter(is_telling);
        let solution = self.verifier.judge.solution();
        Ok(progress.map(|it| hint::suspect_line(solution, &near.text, it.mended)))
    }

    /// A second round, and whether it has tried every edit.
    fn go_on_from(
        &self,
        near: &Near,
        original: &Code,
        suite: &Suite<'a>,
        deadline: Instant,
    ) -> Result<(Vec<Verified>, bool)> {
        if Instant::now() >= deadline {
            return Ok((Vec::new(), false));
        }
        let cases = suite.cases_left_by(near.progress);
        let measure = |judge: &Judge| {
            let failure = judge.judge(cases[0].clone(), Start::Warm)?.failure();
            let Some(failure) = failure else { return Ok(None) };
            Ok(Some((self.clues.for_another(judge, &failure), Suite::measure(judge, cases)?)))
        };
        let measured = super::with_copy(self.verifier.judge, near.text.clone(), measure)?;
        let Some((clues, suite)) = measured.flatten() else {
            return Ok((Vec::new(), true));
        };
        let code = Code::parse_generated(near.text.clone(), original.grammar);
        let symbols = Symbols::of(&code);
        let (edits, is_complete) = self.propose(&symbols, &clues, deadline);
        let round = Round::new(self, &symbols, &edits, &suite).wanting_one();
        Ok((round.run(deadline, deadline)?, is_complete && round.is_done()))
    }
}
