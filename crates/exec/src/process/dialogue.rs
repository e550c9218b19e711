//! What came of a solution's talk with an interactor.

use std::collections::VecDeque;

use super::Run;

/// Of each end of a transcript.
const KEPT_BYTES: usize = 32 * 1024;

#[derive(Clone, Debug)]
pub struct Dialogue {
    pub transcript: Transcript,
    /// Its `stdout` is the start of what it said.
    pub interactor: Run,
    pub is_accepted: bool,
    /// The interactor ended first, and did not accept. The solution's run ends there too, as a
    /// success: what it does once it is left alone means nothing.
    pub is_cut_short: bool,
    /// Each side was seen to wait for the other, and the solution was ended for that.
    pub is_deadlocked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Solution,
    Interactor,
}

/// What one side said before the other spoke again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub side: Side,
    pub text: Vec<u8>,
}

/// The start and the end of what was said, in the order in which it was passed on.
#[derive(Clone, Debug, Default)]
pub struct Transcript {
    pub start: Vec<Turn>,
    /// Between the two.
    pub lines_left_out: u64,
    pub end: VecDeque<Turn>,
    start_bytes: usize,
    end_bytes: usize,
}

impl Transcript {
    pub(super) fn record(&mut self, side: Side, text: &[u8]) {
        let (early, late) = text.split_at(text.len().min(KEPT_BYTES - self.start_bytes));
        match self.start.last_mut() {
            _ if early.is_empty() => {}
            Some(last) if last.side == side => last.text.extend(early),
            _ => self.start.push(Turn { side, text: early.into() }),
        }
        match self.end.back_mut() {
            _ if late.is_empty() => {}
            Some(last) if last.side == side => last.text.extend(late),
            _ => self.end.push_back(Turn { side, text: late.into() }),
        }
        self.start_bytes += early.len();
        self.end_bytes += late.len();
        while self.end_bytes > KEPT_BYTES
            && let Some(oldest) = self.end.front_mut()
        {
            let excess = oldest.text.len().min(self.end_bytes - KEPT_BYTES);
            self.lines_left_out +=
                memchr::memchr_iter(b'\n', &oldest.text[..excess]).count() as u64;
            self.end_bytes -= excess;
            oldest.text.drain(..excess);
            self.end.pop_front_if(|it| it.text.is_empty());
        }
    }

    /// Drops the last turn if it is `side`'s, and lies within its last `unread` bytes. Gives its length.
    pub(super) fn retract(&mut self, side: Side, unread: usize) -> usize {
        let is_unread = |turn: &mut Turn| turn.side == side && turn.text.len() <= unread;
        let (turn, kept_bytes) = match self.end.is_empty() {
            true => (self.start.pop_if(is_unread), &mut self.start_bytes),
            false => (self.end.pop_back_if(is_unread), &mut self.end_bytes),
        };
        let length = turn.map_or(0, |it| it.text.len());
        *kept_bytes -= length;
        length
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_keeps_both_ends_and_counts_the_rest() {
        let mut transcript = Transcript::default();
        transcript.record(Side::Interactor, b"go\n");
        (0..1000).for_each(|_| transcript.record(Side::Solution, &b"1\n".repeat(1000)));
        transcript.record(Side::Interactor, b"no\n");
        let turns = Vec::from_iter(transcript.start.iter().chain(&transcript.end));
        let kept: Vec<u8> = turns.iter().flat_map(|it| it.text.clone()).collect();
        assert!(kept.starts_with(b"go\n1\n") && kept.ends_with(b"1\nno\n"));
        assert_eq!((turns.len(), kept.len()), (4, 2 * KEPT_BYTES));
        let lines = kept.iter().filter(|&&it| it == b'\n').count() as u64;
        assert_eq!(lines + transcript.lines_left_out, 1_000_002);
    }
}
