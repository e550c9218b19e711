//! Passes that drop and reorder rounds, letters and vertices.

use super::cut::Mend;
use super::dimension::Along;
use super::inventory::{Dimension, children, children_mut};
use super::{Flow, Shrinker};
use crate::input::{Node, visit_mut};
use crate::order::value_by_value;
use crate::syntax::{SiteKind, Syntax};

/// Up to this many positions, every pair is swapped. Beyond it, only neighbours are.
const FEW_POSITIONS: usize = 10;
/// A reordering lists every position, and a graph may have far more vertices than edges.
const MAX_REORDERED: usize = 1 << 20;

pub fn cut_chunks(shrinker: &mut Shrinker) -> Flow {
    cut(shrinker, &[Mend::Renumber, Mend::Keep])
}

pub fn cut_and_merge(shrinker: &mut Shrinker) -> Flow {
    cut(shrinker, &[Mend::Merge])
}

pub fn cut_and_raise(shrinker: &mut Shrinker) -> Flow {
    cut(shrinker, &[Mend::Raise])
}

/// An input that stays long or heavy often needs a large sum, and lowering each term is slow.
pub fn cut_and_raise_if_large(shrinker: &mut Shrinker) -> Flow {
    let size = shrinker.best.size;
    let is_large = size.values > 24 || (size.values > 3 && size.weight > 1 << 20);
    if is_large { cut_and_raise(shrinker) } else { Ok(()) }
}

/// Does `work` on each dimension in turn. `work` gets its number, as it changes with every gain.
fn each_dimension(
    shrinker: &mut Shrinker,
    work: impl FnMut(&mut Shrinker, usize) -> Flow<bool>,
) -> Flow {
    // Gains only ever leave fewer dimensions, or about as many.
    let dimensions = shrinker.inventory().dimensions.len();
    shrinker.each(0..dimensions, work)
}

fn dimension(shrinker: &mut Shrinker, number: usize) -> Option<Dimension> {
    shrinker.inventory().dimensions.get(number).cloned()
}

/// Cuts all that may go, then halves, quarters and so on, each from the back to the front.
fn cut(shrinker: &mut Shrinker, mends: &[Mend]) -> Flow {
    each_dimension(shrinker, |shrinker, number| {
        let Some(whole) = dimension(shrinker, number).filter(|it| it.spare > 0) else {
            return Ok(false);
        };
        if cut_before(shrinker, &whole, whole.length, whole.spare, mends)? {
            return Ok(true);
        }
        let (mut chunk, mut current) = (whole.length, whole);
        loop {
            chunk = chunk.min(current.length).div_ceil(2).min(current.spare);
            let ends = (1..=current.length).rev().step_by(chunk.max(1));
            shrinker.each(ends.take_while(|_| chunk > 0), |shrinker, end| {
                let amount = chunk.min(end).min(current.spare);
                if amount > 0
                    && end <= current.length
                    && cut_before(shrinker, &current, end, amount, mends)?
                {
                    current = dimension(shrinker, number)
                        .unwrap_or(Dimension { spare: 0, ..current.clone() });
                }
                Ok(true)
            })?;
            if chunk <= 1 {
                return Ok(true);
            }
        }
    })
}

