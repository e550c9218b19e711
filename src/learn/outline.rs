//! Finds which numbers of a text count its lines and values. Of the outlines that cover the text,
//! the shortest are the likeliest.

/// The most outlines to try, sections in one, and values on a line that has no count.
const MAX_OUTLINES: usize = 4;
const MAX_PARTS: usize = 12;
const MAX_FIELDS: usize = 12;
/// Only so many of the first single values are taken for counts or bounds.
pub const MAX_VARIABLES: usize = 16;
/// Sections to look at in all: some for any text, and more for each of its lines.
const EFFORT: usize = 60_000;
const EFFORT_PER_LINE: usize = 40;
/// An outline that costs this much more than the best is not worth its trials.
const MAX_EXTRA_COST: usize = 6;

pub struct Lines<'a> {
    pub tokens: Vec<Vec<&'a str>>,
    /// For each line, how many from it on have its number of values.
    alike: Vec<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        let split = |line: &'a str| line.split_ascii_whitespace().collect();
        let tokens: Vec<Vec<&str>> = text.trim_end().lines().map(split).collect();
        let mut alike = vec![1; tokens.len()];
        for at in (1..tokens.len()).rev().filter(|at| tokens[at - 1].len() == tokens[*at].len()) {
            alike[at - 1] += alike[at];
        }
        Self { tokens, alike }
    }
}

/// The single values so far, as far as they can be counts.
pub type Variables = Vec<Option<usize>>;

/// A variable's value, times a factor, plus an offset.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Count {
    pub variable: usize,
    pub factor: usize,
    pub offset: isize,
}

impl Count {
    pub fn of(self, variables: &Variables) -> Option<usize> {
        variables[self.variable]?.checked_mul(self.factor)?.checked_add_signed(self.offset)
    }

    fn cost(self) -> usize {
        2 * (self.factor - 1) + self.offset.unsigned_abs() + usize::from(self.offset > 0)
    }
}

/// What is on a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Fields(usize),
    List(Count),
    /// So many fields, the last of which counts the values after it.
    Counted(usize),
    /// As many values as its number among the rows.
    Triangle,
    /// A few fields, not as many on every line.
    Ragged,
}

#[derive(Clone, Copy)]
pub struct Section {
    pub row: Row,
    /// `None` for a single line.
    pub lines: Option<Count>,
}

impl Section {
    /// The lines that the section takes from `at` on, if they fit it.
    pub fn take(self, lines: &Lines, at: usize, variables: &mut Variables) -> Option<usize> {
        let count = self.lines.map_or(Some(1), |count| count.of(variables))?;
        let rows = lines.tokens.get(at..at.checked_add(count)?)?;
        let all_have =
            |width| rows.first().is_none_or(|row| row.len() == width && lines.alike[at] >= count);
        let fits = match self.row {
            Row::Fields(width) => all_have(width),
            Row::List(length) => all_have(length.of(variables)?),
            Row::Counted(fields) => rows.iter().all(|row| {
                row.get(fields - 1).is_some_and(|count| count.parse() == Ok(row.len() - fields))
            }),
            Row::Triangle => rows.iter().zip(1..).all(|(row, length)| row.len() == length),
            Row::Ragged => rows.iter().all(|row| (1..=MAX_FIELDS).contains(&row.len())),
        };
        if let (true, None, Row::Fields(_)) = (fits, self.lines, self.row) {
            variables.extend(rows[0].iter().map(|token| token.parse().ok()));
            variables.truncate(MAX_VARIABLES);
        }
        fits.then_some(count)
    }

    pub fn counts(self) -> impl Iterator<Item = Count> {
        self.lines.into_iter().chain(if let Row::List(length) = self.row {
            Some(length)
        } else {
            None
        })
    }

    fn cost(self) -> usize {
        let row = match self.row {
            Row::Fields(width) => 2 * width,
            Row::List(_) => 2,
            Row::Counted(fields) => 1 + 2 * fields,
            Row::Triangle => 4,
            Row::Ragged => 9,
        };
        2 + row + self.counts().map(Count::cost).sum::<usize>()
    }
}

/// How the sections after the first `head` come again and again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tests {
    One,
    Counted {
        head: usize,
        variable: usize,
    },
    /// To the end of the text, or to a last line that marks it.
    Unstated {
        has_marker: bool,
    },
}

#[derive(Clone)]
pub struct Outline {
    pub sections: Vec<Section>,
    pub tests: Tests,
}

impl Outline {
    pub fn head(&self) -> usize {
        match self.tests {
            Tests::One => self.sections.len(),
            Tests::Counted { head, .. } => head,
            Tests::Unstated { .. } => 0,
        }
    }

    pub fn counts_by(&self, variable: usize) -> bool {
        self.sections
            .iter()
            .flat_map(|section| section.counts())
            .any(|count| count.variable == variable)
    }

