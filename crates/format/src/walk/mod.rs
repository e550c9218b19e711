//! The one interpreter of descriptions.
//!
//! A walk goes through the description, asks a [`ValueSource`] for each value, and checks every rule.
//! The reader, the generator, the enumerator and the shrinker are four sources, so they cannot
//! disagree on what is legal.
//!
//! Each value then goes to a [`Sink`], which builds a tree, writes text or keeps nothing. The walk
//! itself holds on to a value only while a rule needs it, and then on a [`Tape`]: its own, or
//! that of a [`table`] if expressions take it by position.

mod bag;
mod carried;
mod env;
mod evaluate;
mod history;
mod interval;
mod key_set;
mod lookahead;
mod reject;
mod rounds;
mod sink;
mod sorting;
mod state;
mod table;
mod tape;

pub use env::measured;
pub use interval::Interval;
pub use lookahead::Pin;
pub use reject::{Cause, Reject};
pub use sink::{Discard, Sink};
use state::Frame;
pub use state::State;
use tape::Tape;

use super::order::Size;
use super::syntax::{Block, Bounds, Code, Condition, Gap, Id, SiteKind, Span, Step, Syntax};
use super::write::{number_width, spelled_width};

pub const MAX_INPUT_BYTES: usize = 64 << 20;

/// A walk may take this many steps, and `WORK_PER_BYTE` more for each byte of its input.
const SPARE_WORK: u64 = 1 << 26;
const WORK_PER_BYTE: u64 = 128;
/// Empty lists and words need no text, so the size of an input does not limit them. It may have
/// this many, and a few more for each value and byte.
const SPARE_BLANKS: u128 = 1 << 20;

/// Where the values of a walk come from. Each value that a source gives lies in the range asked.
pub trait ValueSource {
    /// Whether `prefer` binds.
    const GENERATES: bool = false;
    /// Whether the values come from a text, of which [`Self::position`] counts the bytes.
    const READS: bool = false;
    /// Whether a `sorted` list is put in order, instead of being refused.
    const SORTS: bool = false;

    fn number(&mut self, id: Id, range: Interval, state: &mut State) -> Result<i128, Cause>;

    fn choice(&mut self, id: Id, options: &[String], state: &mut State) -> Result<usize, Cause>;

    /// The letters of each piece of a word.
    fn word(
        &mut self,
        id: Id,
        pieces: &[Id],
        lengths: &[Interval],
        state: &mut State,
    ) -> Result<Vec<String>, Cause>;

    /// How many rounds to take. Past the low end, they are taken for as long as they fit.
    fn rounds(&mut self, id: Id, count: Interval, state: &mut State) -> Result<Interval, Cause>;

    /// The branch to try after `failed` others did not fit, if any.
    fn branch(&mut self, id: Id, branches: &[Id], failed: usize, state: &mut State) -> Option<Id>;

    /// The repeat or branch that was begun last is complete. This is its block.
    fn leave(&mut self, _block: &Block) {}

    fn sign(&mut self, _sign: &str) -> Result<(), Cause> {
        Ok(())
    }

    fn end_line(&mut self) -> Result<(), Cause> {
        Ok(())
    }

    /// Whether to try a round again that failed for this cause.
    fn retries(&mut self, _cause: &Cause, _failed: usize, _state: &State) -> bool {
        false
    }

    fn position(&self) -> usize {
        0
    }

    fn rewind(&mut self, _position: usize) {}
}

type Outcome<T = ()> = Result<T, Box<Reject>>;

pub struct Walk<'a, S, K> {
    pub source: S,
    pub sink: K,
    pub state: State<'a>,
    /// Of the rounds and branches that did not fit, the one that came furthest.
    pub furthest: Option<Box<Reject>>,
    max_bytes: usize,
    /// The values that the open repeats compare with those of other rounds.
    tape: Tape,
    blanks: u128,
    /// Where the source was when the last line began.
    line_start: usize,
}

