//! A description as parsed. Lists, trees and graphs are all forms of [`Repeat`], so that whatever
//! handles rounds handles them too.

mod carried;
mod class;
mod expr;
mod series;
mod statistic;
mod values;

use std::ops::{Index, Range};

pub use carried::{Action, Membership, Query, Update};
pub use class::{Class, is_blank};
pub use expr::{Deferred, Element, Expr, Fold, Operator, Text, Total, Undefined};
pub use series::Series;
pub use statistic::{Item, Sequence, Statistic};
pub use values::{Arguments, Code, Form, Line, Member, Probe, Runs, Sign, Spelling};

/// The number of a [`Site`]. Fields are numbered in the order that the description lists them.
pub type Id = usize;
pub type Span = Range<usize>;

#[derive(Debug)]
pub struct Syntax {
    pub source: String,
    pub sites: Vec<Site>,
    pub root: Block,
    pub totals: Vec<Total>,
    pub series: Vec<Series>,
    /// The [`SiteKind::Carried`] numbers and the [`SiteKind::Bag`]s.
    pub carried: Vec<Id>,
    /// Values that obey every rule may still be read back as other values, or not at all, because
    /// reading is greedy. The reader then has the last word on whatever is made.
    pub ambiguous: bool,
    /// Set if the input is JSON.
    pub arguments: Option<Arguments>,
}

impl Index<Id> for Syntax {
    type Output = Site;

    fn index(&self, id: Id) -> &Site {
        &self.sites[id]
    }
}

impl Syntax {
    /// The site that holds what expressions know about `id`.
    pub fn variable(&self, id: Id) -> &Site {
        &self[self[id].slot]
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        let blocks = self.sites.iter().filter_map(|site| match &site.kind {
            SiteKind::Repeat(repeat) => Some(&repeat.body),
            SiteKind::Branch(block) => Some(block),
            _ => None,
        });
        blocks.chain([&self.root])
    }

    /// Those of all the blocks.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.blocks().flat_map(|block| &block.steps)
    }

    pub fn has_calls(&self) -> bool {
        self.arguments.as_ref().is_some_and(|it| matches!(it.form, Form::Calls))
    }

    pub fn updates(&self) -> impl Iterator<Item = &Update> {
        self.steps().filter_map(|step| match step {
            Step::Update(update) => Some(update),
            _ => None,
        })
    }

    /// The bytes that part two values by themselves. In JSON only signs do.
    pub fn spacing(&self) -> usize {
        self.arguments.is_none().into()
    }

    pub fn quote(&self, span: &Span) -> &str {
        &self.source[span.clone()]
    }
}

/// A place in the description that stands for a value or a group of values.
#[derive(Debug)]
pub struct Site {
    pub kind: SiteKind,
    /// Empty for a site without a name.
    pub name: String,
    pub span: Span,
    /// Where expressions find the value: the site itself, unless an earlier branch of the same
    /// `either` has a field of this name.
    pub slot: Id,
    pub role: Role,
    /// The [`SiteKind::Measure`]s taken of this word.
    pub measures: Vec<Id>,
    /// The [`Total`]s that gain a term with each value of this site.
    pub feeds: Vec<usize>,
    pub membership: Option<Membership>,
    pub spelling: Spelling,
}

impl Site {
    pub fn repeat(&self) -> Option<&Repeat> {
        match &self.kind {
            SiteKind::Repeat(repeat) => Some(repeat),
            _ => None,
        }
    }

    pub fn graph(&self) -> Option<&Graph> {
        self.repeat().and_then(Repeat::graph)
    }

    /// Whether expressions see the value as a word.
    pub fn is_text(&self) -> bool {
        matches!(self.kind, SiteKind::Choice(_) | SiteKind::Word { .. })
    }

    /// Whether `let` made it.
    pub fn is_carried(&self) -> bool {
        matches!(self.kind, SiteKind::Carried { .. } | SiteKind::Bag)
    }

    pub fn decimals(&self) -> u32 {
        match self.kind {
            SiteKind::Number { decimals, .. } | SiteKind::Carried { decimals } => decimals,
            _ => 0,
        }
    }

