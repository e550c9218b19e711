//! The way back from shrinking: a legal input climbs towards its bounds, in steps that are accepted.
//!
//! That is for rules which the description lacks, so that no large input drawn from it is legal.

use std::collections::HashMap;

use banrye_base::random::Random;

use super::dimension::Along;
use super::inventory::{Cell, CellKind, Dimension, Inventory, changed, children};
use super::repair::repair;
use crate::input::{Input, Node};
use crate::syntax::{Id, Syntax};
use crate::walk::Interval;

const MOST_PASSES: usize = 4;
const MOST_VALUES: u128 = 4_000_000;
/// A step makes a dimension at most so many times as long.
const STRIDE: usize = 8;
const RECIPES: u64 = 36;
/// Those that copy the old values, and that add the least.
const FIRST: [u64; 2] = [0, 10];
/// Past so many values, each question is dear, and only the likeliest recipes are tried.
const SHORT: u128 = 4000;
const LIKELIEST: [u64; 6] = [0, 1, 2, 3, 9, 10];
const A_FEW: usize = 100;
/// How far from its neighbour, or from its bound, a legal value is looked for.
const NEAR: i128 = 40;

/// What the new positions of one field hold.
#[derive(Clone, Copy)]
enum Fill {
    /// What the old ones do.
    Same,
    /// The same, but above all the old ones.
    Shifted,
    Simplest,
    One,
    Highest,
    Random,
}

impl Fill {
    const ALL: [Self; 6] =
        [Self::Same, Self::Shifted, Self::Random, Self::Simplest, Self::One, Self::Highest];

    /// The first recipes treat all fields alike, the next all but positions, and the rest each by chance.
    fn of(recipe: u64, site: Id, syntax: &Syntax) -> Self {
        let (count, role) = (Self::ALL.len() as u64, syntax[site].role);
        match recipe / count {
            1 if role.points_into.is_some() || role.vertex => Self::Random,
            0 | 1 => Self::ALL[(recipe % count) as usize],
            _ => Random::new(recipe, site as u64).pick(&Self::ALL),
        }
    }
}

pub struct Climb<'c> {
    syntax: &'c Syntax,
    input: Input,
    adds_words: bool,
    /// None once no more may be asked.
    accepts: &'c mut dyn FnMut(&Input) -> Option<bool>,
    is_over: bool,
    /// The one that has worked last comes first.
    recipes: Vec<u64>,
}

impl<'c> Climb<'c> {
    pub fn new(
        syntax: &'c Syntax,
        input: Input,
        adds_words: bool,
        accepts: &'c mut dyn FnMut(&Input) -> Option<bool>,
    ) -> Self {
        Self { syntax, input, adds_words, accepts, is_over: false, recipes: (0..RECIPES).collect() }
    }

    /// The largest input that was accepted, and whether it is at the bounds.
    pub fn run(mut self) -> (Input, bool) {
        let (start, mut best) = (self.input.clone(), self.input.clone());
        // What was added first may have used up a total, so another recipe gets to be the first.
        for first in FIRST {
            self.recipes.sort_by_key(|it| (*it != first, !LIKELIEST.contains(it), *it));
            if self.climb() {
                return (self.input, true);
            }
            let reached = std::mem::replace(&mut self.input, start.clone());
            best = if reached.size > best.size { reached } else { best };
            // Only a short input gets the many questions that a rule on one of these may need.
            self.raise_parameters();
        }
        (best, false)
    }

    /// Whether it comes to the bounds.
    fn climb(&mut self) -> bool {
        for _ in 0..MOST_PASSES {
            let before = self.input.size;
            for site in self.sizes(&Inventory::of(self.syntax, &self.input)) {
                while self.lengthen(site) {}
            }
            self.raise_parameters();
            if self.input.size == before {
                break;
            }
        }
        let inventory = Inventory::of(self.syntax, &self.input);
        let is_full = |site| self.longest(&inventory, site).is_some_and(|it| it.room == Some(0));
        let is_high = |(_, it): (usize, Cell)| it.value >= it.range.high / 2;
        self.sizes(&inventory).into_iter().all(is_full)
            && self.parameters(&inventory).into_iter().all(is_high)
    }

    fn take(&mut self, draft: &[Node]) -> bool {
        let input =
            repair(self.syntax, draft, MOST_VALUES).filter(|it| !self.is_over && *it != self.input);
        let Some(input) = input else { return false };
        let answer = (self.accepts)(&input);
        self.is_over = answer.is_none();
        if answer == Some(true) {
            self.input = input;
        }
        answer == Some(true)
    }

    fn site_of(&self, dimension: &Dimension) -> Id {
        let group = children(&self.input.nodes, &dimension.path);
        dimension.count.unwrap_or_else(|| group[dimension.scope.start].site())
    }

    /// The counts, and the lists and words that have none. The number of tests is no size.
    fn sizes(&self, inventory: &Inventory) -> Vec<Id> {
        let mut sites = Vec::new();
        for site in inventory.dimensions.iter().map(|it| self.site_of(it)) {
            let is_of_tests = self.syntax.variable(site).role.counts_tests
                && (!self.adds_words
                    || inventory.dimensions.iter().any(|it| it.count > Some(site)));
            if !sites.contains(&site) && !is_of_tests {
                sites.push(site);
            }
        }
        // Each question is cheap until a long one has grown, so the short ones get many.
        sites.sort_by_key(|site| {
            let longest = self.longest(inventory, *site);
            longest.is_none_or(|it| it.room.is_none_or(|room| room > A_FEW))
        });
        sites
    }

