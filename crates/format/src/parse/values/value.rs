//! One JSON value: a number, a string with or without parts, or a row of cells.

use std::mem::{replace, take};

use banrye_base::fault::Result;
use banrye_base::text::message;

use super::{Place, scan};
use crate::json;
use crate::parse::Parser;
use crate::parse::cursor::Cursor;
use crate::parse::names::Multiplicity;
use crate::syntax::{Id, SiteKind, Span, Step};

/// A value with its name, which is empty if it has none.
pub struct Cell<'a> {
    pub name: &'a str,
    pub span: Span,
    pub steps: Vec<Step>,
}

pub struct Value {
    pub steps: Vec<Step>,
    /// The site that is all of it, and so takes its name.
    pub leaf: Option<Id>,
}

impl Value {
    pub fn of_parts(steps: Vec<Step>) -> Self {
        Self { steps, leaf: None }
    }
}

impl<'a> Parser<'a> {
    /// Cells with commas between them.
    pub(super) fn cells(&mut self) -> Result<Vec<Cell<'a>>> {
        let mut cells = self.cell()?;
        while self.cursor.eat(",") {
            self.cursor.skip_lines();
            cells.extend(self.cell()?);
        }
        Ok(cells)
    }

    /// The steps of the cells, with commas between them and, for a row, brackets around them.
    pub(super) fn joined(&self, cells: Vec<Cell>, is_row: bool, start: usize) -> Vec<Step> {
        let mut steps = Vec::from_iter(is_row.then(|| self.sign_from("[", start)));
        for (number, cell) in cells.into_iter().enumerate() {
            steps.extend((number > 0).then(|| self.sign_from(",", start)));
            steps.extend(cell.steps);
        }
        steps.extend(is_row.then(|| self.sign_from("]", start)));
        steps
    }

    /// The cursor past `a, b:`, and those names.
    fn past_names(&self) -> Option<(Cursor<'a>, Vec<(&'a str, Span)>)> {
        let mut ahead = self.cursor;
        let mut names = vec![ahead.name()?];
        // A name that has a value is that value, as the `n` of `[n, k: 1..9]` is.
        let has_value =
            self.look_up(names[0].0).is_some_and(|it| it.0.multiplicity == Multiplicity::One);
        while !has_value && ahead.eat(",") {
            names.push(ahead.name()?);
        }
        ahead.eat(":").then_some((ahead, names))
    }

    pub(super) fn sees_names(&self) -> bool {
        self.past_names().is_some()
    }

    /// Whether what is next is a whole argument, or else a length.
    pub(super) fn is_at_top(&self) -> bool {
        self.place == Place::Argument && self.nesting == 0
    }

    /// A list, a value with no name, or one for each of the names that share it.
    pub(super) fn cell(&mut self) -> Result<Vec<Cell<'a>>> {
        let start = self.cursor.start();
        if self.sees_list()
            && let Some((name, span)) = self.cursor.name()
        {
            let steps = self.value_list(name, span.clone())?;
            return Ok(vec![Cell { name, span, steps }]);
        }
        let Some((shared, names)) = self.past_names() else {
            if self.is_at_top() && self.cursor.name().is_some() {
                self.colon()?;
            }
            let steps = self.json_value("", start)?.steps;
            return Ok(vec![Cell { name: "", span: start..self.cursor.at, steps }]);
        };
        let mut values = Vec::new();
        for (name, span) in &names {
            self.cursor = shared;
            values.push(self.json_value(name, span.start)?);
            self.check_sharing(values.len(), self.cursor.at - shared.at, start)?;
        }
        let named = |((name, span), value): ((&'a str, Span), Value)| {
            self.name_value(name, span.clone(), &value)?;
            Ok(Cell { name, span, steps: value.steps })
        };
        names.into_iter().zip(values).map(named).collect()
    }

    pub(super) fn name_value(&mut self, name: &'a str, span: Span, value: &Value) -> Result<()> {
        self.note_parts(name, if value.leaf.is_some() { &[] } else { &value.steps });
        value
            .leaf
            .filter(|_| !name.is_empty())
            .map_or(Ok(()), |leaf| self.declare(name, span, leaf))
    }

    /// What follows a colon. The field's name stands at `start`.
    pub(super) fn json_value(&mut self, name: &'a str, start: usize) -> Result<Value> {
        self.nesting += 1;
        self.check_nesting(self.nesting)?;
        let value = match self.literals(start)? {
            Some(choice) => Ok(choice),
            None if scan::has_bar(self.cursor) => self.alternatives(name, start),
            None => self.one_value(name, start),
        };
        self.nesting -= 1;
        value
    }

    /// A value with no alternatives.
    pub(super) fn one_value(&mut self, name: &'a str, start: usize) -> Result<Value> {
        let from = self.cursor.start();
        if self.cursor.sees("\"") {
            return self.string().map(Value::of_parts);
        }
        if self.cursor.sees("/") {
            let kind = self.pattern(false)?;
            return Ok(self.quoted_leaf(kind, start));
        }
        if self.sees_unbound("in") {
            return self.member(start);
        }
        let is_graph = self.sees_unbound("tree") || self.sees_unbound("graph");
        if !is_graph && !self.cursor.sees("[") {
            let digits = self.padding();
            let id = self.number_field(name, start)?;
            self.sites[id].spelling.digits = digits;
            return Ok(self.bare(id));
        }
        if self.in_string {
            let message =
                message!("a string cannot hold a row", "문자열 안에는 배열을 넣을 수 없습니다");
            return Err(self.cursor.fault(from..from + 1, message).with_help(message!(
                "write the signs as text, as in `\"[{{x: 1..9}},{{y: 1..9}}]\"`",
                "`\"[{{x: 1..9}},{{y: 1..9}}]\"`처럼 기호를 글자로 적으세요"
            )));
        }
        if is_graph {
            return self.edge_list(name, start).map(Value::of_parts);
        }
        self.cursor.expect("[")?;
        self.cursor.skip_lines();
        let cells = self.cells()?;
        self.cursor.skip_lines();
        self.cursor.expect("]")?;
        Ok(Value::of_parts(self.joined(cells, true, from)))
    }

    /// In a string, a lower bound such as `00` asks for as many digits as it has.
    pub(super) fn padding(&self) -> usize {
        let bound = &self.cursor.source[self.cursor.start()..];
        let length = bound.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(bound.len());
        let bound = bound[..length].split("..").next().unwrap_or_default();
        let is_padded = bound.starts_with('0') && !bound.starts_with("0.") && bound.len() > 1;
        if self.in_string && is_padded { bound.len().min(40) } else { 0 }
    }

    pub(super) fn bare(&mut self, id: Id) -> Value {
        self.sites[id].spelling.in_string = self.in_string;
        Value { steps: vec![Step::Site(id)], leaf: Some(id) }
    }

    pub(super) fn quoted_leaf(&mut self, kind: SiteKind, start: usize) -> Value {
        let id = self.add_site(kind, start..self.cursor.at);
        Value { steps: self.in_quotes(id), leaf: Some(id) }
    }

    /// The site as a string, or as a part of the one that is open.
    pub(super) fn in_quotes(&mut self, id: Id) -> Vec<Step> {
        self.sites[id].spelling.in_string = true;
        let quote = || (!self.in_string).then(|| self.sign_from("\"", self.sites[id].span.start));
        quote().into_iter().chain([Step::Site(id)]).chain(quote()).collect()
    }

    /// Text with `{parts}` in it.
    fn string(&mut self) -> Result<Vec<Step>> {
        let (start, was_open) = (self.cursor.start(), replace(&mut self.in_string, true));
        self.cursor.expect("\"")?;
        let mut steps = Vec::from_iter((!was_open).then(|| self.sign_from("\"", start)));
        loop {
            let (text, has_part) = text_of_string(&mut self.cursor, start)?;
            steps.extend((!text.is_empty()).then(|| self.sign_from(&json::escaped(&text), start)));
            if !has_part {
                break;
            }
            let help = message!(
                "a part is one value, as in `{{h: 00..23}}`; write `\\{{` for the character",
                "중괄호에는 `{{h: 00..23}}`처럼 값 하나를 적습니다. 문자 자체는 `\\{{`로 적습니다"
            );
            let before = self.cursor;
            let mut cells = self.cell()?;
            if cells.len() > 1 {
                return Err(before.expected(message!("one value", "값 하나")).with_help(help));
            }
            steps.extend(take(&mut cells[0].steps));
            self.cursor.expect("}").map_err(|fault| fault.with_help(help))?;
        }
        steps.extend((!was_open).then(|| self.sign_from("\"", start)));
        for step in &mut steps {
            if let Step::Sign(sign) = step {
                sign.span = start..self.cursor.at;
            }
        }
        // Each part takes all that it can.
        (self.in_string, self.ambiguous) = (was_open, true);
        Ok(steps)
    }
}

/// Takes the string that began at `start` up to its end, or up to a part, and tells if it was one.
pub fn text_of_string(cursor: &mut Cursor, start: usize) -> Result<(String, bool)> {
    let mut text = String::new();
    loop {
        match cursor.raw().ok_or_else(|| cursor.unclosed(start, '"'))? {
            end @ ('"' | '{') => return Ok((text, end == '{')),
            '\\' if ["\"", "\\", "{", "}"].iter().any(|it| cursor.sees_raw(it)) => {
                text.extend(cursor.raw());
            }
            letter => text.push(letter),
        }
    }
}
