//! For the shrinker: a shape with room below what was seen, and with rules that happen to hold.

use super::Shape;
use crate::Operator::{Add, Subtract};
use crate::learn::sketch::{Count, FieldId, Graph, Item, Repeat, Sketch, Term, Values};

/// How much of what happens to hold in the text is taken for a rule.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strictness {
    /// Counts only.
    Loose,
    /// Values within a count name its positions, and pairs of them are edges.
    Positions,
    Simple,
    /// Trees, connected graphs and permutations.
    Whole,
}

impl Strictness {
    pub const ALL: [Self; 4] = [Self::Whole, Self::Simple, Self::Positions, Self::Loose];
}

pub fn with_rules(shape: &Shape, strictness: Strictness) -> Sketch {
    let mut rules = Rules { shape, strictness, sketch: shape.sketch.clone() };
    let mut body = std::mem::take(&mut rules.sketch.body);
    rules.block(&mut body, &[]);
    Sketch { body, ..rules.sketch }
}

/// The positions of `count`, numbered from `first`.
pub fn positions(count: FieldId, first: i128) -> Values {
    Values::Integer { low: first.into(), high: Some(Term::Field(count).with(Add, first - 1)) }
}

impl Shape<'_> {
    /// The number of the first position, if the list has held each of its own positions once.
    pub fn permutation(&self, list: FieldId) -> Option<i128> {
        let column = self.columns.get(&list).filter(|column| !column.has_twins)?;
        let length = &self.sketch.fields[list].length;
        column.positions().find(|(count, _)| *length == Some(Term::Field(*count))).map(|it| it.1)
    }

    /// If the rounds could be edges: the count of the vertices, the number of the first, and
    /// whether there are as many edges as a tree has.
    pub fn edges(&self, repeat: &Repeat) -> Option<(FieldId, i128, bool)> {
        let (Count::Stated(count), [Item::Line(line)]) = (&repeat.count, &repeat.body[..]) else {
            return None;
        };
        let is_single =
            |id: &FieldId| self.sketch.fields[*id].length.is_none() && !self.counts.contains(id);
        let mut ends = line.iter().take_while(|id| is_single(id)).map(|id| self.columns.get(id));
        let (from, to) = (ends.next()??, ends.next()??);
        from.positions().find_map(|(vertices, first)| {
            let (_, other_first) = to.positions().find(|other| other.0 == vertices)?;
            let is_tree = *count == Term::Field(vertices).with(Subtract, 1);
            let is_graph = count.constant().is_none() && !count.fields().contains(&vertices);
            (is_tree || is_graph).then_some((vertices, first.min(other_first), is_tree))
        })
    }
}

struct Rules<'a> {
    shape: &'a Shape<'a>,
    strictness: Strictness,
    sketch: Sketch,
}

impl Rules<'_> {
    /// `around` has the fields that count the rounds of the blocks around, the outermost first.
    fn block(&mut self, items: &mut [Item], around: &[FieldId]) {
        for item in items {
            match item {
                Item::Line(line) => line.iter().for_each(|id| self.field(*id, around)),
                Item::Either(branches) => branches.iter_mut().for_each(|it| self.block(it, around)),
                Item::Repeat(repeat) => {
                    let counts = match &repeat.count {
                        Count::Stated(count) => count.fields(),
                        Count::Unstated { .. } => Vec::new(),
                    };
                    self.block(&mut repeat.body, &[around, &counts].concat());
                    repeat.graph = self.graph(repeat);
                }
                Item::Require(_) | Item::Prefer(_) => {}
            }
        }
    }

    fn graph(&self, repeat: &Repeat) -> Option<Graph> {
        let (vertices, first, is_tree) = self.shape.edges(repeat)?;
        let properties = match (self.strictness, is_tree) {
            (Strictness::Whole, true) => None,
            (Strictness::Loose, _) | (_, true) => return None,
            (Strictness::Whole, _) => Some("simple connected"),
            (Strictness::Simple, _) => Some("simple directed"),
            (Strictness::Positions, _) => Some("directed"),
        };
        let properties = properties.map(String::from);
        Some(Graph { vertices: Term::Field(vertices), first, properties })
    }

    fn field(&mut self, id: FieldId, around: &[FieldId]) {
        let Some(column) = self.shape.columns.get(&id) else { return };
        let (is_count, strictness) = (self.shape.counts.contains(&id), self.strictness);
        // The count of the rows themselves is unlikely to bound them, and that of the tests is not.
        let tests = &around[..around.len().saturating_sub(1)];
        let within = column.positions().filter(|(count, _)| !tests.contains(count));
        let within = within.min_by_key(|(count, _)| around.contains(count));
        // A count may be under an earlier one by rule, as k in `n k`.
        let within = within.filter(|(count, _)| match is_count {
            true => strictness == Strictness::Whole && !around.contains(count),
            false => strictness > Strictness::Loose,
        });
        let permutation = self.shape.permutation(id).filter(|_| strictness == Strictness::Whole);
        // From the simplest likely value to the farthest seen.
        let widened = |least: i128, most: i128| {
            let farthest = least.abs().max(most.abs());
            let is_positive = least > 0 && strictness > Strictness::Loose;
            (if least < 0 { -farthest } else { i128::from(is_positive) }, farthest)
        };
        let values = &mut self.sketch.fields[id].values;
        match (&mut *values, permutation, within) {
            (Values::Integer { .. }, Some(first), _) => *values = Values::Permutation { first },
            (Values::Integer { .. }, _, Some((count, first))) => *values = positions(count, first),
            (Values::Integer { low, high }, ..) if is_count => (*low, *high) = (0.into(), None),
            (
                Values::Integer { low: Term::Constant(low), high: Some(Term::Constant(high)) },
                ..,
            )
            | (Values::Real { low, high, .. }, ..) => (*low, *high) = widened(*low, *high),
            (Values::Word { pieces, .. }, ..) => {
                if let [.., last] = &mut pieces[..]
                    && let Some(shortest) = last.shortest.constant()
                {
                    (last.shortest, last.longest) = (shortest.min(1).into(), None);
                }
            }
            _ => {}
        }
    }
}
