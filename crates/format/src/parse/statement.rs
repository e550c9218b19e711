//! Lines and blocks: `repeat`, `tree`, `graph`, `either`, `require`, `prefer` and updates.

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{Message, excerpt, message};

use super::{Parser, Place};
use crate::syntax::{
    Block, Bounds, Condition, Expr, Graph, GraphProperties, Id, Layout, Operator, Repeat, SiteKind,
    Span, Step,
};

impl<'a> Parser<'a> {
    pub(super) fn body(&mut self) -> Result<Block> {
        let steps = self.statements(Vec::new())?;
        if self.cursor.sees("}") {
            let help = message!("no block is open here", "여기에는 열린 블록이 없습니다");
            return Err(self.cursor.expected(message!("a field", "값의 이름")).with_help(help));
        }
        let message = message!("the description has no field", "입력 형식 설명에 값이 없습니다");
        self.filled(steps, 0..0, message)
    }

    fn filled(&mut self, steps: Vec<Step>, span: Span, complaint: Message) -> Result<Block> {
        let block = self.close_scope(steps);
        if block.sites.is_empty() {
            return Err(self.cursor.fault(span, complaint).with_help(message!(
                "describe a line of the input, as in `n: 1..100`",
                "`n: 1..100`처럼 입력의 한 줄을 적으세요"
            )));
        }
        Ok(block)
    }

    /// Appends statements up to a closing brace or the end.
    fn statements(&mut self, mut steps: Vec<Step>) -> Result<Vec<Step>> {
        loop {
            self.cursor.skip_lines();
            if matches!(self.cursor.peek(), None | Some('}')) {
                return Ok(steps);
            }
            self.statement(&mut steps)?;
            self.end_of_statement()?;
        }
    }

    fn end_of_statement(&self) -> Result<()> {
        if matches!(self.cursor.peek(), None | Some('\n' | '}')) {
            return Ok(());
        }
        let help = match self.cursor.peek_name() {
            Some("distinct" | "sorted" | "joined" | "inside") => message!(
                "this word goes with a list, as in `a[n]: 1..9 distinct joined \",\"`",
                "이 단어는 `a[n]: 1..9 distinct joined \",\"`처럼 목록에 붙입니다"
            ),
            _ => message!(
                "values on one line are separated by commas, and all else needs its own line",
                "한 줄의 값들은 쉼표로 구분하고, 나머지는 줄을 바꿔 적으세요"
            ),
        };
        Err(self.cursor.expected(message!("the end of the line", "줄의 끝")).with_help(help))
    }

    fn statement(&mut self, steps: &mut Vec<Step>) -> Result<()> {
        let (before, start) = (self.cursor, self.cursor.start());
        if let Some(update) = self.update()? {
            steps.push(Step::Update(update));
            return Ok(());
        }
        if self.place == Place::Text
            && self.sees_table()
            && let Some((name, span)) = self.cursor.name()
        {
            steps.push(Step::Site(self.table(name, span)?));
            return Ok(());
        }
        // A keyword is still free to be the name of a field.
        let word =
            self.cursor.name().filter(|_| !matches!(self.cursor.peek(), Some(':' | '[' | ',')));
        let word = word.map(|(word, _)| word);
        self.check_place(word, steps, start..self.cursor.at.max(start))?;
        let step = match word {
            Some("repeat") => Step::Site(self.repeat(start)?),
            Some(word @ ("tree" | "graph")) if self.place == Place::Text => {
                Step::Site(self.edges(word == "tree", start)?.0)
            }
            Some("either") => Step::Site(self.either(start)?),
            Some(word @ ("require" | "prefer")) => {
                let test = self.truth()?;
                let (span, generating_only) = (start..self.cursor.at, word == "prefer");
                Step::Condition(Condition { test, span, generating_only })
            }
            _ => {
                self.cursor = before;
                return if self.place == Place::Text {
                    self.fields(steps)
                } else {
                    self.values(steps)
                };
            }
        };
        steps.push(step);
        Ok(())
    }

    /// Takes `{`, and tells where it was. The block's scope is already open.
    pub(super) fn open_brace(&mut self) -> Result<usize> {
        let mut ahead = self.cursor;
        ahead.skip_lines();
        if ahead.sees("{") {
            self.cursor = ahead;
        }
        self.cursor.expect("{")?;
        self.check_nesting(self.scopes.len() - 1)?;
        Ok(self.cursor.at - 1)
    }

