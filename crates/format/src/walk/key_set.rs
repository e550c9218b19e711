//! A set of stretches of a [`Tape`], in at most 20 bytes for each.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::tape::Tape;

/// A tape is at most a few times as long as an input, so 32 bits hold any place on it.
#[derive(Default)]
pub struct KeySet {
    spans: Vec<Range<u32>>,
    /// Positions in `spans`.
    table: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl KeySet {
    pub fn len(&self) -> usize {
        self.spans.len()
    }

    /// The number of the key with these bytes, which is the next unused one if they are new.
    /// They must stay on the tape.
    pub fn number(&mut self, tape: &Tape, span: Range<usize>) -> usize {
        let Self { spans, table, hasher } = self;
        let key_of = |number: &u32| {
            let span = &spans[*number as usize];
            tape.bytes(span.start as usize..span.end as usize)
        };
        let (key, unused) = (tape.bytes(span.clone()), spans.len() as u32);
        let rehash = |other: &u32| hasher.hash_one(key_of(other));
        if table.len() == table.capacity() {
            // Left to grow by itself, it would hold two tables and read the tape in random order.
            *table = HashTable::new();
            table.reserve((2 * spans.len()).max(14), rehash);
            (0..unused).for_each(|number| _ = table.insert_unique(rehash(&number), number, rehash));
        }
        let entry = table.entry(hasher.hash_one(key), |other| key_of(other) == key, rehash);
        let number = *entry.or_insert(unused).get();
        if number == unused {
            spans.push(span.start as u32..span.end as u32);
        }
        number as usize
    }
}
