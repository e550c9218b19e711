//! A function's input and results, as a learner sees them on the judge's site.

use banrye_base::text::{Locale, Message, grouped, message, printable};
use banrye_base::value::{Content, Value};
use banrye_code::signature::Signature;
use banrye_engine::check::{Counterexample, Report};
use banrye_engine::judge::Difference;
use textwrap::core::display_width;

use super::{preview, recipe};
use crate::report::layout::{FAINT, pad, paint};

/// A value of so many bytes is shown whole, even if the terminal wraps it.
const SHORT: usize = 300;
const MOST_CALLS: usize = 30;
/// Of a test that is worth copying from a terminal.
const LONGEST_TEST: usize = 2000;

/// Empty for a class.
pub fn parameters(signature: &Signature) -> Vec<&str> {
    signature.function().iter().flat_map(|it| &it.parameters).map(|it| &*it.name).collect()
}

/// Each value after its parameter's name, which is padded to the longest.
fn named<'v>(signature: &Signature, values: &[Value<'v>]) -> Vec<(String, Value<'v>)> {
    let names = parameters(signature);
    let name =
        |at: usize| names.get(at).map_or(format!("#{}", at + 1), |it| preview::clipped(it, 24));
    let widest = (0..values.len()).map(|at| display_width(&name(at))).max().unwrap_or(0);
    values.iter().enumerate().map(|(at, value)| (pad(&name(at), widest), *value)).collect()
}

/// The arguments, or a class's calls. None if the input is not of values.
pub fn lines(
    signature: &Signature,
    input: &str,
    columns: usize,
    locale: Locale,
) -> Option<Vec<String>> {
    let values = Value::parse_all(input).ok()?;
    if signature.function().is_none() {
        return calls(&values, columns, locale);
    }
    let mut lines = Vec::new();
    for (name, value) in named(signature, &values) {
        let (margin, spaced) = (display_width(&name) + " = ".len(), value.spaced());
        if value.text().len() <= SHORT {
            lines.push(format!("{name} = {}", printable(&spaced)));
        } else {
            lines.push(format!("{name} = {}", recipe::both_ends(&spaced, columns - margin)));
            lines.push(" ".repeat(margin) + &paint(FAINT, summary(value).get(locale)));
        }
    }
    Some(lines)
}

/// Each after its index, which is that of its result.
fn calls(values: &[Value], columns: usize, locale: Locale) -> Option<Vec<String>> {
    let [names, arguments] = values else { return None };
    let (names, arguments) = (names.items()?, arguments.items()?);
    let call = |(at, (name, arguments)): (usize, (&Value, &Value))| {
        let (name, listed) = (name.text().trim_matches('"'), arguments.spaced());
        let listed = listed.get(1..listed.len() - 1).unwrap_or_default();
        paint(FAINT, pad(&format!("[{at}]"), 5))
            + &recipe::both_ends(&format!("{name}({listed})"), columns - 5)
    };
    let shown = if names.len() <= MOST_CALLS { MOST_CALLS } else { 8 };
    let mut lines = Vec::from_iter(names.iter().zip(&arguments).enumerate().take(shown).map(call));
    let rest = names.len().checked_sub(shown).filter(|it| *it > 0);
    lines.extend(rest.map(|it| paint(FAINT, preview::left_out(it as u64).get(locale))));
    Some(lines)
}

fn summary(value: Value) -> Message {
    let items = match value.content() {
        Content::List(items) => items,
        Content::Text(text) => return recipe::letters(&text),
        _ => return recipe::letters(value.text()),
    };
    let count = grouped(items.len());
    let numbers = recipe::numbers(items.iter().map(|it| it.text()));
    numbers.unwrap_or_else(|| message!("{count} items", "원소 {count}개"))
}

/// Whole, or else around the byte at `focus`. None if it is no value.
pub fn result(text: &[u8], focus: usize, columns: usize) -> Option<Vec<String>> {
    let value = Value::of_bytes(text)?;
    Some(match value.text().len() <= SHORT {
        true => vec![printable(&value.spaced())],
        false => preview::around(text.trim_ascii_end(), focus, columns, Locale::English),
    })
}

/// None where the two differ as wholes, and speak for themselves.
pub fn first_difference(Difference { words, path, .. }: &Difference) -> Option<Message> {
    let place = String::from_iter(path.iter().map(|it| format!("[{it}]")));
    let [right, given] = words.each_ref().map(|word| match word.is_empty() {
        true => message!("the end of the list", "배열의 끝"),
        false => Message::verbatim(format!("`{word}`")),
    });
    (!path.is_empty()).then(|| {
        message!(
            "First difference, at {place}: expected {right}, got {given}.",
            "처음 다른 곳은 {place}입니다. 정답은 {right}, 내 반환값은 {given}입니다.",
            right,
            given
        )
    })
}

/// A counterexample as the judge's site takes a test of one's own.
pub struct SiteTest {
    /// Where it goes.
    pub lead: Message,
    /// What goes in each of the site's boxes, after the box's name if there are several.
    pub boxes: Vec<(String, String)>,
}

impl SiteTest {
    /// Whether it is worth copying by hand.
    pub fn is_short(&self) -> bool {
        self.boxes.iter().map(|it| it.1.len()).sum::<usize>() <= LONGEST_TEST
    }

    pub fn lines(&self) -> Vec<String> {
        let widest = self.boxes.iter().map(|(name, _)| display_width(name)).max().unwrap_or(0);
        let line = |(name, value): &(String, String)| match name.is_empty() {
            true => value.clone(),
            false => format!("    {}  {value}", pad(name, widest)),
        };
        self.boxes.iter().map(line).collect()
    }
}

/// None unless the solution is a function.
pub fn site_test(report: &Report, failure: &Counterexample) -> Option<SiteTest> {
    let (signature, values) = (report.function.as_deref()?, Value::parse_all(&failure.input).ok()?);
    if signature.is_leetcodes() {
        let lead = message!(
            "To try it on LeetCode, paste these into Testcase:",
            "LeetCode에서 확인하려면 Testcase 칸에 이렇게 붙여 넣으세요:"
        );
        let lines = Vec::from_iter(values.iter().map(|it| it.text().replace('\n', "")));
        return Some(SiteTest { lead, boxes: vec![(String::new(), lines.join("\n"))] });
    }
    let lead = message!(
        "To try it on Programmers, press 테스트 케이스 추가하기 (add a test case) and fill in:",
        "프로그래머스에서 확인하려면 '테스트 케이스 추가하기'를 누르고 이렇게 넣으세요:"
    );
    let expected = failure.expected.as_deref().and_then(Value::of_bytes);
    let boxes =
        named(signature, &values).into_iter().chain(expected.map(|it| ("Return".into(), it)));
    let boxes = boxes.map(|(name, value)| (name.trim_end().to_owned(), value.spaced()));
    Some(SiteTest { lead, boxes: boxes.collect() })
}
