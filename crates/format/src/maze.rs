//! What it means for a grid to have a path, and how to give it one. Cells are numbered row by row,
//! and a step goes to one of the four neighbours.

use std::collections::VecDeque;

use fixedbitset::FixedBitSet;

use super::syntax::Maze;
use super::walk::State;

#[derive(Clone, Copy, Debug)]
pub enum MazeFlaw {
    /// The cell of the start or the end is not there just once.
    Marker {
        cell: i128,
        times: usize,
    },
    NoPath,
}

pub fn cell_of(letter: char) -> i128 {
    u32::from(letter).into()
}

pub fn letter_of(cell: i128) -> char {
    char::from_u32(cell as u32).unwrap_or(char::REPLACEMENT_CHARACTER)
}

impl Maze {
    pub fn grid(&self) -> Grid<'_> {
        Grid { maze: self, is_open: Vec::new(), markers: [(None, 0); 2] }
    }

    fn is_marker(&self, cell: i128) -> bool {
        [self.start, self.end].contains(&Some(cell))
    }

    fn is_open(&self, cell: i128) -> bool {
        self.open.binary_search(&cell).is_ok() || self.is_marker(cell)
    }
}

/// The cells of a maze, as far as a path cares.
pub struct Grid<'a> {
    maze: &'a Maze,
    is_open: Vec<bool>,
    /// Of the start and of the end: where it first is, and how many times.
    markers: [(Option<usize>, usize); 2],
}

impl Grid<'_> {
    pub fn push(&mut self, cell: i128) {
        for ((first, times), marker) in
            self.markers.iter_mut().zip([self.maze.start, self.maze.end])
        {
            if marker == Some(cell) {
                first.get_or_insert(self.is_open.len());
                *times += 1;
            }
        }
        self.is_open.push(self.maze.is_open(cell));
    }

    /// Where the path starts and ends. A marker that is missing gets a corner that the other lacks.
    fn ends(&self) -> Option<[usize; 2]> {
        let (last, [(start, _), (end, _)]) = (self.is_open.len().checked_sub(1)?, self.markers);
        let start =
            start.unwrap_or(if self.maze.start.is_some() && end == Some(0) { last } else { 0 });
        Some([
            start,
            end.unwrap_or(if self.maze.end.is_some() && start == last { 0 } else { last }),
        ])
    }

    pub fn check(mut self, width: usize) -> Result<(), MazeFlaw> {
        for ((_, times), marker) in self.markers.into_iter().zip([self.maze.start, self.maze.end]) {
            if let Some(cell) = marker.filter(|_| times != 1) {
                return Err(MazeFlaw::Marker { cell, times });
            }
        }
        let [start, end] = self.ends().ok_or(MazeFlaw::NoPath)?;
        let cells = self.is_open.len();
        let mut enter = |cell: &usize| std::mem::take(&mut self.is_open[*cell]);
        let mut queue: VecDeque<usize> = [start].into_iter().filter(&mut enter).collect();
        while let Some(cell) = queue.pop_front() {
            if cell == end {
                return Ok(());
            }
            queue.extend(neighbours(cell, width, cells).filter(&mut enter));
        }
        Err(MazeFlaw::NoPath)
    }

    /// The route through the fewest walls, by 0-1 breadth-first search. Entering a cell costs the
    /// same from every side, so the first way to reach it is a cheapest one.
    pub fn cheapest_route(&self, width: usize) -> Option<Route> {
        let ([start, end], cells) = (self.ends()?, self.is_open.len());
        let (mut came_from, mut queue) = (vec![None; cells], VecDeque::from([start]));
        came_from[start] = Some(start as u32);
        while let Some(cell) = queue.pop_front().filter(|cell| *cell != end) {
            for next in neighbours(cell, width, cells) {
                if came_from[next].is_none() {
                    came_from[next] = Some(cell as u32);
                    if self.is_open[next] { queue.push_front(next) } else { queue.push_back(next) }
                }
            }
        }
        let back = |cell: &usize| came_from[*cell].filter(|_| *cell != start).map(|it| it as usize);
        Some(Route { width, cells: std::iter::successors(Some(end), back).collect(), start, end })
    }
}

fn neighbours(cell: usize, width: usize, cells: usize) -> impl Iterator<Item = usize> {
    let (width, column) = (width.max(1), cell % width.max(1));
    let (left, right) = ((column > 0).then(|| cell - 1), (column + 1 < width).then_some(cell + 1));
    let all = [cell.checked_sub(width), left, right, Some(cell + width)];
    all.into_iter().flatten().filter(move |next| *next < cells)
}

/// A path to lay over a grid, whatever its cells are.
pub struct Route {
    pub width: usize,
    pub cells: FixedBitSet,
    pub start: usize,
    pub end: usize,
}

impl Route {
    /// What becomes of the number or choice at hand.
    pub fn number(&self, value: i128, state: &State) -> i128 {
        let place = state.place_in_maze();
        place.map_or(value, |(maze, row, column)| self.cell(maze, row * self.width + column, value))
    }

    /// Lays the route over the word at hand.
    pub fn word(&self, pieces: &mut [String], state: &State) {
        if let (Some((maze, row, _)), [word]) = (state.place_in_maze(), pieces) {
            let laid = |(at, letter)| letter_of(self.cell(maze, at, cell_of(letter)));
            *word = (row * self.width..).zip(word.chars()).map(laid).collect();
        }
    }

    fn cell(&self, maze: &Maze, at: usize, cell: i128) -> i128 {
        let marker =
            maze.start.filter(|_| at == self.start).or(maze.end.filter(|_| at == self.end));
        let must_change = maze.is_marker(cell) || self.cells.contains(at) && !maze.is_open(cell);
        marker.unwrap_or(if must_change { maze.open[0] } else { cell })
    }
}
