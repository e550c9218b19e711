//! The state of a total or a carried value, with just enough of its past to take back any round
//! that is open.

use super::tape::Tape;
use crate::syntax::Undefined;

#[derive(Default)]
pub struct History {
    /// Oldest first: the state now, and that at the start of each open round.
    states: Vec<AfterTerm>,
    /// Of a deferred total: the values that its terms need.
    pub log: Tape,
}

struct AfterTerm {
    time: u64,
    running: Result<i128, Undefined>,
    log_length: usize,
}

impl History {
    /// `None` before the first term.
    pub fn running(&self) -> Option<Result<i128, Undefined>> {
        self.states.last().map(|state| state.running)
    }

    /// Of the last term, or 0.
    pub fn time(&self) -> u64 {
        self.states.last().map_or(0, |state| state.time)
    }

    /// Records a term. `open_rounds` holds the time at which each began, rising.
    pub fn push(&mut self, time: u64, running: Result<i128, Undefined>, open_rounds: &[u64]) {
        self.states.push(AfterTerm { time, running, log_length: self.log.len() });
        // A state is needed if an open round began while it held. Rounds end newest first, so the
        // states before one that is needed are needed too.
        let mut starts = open_rounds.iter().rev().peekable();
        while let [.., old, _] = self.states.as_slice()
            && starts.peek().is_none_or(|start| **start < old.time)
        {
            self.states.swap_remove(self.states.len() - 2);
        }
        while let [.., old, next, _] = self.states.as_slice() {
            while starts.next_if(|start| **start >= next.time).is_some() {}
            if starts.peek().is_some_and(|start| **start >= old.time) {
                break;
            }
            self.states.remove(self.states.len() - 3);
        }
    }

    /// When an open round began.
    pub fn log_length_at(&self, time: u64) -> usize {
        self.states.iter().rfind(|state| state.time <= time).map_or(0, |state| state.log_length)
    }

    pub fn forget_after(&mut self, time: u64) {
        while self.states.pop_if(|state| state.time > time).is_some() {}
        self.log.truncate(self.states.last().map_or(0, |state| state.log_length));
    }
}

#[cfg(test)]
mod tests {
    use banrye_base::random::Random;

    use super::*;

    #[test]
    fn it_agrees_with_a_list_of_all_terms_and_holds_a_state_for_each_open_round() {
        let (mut history, mut terms, mut open) = (History::default(), Vec::new(), Vec::new());
        let random = &mut Random::new(0, 0);
        for time in 1..20_000 {
            match random.below(7) {
                0 | 1 if open.len() < 6 => open.push(time),
                2 => drop(open.pop()),
                3 => {
                    let start = open.pop().unwrap_or(0);
                    history.forget_after(start);
                    terms.retain(|term| *term <= start);
                }
                _ => {
                    history.push(time, Ok(time.into()), &open);
                    terms.push(time);
                    assert!(history.states.len() <= open.len() + 1);
                }
            }
            assert_eq!(history.running(), terms.last().map(|term| Ok((*term).into())));
        }
    }
}
