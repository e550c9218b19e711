//! An edit that has passed, as a finding.

use banrye_base::text::{Message, grouped, message};
use banrye_exec::program::Program;

use super::verifier::Verified;
use crate::diagnose::Finding;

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

/// The first is shown, and of the others only their lines. `changes` is how many edits it took.
pub fn finding(original: &str, verified: &[Verified], changes: usize) -> Option<Finding> {
    let (Verified { text, tally }, others) = verified.split_first()?;
    let with = match changes {
        1 => message!("With this one change", "이렇게 한 군데만 고치면"),
        _ => message!("With these two changes", "이렇게 두 군데를 고치면"),
    };
    let (tests, inputs) = (grouped(tally.fixed), grouped(tally.fixed + tally.distinct));
    let message = match (tally.distinct, tally.fixed) {
        (0, 0) => message!(
            "{with} it passes this input. Nothing else could be tried, so the change may fit by \
             chance: it is a weak hint, and no proof.",
            "{with} 이 입력은 통과합니다. 다른 입력은 시험할 수 없어서 우연히 맞았을 수도 \
             있습니다. 약한 힌트일 뿐, 증명은 아닙니다.",
            with
        ),
        (0, _) => message!(
            "{with} it passes the stored tests, of which there are only {tests}. No input could be \
             generated, so the change may fit by chance: it is a hint, and no proof.",
            "{with} 저장된 테스트 {tests}개를 통과합니다. 입력을 더 만들어 볼 수 없어서 우연히 \
             맞았을 수도 있습니다. 힌트일 뿐, 증명은 아닙니다.",
            with
        ),
        _ => message!(
            "{with} it passes all {inputs} inputs that were tried. That is a hint, and no proof: \
             check it again after the change, which also tries the largest inputs.",
            "{with} 시험한 입력 {inputs}개를 모두 통과합니다. 힌트일 뿐 증명은 아니니, 고친 뒤 다시 \
             검사해서 최대 크기의 입력까지 확인하세요.",
            with
        ),
    };
    let mut lines: Vec<_> =
        others.iter().map(|it| Change::between(original, &it.text).line).collect();
    lines.sort_unstable();
    let change = Change::between(original, text);
    Some(Finding {
        line: Some(change.line),
        change: Some(change),
        advice: elsewhere(&lines),
        ..Finding::new("edit", message)
    })
}

/// Only the line, of a change that mends much and not all.
pub fn suspect_line(solution: &Program, text: &str, mended: usize) -> Finding {
    let (line, others) = (Change::between(solution.code(), text).line, grouped(mended as u64 - 1));
    let message = message!(
        "Look at line {line}. A small change there mends this input and {others} more that fail \
         now, and broke none that pass. It is not enough for every input, so there may be a second \
         mistake.",
        "{line}번째 줄을 살펴보세요. 이 줄을 조금 고치면 이 입력과, 지금 틀리는 다른 입력 \
         {others}개를 통과하고, 맞던 입력이 틀리지도 않습니다. 그래도 모든 입력을 통과하지는 못하니 \
         실수가 하나 더 있을 수 있습니다."
    );
    Finding::new("suspect-line", message).quoting(solution, line)
}

fn elsewhere(lines: &[u32]) -> Option<Message> {
    let lines: Vec<_> = lines.iter().map(u32::to_string).collect();
    let (either, list) = (lines.join(" or "), lines.join(", "));
    (!lines.is_empty()).then(|| {
        message!(
            "A change to line {either} would do as well, so the mistake may be there.",
            "{list}번째 줄을 고쳐도 통과하므로, 실수는 그쪽에 있을 수도 있습니다."
        )
    })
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
