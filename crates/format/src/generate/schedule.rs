//! Values that must be chosen for all the rounds of a repeat at once: edges and distinct values.

use std::rc::Rc;

use banrye_base::random::Random;

use super::distribution::Direction::{Falling, Rising};
use super::distribution::Distribution::{self, Top, Trend};
use super::graphs::{self, Edges};
use super::scale::ceiling;
use super::topology::Topology;
use crate::syntax::{GraphProperties, Id, Repeat, SiteKind, Syntax};
use crate::walk::{Interval, State};

/// The values of one site, by round. The sites of a repeat share what theirs are worked out from.
pub enum Schedule {
    /// One end of each edge. Vertices are numbered from `first`.
    End { edges: Rc<Edges>, end: usize, first: i128 },
    /// One digit of each number of a sample. It is worth `unit`, and stands for a member of `range`.
    Digit { sample: Rc<Vec<u128>>, unit: u128, range: Interval },
    /// The first rounds' values. All the others have the last.
    Listed(Vec<i128>),
}

impl Schedule {
    pub fn value(&self, round: usize) -> Option<i128> {
        Some(match self {
            Self::End { edges, end, first } => {
                first.saturating_add_unsigned(edges.ends(round)?[*end])
            }
            Self::Digit { sample, unit, range } => {
                range.low.wrapping_add_unsigned(sample.get(round)? / unit % (range.span() + 1))
            }
            Self::Listed(values) => *values.get(round).or(values.last())?,
        })
    }
}

/// For some sites of the block, a value for each of `count` rounds. Empty where there is none:
/// the rounds are then drawn one by one, and tried again if they clash.
pub fn schedule(
    repeat: &Repeat,
    count: usize,
    base: Option<Distribution>,
    random: &mut Random,
    state: &mut State,
) -> Vec<(Id, Schedule)> {
    let scheduled = match repeat.graph() {
        Some(graph) => state.env.evaluate(&graph.vertices).ok().and_then(|vertices| {
            let edges = graphs::edges(graph.properties, vertices, count, base, random)?;
            let edges = Rc::new(edges);
            let of = |end| Schedule::End { edges: Rc::clone(&edges), end, first: graph.first };
            Some([0, 1].map(|end| (repeat.body.sites[end], of(end))).into())
        }),
        None if repeat.distinct.is_empty() || count == 0 => None,
        None => distinct(repeat, count, base, random, state),
    };
    scheduled.unwrap_or_default()
}

/// The column of the first of two neighbours that may be the ends of an edge, whether or not the
/// description calls them so.
pub fn ends(syntax: &Syntax, repeat: &Repeat) -> Option<usize> {
    let is_own = |id| repeat.body.sites.contains(&id);
    let range = |id: Id| match &syntax[id].kind {
        SiteKind::Number { bounds, .. } if !bounds.mentions(is_own) => {
            ceiling(bounds).is_none().then_some((&bounds.low, &bounds.high))
        }
        _ => None,
    };
    let are_alike = |pair: &[Id]| range(pair[0]).is_some() && range(pair[0]) == range(pair[1]);
    repeat.graph().map(|_| 0).or_else(|| repeat.body.sites.windows(2).position(are_alike))
}

/// For the ends that begin at `column`, and for a weight after them.
pub fn of_topology(
    topology: Topology,
    (repeat, column): (&Repeat, usize),
    count: usize,
    random: &mut Random,
    state: &mut State,
) -> Option<Vec<(Id, Schedule)>> {
    let (syntax, sites) = (state.syntax, &repeat.body.sites[column..]);
    let mut range = |at: usize| match &syntax[*sites.get(at)?].kind {
        SiteKind::Number { bounds, .. } if !bounds.mentions(|id| sites.contains(&id)) => {
            state.env.bounds(bounds).ok().filter(|range| !range.is_empty())
        }
        _ => None,
    };
    let (vertices, weights) = (range(0)?, range(2).unwrap_or(Interval::point(1)));
    let unstated = GraphProperties { directed: true, ..GraphProperties::default() };
    let properties = repeat.graph().map_or(unstated, |graph| graph.properties);
    let (first, vertices) = (vertices.low, i128::try_from(vertices.span()).ok()?.checked_add(1)?);
    let (edges, weights) = topology.edges(properties, vertices, count, weights, random)?;
    let edges = Rc::new(edges);
    let ends = [0, 1].map(|end| Schedule::End { edges: Rc::clone(&edges), end, first });
    let weights = (!weights.is_empty()).then_some(Schedule::Listed(weights));
    Some(sites.iter().copied().zip(ends.into_iter().chain(weights)).collect())
}