/// What it takes to go back to the start of a round.
struct Mark<K: Sink> {
    sink: K::Mark,
    tape: usize,
    position: usize,
    clock: u64,
    lines: i128,
    size: Size,
    bytes: usize,
    blanks: u128,
    line_started: bool,
    line_start: usize,
}

impl<'a, S: ValueSource, K: Sink> Walk<'a, S, K> {
    pub fn new(syntax: &'a Syntax, source: S, sink: K, max_bytes: usize) -> Self {
        let (state, max_bytes) = (State::new(syntax, S::GENERATES), max_bytes.min(MAX_INPUT_BYTES));
        let tape = Tape::default();
        Self { source, sink, state, furthest: None, max_bytes, tape, blanks: 0, line_start: 0 }
    }

    pub fn run(&mut self) -> Outcome<K::Output> {
        self.steps()?;
        self.check_limits(&(0..0))?;
        Ok(self.sink.finish(self.state.size))
    }

    /// Runs the innermost frame's block.
    fn steps(&mut self) -> Outcome {
        let mut last = 0;
        let (depth, block) = (self.state.frames.len() - 1, self.state.frame().block);
        let (start, mut line_start) = (self.source.position(), self.source.position());
        for (position, step) in block.steps.iter().enumerate() {
            self.state.frames[depth].step = position;
            match step {
                Step::Site(id) => {
                    last = *id;
                    self.site(last)?;
                }
                Step::Sign(sign) => self.sign(&sign.text, Gap::Between, &sign.span)?,
                Step::EndLine => {
                    self.source.end_line().map_err(|cause| self.reject_at(last, cause))?;
                    self.sink.end_line();
                    self.state.bytes += 1;
                    self.state.env.lines += 1;
                    self.state.line_started = false;
                    self.line_start = self.line_start.max(line_start);
                    line_start = self.source.position();
                }
                Step::Condition(condition) => self.condition(condition, start)?,
                Step::Update(update) => {
                    let culprit = self.line_start.max(start);
                    let updated = self.state.env.update(update);
                    updated.map_err(|cause| self.blame(&update.span, cause, culprit))?;
                    self.check_limits(&update.span)?;
                }
            }
        }
        if !block.gauges.is_empty() {
            let values = block.gauges.iter().map(|it| self.state.env.evaluate(it.as_ref()?).ok());
            self.sink.gauged(values.collect());
        }
        Ok(())
    }

    fn sign(&mut self, sign: &str, place: Gap, rule: &Span) -> Outcome {
        self.source.sign(sign).map_err(|cause| self.blame(rule, cause, self.source.position()))?;
        self.sink.sign(sign, place);
        let space = self.state.space_before(place == Gap::After);
        self.state.bytes += sign.len() + if place == Gap::Before { space } else { 0 };
        Ok(())
    }

    fn condition(&mut self, condition: &Condition, block_start: usize) -> Outcome {
        if condition.generating_only && !S::GENERATES {
            return Ok(());
        }
        let cause = match self.state.env.evaluate(&condition.test) {
            Ok(0) => Cause::Condition,
            Ok(_) => return Ok(()),
            Err(why) => Cause::Undefined(why),
        };
        self.check_limits(&condition.span)?;
        Err(self.blame(&condition.span, cause, self.line_start.max(block_start)))
    }

