//! Compares what a function has returned with the answer, as values and not as text.

use std::cmp::Ordering;

use banrye_base::text::excerpt;
use banrye_base::value::{Content, Value};

use super::compare::Difference;
use super::tolerance::is_within;
use crate::problem::{Comparison, Order, Tolerance};

/// LeetCode's usual one. Programmers does not tell its own.
const FOR_REALS: Tolerance = Tolerance { absolute: 1e-5, relative: 1e-5 };

/// A value that is opened all the way down, with its lists in the order to compare them in.
struct Opened<'t> {
    value: Value<'t>,
    inside: Inside<'t>,
}

enum Inside<'t> {
    Number(f64),
    Text(String),
    List(Vec<Opened<'t>>),
    Other,
}

/// None if they are the same value. What is no value, such as `NaN`, equals only its own text.
pub fn difference(comparison: &Comparison, output: &[u8], answer: &[u8]) -> Option<Difference> {
    if output.trim_ascii() == answer.trim_ascii() {
        return None;
    }
    let open = |text| Some(Opened::of(Value::of_bytes(text)?, 0, comparison));
    let (Some(given), Some(right)) = (open(output), open(answer)) else {
        let words = [answer, output].map(|it| excerpt(String::from_utf8_lossy(it).trim()));
        return Some(Difference { in_answer: 0, in_output: 0, words, path: Vec::new() });
    };
    let mut path = Vec::new();
    let [right, given] = first_unlike(comparison, [&right, &given], &mut path)?;
    let place = |(value, has_ended): (Value, bool), whole| match has_ended {
        true => (value.offset_in(whole) + value.text().len() - 1, String::new()),
        false => (value.offset_in(whole), excerpt(&value.spaced())),
    };
    let ((in_answer, right), (in_output, given)) = (place(right, answer), place(given, output));
    path.reverse();
    Some(Difference { in_answer, in_output, words: [right, given], path })
}

