//! Writes an outline, and what its columns hold, as a description. The variables are `v0`, `v1`, …

use std::collections::{BTreeMap, BTreeSet};

use super::column::{self, Column};
use super::outline::{Count, Lines, MAX_VARIABLES, Outline, Row, Section, Tests};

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

/// The last resort: lines and letters are cut without regard to what they mean.
pub fn any_lines(text: &str) -> String {
    let letters = text.chars().filter(|letter| !letter.is_control());
    format!("repeat 1.. {{ text: line /{}{{1,}}/ }}", column::class(letters))
}

/// The number of a section, the width of its line if that varies, and the place on the line.
type Place = (usize, usize, usize);

struct Writer<'a> {
    outline: &'a Outline,
    columns: BTreeMap<Place, Column<'a>>,
    /// The sections that have a list with two equal values.
    has_twins: BTreeSet<usize>,
    strictness: Strictness,
    variables: usize,
}

pub fn describe(outline: &Outline, lines: &Lines, strictness: Strictness) -> String {
    let mut writer = Writer {
        outline,
        columns: BTreeMap::new(),
        has_twins: BTreeSet::new(),
        strictness,
        variables: 0,
    };
    outline.walk(lines, |number, rows, variables| {
        let section = outline.sections[number];
        for row in &lines.tokens[rows] {
            let (width, last_place) = match section.row {
                Row::Fields(width) => (0, width),
                Row::Ragged => (row.len(), row.len()),
                Row::Counted(fields) => (0, fields),
                Row::List(_) | Row::Triangle => (0, 0),
            };
            let declares = section.lines.is_none() && matches!(section.row, Row::Fields(_));
            for (at, token) in row.iter().enumerate() {
                let visible =
                    variables.len().saturating_sub(if declares { row.len() - at } else { 0 });
                let column = writer.columns.entry((number, width, at.min(last_place))).or_default();
                column.add(token, variables, visible);
            }
            let is_list = matches!(section.row, Row::List(_)) && strictness == Strictness::Whole;
            if is_list && row.iter().collect::<BTreeSet<_>>().len() < row.len() {
                writer.has_twins.insert(number);
            }
        }
    });
    let sections: Vec<String> = outline
        .sections
        .iter()
        .enumerate()
        .map(|(number, section)| writer.section(number, *section))
        .collect();
    let (head, test) =
        (sections[..outline.head()].join("\n"), sections[outline.head()..].join("\n"));
    match outline.tests {
        Tests::One => head,
        Tests::Counted { variable, .. } => format!("{head}\nrepeat v{variable} {{\n{test}\n}}"),
        Tests::Unstated { has_marker: false } => format!("repeat 1.. {{\n{test}\n}}"),
        Tests::Unstated { has_marker: true } => {
            let marker = lines.tokens.last().map(|line| line.join(" ")).unwrap_or_default();
            format!("repeat 1.. {{ either {{ {} }} or {{\n{test}\n}} }}", column::quoted(&marker))
        }
    }
}

fn expression(Count { variable, factor, offset }: Count) -> String {
    let product =
        if factor == 1 { format!("v{variable}") } else { format!("{factor}*v{variable}") };
    format!("{product}{offset:+}")
}

