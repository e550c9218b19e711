//! What the failure has shown, which makes some edits likelier and suggests others.

use crate::diagnose::Causes;
use crate::judge::Failure;

#[derive(Default)]
pub struct Clues {
    /// A word or a line that was printed, and the one that should have been.
    pub(super) misprints: Vec<(String, String)>,
    /// The id and the line of each finding.
    findings: Vec<(&'static str, Option<u32>)>,
    crash_line: Option<u32>,
}

impl Clues {
    pub(in crate::diagnose) fn of(failure: &Failure, causes: &Causes) -> Self {
        const LONGEST: usize = 100;
        let mut misprints = Vec::new();
        if let (Some(answer), Some(at)) = (&failure.case.answer, &failure.rejection.difference) {
            for ends in [&b" \t\r\n"[..], b"\r\n"] {
                let given = around(&failure.run.stdout, at.in_output, ends);
                misprints.push((given, around(answer.text(), at.in_answer, ends)));
            }
        }
        misprints
            .retain(|(given, right)| given != right && given.len().max(right.len()) <= LONGEST);
        misprints.dedup();
        let findings = causes.findings.iter().map(|it| (it.id, it.line)).collect();
        Self { misprints, findings, crash_line: failure.rejection.line }
    }

    pub(super) fn has(&self, id: &str) -> bool {
        self.findings.iter().any(|(own, _)| *own == id)
    }

    pub(super) fn names(&self, line: u32) -> bool {
        self.crash_line == Some(line) || self.findings.iter().any(|(_, own)| *own == Some(line))
    }
}

/// From the last of these bytes before the offset to the first after it.
fn around(text: &[u8], offset: usize, ends: &[u8]) -> String {
    let (before, after) = text.split_at(offset.min(text.len()));
    let is_end = |byte: &u8| ends.contains(byte);
    let parts = [before.rsplit(is_end).next(), after.split(is_end).next()];
    String::from_utf8_lossy(&parts.map(Option::unwrap_or_default).concat()).trim().to_owned()
}
