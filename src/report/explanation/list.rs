//! The built-in problems at a glance.

use banrye_base::text::{Locale, Message, message};

use crate::builtin::Builtin;
use crate::report::layout::{ACCENT, FAINT, STRONG, pad, paint, wrap};

pub fn list(problems: &[&dyn Builtin], locale: Locale) -> String {
    let entries: Vec<String> = problems.iter().map(|&problem| entry(problem, locale)).collect();
    entries.join("\n")
}

fn entry(problem: &dyn Builtin, locale: Locale) -> String {
    let (id, example) = (problem.id(), problem.example());
    let (seconds, megabytes) = (problem.time_limit().as_secs_f64(), problem.memory_limit_mb());
    let facts = [
        (message!("input", "입력"), problem.input_summary()),
        (
            message!("limits", "제한"),
            message!("{seconds} s, {megabytes} MB", "{seconds}초, {megabytes} MB"),
        ),
        (message!("link", "원문"), Message::verbatim(problem.link())),
        (
            message!("try", "해설"),
            message!("banrye explain {id} {example}", "banrye explain {id} {example}", example),
        ),
    ];
    let mut text =
        format!("{}  {}\n", paint(ACCENT, id), paint(STRONG, problem.title().get(locale)));
    text += &wrap("  ", problem.summary().get(locale));
    for (label, fact) in facts {
        text += &wrap(&format!("  {}", paint(FAINT, pad(label.get(locale), 8))), fact.get(locale));
    }
    text
}