fn cut_before(
    shrinker: &mut Shrinker,
    dimension: &Dimension,
    end: usize,
    amount: usize,
    mends: &[Mend],
) -> Flow<bool> {
    let along = Along::new(shrinker.syntax, dimension);
    let mut last = None;
    for &mend in mends {
        let draft = along.cut(&shrinker.best.nodes, end - amount..end, mend);
        if last.as_ref() != Some(&draft) && shrinker.improves(last.insert(draft).clone())? {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Cuts two positions that may be legal only together, as a push and its pop or two brackets are.
pub fn cut_pairs(shrinker: &mut Shrinker) -> Flow {
    let syntax = shrinker.syntax;
    if syntax.carried.is_empty() && syntax.sites.iter().all(|it| it.brackets().is_none()) {
        return Ok(());
    }
    each_dimension(shrinker, |shrinker, number| {
        let Some(dimension) = dimension(shrinker, number).filter(|it| it.spare >= 2) else {
            return Ok(false);
        };
        let shorter = Dimension { length: dimension.length - 1, ..dimension.clone() };
        for (first, second) in position_pairs(dimension.length).take(shrinker.patience) {
            let along = Along::new(syntax, &dimension);
            let draft = along.cut(&shrinker.best.nodes, second..second + 1, Mend::Keep);
            if shrinker.improves(Along::new(syntax, &shorter).cut(
                &draft,
                first..first + 1,
                Mend::Keep,
            ))? {
                break;
            }
        }
        Ok(true)
    })
}

/// Gives the lowest numbers to the vertices with the most edges.
pub fn renumber_by_mentions(shrinker: &mut Shrinker) -> Flow {
    each_dimension(shrinker, |shrinker, number| {
        let Some(dimension) = dimension(shrinker, number).filter(|it| it.length <= MAX_REORDERED)
        else {
            return Ok(false);
        };
        let along = Along::new(shrinker.syntax, &dimension);
        if along.is_named() {
            reorder(shrinker, &along, &along.by_mentions(&shrinker.best.nodes), true)?;
        }
        Ok(along.is_named())
    })
}

/// Swaps two positions in all the lists that share a count, or the numbers of two vertices.
pub fn swap_positions(shrinker: &mut Shrinker) -> Flow {
    each_dimension(shrinker, |shrinker, number| {
        let is_fit =
            |it: &Dimension| it.count.is_some() && (2..=MAX_REORDERED).contains(&it.length);
        let Some(dimension) = dimension(shrinker, number).filter(is_fit) else { return Ok(false) };
        let along = Along::new(shrinker.syntax, &dimension);
        shrinker.each(position_pairs(dimension.length), |shrinker, (first, second)| {
            let mut order: Vec<usize> = (0..dimension.length).collect();
            order.swap(first, second);
            if !reorder(shrinker, &along, &order, true)? && along.is_named() {
                reorder(shrinker, &along, &order, false)?;
            }
            Ok(true)
        })?;
        Ok(true)
    })
}

fn position_pairs(length: usize) -> impl Iterator<Item = (usize, usize)> {
    let reach = if length <= FEW_POSITIONS { length } else { 2 };
    (0..length).flat_map(move |first| {
        (first + 1..length.min(first + reach)).map(move |second| (first, second))
    })
}

/// New numbers are often smaller only once the edges are sorted by them, so that is tried first.
fn reorder(shrinker: &mut Shrinker, along: &Along, order: &[usize], renames: bool) -> Flow<bool> {
    let draft = along.reorder(&shrinker.best.nodes, order, renames);
    let mut tidy = draft.clone();
    visit_mut(&mut tidy, &mut |node| {
        if along.has_vertices[node.site()] {
            sort(shrinker.syntax, node);
        }
    });
    Ok(tidy != draft && shrinker.improves(tidy)? || shrinker.improves(draft)?)
}

/// Sorts the rounds of a repeat, and the ends of each edge that has no direction.
fn sort(syntax: &Syntax, node: &mut Node) {
    let (Some(repeat), Node::Group(_, nodes)) = (syntax[node.site()].repeat(), node) else {
        return;
    };
    if repeat.graph().is_some_and(|graph| !graph.properties.directed) {
        let backwards =
            nodes.chunks_mut(repeat.width()).filter(|edge| edge[0].number() > edge[1].number());
        for edge in backwards {
            if let [Node::Number(_, from), Node::Number(_, to), ..] = edge {
                std::mem::swap(from, to);
            }
        }
    }
    let mut rounds: Vec<&[Node]> = nodes.chunks(repeat.width()).collect();
    rounds.sort_by(|a, b| value_by_value(syntax, a, b));
    *nodes = rounds.concat();
}

/// Tries the edits that `edits` makes of each repeat and branch.
fn edit_groups(shrinker: &mut Shrinker, edits: impl Fn(&Node) -> Vec<Node>) -> Flow {
    let groups = shrinker.inventory().groups.len();
    shrinker.each(0..groups, |shrinker, number| {
        let inventory = shrinker.inventory();
        let Some((at, path)) = inventory.groups.get(number).and_then(|path| path.split_last())
        else {
            return Ok(false);
        };
        let group = &children(&shrinker.best.nodes, path)[*at];
        let edits: Vec<Node> = edits(group).into_iter().filter(|edit| edit != group).collect();
        let tried = !edits.is_empty();
        for edit in edits {
            let mut draft = shrinker.best.nodes.clone();
            children_mut(&mut draft, path)[*at] = edit;
            if shrinker.improves(draft)? {
                break;
            }
        }
        Ok(tried)
    })
}

pub fn sort_rounds(shrinker: &mut Shrinker) -> Flow {
    let syntax = shrinker.syntax;
    edit_groups(shrinker, |group| {
        let mut sorted = group.clone();
        sort(syntax, &mut sorted);
        vec![sorted]
    })
}

/// Swaps two rounds that are out of order.
pub fn swap_rounds(shrinker: &mut Shrinker) -> Flow {
    let syntax = shrinker.syntax;
    let most = shrinker.patience.min(FEW_POSITIONS * FEW_POSITIONS);
    edit_groups(shrinker, |group| {
        let Some(repeat) = syntax[group.site()].repeat() else { return Vec::new() };
        let rounds: Vec<&[Node]> = group.children().chunks(repeat.width()).collect();
        let is_out_of_order =
            |&(a, b): &(usize, usize)| value_by_value(syntax, rounds[a], rounds[b]).is_gt();
        let swapped = |(first, second)| {
            let mut rounds = rounds.clone();
            rounds.swap(first, second);
            Node::Group(group.site() as u32, rounds.concat())
        };
        position_pairs(rounds.len()).filter(is_out_of_order).take(most).map(swapped).collect()
    })
}

/// Takes another branch of an `either`, with the same values as far as they go.
pub fn switch_branches(shrinker: &mut Shrinker) -> Flow {
    let syntax = shrinker.syntax;
    let mut siblings = vec![&[][..]; syntax.sites.len()];
    for site in &syntax.sites {
        if let SiteKind::Either(branches) = &site.kind {
            branches.iter().for_each(|branch| siblings[*branch] = branches);
        }
    }
    edit_groups(shrinker, |group| {
        let switched = |branch: &usize| Node::Group(*branch as u32, group.children().to_vec());
        siblings[group.site()].iter().map(switched).collect()
    })
}
