//! An outline, and what its columns hold, as a sketch.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::Shape;
use super::column::{self, Column, MAX_COMMANDS};
use super::count::MAX_VARIABLES;
use super::lines::{Line, is_number};
use super::outline::{Rounds, Row, Section, Visit, Walk};
use crate::Operator::{Add, Multiply, NotEqual, Or, Subtract};
use crate::learn::sketch::{Count, Field, FieldId, Item, Sketch, Term, Values};

/// What a word's length gains by being counted by a number that has no other explanation.
const LENGTH_GAIN: i32 = 4;
const MIXED_COLUMN: i32 = 14;
const NUMBERS_AS_TEXT: i32 = 40;

/// The tag and the width of a line, where they vary.
type Branch<'a> = (&'a str, usize);
/// The columns of a line of the outline.
type Branches<'a> = BTreeMap<Branch<'a>, Vec<Column<'a>>>;

/// None if the outline does not cover the samples. A column keeps only its first `limit` values.
pub fn describe<'a>(
    outline: &[Section],
    samples: &[&[Line<'a>]],
    limit: usize,
) -> Option<Shape<'a>> {
    let mut lines: BTreeMap<usize, Branches> = BTreeMap::new();
    let mut visitor =
        |visit: Visit<'a, '_>| gather(lines.entry(visit.number).or_default(), visit, limit);
    if !samples.iter().all(|sample| Walk::visiting(sample, &mut visitor).covers(outline)) {
        return None;
    }
    let ending = samples.first()?.last().map(|line| line.tokens.clone()).unwrap_or_default();
    let mut builder = Builder { lines, ending, ..Builder::default() };
    builder.shape.sketch.body = builder.block(outline, None)?;
    builder.fill_in_values();
    Some(builder.shape)
}

fn gather<'a>(branches: &mut Branches<'a>, visit: Visit<'a, '_>, limit: usize) {
    let Visit { row, line, variables, earlier, .. } = visit;
    let width = line.tokens.len();
    let (branch, places) = match row {
        Row::Tagged(at) => ((line.tokens[at], width), width),
        Row::Ragged => (("", width), width),
        Row::Fields(_) => (("", 0), width),
        _ => (("", 0), row.declares() + 1),
    };
    if branches.len() > 2 * MAX_COMMANDS {
        return;
    }
    let columns = branches.entry(branch).or_insert_with(|| vec![Column::default(); places]);
    let tokens = if row == Row::Text { std::slice::from_ref(&line.text) } else { &line.tokens };
    for (at, token) in tokens.iter().enumerate() {
        let column = &mut columns[at.min(places - 1)];
        if column.tokens.len() >= limit {
            return;
        }
        column.is_alone = row == Row::Fields(1);
        column.add(token, &variables[..variables.len().min(earlier + at)]);
    }
    if let (Row::List { fields, .. }, Some(list)) = (row, columns.last_mut()) {
        let mut seen = HashSet::new();
        list.has_twins = list.has_twins || !tokens[fields..].iter().all(|it| seen.insert(it));
    }
}

#[derive(Default)]
struct Builder<'a> {
    lines: BTreeMap<usize, Branches<'a>>,
    ending: Vec<&'a str>,
    shape: Shape<'a>,
    /// The field of each variable.
    scope: Vec<FieldId>,
    /// The fields whose values wait until all the counts are known.
    open: Vec<FieldId>,
}

impl<'a> Builder<'a> {
    /// `around` is the index and the count of the repeat that holds the sections.
    fn block(
        &mut self,
        sections: &[Section],
        around: Option<(FieldId, &Term)>,
    ) -> Option<Vec<Item>> {
        let (outer, mut items) = (self.scope.len(), Vec::new());
        for section in sections {
            match section {
                Section::Line { number, row } => items.push(self.line(*number, *row, around)?),
                Section::Repeat { rounds, body } => items.extend(self.repeat(*rounds, body)?),
            }
        }
        self.scope.truncate(outer);
        Some(items)
    }

    fn repeat(&mut self, rounds: Rounds, body: &[Section]) -> Option<Vec<Item>> {
        let stated = match rounds {
            Rounds::Stated(count) => Some(self.counting(count.term(&self.scope))),
            _ => None,
        };
        let count = stated.clone().map_or(Count::Unstated { least: 1, most: None }, Count::Stated);
        let mut repeat = self.shape.sketch.repeat(count);
        repeat.body = self.block(body, stated.as_ref().map(|count| (repeat.index, count)))?;
        if rounds != Rounds::ToAnEnding {
            return Some(vec![Item::Repeat(repeat)]);
        }
        if let Some(Item::Line(first)) = repeat.body.first()
            && let Some(condition) = self.differs_from_ending(first)
        {
            repeat.body.insert(1, Item::Require(condition));
        }
        let ending = self.ending.clone().into_iter().map(|word| self.fixed(vec![word])).collect();
        Some(vec![Item::Repeat(repeat), Item::Line(ending)])
    }

