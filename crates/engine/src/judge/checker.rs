//! Decides whether an output is right: by the problem's checkers, or else by comparing it.
//!
//! Many a checker needs no answer, but one that does would reject right outputs for the lack of it,
//! or accept any. So where there is no answer, a checker's word counts only if experiments show that
//! the answer has no part in it.

use std::borrow::Cow;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;
use banrye_base::value::Value;
use banrye_exec::process::{Job, Run};
use banrye_exec::program::Start;

use super::case::{Answer, Case};
use super::compare::compare;
use super::jury_program::{JuryProgram, the_input};
use super::ruling::{self, ANSWER, INPUT, OUTPUT, Ruling};
use super::verdict::Rejection;
use crate::context::Context;
use crate::event::Note;
use crate::problem::{OnlineJudge, Problem, Protocol};

pub struct Checkers<'a> {
    problem: &'a Problem,
    context: &'a Context<'a>,
    all: Vec<(JuryProgram<'a>, Protocol)>,
    stand_alone: AtomicBool,
    /// They have been seen to reject something with no answer.
    are_discerning: AtomicBool,
}

/// A ruling other than "right", with who gave it and how.
struct Objection<'c> {
    ruling: Ruling,
    checker: &'c JuryProgram<'c>,
    run: Run,
}

impl<'a> Checkers<'a> {
    pub fn new(problem: &'a Problem, context: &'a Context) -> Self {
        let checkers = problem.checkers.iter();
        let all =
            checkers.map(|it| (JuryProgram::new(Kind::Checker, &it.source, context), it.protocol));
        let stand_alone = are_never_given_answers(problem).into();
        Self { problem, context, all: all.collect(), stand_alone, are_discerning: false.into() }
    }

