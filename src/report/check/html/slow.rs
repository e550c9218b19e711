//! Why a program is slow: its growth as a curve, and the lines that take its time.

use banrye_base::text::{Locale, Message, grouped, message};
use banrye_engine::diagnose::{Cause, Causes, Growth};
use maud::{Markup, html};

use super::source_line;
use crate::report::check::growth;
use crate::report::page::prose::section;
use crate::report::page::svg::{LEFT, RIGHT, WIDTH, at, axis, chart, label, points, scale};

/// So many lines before and after a hot one are shown.
const CONTEXT: u32 = 2;

pub fn hot_lines(causes: &Causes, code: &str, locale: Locale) -> Markup {
    let profiles = causes.findings.iter().filter_map(|it| match &it.cause {
        Cause::HotLine { profile, .. } => Some(profile),
        _ => None,
    });
    let profile: Vec<_> = profiles.flatten().filter(|(_, share)| *share > 0).collect();
    let is_near = |number: u32| profile.iter().any(|(line, _)| line.abs_diff(number) <= CONTEXT);
    let hot_lines = html! { @if !profile.is_empty() { div.code.profile {
        @for (number, text) in (1..).zip(code.lines()).filter(|(number, _)| is_near(*number)) {
            @let share = profile.iter().find(|(line, _)| *line == number).map(|(_, share)| share);
            div style=[share.map(|it| format!("--share: {it}%"))] {
                b { @if let Some(share) = share { (share) " %" } }
                (source_line(number as usize, text))
            }
        }
    } } };
    section(message!("Where the time goes", "시간을 많이 쓰는 줄"), hot_lines, locale)
}

pub fn growth(causes: &Causes, locale: Locale) -> Markup {
    let drawn = causes.growth.as_ref().map(|it| curve(it, locale)).unwrap_or_default();
    section(message!("How the time grows", "실행 시간이 늘어나는 모양"), drawn, locale)
}

/// Rows of numbers, each after its label.
pub fn numbers(rows: &[(Message, Vec<String>)], locale: Locale) -> Markup {
    html! { div.scroll tabindex="0" { table { @for (label, cells) in rows {
        tr { th scope="row" { (label.get(locale)) } @for cell in cells { td.number { (cell) } } }
    } } } }
}

fn curve(growth: &Growth, locale: Locale) -> Markup {
    const TOP: f64 = 30.0;
    const GROUND: f64 = 190.0;
    const SEGMENTS: u8 = 40;
    /// Labels of points that are nearer than this would overlap.
    const APART: f64 = 24.0;
    let Some(&(size, time)) = growth.points.last() else { return html! {} };
    let (last, slowest) = (size as f64, time.as_secs_f64());
    let (x, y) = (scale((0.0, last), (LEFT, RIGHT - 8.0)), scale((0.0, slowest), (GROUND, TOP)));
    let fitted = (0..=SEGMENTS).map(|step| last * f64::from(step) / f64::from(SEGMENTS));
    let fitted = fitted.map(|size| (x(size), y(slowest * growth.curve.factor(last, size))));
    let dots: Vec<_> = growth
        .points
        .iter()
        .map(|(size, time)| (x(*size as f64), y(time.as_secs_f64()), time))
        .collect();
    let caption = message!(
        "Each dot is a run. The line is the curve that fits them.",
        "점은 실제로 잰 실행 시간이고, 선은 그 점들에 맞춘 곡선입니다."
    );
    let contents = html! {
        polyline.curve points=(points(fitted)) {}
        @for (index, (x, y, time)) in dots.iter().enumerate() {
            circle.found cx=(at(*x)) cy=(at(*y)) r="4" {}
            @if dots.get(index + 1).is_none_or(|(_, next, _)| y - next > APART) {
                (label(x - 34.0, y - 8.0, format!("{} ms", time.as_millis())))
            }
        }
        (axis(GROUND, 0, grouped(size)))
        text.faint.middle x=(WIDTH / 2.0) y=(GROUND + 18.0) { (growth::name(growth)) }
    };
    html! {
        figure { (chart(GROUND + 26.0, caption.get(locale), contents)) figcaption { (caption.get(locale)) } }
        (numbers(&growth::times(growth), locale))
    }
}