    /// Reading never goes back, so a round must not take the ending for its first line. None if
    /// it could not anyway.
    fn differs_from_ending(&mut self, line: &[FieldId]) -> Option<Term> {
        let fields = &self.shape.sketch.fields;
        let singles: Vec<FieldId> =
            line.iter().copied().filter(|id| fields[*id].length.is_none()).collect();
        if let [id] = singles[..]
            && matches!(fields[id].values, Values::Word { whole_line: true, .. })
        {
            return Some(Term::Field(id).with(NotEqual, Term::Word(self.ending.join(" "))));
        }
        if singles.len() != self.ending.len() {
            return None;
        }
        let mut differences = Vec::new();
        for (id, word) in singles.into_iter().zip(self.ending.clone()) {
            let values = self.shape.columns.get(&id)?.values(None);
            let other = match &values {
                Values::Integer { .. } => Term::Constant(word.parse().ok()?),
                Values::Word { .. } => Term::Word(word.to_owned()),
                Values::Real { .. } => continue,
                _ => return None,
            };
            self.shape.sketch.fields[id].values = values;
            self.open.retain(|open| *open != id);
            differences.push(Term::Field(id).with(NotEqual, other));
        }
        differences.into_iter().reduce(|all, next| all.with(Or, next))
    }

    fn line(&mut self, number: usize, row: Row, around: Option<(FieldId, &Term)>) -> Option<Item> {
        let mut branches = self.lines.remove(&number).unwrap_or_default();
        if row == Row::Fields(0) {
            return Some(Item::Line(vec![self.shape.sketch.add(Field::blank())]));
        }
        if matches!(row, Row::Tagged(_) | Row::Ragged) {
            return self.either(row, branches);
        }
        let (_, columns) = branches.pop_first()?;
        let is_prose =
            columns.len() > 2 && columns.iter().all(|it| it.numbers() == 0 && it.tokens.len() < 3);
        self.shape.cost += if is_prose { 2 * columns.len() as i32 } else { 0 };
        let mut line = Vec::new();
        for (at, column) in columns.into_iter().enumerate() {
            line.push(self.field(column)?);
            if at < row.declares() && self.scope.len() < MAX_VARIABLES {
                self.scope.push(line[at]);
            }
        }
        let last = *line.last()?;
        let length = match row {
            Row::List { length, .. } => length.term(&self.scope),
            Row::Counted { counter, factor, .. } => {
                Term::Constant(factor as i128).with(Multiply, Term::Field(line[counter]))
            }
            Row::Triangle { falls: false } => Term::Field(around?.0),
            Row::Triangle { falls: true } => {
                let (index, count) = around?;
                match count {
                    Term::Binary(Subtract, n, one) if **one == Term::Constant(1) => {
                        n.clone().with(Subtract, Term::Field(index))
                    }
                    _ => count.clone().with(Subtract, Term::Field(index)).with(Add, 1),
                }
            }
            Row::Text => return self.text(last).then_some(Item::Line(line)),
            _ => return Some(Item::Line(line)),
        };
        let list = &self.shape.columns[&last];
        if length.constant().is_some()
            && list.numbers() == 0
            && list.tokens.iter().any(|it| it.len() > 2)
        {
            self.shape.cost += MIXED_COLUMN;
        }
        self.shape.sketch.fields[last].length = Some(self.counting(length));
        self.shape.sketch.fields[last].name = "a".into();
        Some(Item::Line(line))
    }

    /// Makes the field a line of text. False if it is just a word.
    fn text(&mut self, id: FieldId) -> bool {
        let lines = &self.shape.columns[&id].tokens;
        let words = || lines.iter().flat_map(|line| line.split_whitespace().take(64));
        let all_numbers = lines.iter().filter(|it| it.split_whitespace().take(64).all(is_number));
        let (numbers, all) = (words().filter(|word| is_number(word)).count(), words().count());
        if 2 * numbers > all || 3 * all_numbers.count() > lines.len() {
            self.shape.cost += NUMBERS_AS_TEXT;
        } else if 5 * numbers > all {
            self.shape.cost += MIXED_COLUMN;
        }
        let pieces = vec![column::piece(lines)];
        self.shape.sketch.fields[id] =
            Field::new("text", Values::Word { pieces, whole_line: true });
        self.open.retain(|open| *open != id);
        all > lines.len()
    }

