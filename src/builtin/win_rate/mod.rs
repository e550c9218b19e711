//! Problem 1072: raising a win rate.

mod arithmetic;
mod cases;
mod explain;
mod lessons;
mod mistakes;
mod program;
mod record;
pub mod solver;

use std::io::{BufWriter, Write};
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_base::random::Random;
use banrye_base::text::{Message, message};
use banrye_engine::problem::builtin::{
    Behaviour, Diagnosis, MistakeFinder, Observe, Statement, TestMaker,
};

use super::Scanner;
use super::diagnosis::{Case, investigate};
use super::explanation::Explanation;
use super::roles::{Explainer, Solver};

pub struct WinRate;

impl Statement for WinRate {
    fn id(&self) -> &'static str {
        "1072"
    }

    fn title(&self) -> Message {
        message!("Raising a win rate", "승률 올리기")
    }

    fn summary(&self) -> Message {
        message!(
            "You have won Y of X games, and your win rate is shown in whole percent, rounded down. \
             Print the fewest further wins that change it, or -1 if none do.",
            "X판 중 Y판을 이겼고, 승률은 소수점 아래를 버린 퍼센트로 나타냅니다. 앞으로 최소 몇 \
             판을 더 이겨야 승률이 바뀌는지 출력합니다. 바뀔 수 없으면 -1을 출력합니다."
        )
    }

    fn input_summary(&self) -> Message {
        message!(
            "one line `X Y` with 1 ≤ X ≤ 10^9 and 0 ≤ Y ≤ X",
            "한 줄에 `X Y` (1 ≤ X ≤ 10^9, 0 ≤ Y ≤ X)"
        )
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(2)
    }

    fn memory_limit_mb(&self) -> u64 {
        128
    }

    fn input_format(&self) -> &'static str {
        include_str!("input.format")
    }
}

impl Solver for WinRate {
    fn solve(&self, input: &mut Scanner, output: &mut BufWriter<dyn Write + '_>) -> Result<()> {
        Ok(writeln!(output, "{}", record::read(input)?.right())?)
    }
}

impl Explainer for WinRate {
    fn example(&self) -> Message {
        Message::verbatim("100 80")
    }

    fn explain(&self, input: &mut Scanner) -> Result<Vec<Explanation>> {
        Ok(vec![explain::explain(record::read(input)?)])
    }

    fn explain_values(&self, input: &str) -> Option<Vec<String>> {
        record::parse(input).map(|record| vec![record.played.to_string(), record.won.to_string()])
    }
}

impl TestMaker for WinRate {
    fn fixed_tests(&self) -> Vec<(&'static str, String)> {
        cases::fixed().into_iter().map(|(name, record)| (name, record.input())).collect()
    }

    fn answer(&self, input: &str) -> Result<String> {
        self.solve_text(input)
    }

    fn search_input(&self, seed: u64, case: u64) -> String {
        cases::search(&mut Random::new(seed, case), case).input()
    }

    fn suspects_below(&self, failing: &str) -> Box<dyn Iterator<Item = String> + Send> {
        let bound = record::parse(failing).map(cases::size);
        let suspects = cases::suspects().into_iter();
        let smaller = suspects.take_while(move |&record| Some(cases::size(record)) < bound);
        Box::new(smaller.map(|record| record.input()))
    }
}

impl MistakeFinder for WinRate {
    fn diagnose(
        &self,
        counterexample: &str,
        seen: &Behaviour,
        run: &mut Observe,
    ) -> Option<Diagnosis> {
        let failed = record::parse(counterexample).filter(|it| it.played <= record::MOST_GAMES)?;
        investigate(mistakes::models(failed, seen), &mistakes::probes(), (&failed, seen), run)
    }
}
