//! `banrye validate`

use std::path::PathBuf;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{ending_in_a_newline, message};
use banrye_exec::program::Start;

use super::console::Console;
use super::locale::help;
use super::problem_flags::ProblemFlags;
use super::user_input;
use crate::report;

#[derive(clap::Args)]
#[command(about = help(
    "Say whether an input is legal, and if not, where and why",
    "입력이 조건에 맞는지, 아니라면 어디가 왜 틀렸는지 알려 줍니다",
))]
#[command(after_help = help(
    "Examples:
  banrye validate -p 1072 input.txt
  banrye validate --input-format input.format test/*.in",
    "예:
  banrye validate -p 1072 input.txt
  banrye validate --input-format input.format test/*.in",
))]
pub struct Arguments {
    #[arg(value_name = "FILE", default_value = "-", help = help(
        "The inputs; - is stdin",
        "검증할 입력 파일. -는 표준 입력",
    ))]
    files: Vec<PathBuf>,

    #[command(flatten)]
    flags: ProblemFlags,
}

pub fn run(Arguments { files, flags }: Arguments, console: Console) -> Result<u8> {
    flags.with_problem(console, |problem, validators, _| {
        if problem.description.is_none() && problem.validators.is_empty() {
            let message = message!(
                "this problem does not say what a legal input is",
                "이 문제에는 입력 조건이 적혀 있지 않습니다"
            );
            return Err(Fault::new(Kind::Usage, message).with_help(message!(
                "Add --input-format FILE or --validator SOURCE.",
                "--input-format FILE이나 --validator SOURCE를 붙이세요."
            )));
        }
        let mut exit_code = 0;
        for path in &files {
            let name = user_input::name_of(path).display().to_string();
            let input = user_input::read(path, console).map(ending_in_a_newline);
            match input.and_then(|input| validators.objection(&input, &problem.rules, Start::Fresh))
            {
                Ok(objection) => {
                    exit_code = exit_code.max(u8::from(objection.is_some()));
                    console.print(&report::fault::legality(&name, objection, console.locale))?;
                }
                Err(fault) => {
                    exit_code = exit_code.max(fault.kind.exit_code());
                    console.error(&fault);
                }
            }
        }
        Ok(exit_code)
    })
}
