//! The report on many sources: a line each, and a count.

use std::path::Path;

use banrye_base::text::{Locale, message, on_one_line, printable};
use banrye_engine::check::Report;
use banrye_engine::diagnose::{Cause, Finding};
use banrye_engine::judge::Verdict;
use textwrap::core::display_width;

use super::findings;
use super::preview::clipped;
use super::provenance::by_a_vote;
use super::terminal::title;
use crate::report::layout::{CAUTION, COLUMNS, FAINT, pad, paint, wrap};

const VERDICT_COLUMNS: usize = 25;

pub fn line(report: &Report, locale: Locale) -> String {
    let verdict = match &report.outcome {
        Ok(outcome) => title(outcome, locale),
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

/// What a vote's verdicts rest on, and for each failure that it decided, who has outvoted it.
pub fn vote(reports: &[&Report], locale: Locale) -> String {
    let outvoted = reports.iter().filter_map(|report| {
        let peers = &report.counterexample()?.agreeing;
        let (source, peer) = (report.source.display(), peers.first()?.display());
        let count = peers.len();
        Some(message!(
            "{source} is outvoted by {count}. To see more, check it alone with --reference {peer}",
            "{source}: 다른 코드 {count}개와 답이 다릅니다. 자세히 보려면 --reference {peer} 옵션으로 따로 검사하세요."
        ))
    });
    let is_undecided =
        |finding: &&_| matches!(finding, &&Finding { cause: Cause::Disputed(_), .. });
    let undecided = reports.iter().filter_map(|report| {
        let finding = report.outcome.as_ref().ok()?.findings().iter().find(is_undecided)?;
        let (source, words) = (report.source.display(), findings::wording(finding).message);
        Some(message!("{source}: {words}", "{source}: {words}", words))
    });
    let sentences = [by_a_vote()].into_iter().chain(outvoted).chain(undecided);
    sentences.map(|it| wrap("", &printable(it.get(locale)))).collect()
}

/// In Markdown: a row for each source, and a column for each saved test.
pub fn table(tests: &[u64], rows: &[(&Path, Vec<Verdict>)]) -> String {
    let head =
        [String::new()].into_iter().chain(tests.iter().map(|it| format!("counterexample-{it}")));
    let code =
        |verdict: &Verdict| serde_json::json!(verdict).as_str().unwrap_or_default().to_owned();
    let cells = |(source, verdicts): &(&Path, Vec<Verdict>)| {
        let name = on_one_line(&source.display().to_string(), COLUMNS).replace('|', "\\|");
        Vec::from_iter([name].into_iter().chain(verdicts.iter().map(code)))
    };
    let mut lines = Vec::from_iter([head.collect()].into_iter().chain(rows.iter().map(cells)));
    let widths = Vec::from_iter(
        (0..=tests.len())
            .map(|at| lines.iter().map(|it| display_width(&it[at])).max().unwrap_or(0)),
    );
    lines.insert(1, widths.iter().map(|it| "-".repeat(*it)).collect());
    let line = |cells: &Vec<String>| {
        format!(
            "| {} |\n",
            Vec::from_iter(cells.iter().zip(&widths).map(|(cell, width)| pad(cell, *width)))
                .join(" | ")
        )
    };
    lines.iter().map(line).collect()
}
