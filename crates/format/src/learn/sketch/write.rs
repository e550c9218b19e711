//! A sketch as text in the input language, as a person would write it.

use std::cell::RefCell;
use std::collections::BTreeSet;

use banrye_base::text::{Locale, grouped, on_one_line};

use super::{Count, FieldId, Item, Piece, Repeat, Sketch, Term, Values, names};
use crate::{Operator, write_number};

impl Sketch {
    /// `locale` is that of the comments.
    pub fn write(&self, locale: Locale) -> String {
        // A first pass finds which fields are written, so that no other takes a name from them.
        let names = vec![String::new(); self.fields.len()];
        let mut writer = Writer { sketch: self, locale, names, named: RefCell::default() };
        writer.block(&self.body);
        writer.names = names::unique(&self.fields, |id| writer.named.borrow().contains(&id));
        writer.block(&self.body).into_iter().map(|line| line + "\n").collect()
    }
}

struct Writer<'a> {
    sketch: &'a Sketch,
    locale: Locale,
    names: Vec<String>,
    named: RefCell<BTreeSet<FieldId>>,
}

impl Writer<'_> {
    fn name(&self, id: FieldId) -> &str {
        self.named.borrow_mut().insert(id);
        &self.names[id]
    }

    fn block(&self, items: &[Item]) -> Vec<String> {
        items.iter().flat_map(|item| self.item(item)).collect()
    }

    fn item(&self, item: &Item) -> Vec<String> {
        match item {
            Item::Line(fields) => self.line(fields, 0),
            Item::Repeat(repeat) => self.repeat(repeat),
            Item::Either(branches) => {
                let heads = ["either"].into_iter().chain(std::iter::repeat("or"));
                heads.zip(branches).flat_map(|(head, it)| braced(head, self.block(it))).collect()
            }
            Item::Require(condition) => vec![format!("require {}", self.term(condition))],
            Item::Prefer(condition) => vec![format!("prefer {}", self.term(condition))],
        }
    }

    /// The first `ends` fields are the bare ends of an edge.
    fn line(&self, fields: &[FieldId], ends: usize) -> Vec<String> {
        let remark = |id: &FieldId| {
            let remark = self.sketch.fields[*id].remark.as_ref()?.get(self.locale);
            Some(format!("# {}: {}", self.name(*id), on_one_line(remark, 200)))
        };
        let field = |(place, id): (usize, &FieldId)| match place < ends {
            true => self.name(*id).to_owned(),
            false => self.field(*id),
        };
        let line = fields.iter().enumerate().map(field).collect::<Vec<_>>().join(", ");
        fields.iter().filter_map(remark).chain([line]).collect()
    }

    fn repeat(&self, repeat: &Repeat) -> Vec<String> {
        let body = match (&repeat.graph, repeat.body.as_slice()) {
            (Some(_), [Item::Line(edge), rest @ ..]) => {
                [self.line(edge, 2), self.block(rest)].concat()
            }
            _ => self.block(&repeat.body),
        };
        let mut count = match &repeat.count {
            Count::Stated(count) => self.term(count),
            Count::Unstated { least, most } => {
                format!("{least}..{}", most.map(|most| number(most as i128)).unwrap_or_default())
            }
        };
        if let Some(graph) = &repeat.graph {
            let vertices = self.term(&graph.vertices);
            let head = match &graph.properties {
                Some(properties) => format!("graph {vertices}, {count} {properties}"),
                None => format!("tree {vertices}"),
            };
            let numbering = if graph.first == 0 { " from 0" } else { "" };
            return braced(&format!("{}{numbering}", head.trim_end()), body);
        }
        count = self.indexed(Some(repeat.index), count);
        if !repeat.distinct.is_empty() {
            let names: Vec<&str> = repeat.distinct.iter().map(|id| self.name(*id)).collect();
            count += &format!(" distinct({})", names.join(", "));
        }
        let path = repeat.path.as_ref().map(|path| format!(" path {path}")).unwrap_or_default();
        braced(&format!("repeat {count}{path}"), body)
    }

    /// A count, with its index if what it counts has used that.
    fn indexed(&self, index: Option<FieldId>, count: String) -> String {
        match index.filter(|index| self.named.borrow().contains(index)) {
            Some(index) => format!("{} in 1..{count}", self.names[index]),
            None => count,
        }
    }

    fn field(&self, id: FieldId) -> String {
        let field = &self.sketch.fields[id];
        let values = self.values(&field.values) + if field.balanced { " balanced" } else { "" };
        let Some(length) = &field.length else {
            let is_fixed = matches!(&field.values, Values::Choice(words) if words.len() == 1);
            let needs_name = !is_fixed || self.named.borrow().contains(&id);
            return if needs_name { format!("{}: {values}", self.name(id)) } else { values };
        };
        let distinct = if field.distinct { " distinct" } else { "" };
        let sorted = if field.sorted { " sorted" } else { "" };
        let length = self.indexed(field.index, self.term(length));
        let joined = match field.joined {
            None => String::new(),
            Some(["", ""]) => " joined \",\"".into(),
            Some([open, close]) => {
                format!(" joined \",\" inside {} {}", quoted(open), quoted(close))
            }
        };
        format!("{}[{length}]: {values}{distinct}{sorted}{joined}", self.name(id))
    }

    fn values(&self, values: &Values) -> String {
        match values {
            Values::Integer { low, high } => format!("{}..{}", self.term(low), self.bound(high)),
            Values::Real { low, high, decimals } => {
                format!("{}..{}", write_number(*low, *decimals), write_number(*high, *decimals))
            }
            Values::Choice(words) => {
                words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" | ")
            }
            Values::Word { pieces, whole_line } => {
                let pattern: String = pieces.iter().map(|piece| self.piece(piece)).collect();
                format!("{}/{pattern}/", if *whole_line { "line " } else { "" })
            }
            Values::Permutation { first: 0 } => "permutation from 0".into(),
            Values::Permutation { .. } => "permutation".into(),
            Values::Index => String::new(),
        }
    }

    fn piece(&self, Piece { letters, shortest, longest }: &Piece) -> String {
        let count = match longest {
            Some(Term::Constant(1)) if *shortest == Term::Constant(1) => String::new(),
            Some(longest) if longest == shortest => format!("{{{}}}", self.term(shortest)),
            _ => format!("{{{},{}}}", self.term(shortest), self.bound(longest)),
        };
        class(letters) + &count
    }

    fn bound(&self, high: &Option<Term>) -> String {
        high.as_ref().map(|high| self.term(high)).unwrap_or_default()
    }

    fn term(&self, term: &Term) -> String {
        term.spelled(&|id| self.name(id).to_owned())
    }
}

