//! A description from a problem's examples and its page, which knows what it has guessed.
//!
//! [`program`] drafts the lines of standard input, and [`arguments`] a function's. Each proposes
//! rules, from the statement and from the [`habits`] that all the examples share. [`assembly`] keeps
//! those that fit together, and writes the description with and without each guess.

mod arguments;
mod assembly;
mod habits;
mod program;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{Message, message};

use super::page::Page;
use crate::Description;

pub struct Draft {
    /// That of `widest`, with its comments in each language.
    pub text: Message,
    /// With every guess.
    pub widest: Description,
    /// With none: where the statement is silent, it keeps to what the examples show.
    pub surest: Description,
    pub guesses: Vec<Guess>,
    /// What every input that it makes assumes, such as a rule that could not be read.
    pub doubts: Vec<Message>,
    /// The statement says how large an input can be.
    pub knows_bounds: bool,
}

pub struct Guess {
    pub words: Message,
    /// With this guess and no other.
    pub alone: Description,
    without: Description,
}

impl Guess {
    pub fn is_needed_by(&self, input: &str) -> bool {
        self.without.validate(input).is_err()
    }
}

impl Draft {
    /// The likeliest first. Each reads all the samples, and there is at least one.
    pub fn all<'a>(
        samples: &'a [&'a str],
        page: &Page,
    ) -> Result<impl Iterator<Item = Draft> + use<'a>> {
        if samples.iter().all(|sample| sample.trim().is_empty()) {
            let message = message!("no sample holds any input", "입력이 들어 있는 예제가 없습니다");
            return Err(Fault::new(Kind::Input, message).with_help(message!(
                "copy a sample input from the problem into a file, and name that file",
                "문제의 예제 입력을 파일에 복사한 뒤 그 파일을 지정하세요"
            )));
        }
        let drafts: Box<dyn Iterator<Item = Draft>> = match &page.calling {
            Some(calling) => Box::new(arguments::draft(samples, page, calling).into_iter()),
            None => Box::new(program::drafts(samples, page)),
        };
        let mut drafts = drafts.peekable();
        if drafts.peek().is_some() {
            return Ok(drafts);
        }
        let message = message!(
            "no description that reads all the samples was found",
            "모든 예제를 읽을 수 있는 입력 형식을 찾지 못했습니다"
        );
        Err(Fault::new(Kind::Input, message).with_help(message!(
            "check that each is a sample input of the same problem",
            "모두 같은 문제의 예제 입력인지 확인하세요"
        )))
    }

    pub fn likeliest(samples: &[&str], page: &Page) -> Result<Draft> {
        Ok(Self::all(samples, page)?.next().expect("there is at least one"))
    }

    /// A description that still has a draft's first line. Its comments say what no one has checked.
    pub fn saved(text: &str) -> Option<Draft> {
        let is_heading =
            |line: &str| line.starts_with("# A draft.") || line.starts_with("# 초안입니다.");
        let mut comments = text.lines().map(str::trim).filter(|line| line.starts_with('#'));
        comments.next().filter(|line| is_heading(line))?;
        let marks = super::pattern!("[Aa] guess|추측|no shape|형식을 찾지");
        let doubts = comments.filter(|line| marks.is_match(line));
        Some(Draft {
            text: Message::verbatim(text),
            widest: Description::parse(text).ok()?,
            surest: Description::parse(text).ok()?,
            guesses: Vec::new(),
            doubts: doubts
                .map(|line| Message::verbatim(line.trim_start_matches(['#', ' '])))
                .collect(),
            knows_bounds: true,
        })
    }

    /// The places of the guesses that an input needs.
    pub fn needs(&self, input: &str) -> Vec<usize> {
        match self.guesses.is_empty() || self.surest.validate(input).is_ok() {
            true => Vec::new(),
            false => {
                (0..self.guesses.len()).filter(|at| self.guesses[*at].is_needed_by(input)).collect()
            }
        }
    }
}

/// The round number above a value of the examples, to which an unstated bound goes.
fn near(value: i128) -> i128 {
    let mut round = std::iter::successors(Some(10_i128), |round| round.checked_mul(10));
    round.find(|round| *round > value).unwrap_or(value)
}