    pub fn class(&self) -> Option<&Class> {
        match &self.kind {
            SiteKind::Letters { class, .. } => Some(class),
            _ => None,
        }
    }

    pub fn brackets(&self) -> Option<&Brackets> {
        match &self.kind {
            SiteKind::Word { brackets, .. } => brackets.as_ref(),
            _ => None,
        }
    }

    /// How many rounds or letters the site has.
    pub fn count(&self) -> Option<&Bounds> {
        match &self.kind {
            SiteKind::Repeat(repeat) => Some(&repeat.count),
            SiteKind::Letters { count, .. } => Some(count),
            _ => None,
        }
    }
}

/// What the rest of the description does with a value.
#[derive(Clone, Copy, Debug, Default)]
pub struct Role {
    /// Some expression depends on it.
    pub used: bool,
    /// It states a number of rounds, letters or vertices.
    pub counts: bool,
    /// A higher value forces a longer input.
    pub sizes: bool,
    /// It counts rounds that have counts of their own, as a number of tests does.
    pub counts_tests: bool,
    /// It is part of a lower bound.
    pub floors: bool,
    /// It is part of an upper bound.
    pub caps: bool,
    /// It is an end of an edge.
    pub vertex: bool,
    /// A rule compares it with other rounds: `distinct`, `sorted`, a path or a property of a graph.
    pub compared: bool,
    /// It is added to a carried number.
    pub accrues: bool,
    /// An expression takes its value at some position.
    pub indexed: bool,
    /// Another field takes its values from those of this one.
    pub lends: bool,
    /// Each value becomes the bound on this side for the later rounds, so its room only shrinks.
    pub ratchet: Option<Side>,
    /// The count whose positions it may name, as `i: 1..n` does for `n`.
    pub points_into: Option<Id>,
}