impl Term {
    pub fn spelled(&self, name: &dyn Fn(FieldId) -> String) -> String {
        self.as_an_operand(0, name)
    }

    /// In parentheses if its operator binds less tightly than `needed`.
    fn as_an_operand(&self, needed: u8, name: &dyn Fn(FieldId) -> String) -> String {
        let call = |function: &str, arguments: &[&Term]| {
            let arguments: Vec<String> = arguments.iter().map(|it| it.spelled(name)).collect();
            format!("{function}({})", arguments.join(", "))
        };
        match self {
            Term::Constant(value) => number(*value),
            Term::Field(id) => name(*id),
            Term::Word(word) => quoted(word),
            Term::Call(function, arguments) => call(function, &Vec::from_iter(arguments)),
            Term::Earlier(id, positions, otherwise) => {
                let positions: String =
                    positions.iter().map(|it| format!("[{}]", it.spelled(name))).collect();
                match otherwise {
                    Some(it) => format!(
                        "({}{positions} else {})",
                        name(*id),
                        it.as_an_operand(u8::MAX, name)
                    ),
                    None => name(*id) + &positions,
                }
            }
            Term::Binary(operator, left, right) => match spelling(*operator) {
                (function, 0) => call(function, &[left, right]),
                (symbol, level) => {
                    let (left, right) =
                        (left.as_an_operand(level, name), right.as_an_operand(level + 1, name));
                    match level < needed {
                        true => format!("({left}{symbol}{right})"),
                        false => format!("{left}{symbol}{right}"),
                    }
                }
            },
        }
    }
}

/// With how tightly it binds, or 0 for a function.
fn spelling(operator: Operator) -> (&'static str, u8) {
    match operator {
        Operator::Or => (" or ", 1),
        Operator::And => (" and ", 2),
        Operator::Less => (" < ", 3),
        Operator::LessOrEqual => (" <= ", 3),
        Operator::Greater => (" > ", 3),
        Operator::GreaterOrEqual => (" >= ", 3),
        Operator::Equal => (" == ", 3),
        Operator::NotEqual => (" != ", 3),
        Operator::Add => ("+", 4),
        Operator::Subtract => ("-", 4),
        Operator::Multiply => ("*", 5),
        Operator::Divide => ("/", 5),
        Operator::Remainder => ("%", 5),
        Operator::Power => ("^", 6),
        Operator::Min => ("min", 0),
        Operator::Max => ("max", 0),
        Operator::Gcd => ("gcd", 0),
    }
}

pub fn braced(head: &str, body: Vec<String>) -> Vec<String> {
    if let [only] = body.as_slice() {
        return vec![format!("{head} {{ {only} }}")];
    }
    let indented = body.into_iter().map(|line| format!("  {line}"));
    [format!("{head} {{")].into_iter().chain(indented).chain(["}".into()]).collect()
}

pub fn number(value: i128) -> String {
    let digits = value.to_string();
    match (digits.trim_end_matches('0'), value.unsigned_abs()) {
        (_, ..10_000) => digits,
        (lead @ ("1" | "-1"), 10_000_000..) => format!("{lead}e{}", digits.len() - lead.len()),
        _ => grouped(value).replace(',', "_"),
    }
}

pub fn quoted(word: &str) -> String {
    format!("\"{}\"", word.replace('\\', "\\\\").replace('"', "\\\""))
}

/// Runs of four or more letters become ranges.
pub fn class(letters: &BTreeSet<char>) -> String {
    let escaped = |letter: &char| match letter {
        '/' | '[' | ']' | '{' | '-' | '\\' | '^' => format!("\\{letter}"),
        _ => letter.to_string(),
    };
    let letters = Vec::from_iter(letters.iter().copied());
    let run = |run: &[char]| match run {
        [first, _, _, .., last] => format!("{}-{}", escaped(first), escaped(last)),
        _ => run.iter().map(escaped).collect(),
    };
    let runs = letters.chunk_by(|a, b| u32::from(*a) + 1 == u32::from(*b));
    format!("[{}]", runs.map(run).collect::<String>())
}
