//! A small graph as a picture. A tree hangs from its first vertex. Any other graph stands on a
//! circle, where no straight edge can pass through a vertex.

use std::f64::consts::TAU;

use banrye_base::text::{Locale, message};
use banrye_format::Graph;
use maud::{Markup, html};

use crate::report::check::preview::clipped;
use crate::report::page::svg::{at, points};

const MOST_VERTICES: usize = 30;
const MOST_EDGES: usize = 60;
const RADIUS: f64 = 15.0;
/// Between two leaves, and between two levels.
const PITCH: (f64, f64) = (64.0, 66.0);

type Point = (f64, f64);

pub fn graph(graph: &Graph, locale: Locale) -> Markup {
    let (vertices, count) = (graph.vertices, graph.edges.len());
    let caption =
        message!("vertices: {vertices}, edges: {count}", "정점 {vertices}개, 간선 {count}개");
    if vertices > MOST_VERTICES || count > MOST_EDGES || vertices == 0 {
        return html! { p.remark { (caption.get(locale)) } };
    }
    let places = as_a_tree(graph).unwrap_or_else(|| on_a_circle(graph));
    let routes: Vec<_> = (0..count).map(|edge| route(graph, edge, &places)).collect();
    let all = || places.iter().copied().chain(routes.iter().map(|it| it.middle));
    let span = |side: fn(Point) -> f64| {
        let (low, high) = all()
            .map(side)
            .fold((f64::MAX, f64::MIN), |(low, high), it| (low.min(it), high.max(it)));
        (low - 2.0 * RADIUS, high - low + 4.0 * RADIUS)
    };
    let ((left, width), (top, height)) = (span(|it| it.0), span(|it| it.1));
    let frame = [left, top, width, height].map(at).join(" ");
    html! { figure.graph {
        svg viewBox=(frame) style=(format!("width: {}px", at(1.15 * width))) role="img" aria-label=(caption.get(locale)) {
            @for route in &routes {
                path.edge d=(route.path) {}
                @if graph.is_directed { polygon.head points=(points(route.head)) {} }
            }
            @for (Route { middle: (x, y), .. }, (.., label)) in routes.iter().zip(&graph.edges) {
                @if !label.is_empty() { text.middle.weight x=(at(*x)) y=(at(y + 4.5)) { (clipped(label, 12)) } }
            }
            @for (vertex, ((x, y), number)) in places.iter().zip(graph.first..).enumerate() {
                circle.vertex cx=(at(*x)) cy=(at(*y)) r=(RADIUS) {}
                text.middle.strong x=(at(*x)) y=(at(y + 4.5)) {
                    @if let Some(label) = graph.labels.get(vertex) { (clipped(label, 6)) } @else { (number) }
                }
            }
        }
        figcaption { (caption.get(locale)) }
    } }
}

/// Each vertex that a depth-first search from `root` newly reaches, with its parent, in that order.
fn search(
    graph: &Graph,
    root: usize,
    parent: Option<usize>,
    seen: &mut Vec<(usize, Option<usize>)>,
) {
    if seen.iter().any(|(vertex, _)| *vertex == root) {
        return;
    }
    seen.push((root, parent));
    let ends = graph.edges.iter().flat_map(|&(from, to, _)| [(from, to), (to, from)]);
    let mut neighbours: Vec<_> = ends.filter(|(from, _)| *from == root).map(|(_, to)| to).collect();
    neighbours.sort_unstable();
    neighbours.into_iter().for_each(|next| search(graph, next, Some(root), seen));
}

