//! Compares an output with the answer. It works on bytes, since an output need not be text, and
//! copies neither.

use banrye_base::text::excerpt;

use super::compare_values;
use super::tolerance::is_within;
use super::verdict::{Rejection, Verdict};
use crate::problem::{Comparison, Spacing};

/// The first word that is wrong, or that has the wrong white space before it. Of a function's
/// result, the first part that is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// Byte offsets. One at the end of its text means that the text has no more words.
    pub in_answer: usize,
    pub in_output: usize,
    /// What the answer and the output have there, to quote. Empty for an end.
    pub words: [String; 2],
    /// The indices that lead to that part of a result.
    pub path: Vec<usize>,
}

/// What is wrong with `output`, if anything is.
pub fn compare(comparison: &Comparison, output: &[u8], answer: &[u8]) -> Option<Rejection> {
    if output == answer {
        return None;
    }
    if comparison.is_of_values {
        let difference = Some(compare_values::difference(comparison, output, answer)?);
        return Some(Rejection { difference, ..Rejection::new(Verdict::WrongAnswer, None) });
    }
    let (mut ours, mut theirs) = (Words::of(answer), Words::of(output));
    let mut misspaced = None;
    loop {
        let (right, given) = (ours.next(), theirs.next());
        let rejection = |verdict| {
            let words = [&right, &given].map(|it| excerpt(&String::from_utf8_lossy(it.text)));
            let (in_answer, in_output) = (right.offset, given.offset);
            let difference = Some(Difference { in_answer, in_output, words, path: Vec::new() });
            Rejection { difference, ..Rejection::new(verdict, None) }
        };
        if !is_same_word(comparison, given.text, right.text) {
            return Some(rejection(Verdict::WrongAnswer));
        }
        let at_end = right.text.is_empty();
        if misspaced.is_none() {
            misspaced =
                verdict_on_gap(comparison.spacing, given.gap, right.gap, at_end).map(rejection);
        }
        if at_end {
            return misspaced;
        }
    }
}

pub fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

fn is_same_word(comparison: &Comparison, given: &[u8], right: &[u8]) -> bool {
    given == right
        || (comparison.ignore_case && given.eq_ignore_ascii_case(right))
        || comparison.tolerance.is_some_and(|tolerance| is_within(tolerance, given, right))
}

fn verdict_on_gap(spacing: Spacing, given: &[u8], right: &[u8], at_end: bool) -> Option<Verdict> {
    let without_cr = |gap| <[u8]>::iter(gap).filter(|&&byte| byte != b'\r');
    match spacing {
        Spacing::Lenient if !at_end && significant(given, b' ').ne(significant(right, b' ')) => {
            Some(Verdict::PresentationError)
        }
        Spacing::ByLines if !at_end && significant(given, b'\n').ne(significant(right, b'\n')) => {
            Some(Verdict::WrongAnswer)
        }
        Spacing::Exact if without_cr(given).ne(without_cr(right)) => Some(Verdict::WrongAnswer),
        _ => None,
    }
}

/// What can be seen of a gap: `newline` for each of its newlines, then the last line's indent.
fn significant(gap: &[u8], newline: u8) -> impl Iterator<Item = u8> {
    let last_line = gap.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
    let newlines = gap.iter().filter(|&&byte| byte == b'\n').map(move |_| newline);
    newlines.chain(gap[last_line..].iter().copied().filter(|&byte| byte != b'\r'))
}

struct Word<'a> {
    /// The white space before it.
    gap: &'a [u8],
    /// Empty at the end of the text.
    text: &'a [u8],
    offset: usize,
}

struct Words<'a> {
    text: &'a [u8],
    offset: usize,
}

impl<'a> Words<'a> {
    fn of(text: &'a [u8]) -> Self {
        Self { text, offset: 0 }
    }

    fn next(&mut self) -> Word<'a> {
        let gap = self.take(true);
        Word { gap, offset: self.offset, text: self.take(false) }
    }

    fn take(&mut self, blank: bool) -> &'a [u8] {
        let rest = &self.text[self.offset..];
        let is_blank = |byte: &u8| matches!(byte, b' ' | b'\t'..=b'\r');
        let length = rest.iter().position(|byte| is_blank(byte) != blank).unwrap_or(rest.len());
        self.offset += length;
        &rest[..length]
    }
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Accepted, PresentationError, WrongAnswer};
    use super::*;
    use crate::problem::Tolerance;

    fn verdict(comparison: Comparison, output: &str, answer: &str) -> Verdict {
        compare(&comparison, output.as_bytes(), answer.as_bytes()).map_or(Accepted, |it| it.verdict)
    }

    #[test]
    fn the_usual_comparison_forgives_only_what_cannot_be_seen() {
        for (output, expected) in [
            ("1 2\n3", Accepted),
            ("1 2 \t\r\n3 \r\n\r\n\n", Accepted),
            ("1\n2 3\n", Accepted),
            ("1  2\n3\n", PresentationError),
            ("1\t2\n3\n", PresentationError),
            ("\n1 2\n3\n", PresentationError),
            ("1 2\n\n3\n", PresentationError),
            ("1  2\n4\n", WrongAnswer),
            ("12\n3\n", WrongAnswer),
            ("1 2\n3 4\n", WrongAnswer),
            ("1 2\n03\n", WrongAnswer),
            ("", WrongAnswer),
        ] {
            assert_eq!(verdict(Comparison::default(), output, "1 2\n3\n"), expected, "{output:?}");
        }
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_takes_no_nan() {
        let tolerance = Some(Tolerance { absolute: 0.01, relative: 0.01 });
        let close = Comparison { tolerance, ..Comparison::default() };
        assert_eq!(verdict(close, "0.31 1.005e3 ok", "0.3 1000 ok"), Accepted);
        for output in ["0.32 1000 ok", "0.3 1011 ok", "nan 1000 ok", "0.3 inf ok", "0.3 1000 OK"] {
            assert_eq!(verdict(close, output, "0.3 1000 ok"), WrongAnswer, "{output}");
        }
    }

    #[test]
    fn case_and_spacing_can_be_ignored_or_demanded() {
        let loose =
            Comparison { ignore_case: true, spacing: Spacing::Ignored, ..Default::default() };
        assert_eq!(verdict(loose, "\n yes\n\n1", "YES 1\n"), Accepted);
        let exact = Comparison { spacing: Spacing::Exact, ..loose };
        assert_eq!(verdict(exact, "yes 1\r\n", "YES 1\n"), Accepted);
        assert_eq!(verdict(exact, "yes 1", "YES 1\n"), WrongAnswer);
    }

    #[test]
    fn the_first_difference_is_located_in_both_texts() {
        let rejection = compare(&Comparison::default(), b"1  2 \xff", b"1 2 3").unwrap();
        let Difference { in_answer, in_output, words, .. } = rejection.difference.unwrap();
        assert_eq!((in_answer, in_output, &*words.join(" ")), (4, 5, "3 \u{fffd}"));
    }
}
