//! What the failure has shown, which makes some edits likelier and suggests others.

use std::collections::BTreeSet;

use banrye_base::fault::Kind;
use banrye_base::file;
use banrye_code::{Code, Grammar};

use super::loans::Loans;
use crate::diagnose::overflow::has_a_large_number;
use crate::diagnose::{Cause, Causes};
use crate::judge::{Failure, Judge, RuntimeError};
use crate::minimize::SHORT_BYTES;

/// The causes that say something of which edit is needed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Clue {
    Flaky,
    EndlessLoop,
    Sanitizer,
    OutOfBounds,
    Overflow,
    Uninitialised,
    ExtraOutput,
    StaleState,
    DeepRecursion,
}

impl Clue {
    fn of(cause: &Cause) -> Option<Self> {
        Some(match cause {
            Cause::Flaky(_) => Self::Flaky,
            Cause::EndlessLoop { .. } => Self::EndlessLoop,
            _ if cause.is_out_of_bounds() => Self::OutOfBounds,
            _ if cause.is_an_overflow() => Self::Overflow,
            Cause::Sighted { .. } => Self::Sanitizer,
            Cause::Uninitialised(_) => Self::Uninitialised,
            Cause::ExtraOutput { .. } => Self::ExtraOutput,
            Cause::StaleState { .. } => Self::StaleState,
            Cause::RecursionDepth(_) => Self::DeepRecursion,
            _ => return None,
        })
    }
}

#[derive(Clone, Default)]
pub struct Clues {
    /// A word or a line that was printed, and the one that should have been.
    pub(super) misprints: Vec<(String, String)>,
    pub(super) found: Vec<Clue>,
    /// Of the findings, and of the crash.
    pub(super) lines: Vec<u32>,
    /// The characters of the failing input that are no digits, if they are few.
    pub(super) signs: Vec<char>,
    pub(super) loans: Loans,
    /// A cause that has no finding may still be there, as none was looked for.
    is_unexamined: bool,
}

impl Clues {
    pub(in crate::diagnose) fn of(
        judge: &Judge,
        failure: &Failure,
        causes: &Causes,
        has_generated: bool,
    ) -> Self {
        // Java's wider copy may not have compiled.
        let is_unexamined = has_a_large_number(&failure.case);
        let found = causes.findings.iter().filter_map(|it| Clue::of(&it.cause)).collect();
        let lines = causes.findings.iter().filter_map(|it| it.line).chain(failure.rejection.line);
        let loans = judge.solution().grammar().map(|grammar| {
            let (mut loans, case) = (Loans::of(&references(judge), grammar), &failure.case);
            let values = match case.rules.comparison.is_of_values {
                true => Vec::from_iter(case.input.lines()),
                false => case.input.lines().take(1).flat_map(str::split_whitespace).collect(),
            };
            if let Some(answer) = case.answer.as_ref().filter(|_| has_generated) {
                loans.add_least_cases(
                    &values,
                    String::from_utf8_lossy(answer.text()).trim(),
                    grammar,
                );
            }
            loans
        });
        let (misprints, lines) = (misprints(judge, failure), lines.collect());
        let is_a_sign =
            |it: &char| it.is_ascii_graphic() && !it.is_ascii_digit() && !"'\\".contains(*it);
        let signs = Some(BTreeSet::from_iter(failure.case.input.chars().filter(is_a_sign)))
            .filter(|it| it.len() <= 4);
        Self {
            misprints,
            found,
            signs: signs.into_iter().flatten().collect(),
            lines,
            loans: loans.unwrap_or_default(),
            is_unexamined,
        }
    }

    /// For another input, which a first edit has left failing. Only on a large one are types and
    /// arrays likely to be too small.
    pub(in crate::diagnose) fn for_another(&self, judge: &Judge, failure: &Failure) -> Self {
        let case = &failure.case;
        let is_large = case.input.len() > SHORT_BYTES || has_a_large_number(case);
        let mut clues =
            Self { misprints: misprints(judge, failure), is_unexamined: is_large, ..self.clone() };
        let is_too_deep = is_large && failure.rejection.error == Some(RuntimeError::StackOverflow);
        clues.found.extend(is_too_deep.then_some(Clue::DeepRecursion));
        clues
    }

    /// Whether a wider type or a longer array is worth its own build. The diagnosers would have seen
    /// the need for one, unless something else stopped them first.
    pub(super) fn may_lack_room(&self) -> bool {
        self.is_unexamined
            || self.may_be_out_of_bounds()
            || self.has(Clue::Flaky)
            || self.has(Clue::EndlessLoop)
    }

    /// The sanitizers stop at their first report, so any may hide an index out of range.
    pub(in crate::diagnose) fn may_be_out_of_bounds(&self) -> bool {
        [Clue::OutOfBounds, Clue::Sanitizer, Clue::Overflow].into_iter().any(|it| self.has(it))
    }

    pub(super) fn has(&self, clue: Clue) -> bool {
        self.found.contains(&clue)
    }

    pub(super) fn names(&self, line: u32) -> bool {
        self.lines.contains(&line)
    }
}

/// Those that can be parsed. None has to be built for it.
fn references(judge: &Judge) -> Vec<Code> {
    const MOST: usize = 4;
    let code = |path: &std::path::Path| {
        let grammar = Grammar::of(&path.extension()?.to_str()?.to_lowercase())?;
        Code::parse(&file::read_text(path, Kind::Reference).ok()?, grammar).ok()
    };
    judge.jury().panel.members().filter_map(|it| code(&it.program.source.path)).take(MOST).collect()
}

fn misprints(judge: &Judge, failure: &Failure) -> Vec<(String, String)> {
    const LONGEST: usize = 100;
    let mut misprints = Vec::new();
    if let (Some(answer), Some(at)) = (&failure.case.answer, &failure.rejection.difference) {
        let [right, given] = at.words.each_ref().map(|it| it.trim_matches('"').to_owned());
        misprints.extend(failure.case.rules.comparison.is_of_values.then_some((given, right)));
        for ends in [&b" \t\r\n"[..], b"\r\n"] {
            let given = around(judge.jury().task.result(&failure.run), at.in_output, ends);
            misprints.push((given, around(answer.text(), at.in_answer, ends)));
        }
    }
    misprints.retain(|(given, right)| given != right && given.len().max(right.len()) <= LONGEST);
    misprints.dedup();
    misprints
}

/// From the last of these bytes before the offset to the first after it.
fn around(text: &[u8], offset: usize, ends: &[u8]) -> String {
    let (before, after) = text.split_at(offset.min(text.len()));
    let is_end = |byte: &u8| ends.contains(byte);
    let parts = [before.rsplit(is_end).next(), after.split(is_end).next()];
    String::from_utf8_lossy(&parts.map(Option::unwrap_or_default).concat()).trim().to_owned()
}
