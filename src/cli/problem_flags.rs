//! The flags that say what a problem's inputs are, for `check`, `gen` and `validate` alike.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use banrye_base::fault::{Fault, Kind, Result};
use banrye_base::text::message;
use banrye_engine::context::Context;
use banrye_engine::judge::Validators;
use banrye_engine::problem::{self, Overrides, Problem};
use banrye_exec::parallel::cores;
use banrye_exec::process::Cancel;
use banrye_exec::program::{Isolation, LocalMachine};

use super::console::Console;
use super::locale::help;
use super::progress::Progress;
use crate::builtin;

pub fn heading() -> &'static str {
    help("The problem", "문제")
}

#[derive(clap::Args)]
pub struct ProblemFlags {
    #[arg(short, long, help_heading = heading(), help = help(
        "A Baekjoon number, a name such as programmers/42862, leetcode/53 or swea/2001, a \
         problem's URL, or its folder or file",
        "백준 문제 번호, programmers/42862·leetcode/53·swea/2001 같은 이름, 문제 주소, 또는 문제 폴더나 파일",
    ))]
    pub problem: Option<PathBuf>,

    #[arg(long, value_name = "FILE", help_heading = heading(), help = help(
        "A description of the input, to make, validate and shrink inputs by",
        "입력 형식을 적은 파일. 입력을 만들고 검증하고 줄일 때 씀",
    ))]
    input_format: Option<PathBuf>,

    #[arg(long, value_name = "SOURCE", help_heading = heading(), help = help(
        "A program that prints an input, given a seed as its last argument. Others go before it, as in \"gen.py 10 5\"",
        "시드를 마지막 인자로 받아 입력을 출력하는 생성기. 다른 인자는 \"gen.py 10 5\"처럼 함께 적음",
    ))]
    generator: Option<PathBuf>,

    #[arg(long, value_name = "SOURCE", help_heading = heading(), help = help(
        "A program that exits with 0 if its input is legal",
        "올바른 입력이면 0으로 종료하는 검증기",
    ))]
    validator: Option<PathBuf>,
}

impl ProblemFlags {
    pub fn overrides(&self) -> Overrides {
        Overrides {
            input_format: self.input_format.clone(),
            generator: self
                .generator
                .as_ref()
                .map(|line| problem::with_arguments(Path::new(""), line)),
            validator: self.validator.clone(),
            ..Overrides::default()
        }
    }

    pub fn describe_inputs(&self) -> bool {
        [&self.input_format, &self.generator, &self.validator].iter().any(|it| it.is_some())
    }

    /// Calls `work` with the problem and its validators. With no flag, it is the current folder's.
    pub fn with_problem<T>(
        &self,
        console: Console,
        work: impl FnOnce(&Problem, &Validators, &Context) -> Result<T>,
    ) -> Result<T> {
        let mut problem = match &self.problem {
            Some(name) => problem::open(name, None, builtin::for_checks())?,
            None if self.describe_inputs() => Problem::default(),
            None if Path::new("problem.toml").exists() => {
                problem::open(Path::new("."), None, builtin::for_checks())?
            }
            None => {
                let message = message!("which problem?", "어떤 문제인지 알 수 없습니다");
                return Err(Fault::new(Kind::Usage, message).with_help(problem::ways_on(message!(
                    "Name it with -p, or describe its input with --input-format FILE. Or:",
                    "-p로 문제를 지정하거나 --input-format FILE로 입력 형식을 알려 주세요. 또는:"
                ))));
            }
        };
        self.overrides().apply(&mut problem)?;
        problem.draft(None)?;
        problem.warnings().iter().for_each(|warning| console.warn(warning));
        with_context(console, |context| {
            work(&problem, &Validators::new(&problem, context), context)
        })
    }
}

/// Calls `work` with what builds and runs a problem's programs. Learning is timed and then
/// cached for `check`, so it gets the cores and the warm runs that it would have there.
pub fn with_context<T>(console: Console, work: impl FnOnce(&Context) -> Result<T>) -> Result<T> {
    let (cancel, progress) = (Cancel::default(), Arc::new(Progress::new(console)));
    let machine = LocalMachine::open(Isolation { guarded: true, fresh_only: false }, &cancel)?;
    let outcome = work(&Context::new(&machine, progress.clone(), &cancel, cores()));
    progress.finish();
    outcome
}
