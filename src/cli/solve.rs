//! `banrye solve`

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;

use super::console::Console;
use super::locale::help;
use super::user_input;
use crate::builtin::{self, Builtin, Scanner, Stream};

#[derive(clap::Args)]
#[command(about = help("Print the right answer to an input", "입력에 대한 정답을 출력합니다"))]
#[command(after_help = help(
    "Examples:
  banrye solve 1011 input.txt
  echo 100 80 | banrye solve 1072",
    "예:
  banrye solve 1011 input.txt
  echo 100 80 | banrye solve 1072",
))]
pub struct Arguments {
    #[arg(help = id_help())]
    id: String,

    #[arg(help = help(
        "The input, as the judge gives it; stdin if left out or -",
        "채점 입력과 같은 형식의 파일. 생략하거나 -를 쓰면 표준 입력",
    ))]
    file: Option<PathBuf>,
}

pub fn id_help() -> String {
    let ids: Vec<&str> = builtin::all().iter().map(|problem| problem.id()).collect();
    format!("{}: {}", help("The problem", "문제 번호"), ids.join(", "))
}

pub fn run(arguments: Arguments, console: Console) -> Result<u8> {
    let problem = builtin::find(&arguments.id)?;
    let mut input = match arguments.file.filter(|path| path != Path::new("-")) {
        Some(path) => {
            let file = File::open(&path);
            let file = file.map_err(|error| Fault::unreadable(Kind::Input, &path, &error))?;
            Scanner::new(file, Stream::File(path))?
        }
        None => standard_input(console)?,
    };
    let mut output = BufWriter::with_capacity(32 * 1024, io::stdout().lock());
    let solved = problem.solve(&mut input, &mut output);
    // The answers before a bad line are right, and come out before the error does.
    let flushed = output.flush();
    solved.map_err(|fault| with_input_help(fault, problem))?;
    flushed?;
    if let Some(warning) = input.warning() {
        console.warn(warning);
    }
    Ok(0)
}

pub fn standard_input(console: Console) -> Result<Scanner<'static>> {
    Scanner::new(user_input::stdin(console), Stream::Stdin)
}

pub fn with_input_help(fault: Fault, problem: &dyn Builtin) -> Fault {
    if fault.kind != Kind::Input {
        return fault;
    }
    let (id, shape) = (problem.id(), problem.input_summary());
    fault.with_help(message!("the input of {id} is {shape}", "{id}번의 입력 형식: {shape}", shape))
}
