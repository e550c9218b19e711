//! Lists, and tables of them.

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{Message, message};

use super::Parser;
use super::field::Extent;
use super::names::{Binding, Multiplicity};
use crate::syntax::{
    Bounds, Id, Layout, Punctuation, Repeat, SiteKind, Sorting, Span, Step, is_blank,
};

#[derive(Default)]
struct Modifiers {
    distinct: bool,
    sorted: bool,
    punctuation: Option<Punctuation>,
}

impl<'a> Parser<'a> {
    /// A list whose name and `[` have been taken.
    pub(super) fn list(&mut self, name: &'a str, name_span: Span) -> Result<Id> {
        let (start, count_start) = (name_span.start, self.cursor.start());
        let extent = self.extent()?;
        let (length, count_span) = (extent.count.exact().cloned(), count_start..self.cursor.at);
        self.cursor.expect("]")?;
        if self.cursor.sees("[") {
            return Err(self.cursor.expected(message!("`:`", "`:`")).with_help(message!(
                "a table has a line to itself, and two sizes: `a[n][m]: 0..9`",
                "표는 `a[n][m]: 0..9`처럼 크기 두 개로, 한 줄에 따로 적습니다"
            )));
        }
        self.colon()?;
        let index = self.open_rounds(extent.index)?;
        let (element, layout) = if self.sees_unbound("permutation") {
            (self.permutation(&extent.count, count_span.clone(), start)?, Layout::Permutation)
        } else {
            (self.value(name, start)?, Layout::List)
        };
        let Modifiers { distinct, sorted, punctuation } = self.modifiers()?;
        if length.is_none() && punctuation.is_none() {
            return Err(self.needs_exact_length(count_span));
        }
        self.sites[element].span.end = self.cursor.at;
        if self.takes_whole_line(element) {
            let message = message!(
                "a list lies on one line, so it cannot hold lines",
                "목록은 한 줄에 놓이므로 `line`을 담을 수 없습니다"
            );
            let help = message!(
                "write `repeat n {{ text: line /…/ }}`",
                "`repeat n {{ text: line /…/ }}`처럼 적으세요"
            );
            return Err(self.cursor.fault_from(start, message).with_help(help));
        }
        self.declare(name, name_span, element)?;
        let body = self.close_scope(vec![Step::Site(element)]);
        self.bind(name, Binding { site: element, multiplicity: Multiplicity::List });
        // A list is sorted after it is drawn, which can move a value out of its position's bounds.
        self.ambiguous |= sorted && (index.is_some() || self.sites[element].role.indexed);
        if let Some(Punctuation { opener, separator, closer }) = &punctuation {
            // Else a sign may also be read as a part of a value.
            let is_integer =
                matches!(self.sites[element].kind, SiteKind::Number { decimals: 0, .. });
            let has_digit =
                [opener, separator, closer].iter().any(|it| it.contains(char::is_numeric));
            self.ambiguous |= length.is_none() || !is_integer || has_digit;
        }
        let distinct =
            if distinct || matches!(layout, Layout::Permutation) { vec![0] } else { Vec::new() };
        let repeat = Repeat {
            distinct,
            sorted: sorted.then(|| Sorting { columns: vec![0], is_descending: false }),
            punctuation,
            ..Repeat::new(extent.count, index, body, layout)
        };
        let id = self.add_site(SiteKind::Repeat(Box::new(repeat)), start..self.cursor.at);
        self.sites[id].name = name.to_owned();
        Ok(id)
    }

    /// A value of the `permutation` that is next.
    pub(super) fn permutation(&mut self, count: &Bounds, span: Span, start: usize) -> Result<Id> {
        let length = count.exact().cloned().ok_or_else(|| self.needs_exact_length(span))?;
        self.cursor.name();
        let first = self.numbered_from()?.unwrap_or(1);
        let kind = self.one_of(length, first, start)?;
        Ok(self.add_site(kind, start..start))
    }

