//! Puts what a statement says in the place of guesses, as far as the samples agree with it.

use std::collections::{BTreeSet, HashMap};

use banrye_base::text::{Message, message};

use super::align::Alignment;
use super::limits::{self, End};
use super::numbers::seen;
use super::{guess, subjects, words};
use crate::Operator::{LessOrEqual, Subtract};
use crate::learn::shape::Shape;
use crate::learn::sketch::{FieldId, Piece, Place, Sketch, Term, Values};
use crate::learn::statement::{Bound, Claim, Fact, Limit, Measure, Statement, Subject};

/// Bounds that use fields whose bounds use fields could take exponential time to compare.
const MAX_UNFOLDED: usize = 256;

#[derive(Default)]
pub struct Outcome {
    /// The fields whose bounds are now the statement's.
    pub bounded: BTreeSet<FieldId>,
    /// For each side that it bounds, a field and whether that is the upper one. With them comes the
    /// quote, if that names no value.
    pub sides: HashMap<(FieldId, bool), Option<String>>,
    pub lettered: BTreeSet<FieldId>,
    /// The quotes of the rules that have no place in the draft.
    pub unread: Vec<String>,
    /// On what was not used.
    pub notes: Vec<Message>,
}

pub fn apply(
    shape: &Shape,
    sketch: &mut Sketch,
    statement: &Statement,
    alignment: &Alignment,
) -> Outcome {
    let mut guessed = sketch.clone();
    guess::add_graphs(shape, &mut guessed, &BTreeSet::new());
    let subjects = subjects::find(shape, &guessed, statement, alignment);
    let mut editor =
        Editor { shape, sketch, alignment, unfolded: HashMap::new(), outcome: Outcome::default() };
    for place in shape.sketch.places().iter().filter(|it| shape.columns.contains_key(&it.id)) {
        let facts = statement.facts.iter().zip(&subjects).filter(|it| it.1.contains(&place.id));
        editor.field(place, &Vec::from_iter(facts.map(|it| it.0)));
    }
    for (fact, fields) in statement.facts.iter().zip(&subjects) {
        let is_index = |name: &usize| matches!(&*statement.names[*name].text, "i" | "j");
        let is_of_index = matches!(&fact.subject, Subject::Names(it) if it.iter().all(is_index));
        let is_lost = fields.is_empty() && subjects::has_upper_bound(fact);
        if (!editor.conditions(fact, fields) || is_lost) && !is_of_index {
            let quote = &fact.quote.text;
            editor.outcome.unread.extend((!is_lost).then(|| quote.clone()));
            editor.note(message!(
                "Not used, since it fits no value of this draft: {quote}",
                "어느 값의 조건인지 알 수 없어 쓰지 않았습니다: {quote}"
            ));
        }
    }
    editor.outcome
}

struct Editor<'a> {
    shape: &'a Shape<'a>,
    sketch: &'a mut Sketch,
    alignment: &'a Alignment,
    /// By field: how many names its bounds have, with those in the bounds of these names.
    unfolded: HashMap<FieldId, usize>,
    outcome: Outcome,
}

/// An end of a field's range, in the fields of the sketch.
struct Stated<'a> {
    end: End,
    is_implied: bool,
    fact: &'a Fact,
}

