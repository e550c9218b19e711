//! The jobs of a built-in problem beside those in a check.

use std::io::{BufWriter, Write};

use banrye_base::fault::Result;
use banrye_base::text::Message;

use super::Scanner;
use super::explanation::Explanation;

pub trait Solver {
    /// Reads one whole input and writes the judge's output, in constant memory.
    fn solve(&self, input: &mut Scanner, output: &mut BufWriter<dyn Write + '_>) -> Result<()>;

    /// The judge's output for one whole input.
    fn solve_text(&self, input: &str) -> Result<String> {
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
