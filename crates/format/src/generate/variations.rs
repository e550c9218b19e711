//! The blueprints that are worth trying on a description: each changes one thing.

use banrye_base::random::Random;

use super::arrangement::Arrangement;
use super::blueprint::Blueprint;
use super::branching::Branching;
use super::distribution::Direction::{Falling, Rising};
use super::distribution::Distribution::{
    self, At, CommonPrefix, Following, Graph, List, Mostly, Slope, Small,
};
use super::distribution::{Level, Places};
use super::graphs::Tree;
use super::pattern::{Pace, Pattern};
use super::scale::ceiling;
use super::schedule::ends;
use super::topology::{Listing, Topology};
use crate::syntax::{Code, Expr, Id, SiteKind, Syntax};

type Field = (Id, Distribution);

/// A range of at most so many values is taken for kinds of things, and each kind gets its turn.
const FEW: u8 = 6;

/// The likeliest to be slow first: parameters, then a distribution for all the lists, then for one.
pub fn variations(syntax: &Syntax) -> Vec<Blueprint> {
    // At either end of its range, a window or a pattern leaves nothing to do.
    let halfway = Vec::from_iter(dependents(syntax).map(|id| (id, At(Level::MIDDLE))));
    let on =
        |base: Blueprint, more: &[Field]| Blueprint { fields: [&halfway, more].concat(), ..base };
    let of = |fields: Vec<Field>| on(Blueprint::UNIFORM, &fields);
    let alone = |id| candidates(syntax, id).into_iter().map(move |it| (id, it));
    let is_parameter = |id: Id| is_count(syntax, id) || syntax.root.sites.contains(&id);

    let mut all: Vec<Blueprint> = Blueprint::EXTREMES.into();
    all.extend([Blueprint::UNIFORM, Blueprint::LOWEST].map(|base| on(base, &[])));
    // From one corner to the other.
    let count = halfway.len();
    let corner = |(at, (id, _)): (usize, &Field)| {
        (*id, At(if 2 * at < count { Level::LOW } else { Level::High }))
    };
    let corners = Vec::from_iter(halfway.iter().enumerate().map(corner));
    all.extend([Blueprint::HIGHEST, Blueprint::LOWEST].map(|base| on(base, &corners)));
    let inner_counts =
        (0..syntax.sites.len()).filter(|&id| is_count(syntax, id) && !syntax[id].role.counts_tests);
    for level in [Level::LOW, Level::Root] {
        let fields = inner_counts.clone().map(|id| (id, At(level))).collect();
        all.push(Blueprint { fields, ..Blueprint::MANY_TESTS });
    }
    all.extend(graphs(syntax).into_iter().map(of));
    let (parameters, lists): (Vec<_>, Vec<_>) = (0..syntax.sites.len())
        .flat_map(alone)
        .partition(|(id, it)| is_parameter(*id) && matches!(it, At(_)));
    let together = |one: &Field| lists.iter().copied().filter(|it| it.1 == one.1).collect();
    all.extend(parameters.iter().map(|it| of(vec![*it])));
    let (kinds, values): (Vec<_>, Vec<_>) = phases(syntax)
        .into_iter()
        .partition(|(id, _)| matches!(syntax[*id].kind, SiteKind::Either(_) | SiteKind::Choice(_)));
    all.extend(kinds.iter().map(|it| of(vec![*it])));
    all.extend(lists.iter().map(together).map(of));
    all.extend(lists.iter().chain(&values).map(|it| of(vec![*it])));
    let mut distinct = Vec::new();
    for blueprint in all {
        if !distinct.contains(&blueprint) {
            distinct.push(blueprint);
        }
    }
    distinct
}

