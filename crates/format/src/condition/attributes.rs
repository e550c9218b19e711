//! All that a condition can speak of: numbers that an input has, and facts that hold of it or not.
//!
//! A cost says how much an attribute has to explain to be worth its words. A Korean clause is a
//! stem, as [`Clause`] has it.

use std::collections::BTreeSet;
use std::ops::Range;

use banrye_base::text::{Clause, Message, as_subject, message, with_and};

use super::fields::{Field, Fields};
use crate::syntax::{Code, SiteKind};
use crate::write::number;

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

/// As the language writes a word, and as a sentence does.
fn quoted(text: &str) -> (String, String) {
    (format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"")), format!("\"{text}\""))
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
        self.is(USUAL, Source::AnswerIn(i128::MIN..0), &noun, &negative);
        let large = message!("too large for 32 bits", "32비트를 넘는 수");
        self.is(USUAL, Source::AnswerIn(1 << 31..i128::MAX), &noun, &large);
    }

    fn of_a_number(&mut self, field: &Field) {
        let (site, bounds, name) = (field.site, field.bounds(), field.name.replace("[i]", "[1]"));
        let (noun, decimals) = (Message::verbatim(code(field)), site.decimals());
        match self
            .fields
            .owner_of_length(site.slot)
            .filter(|_| matches!(site.spelling.code, Code::Length(_)))
        {
            Some((a, 0)) => {
                self.size(name, message!("the length of `{a}`", "`{a}`의 길이"), bounds);
            }
            Some((a, _)) => {
                self.size(name, message!("the length of `{a}[0]`", "`{a}[0]`의 길이"), bounds);
            }
            None => {
                let is_a_size = site.role.sizes;
                self.quantity(
                    PLAIN,
                    name,
                    Quantity { noun, decimals, bounds, is_a_size, is_a_yardstick: true },
                );
            }
        }
    }

    fn of_a_word(&mut self, field: &Field) {
        let (name, a) = (field.name, code(field));
        let noun = Message::verbatim(&a);
        if !matches!(field.site.kind, SiteKind::Word { .. }) {
            for word in self.pieces(field) {
                let (literal, word) = quoted(&word);
                self.is(
                    PLAIN,
                    Source::Expression(format!("{name} == {literal}")),
                    &noun,
                    &Message::verbatim(word),
                );
            }
            return;
        }
        let length = format!("len({name})");
        self.size(length.clone(), message!("the length of {a}", "{a}의 길이"), Vec::new());
        self.of_a_sequence(field, &length, &message!("letter", "글자"));
        self.of_letters(field);
        for letter in self.pieces(field) {
            let (literal, letter) = quoted(&letter);
            for (position, end) in
                [("1", message!("first", "첫")), (&length, message!("last", "마지막"))]
            {
                let noun = message!("the {end} letter of {a}", "{a}의 {end} 글자", end);
                let source = Source::Expression(format!("{name}[{position}] == {literal}"));
                self.is(USUAL, source, &noun, &Message::verbatim(&letter));
            }
        }
        let (holds, fails) = (
            message!(
                "{a} starts and ends with the same letter",
                "{a}의 첫 글자와 마지막 글자가 같"
            ),
            message!(
                "{a} starts and ends with different letters",
                "{a}의 첫 글자와 마지막 글자가 다르"
            ),
        );
        self.fact(ODD, format!("{name}[1] == {name}[{length}]"), holds, fails);
        let kinds = [
            ('A'..='Z', message!("a capital letter", "대문자")),
            ('a'..='z', message!("a small letter", "소문자")),
            ('0'..='9', message!("a digit", "숫자")),
        ];
        for (letters, thing) in kinds {
            self.has(
                USUAL,
                format!("common({name}, \"{}\") > 0", String::from_iter(letters)),
                field,
                thing,
            );
        }
    }

    /// The letters of a word, or the options of a choice: all if they are few, and else those of the
    /// failing input.
    fn pieces(&self, field: &Field) -> Vec<String> {
        let all: Vec<String> = match &field.site.kind {
            SiteKind::Choice(options) => options.clone(),
            SiteKind::Word { pieces, .. } => {
                let classes = pieces.iter().filter_map(|it| self.fields.syntax[*it].class());
                let letters = classes
                    .flat_map(|it| (0..it.size()).take(MOST_NAMED + 1).map(|at| it.letter(at)));
                let own = field.values.iter().flat_map(|it| it.chars());
                let all = BTreeSet::from_iter(letters);
                let all = if all.len() <= MOST_NAMED { all } else { own.collect() };
                return some_of(all).map(String::from).collect();
            }
            _ => Vec::new(),
        };
        some_of(if all.len() <= MOST_NAMED { all } else { field.values.clone() }).collect()
    }

    /// Of one word or many, and of many choices.
    fn of_letters(&mut self, field: &Field) {
        let (name, a) = (field.name, code(field));
        for piece in self.pieces(field) {
            let ((literal, shown), (twice, _)) = (quoted(&piece), quoted(&piece.repeat(2)));
            let (one, two) = match piece == " " {
                true => {
                    (message!("a space", "공백"), message!("two spaces in a row", "연속된 공백"))
                }
                false => (Message::verbatim(&shown), Message::verbatim(&twice)),
            };
            let count = format!("count({name}, {literal})");
            self.has(PLAIN, format!("{count} > 0"), field, one);
            if matches!(field.site.kind, SiteKind::Word { .. }) {
                self.has(USUAL, format!("count({name}, {twice}) > 0"), field, two);
            }
            let noun = message!("the number of {shown} in {a}", "{a}에 있는 {shown}의 개수");
            self.quantity(USUAL, count, Quantity { noun, ..Quantity::default() });
        }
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

    fn of_numbers(&mut self, field: &Field) {
        let (name, a, decimals) = (field.name, code(field), field.site.decimals());
        let (length, bounds) = (self.length(field), field.bounds());
        self.of_a_sequence(field, &length, &message!("value", "값"));
        let [least, greatest] = [
            message!("the smallest value of {a}", "{a}의 최솟값"),
            message!("the largest value of {a}", "{a}의 최댓값"),
        ];
        let ends = [
            (format!("{name}[1]"), message!("the first value of {a}", "{a}의 첫 값")),
            (format!("{name}[{length}]"), message!("the last value of {a}", "{a}의 마지막 값")),
        ];
        let ends = &ends[..if field.is_a_list() { 2 } else { 0 }];
        for (fold, extreme) in [("min", least), ("max", greatest)] {
            let (en, ko) = (&extreme.en, as_subject(&extreme.ko));
            self.fact(
                USUAL,
                format!("count({name} == {fold}({name})) > 1"),
                message!("{en} occurs more than once", "{ko} 여러 번 나오"),
                message!("{en} occurs only once", "{ko} 한 번만 나오"),
            );
            let what = if fold == "min" {
                message!("its smallest", "최솟값")
            } else {
                message!("its largest", "최댓값")
            };
            for (end, noun) in ends {
                self.is(USUAL, Source::Expression(format!("{end} == {fold}({name})")), noun, &what);
            }
            let is_a_size = field.site.role.sizes;
            let quantity = Quantity {
                noun: extreme,
                decimals,
                bounds: bounds.clone(),
                is_a_size,
                is_a_yardstick: false,
            };
            self.quantity(USUAL, format!("{fold}({name})"), quantity);
        }
        let sum = (format!("sum({name})"), message!("the sum of {a}", "{a}의 합"));
        let last_step = field.is_a_list().then(|| {
            (
                format!("{name}[{length}] - {name}[{length} - 1]"),
                message!(
                    "the last value of {a} minus the one before it",
                    "{a}의 마지막 값에서 그 앞의 값을 뺀 수"
                ),
            )
        });
        for (expression, noun) in ends.iter().cloned().chain([sum]).chain(last_step) {
            self.quantity(USUAL, expression, Quantity { noun, decimals, ..Quantity::default() });
        }
        let kinds = [
            (PLAIN, "< 0", message!("a negative number", "음수")),
            (USUAL, "> 0", message!("a positive number", "양수")),
            (USUAL, "% 2 == 1", message!("an odd number", "홀수")),
            (USUAL, "% 2 == 0", message!("an even number", "짝수")),
        ];
        for (cost, test, thing) in kinds {
            self.has(cost, format!("count({name} {test}) > 0"), field, thing);
        }
        let pair = message!("a pair of numbers that differ by 1", "1만큼 차이 나는 두 수");
        self.has(ODD, format!("common({name}, {name} + 1) > 0"), field, pair);
        let usual = Vec::from_iter([0, 1].into_iter().chain(bounds).map(|it| number(it, decimals)));
        for value in
            some_of(usual.iter()).chain(some_of(&field.values).filter(|it| !usual.contains(it)))
        {
            let (cost, count) = (
                if usual.contains(value) { PLAIN } else { ODD },
                format!("count({name} == {value})"),
            );
            self.has(
                cost,
                format!("{count} > 0"),
                field,
                Message { en: format!("a {value}"), ko: value.clone() },
            );
            if value == "0" || value == "1" {
                let noun = message!("the number of {value}s in {a}", "{a}에 있는 {value}의 개수");
                self.quantity(ODD, count, Quantity { noun, ..Quantity::default() });
            }
        }
    }

    fn of_words(&mut self, field: &Field) {
        let (name, a, length) = (field.name, code(field), self.length(field));
        self.of_a_sequence(field, &length, &message!("word", "단어"));
        self.of_letters(field);
        self.fact(
            USUAL,
            format!("different(len({name})) < {length}"),
            message!("two words of {a} have the same length", "{a}에 길이가 같은 단어가 있"),
            message!("the words of {a} all differ in length", "{a}의 단어 길이가 모두 다르"),
        );
        self.fact(
            USUAL,
            format!("different(len({name})) <= 1"),
            message!("the words of {a} all have one length", "{a}의 단어 길이가 모두 같"),
            message!("two words of {a} differ in length", "{a}에 길이가 다른 단어가 있"),
        );
        let extremes = [("min", message!("shortest", "짧은")), ("max", message!("longest", "긴"))];
        for (fold, most) in extremes {
            let noun = message!(
                "the length of the {most} word of {a}",
                "{a}에서 가장 {most} 단어의 길이",
                most
            );
            self.quantity(
                USUAL,
                format!("{fold}(len({name}))"),
                Quantity { noun, is_a_size: true, ..Quantity::default() },
            );
        }
    }

    fn of_a_pair(&mut self, first: &Field, second: &Field) {
        let is_a_length = |it: &Field| matches!(it.site.spelling.code, Code::Length(_));
        if first.is_text() != second.is_text() || is_a_length(first) || is_a_length(second) {
            return;
        }
        let (x, y, a, b) = (first.name, second.name, code(first), code(second));
        let (both, decimals) =
            (format!("{} {b}", with_and(&a)), first.site.decimals().max(second.site.decimals()));
        match (first.is_many(), second.is_many(), first.is_text()) {
            (false, false, false) if !first.site.role.sizes && !second.site.role.sizes => {
                for (expression, noun) in [
                    (
                        format!("{x} + {y}"),
                        Message::verbatim(format!("`{} + {}`", first.label, second.label)),
                    ),
                    (
                        format!("abs({x} - {y})"),
                        message!("the difference of {a} and {b}", "{both}의 차"),
                    ),
                ] {
                    self.quantity(
                        ODD,
                        expression,
                        Quantity { noun, decimals, ..Quantity::default() },
                    );
                }
                let noun =
                    message!("the greatest common divisor of {a} and {b}", "{both}의 최대공약수");
                self.is(
                    ODD,
                    Source::Expression(format!("gcd({x}, {y}) == 1")),
                    &noun,
                    &Message::verbatim(1),
                );
            }
            (false, false, false) => {}
            (true, false, _) => self.has(
                USUAL,
                format!("count({x} == {y}) > 0"),
                first,
                message!("a value equal to {b}", "{b} 값"),
            ),
            (false, true, _) => self.has(
                USUAL,
                format!("count({y} == {x}) > 0"),
                second,
                message!("a value equal to {a}", "{a} 값"),
            ),
            (is_many, ..) => {
                let item =
                    if is_many { message!("value", "값") } else { message!("letter", "글자") };
                let (en, ko) = (&item.en, as_subject(&item.ko));
                self.fact(
                    USUAL,
                    format!("common({x}, {y}) > 0"),
                    message!("{a} and {b} share a {en}", "{both}에 함께 나오는 {ko} 있"),
                    message!("{a} and {b} share no {en}", "{both}에 함께 나오는 {ko} 없"),
                );
                match is_many {
                    true if first.repeats == second.repeats => self.of_a_row(first, second),
                    true => {}
                    false => {
                        self.is(
                            PLAIN,
                            Source::Expression(format!("{x} == {y}")),
                            &Message::verbatim(&a),
                            &message!("the same as {b}", "{b} 그대로"),
                        );
                        self.has(
                            USUAL,
                            format!("count({x}, {y}) > 0"),
                            first,
                            Message::verbatim(&b),
                        );
                        self.has(
                            USUAL,
                            format!("count({y}, {x}) > 0"),
                            second,
                            Message::verbatim(&a),
                        );
                    }
                }
            }
        }
    }

    /// Two cells of the same rows.
    fn of_a_row(&mut self, first: &Field, second: &Field) {
        let (x, y, a, b) = (first.name, second.name, &first.label, &second.label);
        let rows = format!("count({x} == {x})");
        for sign in ["==", "<", ">"] {
            self.fact(
                if sign == "==" { PLAIN } else { USUAL },
                format!("count({x} {sign} {y}) > 0"),
                message!("some row has `{a} {sign} {b}`", "`{a} {sign} {b}`인 줄이 있"),
                message!("no row has `{a} {sign} {b}`", "`{a} {sign} {b}`인 줄이 없"),
            );
        }
        self.fact(
            USUAL,
            format!("different({x}, {y}) < {rows}"),
            message!(
                "the same pair `{a}, {b}` comes twice",
                "같은 `{a}, {b}` 쌍이 두 번 이상 나오"
            ),
            message!("no pair `{a}, {b}` comes twice", "`{a}, {b}` 쌍이 모두 다르"),
        );
        let Some(vertices) = self.vertices(first, second) else { return };
        let (graph, components) =
            (message!("the graph", "그래프"), format!("components({vertices}, {x}, {y})"));
        self.fact(
            PLAIN,
            format!("{components} == 1"),
            message!("{graph} is connected", "{graph}가 하나로 연결되어 있", graph),
            message!("{graph} is not connected", "{graph}가 여러 덩어리로 나뉘어 있", graph),
        );
        self.fact(
            USUAL,
            format!("{components} + {rows} > {vertices}"),
            message!(
                "{graph} has a cycle, if directions are ignored",
                "방향을 무시한 {graph}에 사이클이 있",
                graph
            ),
            message!(
                "{graph} has no cycle, even if directions are ignored",
                "방향을 무시해도 {graph}에 사이클이 없",
                graph
            ),
        );
    }

    /// How many there are, if these are the two ends of edges.
    fn vertices(&self, first: &Field, second: &Field) -> Option<String> {
        let syntax = self.fields.syntax;
        match syntax[*first.repeats.last()?].graph() {
            Some(graph) => self.fields.spelled(&graph.vertices).filter(|_| second.site.role.vertex),
            None => {
                let [one, other] = [first, second].map(|it| match &it.site.kind {
                    SiteKind::Number { bounds, .. } => {
                        Some((&bounds.low, bounds.high.as_ref()?.variables()))
                    }
                    _ => None,
                });
                let (_, limits) = one.filter(|it| Some(it) == other.as_ref())?;
                let [count] = limits[..] else { return None };
                Some(syntax[count].name.clone()).filter(|_| !first.repeats.is_empty())
            }
        }
    }
}
