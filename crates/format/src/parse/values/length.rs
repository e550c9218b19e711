//! `len` of a JSON list.

use banrye_base::fault::{Fault, Result};
use banrye_base::text::message;

use super::scan;
use super::string_length::Parts;
use crate::parse::Parser;
use crate::parse::function::Gathered;
use crate::syntax::{Code, Expr, Fold, Id, Span, Step};
use crate::wording::code;

/// What `len` knows of a name.
#[derive(Default)]
pub struct Lengths {
    /// Of a list and of those in it, as far as all rounds share them. A list in a string has `None`.
    levels: Vec<Option<Expr>>,
    string: Option<Parts>,
    /// It lay in a block that has ended, so it has a length for each round of that.
    pub has_ended: bool,
}

impl<'a> Parser<'a> {
    /// The list lies in the block of this depth.
    pub(super) fn note_list(&mut self, name: &'a str, depth: usize, levels: Vec<Option<Expr>>) {
        self.scopes[depth].lengths.insert(name, Lengths { levels, ..Lengths::default() });
    }

    /// Any other value, unless it is that of the list of this name.
    pub(super) fn note_parts(&mut self, name: &'a str, steps: &[Step]) {
        if self.lengths_of(name).is_none_or(|(known, _)| known.has_ended) {
            let is_string = matches!(steps.first(), Some(Step::Sign(sign)) if sign.text == "\"");
            let (string, depth) = (is_string.then(|| Parts::of(steps)), self.scopes.len() - 1);
            self.scopes[depth].lengths.insert(name, Lengths { string, ..Lengths::default() });
        }
    }

    fn lengths_of(&self, name: &str) -> Option<(&Lengths, usize)> {
        let mut scopes = self.scopes.iter().enumerate().rev();
        scopes.find_map(|(depth, scope)| Some((scope.lengths.get(name)?, depth)))
    }

    /// Whether the function whose parenthesis has been taken goes over many values.
    pub(in crate::parse) fn is_total(&self, function: &str) -> bool {
        self.place != super::Place::Text
            && (matches!(function, "sum" | "count") || !scan::has_comma(self.cursor))
    }

    /// The rest of `len(a)` or `len(a[1])`, if `a` is a list or a string with parts. In a total, that of a
    /// list of strings is the length of each.
    pub(in crate::parse) fn length_of_list(&mut self) -> Result<Option<Expr>> {
        let (mut ahead, mut level) = (self.cursor, 0);
        let Some((name, span)) = ahead.name() else { return Ok(None) };
        while let Some(past) = scan::past_brackets(ahead) {
            (ahead, level) = (past, level + 1);
        }
        let element = self.look_up(name).map(|(binding, _)| binding.site);
        let of_each = self.in_total && element.is_some_and(|id| self.holds_text(id));
        let Some((lengths, depth)) = self.lengths_of(name).filter(|_| !of_each) else {
            return Ok(None);
        };
        if let Some(parts) = lengths.string.clone().filter(|_| level == 0 && !lengths.has_ended)
            && ahead.eat(")")
        {
            self.cursor = ahead;
            return self.length_of_string(parts, depth, &span).map(Some);
        }
        let Some(length) = lengths.levels.get(level).filter(|_| ahead.eat(")")) else {
            return Ok(None);
        };
        let (length, has_ended) = (length.clone(), lengths.has_ended);
        self.cursor = ahead;
        let Some(length) = length else {
            let site =
                element.filter(|_| !has_ended).ok_or_else(|| self.has_parts(name, span.clone()))?;
            let names = [Gathered { site, depth, span: span.clone() }];
            return self.total(Fold::Sum, Expr::Constant(1), &names, span.start).map(Some);
        };
        // Else each list could double the expression of the one before.
        self.count_operators(length.operators(), span.start)?;
        for site in length.variables() {
            if has_ended && self.homes[site].len() > depth + 1 {
                let fault = self.many_lengths(name, span.clone());
                self.gathered.as_mut().ok_or(fault)?.push(Gathered {
                    site,
                    depth,
                    span: span.clone(),
                });
            }
        }
        Ok(Some(length))
    }

    fn holds_text(&self, id: Id) -> bool {
        match &self.sites[id].spelling.code {
            Code::Member(member) => member.is_text,
            _ => self.sites[id].is_text(),
        }
    }

    fn many_lengths(&self, name: &str, span: Span) -> Fault {
        let (example, name) = (code(&format!("sum(len({name}))")), code(name));
        let message = message!(
            "{name} stands for many lists here",
            "{name}: 여기서는 배열 하나가 아니라 여러 개를 가리킵니다",
            name
        );
        let help = message!("use a total, as in {example}", "{example}처럼 모아서 쓰세요", example);
        self.cursor.fault(span, message).with_help(help)
    }

    /// The fault in using a name that no field has, if it is that of a value with parts.
    pub(in crate::parse) fn if_has_parts(&self, name: &str, span: Span) -> Option<Fault> {
        self.lengths_of(name).map(|_| self.has_parts(name, span))
    }

    fn has_parts(&self, name: &str, span: Span) -> Fault {
        let name = code(name);
        let message = message!(
            "{name} is made of parts, and is no value for an expression",
            "{name}: 여러 부분으로 이루어져 있어서 식에 쓸 수 없습니다",
            name
        );
        self.cursor.fault(span, message).with_help(message!(
            "name the parts and use those, as in `[start: 0..9, end: start..9]`",
            "`[start: 0..9, end: start..9]`처럼 각 부분에 이름을 붙여서 쓰세요"
        ))
    }
}