    fn site(&mut self, id: Id) -> Outcome {
        match &self.state.syntax[id].kind {
            SiteKind::Number { bounds, .. } => {
                let range = self.range(id, bounds, Interval::ANY)?;
                let (span, start) = (&self.state.syntax[id].span, self.source.position());
                let value = self.source.number(id, range, &mut self.state);
                let value = value.map_err(|cause| self.reject_at(id, cause))?;
                let membership = self.state.env.check_membership(id, value);
                membership.map_err(|cause| self.blame(span, cause, start))?;
                self.state.env.bind_number(id, value);
                let width = self.width(id, value);
                self.state.add_value(value.unsigned_abs(), width);
                self.put_number(id, value);
                Ok(())
            }
            SiteKind::Choice(options) => {
                let position = self.source.choice(id, options, &mut self.state);
                let position = position.map_err(|cause| self.reject_at(id, cause))?;
                self.state.add_value(0, options[position].len());
                if self.state.env.needs_word(id) {
                    self.state.env.bind_word(id, options[position].clone());
                }
                self.put_number(id, position as i128);
                Ok(())
            }
            SiteKind::Word { pieces, .. } => self.word(id, pieces),
            SiteKind::Repeat(repeat) => self.repeat(id, repeat),
            SiteKind::Either(branches) => self.either(id, branches),
            _ => Err(self.reject_at(id, Cause::Abandoned)),
        }
    }

    /// About the bytes of the number that has just been bound.
    fn width(&mut self, id: Id, value: i128) -> usize {
        let site = &self.state.syntax[id];
        let Code::Member(member) = &site.spelling.code else { return spelled_width(site, value) };
        let size = self.state.env.evaluate(&member.size).unwrap_or(0);
        if member.is_text { size as usize } else { number_width(size, 0) }
    }

    fn word(&mut self, id: Id, pieces: &[Id]) -> Outcome {
        let syntax = self.state.syntax;
        let counts = pieces.iter().filter_map(|piece| syntax[*piece].count());
        let lengths = counts.map(|count| self.range(id, count, Interval::COUNT));
        let lengths = lengths.collect::<Outcome<Vec<_>>>()?;
        let start = self.source.position();
        let texts = self.source.word(id, pieces, &lengths, &mut self.state);
        let texts = texts.map_err(|cause| self.reject_at(id, cause))?;
        if let Some(brackets) = syntax[id].brackets() {
            let blame = |flaw| self.blame(&syntax[id].span, Cause::Unbalanced(flaw), start);
            brackets.check(texts.iter().flat_map(|text| text.chars())).map_err(blame)?;
        }
        let letters: usize = texts.iter().map(|text| text.chars().count()).sum();
        self.state.add_value(letters as u128, texts.iter().map(String::len).sum());
        // An empty word is a value, and must count for more than a value allows.
        self.blanks += if letters == 0 { 4 } else { 0 };
        self.check_limits(&syntax[id].span)?;
        if self.state.env.needs_word(id) {
            self.state.env.bind_word(id, texts.concat());
        }
        self.put_word(id, pieces, texts);
        Ok(())
    }

    fn put_number(&mut self, id: Id, value: i128) {
        if self.state.syntax[id].role.compared {
            self.tape.push_number(value);
        }
        if self.state.syntax[id].role.indexed {
            self.state.env.store(id, |tape| tape.push_number(value));
        }
        self.sink.number(id, value);
    }

    fn put_word(&mut self, id: Id, pieces: &[Id], texts: Vec<String>) {
        if self.state.syntax[id].role.compared {
            self.tape.push_word(&texts);
        }
        if self.state.syntax[id].role.indexed {
            self.state.env.store(id, |tape| tape.push_text(&texts));
        }
        self.sink.word(id, pieces, texts);
    }

