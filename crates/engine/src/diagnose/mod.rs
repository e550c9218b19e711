//! From a failure to its causes. Each is reported only if an experiment has shown it, and whatever
//! goes wrong here only means that none is.
//!
//! To add one, give it a [`Cause`], implement [`Diagnoser`] in a file of its own, and name it in [`DIAGNOSERS`] or
//! [`WITHOUT_A_KNOWN_MISTAKE`].

mod condition;
mod copies;
mod edits;
mod endless_loop;
mod evidence;
mod extra_output;
mod file_use;
mod finding;
mod flaky;
mod growth;
mod guard;
mod hot_line;
mod in_time;
mod known_mistake;
mod language_standard;
mod local_import;
mod near_miss;
mod no_flush;
mod no_newline;
mod out_of_bounds;
mod overflow;
mod pass;
mod recursion;
mod sanitizer;
mod slow_io;
mod slower;
mod stale_state;
mod static_memory;
mod stray_space;
pub mod trace;
mod unguarded;
mod uninitialised;
mod variants;
mod windows_format;

use banrye_base::fault::Result;
pub use condition::{Circumstances, Condition, PassingNeighbour, Pattern, circumstances};
pub use edits::{Change, EditEnding, EditSearch, Slip, search as search_edits};
pub use endless_loop::is_tiny;
use evidence::{Evidence, with_copy};
pub use finding::{Cause, Disagreement, Finding};
pub use growth::{Curve, Growth, measure as measure_growth};
pub use local_import::{local_import, of_a_compile_error};
pub use no_flush::require_flushing_interactor;
pub use pass::findings as of_a_pass;
pub use slower::Slower;

use crate::judge::{Failure, Feature, Judge};
use crate::minimize::{Minimality, Shrinking};
use crate::problem::builtin;
use crate::search::Inputs;

/// These say which experiments are safe, and whether comparing two runs says anything.
const HINDRANCES: [&dyn Diagnoser; 2] = [&unguarded::Unguarded, &flaky::Flaky];

const DIAGNOSERS: [&dyn Diagnoser; 10] = [
    &no_flush::NoFlush,
    &no_newline::NoNewline,
    &local_import::LocalImport,
    &guard::Guard,
    &file_use::FileUse,
    &stray_space::StraySpace,
    &sanitizer::Sanitizer,
    &endless_loop::EndlessLoop,
    &hot_line::HotLine,
    &slow_io::SlowIo,
];

/// A built-in problem's known mistake has its own lesson, which says more than these.
const WITHOUT_A_KNOWN_MISTAKE: [&dyn Diagnoser; 12] = [
    &near_miss::OtherOrder,
    &near_miss::LetterCase,
    &near_miss::NegativeZero,
    &near_miss::Precision,
    &windows_format::WindowsFormat,
    &out_of_bounds::OutOfBounds,
    &recursion::RecursionDepth,
    &uninitialised::Uninitialised,
    &language_standard::LanguageStandard,
    &overflow::Overflow,
    &extra_output::ExtraOutput,
    &stale_state::StaleState,
];

trait Diagnoser: Sync {
    /// It is asked only where the task has all of these.
    fn needs(&self) -> &'static [Feature] {
        &[]
    }

    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>>;
}

#[derive(Default)]
pub struct Causes {
    pub findings: Vec<Finding>,
    /// One of a built-in problem's known mistakes.
    pub mistake: Option<builtin::Diagnosis>,
    /// Of the time with the size, if it is steady enough to account for the failure.
    pub growth: Option<Growth>,
    /// Only a checker could tell whether the output is another right answer.
    pub may_be_right_too: bool,
}

impl Causes {
    pub fn is_flaky(&self) -> bool {
        self.any(|it| matches!(it, Cause::Flaky(_)))
    }

    /// Whether it is known what to change, and no small edit could say more. A known mistake has
    /// its own lesson.
    pub fn leave_no_question(&self) -> bool {
        self.mistake.is_some()
            || self.any(|it| {
                matches!(it, Cause::NoFlush(_) | Cause::NoNewline | Cause::LocalImport(_))
            })
    }

    fn is_unguarded(&self) -> bool {
        self.any(|it| matches!(it, Cause::Unguarded))
    }

    fn is_out_of_bounds(&self) -> bool {
        self.any(Cause::is_out_of_bounds)
    }

    fn any(&self, test: impl Fn(&Cause) -> bool) -> bool {
        self.findings.iter().any(|it| test(&it.cause))
    }
}

/// To be called before [`find_causes`]. It needs no build.
pub fn find_what_hinders(
    judge: &Judge,
    inputs: &Inputs,
    failure: &Failure,
    shrinking: &Shrinking,
    causes: &mut Causes,
) {
    ask(&HINDRANCES, judge, inputs, (failure, shrinking), causes);
}

pub fn find_causes(
    judge: &Judge,
    inputs: &Inputs,
    failure: &Failure,
    shrinking: &Shrinking,
    causes: &mut Causes,
) {
    causes.mistake = known_mistake::diagnose(judge, failure);
    let further = if causes.mistake.is_none() { &WITHOUT_A_KNOWN_MISTAKE[..] } else { &[] };
    ask(&[&DIAGNOSERS[..], further].concat(), judge, inputs, (failure, shrinking), causes);
    causes.findings.extend(static_memory::diagnose(judge));
    // It is no cause, and is worth its lines only where there is none.
    let unguarded =
        causes.findings.extract_if(.., |it| matches!(it.cause, Cause::Unguarded)).next();
    let is_unexplained = causes.findings.is_empty();
    causes.may_be_right_too = is_unexplained && near_miss::may_be_right_too(judge, failure);
    causes.findings.extend(unguarded.filter(|_| is_unexplained && causes.mistake.is_none()));
}

fn ask(
    diagnosers: &[&dyn Diagnoser],
    judge: &Judge,
    inputs: &Inputs,
    (failure, shrinking): (&Failure, &Shrinking),
    causes: &mut Causes,
) {
    let is_shrunk_fully = !shrinking.timed_out
        && matches!(shrinking.minimality, Minimality::Smallest | Minimality::SmallestFound);
    let code = judge.solution().parse().ok();
    let features = judge.jury().task.features();
    for diagnoser in
        diagnosers.iter().filter(|it| it.needs().iter().all(|it| features.contains(it)))
    {
        let evidence =
            Evidence { judge, inputs, failure, code: code.as_ref(), causes, is_shrunk_fully };
        let finding = diagnoser.diagnose(&evidence).ok().flatten();
        causes.findings.extend(finding);
    }
}
