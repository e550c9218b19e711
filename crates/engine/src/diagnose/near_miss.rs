//! The output and the answer differ in one small thing only. None of this needs a run.

use banrye_base::fault::Result;

use super::{Cause, Diagnoser, Evidence, Finding};
use crate::judge::{Dispute, Dissent, Failure, Judge, Verdict, compare, words};
use crate::problem::{Comparison, Order};

pub struct LetterCase;

impl Diagnoser for LetterCase {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let Some(miss) = Miss::of(evidence.judge, evidence.failure) else { return Ok(None) };
        let loose = Comparison { ignore_case: true, ..miss.comparison };
        let is_all = compare(&loose, miss.output, miss.answer).is_none();
        let [given, right] = miss.first;
        Ok(is_all.then(|| Cause::LetterCase { given, right }.into()))
    }
}

pub struct OtherOrder;

impl Diagnoser for OtherOrder {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let miss =
            Miss::of(evidence.judge, evidence.failure).filter(|it| it.comparison.is_of_values);
        let Some(Miss { output, answer, comparison, .. }) = miss else { return Ok(None) };
        let is_all =
            |&order: &Order| compare(&Comparison { order, ..comparison }, output, answer).is_none();
        let order = [Order::Any, Order::AnyAtAnyDepth].into_iter().find(is_all);
        Ok(order.map(|it| Cause::OtherOrder { is_deep: it == Order::AnyAtAnyDepth }.into()))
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
        let miss = Miss::of(evidence.judge, evidence.failure)
            .filter(|it| it.differs_only_by(is_only_the_sign));
        Ok(miss
            .map(|Miss { first: [given, right], .. }| Cause::NegativeZero { given, right }.into()))
    }
}

pub struct Precision;

impl Diagnoser for Precision {
    fn diagnose(&self, evidence: &Evidence) -> Result<Option<Finding>> {
        let miss = Miss::of(evidence.judge, evidence.failure)
            .filter(|it| it.differs_only_by(is_rounded_otherwise));
        let miss =
            miss.filter(|_| !evidence.causes.any(|it| matches!(it, Cause::NegativeZero { .. })));
        Ok(miss.map(|Miss { first: [given, right], comparison, .. }| {
            Cause::Precision { given, right, has_tolerance: comparison.tolerance.is_some() }.into()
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

/// Whether the references differ among themselves, as they do where several answers are right. A
/// statement that says so has asked for a checker already.
pub fn may_be_right_too(judge: &Judge, failure: &Failure) -> bool {
    let is_split = |it: Dispute| matches!(it.dissent, Dissent::Split(_));
    Miss::of(judge, failure).is_some() && judge.jury().panel.dispute().is_some_and(is_split)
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
    fn of(judge: &Judge, failure: &'e Failure) -> Option<Self> {
        let (output, answer) =
            (judge.jury().task.result(&failure.run), failure.case.answer.as_ref()?.text());
        let first = failure.rejection.words().map(|[right, given]| [given, right])?;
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
