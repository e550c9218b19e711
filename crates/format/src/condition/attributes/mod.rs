//! All that a condition can speak of: numbers that an input has, and facts that hold of it or not.
//!
//! A cost says how much an attribute has to explain to be worth its words. A Korean clause is a
//! stem, as [`Clause`] has it.

mod numbers;
mod pairs;
mod words;

use std::collections::BTreeSet;
use std::ops::Range;

use banrye_base::text::{Clause, Message, as_subject, message};

use super::fields::{Field, Fields};

const PLAIN: f64 = 0.03;
const USUAL: f64 = 0.05;
const ODD: f64 = 0.09;
/// Of the values or letters of the failing input, and of an alphabet that is spelled out whole.
const MOST_NAMED: usize = 6;

pub struct Attribute {
    pub source: Source,
    pub kind: Kind,
    pub cost: f64,
    /// The positions of the fields that it names.
    pub fields: Vec<usize>,
}

pub enum Source {
    Expression(String),
    /// Whether there are several, which has an expression if their number has a name.
    Tests(Option<String>),
    /// The right one.
    AnswerIs(String),
    AnswerIn(Range<i128>),
}

pub enum Kind {
    Fact { holds: Clause, fails: Clause },
    Quantity(Quantity),
}

#[derive(Default)]
pub struct Quantity {
    pub noun: Message,
    pub decimals: u32,
    /// Constants that mean something for it.
    pub bounds: Vec<i128>,
    /// It says how long the input is. Most programs fail more often on a longer one.
    pub is_a_size: bool,
    /// Any other quantity may be held against it.
    pub is_a_yardstick: bool,
}

impl Attribute {
    pub fn expression(&self) -> Option<&str> {
        match &self.source {
            Source::Expression(text) | Source::Tests(Some(text)) => Some(text),
            _ => None,
        }
    }

    /// Of a fact.
    pub fn clause(&self, is_true: bool) -> Clause {
        match &self.kind {
            Kind::Fact { holds, fails } => if is_true { holds } else { fails }.clone(),
            Kind::Quantity(it) => Clause(it.noun.clone()),
        }
    }

    pub fn quantity(&self) -> Option<&Quantity> {
        match &self.kind {
            Kind::Quantity(it) => Some(it),
            Kind::Fact { .. } => None,
        }
    }
}

pub fn all(fields: &Fields, answer: &str) -> Vec<Attribute> {
    let mut list = List { fields, all: Vec::new(), named: Vec::new() };
    list.of_tests();
    for (at, field) in fields.all.iter().enumerate() {
        list.named = vec![at];
        match (field.is_many(), field.is_text()) {
            (false, false) => list.of_a_number(field),
            (false, true) => list.of_a_word(field),
            (true, false) => list.of_numbers(field),
            (true, true) => list.of_words(field),
        }
        for (earlier_at, earlier) in fields.all[..at].iter().enumerate() {
            list.named = vec![earlier_at, at];
            list.of_a_pair(earlier, field);
        }
    }
    list.named.clear();
    list.of_the_answer(answer.trim());
    list.all
}

struct List<'f> {
    fields: &'f Fields<'f>,
    all: Vec<Attribute>,
    named: Vec<usize>,
}

fn code(field: &Field) -> String {
    format!("`{}`", field.label)
}

fn some_of<T: Ord>(items: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    BTreeSet::from_iter(items).into_iter().take(MOST_NAMED)
}

