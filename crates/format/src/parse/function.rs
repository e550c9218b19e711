//! `abs`, `len`, `floor`, `ceil`, and the totals `sum`, `min`, `max`, `gcd` and `count`.

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{excerpt, message};

use super::expression::{Operand, Typed};
use super::real::Scaled;
use super::{Parser, Place};
use crate::syntax::{
    Deferred, Element, Expr, Fold, Id, Measure, Operator, Side, SiteKind, Span, Text, Total,
};

/// A name inside a total that stands for many values.
pub struct Gathered {
    pub site: Id,
    /// Of the block that knows the name.
    pub depth: usize,
    pub span: Span,
}

impl Parser<'_> {
    /// A call whose opening parenthesis has been taken.
    pub(super) fn call(&mut self, name: &str, span: Span) -> Result<Typed> {
        if let Some(answer) = self.bag_call(name)? {
            return Ok(Typed::Number(Scaled::integer(answer)));
        }
        if name == "position" && self.place != Place::Text {
            return self.position().map(|it| Typed::Number(Scaled::integer(it)));
        }
        if name == "len"
            && let Some(length) = self.length_of_list()?
        {
            return Ok(Typed::Number(Scaled::integer(length)));
        }
        if let Some(value) = self.statistic(name, span.start)? {
            return Ok(Typed::Number(Scaled::integer(value)));
        }
        let fold = match name {
            "sum" | "count" => Fold::Sum,
            "min" => Fold::Min,
            "max" => Fold::Max,
            "gcd" => Fold::Gcd,
            "abs" | "len" | "floor" | "ceil" => return self.plain_call(name).map(Typed::Number),
            _ => return Err(self.unknown_function(name, span)),
        };
        let outer = self.gathered.replace(Vec::new());
        let was_in_total = self.in_total;
        self.in_total |= self.is_total(name);
        let first = self.inner()?;
        self.in_total = was_in_total;
        let (term, is_total) = match name {
            "count" if self.cursor.eat(",") => {
                let wanted = self.inner()?;
                // Inside another total this counts within one value, as in `max(count(row, "#"))`.
                let is_total = outer.is_none() && self.has_gathered();
                (Scaled::integer(self.occurrences(first, wanted)?), is_total)
            }
            "count" => (Scaled::integer(self.as_truth(first)?), true),
            "min" | "max" | "gcd" if self.cursor.sees(",") => {
                (self.of_arguments(fold, first)?, false)
            }
            "gcd" => (Scaled::integer(self.as_integer(first)?), true),
            _ => (self.as_scaled(first)?, true),
        };
        self.cursor.expect(")")?;
        let gathered = std::mem::replace(&mut self.gathered, outer).unwrap_or_default();
        if is_total {
            let units = self.total(fold, term.units, &gathered, span.start)?;
            return Ok(Typed::Number(Scaled { units, ..term }));
        }
        match (&mut self.gathered, gathered.first()) {
            (Some(outer), _) => outer.extend(gathered),
            (None, Some(Gathered { site, span, .. })) => {
                return Err(self.many_values(&self.sites[*site].name, span.clone()));
            }
            (None, None) => {}
        }
        Ok(Typed::Number(term))
    }

    fn has_gathered(&self) -> bool {
        self.gathered.as_ref().is_some_and(|gathered| !gathered.is_empty())
    }

    fn plain_call(&mut self, name: &str) -> Result<Scaled> {
        let argument = self.inner()?;
        self.cursor.expect(")")?;
        if name == "len" {
            return Ok(Scaled::integer(match self.as_word(argument)? {
                Text::Literal(text) => Expr::Constant(text.chars().count() as i128),
                Text::Variable(word) => self.measure(word, Measure::Length),
                word => Expr::Length(word),
            }));
        }
        let (start, value) = (argument.span.start, self.as_scaled(argument)?);
        match name {
            "abs" => Ok(Scaled { units: Expr::Abs(Box::new(value.units)), ..value }),
            "floor" => self.rescaled(value, 0, Side::Low, start).map(Scaled::integer),
            _ => self.rescaled(value, 0, Side::High, start).map(Scaled::integer),
        }
    }

    fn of_arguments(&mut self, fold: Fold, mut best: Operand) -> Result<Scaled> {
        while self.cursor.eat(",") {
            self.warn_of_grouped_digits();
            let next = self.inner()?;
            best = self.calculate(fold.operator(), best, next)?;
        }
        self.as_scaled(best)
    }

    /// A number or a choice counts if it equals `wanted`; a word counts each time it holds it.
    fn occurrences(&mut self, subject: Operand, wanted: Operand) -> Result<Expr> {
        let Typed::Word(word) = subject.value.clone() else {
            return self.compare(Operator::Equal, subject, wanted);
        };
        Ok(match (word, self.as_word(wanted)?) {
            (Text::Variable(word), Text::Literal(text)) => {
                self.measure(word, Measure::Occurrences(text))
            }
            (word @ (Text::Variable(id) | Text::Element(Element { site: id, .. })), wanted)
                if matches!(self.sites[id].kind, SiteKind::Choice(_)) =>
            {
                Expr::SameWord(word, wanted)
            }
            (word, wanted) => Expr::Occurrences(word, wanted),
        })
    }

    pub(super) fn measure(&mut self, word: Id, measure: Measure) -> Expr {
        let is_same =
            |id: &Id| matches!(&self.sites[*id].kind, SiteKind::Measure(m) if *m == measure);
        let known = self.sites[word].measures.iter().copied().find(is_same);
        Expr::Variable(known.unwrap_or_else(|| {
            let id = self.add_site(SiteKind::Measure(measure), self.sites[word].span.clone());
            self.sites[word].measures.push(id);
            id
        }))
    }

    pub(super) fn total(
        &mut self,
        fold: Fold,
        term: Expr,
        names: &[Gathered],
        start: usize,
    ) -> Result<Expr> {
        self.add_total(fold, term, names, start, false).map(Expr::Total)
    }

    /// Its index. One that `is_kept` logs its terms, whatever they need.
    pub(super) fn add_total(
        &mut self,
        fold: Fold,
        term: Expr,
        names: &[Gathered],
        start: usize,
        is_kept: bool,
    ) -> Result<usize> {
        // A term can be worked out once the last of its names has a value.
        let Some(last) = names.iter().max_by_key(|name| name.site) else {
            let message = message!(
                "nothing in here stands for many values",
                "괄호 안에 여러 값을 가리키는 이름이 없습니다"
            );
            return Err(self.cursor.fault_from(start, message).with_help(message!(
                "name a list, or a field of a block that has already ended",
                "목록의 이름이나, 이미 끝난 블록 안의 이름을 쓰세요"
            )));
        };
        let home = &self.homes[last.site];
        if let Some(stray) = names.iter().find(|name| !home.starts_with(&self.homes[name.site])) {
            let message = message!(
                "these names do not belong to the same rounds",
                "서로 다른 목록이나 블록의 이름을 함께 썼습니다"
            );
            return Err(self.cursor.fault(stray.span.clone(), message).with_help(message!(
                "take a total of each, as in `sum(a) + sum(b)`",
                "`sum(a) + sum(b)`처럼 따로 구하세요"
            )));
        }
        let mut kept: Vec<Id> = names.iter().map(|name| self.sites[name.site].slot).collect();
        kept.extend(kept.clone().into_iter().flat_map(|slot| self.sites[slot].measures.clone()));
        kept.sort_unstable();
        kept.dedup();
        let position = self.sites[last.site].span.start;
        let comes_later = |id: &Id| !kept.contains(id) && self.sites[*id].span.start > position;
        let is_unsettled = |id: &Id| comes_later(id) || self.sites[*id].is_carried();
        let must_wait = is_kept || term.variables().iter().any(is_unsettled) || term.uses_state();

        let index = self.totals.len();
        let feeder = self.sites[last.site].slot;
        let deferred = must_wait.then(|| self.defer(kept, feeder, last.depth));
        self.totals.push(Total { fold, term, depth: last.depth, deferred });
        self.sites[feeder].feeds.push(index);
        self.scopes[last.depth].resets.push(index);
        Ok(index)
    }

    /// Finds a log for the next total, which must keep these slots.
    fn defer(&mut self, slots: Vec<Id>, feeder: Id, depth: usize) -> Deferred {
        for &logger in &self.scopes[depth].resets {
            if let Some(first) = self.totals[logger].deferred.as_mut()
                && first.feeder == feeder
            {
                first.logged.extend(&slots);
                first.logged.sort_unstable();
                first.logged.dedup();
                return Deferred { slots, feeder, logger, logged: Vec::new() };
            }
        }
        Deferred { logged: slots.clone(), slots, feeder, logger: self.totals.len() }
    }

    fn unknown_function(&self, name: &str, span: Span) -> Fault {
        let name = excerpt(name);
        let message = message!("unknown function `{name}`", "알 수 없는 함수입니다: `{name}`");
        self.cursor.fault(span, message).with_help(message!(
            "the functions are `min`, `max`, `gcd`, `abs`, `floor`, `ceil`, `len`, `sum`, `count`, \
             `different`, `common`, `rises`, `falls`, `runs` and `components`",
            "함수는 `min`, `max`, `gcd`, `abs`, `floor`, `ceil`, `len`, `sum`, `count`, \
             `different`, `common`, `rises`, `falls`, `runs`, `components`가 있습니다"
        ))
    }
}
