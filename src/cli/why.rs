//! `banrye why`

use std::time::Duration;

use super::check::{self, search_heading, timer};
use super::console::Console;
use super::locale::help;
use crate::fault::Result;

#[derive(clap::Args)]
#[group(id = "why")]
#[command(about = help(
    "Check a solution, and look for a small change that makes it pass",
    "풀이를 채점하고, 어디를 조금 고치면 통과하는지 찾습니다",
))]
#[command(after_help = help(
    "Your file is never changed. Examples:
  banrye why 1931.py
  banrye why sol.cpp --reference brute.py --input-format input.format --edit-time 60",
    "내 파일은 바꾸지 않습니다. 예:
  banrye why 1931.py
  banrye why sol.cpp --reference brute.py --input-format input.format --edit-time 60",
))]
pub struct Arguments {
    #[command(flatten)]
    check: check::Arguments,

    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = timer)]
    #[arg(help_heading = search_heading(), help = help(
        "How long to try changes to the code",
        "코드를 바꿔 보는 데 쓸 시간(초)",
    ))]
    edit_time: Duration,
}

pub fn run(arguments: Arguments, console: Console) -> Result<u8> {
    check::run(arguments.check, Some(arguments.edit_time), console)
}
