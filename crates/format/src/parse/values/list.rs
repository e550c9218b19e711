//! JSON lists: of any depth, of the rounds of a block, of edges, and of a binary tree's nodes.

use std::mem::replace;

use banrye_base::fault::Result;
use banrye_base::text::message;

use super::modifiers::Modifiers;
use super::value::Value;
use super::{Place, scan};
use crate::parse::Parser;
use crate::parse::field::Extent;
use crate::parse::list::row_or_table;
use crate::parse::names::{Binding, Multiplicity};
use crate::syntax::{
    Action, Block, Bounds, Code, Expr, Id, Layout, Operator, Punctuation, Repeat, SiteKind, Span,
    Step, Update,
};

/// One pair of a list's brackets.
struct Level {
    count: Bounds,
    index: Option<(Id, Expr)>,
    /// Its unwritten length, if each round of the level around it has its own.
    own: Vec<Step>,
}

impl<'a> Parser<'a> {
    /// Whether a list's name and lengths are next, and not a position in an earlier list.
    pub(super) fn sees_list(&self) -> bool {
        let mut ahead = self.cursor;
        let Some((name, _)) = ahead.name().filter(|_| ahead.sees("[")) else { return false };
        while let Some(past) = scan::past_brackets(ahead) {
            ahead = past;
        }
        let is_modifier = matches!(ahead.peek_name(), Some("distinct" | "sorted" | "path"));
        self.look_up(name).is_none() || is_modifier || ahead.sees(":") || ahead.sees("{")
    }

    /// A list whose name has been taken.
    pub(super) fn value_list(&mut self, name: &'a str, span: Span) -> Result<Vec<Step>> {
        let (start, is_argument) = (span.start, self.is_at_top());
        let (mut steps, mut levels) = (Vec::new(), Vec::new());
        self.levels(name, start, &mut steps, &mut levels)?;
        let innermost = levels.len() - 1;
        let (mut body, leaf, mut modifiers) = if self.cursor.eat(":") {
            let (element, layout) = self.element_of(name, &levels[innermost].count, start)?;
            self.name_value(name, span.clone(), &element)?;
            let modifiers = Modifiers { layout, ..self.value_modifiers()? };
            if let Some(leaf) = element.leaf {
                self.sites[leaf].span.end = self.cursor.at;
            }
            (self.close_scope(element.steps), element.leaf, modifiers)
        } else {
            let modifiers = self.value_modifiers()?;
            let body = self.block_of_elements()?;
            let is_row =
                body.steps.iter().any(|it| matches!(it, Step::Sign(it) if it.text != "\""));
            let leaf = match body.sites[..] {
                [only] if !is_row && self.is_leaf(only) => Some(only),
                _ => None,
            };
            (body, leaf, modifiers)
        };
        let rule = start..modifiers.end;
        if let Some(leaf) = leaf {
            self.bind(name, Binding { site: leaf, multiplicity: Multiplicity::List });
        }
        if innermost > 0 && modifiers.compares() {
            return Err(self.cursor.fault(rule, row_or_table()).with_help(message!(
                "for each row, write `a[n] {{ row[m]: 0..9 distinct }}`; for the rows, `a[n]: [x, y: 0..9] distinct`",
                "각 행에 대한 조건은 `a[n] {{ row[m]: 0..9 distinct }}`, 행끼리의 조건은 `a[n]: [x, y: 0..9] distinct`처럼 적으세요"
            )));
        }
        let (mut path, is_tree) = (modifiers.path.take(), modifiers.is_tree);
        let mut modifiers = Some(modifiers);
        while let Some(Level { count, index, mut own }) = levels.pop() {
            let mut repeat = Repeat::new(count.clone(), index, body, Layout::List);
            repeat.punctuation = Some(self.usual_signs());
            modifiers.take().map_or(Ok(()), |it| self.modify(&mut repeat, it, &rule))?;
            if let Some(path) = path.take_if(|_| levels.is_empty()) {
                let index = repeat.index.as_ref().map(|it| it.0);
                repeat.layout = Layout::Maze(self.maze(path, &repeat.body, index)?);
            }
            let id = self.add_site(SiteKind::Repeat(Box::new(repeat)), rule.clone());
            self.sites[id].name = name.to_owned();
            own.push(Step::Site(id));
            if levels.is_empty() {
                steps.extend(own);
                if is_tree {
                    self.check_tree(leaf.filter(|_| is_argument && innermost == 0), &rule)?;
                    steps.extend(self.lifts(count, &rule));
                }
                break;
            }
            body = self.close_scope(own);
        }
        Ok(steps)
    }

    /// Takes each `[…]`, and opens a scope for it. The lengths that all rounds share go in `steps`.
    fn levels(
        &mut self,
        name: &'a str,
        start: usize,
        steps: &mut Vec<Step>,
        levels: &mut Vec<Level>,
    ) -> Result<()> {
        let (depth, mut shared) = (self.scopes.len(), Vec::new());
        while self.cursor.eat("[") {
            let Extent { count, index } = self.extent()?;
            self.cursor.expect("]")?;
            let is_index =
                |id| levels.iter().any(|it| it.index.as_ref().is_some_and(|it| it.0 == id));
            let (varies, mut own) = (count.mentions(is_index), Vec::new());
            let label = format!("len({name}{})", "[i]".repeat(levels.len()));
            let (count, length) = self.measured(count, label, start);
            if varies {
                own.extend(length.map(Step::Site));
            } else {
                length.iter().for_each(|id| self.homes[*id].truncate(depth));
                steps.extend(length.map(Step::Site));
            }
            if !varies && shared.len() == levels.len() {
                shared.push(count.exact().cloned());
            }
            let index = self.open_rounds(index)?;
            self.check_nesting(self.scopes.len() - 1)?;
            levels.push(Level { count, index, own });
        }
        self.note_list(name, depth - 1, shared);
        Ok(())
    }

