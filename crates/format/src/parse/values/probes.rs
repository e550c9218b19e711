//! Works out where the reader can measure each number that is not written.

use banrye_base::fault::{Fault, Kind, Result};

use super::{header_help, not_an_argument};
use crate::syntax::{Code, Expr, Id, Operator, Probe, SiteKind, Step, Syntax};

/// More places than this are of use only where all the first are empty lists.
const MAX_PROBES: usize = 8;

pub fn assign(syntax: &mut Syntax) -> Result<()> {
    let mut found = Vec::new();
    for block in syntax.blocks() {
        for (at, step) in block.steps.iter().enumerate() {
            if let Step::Site(id) = *step
                && matches!(syntax[id].spelling.code, Code::Length(_))
            {
                let mut search = Search::of(syntax, id);
                search.steps(&block.steps[at + 1..], true);
                found.push((id, search.probes, search.is_sure));
            }
        }
    }
    for (id, probes, is_sure) in found {
        if probes.is_empty() {
            let fault = Fault::new(Kind::Problem, not_an_argument()).with_help(header_help());
            return Err(fault.at(&syntax.source, syntax[id].span.clone()));
        }
        // With nothing to measure, inputs that differ in the number have the same text.
        syntax.ambiguous |= !is_sure;
        syntax.sites[id].spelling.code = Code::Length(probes);
    }
    Ok(())
}

/// Follows the signs after a number, as a reader would.
struct Search<'s> {
    syntax: &'s Syntax,
    number: Id,
    lines_ahead: usize,
    path: Vec<usize>,
    in_string: bool,
    probes: Vec<Probe>,
    /// The first probe always finds its value, whose length tells the number.
    is_sure: bool,
}

impl<'s> Search<'s> {
    fn of(syntax: &'s Syntax, number: Id) -> Self {
        let (path, probes) = (vec![0], Vec::new());
        Self { syntax, number, lines_ahead: 0, path, in_string: false, probes, is_sure: false }
    }

    /// `None` once the place in the text is no longer known, or the search is over.
    fn steps(&mut self, steps: &[Step], are_there: bool) -> Option<()> {
        let is_quote =
            |step: Option<&Step>| matches!(step, Some(Step::Sign(it)) if it.text == "\"");
        for (at, step) in steps.iter().enumerate() {
            match step {
                Step::Sign(_) if is_quote(Some(step)) => self.in_string ^= true,
                Step::Site(id) if self.in_string => {
                    if at > 0 && is_quote(steps.get(at - 1)) && is_quote(steps.get(at + 1)) {
                        self.word(*id, are_there)?;
                    }
                }
                Step::Sign(_) if self.in_string => {}
                Step::Sign(sign) if sign.text == "[" => self.path.push(0),
                Step::Sign(sign) if sign.text == "," => *self.path.last_mut()? += 1,
                Step::Sign(_) => _ = self.path.pop().filter(|_| !self.path.is_empty())?,
                Step::EndLine => (self.lines_ahead, self.path) = (self.lines_ahead + 1, vec![0]),
                Step::Site(id) => self.site(*id, are_there)?,
                Step::Condition(_) | Step::Update(_) => {}
            }
        }
        Some(())
    }

    fn site(&mut self, id: Id, is_there: bool) -> Option<()> {
        match &self.syntax[id].kind {
            SiteKind::Repeat(list) if list.punctuation.is_some() => {
                if let Some(count) = list.count.exact() {
                    self.note([count], false, is_there)?;
                }
                self.path.push(0);
                self.steps(&list.body.steps, is_there && self.is_positive(&list.count.low))?;
                self.path.pop().map(drop)
            }
            // Outside of a call, these stand for some number of calls.
            SiteKind::Repeat(_) | SiteKind::Either(_)
                if self.syntax.has_calls() && self.path == [0] =>
            {
                None
            }
            _ => Some(()),
        }
    }

    fn word(&mut self, id: Id, is_there: bool) -> Option<()> {
        let SiteKind::Word { pieces, .. } = &self.syntax[id].kind else { return Some(()) };
        let counts = pieces.iter().map(|piece| self.syntax[*piece].count()?.exact());
        counts.collect::<Option<Vec<_>>>().map_or(Some(()), |it| self.note(it, true, is_there))
    }

    /// The value at hand is as long as these together.
    fn note<'e>(
        &mut self,
        counts: impl IntoIterator<Item = &'e Expr>,
        is_string: bool,
        is_there: bool,
    ) -> Option<()> {
        let add = |sum: (i128, i128), count| {
            let more = self.linear(count)?;
            Some((sum.0.checked_add(more.0)?, sum.1.checked_add(more.1)?))
        };
        let Some((factor @ 1.., offset)) = counts.into_iter().try_fold((0, 0), add) else {
            return Some(());
        };
        let (lines_ahead, path) = (self.lines_ahead, self.path.clone());
        let least =
            self.least(self.number).and_then(|it| it.checked_mul(factor)?.checked_add(offset));
        self.is_sure |= self.probes.is_empty() && is_there && least.is_some_and(|it| it >= 0);
        self.probes.push(Probe { lines_ahead, path, is_string, factor, offset });
        (!is_there && self.probes.len() < MAX_PROBES).then_some(())
    }

    /// Its factor and its offset, if it is made of constants and the number.
    fn linear(&self, expr: &Expr) -> Option<(i128, i128)> {
        match expr {
            Expr::Constant(value) => Some((0, *value)),
            Expr::Variable(id) if *id == self.number => Some((1, 0)),
            Expr::Binary(Operator::Max, count, zero) if **zero == Expr::Constant(0) => {
                self.linear(count)
            }
            Expr::Binary(how, left, right) => {
                match (how, self.linear(left)?, self.linear(right)?) {
                    (Operator::Add | Operator::Subtract, left, right) => {
                        how.apply(left.0, right.0).ok().zip(how.apply(left.1, right.1).ok())
                    }
                    (Operator::Multiply, (0, times), (factor, offset))
                    | (Operator::Multiply, (factor, offset), (0, times)) => {
                        factor.checked_mul(times).zip(offset.checked_mul(times))
                    }
                    _ => None,
                }
            }
            _ => None,
        }
    }

    fn least(&self, id: Id) -> Option<i128> {
        let SiteKind::Number { bounds, .. } = &self.syntax[id].kind else { return None };
        match bounds.low {
            Expr::Constant(low) => Some(low),
            Expr::Binary(Operator::Max, _, ref floor) if **floor == Expr::Constant(0) => Some(0),
            _ => None,
        }
    }

    fn is_positive(&self, count: &Expr) -> bool {
        match *count {
            Expr::Constant(count) => count > 0,
            Expr::Variable(id) => self.least(id).is_some_and(|least| least > 0),
            _ => false,
        }
    }
}
