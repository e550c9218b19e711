//! Expressions, from the loosest operator to the tightest.

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{Message, excerpt, message};

use super::function::Gathered;
use super::names::Multiplicity;
use super::real::Scaled;
use super::{Parser, Place};
use crate::syntax::{Expr, Operator, SiteKind, Span, Text};
use crate::wording;

/// Evaluation recurses once for each operator.
const MAX_OPERATORS: usize = 256;

const COMPARISONS: &[(&str, Operator)] = &[
    ("<=", Operator::LessOrEqual),
    (">=", Operator::GreaterOrEqual),
    ("==", Operator::Equal),
    ("!=", Operator::NotEqual),
    ("<", Operator::Less),
    (">", Operator::Greater),
];
const SUMS: &[(&str, Operator)] = &[("+", Operator::Add), ("-", Operator::Subtract)];
const PRODUCTS: &[(&str, Operator)] =
    &[("*", Operator::Multiply), ("/", Operator::Divide), ("%", Operator::Remainder)];

#[derive(Clone)]
pub struct Operand {
    pub value: Typed,
    pub span: Span,
}

#[derive(Clone)]
pub enum Typed {
    Number(Scaled),
    Truth(Expr),
    Word(Text),
}

type Level<'a> = fn(&mut Parser<'a>) -> Result<Operand>;

impl<'a> Parser<'a> {
    pub(super) fn number(&mut self) -> Result<Expr> {
        self.operators = 0;
        let operand = self.sum()?;
        self.as_integer(operand)
    }

    pub(super) fn real(&mut self) -> Result<Scaled> {
        self.operators = 0;
        let operand = self.sum()?;
        self.as_scaled(operand)
    }

    pub(super) fn truth(&mut self) -> Result<Expr> {
        self.operators = 0;
        let operand = self.disjunction()?;
        self.as_truth(operand)
    }

    /// A whole expression inside parentheses.
    pub(super) fn inner(&mut self) -> Result<Operand> {
        self.nested(Self::disjunction)
    }

    fn nested(&mut self, level: Level<'a>) -> Result<Operand> {
        self.nesting += 1;
        self.check_nesting(self.nesting)?;
        let operand = level(self);
        self.nesting -= 1;
        operand
    }

    fn disjunction(&mut self) -> Result<Operand> {
        self.connected("or", Operator::Or, Self::conjunction)
    }

    fn conjunction(&mut self) -> Result<Operand> {
        self.connected("and", Operator::And, Self::negation)
    }

    fn connected(&mut self, word: &str, operator: Operator, level: Level<'a>) -> Result<Operand> {
        let mut left = level(self)?;
        while self.cursor.eat_keyword(word) {
            let (start, right) = (left.span.start, level(self)?);
            let both =
                self.combine(operator, self.as_truth(left)?, self.as_truth(right)?, start)?;
            left = self.operand(Typed::Truth(both), start);
        }
        Ok(left)
    }

    fn negation(&mut self) -> Result<Operand> {
        let start = self.cursor.start();
        if !self.cursor.eat_keyword("not") {
            return self.comparison();
        }
        let inner = self.nested(Self::negation)?;
        let opposite = self.negate(self.as_truth(inner)?, start)?;
        Ok(self.operand(Typed::Truth(opposite), start))
    }

    fn negate(&mut self, truth: Expr, start: usize) -> Result<Expr> {
        self.combine(Operator::Equal, truth, Expr::Constant(0), start)
    }

    /// `a < b < c` means `a < b and b < c`.
    fn comparison(&mut self) -> Result<Operand> {
        let mut left = self.sum()?;
        let (start, mut chain) = (left.span.start, None);
        while let Some(operator) = self.operator(COMPARISONS) {
            let right = self.sum()?;
            let link = self.compare(operator, left, right.clone())?;
            chain = Some(match chain {
                Some(earlier) => self.combine(Operator::And, earlier, link, start)?,
                None => link,
            });
            left = right;
        }
        if ["=", "&", "|", "!"].iter().any(|symbol| self.cursor.sees(symbol)) {
            return Err(self.cursor.expected(message!("an operator", "연산자")).with_help(
                message!(
                    "conditions use `==`, `!=`, `<`, `<=`, `>`, `>=`, `and`, `or` and `not`",
                    "조건에는 `==`, `!=`, `<`, `<=`, `>`, `>=`, `and`, `or`, `not`을 씁니다"
                ),
            ));
        }
        Ok(chain.map_or(left, |chain| self.operand(Typed::Truth(chain), start)))
    }

