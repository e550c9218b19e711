//! Graphs of one exact kind, in one exact order.

use banrye_base::random::Random;

use super::graphs::{Edge, Edges, Extra, Tree, add_edges};
use crate::syntax::GraphProperties;
use crate::walk::Interval;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topology {
    /// A spanning tree, and then short edges, which keep it deep.
    Around(Tree, Listing),
    /// A path from the first vertex, each of whose vertices has a shorter way to a hub than the
    /// one before. A search for shortest paths with no check for stale entries goes through all
    /// the hub's edges once for each of those ways.
    Hub,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    FromTheRoot,
    ToTheRoot,
    /// From the root, with each edge's ends swapped.
    Turned,
}

impl Topology {
    /// The edges, and the weights that the first of them need within `weights`.
    pub fn edges(
        self,
        properties: GraphProperties,
        vertices: i128,
        count: usize,
        weights: Interval,
        random: &mut Random,
    ) -> Option<(Edges, Vec<i128>)> {
        let possible = properties.fewest_edges(vertices)..=properties.most_edges(vertices);
        let used = vertices.min(count as i128 + 1) as usize;
        if used < 4 || !possible.contains(&(count as i128)) {
            return None;
        }
        let (mut edges, weights) = match self {
            Topology::Around(tree, _) => (tree.edges(used, used / 2, random), Vec::new()),
            Topology::Hub if properties.is_forest() => return None,
            Topology::Hub => hub(properties, used, count, weights)?,
        };
        add_edges(&mut edges, properties, used, count, Extra::Short, random);
        match self {
            Topology::Around(_, Listing::ToTheRoot) => edges.reverse(),
            Topology::Around(_, Listing::Turned)
                if !(properties.directed && properties.acyclic) =>
            {
                edges.iter_mut().for_each(|edge| *edge = (edge.1, edge.0));
            }
            _ => {}
        }
        Some((Edges::new(edges, (0..used as u128).collect()), weights))
    }
}

/// The hub comes right after the path, so every edge leads to a higher vertex.
fn hub(
    properties: GraphProperties,
    vertices: usize,
    count: usize,
    weights: Interval,
) -> Option<(Vec<Edge>, Vec<i128>)> {
    let step = weights.clamp(1).max(0);
    let spare = if properties.connected { count + 2 - vertices } else { count / 4 };
    let most_ways = usize::try_from(weights.high / step.saturating_add(1)).unwrap_or(usize::MAX);
    let hub = (vertices / 2).min(spare).min(most_ways);
    let ways = if properties.simple { hub } else { (spare * 2 / 3).clamp(hub, most_ways) };
    if hub < 2 {
        return None;
    }
    let path = (1..hub).map(|to| ((to - 1, to), step));
    // A step along the path costs less than the next way saves.
    let to_hub = (0..ways).map(|way| ((way * hub / ways, hub), (ways - way) as i128 * (step + 1)));
    let laps = if properties.simple { 1 } else { count };
    let onward = std::iter::repeat_n(hub + 1..vertices, laps).flatten();
    let all = path.chain(to_hub).chain(onward.map(|to| ((hub, to), weights.high)));
    Some(all.take(count).map(|((from, to), weight)| ((from as u32, to as u32), weight)).unzip())
}
