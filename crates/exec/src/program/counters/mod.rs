//! Counted builds, whose runs tell what they did. That rests on no clock, so it is the same each time.
//!
//! A compiler of C or C++ puts the counters in by itself. Any other source is [rewritten](with_counters).
//! As a run ends, it writes one line to stderr: `banrye-counts STEPS CUT;BRANCHES;COMPARISONS`.
//!
//! - A step is a body or a basic block that is entered, or some items that a library goes through.
//!   `CUT` is 1 if the run was ended for taking too many.
//! - A branch is a key and how often it was taken. The key is four times a site, and 0, 1 or 2 for a
//!   comparison whose left side was less, equal or greater, or 3 for a body.
//! - A comparison is a site, and its two sides when they came nearest without being equal.

use std::time::Duration;

use banrye_code::{COUNTERS, Grammar, with_counters};

use super::built::Program;
use super::language::Family;
use super::source::Source;
use crate::process::Run;

pub(super) const NATIVE: (&str, &str) = ("counters.c", include_str!("counters.c"));
pub(super) const PYTHON: (&str, &str) = ("banrye_counters.py", include_str!("banrye_counters.py"));
const MARK: &[u8] = b"\nbanrye-counts ";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub steps: u64,
    pub was_cut: bool,
    /// Each key, and how often.
    pub branches: Vec<(u64, u64)>,
    pub comparisons: Vec<Comparison>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The key of the branch that is taken when its sides are equal.
    pub if_equal: u64,
    pub sides: [i128; 2],
}

impl Counts {
    /// None if the run has not come to telling them.
    pub fn of(run: &Run) -> Option<Self> {
        let start = memchr::memmem::rfind(&run.stderr, MARK)? + MARK.len();
        let line = run.stderr[start..].split(|it| *it == b'\n').next()?;
        let mut parts = str::from_utf8(line).ok()?.split(';');
        let mut numbers = || {
            let words = parts.next()?.split_ascii_whitespace();
            words.map(|it| it.parse::<i128>().ok()).collect::<Option<Vec<_>>>()
        };
        let (head, branches, comparisons) = (numbers()?, numbers()?, numbers()?);
        let [steps, was_cut] = head[..] else { return None };
        let comparison = |&[site, left, right]: &[i128; 3]| Comparison {
            if_equal: (site as u64).wrapping_mul(4) + 1,
            sides: [left, right],
        };
        Some(Self {
            steps: steps as u64,
            was_cut: was_cut != 0,
            branches: branches
                .as_chunks()
                .0
                .iter()
                .map(|&[key, n]| (key as u64, n as u64))
                .collect(),
            comparisons: comparisons.as_chunks().0.iter().map(comparison).collect(),
        })
    }
}

impl Program {
    /// About what so many of its steps take without counters.
    pub fn time_of(&self, steps: u64) -> Duration {
        Duration::from_nanos(steps.saturating_mul(match self.language().family {
            Family::Python => 80,
            Family::Jvm | Family::Node => 3,
            _ => 1,
        }))
    }

    /// What its counted build is made from. Counters lead it nowhere that it would not go by itself,
    /// so this needs no guard.
    pub(super) fn counted_source(&self) -> Option<Source> {
        if self.language().family == Family::C {
            // Its flags have built, so a refusal is of the counters, which gcc has from version 8.
            return Some(Source { has_users_flags: false, ..self.source.clone() });
        }
        let code = self.parse().ok()?;
        let supply = |sites| match code.grammar {
            Grammar::Python => {
                format!("import banrye_counters as {COUNTERS}\n{COUNTERS}.start({sites})\n")
            }
            Grammar::JavaScript => {
                let runtime = include_str!("counters.cjs");
                format!(
                    ";const {COUNTERS} = (() => {{{runtime}return banryeCounters({sites});}})();"
                )
            }
            _ => include_str!("Counters.java").replace("SITES = 0", &format!("SITES = {sites}")),
        };
        Some(self.with_text(with_counters(&code, supply).text()))
    }
}
