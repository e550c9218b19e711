//! What the failure has shown, which makes some edits likelier and suggests others.

use crate::diagnose::Causes;
use crate::diagnose::overflow::has_a_large_number;
use crate::judge::Failure;
use crate::minimize::SHORT_BYTES;

#[derive(Clone)]
pub struct Clues {
    /// A word or a line that was printed, and the one that should have been.
    pub(super) misprints: Vec<(String, String)>,
    /// The id and the line of each finding.
    findings: Vec<(&'static str, Option<u32>)>,
    crash_line: Option<u32>,
    /// A cause that has no finding may still be there, as none was looked for.
    is_unexamined: bool,
}

impl Clues {
    pub(in crate::diagnose) fn of(failure: &Failure, causes: &Causes) -> Self {
        // Java's wider copy may not have compiled.
        let is_unexamined = has_a_large_number(&failure.case);
        let findings = causes.findings.iter().map(|it| (it.id, it.line)).collect();
        let (misprints, crash_line) = (misprints(failure), failure.rejection.line);
        Self { misprints, findings, crash_line, is_unexamined }
    }

    /// For another input, which a first edit has left failing. Only on a large one are types and
    /// arrays likely to be too small.
    pub(in crate::diagnose) fn for_another(&self, failure: &Failure) -> Self {
        let case = &failure.case;
        let is_large = case.input.len() > SHORT_BYTES || has_a_large_number(case);
        Self { misprints: misprints(failure), is_unexamined: is_large, ..self.clone() }
    }

    /// Whether a wider type or a longer array is worth its own build. The diagnosers would have seen
    /// the need for one, unless something else stopped them first.
    pub(super) fn may_lack_room(&self) -> bool {
        let signs = ["flaky", "endless-loop"];
        self.is_unexamined || self.may_be_out_of_bounds() || signs.iter().any(|id| self.has(id))
    }

    /// The sanitizers stop at their first report, so any may hide an index out of range.
    pub(in crate::diagnose) fn may_be_out_of_bounds(&self) -> bool {
        ["out-of-bounds", "sanitizer", "overflow"].iter().any(|id| self.has(id))
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.findings.iter().any(|(own, _)| *own == id)
    }

    pub(super) fn names(&self, line: u32) -> bool {
        self.crash_line == Some(line) || self.findings.iter().any(|(_, own)| *own == Some(line))
    }
}

fn misprints(failure: &Failure) -> Vec<(String, String)> {
    const LONGEST: usize = 100;
    let mut misprints = Vec::new();
    if let (Some(answer), Some(at)) = (&failure.case.answer, &failure.rejection.difference) {
        for ends in [&b" \t\r\n"[..], b"\r\n"] {
            let given = around(&failure.run.stdout, at.in_output, ends);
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
