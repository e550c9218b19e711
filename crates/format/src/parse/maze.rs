//! The `path` of a repeat whose rounds are the rows of a grid.

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{Message, message};

use super::Parser;
use crate::maze::cell_of;
use crate::syntax::{Block, Bounds, Code, Expr, Id, Maze, Site, SiteKind, Span};

/// A path as it is written. What its cells mean depends on the rows, which come after it.
pub struct Path {
    open: Vec<Label>,
    start: Option<Label>,
    end: Option<Label>,
    span: Span,
}

enum Label {
    Text(String),
    Number(i128),
}

impl Parser<'_> {
    /// `path "." from "S" to "E"`, if it is next.
    pub(super) fn path(&mut self) -> Result<Option<Path>> {
        let from = self.cursor.start();
        if !self.cursor.eat_keyword("path") {
            return Ok(None);
        }
        let mut open = vec![self.label()?];
        while self.cursor.eat("|") {
            open.push(self.label()?);
        }
        let start = self.cursor.eat_keyword("from").then(|| self.label()).transpose()?;
        let end = self.cursor.eat_keyword("to").then(|| self.label()).transpose()?;
        Ok(Some(Path { open, start, end, span: from..self.cursor.at }))
    }

    fn label(&mut self) -> Result<Label> {
        if self.cursor.sees("\"") {
            return self.cursor.quoted().map(Label::Text);
        }
        let (before, sign) = (self.cursor, if self.cursor.eat("-") { -1 } else { 1 });
        match self.cursor.literal()?.filter(|literal| literal.decimals == 0) {
            Some(literal) => Ok(Label::Number(sign * literal.digits)),
            None => {
                let what = message!("the cells that a path may cross", "지나갈 수 있는 칸");
                Err(before.expected(what).with_help(path_help()))
            }
        }
    }

    pub(super) fn maze(&self, path: Path, body: &Block, index: Option<Id>) -> Result<Maze> {
        let refuse = |message| -> Fault {
            self.cursor.fault(path.span.clone(), message).with_help(path_help())
        };
        let is_steady = |width: &Expr| {
            let varies = |id: &Id| index == Some(*id) || body.changes.contains(id);
            !width.uses_state() && !width.variables().iter().any(varies)
        };
        let (cell, width) = self.row(body).filter(|(_, width)| is_steady(width)).ok_or_else(|| {
            refuse(message!(
                "a path needs rows of one length, each a word of one class or a list",
                "`path`를 쓰려면 각 줄이 길이가 같은 목록이거나, 대괄호 하나로 적은 단어여야 합니다"
            ))
        })?;
        let stranger = || {
            refuse(message!(
                "the path names a cell that the rows cannot hold, or names one twice",
                "격자에 나올 수 없는 칸을 적었거나, 같은 칸을 두 번 적었습니다"
            ))
        };
        let cells = |label: &Label| cells(&self.sites[cell], label).ok_or_else(stranger);
        let marker = |label: &Label| match cells(label)?.as_slice() {
            [cell] => Ok(*cell),
            _ => Err(stranger()),
        };
        let mut open = path.open.iter().map(cells).collect::<Result<Vec<_>>>()?.concat();
        open.sort_unstable();
        let start = path.start.as_ref().map(marker).transpose()?;
        let end = path.end.as_ref().map(marker).transpose()?;
        let is_twice = start.iter().chain(&end).any(|marker| open.contains(marker));
        if open.is_empty() || is_twice || start.is_some() && start == end {
            return Err(stranger());
        }
        Ok(Maze { width: width.clone(), open, start, end })
    }

    /// The site of the cells and their number, if the block is just a row of them.
    fn row(&self, body: &Block) -> Option<(Id, &Expr)> {
        let [row] = body.sites[..] else { return None };
        let (cell, count) = match &self.sites[row].kind {
            SiteKind::Word { pieces, brackets: None, .. } if pieces.len() == 1 => {
                (pieces[0], self.sites[pieces[0]].count()?)
            }
            SiteKind::Repeat(list) if !self.sites[row].name.is_empty() && list.width() == 1 => {
                (list.body.sites[0], &list.count)
            }
            _ => return None,
        };
        Some((cell, count.exact()?))
    }
}

/// What a label stands for among the values of a site, if the site can hold all of it.
fn cells(site: &Site, label: &Label) -> Option<Vec<i128>> {
    match (&site.kind, label) {
        (_, Label::Number(value)) if let Code::Among(runs) = &site.spelling.code => {
            Some(vec![runs.number(*value)?])
        }
        _ if !matches!(site.spelling.code, Code::Itself) => None,
        (SiteKind::Letters { class, .. }, Label::Text(text)) => {
            text.chars().map(|letter| class.contains(letter).then(|| cell_of(letter))).collect()
        }
        (SiteKind::Choice(options), Label::Text(text)) => {
            Some(vec![options.iter().position(|option| option == text)? as i128])
        }
        (SiteKind::Number { bounds: Bounds { low, high }, decimals: 0 }, Label::Number(number)) => {
            let is_outside = matches!(low, Expr::Constant(low) if number < low)
                || matches!(high, Some(Expr::Constant(high)) if number > high);
            (!is_outside).then(|| vec![*number])
        }
        _ => None,
    }
}

fn path_help() -> Message {
    message!(
        "write `repeat n path \".\" from \"S\" to \"E\" {{ row: /[.#SE]{{m}}/ }}` \
         or `repeat n path 0 {{ row[m]: 0..1 }}`",
        "`repeat n path \".\" from \"S\" to \"E\" {{ row: /[.#SE]{{m}}/ }}` 또는 \
         `repeat n path 0 {{ row[m]: 0..1 }}`처럼 적으세요"
    )
}