/// Leaves stand side by side, and each other vertex above the middle of its children.
fn as_a_tree(graph: &Graph) -> Option<Vec<Point>> {
    let has_no_parent = |vertex: &usize| graph.edges.iter().all(|(_, to, _)| to != vertex);
    let root = (0..graph.vertices).find(|it| !graph.is_directed || has_no_parent(it))?;
    let mut order = Vec::new();
    search(graph, root, None, &mut order);
    if order.len() != graph.vertices || graph.edges.len() + 1 != graph.vertices {
        return None;
    }
    let (mut places, mut leaves) = (vec![(0.0, 0.0); graph.vertices], 0.0);
    let children = |vertex| order.iter().filter(move |it| it.1 == Some(vertex)).map(|it| it.0);
    for &(vertex, parent) in &order {
        places[vertex] = (leaves * PITCH.0, parent.map_or(0.0, |it| places[it].1 + PITCH.1));
        leaves += f64::from(children(vertex).next().is_none());
    }
    for &(vertex, _) in order.iter().rev() {
        if let Some((first, last)) = children(vertex).next().zip(children(vertex).next_back()) {
            places[vertex].0 = f64::midpoint(places[first].0, places[last].0);
        }
    }
    Some(places)
}

/// In the order of a search, which puts neighbours side by side.
fn on_a_circle(graph: &Graph) -> Vec<Point> {
    let (mut order, count) = (Vec::new(), graph.vertices as f64);
    (0..graph.vertices).for_each(|root| search(graph, root, None, &mut order));
    let radius = (count * 13.0).max(40.0 + 14.0 * count.min(6.0));
    let mut places = vec![(0.0, 0.0); graph.vertices];
    for (place, (vertex, _)) in order.into_iter().enumerate() {
        // The first two are level.
        let angle = TAU * (place as f64 - 0.5) / count;
        places[vertex] = (radius * angle.sin(), -radius * angle.cos());
    }
    places
}

struct Route {
    path: String,
    /// Where its label stands.
    middle: Point,
    head: [Point; 3],
}

/// Edges between the same two vertices bend apart, and a loop points away from the centre.
fn route(graph: &Graph, edge: usize, places: &[Point]) -> Route {
    let (from, to, _) = graph.edges[edge];
    let is_twin = |it: &&(usize, usize, String)| [(from, to), (to, from)].contains(&(it.0, it.1));
    let earlier = graph.edges[..edge].iter().filter(is_twin).count() as f64;
    let twins = graph.edges.iter().filter(is_twin).count() as f64;
    let (start, end) = (places[from], places[to]);
    let controls = if from == to {
        let reach = 62.0 + 30.0 * earlier;
        [-0.55, 0.55].map(|turn| moved(start, bearing((0.0, 0.0), start) + turn, reach))
    } else {
        let across = bearing(places[from.min(to)], places[from.max(to)]) + TAU / 4.0;
        let bend = 36.0 * (earlier - (twins - 1.0) / 2.0);
        [1.0, 2.0].map(|thirds| moved(between(start, end, thirds / 3.0), across, bend))
    };
    let arrival = bearing(end, controls[1]);
    let (start, end) =
        (moved(start, bearing(start, controls[0]), RADIUS), moved(end, arrival, RADIUS));
    // Two edges that cross a circle's centre would have their labels in one place.
    let (x, y) = between(start, end, 0.5);
    let share = if x.hypot(y) < 1.0 && places.len() > 2 { 0.33 } else { 0.5 };
    let curve = [start, controls[0], controls[1], end];
    Route {
        path: format!("M{}C{}", points([start]), points([controls[0], controls[1], end])),
        middle: along(&curve, share),
        head: [end, moved(end, arrival - 0.4, 11.0), moved(end, arrival + 0.4, 11.0)],
    }
}

/// The point at that share of a Bézier curve, by de Casteljau's method.
fn along(curve: &[Point], share: f64) -> Point {
    match curve {
        [only] => *only,
        _ => along(&Vec::from_iter(curve.windows(2).map(|it| between(it[0], it[1], share))), share),
    }
}

fn between(from: Point, to: Point, share: f64) -> Point {
    (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
}

fn bearing(from: Point, to: Point) -> f64 {
    (to.1 - from.1).atan2(to.0 - from.0)
}

fn moved((x, y): Point, bearing: f64, distance: f64) -> Point {
    (x + distance * bearing.cos(), y + distance * bearing.sin())
}