    /// The count as an exact one, and the unwritten number that it takes for that. A list in a
    /// string has no brackets to be measured by, so it keeps its range.
    pub(in crate::parse) fn measured(
        &mut self,
        count: Bounds,
        label: String,
        start: usize,
    ) -> (Bounds, Option<Id>) {
        // `len` must still give the length once a carried value has moved on.
        let is_fixed = count.exact().is_some() && !count.mentions(|id| self.sites[id].is_carried());
        if is_fixed || self.in_string {
            return (count, None);
        }
        let at_least_0 =
            |low| Expr::Binary(Operator::Max, Box::new(low), Box::new(Expr::Constant(0)));
        let low = if let Expr::Constant(_) = count.low { count.low } else { at_least_0(count.low) };
        let kind = SiteKind::Number { bounds: Bounds { low, ..count }, decimals: 0 };
        let id = self.add_site(kind, start..self.cursor.at);
        (self.sites[id].name, self.sites[id].spelling.code) = (label, Code::Length(Vec::new()));
        (Bounds::exactly(Expr::Variable(id)), Some(id))
    }

    fn element_of(
        &mut self,
        name: &'a str,
        count: &Bounds,
        start: usize,
    ) -> Result<(Value, Layout)> {
        if !self.sees_unbound("permutation") {
            return Ok((self.json_value(name, start)?, Layout::List));
        }
        let id = self.permutation(count, start..self.cursor.at, start)?;
        Ok((self.bare(id), Layout::Permutation))
    }

    fn block_of_elements(&mut self) -> Result<Block> {
        let mut ahead = self.cursor;
        ahead.skip_lines();
        if !ahead.sees("{") || self.in_string {
            return Err(self.cursor.expected(message!("`:`", "`:`")).with_help(message!(
                "a list is followed by its values, as in `a[1..100]: 0..9`, or by a block",
                "배열 뒤에는 `a[1..100]: 0..9`처럼 원소를 적거나 블록을 적습니다"
            )));
        }
        let (brace, outer) = (self.open_brace()?, replace(&mut self.place, Place::Element));
        let block = self.rest_of_block(Vec::new(), brace);
        self.place = outer;
        block
    }

    pub(in crate::parse) fn usual_signs(&self) -> Punctuation {
        let signs = if self.in_string { ["", " ", ""] } else { ["[", ",", "]"] };
        let [opener, separator, closer] = signs.map(String::from);
        Punctuation { opener, separator, closer }
    }

    /// `tree n { u, v }` or `graph n, 1..100 { u, v }`.
    pub(super) fn edge_list(&mut self, name: &'a str, start: usize) -> Result<Vec<Step>> {
        let is_tree = self.cursor.name().is_some_and(|(word, _)| word == "tree");
        let outer = replace(&mut self.place, Place::Element);
        let (id, length) = self.edges(is_tree, start)?;
        self.place = outer;
        self.sites[id].name = name.to_owned();
        length.iter().for_each(|id| self.sites[*id].name = format!("len({name})"));
        let count = self.sites[id].count().and_then(Bounds::exact).cloned();
        self.note_list(name, self.scopes.len() - 1, vec![count]);
        Ok(length.into_iter().chain([id]).map(Step::Site).collect())
    }

    /// The row of an edge, whose two ends have been taken.
    pub(in crate::parse) fn edge_row(
        &mut self,
        ends: Vec<Step>,
        start: usize,
    ) -> Result<Vec<Step>> {
        let end = |step| super::Cell { name: "", span: start..start, steps: vec![step] };
        let mut cells: Vec<_> = ends.into_iter().map(end).collect();
        if self.cursor.eat(",") {
            cells.extend(self.cells()?);
        }
        Ok(self.joined(cells, true, start))
    }

    fn check_tree(&self, node: Option<Id>, rule: &Span) -> Result<()> {
        let is_value = |id: Id| self.sites[id].spelling.in_string || !self.sites[id].is_text();
        if node.is_some_and(is_value) {
            return Ok(());
        }
        let message = message!(
            "a binary tree is a whole argument, with a number or a string in each node",
            "이진 트리는 인자 전체여야 하고, 노드마다 수나 문자열 하나를 담습니다"
        );
        Err(self.cursor.fault(rule.clone(), message).with_help(message!(
            "write `root[0..100]: -9..9 binary tree`",
            "`root[0..100]: -9..9 binary tree`처럼 적으세요"
        )))
    }

    /// What stands for `let edge = 0` and `repeat count { lift: 0..edge, edge += 1 - lift }`.
    fn lifts(&mut self, count: Bounds, rule: &Span) -> [Step; 2] {
        let edge = self.add_site(SiteKind::Carried { decimals: 0 }, rule.clone());
        let update = |action| Step::Update(Update { target: edge, action, span: rule.clone() });
        self.open_scope(true);
        let bounds = Bounds { low: Expr::Constant(0), high: Some(Expr::Variable(edge)) };
        let lift = self.add_site(SiteKind::Number { bounds, decimals: 0 }, rule.clone());
        self.sites[lift].spelling.code = Code::Lift;
        let [one, lifted] = [Expr::Constant(1), Expr::Variable(lift)].map(Box::new);
        let growth = update(Action::Add(Expr::Binary(Operator::Subtract, one, lifted)));
        self.note_change(edge);
        let body = self.close_scope(vec![Step::Site(lift), growth]);
        let repeat = Repeat::new(count, None, body, Layout::Lifts);
        let lifts = self.add_site(SiteKind::Repeat(Box::new(repeat)), rule.clone());
        [update(Action::Set(Expr::Constant(0))), Step::Site(lifts)]
    }
}
