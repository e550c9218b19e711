//! From what the samples hold to what the problem may allow. Each guess gets a remark.

use std::collections::BTreeSet;

use banrye_base::text::message;

use super::{numbers, words};
use crate::learn::shape::{self, Shape, positions};
use crate::learn::sketch::{FieldId, Graph, Item, Sketch, Term, Values};

/// So many edges must fit before they are taken for edges.
const MIN_EDGES: usize = 3;

/// `has_numbering` is the statement's.
pub fn widened(shape: &Shape, has_numbering: bool) -> Sketch {
    let mut sketch = shape.sketch.clone();
    for place in shape.sketch.places() {
        let Some(column) = shape.columns.get(&place.id) else { continue };
        let field = &mut sketch.fields[place.id];
        let (values, remark) = match field.values {
            Values::Integer { .. } | Values::Real { .. } => {
                numbers::guess(shape, &place, column, has_numbering)
            }
            _ => words::guess(&field.values, column),
        };
        (field.values, field.remark) = (values, Some(remark));
    }
    sketch
}

/// The fields in `bounded` have bounds that are no guess.
pub fn add_graphs(shape: &Shape, sketch: &mut Sketch, bounded: &BTreeSet<FieldId>) {
    for (_, repeat) in shape.sketch.repeats() {
        let (Some((vertices, first, is_tree)), [Item::Line(edge)]) =
            (shape.edges(repeat), &repeat.body[..])
        else {
            continue;
        };
        // After a list of that length, pairs of its positions are more often queries.
        let has_list = sketch.fields.iter().any(|it| it.length == Some(Term::Field(vertices)));
        let is_few = shape.columns[&edge[0]].tokens.len() < MIN_EDGES;
        if !is_tree && (has_list || is_few || edge.len() > 3 || numbers::is_tag(shape, edge[0])) {
            continue;
        }
        let differs = |id: &FieldId| match &sketch.fields[*id].values {
            Values::Integer { high: Some(high), .. } if is_tree => high.constant().is_some(),
            values => *values != positions(vertices, first),
        };
        if edge[..2].iter().any(|id| bounded.contains(id) && differs(id)) {
            continue;
        }
        let mut with_graph = sketch.clone();
        if let Some(repeat) = with_graph.repeat_mut(repeat.index) {
            let properties = (!is_tree).then(String::new);
            repeat.graph = Some(Graph { vertices: Term::Field(vertices), first, properties });
        }
        if !bounded.contains(&vertices) {
            with_graph.fields[vertices].values = numbers::count(shape, vertices);
        }
        with_graph.fields[edge[1]].remark = None;
        with_graph.fields[edge[0]].remark = Some(match is_tree {
            true => message!("a guess: the edges form a tree", "추측: 간선들이 트리를 이룹니다"),
            false => message!("a guess: these are edges", "추측: 그래프의 간선입니다"),
        });
        if with_graph.reads_all(&shape.samples) {
            *sketch = with_graph;
        }
    }
}

pub fn any_lines(samples: &[&str]) -> Sketch {
    let mut sketch = shape::any_lines(samples);
    sketch.fields[0].remark = Some(message!(
        "no shape was found, so this takes any lines. Write the real format in its place",
        "형식을 찾지 못해서 아무 줄이나 받도록 했습니다. 실제 형식으로 바꿔 주세요"
    ));
    sketch
}
