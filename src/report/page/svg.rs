//! What the pictures of all pages share.

use maud::{Markup, html};

pub const WIDTH: f64 = 420.0;
pub const LEFT: f64 = 12.0;
pub const RIGHT: f64 = WIDTH - 12.0;
/// The width of a digit in a label, in the widest of the common fonts.
pub const DIGIT: f64 = 10.0;

/// Maps one range of numbers onto another. An empty range maps to the far end.
pub fn scale(from: (f64, f64), onto: (f64, f64)) -> impl Fn(f64) -> f64 {
    move |value| {
        let share = if from.1 > from.0 { (value - from.0) / (from.1 - from.0) } else { 1.0 };
        onto.0 + share * (onto.1 - onto.0)
    }
}

pub fn chart(height: f64, description: &str, contents: Markup) -> Markup {
    let frame = format!("0 0 {WIDTH} {}", at(height));
    html! { svg.chart viewBox=(frame) role="img" aria-label=(description) { (contents) } }
}

/// A horizontal axis with a label under each end.
pub fn axis(y: f64, first: impl ToString, last: impl ToString) -> Markup {
    html! {
        line.axis x1=(LEFT) y1=(at(y)) x2=(RIGHT) y2=(at(y)) {}
        text.faint x=(LEFT) y=(at(y + 18.0)) { (first.to_string()) }
        text.faint.end x=(RIGHT) y=(at(y + 18.0)) { (last.to_string()) }
    }
}

/// A label centred on `x`, or moved aside as far as keeps it on the chart.
pub fn label(x: f64, y: f64, text: impl ToString) -> Markup {
    let text = text.to_string();
    let half = text.len() as f64 * DIGIT / 2.0;
    html! { text.middle.strong x=(at(x.max(half).min(WIDTH - half))) y=(at(y)) { (text) } }
}

/// A coordinate, as short as it can be without showing.
pub fn at(value: f64) -> String {
    ((value * 10.0).round() / 10.0).to_string()
}

pub fn points(points: impl IntoIterator<Item = (f64, f64)>) -> String {
    let pairs: Vec<String> = points.into_iter().map(|(x, y)| at(x) + "," + &at(y)).collect();
    pairs.join(" ")
}
