//! A function's arguments. Their JSON gives the cells, and the description what those are.

use std::collections::VecDeque;

use super::{Drafter, Figure, Graph};
use crate::input::Node;
use crate::json::{self, Items};
use crate::syntax::{Arguments, Form, Repeat, Step};
use crate::write::write;

impl Drafter<'_> {
    pub(super) fn arguments(&mut self, arguments: &Arguments, nodes: &[Node]) -> Vec<Figure> {
        let text = write(self.syntax, nodes);
        let texts: Vec<&str> = text.lines().collect();
        let Form::Values(lines) = &arguments.form else {
            let rows = items(texts[0]).zip(items(texts[1]));
            let rows = rows.map(|(method, arguments)| vec![cell(method), cell(arguments)]);
            return vec![Figure::Table { headings: arguments.names.clone(), rows: rows.collect() }];
        };
        let numbers = nodes.iter().filter_map(|it| Some((it.site(), it.number()?)));
        self.numbers.extend(numbers);
        let steps = self.syntax.root.steps.split(|step| matches!(step, Step::EndLine));
        let mut figures = Vec::new();
        for (line, steps) in lines.iter().zip(steps) {
            let (name, text) = (&arguments.names[line.argument], texts[line.argument]);
            let is_its_list = |node: &&Node| {
                self.syntax[node.site()].name == *name
                    && steps.iter().any(|step| matches!(step, Step::Site(id) if *id == node.site()))
            };
            let list = nodes
                .iter()
                .filter(is_its_list)
                .find_map(|node| Some((self.syntax[node.site()].repeat()?, node.children())));
            let figure = match list.filter(|(_, nodes)| !nodes.is_empty()) {
                Some(_) if line.is_tree => Figure::Graph(tree(text)),
                Some((list, nodes)) => self.list(name.clone(), list, nodes, text),
                None => Figure::Field(name.clone(), text.to_owned()),
            };
            figures.push((line.argument, figure));
        }
        figures.sort_by_key(|(argument, _)| *argument);
        figures.into_iter().map(|(_, figure)| figure).collect()
    }

    fn list(&self, name: String, list: &Repeat, nodes: &[Node], text: &str) -> Figure {
        let rows = || items(text).map(|row| items(row).map(cell).collect::<Vec<_>>());
        let graph = match list.graph() {
            Some(edges) => {
                self.graph(edges, &Vec::from_iter(nodes.chunks(list.width()))).map(|mut graph| {
                    graph
                        .edges
                        .iter_mut()
                        .zip(rows())
                        .for_each(|(edge, row)| edge.2 = row[2..].join(" "));
                    graph
                })
            }
            None => self.parents(list, nodes),
        };
        if let Some(graph) = graph {
            return Figure::Graph(graph);
        }
        let columns = list.body.sites.iter().map(|id| &self.syntax[*id]);
        let columns: Vec<_> = columns.filter(|it| it.spelling.code.is_written()).collect();
        if !items(text).all(|item| item.starts_with('[')) {
            let items: Vec<String> = items(text).map(cell).collect();
            let is_even = items.iter().all(|it| it.chars().count() == items[0].chars().count());
            return match (&columns[..], list.body.steps.len()) {
                // A word and its two quotes.
                ([row], 3)
                    if self.is_a_row(&row.kind) && is_even && items[0].chars().count() > 1 =>
                {
                    let letters = |row: &String| row.chars().map(String::from).collect();
                    Figure::Grid { name, rows: items.iter().map(letters).collect() }
                }
                _ => Figure::List { name, items },
            };
        }
        let rows: Vec<_> = rows().collect();
        let has_headings = columns.iter().all(|it| !it.name.is_empty() && it.repeat().is_none());
        if has_headings && rows.iter().all(|row| row.len() == columns.len()) {
            return Figure::Table {
                headings: columns.iter().map(|it| it.name.clone()).collect(),
                rows,
            };
        }
        Figure::Grid { name, rows }
    }
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    Items::starting(list, 1).map(|item| &list[item])
}

/// A string without its quotes, or any other value as it is.
fn cell(value: &str) -> String {
    match value.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(string) if !string.is_empty() => json::unescaped(string).into_owned(),
        _ => value.to_owned(),
    }
}

fn tree(level_order: &str) -> Graph {
    let (mut labels, mut edges, mut places) = (Vec::new(), Vec::new(), VecDeque::new());
    for item in items(level_order) {
        let (place, node) = (places.pop_front(), labels.len());
        if item != "null" {
            edges.extend(place.map(|(parent, side)| (parent, node, String::from(side))));
            places.extend([(node, "L"), (node, "R")]);
            labels.push(cell(item));
        }
    }
    Graph { vertices: labels.len(), first: 0, edges, is_directed: true, labels }
}
