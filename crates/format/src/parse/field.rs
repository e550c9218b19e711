//! The fields of a line: numbers, words and choices.

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{Message, message};

use super::cursor::Literal;
use super::real::Ends;
use super::{MAX_BYTES, Parser, Place};
use crate::syntax::{Bounds, Expr, Id, Operator, SiteKind, Span, Step, is_blank};

/// The count of a list or block and, for `i in 2..n`, its index.
pub struct Extent<'a> {
    pub count: Bounds,
    pub index: Option<(&'a str, Span, Expr)>,
}

impl<'a> Parser<'a> {
    /// Fields up to the end of the line.
    pub(super) fn fields(&mut self, steps: &mut Vec<Step>) -> Result<()> {
        loop {
            let ids = self.field()?;
            steps.extend(ids.iter().copied().map(Step::Site));
            if ids.iter().any(|id| self.takes_whole_line(*id)) || !self.cursor.eat(",") {
                steps.push(Step::EndLine);
                return Ok(());
            }
        }
    }

    pub(super) fn takes_whole_line(&self, id: Id) -> bool {
        matches!(self.sites[id].kind, SiteKind::Word { whole_line: true, .. })
    }

    /// One field, or several that share what they hold, as in `n, m: 1..100`.
    fn field(&mut self) -> Result<Vec<Id>> {
        let start = self.cursor.start();
        if self.cursor.sees("\"") {
            let kind = self.choice()?;
            return Ok(vec![self.add_site(kind, start..self.cursor.at)]);
        }
        let Some((name, name_span)) = self.cursor.name() else {
            return Err(self.cursor.expected(message!("a field", "값의 이름")).with_help(
                message!(
                    "a field is a name and what it holds, as in `n: 1..100`, or a word in quotes",
                    "값은 `n: 1..100`처럼 이름과 범위로 적거나, 따옴표로 감싼 단어로 적습니다"
                ),
            ));
        };
        if self.cursor.eat("[") {
            return Ok(vec![self.list(name, name_span)?]);
        }
        let (mut names, mut ahead) = (vec![(name, name_span.clone())], self.cursor);
        while ahead.eat(",")
            && let Some(name) = ahead.name()
        {
            names.push(name);
            self.cursor = ahead;
        }
        self.colon()?;
        if self.sees_unbound("permutation") {
            let help = message!("write `p[n]: permutation`", "`p[n]: permutation`처럼 적으세요");
            let message = message!("a permutation needs a length", "순열에는 길이가 필요합니다");
            return Err(self.cursor.fault(name_span, message).with_help(help));
        }
        let (value, mut ids) = (self.cursor, Vec::new());
        for (name, span) in &names {
            self.cursor = value;
            ids.push(self.value(name, span.start)?);
            self.check_sharing(ids.len(), self.cursor.at - value.at, start)?;
        }
        if ids.len() > 1 && self.takes_whole_line(ids[0]) {
            let message = message!(
                "only one field can take the rest of a line",
                "줄의 나머지는 값 하나만 차지할 수 있습니다"
            );
            let help = message!("give each its own line", "값마다 줄을 바꿔 적으세요");
            return Err(self.cursor.fault_from(start, message).with_help(help));
        }
        for ((name, span), id) in names.into_iter().zip(&ids) {
            self.declare(name, span, *id)?;
        }
        Ok(ids)
    }

    /// Sharing must not get round the limit on a description's length.
    pub(super) fn check_sharing(
        &mut self,
        sharers: usize,
        bytes: usize,
        start: usize,
    ) -> Result<()> {
        self.copied_bytes += if sharers > 1 { bytes } else { 0 };
        if self.copied_bytes <= MAX_BYTES {
            return Ok(());
        }
        let message =
            message!("too many names share this", "너무 많은 이름이 같은 범위를 함께 씁니다");
        let help = message!("use a list, as in `a[9]: 1..100`", "`a[9]: 1..100`처럼 목록을 쓰세요");
        Err(self.cursor.fault_from(start, message).with_help(help))
    }

    /// Whether this word is next, and is not the name of a field.
    pub(super) fn sees_unbound(&self, word: &str) -> bool {
        self.cursor.peek_name() == Some(word) && self.look_up(word).is_none()
    }

