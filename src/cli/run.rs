//! `banrye run`

use std::path::PathBuf;
use std::sync::Arc;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::{ending_in_a_newline, message};
use banrye_engine::check::run_once;
use banrye_engine::context::Context;
use banrye_engine::problem::{self, Overrides};
use banrye_exec::process::Cancel;
use banrye_exec::program::{Isolation, LocalMachine};

use super::console::Console;
use super::locale::help;
use super::progress::Progress;
use super::run_flags::RunFlags;
use super::user_input;
use crate::builtin;
use crate::report::check::once;

#[derive(clap::Args)]
#[command(about = help(
    "Build a program and run it once, under a judge's limits",
    "프로그램을 빌드해서 채점할 때와 같은 제한으로 한 번 실행합니다",
))]
#[command(after_help = help(
    "Its output goes to stdout, and its time and memory to stderr. Examples:
  banrye run a.cpp --input 1.in
  echo 100 80 | banrye run Main.java -p 1072",
    "프로그램의 출력은 표준 출력으로, 시간과 메모리는 표준 오류로 나옵니다. 예:
  banrye run a.cpp --input 1.in
  echo 100 80 | banrye run Main.java -p 1072",
))]
pub struct Arguments {
    #[arg(value_name = "SOURCE", help = help("The program", "실행할 소스 파일"))]
    source: PathBuf,

    #[arg(long, value_name = "FILE", default_value = "-", hide_default_value = true, help = help(
        "Its input; by default stdin",
        "입력 파일. 지정하지 않으면 표준 입력",
    ))]
    input: PathBuf,

    #[arg(short, long, help = help(
        "The problem whose limits hold: its number, Baekjoon URL, folder or file",
        "제한을 가져올 문제의 번호, 백준 주소, 폴더 또는 파일",
    ))]
    problem: Option<PathBuf>,

    #[command(flatten)]
    running: RunFlags,
}

pub fn run(
    Arguments { source, input, problem, running }: Arguments,
    console: Console,
) -> Result<u8> {
    let source = running.source(&source);
    source.metadata()?;
    let problem = problem
        .map(|name| problem::open(&name, Some(&source.path), builtin::for_checks()))
        .transpose()?;
    let mut problem = problem.unwrap_or_default();
    running.added_to(Overrides::default()).apply(&mut problem)?;
    if problem.interactor.is_some() || problem.needs_interactor {
        let message = message!("this is an interactive problem", "인터랙티브 문제입니다");
        return Err(Fault::new(Kind::Usage, message).with_help(message!(
            "To hold one dialogue, use `banrye check` with --input FILE.",
            "대화를 한 번 실행하려면 `banrye check`에 --input FILE을 붙여 쓰세요."
        )));
    }
    // Before Ctrl-C is caught, as it must still end a wait for stdin.
    let input = ending_in_a_newline(user_input::read(&input, console)?);
    let (cancel, progress, guarded) =
        (Cancel::on_quit()?, Arc::new(Progress::new(console)), !running.no_guard);
    let machine = LocalMachine::open(Isolation { guarded, fresh_only: true }, &cancel)?;
    let ran =
        run_once(&source, problem, input, &Context::new(&machine, progress.clone(), &cancel, 1));
    progress.finish();
    match ran? {
        Ok(ran) => {
            let printed = String::from_utf8_lossy(&ran.run.printed);
            console.pass_on(&ran.run.stdout, &(printed.into_owned() + &ran.stderr))?;
            console.tell(&once::render(&ran, console.locale));
            Ok(ran.rejection.is_some().into())
        }
        Err(error) => {
            console.tell(&once::uncompiled(&error, console.locale));
            Ok(1)
        }
    }
}
