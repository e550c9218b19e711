//! The flags of `banrye check`.

use std::path::PathBuf;
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_base::text::ending_in_a_newline;
use banrye_engine::budget::{self, Allowance, Editing, Effort};
use banrye_engine::check::Plan;
use banrye_engine::problem::{Epsilon, Given, Home, Lookup, Materials, Order, Overrides};
use banrye_engine::search::GivenInput;
use banrye_exec::parallel::cores;

use crate::builtin;
use crate::cli::console::Console;
use crate::cli::description::statement_help;
use crate::cli::generate::seed_help;
use crate::cli::locale::help;
use crate::cli::problem_flags::{ProblemFlags, heading as problem_heading};
use crate::cli::run_flags::{RunFlags, heading as running_heading, number};
use crate::cli::user_input;

pub fn search_heading() -> &'static str {
    help("The search", "탐색")
}

#[derive(clap::Args)]
#[command(about = help(
    "Judge a solution, and find the smallest input that breaks it",
    "코드를 채점하고, 틀리는 가장 작은 입력을 찾습니다",
))]
#[command(after_help = help(
    "Examples:
  banrye check Main.java -p 1072
  banrye check mine.py --statement page.txt --reference blog.py
  banrye check sol.cpp --reference brute.py --input-format input.format
  banrye check sol.py -p my-problem --watch",
    "예:
  banrye check Main.java -p 1072
  banrye check mine.py --statement page.txt --reference blog.py
  banrye check sol.cpp --reference brute.py --input-format input.format
  banrye check sol.py -p my-problem --watch",
))]
pub struct Arguments {
    #[arg(value_name = "SOURCE", required = true, help = help(
        "The solutions. Without -p, each one's problem is taken from what lies beside it, or from \
         the number in its path",
        "채점할 소스 파일. -p가 없으면 옆에 있는 문제나 테스트, 또는 경로의 번호로 문제를 정함",
    ))]
    pub sources: Vec<PathBuf>,

    #[arg(long, conflicts_with = "input", help = help(
        "Run every stored test, and list each result",
        "저장된 테스트를 모두 실행하고 결과를 하나씩 표시",
    ))]
    all: bool,

    #[arg(long, value_name = "DIR", help = help(
        "Write the counterexample there, as a .in and a .out file. Of sources that vote, a few that fail them all, and a table",
        "반례를 이 폴더에 .in, .out 파일로 저장. 여러 코드를 서로 비교할 때는 틀린 코드를 모두 잡는 반례 몇 개와 표를 저장",
    ))]
    pub save: Option<PathBuf>,

    #[arg(long, help = help("Check again at every save", "파일을 저장할 때마다 다시 검사"))]
    pub watch: bool,

    #[arg(long, help = help("Print a line of JSON for each source", "소스마다 JSON 한 줄로 출력"))]
    pub json: bool,

    #[command(flatten)]
    pub flags: ProblemFlags,

    #[arg(long, value_name = "FILE", help_heading = problem_heading(), help = statement_help())]
    pub statement: Option<PathBuf>,

    #[arg(long = "sample", value_name = "FILE", help_heading = problem_heading(), help = help(
        "One more example input; give it once for each. An answer beside it, as 1.out is to 1.in, is taken too",
        "예제 입력 파일을 추가. 예제마다 한 번씩 씀. 1.in 옆의 1.out처럼 출력 파일이 있으면 함께 씀",
    ))]
    pub samples: Vec<PathBuf>,

    #[arg(long, value_name = "SOURCE", help_heading = problem_heading(), help = help(
        "A solution that you trust; it may be slow. Give several, and yours is wrong only where they agree",
        "믿을 수 있는 정답 코드. 느려도 됨. 여러 번 쓰면 그 코드들의 답이 모두 같은 입력만 반례로 삼음",
    ))]
    reference: Vec<PathBuf>,

    #[arg(long, value_name = "SOURCE", help_heading = problem_heading(), help = help(
        "A testlib-style checker, where many outputs are right",
        "정답이 여러 개일 때 쓸 testlib 방식의 체커",
    ))]
    checker: Option<PathBuf>,

    #[arg(long, value_name = "SOURCE", help_heading = problem_heading(), help = help(
        "A testlib-style interactor, for the solution to talk to",
        "내 코드와 대화할 testlib 방식의 인터랙터",
    ))]
    interactor: Option<PathBuf>,

    #[arg(long, value_name = "EPS", value_parser = epsilon, help_heading = problem_heading(), help = help(
        "Accept numbers within this absolute or relative error",
        "이 절대 또는 상대 오차 안의 수를 정답으로 인정",
    ))]
    float: Option<Epsilon>,

    #[arg(long, help_heading = problem_heading(), help = help(
        "Accept letters in either case",
        "대소문자가 달라도 정답으로 인정",
    ))]
    ignore_case: bool,

    #[arg(long, value_name = "deep", num_args = 0..=1, require_equals = true, value_parser = ["deep"], hide_possible_values = true)]
    #[arg(help_heading = problem_heading(), help = help(
        "Accept the list that a function returns in any order; with =deep, the lists within it too",
        "함수가 반환한 배열의 순서가 달라도 정답으로 인정. =deep을 붙이면 안쪽 배열의 순서도 무시",
    ))]
    any_order: Option<Option<String>>,

    #[arg(long, value_name = "FILE", help_heading = search_heading(), help = help(
        "Try this input only (- is stdin), and shrink it if it fails",
        "이 입력만 시험하고(-는 표준 입력), 틀리면 작게 줄임",
    ))]
    pub input: Option<PathBuf>,

    #[arg(long, value_name = "FILE", requires = "input", help_heading = search_heading(), help = help(
        "The answer to --input, where no reference can give it",
        "--input의 정답. 정답 코드로 구할 수 없을 때 씀",
    ))]
    pub expected: Option<PathBuf>,

    #[arg(long, value_name = "SECONDS", value_parser = timer)]
    #[arg(help_heading = search_heading(), help = help(
        "How long to search; 0 for no search. By default 3, or more to try all of a few inputs",
        "탐색할 시간(초). 0이면 탐색하지 않음. 기본은 3초이고, 가능한 입력이 적으면 모두 시험할 때까지 늘어남",
    ))]
    search_time: Option<Duration>,

    #[arg(long, value_name = "N", help_heading = search_heading(), help = help(
        "Search exactly N inputs instead, and those that they lead to, however long that takes",
        "시간과 상관없이 입력을 정확히 N개 시험(그 입력을 바꿔 만든 것은 따로 셈)",
    ))]
    cases: Option<u64>,

    #[arg(long, help_heading = search_heading(), help = help(
        "Make no inputs from what the validator allows; use only the problem's own generators",
        "검증기에서 알아낸 조건으로는 입력을 만들지 않고, 문제의 생성기만 씀",
    ))]
    no_learn: bool,

    #[arg(long, help_heading = search_heading(), help = help(
        "Search blindly: run no copies that count what the programs do",
        "실행 과정을 세는 사본을 쓰지 않고, 무작위로만 탐색",
    ))]
    no_feedback: bool,

    #[arg(long, value_name = "SECONDS", default_value = budget::SHRINKING.as_secs().to_string(), value_parser = timer)]
    #[arg(help_heading = search_heading(), help = help(
        "How long to shrink at most; 0 for no shrinking",
        "반례를 줄이는 데 쓸 최대 시간(초). 0이면 줄이지 않음",
    ))]
    shrink_time: Duration,

    #[arg(long, value_name = "N", default_value_t = 0, help_heading = search_heading(), help = seed_help())]
    seed: u64,

    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    #[arg(help_heading = search_heading(), help = help(
        "How many runs at once; by default one for each core",
        "동시에 실행할 프로세스 수. 지정하지 않으면 코어 수",
    ))]
    jobs: Option<u16>,

    #[command(flatten)]
    pub running: RunFlags,

    #[arg(long = "cold", help_heading = running_heading(), help = help(
        "Start a fresh process for every run",
        "매번 새 프로세스로 실행",
    ))]
    pub fresh_only: bool,
}

