//! The values that expressions can see, and the totals of them.

use std::mem::take;

use super::carried::Carried;
use super::history::History;
use super::table::Table;
use super::tape::Tape;
use crate::syntax::{Block, Deferred, Fold, Id, Measure, SiteKind, Syntax, Undefined};

/// A deferred total may take this many steps for each byte of its log, beyond the spare ones.
const WORK_PER_LOGGED_BYTE: u64 = 16;

pub type Value = Result<i128, Undefined>;

pub struct Env<'a> {
    pub(super) syntax: &'a Syntax,
    /// By slot.
    pub numbers: Vec<i128>,
    pub(super) words: Vec<String>,
    /// By series.
    pub(super) tables: Vec<Table>,
    /// In the order of the description's.
    pub(super) carried: Vec<Carried>,
    /// By slot: when the value last changed.
    changed: Vec<u64>,
    /// By total.
    histories: Vec<History>,
    /// When each of the rounds that the walk is in began.
    pub(super) open_rounds: Vec<u64>,
    /// Rises with every value and term, so that those of a round that is taken back can be told.
    pub clock: u64,
    pub lines: i128,
    /// Steps taken, which is what bounds the time that a description can cost.
    pub work: u64,
}

impl<'a> Env<'a> {
    pub fn new(syntax: &'a Syntax) -> Self {
        Self {
            syntax,
            numbers: vec![0; syntax.sites.len()],
            words: Vec::new(),
            tables: syntax.series.iter().map(|it| Table::new(it.blocks.len())).collect(),
            carried: syntax.carried.iter().map(|_| Carried::default()).collect(),
            changed: vec![0; syntax.sites.len()],
            histories: syntax.totals.iter().map(|_| History::default()).collect(),
            open_rounds: Vec::new(),
            clock: 0,
            lines: 0,
            work: 0,
        }
    }

    pub fn bind_number(&mut self, id: Id, value: i128) {
        let slot = self.syntax[id].slot;
        self.set_number(slot, value);
        self.feed(slot);
    }

    fn set_number(&mut self, slot: Id, value: i128) {
        if std::mem::replace(&mut self.numbers[slot], value) != value {
            self.note_change(slot);
        }
    }

    fn note_change(&mut self, slot: Id) {
        self.clock += 1;
        self.changed[slot] = self.clock;
    }

    /// Whether anything depends on the word at `id`.
    pub fn needs_word(&self, id: Id) -> bool {
        let variable = self.syntax.variable(id);
        variable.role.used || !variable.measures.is_empty()
    }

    pub fn bind_word(&mut self, id: Id, word: String) {
        let slot = self.syntax[id].slot;
        for &measure in &self.syntax[slot].measures {
            self.set_number(measure, measured(self.syntax, id, measure, &word));
            self.work += 1 + word.len() as u64 / 16;
        }
        self.words.resize(self.numbers.len(), String::new());
        self.words[slot] = word;
        self.note_change(slot);
        self.feed(slot);
    }

    fn feed(&mut self, slot: Id) {
        for &index in &self.syntax[slot].feeds {
            let running = match &self.syntax.totals[index].deferred {
                Some(deferred) if deferred.logger != index => continue,
                Some(deferred) => {
                    self.log_term(deferred);
                    Ok(0)
                }
                None => self.add_term(index, self.running(index)),
            };
            self.clock += 1;
            self.histories[index].push(self.clock, running, &self.open_rounds);
        }
    }

    /// Logs the values that have changed since the term before, so that one from an outer round
    /// is there once however many terms use it. Each follows its position in `logged`, counted
    /// from 1. The value that feeds the total comes last, after a 0.
    fn log_term(&mut self, deferred: &Deferred) {
        let feeder = deferred.feeder;
        let history = &mut self.histories[deferred.logger];
        let since = history.time();
        let news = (1..).zip(deferred.logged.iter().copied());
        let news = news.filter(|&(_, slot)| slot != feeder && self.changed[slot] > since);
        for (position, slot) in news.chain([(0, feeder)]) {
            history.log.push_count(position);
            match self.syntax[slot].is_text() {
                true => history.log.push_text(&self.words[slot..=slot]),
                false => history.log.push_number(self.numbers[slot]),
            }
        }
    }

    /// Gives the total's slots the values of the term at this place in the log, and moves past it.
    fn replay_term(&mut self, deferred: &Deferred, at: &mut usize) {
        let logger = self.syntax.totals[deferred.logger].deferred.as_ref().unwrap_or(deferred);
        let mut log = self.histories[deferred.logger].log.cursor(*at);
        loop {
            let position = log.count().checked_sub(1);
            let slot = position.map_or(deferred.feeder, |position| logger.logged[position]);
            match (self.syntax[slot].is_text(), deferred.slots.contains(&slot)) {
                (true, true) => self.words[slot] = String::from_utf8_lossy(log.text()).into_owned(),
                (false, true) => self.numbers[slot] = log.number(),
                (true, false) => _ = log.text(),
                (false, false) => _ = log.number(),
            }
            if position.is_none() {
                *at = log.at;
                return;
            }
        }
    }

