//! The shape of a binary tree, as a *lift* for each node, from the leftmost to the rightmost.
//!
//! The nodes join the tree in that order. Each takes the lowest `lift` nodes of the tree's right
//! edge, with what hangs from them, as its left subtree, and becomes the end of that edge. Every
//! row of lifts that stay within the edge is a tree, and every tree has just one. The values lie
//! beside them in the same order, so those of a search tree are a sorted list.

/// Stands for a child that is not there.
pub const NONE: u32 = u32::MAX;

pub struct BinaryTree {
    pub root: u32,
    /// By node: the left and the right.
    pub children: Vec<[u32; 2]>,
}

impl BinaryTree {
    /// A lift that is too high takes the whole edge.
    pub fn of_lifts(lifts: impl Iterator<Item = usize>) -> Self {
        let (mut children, mut edge) = (Vec::<[u32; 2]>::new(), Vec::new());
        for (node, lift) in (0..).zip(lifts) {
            let left = edge.drain(edge.len().saturating_sub(lift)..).next();
            children.push([left.unwrap_or(NONE), NONE]);
            if let Some(parent) = edge.last() {
                children[*parent as usize][1] = node;
            }
            edge.push(node);
        }
        Self { root: edge.first().copied().unwrap_or(NONE), children }
    }

    /// Each node with its depth, from the leftmost to the rightmost.
    pub fn in_order(&self) -> impl Iterator<Item = (usize, u32)> {
        let (mut above, mut next) = (Vec::new(), (self.root, 0));
        std::iter::from_fn(move || {
            while next.0 != NONE {
                above.push(next);
                next = (self.children[next.0 as usize][0], next.1 + 1);
            }
            let (node, depth) = above.pop()?;
            next = (self.children[node as usize][1], depth + 1);
            Some((node as usize, depth))
        })
    }

    /// The root and then the two children of each node, up to the last that is there.
    pub fn level_order(&self) -> impl Iterator<Item = Option<usize>> {
        let mut waiting = std::collections::VecDeque::from([self.root]);
        let mut left = self.children.len();
        std::iter::from_fn(move || {
            let node = waiting.pop_front().filter(|_| left > 0)?;
            let node = (node != NONE).then_some(node as usize);
            left -= usize::from(node.is_some());
            waiting.extend(node.iter().flat_map(|node| self.children[*node]));
            Some(node)
        })
    }
}

/// Those of the tree in which a node of a lower rank is above its neighbours. Depths are such
/// ranks, and stay so when some nodes are left out.
pub fn lifts(ranks: impl Iterator<Item = u32>) -> impl Iterator<Item = usize> {
    let mut edge = Vec::new();
    ranks.map(move |rank| {
        let lift = std::iter::from_fn(|| edge.pop_if(|last| *last > rank)).count();
        edge.push(rank);
        lift
    })
}
