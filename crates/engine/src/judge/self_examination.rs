//! Where nothing can answer a large input, the solution's own twins may still show its output wrong:
//! one that rests on an overflow or a bad index is not what its author has written.

use banrye_base::fault::{Kind, Result};
use banrye_exec::process::Run;
use banrye_exec::program::Start;

use super::Judge;
use super::case::{Answer, Case, Failure, Origin};
use super::sighting::Flaw;
use super::twins::Twin;
use crate::budget::{Phase, run};
use crate::problem::Rules;

const MOST_KEPT: usize = 7;
const MOST_KEPT_BYTES: usize = 128 << 20;
/// These are examined however short the search is. The highest values come third.
const FIRST: usize = 3;

pub(super) struct Unanswered {
    input: String,
    origin: Origin,
    run: Run,
}

impl Judge<'_> {
    /// For later, so that no build of a twin takes time from the other large inputs.
    pub(super) fn keep_unanswered(&self, case: &Case, run: &Run) {
        // A learned input that is too much for an accepted solution is no legal one.
        let is_doubtful = case.origin.is_inferred() && self.jury().panel.has_an_accepted_solution();
        if is_doubtful
            || !self.twins().may_exist()
            || self.solution().source.is_a_copy()
            || self.jury().panel.are_hints()
        {
            return;
        }
        let mut kept = self.unanswered.lock();
        let bytes: usize = kept.iter().map(|it| it.input.len() + it.run.stdout.len()).sum();
        if kept.len() < MOST_KEPT && bytes < MOST_KEPT_BYTES {
            kept.push(Unanswered {
                input: case.input.clone(),
                origin: case.origin.clone(),
                run: run.clone(),
            });
        }
    }

    /// The first of those inputs on which a twin gives another output.
    pub fn examine_unanswered<'c>(&self, rules: &'c Rules) -> Result<Option<Failure<'c>>> {
        let (context, kept) = (self.jury().context, std::mem::take(&mut *self.unanswered.lock()));
        if kept.is_empty() || !self.controls.exist() {
            return Ok(None);
        }
        self.twins().prepare(Twin::Sanitized, context);
        let timer = context.budget.start(Phase::FullSize);
        for (position, Unanswered { input, origin, run }) in kept.into_iter().enumerate() {
            if position >= FIRST && timer.is_up() {
                break;
            }
            if let Some(failure) = self.examine(Case::unanswered(input, rules, origin), run)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    fn examine<'c>(&self, mut case: Case<'c>, run: Run) -> Result<Option<Failure<'c>>> {
        let (jury, twins, time) = (self.jury(), self.twins(), run::for_a_twin(run.cpu));
        let flaw =
            twins.sanitize(jury, &case, time)?.and_then(|(_, sighting)| Some(sighting?.flaw));
        let suspects: &[Twin] = match flaw {
            Some(Flaw::Overflow { has_64_bits: true }) => &[Twin::Rewrapped, Twin::Roomier],
            Some(Flaw::BadIndex) => &[Twin::Roomier, Twin::Wider],
            Some(_) => &[Twin::Wider, Twin::Roomier],
            None => &[Twin::Wider],
        };
        for &twin in suspects {
            let Some(other) = twins.run(jury, twin, &case, time)?.filter(Run::succeeded) else {
                continue;
            };
            case.answer = Some(Answer::Twin(twin, other.stdout));
            let failure = match self.review(&case, run.clone()) {
                Err(fault) if fault.kind == Kind::Checker => None,
                judged => judged?.failure(),
            };
            // A garbled output is no answer for a checker to go by.
            let is_telling = |it: &Failure| match flaw {
                Some(_) => twin != Twin::Rewrapped || jury.problem.checkers.is_empty(),
                None => !twins.has_a_sanitized_twin() || is_cut_to_32_bits(it),
            };
            let Some(failure) = failure.filter(is_telling) else { continue };
            // Else it may only have chosen another of many right answers.
            let is_steady = self.judge(&case, Start::Fresh)?.run().acts_like(&run);
            if (is_steady || flaw == Some(Flaw::BadIndex)) && self.is_faithful(twin)? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }
}

/// Whether the first wrong number is the low half of the twin's, which no sanitizer reports.
fn is_cut_to_32_bits(failure: &Failure) -> bool {
    let Some(difference) = &failure.rejection.difference else { return false };
    matches!(difference.words.each_ref().map(|it| it.parse::<i64>()), [Ok(wide), Ok(own)] if own != wide && own as u32 == wide as u32)
}
