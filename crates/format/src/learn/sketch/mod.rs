//! A description while it is being learned. Every way of learning fills in or edits a [`Sketch`],
//! and the one walker then runs its text.

mod edit;
mod names;
mod place;
mod term;
mod write;

use std::collections::BTreeSet;

use banrye_base::text::Message;
pub use place::Place;
pub use term::Term;
pub use write::{braced, class, number, quoted};

use crate::Description;

/// A position in [`Sketch::fields`].
pub type FieldId = usize;

#[derive(Clone, Debug, Default)]
pub struct Sketch {
    pub fields: Vec<Field>,
    pub body: Vec<Item>,
}

#[derive(Clone, Debug)]
pub enum Item {
    Line(Vec<FieldId>),
    Repeat(Repeat),
    Either(Vec<Vec<Item>>),
    Require(Term),
    Prefer(Term),
}

#[derive(Clone, Debug)]
pub struct Repeat {
    pub count: Count,
    /// A field of [`Values::Index`], which counts the rounds from 1. It is written only if used.
    pub index: FieldId,
    pub body: Vec<Item>,
    pub distinct: Vec<FieldId>,
    /// The body's first line starts with the ends of an edge.
    pub graph: Option<Graph>,
    /// What follows `path`, if the rounds are the rows of a grid with one.
    pub path: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Count {
    Stated(Term),
    /// As many rounds as fit, within these bounds.
    Unstated {
        least: usize,
        most: Option<usize>,
    },
}

#[derive(Clone, Debug)]
pub struct Graph {
    pub vertices: Term,
    /// The number of the first vertex.
    pub first: i128,
    /// Such as `simple connected`, or None for a tree.
    pub properties: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Field {
    /// Any text. It is made a valid name, and one of its own, when written.
    pub name: String,
    pub values: Values,
    /// Of a list.
    pub length: Option<Term>,
    /// Of a list: a field of [`Values::Index`], as a repeat has.
    pub index: Option<FieldId>,
    pub distinct: bool,
    pub sorted: bool,
    /// Of a list with commas between its values: the brackets around it, which may be empty.
    pub joined: Option<[&'static str; 2]>,
    /// Of a word: its brackets match.
    pub balanced: bool,
    /// Some of the different values that it has had.
    pub seen: Vec<String>,
    /// Its constant bounds are known to be legal, but not to be the limits.
    pub may_widen: bool,
    /// Written as a comment.
    pub remark: Option<Message>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Values {
    Integer {
        low: Term,
        high: Option<Term>,
    },
    /// The bounds count in units of the last decimal.
    Real {
        low: i128,
        high: i128,
        decimals: u32,
    },
    /// A fixed word is a choice of one.
    Choice(Vec<String>),
    Word {
        pieces: Vec<Piece>,
        whole_line: bool,
    },
    Permutation {
        first: i128,
    },
    Index,
}

/// A run of letters in a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub letters: std::collections::BTreeSet<char>,
    pub shortest: Term,
    pub longest: Option<Term>,
}

impl Field {
    /// An empty line.
    pub fn blank() -> Self {
        let nothing = Values::Integer { low: 0.into(), high: Some(0.into()) };
        Self { length: Some(0.into()), ..Self::new("blank", nothing) }
    }

    pub fn new(name: impl Into<String>, values: Values) -> Self {
        Self {
            name: name.into(),
            values,
            length: None,
            index: None,
            distinct: false,
            sorted: false,
            joined: None,
            balanced: false,
            seen: Vec::new(),
            may_widen: false,
            remark: None,
        }
    }
}

impl Sketch {
    pub fn add(&mut self, field: Field) -> FieldId {
        self.fields.push(field);
        self.fields.len() - 1
    }

    /// A repeat with a new index, and nothing in it yet.
    pub fn repeat(&mut self, count: Count) -> Repeat {
        let index = self.add(Field::new("i", Values::Index));
        Repeat { count, index, body: Vec::new(), distinct: Vec::new(), graph: None, path: None }
    }

    /// None if its text is no valid description.
    pub fn description(&self) -> Option<Description> {
        Description::parse(&self.write(banrye_base::text::Locale::English)).ok()
    }

    pub fn reads_all(&self, inputs: &[&str]) -> bool {
        self.description().is_some_and(|it| inputs.iter().all(|input| it.validate(input).is_ok()))
    }
}

/// Each of `a-z`, `A-Z` and `0-9` that the letters have a part of, and the other letters.
pub fn alphabet(letters: &BTreeSet<char>) -> BTreeSet<char> {
    let ranges = ['a'..='z', 'A'..='Z', '0'..='9'].into_iter();
    let touched = ranges.filter(|range| letters.range(range.clone()).next().is_some());
    touched.flatten().chain(letters.iter().copied()).collect()
}
