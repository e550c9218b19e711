//! What validators check beyond the bounds of their reads, each as a change to a sketch.

mod neighbours;
mod numbers;
mod rounds;
mod words;

use super::hints::Hints;
use crate::learn::sketch::{FieldId, Place, Sketch, Term};

/// Only so many of the nearest integers are related to a value.
const NEAREST: usize = 6;

pub struct Rule {
    pub id: usize,
    edit: Edit,
    /// What takes its place in the end, if it only lists the values that were seen.
    loose: Option<Edit>,
}

type Edit = Box<dyn Fn(&mut Sketch)>;

impl Rule {
    pub fn applied_to(&self, mut sketch: Sketch) -> Sketch {
        (self.edit)(&mut sketch);
        sketch
    }

    pub fn loosely_applied_to(&self, mut sketch: Sketch) -> Sketch {
        self.loose.as_ref().unwrap_or(&self.edit)(&mut sketch);
        sketch
    }
}

/// The rules that might hold. Of two that explain the same, the likelier comes first.
pub fn candidates(sketch: &Sketch, hints: &Hints) -> Vec<Rule> {
    let mut list = Candidates { sketch, hints, rules: Vec::new() };
    let places = sketch.places();
    places.iter().for_each(|place| words::of_one_word(&mut list, place));
    sketch.repeats().iter().for_each(|(place, repeat)| rounds::of_repeat(&mut list, place, repeat));
    places.iter().for_each(|place| rounds::of_list(&mut list, place));
    places.iter().for_each(|place| neighbours::orders(&mut list, place));
    places.iter().for_each(|place| neighbours::of_table(&mut list, place));
    places.iter().for_each(|place| numbers::relations(&mut list, place));
    places.iter().for_each(|place| numbers::of_one_number(&mut list, place));
    places.iter().for_each(|place| words::counts(&mut list, place));
    places.iter().for_each(|place| numbers::totals(&mut list, place));
    list.rules
}

struct Candidates<'s> {
    sketch: &'s Sketch,
    hints: &'s Hints,
    rules: Vec<Rule>,
}

impl Candidates<'_> {
    fn add(&mut self, edit: impl Fn(&mut Sketch) + 'static) {
        self.rules.push(Rule { id: self.rules.len(), edit: Box::new(edit), loose: None });
    }

    /// After the line of that field, or the repeat of that index.
    fn require(&mut self, after: FieldId, condition: Term) {
        self.add(move |sketch| sketch.require_after(after, condition.clone()));
    }

    fn nearest(&self, place: &Place) -> Vec<Term> {
        self.sketch.integers_before(place).into_iter().take(NEAREST).map(Term::Field).collect()
    }

    /// Where a total of the field can stand: after its list, and after the repeat around it.
    fn ends(&self, place: &Place) -> Vec<FieldId> {
        let own = self.sketch.fields[place.id].length.is_some().then_some(place.id);
        own.into_iter().chain(place.repeats.last().copied()).collect()
    }
}
