//! Where each field and repeat of a sketch stands, and what it can see from there.

use super::{Count, FieldId, Item, Repeat, Sketch, Term, Values};
use crate::Operator;

#[derive(Clone, Default)]
pub struct Place {
    /// The field, or the index of the repeat.
    pub id: FieldId,
    /// The single values before it, nearest last.
    pub visible: Vec<FieldId>,
    /// The indices of the repeats around it, outermost first.
    pub repeats: Vec<FieldId>,
}

impl Sketch {
    /// Of the fields that stand on a line, in order.
    pub fn places(&self) -> Vec<Place> {
        let mut places = Vec::new();
        self.visit(&self.body, Place::default(), &mut |place, repeat| {
            places.extend(repeat.is_none().then(|| place.clone()));
        });
        places
    }

    pub fn repeats(&self) -> Vec<(Place, &Repeat)> {
        let mut repeats = Vec::new();
        self.visit(&self.body, Place::default(), &mut |place, repeat| {
            repeats.extend(repeat.map(|repeat| (place.clone(), repeat)));
        });
        repeats
    }

    /// The innermost.
    pub fn repeat_around(&self, place: &Place) -> Option<&Repeat> {
        self.repeats().into_iter().map(|it| it.1).find(|it| place.repeats.last() == Some(&it.index))
    }

    fn visit<'s>(
        &self,
        items: &'s [Item],
        mut place: Place,
        visit: &mut dyn FnMut(&Place, Option<&'s Repeat>),
    ) {
        for item in items {
            match item {
                Item::Line(fields) => {
                    for &id in fields {
                        place.id = id;
                        visit(&place, None);
                        place.visible.extend(self.fields[id].length.is_none().then_some(id));
                    }
                }
                Item::Repeat(repeat) => {
                    place.id = repeat.index;
                    visit(&place, Some(repeat));
                    let mut inside = place.clone();
                    inside.repeats.push(repeat.index);
                    self.visit(&repeat.body, inside, visit);
                }
                Item::Either(branches) => {
                    for branch in branches {
                        self.visit(branch, place.clone(), visit);
                    }
                }
                Item::Require(_) | Item::Prefer(_) => {}
            }
        }
    }

    pub fn is_integer(&self, id: FieldId) -> bool {
        matches!(self.fields[id].values, Values::Integer { .. })
    }

    /// The integers among the values that the place can see, nearest first.
    pub fn integers_before(&self, place: &Place) -> Vec<FieldId> {
        place.visible.iter().rev().copied().filter(|id| self.is_integer(*id)).collect()
    }

    /// A number itself, or the length of a word.
    pub fn size(&self, id: FieldId) -> Term {
        match self.fields[id].values {
            Values::Word { .. } => Term::call("len", Term::Field(id)),
            _ => Term::Field(id),
        }
    }

    /// The `fold` of a term over all the values of the field, and what it has to stand after.
    pub fn total(&self, place: &Place, fold: &'static str, term: Term) -> (FieldId, Term) {
        match place.repeats.first() {
            None if self.fields[place.id].length.is_none() => (place.id, term),
            outermost => (outermost.copied().unwrap_or(place.id), Term::call(fold, term)),
        }
    }

    /// How many numbers of rounds, values or letters rest on it.
    pub fn uses_as_count(&self, id: FieldId) -> usize {
        let mut sizes = Vec::new();
        for (_, repeat) in self.repeats() {
            if let Count::Stated(count) = &repeat.count {
                sizes.push(count);
            }
        }
        for field in self.places().iter().map(|it| &self.fields[it.id]) {
            sizes.extend(&field.length);
            if let Values::Word { pieces, .. } = &field.values {
                sizes.extend(pieces.iter().map(|it| &it.shortest));
            }
        }
        sizes.iter().filter(|size| size.fields().contains(&id)).count()
    }

    pub fn is_count(&self, id: FieldId) -> bool {
        self.uses_as_count(id) > 0
    }

    /// Whether its upper bound rests on no other field.
    pub fn has_a_constant_bound(&self, id: FieldId) -> bool {
        match &self.fields[id].values {
            Values::Integer { high, .. } => high.as_ref().is_some_and(|it| it.fields().is_empty()),
            Values::Word { pieces, .. } => {
                pieces.iter().all(|it| it.longest.iter().all(|it| it.fields().is_empty()))
            }
            _ => true,
        }
    }

    /// The most that the term can be, or the least, as far as the fields' own bounds tell.
    /// A product is taken to be of numbers that are not negative.
    pub fn extreme(&self, term: &Term, is_most: bool) -> Option<i128> {
        match term {
            Term::Constant(value) => Some(*value),
            Term::Field(id) => match &self.fields[*id].values {
                Values::Integer { low, high } => {
                    self.extreme(if is_most { high.as_ref()? } else { low }, is_most)
                }
                Values::Word { pieces, .. } => (pieces.iter())
                    .map(|it| if is_most { it.longest.as_ref() } else { Some(&it.shortest) })
                    .try_fold(0_i128, |sum, end| sum.checked_add(self.extreme(end?, is_most)?)),
                _ => None,
            },
            Term::Binary(operator, left, right) => {
                let turns = matches!(operator, Operator::Subtract | Operator::Divide);
                let right = self.extreme(right, is_most != turns)?;
                operator.apply(self.extreme(left, is_most)?, right).ok()
            }
            Term::Earlier(.., otherwise) => self.extreme(otherwise.as_ref()?, is_most),
            Term::Call("len", word) => self.extreme(word.first()?, is_most),
            _ => None,
        }
    }
}
