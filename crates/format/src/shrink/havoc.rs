//! Several random steps from a legal input to another, some of them led by what programs compare.

use banrye_base::random::Random;

use super::dimension::Along;
use super::inventory::{Cell, CellKind, Change, Inventory, changed};
use super::mutate::{reshaped, revalued};
use super::repair::repair;
use crate::input::{Input, Node, visit_mut};
use crate::syntax::Syntax;

/// A longer input costs more to run than it is likely to show.
const MOST_VALUES: u128 = 1200;

/// What may be worth putting into an input.
#[derive(Clone, Copy)]
pub struct Clues<'c> {
    /// The two sides of comparisons where they came nearest on it.
    pub sides: &'c [[i128; 2]],
    /// Those of one comparison, if making them equal is all that is to be done.
    pub aim: Option<[i128; 2]>,
    /// Those of the sources.
    pub numbers: &'c [i128],
    pub words: &'c [String],
    /// Another input, to take values from.
    pub donor: &'c Input,
}

/// `None` if the steps change nothing.
pub fn havoc(syntax: &Syntax, input: &Input, clues: Clues, random: &mut Random) -> Option<Input> {
    let mut current = None;
    let steps = if clues.aim.is_some() { 1 } else { random.pick(&[1, 1, 1, 2, 2, 3, 5]) };
    for _ in 0..steps {
        let input = current.as_ref().unwrap_or(input);
        let inventory = Inventory::of(syntax, input);
        let draft = Step { syntax, input, inventory: &inventory, clues, random }.take();
        let most = MOST_VALUES.max(input.size.values);
        current = draft.and_then(|it| repair(syntax, &it, most)).or(current);
    }
    current.filter(|it| it != input)
}

struct Step<'s> {
    syntax: &'s Syntax,
    input: &'s Input,
    inventory: &'s Inventory,
    clues: Clues<'s>,
    random: &'s mut Random,
}

