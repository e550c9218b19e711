//! `different`, `common`, `rises`, `falls`, `runs` and `components`.

use std::mem::replace;

use banrye_base::fault::Result;

use super::Parser;
use super::expression::Typed;
use crate::syntax::{Expr, Fold, Operator, Sequence, Statistic};

impl Parser<'_> {
    /// The rest of a call, if it is of one of these.
    pub(super) fn statistic(&mut self, name: &str, start: usize) -> Result<Option<Expr>> {
        let statistic = match name {
            "different" => Statistic::Different,
            "common" => Statistic::Common,
            "rises" => Statistic::Rises,
            "falls" => Statistic::Falls,
            "runs" => Statistic::Runs,
            "components" => Statistic::Joins,
            _ => return Ok(None),
        };
        let mut vertices = None;
        if statistic == Statistic::Joins {
            let count = self.inner()?;
            vertices = Some(self.as_integer(count)?);
            self.cursor.expect(",")?;
        }
        let mut sequences = vec![self.sequence(start)?];
        if matches!(statistic, Statistic::Common | Statistic::Joins)
            || statistic == Statistic::Different && self.cursor.sees(",")
        {
            self.cursor.expect(",")?;
            sequences.push(self.sequence(start)?);
        }
        self.cursor.expect(")")?;
        // A list is sorted after it is drawn, and these see the order of drawing.
        self.ambiguous |=
            self.sites.iter().any(|it| it.repeat().is_some_and(|it| it.sorted.is_some()));
        let value = Expr::Statistic(statistic, sequences);
        match vertices {
            Some(vertices) => self.combine(Operator::Subtract, vertices, value, start).map(Some),
            None => Ok(Some(value)),
        }
    }

    fn sequence(&mut self, start: usize) -> Result<Sequence> {
        let (outer, was_in_total) =
            (self.gathered.replace(Vec::new()), replace(&mut self.in_total, true));
        let operand = self.inner()?;
        self.in_total = was_in_total;
        let names = replace(&mut self.gathered, outer).unwrap_or_default();
        Ok(match operand.value.clone() {
            Typed::Word(word) if names.is_empty() => Sequence::Letters(word),
            Typed::Word(word) => {
                let term = Expr::Length(word.clone());
                Sequence::Words(self.add_total(Fold::Sum, term, &names, start, true)?, word)
            }
            _ => {
                let term = self.as_scaled(operand)?.units;
                Sequence::Numbers(self.add_total(Fold::Sum, term, &names, start, true)?)
            }
        })
    }
}
