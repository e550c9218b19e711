//! The input description that `describe` prints and `new` saves.

use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::file;
use banrye_base::text::{ending_in_a_newline, message};
use banrye_engine::check;
use banrye_engine::problem::{self, Content, Problem};
use banrye_format::Format;
use banrye_format::learn;

use super::console::Console;
use super::locale::help;
use super::problem_flags::with_context;
use super::samples::{self, Sample};
use super::user_input;
use crate::builtin;

#[derive(clap::Args)]
pub struct DescriptionFlags {
    #[arg(short, long, help = help(
        "A problem to start from: its number, Baekjoon URL, folder or file",
        "바탕으로 삼을 문제의 번호, 백준 주소, 폴더 또는 파일",
    ))]
    pub problem: Option<PathBuf>,

    #[arg(long, value_name = "FILE", help = help(
        "The statement's section on the input, pasted into a file, for the bounds and the names",
        "문제의 입력 설명을 붙여 넣은 파일. 여기서 범위와 이름을 읽음",
    ))]
    pub statement: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Basis {
    /// The problem has this description.
    Own,
    /// From the problem's validator.
    Learned,
    /// Nothing has checked it.
    Draft,
}

pub struct Described {
    pub text: String,
    pub basis: Basis,
    /// Those that the user named.
    pub samples: Vec<Sample>,
}

impl DescriptionFlags {
    /// The problem's own description, or else the learned one, or else a draft.
    pub fn describe(&self, samples: &[PathBuf], console: Console) -> Result<Described> {
        let problem = self
            .problem
            .as_ref()
            .map(|name| problem::open(name, None, builtin::for_checks()))
            .transpose()?;
        let problem = problem.unwrap_or_default();
        if samples.iter().chain(&self.statement).filter(|it| *it == Path::new("-")).count() > 1 {
            let message = message!(
                "only one file can be stdin",
                "표준 입력으로는 파일 하나만 받을 수 있습니다"
            );
            return Err(Fault::new(Kind::Usage, message).with_help(message!(
                "Save the samples in files, and name those.",
                "예제를 파일로 저장한 뒤 그 파일을 지정하세요."
            )));
        }
        let statement = self.statement.as_ref().map(|path| read_statement(path, console));
        let (statement, samples) = (statement.transpose()?, samples::read(samples, console)?);
        let (text, basis) = match &problem.description {
            Some(own) => (own.format.source().to_owned(), Basis::Own),
            None => match learned(&problem, console)? {
                Some(text) => (text, Basis::Learned),
                None => (draft(&problem, &samples, statement.as_deref(), console)?, Basis::Draft),
            },
        };
        if basis != Basis::Draft {
            warn_of_misfits(&Format::parse(&text)?, &samples, console);
            if statement.is_some() {
                console.note(&message!(
                    "The problem has its own bounds, so --statement was not used.",
                    "문제에 입력 조건이 이미 있어서 --statement는 쓰지 않았습니다."
                ));
            }
        }
        Ok(Described { text: ending_in_a_newline(text), basis, samples })
    }
}

fn learned(problem: &Problem, console: Console) -> Result<Option<String>> {
    if problem.validators.is_empty() {
        return Ok(None);
    }
    let learned = with_context(console, |context| check::learned_description(problem, context))?;
    if learned.is_none() {
        console.note(&message!(
            "Nothing could be learned from the validator, so only the samples are used.",
            "검증기에서 입력 형식을 알아내지 못해서 예제만 씁니다."
        ));
    }
    Ok(learned)
}

fn read_statement(path: &Path, console: Console) -> Result<String> {
    let statement = user_input::read(path, console)?;
    let objection = if statement.len() > learn::MAX_STATEMENT_BYTES {
        let largest = learn::MAX_STATEMENT_BYTES >> 10;
        message!(
            "a statement may have {largest} KiB at most",
            "문제 설명은 {largest} KiB까지만 읽을 수 있습니다"
        )
    } else if statement.contains('\0') {
        message!("it is not a text file", "텍스트 파일이 아닙니다")
    } else {
        return Ok(statement);
    };
    let name = user_input::name_of(path).display();
    Err(Fault::new(Kind::Input, objection).in_file(name).with_help(message!(
        "Paste only the sections on the input and its limits into a text file.",
        "입력과 제한 부분만 텍스트 파일에 붙여 넣으세요."
    )))
}

fn draft(
    problem: &Problem,
    samples: &[Sample],
    statement: Option<&str>,
    console: Console,
) -> Result<String> {
    let stored = stored_samples(problem)?;
    let inputs = samples.iter().map(|sample| &sample.input).chain(&stored);
    learn::draft(&inputs.map(String::as_str).collect::<Vec<_>>(), statement, console.locale)
}

/// The first of the problem's tests that are no larger than a sample may be.
fn stored_samples(problem: &Problem) -> Result<Vec<String>> {
    const MOST: usize = 20;
    let is_small = |path: &Path| {
        path.metadata().is_ok_and(|file| file.len() <= (samples::LARGEST_KIB as u64) << 10)
    };
    let inputs = problem.tests.iter().filter_map(|test| match &test.input {
        Content::Text(text) => Some(Ok(text.clone())),
        Content::File(path) if is_small(path) => Some(file::read_text(path, Kind::Problem)),
        Content::File(_) | Content::Output(_) => None,
    });
    inputs.take(MOST).map(|input| input.map(ending_in_a_newline)).collect()
}

fn warn_of_misfits(format: &Format, samples: &[Sample], console: Console) {
    for Sample { name, input, .. } in samples {
        if let Err(objection) = format.validate(input) {
            let why = objection.in_file(name).headline();
            console.warn(&message!(
                "a sample does not fit this description. {why}",
                "이 입력 형식에 맞지 않는 예제가 있습니다. {why}",
                why
            ));
        }
    }
}
