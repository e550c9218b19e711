//! `len` of a string with parts. It is made of totals, so that the generator can steer by it.

use banrye_base::fault::{Fault, Result};
use banrye_base::text::message;

use crate::json;
use crate::parse::Parser;
use crate::parse::expression::Typed;
use crate::parse::function::Gathered;
use crate::syntax::{Bounds, Code, Expr, Fold, Gap, Id, Measure, Operator, SiteKind, Span, Step};

/// A string, or a round of a list in one.
#[derive(Clone, Default)]
pub struct Parts {
    /// Of its fixed text.
    letters: i128,
    sites: Vec<Id>,
}

impl Parts {
    pub fn of(steps: &[Step]) -> Self {
        let mut parts = Self::default();
        for step in steps {
            match step {
                Step::Sign(sign) => parts.letters += letters(&sign.text),
                Step::Site(id) => parts.sites.push(*id),
                _ => {}
            }
        }
        parts
    }
}

/// None for the quote that opens or closes a string.
fn letters(sign: &str) -> i128 {
    json::letters(sign, 0).count() as i128
}

impl Parser<'_> {
    /// The string lies in the block of this depth, and is named at `span`.
    pub(super) fn length_of_string(
        &mut self,
        parts: Parts,
        depth: usize,
        span: &Span,
    ) -> Result<Expr> {
        let (mut own, mut lists) = (Expr::Constant(parts.letters), Expr::Constant(0));
        let (start, mut leaves) = (span.start, Vec::new());
        let is_round = parts.sites.iter().any(|id| self.homes[*id].len() > depth + 1);
        for id in parts.sites {
            let Some(list) = self.sites[id].repeat() else {
                let width = self.letters_of(id, span)?;
                own = self.combine(Operator::Add, own, width, start)?;
                leaves.push(Gathered { site: id, depth, span: span.clone() });
                continue;
            };
            // Each round counts a separator, which is one too many unless there is no round.
            let separator = list.sign(Gap::Between).map_or(0, letters);
            let may_be_empty = !matches!(list.count.low, Expr::Constant(1..));
            let mut round = Parts::of(&list.body.steps);
            round.letters += separator;
            let (mut all, separator) =
                (self.length_of_string(round, depth, span)?, Expr::Constant(separator));
            match (may_be_empty, is_round) {
                (true, true) => return Err(self.unmeasurable(span)),
                (true, false) => {
                    all = self.combine(Operator::Max, all, separator.clone(), start)?;
                }
                (false, _) => {}
            }
            own = self.combine(Operator::Subtract, own, separator, start)?;
            lists = self.combine(Operator::Add, lists, all, start)?;
        }
        if is_round && leaves.is_empty() {
            return Err(self.unmeasurable(span));
        }
        let own = if is_round { self.total(Fold::Sum, own, &leaves, start)? } else { own };
        self.combine(Operator::Add, own, lists, start)
    }

    fn letters_of(&mut self, id: Id, span: &Span) -> Result<Expr> {
        let (site, start) = (&self.sites[id], span.start);
        if site.is_text() {
            return Ok(self.measure(site.slot, Measure::Length));
        }
        let SiteKind::Number { bounds, decimals } = &site.kind else {
            return Err(self.unmeasurable(span));
        };
        let (decimals, padding) = (*decimals, site.spelling.digits as u32);
        let farthest = match (bounds, &site.spelling.code) {
            (
                Bounds { low: Expr::Constant(low), high: Some(Expr::Constant(high)) },
                Code::Itself,
            ) => low.saturating_abs().max(high.saturating_abs()),
            (_, Code::Member(member)) if self.sites[member.source].spelling.digits > 0 => {
                return Err(self.unmeasurable(span));
            }
            _ => i128::MAX,
        };
        let value = match self.meaning(id, Expr::Variable(site.slot), start)? {
            Typed::Word(word) => return Ok(Expr::Length(word)),
            Typed::Number(number) => number.units,
            Typed::Truth(units) => units,
        };
        let mut width = self.combine(Operator::Less, value.clone(), Expr::Constant(0), start)?;
        for digits in decimals + 1..=farthest.checked_ilog10().unwrap_or(0) {
            let (size, power) =
                (Expr::Abs(Box::new(value.clone())), Expr::Constant(10_i128.pow(digits)));
            let has_more = self.combine(Operator::GreaterOrEqual, size, power, start)?;
            width = self.combine(Operator::Add, width, has_more, start)?;
        }
        let least = Expr::Constant((decimals + 1 + u32::from(decimals > 0)).into());
        let width = self.combine(Operator::Add, width, least, start)?;
        self.combine(Operator::Max, width, Expr::Constant(padding.into()), start)
    }

    fn unmeasurable(&self, span: &Span) -> Fault {
        let message = message!(
            "the length of this string cannot be worked out from its parts",
            "이 문자열의 길이는 각 부분으로부터 계산할 수 없습니다"
        );
        self.cursor.fault(span.clone(), message).with_help(message!(
            "limit the parts instead, as in `len(words)` or `sum(len(words))`",
            "`len(words)`, `sum(len(words))`처럼 각 부분의 길이를 제한하세요"
        ))
    }
}
