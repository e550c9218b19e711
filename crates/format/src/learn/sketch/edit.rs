//! Changes to a sketch, addressed by a field or by the index of a repeat.

use super::{FieldId, Item, Repeat, Sketch, Term, Values};
use crate::Operator;

impl Sketch {
    /// Puts a condition right after the line of that field, or after the repeat of that index.
    pub fn insert_after(&mut self, id: FieldId, condition: Item) {
        if let Some((block, position)) = find(&mut self.body, id) {
            block.insert(position + 1, condition);
        }
    }

    pub fn require_after(&mut self, id: FieldId, condition: Term) {
        self.insert_after(id, Item::Require(condition));
    }

    pub fn repeat_mut(&mut self, index: FieldId) -> Option<&mut Repeat> {
        let (block, position) = find(&mut self.body, index)?;
        match &mut block[position] {
            Item::Repeat(repeat) => Some(repeat),
            _ => None,
        }
    }

    /// Adds an upper bound, or a lower one, to those that an integer has.
    pub fn bound(&mut self, id: FieldId, bound: Term, is_upper: bool) {
        let Values::Integer { low, high } = &self.fields[id].values else { return };
        if self.is_end_of_edge(id) {
            let order = if is_upper { Operator::LessOrEqual } else { Operator::GreaterOrEqual };
            return self.require_after(id, Term::Field(id).with(order, bound));
        }
        let tightest = if is_upper { Operator::Min } else { Operator::Max };
        let old = if is_upper { high.clone() } else { Some(low.clone()) };
        let both = match old.filter(|old| !self.implies(&bound, old, is_upper)) {
            Some(old) if self.implies(&old, &bound, is_upper) => old,
            Some(old) => old.with(tightest, bound),
            None => bound,
        };
        match &mut self.fields[id].values {
            Values::Integer { high, .. } if is_upper => *high = Some(both),
            Values::Integer { low, .. } => *low = both,
            _ => {}
        }
    }

    /// Whether a value that keeps the first bound is sure to keep the second.
    fn implies(&self, bound: &Term, other: &Term, is_upper: bool) -> bool {
        let ends = self.extreme(bound, is_upper).zip(self.extreme(other, !is_upper));
        let inherits = |id: &FieldId| match &self.fields[*id].values {
            Values::Integer { high: Some(high), .. } if is_upper => self.implies(high, other, true),
            Values::Integer { low, .. } if !is_upper => self.implies(low, other, false),
            _ => false,
        };
        bound == other
            || ends.is_some_and(|(own, other)| if is_upper { own <= other } else { own >= other })
            || matches!(bound, Term::Field(id) if inherits(id))
    }

    /// Such a field is written without bounds of its own.
    pub fn is_end_of_edge(&self, id: FieldId) -> bool {
        self.repeats().iter().any(|(_, repeat)| {
            repeat.graph.is_some()
                && matches!(repeat.body.first(), Some(Item::Line(edge)) if edge[..2].contains(&id))
        })
    }
}

fn find(items: &mut Vec<Item>, id: FieldId) -> Option<(&mut Vec<Item>, usize)> {
    let is_it = |item: &Item| match item {
        Item::Line(fields) => fields.contains(&id),
        Item::Repeat(repeat) => repeat.index == id,
        _ => false,
    };
    if let Some(position) = items.iter().position(is_it) {
        return Some((items, position));
    }
    items.iter_mut().find_map(|item| match item {
        Item::Repeat(repeat) => find(&mut repeat.body, id),
        Item::Either(branches) => branches.iter_mut().find_map(|branch| find(branch, id)),
        _ => None,
    })
}