    fn longest<'i>(&self, inventory: &'i Inventory, site: Id) -> Option<&'i Dimension> {
        let own = inventory.dimensions.iter().rev().filter(|it| self.site_of(it) == site);
        own.max_by_key(|it| it.length)
    }

    /// The numbers that stand alone, and neither count nor name anything.
    fn parameters(&self, inventory: &Inventory) -> Vec<(usize, Cell)> {
        let is_one = |(_, cell): &(usize, Cell)| {
            let role = self.syntax[cell.site].role;
            cell.kind == CellKind::Number
                && self.syntax.root.sites.contains(&cell.site)
                && role.points_into.is_none()
                && !role.floors
        };
        inventory.cells.iter().copied().enumerate().filter(is_one).collect()
    }

    /// Whether it has gained, and may gain more.
    fn lengthen(&mut self, site: Id) -> bool {
        let inventory = Inventory::of(self.syntax, &self.input);
        let Some(dimension) = self.longest(&inventory, site) else { return false };
        let (along, mut fields) = (Along::new(self.syntax, dimension), HashMap::new());
        for cell in inventory.cells.iter().filter(|it| it.kind != CellKind::Count) {
            let (_, seen) =
                fields.entry(cell.site).or_insert((cell.range, Interval::point(cell.value)));
            *seen = seen.hull(Interval::point(cell.value));
        }
        let mut more = dimension.room.unwrap_or(0).min((STRIDE - 1) * dimension.length);
        while more > 0 && !self.is_over {
            let is_short = self.input.size.values + (more as u128) < SHORT;
            for at in 0..if is_short { self.recipes.len() } else { LIKELIEST.len() } {
                if self.take(&self.filled(&along, more, self.recipes[at], &fields)) {
                    self.recipes[..=at].rotate_right(1);
                    return true;
                }
            }
            more /= STRIDE;
        }
        if self.input.size.values < SHORT {
            self.fill_gaps(site);
        }
        false
    }

    /// `fields` has each one's range, and the part of it that the input uses.
    fn filled(
        &self,
        along: &Along,
        more: usize,
        recipe: u64,
        fields: &HashMap<Id, (Interval, Interval)>,
    ) -> Vec<Node> {
        let (syntax, random) = (self.syntax, &mut Random::new(recipe, more as u64));
        let fills = Vec::from_iter((0..syntax.sites.len()).map(|it| Fill::of(recipe, it, syntax)));
        let mut fill = |site: Id, old: i128, lap: usize| {
            let Some(&(range, seen)) = fields.get(&site) else { return old };
            match fills[site] {
                Fill::Same => old,
                Fill::Shifted => {
                    old.saturating_add_unsigned((seen.span() + 1).saturating_mul(lap as u128))
                }
                Fill::Simplest => range.simplest(),
                Fill::One => range.clamp(1),
                Fill::Highest if range.high < i128::MAX => range.high,
                Fill::Highest => seen.high,
                Fill::Random => random.within(if range.high < i128::MAX { range } else { seen }),
            }
        };
        along.extend(&self.input.nodes, along.dimension.length, more, &mut |node, lap| {
            let site = node.site();
            map_values(syntax, node, |old| fill(site, old, lap));
        })
    }

    /// One position at a time, each a little above the one before it, as in a list of rising primes.
    fn fill_gaps(&mut self, site: Id) {
        let mut kept = 0;
        while !self.is_over {
            let inventory = Inventory::of(self.syntax, &self.input);
            let dimension =
                self.longest(&inventory, site).filter(|it| it.room > Some(0) && kept <= it.length);
            let Some(along) = dimension.map(|it| Along::new(self.syntax, it)) else { return };
            let has_gained = (1..=NEAR).any(|distance| {
                let distance = if kept == 0 { -distance } else { distance };
                let mut draft = along.extend(&self.input.nodes, kept.max(1), 1, &mut |node, _| {
                    map_values(self.syntax, node, |it| it.saturating_add(distance));
                });
                if kept == 0 {
                    let order = [1, 0].into_iter().chain(2..=along.dimension.length);
                    draft = along.reorder(&draft, &Vec::from_iter(order), false);
                }
                self.take(&draft)
            });
            kept += usize::from(kept > 0 || !has_gained);
        }
    }

    /// Each to near its bound, or else by halves of the way there.
    fn raise_parameters(&mut self) {
        for place in 0.. {
            let parameters = self.parameters(&Inventory::of(self.syntax, &self.input));
            let Some(&(at, Cell { mut value, range, .. })) = parameters.get(place) else { return };
            let is_short = self.input.size.values < SHORT;
            let mut takes = |new| self.take(&changed(self.syntax, &self.input.nodes, &[(at, new)]));
            let near = (0..if is_short { NEAR } else { 1 }).map(|it| range.high - it);
            if range.high == i128::MAX || near.take_while(|it| *it > value).any(&mut takes) {
                continue;
            }
            let mut step = range.high.abs_diff(value) / 2;
            while step > range.span() / 64 || is_short && step > 0 {
                let higher = value.saturating_add_unsigned(step);
                value = if takes(higher) { higher } else { value };
                step /= 2;
            }
        }
    }
}

/// Changes a number, or each letter by its rank.
fn map_values(syntax: &Syntax, node: &mut Node, mut change: impl FnMut(i128) -> i128) {
    let class = syntax[node.site()].class();
    match (node, class) {
        (Node::Number(_, value), _) => *value = change(*value),
        (Node::Letters(_, letters), Some(class)) => {
            let letter = |old| {
                let rank = change(class.rank(old).unwrap_or(0).into());
                class.letter(rank.rem_euclid(class.size().into()) as u32)
            };
            *letters = letters.chars().map(letter).collect();
        }
        _ => {}
    }
}
