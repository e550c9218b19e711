//! `let`, the updates `=`, `+=` and `-=`, and what fields and expressions can ask of a bag.

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{excerpt, message};

use super::Parser;
use super::names::Multiplicity;
use super::real::Scaled;
use crate::syntax::{
    Action, Code, Expr, Id, Membership, Operator, Query, Side, SiteKind, Span, Update,
};
use crate::wording::code;

impl<'a> Parser<'a> {
    /// A `let` or an update, if one is next.
    pub(super) fn update(&mut self) -> Result<Option<Update>> {
        let (start, mut ahead) = (self.cursor.start(), self.cursor);
        let Some((name, span)) = ahead.name() else { return Ok(None) };
        let (target, action) = if name == "let"
            && let Some((name, span)) = ahead.name()
        {
            self.cursor = ahead;
            self.definition(name, span)?
        } else if let Some(sign) = ["=", "+=", "-="].into_iter().find(|sign| ahead.eat(sign)) {
            self.cursor = ahead;
            let target = self.target(name, span)?;
            match self.sites[target].kind {
                SiteKind::Bag => (target, self.bag_action(sign)?),
                _ => (target, self.number_action(target, sign)?),
            }
        } else {
            return Ok(None);
        };
        self.note_change(target);
        Ok(Some(Update { target, action, span: start..self.cursor.at }))
    }

    fn definition(&mut self, name: &'a str, span: Span) -> Result<(Id, Action)> {
        self.cursor.expect("=").map_err(|fault| {
            fault.with_help(message!(
                "write `let total = 0` for a number, or `let live = {{}}` for a bag",
                "수는 `let total = 0`, 모음은 `let live = {{}}`처럼 적으세요"
            ))
        })?;
        let (kind, action) = if self.cursor.eat("{") {
            self.cursor.expect("}")?;
            (SiteKind::Bag, Action::Clear)
        } else {
            let Scaled { units, decimals } = self.real()?;
            (SiteKind::Carried { decimals }, Action::Set(units))
        };
        let id = self.add_site(kind, span.clone());
        self.declare(name, span, id)?;
        Ok((id, action))
    }

    fn target(&self, name: &str, span: Span) -> Result<Id> {
        let site = self.look_up(name).map(|(binding, _)| binding.site);
        site.filter(|site| self.sites[*site].is_carried()).ok_or_else(|| {
            let name = excerpt(name);
            let message = message!(
                "`{name}` cannot be changed, as no `let` made it",
                "`{name}`: `let`으로 만든 이름만 바꿀 수 있습니다"
            );
            self.cursor.fault(span, message).with_help(message!(
                "a value of the input is `{name}: 1..100`; one that you keep track of starts with `let {name} = 0`",
                "입력에 나오는 값은 `{name}: 1..100`처럼, 따로 계산해 둘 값은 먼저 `let {name} = 0`처럼 적으세요"
            ))
        })
    }

    fn number_action(&mut self, target: Id, sign: &str) -> Result<Action> {
        let (start, value) = (self.cursor.start(), self.real()?);
        let decimals = self.sites[target].decimals();
        if value.decimals > decimals {
            let name = code(&self.sites[target].name);
            let message = message!(
                "this has more decimals than {name}",
                "소수점 아래 자릿수가 {name}보다 많습니다",
                name
            );
            return Err(self.cursor.fault_from(start, message).with_help(message!(
                "start with enough of them, as in `let total = 0.00`",
                "`let total = 0.00`처럼 처음부터 자릿수를 넉넉히 적으세요"
            )));
        }
        let value = self.rescaled(value, decimals, Side::Low, start)?;
        Ok(match sign {
            "+=" => Action::Add(value),
            "-=" => {
                Action::Add(self.combine(Operator::Subtract, Expr::Constant(0), value, start)?)
            }
            _ => increase(&value, target).map_or(Action::Set(value), Action::Add),
        })
    }

