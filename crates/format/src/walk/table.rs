//! The values of one series so far, found by position.
//!
//! Each level holds the runs of one repeat, and the last level the values. The entries that belong
//! to a run are neighbours on the next level, one for each of its rounds.

use super::tape::{Cursor, Tape};

pub struct Table {
    levels: Vec<Vec<Entry>>,
    tape: Tape,
}

#[derive(Clone, Copy)]
struct Entry {
    /// Where the tape has the value, or the position of the run's first round.
    at: u32,
    first_child: u32,
}

pub enum Found {
    /// At this place on the tape.
    At(usize),
    /// The next value of the newest run will have this position.
    Next,
    Nothing,
}

impl Table {
    pub fn new(repeats: usize) -> Self {
        Self { levels: vec![Vec::new(); repeats + 1], tape: Tape::default() }
    }

    /// The repeat of this level begins. The outermost one starts the table afresh.
    pub fn open(&mut self, level: usize, first_position: i128) {
        if level == 0 {
            self.truncate(0, 0);
        }
        self.push_entry(level).push_number(first_position);
    }

    /// The tape to push the next value on.
    pub fn push_value(&mut self) -> &mut Tape {
        self.push_entry(self.levels.len() - 1)
    }

    fn push_entry(&mut self, level: usize) -> &mut Tape {
        let first_child = self.levels.get(level + 1).map_or(0, Vec::len) as u32;
        self.levels[level].push(Entry { at: self.tape.len() as u32, first_child });
        &mut self.tape
    }

    /// Forgets all but so many rounds of the newest run of this level.
    pub fn keep_rounds(&mut self, level: usize, rounds: usize) {
        if let Some(run) = self.levels[level].last() {
            self.truncate(level + 1, run.first_child as usize + rounds);
        }
    }

    fn truncate(&mut self, level: usize, mut length: usize) {
        for entries in &mut self.levels[level..] {
            let Some(&first_gone) = entries.get(length) else { return };
            entries.truncate(length);
            self.tape.truncate(first_gone.at as usize);
            length = first_gone.first_child as usize;
        }
    }

    /// There must be a position for each repeat.
    pub fn find(&self, positions: &[i128]) -> Found {
        let mut index = 0;
        for (level, position) in positions.iter().enumerate() {
            let (runs, children) = (&self.levels[level], &self.levels[level + 1]);
            let Some(run) = runs.get(index) else { return Found::Nothing };
            let end = runs.get(index + 1).map_or(children.len(), |next| next.first_child as usize);
            let rounds = (end - run.first_child as usize) as i128;
            let is_newest = level + 1 == positions.len() && index + 1 == runs.len();
            match position.checked_sub(self.cursor(run.at as usize).number()) {
                Some(round) if (0..rounds).contains(&round) => {
                    index = run.first_child as usize + round as usize;
                }
                Some(round) if round == rounds && is_newest => return Found::Next,
                _ => return Found::Nothing,
            }
        }
        Found::At(self.levels[positions.len()][index].at as usize)
    }

    /// All the values, if they are numbers.
    pub fn numbers(&self) -> impl Iterator<Item = i128> {
        let values = &self.levels[self.levels.len() - 1];
        values.iter().map(|value| self.cursor(value.at as usize).number())
    }

    pub fn cursor(&self, at: usize) -> Cursor<'_> {
        self.tape.cursor(at)
    }
}
