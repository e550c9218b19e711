//! Rules on all the values of a list, or all the rounds of a repeat.

use super::Candidates;
use crate::Operator::{GreaterOrEqual, LessOrEqual};
use crate::learn::sketch::{
    Field, FieldId, Graph, Item, Place, Repeat, Sketch, Term, Values, quoted,
};

const MOST_KINDS_OF_CELL: usize = 5;
/// After a tree. A later choice takes the place of an earlier one.
const GRAPHS: [&str; 9] = [
    "simple directed",
    "simple",
    "connected",
    "simple connected",
    "directed acyclic",
    "simple directed acyclic",
    "acyclic",
    "connected acyclic",
    "simple connected directed acyclic",
];

pub fn of_list(list: &mut Candidates, place: &Place) {
    let id = place.id;
    if list.sketch.fields[id].length.is_none() {
        return;
    }
    for first in [1, 0].into_iter().filter(|_| list.sketch.is_integer(id)) {
        list.add(move |it| it.fields[id].values = Values::Permutation { first });
    }
    list.add(move |it| it.fields[id].distinct = true);
    list.add(move |it| it.fields[id].sorted = true);
}

pub fn of_repeat(list: &mut Candidates, place: &Place, repeat: &Repeat) {
    let (index, sketch) = (repeat.index, list.sketch);
    let lines = repeat.body.iter().filter_map(|item| match item {
        Item::Line(fields) => Some(fields),
        _ => None,
    });
    if let Some(Item::Line(edge)) = repeat.body.first()
        && let [u, v, ..] = edge[..]
        && [u, v].iter().all(|id| sketch.is_integer(*id) && sketch.fields[*id].length.is_none())
    {
        for (vertices, first) in
            list.nearest(place).into_iter().flat_map(|n| [(n.clone(), 1), (n, 0)])
        {
            for properties in [None].into_iter().chain(GRAPHS.map(|it| Some(it.to_owned()))) {
                let graph = Graph { vertices: vertices.clone(), first, properties };
                list.add(move |it| make_graph(it, index, [u, v], graph.clone()));
            }
        }
    }
    if let [Item::Line(row)] = repeat.body.as_slice() {
        for path in paths(&sketch.fields[row[0]]) {
            list.add(move |it| {
                it.repeat_mut(index).into_iter().for_each(|it| it.path = Some(path.clone()));
            });
        }
    }
    for line in lines {
        let singles: Vec<FieldId> =
            line.iter().copied().filter(|id| sketch.fields[*id].length.is_none()).collect();
        let starts = (2..=singles.len()).rev().map(|count| singles[..count].to_vec());
        for fields in starts.chain(singles.iter().map(|id| vec![*id])) {
            list.add(move |it| {
                it.repeat_mut(index).into_iter().for_each(|it| it.distinct = fields.clone());
            });
        }
    }
}

/// Over one kind of cell: from corner to corner, or from one mark to another.
fn paths(row: &Field) -> Vec<String> {
    let cells: Vec<String> = match &row.values {
        Values::Word { pieces, .. } => {
            pieces.iter().flat_map(|it| &it.letters).map(|it| quoted(&it.to_string())).collect()
        }
        Values::Integer { .. } if row.length.is_some() => row.seen.clone(),
        _ => Vec::new(),
    };
    let mut paths = Vec::new();
    for over in cells.iter().filter(|_| cells.len() <= MOST_KINDS_OF_CELL) {
        paths.push(over.clone());
        let marks: Vec<&String> = cells.iter().filter(|it| *it != over).collect();
        for (at, from) in marks.iter().enumerate() {
            paths.extend(marks[at + 1..].iter().map(|to| format!("{over} from {from} to {to}")));
        }
    }
    paths
}

/// The ends of an edge have no bounds of their own, so an order between them becomes a condition.
fn make_graph(sketch: &mut Sketch, index: FieldId, [u, v]: [FieldId; 2], graph: Graph) {
    let Some(repeat) = sketch.repeat_mut(index) else { return };
    if repeat.graph.replace(graph).is_some() {
        return;
    }
    let Values::Integer { low, high } = sketch.fields[v].values.clone() else { return };
    for (order, bound) in [(GreaterOrEqual, Some(low)), (LessOrEqual, high)] {
        if let Some(bound) = bound.filter(|bound| bound.fields().contains(&u)) {
            sketch.require_after(v, Term::Field(v).with(order, bound));
        }
    }
}