    fn either(&mut self, id: Id, branches: &[Id]) -> Outcome {
        let (mark, syntax) = (self.mark(), self.state.syntax);
        let (mut failed, mut best): (usize, Option<Box<Reject>>) = (0, None);
        while let Some(branch) = self.source.branch(id, branches, failed, &mut self.state) {
            let SiteKind::Branch(block) = &syntax[branch].kind else { break };
            self.sink.open(block.sites.len());
            let Err(reject) = self.round(Frame::once(block), None) else {
                self.source.leave(block);
                self.sink.close(branch);
                return Ok(());
            };
            if reject.cause.is_final() {
                return Err(reject);
            }
            self.back_to(&mark);
            failed += 1;
            best = best.filter(|best| best.position >= reject.position).or(Some(reject));
        }
        // In JSON, a branch that has only matched a quote or a bracket has not begun either.
        let is_at_first_value = |it: &Reject| {
            let is_value =
                matches!(it.cause, Cause::Number(..) | Cause::Word(..) | Cause::Choice(_));
            syntax.arguments.is_some() && is_value && it.position == mark.position + 1
        };
        let none_began = |best: &Reject| {
            failed > 1 && (best.position == mark.position || is_at_first_value(best))
        };
        let best = best.filter(|best| S::GENERATES || !none_began(best));
        Err(best.unwrap_or_else(|| self.reject_at(id, Cause::NoBranch(id))))
    }

    fn round(&mut self, frame: Frame<'a>, index: Option<(Id, i128)>) -> Outcome {
        self.state.env.begin_round(&frame.block.resets);
        self.keep_rounds(frame.block, frame.round);
        if let Some((id, value)) = index {
            self.state.env.bind_number(id, value);
        }
        self.state.frames.push(frame);
        let outcome = self.steps();
        self.state.frames.pop();
        self.state.env.end_round();
        outcome
    }

    /// Drops what tries that failed have left in the tables.
    fn keep_rounds(&mut self, block: &Block, rounds: usize) {
        self.state.env.each_table(block, |table, level| table.keep_rounds(level, rounds));
    }

    fn range(&mut self, id: Id, bounds: &Bounds, within: Interval) -> Outcome<Interval> {
        let range = self.state.env.bounds(bounds);
        let range = range.map_err(|why| self.reject_at(id, Cause::Undefined(why)))?;
        range.intersect(within).ok_or_else(|| self.reject_at(id, Cause::EmptyRange(range)))
    }

    fn check_limits(&self, rule: &Span) -> Outcome {
        let State { bytes, size, env, .. } = &self.state;
        let seen = (*bytes).max(self.source.position()) as u64;
        let text = if S::READS { self.source.position() } else { *bytes } as u128;
        if *bytes > self.max_bytes || self.blanks > SPARE_BLANKS + 2 * size.values + 4 * text {
            return Err(self.blame(rule, Cause::TooLarge, self.source.position()));
        }
        if self.sink.is_full() {
            return Err(self.blame(rule, Cause::SinkFull, self.source.position()));
        }
        if env.work > SPARE_WORK + WORK_PER_BYTE * seen {
            return Err(self.blame(rule, Cause::TooSlow, self.source.position()));
        }
        Ok(())
    }

    fn mark(&self) -> Mark<K> {
        let State { ref env, size, bytes, line_started, .. } = self.state;
        Mark {
            sink: self.sink.mark(),
            tape: self.tape.len(),
            position: self.source.position(),
            clock: env.clock,
            lines: env.lines,
            size,
            bytes,
            blanks: self.blanks,
            line_started,
            line_start: self.line_start,
        }
    }

    fn back_to(&mut self, mark: &Mark<K>) {
        let state = &mut self.state;
        state.env.work += (state.bytes - mark.bytes) as u64;
        state.env.forget_terms_after(mark.clock);
        state.env.undo_updates_after(mark.clock);
        (state.env.lines, state.size, state.bytes) = (mark.lines, mark.size, mark.bytes);
        (state.line_started, self.blanks, self.line_start) =
            (mark.line_started, mark.blanks, mark.line_start);
        self.source.rewind(mark.position);
        self.sink.rewind(mark.sink);
        self.tape.truncate(mark.tape);
    }

    fn reject_at(&self, id: Id, cause: Cause) -> Box<Reject> {
        self.blame(&self.state.syntax[id].span, cause, self.source.position())
    }

    fn blame(&self, rule: &Span, cause: Cause, culprit: usize) -> Box<Reject> {
        Box::new(Reject { cause, rule: rule.clone(), position: self.source.position(), culprit })
    }
}
