//! The types of a function's arguments, as a tree that holds what the examples have in each place.

use std::collections::{BTreeSet, HashSet};

use banrye_base::text::{Message, message};
use banrye_base::value::{Content, Value};

use super::strings;
use crate::learn::page::{Calling, Page};
use crate::learn::pattern;
use crate::learn::sketch::Term;
use crate::parse::MAX_DECIMALS;
use crate::read_number;

pub type NodeId = usize;

/// The work grows with their square.
const MAX_NODES: usize = 120;
/// The language's words, and the indices that a draft writes.
const RESERVED: [&str; 8] = ["in", "or", "and", "not", "bool", "tree", "i", "j"];

#[derive(Default)]
pub struct Model {
    pub nodes: Vec<Node>,
    /// The arguments. Of a class, those of all its methods.
    pub roots: Vec<NodeId>,
    /// The constructor first.
    pub methods: Vec<(String, Vec<NodeId>)>,
    /// The most calls in an example.
    pub calls: usize,
    /// The statement speaks of a form of strings, so their digits and signs are not at random.
    pub has_forms: bool,
    pub statement: String,
    pub constraints: String,
    rows: BTreeSet<String>,
}

pub struct Node {
    /// In the description.
    pub name: String,
    /// As a statement would call it, such as `grid[i][j]`.
    pub label: String,
    pub parent: Option<NodeId>,
    pub kind: Kind,
    pub seen: Vec<Seen>,
}

#[derive(Clone)]
pub struct Seen {
    pub example: usize,
    /// Which of the parent's values it is in.
    pub within: usize,
    pub text: String,
    /// A number's value, in units of its last decimal, and else a length.
    pub size: i128,
}

#[derive(Clone, PartialEq, Eq)]
pub enum Kind {
    /// It is padded with zeros to so many digits.
    Integer {
        width: usize,
    },
    Real {
        decimals: u32,
    },
    Word,
    /// Each as the language writes it.
    Choice(Vec<String>),
    List(NodeId),
    Tree(NodeId),
    /// A string of values with a space between them.
    Spaced(NodeId),
    Row(Vec<NodeId>),
    /// A string in one of these forms.
    Forms(Vec<Vec<Part>>),
}

#[derive(Clone, PartialEq, Eq)]
pub enum Part {
    Fixed(String),
    Value(NodeId),
}

/// A value of an example, and where it stands.
type Placed<'t> = (usize, usize, Value<'t>);

impl Model {
    /// `rows` has the labels of the lists whose values each have a range of their own.
    pub fn of(
        samples: &[&str],
        page: &Page,
        calling: &Calling,
        rows: &BTreeSet<String>,
    ) -> Option<Self> {
        let examples = samples.iter().map(|sample| Value::parse_all(sample).ok());
        let examples: Vec<Vec<Value>> = examples.collect::<Option<_>>()?;
        let has_forms = pattern!(r"(?i)형식|형태|올바[른르]|format|\bvalid|represents")
            .is_match(&page.constraints());
        let statement = [&*page.story, &page.constraints()].join("\n");
        let mut model = Self {
            rows: rows.clone(),
            has_forms,
            statement,
            constraints: page.constraints(),
            ..Self::default()
        };
        match calling {
            Calling::Arguments(names) => {
                examples.iter().all(|it| it.len() == names.len()).then_some(())?;
                for (at, name) in names.iter().enumerate() {
                    let values =
                        examples.iter().enumerate().map(|(example, it)| (example, 0, it[at]));
                    let root = model.add(name, None, &Vec::from_iter(values))?;
                    model.roots.push(root);
                }
            }
            Calling::Methods => model.add_methods(&examples)?,
        }
        let mut taken = HashSet::from(RESERVED.map(String::from));
        let others = (0..model.nodes.len()).filter(|id| !model.roots.contains(id));
        for id in [model.roots.clone(), others.collect()].concat() {
            let wish = &model.nodes[id].name;
            let mut names = [wish.clone()].into_iter().chain((2..).map(|it| format!("{wish}{it}")));
            model.nodes[id].name = names.find(|name| taken.insert(name.clone()))?;
        }
        Some(model)
    }

