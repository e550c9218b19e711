//! Many variants as one text, in which each slot chooses among its alternatives at run time. The
//! field calls this mutant schemata.

use std::cmp::Reverse;
use std::collections::HashMap;

use banrye_code::{Code, Grammar, Rewrite, Splice, Symbols};
use banrye_exec::program::Profile;

use super::selector;
use super::slot::{Construct, Slot};
use crate::diagnose::copies::Tentative;

/// One variant: the new text of each slot that it changes.
pub struct Alternatives(Vec<(Slot, String)>);

impl Alternatives {
    /// None if it needs a build of its own.
    pub fn of(splices: &[Splice], symbols: &Symbols) -> Option<Self> {
        let slots =
            splices.iter().map(|it| Slot::around(it, symbols)).collect::<Option<Vec<_>>>()?;
        let mut groups: Vec<(&Slot, Vec<&Splice>)> = Vec::new();
        for (splice, own) in splices.iter().zip(&slots) {
            let holders = slots.iter().filter(|it| it.holds(own));
            let outermost = holders.max_by_key(|it| it.range.len()).unwrap_or(own);
            match groups.iter_mut().find(|(slot, _)| *slot == outermost) {
                Some((_, splices)) => splices.push(splice),
                None => groups.push((outermost, vec![splice])),
            }
        }
        let patched = |(slot, splices): (&Slot, Vec<&Splice>)| {
            let mut rewrite = Rewrite::new(&symbols.code.text);
            for splice in splices {
                rewrite.splice(splice.range.clone(), &splice.text);
            }
            (slot.clone(), rewrite.text_of(slot.range.clone()))
        };
        Some(Self(groups.into_iter().map(patched).collect()))
    }

    /// About what it adds to a build.
    pub fn bytes(&self) -> usize {
        const SCAFFOLD: usize = 24;
        self.0.iter().map(|(_, text)| SCAFFOLD + text.len()).sum()
    }
}

pub struct Schemata<'c> {
    grammar: Grammar,
    rewrite: Rewrite<'c>,
    /// For each variant, what selects it.
    pub selections: HashMap<usize, String>,
    /// The first and last splice of each alternative and of each whole slot, and the variants that
    /// they are for.
    owners: Vec<([usize; 2], Vec<usize>)>,
}

/// A slot's number, and each variant's text for it.
struct Filled<'v> {
    number: usize,
    slot: &'v Slot,
    texts: Vec<(usize, &'v str)>,
}