impl Editor<'_> {
    fn note(&mut self, note: Message) {
        if !self.outcome.notes.contains(&note) {
            self.outcome.notes.push(note);
        }
    }

    fn contradicted(&mut self, fact: &Fact) {
        let quote = &fact.quote.text;
        self.note(message!(
            "Not used, since the samples contradict it: {quote}",
            "예제와 맞지 않아 쓰지 않았습니다: {quote}"
        ));
    }

    /// None if it has a name that stands for no field.
    fn in_fields(&self, term: &Term) -> Option<Term> {
        term.renamed(&|name| self.alignment.field(name))
    }

    fn field(&mut self, place: &Place, facts: &[&Fact]) {
        let mut stated = Vec::new();
        for fact in facts {
            for claim in &fact.claims {
                match claim {
                    Claim::Bound(bound) => stated.extend(self.kept_ends(place, bound, fact)),
                    Claim::Letters(letters) => self.letters(place.id, letters),
                    Claim::Condition(_) => {}
                }
            }
        }
        let is_of_length = stated.iter().any(|it| it.end.is_of_length);
        let has_low = stated.iter().any(|it| !it.end.is_upper && !it.is_implied);
        stated.retain(|it| it.end.is_of_length == is_of_length && !(it.is_implied && has_low));
        // Constants first, so that a later end is left out if one of them implies it.
        stated.sort_by_key(|it| it.end.term.constant().is_none());
        let ends = |is_upper: bool| {
            let side = stated.iter().filter(|it| it.end.is_upper == is_upper);
            side.map(|it| it.end.term.clone()).collect::<Vec<Term>>()
        };
        let is_used = match is_of_length {
            true => self.length(place.id, ends(false), ends(true)),
            false => !stated.is_empty() && self.range(place.id, ends(false), ends(true)),
        };
        if is_used {
            self.sketch.fields[place.id].remark = Some(remark(&stated));
            for Stated { end, fact, .. } in &stated {
                let is_named = matches!(fact.subject, Subject::Names(_) | Subject::AllValues);
                let quote = (!is_named && end.is_upper).then(|| fact.quote.text.clone());
                self.outcome.sides.insert((place.id, end.is_upper), quote);
            }
            self.outcome.bounded.extend((!ends(true).is_empty()).then_some(place.id));
        }
    }

    /// The ends that the bound sets, if they speak only of earlier values and the samples keep them.
    fn kept_ends<'f>(&mut self, place: &Place, bound: &Bound, fact: &'f Fact) -> Vec<Stated<'f>> {
        let mut kept = Vec::new();
        let ends = limits::ends(self.shape, place.id, bound);
        if ends.is_none() && !bound.is_implied {
            self.contradicted(fact);
        }
        for end in ends.unwrap_or_default() {
            let earlier = self.shape.sketch.integers_before(place);
            let term = self.in_fields(&end.term);
            let Some(term) = term.filter(|it| it.fields().iter().all(|it| earlier.contains(it)))
            else {
                continue;
            };
            let unfolded = |id: &FieldId| self.unfolded.get(id).copied().unwrap_or(0);
            let names = term.fields().iter().map(|it| 1 + unfolded(it)).sum::<usize>();
            if names > 0 && unfolded(&place.id) + names > MAX_UNFOLDED {
                continue;
            }
            *self.unfolded.entry(place.id).or_default() += names;
            let end = End { term, ..end };
            match limits::holds(self.shape, place.id, &end).or_else(|| self.reads(place.id, &end)) {
                Some(true) => kept.push(Stated { end, is_implied: bound.is_implied, fact }),
                Some(false) if !bound.is_implied => self.contradicted(fact),
                _ => {}
            }
        }
        kept
    }

    /// Whether the samples keep an end that depends on other values. None if the field cannot
    /// have one.
    fn reads(&self, id: FieldId, end: &End) -> Option<bool> {
        let mut trial = self.shape.sketch.clone();
        match (&mut trial.fields[id].values, end.is_of_length, end.is_upper) {
            (Values::Integer { high, .. }, false, true) => *high = Some(end.term.clone()),
            (Values::Integer { low, .. }, false, false) => *low = end.term.clone(),
            (Values::Word { pieces, .. }, true, true) if pieces.len() == 1 => {
                pieces[0].longest = Some(end.term.clone());
            }
            _ => return None,
        }
        trial.description().map(|_| trial.reads_all(&self.shape.samples))
    }

    /// False if the guess stays. A side that has no end keeps its guess.
    fn range(&mut self, id: FieldId, lows: Vec<Term>, highs: Vec<Term>) -> bool {
        let least_seen = seen(self.shape, id).map_or(0, |it| it.0);
        let most = highs.iter().filter_map(Term::constant).min();
        // Negative numbers usually go as far as positive ones.
        let mirrored = |guess: i128| match most.and_then(i128::checked_neg) {
            Some(mirror) if guess < 0 && mirror <= least_seen => mirror,
            _ => guess,
        };
        let values = &mut self.sketch.fields[id].values;
        let (low, high) = match &mut *values {
            Values::Real { low, high, .. } => {
                *low = lows.iter().filter_map(Term::constant).max().unwrap_or(mirrored(*low));
                *high = most.unwrap_or(*high);
                return true;
            }
            Values::Integer { low, high } => (low.constant().map_or(0, mirrored), high.clone()),
            Values::Permutation { first } if most.is_some() => (*first, None),
            _ => return false,
        };
        let low = lows.first().cloned().unwrap_or(low.into());
        *values = Values::Integer { low, high: highs.first().cloned().or(high) };
        lows.into_iter().for_each(|low| self.sketch.bound(id, low, false));
        highs.into_iter().for_each(|high| self.sketch.bound(id, high, true));
        true
    }

    /// False if the word has a form of its own, such as a date's or a row's.
    fn length(&mut self, id: FieldId, lows: Vec<Term>, highs: Vec<Term>) -> bool {
        let shortest = lows.iter().filter_map(Term::constant).max().filter(|it| *it > 0);
        let longest = highs.iter().min_by_key(|it| it.constant()).cloned();
        let (column, values) = (&self.shape.columns[&id], &mut self.sketch.fields[id].values);
        if let Values::Integer { .. } | Values::Choice(_) = values
            && longest.is_some()
        {
            *values = words::any_like(column);
        }
        let Values::Word { pieces, .. } = values else { return false };
        let ([last] | [_, last]) = &mut pieces[..] else { return false };
        if last.shortest.constant().is_none() {
            return false;
        }
        let (old, before) = (last.clone(), pieces.len() as i128 - 1);
        pieces[before as usize] = Piece {
            shortest: (shortest.unwrap_or(1) - before).into(),
            longest: longest.map(|it| it.with(Subtract, before)).or(old.longest),
            letters: old.letters,
        };
        true
    }

    /// Only for a word that has some of these letters.
    fn letters(&mut self, id: FieldId, stated: &BTreeSet<char>) {
        if let Values::Word { pieces, .. } = &mut self.sketch.fields[id].values
            && let [piece] = &mut pieces[..]
            && !piece.letters.is_disjoint(stated)
        {
            piece.letters.extend(stated);
            self.outcome.lettered.insert(id);
        }
    }

    /// Adds the fact's conditions and caps on sums. False if one has no place.
    fn conditions(&mut self, fact: &Fact, fields: &[FieldId]) -> bool {
        let places = self.shape.sketch.places();
        let mut are_placed = true;
        for claim in &fact.claims {
            let placed = match claim {
                Claim::Condition(term) => fields.iter().max().copied().zip(self.in_fields(term)),
                Claim::Bound(bound) if bound.measure == Measure::Sum && bound.is_upper => {
                    let place = places.iter().find(|place| fields == [place.id]);
                    place.and_then(|place| self.capped_sum(place, bound))
                }
                _ => continue,
            };
            let mut trial = self.sketch.clone();
            placed.iter().for_each(|(after, it)| trial.require_after(*after, it.clone()));
            if placed.is_none() || trial.description().is_none() {
                are_placed = false;
            } else if trial.reads_all(&self.shape.samples) {
                *self.sketch = trial;
            } else {
                self.contradicted(fact);
            }
        }
        are_placed
    }

    /// The condition, and what it must follow.
    fn capped_sum(&self, place: &Place, bound: &Bound) -> Option<(FieldId, Term)> {
        let Limit::Integer(limit) = &bound.limit else { return None };
        let each = self.sketch.size(place.id);
        let most = self.in_fields(limit)?.with(Subtract, bound.gap);
        let after = place.repeats.first().unwrap_or(&place.id);
        Some((*after, Term::call("sum", each).with(LessOrEqual, most)))
    }
}