    pub(super) fn compare(&mut self, how: Operator, left: Operand, right: Operand) -> Result<Expr> {
        let start = left.span.start;
        match (how, left.value.clone()) {
            (Operator::Equal, Typed::Word(word)) => Ok(Expr::SameWord(word, self.as_word(right)?)),
            (Operator::NotEqual, Typed::Word(word)) => {
                self.negate(Expr::SameWord(word, self.as_word(right)?), start)
            }
            _ => {
                let (left, right, _) = self.aligned(left, right)?;
                self.combine(how, left, right, start)
            }
        }
    }

    fn sum(&mut self) -> Result<Operand> {
        self.arithmetic(SUMS, Self::product)
    }

    fn product(&mut self) -> Result<Operand> {
        self.arithmetic(PRODUCTS, Self::signed)
    }

    fn arithmetic(&mut self, table: &[(&str, Operator)], level: Level<'a>) -> Result<Operand> {
        let mut left = level(self)?;
        while let Some(operator) = self.operator(table) {
            let right = level(self)?;
            left = self.calculate(operator, left, right)?;
        }
        Ok(left)
    }

    fn signed(&mut self) -> Result<Operand> {
        let start = self.cursor.start();
        if self.cursor.eat("-") {
            let zero = self.operand(Typed::Number(Scaled::integer(Expr::Constant(0))), start);
            let inner = self.nested(Self::signed)?;
            return self.calculate(Operator::Subtract, zero, inner);
        }
        let base = self.atom_with_fallback()?;
        if !self.cursor.eat("^") {
            return Ok(base);
        }
        let exponent = self.nested(Self::signed)?;
        self.calculate(Operator::Power, base, exponent)
    }

    fn atom_with_fallback(&mut self) -> Result<Operand> {
        let first = self.atom()?;
        if !self.cursor.eat_keyword("else") {
            return Ok(first);
        }
        let (start, second) = (first.span.start, self.nested(Self::signed)?);
        let (first, second, decimals) = self.aligned(first, second)?;
        let units = Expr::Else(Box::new(first), Box::new(second));
        Ok(self.operand(Typed::Number(Scaled { units, decimals }), start))
    }

    fn atom(&mut self) -> Result<Operand> {
        let start = self.cursor.start();
        let value = if let Some(literal) = self.cursor.literal()? {
            Typed::Number(Scaled {
                units: Expr::Constant(literal.digits),
                decimals: literal.decimals,
            })
        } else if self.cursor.sees("\"") {
            Typed::Word(Text::Literal(self.cursor.quoted()?))
        } else if self.cursor.eat("(") {
            let inner = self.inner()?;
            self.cursor.expect(")")?;
            inner.value
        } else if let Some((name, span)) = self.cursor.name() {
            if self.cursor.eat("(") {
                self.call(name, span)?
            } else if self.cursor.sees("[") {
                self.element(name, span)?
            } else {
                self.variable(name, span)?
            }
        } else {
            return Err(self.cursor.expected(message!("a number or a name", "수 또는 이름")));
        };
        Ok(self.operand(value, start))
    }

    fn variable(&mut self, name: &str, span: Span) -> Result<Typed> {
        let Some((binding, depth)) = self.look_up(name) else {
            return match name {
                "lines" => Ok(Typed::Number(Scaled::integer(Expr::Lines))),
                "true" | "false" | "null" if self.place != Place::Text => {
                    Ok(Typed::Word(Text::Literal(name.to_owned())))
                }
                _ => Err(self.unknown_name(name, span)),
            };
        };
        if binding.multiplicity != Multiplicity::One {
            let Some(gathered) = &mut self.gathered else {
                return Err(self.many_values(name, span));
            };
            gathered.push(Gathered { site: binding.site, depth, span: span.clone() });
        }
        let site = &self.sites[binding.site];
        match site.kind {
            SiteKind::Bag => Err(self.bare_bag(name, span)),
            SiteKind::Choice(_) | SiteKind::Word { .. } => {
                Ok(Typed::Word(Text::Variable(site.slot)))
            }
            _ => self.meaning(binding.site, Expr::Variable(site.slot), span.start),
        }
    }

