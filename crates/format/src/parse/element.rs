//! A value or a letter by its position, as in `a[i]`, `a[i][j]` and `s[1]`.

use banrye_base::fault::{Fault, Result};
use banrye_base::text::{Message, excerpt, message};

use super::Parser;
use super::expression::Typed;
use crate::syntax::{Element, Expr, Id, Series, SiteKind, Span, Text};

impl Parser<'_> {
    /// The positions after a name that has been taken.
    pub(super) fn element(&mut self, name: &str, span: Span) -> Result<Typed> {
        let (site, depth) = match (self.unfinished, self.look_up(name)) {
            (Some((own, site)), _) if own == name => (site, self.scopes.len() - 1),
            (_, Some((binding, depth))) => (binding.site, depth),
            (_, None) => return Err(self.unknown_name(name, span)),
        };
        let mut positions = Vec::new();
        while self.cursor.eat("[") {
            let position = self.inner()?;
            positions.push(self.as_integer(position)?);
            self.cursor.expect("]")?;
        }
        let ended = self.homes[site].len() - 1 - depth;
        let is_word = matches!(self.sites[site].kind, SiteKind::Word { .. });
        let has_letter = is_word && positions.len() > ended;
        let letter = positions.pop_if(|_| has_letter).map(Box::new);
        if positions.len() < ended || is_word && positions.len() > ended {
            let help = message!(
                "it takes a position for each list or ended block that it is in, which is {ended}",
                "이 값을 감싼 목록이나 끝난 블록마다 위치가 하나씩, 모두 {ended}개 필요합니다"
            );
            return Err(self.no_such_positions(name, span.start, help));
        }
        let whole = match positions.len() {
            0 => Text::Variable(self.sites[site].slot),
            _ => {
                let series = self.series_of(site, positions.len(), name, span.start)?;
                let element = Element { site, series, positions };
                if !self.sites[site].is_text() {
                    return self.meaning(site, Expr::Element(element), span.start);
                }
                Text::Element(element)
            }
        };
        Ok(Typed::Word(match letter {
            Some(position) => {
                Text::Letter { word: Box::new(whole), position, is_ascii: self.is_ascii(site) }
            }
            None => whole,
        }))
    }

    /// The series of a field over the innermost `levels` blocks around it.
    pub(super) fn series_of(
        &mut self,
        site: Id,
        levels: usize,
        name: &str,
        start: usize,
    ) -> Result<usize> {
        let home = &self.homes[site];
        let blocks = home[home.len().saturating_sub(levels)..].to_vec();
        let is_field =
            self.sites[site].is_text() || matches!(self.sites[site].kind, SiteKind::Number { .. });
        if !is_field || blocks.iter().any(|block| !self.has_rounds[*block]) {
            let help = message!(
                "a position picks from a list, a word, or a field that every round of a block has",
                "위치는 목록, 단어, 또는 블록의 모든 반복에 나오는 값에만 붙일 수 있습니다"
            );
            return Err(self.no_such_positions(name, start, help));
        }
        self.sites[site].role.indexed = true;
        let known = self.series.iter().position(|it| it.site == site && it.blocks == blocks);
        Ok(known.unwrap_or_else(|| {
            self.series.push(Series { site, blocks, limits: (i128::MIN, i128::MAX) });
            self.series.len() - 1
        }))
    }

    /// Whether every word that shares the slot of this one is sure to be in ASCII.
    fn is_ascii(&self, word: Id) -> bool {
        let is_narrow = |piece: &Id| self.sites[*piece].class().is_some_and(|it| it.widest() == 1);
        let mut sharers = self.sites.iter().filter(|site| site.slot == self.sites[word].slot);
        sharers.all(|site| match &site.kind {
            SiteKind::Word { pieces, .. } => pieces.iter().all(is_narrow),
            _ => false,
        })
    }

    fn no_such_positions(&self, name: &str, start: usize, help: Message) -> Fault {
        let name = excerpt(name);
        let message = message!(
            "`{name}` cannot take these positions",
            "`{name}`: 이런 식으로 위치를 붙일 수 없습니다"
        );
        self.cursor.fault_from(start, message).with_help(help)
    }
}
