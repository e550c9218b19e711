//! Problem 24467: yut for one.

mod board;
mod cases;
mod explain;
mod knife_edge;
mod lessons;
mod mistakes;
pub mod solver;
pub mod throw;
mod throws;

use std::io::{BufWriter, Write};
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_base::random::Random;
use banrye_base::text::{Message, message};
use banrye_engine::problem::builtin::{
    Behaviour, Diagnosis, MistakeFinder, Observe, Statement, TestMaker,
};

use self::throws::{Notation, Throws};
use super::Scanner;
use super::diagnosis::{Case, investigate};
use super::explanation::Explanation;
use super::roles::{Explainer, Solver};

pub struct Yut;

impl Statement for Yut {
    fn id(&self) -> &'static str {
        "24467"
    }

    fn title(&self) -> Message {
        message!("Yut for one", "혼자 두는 윷")
    }

    fn summary(&self) -> Message {
        message!(
            "Move one piece round the yut board by the throws given, taking each shortcut that it \
             lands on. Print WIN if it gets past home within ten turns, and LOSE if not.",
            "주어진 윷 결과대로 말 하나를 옮깁니다. 갈림길에 멈추면 지름길로 갑니다. 열 차례 안에 \
             출발점을 지나 완주하면 WIN, 못 하면 LOSE를 출력합니다."
        )
    }

    fn input_summary(&self) -> Message {
        message!(
            "one throw a line, such as `0111`; ten turns in at most 50 lines",
            "한 줄에 `0111` 같은 윷 결과 하나씩, 열 차례 (50줄 이하)"
        )
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(1)
    }

    fn memory_limit_mb(&self) -> u64 {
        512
    }

    fn input_format(&self) -> &'static str {
        include_str!("input.format")
    }
}

impl Solver for Yut {
    fn solve(&self, input: &mut Scanner, output: &mut BufWriter<dyn Write + '_>) -> Result<()> {
        Ok(writeln!(output, "{}", Throws::read(input, Notation::Sticks)?.outcome())?)
    }
}

impl Explainer for Yut {
    fn example(&self) -> Message {
        message!("mo geol gae gae", "모 걸 개 개")
    }

    fn explain(&self, input: &mut Scanner) -> Result<Vec<Explanation>> {
        Ok(vec![explain::explain(&Throws::read(input, Notation::SticksOrNames)?)])
    }

    fn explain_values(&self, input: &str) -> Option<Vec<String>> {
        // So many throws and the command before them fill 80 columns.
        const MOST: usize = 11;
        let throws = Throws::parse(input).filter(|throws| throws.0.len() <= MOST)?;
        Some(throws.0.iter().map(ToString::to_string).collect())
    }
}

impl TestMaker for Yut {
    fn fixed_tests(&self) -> Vec<(&'static str, String)> {
        cases::fixed().into_iter().map(|(name, throws)| (name, throws.input())).collect()
    }

    fn answer(&self, input: &str) -> Result<String> {
        self.solve_text(input)
    }

    fn search_input(&self, seed: u64, case: u64) -> String {
        cases::search(&mut Random::new(seed, case), case).input()
    }

    fn suspects_below(&self, failing: &str) -> Box<dyn Iterator<Item = String> + Send> {
        let count = Throws::parse(failing).map_or(0, |throws| throws.0.len());
        Box::new(cases::suspects_shorter_than(count).into_iter().map(|throws| throws.input()))
    }
}

impl MistakeFinder for Yut {
    fn diagnose(
        &self,
        counterexample: &str,
        seen: &Behaviour,
        run: &mut Observe,
    ) -> Option<Diagnosis> {
        let failed = Throws::parse(counterexample)?;
        investigate(mistakes::models(), &mistakes::probes(), (&failed, seen), run)
    }
}
