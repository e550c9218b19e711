//! What `recorder.h` printed, laid over the input that the validator was reading.

use std::collections::{HashMap, HashSet};

use banrye_base::text::fingerprint;

/// A call in the validator, told by its call stack.
pub type Site = u64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Integer,
    Real,
    Word,
    Line,
}

#[derive(Clone)]
pub struct Read<'t> {
    pub site: Site,
    pub kind: Kind,
    /// The call's own, after any count: the bounds or the pattern, and a name.
    pub arguments: Vec<&'t str>,
    pub text: &'t str,
    is_of_many: bool,
}

/// The values on a line that are one field: a single one, or a list.
pub struct Cell<'t> {
    pub site: Site,
    pub is_list: bool,
    pub reads: Vec<Read<'t>>,
}

pub struct Line<'t> {
    /// Of its first cell, or of its end if it is empty.
    pub head: Site,
    pub cells: Vec<Cell<'t>>,
}

impl Line<'_> {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().flat_map(|cell| &cell.reads).map(|read| read.text)
    }

    /// Equal for lines that differ only in which of their lists are empty.
    pub fn signature(&self) -> u64 {
        let singles = self.cells.iter().filter(|cell| !cell.is_list);
        fingerprint(&singles.map(|cell| cell.site).collect::<Vec<_>>())
    }
}

/// The reads of a line, and the call that ended it.
type RawLine<'t> = (Vec<Read<'t>>, Site);

/// The lines of each input whose recording accounts for all of it.
pub fn lines<'t>(recordings: &'t [(String, String)]) -> Vec<Vec<Line<'t>>> {
    let inputs: Vec<Vec<RawLine>> =
        recordings.iter().filter_map(|(input, recording)| align(input, recording)).collect();
    let lists = lists(inputs.iter().flatten());
    let filled = inputs.iter().flatten().filter(|(reads, _)| !reads.is_empty());
    // An empty line that could have been filled is an empty list, which its count tells of.
    let ends_of_values: HashSet<Site> = filled.map(|(_, end)| *end).collect();
    let line = |(reads, end): RawLine<'t>| {
        let mut cells: Vec<Cell> = Vec::new();
        for read in reads {
            let list = lists.get(&read.site).copied();
            match cells.last_mut().filter(|cell| Some(cell.site) == list) {
                Some(cell) => cell.reads.push(read),
                None => {
                    let (site, is_list) = (list.unwrap_or(read.site), list.is_some());
                    cells.push(Cell { site, is_list, reads: vec![read] });
                }
            }
        }
        let blank = Some(end).filter(|end| !ends_of_values.contains(end));
        Some(Line { head: cells.first().map(|cell| cell.site).or(blank)?, cells })
    };
    inputs.into_iter().map(|input| input.into_iter().filter_map(line).collect()).collect()
}

/// For each call that reads many values of one line, the first call of its loop.
fn lists<'l>(lines: impl Iterator<Item = &'l RawLine<'l>>) -> HashMap<Site, Site> {
    let mut lists = HashMap::new();
    for (reads, _) in lines {
        let last: HashMap<Site, usize> =
            reads.iter().enumerate().map(|(at, read)| (read.site, at)).collect();
        let (mut first, mut end) = (0, 0);
        for (at, read) in reads.iter().enumerate() {
            first = if at > end { at } else { first };
            end = end.max(last[&read.site]);
            if end > first {
                lists.insert(read.site, reads[first].site);
            } else if read.is_of_many {
                lists.entry(read.site).or_insert(read.site);
            }
        }
    }
    lists
}

fn align<'t>(input: &'t str, recording: &'t str) -> Option<Vec<RawLine<'t>>> {
    let (mut rest, mut lines, mut reads) = (input, Vec::new(), Vec::new());
    // The first line is whatever the validator printed before its first read.
    for event in recording.lines().skip(1) {
        let mut parts = event.split('\t');
        let (site, kind) = (parts.next()?.parse().ok()?, parts.next()?);
        let count = parts.next()?.parse::<usize>().ok();
        let kind = match kind {
            "n" => Kind::Integer,
            "r" => Kind::Real,
            "w" => Kind::Word,
            "l" => Kind::Line,
            _ => {
                let text;
                (text, rest) = rest.trim_start_matches(' ').split_once('\n')?;
                // What is left of the line was read letter by letter.
                let read =
                    Read { site, kind: Kind::Line, arguments: Vec::new(), text, is_of_many: false };
                reads.extend((!text.is_empty()).then_some(read));
                lines.push((std::mem::take(&mut reads), site));
                continue;
            }
        };
        let arguments: Vec<&str> = parts.collect();
        for _ in 0..count.unwrap_or(1) {
            let is_line = kind == Kind::Line;
            rest = if is_line && reads.is_empty() { rest } else { rest.trim_start_matches(' ') };
            let (text, after) = rest.split_at(rest.find(|c| c == '\n' || c == ' ' && !is_line)?);
            let is_of_many = count.is_some() && !is_line;
            reads.push(Read { site, kind, arguments: arguments.clone(), text, is_of_many });
            rest = after;
            if is_line {
                rest = &rest[1..];
                lines.push((std::mem::take(&mut reads), site));
            } else if text.is_empty() {
                return None;
            }
        }
    }
    // Some validators skip the last line's end, and do not read it.
    lines.extend((!reads.is_empty()).then_some((reads, 0)));
    rest.trim().is_empty().then_some(lines)
}
