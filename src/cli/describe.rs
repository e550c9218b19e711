//! `banrye describe`

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use banrye_base::fault::Result;
use banrye_base::text::printable;

use super::console::Console;
use super::description::DescriptionFlags;
use super::locale::help;

#[derive(clap::Args)]
#[command(about = help(
    "Print a description of a problem's input, or draft one from its samples",
    "문제의 입력 형식을 출력합니다. 예제만 있으면 초안을 만듭니다",
))]
#[command(after_help = help(
    "Examples:
  banrye describe -p 1072
  banrye describe --statement page.txt > input.format
  banrye describe 1.in 2.in",
    "예:
  banrye describe -p 1072
  banrye describe --statement page.txt > input.format
  banrye describe 1.in 2.in",
))]
pub struct Arguments {
    #[arg(value_name = "SAMPLE", help = help(
        "The sample inputs, a file for each. With none, no -p and no page that has any, one is read from stdin",
        "예제 입력 파일. 예제마다 파일 하나. 이것도 -p도 예제가 있는 페이지도 없으면 표준 입력에서 읽음",
    ))]
    samples: Vec<PathBuf>,

    #[command(flatten)]
    flags: DescriptionFlags,
}

pub fn run(Arguments { mut samples, flags }: Arguments, console: Console) -> Result<u8> {
    if samples.is_empty() && flags.problem.is_none() && !flags.has_examples() {
        samples.push("-".into());
    }
    let text = flags.describe(&samples, console)?.text;
    // A file gets it to the byte, but its words are other people's and must not steer a terminal.
    let text = if io::stdout().is_terminal() { printable(&text) } else { text };
    io::stdout().write_all(text.as_bytes())?;
    Ok(0)
}