#[derive(Debug)]
pub enum SiteKind {
    /// A real is held as a whole number of its last decimal place.
    Number {
        bounds: Bounds,
        decimals: u32,
    },
    /// A fixed word is a choice of one.
    Choice(Vec<String>),
    Word {
        pieces: Vec<Id>,
        whole_line: bool,
        brackets: Option<Brackets>,
    },
    /// A piece of a word.
    Letters {
        class: Class,
        count: Bounds,
    },
    Repeat(Box<Repeat>),
    Either(Vec<Id>),
    Branch(Block),
    /// The number of the round.
    Index,
    /// A number taken from a word, so that looking ahead can reason about it as about a field.
    Measure(Measure),
    /// A number that updates change, and that is no part of the input.
    Carried {
        decimals: u32,
    },
    /// Integers that updates add and remove. Its number, to expressions, is how many it holds.
    Bag,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Measure {
    Length,
    Occurrences(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Low,
    High,
}

/// Both ends are included.
#[derive(Clone, Debug)]
pub struct Bounds {
    pub low: Expr,
    pub high: Option<Expr>,
}

impl Bounds {
    pub fn exactly(value: Expr) -> Self {
        Self { high: Some(value.clone()), low: value }
    }

    pub fn exact(&self) -> Option<&Expr> {
        self.high.as_ref().filter(|high| **high == self.low)
    }

    pub fn end(&self, side: Side) -> Option<&Expr> {
        match side {
            Side::Low => Some(&self.low),
            Side::High => self.high.as_ref(),
        }
    }

    pub fn mentions(&self, wanted: impl Fn(Id) -> bool) -> bool {
        self.high.iter().chain([&self.low]).any(|end| end.variables().into_iter().any(&wanted))
    }
}

#[derive(Debug)]
pub struct Repeat {
    pub count: Bounds,
    /// The [`SiteKind::Index`] and its value in the first round.
    pub index: Option<(Id, Expr)>,
    pub body: Block,
    /// No two rounds agree in all these columns of [`Block::sites`].
    pub distinct: Vec<usize>,
    pub sorted: Option<Sorting>,
    pub layout: Layout,
    pub punctuation: Option<Punctuation>,
}

impl Repeat {
    /// With no rule that compares its rounds.
    pub fn new(count: Bounds, index: Option<(Id, Expr)>, body: Block, layout: Layout) -> Self {
        Self { count, index, body, distinct: Vec::new(), sorted: None, layout, punctuation: None }
    }

    /// What a list has in this place besides its values and the usual spaces.
    pub fn sign(&self, place: Gap) -> Option<&str> {
        let Punctuation { opener, separator, closer } = self.punctuation.as_ref()?;
        let sign = match place {
            Gap::Before => opener,
            Gap::Between => separator,
            Gap::After => closer,
        };
        (!sign.is_empty()).then_some(sign)
    }

    pub fn maze(&self) -> Option<&Maze> {
        match &self.layout {
            Layout::Maze(maze) => Some(maze),
            _ => None,
        }
    }

    pub fn graph(&self) -> Option<&Graph> {
        match &self.layout {
            Layout::Edges(graph) => Some(graph),
            _ => None,
        }
    }

    /// Values in each round.
    pub fn width(&self) -> usize {
        self.body.sites.len()
    }
}

/// The order of a repeat's rounds, each of which holds only numbers, choices and words.
#[derive(Debug)]
pub struct Sorting {
    /// Of [`Block::sites`]. The first in which two rounds differ decides.
    pub columns: Vec<usize>,
    pub is_descending: bool,
}

/// Of a list such as `[1,2,3]`. The opener and the closer may be empty.
#[derive(Debug)]
pub struct Punctuation {
    pub opener: String,
    pub separator: String,
    pub closer: String,
}

/// A place in a list, as seen from its values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gap {
    Before,
    Between,
    After,
}

#[derive(Debug)]
pub enum Layout {
    Rounds,
    List,
    Permutation,
    /// The first two values of each round are the ends of an edge.
    Edges(Graph),
    /// Each round is a row of cells: one word or one list.
    Maze(Maze),
    /// The shape of a [`crate::binary_tree`].
    Lifts,
}

/// A grid with a path through it. A cell is a number, the position of a choice, or a letter's code.
#[derive(Debug)]
pub struct Maze {
    pub width: Expr,
    /// The cells that a path may cross, sorted. There is at least one.
    pub open: Vec<i128>,
    /// The one cell where the path starts. Without it, that is the first cell.
    pub start: Option<i128>,
    /// Without it, the path ends at the last cell.
    pub end: Option<i128>,
}

/// The pairs that must balance in a word.
#[derive(Debug)]
pub struct Brackets {
    pub pairs: Vec<[char; 2]>,
    /// A letter of the word's class that is in no pair. Without one, the length is even.
    pub filler: Option<char>,
}

#[derive(Debug)]
pub struct Graph {
    pub vertices: Expr,
    /// The number of the first vertex.
    pub first: i128,
    pub properties: GraphProperties,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GraphProperties {
    pub simple: bool,
    pub connected: bool,
    pub directed: bool,
    pub acyclic: bool,
}

impl GraphProperties {
    pub const TREE: Self = Self { simple: true, connected: true, directed: false, acyclic: true };
}

#[derive(Debug, Default)]
pub struct Block {
    /// Tells it from the other blocks.
    pub serial: usize,
    pub steps: Vec<Step>,
    /// The sites among the steps. Each gives a round exactly one node.
    pub sites: Vec<Id>,
    /// The [`Total`]s that start afresh with each round.
    pub resets: Vec<usize>,
    /// What the updates in it change, those of its inner blocks too.
    pub changes: Vec<Id>,
    /// To be worked out at the end of each round. Only the search for a condition has any.
    pub gauges: Vec<Option<Expr>>,
}

#[derive(Debug)]
pub enum Step {
    Site(Id),
    Sign(Sign),
    EndLine,
    Condition(Condition),
    Update(Update),
}

#[derive(Debug)]
pub struct Condition {
    pub test: Expr,
    pub span: Span,
    /// `prefer`, not `require`.
    pub generating_only: bool,
}