    pub(super) fn many_values(&self, name: &str, span: Span) -> Fault {
        let name = excerpt(name);
        let message = message!(
            "`{name}` stands for many values here",
            "`{name}`: 여기서는 값 하나가 아니라 여러 개를 가리킵니다"
        );
        self.cursor.fault(span, message).with_help(message!(
            "use `{name}[1]`, `sum({name})`, `min({name})`, `max({name})` or `count({name}, …)`",
            "`{name}[1]`, `sum({name})`, `min({name})`, `max({name})`, `count({name}, …)` 중 하나를 쓰세요"
        ))
    }

    fn operator(&mut self, table: &[(&str, Operator)]) -> Option<Operator> {
        table.iter().find(|(symbol, _)| self.cursor.eat(symbol)).map(|(_, operator)| *operator)
    }

    pub(super) fn operand(&self, value: Typed, start: usize) -> Operand {
        Operand { value, span: start..self.cursor.at }
    }

    pub(super) fn combine(
        &mut self,
        how: Operator,
        a: Expr,
        b: Expr,
        start: usize,
    ) -> Result<Expr> {
        self.count_operators(1, start)?;
        Expr::binary(how, a, b)
            .map_err(|why| self.cursor.fault_from(start, wording::undefined(why)))
    }

    pub(super) fn count_operators(&mut self, more: usize, start: usize) -> Result<()> {
        self.operators += more;
        if self.operators > MAX_OPERATORS {
            let message = message!(
                "this expression has more than {MAX_OPERATORS} operators",
                "식의 연산자가 {MAX_OPERATORS}개를 넘습니다"
            );
            let help = message!("split it into several", "여러 식으로 나누세요");
            return Err(self.cursor.fault_from(start, message).with_help(help));
        }
        Ok(())
    }

    pub(super) fn as_scaled(&self, operand: Operand) -> Result<Scaled> {
        match operand.value {
            Typed::Number(number) => Ok(number),
            _ => Err(self.wrong_type(&operand, message!("a number", "수"))),
        }
    }

    pub(super) fn as_truth(&self, operand: Operand) -> Result<Expr> {
        match operand.value {
            Typed::Truth(truth) => Ok(truth),
            _ => Err(self.wrong_type(&operand, message!("a condition", "조건"))),
        }
    }

    pub(super) fn as_word(&self, operand: Operand) -> Result<Text> {
        match operand.value {
            Typed::Word(word) => Ok(word),
            _ => Err(self.wrong_type(&operand, message!("a word", "단어"))),
        }
    }

    fn wrong_type(&self, operand: &Operand, wanted: Message) -> Fault {
        let (found, help) = match operand.value {
            Typed::Number(_) => (
                message!("a number", "수"),
                message!(
                    "a condition compares, as in `n > 0`; a word has quotes, as in `\"1\"`",
                    "조건은 `n > 0`처럼 비교로 적고, 단어는 `\"1\"`처럼 따옴표로 감쌉니다"
                ),
            ),
            Typed::Truth(_) => (
                message!("a condition", "조건"),
                message!(
                    "`count(a > 0)` tells for how many values a condition holds",
                    "조건을 만족하는 값의 개수는 `count(a > 0)`처럼 셉니다"
                ),
            ),
            Typed::Word(_) => (
                message!("a word", "단어"),
                message!(
                    "words compare with `==` and `!=`, and `len(s)` is a word's length",
                    "단어는 `==`, `!=`로 비교하고, 길이는 `len(s)`로 구합니다"
                ),
            ),
        };
        let message = wording::expected(&wanted, &found);
        self.cursor.fault(operand.span.clone(), message).with_help(help)
    }
}
