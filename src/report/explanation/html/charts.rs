//! The charts, as inline SVG.

use std::ops::Range;

use banrye_base::text::Locale;
use maud::{Markup, html};

use crate::builtin::explanation::{Climb, Hill, Narrowing};
use crate::report::page::svg::{DIGIT, LEFT, RIGHT, WIDTH, at, axis, chart, label, points, scale};

fn bar(across: Range<f64>, down: Range<f64>) -> Markup {
    let (width, height) = (at(across.end - across.start), at(down.end - down.start));
    html! { rect.bar x=(at(across.start)) y=(at(down.start)) width=(width) height=(height) {} }
}

pub fn hill(hill: &Hill, description: &str) -> Markup {
    const TOP: f64 = 24.0;
    let peak = hill.jumps.iter().map(|jump| jump.length).max().unwrap_or(1);
    let ground = TOP + (45.0 * peak as f64).min(150.0);
    let x = scale((0.0, hill.to.abs_diff(hill.from) as f64), (LEFT, RIGHT));
    let y = scale((0.0, peak as f64), (ground, TOP));
    let bars = hill.jumps.iter().map(|jump| {
        let (offset, length) = (jump.offset as f64, jump.length as f64);
        (x(offset), x(offset + length), y(length), jump.length)
    });
    let is_each_labelled = hill.is_complete && peak < 10;
    let contents = html! {
        @if hill.is_complete {
            @for (left, right, top, length) in bars {
                (bar(left..right, top..ground))
                @if is_each_labelled && right - left >= DIGIT {
                    (label(left.midpoint(right), top - 6.0, length))
                }
            }
        } @else {
            @let tops = bars.map(|(left, right, top, _)| (left.midpoint(right), top));
            polygon.bar points=(points(tops.chain([(RIGHT, ground), (LEFT, ground)]))) {}
        }
        @if !is_each_labelled { (label(WIDTH / 2.0, TOP - 6.0, peak)) }
        (axis(ground, hill.from, hill.to))
    };
    chart(ground + 24.0, description, contents)
}

pub fn climb(climb: &Climb, description: &str, locale: Locale) -> Markup {
    const TOP: f64 = 28.0;
    const START: f64 = 160.0;
    const GROUND: f64 = 186.0;
    let (_, lowest) = climb.points.first().copied().unwrap_or_default();
    let (last, highest) = climb.points.last().copied().unwrap_or_default();
    let x = scale((0.0, last as f64), (LEFT, RIGHT));
    let y = scale((lowest, highest.max(0.0)), (START, TOP));
    let placed = |&(steps, value): &(u128, f64)| (x(steps as f64), y(value));
    let is_every_step = climb.points.len() as u128 == last + 1;
    let dots = if is_every_step { climb.points.len() } else { 1 };
    let arrival = climb.points.iter().find(|point| Some(point.0) == climb.arrival);
    let contents = html! {
        line.goal x1=(LEFT) y1=(at(y(0.0))) x2=(RIGHT) y2=(at(y(0.0))) {}
        polyline.curve points=(points(climb.points.iter().map(placed))) {}
        @for (x, y) in climb.points.iter().map(placed).take(dots) {
            circle.dot cx=(at(x)) cy=(at(y)) r="3" {}
        }
        @if let Some(point) = arrival {
            @let (x, y) = placed(point);
            line.goal x1=(at(x)) y1=(at(y)) x2=(at(x)) y2=(GROUND) {}
            circle.found cx=(at(x)) cy=(at(y)) r="6" {}
            (label(x, GROUND + 18.0, point.0))
        }
        text.strong x=(LEFT) y=(at(y(0.0) - 8.0)) { (climb.goal_label) }
        @if lowest < 0.0 { text x=(LEFT) y=(START + 18.0) { (climb.start_label) } }
        (axis(GROUND, 0, if arrival.is_some() { String::new() } else { last.to_string() }))
        text.faint.middle x=(WIDTH / 2.0) y=(GROUND + 36.0) { (climb.steps_label.get(locale)) }
    };
    chart(GROUND + 42.0, description, contents)
}

pub fn narrowing(narrowing: &Narrowing, description: &str) -> Markup {
    const TOP: f64 = 24.0;
    const PITCH: f64 = 17.0;
    let (low, high) = narrowing.steps.first().map_or((0, 0), |step| step.0.clone().into_inner());
    let position = scale((low as f64, high as f64), (LEFT, RIGHT));
    let x = |value: u64| position(value as f64);
    let ground = TOP + PITCH * narrowing.steps.len() as f64 + 4.0;
    let found = x(narrowing.found);
    let contents = html! {
        @for ((range, tried), row) in narrowing.steps.iter().zip(0_u8..) {
            @let top = TOP + PITCH * f64::from(row);
            (bar(x(*range.start())..x(*range.end()), top..top + 11.0))
            circle.dot cx=(at(x(*tried))) cy=(at(top + 5.5)) r="3.5" {}
        }
        line.goal x1=(at(found)) y1=(TOP - 5.0) x2=(at(found)) y2=(at(ground)) {}
        (label(found, TOP - 9.0, narrowing.found))
        (axis(ground, low, high))
    };
    chart(ground + 24.0, description, contents)
}
