//! The words after a JSON list's values, or before its block.

use banrye_base::fault::{Fault, Result};
use banrye_base::text::message;

use crate::json;
use crate::parse::Parser;
use crate::parse::maze::Path;
use crate::syntax::{Code, Id, Layout, Repeat, SiteKind, Sorting, Span, Step};

/// The fields that a rule names. With none, it means them all.
type Names<'a> = Vec<(&'a str, Span)>;

pub struct Modifiers<'a> {
    pub layout: Layout,
    pub distinct: Option<Names<'a>>,
    pub sorted: Option<Names<'a>>,
    pub is_descending: bool,
    pub separator: Option<String>,
    pub path: Option<Path>,
    pub is_tree: bool,
    /// Where they end in the description.
    pub end: usize,
}

impl Modifiers<'_> {
    pub fn compares(&self) -> bool {
        self.distinct.is_some()
            || self.sorted.is_some()
            || matches!(self.layout, Layout::Permutation)
    }
}

impl<'a> Parser<'a> {
    pub(super) fn value_modifiers(&mut self) -> Result<Modifiers<'a>> {
        let mut all = Modifiers {
            layout: Layout::List,
            distinct: None,
            sorted: None,
            is_descending: false,
            separator: None,
            path: None,
            is_tree: false,
            end: 0,
        };
        loop {
            if self.cursor.eat_keyword("distinct") {
                all.distinct = Some(self.names_if_any()?);
            } else if self.cursor.eat_keyword("sorted") {
                all.sorted = Some(self.names_if_any()?);
                all.is_descending = self.cursor.eat_keyword("descending");
            } else if self.in_string && self.cursor.eat_keyword("joined") {
                all.separator = Some(json::escaped(&self.cursor.quoted()?).into_owned());
            } else if let Some(kind @ ("binary" | "search")) = self.cursor.peek_name() {
                self.cursor.name();
                self.cursor.expect("tree")?;
                all.is_tree = true;
                if kind == "search" {
                    (all.distinct, all.sorted) = (Some(Vec::new()), Some(Vec::new()));
                }
            } else if let Some(path) = self.path()? {
                all.path = Some(path);
            } else {
                return Ok(Modifiers { end: self.cursor.at, ..all });
            }
        }
    }

    fn names_if_any(&mut self) -> Result<Names<'a>> {
        if self.cursor.sees("(") { self.names() } else { Ok(Vec::new()) }
    }

    pub(super) fn modify(
        &mut self,
        repeat: &mut Repeat,
        all: Modifiers,
        rule: &Span,
    ) -> Result<()> {
        let Modifiers { layout, distinct, sorted, is_descending, separator, .. } = all;
        let distinct = distinct.or(matches!(layout, Layout::Permutation).then(Vec::new));
        let sites = &repeat.body.sites;
        let columns = |names: Names| {
            let mut columns = Vec::new();
            for (name, span) in &names {
                let is_it = |id: &Id| self.sites[*id].name == *name;
                let column = sites.iter().position(is_it);
                columns.push(column.ok_or_else(|| self.not_in_block(name, span.clone()))?);
            }
            Ok(if names.is_empty() { Vec::from_iter(0..sites.len()) } else { columns })
        };
        repeat.distinct = distinct.map_or(Ok::<_, Fault>(Vec::new()), columns)?;
        repeat.distinct.sort_unstable();
        repeat.distinct.dedup();
        if !repeat.distinct.iter().all(|column| self.is_comparable(sites[*column])) {
            return Err(self.not_comparable(rule));
        }
        if let Some(columns) = sorted.map(columns).transpose()? {
            let is_flat = sites.iter().all(|id| self.is_leaf(*id));
            if !is_flat || !columns.iter().all(|column| self.sorts_as_written(sites[*column])) {
                return Err(self.not_comparable(rule));
            }
            // A list is sorted after it is drawn, which can break what depends on a value's position.
            let has_rules = repeat
                .body
                .steps
                .iter()
                .any(|it| matches!(it, Step::Condition(_) | Step::Update(_)));
            self.ambiguous |= has_rules
                || repeat.index.is_some()
                || sites.iter().any(|id| self.sites[*id].role.indexed);
            repeat.sorted = Some(Sorting { columns, is_descending });
        }
        if let (Some(signs), Some(separator)) = (&mut repeat.punctuation, separator) {
            signs.separator = separator;
        }
        repeat.layout = layout;
        Ok(())
    }

    pub(super) fn is_leaf(&self, id: Id) -> bool {
        self.sites[id].is_text() || matches!(self.sites[id].kind, SiteKind::Number { .. })
    }

    /// Whether the walk's tape tells its values apart.
    fn is_comparable(&self, id: Id) -> bool {
        let Some(list) = self.sites[id].repeat() else { return self.is_leaf(id) };
        list.count.exact().is_some()
            && matches!(list.body.sites[..], [only] if self.is_comparable(only))
    }

    /// Positions in a list are in the order of its values only if that is sorted.
    fn sorts_as_written(&self, id: Id) -> bool {
        let Code::Member(member) = &self.sites[id].spelling.code else { return true };
        self.list_of(member.source).is_some_and(|list| {
            let sorting = list.sorted.as_ref().filter(|it| !it.is_descending);
            sorting.is_some_and(|it| list.body.sites[it.columns[0]] == member.source)
        })
    }

    fn not_comparable(&self, rule: &Span) -> Fault {
        let message =
            message!("these values cannot be compared", "이 값들은 서로 비교할 수 없습니다");
        self.cursor.fault(rule.clone(), message).with_help(message!(
            "name fields that hold a number or a string, as in `distinct(x)`; \
             `sorted` takes no lists, and no values from an unsorted list",
            "`distinct(x)`처럼 수나 문자열을 담은 값의 이름을 적으세요. \
             `sorted`는 배열이나, 정렬되지 않은 배열에서 가져온 값에는 쓸 수 없습니다"
        ))
    }
}
