//! Edges that obey their rules by construction.

use banrye_base::random::Random;
use hashbrown::HashSet;

use super::distribution::Direction::Rising;
use super::distribution::Distribution;
use crate::bisect::last_good;
use crate::syntax::GraphProperties;

/// An input holds at most 2²⁴ edges, and they use at most twice as many vertices.
pub type Edge = (u32, u32);

pub struct Edges {
    /// The ends are positions in `labels`.
    edges: Vec<Edge>,
    labels: Vec<u128>,
}

impl Edges {
    pub fn new(edges: Vec<Edge>, labels: Vec<u128>) -> Self {
        Self { edges, labels }
    }

    /// The vertices of an edge, counted from 0.
    pub fn ends(&self, position: usize) -> Option<[u128; 2]> {
        let &(from, to) = self.edges.get(position)?;
        Some([from, to].map(|end| self.labels[end as usize]))
    }
}

/// `count` edges on `vertices`, or `None` if the rules allow no such graph.
pub fn edges(
    properties: GraphProperties,
    vertices: i128,
    count: usize,
    base: Option<Distribution>,
    random: &mut Random,
) -> Option<Edges> {
    let wanted = count as i128;
    if !(properties.fewest_edges(vertices)..=properties.most_edges(vertices)).contains(&wanted) {
        return None;
    }
    if count == 0 {
        return Some(Edges { edges: Vec::new(), labels: Vec::new() });
    }
    // The edges may keep to some of the vertices: that gives cliques, and isolated vertices.
    let roomy = vertices.min(2 * wanted + 2);
    let tight = last_good(roomy, 0, |used| properties.most_edges(used) >= wanted);
    let used = match random.below(6) {
        0 if !properties.connected && base.is_none() => {
            tight + random.up_to((roomy - tight) as u128) as i128
        }
        _ => roomy,
    } as usize;

    let mut edges = Vec::new();
    let is_shaped = matches!(base, Some(Distribution::HIGHEST | Distribution::Trend(Rising)));
    if properties.connected || properties.is_forest() || is_shaped || random.one_in(3) {
        edges = tree(used, base, random);
        if edges.len() > count {
            random.shuffle(&mut edges);
            edges.truncate(count);
            edges.shrink_to_fit();
        }
    }
    let may_turn = !(properties.directed && properties.acyclic);
    if may_turn && !is_shaped && !random.one_in(3) {
        edges.iter_mut().filter(|_| random.one_in(2)).for_each(|edge| *edge = (edge.1, edge.0));
    }
    if edges.len() < count {
        let extra = [Extra::Short, Extra::Bipartite].get(random.below(6)).copied();
        add_edges(&mut edges, properties, used, count, extra.unwrap_or(Extra::Any), random);
    }
    if !random.one_in(3) {
        random.shuffle(&mut edges);
    }
    let mut labels = random.sample(used, vertices as u128 - 1);
    if random.one_in(3) || base.is_some() {
        labels.sort_unstable();
    }
    Some(Edges { edges, labels })
}

fn tree(vertices: usize, base: Option<Distribution>, random: &mut Random) -> Vec<Edge> {
    use Tree::{Binary, Broom, Caterpillar, Path, Star, Thin};
    let special = [Path, Star, Binary, Broom, Caterpillar, Thin];
    let tree = match base {
        Some(Distribution::Uniform | Distribution::Trend(Rising)) => Path,
        Some(Distribution::HIGHEST) => Star,
        Some(Distribution::LOWEST) => Binary,
        _ => special.get(random.below(10)).copied().unwrap_or(Tree::Random),
    };
    tree.edges(vertices, 1 + random.below(vertices), random)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tree {
    Path,
    Star,
    Binary,
    /// A path with a star at its end.
    Broom,
    /// A path with leaves all along it.
    Caterpillar,
    Thin,
    Random,
}

impl Tree {
    /// Each runs from a parent to a child with a higher number. `spine` is the length of the path
    /// in a broom or a caterpillar.
    pub fn edges(self, vertices: usize, spine: usize, random: &mut Random) -> Vec<Edge> {
        let parent = |child: usize| match self {
            Tree::Path => child - 1,
            Tree::Star => 0,
            Tree::Binary => (child - 1) / 2,
            Tree::Broom => child.min(spine) - 1,
            Tree::Caterpillar if child < spine => child - 1,
            Tree::Caterpillar => random.below(spine),
            Tree::Thin => child - 1 - random.below(child.min(3)),
            Tree::Random => random.below(child),
        };
        (1..vertices).map(parent).map(|parent| parent as u32).zip(1..).collect()
    }
}

/// The edges that a graph has beyond its spanning tree.
#[derive(Clone, Copy)]
pub enum Extra {
    /// They keep distances long.
    Short,
    /// Between odd and even vertices.
    Bipartite,
    Any,
}

pub fn add_edges(
    edges: &mut Vec<Edge>,
    properties: GraphProperties,
    vertices: usize,
    count: usize,
    extra: Extra,
    random: &mut Random,
) {
    if edges.len() == count {
        return;
    }
    edges.reserve_exact(count - edges.len());
    let mut taken = HashSet::new();
    if properties.simple {
        taken.reserve(count);
        taken.extend(edges.iter().map(|edge| properties.identity(*edge)));
    }
    let mut admits = |(from, to): Edge| {
        (from != to || properties.allow_loops())
            && (from < to || !properties.acyclic)
            && (!properties.simple || taken.insert(properties.identity((from, to))))
    };
    if properties.simple && count as i128 > properties.most_edges(vertices as i128) / 2 {
        // Drawing at random would mostly hit edges that are taken.
        let vertices = vertices as u32;
        let pairs = random.permutation(vertices * vertices);
        let pairs = pairs.into_iter().map(|pair| (pair / vertices, pair % vertices));
        let missing = count - edges.len();
        edges.extend(pairs.filter(|pair| admits(*pair)).take(missing));
        return;
    }
    let mut misses = 0;
    while edges.len() < count {
        let from = random.below(vertices);
        let to = match extra {
            Extra::Short if misses < 8 => (from + 1 + random.below(3)) % vertices,
            Extra::Bipartite if misses < 8 => {
                (random.below(vertices) & !1 | !from & 1).min(vertices - 1)
            }
            _ => random.below(vertices),
        };
        misses += 1;
        let edge = (from as u32, to as u32);
        if admits(edge) {
            edges.push(edge);
            misses = 0;
        }
    }
}