    fn add_term(&mut self, index: usize, so_far: Value) -> Value {
        let total = &self.syntax.totals[index];
        total.fold.operator().apply(so_far?, self.evaluate(&total.term)?)
    }

    /// The total so far, if it is not deferred.
    pub fn running(&self, index: usize) -> Value {
        let identity = self.syntax.totals[index].fold.identity();
        self.histories[index].running().unwrap_or(Ok(identity))
    }

    /// Until it ends, the round can be taken back. These totals start afresh with it.
    pub fn begin_round(&mut self, resets: &[usize]) {
        self.work += 1 + resets.len() as u64;
        resets.iter().for_each(|index| self.histories[*index].forget_after(0));
        self.open_rounds.push(self.clock);
    }

    pub fn end_round(&mut self) {
        self.open_rounds.pop();
    }

    /// Takes back the round that has just ended, which began at this time.
    pub fn forget_terms_after(&mut self, time: u64) {
        self.work += self.histories.len() as u64;
        self.histories.iter_mut().for_each(|history| history.forget_after(time));
    }

    /// Does `work` on each table that counts the rounds of the block, with the block's level in it.
    pub(super) fn each_table(&mut self, block: &Block, work: impl Fn(&mut Table, usize)) {
        for (series, table) in self.syntax.series.iter().zip(&mut self.tables) {
            self.work += 1;
            if let Some(level) = series.blocks.iter().position(|it| *it == block.serial) {
                work(table, level);
            }
        }
    }

    /// Has `push` put the next value of a site in each of its tables.
    pub(super) fn store(&mut self, id: Id, push: impl Fn(&mut Tape)) {
        let tables = self.syntax.series.iter().zip(&mut self.tables);
        tables.filter(|(it, _)| it.site == id).for_each(|(_, table)| push(table.push_value()));
    }

    pub(super) fn total(&mut self, index: usize) -> Value {
        let total = &self.syntax.totals[index];
        let holder = total.deferred.as_ref().map_or(index, |deferred| deferred.logger);
        if self.histories[holder].running().is_none() && matches!(total.fold, Fold::Min | Fold::Max)
        {
            return Err(Undefined::NoValues);
        }
        if total.deferred.is_none() {
            return self.running(index);
        }
        let mut value = total.fold.identity();
        self.replay(index, |env| env.add_term(index, Ok(value)).map(|it| value = it))?;
        Ok(value)
    }

    /// Calls `visit` for each term of a deferred total, while its slots hold the values of that term.
    pub(super) fn replay(
        &mut self,
        index: usize,
        mut visit: impl FnMut(&mut Self) -> Result<(), Undefined>,
    ) -> Result<(), Undefined> {
        let Some(deferred) = &self.syntax.totals[index].deferred else { return Ok(()) };
        self.words.resize(self.numbers.len(), String::new());
        let set_aside = |&slot: &Id| (take(&mut self.numbers[slot]), take(&mut self.words[slot]));
        let current: Vec<_> = deferred.slots.iter().map(set_aside).collect();
        let (mut outcome, mut at, logged) = (Ok(()), 0, self.histories[deferred.logger].log.len());
        let limit = self.work + super::SPARE_WORK + WORK_PER_LOGGED_BYTE * logged as u64;
        while outcome.is_ok() && at < logged {
            self.replay_term(deferred, &mut at);
            outcome = visit(self);
            // Deferred totals can nest. The walk sees the work too, and gives up.
            if self.work > limit {
                outcome = outcome.and(Err(Undefined::Overflow));
            }
        }
        for (&slot, (number, word)) in deferred.slots.iter().zip(current) {
            (self.numbers[slot], self.words[slot]) = (number, word);
        }
        outcome
    }
}

/// The value of a measure for a word that stands at the site `owner`.
pub fn measured(syntax: &Syntax, owner: Id, measure: Id, word: &str) -> i128 {
    match (&syntax[measure].kind, &syntax[owner].kind) {
        (SiteKind::Measure(Measure::Occurrences(wanted)), SiteKind::Choice(_)) => {
            (word == wanted).into()
        }
        (SiteKind::Measure(Measure::Occurrences(part)), _) => occurrences(word, part),
        _ => word.chars().count() as i128,
    }
}

pub fn occurrences(word: &str, part: &str) -> i128 {
    if part.is_empty() { 0 } else { word.matches(part).count() as i128 }
}
