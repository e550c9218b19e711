//! The fields that a condition can name, as the learner knows them.

use crate::input::{Input, Node};
use crate::syntax::{Block, Code, Expr, Id, Repeat, Site, SiteKind, Step, Syntax};
use crate::write::number;

/// Of a description with more, only the first are spoken of.
const MOST_FIELDS: usize = 12;

pub struct Fields<'s> {
    pub syntax: &'s Syntax,
    /// The whole description's, or that of one test.
    pub block: &'s Block,
    /// The repeat whose rounds are tests.
    pub tests: Option<&'s Repeat>,
    pub all: Vec<Field<'s>>,
}

pub struct Field<'s> {
    pub site: &'s Site,
    /// In an expression.
    pub name: &'s str,
    /// In a sentence. A draft makes up the names of a row's cells, so those go by their column.
    pub label: String,
    /// The repeats around it within the block, the innermost last.
    pub repeats: Vec<Id>,
    /// Some rounds lack it.
    pub is_in_a_branch: bool,
    /// In the failing input.
    pub values: Vec<String>,
}

/// The one repeat of a description that has nothing else but its count and fixed words. Its rounds
/// may be tests.
pub fn block_of_rounds(syntax: &Syntax) -> Option<&Repeat> {
    let is_fixed = |site: &&Site| matches!(&site.kind, SiteKind::Choice(it) if it.len() == 1);
    let sites = syntax.root.sites.iter().map(|id| &syntax[*id]).filter(|it| !is_fixed(it));
    let repeat = match Vec::from_iter(sites)[..] {
        [repeat] => repeat.repeat()?,
        [count, repeat] if count.role.counts => repeat.repeat()?,
        _ => return None,
    };
    let has_branches =
        repeat.body.sites.iter().any(|id| matches!(syntax[*id].kind, SiteKind::Either(_)));
    Some(repeat).filter(|_| syntax.arguments.is_none() && !has_branches)
}

impl<'s> Fields<'s> {
    pub fn of(syntax: &'s Syntax, example: &Input, is_per_test: bool) -> Option<Self> {
        let tests = if is_per_test { Some(block_of_rounds(syntax)?) } else { None };
        let block = tests.map_or(&syntax.root, |it| &it.body);
        let mut fields = Self { syntax, block, tests, all: Vec::new() };
        fields.gather(block, &[], false);
        fields.all.truncate(MOST_FIELDS);
        fields.note_values(&example.nodes);
        Some(fields)
    }

    fn gather(&mut self, block: &Block, repeats: &[Id], is_in_a_branch: bool) {
        let syntax = self.syntax;
        let commas =
            block.steps.iter().filter(|it| matches!(it, Step::Sign(it) if it.text == ",")).count();
        for (column, &id) in block.sites.iter().enumerate() {
            let site = &syntax[id];
            match &site.kind {
                SiteKind::Repeat(it) => {
                    self.gather(&it.body, &[repeats, &[id]].concat(), is_in_a_branch);
                }
                SiteKind::Either(branches) => {
                    for branch in branches {
                        if let SiteKind::Branch(block) = &syntax[*branch].kind {
                            self.gather(block, repeats, true);
                        }
                    }
                }
                SiteKind::Choice(options) if options.len() == 1 => {}
                _ if site.name.is_empty() => {}
                _ => {
                    let list =
                        repeats.last().map(|it| &*syntax[*it].name).filter(|it| !it.is_empty());
                    let label = match list.filter(|_| syntax.arguments.is_some() && !is_in_a_branch)
                    {
                        Some(list) if block.sites.len() == 1 => list.to_owned(),
                        Some(list) if commas + 1 == block.sites.len() => {
                            format!("{list}[i][{column}]")
                        }
                        _ => site.name.clone(),
                    };
                    // An expression knows only the last field of a name.
                    self.all.retain(|it| it.name != site.name);
                    let (name, repeats, values) = (&*site.name, repeats.to_vec(), Vec::new());
                    self.all.push(Field { site, name, label, repeats, is_in_a_branch, values });
                }
            }
        }
    }

    fn note_values(&mut self, nodes: &[Node]) {
        for node in nodes {
            let site = &self.syntax[node.site()];
            let Some(field) = self.all.iter_mut().find(|it| it.site.slot == site.slot) else {
                self.note_values(node.children());
                continue;
            };
            field.values.extend(match (&site.kind, node.number()) {
                _ if matches!(site.spelling.code, Code::Member(_)) => None,
                (SiteKind::Choice(options), Some(at)) => options.get(at as usize).cloned(),
                (_, Some(value)) => Some(number(site.spelling.code.value(value), site.decimals())),
                (_, None) => Some(node.children().iter().map(Node::letters).collect()),
            });
        }
    }

    /// As an expression, if it is a constant or has a name.
    pub fn spelled(&self, count: &Expr) -> Option<String> {
        match count {
            Expr::Constant(value) => Some(value.to_string()),
            Expr::Variable(id) => Some(self.syntax[*id].name.clone()).filter(|it| !it.is_empty()),
            _ => None,
        }
    }

    /// The name of the first list or word that has this unwritten length, and how deep it lies there.
    pub fn owner_of_length(&self, length: Id) -> Option<(&str, usize)> {
        let has_it =
            |id: &Id| self.syntax[*id].count().is_some_and(|it| it.low == Expr::Variable(length));
        self.all.iter().find_map(|field| {
            let pieces = if let SiteKind::Word { pieces, .. } = &field.site.kind {
                &pieces[..]
            } else {
                &[]
            };
            let level = field.repeats.iter().chain(pieces).position(has_it)?;
            Some((field.repeats.first().map_or(field.name, |it| &self.syntax[*it].name), level))
        })
    }
}

impl Field<'_> {
    pub fn is_text(&self) -> bool {
        self.site.is_text() || matches!(&self.site.spelling.code, Code::Member(it) if it.is_text)
    }

    pub fn is_many(&self) -> bool {
        !self.repeats.is_empty()
    }

    /// Whether its values stand in one row, so that each has a neighbour.
    pub fn is_a_list(&self) -> bool {
        self.repeats.len() == 1 && !self.is_in_a_branch
    }

    /// Those that are constants.
    pub fn bounds(&self) -> Vec<i128> {
        let SiteKind::Number { bounds, .. } = &self.site.kind else { return Vec::new() };
        let ends = [Some(&bounds.low), bounds.high.as_ref()].into_iter().flatten();
        let constant = |end: &Expr| match *end {
            Expr::Constant(value) => Some(self.site.spelling.code.value(value)),
            _ => None,
        };
        ends.filter_map(constant).collect()
    }
}
