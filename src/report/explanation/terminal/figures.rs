//! The figures that characters can draw.

use std::collections::BTreeMap;

use anstyle::Style;
use banrye_base::text::{Locale, message};
use unicode_width::UnicodeWidthStr;

use super::INDENT;
use crate::builtin::explanation::{Board, Figure, Hill, Station};
use crate::report::layout::{ACCENT, FAINT, GOOD, paint, wrap};

pub fn figure(figure: &Figure, locale: Locale) -> Option<String> {
    match figure {
        Figure::Hill(contents) => hill(contents),
        Figure::Board(contents) => Some(board(contents, locale)),
        Figure::Climb(_) | Figure::Narrowing(_) => None,
    }
}

/// A bar for each jump, at two units a line, if there are few enough to take in.
fn hill(hill: &Hill) -> Option<String> {
    const MOST_BARS: usize = 12;
    if !hill.is_complete || hill.jumps.len() > MOST_BARS {
        return None;
    }
    let lengths = hill.jumps.iter().map(|jump| jump.length);
    let mut text = String::new();
    for level in (0..lengths.clone().max()?.div_ceil(2)).rev() {
        let bar = |length: u64| match length.saturating_sub(2 * level) {
            0 => "    ",
            1 => "▄▄▄ ",
            _ => "███ ",
        };
        let bars: String = lengths.clone().map(bar).collect();
        text += &format!("{INDENT}{INDENT}{}\n", paint(ACCENT, bars.trim_end()));
    }
    let terms: Vec<String> = lengths.map(|length| length.to_string()).collect();
    let distance = hill.to.abs_diff(hill.from);
    Some(text + &format!("{INDENT}{INDENT} {} = {distance}\n", terms.join(" + ")))
}

fn board(board: &Board, locale: Locale) -> String {
    // Stations snap to a square grid, which keeps the diagonals straight.
    const GRID: usize = 10;
    const COLUMNS_A_LINE: usize = 5;
    const MARGIN: usize = 7;
    let side = usize::from(board.side);
    let cell = |station: &Station| {
        let scaled = |value: u8| (usize::from(value) * GRID + side / 2) / side;
        (scaled(station.y), MARGIN + COLUMNS_A_LINE * scaled(station.x))
    };
    let name = |index: usize| board.stations[index].name.get(locale).to_owned();

    // What to draw, by its line and the column of its middle.
    let mut marks: BTreeMap<(usize, usize), (Style, String)> = BTreeMap::new();
    for (index, station) in board.stations.iter().enumerate() {
        marks.insert(
            cell(station),
            (FAINT, if station.is_major { name(index) } else { "o".into() }),
        );
    }
    let mut behind = cell(&board.stations[board.start]);
    for step in &board.moves {
        for (count, &index) in (1..).zip(&step.path) {
            let here = cell(&board.stations[index]);
            let between = (behind.0.midpoint(here.0), behind.1.midpoint(here.1));
            if behind.0.abs_diff(here.0) != 1 {
                marks.insert(between, (ACCENT, arrow(behind, here).into()));
            }
            let lands = count == step.path.len() && !step.leaves;
            let mark =
                if lands { (GOOD, format!("[{}]", name(index))) } else { (ACCENT, name(index)) };
            marks.insert(here, mark);
            behind = here;
        }
        if step.leaves {
            let finished = message!("→ finished", "→ 완주");
            marks.insert((behind.0, behind.1 + 9), (GOOD, finished.get(locale).into()));
        }
    }

    let mut text = String::new();
    for line in 0..=GRID {
        let mut used = 0;
        for (&(_, middle), (style, mark)) in marks.range((line, 0)..(line + 1, 0)) {
            let space = middle.saturating_sub(mark.width() / 2 + used);
            text += &(" ".repeat(space) + &paint(*style, mark));
            used += space + mark.width();
        }
        text.push('\n');
    }
    let legend = message!("[ ] marks where a throw landed.", "[ ]는 말이 멈춘 칸입니다.");
    text + "\n" + &wrap(INDENT, &paint(FAINT, legend.get(locale)))
}

fn arrow(from: (usize, usize), to: (usize, usize)) -> &'static str {
    let sign = |from: usize, to: usize| (to.cmp(&from) as isize + 1) as usize;
    [["↖", "↑", "↗"], ["←", "·", "→"], ["↙", "↓", "↘"]][sign(from.0, to.0)][sign(from.1, to.1)]
}
