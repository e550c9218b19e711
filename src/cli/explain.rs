//! `banrye explain`

use std::path::PathBuf;

use banrye_base::fault::{Fault, Result};
use banrye_base::text::message;

use super::console::Console;
use super::locale::help;
use super::page_file;
use super::solve::{id_help, standard_input, with_input_help};
use crate::builtin::{self, Builtin, Scanner, Stream};
use crate::report::explanation::{page, terminal};

#[derive(clap::Args)]
#[command(about = help("Work an input out, step by step", "내장 문제의 답을 구하는 과정을 해설합니다"))]
#[command(after_help = help(
    "Examples:
  banrye explain 1011 0 10
  banrye explain 1072 100 80 --html rate.html
  banrye explain 24467 mo geol gae gae
  banrye explain 24467 < input.txt",
    "예:
  banrye explain 1011 0 10
  banrye explain 1072 100 80 --html rate.html
  banrye explain 24467 모 걸 개 개
  banrye explain 24467 < input.txt",
))]
pub struct Arguments {
    #[arg(help = id_help())]
    id: String,

    #[arg(value_name = "VALUE", allow_negative_numbers = true, help = help(
        "The values to work out; without any, the judge's input is read from stdin",
        "풀어 볼 값. 생략하면 표준 입력에서 채점 입력 형식으로 읽음",
    ))]
    values: Vec<String>,

    #[arg(long, value_name = "FILE", help = help(
        "Write a page with pictures instead; - for stdout",
        "그림이 있는 웹 페이지로 저장. -를 쓰면 표준 출력",
    ))]
    html: Option<PathBuf>,
}

pub fn run(arguments: Arguments, console: Console) -> Result<u8> {
    let (problem, locale) = (builtin::find(&arguments.id)?, console.locale);
    let values = arguments.values.join(" ");
    let mut input = if arguments.values.is_empty() {
        standard_input(console)?
    } else {
        Scanner::new(values.as_bytes(), Stream::Arguments)?
    };
    let explained = problem.explain(&mut input).map_err(|fault| {
        let is_about_values = input.is_arguments() || input.line() == 0;
        if is_about_values { with_example(fault, problem) } else { with_input_help(fault, problem) }
    })?;
    match arguments.html {
        None => console.print(&terminal(problem, &explained, locale))?,
        Some(path) => page_file::write(&path, &page(problem, &explained, locale), console)?,
    }
    if let Some(warning) = input.warning() {
        console.warn(warning);
    }
    Ok(0)
}

fn with_example(fault: Fault, problem: &dyn Builtin) -> Fault {
    let (id, example) = (problem.id(), problem.example());
    fault.with_help(message!(
        "give the values, as in `banrye explain {id} {example}`,\n\
         or a file, as in `banrye explain {id} < input.txt`",
        "`banrye explain {id} {example}`처럼 값을 쓰거나,\n\
         `banrye explain {id} < input.txt`처럼 파일을 넘겨 주세요",
        example
    ))
}
