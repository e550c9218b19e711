//! `banrye why`

use std::path::{Path, PathBuf};
use std::time::Duration;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;
use banrye_engine::budget::Editing;

use super::check::{self, Why, search_heading, timer};
use super::console::Console;
use super::locale::help;
use super::page_file;

#[derive(clap::Args)]
#[group(id = "why")]
#[command(about = help(
    "Check a solution, look for a small change that mends it, and show it at work",
    "코드를 채점하고, 고칠 곳을 찾고, 실행 과정을 보여 줍니다",
))]
#[command(after_help = help(
    "Your file is never changed. Examples:
  banrye why 1931.py
  banrye why 1931.py --input mine.txt --html why.html
  banrye why sol.cpp --reference brute.py --input-format input.format --edit-time 60",
    "내 파일은 바꾸지 않습니다. 예:
  banrye why 1931.py
  banrye why 1931.py --input mine.txt --html why.html
  banrye why sol.cpp --reference brute.py --input-format input.format --edit-time 60",
))]
pub struct Arguments {
    #[command(flatten)]
    check: check::Arguments,

    #[arg(long, value_name = "SECONDS", value_parser = timer)]
    #[arg(help_heading = search_heading(), help = help(
        "How long to try changes to the code. By default 3, or 12 if no condition was found",
        "코드를 바꿔 보는 데 쓸 시간(초). 기본값은 3이고, 틀리는 조건을 찾지 못했으면 12",
    ))]
    edit_time: Option<Duration>,

    #[arg(long, value_name = "FILE", help = help(
        "Also write a page that steps through the run; - prints it instead of the report",
        "실행 과정을 한 단계씩 넘겨 보는 웹 페이지도 저장. -를 쓰면 결과 대신 페이지를 출력",
    ))]
    html: Option<PathBuf>,
}

pub fn run(arguments: Arguments, console: Console) -> Result<u8> {
    let Arguments { check, edit_time, html } = arguments;
    if let Some(path) = &html {
        check_page(path, &check)?;
    }
    check::run(
        check,
        Some(Why { editing: edit_time.map_or(Editing::Usual, Editing::Time), html }),
        console,
    )
}

fn check_page(path: &Path, check: &check::Arguments) -> Result<()> {
    let refusal = if check.sources.len() > 1 {
        message!(
            "a page shows one source; give only one with --html",
            "페이지에는 소스 하나만 담깁니다. --html을 쓸 때는 하나만 주세요"
        )
    } else if page_file::is_stdout(path) && (check.json || check.watch) {
        message!(
            "with --json or --watch, --html needs a file's name",
            "--json이나 --watch와 함께 쓰려면 --html에 파일 이름을 주세요"
        )
    } else {
        return page_file::check_place(path);
    };
    Err(Fault::new(Kind::Usage, refusal))
}
