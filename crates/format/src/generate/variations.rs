//! The blueprints that are worth trying on a description: each changes one thing.

use banrye_base::random::Random;

use super::blueprint::Blueprint;
use super::distribution::Distribution;
use super::extreme::Extreme;
use super::form::{Form, Level, Places};
use super::graphs::Tree;
use super::order::Order;
use super::plan::ends;
use super::scale::ceiling;
use super::topology::{Listing, Topology};
use crate::syntax::{Description, Expr, Id, Shape};

/// A range of at most so many values is taken for kinds of things, and each kind gets its turn.
const FEW: u8 = 5;

/// The likeliest to be slow first: parameters, then a form for all the lists, then for one.
pub fn variations(description: &Description) -> Vec<Blueprint> {
    let fields: Vec<(Id, Vec<Form>)> =
        (0..description.sites.len()).map(|id| (id, forms(description, id))).collect();
    // At either end of its range, a window or a pattern leaves nothing to do.
    let halfway =
        Vec::from_iter(dependents(description).map(|id| (id, Form::Level(Level::MIDDLE))));
    let on = |base, forms: &[(Id, Form)]| Blueprint { base, forms: [&halfway, forms].concat() };
    let of = |forms: Vec<(Id, Form)>| on(Extreme::Uniform, &forms);
    let alone = |(id, forms): &(Id, Vec<Form>)| Vec::from_iter(forms.iter().map(|it| (*id, *it)));
    let is_parameter = |id: Id| is_count(description, id) || description.root.sites.contains(&id);

    let mut all: Vec<Blueprint> = Extreme::ALL.map(Blueprint::from).into();
    all.extend([Extreme::Uniform, Extreme::Lowest].map(|base| on(base, &[])));
    // From one corner to the other.
    let count = halfway.len();
    let corner = |(at, (id, _)): (usize, &(Id, Form))| {
        (*id, Form::Level(if 2 * at < count { Level::LOW } else { Level::High }))
    };
    let corners = Vec::from_iter(halfway.iter().enumerate().map(corner));
    all.extend([Extreme::Highest, Extreme::Lowest].map(|base| on(base, &corners)));
    let inner_counts = (0..description.sites.len())
        .filter(|&id| is_count(description, id) && !description[id].role.counts_tests);
    for level in [Level::LOW, Level::Root] {
        let forms = inner_counts.clone().map(|id| (id, Form::Level(level))).collect();
        all.push(Blueprint { base: Extreme::ManyTests, forms });
    }
    all.extend(graphs(description).into_iter().map(of));
    let (parameters, lists): (Vec<_>, Vec<_>) = fields
        .iter()
        .flat_map(alone)
        .partition(|(id, form)| is_parameter(*id) && matches!(form, Form::Level(_)));
    let together =
        |(_, form): &(Id, Form)| lists.iter().copied().filter(|it| it.1 == *form).collect();
    all.extend(parameters.iter().map(|it| of(vec![*it])));
    all.extend(lists.iter().map(together).map(of));
    all.extend(lists.iter().map(|it| of(vec![*it])));
    let mut distinct = Vec::new();
    for blueprint in all {
        if !distinct.contains(&blueprint) {
            distinct.push(blueprint);
        }
    }
    distinct
}

/// The extremes move all the parameters together, and a sum may overflow only where they do not.
pub fn mixed(description: &Description, random: &mut Random) -> Option<Blueprint> {
    let is_parameter = |id: &Id| {
        matches!(description[*id].shape, Shape::Number { .. }) && !is_count(description, *id)
    };
    let base = random.pick(&[Extreme::Uniform, Extreme::Highest, Extreme::Lowest, Extreme::High]);
    let anywhere = |id| {
        let portion = Level::Portion(random.below(u8::MAX.into()) as u8);
        (id, Form::Level(random.pick(&[Level::LOW, Level::High, portion, portion])))
    };
    let forms: Vec<_> =
        description.root.sites.iter().copied().filter(is_parameter).map(anywhere).collect();
    (!forms.is_empty()).then_some(Blueprint { base, forms })
}

pub fn keeps_counts(description: &Description, blueprint: &Blueprint) -> bool {
    !blueprint.forms.iter().any(|(id, _)| is_count(description, *id))
}

/// The parameters and the lengths of words that earlier values bound.
fn dependents(description: &Description) -> impl Iterator<Item = Id> {
    let is_dependent = |id: &Id| match &description[*id].shape {
        Shape::Number { bounds, .. } => {
            description.root.sites.contains(id)
                && !is_count(description, *id)
                && ceiling(bounds).is_none()
        }
        Shape::Letters { count, .. } => is_count(description, *id) && ceiling(count).is_none(),
        _ => false,
    };
    (0..description.sites.len()).filter(is_dependent)
}

