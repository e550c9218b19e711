//! The command line: arguments in, an exit code out. Each command has its own file.

mod check;
mod collection;
mod completions;
mod console;
mod describe;
mod description;
mod doctor;
mod explain;
mod generate;
mod list;
mod listen;
mod locale;
mod loopback;
mod new;
mod new_files;
mod open;
mod page_file;
mod problem_flags;
mod progress;
mod run;
mod run_flags;
mod samples;
mod solve;
mod usage;
mod user_input;
mod validate;
mod why;

use std::process::ExitCode;

use banrye_base::fault::Result;
use clap::{ColorChoice, Parser, Subcommand};

use self::console::Console;
use self::locale::help;

#[derive(Parser)]
#[command(name = "banrye", version, about = help(
    "Finds an input that breaks your solution to an online-judge problem, shrinks it, and \
     explains it.",
    "온라인 저지에서 틀린 내 코드의 반례를 찾아 작게 줄이고, 왜 틀렸는지 알려 줍니다.",
))]
#[command(after_help = help(
    "To begin:
  banrye open                          paste your code and the problem in a browser
  banrye doctor                        see which languages work here
  banrye collection add testcase.ac    once: get thousands of problems
  banrye check 1753.py                 find an input that breaks your solution
  banrye why 1753.py                   and look for the line to change
  banrye check a.py -p 1753 --watch    check again at every save",
    "처음이라면:
  banrye open                          브라우저에 코드와 문제를 붙여 넣어 반례 찾기
  banrye doctor                        쓸 수 있는 언어 확인하기
  banrye collection add testcase.ac    문제 수천 개 내려받기(한 번만)
  banrye check 1753.py                 내 코드의 반례 찾기
  banrye why 1753.py                   고칠 줄까지 찾기
  banrye check a.py -p 1753 --watch    저장할 때마다 다시 검사하기",
))]
struct Cli {
    #[command(subcommand)]
    command: Command,

    // Help and usage errors obey these two as well, so they are read before parsing: by `locale`
    // and by `usage`. Here they are declared and checked.
    #[arg(long = "locale", global = true, value_name = "LANGUAGE", value_parser = ["ko", "en"])]
    #[arg(display_order = 900, help = help(
        "The language to speak; by default the system's",
        "표시 언어. 지정하지 않으면 시스템 언어",
    ))]
    _locale: Option<String>,

    #[arg(long = "color", global = true, value_name = "WHEN", display_order = 901, help = help(
        "When to use colour; by default on a terminal, unless NO_COLOR is set",
        "색을 쓸지 여부. 지정하지 않으면 터미널에서만 쓰고, NO_COLOR가 있으면 쓰지 않음",
    ))]
    _color: Option<ColorChoice>,
}

#[derive(Subcommand)]
enum Command {
    Open(open::Arguments),
    Check(Box<check::Arguments>),
    Why(Box<why::Arguments>),
    Run(run::Arguments),
    Doctor(doctor::Arguments),
    Collection(collection::Arguments),
    New(new::Arguments),
    Listen(listen::Arguments),
    Describe(describe::Arguments),
    Gen(generate::Arguments),
    Validate(validate::Arguments),
    List(list::Arguments),
    Solve(solve::Arguments),
    Explain(explain::Arguments),
    Completions(completions::Arguments),
}

impl Command {
    fn run(self, console: Console) -> Result<u8> {
        match self {
            Command::Open(arguments) => open::run(arguments, console),
            Command::Check(arguments) => check::run(*arguments, None, console),
            Command::Why(arguments) => why::run(*arguments, console),
            Command::Run(arguments) => run::run(arguments, console),
            Command::Doctor(arguments) => doctor::run(arguments, console),
            Command::Collection(arguments) => collection::run(arguments, console),
            Command::New(arguments) => new::run(arguments, console),
            Command::Listen(arguments) => listen::run(arguments, console),
            Command::Describe(arguments) => describe::run(arguments, console),
            Command::Gen(arguments) => generate::run(arguments, console),
            Command::Validate(arguments) => validate::run(arguments, console),
            Command::List(arguments) => list::run(arguments, console),
            Command::Solve(arguments) => solve::run(arguments, console),
            Command::Explain(arguments) => explain::run(arguments, console),
            Command::Completions(arguments) => completions::run(arguments, console),
        }
    }
}

/// Runs the command that the process's arguments name.
pub fn run() -> ExitCode {
    banrye_exec::process::supervise_if_asked();
    let console = Console { locale: locale::chosen() };
    let outcome = usage::parse::<Cli>(console).and_then(|cli| match cli {
        Some(cli) => cli.command.run(console),
        None => Ok(0),
    });
    ExitCode::from(outcome.unwrap_or_else(|fault| {
        console.error(&fault);
        fault.kind.exit_code()
    }))
}
