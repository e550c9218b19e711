//! `x: in names`: a value of an earlier list. It is held as a position in that list, so it is drawn
//! from there, and follows when the shrinker changes the value.

use banrye_base::fault::Result;
use banrye_base::text::message;

use super::value::Value;
use crate::parse::Parser;
use crate::parse::expression::Typed;
use crate::parse::real::Scaled;
use crate::syntax::{Bounds, Code, Element, Expr, Id, Member, Operator, Repeat, SiteKind, Text};
use crate::wording;

impl Parser<'_> {
    pub(super) fn member(&mut self, start: usize) -> Result<Value> {
        self.cursor.name();
        let missing = self.cursor.expected(message!("a list", "배열 이름"));
        let (name, span) = self.cursor.name().ok_or(missing)?;
        let source =
            self.look_up(name).ok_or_else(|| self.unknown_name(name, span.clone()))?.0.site;
        let list = self.list_of(source).filter(|_| self.sites[source].decimals() == 0);
        let Some((list, shift)) = list.and_then(|list| Some((list, shift(list)?))) else {
            let message = message!(
                "`in` takes an earlier argument that is a list, or a field of its rows",
                "`in` 뒤에는 앞에서 적은 배열 인자나, 그 행에 있는 값의 이름이 옵니다"
            );
            return Err(self.cursor.fault(span, message).with_help(message!(
                "its values are integers or strings; for a bag, give a range too: `x: 1..9 in live`",
                "원소는 정수나 문자열이어야 합니다. 모음이라면 `x: 1..9 in live`처럼 범위도 적으세요"
            )));
        };
        let is_unique = matches!(list.distinct[..], [only] if list.body.sites[only] == source);
        let bounds = Bounds { low: Expr::Constant(1), high: list.count.high.clone() };
        // Of equal values, the first is the one that is read.
        self.ambiguous |= !is_unique;
        let lender = |id: &Id| match &self.sites[*id].spelling.code {
            Code::Member(member) => Some(member.source),
            _ => None,
        };
        // An expression follows the whole chain.
        self.check_nesting(std::iter::successors(Some(source), lender).count())?;
        let series = self.series_of(source, 1, name, span.start)?;
        self.sites[source].role.lends = true;
        let id = self.add_site(SiteKind::Number { bounds, decimals: 0 }, start..self.cursor.at);
        let member = Member { source, series, shift, size: Expr::Lines, is_text: false };
        let (size, is_text) = match self.taken_from(&member, Expr::Variable(id), start)? {
            Typed::Word(word) => (Expr::Length(word), true),
            Typed::Number(Scaled { units, .. }) | Typed::Truth(units) => (units, false),
        };
        self.sites[id].spelling.code = Code::Member(Box::new(Member { size, is_text, ..member }));
        Ok(match self.sites[source].spelling.in_string {
            true => Value { steps: self.in_quotes(id), leaf: Some(id) },
            false => self.bare(id),
        })
    }

    /// The rest of `position(x)`: where its list has the value that `x` was taken from.
    pub(in crate::parse) fn position(&mut self) -> Result<Expr> {
        let (start, mut ahead) = (self.cursor.start(), self.cursor);
        let field = ahead.name().and_then(|(name, _)| self.look_up(name)).map(|it| it.0.site);
        let code = field.filter(|_| ahead.sees(")")).map(|id| (id, &self.sites[id].spelling.code));
        let Some((id, Code::Member(member))) = code else {
            let what =
                message!("a field that is `in` a list", "`in`으로 배열에서 가져온 값의 이름");
            return Err(self.cursor.expected(what).with_help(message!(
                "after `x: in names`, `names[position(x)]` is `x`",
                "`x: in names`라고 적었다면 `names[position(x)]`가 곧 `x`입니다"
            )));
        };
        let shift = Expr::Constant(member.shift);
        // As any use of the name does, this tells a total that it goes over the field.
        self.inner()?;
        self.cursor.expect(")")?;
        self.combine(Operator::Add, Expr::Variable(id), shift, start)
    }

    /// The finished list, in no other, of which every round has this site.
    pub(super) fn list_of(&self, id: Id) -> Option<&Repeat> {
        let mut lists = self.sites.iter().filter_map(|site| site.repeat());
        let list = lists.find(|list| list.body.sites.contains(&id))?;
        let has_brackets = list.punctuation.as_ref().is_some_and(|it| !it.closer.is_empty());
        (has_brackets && self.homes[id].len() == 2).then_some(list)
    }

    fn taken_from(&self, member: &Member, number: Expr, start: usize) -> Result<Typed> {
        let position = Expr::binary(Operator::Add, number, Expr::Constant(member.shift));
        let position =
            position.map_err(|why| self.cursor.fault_from(start, wording::undefined(why)))?;
        let Member { source: site, series, .. } = *member;
        let element = Element { site, series, positions: vec![position] };
        match self.sites[site].is_text() {
            true => Ok(Typed::Word(Text::Element(element))),
            false => self.meaning(site, Expr::Element(element), start),
        }
    }

    /// What a number of this site stands for in an expression.
    pub(in crate::parse) fn meaning(&self, id: Id, number: Expr, start: usize) -> Result<Typed> {
        let site = &self.sites[id];
        let units = match &site.spelling.code {
            Code::Member(member) => return self.taken_from(member, number, start),
            Code::Among(_) => Expr::Decoded(id, Box::new(number)),
            _ => number,
        };
        Ok(Typed::Number(Scaled { units, decimals: site.decimals() }))
    }
}

fn shift(list: &Repeat) -> Option<i128> {
    match list.index {
        None => Some(0),
        Some((_, Expr::Constant(first))) => first.checked_sub(1),
        Some(_) => None,
    }
}