/// The extremes move all the parameters together, and a sum may overflow only where they do not.
pub fn mixed(syntax: &Syntax, random: &mut Random) -> Option<Blueprint> {
    let is_parameter =
        |id: &Id| matches!(syntax[*id].kind, SiteKind::Number { .. }) && !is_count(syntax, *id);
    let bases = [Blueprint::UNIFORM, Blueprint::HIGHEST, Blueprint::LOWEST, Blueprint::HIGH];
    let base = random.pick(&bases.each_ref());
    let anywhere = |id| {
        let portion = Level::Portion(random.below(u8::MAX.into()) as u8);
        (id, At(random.pick(&[Level::LOW, Level::High, portion, portion])))
    };
    let fields: Vec<_> =
        syntax.root.sites.iter().copied().filter(is_parameter).map(anywhere).collect();
    (!fields.is_empty()).then_some(Blueprint { fields, ..*base })
}

pub fn keeps_counts(syntax: &Syntax, blueprint: &Blueprint) -> bool {
    !blueprint.fields.iter().any(|(id, _)| is_count(syntax, *id))
}

/// The parameters and the lengths of words that earlier values bound.
fn dependents(syntax: &Syntax) -> impl Iterator<Item = Id> {
    let is_dependent = |id: &Id| match &syntax[*id].kind {
        SiteKind::Number { bounds, .. } => {
            syntax.root.sites.contains(id) && !is_count(syntax, *id) && ceiling(bounds).is_none()
        }
        SiteKind::Letters { count, .. } => is_count(syntax, *id) && ceiling(count).is_none(),
        _ => false,
    };
    (0..syntax.sites.len()).filter(is_dependent)
}

fn is_count(syntax: &Syntax, id: Id) -> bool {
    let site = &syntax[id];
    match &site.kind {
        SiteKind::Number { .. } => site.role.sizes,
        _ => site.count().is_some_and(|count| count.exact().is_none()),
    }
}

fn candidates(syntax: &Syntax, id: Id) -> Vec<Distribution> {
    let site = &syntax[id];
    let levels = |levels: &[Level]| levels.iter().copied().map(At).collect();
    if is_count(syntax, id) {
        return levels(&[Level::LOW, Level::Above(1), Level::Root, Level::MIDDLE]);
    }
    if let Code::Lift = site.spelling.code {
        return Branching::ALL.map(Distribution::Tree).into();
    }
    let size = size_of(syntax, id);
    let is_word = matches!(site.kind, SiteKind::Word { .. });
    let mut all: Vec<Distribution> = match u8::try_from(size) {
        Ok(0 | 1) => return Vec::new(),
        Ok(size @ ..=FEW) => (0..size).map(Level::Above).map(At).collect(),
        _ if is_word => Vec::new(),
        _ if syntax.root.sites.contains(&id) => {
            levels(&[Level::MIDDLE, Level::LOW, Level::Above(1), Level::Prime, Level::Root])
        }
        _ => levels(&[Level::High, Level::LOW, Level::MIDDLE, Level::Prime]),
    };
    if is_word || !syntax.root.sites.contains(&id) {
        all.extend(of_many_values(size, is_word));
    }
    let is_distinct = syntax.sites.iter().filter_map(|site| site.repeat()).any(|repeat| {
        repeat.distinct.iter().any(|column| repeat.body.sites[*column] == id) && !is_word
    });
    all.retain(|it| !is_distinct || matches!(it, List(_)));
    all
}

/// For a range of this `size`.
fn of_many_values(size: u128, is_word: bool) -> Vec<Distribution> {
    use Arrangement::*;
    let (low, high) = (Level::LOW, Level::High);
    let mut all = Vec::from([Sorted(Rising), Sorted(Falling), Peak].map(List));
    if size > FEW.into() && !is_word {
        let lists =
            [SameBucket, SameProbes, AgainstMiddlePivot, AgainstMedianPivot, Consecutive, Zigzag];
        all.extend(lists.map(List));
        all.extend([Slope, Small(100)]);
    }
    all.extend((size > 2).then_some(Small(1)));
    all.extend(is_word.then_some(CommonPrefix));
    for places in [Places::Last, Places::First, Places::Scattered] {
        all.extend([Mostly(low, high, places), Mostly(high, low, places)]);
        // As in a grid of walls, floor and sources.
        if size == 3 {
            all.extend([low, high].map(|odd| Mostly(Level::MIDDLE, odd, places)));
            all.push(Mostly(low, Level::MIDDLE, places));
        }
    }
    all.push(Following(Pattern::of(low, high, Pace::OneRound)));
    all
}

