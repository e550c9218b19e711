//! What a dimension runs through, and putting its positions in another order.

use super::inventory::{Dimension, children_mut};
use crate::input::{Node, visit_mut};
use crate::syntax::{Expr, Id, Operator, Repeat, Site, SiteKind, Syntax};

/// A dimension, and how each site of the description relates to it.
pub struct Along<'a> {
    pub syntax: &'a Syntax,
    pub dimension: &'a Dimension,
    /// By site: whether the dimension runs through its rounds or letters.
    pub follows: Vec<bool>,
    /// By site: whether it is a graph whose vertices are the dimension.
    pub has_vertices: Vec<bool>,
    /// By site, for numbers that name a position: the number of the first.
    pub first_name: Vec<Option<i128>>,
}

impl<'a> Along<'a> {
    pub fn new(syntax: &'a Syntax, dimension: &'a Dimension) -> Self {
        let mentions =
            |expr: &Expr| dimension.count.is_some_and(|slot| expr.variables().contains(&slot));
        let sites = || syntax.sites.iter();
        let has_vertices: Vec<bool> = sites()
            .map(|site| site.graph().is_some_and(|graph| mentions(&graph.vertices)))
            .collect();
        let follows = |(site, is_graph): (&Site, &bool)| {
            !is_graph && site.count().is_some_and(|count| mentions(&count.low))
        };
        let first_name = |site: &Site| {
            let SiteKind::Number { bounds, .. } = &site.kind else { return None };
            let stops_short = matches!(bounds.high, Some(Expr::Binary(Operator::Subtract, ..)));
            let from_zero = stops_short && !matches!(bounds.low, Expr::Constant(1..));
            (dimension.count.is_some() && site.role.points_into == dimension.count)
                .then_some((!from_zero).into())
        };
        let follows = sites().zip(&has_vertices).map(follows).collect();
        let first_name = sites().map(first_name).collect();
        Self { syntax, dimension, follows, has_vertices, first_name }
    }

    pub fn is_named(&self) -> bool {
        self.first_name.iter().any(Option::is_some)
    }

    pub fn scope<'n>(&self, nodes: &'n mut [Node]) -> &'n mut [Node] {
        children_mut(nodes, &self.dimension.path)
            .get_mut(self.dimension.scope.clone())
            .unwrap_or_default()
    }

    /// Moves what is at `order[i]` to position `i`. With `renames`, the numbers that name it follow.
    pub fn reorder(&self, nodes: &[Node], order: &[usize], renames: bool) -> Vec<Node> {
        let mut new_position = vec![0; order.len()];
        order.iter().enumerate().for_each(|(new, old)| new_position[*old] = new as u128);
        let mut nodes = nodes.to_vec();
        visit_mut(self.scope(&mut nodes), &mut |node| {
            let site = node.site();
            match node {
                Node::Number(_, value) if renames => self.rename(site, value, |position| {
                    usize::try_from(position)
                        .ok()
                        .and_then(|at| new_position.get(at).copied())
                        .unwrap_or(position)
                }),
                Node::Letters(_, letters) if self.follows[site] => {
                    *letters = reordered(&letters.chars().collect::<Vec<_>>(), 1, order)
                        .into_iter()
                        .collect();
                }
                Node::Group(_, children) if self.follows[site] => {
                    *children = reordered(
                        children,
                        self.syntax[site].repeat().map_or(1, Repeat::width),
                        order,
                    );
                }
                _ => {}
            }
        });
        nodes
    }

    /// With `more` positions after the first `kept`, which are copies of those, over and over up to
    /// the last. `vary` gets each new number and each new letter, and which lap it is on, from 1.
    pub fn extend(
        &self,
        nodes: &[Node],
        kept: usize,
        more: usize,
        vary: &mut dyn FnMut(&mut Node, usize),
    ) -> Vec<Node> {
        let (mut nodes, count) = (nodes.to_vec(), self.dimension.count);
        // Where each new round or letter comes from, and its lap.
        let sources = |length: usize| {
            let kept = kept.min(length);
            let source = move |at: usize| (kept - more.min(kept) + at % kept, 1 + at / kept);
            (kept, (0..if kept == 0 { 0 } else { more }).map(source))
        };
        let scope = self.scope(&mut nodes);
        let own = scope.first().filter(|_| count.is_none()).map(Node::site);
        visit_mut(scope, &mut |node| {
            let (site, grows) =
                (&self.syntax[node.site()], self.follows[node.site()] || own == Some(node.site()));
            match node {
                Node::Number(_, value) if Some(site.slot) == count => *value += more as i128,
                Node::Letters(id, letters) if grows => {
                    let mut all = Vec::from_iter(letters.chars());
                    let (kept, sources) = sources(all.len());
                    let new = Vec::from_iter(sources.flat_map(|(from, lap)| {
                        let mut letter = Node::Letters(*id, all[from].into());
                        vary(&mut letter, lap);
                        letter.letters().chars().next()
                    }));
                    all.splice(kept..kept, new);
                    *letters = all.into_iter().collect();
                }
                Node::Group(_, children) if grows => {
                    let width = site.repeat().map_or(1, Repeat::width);
                    let ((kept, sources), mut new) = (sources(children.len() / width), Vec::new());
                    for (from, lap) in sources {
                        let start = new.len();
                        new.extend_from_slice(&children[from * width..][..width]);
                        visit_mut(&mut new[start..], &mut |it| vary(it, lap));
                    }
                    children.splice(kept * width..kept * width, new);
                }
                _ => {}
            }
        });
        nodes
    }

    /// The positions, with those that are named most often, and then first, at the front.
    pub fn by_mentions(&self, nodes: &[Node]) -> Vec<usize> {
        let mut mentions = vec![(0, usize::MAX); self.dimension.length];
        let (mut nodes, mut seen) = (nodes.to_vec(), 0);
        visit_mut(self.scope(&mut nodes), &mut |node| {
            let position = node
                .number()
                .zip(self.first_name[node.site()])
                .map(|(value, first)| value.saturating_sub(first));
            if let Some((times, first)) =
                position.and_then(|at| mentions.get_mut(usize::try_from(at).ok()?))
            {
                (*times, *first, seen) = (*times - 1, seen.min(*first), seen + 1);
            }
        });
        let mut order: Vec<usize> = (0..self.dimension.length).collect();
        order.sort_by_key(|position| mentions[*position]);
        order
    }

    pub fn rename(&self, site: Id, value: &mut i128, new_position: impl Fn(u128) -> u128) {
        if let Some(first) = self.first_name[site].filter(|first| *value >= *first) {
            *value = first.saturating_add_unsigned(new_position(value.abs_diff(first)));
        }
    }
}

/// Rounds that are fewer than the positions lack the first ones, as a list of parents does.
fn reordered<T: Clone>(items: &[T], width: usize, order: &[usize]) -> Vec<T> {
    let Some(lacking) = order.len().checked_sub(items.len() / width) else { return items.to_vec() };
    let rounds = order.iter().filter_map(|position| position.checked_sub(lacking));
    rounds.flat_map(|round| &items[round * width..][..width]).cloned().collect()
}
