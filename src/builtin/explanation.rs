//! A worked solution as plain data. It says nothing of layout.

use std::fmt::Display;
use std::ops::RangeInclusive;

use banrye_base::text::Message;

/// One question of an input, worked out.
pub struct Explanation {
    /// The values asked about.
    pub question: Message,
    /// What the judge expects.
    pub answer: String,
    /// The answer in a sentence.
    pub meaning: Message,
    pub sections: Vec<Section>,
}

pub struct Section {
    pub heading: Message,
    pub blocks: Vec<Block>,
}

pub enum Block {
    Paragraph(Message),
    /// Lines of working.
    Formula(Vec<String>),
    Table(Table),
    /// The text around a figure stands without it, as not every figure fits every medium.
    Figure {
        figure: Figure,
        caption: Message,
    },
}

pub struct Table {
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

pub struct Column {
    pub heading: Message,
    pub is_numeric: bool,
}

pub enum Row {
    Cells {
        cells: Vec<Message>,
        /// The row that the text is about.
        is_key: bool,
    },
    /// So many rows are left out.
    Gap(u64),
}

pub enum Figure {
    Hill(Hill),
    Climb(Climb),
    Narrowing(Narrowing),
    Board(Board),
}

/// Jumps as heights over the distance that they cover.
pub struct Hill {
    pub from: i64,
    pub to: i64,
    /// In order, with the first, the longest and the last among them.
    pub jumps: Vec<Jump>,
    /// Whether these are all the jumps, not a sample.
    pub is_complete: bool,
}

pub struct Jump {
    /// The distance covered before it.
    pub offset: u64,
    pub length: u64,
}

/// A value that rises towards a goal.
pub struct Climb {
    /// Steps taken, from 0 upwards, and how far the value then is above the goal.
    pub points: Vec<(u128, f64)>,
    /// The step on which the goal is reached.
    pub arrival: Option<u128>,
    pub start_label: String,
    pub goal_label: String,
    pub steps_label: Message,
}

/// The ranges of a search, each with the value tried in it.
pub struct Narrowing {
    pub steps: Vec<(RangeInclusive<u64>, u64)>,
    pub found: u64,
}

/// A piece's way over a square board. Stations are named by their index.
pub struct Board {
    /// The length of a side, in the units of the stations' coordinates.
    pub side: u8,
    pub stations: Vec<Station>,
    /// Straight lines between stations.
    pub lines: Vec<(usize, usize)>,
    pub start: usize,
    pub moves: Vec<Move>,
}

pub struct Station {
    pub name: Message,
    /// From the top left corner.
    pub x: u8,
    pub y: u8,
    pub is_major: bool,
}

pub struct Move {
    /// The stations stepped on, in order.
    pub path: Vec<usize>,
    /// Whether the piece then steps off the board.
    pub leaves: bool,
    pub caption: Message,
}

impl Column {
    pub fn numbers(heading: Message) -> Self {
        Self { heading, is_numeric: true }
    }

    pub fn words(heading: Message) -> Self {
        Self { heading, is_numeric: false }
    }
}

impl Row {
    /// A row that reads the same in every language.
    pub fn of(cells: &[&dyn Display], is_key: bool) -> Self {
        Row::Cells { cells: cells.iter().map(Message::verbatim).collect(), is_key }
    }

    /// Rows `0..count`. If there are more than `most`, only those in `kept` are made, with gaps
    /// between them. `kept` must rise and end with the last row.
    pub fn abridged(count: u64, most: u64, kept: &[u64], row: impl Fn(u64) -> Row) -> Vec<Row> {
        if count <= most {
            return (0..count).map(row).collect();
        }
        let (mut rows, mut next) = (Vec::new(), 0);
        for &index in kept {
            match index - next {
                0 => {}
                1 => rows.push(row(next)),
                skipped => rows.push(Row::Gap(skipped)),
            }
            rows.push(row(index));
            next = index + 1;
        }
        rows
    }
}

#[cfg(test)]
impl Explanation {
    /// Each table's rows, in English. A gap is `Err` with the number of rows left out.
    pub fn tables(&self) -> Vec<Vec<Result<Vec<&str>, u64>>> {
        fn in_english(row: &Row) -> Result<Vec<&str>, u64> {
            match row {
                Row::Cells { cells, .. } => Ok(cells.iter().map(|cell| cell.en.as_str()).collect()),
                Row::Gap(count) => Err(*count),
            }
        }
        let blocks = self.sections.iter().flat_map(|section| &section.blocks);
        let tables = blocks.filter_map(|block| match block {
            Block::Table(table) => Some(table.rows.iter().map(in_english).collect()),
            _ => None,
        });
        tables.collect()
    }
}
