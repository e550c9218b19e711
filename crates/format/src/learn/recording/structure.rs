//! From the order of a validator's reads to its loops and branches.
//!
//! Each call stands at one place in the validator, so calls that follow each other both ways are a
//! loop. All the runs of a block are taken apart together, from the front. Where they differ in a
//! way that no count explains, they are sorted into the branches of an `either`.

use std::collections::{BTreeMap, BTreeSet};

use banrye_base::text::fingerprint;

use super::column::{Column, Entry};
use super::fit::{self, Observation, fit};
use super::loops::{self, Ending};
use super::reads::{Cell, Line, Site};
use crate::Operator;
use crate::learn::sketch::{Count, Field, FieldId, Item, Sketch, Term, Values};

/// Fields of branches that were given up count too, so this bounds the work.
const MOST_FIELDS: usize = 1000;
/// A field with more different values than this tells no kinds of line apart.
const MOST_TAGS: usize = 12;

/// A list that is never longer than this is taken for so many fields.
const MOST_SPREAD: i128 = 4;

/// One run of a block.
#[derive(Clone)]
struct Run<'t> {
    /// Those that are yet to be explained.
    lines: &'t [Line<'t>],
    known: fit::Values,
}

enum Stuck {
    /// For each run, a key that it shares with the runs that are like it.
    Differ(Vec<u64>),
    Unfit,
}

pub fn sketch(inputs: &[Vec<Line>]) -> Option<Sketch> {
    let runs: Vec<Run> = inputs.iter().map(|lines| Run { lines, known: Vec::new() }).collect();
    let mut inference = Inference { sketch: Sketch::default(), tags: Vec::new() };
    let body = inference.block(&runs, &[])?;
    Some(Sketch { body, ..inference.sketch })
}

struct Inference {
    sketch: Sketch,
    /// The calls whose values have decided the branches that are being looked at.
    tags: Vec<Site>,
}

impl Inference {
    /// `atoms` are the values that its counts and bounds may use.
    fn block(&mut self, runs: &[Run], atoms: &[Term]) -> Option<Vec<Item>> {
        let keys = match self.sequence(runs.to_vec(), atoms.to_vec()) {
            Ok(items) => return Some(items),
            Err(Stuck::Differ(keys)) if self.sketch.fields.len() < MOST_FIELDS => keys,
            Err(_) => return None,
        };
        let mut classes: BTreeMap<u64, Vec<Run>> = BTreeMap::new();
        keys.into_iter()
            .zip(runs)
            .for_each(|(key, run)| classes.entry(key).or_default().push(run.clone()));
        let mut classes: Vec<Vec<Run>> = classes.into_values().collect();
        let (tag, outer_tags) = (tag_of(&classes), self.tags.len());
        // Reading takes the first branch that fits, so those with a narrow tag come first.
        classes.sort_by_cached_key(|class| {
            tag.map(|tag| values_of(class, tag)).map(|it| (it.len(), it))
        });
        self.tags.extend(tag);
        let mut branches = Vec::new();
        for class in classes.iter().filter(|_| classes.len() > 1) {
            match self.block(class, atoms).as_deref() {
                Some([Item::Either(inner)]) => branches.extend_from_slice(inner),
                branch => branches.push(branch.unwrap_or_default().to_vec()),
            }
        }
        self.tags.truncate(outer_tags);
        let is_whole = !branches.is_empty() && branches.iter().all(|branch| !branch.is_empty());
        is_whole.then(|| vec![Item::Either(branches)])
    }

