//! Values with `|` between them. Fixed ones are a choice, and constant integers are one number.
//! Any others are the branches of an `either`.

use banrye_base::fault::Result;
use banrye_base::text::message;

use super::scan;
use super::value::{Value, text_of_string};
use crate::parse::Parser;
use crate::parse::cursor::Cursor;
use crate::syntax::{Bounds, Code, Expr, Runs, SiteKind, Step};

impl<'a> Parser<'a> {
    /// The choice that is next, if all its options are fixed strings or all are bare words.
    pub(super) fn literals(&mut self, start: usize) -> Result<Option<Value>> {
        let (mut ahead, mut options) = (self.cursor, Vec::new());
        let is_quoted = ahead.sees("\"");
        while options.is_empty() || ahead.eat("|") {
            let from = ahead.start();
            let Some(more) = self.literal(&mut ahead, is_quoted) else { return Ok(None) };
            if more.iter().any(|option| options.contains(option)) {
                return Err(self.listed_twice(from..ahead.at));
            }
            options.extend(more);
        }
        self.cursor = ahead;
        if is_quoted {
            return Ok(Some(self.quoted_leaf(SiteKind::Choice(options), start)));
        }
        let id = self.add_site(SiteKind::Choice(options), start..self.cursor.at);
        Ok(Some(self.bare(id)))
    }

    /// Takes the options of one fixed value.
    fn literal(&self, ahead: &mut Cursor, is_quoted: bool) -> Option<Vec<String>> {
        if is_quoted {
            let (text, has_part) = ahead.eat("\"").then(|| text_of_string(ahead, 0))?.ok()?;
            return (!has_part).then(|| vec![text]);
        }
        if ahead.eat("[]") {
            return Some(vec!["[]".into()]);
        }
        match ahead.name().filter(|(word, _)| self.look_up(word).is_none())?.0 {
            "bool" => Some(vec!["false".into(), "true".into()]),
            word @ ("true" | "false" | "null") => Some(vec![word.into()]),
            _ => None,
        }
    }

    pub(super) fn alternatives(&mut self, name: &'a str, start: usize) -> Result<Value> {
        let before = self.cursor;
        if scan::are_numbers(before)
            && let Some(runs) = self.runs()?
        {
            let (low, high) = runs.numbers();
            let bounds = Bounds { low: Expr::Constant(low), high: Some(Expr::Constant(high)) };
            let id = self.add_site(SiteKind::Number { bounds, decimals: 0 }, start..self.cursor.at);
            self.sites[id].spelling.code = Code::Among(runs);
            return Ok(self.bare(id));
        }
        self.cursor = before;
        let branch = |this: &mut Self| {
            let mut ahead = this.cursor;
            let value = match this.literal(&mut ahead, this.cursor.sees("\"")) {
                Some(options) => {
                    let is_quoted = std::mem::replace(&mut this.cursor, ahead).sees("\"");
                    let id = this.add_site(SiteKind::Choice(options), start..ahead.at);
                    if is_quoted {
                        Value { steps: this.in_quotes(id), leaf: Some(id) }
                    } else {
                        this.bare(id)
                    }
                }
                None => this.one_value(name, start)?,
            };
            this.name_value(name, start..start + name.len(), &value)?;
            Ok(value.steps)
        };
        self.branches(branch).map(Value::of_parts)
    }

    /// `None` unless they are all integer constants or ranges of them.
    fn runs(&mut self) -> Result<Option<Runs>> {
        let (start, mut ranges) = (self.cursor.start(), Vec::new());
        while ranges.is_empty() || self.cursor.eat("|") {
            let is_padded = self.padding() > 0;
            let Some(low) = self.constant()?.filter(|_| !is_padded) else { return Ok(None) };
            let high = if self.cursor.eat("..") { self.constant()? } else { Some(low) };
            let Some(high) = high else { return Ok(None) };
            ranges.push((low, high));
        }
        Runs::new(ranges).map(Some).ok_or_else(|| {
            let message = message!(
                "these ranges overlap, or one of them is empty or too wide",
                "범위끼리 겹치거나, 비어 있거나 너무 넓은 범위가 있습니다"
            );
            let help = message!(
                "list each number once, as in `-1 | 1..100`",
                "`-1 | 1..100`처럼 각 수를 한 번씩만 적으세요"
            );
            self.cursor.fault_from(start, message).with_help(help)
        })
    }

    fn constant(&mut self) -> Result<Option<i128>> {
        if !self.cursor.peek().is_some_and(|first| first == '-' || first.is_ascii_digit()) {
            return Ok(None);
        }
        let value = self.real()?;
        Ok(match value.units {
            Expr::Constant(constant) if value.decimals == 0 => Some(constant),
            _ => None,
        })
    }

    /// An `either` of what `branch` parses, again after each `|`.
    pub(super) fn branches(
        &mut self,
        branch: impl Fn(&mut Self) -> Result<Vec<Step>>,
    ) -> Result<Vec<Step>> {
        let (start, depth, mut branches) = (self.cursor.start(), self.scopes.len() - 1, Vec::new());
        self.scopes[depth].either_start = Some(self.sites.len());
        while branches.is_empty() || self.cursor.eat("|") {
            self.cursor.skip_lines();
            let from = self.cursor.start();
            self.open_scope(false);
            self.check_nesting(depth + 1)?;
            let steps = branch(self)?;
            let block = self.close_scope(steps);
            branches.push(self.add_site(SiteKind::Branch(block), from..self.cursor.at));
        }
        (self.scopes[depth].either_start, self.ambiguous) = (None, true);
        Ok(vec![Step::Site(self.add_site(SiteKind::Either(branches), start..self.cursor.at))])
    }
}
