//! The board, drawn at the end of the game. `board.js` steps it back and forth.

use banrye_base::text::{Locale, message};
use maud::{Markup, html};

use crate::builtin::explanation::Board;
use crate::report::page::buttons;
use crate::report::page::svg::{at, points};

const SIDE: f64 = 330.0;
const MARGIN: f64 = 34.0;
/// How far below its last station a piece that has left the board is put.
const EXIT: f64 = 64.0;

pub fn board(board: &Board, caption: &str, locale: Locale) -> Markup {
    let centre = |index: usize| {
        let scaled = |value: u8| MARGIN + SIDE * f64::from(value) / f64::from(board.side);
        (scaled(board.stations[index].x), scaled(board.stations[index].y))
    };
    let mut piece = centre(board.start);
    let mut paths = Vec::new();
    for step in &board.moves {
        let mut path = vec![piece];
        path.extend(step.path.iter().map(|&index| centre(index)));
        piece = path[path.len() - 1];
        if step.leaves {
            piece.1 += EXIT;
            path.push(piece);
        }
        paths.push((path, step.caption.get(locale)));
    }
    let landing_on = |station: usize| {
        board.moves.iter().position(|step| !step.leaves && step.path.last() == Some(&station))
    };
    let leaves = board.moves.iter().any(|step| step.leaves);
    let width = SIDE + 2.0 * MARGIN;
    let height = if leaves { width + EXIT } else { width };
    let start = message!("Before the first throw", "던지기 전");
    html! {
        figure.board data-caption=(start.get(locale)) {
            svg viewBox=(format!("0 0 {width} {height}")) role="img" aria-label=(caption) {
                @for &(from, to) in &board.lines {
                    polyline.track points=(points([centre(from), centre(to)])) {}
                }
                @for (path, caption) in paths {
                    polyline.move points=(points(path)) data-caption=(caption) {}
                }
                @for (index, station) in board.stations.iter().enumerate() {
                    @let (x, y) = centre(index);
                    @let landing = landing_on(index);
                    g.station.landed[landing.is_some()] data-move=[landing] {
                        circle cx=(at(x)) cy=(at(y)) r=(if station.is_major { 25 } else { 16 }) {}
                        text.middle x=(at(x)) y=(at(y + 4.5)) { (station.name.get(locale)) }
                    }
                }
                @if leaves {
                    g.station.exit {
                        circle cx=(at(piece.0)) cy=(at(piece.1)) r="25" {}
                        text.middle x=(at(piece.0)) y=(at(piece.1 + 4.5)) {
                            (message!("finish", "완주").get(locale))
                        }
                    }
                }
                circle.piece cx=(at(piece.0)) cy=(at(piece.1)) r="27" {}
            }
            figcaption aria-live="polite" { (caption) }
            div.controls hidden { (buttons(locale)) }
        }
    }
}