    fn sequence(&mut self, mut runs: Vec<Run>, mut atoms: Vec<Term>) -> Result<Vec<Item>, Stuck> {
        let mut items = Vec::new();
        while let Some(heads) = loops::first_part(&Vec::from_iter(runs.iter().map(|run| run.lines)))
        {
            let take = |run: &mut Run<'_>| {
                run.lines.iter().take_while(|it| heads.contains(&it.head)).count()
            };
            let lengths: Vec<usize> = runs.iter_mut().map(take).collect();
            let parts: Vec<&[Line]> = (runs.iter_mut().zip(lengths))
                .map(|(run, length)| run.lines.split_off(..length).unwrap_or_default())
                .collect();
            let is_list = |line: &Line| matches!(line.cells.as_slice(), [cell] if cell.is_list);
            let is_line = parts.iter().all(|part| part.len() == 1)
                || parts.iter().all(|part| part.len() <= 1 && part.iter().all(is_list));
            if is_line {
                let lines: Vec<Option<&Line>> = parts.iter().map(|part| part.first()).collect();
                items.push(self.line(&lines, &mut runs, &mut atoms)?);
            } else {
                items.extend(self.repeat(&parts, &runs, &atoms)?);
            }
        }
        Ok(items)
    }

    /// A line that is missing is an empty list.
    fn line(
        &mut self,
        lines: &[Option<&Line>],
        runs: &mut [Run],
        atoms: &mut Vec<Term>,
    ) -> Result<Item, Stuck> {
        let present = || lines.iter().flatten();
        let fullest = present().max_by_key(|line| line.cells.len()).ok_or(Stuck::Unfit)?;
        let has_place = |cell: &Cell| fullest.cells.iter().any(|own| own.site == cell.site);
        let is_like = |line: &&Line| {
            line.signature() == fullest.signature() && line.cells.iter().all(has_place)
        };
        if !present().all(is_like) {
            let sites = |line: &Line| Vec::from_iter(line.cells.iter().map(|cell| cell.site));
            return Err(differ(lines.iter().map(|line| line.map(sites))));
        }
        if fullest.cells.is_empty() {
            return Ok(Item::Line(vec![self.sketch.add(Field::blank())]));
        }
        let mut fields = Vec::new();
        for site in fullest.cells.iter().map(|cell| cell.site) {
            let cell_of = |line: &Option<&'_ Line<'_>>| {
                line.and_then(|line| line.cells.iter().position(|it| it.site == site))
            };
            let cells: Vec<Option<&Cell>> =
                lines.iter().map(|line| Some(&line.as_ref()?.cells[cell_of(line)?])).collect();
            let field = self.field(&cells, runs, atoms);
            // The line's first value may decide what no expression gives.
            if field.as_ref().is_none_or(|field| field.may_widen)
                && fields.first().is_some_and(|first| is_tag_like(&self.sketch.fields[*first]))
            {
                return Err(differ(lines.iter().map(|line| line.map(|it| it.texts().next()))));
            }
            let field = field.ok_or_else(|| differ(cells.iter().map(Option::is_some)))?;
            match field.length.as_ref().and_then(Term::constant) {
                // Rules speak of single values, such as the two ends of an edge.
                Some(count @ 2..=MOST_SPREAD)
                    if has_plain_bounds(&field) && field.joined.is_none() =>
                {
                    let single = Field { length: None, index: None, ..field };
                    let declare = |at| self.declare(single.clone(), &cells, at, runs, atoms);
                    fields.extend((0..count as usize).map(declare));
                }
                _ => fields.push(self.declare(field, &cells, 0, runs, atoms)),
            }
        }
        Ok(Item::Line(fields))
    }

    /// None for a list whose length no term gives.
    fn field(&mut self, cells: &[Option<&Cell>], runs: &[Run], atoms: &[Term]) -> Option<Field> {
        let first = cells.iter().flatten().next()?;
        let lengths = cells.iter().map(|cell| cell.map_or(0, |cell| cell.reads.len()));
        let length = if first.is_list { Some(count_of(lengths, runs, atoms)?) } else { None };
        let index = first.is_list.then(|| self.sketch.add(Field::new("i", Values::Index)));
        let mut entries = Vec::new();
        for (cell, Run { known, .. }) in cells.iter().zip(runs) {
            let reads = cell.iter().flat_map(|cell| &cell.reads).zip(1..);
            entries.extend(reads.map(|(read, at)| Entry {
                read,
                known,
                position: index.zip(Some(at)),
            }));
        }
        let atoms = &[atoms, index.map(Term::Field).as_slice()].concat();
        let field = Column { entries, atoms }.field();
        let mut field = if first.is_list { Field { length, index, ..field } } else { field };
        if self.tags.contains(&first.site) && field.seen.len() <= MOST_TAGS {
            (field.values, field.may_widen) = (Values::Choice(field.seen.clone()), false);
        }
        Some(field)
    }

    /// Lets what follows use the field's value, which is `at` that position of each cell.
    fn declare(
        &mut self,
        field: Field,
        cells: &[Option<&Cell>],
        at: usize,
        runs: &mut [Run],
        atoms: &mut Vec<Term>,
    ) -> FieldId {
        let is_word = matches!(field.values, Values::Word { .. });
        let is_atom =
            field.length.is_none() && (is_word || matches!(field.values, Values::Integer { .. }));
        let id = self.sketch.add(field);
        if is_atom {
            atoms.push(if is_word { Term::call("len", Term::Field(id)) } else { Term::Field(id) });
            for (run, cell) in runs.iter_mut().zip(cells.iter().flatten()) {
                let text = cell.reads[at].text;
                run.learn(
                    id,
                    if is_word { Some(text.chars().count() as i128) } else { text.parse().ok() },
                );
            }
        }
        id
    }

    /// The repeat, and any line that ends it.
    fn repeat(
        &mut self,
        parts: &[&[Line]],
        runs: &[Run],
        atoms: &[Term],
    ) -> Result<Vec<Item>, Stuck> {
        let ways = loops::ways_to_split(parts);
        let counted =
            |rounds: &Vec<Vec<&[Line]>>| count_of(rounds.iter().map(Vec::len), runs, atoms);
        let stated = ways.iter().find_map(|rounds| Some((rounds.clone(), counted(rounds)?)));
        let (mut rounds, count) =
            stated.map_or_else(|| (ways[0].clone(), None), |(it, count)| (it, Some(count)));
        if count.is_none() && parts.iter().any(|part| part.is_empty()) {
            return Err(differ(parts.iter().map(|part| part.is_empty())));
        }
        let may_end = count.as_ref().is_none_or(|count| count.constant().is_some());
        let ending = Ending::of(&rounds).filter(|it| may_end && (count.is_none() || it.is_usual()));
        rounds.iter_mut().filter(|_| ending.is_some()).for_each(|own| _ = own.pop());
        let least = usize::from(rounds.iter().all(|own| !own.is_empty()));
        let count = count.filter(|_| ending.is_none());
        let is_stated = count.is_some();
        let mut repeat =
            self.sketch.repeat(count.map_or(Count::Unstated { least, most: None }, Count::Stated));

        let mut inner = Vec::new();
        for (own, run) in rounds.iter().zip(runs) {
            for (lines, number) in own.iter().zip(1..) {
                inner.push(Run { lines, known: run.known.clone() });
                inner.last_mut().into_iter().for_each(|it| it.learn(repeat.index, Some(number)));
            }
        }
        let atoms = [atoms, is_stated.then_some(Term::Field(repeat.index)).as_slice()].concat();
        repeat.body = self.block(&inner, &atoms).ok_or(Stuck::Unfit)?;
        let Some(ending) = ending else { return Ok(vec![Item::Repeat(repeat)]) };
        self.keep_from_ending(&mut repeat.body, &ending);
        let fixed = |word: &&str| Field::new("end", Values::Choice(vec![(*word).to_owned()]));
        let last_line = ending.words.iter().map(|word| self.sketch.add(fixed(word))).collect();
        Ok(vec![Item::Repeat(repeat), Item::Line(last_line)])
    }

    /// Reading is greedy, so a round must refuse the line that ends the rounds.
    fn keep_from_ending(&mut self, body: &mut Vec<Item>, ending: &Ending) {
        let Some(Item::Line(fields)) = body.first() else { return };
        let telling = fields.iter().zip(&ending.words).take(ending.telling_words);
        let unlike = telling.filter_map(|(&id, word)| {
            let value = match &self.sketch.fields[id] {
                Field { length: Some(_), .. } => return None,
                Field { values: Values::Integer { .. }, .. } => Term::Constant(word.parse().ok()?),
                Field { values: Values::Real { .. }, .. } => return None,
                _ => Term::Word((*word).to_owned()),
            };
            Some((id, value))
        });
        match unlike.collect::<Vec<_>>().as_slice() {
            [(id, end)]
                if let Values::Integer { low, .. } = &mut self.sketch.fields[*id].values
                    && low == end =>
            {
                *low = end.clone().with(Operator::Add, 1);
            }
            pairs => {
                let differs = |(id, end): &(FieldId, Term)| {
                    Term::Field(*id).with(Operator::NotEqual, end.clone())
                };
                let any = pairs.iter().map(differs).reduce(|a, b| a.with(Operator::Or, b));
                body.splice(1..1, any.map(Item::Require));
            }
        }
    }
}

