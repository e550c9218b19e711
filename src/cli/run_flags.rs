//! The flags that say how a solution is built and run, for `check`, `why` and `run` alike.

use std::path::Path;

use banrye_base::text::split_words;
use banrye_engine::problem::{Megabytes, OnlineJudge, Overrides, Seconds};
use banrye_exec::program::Source;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::locale::help;

pub fn heading() -> &'static str {
    help("Running", "실행")
}

#[derive(clap::Args)]
pub struct RunFlags {
    #[arg(long, value_name = "NAME", help_heading = heading(), help = help(
        "c, cpp, java, kotlin, python, pypy, node, rust, go or csharp; by default from the extension",
        "c, cpp, java, kotlin, python, pypy, node, rust, go, csharp 중 하나. 지정하지 않으면 확장자로 정함",
    ))]
    lang: Option<String>,

    #[arg(long = "flags", value_name = "FLAGS", allow_hyphen_values = true, value_parser = words)]
    #[arg(help_heading = heading(), help = help(
        "More flags for the solution's compiler, as in \"-std=c++17 -DLOCAL\"",
        "코드를 컴파일할 때 덧붙일 옵션. 예: \"-std=c++17 -DLOCAL\"",
    ))]
    compiler_flags: Vec<Words>,

    #[arg(long, value_name = "NAME", value_parser = judge(), ignore_case = true, help_heading = heading(), help = help(
        "Whose rules hold for limits and outputs; by default the problem's, a function's own site, or else boj",
        "제한과 출력 비교를 어느 채점 사이트의 규칙으로 할지. 지정하지 않으면 문제나 함수의 모양을 따르고, 모르면 boj",
    ))]
    judge: Option<OnlineJudge>,

    #[arg(long, value_name = "SECONDS", value_parser = time_limit, help_heading = heading(), help = help(
        "The time limit, with no bonus for the language",
        "시간 제한(초). 언어별 추가 시간 없음",
    ))]
    time_limit: Option<Seconds>,

    #[arg(long, value_name = "MB", value_parser = memory_limit, help_heading = heading(), help = help(
        "The memory limit, with no bonus for the language",
        "메모리 제한(MB). 언어별 추가 메모리 없음",
    ))]
    memory_limit: Option<Megabytes>,

    #[arg(long, help_heading = heading(), help = help(
        "Let programs write anywhere and use the network",
        "프로그램이 아무 곳에나 쓰고 네트워크를 쓰도록 허용",
    ))]
    pub no_guard: bool,
}

#[derive(Clone)]
struct Words(Vec<String>);

impl RunFlags {
    pub fn source(&self, path: &Path) -> Source {
        let flags = self.compiler_flags.iter().flat_map(|words| words.0.clone()).collect();
        Source { language: self.lang.clone(), ..Source::new(path) }.with_users_flags(flags)
    }

    pub fn added_to(&self, overrides: Overrides) -> Overrides {
        Overrides {
            judge: self.judge,
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
            ..overrides
        }
    }
}

fn words(line: &str) -> Result<Words, &'static str> {
    split_words(line)
        .map(Words)
        .ok_or(help("a quote is not closed", "닫히지 않은 따옴표가 있습니다"))
}

fn judge() -> impl TypedValueParser<Value = OnlineJudge> {
    PossibleValuesParser::new(OnlineJudge::ALL.map(|it| it.name)).try_map(OnlineJudge::try_from)
}

pub fn number<T: TryFrom<f64>>(text: &str, expected: &'static str) -> Result<T, &'static str> {
    text.parse::<f64>().ok().and_then(|number| number.try_into().ok()).ok_or(expected)
}

fn time_limit(text: &str) -> Result<Seconds, &'static str> {
    number(text, help("expected 0.001 to 86400 seconds", "0.001초 이상 86400초 이하여야 합니다"))
}

fn memory_limit(text: &str) -> Result<Megabytes, &'static str> {
    number(text, help("expected 1 to 1000000 MB", "1 MB 이상 1000000 MB 이하여야 합니다"))
}