/// Quotes the statement, and says what had to be guessed all the same.
fn remark(stated: &[Stated]) -> Message {
    let mut quotes: Vec<&str> = Vec::new();
    for Stated { fact, .. } in stated {
        quotes.extend((!quotes.contains(&&*fact.quote.text)).then_some(&*fact.quote.text));
    }
    let lacks = |is_upper: bool| stated.iter().all(|it| it.end.is_upper != is_upper);
    let is_unnamed = stated.iter().any(|it| !matches!(it.fact.subject, Subject::Names(_)));
    let guesses = [
        (is_unnamed, message!("that it means this value", "이 값의 조건이라는 것")),
        (
            stated.iter().any(|it| it.fact.quote.has_restored_power),
            message!("the exponent", "지수"),
        ),
        (lacks(false), message!("the lower bound", "하한")),
        (lacks(true), message!("the upper bound", "상한")),
    ];
    let guesses: Vec<Message> = guesses.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    let (quotes, guess) = (quotes.join("; "), Message::join(&guesses, ", "));
    match guesses.is_empty() {
        true => message!("from the statement: {quotes}", "문제에서: {quotes}"),
        false => message!(
            "from the statement (a guess: {guess}): {quotes}",
            "문제에서 (추측: {guess}): {quotes}",
            guess
        ),
    }
}