    pub fn programs(&self) -> impl Iterator<Item = &JuryProgram<'a>> {
        self.all.iter().map(|(program, _)| program)
    }

    /// From now on they judge an output that has no answer too, until they turn out to need one.
    pub fn let_stand_alone(&self) {
        self.stand_alone.store(!self.all.is_empty(), Relaxed);
    }

    pub fn stand_alone(&self) -> bool {
        self.stand_alone.load(Relaxed)
    }

    /// What is wrong with `output` as an answer to the case, if anything is shown to be.
    pub fn reject(&self, case: &Case, output: &[u8], start: Start) -> Result<Option<Rejection>> {
        let objection = match &case.answer {
            Some(Answer::Stored(answer)) if self.is_without_its_quotes(answer, output) => None,
            Some(answer) if self.all.is_empty() && self.problem.interactor.is_none() => {
                let rejection = compare(&case.rules.comparison, output, answer.text());
                return rejection.map(|it| require_a_value(case, answer).map(|()| it)).transpose();
            }
            Some(answer) => self.objection_given(case, [output, answer.text()], start)?,
            None if self.stand_alone() => self.objection_alone(case, output, start)?,
            None => None,
        };
        let Some(Objection { ruling, checker, run }) = objection else { return Ok(None) };
        match ruling {
            Ruling::Wrong(verdict) | Ruling::Unusual(verdict) => {
                Ok(Some(Rejection::new(verdict, ruling::first_comment(checker, &run))))
            }
            _ => Err(checker.broke(&run, &the_input(&case.input))),
        }
    }

    /// A page's table may write the string `"12"` as `12`, and nothing there says so.
    fn is_without_its_quotes(&self, answer: &[u8], output: &[u8]) -> bool {
        let inside = output.trim_ascii().strip_prefix(b"\"").and_then(|it| it.strip_suffix(b"\""));
        self.problem.page.is_some()
            && self.problem.judge == OnlineJudge::PROGRAMMERS
            && self.problem.is_of_functions()
            && inside == Some(answer.trim_ascii())
    }

    /// Whether all accept `output` when this is their `answer`.
    pub fn accept(&self, case: &Case, [output, answer]: [&[u8]; 2]) -> Result<bool> {
        Ok(self.objection(case, [output, answer], Start::Fresh)?.is_none())
    }

    /// A checker that ends in its unusual way on the answer itself is broken.
    fn objection_given(
        &self,
        case: &Case,
        [output, answer]: [&[u8]; 2],
        start: Start,
    ) -> Result<Option<Objection<'_>>> {
        let Some(objection) = self.objection(case, [output, answer], start)? else {
            return Ok(None);
        };
        let is_unusual = |it: &Objection| matches!(it.ruling, Ruling::Unusual(_));
        let control = if is_unusual(&objection) {
            self.objection(case, [answer, answer], start)?
        } else {
            None
        };
        Ok(Some(
            control
                .filter(is_unusual)
                .map_or(objection, |it| Objection { ruling: Ruling::Broken, ..it }),
        ))
    }

    /// They get an empty answer. An objection has to stand with the output as its own answer, which
    /// it could not if the output were right.
    fn objection_alone(
        &self,
        case: &Case,
        output: &[u8],
        start: Start,
    ) -> Result<Option<Objection<'_>>> {
        let objection = self.objection(case, [output, b""], start)?;
        let is_sound = match &objection {
            _ if are_never_given_answers(self.problem) => true,
            Some(first) => (self.objection(case, [output, output], start)?)
                .is_some_and(|it| it.ruling == first.ruling),
            None if output.trim_ascii().is_empty() || self.are_discerning.swap(true, Relaxed) => {
                true
            }
            None => !self.accept(case, [b"", b""])?,
        };
        if !is_sound && self.stand_alone.swap(false, Relaxed) {
            self.context.note(Note::CheckerNeedsAnswers);
        }
        Ok(objection.filter(|_| is_sound))
    }

    fn objection(
        &self,
        case: &Case,
        texts: [&[u8]; 2],
        start: Start,
    ) -> Result<Option<Objection<'_>>> {
        let [output, answer] = texts.map(|text| match case.rules.trims_for_checker {
            true => Cow::Owned(trimmed(text)),
            false => with_plain_line_ends(text),
        });
        let files = [(INPUT, case.input.as_bytes()), (ANSWER, &answer), (OUTPUT, &output)];
        for (checker, protocol) in &self.all {
            let (names, stdin, files): (&[&str], _, _) = match protocol {
                Protocol::Testlib => (&[INPUT, OUTPUT, ANSWER], &[][..], &files[..]),
                Protocol::Cph => (&[INPUT, OUTPUT], &[][..], &files[..]),
                Protocol::Icpc => (&[INPUT, ANSWER, "./"], &*output, &files[..2]),
            };
            let names = names.iter().map(|&name| name.to_owned());
            let arguments: Vec<String> =
                names.chain(case.rules.checker_arguments.iter().cloned()).collect();
            let job = Job { files, ..Job::new(stdin, ruling::limits(self.problem)) };
            let ruling = |run: &Run| ruling::of(*protocol, checker, run);
            let run = checker.run(&arguments, &job, start, |run| ruling(run) != Ruling::Broken)?;
            if ruling(&run) != Ruling::Right {
                return Ok(Some(Objection { ruling: ruling(&run), checker, run }));
            }
        }
        Ok(None)
    }
}

/// No function could be right against an answer that is none.
fn require_a_value(case: &Case, answer: &Answer) -> Result<()> {
    let (Answer::Stored(text), true) = (answer, case.rules.comparison.is_of_values) else {
        return Ok(());
    };
    Value::parse(&String::from_utf8_lossy(text)).map(drop).map_err(|why| {
        let input = the_input(&case.input);
        let message = message!(
            "the answer to {input} cannot be read: {why}",
            "{input}의 정답을 읽을 수 없습니다. {why}",
            input,
            why
        );
        Fault::new(Kind::Input, message)
    })
}

fn are_never_given_answers(problem: &Problem) -> bool {
    problem.checkers.first().is_some_and(|it| it.protocol == Protocol::Cph)
}

/// `output` without white space at the end of any line, or at its own end.
fn trimmed(output: &[u8]) -> Vec<u8> {
    let lines = output.trim_ascii_end().split(|&byte| byte == b'\n');
    lines.map(<[u8]>::trim_ascii_end).collect::<Vec<_>>().join(&b'\n')
}

/// As a stored answer has them, whatever system it was saved on.
fn with_plain_line_ends(text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\r') {
        return Cow::Borrowed(text);
    }
    let is_kept = |&(at, &byte): &(usize, &u8)| byte != b'\r' || text.get(at + 1) != Some(&b'\n');
    text.iter().enumerate().filter(is_kept).map(|(_, &byte)| byte).collect()
}
