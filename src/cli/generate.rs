//! `banrye gen`

use std::io::{self, Write};

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;
use banrye_engine::search::{Inputs, Made};
use banrye_exec::program::Start;

use super::console::Console;
use super::locale::help;
use super::problem_flags::ProblemFlags;

#[derive(clap::Args)]
#[command(about = help("Print an input that the search tries", "탐색에서 쓰는 입력을 하나 출력합니다"))]
#[command(after_help = help(
    "Examples:
  banrye gen -p 1072 --case 7
  banrye gen --input-format input.format --seed 1 --case 30",
    "예:
  banrye gen -p 1072 --case 7
  banrye gen --input-format input.format --seed 1 --case 30",
))]
pub struct Arguments {
    #[arg(long, value_name = "N", default_value_t = 0, help = seed_help())]
    seed: u64,

    #[arg(long, value_name = "I", default_value_t = 0, help = help(
        "Which of the search's inputs, counted from 0",
        "탐색의 몇 번 입력인지. 0부터 셈",
    ))]
    case: u64,

    #[command(flatten)]
    flags: ProblemFlags,
}

pub fn seed_help() -> &'static str {
    help("Another seed gives other inputs", "시드. 바꾸면 다른 입력이 만들어짐")
}

pub fn run(Arguments { seed, case, flags }: Arguments, console: Console) -> Result<u8> {
    let input = flags.with_problem(console, |problem, validators, context| {
        let inputs = Inputs::new(problem, validators, context, seed);
        if inputs.learns_at().is_some_and(|first| case >= first) {
            inputs.learn()?;
        }
        if !inputs.may_exist() {
            let message = message!(
                "this problem has no way to make inputs",
                "이 문제에는 입력을 만들 방법이 없습니다"
            );
            return Err(Fault::new(Kind::Usage, message).with_help(message!(
                "Add --input-format FILE or --generator SOURCE.",
                "--input-format FILE이나 --generator SOURCE를 붙이세요."
            )));
        }
        match inputs.make(case, usize::MAX, Start::Fresh)? {
            Made::Input(input, _) => Ok(input),
            Made::Illegal(fault) => Err(fault),
            Made::Skipped => {
                let message = message!(
                    "the search skips case {case}: the validator refuses it, or it is too large",
                    "{case}번 입력은 검증기가 거부하거나 너무 커서 탐색에서 건너뜁니다"
                );
                Err(Fault::new(Kind::Problem, message)
                    .with_help(message!("Try another --case.", "다른 --case를 써 보세요.")))
            }
        }
    })?;
    // Data, not a report: no colour filter may touch it.
    io::stdout().write_all(input.as_bytes())?;
    Ok(0)
}