    fn add_methods(&mut self, examples: &[Vec<Value>]) -> Option<()> {
        let mut calls = Vec::new();
        for (example, lines) in examples.iter().enumerate() {
            let (methods, arguments) = (lines.first()?.items()?, lines.get(1)?.items()?);
            self.calls = self.calls.max(methods.len());
            for (method, arguments) in methods.into_iter().zip(arguments) {
                let Content::Text(name) = method.content() else { return None };
                calls.push((name, example, arguments.items()?));
            }
        }
        for (method, _, first) in &calls {
            if self.methods.iter().any(|it| it.0 == *method) {
                continue;
            }
            let declared = self.statement.split(&format!("{method}(")).nth(1).unwrap_or_default();
            let parameters = declared.split(')').next().unwrap_or_default().split(',');
            let names = parameters.map(|it| it.rsplit(' ').next().unwrap_or_default().to_owned());
            let (names, mut roots) = (Vec::from_iter(names), Vec::new());
            for at in 0..first.len() {
                let own = calls.iter().filter(|it| it.0 == *method);
                let values: Option<Vec<_>> =
                    own.map(|it| Some((it.1, 0, *it.2.get(at)?))).collect();
                roots.push(self.add(names.get(at).map_or("x", |it| it), None, &values?)?);
            }
            self.roots.extend(&roots);
            self.methods.push((method.clone(), roots));
        }
        Some(())
    }

    pub fn push(&mut self, label: &str, parent: Option<NodeId>, seen: Vec<Seen>) -> Option<NodeId> {
        let letters = label.replace("[i]", "_i").replace("[j]", "j").replace('[', "_");
        let name =
            String::from_iter(letters.chars().filter(|it| it.is_alphanumeric() || *it == '_'));
        let name = if name.starts_with(char::is_alphabetic) { name } else { format!("x{name}") };
        self.nodes.push(Node { name, label: label.into(), parent, kind: Kind::Word, seen });
        (self.nodes.len() <= MAX_NODES).then(|| self.nodes.len() - 1)
    }

    fn add(&mut self, label: &str, parent: Option<NodeId>, values: &[Placed]) -> Option<NodeId> {
        let places = |it: &Placed| it.2.text().split_once('.').map_or(0, |it| it.1.len() as u32);
        let decimals = values.iter().map(places).max().unwrap_or(0).min(MAX_DECIMALS);
        let seen = |&(example, within, value): &Placed| {
            let (text, size) = match value.content() {
                Content::Text(text) => (text.clone(), text.chars().count() as i128),
                Content::Number(text) => (text.into(), read_number(text, decimals)?),
                Content::List(items) => {
                    (value.compact(), items.iter().filter(|it| it.text() != "null").count() as i128)
                }
                _ => (value.text().into(), 0),
            };
            Some(Seen { example, within, text, size })
        };
        let id = self.push(label, parent, values.iter().map(seen).collect::<Option<_>>()?)?;
        let all = |is: fn(&Content) -> bool| values.iter().all(|it| is(&it.2.content()));
        self.nodes[id].kind = match () {
            () if all(|it| matches!(it, Content::Number(_))) => match decimals {
                0 => Kind::Integer { width: 0 },
                _ => Kind::Real { decimals },
            },
            () if all(|it| matches!(it, Content::Text(_))) => strings::kind(self, id)?,
            () if all(|it| matches!(it, Content::List(_))) => self.list(id, values)?,
            () if all(|it| matches!(it, Content::Boolean(_))) => Kind::Choice(vec!["bool".into()]),
            () => Kind::Choice(Vec::from_iter(BTreeSet::from_iter(
                values.iter().map(|it| it.2.compact()),
            ))),
        };
        Some(id)
    }

    fn list(&mut self, id: NodeId, lists: &[Placed]) -> Option<Kind> {
        let label = self.nodes[id].label.clone();
        let items = |keeps: &dyn Fn(usize, Value) -> bool| {
            let all = lists.iter().enumerate().flat_map(|(within, &(example, _, list))| {
                let items = list.items().unwrap_or_default().into_iter().enumerate();
                items.filter(|it| keeps(it.0, it.1)).map(move |(_, item)| (example, within, item))
            });
            Vec::from_iter(all)
        };
        if self.rows.contains(&label) {
            let cell = |at| {
                self.add(&format!("{label}[{at}]"), Some(id), &items(&|own, _| own as i128 == at))
            };
            let width = lists.first()?.2.items()?.len() as i128;
            return (0..width).map(cell).collect::<Option<_>>().map(Kind::Row);
        }
        let present = items(&|_, item| item.text() != "null");
        let is_tree = present.len() < items(&|_, _| true).len()
            || pattern!(r"(?i)root\d?$|^[pq]$").is_match(&label)
                && pattern!(r"(?i)\btrees?\b|BST").is_match(&self.statement);
        let index = if label.contains("[i]") { "j" } else { "i" };
        let item = self.add(&format!("{label}[{index}]"), Some(id), &present)?;
        Some(if is_tree { Kind::Tree(item) } else { Kind::List(item) })
    }

    pub fn rename(&mut self, id: NodeId, name: &str) {
        if !RESERVED.contains(&name) && self.nodes.iter().all(|it| it.name != name) {
            (self.nodes[id].name, self.nodes[id].label) = (name.into(), name.into());
        }
    }