    pub(super) fn rest_of_block(&mut self, steps: Vec<Step>, brace: usize) -> Result<Block> {
        let steps = self.statements(steps)?;
        if !self.cursor.eat("}") {
            return Err(self.cursor.unclosed(brace, '}'));
        }
        let message = message!("this block has no field", "이 블록에는 값이 없습니다");
        self.filled(steps, brace..self.cursor.at, message)
    }

    fn repeat(&mut self, start: usize) -> Result<Id> {
        let extent = self.extent()?;
        let is_distinct = self.place == Place::Text && self.cursor.eat_keyword("distinct");
        let names = if is_distinct { self.names()? } else { Vec::new() };
        let path = if self.place == Place::Text { self.path()? } else { None };
        let span = start..self.cursor.at;
        let index = self.open_rounds(extent.index)?;
        let brace = self.open_brace()?;
        let body = self.rest_of_block(Vec::new(), brace)?;
        let column = |(name, span): (&str, Span)| {
            let found = body.sites.iter().position(|id| self.sites[*id].name == name);
            let has_no_length = |column: &usize| {
                let list = self.sites[body.sites[*column]].repeat();
                list.is_some_and(|list| list.count.exact().is_none())
            };
            match found {
                Some(column) if has_no_length(&column) => Err(self.needs_exact_length(span)),
                Some(column) => Ok(column),
                None => Err(self.not_in_block(name, span)),
            }
        };
        let distinct = names.into_iter().map(column).collect::<Result<_>>()?;
        self.ambiguous |= extent.count.exact().is_none();
        let layout = match path {
            Some(path) => Layout::Maze(self.maze(path, &body, index.as_ref().map(|it| it.0))?),
            None => Layout::Rounds,
        };
        let repeat = Repeat { distinct, ..Repeat::new(extent.count, index, body, layout) };
        Ok(self.add_site(SiteKind::Repeat(Box::new(repeat)), span))
    }

    pub(super) fn names(&mut self) -> Result<Vec<(&'a str, Span)>> {
        self.cursor.expect("(").map_err(|fault| {
            fault.with_help(message!(
                "name the fields that tell rounds apart, as in `distinct(x, y)`",
                "`distinct(x, y)`처럼 서로 달라야 하는 값의 이름을 적으세요"
            ))
        })?;
        let mut names = Vec::new();
        while names.is_empty() || self.cursor.eat(",") {
            let name = self.cursor.name();
            names.push(name.ok_or_else(|| self.cursor.expected(message!("a name", "이름")))?);
        }
        self.cursor.expect(")")?;
        Ok(names)
    }

    pub(super) fn not_in_block(&self, name: &str, span: Span) -> Fault {
        let name = excerpt(name);
        let message =
            message!("the block has no field `{name}`", "블록에 없는 이름입니다: `{name}`");
        self.cursor.fault(span, message).with_help(message!(
            "`distinct` takes fields of the block itself, not of blocks inside it",
            "`distinct`에는 안쪽 블록이 아니라 바로 이 블록의 값을 적습니다"
        ))
    }

    /// The edges, and the number of them if that is a site of its own.
    pub(super) fn edges(&mut self, is_tree: bool, start: usize) -> Result<(Id, Option<Id>)> {
        let vertices = self.number()?;
        let (count, mut properties) = if is_tree {
            let one = Expr::Constant(1);
            let count = self.combine(Operator::Subtract, vertices.clone(), one, start)?;
            (Bounds::exactly(count), GraphProperties::TREE)
        } else {
            self.cursor.expect(",").map_err(|fault| fault.with_help(edges_help()))?;
            let low = self.number()?;
            let is_range = self.place != Place::Text && self.cursor.eat("..");
            (
                if is_range { self.up_to(low)? } else { Bounds::exactly(low) },
                GraphProperties::default(),
            )
        };
        let count = self.checked_count(count, start)?;
        let (count, length) = match self.place {
            Place::Text => (count, None),
            _ => self.measured(count, String::new(), start),
        };
        let mut first = 1;
        while let Some(word) = self.cursor.peek_name() {
            if let Some(number) = self.numbered_from()? {
                first = number;
                continue;
            }
            match word {
                "simple" if !is_tree => properties.simple = true,
                "connected" if !is_tree => properties.connected = true,
                "directed" if !is_tree => properties.directed = true,
                "acyclic" if !is_tree => properties.acyclic = true,
                _ => {
                    return Err(self
                        .cursor
                        .expected(message!("`{{`", "`{{`"))
                        .with_help(edges_help()));
                }
            }
            self.cursor.name();
        }
        let span = start..self.cursor.at;
        self.open_scope(true);
        let brace = self.open_brace()?;
        let steps = self.edge_line(&vertices, first)?;
        let body = self.rest_of_block(steps, brace)?;
        let layout = Layout::Edges(Graph { vertices, first, properties });
        let punctuation = (self.place != Place::Text).then(|| self.usual_signs());
        let repeat = Repeat { punctuation, ..Repeat::new(count, None, body, layout) };
        Ok((self.add_site(SiteKind::Repeat(Box::new(repeat)), span), length))
    }