/// Of the answer and of the output: the part, or else the list that has ended before it. Adds the
/// indices that lead there, the innermost first.
fn first_unlike<'t>(
    comparison: &Comparison,
    [right, given]: [&Opened<'t>; 2],
    path: &mut Vec<usize>,
) -> Option<[(Value<'t>, bool); 2]> {
    let is_same = match (&right.inside, &given.inside) {
        (Inside::List(rights), Inside::List(givens)) => {
            return (0..rights.len().max(givens.len())).find_map(|at| {
                let found = match (rights.get(at), givens.get(at)) {
                    (Some(right), Some(given)) => first_unlike(comparison, [right, given], path),
                    (one, other) => Some(
                        [(one, right), (other, given)]
                            .map(|(item, list)| (item.unwrap_or(list).value, item.is_none())),
                    ),
                };
                found.inspect(|_| path.push(at))
            });
        }
        (&Inside::Number(one), &Inside::Number(other)) => {
            let [right, given] = [right, given].map(|it| it.value.text());
            // A real may happen to be whole, but then it is written as a real.
            let is_integer = |it: &str| !it.contains(['.', 'e', 'E']);
            let is_exact = one.fract() == 0.0
                && other.fract() == 0.0
                && (is_integer(right) || is_integer(given));
            let usual = if is_exact { Tolerance::default() } else { FOR_REALS };
            let tolerance = comparison.tolerance.unwrap_or(usual);
            right == given || is_within(tolerance, given.as_bytes(), right.as_bytes())
        }
        (Inside::Text(right), Inside::Text(given)) => right == given,
        _ => right.value.spaced() == given.value.spaced(),
    };
    (!is_same).then_some([(right.value, false), (given.value, false)])
}

impl<'t> Opened<'t> {
    /// It lies within so many lists.
    fn of(value: Value<'t>, depth: usize, comparison: &Comparison) -> Self {
        let inside = match value.content() {
            Content::Number(digits) => Inside::Number(digits.parse().unwrap_or(f64::NAN) + 0.0),
            Content::Text(text) if comparison.ignore_case => Inside::Text(text.to_lowercase()),
            Content::Text(text) => Inside::Text(text),
            Content::List(items) => {
                let open = |it| Self::of(it, depth + 1, comparison);
                let mut items = Vec::from_iter(items.into_iter().map(open));
                let in_a_result = depth.checked_sub(comparison.is_of_calls.into());
                if let (Order::Any, Some(0)) | (Order::AnyAtAnyDepth, Some(_)) =
                    (comparison.order, in_a_result)
                {
                    items.sort_by(Self::rank);
                }
                Inside::List(items)
            }
            Content::Null | Content::Boolean(_) | Content::Object => Inside::Other,
        };
        Self { value, inside }
    }

    /// A total order in which equal values are neighbours, however they are spelled.
    fn rank(&self, other: &Self) -> Ordering {
        // Only digits tell long integers apart.
        let digits = |it: &Self, number: f64| {
            match number.abs() < 2_f64.powi(53) {
                true => "",
                false => it.value.text(),
            }
            .to_owned()
        };
        let kind = |it: &Self| match it.inside {
            Inside::Number(_) => 0,
            Inside::Text(_) => 1,
            Inside::List(_) => 2,
            Inside::Other => 3,
        };
        match (&self.inside, &other.inside) {
            (Inside::Number(one), Inside::Number(two)) => {
                one.total_cmp(two).then_with(|| digits(self, *one).cmp(&digits(other, *two)))
            }
            (Inside::Text(one), Inside::Text(two)) => one.cmp(two),
            (Inside::List(one), Inside::List(two)) => {
                let mut pairs = one.iter().zip(two).map(|(one, two)| one.rank(two));
                pairs.find(|it| it.is_ne()).unwrap_or(one.len().cmp(&two.len()))
            }
            _ => (kind(self), self.value.text()).cmp(&(kind(other), other.value.text())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_same(comparison: Comparison, output: &str, answer: &str) -> bool {
        difference(&comparison, output.as_bytes(), answer.as_bytes()).is_none()
    }

    #[test]
    fn integers_are_exact_and_reals_are_near() {
        for (output, answer, expected) in [
            ("[7.0,-0.0,1e3]", " [7, 0, 1000]\r\n", true),
            ("0.30000000000000004", "0.3", true),
            ("2.000001", "2", true),
            ("1.0E17", "1.00000000000000016e17", true),
            (r#""\uAC00\n""#, "\"가\\u000a\"", true),
            ("NaN", "NaN\n", true),
            ("0.301", "0.3", false),
            ("1000001.0", "1000000", false),
            ("9223372036854775806", "9223372036854775807", false),
            ("100000000000000000000000001", "100000000000000000000000000", false),
            ("\"3\"", "3", false),
            ("[3]", "3", false),
            ("null", "[]", false),
            ("\"a\"", "\"A\"", false),
            ("NaN", "0", false),
            ("", "0", false),
        ] {
            assert_eq!(is_same(Comparison::default(), output, answer), expected, "{output}");
        }
        let strict = Comparison { tolerance: Some(Tolerance::default()), ..Comparison::default() };
        assert!(!is_same(strict, "0.30000000000000004", "0.3"));
    }

    #[test]
    fn order_is_ignored_only_as_deep_as_is_asked() {
        let (near, nearer) = ("9007199254740993", "9007199254740992");
        for (output, answer, expected) in [
            ("[[3],[1,2.0]]", "[[1,2],[3]]", [false, true, true]),
            ("[[3],[2,1]]", "[[1,2],[3]]", [false, false, true]),
            (&format!("[{near},{nearer}]"), &*format!("[{nearer},{near}]"), [false, true, true]),
            ("[1,1,2]", "[1,2,2]", [false; 3]),
        ] {
            let is_same =
                |order| is_same(Comparison { order, ..Default::default() }, output, answer);
            assert_eq!([Order::Kept, Order::Any, Order::AnyAtAnyDepth].map(is_same), expected);
        }
    }

    #[test]
    fn the_results_of_calls_keep_their_order_whatever_is_ignored_within_them() {
        for order in [Order::Any, Order::AnyAtAnyDepth] {
            let of_calls = Comparison { order, is_of_calls: true, ..Default::default() };
            assert!(is_same(of_calls, "[null,[1,2],3]", "[null,[2,1],3]"));
            assert!(!is_same(of_calls, "[null,1,2]", "[null,2,1]"));
        }
    }

    #[test]
    fn the_first_difference_has_its_indices_and_its_place_in_both_texts() {
        let found = |output: &str| {
            let it =
                difference(&Comparison::default(), output.as_bytes(), b"[[1], [2, 3]]").unwrap();
            (it.path, it.words.join("/"), it.in_answer, it.in_output)
        };
        assert_eq!(found("[[1],[2,4]]"), (vec![1, 1], "3/4".into(), 10, 8));
        assert_eq!(found("[[1]]"), (vec![1], "[2, 3]/".into(), 6, 4));
    }
}
