//! The input description that `describe` prints and `new` saves.

use std::path::PathBuf;

use banrye_base::fault::{Kind, Result};
use banrye_base::file;
use banrye_base::text::{ending_in_a_newline, message};
use banrye_base::value::Value;
use banrye_engine::check;
use banrye_engine::problem::{self, Materials, Overrides, Problem};
use banrye_format::Description;
use banrye_format::learn::{Calling, Page};

use super::console::Console;
use super::locale::help;
use super::problem_flags::with_context;
use super::samples::{self, Sample};
use crate::builtin;

#[derive(clap::Args)]
pub struct DescriptionFlags {
    #[arg(short, long, help = help(
        "A problem to start from: its number, Baekjoon URL, folder or file",
        "바탕으로 삼을 문제의 번호, 백준 주소, 폴더 또는 파일",
    ))]
    pub problem: Option<PathBuf>,

    #[arg(long, value_name = "FILE", help = statement_help())]
    pub statement: Option<PathBuf>,

    #[arg(long, value_name = "SOURCE", help = help(
        "A solution that you trust; it may be slow. A draft takes the shape that it reads. Give it once for each",
        "믿을 수 있는 정답 코드. 느려도 되고, 여러 번 써도 됨. 초안은 이 코드가 읽는 모양을 따름",
    ))]
    pub reference: Vec<PathBuf>,
}

pub fn statement_help() -> &'static str {
    help(
        "The problem's page: copied from the browser into a file, saved as HTML, or a README. It gives the examples, the bounds and the limits",
        "문제 페이지. 브라우저에서 복사해 붙여 넣은 파일, 저장한 HTML 또는 README. 여기서 예제와 범위, 제한을 읽음",
    )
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
    pub materials: Materials,
}

impl DescriptionFlags {
    /// One on stdin cannot be looked at twice, and leaves no room there for a sample.
    pub fn has_examples(&self) -> bool {
        self.statement.as_deref().is_some_and(|path| {
            let page = || Page::read(&file::read_text(path, Kind::Input)?);
            !path.is_file() || page().map_or(true, |it| !it.examples.is_empty())
        })
    }

    /// The problem's own description, or else the learned one, or else a draft.
    pub fn describe(&self, samples: &[PathBuf], console: Console) -> Result<Described> {
        let problem = self
            .problem
            .as_ref()
            .map(|name| problem::open(name, None, builtin::for_checks()))
            .transpose()?;
        let mut problem = problem.unwrap_or_default();
        let (materials, samples) = samples::materials(self.statement.as_deref(), samples, console)?;
        let (text, basis) = match &problem.description {
            Some(own) => (own.source().to_owned(), Basis::Own),
            None => match learned(&problem, console)? {
                Some(text) => (text, Basis::Learned),
                None => {
                    materials.add_to(&mut problem);
                    (self.draft(problem, console)?, Basis::Draft)
                }
            },
        };
        if basis != Basis::Draft {
            warn_of_misfits(&Description::parse(&text)?, &samples, console);
            if self.statement.is_some() {
                console.note(&message!(
                    "The problem has its own bounds, so --statement was not used.",
                    "문제에 입력 조건이 이미 있어서 --statement는 쓰지 않았습니다."
                ));
            }
        }
        Ok(Described { text: ending_in_a_newline(text), basis, samples, materials })
    }

    fn draft(&self, mut problem: Problem, console: Console) -> Result<String> {
        Overrides { references: self.reference.clone(), ..Overrides::default() }
            .apply(&mut problem)?;
        if problem.references.is_empty() {
            let calling = arguments_in(&problem.samples()?);
            let page = problem.page.get_or_insert_default();
            page.calling = page.calling.take().or(calling);
        }
        let draft = with_context(console, |context| check::drafted_description(problem, context))?;
        Ok(draft.get(console.locale).to_owned())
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

/// With no function to tell by, samples are a function's if they are JSON, with a list or a string.
fn arguments_in(samples: &[String]) -> Option<Calling> {
    let values: Vec<Vec<Value>> =
        samples.iter().map(|it| Value::parse_all(it).ok()).collect::<Option<_>>()?;
    let is_json = values.iter().flatten().any(|it| it.text().starts_with(['[', '"']));
    let names = (1..=values.first()?.len()).map(|it| format!("x{it}"));
    is_json.then(|| Calling::Arguments(names.collect()))
}

fn warn_of_misfits(description: &Description, samples: &[Sample], console: Console) {
    for Sample { name, input, .. } in samples {
        if let Err(objection) = description.validate(input) {
            let why = objection.in_file(name).headline();
            console.warn(&message!(
                "a sample does not fit this description. {why}",
                "이 입력 형식에 맞지 않는 예제가 있습니다. {why}",
                why
            ));
        }
    }
}
