//! The files of a new problem folder: a small problem that works as it is, to be edited, or the
//! manifest of the user's own, or of one that the browser has sent.

use std::path::PathBuf;

use banrye_base::text::{Locale, message};

use super::{OnlineJudge, Order, Problem};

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

/// A `problem.toml` that names these, and perhaps [`DESCRIPTION`]. It has what a page has said of the `problem`.
pub fn manifest(
    base: Option<&str>,
    references: &[PathBuf],
    has_description: bool,
    problem: &Problem,
    locale: Locale,
) -> String {
    let names =
        Vec::from_iter(references.iter().map(|it| toml::Value::from(&*it.to_string_lossy())));
    let reference = match &names[..] {
        [] => "# reference = \"brute.py\"".into(),
        [name] => format!("reference = {name}"),
        _ => format!("reference = {}", toml::Value::from(names)),
    };
    let description =
        format!("{}input_format = {DESCRIPTION:?}", if has_description { "" } else { "# " });
    in_one_language(include_str!("own.toml.in"), locale)
        .replace("{description}", &description)
        .replace("{reference}", &reference)
        + &base_lines(base, locale)
        + &lines(title_and_limits(problem))
        + &lines(judging(problem))
}

fn title_and_limits(problem: &Problem) -> [(&str, Option<toml::Value>); 3] {
    [
        ("title", problem.title.as_ref().map(|it| it.en.as_str().into())),
        ("time_limit", problem.time_limit.stated().map(|it| it.as_secs_f64().into())),
        ("memory_limit", problem.megabytes.stated().map(|it| (it as i64).into())),
    ]
}

fn judging(problem: &Problem) -> [(&str, Option<toml::Value>); 5] {
    let comparison = problem.rules.comparison;
    let any_order = match comparison.order {
        Order::Kept => None,
        Order::Any => Some(true.into()),
        Order::AnyAtAnyDepth => Some("deep".into()),
    };
    [
        ("judge", problem.is_its_judges.then(|| problem.judge.name.into())),
        ("float", comparison.tolerance.map(|it| it.absolute.into())),
        ("any_order", any_order),
        ("many_answers", problem.needs_checker.then(|| true.into())),
        (
            "ignore_case",
            (comparison.ignore_case && !problem.judge.comparison.ignore_case).then(|| true.into()),
        ),
    ]
}

fn lines<const N: usize>(keys: [(&str, Option<toml::Value>); N]) -> String {
    keys.into_iter().filter_map(|(key, value)| Some(format!("{key} = {}\n", value?))).collect()
}

/// A `problem.toml` with the title, the limits and the judge of this one. Its [`DESCRIPTION`] is a
/// draft, whose guesses could give false verdicts, so the user has to turn that on.
pub fn received(
    problem: &Problem,
    url: Option<&str>,
    base: Option<&str>,
    has_draft: bool,
    locale: Locale,
) -> String {
    let keys = [
        ("version", Some(1.into())),
        ("url", url.map(Into::into)),
        ("judge", url.and_then(OnlineJudge::of_url).map(|it| it.name.into())),
    ];
    let rest = match problem.needs_interactor {
        true => include_str!("interactive.toml.in").into(),
        false => [
            if has_draft { include_str!("draft.toml.in") } else { "" },
            include_str!("received.toml.in"),
        ]
        .concat(),
    };
    lines(keys)
        + &lines(title_and_limits(problem))
        + &base_lines(base, locale)
        + &in_one_language(&rest, locale)
}

fn base_lines(base: Option<&str>, locale: Locale) -> String {
    let Some(base) = base.map(toml::Value::from) else { return String::new() };
    let lines = message!(
        "\n# Its tests, limits and programs are used, but for those named here.\nbase = {base}\n",
        "\n# 여기에 적지 않은 테스트, 제한, 프로그램은 이 문제의 것을 씁니다.\nbase = {base}\n"
    );
    lines.get(locale).to_owned()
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