impl<'c> Schemata<'c> {
    /// Each variant comes with its number.
    pub fn of<'v>(
        code: &'c Code,
        variants: impl Iterator<Item = &'v (usize, Alternatives)>,
    ) -> Self {
        let mut by_slot: HashMap<&Slot, Vec<(usize, &str)>> = HashMap::new();
        for (variant, Alternatives(alternatives)) in variants {
            for (slot, text) in alternatives {
                by_slot.entry(slot).or_default().push((*variant, text));
            }
        }
        let mut slots: Vec<_> = by_slot.into_iter().collect();
        slots.sort_by_key(|(Slot { range, .. }, _)| {
            (range.start, !range.is_empty(), Reverse(range.end))
        });
        let filled = slots.into_iter().enumerate();
        let filled: Vec<_> =
            filled.map(|(number, (slot, texts))| Filled { number, slot, texts }).collect();

        let (rewrite, (selections, owners)) = (Rewrite::new(&code.text), Default::default());
        let mut schemata = Self { grammar: code.grammar, rewrite, selections, owners };
        let (start, declaration) = selector::declaration(code);
        schemata.rewrite.insert(start, declaration);
        schemata.write(&filled[filled.partition_point(|it| it.slot.range.start < start)..]);
        schemata
    }

    fn write(&mut self, mut slots: &[Filled]) {
        while let [first, rest @ ..] = slots {
            let inner = rest.iter().take_while(|it| first.slot.holds(it.slot)).count();
            self.write_slot(first, &rest[..inner]);
            slots = &rest[inner..];
        }
    }

    /// The original comes first, so that an unchanged slot costs a run one comparison.
    fn write_slot(&mut self, filled: &Filled, inner: &[Filled]) {
        let (Slot { range, construct }, choice) =
            (filled.slot, selector::choice(self.grammar, filled.number));
        let (open, close) = match construct {
            Construct::Statements => ("{", "}"),
            Construct::Condition => ("!!(", ")"),
            Construct::Value | Construct::Initializer => ("(", ")"),
        };
        let test = |number| match construct {
            Construct::Statements => format!("if ({choice} == {number}) "),
            _ => format!("{choice} == {number} ? "),
        };
        let otherwise = if *construct == Construct::Statements { " else " } else { " : " };
        let (lead, default) =
            if *construct == Construct::Initializer { ("=", "0") } else { ("", "") };
        self.rewrite.insert(range.start, "\n");
        let first =
            self.rewrite.insert(range.start, format!("{lead}{open}{}{open}{default}", test(0)));
        self.write(inner);
        for (&(variant, text), number) in filled.texts.iter().zip(1..) {
            let test = if number < filled.texts.len() { test(number) } else { String::new() };
            self.rewrite.insert(range.end, format!("\n{close}{otherwise}{test}{open}\n"));
            let own = self.rewrite.insert(range.end, text.trim_start().trim_start_matches(lead));
            self.owners.push(([own, own], vec![variant]));
            *self.selections.entry(variant).or_default() += &format!("{} {number} ", filled.number);
        }
        let last = self.rewrite.insert(range.end, format!("\n{close}{close}"));
        self.rewrite.insert(range.end, "\n");
        self.owners
            .push(([first, last], filled.texts.iter().map(|(variant, _)| *variant).collect()));
    }
}

impl Tentative for Schemata<'_> {
    /// A variant.
    type Part = usize;
    const PROFILE: Profile = Profile::Judge;
    /// javac finds what is wrong with a flow only once nothing is wrong with a type.
    const MOST_BUILDS: usize = 4;

    fn text(&self) -> String {
        selector::selecting(self.grammar, &self.rewrite)
    }

    /// Those of the smallest alternative or slot that holds each line.
    fn blamed_for(&self, lines: &[u32]) -> Vec<usize> {
        let map = self.rewrite.line_map();
        let span = |[first, last]: [usize; 2]| {
            Some(*map.lines_of(first)?.start()..=*map.lines_of(last)?.end())
        };
        let owners = Vec::from_iter(
            self.owners.iter().filter_map(|(it, variants)| Some((span(*it)?, variants))),
        );
        let innermost = |line| {
            let holders = owners.iter().filter(|(lines, _)| lines.contains(line));
            holders.min_by_key(|(lines, _)| lines.end() - lines.start())
        };
        lines
            .iter()
            .filter_map(innermost)
            .flat_map(|(_, variants)| variants.iter().copied())
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refused_line_is_blamed_on_its_alternative_or_else_on_its_slot() {
        let code = Code::parse(
            "int f(int a) {
  if (a < 1) return a;
  return 0;
}",
            Grammar::C,
        )
        .unwrap();
        let symbols = Symbols::of(&code);
        let variants = [("1", "two"), ("1", "three"), ("0", "four")].map(|(old, new)| {
            let node = code.nodes().find(|it| it.text() == old).unwrap();
            Alternatives::of(&[Splice::replace(node, new)], &symbols).unwrap()
        });
        let schemata = Schemata::of(&code, Vec::from_iter(variants.into_iter().enumerate()).iter());
        let blamed = |words| {
            let line = schemata.text().lines().position(|it| it.contains(words)).unwrap();
            schemata.blamed_for(&[line as u32 + 1])
        };
        let all = ["a < three", "return four", "a < 1", "int f"].map(blamed);
        assert_eq!(all, [&[1][..], &[2], &[0, 1], &[]]);
    }
}
