//! An input as what it is: numbers, lists, grids, tables, trees and graphs.

mod arguments;

use super::input::Node;
use super::syntax::{Expr, Graph as Edges, Id, Repeat, SiteKind, Syntax};
use super::write::number;

#[derive(Debug, PartialEq, Eq)]
pub enum Figure {
    /// A name and a value.
    Field(String, String),
    List {
        name: String,
        items: Vec<String>,
    },
    Grid {
        name: String,
        rows: Vec<Vec<String>>,
    },
    /// A row for each round. It has no headings where rounds differ in what they hold.
    Table {
        headings: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    Graph(Graph),
    /// Rounds that hold lists or graphs of their own, as tests do.
    Rounds(Vec<Vec<Figure>>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct Graph {
    pub vertices: usize,
    /// The number that the input gives to vertex 0.
    pub first: i128,
    /// Two ends, and what else its line holds.
    pub edges: Vec<(usize, usize, String)>,
    pub is_directed: bool,
    /// What each vertex holds, if that is shown in place of its number.
    pub labels: Vec<String>,
}

pub fn figures(syntax: &Syntax, nodes: &[Node]) -> Vec<Figure> {
    let mut drafter = Drafter { syntax, numbers: Vec::new() };
    match &syntax.arguments {
        Some(arguments) => drafter.arguments(arguments, nodes),
        None => drafter.block(nodes),
    }
}

struct Drafter<'d> {
    syntax: &'d Syntax,
    /// Each field so far with its value, the latest last.
    numbers: Vec<(Id, i128)>,
}

impl Drafter<'_> {
    fn block(&mut self, nodes: &[Node]) -> Vec<Figure> {
        let mut figures = Vec::new();
        for node in nodes {
            let site = &self.syntax[node.site()];
            self.numbers.extend(node.number().map(|value| (site.slot, value)));
            match &site.kind {
                SiteKind::Repeat(repeat) => figures.push(self.repeat(&site.name, repeat, node)),
                SiteKind::Branch(_) => figures.extend(self.block(node.children())),
                _ => figures.push(Figure::Field(site.name.clone(), self.words(node).concat())),
            }
        }
        figures
    }

    fn repeat(&mut self, name: &str, repeat: &Repeat, node: &Node) -> Figure {
        let rounds: Vec<&[Node]> = node.children().chunks(repeat.width().max(1)).collect();
        let columns: Vec<_> = repeat.body.sites.iter().map(|id| &self.syntax[*id]).collect();
        let words = |round: &[Node]| Vec::from_iter(round.iter().flat_map(|it| self.words(it)));
        let rows: Vec<_> = rounds.iter().map(|round| words(round)).collect();
        let graph = match repeat.graph() {
            Some(edges) => self.graph(edges, &rounds),
            None => self.parents(repeat, node.children()),
        };
        if let Some(graph) = graph {
            return Figure::Graph(graph);
        }
        let name = columns.first().map(|it| &*it.name).filter(|_| name.is_empty()).unwrap_or(name);
        let (name, is_even) = (name.to_owned(), rows.iter().all(|it| it.len() == rows[0].len()));
        match columns[..] {
            [row] if row.repeat().is_some_and(|_| !row.name.is_empty()) => {
                Figure::Grid { name, rows }
            }
            [row] if self.is_a_row(&row.kind) && is_even => {
                let letters = |row: &Vec<String>| row.concat().chars().map(String::from).collect();
                Figure::Grid { name, rows: rows.iter().map(letters).collect() }
            }
            _ if columns.iter().any(|it| it.repeat().is_some()) => {
                Figure::Rounds(rounds.iter().map(|round| self.block(round)).collect())
            }
            _ if columns.iter().any(|it| matches!(it.kind, SiteKind::Either(_))) => {
                Figure::Table { headings: Vec::new(), rows }
            }
            [_] => Figure::List { name, items: rows.concat() },
            _ => {
                Figure::Table { headings: columns.iter().map(|it| it.name.clone()).collect(), rows }
            }
        }
    }

    /// Whether it is a word whose length is stated.
    fn is_a_row(&self, kind: &SiteKind) -> bool {
        let SiteKind::Word { pieces, brackets: None, .. } = kind else { return false };
        matches!(pieces[..], [only] if self.syntax[only].count().is_some_and(|it| it.exact().is_some()))
    }

    fn graph(&self, edges: &Edges, rounds: &[&[Node]]) -> Option<Graph> {
        let vertex = |node: &Node| usize::try_from(node.number()? - edges.first).ok();
        let edge = |round: &&[Node]| {
            let [from, to, rest @ ..] = round else { return None };
            let label: Vec<_> = rest.iter().flat_map(|it| self.words(it)).collect();
            Some((vertex(from)?, vertex(to)?, label.join(" ")))
        };
        let all: Vec<_> = rounds.iter().map(edge).collect::<Option<_>>()?;
        let named = all.iter().map(|(from, to, _)| from.max(to).saturating_add(1)).max();
        let stated = self.value(&edges.vertices).and_then(|it| usize::try_from(it).ok());
        let (vertices, is_directed) = (stated.max(named)?, edges.properties.directed);
        Some(Graph { vertices, first: edges.first, edges: all, is_directed, labels: Vec::new() })
    }

    /// The tree of `parent[i in 2..n]: 1..i-1`.
    fn parents(&self, repeat: &Repeat, items: &[Node]) -> Option<Graph> {
        let ((index, start), [item]) = (repeat.index.as_ref()?, &repeat.body.sites[..]) else {
            return None;
        };
        let SiteKind::Number { bounds, decimals: 0 } = &self.syntax[*item].kind else {
            return None;
        };
        let first = self.value(&bounds.low).filter(|it| Some(it + 1) == self.value(start))?;
        let edge = |(child, node): (usize, &Node)| {
            let parent = usize::try_from(node.number()? - first).ok().filter(|it| *it < child)?;
            Some((parent, child, String::new()))
        };
        let edges: Vec<_> = (1..).zip(items).map(edge).collect::<Option<_>>()?;
        (bounds.high.as_ref()?.variables() == [*index]).then(|| Graph {
            vertices: edges.len() + 1,
            first,
            edges,
            is_directed: false,
            labels: Vec::new(),
        })
    }

    /// Of a constant or a field.
    fn value(&self, expression: &Expr) -> Option<i128> {
        match *expression {
            Expr::Constant(value) => Some(value),
            Expr::Variable(id) => self.numbers.iter().rfind(|(own, _)| *own == id).map(|it| it.1),
            _ => None,
        }
    }

    fn words(&self, node: &Node) -> Vec<String> {
        let site = &self.syntax[node.site()];
        match (node, &site.kind) {
            (Node::Number(_, value), SiteKind::Choice(options)) => {
                vec![options[*value as usize].clone()]
            }
            (Node::Number(_, value), _) => vec![number(*value, site.decimals())],
            (_, SiteKind::Word { .. }) => vec![node.children().iter().map(Node::letters).collect()],
            _ => node.children().iter().flat_map(|it| self.words(it)).collect(),
        }
    }
}
