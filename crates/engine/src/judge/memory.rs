//! The one cache of trials: what is known of each input that did not fail.

use std::collections::HashMap;

use banrye_base::text::fingerprint;

use super::case::{Answer, Case};

/// Of a search's inputs only the first so many are kept, which include the tiniest.
const MOST_PASSES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Known {
    /// In a trial that was all fresh, or not.
    Passed { fresh: bool },
    /// It is of no use to the shrinker, and is no pass either.
    Useless,
}

#[derive(Default)]
pub(super) struct Memory {
    entries: HashMap<u64, Entry>,
}

#[derive(Default)]
struct Entry {
    /// With the number of revocations before its trial. One more makes it void.
    known: Option<(Known, usize)>,
    /// The answer with which a fresh run has passed. That stays true whatever happens later.
    passed_with: Option<u64>,
}

/// An input under its rules, and its answer.
#[derive(Clone, Copy)]
pub(super) struct Key(u64, u64);

impl Key {
    pub fn of(case: &Case) -> Self {
        let rules = std::ptr::from_ref(case.rules).addr();
        Self(
            fingerprint(&(&case.input, rules)),
            fingerprint(&case.answer.as_ref().map(Answer::text)),
        )
    }
}

impl Memory {
    pub fn recall(&self, Key(input, _): Key, revocations: usize) -> Option<Known> {
        let (known, then) = self.entries.get(&input)?.known?;
        (then == revocations).then_some(known)
    }

    pub fn note(&mut self, Key(input, _): Key, known: Known, revocations: usize) {
        self.entries.entry(input).or_default().known = Some((known, revocations));
    }

    pub fn has_room(&self) -> bool {
        self.entries.len() < MOST_PASSES
    }

    pub fn note_fresh_pass(&mut self, Key(input, answer): Key) {
        if self.has_room() {
            self.entries.entry(input).or_default().passed_with = Some(answer);
        }
    }

    pub fn has_passed_fresh(&self, Key(input, answer): Key) -> bool {
        self.entries.get(&input).is_some_and(|it| it.passed_with == Some(answer))
    }

    pub fn forget(&mut self) {
        self.entries.values_mut().for_each(|entry| entry.known = None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fresh_pass_holds_for_its_own_answer_and_is_never_forgotten() {
        let mut memory = Memory::default();
        memory.note_fresh_pass(Key(1, 7));
        memory.forget();
        let keys = [Key(1, 7), Key(1, 8), Key(2, 7)];
        assert_eq!(keys.map(|key| memory.has_passed_fresh(key)), [true, false, false]);
    }

    #[test]
    fn only_so_many_passes_are_kept() {
        let (mut memory, most) = (Memory::default(), MOST_PASSES as u64);
        (0..=most).for_each(|input| memory.note_fresh_pass(Key(input, 0)));
        assert!(
            memory.has_passed_fresh(Key(most - 1, 0)) && !memory.has_passed_fresh(Key(most, 0))
        );
    }
}