impl Writer<'_> {
    fn section(&mut self, number: usize, section: Section) -> String {
        if let Some(edges) = self.edges(number, section) {
            return edges;
        }
        let row = match section.row {
            Row::Fields(0) => format!("blank{number}[0]: 0..0"),
            Row::Fields(width) if section.lines.is_none() => self.declarations(number, width),
            Row::Fields(width) => self.fields(number, 0, 0..width).join(", "),
            Row::List(length) => {
                format!("a{number}[{}]: {}", expression(length), self.list(number, length))
            }
            Row::Counted(fields) => {
                let mut line = self.fields(number, 0, 0..fields - 1);
                line.push(format!(
                    "k{number}: 0.., a{number}[k{number}]: {}",
                    self.kind((number, 0, fields))
                ));
                line.join(", ")
            }
            Row::Triangle => format!("a{number}[i]: {}", self.kind((number, 0, 0))),
            Row::Ragged => {
                let firsts = self.columns.keys().filter(|place| place.0 == number && place.2 == 0);
                let branch = |&(_, width, _): &Place| {
                    format!("{{ {} }}", self.fields(number, width, 0..width).join(", "))
                };
                let branches: Vec<String> = firsts.map(branch).collect();
                format!("either {}", branches.join(" or "))
            }
        };
        match section.lines {
            None => row,
            Some(count) if section.row == Row::Triangle => {
                format!("repeat i in 1..{} {{ {row} }}", expression(count))
            }
            Some(count) => format!("repeat {} {{ {row} }}", expression(count)),
        }
    }

    fn declarations(&mut self, number: usize, width: usize) -> String {
        let first = self.variables;
        self.variables += width;
        let field = |at: usize| {
            let is_count = first + at < MAX_VARIABLES
                && (self.outline.counts_by(first + at)
                    || matches!(self.outline.tests, Tests::Counted { variable, .. } if variable == first + at));
            let place = (number, 0, at);
            let kind = match self.columns.get(&place).filter(|_| is_count) {
                // A count may be under an earlier one by rule, as k in `n k`.
                Some(column)
                    if column.positions().next().is_none()
                        || self.strictness < Strictness::Whole =>
                {
                    "0..".to_owned()
                }
                _ => self.kind(place),
            };
            format!("v{}: {kind}", first + at)
        };
        (0..width).map(field).collect::<Vec<_>>().join(", ")
    }

    fn fields(&self, number: usize, width: usize, places: std::ops::Range<usize>) -> Vec<String> {
        places.map(|at| format!("x{number}_{at}: {}", self.kind((number, width, at)))).collect()
    }

    fn list(&self, number: usize, length: Count) -> String {
        let may_permute = self.strictness == Strictness::Whole && !self.has_twins.contains(&number);
        let is_own = |(variable, _): &(usize, u8)| {
            length == Count { variable: *variable, factor: 1, offset: 0 }
        };
        match self.columns.get(&(number, 0, 0)).and_then(|column| column.positions().find(is_own)) {
            Some((_, first)) if may_permute => format!("permutation from {first}"),
            _ => self.kind((number, 0, 0)),
        }
    }

    fn kind(&self, place: Place) -> String {
        let Some(column) = self.columns.get(&place) else { return "0..0".to_owned() };
        // The count of the rows themselves is the least likely to bound them, or to be their length.
        let rows = self.outline.sections[place.0].lines.map(|count| count.variable);
        let is_tests =
            |at| matches!(self.outline.tests, Tests::Counted { variable, .. } if variable == at);
        let rank =
            |variable| usize::from(Some(variable) == rows) + 2 * usize::from(is_tests(variable));
        let positions = column.positions().filter(|(variable, _)| !is_tests(*variable));
        match positions.min_by_key(|(variable, _)| rank(*variable)) {
            Some((variable, first)) if self.strictness > Strictness::Loose => {
                format!("{first}..v{variable}-{}", 1 - first)
            }
            _ => column.kind(self.strictness == Strictness::Loose, rank),
        }
    }

    fn edges(&self, number: usize, section: Section) -> Option<String> {
        let (Row::Fields(width @ 2..), Some(count)) = (section.row, section.lines) else {
            return None;
        };
        let (from, to) = (self.columns.get(&(number, 0, 0))?, self.columns.get(&(number, 0, 1))?);
        let is_tree = count.offset == -1 && count.factor == 1;
        let shared = |(variable, first): (usize, u8)| {
            let (_, other_first) = to.positions().find(|other| other.0 == variable)?;
            ((variable == count.variable) == is_tree).then_some((variable, first.min(other_first)))
        };
        let (vertices, first) = from.positions().find_map(shared)?;
        let head = match (self.strictness, expression(count)) {
            (Strictness::Loose, _) => return None,
            (Strictness::Whole, _) if is_tree => format!("tree v{vertices}"),
            _ if is_tree => return None,
            (Strictness::Whole, count) => format!("graph v{vertices}, {count} simple connected"),
            (Strictness::Simple, count) => format!("graph v{vertices}, {count} simple directed"),
            (Strictness::Positions, count) => format!("graph v{vertices}, {count} directed"),
        };
        let line =
            [vec![format!("from{number}, to{number}")], self.fields(number, 0, 2..width)].concat();
        Some(format!("{head} from {first} {{ {} }}", line.join(", ")))
    }
}
