//! An edit that has passed, as a finding.

use banrye_exec::program::Program;

use super::round::Near;
use super::verifier::Verified;
use crate::diagnose::{Cause, Finding};

/// Whole lines, from the first that differs to the last, with no newline at the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The first of `before`.
    pub line: u32,
    pub before: String,
    pub after: String,
}

impl Change {
    /// New lines alone come with a neighbour, so that `before` says where they go.
    pub fn between(old: &str, new: &str) -> Self {
        let [old, new] = [old, new].map(|text| text.lines().collect::<Vec<_>>());
        let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
        let start = start.min(old.len().saturating_sub(1));
        let ends = old[start..].iter().skip(1).rev().zip(new[start..].iter().rev());
        let end = ends.take_while(|(old, new)| old == new).count();
        let [before, after] = [old, new].map(|lines| lines[start..lines.len() - end].join("\n"));
        Self { line: start as u32 + 1, before, after }
    }

    /// The inverse of [`Self::between`].
    pub fn applied_to(&self, old: &str) -> String {
        let (start, removed) = (self.line as usize - 1, self.before.split('\n').count());
        let lines = old.lines().take(start).chain(self.after.lines());
        lines.chain(old.lines().skip(start + removed)).flat_map(|line| [line, "\n"]).collect()
    }
}

/// The first is shown, and of the others only their lines. They may have come `after` another edit.
pub fn finding(original: &str, verified: &[Verified], after: Option<&Near>) -> Option<Finding> {
    let (Verified { text, tally, slip }, others) = verified.split_first()?;
    let mut other_lines: Vec<_> =
        others.iter().map(|it| Change::between(original, &it.text).line).collect();
    other_lines.sort_unstable();
    let change = Change::between(original, text);
    let (line, stored, generated) = (change.line, tally.fixed, tally.distinct);
    let (edits, has_full_size) = (1 + usize::from(after.is_some()), tally.is_full_size_compared);
    let slips = after.and_then(|it| it.slip).into_iter().chain(*slip).collect();
    let cause = Cause::Edit { change, slips, edits, stored, generated, has_full_size, other_lines };
    Some(cause.at(Some(line)))
}

pub fn partial_edit(solution: &Program, near: &Near, mended: usize) -> Finding {
    let change = Change::between(solution.code(), &near.text);
    let line = change.line;
    Cause::PartialEdit { change, slips: near.slip.into_iter().collect(), mended }.at(Some(line))
}

/// Only the line, of a change that mends much and not all.
pub fn suspect_line(solution: &Program, text: &str, mended: usize) -> Finding {
    let line = Change::between(solution.code(), text).line;
    Cause::SuspectLine { mended }.quoting(solution, Some(line))
}

#[cfg(test)]
mod tests {
    use super::Change;

    #[test]
    fn a_change_is_whole_lines_and_its_old_side_is_never_empty() {
        for (new, line, before, after) in [
            ("a\n  B\nc\n", 2, "  b", "  B"),
            ("a\nc\n", 2, "  b", ""),
            ("a\nx\n  b\nc\n", 2, "  b", "x\n  b"),
            ("a\n  b\nc\nx\n", 3, "c", "c\nx"),
            ("A\n  b\nC", 1, "a\n  b\nc", "A\n  b\nC"),
            ("", 1, "a\n  b\nc", ""),
        ] {
            let expected = Change { line, before: before.into(), after: after.into() };
            assert_eq!(Change::between("a\n  b\nc\n", new), expected);
            assert_eq!(expected.applied_to("a\n  b\nc\n").trim_end(), new.trim_end());
        }
    }
}
