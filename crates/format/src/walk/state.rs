//! Where a walk is, and what it has seen.

use super::env::Env;
use super::lookahead;
use crate::order::Size;
use crate::syntax::{Block, Gap, Maze, Repeat, Step, Syntax};

/// What a source may know of the walk.
pub struct State<'a> {
    pub syntax: &'a Syntax,
    pub env: Env<'a>,
    pub size: Size,
    /// Of the input's text so far.
    pub bytes: usize,
    /// The blocks that the walk is in, outermost first.
    pub frames: Vec<Frame<'a>>,
    pub(super) generating: bool,
    pub(super) line_started: bool,
    pub(super) scratch: lookahead::Scratch,
}

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub block: &'a Block,
    pub(super) step: usize,
    pub repeat: Option<&'a Repeat>,
    /// Counted from 0.
    pub round: usize,
    /// That must follow this one.
    pub rounds_left: i128,
    /// Failed tries at this round.
    pub failed: usize,
}

impl<'a> Frame<'a> {
    pub(super) fn once(block: &'a Block) -> Self {
        Self { block, step: 0, repeat: None, round: 0, rounds_left: 0, failed: 0 }
    }
}

impl<'a> State<'a> {
    /// The state before the first value.
    pub fn new(syntax: &'a Syntax, generating: bool) -> Self {
        Self {
            syntax,
            env: Env::new(syntax),
            size: Size::default(),
            bytes: 0,
            frames: vec![Frame::once(&syntax.root)],
            generating,
            line_started: false,
            scratch: lookahead::Scratch::default(),
        }
    }

    pub fn frame(&self) -> &Frame<'a> {
        &self.frames[self.frames.len() - 1]
    }

    /// The maze that the value at hand is in, and the row and column at which the value starts.
    pub fn place_in_maze(&self) -> Option<(&'a Maze, usize, usize)> {
        let maze = |frame: &Frame<'a>| frame.repeat.and_then(Repeat::maze);
        match self.frames.as_slice() {
            [.., row] if let Some(maze) = maze(row) => Some((maze, row.round, 0)),
            [.., row, column] => Some((maze(row)?, row.round, column.round)),
            _ => None,
        }
    }

    /// How often the value at hand has been refused. In a function's input that counts the rounds
    /// around it too, since a row or a string there may be a list of its own.
    pub fn refusals(&self) -> usize {
        let counted = if self.syntax.arguments.is_some() { self.frames.len() } else { 1 };
        self.frames.iter().rev().take(counted).map(|frame| frame.failed).sum()
    }

    /// The sign that the block has right after the value at hand.
    pub fn next_sign(&self) -> Option<&'a str> {
        match self.frame().block.steps.get(self.frame().step + 1)? {
            Step::Sign(sign) => Some(&sign.text),
            _ => None,
        }
    }

    /// Whether another value may follow the one at hand with no sign between them.
    pub fn is_glued(&self) -> bool {
        let Frame { block, step, repeat, .. } = self.frame();
        let is_parted = repeat.is_some_and(|it| it.sign(Gap::Between).is_some());
        self.next_sign().is_none() && !(is_parted && step + 1 == block.steps.len())
    }

    /// The bytes before the next value, after which the line has started or not.
    pub(super) fn space_before(&mut self, has_started: bool) -> usize {
        usize::from(std::mem::replace(&mut self.line_started, has_started)) * self.syntax.spacing()
    }

    pub(super) fn add_value(&mut self, weight: u128, bytes: usize) {
        self.size.values += 1;
        self.size.weight = self.size.weight.saturating_add(weight);
        if bytes > 0 {
            self.bytes += bytes + self.space_before(true);
        }
    }
}
