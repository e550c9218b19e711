//! How checkers and validators are called, and what their exit codes mean.

use super::verdict::{Rejection, Verdict};
use crate::process::{Ending, Run};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// testlib's, which banrye's own problem folders use too.
    Testlib,
    /// That of Kattis and the ICPC's problem packages.
    Icpc,
}

pub enum Ruling {
    Right,
    Wrong(Rejection),
    /// The checker itself failed.
    Broken,
}

const INPUT: &str = "input.txt";
const OUTPUT: &str = "output.txt";
const ANSWER: &str = "answer.txt";

impl Protocol {
    pub fn checker_arguments(self) -> [&'static str; 3] {
        match self {
            Protocol::Testlib => [INPUT, OUTPUT, ANSWER],
            Protocol::Icpc => [INPUT, ANSWER, "./"],
        }
    }

    /// A checker's stdin, and the files that its arguments name.
    pub fn checker_inputs(
        self,
        [input, output, answer]: [&[u8]; 3],
    ) -> (&[u8], Vec<(&'static str, &[u8])>) {
        match self {
            Protocol::Testlib => (b"", vec![(INPUT, input), (OUTPUT, output), (ANSWER, answer)]),
            Protocol::Icpc => (output, vec![(INPUT, input), (ANSWER, answer)]),
        }
    }

    /// `crashed`: the checker's runtime reported an uncaught error. That ends in exit code 1 or 2
    /// as well, and must not be taken for a verdict.
    pub fn ruling(self, run: &Run, crashed: impl FnOnce() -> bool) -> Ruling {
        let verdict = match (self, run.ending) {
            (Protocol::Testlib, Ending::Exited(0)) | (Protocol::Icpc, Ending::Exited(42)) => {
                return Ruling::Right;
            }
            (Protocol::Icpc, Ending::Exited(43)) => Verdict::WrongAnswer,
            (Protocol::Testlib, _) if crashed() => return Ruling::Broken,
            (Protocol::Testlib, Ending::Exited(1)) => Verdict::WrongAnswer,
            // 4 and 8 are testlib's codes for an output that goes on too long or ends too soon.
            (Protocol::Testlib, Ending::Exited(2 | 4 | 8)) => Verdict::PresentationError,
            _ => return Ruling::Broken,
        };
        let feedback = run.files.iter().find(|(name, _)| name == "judgemessage.txt");
        let said = feedback.map(|(_, text)| text).into_iter().chain([&run.stderr, &run.stdout]);
        let comment = said.map(|text| String::from_utf8_lossy(text)).find_map(|text| {
            text.lines()
                .map(str::trim)
                .find(|line| !line.is_empty())
                .map(|line| Message::verbatim(line.chars().take(300).collect::<String>()))
        });
        Ruling::Wrong(Rejection::new(verdict, comment))
    }

    pub fn validator_accepts(self, run: &Run) -> bool {
        run.ending == Ending::Exited(if self == Protocol::Icpc { 42 } else { 0 })
    }
}

/// `output` without white space at the end of any line, and without blank lines at its end.
pub fn trimmed(output: &[u8]) -> Vec<u8> {
    let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.flat_map(|line| [line.trim_ascii_end(), b"\n"]).flatten().copied().collect()
}
