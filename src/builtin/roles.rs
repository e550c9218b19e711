//! The five jobs of a built-in problem, a trait for each.

use std::io::{BufWriter, Write};
use std::time::Duration;

use super::explanation::Explanation;
use super::{Behaviour, Diagnosis, Probe, Scanner};
use crate::fault::Result;
use crate::text::Message;

/// What the judge's page says.
pub trait Statement {
    fn id(&self) -> &'static str;
    fn title(&self) -> Message;
    /// The task, in a few sentences.
    fn summary(&self) -> Message;
    /// The input and the judge's limits on it, in words.
    fn input_summary(&self) -> Message;
    fn time_limit(&self) -> Duration;
    fn memory_limit_mb(&self) -> u64;
    /// The judge's limits in the format language.
    fn input_format(&self) -> &'static str;

    fn link(&self) -> String {
        format!("https://www.acmicpc.net/problem/{}", self.id())
    }
}

pub trait Solver {
    /// Reads one whole input and writes the judge's output, in constant memory.
    fn solve(&self, input: &mut Scanner, output: &mut BufWriter<dyn Write + '_>) -> Result<()>;

    /// The judge's output for one whole input.
    fn answer(&self, input: &str) -> Result<String> {
        let mut output = BufWriter::new(Vec::new());
        self.solve(&mut Scanner::from_text(input)?, &mut output)?;
        output.flush()?;
        Ok(String::from_utf8_lossy(output.get_ref()).into_owned())
    }
}

pub trait Explainer {
    /// The VALUEs of an `explain` command worth trying.
    fn example(&self) -> Message;

    /// Reads one whole input, or the VALUEs of a command, and works out each question in it.
    fn explain(&self, input: &mut Scanner) -> Result<Vec<Explanation>>;

    /// The VALUEs with which `explain` works this input out, if they fit on a line.
    fn explain_values(&self, input: &str) -> Option<Vec<String>>;
}

pub trait TestMaker {
    /// A few inputs, each named for what it catches. The smallest come first.
    fn fixed_tests(&self) -> Vec<(&'static str, String)>;

    /// A legal input that depends on `seed` and `case` alone. The first hundred cases are broad,
    /// the first thousands cover the knife edges in turn, and the rest stay varied.
    fn search_input(&self, seed: u64, case: u64) -> String;

    /// Delicate legal inputs smaller than `failing`, smallest first, for bugs that no local step
    /// of shrinking follows.
    fn suspects_below(&self, failing: &str) -> Box<dyn Iterator<Item = String> + Send>;
}

pub trait MistakeFinder {
    /// See [`super::diagnose`].
    fn diagnose(
        &self,
        counterexample: &str,
        seen: &Behaviour,
        run: &mut Probe,
    ) -> Option<Diagnosis>;
}
