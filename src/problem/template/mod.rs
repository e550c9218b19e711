//! The files of a new problem folder: a small problem that works as it is, to be edited, or the
//! manifest of the user's own.

use std::path::Path;

use crate::text::{Locale, message};

/// The path and text of each of the example's files.
const FILES: [(&str, &str); 6] = [
    ("problem.toml", include_str!("problem.toml.in")),
    ("input.format", include_str!("input.format.in")),
    ("brute.py", include_str!("brute.py.in")),
    ("solution.py", include_str!("solution.py.in")),
    ("test/sample.in", "5\n2 -8 3 -1 4\n"),
    ("test/sample.out", "6\n"),
];

/// The solution that comes with the folder, which has a bug to find.
pub const SOLUTION: &str = FILES[3].0;

pub const DESCRIPTION: &str = FILES[1].0;

pub fn example(locale: Locale) -> impl Iterator<Item = (&'static str, String)> {
    FILES.into_iter().map(move |(path, text)| (path, in_one_language(text, locale)))
}

/// A `problem.toml` that names [`DESCRIPTION`] and these.
pub fn manifest(base: Option<&str>, reference: Option<&Path>, locale: Locale) -> String {
    let reference = match reference {
        Some(path) => format!("reference = {}", toml::Value::from(&*path.to_string_lossy())),
        None => "# reference = \"brute.py\"".into(),
    };
    let mut text =
        in_one_language(include_str!("own.toml.in"), locale).replace("{reference}", &reference);
    if let Some(base) = base.map(toml::Value::from) {
        let lines = message!(
            "\n# Its tests, limits and programs are used, but for those named here.\nbase = {base}\n",
            "\n# 여기에 적지 않은 테스트, 제한, 프로그램은 이 문제의 것을 씁니다.\nbase = {base}\n"
        );
        text += lines.get(locale);
    }
    text
}

/// A line that starts with `en:` or `ko:` is for that language alone.
fn in_one_language(text: &str, locale: Locale) -> String {
    let (own, other) = match locale {
        Locale::English => ("en:", "ko:"),
        Locale::Korean => ("ko:", "en:"),
    };
    let lines = text.split_inclusive('\n').filter(|line| !line.starts_with(other));
    lines.map(|line| line.strip_prefix(own).unwrap_or(line)).collect()
}