    /// Shows `visit` each section's number, lines and variables. `None` if the text does not fit.
    pub fn walk(
        &self,
        lines: &Lines,
        mut visit: impl FnMut(usize, std::ops::Range<usize>, &Variables),
    ) -> Option<()> {
        let mut take =
            |sections: std::ops::Range<usize>, mut at: usize, variables: &mut Variables| {
                for number in sections {
                    let start = at;
                    at += self.sections[number].take(lines, at, variables)?;
                    visit(number, start..at, variables);
                }
                Some(at)
            };
        let mut variables = Vec::new();
        let mut at = take(0..self.head(), 0, &mut variables)?;
        let end =
            lines.tokens.len() - usize::from(self.tests == Tests::Unstated { has_marker: true });
        let (shared, mut tests) = (variables.len(), 0);
        while at < end {
            variables.truncate(shared);
            at = take(self.head()..self.sections.len(), at, &mut variables)
                .filter(|next| *next > at)?;
            tests += 1;
        }
        let is_counted_right = match self.tests {
            Tests::Counted { variable, .. } => variables[variable] == Some(tests),
            _ => true,
        };
        (at == end && is_counted_right).then_some(())
    }

    /// Each number that turns out to be a count is one less that has no explanation.
    fn cost(&self) -> usize {
        let explained = (0..MAX_VARIABLES).filter(|variable| self.counts_by(*variable)).count();
        let tests = match self.tests {
            Tests::Counted { .. } => 0,
            Tests::One => 1,
            Tests::Unstated { has_marker } => 8 + usize::from(has_marker),
        };
        self.sections.iter().map(|section| section.cost()).sum::<usize>() + tests - explained
    }
}

pub fn likeliest(lines: &Lines) -> Vec<Outline> {
    let mut search =
        Search { lines, found: Vec::new(), effort: EFFORT + EFFORT_PER_LINE * lines.tokens.len() };
    // Short outlines first, so that it is the long ones that go unseen when the effort runs out.
    for length in 1..=MAX_PARTS {
        search.extend(&mut Vec::new(), length, 0, &Vec::new());
    }
    let limit = search.cost_limit();
    search.found.retain(|outline| outline.cost() <= limit);
    search.found
}

struct Search<'a> {
    lines: &'a Lines<'a>,
    found: Vec<Outline>,
    effort: usize,
}

impl Search<'_> {
    fn cost_limit(&self) -> usize {
        let near_best = self.found.first().map_or(usize::MAX, |best| best.cost() + MAX_EXTRA_COST);
        self.found.get(MAX_OUTLINES - 1).map_or(near_best, |last| last.cost().min(near_best))
    }

    fn extend(
        &mut self,
        sections: &mut Vec<Section>,
        length: usize,
        at: usize,
        variables: &Variables,
    ) {
        // Every section to come costs more than it can explain.
        let cost: usize = sections.iter().map(|section| section.cost()).sum();
        if cost - variables.len() + 2 * (length - sections.len()) >= self.cost_limit() {
            return;
        }
        if sections.len() == length {
            return self.finish(sections, at);
        }
        let Some(line) = self.lines.tokens.get(at) else { return };
        let forms = [(1, 0), (1, -1), (1, 1), (2, 0)];
        let counts = (0..variables.len())
            .flat_map(|variable| forms.map(|(factor, offset)| Count { variable, factor, offset }));
        let counts: Vec<Count> =
            counts.filter(|count| count.of(variables).is_some_and(|value| value > 0)).collect();
        let lists = counts
            .iter()
            .filter(|count| count.of(variables) == Some(line.len()))
            .map(|count| Row::List(*count));
        let fields = (line.len() <= MAX_FIELDS).then_some(Row::Fields(line.len()));
        for row in lists.chain(fields).chain([
            Row::Counted(1),
            Row::Counted(2),
            Row::Triangle,
            Row::Ragged,
        ]) {
            for lines in counts.iter().copied().map(Some).chain([None]) {
                let (section, mut variables) = (Section { row, lines }, variables.clone());
                let needs_many = matches!(row, Row::Triangle | Row::Ragged);
                let is_needless = |taken: usize| needs_many && self.lines.alike[at] >= taken;
                let taken = section
                    .take(self.lines, at, &mut variables)
                    .filter(|taken| !is_needless(*taken));
                self.effort =
                    self.effort.saturating_sub(4 + if needs_many { taken.unwrap_or(0) } else { 0 });
                if self.effort == 0 {
                    return;
                }
                if let Some(taken) = taken {
                    sections.push(section);
                    self.extend(sections, length, at + taken, &variables);
                    sections.pop();
                }
            }
        }
    }

    fn finish(&mut self, sections: &[Section], at: usize) {
        let mut ways =
            vec![Tests::Unstated { has_marker: false }, Tests::Unstated { has_marker: true }];
        if at == self.lines.tokens.len() {
            ways = vec![Tests::One];
        }
        let mut variables = 0;
        for (head, section) in (1..sections.len()).zip(sections) {
            if let (None, Row::Fields(width)) = (section.lines, section.row) {
                let counts = variables..MAX_VARIABLES.min(variables + width);
                ways.extend(counts.map(|variable| Tests::Counted { head, variable }));
                variables += width;
            }
        }
        for tests in ways {
            let outline = Outline { sections: sections.to_vec(), tests };
            let place = self.found.partition_point(|other| other.cost() <= outline.cost());
            let mut visits = 16;
            if outline.cost() < self.cost_limit()
                && outline.walk(self.lines, |_, _, _| visits += 1).is_some()
            {
                self.found.insert(place, outline);
                self.found.truncate(MAX_OUTLINES);
            }
            self.effort = self.effort.saturating_sub(visits);
        }
    }
}