impl List<'_> {
    fn add(&mut self, cost: f64, source: Source, kind: Kind) {
        self.all.push(Attribute { source, kind, cost, fields: self.named.clone() });
    }

    fn quantity(&mut self, cost: f64, expression: String, quantity: Quantity) {
        self.add(cost, Source::Expression(expression), Kind::Quantity(quantity));
    }

    fn fact(&mut self, cost: f64, expression: String, holds: Message, fails: Message) {
        let (holds, fails) = (Clause(holds), Clause(fails));
        self.add(cost, Source::Expression(expression), Kind::Fact { holds, fails });
    }

    /// `thing` is given with its article, which "no" takes the place of.
    fn has(&mut self, cost: f64, expression: String, field: &Field, thing: Message) {
        let (a, ko, en) = (code(field), as_subject(&thing.ko), &thing.en);
        let bare = en.strip_prefix("a ").or(en.strip_prefix("an ")).unwrap_or(en);
        let holds = message!("{a} has {en}", "{a}에 {ko} 있");
        self.fact(cost, expression, holds, message!("{a} has no {bare}", "{a}에 {ko} 없"));
    }

    fn is(&mut self, cost: f64, source: Source, subject: &Message, what: &Message) {
        let kind =
            Kind::Fact { holds: Clause::is(subject, what), fails: Clause::is_not(subject, what) };
        self.add(cost, source, kind);
    }

    fn size(&mut self, expression: String, noun: Message, bounds: Vec<i128>) {
        let quantity =
            Quantity { noun, bounds, is_a_size: true, is_a_yardstick: true, decimals: 0 };
        self.quantity(PLAIN, expression, quantity);
    }

    fn of_tests(&mut self) {
        let Some(tests) = self.fields.tests else { return };
        let name = tests.count.exact().and_then(|it| self.fields.spelled(it));
        let holds = Clause(message!("there is a second test", "테스트가 두 개 이상이"));
        let fails = Clause(message!("there is a single test", "테스트가 하나뿐이"));
        self.add(
            PLAIN,
            Source::Tests(name.map(|it| format!("{it} > 1"))),
            Kind::Fact { holds, fails },
        );
    }

    fn of_the_answer(&mut self, own: &str) {
        const LONGEST: usize = 16;
        let noun = message!("the right answer", "정답");
        let is_short = |it: &&str| (1..=LONGEST).contains(&it.len()) && !it.contains('\n');
        let is_special = |it: &&str| it.parse::<i128>().map_or(true, |it| it.abs() <= 1);
        for text in
            some_of([own, "0", "-1", "[]", "\"\""].into_iter().filter(is_short).filter(is_special))
        {
            self.is(
                ODD,
                Source::AnswerIs(text.into()),
                &noun,
                &Message::verbatim(format!("`{text}`")),
            );
        }
        let negative = message!("negative", "음수");
        self.is(ODD + 0.01, Source::AnswerIn(i128::MIN..0), &noun, &negative);
        let large = message!("too large for 32 bits", "32비트를 넘는 수");
        self.is(USUAL, Source::AnswerIn(1 << 31..i128::MAX), &noun, &large);
    }

    /// How many values it has, as an expression. If that has no name, it becomes an attribute too.
    fn length(&mut self, field: &Field) -> String {
        let count = field.repeats.first().and_then(|it| self.fields.syntax[*it].count()?.exact());
        let (name, a) = (field.name, code(field));
        count.filter(|_| field.is_a_list()).and_then(|it| self.fields.spelled(it)).unwrap_or_else(
            || {
                let length = format!("count({name} == {name})");
                if field.is_a_list() {
                    self.size(
                        length.clone(),
                        message!("the number of values in {a}", "{a}의 개수"),
                        Vec::new(),
                    );
                }
                length
            },
        )
    }

    /// Of the letters of a word, or the values of a list.
    fn of_a_sequence(&mut self, field: &Field, length: &str, item: &Message) {
        let (name, a, items) = (field.name, code(field), as_subject(&item.ko));
        let en = &item.en;
        self.fact(
            PLAIN,
            format!("different({name}) < {length}"),
            message!("{a} has the same {en} twice", "{a}에 같은 {items} 두 번 이상 나오"),
            message!("the {en}s of {a} are all different", "{a}의 {items} 모두 다르"),
        );
        self.fact(
            PLAIN,
            format!("different({name}) <= 1"),
            message!("the {en}s of {a} are all the same", "{a}의 {items} 모두 같"),
            message!("{a} has two different {en}s", "{a}에 서로 다른 {items} 있"),
        );
        let noun = message!(
            "the number of different {item}s in {a}",
            "{a}에 있는 서로 다른 {item}의 개수",
            item
        );
        self.quantity(ODD, format!("different({name})"), Quantity { noun, ..Quantity::default() });
        if field.is_many() && !field.is_a_list() {
            return;
        }
        let (noun, neighbours) = (Message::verbatim(&a), format!("runs({name}) < {length}"));
        self.fact(
            USUAL,
            neighbours,
            message!("{a} has the same {en} twice in a row", "{a}에 같은 {items} 연달아 나오"),
            message!("no two neighbours in {a} are equal", "{a}에서 이웃한 {items} 늘 다르"),
        );
        let orders = [
            ("falls", message!("in rising order", "오름차순")),
            ("rises", message!("in falling order", "내림차순")),
        ];
        for (against, order) in orders {
            self.is(USUAL, Source::Expression(format!("{against}({name}) == 0")), &noun, &order);
        }
    }
}