    pub fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len()
    }

    pub fn root(&self, id: NodeId) -> NodeId {
        self.nodes[id].parent.map_or(id, |parent| self.root(parent))
    }

    pub fn item(&self, id: NodeId) -> Option<NodeId> {
        match self.nodes[id].kind {
            Kind::List(item) | Kind::Tree(item) | Kind::Spaced(item) => Some(item),
            _ => None,
        }
    }

    pub fn children(&self, id: NodeId) -> Vec<NodeId> {
        self.ids().filter(|it| self.nodes[*it].parent == Some(id)).collect()
    }

    pub fn leaves(&self, id: NodeId) -> Vec<NodeId> {
        match &self.children(id)[..] {
            [] => vec![id],
            children => children.iter().flat_map(|it| self.leaves(*it)).collect(),
        }
    }

    pub fn is_number(&self, id: NodeId) -> bool {
        matches!(self.nodes[id].kind, Kind::Integer { .. } | Kind::Real { .. })
    }

    pub fn is_integer(&self, id: NodeId) -> bool {
        matches!(self.nodes[id].kind, Kind::Integer { .. })
    }

    pub fn is_word(&self, id: NodeId) -> bool {
        self.nodes[id].kind == Kind::Word
    }

    /// Whether it has a value or a length that bounds can be put on.
    pub fn has_a_size(&self, id: NodeId) -> bool {
        self.is_number(id) || self.is_word(id) || self.item(id).is_some()
    }

    /// An argument that an input has once.
    pub fn is_argument(&self, id: NodeId) -> bool {
        self.methods.first().map_or(&self.roots, |constructor| &constructor.1).contains(&id)
    }

    pub fn range(&self, id: NodeId) -> Option<(i128, i128)> {
        let sizes = || self.nodes[id].seen.iter().map(|it| it.size);
        sizes().min().zip(sizes().max())
    }

    pub fn letters(&self, id: NodeId) -> BTreeSet<char> {
        self.nodes[id].seen.iter().flat_map(|it| it.text.chars()).collect()
    }

    /// Its size in an example, if it has just one there.
    pub fn size_in(&self, id: NodeId, example: usize) -> Option<i128> {
        let mut own = self.nodes[id].seen.iter().filter(|it| it.example == example);
        own.next().map(|it| it.size).filter(|size| own.all(|it| it.size == *size))
    }

    /// Whether each of its sizes stands so to the limit. A cell is held against its own row's.
    pub fn always(&self, id: NodeId, limit: &Term, holds: impl Fn(i128, i128) -> bool) -> bool {
        self.nodes[id].seen.iter().all(|seen| {
            let size = |other: NodeId| match self.are_cells_of_a_row(id, other) {
                true => self.nodes[other]
                    .seen
                    .iter()
                    .find(|it| it.within == seen.within)
                    .map(|it| it.size),
                false => self.size_in(other, seen.example),
            };
            limit.evaluate(&size).is_some_and(|limit| holds(seen.size, limit))
        })
    }

    pub fn are_cells_of_a_row(&self, one: NodeId, other: NodeId) -> bool {
        let parent = self.nodes[one].parent;
        one != other && parent.is_some() && parent == self.nodes[other].parent
    }

    /// Sizes are settled in this order: counts, lengths, the other numbers among the arguments, and the rest.
    pub fn rank(&self, id: NodeId) -> (u8, NodeId) {
        let is_a_width =
            !self.is_number(id) && self.nodes[id].parent.is_some_and(|it| self.is_argument(it));
        let group = match (self.is_argument(id), self.is_number(id)) {
            (true, true) if self.counts(id) => 0,
            (true, false) => 1,
            _ if is_a_width && self.is_uniform(id) => 2,
            (true, true) => 3,
            _ => 4,
        };
        (group, id)
    }

    /// Whether an input has one size of it.
    pub fn is_single(&self, id: NodeId) -> bool {
        self.rank(id).0 < 4
    }

    /// Whether its lengths are equal within each example, and there are several.
    pub fn is_uniform(&self, id: NodeId) -> bool {
        let seen = &self.nodes[id].seen;
        seen.windows(2).any(|pair| pair[0].example == pair[1].example)
            && seen.iter().all(|it| self.size_in(id, it.example).is_some())
    }

    /// Whether the number is at least the length of some list, as a count of things is.
    fn counts(&self, id: NodeId) -> bool {
        let is_within =
            |list: &NodeId| self.always(*list, &Term::Field(id), |length, it| length <= it);
        pattern!("^[nN]$").is_match(&self.nodes[id].label)
            && self.roots.iter().filter(|it| self.item(**it).is_some()).any(is_within)
    }

    /// Its size, for people.
    pub fn size_in_words(&self, id: NodeId) -> Message {
        let label = &self.nodes[id].label;
        match self.is_number(id) {
            true => Message::verbatim(label),
            false => message!("the length of {label}", "{label}의 길이"),
        }
    }
}