/// Numbers the combinations of the distinct fields' values, and takes a sample of the numbers.
fn distinct(
    repeat: &Repeat,
    count: usize,
    base: Option<Distribution>,
    random: &mut Random,
    state: &mut State,
) -> Option<Vec<(Id, Schedule)>> {
    let syntax = state.syntax;
    let own = |id| {
        repeat.body.sites.contains(&id)
            || repeat.body.changes.contains(&id)
            || repeat.index.as_ref().is_some_and(|index| index.0 == id)
    };
    let sites: Vec<Id> = repeat.distinct.iter().map(|column| repeat.body.sites[*column]).collect();
    let range = |&id: &Id| match &syntax[id].kind {
        // A value in a condition or a sum does better one at a time, with a look ahead for each.
        _ if !syntax.variable(id).feeds.is_empty() || syntax.variable(id).role.sizes => None,
        _ if syntax[id].membership.is_some() => None,
        SiteKind::Number { bounds, .. } if !bounds.mentions(own) && bounds.high.is_some() => {
            state.env.bounds(bounds).ok().filter(|range| !range.is_empty())
        }
        SiteKind::Choice(options) => Some(Interval::new(0, options.len() as i128 - 1)),
        _ => None,
    };
    let whole: Vec<Interval> = sites.iter().map(range).collect::<Option<_>>()?;

    let combinations = |ranges: &[Interval]| {
        ranges
            .iter()
            .try_fold(1_u128, |product, range| product.checked_mul(range.span().checked_add(1)?))
    };
    let distance = match sites.len() {
        1 => count as u128 * random.pick(&[1, 1, 2, 10]),
        _ => (count as u128).isqrt() + random.up_to(3),
    };
    let narrow = |range: &Interval| match (base, random.below(4)) {
        (Some(Distribution::HIGHEST | Top), _) | (None, 0) => {
            Interval::new(range.high.saturating_sub_unsigned(distance).max(range.low), range.high)
        }
        _ => range.simplest_part(distance),
    };
    let narrow: Vec<Interval> = whole.iter().map(narrow).collect();
    let is_spread = match base {
        Some(base) => !matches!(base, Distribution::HIGHEST | Top | Distribution::LOWEST),
        None => random.one_in(3),
    };
    let choices = if is_spread { [whole, narrow] } else { [narrow, whole] };
    let (ranges, total) = choices.into_iter().find_map(|ranges| {
        let total = combinations(&ranges).filter(|total| *total >= count as u128)?;
        Some((ranges, total))
    })?;

    let mut sample = random.sample(count, total - 1);
    match (base, random.below(8)) {
        (Some(Trend(Rising)), _) | (None, 0) => sample.sort_unstable(),
        (Some(Trend(Falling)), _) | (None, 1) => sample.sort_unstable_by(|a, b| b.cmp(a)),
        (None, 2) => {
            sample.sort_unstable();
            sample.swap(random.below(count), random.below(count));
        }
        _ => {}
    }
    let (sample, mut next_unit) = (Rc::new(sample), 1);
    let column = |(id, range): (Id, Interval)| {
        let unit = next_unit;
        next_unit *= range.span() + 1;
        (id, Schedule::Digit { sample: Rc::clone(&sample), unit, range })
    };
    Some(sites.into_iter().zip(ranges).rev().map(column).collect())
}