    fn bag_action(&mut self, sign: &str) -> Result<Action> {
        if sign == "=" {
            let message = message!("a bag cannot be set", "모음에는 값을 대입할 수 없습니다");
            return Err(self.cursor.fault_from(self.cursor.at - 1, message).with_help(message!(
                "add a value with `+=`, and remove one with `-=`",
                "값을 넣을 때는 `+=`, 뺄 때는 `-=`를 쓰세요"
            )));
        }
        if sign == "-=" {
            return self.number().map(Action::Remove);
        }
        let mut ahead = self.cursor;
        if let Some((name, span)) =
            ahead.name().filter(|_| matches!(ahead.peek(), None | Some('\n' | '}')))
            && let Some((list, _)) = self.look_up(name)
            && list.multiplicity == Multiplicity::List
            && matches!(self.sites[list.site].kind, SiteKind::Number { decimals: 0, .. })
            && matches!(self.sites[list.site].spelling.code, Code::Itself)
        {
            self.cursor = ahead;
            return self.series_of(list.site, 1, name, span.start).map(Action::InsertAll);
        }
        self.number().map(Action::Insert)
    }

    /// The name of a bag, if one is next.
    fn bag(&mut self) -> Option<Id> {
        let (binding, _) = self.look_up(self.cursor.peek_name()?)?;
        matches!(self.sites[binding.site].kind, SiteKind::Bag).then(|| {
            self.cursor.name();
            binding.site
        })
    }

    /// `in live` or `not in live` after the range of a number, if that is next.
    pub(super) fn membership(&mut self, number: Id) -> Result<Option<Membership>> {
        let (start, mut ahead) = (self.cursor.start(), self.cursor);
        let is_member = !ahead.eat_keyword("not");
        if !ahead.eat_keyword("in") {
            return Ok(None);
        }
        self.cursor = ahead;
        let help = message!(
            "start with `let live = {{}}`, and add integers to it with `live += x`",
            "먼저 `let live = {{}}`처럼 적고, `live += x`로 정수를 넣으세요"
        );
        match self.bag() {
            None => Err(self.cursor.expected(message!("a bag", "모음의 이름")).with_help(help)),
            Some(_) if self.sites[number].decimals() > 0 => {
                let message =
                    message!("a bag holds only integers", "모음에는 정수만 담을 수 있습니다");
                Err(self.cursor.fault_from(start, message).with_help(help))
            }
            Some(bag) => Ok(Some(Membership { bag, is_member })),
        }
    }

    /// The rest of a call whose first argument is a bag, if it is one.
    pub(super) fn bag_call(&mut self, function: &str) -> Result<Option<Expr>> {
        let takes_bag = matches!(function, "len" | "min" | "max" | "count");
        let Some(bag) = takes_bag.then(|| self.bag()).flatten() else { return Ok(None) };
        let answer = match function {
            "len" => Expr::Variable(bag),
            "min" => Expr::Bag(bag, Query::Min),
            "max" => Expr::Bag(bag, Query::Max),
            _ => {
                self.cursor.expect(",")?;
                let wanted = self.inner()?;
                Expr::Bag(bag, Query::Copies(Box::new(self.as_integer(wanted)?)))
            }
        };
        self.cursor.expect(")")?;
        Ok(Some(answer))
    }

    pub(super) fn bare_bag(&self, name: &str, span: Span) -> Fault {
        let name = excerpt(name);
        let message =
            message!("`{name}` is a bag, not a number", "`{name}`: 수가 아니라 모음입니다");
        self.cursor.fault(span, message).with_help(message!(
            "use `len({name})`, `min({name})`, `max({name})` or `count({name}, x)`",
            "`len({name})`, `min({name})`, `max({name})`, `count({name}, x)` 중 하나를 쓰세요"
        ))
    }
}

/// How much more than the variable the expression is, if it starts with it, as `total + x - 1` does.
fn increase(expr: &Expr, variable: Id) -> Option<Expr> {
    match expr {
        Expr::Variable(id) if *id == variable => Some(Expr::Constant(0)),
        Expr::Binary(operator @ (Operator::Add | Operator::Subtract), left, right) => {
            Expr::binary(*operator, increase(left, variable)?, (**right).clone()).ok()
        }
        _ => None,
    }
}