impl Run<'_> {
    fn learn(&mut self, id: FieldId, value: Option<i128>) {
        self.known.resize(id + 1, None);
        self.known[id] = value;
    }
}

fn differ<K: std::hash::Hash>(keys: impl Iterator<Item = K>) -> Stuck {
    Stuck::Differ(keys.map(|key| fingerprint(&key)).collect())
}

fn count_of(counts: impl Iterator<Item = usize>, runs: &[Run], atoms: &[Term]) -> Option<Term> {
    let observations = counts.zip(runs).map(|(count, run)| Observation {
        value: count as i128,
        known: &run.known,
        position: None,
    });
    fit(&observations.collect::<Vec<_>>(), atoms)
}

/// The same for each value of the list.
fn has_plain_bounds(field: &Field) -> bool {
    let Values::Integer { low, high: Some(high) } = &field.values else { return false };
    field.index.is_none_or(|index| [low, high].iter().all(|end| !end.fields().contains(&index)))
}

fn is_tag_like(field: &Field) -> bool {
    let is_narrow = match &field.values {
        Values::Integer { low: Term::Constant(low), high: Some(Term::Constant(high)) } => {
            high.abs_diff(*low) < MOST_TAGS as u128
        }
        values => matches!(values, Values::Choice(_)),
    };
    is_narrow && field.length.is_none() && (2..=MOST_TAGS).contains(&field.seen.len())
}

fn values_of(class: &[Run], site: Site) -> BTreeSet<String> {
    let first_of = |run: &Run| {
        let cell = run.lines.iter().flat_map(|line| &line.cells).find(|cell| cell.site == site)?;
        Some(cell.reads[0].text.to_owned())
    };
    class.iter().filter_map(first_of).collect()
}

/// The first call that has no value in two of the classes, and few in one.
fn tag_of(classes: &[Vec<Run>]) -> Option<Site> {
    let tells = |site: &Site| {
        let sets: Vec<BTreeSet<String>> = classes.iter().map(|it| values_of(it, *site)).collect();
        let sizes = || sets.iter().map(BTreeSet::len);
        sets.iter().flatten().collect::<BTreeSet<_>>().len() == sizes().sum::<usize>()
            && sizes().min().is_some_and(|fewest| (1..=MOST_TAGS).contains(&fewest))
    };
    let cells = classes.first()?.first()?.lines.iter().flat_map(|line| &line.cells);
    cells.filter(|cell| !cell.is_list).map(|cell| cell.site).take(MOST_TAGS).find(tells)
}