    fn either(&mut self, row: Row, branches: Branches<'a>) -> Option<Item> {
        if !(2..=2 * MAX_COMMANDS).contains(&branches.len()) {
            return None;
        }
        let tags: BTreeSet<&str> = branches.keys().map(|(tag, _)| *tag).collect();
        let mut lines = Vec::new();
        if let Row::Tagged(_) = row {
            self.shape.cost += tag_cost(&tags, &branches);
        }
        let bare: Vec<&str> = branches.keys().filter(|it| it.1 == 1).map(|it| it.0).collect();
        for ((tag, width), columns) in branches {
            if row == Row::Tagged(0) && width == 1 {
                continue;
            }
            let field = |(at, column)| match row == Row::Tagged(at) {
                true => Some(self.fixed(vec![tag])),
                false => self.field(column),
            };
            lines.push(columns.into_iter().enumerate().map(field).collect::<Option<_>>()?);
        }
        if row == Row::Tagged(0) && !bare.is_empty() {
            lines.push(vec![self.fixed(bare)]);
        }
        (lines.len() > 1)
            .then(|| Item::Either(lines.into_iter().map(|it| vec![Item::Line(it)]).collect()))
    }

    fn fixed(&mut self, words: Vec<&str>) -> FieldId {
        let words = words.into_iter().map(String::from).collect();
        self.shape.sketch.add(Field::new("command", Values::Choice(words)))
    }

    /// None for a column that no sample has a value of.
    fn field(&mut self, mut column: Column<'a>) -> Option<FieldId> {
        column.tokens.first()?;
        column.scope = self.scope.clone();
        let id = self.shape.sketch.add(Field::new("x", Values::Index));
        self.shape.columns.insert(id, column);
        self.open.push(id);
        Some(id)
    }

    fn counting(&mut self, count: Term) -> Term {
        self.shape.counts.extend(count.fields());
        count
    }

    fn fill_in_values(&mut self) {
        let Shape { sketch, columns, counts, cost, .. } = &mut self.shape;
        for id in &self.open {
            let column = &columns[id];
            let length = column.length(|it| counts.contains(&it)).filter(|_| !counts.contains(id));
            for variable in length.iter().flat_map(|length| length.variables()) {
                *cost -= LENGTH_GAIN * i32::from(counts.insert(column.scope[variable]));
            }
            if length.is_none() && (1..column.tokens.len()).contains(&column.numbers()) {
                *cost += MIXED_COLUMN;
            }
            sketch.fields[*id].values = column.values(length);
        }
    }
}

/// Real tags are few, come again, and each has one form of line. Numbered ones start at 0 or 1.
fn tag_cost(tags: &BTreeSet<&str>, branches: &Branches) -> i32 {
    let numbers: Vec<i32> = tags.iter().filter_map(|tag| tag.parse().ok()).collect();
    let skipped = numbers.iter().max().map_or(0, |most| (most - numbers.len() as i32).clamp(0, 9));
    let odd = tags.iter().filter(|tag| tag.starts_with(['-', '+']) && tag.len() > 1).count();
    let is_mixed = (1..tags.len()).contains(&numbers.len());
    let is_prose = |columns: &&Vec<Column>| {
        columns.len() > 1 && columns.iter().all(|it| it.tokens.len() == 1 && it.numbers() == 0)
    };
    // Then they are the lengths of their rows.
    let are_counts =
        branches.len() > 2 && branches.keys().all(|(tag, width)| tag.parse() == Ok(width - 1));
    tags.len().min(6) as i32
        + 20 * i32::from(are_counts)
        + 10 * (branches.len() - tags.len()) as i32
        + 3 * branches.keys().map(|(_, width)| width.saturating_sub(4) as i32).sum::<i32>()
        + 4 * (skipped + 2 * odd as i32)
        + MIXED_COLUMN * i32::from(is_mixed)
        + 3 * branches.values().filter(is_prose).count() as i32
}

/// The last resort: lines and letters, without regard to what they mean.
pub fn any_lines(samples: &[&str]) -> Sketch {
    let mut piece = column::piece(samples);
    piece.letters.retain(|letter| !matches!(letter, '\n' | '\r'));
    (piece.shortest, piece.longest) = (1.into(), None);
    let mut sketch = Sketch::default();
    let text =
        sketch.add(Field::new("text", Values::Word { pieces: vec![piece], whole_line: true }));
    let mut repeat = sketch.repeat(Count::Unstated { least: 1, most: None });
    repeat.body.push(Item::Line(vec![text]));
    sketch.body.push(Item::Repeat(repeat));
    sketch
}