impl Arguments {
    /// `is_why`: an input alone is enough to trace.
    pub fn lookup(&self, materials: Materials, is_why: bool) -> Lookup {
        let (name, builtins) = (self.flags.problem.clone(), builtin::for_checks());
        let (overrides, given) = (self.overrides(), self.given(is_why));
        Lookup { name, home: Home::Own, materials, overrides, given, builtins }
    }

    fn overrides(&self) -> Overrides {
        Overrides {
            references: self.reference.clone(),
            checker: self.checker.clone(),
            float: self.float,
            interactor: self.interactor.clone(),
            ignore_case: self.ignore_case.then_some(true),
            order: (self.any_order.as_ref())
                .map(|depth| if depth.is_some() { Order::AnyAtAnyDepth } else { Order::Any }),
            ..self.running.added_to(self.flags.overrides())
        }
    }

    /// How much of a problem they make.
    fn given(&self, is_why: bool) -> Given {
        let has_answers =
            !self.reference.is_empty() || self.expected.is_some() || self.interactor.is_some();
        let (searches, has_input) = (self.flags.describe_inputs(), self.input.is_some());
        match has_answers {
            true if searches || has_input => Given::InputsAndAnswers,
            false if !searches && !(has_input && (is_why || self.checker.is_some())) => {
                Given::NoAnswers
            }
            _ => Given::Half,
        }
    }

    /// Reads `--input` and `--expected`.
    pub fn plan(&self, editing: Option<Editing>, console: Console) -> Result<Plan> {
        let read = |path: &PathBuf| user_input::read(path, console);
        let given = |path: &PathBuf| -> Result<GivenInput> {
            let text = ending_in_a_newline(read(path)?);
            let answer = self.expected.as_ref().map(read).transpose()?;
            Ok(GivenInput { path: user_input::name_of(path).to_owned(), text, answer })
        };
        let search = self.cases.map(Effort::Cases).or(self.search_time.map(Effort::Time));
        Ok(Plan {
            only: self.input.as_ref().map(given).transpose()?,
            earlier: Vec::new(),
            lists_tests: self.all,
            learns: !self.no_learn,
            allowance: Allowance {
                search: search.unwrap_or(Effort::Usual),
                shrinking: self.shrink_time,
                editing,
                counts: !self.no_feedback,
            },
            seed: self.seed,
            jobs: self.jobs.map_or_else(cores, usize::from),
        })
    }
}

pub fn timer(text: &str) -> Result<Duration, &'static str> {
    const LONGEST: f64 = 1e7;
    let expected = help("expected 0 to 10000000 seconds", "0초 이상 10000000초 이하여야 합니다");
    let seconds: f64 = number(text, expected)?;
    Duration::try_from_secs_f64(seconds).ok().filter(|_| seconds <= LONGEST).ok_or(expected)
}

fn epsilon(text: &str) -> Result<Epsilon, &'static str> {
    number(text, help("expected a number such as 1e-6", "1e-6처럼 0 이상의 수여야 합니다"))
}