fn is_count(description: &Description, id: Id) -> bool {
    let site = &description[id];
    match &site.shape {
        Shape::Number { .. } => site.role.sizes,
        _ => site.count().is_some_and(|count| count.exact().is_none()),
    }
}

fn forms(description: &Description, id: Id) -> Vec<Form> {
    let site = &description[id];
    let levels = |levels: &[Level]| levels.iter().copied().map(Form::Level).collect();
    if is_count(description, id) {
        return levels(&[Level::LOW, Level::Above(1), Level::Root, Level::MIDDLE]);
    }
    let size = match &site.shape {
        Shape::Number { bounds, .. } if !site.role.vertex => match (&bounds.low, &bounds.high) {
            (Expr::Constant(low), Some(Expr::Constant(high))) => {
                low.abs_diff(*high).saturating_add(1)
            }
            _ => u128::MAX,
        },
        Shape::Choice(options) => options.len() as u128,
        Shape::Either(branches) => branches.len() as u128,
        Shape::Word { pieces, .. } => {
            let classes = pieces.iter().filter_map(|piece| description[*piece].class());
            classes.map(|class| class.size().into()).max().unwrap_or(0)
        }
        _ => 0,
    };
    let is_word = matches!(site.shape, Shape::Word { .. });
    let mut forms: Vec<Form> = match u8::try_from(size) {
        Ok(0 | 1) => return Vec::new(),
        Ok(size @ ..=FEW) => (0..size).map(Level::Above).map(Form::Level).collect(),
        _ if is_word => Vec::new(),
        _ if description.root.sites.contains(&id) => {
            levels(&[Level::MIDDLE, Level::LOW, Level::Above(1), Level::Prime, Level::Root])
        }
        _ => levels(&[Level::High, Level::LOW, Level::MIDDLE, Level::Prime]),
    };
    if is_word || !description.root.sites.contains(&id) {
        forms.extend(of_many_values(size, is_word));
    }
    let is_distinct = description.sites.iter().filter_map(|site| site.repeat()).any(|repeat| {
        repeat.distinct.iter().any(|column| repeat.body.sites[*column] == id) && !is_word
    });
    forms.retain(|form| !is_distinct || matches!(form, Form::Order(_)));
    forms
}

/// For a range of this `size`.
fn of_many_values(size: u128, is_word: bool) -> Vec<Form> {
    use Order::*;
    let (low, high) = (Level::LOW, Level::High);
    let mut forms = Vec::from([Rising, Falling, Peak].map(Form::Order));
    if size > FEW.into() && !is_word {
        let orders =
            [SameBucket, SameProbes, AgainstMiddlePivot, AgainstMedianPivot, Consecutive, Zigzag];
        forms.extend(orders.map(Form::Order));
        forms.extend([Form::Slope, Form::Spread(Distribution::Small(100))]);
    }
    forms.extend((size > 2).then_some(Form::Spread(Distribution::Small(1))));
    forms.extend(is_word.then_some(Form::CommonPrefix));
    for places in [Places::Last, Places::First, Places::Scattered] {
        forms.extend([Form::Mostly(low, high, places), Form::Mostly(high, low, places)]);
        // As in a grid of walls, floor and sources.
        if size == 3 {
            forms.extend([low, high].map(|odd| Form::Mostly(Level::MIDDLE, odd, places)));
            forms.push(Form::Mostly(low, Level::MIDDLE, places));
        }
    }
    forms.push(Form::Mostly(low, high, Places::Alternate));
    forms
}

fn graphs(description: &Description) -> Vec<Vec<(Id, Form)>> {
    use {
        Listing::*,
        Tree::{Binary, Broom, Caterpillar, Path, Star},
    };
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
    let start = dependents(description).next();
    let repeats = description.sites.iter().filter_map(|site| site.repeat());
    let first_ends = repeats.filter_map(|it| Some(it.body.sites[ends(description, it)?]));
    let variation = |end: Id, topology| {
        let start = start.map(|start| (start, Form::Level(Level::LOW)));
        [(end, Form::Graph(topology))].into_iter().chain(start).collect()
    };
    let all = || [Topology::Hub].into_iter().chain(topologies);
    first_ends.flat_map(|end| all().map(move |it| variation(end, it))).collect()
}
