//! Problem 1011: the fewest jumps.

mod cases;
mod explain;
mod float;
mod lessons;
mod mistakes;
mod route;
pub mod solver;
mod trips;

use std::io::{BufWriter, Write};
use std::time::Duration;

use banrye_base::fault::Result;
use banrye_base::random::Random;
use banrye_base::text::{Message, message};
use banrye_engine::problem::builtin::{
    Behaviour, Diagnosis, MistakeFinder, Observe, Statement, TestMaker,
};

use self::trips::Trip;
use super::Scanner;
use super::diagnosis::investigate;
use super::explanation::Explanation;
use super::roles::{Explainer, Solver};

pub struct Jumps;

impl Statement for Jumps {
    fn id(&self) -> &'static str {
        "1011"
    }

    fn title(&self) -> Message {
        message!("The fewest jumps", "가장 적은 점프")
    }

    fn summary(&self) -> Message {
        message!(
            "Travel from x to y. The first and the last jump have length 1, and each differs from \
             the one before by at most 1. Print the fewest jumps.",
            "x에서 y까지 점프해서 갑니다. 첫 점프와 마지막 점프의 길이는 1이고, 길이는 한 번에 \
             1까지만 늘리거나 줄일 수 있습니다. 가장 적은 점프 횟수를 출력합니다."
        )
    }

    fn input_summary(&self) -> Message {
        message!(
            "T, then T lines `x y` with 0 ≤ x < y < 2^31",
            "첫 줄에 T, 이어서 T줄에 `x y` (0 ≤ x < y < 2^31)"
        )
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(2)
    }

    fn memory_limit_mb(&self) -> u64 {
        512
    }

    fn input_format(&self) -> &'static str {
        include_str!("input.format")
    }
}

impl Solver for Jumps {
    fn solve(&self, input: &mut Scanner, output: &mut BufWriter<dyn Write + '_>) -> Result<()> {
        let mut digits = itoa::Buffer::new();
        trips::read(input, |trip, input| {
            output.write_all(digits.format(solver::jumps_for(trip.distance())).as_bytes())?;
            output.write_all(b"\n")?;
            if input.is_drained() {
                output.flush()?;
            }
            Ok(())
        })
    }
}

impl Explainer for Jumps {
    fn example(&self) -> Message {
        Message::verbatim("0 10")
    }

    fn explain(&self, input: &mut Scanner) -> Result<Vec<Explanation>> {
        let mut explained = Vec::new();
        let mut count = 0;
        trips::read(input, |trip, _| {
            count += 1;
            if count <= cases::MOST_TRIPS {
                explained.push(explain::explain(trip));
            }
            Ok(())
        })?;
        if count > cases::MOST_TRIPS {
            let shown = explained.len();
            input.warn_instead(message!(
                "only the first {shown} of {count} trips are explained; `banrye solve` answers all",
                "케이스 {count}개 중 처음 {shown}개만 해설했습니다. 전체 답은 `banrye solve`로 보세요"
            ));
        }
        Ok(explained)
    }

    fn explain_values(&self, input: &str) -> Option<Vec<String>> {
        match trips::parse(input)?[..] {
            [Trip { from, to }] => Some(vec![from.to_string(), to.to_string()]),
            _ => None,
        }
    }
}

impl TestMaker for Jumps {
    fn fixed_tests(&self) -> Vec<(&'static str, String)> {
        cases::fixed().into_iter().map(|(name, trips)| (name, trips::write(&trips))).collect()
    }

    fn answer(&self, input: &str) -> Result<String> {
        self.solve_text(input)
    }

    fn search_input(&self, seed: u64, case: u64) -> String {
        trips::write(&cases::search(&mut Random::new(seed, case), case))
    }

    fn suspects_below(&self, failing: &str) -> Box<dyn Iterator<Item = String> + Send> {
        let bound = match trips::parse(failing).as_deref() {
            Some([only]) => only.from.unsigned_abs().saturating_add(only.to.unsigned_abs()),
            Some([_, _, ..]) => u64::MAX,
            _ => 0,
        };
        let distances = cases::suspects().take_while(move |&distance| distance < bound);
        Box::new(distances.map(|distance| trips::write(&[Trip::new(0, distance)])))
    }
}

impl MistakeFinder for Jumps {
    fn diagnose(
        &self,
        counterexample: &str,
        seen: &Behaviour,
        run: &mut Observe,
    ) -> Option<Diagnosis> {
        let trips =
            trips::parse(counterexample).filter(|trips| trips.iter().all(|it| it.is_legal()))?;
        investigate(mistakes::models(), &mistakes::probes(), (&trips, seen), run)
    }
}
