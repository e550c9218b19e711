//! What `banrye run` says after the program's own output.

use banrye_base::text::{Locale, message};
use banrye_engine::check::Once;
use banrye_engine::judge::Verdict;
use banrye_exec::process::MIB;
use banrye_exec::program::CompileError;

use super::terminal::{compiler_words, marked};
use super::{paragraph, remarks, seconds};
use crate::report::layout::{FAINT, paint};

pub fn render(Once { run, limits, rejection, .. }: &Once, locale: Locale) -> String {
    let (time, memory) = (run.cpu.as_millis(), run.peak_bytes as f64 / MIB as f64);
    let (allowed, megabytes) = (seconds(limits.cpu), limits.memory_bytes / MIB);
    let cost = message!(
        "{time} ms of {allowed} s, {memory:.1} MB of {megabytes} MB",
        "시간 {time} ms (제한 {allowed}초), 메모리 {memory:.1} MB (제한 {megabytes} MB)"
    );
    let Some(rejection) = rejection else { return paint(FAINT, cost.get(locale)) + "\n" };
    let reason = rejection.reason.as_ref().map(|it| paragraph(&remarks::reason(it), locale));
    format!(
        "{} · {}\n{}",
        marked(rejection.verdict, locale),
        cost.get(locale),
        reason.unwrap_or_default()
    )
}

pub fn uncompiled(error: &CompileError, locale: Locale) -> String {
    format!("{}\n{}", marked(Verdict::CompileError, locale), compiler_words(error, locale))
}
