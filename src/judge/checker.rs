//! Decides whether an output is right: by the problem's checkers, or else by comparing it.

use std::borrow::Cow;

use super::case::Case;
use super::compare::compare;
use super::jury_program::{JuryProgram, PATIENCE, the_input};
use super::verdict::{Rejection, Verdict};
use crate::fault::{Kind, Result};
use crate::problem::{Problem, Protocol};
use crate::process::{Ending, Job, Run};
use crate::program::{Context, Start};
use crate::text::Message;

const INPUT: &str = "input.txt";
const OUTPUT: &str = "output.txt";
const ANSWER: &str = "answer.txt";

pub struct Checkers<'a>(Vec<(JuryProgram<'a>, Protocol)>);

enum Ruling {
    Right,
    Wrong(Verdict),
    /// The checker itself failed.
    Broken,
}

impl<'a> Checkers<'a> {
    pub fn new(problem: &'a Problem, context: &'a Context) -> Self {
        let checkers = problem.checkers.iter();
        Self(
            checkers
                .map(|it| (JuryProgram::new(Kind::Checker, &it.source, context), it.protocol))
                .collect(),
        )
    }

    pub fn programs(&self) -> impl Iterator<Item = &JuryProgram<'a>> {
        self.0.iter().map(|(program, _)| program)
    }

    /// What is wrong with `output` as an answer to the case, if anything is.
    pub fn reject(&self, case: &Case, output: &[u8], start: Start) -> Result<Option<Rejection>> {
        let Some(answer) = &case.answer else { return Ok(None) };
        if self.0.is_empty() {
            return Ok(compare(&case.rules.comparison, output, answer.text()));
        }
        let [output, answer] =
            [output, answer.text()].map(|text| match case.rules.trims_for_checker {
                true => Cow::Owned(trimmed(text)),
                false => Cow::Borrowed(text),
            });
        let files = [(INPUT, case.input.as_bytes()), (ANSWER, &answer), (OUTPUT, &output)];
        for (checker, protocol) in &self.0 {
            let (names, stdin, files) = match protocol {
                Protocol::Testlib => ([INPUT, OUTPUT, ANSWER], &[][..], &files[..]),
                Protocol::Icpc => ([INPUT, ANSWER, "./"], &*output, &files[..2]),
            };
            let arguments = [&names.map(String::from)[..], &case.rules.checker_arguments].concat();
            let job = Job { files, ..JuryProgram::job(stdin, PATIENCE) };
            let ruling = |run: &Run| ruling(*protocol, checker, run);
            let run = checker
                .run(&arguments, &job, start, |run| !matches!(ruling(run), Ruling::Broken))?;
            match ruling(&run) {
                Ruling::Right => {}
                Ruling::Wrong(verdict) => return Ok(Some(Rejection::new(verdict, comment(&run)))),
                Ruling::Broken => return Err(checker.broke(&run, &the_input(&case.input))),
            }
        }
        Ok(None)
    }
}

fn ruling(protocol: Protocol, checker: &JuryProgram, run: &Run) -> Ruling {
    match (protocol, run.ending) {
        (Protocol::Testlib, Ending::Exited(0)) | (Protocol::Icpc, Ending::Exited(42)) => {
            Ruling::Right
        }
        (Protocol::Icpc, Ending::Exited(43)) => Ruling::Wrong(Verdict::WrongAnswer),
        // An uncaught error ends in exit code 1 or 2 as well, and must not be taken for a verdict.
        (Protocol::Testlib, _) if checker.crashed(run) => Ruling::Broken,
        (Protocol::Testlib, Ending::Exited(1)) => Ruling::Wrong(Verdict::WrongAnswer),
        // 4 and 8 are testlib's codes for an output that goes on too long or ends too soon.
        (Protocol::Testlib, Ending::Exited(2 | 4 | 8)) => Ruling::Wrong(Verdict::PresentationError),
        _ => Ruling::Broken,
    }
}

/// The first line that a checker has said.
fn comment(run: &Run) -> Option<Message> {
    let feedback = run.files.iter().find(|(name, _)| name == "judgemessage.txt");
    let said = feedback.map(|(_, text)| text).into_iter().chain([&run.stderr, &run.stdout]);
    said.map(|text| String::from_utf8_lossy(text)).find_map(|text| {
        let line = text.lines().map(str::trim).find(|line| !line.is_empty())?;
        Some(Message::verbatim(line.chars().take(300).collect::<String>()))
    })
}

/// `output` without white space at the end of any line, and without blank lines at its end.
fn trimmed(output: &[u8]) -> Vec<u8> {
    let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.flat_map(|line| [line.trim_ascii_end(), b"\n"]).flatten().copied().collect()
}
