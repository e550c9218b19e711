//! Running updates, and taking them back with their round.

use super::bag::Bag;
use super::env::Env;
use super::history::History;
use super::{Cause, Interval};
use crate::syntax::{Action, Id, Membership, Operator, Update};

/// In steps. It is high enough that the limit on work also limits the memory of bags.
const WORK_PER_MEMBER: u64 = 32;

/// A carried number, or a bag and its size.
#[derive(Default)]
pub struct Carried {
    /// Of a bag, the log holds each value that came or went, and then 1 or −1.
    history: History,
    bag: Bag,
}

impl Env<'_> {
    fn position_of(&self, id: Id) -> usize {
        self.syntax.carried.partition_point(|other| *other < id)
    }

    pub(super) fn bag(&self, id: Id) -> &Bag {
        &self.carried[self.position_of(id)].bag
    }

    /// From the least to the greatest value of the range that a number's `in` or `not in` allows.
    pub fn allowed_part(&self, id: Id, range: Interval) -> Result<Interval, Cause> {
        let Some(Membership { bag, is_member }) = self.syntax[id].membership else {
            return Ok(range);
        };
        self.bag(bag).ends(range, is_member).ok_or(Cause::Number(id, range))
    }

    /// The nearest value of the range that it allows, if there is one.
    pub fn nearest_allowed(&self, id: Id, value: i128, range: Interval) -> i128 {
        let nearest =
            |Membership { bag, is_member }| self.bag(bag).nearest(value, range, is_member);
        self.syntax[id].membership.and_then(nearest).unwrap_or(value)
    }

    pub(super) fn check_membership(&self, id: Id, value: i128) -> Result<(), Cause> {
        match self.syntax[id].membership {
            Some(wanted) if (self.bag(wanted.bag).copies(value) > 0) != wanted.is_member => {
                Err(Cause::Membership(wanted, value))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn update(&mut self, update: &Update) -> Result<(), Cause> {
        let (target, position) = (update.target, self.position_of(update.target));
        let operand = update.action.operand().map_or(Ok(0), |operand| self.evaluate(operand));
        let (operand, old) = (operand.map_err(Cause::Undefined)?, self.numbers[target]);
        let carried = &mut self.carried[position];
        let new = match update.action {
            Action::Set(_) => operand,
            Action::Add(_) => Operator::Add.apply(old, operand).map_err(Cause::Undefined)?,
            // This cannot be taken back, and need not be: a round that fails takes its names along.
            Action::Clear => {
                *carried = Carried::default();
                0
            }
            Action::Insert(_) => old + carried.insert_all([operand]),
            Action::InsertAll(series) => old + carried.insert_all(self.tables[series].numbers()),
            Action::Remove(_) if carried.remove(operand) => old - 1,
            Action::Remove(_) => {
                return Err(Cause::Membership(
                    Membership { bag: target, is_member: true },
                    operand,
                ));
            }
        };
        if let Action::Insert(_) | Action::InsertAll(_) = update.action {
            self.work += WORK_PER_MEMBER * (new - old) as u64;
        }
        self.clock += 1;
        carried.history.push(self.clock, Ok(new), &self.open_rounds);
        self.numbers[target] = new;
        Ok(())
    }

    pub(super) fn undo_updates_after(&mut self, time: u64) {
        self.work += self.carried.len() as u64;
        for (carried, id) in self.carried.iter_mut().zip(&self.syntax.carried) {
            carried.undo_after(time);
            self.numbers[*id] = carried.history.running().and_then(Result::ok).unwrap_or(0);
        }
    }
}

impl Carried {
    /// Tells how many there were.
    fn insert_all(&mut self, values: impl IntoIterator<Item = i128>) -> i128 {
        let mut count = 0;
        for value in values {
            self.bag.insert(value);
            self.log(value, 1);
            count += 1;
        }
        count
    }

    fn remove(&mut self, value: i128) -> bool {
        let was_there = self.bag.remove(value);
        if was_there {
            self.log(value, -1);
        }
        was_there
    }

    fn log(&mut self, value: i128, change: i128) {
        self.history.log.push_number(value);
        self.history.log.push_number(change);
    }

    fn undo_after(&mut self, time: u64) {
        let (undone, start) = (&self.history.log, self.history.log_length_at(time));
        // What went comes back first, so that whatever came is there to go.
        for wanted in [-1, 1] {
            let mut log = undone.cursor(start);
            while log.at < undone.len() {
                match (log.number(), log.number()) {
                    (_, change) if change != wanted => {}
                    (value, -1) => self.bag.insert(value),
                    (value, _) => _ = self.bag.remove(value),
                }
            }
        }
        self.history.forget_after(time);
    }
}