/// How many values it can have, or a letter of it. 0 if it is no field.
fn size_of(syntax: &Syntax, id: Id) -> u128 {
    let site = &syntax[id];
    match &site.kind {
        SiteKind::Number { bounds, .. } if !site.role.vertex => match (&bounds.low, &bounds.high) {
            (Expr::Constant(low), Some(Expr::Constant(high))) => {
                low.abs_diff(*high).saturating_add(1)
            }
            _ => u128::MAX,
        },
        SiteKind::Choice(options) => options.len() as u128,
        SiteKind::Either(branches) => branches.len() as u128,
        SiteKind::Word { pieces, .. } => {
            let classes = pieces.iter().filter_map(|piece| syntax[*piece].class());
            classes.map(|class| class.size().into()).max().unwrap_or(0)
        }
        _ => 0,
    }
}

/// The fields that can follow a pattern, each with the levels that it may be made of.
fn patterned(syntax: &Syntax) -> Vec<(Id, Vec<Level>)> {
    let repeats = |id: &Id| candidates(syntax, *id).iter().any(|it| matches!(it, Following(_)));
    let levels = |id| match u8::try_from(size_of(syntax, id)) {
        Ok(size @ ..=FEW) => (id, (0..size).map(Level::Above).collect()),
        _ => (id, vec![Level::LOW, Level::High, Level::MIDDLE, Level::Above(1)]),
    };
    (0..syntax.sites.len()).filter(repeats).map(levels).collect()
}

/// Each kind of query or letter for one half, and another for the other.
fn phases(syntax: &Syntax) -> Vec<Field> {
    let mut all = Vec::new();
    for (id, mut levels) in patterned(syntax) {
        levels.truncate(if size_of(syntax, id) <= FEW.into() { FEW.into() } else { 2 });
        for &first in &levels {
            let others = levels.iter().filter(|it| **it != first);
            all.extend(others.map(|it| (id, Following(Pattern::of(first, *it, Pace::Phases)))));
        }
    }
    all
}

/// With a new pattern for one field, or a change to the one that it has. None if no field can have one.
pub fn varied(syntax: &Syntax, blueprint: &Blueprint, random: &mut Random) -> Option<Blueprint> {
    let fields = patterned(syntax);
    let (id, levels) = fields.get(random.below(fields.len()))?;
    let pattern = match blueprint.field(*id) {
        Some(Following(pattern)) => pattern,
        Some(At(level)) => Pattern::of(level, random.pick(levels), Pace::Phases),
        _ => Pattern::of(random.pick(levels), random.pick(levels), Pace::Phases),
    };
    let field = (*id, Following(pattern.varied(levels, random)));
    Some(Blueprint { fields: [&blueprint.fields[..], &[field]].concat(), ..*blueprint })
}

fn graphs(syntax: &Syntax) -> Vec<Vec<Field>> {
    use Listing::*;
    use Tree::{Binary, Broom, Caterpillar, Path, Star};
    let trees = [
        (Path, FromTheRoot),
        (Path, ToTheRoot),
        (Path, Turned),
        (Star, FromTheRoot),
        (Star, Turned),
        (Broom, FromTheRoot),
        (Caterpillar, FromTheRoot),
        (Binary, FromTheRoot),
        (Tree::Random, FromTheRoot),
    ];
    let topologies = trees.map(|(tree, listing)| Topology::Around(tree, listing));
    let start = dependents(syntax).next();
    let repeats = syntax.sites.iter().filter_map(|site| site.repeat());
    let first_ends = repeats.filter_map(|it| Some(it.body.sites[ends(syntax, it)?]));
    let variation = |end: Id, topology| {
        let start = start.map(|start| (start, At(Level::LOW)));
        [(end, Graph(topology))].into_iter().chain(start).collect()
    };
    let all = || [Topology::Hub].into_iter().chain(topologies);
    first_ends.flat_map(|end| all().map(move |it| variation(end, it))).collect()
}