    pub(super) fn needs_exact_length(&self, span: Span) -> Fault {
        let message =
            message!("a list needs one exact length", "목록의 길이는 하나로 정해져야 합니다");
        self.cursor.fault(span, message).with_help(message!(
            "write `a[n]`, or `a[i in 1..n]` to use the position",
            "`a[n]`처럼 적으세요. 위치가 필요하면 `a[i in 1..n]`처럼 적습니다"
        ))
    }

    fn modifiers(&mut self) -> Result<Modifiers> {
        let mut modifiers = Modifiers::default();
        let plain =
            || Punctuation { opener: String::new(), separator: " ".into(), closer: String::new() };
        loop {
            if self.cursor.eat_keyword("distinct") {
                modifiers.distinct = true;
            } else if self.cursor.eat_keyword("sorted") {
                modifiers.sorted = true;
            } else if self.cursor.eat_keyword("joined") {
                modifiers.punctuation.get_or_insert_with(plain).separator = self.sign(true)?;
            } else if self.cursor.eat_keyword("inside") {
                let punctuation = modifiers.punctuation.get_or_insert_with(plain);
                (punctuation.opener, punctuation.closer) = (self.sign(false)?, self.sign(false)?);
            } else {
                return Ok(modifiers);
            }
        }
    }

    fn sign(&mut self, may_be_blank: bool) -> Result<String> {
        const MAX_LETTERS: usize = 16;
        let help = message!(
            "for `[1,2,3]`, write `joined \",\" inside \"[\" \"]\"`",
            "`[1,2,3]` 꼴은 `joined \",\" inside \"[\" \"]\"`처럼 적습니다"
        );
        let start = self.cursor.start();
        let sign = self.cursor.quoted().map_err(|fault| fault.with_help(help.clone()))?;
        let is_printable = |c: char| c == ' ' || !c.is_control() && !is_blank(c);
        let is_visible = may_be_blank || !sign.chars().all(is_blank);
        if (1..=MAX_LETTERS).contains(&sign.chars().count())
            && sign.chars().all(is_printable)
            && is_visible
        {
            return Ok(sign);
        }
        let message = message!(
            "a list's sign is 1 to {MAX_LETTERS} printable characters",
            "목록의 기호는 눈에 보이는 문자 1개에서 {MAX_LETTERS}개로 적습니다"
        );
        Err(self.cursor.fault_from(start, message).with_help(help))
    }

    /// Whether a name and two pairs of brackets are next.
    pub(super) fn sees_table(&self) -> bool {
        let mut ahead = self.cursor;
        let mut depth = usize::from(ahead.name().is_some() && ahead.eat("["));
        while depth > 0 {
            match ahead.raw() {
                Some('[') => depth += 1,
                Some(']') if depth == 1 => return ahead.sees("["),
                Some(']') => depth -= 1,
                Some(_) => {}
                None => break,
            }
        }
        false
    }

    /// The rest of `a[n][m]: …`, which stands for `repeat n { a[m]: … }`.
    pub(super) fn table(&mut self, name: &'a str, name_span: Span) -> Result<Id> {
        self.cursor.expect("[")?;
        let Extent { count, index } = self.extent()?;
        self.cursor.expect("]")?;
        self.cursor.expect("[")?;
        let (start, index) = (name_span.start, self.open_rounds(index)?);
        let row = self.list(name, name_span)?;
        if self.sites[row]
            .repeat()
            .is_some_and(|row| row.sorted.is_some() || !row.distinct.is_empty())
        {
            return Err(self.cursor.fault_from(start, row_or_table()).with_help(message!(
                "for each row, write `repeat n {{ row[m]: 0..9 distinct }}`",
                "각 줄에 대한 조건은 `repeat n {{ row[m]: 0..9 distinct }}`처럼 적으세요"
            )));
        }
        let body = self.close_scope(vec![Step::Site(row), Step::EndLine]);
        self.ambiguous |= count.exact().is_none();
        let repeat = Repeat::new(count, index, body, Layout::Rounds);
        Ok(self.add_site(SiteKind::Repeat(Box::new(repeat)), start..self.cursor.at))
    }
}

pub fn row_or_table() -> Message {
    message!(
        "it is unclear whether this means each row or the whole table",
        "각 줄에 대한 조건인지 표 전체에 대한 조건인지 알 수 없습니다"
    )
}