impl Step<'_> {
    fn take(&mut self) -> Option<Vec<Node>> {
        let (Self { syntax, input, inventory, clues, .. }, cells) = (&*self, &self.inventory.cells);
        let (syntax, input, inventory, clues) = (*syntax, *input, *inventory, *clues);
        let mut changes = match self.random.below(20) {
            _ if let Some(sides) = clues.aim.filter(|_| !cells.is_empty()) => self.evened(sides),
            0..3 if !inventory.dimensions.is_empty() => {
                return reshaped(syntax, input, inventory, self.random);
            }
            3 if !inventory.dimensions.is_empty() => return self.lengthened(),
            4 if !clues.words.is_empty() => return self.with_a_word(),
            _ if cells.is_empty() => return None,
            5..9 if !clues.sides.is_empty() => {
                let sides = self.random.pick(clues.sides);
                self.evened(sides)
            }
            9 if !clues.numbers.is_empty() => self.with_a_constant(),
            10 => self.crossed(),
            11 | 12 => self.filled(),
            13..16 => self.related(),
            _ => return revalued(syntax, input, cells, self.random),
        };
        changes.sort_unstable();
        changes.dedup_by_key(|(at, _)| *at);
        Some(changed(syntax, &input.nodes, &changes))
    }

    fn any_cell(&mut self) -> (usize, Cell) {
        let at = self.random.below(self.inventory.cells.len());
        (at, self.inventory.cells[at])
    }

    /// What a program sees for the cell is its value and this: a letter has a code.
    fn offset(&self, cell: &Cell) -> i128 {
        let class = self.syntax[cell.site].class().filter(|_| cell.kind == CellKind::Letter);
        class.map_or(0, |it| i128::from(u32::from(it.letter(cell.value as u32))) - cell.value)
    }

    fn seen_as(&self, cell: &Cell) -> i128 {
        cell.value.saturating_add(self.offset(cell))
    }

    /// A comparison's side is a cell itself, or a sum that some cell is part of.
    fn evened(&mut self, mut sides: [i128; 2]) -> Vec<Change> {
        self.random.shuffle(&mut sides);
        let is_a_cell = |side| self.inventory.cells.iter().any(|it| self.seen_as(it) == side);
        if !is_a_cell(sides[0]) && is_a_cell(sides[1]) {
            sides.reverse();
        }
        let whole = sides[1].saturating_sub(sides[0]);
        let gap = if is_a_cell(sides[0]) || self.random.one_in(2) {
            whole.saturating_add(self.random.pick(&[0, 0, 0, 0, 1, -1]))
        } else {
            // A cell may count many times over, and then each part of the way that helps is kept.
            whole
                / (1 << self
                    .random
                    .below(whole.unsigned_abs().max(1).ilog2() as usize + 1)
                    .min(126))
        };
        let cells = self.inventory.cells.iter().enumerate();
        let movable =
            Vec::from_iter(cells.filter(|(_, it)| it.range.contains(it.value.saturating_add(gap))));
        let is_the_side = |it: &Cell| self.seen_as(it) == sides[0];
        let same = Vec::from_iter(movable.iter().copied().filter(|(_, it)| is_the_side(it)));
        let among = if same.is_empty() || self.random.one_in(8) { movable } else { same };
        if among.is_empty() {
            // No one cell can make up for it, so one goes as far as it can.
            let (at, cell) = self.any_cell();
            return vec![(at, cell.range.clamp(cell.value.saturating_add(gap)))];
        }
        let (at, cell) = self.random.pick(&among);
        vec![(at, cell.value + gap)]
    }

    fn with_a_constant(&mut self) -> Vec<Change> {
        let number = self.random.pick(self.clues.numbers);
        let number = number.saturating_add(self.random.pick(&[0, 0, 0, 1, -1]));
        let (at, cell) = self.any_cell();
        let value = self.random.pick(&[
            number,
            number,
            number,
            number.saturating_neg(),
            number.saturating_mul(2),
        ]);
        let value = value.saturating_sub(self.offset(&cell));
        Vec::from_iter(cell.range.contains(value).then_some((at, value)))
    }

    /// Some cells of one field, in a row.
    fn stretch(&mut self) -> Vec<(usize, Cell)> {
        let (start, first) = self.any_cell();
        let start = if self.random.one_in(2) { 0 } else { start };
        let cells = self.inventory.cells.iter().copied().enumerate().skip(start);
        let length = self.random.pick(&[2, 3, 5, usize::MAX, usize::MAX]);
        cells.filter(|(_, it)| it.site == first.site).take(length).collect()
    }

    fn crossed(&mut self) -> Vec<Change> {
        let (stretch, donor) = (self.stretch(), Inventory::of(self.syntax, self.clues.donor));
        let given = donor.cells.iter().filter(|it| it.site == stretch[0].1.site);
        stretch.iter().zip(given).map(|((at, _), given)| (*at, given.value)).collect()
    }

    /// With one value, with even steps, or with small ones of which many are equal or add up.
    fn filled(&mut self) -> Vec<Change> {
        let stretch = self.stretch();
        let (first, most) = (stretch[0].1.value, self.random.pick(&[1, 3, 6, 10, 20]));
        let own = stretch.get(1).map(|(_, it)| it.value.saturating_sub(first));
        let constant = self.clues.numbers.get(self.random.below(self.clues.numbers.len())).copied();
        let step = self.random.pick(&[Some(0), Some(1), Some(-1), own, constant, None, None, None]);
        let value = |(lap, (at, cell)): (i128, &(usize, Cell))| match step {
            Some(step) => (*at, first.saturating_add(step.saturating_mul(lap))),
            None => (*at, self.random.within(cell.range.simplest_part(most))),
        };
        (0..).zip(&stretch).map(value).collect()
    }

    /// One cell is drawn anew, or made of two others.
    fn related(&mut self) -> Vec<Change> {
        let [(at, cell), (_, one), (_, other)] = [(); 3].map(|()| self.any_cell());
        let reach = self.random.pick(&[3, 10, 10, 30, 100]);
        let value = match self.random.below(8) {
            0 => one.value.saturating_add(other.value),
            1 => one.value.saturating_sub(other.value),
            2 => one.value.saturating_mul(other.value),
            3 if cell.kind != CellKind::Count && cell.range.span() <= u64::MAX.into() => {
                self.random.within(cell.range)
            }
            _ => self.random.within(cell.range.simplest_part(reach)),
        };
        vec![(at, value)]
    }

    /// By several positions at once, whose values are those that it has.
    fn lengthened(&mut self) -> Option<Vec<Node>> {
        let dimensions = &self.inventory.dimensions;
        let dimension = &dimensions[self.random.below(dimensions.len())];
        let more = 1 + self.random.below(dimension.length.max(4));
        let along = Along::new(self.syntax, dimension);
        Some(along.extend(&self.input.nodes, dimension.length, more, &mut |_, _| {}))
    }

    /// In place of a word, or somewhere within it.
    fn with_a_word(&mut self) -> Option<Vec<Node>> {
        let word = &self.clues.words[self.random.below(self.clues.words.len())];
        let (mut nodes, mut count) = (self.input.nodes.clone(), 0);
        visit_mut(&mut nodes, &mut |it| count += usize::from(matches!(it, Node::Letters(..))));
        let mut place = (count > 0).then(|| self.random.below(count) + 1)?;
        visit_mut(&mut nodes, &mut |node| {
            let Node::Letters(_, letters) = node else { return };
            place = place.wrapping_sub(1);
            if place == 0 {
                let at = letters.floor_char_boundary(self.random.below(letters.len() + 1));
                let end = letters.floor_char_boundary(at + word.len());
                let replaced = [at..at, at..end, 0..letters.len()][self.random.below(3)].clone();
                letters.replace_range(replaced, word);
            }
        });
        Some(nodes)
    }
}
