//! Many variants as one text, in which each slot chooses among its alternatives at run time. The
//! field calls this mutant schemata.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use banrye_code::{Code, Splice, Symbols};

use super::selector;
use super::slot::{Form, Slot};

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
            let changes = splices.iter().map(|it| (it.range.clone(), &*it.text));
            (slot.clone(), symbols.code.patched(slot.range.clone(), changes))
        };
        Some(Self(groups.into_iter().map(patched).collect()))
    }

    /// About what it adds to a build.
    pub fn bytes(&self) -> usize {
        const SCAFFOLD: usize = 24;
        self.0.iter().map(|(_, text)| SCAFFOLD + text.len()).sum()
    }
}

#[derive(Default)]
pub struct Schemata {
    pub text: String,
    /// For each variant, what selects it.
    pub selections: HashMap<usize, String>,
    /// The lines of each alternative and of each whole slot, and the variants that they are for.
    owners: Vec<(RangeInclusive<u32>, Vec<usize>)>,
    lines: u32,
}

/// A slot's number, and each variant's text for it.
struct Filled<'v> {
    number: usize,
    slot: &'v Slot,
    texts: Vec<(usize, &'v str)>,
}

impl Schemata {
    /// Each variant comes with its number.
    pub fn of(code: &Code, variants: &[(usize, &Alternatives)]) -> Self {
        let mut by_slot: HashMap<&Slot, Vec<(usize, &str)>> = HashMap::new();
        for &(variant, Alternatives(alternatives)) in variants {
            for (slot, text) in alternatives {
                by_slot.entry(slot).or_default().push((variant, text));
            }
        }
        let mut slots: Vec<_> = by_slot.into_iter().collect();
        slots.sort_by_key(|(Slot { range, .. }, _)| {
            (range.start, !range.is_empty(), Reverse(range.end))
        });
        let filled = slots.into_iter().enumerate();
        let filled: Vec<_> =
            filled.map(|(number, (slot, texts))| Filled { number, slot, texts }).collect();

        let mut schemata = Self { lines: 1, ..Self::default() };
        let (start, declaration) = selector::declaration(code);
        let after = filled.partition_point(|it| it.slot.range.start < start);
        schemata.push(&code.text[..start]);
        schemata.push(&declaration);
        schemata.write(code, start, code.text.len(), &filled[after..]);
        schemata
    }

    /// The variants to leave out if the compiler refuses this line.
    pub fn blamed_for(&self, line: u32) -> &[usize] {
        let holders = self.owners.iter().filter(|(lines, _)| lines.contains(&line));
        holders.min_by_key(|(lines, _)| lines.end() - lines.start()).map_or(&[], |(_, it)| it)
    }

    fn push(&mut self, text: &str) {
        self.lines += text.matches('\n').count() as u32;
        self.text += text;
    }

    /// That part of the code, which holds these slots.
    fn write(&mut self, code: &Code, mut start: usize, end: usize, mut slots: &[Filled]) {
        while let [first, rest @ ..] = slots {
            let inner = rest.iter().take_while(|it| first.slot.holds(it.slot)).count();
            self.push(&code.text[start..first.slot.range.start]);
            self.write_slot(code, first, &rest[..inner]);
            (start, slots) = (first.slot.range.end, &rest[inner..]);
        }
        self.push(&code.text[start..end]);
    }

    /// The original comes first, so that an unchanged slot costs a run one comparison.
    fn write_slot(&mut self, code: &Code, filled: &Filled, inner: &[Filled]) {
        let (Slot { range, form }, choice) =
            (filled.slot, selector::choice(code.grammar, filled.number));
        let (open, close) = match form {
            Form::Statements => ("{", "}"),
            Form::Condition => ("!!(", ")"),
            Form::Value | Form::Initializer => ("(", ")"),
        };
        let test = |number| match form {
            Form::Statements => format!("if ({choice} == {number}) "),
            _ => format!("{choice} == {number} ? "),
        };
        let (otherwise, first_line) =
            (if *form == Form::Statements { " else " } else { " : " }, self.lines + 1);
        let (lead, default) = if *form == Form::Initializer { ("=", "0") } else { ("", "") };
        self.push(&format!("\n{lead}{open}{}{open}{default}", test(0)));
        self.write(code, range.start, range.end, inner);
        for (&(variant, text), number) in filled.texts.iter().zip(1..) {
            let test = if number < filled.texts.len() { test(number) } else { String::new() };
            self.push(&format!("\n{close}{otherwise}{test}{open}\n"));
            let start = self.lines;
            self.push(text.trim_start().trim_start_matches(lead));
            self.owners.push((start..=self.lines, vec![variant]));
            *self.selections.entry(variant).or_default() += &format!("{} {number} ", filled.number);
        }
        self.push(&format!("\n{close}{close}\n"));
        let variants = filled.texts.iter().map(|(variant, _)| *variant).collect();
        self.owners.push((first_line..=self.lines - 1, variants));
    }
}
