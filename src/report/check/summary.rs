//! The report on many sources: a line each, and a count.

use banrye_base::text::{Locale, message, on_one_line, printable};
use banrye_engine::check::Report;
use textwrap::core::display_width;

use super::preview::clipped;
use super::terminal::marked;
use crate::report::layout::{CAUTION, COLUMNS, FAINT, paint, wrap};

const VERDICT_COLUMNS: usize = 25;

pub fn line(report: &Report, locale: Locale) -> String {
    let verdict = match &report.outcome {
        Ok(outcome) => marked(outcome.verdict(), locale),
        Err(_) => paint(CAUTION, message!("! No verdict", "! 채점 불가").get(locale)),
    };
    let gap = " ".repeat(VERDICT_COLUMNS.saturating_sub(display_width(&verdict)).max(2));
    let mut line = format!(
        "{verdict}{gap}{}",
        printable(&report.source.display().to_string().replace('\n', " "))
    );
    let room = COLUMNS.saturating_sub(display_width(&line) + 2);
    if let Some(failure) =
        report.counterexample().filter(|it| room >= 8 && !it.input.trim().is_empty())
    {
        let start = on_one_line(&failure.input, COLUMNS);
        let mistake =
            failure.causes.mistake.as_ref().map(|it| format!("{}: ", it.id)).unwrap_or_default();
        line += &format!("  {}", paint(FAINT, clipped(&(mistake + &start), room)));
    }
    line + "\n"
}

/// From each source's exit code.
pub fn count(exit_codes: &[u8], locale: Locale) -> String {
    let with = |code| exit_codes.iter().filter(|&&own| own == code).count();
    let (total, accepted, failed) = (exit_codes.len(), with(0), with(1));
    let mut text = message!(
        "{total} sources: {accepted} accepted, {failed} failed",
        "소스 {total}개: 맞음 {accepted}, 틀림 {failed}"
    );
    if let unjudged @ 1.. = total - accepted - failed {
        text =
            message!("{text}, {unjudged} without a verdict", "{text}, 채점 불가 {unjudged}", text);
    }
    if failed > 0 {
        text = message!(
            "{text}. Check one alone to see more.",
            "{text}. 하나씩 검사하면 자세한 결과가 나옵니다.",
            text
        );
    }
    format!("\n{}", wrap("", text.get(locale)))
}
