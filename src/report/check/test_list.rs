//! `--all`: each stored test with its result.

use banrye_base::text::{Locale, message};
use banrye_engine::search::TestResult;
use banrye_exec::process::MIB;
use textwrap::core::display_width;

use super::INDENT;
use super::preview::clipped;
use super::terminal::marked;
use crate::report::layout::{CAUTION, FAINT, pad, paint};

const NAME_COLUMNS: usize = 28;

pub fn render(tests: &[TestResult], locale: Locale) -> String {
    let cells = |test: &TestResult| {
        let unjudged = || paint(CAUTION, message!("! Not judged", "! 채점하지 않음").get(locale));
        let verdict = test.verdict.map_or_else(unjudged, |it| marked(it, locale));
        [clipped(&test.name.replace('\n', " "), NAME_COLUMNS), verdict]
    };
    let rows: Vec<[String; 2]> = tests.iter().map(cells).collect();
    let widths = [0, 1]
        .map(|column| rows.iter().map(|row| display_width(&row[column])).max().unwrap_or(0) + 2);
    let line = |([name, verdict], test): (&[String; 2], &TestResult)| {
        let cost = format!(
            "{:>5} ms {:>7.1} MB",
            test.cpu.as_millis(),
            test.peak_bytes as f64 / MIB as f64
        );
        format!(
            "{INDENT}{}{}{}\n",
            pad(name, widths[0]),
            pad(verdict, widths[1]),
            paint(FAINT, cost)
        )
    };
    rows.iter().zip(tests).map(line).collect()
}
