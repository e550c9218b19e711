//! The output and the answer differ in one small thing only. None of this needs a run.

use banrye_base::fault::Result;
use banrye_base::text::message;

use super::{Diagnoser, Evidence, Finding};
use crate::judge::{Failure, Judge, Verdict, compare, word_at};
use crate::problem::{Comparison, Reference};

pub struct LetterCase;

impl Diagnoser for LetterCase {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let Some(miss) = Miss::of(evidence.failure) else { return Ok(None) };
        let (loose, [given, right]) =
            (Comparison { ignore_case: true, ..miss.comparison }, &miss.first);
        let message = message!(
            "Only upper and lower case differ: `{given}` for `{right}`. Copy the word from the \
             statement. If the judge takes either case, add --ignore-case.",
            "대소문자만 다릅니다(정답 `{right}`, 내 출력 `{given}`). 문제에 적힌 단어를 그대로 \
             복사해 쓰세요. 대소문자를 가리지 않는 문제라면 --ignore-case를 붙이세요."
        );
        let is_all = compare(&loose, miss.output, miss.answer).is_none();
        Ok(is_all.then(|| Finding::new("letter-case", message)))
    }
}

pub struct NegativeZero;

impl Diagnoser for NegativeZero {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let is_signed_twin = |signed: &str, plain: &str| {
            signed.strip_prefix('-') == Some(plain) && plain.parse() == Ok(0.0)
        };
        let is_only_the_sign =
            |one: &str, other: &str| is_signed_twin(one, other) || is_signed_twin(other, one);
        let miss = Miss::of(evidence.failure).filter(|it| it.differs_only_by(is_only_the_sign));
        Ok(miss.map(|Miss { first: [given, right], .. }| {
            let message = message!(
                "Only the sign of a zero differs: `{given}` for `{right}`. A tiny negative number \
                 keeps its minus when it is rounded, so print 0 for what is that near to it. If \
                 the judge allows an error, add --float 1e-9.",
                "0의 부호만 다릅니다(정답 `{right}`, 내 출력 `{given}`). 아주 작은 음수는 반올림해도 \
                 -가 남으니, 0에 그만큼 가까운 값은 0으로 바꿔서 출력하세요. 오차를 허용하는 \
                 문제라면 --float 1e-9를 붙이세요."
            );
            Finding::new("negative-zero", message)
        }))
    }
}

pub struct Precision;

impl Diagnoser for Precision {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let miss = Miss::of(evidence.failure).filter(|it| it.differs_only_by(is_rounded_otherwise));
        let miss = miss.filter(|_| !evidence.causes.has("negative-zero"));
        Ok(miss.map(|Miss { first: [given, right], comparison, .. }| {
            let flag = match comparison.tolerance {
                _ if given.contains(['e', 'E']) && right.parse::<i128>().is_ok() => message!(
                    " A large double, such as a result of pow, is printed with an exponent.",
                    " pow의 결과처럼 double인 값은 크면 지수 표기로 출력됩니다."
                ),
                Some(_) => message!("", ""),
                None => message!(
                    " If the judge allows an error, give it as in --float 1e-6.",
                    " 오차를 허용하는 문제라면 --float 1e-6처럼 그 오차를 알려 주세요."
                ),
            };
            let message = message!(
                "Only the numbers' precision differs: `{given}` for `{right}`. Print as many \
                 decimals as the statement asks for, and compute in double, or in integers where \
                 you can.{flag}",
                "수의 정밀도만 다릅니다(정답 `{right}`, 내 출력 `{given}`). 문제가 요구하는 소수 \
                 자릿수에 맞춰 출력하고, 계산은 double로, 가능하면 정수로 하세요.{flag}",
                flag
            );
            Finding::new("precision", message)
        }))
    }
}

/// Whether two words may be one number. Two integers never are, nor are `0.5` and `0.6`.
fn is_rounded_otherwise(given: &str, right: &str) -> bool {
    /// A `float` and a plain `cout` both keep about six digits.
    const SIX_DIGITS: f64 = 1e-5;
    let [given, right] = [given, right].map(|it| it.trim_end_matches(['%', ',']));
    let (Ok(one), Ok(other)) = (given.parse::<f64>(), right.parse::<f64>()) else { return false };
    let [own, due] = [given, right].map(|it| it.split_once('.').map_or(0, |(_, it)| it.len()));
    let (error, last_place) = ((one - other).abs(), 0.1_f64.powi(own.min(due) as i32));
    let is_near = match (own.min(due), own == due) {
        _ if error <= SIX_DIGITS * other.abs() => true,
        (0, _) => false,
        (decimals, true) => decimals > 1 && error < 1.5 * last_place && error < other.abs() / 100.0,
        (_, false) => error < last_place * 0.999,
    };
    is_near && [given, right].iter().any(|it| it.contains(['.', 'e', 'E']))
}

/// Whether the output has the answer's shape, so that only a checker could tell if it is right too.
/// A problem that is built in or comes with accepted solutions would have one, if it needed it.
pub fn may_be_right_too(judge: &Judge, failure: &Failure) -> bool {
    let (problem, miss) = (judge.jury().problem, Miss::of(failure));
    let Some(miss) = miss.filter(|_| problem.builtin.is_none()) else { return false };
    let [mut given, mut right] = [miss.output, miss.answer].map(|it| words(it).collect::<Vec<_>>());
    given.sort_unstable();
    right.sort_unstable();
    let has_a_row = miss.answer.split(|&it| it == b'\n').any(|line| words(line).nth(1).is_some());
    given == right
        || given.len() == right.len()
            && has_a_row
            && !matches!(problem.reference, Reference::AnyOf(_))
}

/// A wrong answer by comparison, and not by a checker.
struct Miss<'e> {
    output: &'e [u8],
    answer: &'e [u8],
    comparison: Comparison,
    /// The first words that differ, of the output and of the answer.
    first: [String; 2],
}

impl<'e> Miss<'e> {
    fn of(failure: &'e Failure) -> Option<Self> {
        let (output, answer) = (&failure.run.stdout, failure.case.answer.as_ref()?.text());
        let at = failure.rejection.difference.as_ref()?;
        let first = [word_at(output, at.in_output), word_at(answer, at.in_answer)];
        (failure.rejection.verdict == Verdict::WrongAnswer && first[0] != first[1])
            .then_some(Self { output, answer, comparison: failure.case.rules.comparison, first })
    }

    fn differs_only_by(&self, is_slight: impl Fn(&str, &str) -> bool) -> bool {
        let is_excused = |(given, right): (&[u8], &[u8])| {
            compare(&self.comparison, given, right).is_none()
                || is_slight(&String::from_utf8_lossy(given), &String::from_utf8_lossy(right))
        };
        words(self.output).count() == words(self.answer).count()
            && words(self.output).zip(words(self.answer)).all(is_excused)
    }
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::is_rounded_otherwise;

    #[test]
    fn rounding_is_told_from_another_number() {
        for pair in ["0.33 0.333333", "3.0 3", "1e+06 1000001", "2.35 2.34", "40.0% 40.000%"] {
            let (given, right) = pair.split_once(' ').unwrap();
            assert!(is_rounded_otherwise(given, right), "{pair}");
        }
        for pair in ["3 3.5", "0.5 0.6", "0.01 0.02", "1000001 1000000", "0.3 0.40", "nan 0.5"] {
            let (given, right) = pair.split_once(' ').unwrap();
            assert!(!is_rounded_otherwise(given, right), "{pair}");
        }
    }
}
