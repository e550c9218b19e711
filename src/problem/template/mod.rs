//! The files of a new problem folder: a small problem that works as it is, to be edited.

use crate::text::Locale;

/// Each file's path and text. A line that starts with `en:` or `ko:` is for that language alone.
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

pub fn files(locale: Locale) -> impl Iterator<Item = (&'static str, String)> {
    let (own, other) = match locale {
        Locale::English => ("en:", "ko:"),
        Locale::Korean => ("ko:", "en:"),
    };
    FILES.into_iter().map(move |(path, text)| {
        let lines = text.split_inclusive('\n').filter(|line| !line.starts_with(other));
        (path, lines.map(|line| line.strip_prefix(own).unwrap_or(line)).collect())
    })
}