    pub(super) fn colon(&mut self) -> Result<()> {
        self.cursor.expect(":").map_err(|fault| {
            fault.with_help(message!(
                "a name is followed by its range, as in `n: 1..100, a[n]: 0..9`; \
                 other lines start with `repeat`, `tree`, `graph`, `either`, `require`, `prefer` or `let`",
                "`n: 1..100, a[n]: 0..9`처럼 이름 뒤에 범위를 적으세요. 그 밖의 줄은 \
                 `repeat`, `tree`, `graph`, `either`, `require`, `prefer`, `let`으로 시작합니다"
            ))
        })
    }

    /// `n`, `0..40` or `i in 2..n`.
    pub(super) fn extent(&mut self) -> Result<Extent<'a>> {
        let (start, mut ahead) = (self.cursor.start(), self.cursor);
        if let Some((name, span)) = ahead.name()
            && ahead.eat_keyword("in")
        {
            self.cursor = ahead;
            let first = self.number()?;
            self.cursor.expect("..")?;
            let last = self.number()?;
            let before =
                self.combine(Operator::Subtract, first.clone(), Expr::Constant(1), start)?;
            let count = self.combine(Operator::Subtract, last, before, start)?;
            let count = self.combine(Operator::Max, count, Expr::Constant(0), start)?;
            return Ok(Extent { count: Bounds::exactly(count), index: Some((name, span, first)) });
        }
        let low = self.number()?;
        let count = if self.cursor.eat("..") { self.up_to(low)? } else { Bounds::exactly(low) };
        Ok(Extent { count: self.checked_count(count, start)?, index: None })
    }

    /// Opens the scope of a list or block, with its index in it.
    pub(super) fn open_rounds(
        &mut self,
        index: Option<(&'a str, Span, Expr)>,
    ) -> Result<Option<(Id, Expr)>> {
        self.open_scope(true);
        let Some((name, span, first)) = index else { return Ok(None) };
        let id = self.add_site(SiteKind::Index, span.clone());
        self.declare(name, span, id)?;
        Ok(Some((id, first)))
    }

    /// `from 0`, if it is next.
    pub(super) fn numbered_from(&mut self) -> Result<Option<i128>> {
        if !self.cursor.eat_keyword("from") {
            return Ok(None);
        }
        let before = self.cursor;
        match self.cursor.literal()? {
            Some(Literal { digits: first @ (0 | 1), decimals: 0 }) => Ok(Some(first)),
            _ => Err(before.expected(message!("0 or 1", "0 또는 1"))),
        }
    }

    /// One of `count` things that are numbered from `first`.
    pub(super) fn one_of(&mut self, count: Expr, first: i128, start: usize) -> Result<SiteKind> {
        let last = self.combine(Operator::Subtract, count, Expr::Constant(1 - first), start)?;
        let bounds = Bounds { low: Expr::Constant(first), high: Some(last) };
        Ok(SiteKind::Number { bounds, decimals: 0 })
    }

    /// What a field holds. The field's name stands at `start`.
    pub(super) fn value(&mut self, name: &'a str, start: usize) -> Result<Id> {
        let mut ahead = self.cursor;
        let kind = if self.sees_unbound("line") && ahead.eat("line") && ahead.sees("/") {
            self.cursor = ahead;
            self.pattern(true)?
        } else if self.cursor.sees("/") {
            self.pattern(false)?
        } else if self.cursor.sees("\"") {
            self.choice()?
        } else {
            return self.number_field(name, start);
        };
        Ok(self.add_site(kind, start..self.cursor.at))
    }

    pub(super) fn number_field(&mut self, name: &'a str, start: usize) -> Result<Id> {
        let unknown =
            |decimals| SiteKind::Number { bounds: Bounds::exactly(Expr::Lines), decimals };
        let (id, before) = (self.add_site(unknown(0), start..start), self.cursor);
        self.unfinished = Some((name, id));
        let mut ends = self.range_ends()?;
        let decimals = ends.decimals();
        if decimals > 0 && self.sites[id].role.indexed {
            // Its own earlier values were taken for integers.
            (self.sites[id].kind, self.cursor) = (unknown(decimals), before);
            ends = self.range_ends()?;
        }
        self.unfinished = None;
        let bounds = self.rounded_inwards(ends, decimals, before.start())?;
        let bounds = self.checked(bounds, before.start())?;
        self.sites[id].kind = SiteKind::Number { bounds, decimals };
        self.sites[id].membership = self.membership(id)?;
        self.sites[id].span.end = self.cursor.at;
        Ok(id)
    }

    fn range_ends(&mut self) -> Result<Ends> {
        let help = message!(
            "a value is a range (`1..100`), a pattern (`/[a-z]{{1,9}}/`) or a choice (`\"L\" | \"R\"`)",
            "값은 범위(`1..100`), 패턴(`/[a-z]{{1,9}}/`), 선택지(`\"L\" | \"R\"`) 중 하나로 적습니다"
        );
        // Something like `n: int` or `n: ..5` is no attempt at an expression.
        let mut ahead = self.cursor;
        let is_type_name = ahead.name().is_some_and(|(name, _)| self.look_up(name).is_none());
        let is_no_range = matches!(ahead.peek(), None | Some('\n' | ',' | '}' | '['));
        let is_own = self.unfinished.map(|(name, _)| name) == self.cursor.peek_name();
        let is_type_name = is_type_name && !(is_own && ahead.sees("["));
        if is_no_range && (is_type_name || ahead.at == self.cursor.at) || self.cursor.sees("..") {
            return Err(self.cursor.expected(message!("a range", "범위")).with_help(help));
        }
        let low = self.real()?;
        if self.place != Place::Text && !self.cursor.sees("..") && self.sees_no_bound() {
            return Ok(Ends { low: low.clone(), high: Some(low) });
        }
        self.cursor.expect("..").map_err(|fault| fault.with_help(help))?;
        Ok(Ends { low, high: if self.sees_no_bound() { None } else { Some(self.real()?) } })
    }

    /// What follows `..`: an upper bound, or nothing.
    pub(super) fn up_to(&mut self, low: Expr) -> Result<Bounds> {
        Ok(Bounds { low, high: if self.sees_no_bound() { None } else { Some(self.number()?) } })
    }

    fn sees_no_bound(&self) -> bool {
        const MODIFIERS: &[&str] = &["distinct", "sorted", "joined", "inside", "path", "in", "not"];
        const OF_VALUES: &[&str] =
            &["binary", "search", "simple", "connected", "directed", "acyclic", "from"];
        let ends_value = || {
            matches!(self.cursor.peek(), Some('|' | ')'))
                || OF_VALUES.iter().any(|word| self.sees_unbound(word))
        };
        matches!(self.cursor.peek(), None | Some('\n' | ',' | '{' | '}' | ']'))
            || self.place != Place::Text && ends_value()
            || MODIFIERS.iter().any(|word| self.sees_unbound(word))
    }

    fn choice(&mut self) -> Result<SiteKind> {
        let mut options: Vec<String> = Vec::new();
        loop {
            let start = self.cursor.start();
            let text = self.cursor.quoted()?;
            let parts: Vec<&str> = text.split(is_blank).filter(|part| !part.is_empty()).collect();
            let option = parts.join(" ");
            if parts.is_empty() {
                let message =
                    message!("a word in quotes cannot be empty", "따옴표 안이 비어 있습니다");
                return Err(self.cursor.fault_from(start, message).with_help(leave_it_out()));
            }
            if options.contains(&option) {
                return Err(self.listed_twice(start..self.cursor.at));
            }
            self.ambiguous |= parts.len() > 1;
            options.push(option);
            if !self.cursor.eat("|") {
                return Ok(SiteKind::Choice(options));
            }
        }
    }

    pub(super) fn listed_twice(&self, span: Span) -> Fault {
        let message = message!("this word is listed twice", "같은 단어를 두 번 적었습니다");
        self.cursor.fault(span, message).with_help(leave_it_out())
    }

    fn checked(&self, bounds: Bounds, start: usize) -> Result<Bounds> {
        if let (Expr::Constant(low), Some(Expr::Constant(high))) = (&bounds.low, &bounds.high)
            && low > high
        {
            let message = message!("this range is empty", "이 범위에는 값이 하나도 없습니다");
            let help = message!("put the lower bound first", "작은 쪽을 먼저 적으세요");
            return Err(self.cursor.fault_from(start, message).with_help(help));
        }
        Ok(bounds)
    }

    pub(super) fn checked_count(&self, count: Bounds, start: usize) -> Result<Bounds> {
        if matches!(count.low, Expr::Constant(..0)) {
            let message = message!("a count cannot be negative", "개수는 음수일 수 없습니다");
            let help = message!("use 0 or more", "0 이상으로 적으세요");
            return Err(self.cursor.fault_from(start, message).with_help(help));
        }
        self.checked(count, start)
    }
}

fn leave_it_out() -> Message {
    message!("leave it out", "이 부분을 지우세요")
}
