//! What follows from rounds having to differ.

use super::Ahead;
use crate::syntax::{Code, Id, Repeat, SiteKind};
use crate::walk::Interval;
use crate::write::number_width;

impl Ahead<'_> {
    /// Numbers that must differ cannot all be short. This is how many bytes `count` rounds of the
    /// block that has just been run take at least, beyond those of the simplest values.
    pub(super) fn extra_digits(&self, repeat: &Repeat, count: u128) -> u128 {
        let properties = repeat.graph().map(|graph| graph.properties).unwrap_or_default();
        let columns = match properties {
            // Once a forest has roots, each edge has a child, and no two the same.
            _ if properties.is_forest() => &[0][..],
            _ if properties.simple => &[0, 1],
            _ => &repeat.distinct,
        };
        let range = |column: &usize| {
            let site = &self.syntax[repeat.body.sites[*column]];
            let is_integer = matches!(site.kind, SiteKind::Number { decimals: 0, .. });
            (is_integer && matches!(site.spelling.code, Code::Itself))
                .then(|| self.scratch.numbers[site.slot])
        };
        let Some(ranges) = columns.iter().map(range).collect::<Option<Vec<_>>>() else { return 0 };
        let widths = ranges.iter().map(|range| number_width(range.simplest(), 0) as u32);
        let Some(widest) = widths.max() else { return 0 };
        // For each width, the rounds that have no room within it take one byte more.
        let crowded_out = |width: u32| {
            let short = Interval::new(1 - 10_i128.pow(width - 1), 10_i128.pow(width) - 1);
            let room =
                ranges.iter().map(|range| range.intersect(short).map_or(0, |it| it.span() + 1));
            count.saturating_sub(room.fold(1, u128::saturating_mul))
        };
        (widest..10).map(crowded_out).fold(0, u128::saturating_add)
    }

    /// At most how many different values a site of the block that has just been run can have.
    pub(super) fn variety(&mut self, id: Id) -> u128 {
        let site = &self.syntax[id];
        match &site.kind {
            SiteKind::Number { .. } => self.scratch.numbers[site.slot].span().saturating_add(1),
            SiteKind::Choice(options) => options.len() as u128,
            SiteKind::Word { pieces, .. } => {
                pieces.iter().map(|piece| self.variety(*piece)).fold(1, u128::saturating_mul)
            }
            SiteKind::Letters { class, count } => {
                let count = self.bounds(id, count).unwrap_or(Interval::COUNT);
                let longest =
                    u128::from(class.size()).saturating_pow(count.high.clamp(0, 128) as u32);
                // The shorter words together are fewer than the longest ones, or one of each length.
                longest
                    .saturating_mul(if count.is_point() { 1 } else { 2 })
                    .saturating_add(count.span())
            }
            _ => u128::MAX,
        }
    }
}