    /// `u, v`, and any fields after them.
    fn edge_line(&mut self, vertices: &Expr, first: i128) -> Result<Vec<Step>> {
        self.cursor.skip_lines();
        let (start, mut steps) = (self.cursor.start(), Vec::new());
        for is_second in [false, true] {
            let name = (!is_second || self.cursor.eat(",")).then(|| self.cursor.name()).flatten();
            let Some((name, span)) = name.filter(|_| !self.cursor.sees(":")) else {
                let what = message!("the bare names of an edge's two ends", "간선 양 끝의 이름");
                return Err(self.cursor.expected(what).with_help(edges_help()));
            };
            let kind = self.one_of(vertices.clone(), first, span.start)?;
            let id = self.add_site(kind, span.clone());
            self.sites[id].role.vertex = true;
            self.declare(name, span, id)?;
            steps.push(Step::Site(id));
        }
        if self.place != Place::Text {
            steps = self.edge_row(steps, start)?;
        } else if self.cursor.eat(",") {
            self.fields(&mut steps)?;
        } else {
            steps.push(Step::EndLine);
        }
        self.end_of_statement()?;
        Ok(steps)
    }

    fn either(&mut self, start: usize) -> Result<Id> {
        let (span, depth) = (start..self.cursor.at, self.scopes.len() - 1);
        self.scopes[depth].either_start = Some(self.sites.len());
        let mut branches = Vec::new();
        loop {
            self.open_scope(false);
            let brace = self.open_brace()?;
            let block = self.rest_of_block(Vec::new(), brace)?;
            branches.push(self.add_site(SiteKind::Branch(block), brace..self.cursor.at));
            let mut ahead = self.cursor;
            ahead.skip_lines();
            if !ahead.eat_keyword("or") {
                break;
            }
            self.cursor = ahead;
        }
        self.scopes[depth].either_start = None;
        if branches.len() == 1 {
            return Err(self.cursor.expected(message!("`or`", "`or`")).with_help(message!(
                "write `either {{ … }} or {{ … }}`",
                "`either {{ … }} or {{ … }}`처럼 적으세요"
            )));
        }
        self.ambiguous |= self.place != Place::Text || !self.are_tagged(&branches);
        Ok(self.add_site(SiteKind::Either(branches), span))
    }

    /// Whether the first word of a round tells its branch.
    fn are_tagged(&self, branches: &[Id]) -> bool {
        let mut tags = std::collections::BTreeSet::new();
        branches.iter().all(|branch| match &self.sites[*branch].kind {
            SiteKind::Branch(block) => match &self.sites[block.sites[0]].kind {
                SiteKind::Choice(options) => options.iter().all(|option| tags.insert(option)),
                _ => false,
            },
            _ => false,
        })
    }
}

fn edges_help() -> Message {
    message!(
        "write `tree n {{ u, v }}` or `graph n, m {{ u, v }}`; either may be `from 0`, \
         and a graph may be `simple`, `connected`, `directed` or `acyclic`",
        "`tree n {{ u, v }}` 또는 `graph n, m {{ u, v }}`처럼 적으세요. 둘 다 `from 0`을, \
         그래프에는 `simple`, `connected`, `directed`, `acyclic`을 붙일 수 있습니다"
    )
}
